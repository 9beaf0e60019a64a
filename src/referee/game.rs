//! A replayed game, and what can be asked of it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::commitments::Commitments;
use super::engine::Engine;
use super::take_back::Rewind;
use super::{AnyTitle, Choice, Passes};
use crate::crypto::{Identity, SeatKey};
use crate::game::scene::{AreaId, Scene};
use crate::game::{About, Aside, Forecasts, Known, Passage, Prompt, Seat, SeatSet, Secrets, Setup, Standing};
use crate::log::{Format, Log, Move, Player, SeatId};

/// A log whose every entry is legal, the position it leads to, and the hidden values its holder can open.
///
/// A method that signs changes the game in place. After an error it may be changed in part, and is of no more use.
#[derive(Clone)]
pub struct Game {
    pub(super) title: &'static dyn AnyTitle,
    pub(super) setup: Setup,
    pub(super) log: Log,
    pub(super) engine: Box<dyn Engine>,
    pub(super) commitments: Commitments,
    pub(super) identity: Option<Identity>,
    /// By seat, the latest: the holder's own keys, and published ones if they were asked for.
    pub(super) keys: Vec<Option<SeatKey>>,
    /// The seats whose keys the holder has published on another branch.
    pub(super) published_elsewhere: SeatSet,
    /// The seats that the others have voted to go on without.
    pub(super) dropped: SeatSet,
    /// Whether an entry has ended it by agreement.
    pub(super) stopped: bool,
    pub(super) passes: Passes,
    /// The seats that the holder has a good pass for, and has yet to take.
    pub(super) promised: SeatSet,
    /// The seats that the holder has given a pass for, which nobody has used yet.
    pub(super) given_away: SeatSet,
    /// While a replay is among entries that a later one takes back.
    pub(super) rewind: Option<Rewind>,
    /// What the holder takes the time to be.
    pub(super) now: Option<crate::date::Date>,
    pub(super) claims: Vec<super::PaceClaim>,
    pub(super) story: Vec<Arc<Passage>>,
    /// The hidden story, by entry.
    pub(super) asides: BTreeMap<usize, Arc<[Aside]>>,
    /// How many proofs were verified in opening it.
    pub(super) proofs: usize,
}

impl Game {
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// The key of the player who opened it, if any did.
    pub fn holder(&self) -> Option<crate::crypto::PublicKey> {
        self.identity.as_ref().map(Identity::public)
    }

