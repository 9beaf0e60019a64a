//! A small IMAP and SMTP server on loopback, which records what it is asked and fails when it is told to.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};

pub const PASSWORD: &str = "correct-horse-7";

#[derive(Default)]
pub struct State {
    /// By address and folder. A mail's number is its place, from 1.
    pub folders: BTreeMap<(String, String), Vec<String>>,
    pub validity: u32,
    /// The mails of which anything has been fetched.
    pub fetched: Vec<String>,
    /// Every IMAP command but LOGIN, without its tag.
    pub commands: Vec<String>,
    /// Every mail that was accepted, with its recipients.
    pub sent: Vec<(Vec<String>, String)>,
    pub logins: usize,
    pub password: String,
    pub lacks_idle: bool,
    /// Both servers close the connection when a command begins so. With `.`, that is once a mail has been delivered.
    pub drops_at: Option<&'static str>,
    /// A command that begins so gets this answer.
    pub refuses: Option<(&'static str, &'static str)>,
}

impl State {
    pub fn folder(&mut self, address: &str, name: &str) -> &mut Vec<String> {
        self.folders.entry((address.to_owned(), name.to_owned())).or_default()
    }

    /// The answer to a command, if it is to fail.
    fn fault(&self, command: &str) -> io::Result<Option<&'static str>> {
        if self.drops_at.is_some_and(|it| command.starts_with(it)) {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        Ok(self.refuses.filter(|(it, _)| command.starts_with(it)).map(|(_, answer)| answer))
    }
}

#[derive(Clone)]
pub struct Server {
    state: Arc<Mutex<State>>,
    pub imap: String,
    pub smtp: String,
}

type Lines = io::Lines<BufReader<TcpStream>>;

