//! What a title may add to its rules: a searching bot, standing orders and forecasts.
//!
//! A title implements one of these traits, and returns `Some(self)` from the method of the same name on
//! [`Title`](super::Title) or [`PublicState`](super::PublicState). Where a method takes a seat, `known` is what that
//! seat knows and no more.

use serde::Serialize;

use super::search::{Depth, Judge};
use super::{Known, Refusal, Rng, Seat, Style, Table};

/// Looking ahead. Without it, the searching styles play as the standard bot does.
pub trait Searchable<Intent> {
    /// The few choices that a search weighs, each once. The first is the one that it takes in case of doubt.
    fn candidates(&self, seat: Seat, known: Known<'_>, depth: Depth, rng: &mut Rng) -> Vec<Intent>;

    /// Where a turn is made of several orders, the next one that the expected bot would give, or that it would give in
    /// a mood in which it cares about other things. It is `None` at any other decision. One number gives the same mood
    /// every time, so that a turn can be finished as it was begun.
    fn next_order(
        &self,
        _seat: Seat,
        _known: Known<'_>,
        _mood: Option<u64>,
        _rng: &mut Rng,
    ) -> Option<Intent> {
        None
    }

    /// How the search expects every seat to play on, and how they play in the games that the judge is fitted to.
    fn expected_style(&self) -> Style;

    /// Figures of about 1 that tell who is winning as a turn begins, with every value known.
    fn features(&self, known: Known<'_>, depth: Depth) -> Vec<f32>;

    /// What turns the features into chances.
    fn judge(&self, depth: Depth) -> &'static Judge;

    /// The answers to a decision that only settles a defeat already suffered, and none to any other. An
    /// action loses the game on the spot if all of those that follow it do.
    fn consequences(&self, _seat: Seat, _known: Known<'_>) -> Vec<Intent> {
        Vec::new()
    }
}

/// Answers that a player leaves in advance. Without it there are none, and every forced step is a formality.
pub trait TakesOrders {
    /// Whether the forced step would be forced whatever the seat had hidden. Only such a step is taken with
    /// nobody at hand, since an answer that comes at once shows that there was no choice.
    fn is_formality(&self, seat: Seat, known: Known<'_>) -> bool;

    /// It need not be the seat's move.
    fn order_menu(&self, seat: Seat, known: Known<'_>) -> StandingOrderMenu;

    /// One of the menu's answers in standard notation, from what was typed.
    fn spell_order(&self, seat: Seat, known: Known<'_>, text: &str) -> Result<String, Refusal>;
}

/// The standing orders that a seat can leave for the battle under way.
#[derive(Clone, Debug, Default)]
pub struct StandingOrderMenu {
    /// Every answer that the seat could come to give in this battle, whoever's move it is; none outside one.
    pub answers: Vec<String>,
    /// What is said unasked to let the enemy's answer stand, and a sentence that tells the player so.
    pub assent: Option<(&'static str, &'static str)>,
    /// How those of the enemy's logged actions begin that are no surprise.
    pub routine: &'static [&'static str],
    pub challenge: Option<Challenge>,
}

/// The words by which an answer is challenged, and by which orders meet that.
#[derive(Clone, Copy, Debug)]
pub struct Challenge {
    /// How the enemy's logged action begins.
    pub verb: &'static str,
    /// How the replies begin. Whatever a challenged seat holds, it has one.
    pub replies: &'static [&'static str],
    /// The answer that gives up the battle.
    pub pass: &'static str,
}

/// How each side wins and how near it is, in few enough words to stay in view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goals {
    /// One for each seat, in order.
    pub sides: Vec<Goal>,
    /// When the next scoring comes, and what it would do.
    pub next: String,
    /// Every way in which the game can end, a sentence each.
    pub endings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Goal {
    /// Such as "Fatigue 5 of 9".
    pub score: String,
    /// What the side is trying to do. It is empty if all have the same aim.
    pub aim: String,
}

/// What is coming.
pub trait Forecasts {
    /// It rests on public facts alone.
    fn goals(&self, table: &Table) -> Goals;

    /// What the next scoring would do as things stand, a sentence each.
    fn forecast(&self, known: Known<'_>) -> Vec<String>;

    /// How the battle under way is likely to end. [`super::odds::weigh`] has the words.
    fn battle_outlook(&self, known: Known<'_>) -> Vec<String>;
}
