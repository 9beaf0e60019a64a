//! Real games, played from a program.

use std::fmt;

use super::{Error, Snapshot};
use crate::app::{
    App, Command, CommandResult, Delivery, Detail, Ending, ErrorKind, GameOptions, MemoryStore, OnFork,
    ReplayCache, Selection, TurnFormat,
};

/// One player: a key, and the games played under it. Their opponents may use the program, or another `Client`.
///
/// A method that takes `game` takes [`Snapshot::game`]. An error leaves the game as it was, and
/// [`Error::kind`] says what sort it is.
#[derive(Clone)]
pub struct Client(App);

/// The choices that begin a game.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewGame {
    title: String,
    side: String,
    scenario: Option<String>,
    ruleset: Option<String>,
    name: Option<String>,
    format: Option<u32>,
}

impl NewGame {
    /// A game of `bear-trap` or `hammer-and-sickle`, with the host on this side.
    pub fn new(title: &str, side: &str) -> Self {
        Self {
            title: title.to_owned(),
            side: side.to_owned(),
            scenario: None,
            ruleset: None,
            name: None,
            format: None,
        }
    }

    /// The scenario, if not the ruleset's first.
    pub fn scenario(self, name: &str) -> Self {
        Self { scenario: Some(name.to_owned()), ..self }
    }

    /// An edited ruleset, as `fogpost rules --export` writes it.
    pub fn ruleset(self, yaml: &str) -> Self {
        Self { ruleset: Some(yaml.to_owned()), ..self }
    }

    /// Insists on a format of the log. Games begin only in the latest, so [`Client::start`] refuses any other.
    pub fn format(self, format: u32) -> Self {
        Self { format: Some(format), ..self }
    }

    /// What the other players should call the host.
    pub fn name(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }
}

impl Client {
    /// A player with a fresh key, who lasts as long as this value and its clones. [`Self::backup`] saves them.
    pub fn in_memory() -> Self {
        let app = App::new(MemoryStore::default(), ReplayCache::default());
        #[cfg(feature = "cli")]
        let app = app.with_clock(crate::host::now);
        Self(app)
    }

    /// Like [`Self::in_memory`], dating its turns by `clock`, which gives the seconds since 1970. Without the
    /// `cli` feature there is no other clock, and a turn repeats the last date in its log.
    pub fn with_clock(clock: fn() -> i64) -> Self {
        Self(App::new(MemoryStore::default(), ReplayCache::default()).with_clock(clock))
    }

    /// The player whose home is this folder, as `FOGPOST_HOME` would name it. The program can use it at the
    /// same time.
    #[cfg(feature = "cli")]
    pub fn at_home(folder: impl Into<std::path::PathBuf>) -> Result<Self, Error> {
        Ok(Self(crate::host::Context::shelved(crate::host::Home::at(folder))?.app()))
    }

    /// A player in memory, with the key and games of a backup. The backup is taken for the latest: after an
    /// older one, [`Self::receive`] each game's latest log before playing in it.
    pub fn restore(backup: &[u8]) -> Result<Self, Error> {
        let player = Self::in_memory();
        for game in player.0.restore("the backup", backup)?.games {
            player.0.for_game(game?.0).run(Command::UpToDate)?;
        }
        Ok(player)
    }

    /// The key and every game, as `fogpost backup` writes them. Keep it secret.
    pub fn backup(&self) -> Result<String, Error> {
        Ok(self.0.back_up(None)?.text)
    }

    /// The ids of their games, those that wait for them first.
    pub fn games(&self) -> Result<Vec<String>, Error> {
        Ok(self.0.game_list()?.0.iter().map(|listed| listed.summary.game.to_string()).collect())
    }

    /// Starts a game. [`Self::send`] then gives the invitation.
    pub fn start(&self, new: &NewGame) -> Result<Snapshot, Error> {
        let NewGame { title, side, scenario, ruleset, name, format } = new;
        let latest = crate::app::Format::LATEST.number();
        if let Some(format) = format.filter(|&format| format != latest) {
            return Err(Error::new(
                ErrorKind::Usage,
                format!("games begin in format {latest}, not {format}"),
            )
            .hint("Leave the format out, and have every player upgrade."));
        }
        let selection =
            Selection { title: Some(title), scenario: scenario.as_deref(), rules: ruleset.as_deref() };
        ask(
            &self.0.for_side(Some(side)),
            Command::Start(GameOptions { selection, name: name.as_deref(), ..GameOptions::default() }),
        )
    }

