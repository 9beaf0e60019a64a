//! A practice game: a real game, in which bots with keys of their own hold the other seats.

use std::sync::Arc;

use super::{Client, Deed, Error, Form, Invite, Next, Result, Selection, Snapshot, Stage};
use crate::game::{About, Seat};

/// Where practice games are kept, each by its name, apart from the player's real games and their real key.
pub trait Gym: Send + Sync {
    fn has(&self, name: &str) -> bool;

    /// Makes room for a game, in place of any so named.
    fn clear(&self, name: &str) -> Result<()>;

    /// Each seat has a store of its own. All share the game's one file, so sending has nothing to carry.
    fn client(&self, name: &str, side: &str) -> Client;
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
    pub fn open(
        gym: Arc<dyn Gym>,
        selection: Selection<'_>,
        side: Option<&str>,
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
        practice.answer()?;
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
        while self.handle(self.player, Deed::Look)?.stage != Stage::Decide {
            let summary = self.send(self.player)?.summary;
            let Some(side) = summary.waiting_for.first() else { return self.reveal() };
            let seat = self.about.find_seat(side)?;
            if summary.players[seat.index()].fingerprint.is_none() {
                let delivery = &self.player().own_copy()?;
                self.handle(seat, Deed::Join { delivery, name: Some("the bot"), route: None })?;
            } else {
                self.handle(seat, Deed::Auto { style: None, seed: None, most: usize::MAX })?;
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
