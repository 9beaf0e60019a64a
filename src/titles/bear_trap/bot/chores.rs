//! The lesser decisions, each made by rating the legal answers.

use rand::RngExt;

use super::clock::Clock;
use super::force::{Force, impact, worth};
use super::hand::Purse;
use super::survey::Survey;
use crate::game::scene::AreaId;
use crate::game::{Rng, ValueSet};
use crate::titles::bear_trap::action::AreaVerb;
use crate::titles::bear_trap::pieces::{Kind, Posture};
use crate::titles::bear_trap::player::{Group, Intent, Player};

/// What it costs to lose these blocks.
pub fn loss(player: Player<'_>, clock: &Clock, group: &Group) -> f32 {
    group.faces().map(|face| worth(player.rules(), face.kind, clock.fatigue)).sum()
}

impl Survey<'_> {
    /// Keeps the opening hand, but for cards that commit none of the blocks that the bot starts with.
    pub fn mulligan(&self, rng: &mut Rng) -> Intent {
        let rules = self.player.rules();
        let kinds = self.units.iter().map(|unit| unit.face.kind).chain([self.side.levy()]);
        let wanted = kinds.fold(ValueSet::EMPTY, |cards, kind| cards | rules.kind(kind).cards);
        let idle = |&card: &_| {
            !wanted.contains(card) && rules.strategy(card).is_none() && !rules.card(card).challenge
        };
        Intent::Mulligan(
            self.player
                .hand()
                .into_iter()
                .filter(|card| idle(card) || rng.random::<f32>() < self.weights.haste)
                .collect(),
        )
    }

    pub fn discard(&self, owed: usize) -> Option<Intent> {
        let purse = Purse::new(self);
        purse.pay(purse.hand, owed).map(|paid| Intent::Discard(paid.cards))
    }

    /// How good an answer is; all that are not rated here are alike.
    pub fn rate(&self, answer: &Intent) -> f32 {
        let (player, rules) = (self.player, self.player.rules());
        match *answer {
            Intent::Deploy(ref blocks) => self.deployment(blocks),
            Intent::At(AreaVerb::Retreat, to) => {
                player.area_in_question().map_or(0.0, |from| self.retreat(from, to))
            }
            Intent::At(AreaVerb::Fight, area) => self.site(area).stake + self.site(area).cut,
            Intent::Rotate(face, _) => -impact(rules, face.kind, face.posture),
            Intent::Capture(face) => {
                let guns =
                    self.force(Kind::Artillery, Posture::Disordered) - self.force(face.kind, face.posture);
                player.area_in_question().map_or(0.0, |area| self.raising(area, guns))
            }
            _ => 0.0,
        }
    }

    /// Starting blocks go near the bot's goals but off the highway, and apart, so that one blow cannot end the game.
    fn deployment(&self, blocks: &[(AreaId, Kind)]) -> f32 {
        let site = |&(area, _): &(AreaId, Kind)| {
            self.site(area).draw - if self.player.map().is_on_highway(area) { 1.0 } else { 0.0 }
        };
        blocks.iter().map(site).sum::<f32>() + blocks.chunk_by(|a, b| a.0 == b.0).count() as f32
    }

    fn retreat(&self, from: AreaId, to: AreaId) -> f32 {
        let able = self.player.game.able_to_retreat(self.side, from, to);
        let going = self.units_in(from).iter().map(|unit| unit.face.kind).filter(|&kind| able.contains(kind));
        let force = going.fold(Force::default(), |all, kind| all + self.force(kind, Posture::Disordered));
        force.worth + self.gain(to, force)
    }
}
