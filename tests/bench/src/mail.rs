//! The mail route, through the servers that `tests/mail/run` starts.

use std::cell::Cell;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::commands::{Job, Program, succeeds};
use crate::row;
use crate::timing::median;

/// A player, and the friend who mails them a remark whenever one is wanted.
struct Pair<'a> {
    program: &'a Program,
    own: TempDir,
    friend: TempDir,
    inbox: PathBuf,
    remarks: Cell<usize>,
}

impl<'a> Pair<'a> {
    fn new(program: &'a Program, name: &str) -> Self {
        let setting = |name| std::env::var(name).unwrap();
        let [own, friend] = [name, "friend"].map(|name| {
            let (folder, address) = (tempfile::tempdir().unwrap(), format!("{name}@example.test"));
            let servers = ["--imap", &setting("MAIL_IMAPS"), "--smtp", &setting("MAIL_SMTPS")];
            let mailbox = ["mailbox", &address, "--password-command", "echo $MAIL_PASSWORD"];
            program.says(folder.path(), &[&mailbox[..], &servers].concat());
            folder
        });
        let inbox = Path::new(&setting("MAIL_DATA")).join(format!("{name}@example.test"));
        let pair = Self { program, own, friend, inbox, remarks: Cell::new(0) };
        program.says(pair.friend.path(), &["new", "game.yaml", "--side", "soviet"]);
        pair.deliver(&["sync", "--mail", &format!("{name}@example.test")]);
        program.says(pair.own.path(), &["join", "--mail"]);
        pair
    }

    /// Has the friend run a command that sends a mail, and returns as soon as that is in the inbox.
    fn deliver(&self, command: &[&str]) {
        let changed = || fs::metadata(self.inbox.join("new")).and_then(|it| it.modified()).ok();
        let before = changed();
        let mut sender = self
            .program
            .command(self.friend.path(), command)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        while changed() == before {
            assert!(sender.try_wait().unwrap().is_none_or(|it| it.success()));
            std::thread::sleep(Duration::from_millis(2));
        }
        std::thread::spawn(move || sender.wait());
    }

    fn remark(&self) -> String {
        format!("remark-{}.", self.remarks.get())
    }

    fn mail_a_remark(&self) {
        self.remarks.set(self.remarks.get() + 1);
        self.program.says(self.friend.path(), &["say", &self.remark()]);
        self.deliver(&["sync"]);
    }

    /// Checks that a sync has brought the last remark, and mails the next.
    fn after_sync(&self, output: &Output) {
        succeeds(output);
        assert!(String::from_utf8_lossy(&output.stdout).contains(&self.remark()));
        self.mail_a_remark();
        std::thread::sleep(Duration::from_millis(300));
    }
}

pub fn measure(program: &Program, others: usize) {
    if std::env::var_os("MAIL_DATA").is_none() {
        return row("The mail route", "not measured: it needs `tests/mail/run`".to_owned(), "");
    }
    let [empty, full] = ["empty", "full"].map(|name| Pair::new(program, name));
    let body = "Some words of an ordinary mail, which has nothing to do with a game.\n".repeat(60);
    for at in 0..others {
        let mail = format!("From: a{at}@example.test\nTo: full@example.test\nSubject: Number {at}\n\n{body}");
        fs::write(full.inbox.join(format!("cur/1.{at}.other:2,")), mail).unwrap();
    }
    [&empty, &full].into_iter().for_each(Pair::mail_a_remark);
    let after = [&empty, &full].map(|pair| move |output: &Output| pair.after_sync(output));
    let job =
        |at: usize| Job { folder: [&empty, &full][at].own.path(), arguments: &["sync"], after: &after[at] };
    let (first, _) = program.time(&job(1));
    let [none, many] = program.measure([job(0), job(1)]);
    let measured = format!("{:.0} ms: {:.2} times as long", many.wall, many.wall / none.wall);
    row(&format!("`sync` of one mail with {others} others in the inbox, against none"), measured, "2 times");
    row("The first `sync` after those have all come at once", format!("{first:.0} ms"), "");

    let mut watch = program.command(full.own.path(), &["watch", "--keep"]);
    let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut shown = || assert!(lines.any(|line| line.unwrap().contains(&full.remark())));
    shown();
    let waits: Vec<_> = (0..program.runs)
        .map(|_| {
            std::thread::sleep(Duration::from_secs(1));
            full.mail_a_remark();
            let delivered = Instant::now();
            shown();
            delivered.elapsed().as_secs_f64() * 1000.0
        })
        .collect();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    let longest = waits.iter().copied().fold(0.0, f64::max);
    row(
        "From a mail's delivery there until `watch` shows it",
        format!("median {:.0} ms; at most {longest:.0} ms", median(waits)),
        "2,000 ms",
    );
}
