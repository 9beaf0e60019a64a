//! The interface that each game implements.

use std::fmt::Debug;
use std::sync::Arc;

use serde::Serialize;

use super::ruleset::Ruleset;
use super::scene::{AreaId, Board, CardFace, Scene};
use super::words;
use super::{Caption, Forecasts, Playout, Prompt, Searchable, TakesOrders};
use super::{Known, Refusal, Rng, Seat, Step, Table, Token, Value, Version, Viewpoint, refuse};

/// The most actions that a decision lists. A ruleset may allow billions.
pub const MAX_LISTED: usize = 100_000;

/// What can be asked of a game's public state without knowing its title.
pub trait PublicState {
    /// The one seat that may act, or how the game ended.
    fn standing(&self, table: &Table) -> Standing;

    /// How many turns have begun; 0 during set-up.
    fn turn(&self) -> u32;

    /// The position as an onlooker with this knowledge sees it.
    fn scene(&self, known: Known<'_>) -> Scene;

    /// Checks, with every value known, that no piece has been lost or forged.
    fn conserved(&self, known: Known<'_>) -> Result<(), String>;

    /// A word or two for what the game waits on, by which hand-offs are counted.
    fn cause(&self) -> &'static str {
        "turn"
    }

    /// What a solitaire opponent has beyond the published rules, a sentence each.
    fn advantages(&self) -> Vec<String> {
        Vec::new()
    }

    /// A few lines on one area: what stands there, what it may be, its borders, and where it can go.
    fn describe_area(&self, _known: Known<'_>, _area: AreaId) -> Vec<String> {
        Vec::new()
    }

    /// The seat's fixed but unshown choices, in token order. Its resignation must open them.
    fn sealed(&self, _seat: Seat) -> Vec<Token> {
        Vec::new()
    }

    fn forecasts(&self) -> Option<&dyn Forecasts> {
        None
    }

    fn takes_orders(&self) -> Option<&dyn TakesOrders> {
        None
    }
}

/// One game's rules. The implementing type is its public state.
///
/// A player types an *intent*, in terms of kinds and cards. [`Title::plan`] turns it into a public *action*,
/// in terms of tokens, and secret values. Only actions are logged, and [`Title::apply`] treats them as hostile.
pub trait Title: PublicState + Clone + Send + Sync + 'static {
    const ABOUT: &'static About;
    /// The standard rulesets of earlier releases that are not today's, as their logs hold them. Each is standard
    /// only in games of the log format that its release began them in.
    const EARLIER_RULES: &'static [(u32, &'static str)] = &[];

    type Rules: Ruleset;
    type Action: Clone + Debug + PartialEq;
    type Intent: Clone + Debug + PartialEq + Send + Sync;

    /// The position before any action, with the inventory made as public tokens.
    fn start(rules: Arc<Self::Rules>, setup: &Setup, table: &mut Table) -> Result<Self, Refusal>;

    /// Applies an action of the seat that may act. It never panics, whatever the action holds.
    fn apply(&mut self, action: &Self::Action, step: &mut Step<'_>) -> Result<(), Refusal>;

    /// The action as the log has it. [`Title::read_action`] reads it back.
    fn write_action(&self, action: &Self::Action) -> String;

    fn read_action(&self, text: &str) -> Result<Self::Action, Refusal>;

    /// Everything the seat to act may do; only the forced step, if there is one. Never empty.
    ///
    /// Past [`MAX_LISTED`] it is a sample that has every verb, and [`Title::lists_all`] says so.
    fn intents(view: Viewpoint<'_, Self>) -> Vec<Self::Intent>;

    /// Chooses the tokens for an intent: uniformly among equals, and listed in an order that is public.
    fn plan(view: Viewpoint<'_, Self>, intent: &Self::Intent, rng: &mut Rng) -> Result<Plan<Self>, Refusal>;

    /// The intent as a player would type it. [`Title::parse`] reads it back.
    fn notation(view: Viewpoint<'_, Self>, intent: &Self::Intent) -> String;

    /// Reads what a player typed: one intent, or several where one phrase covers several pieces.
    fn parse(view: Viewpoint<'_, Self>, text: &str) -> Result<Vec<Self::Intent>, Refusal>;

    /// What is asked of the seat to act.
    fn prompt(view: Viewpoint<'_, Self>) -> Prompt;

    /// The bot's choice, in one of [`About::styles`], when no step is forced.
    fn bot(view: Viewpoint<'_, Self>, style: Style, rng: &mut Rng) -> Self::Intent;

    /// The step that the seat's client takes unasked, because there is nothing to decide.
    ///
    /// Whether there is one may depend on hidden values only where the step itself shows them.
    fn forced(_view: Viewpoint<'_, Self>) -> Option<Self::Intent> {
        None
    }

    /// Whether [`Title::intents`] leaves nothing out.
    fn lists_all(_view: Viewpoint<'_, Self>) -> bool {
        true
    }

    /// The choices that lead to this intent in a menu, most general first. No two listed intents have the
    /// same picks, though one's may begin another's.
    fn picks(view: Viewpoint<'_, Self>, intent: &Self::Intent) -> Vec<Pick> {
        vec![Pick::Other(Self::notation(view, intent))]
    }

    /// What the intent costs and what comes of it, in a few words; empty if its picks say enough.
    fn effect(_view: Viewpoint<'_, Self>, _intent: &Self::Intent) -> String {
        String::new()
    }

    /// For a lesson: replaces a new game's position by one that is written in a few words, with `seat` to move.
    fn stage(_game: &mut Playout<Self>, _seat: Seat, _sketch: &str) -> Result<(), Refusal> {
        refuse!("the lessons of this game begin with a scenario, and cannot have a position of their own")
    }

    /// The rules, kinds and cards that can be looked up.
    fn topics(_rules: &Self::Rules) -> Vec<Topic> {
        Vec::new()
    }

    /// Goes on without the step's actor, which resigned while it was the seat to act. Its sealed tokens are already
    /// shown, unless it was dropped and so forfeits them. It can prove nothing more. Titles for two never need this.
    fn retire(&mut self, _step: &mut Step<'_>) -> Result<(), Refusal> {
        refuse!("this game cannot go on without a seat")
    }

    fn searchable(&self) -> Option<&dyn Searchable<Self::Intent>> {
        None
    }

    /// For the battery's twins: a listed intent, made as like `other` as a player could by typing it, where a
    /// client takes more than it lists.
    #[cfg(test)]
    fn typed_like(listed: Self::Intent, _other: &Self::Intent) -> Self::Intent {
        listed
    }
}

/// A title's fixed facts.
#[derive(Debug)]
pub struct About {
    /// As typed after `--title` and as logged.
    pub id: &'static str,
    pub name: &'static str,
    pub seats: &'static [SeatName],
    /// The standard ruleset, as commented YAML.
    pub standard_rules: &'static str,
    /// The ways its bot can play. The first is the standard one.
    pub styles: &'static [Style],
    pub captions: &'static [Caption],
    /// Its glossary and lessons, as YAML. It may be empty.
    pub guide: &'static str,
}

#[derive(Debug)]
pub struct SeatName {
    /// As typed after `--side` and as logged.
    pub id: &'static str,
    /// As it stands in a sentence, after "the".
    pub name: &'static str,
}

impl About {
    pub fn seat(&self, seat: Seat) -> &'static SeatName {
        &self.seats[seat.index()]
    }

    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.seats.len() as u8).map(Seat)
    }

    /// The seat that a player means by `word`.
    pub fn find_seat(&self, word: &str) -> Result<Seat, Refusal> {
        let names =
            self.all_seats().flat_map(|seat| [self.seat(seat).id, self.seat(seat).name].map(|n| (n, seat)));
        words::choose("side", word, names)
    }
}

/// A way for a bot to play, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style(pub &'static str);

impl Style {
    /// Uniformly among the listed intents.
    pub const RANDOM: Self = Self("random");
    /// Tries the standard bot's likeliest choices on guesses at what is hidden.
    pub const SEARCH: Self = Self("search");
    /// Tries whole turns, and for longer.
    pub const DEEP: Self = Self("deep");
    /// The styles that every title has, without listing them.
    pub const SHARED: [Self; 3] = [Self::SEARCH, Self::DEEP, Self::RANDOM];
}

/// The choices made when a game is created.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub scenario: String,
    /// The seat that created the game.
    pub host: Seat,
    pub solo: Option<Solo>,
    pub version: Version,
}

/// A solitaire game's opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    pub opponent: Seat,
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Waiting(Seat),
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Option<Seat>,
    /// A short fixed word for scripts, such as `fatigue`.
    pub reason: &'static str,
    /// The ending as a sentence.
    pub text: String,
}

/// An intent split into what is logged and what is not.
pub struct Plan<T: Title> {
    pub action: T::Action,
    /// The values of the tokens that the action makes with [`Step::fresh`], in order.
    pub secrets: Vec<Value>,
}

/// One of the things that a player points at to make a choice. It serialises as `{"verb": "move"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PickOf"))]
#[serde(rename_all = "lowercase")]
pub enum Pick<Place = AreaId> {
    /// What is done. It comes first.
    Verb(&'static str),
    /// The area where the pieces that act now stand.
    From(Place),
    /// Pieces in the area just picked with [`Pick::From`], each by its label, repeated for several alike.
    Pieces(Vec<String>),
    /// The area to go to, or to act on.
    Area(Place),
    /// Cards by name, repeated for several alike.
    Cards(Vec<String>),
    /// Anything else, in words.
    #[serde(rename = "option")]
    Other(String),
}

impl Pick {
    /// The same pick with its area as players type it, which is the form that scripts and the page get.
    pub fn typed(self, board: &Board) -> Pick<String> {
        let id = |area: AreaId| board.id(area).to_owned();
        match self {
            Self::Verb(verb) => Pick::Verb(verb),
            Self::From(area) => Pick::From(id(area)),
            Self::Pieces(labels) => Pick::Pieces(labels),
            Self::Area(area) => Pick::Area(id(area)),
            Self::Cards(names) => Pick::Cards(names),
            Self::Other(text) => Pick::Other(text),
        }
    }
}

/// Something `rules TOPIC` can look up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    pub name: String,
    /// Markdown that also reads well as plain text.
    pub text: String,
    /// The card that goes by this name, if one does.
    pub card: Option<CardFace>,
}
