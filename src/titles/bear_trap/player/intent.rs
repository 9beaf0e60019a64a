//! What a player means to do, in kinds and cards.

use super::Group;
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::{Action, AreaVerb, Notice, Plain};
use crate::titles::bear_trap::pieces::{Activation, Card, Face, Kind, Posture};

/// Lists of cards and placements are sorted, so that one intent has one form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Plain(Plain),
    /// Strategy cards for the deck.
    Add(Vec<Card>),
    Deploy(Vec<(AreaId, Kind)>),
    Mulligan(Vec<Card>),
    Activate(Activation, Vec<Card>),
    Resupply(Vec<Card>),
    Discard(Vec<Card>),
    Play(Card),
    React(Card),
    Posture {
        area: AreaId,
        block: Face,
        to: Posture,
    },
    Move(Move),
    Fly {
        group: Group,
        from: AreaId,
        to: AreaId,
    },
    Buy(Kind, AreaId),
    At(AreaVerb, AreaId),
    Place(Kind, AreaId),
    /// Removes what a screen catches.
    Remove,
    /// Shows the blocks that are asked for, or those that were overrun.
    Show,
    Commit {
        area: AreaId,
        block: Face,
        card: Option<Card>,
    },
    Challenge {
        card: Card,
        defector: bool,
        /// How many commitments came after the one that is challenged.
        back: u8,
    },
    Notice(Notice),
    Answer(Card),
    Cap(u8),
    Lose(Group),
    Capture(Face),
    Draw(u8),
    Rotate(Face, AreaId),
    /// Disorders half the DRAF of a city that has nobody to rotate home.
    Disorder,
    /// What a solitaire opponent's charts decide. It hides nothing, so this is already an action.
    Charted(Box<Action>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// `None` for the group that has just overrun.
    pub group: Option<(Group, AreaId)>,
    /// Areas to pass through, in order. The rest of the path is found.
    pub via: Vec<AreaId>,
    pub to: AreaId,
    /// The extra discard.
    pub extra: Option<Card>,
    pub overrun: bool,
}

impl Intent {
    /// The word that its notation begins with.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Plain(plain) => plain.word(),
            Self::Add(_) => "add",
            Self::Deploy(_) => "deploy",
            Self::Mulligan(cards) if cards.is_empty() => "keep",
            Self::Mulligan(_) => "mulligan",
            Self::Activate(activation, _) => activation.word(),
            Self::Resupply(_) => "resupply",
            Self::Discard(_) => "discard",
            Self::Play(_) => "play",
            Self::React(_) => "react",
            Self::Posture { to, .. } => to.verb(),
            Self::Move(Move { overrun: true, .. }) => "overrun",
            Self::Move(Move { group: None, .. }) => "advance",
            Self::Move(_) => "move",
            Self::Fly { .. } => "fly",
            Self::Buy(..) => "buy",
            Self::At(verb, _) => verb.words()[0],
            Self::Place(..) => "place",
            Self::Remove => "remove",
            Self::Show => "show",
            Self::Commit { .. } => "commit",
            Self::Challenge { .. } => "challenge",
            Self::Notice(notice) => notice.words()[0],
            Self::Answer(_) => "answer",
            Self::Cap(_) => "cap",
            Self::Lose(_) => "lose",
            Self::Capture(_) => "capture",
            Self::Draw(_) => "draw",
            Self::Rotate(..) => "rotate",
            Self::Disorder => "disorder",
            Self::Charted(_) => "answer",
        }
    }
}

impl Posture {
    /// The order to take it.
    pub(crate) fn verb(self) -> &'static str {
        ["mobilize", "fortify", "ambush", "fire-support", "disorder"][self as usize]
    }
}
