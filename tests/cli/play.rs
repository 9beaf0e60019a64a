//! `play`, in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::harness::Player;
use crate::map::{don_republic, skirmish};

/// Only a hung program takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(600);
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
/// At the foot of every page to read.
const SHEET: &str = "Enter goes to the game";

struct Terminal {
    child: Box<dyn Child>,
    pty: Box<dyn MasterPty>,
    keyboard: Box<dyn Write>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

fn blank(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

impl Terminal {
    fn open(player: &Player, line: &str, columns: u16, rows: u16) -> Self {
        let size = PtySize { rows, cols: columns, ..PtySize::default() };
        let pair = portable_pty::native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_fogpost"));
        command.args(line.split(' '));
        command.cwd(player.path(""));
        command.env_clear();
        command.env("FOGPOST_HOME", player.home());
        command.env("FOGPOST_RELAYS", "");
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), blank(columns, rows));
        Self { child, pty: pair.master, keyboard, output, parser }
    }

    /// Opens it, and goes on to the game.
    fn start(player: &Player, line: &str, columns: u16, rows: u16) -> Self {
        let mut terminal = Self::open(player, line, columns, rows);
        terminal.wait_until(|text| text.contains("What next?") || text.contains(SHEET));
        if terminal.text().contains(SHEET) {
            terminal.shows("A practice game").press("\r");
        }
        terminal.press("");
        terminal
    }

