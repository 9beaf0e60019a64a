//! A practice game: a real game, in which bots with keys of their own hold the other seats.

use std::str::FromStr;
use std::sync::Arc;

use super::acting::question;
use super::session::Session;
use super::{
    Client, Deed, Error, ErrorKind, Form, Invite, Next, Result, Selection, Snapshot, Stage, Summary,
};
use crate::game::{About, Seat, Style, words};

const REPLACE: &str = "A new practice game replaces your last one on this side, with its replay. Start it?";

/// Where practice games are kept, each by its name, apart from the player's real games and their real key.
pub trait Gym: Send + Sync {
    fn names(&self) -> Vec<String>;

    /// Makes room for a game, in place of any so named.
    fn clear(&self, name: &str) -> Result<()>;

    /// Each seat has a store of its own. All share the game's one file, so sending has nothing to carry.
    fn client(&self, name: &str, side: &str) -> Client;
}

/// How long the bots think. At no level do they have, or know, more than a player would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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

    fn style(self) -> Option<&'static str> {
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

pub struct Sparring {
    /// It says the title, scenario and side.
    pub name: String,
    gym: Arc<dyn Gym>,
    about: &'static About,
    player: Seat,
    /// Whether the game has only now been started.
    pub is_new: bool,
}

impl Sparring {
    /// Finds the practice game of this title, scenario and side, or else starts one. One that is finished is
    /// only replaced on `restart`. With no level, a game is at the level of the last, or else easy.
    pub fn open(
        gym: Arc<dyn Gym>,
        selection: Selection<'_>,
        side: Option<&str>,
        level: Option<Level>,
        restart: bool,
    ) -> Result<Self> {
        let about = selection.about()?;
        let player = side.map_or(Ok(Seat(0)), |side| about.find_seat(side)).map_err(Error::usage)?;
        let practice = Self::at(gym, about, &selection.scenario()?, player);

        let exists = practice.gym.names().contains(&practice.name);
        let last = match exists.then(|| practice.handle(player, Deed::Look)).transpose() {
            Err(error) if !restart => return Err(error.hint("--restart throws this practice game away.")),
            last => last.ok().flatten().map(|it| it.summary),
        };
        if !restart && last.as_ref().is_some_and(|it| it.over) {
            return Err(question(REPLACE.to_owned()));
        }
        let begun = last.as_ref().and_then(Level::of_game);
        let is_new = !exists || restart;
        if let Some(begun) = begun.filter(|&begun| !is_new && level.is_some_and(|it| it != begun)) {
            let cause = format!("your unfinished practice game is at the level {}", begun.word());
            return Err(Error::new(ErrorKind::Usage, cause)
                .hint("Leave out --level to go on with it, or add --restart to throw it away."));
        }
        if is_new {
            practice.gym.clear(&practice.name)?;
            practice.handle(player, Deed::Start(Invite { selection, ..Invite::default() }))?;
        }
        practice.answer_at(level.or(begun).unwrap_or_default())?;
        Ok(Self { is_new, ..practice })
    }

    /// Replaces the game by a new one of the same ruleset and level.
    pub fn again(&self, confirmed: bool) -> Result<Self> {
        if !confirmed {
            return Err(question(REPLACE.to_owned()));
        }
        let player = self.player();
        let game = Session::open(&player, player.wanted())?.game;
        let edited = !game.ruleset_differences()?.is_empty();
        let rules = edited.then_some(game.log().invitation().ruleset.as_str());
        let selection =
            Selection { title: Some(self.about.id), scenario: Some(&game.setup().scenario), rules };
        Self::open(self.gym.clone(), selection, Some(self.side()), None, true)
    }

    /// Every practice game that is kept there.
    pub fn all(gym: &Arc<dyn Gym>) -> Vec<Self> {
        let named = |name: String| {
            let about = Selection::titles().find(|about| name.starts_with(&format!("{}-", about.id)))?;
            let player = about.all_seats().find(|&it| name.ends_with(&format!("-{}", about.seat(it).id)))?;
            Some(Self { name, gym: gym.clone(), about, player, is_new: false })
        };
        gym.names().into_iter().filter_map(named).collect()
    }

    fn at(gym: Arc<dyn Gym>, about: &'static About, scenario: &str, player: Seat) -> Self {
        let name = format!("{}-{scenario}-{}", about.id, about.seat(player).id);
        Self { name, gym, about, player, is_new: false }
    }

    /// The player's side.
    pub fn side(&self) -> &'static str {
        self.about.seat(self.player).id
    }

    pub fn player(&self) -> Client {
        self.client(self.player)
    }

    fn client(&self, seat: Seat) -> Client {
        self.gym.client(&self.name, self.about.seat(seat).id)
    }

    fn handle(&self, seat: Seat, deed: Deed<'_>) -> Result<Snapshot> {
        self.client(seat).handle(deed)
    }

    fn send(&self, seat: Seat) -> Result<Snapshot> {
        self.handle(seat, Deed::Send { form: Form::Log, outlet: &mut None })
    }

    /// Lets the bots play until the player has something to decide. At the end, publishes every key.
    pub fn answer(&self) -> Result<()> {
        self.answer_at(Level::default())
    }

    /// Bots that have yet to join do so at this level.
    fn answer_at(&self, level: Level) -> Result<()> {
        while self.handle(self.player, Deed::Look)?.stage != Stage::Decide {
            let summary = self.send(self.player)?.summary;
            let Some(side) = summary.waiting_for.first() else { return self.reveal() };
            let seat = self.about.find_seat(side)?;
            let bot = &summary.players[seat.index()];
            if bot.fingerprint.is_none() {
                let delivery = &self.player().own_copy()?;
                self.handle(seat, Deed::Join { delivery, name: Some(&level.bot_name()), route: None })?;
            } else {
                let style = Level::of(bot.name.as_deref()).style();
                self.handle(seat, Deed::Auto { style, seed: None, most: usize::MAX })?;
            }
        }
        Ok(())
    }

    fn reveal(&self) -> Result<()> {
        for seat in self.about.all_seats() {
            if self.send(seat)?.next == Next::Reveal {
                self.handle(seat, Deed::Reveal { say: None })?;
            }
        }
        Ok(())
    }
}