    pub fn title(&self) -> &'static dyn AnyTitle {
        self.title
    }

    pub fn about(&self) -> &'static About {
        self.title.about()
    }

    pub fn format(&self) -> Format {
        self.log.invitation().format
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u32 {
        self.engine.turn()
    }

    /// How many proofs were verified in opening the game.
    pub fn proofs_verified(&self) -> usize {
        self.proofs
    }

    /// The public story: a passage for each of [`Log::told`], in their order.
    pub fn story(&self) -> impl DoubleEndedIterator<Item = &Passage> {
        self.story.iter().map(Arc::as_ref)
    }

    /// The hidden story of an entry, a sentence a line, as far as those of `seats` that are open tell it.
    pub fn asides(&self, entry: usize, seats: SeatSet) -> Vec<String> {
        let asides = self.asides.get(&entry).map_or(&[][..], Arc::as_ref);
        asides.iter().filter_map(|aside| aside.told(self.known(seats))).collect()
    }

    /// The end of the story, if it tells of steps that [`Game::foresee`] took and the log does not have.
    pub fn foreseen(&self) -> impl Iterator<Item = &Passage> {
        self.story().skip(self.log.entries() + self.log.remarks().len() + self.log.closings().len())
    }

    /// The seat as the log names it.
    pub fn seat_id(&self, seat: Seat) -> &SeatId {
        &self.log.invitation().seats[seat.index()]
    }

    /// The seat that the log names so.
    pub fn seat_named(&self, id: &SeatId) -> Option<Seat> {
        self.about().all_seats().find(|&seat| self.seat_id(seat) == id)
    }

    /// The seats that the holder plays. A solitaire opponent is not one of them.
    pub fn my_seats(&self) -> Vec<Seat> {
        self.about().all_seats().filter(|&seat| self.signs_for(seat) && !self.is_automaton(seat)).collect()
    }

    /// The seats whose hidden values are open to the holder.
    pub fn open_seats(&self) -> SeatSet {
        self.about().all_seats().filter(|seat| self.keys[seat.index()].is_some()).collect()
    }

    /// Who must sign before anything more can happen: the free seats, or the one to move, or nobody at the end.
    pub fn waiting_for(&self) -> Vec<Seat> {
        let free: Vec<_> = self.log.free_seats().filter_map(|id| self.seat_named(id)).collect();
        match self.engine.standing() {
            _ if self.outcome().is_some() => Vec::new(),
            _ if !free.is_empty() => free,
            Standing::Waiting(seat) => vec![self.stand_in(seat).unwrap_or(seat)],
            Standing::Over(_) => Vec::new(),
        }
    }

    /// Whether the next entry is this seat's to sign.
    pub fn is_move_of(&self, seat: Seat) -> bool {
        self.log.free_seats().next().is_none() && self.waiting_for() == [seat]
    }

    /// The position as seen by those of `seats` that are open to the holder; by the public, for none.
    pub fn scene(&self, seats: SeatSet) -> Scene {
        self.engine.state().scene(self.known(seats))
    }

    /// A copy of the position to play on apart from the log, its hidden values, and those of `seats` that are open.
    pub fn position(&self, seats: SeatSet) -> (Box<dyn Engine>, Secrets, SeatSet) {
        (self.engine.clone(), self.commitments.secrets.clone(), self.open_among(seats))
    }

    /// A few lines on one area of the scene's board.
    pub fn describe_area(&self, seats: SeatSet, area: AreaId) -> Vec<String> {
        self.engine.state().describe_area(self.known(seats), area)
    }

    /// What the next scoring would do as things stand, a sentence each; nothing once the game is over.
    pub fn forecast(&self, seats: SeatSet) -> Vec<String> {
        self.forecasts().map_or_else(Vec::new, |title| title.forecast(self.known(seats)))
    }

    /// How each side wins, and how near it is.
    pub fn goals(&self) -> Option<crate::game::Goals> {
        Some(self.engine.state().forecasts()?.goals(self.engine.table()))
    }

    /// How the battle under way is likely to end, as far as those of `seats` that are open can tell.
    pub fn battle_outlook(&self, seats: SeatSet) -> Vec<String> {
        self.forecasts().map_or_else(Vec::new, |title| title.battle_outlook(self.known(seats)))
    }

    /// What the holder's seat may do in this very position: nothing if it is not to move, and only the
    /// forced step if there is one. [`Game::foresee`] shows the next real decision.
    pub fn choices(&self, seat: Seat) -> Vec<Choice> {
        match self.absent_seat_before(seat) {
            _ if !self.may_sign(seat) => Vec::new(),
            Some(absent) => vec![Choice {
                notation: self.without(absent),
                picks: vec![crate::game::Pick::Verb("without")],
                effect: String::new(),
            }],
            None => self.engine.choices(seat, &self.commitments.secrets),
        }
    }

    /// Whether [`Game::choices`] leaves nothing out. Past [`crate::game::MAX_LISTED`] it is a sample with
    /// every verb, and the rest can still be typed.
    pub fn choices_are_complete(&self, seat: Seat) -> bool {
        let decides = self.may_sign(seat) && self.absent_seat_before(seat).is_none();
        !decides || self.engine.lists_all(seat, &self.commitments.secrets)
    }

    /// What is asked of the holder's seat in this very position, if anything. No example loses the game.
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        self.may_sign(seat).then(|| match self.absent_seat_before(seat) {
            Some(absent) => Prompt::new(
                format!("Go on without the {}.", self.about().seat(absent).name),
                vec![self.without(absent)],
            ),
            None => self.engine.prompt(seat, &self.commitments.secrets),
        })
    }

    /// The last entry that cannot be undone even if unsent, or 0. A cut that the holder makes for another
    /// seat of their own, and any roll, shows them something at once.
    pub fn last_fixed_entry(&self) -> usize {
        let cut = self.log.moves().iter().rfind(|entry| entry.cut.is_some());
        cut.filter(|_| self.is_alone()).map_or(0, |entry| entry.entry)
    }

    /// Whether the holder signs for every seat, so that the file never changes hands.
    pub fn is_alone(&self) -> bool {
        self.about().all_seats().all(|seat| self.signs_for(seat))
    }

    pub(super) fn may_sign(&self, seat: Seat) -> bool {
        self.signs_for(seat) && self.is_move_of(seat) && !self.is_exposed(seat) && !self.has_given_away(seat)
    }

    pub(super) fn signs_for(&self, seat: Seat) -> bool {
        let holder = self.log.player(self.seat_id(seat));
        self.promised.contains(seat) || holder.is_some_and(|holder| Some(holder.key) == self.holder())
    }

    /// The last entry that the story has come to, counting those that are only foreseen.
    pub(super) fn last_told(&self) -> usize {
        self.story().rev().find_map(|passage| passage.entry).unwrap_or(1)
    }

    /// Who holds the seat at that point.
    pub(super) fn player(&self, seat: Seat) -> Option<&Player> {
        self.log.player_after(self.seat_id(seat), self.last_told())
    }

    /// The seat's next move, with its lock if it is the first.
    pub(super) fn next_move(&self, seat: Seat, action: String) -> Move {
        let key = self.keys[seat.index()].as_ref().filter(|_| self.log.lock(self.seat_id(seat)).is_none());
        Move { lock: key.map(SeatKey::lock), ..self.log.next_move(self.seat_id(seat), action) }
    }

    /// Every seat, in order from this one.
    pub(super) fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let count = self.about().seats.len() as u8;
        (0..count).map(move |offset| Seat((seat.0 + offset) % count))
    }

    pub(super) fn is_automaton(&self, seat: Seat) -> bool {
        self.engine.table().undetermined() == Some(seat)
    }

    fn forecasts(&self) -> Option<&dyn Forecasts> {
        self.engine.state().forecasts().filter(|_| self.outcome().is_none())
    }

    /// The public facts, plus the hidden values of those of `seats` that are open to the holder.
    pub(super) fn known(&self, seats: SeatSet) -> Known<'_> {
        self.engine.known(self.open_among(seats), &self.commitments.secrets)
    }

    fn open_among(&self, seats: SeatSet) -> SeatSet {
        let open = self.open_seats();
        self.about().all_seats().filter(|&seat| seats.contains(seat) && open.contains(seat)).collect()
    }
}
