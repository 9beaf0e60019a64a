//! What a face can ask of a client.

use super::{Carrier, Delivery, Filing, Fingerprint, Form, OnFork, Outlet, Push, Route, Selection};

pub struct Request<'a> {
    pub deed: Deed<'a>,
    pub detail: Detail,
    /// The [`position`](super::Snapshot::position) that the player was looking at. If the game has moved on
    /// since, nothing is done, so a second window or a double click cannot act twice.
    pub position: Option<String>,
}

/// Whether the player has agreed to an action, should it lose the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Unasked,
    Given,
    /// There is nobody to ask, so the question becomes a notice.
    Assumed,
}

impl From<bool> for Confirmation {
    fn from(confirmed: bool) -> Self {
        if confirmed { Self::Given } else { Self::Unasked }
    }
}

/// A deed that is grave has `confirmed`. Without it, the error is the question to put to the player.
pub enum Deed<'a> {
    Start(Invite<'a>),
    /// Take a free seat.
    Join {
        delivery: &'a Delivery,
        name: Option<&'a str>,
        /// The way by which the invitation came, if the game is to go on by it.
        route: Option<Route>,
    },
    /// Verify and merge all that a delivery holds of one game.
    Receive {
        delivery: &'a Delivery,
        on_fork: OnFork,
    },
    /// Sign nothing.
    Look,
    /// Only an action that loses the game on the spot needs to be confirmed.
    Act {
        action: &'a str,
        say: Option<&'a str>,
        confirmation: Confirmation,
    },
    /// Say what an action would do, and change nothing.
    Rehearse {
        action: &'a str,
        say: Option<&'a str>,
    },
    /// Let a bot make up to `most` decisions, stopping when the seat's move ends. They are undone together.
    Auto {
        style: Option<&'a str>,
        seed: Option<u64>,
        most: usize,
    },
    /// Say what the bot would do, and change nothing.
    Advise,
    /// Take back the last deed, or all that can be.
    Undo {
        all: bool,
    },
    End {
        ending: Ending,
        say: Option<&'a str>,
        confirmed: bool,
    },
    /// Only in format 2.
    Speak(super::Word<'a>),
    /// Publish the key of the named seat, or of all the player's.
    Reveal {
        say: Option<&'a str>,
    },
    /// Take the player's forced steps and hand the turn over.
    Send {
        form: Form<'a>,
        outlet: &'a mut dyn Outlet,
    },
    /// Merge what a carrier has, take the steps that need no decision, and give it whatever it lacks.
    Sync {
        carrier: &'a mut dyn Carrier,
        push: Push,
        on_fork: OnFork,
    },
    /// Change the player's private papers on the game.
    File(Filing<'a>),
}

/// What a host chooses, besides a side.
#[derive(Default)]
pub struct Invite<'a> {
    pub selection: Selection<'a>,
    /// For solitaire, the opponent's level.
    pub solo: Option<&'a str>,
    pub name: Option<&'a str>,
    /// The only keys that may join; any may if there are none.
    pub invited: Vec<Fingerprint>,
    pub pace: Option<crate::date::Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resign,
    /// Offer or agree to stop with no winner.
    Stop,
}

/// The parts of a snapshot that cost time, and so are left empty unless they are asked for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Detail {
    pub choices: bool,
    pub story: bool,
    /// What is coming, and how a battle stands.
    pub forecast: bool,
    /// The topics of the rulebook, the scenarios, and how the ruleset differs from the standard.
    pub rules: bool,
    /// A description of each area.
    pub areas: bool,
    /// The position after each of the latest passages.
    pub steps: bool,
    /// Show the stored game as an onlooker sees it.
    pub public: bool,
}

impl Detail {
    /// All that an interactive face shows, short of the steps.
    pub const TABLE: Self = Self {
        choices: true,
        story: true,
        forecast: true,
        rules: true,
        areas: true,
        steps: false,
        public: false,
    };
}

impl<'a> Deed<'a> {
    pub fn with(self, detail: Detail) -> Request<'a> {
        Request { deed: self, detail, position: None }
    }
}

impl<'a> From<Deed<'a>> for Request<'a> {
    fn from(deed: Deed<'a>) -> Self {
        deed.with(Detail::default())
    }
}
