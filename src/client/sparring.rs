//! A practice game: a real game, in which bots with keys of their own hold the other seats.

use std::str::FromStr;
use std::sync::Arc;

use super::{Client, Deed, Error, ErrorKind, Form, Invite, Next, Result, Selection, Snapshot, Stage};
use crate::game::{About, Seat, Style, words};

/// Where practice games are kept, each by its name, apart from the player's real games and their real key.
pub trait Gym: Send + Sync {
    fn has(&self, name: &str) -> bool;

    /// Makes room for a game, in place of any so named.
    fn clear(&self, name: &str) -> Result<()>;

    /// Each seat has a store of its own. All share the game's one file, so sending has nothing to carry.
    fn client(&self, name: &str, side: &str) -> Client;
}

/// How long the bots think. At no level do they have, or know, more than a player would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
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
    /// Finds the unfinished practice game of this title, scenario and side, or else starts one.
    /// With no level, a new game is easy and an old one is whatever it was.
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

        let is_over = || {
            let snapshot = practice.handle(player, Deed::Look);
            snapshot
                .map(|it| it.summary.over)
                .map_err(|error| error.hint("--restart throws this practice game away."))
        };
        let is_new = !practice.gym.has(&practice.name) || restart || is_over()?;
        if is_new {
            practice.gym.clear(&practice.name)?;
            practice.handle(player, Deed::Start(Invite { selection, ..Invite::default() }))?;
        }
        practice.answer_at(level.unwrap_or_default())?;
        let players = practice.handle(player, Deed::Look)?.summary.players;
        let mut bots = about.all_seats().zip(&players).filter(|(seat, _)| *seat != player);
        if let (Some(wanted), Some((_, bot))) = (level, bots.find(|(_, bot)| bot.fingerprint.is_some()))
            && let begun = Level::of(bot.name.as_deref())
            && begun != wanted
        {
            let cause = format!("your unfinished practice game is at the level {}", begun.word());
            return Err(Error::new(ErrorKind::Usage, cause)
                .hint("Leave out --level to go on with it, or add --restart to throw it away."));
        }
        Ok(Self { is_new, ..practice })
    }

    /// Every practice game that is kept there.
    pub fn all(gym: &Arc<dyn Gym>) -> Result<Vec<Self>> {
        let mut all = Vec::new();
        for about in Selection::titles() {
            for scenario in (Selection { title: Some(about.id), ..Selection::default() }).scenarios()? {
                all.extend(about.all_seats().map(|seat| Self::at(gym.clone(), about, &scenario, seat)));
            }
        }
        all.retain(|practice| gym.has(&practice.name));
        Ok(all)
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
