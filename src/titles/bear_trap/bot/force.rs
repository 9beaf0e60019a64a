//! Blocks as numbers: what they are worth, and how they would fare in a battle.

use std::ops::{Add, Mul, Sub};

use crate::game::odds::tanh;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::ruleset::Rules;

/// The share of a hand that turns out to match the blocks in a battle.
const MATCHING: f32 = 0.7;
/// How much of a real block's strength a Rumour seems to have, since the enemy cannot tell.
const BLUFF: f32 = 0.3;
/// A block's worth: so much for being there, and so much for each point of its impact.
const WORTH_OF_PRESENCE: f32 = 0.4;
const WORTH_OF_IMPACT: f32 = 0.45;

/// Some blocks, summed up. For the enemy's, every figure but `blocks` is an expectation.
#[derive(Clone, Copy, Debug, Default)]
pub struct Force {
    pub blocks: f32,
    /// Those that are no Rumours.
    pub real: f32,
    /// Those that need a card to be committed, and their impact.
    pub carded: f32,
    pub carded_impact: f32,
    /// The impact of those that need none.
    pub free_impact: f32,
    /// Their impact if all were Mobilized.
    pub weight: f32,
    /// What it would cost to lose them all.
    pub worth: f32,
    /// Only kept for the bot's own blocks.
    pub kinds: Tally,
}

/// How many blocks there are of each of a side's kinds, a byte for each, so that tallies add as numbers do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally(u64);

impl Tally {
    fn shift(kind: Kind) -> u32 {
        8 * (kind as u32 % 8)
    }

    pub fn of(self, kind: Kind) -> u8 {
        (self.0 >> Self::shift(kind)) as u8
    }
}

pub fn impact(rules: &Rules, kind: Kind, posture: Posture) -> f32 {
    f32::from(rules.impact(Face { kind, posture }).0) / 2.0
}

/// The share of some blocks that find a card, when so many matching cards are expected.
pub fn served(blocks: f32, cards: f32) -> f32 {
    cards / (cards * cards + blocks * blocks + f32::EPSILON).sqrt()
}

/// What it costs to lose a block, when a point of Fatigue costs `fatigue`.
pub fn worth(rules: &Rules, kind: Kind, fatigue: f32) -> f32 {
    let weariness = if kind.wearies() { fatigue } else { 0.0 };
    WORTH_OF_PRESENCE + WORTH_OF_IMPACT * impact(rules, kind, Posture::Mobilized) + weariness
}

impl Force {
    pub fn of(rules: &Rules, Face { kind, posture }: Face, fatigue: f32) -> Self {
        let block = Self { blocks: 1.0, worth: worth(rules, kind, fatigue), ..Self::default() };
        if kind.is_rumour() {
            return block;
        }
        let block = Self { real: 1.0, weight: impact(rules, kind, Posture::Mobilized), ..block };
        if posture == Posture::Ambush || rules.kind(kind).cards.is_empty() {
            Self { free_impact: impact(rules, kind, posture), ..block }
        } else {
            Self { carded: 1.0, carded_impact: impact(rules, kind, posture), ..block }
        }
    }

    /// One of the bot's own blocks, as a deterrent: a Rumour passes for part of a real block.
    pub fn own(rules: &Rules, face: Face, fatigue: f32) -> Self {
        let mut force = Self { kinds: Tally(1 << Tally::shift(face.kind)), ..Self::of(rules, face, fatigue) };
        if face.kind.is_rumour() {
            force.free_impact = BLUFF * impact(rules, face.kind.side().levy(), face.posture);
        }
        force
    }

    pub fn is_empty(&self) -> bool {
        self.blocks < 0.5
    }

    /// The impact to expect of it with so many unknown cards in hand.
    pub fn strength(&self, hand: f32) -> f32 {
        self.free_impact + self.carded_impact * served(self.carded, MATCHING * hand)
    }

    /// What a lost battle costs it. The winner stops once ahead, so that is about one block, and disorder.
    pub fn defeat(&self) -> f32 {
        0.85 * self.worth / self.blocks.max(1.0) + 0.12 * self.weight
    }

    fn zip(self, other: Self, with: impl Fn(f32, f32) -> f32) -> Self {
        Self {
            blocks: with(self.blocks, other.blocks),
            real: with(self.real, other.real),
            carded: with(self.carded, other.carded),
            carded_impact: with(self.carded_impact, other.carded_impact),
            free_impact: with(self.free_impact, other.free_impact),
            weight: with(self.weight, other.weight),
            worth: with(self.worth, other.worth),
            kinds: self.kinds,
        }
    }
}

impl Add for Force {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { kinds: Tally(self.kinds.0.wrapping_add(other.kinds.0)), ..self.zip(other, f32::add) }
    }
}

impl Sub for Force {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { kinds: Tally(self.kinds.0.wrapping_sub(other.kinds.0)), ..self.zip(other, f32::sub) }
    }
}

impl Mul<f32> for Force {
    type Output = Self;
    fn mul(self, share: f32) -> Self {
        self.zip(self, |figure, _| figure * share)
    }
}

/// The chance that `side` wins with this impact against an estimate of the enemy's. Ties go to the Soviets.
pub fn chance(side: Side, impact: f32, enemy: f32) -> f32 {
    0.5 + 0.5 * tanh((impact - enemy + side.pick(0.5, -0.5)) / (0.8 + 0.35 * enemy))
}