    fn text(&self) -> String {
        let screen = self.parser.screen();
        screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn wait_until(&mut self, done: impl Fn(&str) -> bool) {
        self.wait_for(|terminal| done(&terminal.text()));
    }

    #[track_caller]
    fn wait_for(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            let Ok(bytes) = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("it stopped at:\n{}", self.text())
            };
            self.parser.process(&bytes);
        }
    }

    /// Presses keys and waits until all are answered: until one more letter has shown, and been rubbed out.
    #[track_caller]
    fn press(&mut self, keys: &str) -> &mut Self {
        write!(self.keyboard, "{keys}~").unwrap();
        self.wait_until(|text| text.contains('~'));
        write!(self.keyboard, "\x7f").unwrap();
        self.wait_until(|text| !text.contains('~'));
        self
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        self.wait_until(|text| text.contains(words));
        self
    }

    /// The row and column at which these words first stand.
    fn find(&self, words: &str) -> Option<(u16, u16)> {
        let place = |(line, row): (&str, u16)| Some((row, line[..line.find(words)?].chars().count() as u16));
        self.text().lines().zip(0..).find_map(place)
    }

    #[track_caller]
    fn click(&mut self, words: &str) -> &mut Self {
        let (row, column) = self.shows(words).find(words).unwrap();
        self.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1))
    }

    /// Presses keys that open a page, finds these words on it, and closes it.
    #[track_caller]
    fn reads(&mut self, keys: &str, words: &str) -> &mut Self {
        write!(self.keyboard, "{keys}").unwrap();
        self.shows(SHEET).shows(words).press("\r")
    }

    /// `None` if the words do not show.
    fn is_lit(&self, words: &str) -> Option<bool> {
        let (row, column) = self.find(words)?;
        Some(self.parser.screen().cell(row, column)?.bgcolor() != vt100::Color::Default)
    }

    fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser = blank(columns, rows);
        self.pty.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        self
    }

    /// Takes the bot's advice until the screen shows what is wanted.
    fn follow_advice(&mut self, done: impl Fn(&str) -> bool) {
        for _ in 0..1000 {
            if done(&self.text()) {
                return;
            }
            self.press("advice\r\r");
        }
        panic!("it never came to that:\n{}", self.text());
    }

    fn quit(&mut self, farewell: &str) {
        write!(self.keyboard, "\x03").unwrap();
        self.wait_for(|terminal| !terminal.parser.screen().alternate_screen());
        self.shows(farewell);
        assert!(self.child.wait().unwrap().success());
        assert_eq!(self.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn a_turn_with_a_battle_is_played_by_keyboard_and_mouse() {
    let [soviet, insurgent] = skirmish();
    let mut screen = Terminal::start(&soviet, "play", 150, 50);
    screen.click("› Urgent").shows("Done: urgent").press("move\r");
    screen.click("Mobilized Infantry…").shows("which area?");
    assert_eq!(["•Bamyan", "★Herat"].map(|name| screen.is_lit(name)), [Some(true), Some(false)]);
    screen
        .click("•Bamyan")
        .shows("Done: move infantry from kabul to bamyan")
        .shows("Battle in Bamyan: 0 against 0");
    screen
        .press("commit\r")
        .press("\r")
        .shows("2 against 0")
        .click("[Send the turn")
        .shows("Wrote game.turn.yaml");

    insurgent.receive(soviet.read("game.turn.yaml")).exits(0);
    insurgent.ok("do commit lashkar");
    soviet.write("reply.txt", insurgent.send());
    screen
        .press("receive reply.txt\r")
        .shows("The Soviets win the battle of Bamyan")
        .shows("Turn 2, Insurgents");
    screen.quit("waits for the Insurgents");
    soviet.ok("verify");
}

#[test]
fn a_newcomer_is_welcomed_and_told_the_rules() {
    let player = Player::new();
    let mut screen = Terminal::start(&player, "play --bot", 80, 24);
    screen.press("add\rlandmines").reads(RIGHT, "Landmines ─").press("\r").shows("Done: add landmines");
    screen.reads("rules victory\r", "Fatigue").reads("?", "Ctrl-Z").reads("reserves\r", "Soviets. Pool:");
    screen.press("keep\r").shows("Turn 1, Soviets");
    // The question is never cut short for the sake of the map.
    screen.resize(60, 20).shows("It is your turn").shows("card.").shows("› Urgent");
    screen.quit("The practice game is saved");
}

#[test]
fn a_practice_game_keeps_its_level() {
    let player = Player::new();
    let mut screen = Terminal::start(&player, "play --bot --scenario short --level normal", 150, 50);
    screen.follow_advice(|text| text.contains("Turn 3, Soviets"));
    screen.quit("The practice game is saved");
    Terminal::open(&player, "play --bot --scenario short --level hard", 150, 50)
        .shows("is at the level normal")
        .shows("--restart");
    Terminal::open(&player, "play --bot --level grim", 150, 50).shows("easy, normal");
    let mut screen = Terminal::start(&player, "play --bot --scenario short", 150, 50);
    screen.shows("Turn 3, Soviets").quit("The practice game is saved");
    let log = player.home().join("practice/bear-trap-short-soviet/game.yaml");
    player.run_with("verify", &[log.to_str().unwrap()]).exits(0).says("the normal bot");
}

#[test]
fn solitaire_answers_at_once_and_has_nothing_to_send() {
    let player = Player::new();
    player.ok("new game.yaml --solo --side insurgent");
    let mut screen = Terminal::start(&player, "play", 150, 50);
    screen.follow_advice(|text| text.contains("Turn 2, Insurgents"));
    assert!(!screen.text().contains("Send the turn"));
    screen.quit("Your move, Insurgents");
    player.ok("map --out a.svg");
    player.ok("replay --view mine").says("Turn 1").says("View: Insurgents");
}

#[test]
fn a_practice_game_is_resumed_and_played_to_a_clean_audit() {
    let practice = "play --bot --title hammer-and-sickle --scenario don-republic";
    let player = Player::new();
    let mut screen = Terminal::start(&player, practice, 150, 50);
    screen.click("Attack…").press("tambov\r");
    assert_eq!(["Don Republic", "Kuban"].map(|name| screen.is_lit(name)), [Some(true), Some(false)]);
    screen.click("Don Republic").press("6 tr\r").click("Kamenev    ");
    screen
        .shows("Done: attack don-republic from tambov with 6 under kamenev")
        .shows("Battle in Don Republic");
    screen.quit("The practice game is saved");

    let mut screen = Terminal::start(&player, practice, 150, 50);
    screen
        .shows("Bolsheviks attacking: ")
        .press("support from kharkiv with 3 under bluff\r")
        .shows("Done: support");
    screen.follow_advice(|text| !text.contains("Bolsheviks attacking: "));
    screen.follow_advice(|text| !text.contains("Advice from the bot"));
    screen.quit("replay --html");
    let log = player.home().join("practice/hammer-and-sickle-don-republic-bolshevik/game.yaml");
    player.run_with("audit", &[log.to_str().unwrap()]).exits(0).says("clean");
}

#[test]
fn a_real_game_is_refused_undone_and_sent_as_by_the_commands() {
    let [bolshevik, anarchist, ..] = don_republic();
    let (mut screen, entries) = (Terminal::start(&bolshevik, "play", 150, 50), bolshevik.entries());
    let attack = "attack don-republic from tambov with 6 under kamenev\r";
    screen.press("attack nowhere from tambov with 6 under kamenev\r").shows("No: ").press(&"\x7f".repeat(50));
    screen.press(attack).shows("Done: attack").press("\x1a").shows("Taken back");
    assert_eq!(bolshevik.entries(), entries);

    screen.press("say good luck\r").press(attack).shows("| Table talk from the Bolsheviks: \"good luck\"");
    bolshevik.ok("do support from kharkiv with 3 under bluff");
    screen.shows("The game has moved on").click("[Send the turn").shows("Wrote game.turn.yaml");
    screen.press("undo\r").shows("nothing to undo");
    anarchist.receive(bolshevik.read("game.turn.yaml")).exits(0).says("good luck");
    screen.quit("receive FILE");
}

#[test]
fn any_size_of_window_is_survived() {
    let [bolshevik, ..] = don_republic();
    let (mut screen, entries) = (Terminal::start(&bolshevik, "play", 80, 24), bolshevik.entries());
    write!(screen.keyboard, "{DOWN}").unwrap();
    screen.shows("(2 of ");
    screen.resize(30, 8).shows("too small");
    screen.resize(2, 2).shows("Th");
    for (columns, rows) in [(60, 20), (300, 20), (61, 90), (120, 35)] {
        screen
            .resize(columns, rows)
            .shows("(2 of ")
            .reads("?", "Ctrl-Z")
            .press(&format!("\t{DOWN}{RIGHT}\t"));
        write!(screen.keyboard, "{DOWN}").unwrap();
        screen.shows("(2 of ");
    }
    write!(screen.keyboard, "look georgia\r").unwrap();
    screen.wait_for(|screen| screen.is_lit("Georgia") == Some(true));
    screen.resize(60, 20).wait_for(|screen| screen.is_lit("Georgia") == Some(true));
    screen.quit("Your move, Bolsheviks");
    assert_eq!(bolshevik.entries(), entries);
    bolshevik.run("play").exits(2).says("play needs a terminal");
}
