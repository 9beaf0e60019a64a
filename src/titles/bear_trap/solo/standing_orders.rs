//! The opponent's lesser choices. Each is the best, by one measure, of what a player could do.

use super::{END, Mind};
use crate::game::scene::AreaId;
use crate::titles::bear_trap::action::{Action, AreaVerb, Plain};
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::player::Intent;
use crate::titles::bear_trap::rules::Ask;

impl Mind<'_> {
    pub(super) fn standing_order(self, ask: &Ask) -> Action {
        let options = match ask {
            Ask::Task(task) => self.player.answers(task).intents,
            _ => self.player.options(ask),
        };
        options
            .iter()
            .max_by_key(|intent| self.merit(intent))
            .and_then(|intent| self.act(intent))
            .unwrap_or(END)
    }

    /// Negative for what it would rather not do.
    fn merit(self, intent: &Intent) -> isize {
        let map = self.player.map();
        let signed = |count: usize| count as isize;
        let site = |area: AreaId| 100 * isize::from(map.is_on_highway(area)) + signed(self.lot(area));
        match intent {
            Intent::Deploy(blocks) => {
                let apart = blocks.chunk_by(|a, b| a.0 == b.0).count();
                let fit = |&(area, kind): &(AreaId, Kind)| {
                    signed(self.lot(area))
                        + 100 * isize::from(map.is_on_highway(area) != (kind == Kind::Stronghold))
                };
                1000 * signed(apart) + blocks.iter().map(fit).sum::<isize>()
            }
            Intent::Lose(group) => -group.faces().map(|face| self.worth(face)).sum::<isize>(),
            Intent::Rotate(face, _) => -self.worth(*face),
            Intent::At(AreaVerb::Retreat, area) => {
                1000 * signed(self.own(*area)) + 200 * isize::from(map.is_afghan(*area)) + site(*area)
            }
            // It has found that these gain nothing.
            Intent::Place(..) | Intent::Fly { .. } | Intent::At(AreaVerb::Target, _) => -2,
            Intent::Draw(cards)
                if usize::from(*cards) > self.player.camp().deck_size() && !self.wants_reshuffle() =>
            {
                -1
            }
            Intent::Draw(cards) => (*cards).into(),
            Intent::Plain(Plain::End) => -1,
            _ => 0,
        }
    }

    /// A block that would raise Fatigue is lost last, and otherwise the weakest first.
    fn worth(self, face: Face) -> isize {
        let impact = self.game.rules.impact(Face { posture: Posture::Mobilized, ..face });
        impact.0 as isize + 20 * isize::from(face.kind.wearies() || face.kind == Kind::Stronghold)
    }

    fn wants_reshuffle(self) -> bool {
        self.game.insecure_cities().is_empty() == (self.opponent.side == Side::Soviet)
    }
}
