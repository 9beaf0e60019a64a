//! A practice game: a real game, in which bots with keys of their own hold the other seats.

use std::str::FromStr;
use std::sync::Arc;

use crate::app::{
    App, Command, Error, ErrorKind, GameOptions, GameView, Next, OnFork, Remedy, Result, Selection, Session,
    Summary, TurnFormat, TurnState,
};
use crate::game::{About, Seat, Style, words};

const REPLACE: &str = "A new practice game replaces your last one on this side, with its replay. Start it?";

/// Where practice games are kept, each by its name, apart from the player's real games and their real key.
pub trait PracticeStore: Send + Sync {
    fn names(&self) -> Vec<String>;

    /// Makes room for a game, in place of any so named.
    fn clear(&self, name: &str) -> Result<()>;

    /// Each seat has a store of its own. Only the player's needs a file for the game.
    fn app(&self, name: &str, side: &str, is_player: bool) -> App;
}

/// How long the bots think. At no level do they have, or know, more than a player would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Easy,
    Normal,
    Hard,
}

impl Level {
    const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    /// The name that its bots join under, by which the game remembers its level.
    fn bot_name(self) -> String {
        format!("the {} bot", self.word())
    }

    /// A bot of 0.1.0 has no level in its name, and is easy.
    fn of(name: Option<&str>) -> Self {
        Self::ALL.into_iter().find(|level| name == Some(&level.bot_name())).unwrap_or_default()
    }

    /// The level of a practice game, once a bot has joined it. The player has no name there.
    pub fn of_game(game: &Summary) -> Option<Self> {
        let joined = game.players.iter().filter(|holder| holder.fingerprint.is_some());
        (joined.clone().count() > 1).then(|| Self::of(joined.filter_map(|it| it.name.as_deref()).next()))
    }

    pub(super) fn style(self) -> Option<&'static str> {
        match self {
            Self::Easy => None,
            Self::Normal => Some(Style::SEARCH.0),
            Self::Hard => Some(Style::DEEP.0),
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        words::choose("level", word, Self::ALL.map(|level| (level.word(), level))).map_err(Error::usage)
    }
}

pub struct PracticeGame {
    /// It says the title, scenario and side.
    pub name: String,
    store: Arc<dyn PracticeStore>,
    about: &'static About,
    player: Seat,
    /// Whether the game has only now been started.
    pub is_new: bool,
}

impl PracticeGame {
    /// Finds the practice game of this title, scenario and side, or else starts one. One that is finished is
    /// only replaced on `restart`. With no level, a game is at the level of the last, or else easy.
    pub fn open(
        store: Arc<dyn PracticeStore>,
        selection: Selection<'_>,
        side: Option<&str>,
        level: Option<Level>,
        restart: bool,
    ) -> Result<Self> {
        let about = selection.about()?;
        let player = side.map_or(Ok(Seat(0)), |side| about.find_seat(side)).map_err(Error::usage)?;
        let practice = Self::at(store, about, &selection.scenario()?, player);

        let exists = practice.store.names().contains(&practice.name);
        let last = match exists.then(|| practice.run(player, Command::Look)).transpose() {
            Err(error) if !restart => return Err(error.remedy(Remedy::RestartPractice)),
            last => last.ok().flatten().map(|it| it.summary),
        };
        if !restart && last.as_ref().is_some_and(|it| it.over) {
            return Err(Error::question(REPLACE.to_owned()));
        }
        let begun = last.as_ref().and_then(Level::of_game);
        let is_new = !exists || restart;
        if let Some(begun) = begun.filter(|&begun| !is_new && level.is_some_and(|it| it != begun)) {
            let cause = format!("your unfinished practice game is at the level {}", begun.word());
            return Err(Error::new(ErrorKind::Usage, cause)
                .hint("Go on with it at that level, or start it again.")
                .remedy(Remedy::RestartPractice));
        }
        if is_new {
            practice.store.clear(&practice.name)?;
            practice.run(player, Command::Start(GameOptions { selection, ..GameOptions::default() }))?;
        }
        practice.answer_at(level.or(begun).unwrap_or_default())?;
        Ok(Self { is_new, ..practice })
    }

