//! The public state of a game. Everything hidden is a token.

use std::sync::Arc;

use super::pieces::{BySide, Card, Face, Impact, Posture, Side};
use super::rules::Task;
use super::ruleset::spec::Level;
use super::ruleset::{Rules, Trigger};
use crate::game::scene::AreaId;
use crate::game::{Outcome, Token, Version};

#[derive(Clone, Debug)]
pub struct BearTrap {
    pub(super) rules: Arc<Rules>,
    pub(super) version: Version,
    /// The blocks on the map.
    pub(super) blocks: Vec<Block>,
    pub(super) camps: BySide<Camp>,
    /// What is still to be done in this turn, the next thing last.
    pub(super) agenda: Vec<Task>,
    /// Counts each side's turns from 1; 0 during set-up.
    pub(super) turn: u32,
    pub(super) active: Side,
    pub(super) quiet_first_turn: bool,
    pub(super) orders: Option<Orders>,
    /// The borders, as (from, to), over which the active side entered enemy areas this turn.
    pub(super) approaches: Vec<(AreaId, AreaId)>,
    pub(super) battle: Option<Battle>,
    pub(super) fatigue: u8,
    pub(super) progress: u8,
    pub(super) reshuffles: u8,
    pub(super) mines: Vec<AreaId>,
    /// No air bridge and no air cards until the next reshuffle.
    pub(super) grounded: bool,
    /// What the Insurgents may still react to, until their next decision.
    pub(super) triggers: Vec<Trigger>,
    /// It is not declared while a debt could still overturn it.
    pub(super) ending: Option<Outcome>,
    pub(super) opponent: Option<Opponent>,
}

/// What is tracked for a solitaire opponent.
#[derive(Clone, Debug)]
pub struct Opponent {
    pub side: Side,
    pub level: Level,
    /// The bot cards that lie under settled blocks, by their places in the deck.
    pub out: Vec<usize>,
    /// The bot card that was turned for this turn.
    pub turned: Option<usize>,
    /// How many challenges, and how many strategy cards, it has played since its reshuffle.
    pub challenges: usize,
    pub strategies: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub side: Side,
    pub area: AreaId,
    /// Its kind. Actions name a block by this token.
    pub token: Token,
    pub stance: Stance,
    /// It has moved or changed posture in this activation.
    pub acted: bool,
    /// It has been committed in this turn.
    pub committed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// Mobilized by a move or a battle, or Disordered: everyone can see that.
    Open(Posture),
    /// A posture that its owner chose.
    Chosen(Token),
}

/// One side's cards, spare blocks and debts.
#[derive(Clone, Debug, Default)]
pub struct Camp {
    pub deck: Vec<Token>,
    pub hand: Vec<Token>,
    pub discards: Vec<Token>,
    /// Cards on the table in the present battle.
    pub played: Vec<Token>,
    /// Strategy cards not yet added to the deck.
    pub reserve: Vec<Token>,
    /// Strategy cards out of the game.
    pub lost: Vec<Token>,
    pub strategy_added: usize,
    pub pool: Vec<Token>,
    /// Blocks that set-up has yet to put on the map.
    pub mustering: Vec<Token>,
    /// Blocks that were overrun, and are still to be shown.
    pub overrun: Vec<Token>,
    /// Draws that wait for the other side's cut.
    pub draws: Vec<Draw>,
    pub owed_discards: usize,
    /// How many of its latest turns were Urgent.
    pub urgent_run: u8,
    pub just_resupplied: bool,
    pub notices: Notices,
}

/// The answers that a side has given openly and in advance, each with the turn in which it last changed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Notices {
    /// It makes no challenge while it is ahead.
    pub waiver: bool,
    pub waiver_turn: Option<u32>,
    pub artillery: Salvage,
    pub artillery_turn: Option<u32>,
}

/// What victorious Insurgents do about Captured Artillery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Salvage {
    #[default]
    Ask,
    /// With the weakest Lashkar that they committed in the area, if there is one.
    Take,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Draw {
    Cards(usize),
    /// Strategy cards, out of the game.
    Losses(usize),
    /// The mustering blocks, dealt evenly over these areas.
    Blocks(Vec<AreaId>),
    Mujahideen {
        count: usize,
        area: AreaId,
        posture: Posture,
    },
}

/// What the loser of a battle must give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    Casualties(u16),
    /// For an attacker who commits nothing.
    OneBlock,
}

/// An activation under way.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    pub most_areas: usize,
    /// `None` where only areas are limited.
    pub most_blocks: Option<usize>,
    pub may_attack: bool,
    /// Points added to every group.
    pub bonus: u32,
    /// An area is activated when its first block acts.
    pub areas: Vec<AreaId>,
    pub flown: usize,
    /// The group that has just overrun, and may move on.
    pub rolling: Option<March>,
}

/// A group's move so far.
#[derive(Clone, Debug)]
pub struct March {
    pub blocks: Vec<Token>,
    pub path: Vec<AreaId>,
    /// Its extra discard has been paid.
    pub hurried: bool,
}