    /// Takes a free seat: `side`, or the only one. The invitation is a log, a saved mail or a pasted text.
    /// Given the text of [`Self::hand_over`], it takes that seat.
    pub fn join(&self, invitation: &[u8], side: Option<&str>, name: Option<&str>) -> Result<Snapshot, Error> {
        ask(
            &self.0.for_side(side),
            Command::Join { invitation: Some(&Delivery::unpack(invitation)?), name, route: None },
        )
    }

    /// Verifies and merges a turn: a log, a saved mail or a pasted text.
    pub fn receive(&self, turn: &[u8]) -> Result<Snapshot, Error> {
        ask(&self.0, Command::Receive { delivery: &Delivery::unpack(turn)?, on_fork: OnFork::Refuse })
    }

    /// The game as it stands. Nothing is signed.
    pub fn look(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Look)
    }

    /// Takes an action, typed as for `fogpost do`.
    pub fn play(&self, game: &str, action: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Act { action, say: None, confirmed: true })
    }

    /// Lets the built-in bot make the next decision.
    pub fn play_bot(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Auto { style: None, seed: None, most: 1 })
    }

    /// Takes back the last action, if it has not been sent.
    pub fn undo(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Undo { all: false })
    }

    /// The whole log, to pass on. From then on it counts as sent, and cannot be undone.
    pub fn send(&self, game: &str) -> Result<String, Error> {
        self.of(game)?.send(TurnFormat::Log)
    }

    /// Says something, whoever's move it is. It goes with the next [`Self::send`]. Format 1 refuses it.
    pub fn say(&self, game: &str, text: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Say { text })
    }

    /// Gives up the game.
    pub fn resign(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::End { ending: Ending::Resign, say: None, confirmed: true })
    }

    /// Asks to have the player's last move back, once it has been sent. What it showed stays known to the others.
    pub fn take_back(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::TakeBack { to: None, confirmed: true })
    }

    /// Grants the request of [`Snapshot::take_back`]. Any steps that the player has made since, and not sent, are undone.
    pub fn grant_take_back(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::GrantTakeBack { confirmed: true })
    }

    /// Refuses such a request, or withdraws the player's own.
    pub fn refuse_take_back(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::RefuseTakeBack)
    }

    /// Gives up the player's seat, and returns the text by which a substitute [joins](Self::join). Keep it secret.
    pub fn hand_over(&self, game: &str) -> Result<String, Error> {
        match self.of(game)?.run(Command::HandOver { confirmed: true })?.did {
            CommandResult::HandOver { text, .. } => Ok(text),
            _ => unreachable!("a hand-over has its file to show"),
        }
    }

    /// Offers or agrees to stop with no winner. The game ends when the player to move has everyone's consent.
    pub fn stop(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::End { ending: Ending::Stop, say: None, confirmed: true })
    }

    /// Publishes the player's key for a game whose ending has been sent, so that it can be audited.
    pub fn reveal(&self, game: &str) -> Result<Snapshot, Error> {
        self.ask(game, Command::Reveal { say: None })
    }

    fn ask(&self, game: &str, command: Command<'_>) -> Result<Snapshot, Error> {
        ask(&self.of(game)?, command)
    }

    fn of(&self, game: &str) -> Result<App, Error> {
        let id = game
            .parse()
            .map_err(|_| Error::new(ErrorKind::Usage, format!("{game:?} is not the id of a game")))?;
        Ok(self.0.for_game(id))
    }
}

fn ask(client: &App, command: Command<'_>) -> Result<Snapshot, Error> {
    client.with(Detail { choices: true, ..Detail::default() }).run(command).map(Snapshot::of)
}

impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").finish_non_exhaustive()
    }
}
