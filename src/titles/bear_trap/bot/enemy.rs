//! What the enemy's blocks and cards probably are, from public facts alone.

use super::force::Force;
use crate::game::ValueSet;
use crate::titles::bear_trap::pieces::{Card, Face, Kind, Posture};
use crate::titles::bear_trap::player::Player;
use crate::titles::bear_trap::state::{Block, Stance};

/// The enemy's blocks in one area.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    /// As they stand.
    pub standing: Force,
    /// Those that could march, as they would arrive.
    pub marching: Force,
    /// Those that could once they are rallied.
    pub rallying: Force,
    /// Those that may be lying in Ambush, and could help next door.
    pub lurking: Force,
    /// The chance that some block here is no Rumour.
    pub solid: f32,
}

/// How many blocks of each kind may be among the enemy's unidentified blocks on the map.
pub struct Census([f32; Kind::ALL.len()]);

impl Census {
    pub fn take(player: Player<'_>) -> Self {
        let (game, table, enemy) = (player.game, player.table(), !player.side);
        let mut left = Self(Kind::ALL.map(|kind| player.rules().kind(kind).blocks as f32));
        let pool = &game.camps[enemy].pool;
        let on_map = game.blocks.iter().filter(|block| block.side == enemy).map(|block| &block.token);
        for kind in on_map.chain(pool).filter_map(|&token| Kind::of(table.shown(token)?)) {
            left.0[kind as usize] -= 1.0;
        }
        let unidentified = Self(left.0);
        for &token in pool.iter().filter(|&&token| table.shown(token).is_none()) {
            for (kind, share) in unidentified.shares(table.possible(token)) {
                left.0[kind as usize] -= share;
            }
        }
        left
    }

    /// The chance of each kind, for a block that is one of these.
    pub fn shares(&self, kinds: ValueSet) -> impl Iterator<Item = (Kind, f32)> {
        let left = |kind: Kind| self.0[kind as usize].max(0.01);
        let all: f32 = Kind::all_in(kinds).map(left).sum();
        Kind::all_in(kinds).map(move |kind| (kind, left(kind) / all))
    }

    /// The chance that a block is of one of these kinds.
    pub fn chance_of(&self, player: Player<'_>, block: &Block, kinds: ValueSet) -> f32 {
        let shares = self.shares(player.table().possible(block.token));
        shares.filter(|&(kind, _)| kinds.contains(kind)).map(|(_, share)| share).sum()
    }

    /// Adds a block to its stack. A hidden posture is taken to be Fortified or Ambush, as the kind allows.
    pub fn add(&self, player: Player<'_>, block: &Block, fatigue: f32, stack: &mut Stack) {
        let (rules, mut real) = (player.rules(), 0.0);
        for (kind, share) in self.shares(player.table().possible(block.token)) {
            let force = |posture| Force::of(rules, Face { kind, posture }, fatigue) * share;
            let mobilized = force(Posture::Mobilized);
            let either = |first, second| {
                [first, second].into_iter().find(|&to| rules.can_take(kind, to)).map_or(mobilized, force)
            };
            let standing = match block.stance {
                Stance::Open(Posture::Mobilized) => mobilized,
                Stance::Open(posture) => force(posture),
                Stance::Chosen(_) => {
                    if rules.can_take(kind, Posture::Ambush) {
                        stack.lurking = stack.lurking + mobilized * 0.5;
                    }
                    (either(Posture::Fortified, Posture::Ambush)
                        + either(Posture::Ambush, Posture::Fortified))
                        * 0.5
                }
            };
            stack.standing = stack.standing + standing;
            if kind != Kind::Stronghold {
                let movers = if block.is_disordered() { &mut stack.rallying } else { &mut stack.marching };
                *movers = *movers + mobilized;
            }
            real += mobilized.real;
        }
        stack.solid += (1.0 - stack.solid) * real;
    }
}

/// The chance that the enemy holds at least one of these cards.
pub fn holds(player: Player<'_>, wanted: impl Fn(Card) -> bool) -> f32 {
    let (game, table, enemy) = (player.game, player.table(), !player.side);
    let (rules, camp) = (player.rules(), &game.camps[enemy]);
    let is_strategy = |card| rules.strategy(card).is_some();
    let (mut plain, mut strategic) = (0.0, 0.0);
    for card in rules.cards(enemy).filter(|&card| wanted(card)) {
        *(if is_strategy(card) { &mut strategic } else { &mut plain }) += game.unseen(table, card) as f32;
    }
    if strategic > 0.0 {
        // The enemy chose which strategy cards to add, and a card worth fearing is a likely choice.
        plain += strategic.min(game.strategy_unseen(table, enemy) as f32 / 3.0);
    }
    let unseen = camp.hand.len() + camp.deck.len();
    let misses = (0..camp.hand_size()).map(|drawn| (1.0 - plain / (unseen - drawn) as f32).max(0.0));
    1.0 - misses.product::<f32>()
}
