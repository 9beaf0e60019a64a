//! The five steps of a reshuffle.

use super::Applied;
use super::blocks::{confide_blocks, public_list};
use crate::game::scene::AreaId;
use crate::game::{Claim, Mark, Step, Token, ValueSet, Version, ensure, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Kind, Posture, Side};
use crate::titles::bear_trap::state::{Block, Stance, Task};

impl Block {
    /// The order in which DRAF lose heart, lowest first: the Disordered, the openly Mobilized, and then the rest.
    pub fn steadiness(&self) -> u8 {
        match self.stance {
            Stance::Open(Posture::Disordered) => 0,
            Stance::Open(_) => 1,
            Stance::Chosen(_) => 2,
        }
    }
}

impl BearTrap {
    /// The cities that the Soviets do not control, or that have no clear highway to the USSR.
    pub(crate) fn insecure_cities(&self) -> Vec<AreaId> {
        let cut_off = self.rules.map.cities_cut_off(|area| !self.holds(Side::Insurgent, area));
        self.rules
            .map
            .cities()
            .filter(|city| cut_off.contains(city) || !self.controls(Side::Soviet, *city))
            .collect()
    }

    /// The cities and USSR areas that the Insurgents control.
    pub(crate) fn prizes_held(&self) -> usize {
        let held = |&area: &AreaId| self.rules.map.is_prize(area) && self.controls(Side::Insurgent, area);
        self.areas_of(Side::Insurgent).into_iter().filter(held).count()
    }

    /// Steps 1 to 3, which are public; the rest go on the agenda.
    pub(super) fn reshuffle(&mut self, step: &mut Step<'_>, side: Side, draw: usize) {
        let victory = self.rules.spec.victory.clone();
        self.done();
        step.tell(|| format!("The {side} run out of cards, and must reshuffle."));
        let insecure = self.insecure_cities();
        if insecure.is_empty() {
            self.progress += 1;
            step.tell(|| {
                format!(
                    "The cities and their highways are held: Soviet progress is {} of {}.",
                    self.progress, victory.progress
                )
            });
        } else {
            let names = || words::list(insecure.iter().map(|&city| self.name(city)), "and");
            step.tell(|| format!("The Soviets make no progress, for want of a secure hold on {}.", names()));
        }
        if self.progress >= victory.progress {
            return self.end(
                step,
                Some(Side::Soviet),
                "progress",
                "they have kept the cities and highways long enough",
            );
        }
        self.reshuffles += 1;
        step.tell(|| format!("This is reshuffle {} of {}.", self.reshuffles, victory.reshuffles));
        if self.reshuffles >= victory.reshuffles {
            return self.end(step, None, "exhaustion", "the last reshuffle has come, and both sides lose");
        }
        self.weary(step, self.prizes_held());
        self.grounded = false;
        let rotations = self.rules.map.cities().filter(|_| side == Side::Soviet).map(Task::Rotate);
        let add = self.rules.spec.cards.strategy_per_reshuffle.into();
        let tasks: Vec<_> = rotations.chain([Task::Shuffle { side, add, draw }]).collect();
        self.next(tasks);
    }

    /// Where troops go home to: the headquarters or, if Insurgents are there, any USSR area free of them.
    pub(crate) fn rear_areas(&self) -> Vec<AreaId> {
        let map = &self.rules.map;
        let free = |&area: &AreaId| map.is_ussr(area) && !self.holds(Side::Insurgent, area);
        if free(&map.headquarters) { vec![map.headquarters] } else { map.areas().filter(free).collect() }
    }

    pub(super) fn must_rotate(&self, city: AreaId) -> bool {
        self.controls(Side::Soviet, city) && !self.rear_areas().is_empty()
    }

    pub(super) fn rotate(&mut self, step: &mut Step<'_>, city: AreaId, block: Token, to: AreaId) -> Applied {
        ensure!(
            self.block(Side::Soviet, block)?.area == city,
            "the block must come from {}",
            self.name(city)
        );
        let rear = self.rear_areas();
        ensure!(
            rear.contains(&to),
            "troops go home to {}",
            words::list(rear.iter().map(|&area| self.name(area)), "or")
        );
        step.require(Claim::In(block, Kind::regulars()), "only Infantry or Armor is rotated home")?;
        confide_blocks(step, &[block], || format!("From {} the Soviets rotate", self.name(city)));
        step.tell_of(|table| {
            format!(
                "The Soviets rotate {} home from {} to {}.",
                public_list(table, &[block]),
                self.name(city),
                self.name(to)
            )
        });
        self.relocate(step, Side::Soviet, &[block], &[city, to], Posture::Mobilized);
        self.done();
        Ok(())
    }

