//! The steps that a client takes unasked.
//!
//! An answer that comes at once tells the opponent that there was no choice. So a step is only taken unasked
//! if public facts force it, or if it shows the hidden facts that do.

use super::{Intent, Player};
use crate::game::Token;
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::pieces::{Kind, Side};
use crate::titles::bear_trap::rules::Ask;
use crate::titles::bear_trap::ruleset::spec::Effect;
use crate::titles::bear_trap::state::{Battle, Block, Phase, Task};

impl Player<'_> {
    pub fn forced(self) -> Option<Intent> {
        let (game, side, ask) = (self.game, self.side, self.ask());
        // A solitaire opponent draws no conclusions.
        let unwatched = game.opponent.is_some();
        let task = match &ask {
            Ask::Deal | Ask::Mix | Ask::ShowOverrun => return self.listing(&ask).only(),
            Ask::Discard(owed) if *owed == self.camp().hand.len() => return self.listing(&ask).only(),
            Ask::LastWord if unwatched => return self.listing(&ask).only(),
            Ask::Discard(_) | Ask::LastWord => return None,
            Ask::Task(task) => task,
        };
        let settled = match task {
            Task::Muster { .. } | Task::Screen { .. } | Task::Show { .. } | Task::Vouch(_) => true,
            // Any other step would let the chance to react go by.
            _ if side == Side::Insurgent && !game.triggers.is_empty() => false,
            Task::Casualties { .. } | Task::Retreat(_) => true,
            Task::Capture(_) => unwatched,
            Task::Shuffle { add, .. } => *add == 0 || *add >= self.camp().reserve.len(),
            Task::Choose if self.camp().hand.is_empty() => {
                let mut listing = self.listing(&ask);
                listing.intents.retain(|intent| !matches!(intent, Intent::Notice(_)));
                return listing.only();
            }
            Task::Activate => {
                self.rolling().is_none() && !game.blocks.iter().any(|block| self.may_act(block))
            }
            Task::Purchase(bought) => !self.could_buy(bought),
            Task::Effect { card, index, .. } => match game.effect(*card, *index) {
                Some(Effect::Place(place)) => !place.kinds.iter().any(|&kind| self.could_spare(kind)),
                _ => false,
            },
            Task::Struck { area, kinds, .. } => {
                game.count(side, *area) == 1 || !self.all_in(*area).kinds().meets(*kinds)
            }
            Task::Rotate(city) => {
                game.count(side, *city) == 1 || !self.all_in(*city).kinds().meets(Kind::regulars())
            }
            Task::Fight => match game.battle.as_ref()? {
                Battle { phase: Phase::Challenged { .. }, .. } => true,
                battle if battle.phase == Phase::Window || !battle.defender_screened => false,
                battle => {
                    return game.helplessness(self.table(), battle, side).map(|_| Intent::Plain(Plain::Pass));
                }
            },
            Task::Deploy | Task::Mulligan(_) | Task::Choose | Task::Battles | Task::Redraw { .. } => false,
            Task::NextTurn | Task::Reshuffle { .. } | Task::Deal(_) => false,
        };
        settled.then(|| self.answers(task).only()).flatten()
    }

    fn may_act(self, block: &Block) -> bool {
        block.side == self.side && block.is_ready() && self.game.room_to_act(block.area) > 0
    }

    fn could_spare(self, kind: Kind) -> bool {
        self.camp().pool.iter().any(|&token| self.table().possible(token).contains(kind))
    }

    fn could_buy(self, bought: &[Token]) -> bool {
        let (game, side) = (self.game, self.side);
        let stocked = Kind::all_in(side.levies()).any(|kind| self.could_spare(kind));
        self.map().areas().any(|area| {
            (stocked && game.price(side, bought, area).is_ok())
                || game.mujahideen_price(self.table(), side, bought, area).is_ok()
        })
    }
}
