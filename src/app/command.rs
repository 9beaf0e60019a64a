//! All that a face can ask of one game. The page sends these as JSON, and its types are made from them.
//!
//! A field that serde skips holds something of the machine's, which only a face's Rust can give.

use serde::{Deserialize, Deserializer};

use crate::app::{
    App, Delivery, Fingerprint, IfChallenged, OnFork, Push, RelayStep, Route, RouteAddress, Selection,
    SendOptions, TurnFormat,
};
use crate::date::Pace;

/// A command that is grave has `confirmed`. Without it, the error is the question to put to the player.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "do")]
pub enum Command<'a> {
    #[serde(skip)]
    Start(GameOptions<'a>),
    /// Take a free seat, or the one that a hand-over file gives.
    Join {
        name: Option<&'a str>,
        /// `None` takes another seat of a game in which the player has one.
        #[serde(skip)]
        invitation: Option<&'a Delivery>,
        /// The way by which the invitation came, if the game is to go on by it.
        #[serde(skip)]
        route: Option<RouteAddress>,
    },
    /// Verify and merge all that a delivery holds of one game.
    #[serde(skip)]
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
        #[serde(default)]
        confirmed: bool,
    },
    /// Say what an action would do, and change nothing.
    Rehearse {
        action: &'a str,
        say: Option<&'a str>,
    },
    /// Let a bot make up to `most` decisions, stopping when the seat's move ends. They are undone together.
    #[serde(skip)]
    Auto {
        style: Option<&'a str>,
        seed: Option<u64>,
        most: usize,
    },
    /// Make the choices of set-up that are now open to the seat, as suits a first game.
    SetUp,
    /// Say what the bot would do, and change nothing.
    Advise,
    /// Take back the last command, or all that can be.
    Undo {
        #[serde(default)]
        all: bool,
    },
    End {
        ending: Ending,
        say: Option<&'a str>,
        #[serde(default)]
        confirmed: bool,
    },
    /// Publish the key of the named seat, or of all the player's.
    Reveal {
        say: Option<&'a str>,
    },
    /// Table talk, whoever's move it is.
    Say {
        text: &'a str,
    },
    /// Take back an offer to stop, or refuse one.
    Withdraw,
    /// Record that the pace has been overrun.
    Claim,
    /// Vote, with each of the player's seats, to go on without the absent one.
    Drop {
        absent: &'a str,
        #[serde(default)]
        confirmed: bool,
    },
    /// Ask to have the player's last hand-off back: all of it that can be, or else all after entry `to`.
    TakeBack {
        to: Option<usize>,
        #[serde(default)]
        confirmed: bool,
    },
    /// It needs to be confirmed only if it undoes unsent steps of the player's own.
    GrantTakeBack {
        #[serde(default)]
        confirmed: bool,
    },
    /// Refuse a request to take back, or withdraw the player's own.
    RefuseTakeBack,
    /// Give up signing for a seat, and make the secret file by which a substitute takes it.
    HandOver {
        #[serde(default)]
        confirmed: bool,
    },
    CancelHandOver {
        #[serde(default)]
        confirmed: bool,
    },
    /// Take the player's forced steps, end undo, and write the turn. With no outlet it is unsent until `Sent`.
    Send {
        form: TurnFormat,
        /// Whether a text has the whole log, and not only what the others may lack.
        #[serde(default)]
        whole: bool,
        #[serde(skip)]
        options: SendOptions<'a>,
    },
    /// The turn of the last `Send` has been saved, copied or shared.
    Sent,
    /// Merge what a route has, take the steps that need no decision, and give the route whatever it lacks.
    Sync {
        /// Whether to leave the player's branch of a fork for the route's.
        #[serde(default)]
        abandon: bool,
        #[serde(skip)]
        route: Option<&'a mut dyn Route>,
        #[serde(skip)]
        push: Push,
    },
    #[serde(skip)]
    Relay(RelayStep<'a>),
    /// Forget the route.
    ByHand,
    /// Leave answers for the battle, which stop at an enemy total above `ceiling`. No answers clear the orders.
    Orders {
        answers: Vec<&'a str>,
        ceiling: Option<f64>,
        #[serde(default)]
        if_challenged: IfChallenged,
    },
    /// Replace the notes by `text`, which was made by editing `base`, or else the notes as they are.
    Notes {
        text: &'a str,
        base: Option<&'a str>,
    },
    AddNote {
        text: &'a str,
    },
    PutAway {
        away: bool,
    },
    /// The player has been shown the game, unless it has changed since the position that they were looking at.
    Seen,
    /// The player has not played the game since the backup that it was restored from.
    UpToDate,
    /// Start the same game again, for the same players and by the same route, with the player in the next seat.
    /// The view is of the new game. A practice game is replaced by its rematch, which must be confirmed.
    Rematch {
        #[serde(default)]
        confirmed: bool,
        /// Whatever is to keep the new game's file, if that matters.
        #[serde(skip)]
        host: Option<&'a App>,
    },
}

impl Command<'_> {
    /// Whether it could sign or take back an entry, and so must be made on the position as it is.
    pub fn is_binding(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Join { .. }
                | Act { .. }
                | Auto { .. }
                | SetUp
                | Undo { .. }
                | End { .. }
                | Drop { .. }
                | TakeBack { .. }
                | GrantTakeBack { .. }
                | HandOver { .. }
                | Reveal { .. }
                | Send { .. }
                | Sync { .. }
                | Relay(_)
        )
    }
}

/// What a host chooses, besides a side.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct GameOptions<'a> {
    #[serde(flatten, borrow)]
    pub selection: Selection<'a>,
    /// For solitaire, the opponent's level.
    pub solo: Option<&'a str>,
    pub name: Option<&'a str>,
    /// The only keys that may join; any may if there are none.
    #[serde(deserialize_with = "fingerprints")]
    #[cfg_attr(test, ts(type = "string[] | null"))]
    pub invited: Vec<Fingerprint>,
    #[serde(deserialize_with = "pace")]
    #[cfg_attr(test, ts(type = "string | null"))]
    pub pace: Option<Pace>,
}

fn fingerprints<'de, D: Deserializer<'de>>(typed: D) -> Result<Vec<Fingerprint>, D::Error> {
    Vec::<String>::deserialize(typed)?.iter().map(|it| it.parse().map_err(serde::de::Error::custom)).collect()
}

fn pace<'de, D: Deserializer<'de>>(typed: D) -> Result<Option<Pace>, D::Error> {
    Option::<String>::deserialize(typed)?
        .as_deref()
        .map(Pace::typed)
        .transpose()
        .map_err(serde::de::Error::custom)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resign,
    /// Offer or agree to stop with no winner.
    Stop,
}

/// The parts of a view that cost time, and so are left empty unless they are asked for.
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
