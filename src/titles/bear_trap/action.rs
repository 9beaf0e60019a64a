//! Public actions: what the log says that a side did.

use super::pieces::{Activation, Card, Face, Kind, Posture};
use super::player::Intent;
use super::state::Salvage;
use crate::game::Token;
use crate::game::scene::AreaId;

/// A card from hand, shown.
pub type Shown = (Token, Card);

/// Every list of tokens is in rising order, so that its order tells nothing and none is named twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// One of the steps that need no particulars.
    Plain(Plain),
    Shuffle {
        add: Vec<Token>,
    },
    Deploy(Vec<(Token, AreaId)>),
    Mulligan(Vec<Shown>),
    Activate(Activation, Vec<Shown>),
    Resupply(Vec<Shown>),
    /// Pays discards that are owed.
    Discard(Vec<Shown>),
    Play(Shown),
    React(Shown),
    /// The new posture is the action's secret.
    Posture(Token),
    Move {
        blocks: Vec<Token>,
        path: Vec<AreaId>,
        extra: Option<Shown>,
        overrun: bool,
    },
    Fly {
        blocks: Vec<Token>,
        to: AreaId,
    },
    Buy(Token, AreaId),
    At(AreaVerb, AreaId),
    Place(Token, Kind, AreaId),
    /// Removes the blocks that a screen catches, and proves that it catches no other.
    Remove(Vec<(Token, Kind)>),
    Commit {
        block: Token,
        face: Face,
        card: Option<Shown>,
    },
    Challenge {
        card: Shown,
        defector: Option<Token>,
        /// How many commitments came after the one that is challenged. They are taken back.
        back: u8,
    },
    Notice(Notice),
    Answer(Shown),
    Cap(u8),
    Show(Vec<(Token, Face)>),
    /// Eliminates blocks: casualties, the victim of a strike, or those that were overrun.
    Lose(Vec<(Token, Kind)>),
    Capture(Token),
    Draw(u8),
    Rotate(Token, AreaId),
    /// Proves that a city has nobody to rotate home, and names the DRAF who lose heart.
    Disorder(Vec<Token>),
    /// The solitaire opponent turns bot cards, and does as they say.
    Turn(Turning),
    /// An action of the solitaire opponent, with the names of the flowchart branches that led to it.
    Charted(Vec<ChartBranch>, Box<Action>),
}

/// The verbs that need nothing but an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AreaVerb {
    Recruit,
    Target,
    Fight,
    Retreat,
}

impl AreaVerb {
    pub const ALL: [Self; 4] = [Self::Recruit, Self::Target, Self::Fight, Self::Retreat];

    /// The verb and the word that leads to its area, as typed and as logged.
    pub fn words(self) -> [&'static str; 2] {
        [["recruit", "in"], ["target", ""], ["fight", "in"], ["retreat", "to"]][self as usize]
    }

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verb| verb.words()[0] == word)
    }

    pub fn at(self, area: AreaId) -> Intent {
        Intent::At(self, area)
    }
}

/// A standing answer, left or withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Whether the side declines every challenge while it is ahead.
    Waiver(bool),
    Artillery(Salvage),
}

impl Notice {
    pub const ALL: [Self; 5] = [
        Self::Waiver(true),
        Self::Waiver(false),
        Self::Artillery(Salvage::Take),
        Self::Artillery(Salvage::Leave),
        Self::Artillery(Salvage::Ask),
    ];

    /// Its two words, as typed and as logged.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::Waiver(true) => ["waive", "ahead"],
            Self::Waiver(false) => ["waive", "off"],
            Self::Artillery(Salvage::Take) => ["artillery", "take"],
            Self::Artillery(Salvage::Leave) => ["artillery", "leave"],
            Self::Artillery(Salvage::Ask) => ["artillery", "ask"],
        }
    }

    /// As a menu shows it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Waiver(true) => "From now on, make no challenge while ahead",
            Self::Waiver(false) => "Withdraw the standing waiver",
            Self::Artillery(Salvage::Take) => "From now on, capture it with a committed Lashkar",
            Self::Artillery(Salvage::Leave) => "From now on, never capture it",
            Self::Artillery(Salvage::Ask) => "Be asked after each victory",
        }
    }
}

/// What bot cards are turned for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turning {
    /// The card of the turn, which may offer a strategy card, and breaks ties.
    Plans,
    /// The kinds of the blocks that a rule asks about.
    Kinds,
    Challenge,
    Answer,
    Reaction,
    Commit(Token, Posture),
}

/// A flowchart's name and the name of one of its branches. The rules only repeat them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChartBranch {
    pub chart: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    /// Shuffles the strategy cards and the blocks that start unseen.
    Muster,
    /// Cuts for the other side's draws.
    Deal,
    /// Hides again what could be tracked.
    Mix,
    /// Sends the file over for the cards on their way, or for the defender to remove its Rumours.
    Wait,
    /// Ends an activation, a purchase or an effect, or declines a capture.
    End,
    Vouch,
    /// Removes blocks in a city or the USSR that are all Rumours.
    Disband,
    /// Declines to challenge.
    Allow,
    /// Declines every challenge in this battle.
    Waive,
    /// Leaves a challenge unanswered, proving that no card in hand answers it.
    Concede,
    Pass,
}

impl Plain {
    pub const ALL: [Self; 11] = {
        use Plain::*;
        [Muster, Deal, Mix, Wait, End, Vouch, Disband, Allow, Waive, Concede, Pass]
    };

    pub fn word(self) -> &'static str {
        ["muster", "deal", "mix", "wait", "end", "vouch", "disband", "allow", "waive", "concede", "pass"]
            [self as usize]
    }
}

impl Action {
    pub(super) fn is_ordered(&self) -> bool {
        fn rising<T>(items: &[(Token, T)]) -> bool {
            items.is_sorted_by(|a, b| a.0 < b.0)
        }
        match self {
            Self::Shuffle { add: tokens }
            | Self::Move { blocks: tokens, .. }
            | Self::Fly { blocks: tokens, .. }
            | Self::Disorder(tokens) => tokens.is_sorted_by(|a, b| a < b),
            Self::Mulligan(cards)
            | Self::Activate(_, cards)
            | Self::Resupply(cards)
            | Self::Discard(cards) => rising(cards),
            Self::Remove(blocks) | Self::Lose(blocks) => rising(blocks),
            Self::Deploy(blocks) => rising(blocks),
            Self::Show(blocks) => rising(blocks),
            Self::Charted(_, action) => action.is_ordered(),
            _ => true,
        }
    }
}
