//! Movement: groups, the air bridge, overruns, mines, and the proof that a city is not held by Rumours.

use super::blocks::{confide_blocks, public_list};
use super::showing::Vouch;
use crate::game::scene::AreaId;
use crate::game::{Applied, Claim, Step, Token, ValueSet, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::ruleset::{Pace, Trigger};
use crate::titles::bear_trap::state::March;

pub const CLOSED_BORDER: &str = "Soviets never enter Pakistan or Iran";
pub const IMMOBILE: &str = "the Stronghold never moves";

impl BearTrap {
    /// The points of a group in the present activation.
    pub(crate) fn allowance(&self, blocks: usize, hurried: bool) -> u32 {
        let extra = if hurried { self.rules.spec.movement.extra_discard.into() } else { 0 };
        self.rules.points(blocks) + extra + self.orders.as_ref().map_or(0, |orders| orders.bonus)
    }

    /// What a path costs; `None` if two of its areas do not touch.
    pub(crate) fn path_cost(&self, side: Side, pace: Pace, path: &[AreaId]) -> Option<u32> {
        let cost =
            |pair: &[AreaId]| Some(self.rules.cost(side, pace, self.rules.map.border(pair[0], pair[1])?));
        path.windows(2).map(cost).sum()
    }

    /// Whether a group of this side that enters the area must end its move there.
    pub(crate) fn halts(&self, side: Side, area: AreaId) -> bool {
        self.holds(!side, area) || self.is_mined_against(side, area)
    }

    pub(crate) fn is_mined_against(&self, side: Side, area: AreaId) -> bool {
        side == Side::Insurgent && self.mines.contains(&area)
    }

    pub(super) fn march(
        &mut self,
        step: &mut Step<'_>,
        blocks: &[Token],
        path: &[AreaId],
        extra: Option<Shown>,
        overrun: bool,
    ) -> Applied {
        let side = self.active;
        let [from, between @ .., to] = path else { refuse!("a move leaves one area for another") };
        let (from, to) = (*from, *to);
        let rolling = self.orders.as_mut().and_then(|orders| orders.rolling.take());
        let mut march = match rolling.filter(|march| march.blocks == blocks) {
            Some(march) => march,
            None => March { blocks: blocks.to_vec(), path: vec![self.order(side, blocks)?], hurried: false },
        };
        ensure!(march.path.last() == Some(&from), "the group is not in {}", self.name(from));
        ensure!(from != to, "a move leaves one area for another");
        march.path.extend(&path[1..]);
        ensure!(!(march.hurried && extra.is_some()), "a group gets one extra discard");
        march.hurried |= extra.is_some();
        self.discard(step, side, extra.as_slice())?;

        ensure!(path.iter().all(|&area| self.rules.map.is_open_to(side, area)), "{CLOSED_BORDER}");
        if let Some(&area) = between.iter().find(|&&area| self.halts(side, area)) {
            refuse!("a group stops where it meets enemy blocks or mines, as in {}", self.name(area));
        }
        self.prove_range(step, &march)?;
        confide_blocks(step, blocks, || format!("To {} the {side} move", self.name(to)));
        step.tell_of(|table| {
            let by = words::list(between.iter().map(|&area| self.name(area)), "and");
            let by = if between.is_empty() { String::new() } else { format!(" by way of {by}") };
            let paid = extra
                .map(|card| format!(", discarding {}", self.card_list(side, &[card])))
                .unwrap_or_default();
            let (group, from, to) = (public_list(table, blocks), self.name(from), self.name(to));
            format!("The {side} move {group} from {from} to {to}{by}{paid}.")
        });

        let mined = self.is_mined_against(side, to);
        self.require_leave_to_attack(side, to)?;
        if overrun {
            ensure!(!mined, "a group that strikes mines cannot overrun");
            self.overrun(step, march, to)?;
        } else if self.holds(!side, to) {
            self.approaches.push((path[path.len() - 2], to));
        }
        self.relocate(step, side, blocks, path, if mined { Posture::Disordered } else { Posture::Mobilized });
        if mined {
            self.mines.retain(|&area| area != to);
            tell!(step, "They strike the mines, and are Disordered.");
        }
        self.next([from, to].into_iter().filter_map(|area| Vouch::due(side, area)));
        Ok(())
    }

    /// Proves no more of the group than its path needs.
    fn prove_range(&self, step: &mut Step<'_>, march: &March) -> Applied {
        let (side, points) = (self.active, self.allowance(march.blocks.len(), march.hurried));
        let cost = |pace| self.path_cost(side, pace, &march.path);
        let (Some(normal), Some(fast)) = (cost(Pace::Normal), cost(Pace::Fast)) else {
            refuse!("each step of a move crosses one border")
        };
        ensure!(fast <= points, "that path costs {normal} points, and the group has {points}");
        let climbs = march
            .path
            .windows(2)
            .any(|pair| self.rules.map.border(pair[0], pair[1]) == Some(Terrain::Mountain));
        let (kinds, rule) = match () {
            () if normal > points => (self.rules.fast(side), "only a group of fast kinds can go that far"),
            () if climbs && side == Side::Soviet => {
                (self.rules.climbers(side), "Armor cannot cross a mountain")
            }
            () if climbs => {
                (self.rules.climbers(side), "the Stronghold never moves, and not all kinds cross mountains")
            }
            () => (self.rules.mobile(side), IMMOBILE),
        };
        step.require(Claim::all_in(&march.blocks, kinds), rule)
    }

    fn require_leave_to_attack(&self, side: Side, area: AreaId) -> Applied {
        if self.holds(!side, area) && self.orders.as_ref().is_some_and(|orders| !orders.may_attack) {
            ensure!(!self.is_quiet_turn(), "the Soviets' first turn has no battle or overrun");
            refuse!(
                "a Restricted activation cannot start a battle or overrun, and {} holds the enemy",
                self.name(area)
            );
        }
        Ok(())
    }

    /// That these blocks have the odds to overrun so many enemies. It does not say by which rule.
    pub(crate) fn overrun_claim(&self, side: Side, blocks: &[Token], enemies: usize) -> Claim {
        let odds = &self.rules.spec.movement.overrun;
        let at = |odds: u8, kinds| Claim::count_in(usize::from(odds) * enemies, blocks, kinds);
        let (real, armor) = (side.real_kinds(), ValueSet::only(Kind::Armor));
        Claim::any(match side {
            Side::Soviet => {
                let only_armor = Claim::all_in(blocks, armor | ValueSet::only(side.rumour()));
                [at(odds.odds, real), Claim::all([only_armor, at(odds.all_armor, armor)])]
            }
            Side::Insurgent => {
                [at(odds.odds, real - ValueSet::only(Kind::Lashkar)), at(odds.with_lashkar, real)]
            }
        })
    }

    fn overrun(&mut self, step: &mut Step<'_>, march: March, area: AreaId) -> Applied {
        let (side, victims) = (self.active, self.tokens_in(!self.active, area));
        ensure!(!victims.is_empty(), "there is nobody to overrun in {}", self.name(area));
        ensure!(
            !self.holds(side, area),
            "a battle already pending in {} rules out an overrun",
            self.name(area)
        );
        let rule = "an overrun needs the odds: several times the enemy's blocks, not counting your Rumours";
        step.require(self.overrun_claim(side, &march.blocks, victims.len()), rule)?;
        step.tell_of(|table| format!("They overrun {} there.", public_list(table, &victims)));
        self.blocks.retain(|block| !victims.contains(&block.token));
        self.camps[!side].overrun.extend(victims);
        if let Some(orders) = &mut self.orders {
            orders.rolling = Some(march);
        }
        // An overrun that clears the country wins at once, before anyone can react to it.
        if side == Side::Soviet && self.insurgency_lives() {
            self.offer_reaction(step.table, Trigger::Overrun);
        }
        Ok(())
    }

    /// The other end of the air bridge from this area, or why there is none.
    pub(crate) fn bridge_from(&self, side: Side, area: AreaId) -> Applied<AreaId> {
        let (capital, headquarters) = (self.rules.capital, self.rules.map.headquarters);
        let ends = || format!("{} and {}", self.name(headquarters), self.name(capital));
        ensure!(
            side == Side::Soviet && [capital, headquarters].contains(&area),
            "the air bridge is Soviet, between {}",
            ends()
        );
        ensure!(!self.grounded, "there is no air bridge until the next reshuffle");
        ensure!(
            self.controls(side, capital),
            "the air bridge needs the Soviets to control {}",
            self.name(capital)
        );
        let to = if area == capital { headquarters } else { capital };
        self.require_leave_to_attack(side, to).map(|()| to)
    }

    /// How many more blocks the air bridge can carry in this turn.
    pub(crate) fn seats_on_bridge(&self) -> usize {
        usize::from(self.rules.spec.movement.air_bridge)
            - self.orders.as_ref().map_or(0, |orders| orders.flown)
    }

    pub(super) fn air_bridge(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        blocks: &[Token],
        to: AreaId,
    ) -> Applied {
        let from = self.order(side, blocks)?;
        ensure!(self.bridge_from(side, from)? == to, "the air bridge does not lead to {}", self.name(to));
        let most = self.rules.spec.movement.air_bridge.into();
        ensure!(
            blocks.len() <= self.seats_on_bridge(),
            "the air bridge carries {} a turn",
            words::count(most, "block")
        );
        if let Some(orders) = &mut self.orders {
            orders.flown += blocks.len();
        }
        self.fly(step, blocks, from, to);
        Ok(())
    }

    pub(super) fn fly(&mut self, step: &mut Step<'_>, blocks: &[Token], from: AreaId, to: AreaId) {
        let side = self.active;
        confide_blocks(step, blocks, || format!("To {} the {side} fly", self.name(to)));
        step.tell_of(|table| {
            format!(
                "The {side} fly {} from {} to {}.",
                public_list(table, blocks),
                self.name(from),
                self.name(to)
            )
        });
        self.relocate(step, side, blocks, &[from, to], Posture::Mobilized);
        self.next([from, to].into_iter().filter_map(|area| Vouch::due(side, area)));
    }
}