impl Server {
    pub fn start() -> Self {
        let [imap, smtp] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let url = |scheme, listener: &TcpListener| format!("{scheme}://{}", listener.local_addr().unwrap());
        let state =
            Arc::new(Mutex::new(State { validity: 1, password: PASSWORD.to_owned(), ..State::default() }));
        let server = Self { state, imap: url("imap", &imap), smtp: url("smtp", &smtp) };
        server.serve(imap, Self::read);
        server.serve(smtp, Self::accept);
        server
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn serve(&self, listener: TcpListener, talk: fn(&Self, Lines, TcpStream) -> io::Result<()>) {
        let server = self.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (server, lines) = (server.clone(), BufReader::new(stream.try_clone().unwrap()).lines());
                stream.set_nodelay(true).unwrap();
                std::thread::spawn(move || talk(&server, lines, stream));
            }
        });
    }

    fn accept(&self, mut lines: Lines, mut out: TcpStream) -> io::Result<()> {
        let mut to = Vec::new();
        out.write_all(b"220 ready\r\n")?;
        while let Some(line) = lines.next().transpose()? {
            let fault = self.state().fault(&line)?;
            let answer = match (fault, &line[..4]) {
                (Some(answer), _) => answer,
                (_, "EHLO") => "250-here\r\n250 AUTH PLAIN",
                (_, "AUTH") => {
                    let (mut state, given) = (self.state(), BASE64_STANDARD.decode(&line[11..]).unwrap());
                    state.logins += 1;
                    if given.ends_with(format!("\0{}", state.password).as_bytes()) {
                        "235 yes"
                    } else {
                        "535 no"
                    }
                }
                (_, "RCPT") => {
                    to.push(line[9..line.len() - 1].to_owned());
                    "250 yes"
                }
                (_, "DATA") => {
                    out.write_all(b"354 go on\r\n")?;
                    let body = lines.by_ref().map_while(Result::ok).take_while(|line| line != ".");
                    let mail: String =
                        body.map(|it| it.strip_prefix('.').unwrap_or(&it).to_owned() + "\r\n").collect();
                    let mut state = self.state();
                    to.iter().for_each(|address| state.folder(address, "INBOX").push(mail.clone()));
                    state.sent.push((std::mem::take(&mut to), mail));
                    state.fault(".")?.unwrap_or("250 taken")
                }
                _ => "250 yes",
            };
            out.write_all(format!("{answer}\r\n").as_bytes())?;
        }
        Ok(())
    }

    fn read(&self, mut lines: Lines, mut out: TcpStream) -> io::Result<()> {
        let (mut user, mut folder, mut told) = (String::new(), String::new(), 0);
        out.write_all(b"* OK ready\r\n")?;
        while let Some(line) = lines.next().transpose()? {
            let (tag, command) = line.split_once(' ').unwrap();
            let (words, mut state) = (words(command), self.state());
            let words: Vec<_> = words.iter().map(String::as_str).collect();
            let mut status = state.fault(command)?.unwrap_or("OK done");
            state.commands.extend((words[0] != "LOGIN").then(|| command.to_owned()));
            let data = match words[..] {
                _ if status != "OK done" => String::new(),
                ["LOGIN", name, password] => {
                    (user, state.logins) = (name.to_owned(), state.logins + 1);
                    if password != state.password {
                        return out.write_all(
                            format!("{tag} NO [AUTHENTICATIONFAILED] not {password}\r\n").as_bytes(),
                        );
                    }
                    String::new()
                }
                ["CAPABILITY"] => {
                    format!("* CAPABILITY IMAP4rev1{}\r\n", if state.lacks_idle { "" } else { " IDLE" })
                }
                ["LIST", ..] => {
                    "* LIST () \"/\" INBOX\r\n* LIST (\\Junk) \"/\" Unwanted\r\n* LIST () \"/\" Work\r\n"
                        .to_owned()
                }
                ["EXAMINE", name] => {
                    (folder, told) = (name.to_owned(), state.folder(&user, name).len());
                    format!(
                        "* {told} EXISTS\r\n* OK [UIDVALIDITY {}] a\r\n* OK [UIDNEXT {}] b\r\n",
                        state.validity,
                        told + 1
                    )
                }
                ["UID", "SEARCH", ref keys @ ..] => {
                    let mails = state.folder(&user, &folder).iter().zip(1..);
                    let found = mails.filter(|(mail, uid)| all_match(&mut keys.iter().copied(), mail, *uid));
                    format!("* SEARCH{}\r\n", found.map(|(_, uid)| format!(" {uid}")).collect::<String>())
                }
                ["UID", "FETCH", uid, "(", part, ")"] => {
                    let mail = state.folder(&user, &folder)[uid.parse::<usize>().unwrap() - 1].clone();
                    let head = mail.split("\r\n\r\n").next().unwrap().to_owned() + "\r\n\r\n";
                    let (value, fetched) = match part {
                        "RFC822.SIZE" => (format!("RFC822.SIZE {}", mail.len()), head),
                        "BODY.PEEK[]" => (format!("BODY[] {{{}}}\r\n{mail}", mail.len()), mail),
                        _ => (format!("BODY[HEADER]<0> {{{}}}\r\n{head}", head.len()), head),
                    };
                    state.fetched.push(fetched);
                    format!("* {uid} FETCH (UID {uid} {value})\r\n")
                }
                ["IDLE"] => {
                    drop(state);
                    out.write_all(b"+ idling\r\n")?;
                    out.set_read_timeout(Some(Duration::from_millis(20)))?;
                    while lines.next().is_some_and(|line| line.is_err()) {
                        self.state().fault("DONE")?;
                        let count = self.state().folder(&user, &folder).len();
                        if std::mem::replace(&mut told, count) != count {
                            out.write_all(format!("* {count} EXISTS\r\n").as_bytes())?;
                        }
                    }
                    out.set_read_timeout(None)?;
                    String::new()
                }
                ["LOGOUT"] => String::new(),
                _ => {
                    status = "BAD unknown";
                    String::new()
                }
            };
            out.write_all(format!("{data}{tag} {status}\r\n").as_bytes())?;
        }
        Ok(())
    }
}

/// The words, quoted strings and brackets of a command.
fn words(command: &str) -> Vec<String> {
    let split = |(at, part): (usize, &str)| match at % 2 {
        0 => part.replace('(', " ( ").replace(')', " ) ").split_whitespace().map(str::to_owned).collect(),
        _ => vec![part.to_owned()],
    };
    command.split('"').enumerate().flat_map(split).collect()
}

fn all_match<'a>(keys: &mut impl Iterator<Item = &'a str>, mail: &str, uid: usize) -> bool {
    std::iter::from_fn(|| matches(keys, mail, uid)).filter(|is_match| !is_match).count() == 0
}

/// Takes one search key. `None` if there is no other, or a bracket closes.
fn matches<'a>(keys: &mut impl Iterator<Item = &'a str>, mail: &str, uid: usize) -> Option<bool> {
    let (head, body) = mail.split_once("\r\n\r\n")?;
    let in_header = |name: &str, text: &str| head.lines().any(|it| it.starts_with(name) && it.contains(text));
    Some(match keys.next()? {
        ")" => return None,
        "(" => all_match(keys, mail, uid),
        "OR" => matches(keys, mail, uid)? | matches(keys, mail, uid)?,
        "SINCE" => keys.next().is_some(),
        "UID" => keys.next()?.trim_end_matches(":*").parse::<usize>().unwrap() <= uid,
        "HEADER" => in_header(keys.next()?, keys.next()?),
        "FROM" => in_header("From", keys.next()?),
        "BODY" => body.contains(keys.next()?),
        "TEXT" => mail.contains(keys.next()?),
        other => panic!("{other} is not a search key that this server has"),
    })
}