    /// With nobody to rotate, half the DRAF (rounded up) become Disordered. `k` is half of `d` just when the
    /// other blocks include at most `k` DRAF and at least `k - 1`, which is proved without showing `d`.
    pub(super) fn lose_heart(&mut self, step: &mut Step<'_>, city: AreaId, chosen: &[Token]) -> Applied {
        let shown: Vec<_> = chosen.iter().map(|&token| (token, Kind::Draf)).collect();
        self.show_kinds(step, &[city], &shown)?;
        let rest: Vec<_> =
            self.tokens_in(Side::Soviet, city).into_iter().filter(|t| !chosen.contains(t)).collect();
        let (locals, draf) =
            (Side::Soviet.kinds().collect::<ValueSet>() - Kind::regulars(), ValueSet::only(Kind::Draf));
        step.require(Claim::all_in(&rest, locals), "a city with Infantry or Armor must rotate one home")?;
        let half = Claim::all([
            Claim::count_in(rest.len().saturating_sub(chosen.len()), &rest, locals - draf),
            Claim::count_in(chosen.len().saturating_sub(1), &rest, draf),
        ]);
        step.require(half, "half the DRAF, rounded up, become Disordered")?;
        if self.version >= Version::Two {
            let garrison = || self.blocks_in(Side::Soviet, city);
            let last = garrison().filter(|block| chosen.contains(&block.token)).map(Block::steadiness).max();
            let sooner = garrison().filter(|block| Some(block.steadiness()) < last).map(|block| block.token);
            let spared: Vec<_> = sooner.filter(|token| !chosen.contains(token)).collect();
            step.require(
                Claim::all_in(&spared, locals - draf),
                "Disordered DRAF count first, and next those that are openly Mobilized",
            )?;
        }
        self.alter(chosen, |block| block.stance = Stance::Open(Posture::Disordered));
        step.mark(Mark::Changed(city));
        step.tell(|| {
            let effect = match chosen.len() {
                0 => "and no DRAF".to_owned(),
                1 => "so 1 DRAF is Disordered".to_owned(),
                many => format!("so {many} DRAF are Disordered"),
            };
            format!("{} has no Infantry or Armor to rotate home, {effect}.", self.name(city))
        });
        self.done();
        Ok(())
    }

    /// How many strategy cards the side adds when it is due to add `count`.
    pub(crate) fn additions(&self, side: Side, count: usize) -> usize {
        count.min(self.camps[side].reserve.len())
    }

    /// Step 5, and the same at set-up.
    pub(super) fn shuffle(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        add: usize,
        cards: &[Token],
        draw: usize,
    ) -> Applied {
        let add = self.additions(side, add);
        let camp = &mut self.camps[side];
        ensure!(cards.len() == add, "{} must be added", words::count(add, "strategy card"));
        ensure!(
            cards.iter().all(|card| camp.reserve.contains(card)),
            "only strategy cards that are left can be added"
        );
        camp.reserve.retain(|card| !cards.contains(card));
        camp.strategy_added += add;
        // At set-up the deck is still there, and the cards that a scenario starts in the discards stay out.
        if camp.deck.is_empty() {
            camp.deck.append(&mut camp.discards);
        }
        camp.deck.extend(cards);
        step.mix(&mut camp.deck)?;
        if let Some(opponent) = self.opponent.as_mut().filter(|opponent| opponent.side == side) {
            (opponent.challenges, opponent.strategies) = (0, 0);
        }
        self.confide_cards(step, side, cards, "add");
        step.tell(|| match add {
            0 => format!("The {side} shuffle."),
            _ => format!("The {side} secretly add {}, and shuffle.", words::count(add, "strategy card")),
        });
        self.done();
        self.request_cards(step, side, draw);
        Ok(())
    }
}