#[derive(Clone, Debug)]
pub struct Battle {
    pub area: AreaId,
    pub attacker: Side,
    pub commits: Vec<Commit>,
    pub phase: Phase,
    /// In a window, or on the way to one, how many of the latest commitments it is for.
    pub open: usize,
    /// The side that made them has passed, unless it is challenged.
    pub passed: bool,
    /// The defender has removed its Rumours.
    pub defender_screened: bool,
    /// It has said that it makes no challenge in this battle.
    pub waived: BySide<bool>,
    /// The most cards it wants to draw afterwards.
    pub cap: BySide<Option<u8>>,
    pub blocks_lost: BySide<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The attacker has yet to commit.
    Opening,
    /// The attacker declined to commit, and loses unless the defenders were all Rumours.
    Abandoned,
    /// The side that is losing commits or passes.
    Exchange,
    /// A side that has committed and is still losing may go on before the other is asked about a challenge.
    Pressing,
    /// The open commitments may be challenged.
    Window,
    /// The last commitment is challenged; `defector` joins the challenger if it goes unanswered.
    Challenged { defector: Option<Token> },
    /// The loser takes casualties and retreats.
    Lost(Side),
}

#[derive(Clone, Copy, Debug)]
pub struct Commit {
    pub token: Token,
    pub face: Face,
    pub area: AreaId,
    pub impact: Impact,
    /// The card that was played for it.
    pub card: Option<(Token, Card)>,
}

impl Block {
    pub fn new(side: Side, area: AreaId, token: Token, stance: Stance) -> Self {
        Self { side, area, token, stance, acted: false, committed: false }
    }

    /// The token of its posture, if its owner chose that.
    pub fn chosen(&self) -> Option<Token> {
        if let Stance::Chosen(token) = self.stance { Some(token) } else { None }
    }

    pub fn is_disordered(&self) -> bool {
        self.stance == Stance::Open(Posture::Disordered)
    }

    /// It may still move or change posture.
    pub fn is_ready(&self) -> bool {
        !self.acted && !self.is_disordered()
    }

    /// It is ready, and everyone can see that it is Mobilized.
    pub fn is_openly_ready(&self) -> bool {
        !self.acted && self.stance == Stance::Open(Posture::Mobilized)
    }
}

impl Camp {
    /// Cards that it has drawn, but that have yet to be dealt.
    pub fn awaited(&self) -> usize {
        self.draws.iter().map(|draw| if let Draw::Cards(count) = draw { *count } else { 0 }).sum()
    }

    /// Its hand, counting the cards on their way.
    pub fn hand_size(&self) -> usize {
        self.hand.len() + self.awaited()
    }

    /// Its deck, less the cards on their way.
    pub fn deck_size(&self) -> usize {
        self.deck.len() - self.awaited()
    }
}

impl Battle {
    pub fn impact(&self, side: Side) -> Impact {
        Impact(self.commits.iter().filter(|commit| commit.face.kind.side() == side).map(|c| c.impact.0).sum())
    }

    /// Ties count for the Soviets.
    pub fn losing(&self) -> Side {
        let soviets_lead = self.impact(Side::Soviet).whole() >= self.impact(Side::Insurgent).whole();
        if soviets_lead { Side::Insurgent } else { Side::Soviet }
    }

    /// The open commitments, the latest first, each with how many came after it.
    pub fn open_commits(&self) -> impl Iterator<Item = (u8, &Commit)> {
        (0..=u8::MAX).zip(self.commits.iter().rev().take(self.open))
    }

    /// The side that made the latest commitment.
    pub fn last_side(&self) -> Side {
        self.commits.last().map_or(self.attacker, |commit| commit.face.kind.side())
    }
}

impl BearTrap {
    pub(super) fn blocks_in(&self, side: Side, area: AreaId) -> impl Iterator<Item = &Block> + Clone {
        self.blocks.iter().filter(move |block| block.side == side && block.area == area)
    }

    /// In rising order.
    pub(super) fn tokens_in(&self, side: Side, area: AreaId) -> Vec<Token> {
        let mut tokens: Vec<_> = self.blocks_in(side, area).map(|block| block.token).collect();
        tokens.sort_unstable();
        tokens
    }

    pub(super) fn count(&self, side: Side, area: AreaId) -> usize {
        self.blocks_in(side, area).count()
    }

    pub(super) fn holds(&self, side: Side, area: AreaId) -> bool {
        self.blocks_in(side, area).next().is_some()
    }

    pub(super) fn controls(&self, side: Side, area: AreaId) -> bool {
        self.holds(side, area) && !self.holds(!side, area)
    }

    pub(super) fn is_contested(&self, area: AreaId) -> bool {
        Side::BOTH.iter().all(|&side| self.holds(side, area))
    }

    /// The areas in which the side has blocks, in order.
    pub(super) fn areas_of(&self, side: Side) -> Vec<AreaId> {
        let mut areas: Vec<_> =
            self.blocks.iter().filter(|b| b.side == side).map(|block| block.area).collect();
        areas.sort_unstable();
        areas.dedup();
        areas
    }

    /// A provincial capital with no Soviet block.
    pub(super) fn is_village(&self, area: AreaId) -> bool {
        self.rules.map.is_capital(area) && !self.holds(Side::Soviet, area)
    }

    pub(super) fn name(&self, area: AreaId) -> &str {
        self.rules.map.board.name(area)
    }

    /// "Herat, Farah and Kabul", with `last` as the last link.
    pub(super) fn names(&self, areas: &[AreaId], last: &str) -> String {
        self.rules.map.board.names(areas.iter().copied(), last)
    }

    pub(super) fn card_name(&self, card: Card) -> &str {
        &self.rules.card(card).name
    }

    /// The Soviets' first turn, if the scenario keeps it free of battles and strategy cards.
    pub(super) fn is_quiet_turn(&self) -> bool {
        self.turn == 1 && self.quiet_first_turn
    }
}