    /// Replaces the game by a new one of the same ruleset and level.
    pub fn again(&self, confirmed: bool) -> Result<Self> {
        if !confirmed {
            return Err(Error::question(REPLACE.to_owned()));
        }
        let player = self.player();
        let session = Session::open(&player, player.wanted())?;
        let Selection { scenario, rules, .. } = session.selection()?;
        let (scenario, rules) = (scenario.map(str::to_owned), rules.map(str::to_owned));
        drop(session);
        let selection =
            Selection { title: Some(self.about.id), scenario: scenario.as_deref(), rules: rules.as_deref() };
        Self::open(self.store.clone(), selection, Some(self.side()), None, true)
    }

    /// Every practice game that is kept there.
    pub fn all(store: &Arc<dyn PracticeStore>) -> Vec<Self> {
        let named = |name: String| {
            let about = Selection::titles().find(|about| name.starts_with(&format!("{}-", about.id)))?;
            let player = about.all_seats().find(|&it| name.ends_with(&format!("-{}", about.seat(it).id)))?;
            Some(Self { name, store: store.clone(), about, player, is_new: false })
        };
        store.names().into_iter().filter_map(named).collect()
    }

    fn at(store: Arc<dyn PracticeStore>, about: &'static About, scenario: &str, player: Seat) -> Self {
        let name = format!("{}-{scenario}-{}", about.id, about.seat(player).id);
        Self { name, store, about, player, is_new: false }
    }

    /// The player's side.
    pub fn side(&self) -> &'static str {
        self.about.seat(self.player).id
    }

    pub fn player(&self) -> App {
        self.app(self.player)
    }

    fn app(&self, seat: Seat) -> App {
        self.store.app(&self.name, self.about.seat(seat).id, seat == self.player)
    }

    fn run(&self, seat: Seat, command: Command<'_>) -> Result<GameView> {
        self.app(seat).run(command)
    }

    /// One seat sends its turn, and another receives it.
    fn pass(&self, from: Seat, to: Seat) -> Result<GameView> {
        self.app(from).send(TurnFormat::Log)?;
        self.run(to, Command::Receive { delivery: &self.app(from).own_copy()?, on_fork: OnFork::Refuse })
    }

    /// Lets the bots play until the player has something to decide. At the end, publishes every key.
    pub fn answer(&self) -> Result<()> {
        self.answer_at(Level::default())
    }

    /// Makes the player's choices of set-up for them, and lets the bots make theirs, until the first turn.
    pub fn set_up(&self) -> Result<()> {
        while self.run(self.player, Command::Look)?.summary.turn == 0 {
            self.run(self.player, Command::SetUp)?;
            self.run(self.player, Command::Seen)?;
            self.answer()?;
        }
        Ok(())
    }

    /// Bots that have yet to join do so at this level.
    fn answer_at(&self, level: Level) -> Result<()> {
        while self.run(self.player, Command::Look)?.stage != TurnState::Decide {
            self.player().send(TurnFormat::Log)?;
            let summary = self.run(self.player, Command::Look)?.summary;
            let Some(side) = summary.waiting_for.first() else { return self.reveal() };
            let seat = self.about.find_seat(side)?;
            let (bot, invitation) = (&summary.players[seat.index()], &self.player().own_copy()?);
            // After a crash, the bot may have made the move that the player has yet to receive.
            let receive = Command::Receive { delivery: invitation, on_fork: OnFork::Refuse };
            let view = self.app(seat).for_side(None).run(receive)?;
            if view.player.seats.is_empty() {
                self.run(
                    seat,
                    Command::Join {
                        invitation: Some(invitation),
                        name: Some(&level.bot_name()),
                        route: None,
                    },
                )?;
            } else if view.player.my_move && bot.fingerprint.is_some() {
                let style = Level::of(bot.name.as_deref()).style();
                self.run(seat, Command::Auto { style, seed: None, most: usize::MAX })?;
            }
            self.pass(seat, self.player)?;
        }
        Ok(())
    }

    fn reveal(&self) -> Result<()> {
        for seat in self.about.all_seats() {
            if self.pass(self.player, seat)?.next == Next::Reveal {
                self.run(seat, Command::Reveal { say: None })?;
            }
            self.pass(seat, self.player)?;
        }
        Ok(())
    }
}
