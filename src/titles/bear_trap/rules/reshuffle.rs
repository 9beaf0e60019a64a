//! The five steps of a reshuffle.

use std::slice;

use super::blocks::{confide_blocks, public_list};
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use crate::game::scene::AreaId;
use crate::game::{Applied, Claim, Mark, Step, Token, ValueSet, Version, ensure, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::{Kind, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};
use crate::titles::bear_trap::state::{Block, Stance};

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
    pub(crate) fn prizes_held(&self) -> Vec<AreaId> {
        let held = |&area: &AreaId| self.rules.map.is_prize(area) && self.controls(Side::Insurgent, area);
        self.areas_of(Side::Insurgent).into_iter().filter(held).collect()
    }

    /// Steps 1 to 3, which are public; the rest go on the agenda.
    pub(super) fn reshuffle(&mut self, step: &mut Step<'_>, side: Side, draw: usize) {
        let victory = self.rules.spec.victory.clone();
        self.done();
        tell!(step, "The {side} run out of cards, and must reshuffle.");
        let insecure = self.insecure_cities();
        if insecure.is_empty() {
            self.progress += 1;
            tell!(
                step,
                "The cities and their highways are held: Soviet progress is {} of {}.",
                self.progress,
                victory.progress
            );
        } else {
            let names = || self.names(&insecure, "and");
            tell!(step, "The Soviets make no progress, for want of a secure hold on {}.", names());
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
        tell!(step, "This is reshuffle {} of {}.", self.reshuffles, victory.reshuffles);
        if self.reshuffles >= victory.reshuffles {
            return self.end(step, None, "exhaustion", "the last reshuffle has come, and both sides lose");
        }
        self.weary(step, self.prizes_held().len());
        self.grounded = false;
        let rotations = self
            .rules
            .map
            .cities()
            .filter(|_| side == Side::Soviet)
            .map(|city| Task::Rotate(Rotate { city }));
        let add = self.rules.spec.cards.strategy_per_reshuffle.into();
        let tasks: Vec<_> = rotations.chain([Task::Shuffle(Shuffle { side, add, draw })]).collect();
        self.next(tasks);
    }

    /// Where troops go home to: the headquarters or, if Insurgents are there, any USSR area free of them.
    pub(crate) fn rear_areas(&self) -> Vec<AreaId> {
        let map = &self.rules.map;
        let free = |&area: &AreaId| map.is_ussr(area) && !self.holds(Side::Insurgent, area);
        if free(&map.headquarters) { vec![map.headquarters] } else { map.areas().filter(free).collect() }
    }

    fn rotate(&mut self, step: &mut Step<'_>, city: AreaId, block: Token, to: AreaId) -> Applied {
        ensure!(
            self.block(Side::Soviet, block)?.area == city,
            "the block must come from {}",
            self.name(city)
        );
        let rear = self.rear_areas();
        ensure!(rear.contains(&to), "troops go home to {}", self.names(&rear, "or"));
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
    fn lose_heart(&mut self, step: &mut Step<'_>, city: AreaId, chosen: &[Token]) -> Applied {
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
}

/// The first three steps of a reshuffle, after which `draw` cards are still to be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reshuffle {
    pub side: Side,
    pub draw: usize,
}

impl Pause for Reshuffle {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(self.side, "turn", &[])
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        game.reshuffle(step, self.side, self.draw);
        Ok(true)
    }
}

/// Step 4: the Soviets send a block home from the city.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rotate {
    pub city: AreaId,
}

impl Pause for Rotate {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        let facts = Facts::new(Side::Soviet, "reshuffle", &["rotate", "disorder"]);
        Facts { about: Some(slice::from_ref(&self.city)), ..facts }
    }

    fn runs_itself(&self, game: &mut BearTrap, _: &mut Step<'_>) -> Applied<bool> {
        game.skip_if(!game.controls(Side::Soviet, self.city) || game.rear_areas().is_empty())
    }

    fn question(&self, player: Player<'_>) -> String {
        format!("Rotate one Infantry or Armor home from {}.", player.game.name(self.city))
    }

    fn detail(&self, _: Player<'_>) -> String {
        "At each Soviet reshuffle, one such block leaves every city for the USSR.".to_owned()
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        let regulars = player.all_in(self.city).only(Kind::regulars()).sorts();
        let home = |(face, _)| player.game.rear_areas().into_iter().map(move |to| Intent::Rotate(face, to));
        let rotations: Vec<_> = regulars.flat_map(home).collect();
        Some(if rotations.is_empty() { vec![Intent::Disorder] } else { rotations })
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        let has_regulars = player.all_in(self.city).kinds().meets(Kind::regulars());
        if player.game.count(Side::Soviet, self.city) == 1 || !has_regulars {
            Unasked::Attended
        } else {
            Unasked::Never
        }
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        match action {
            Action::Rotate(block, to) => game.rotate(step, self.city, *block, *to),
            Action::Disorder(blocks) => game.lose_heart(step, self.city, blocks),
            _ => Err(not_now()),
        }
    }
}

/// Step 5, and the same at set-up: the side adds `add` strategy cards, shuffles, and draws `draw` cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub side: Side,
    pub add: usize,
    pub draw: usize,
}

impl Pause for Shuffle {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(self.side, "reshuffle", &["add"])
    }

    fn question(&self, player: Player<'_>) -> String {
        let add = words::count(player.game.additions(self.side, self.add), "strategy card");
        format!("Secretly add {add} to your deck.")
    }

    fn detail(&self, player: Player<'_>) -> String {
        let left = player.cards(&player.camp().reserve).into_iter().map(|card| player.game.card_name(card));
        format!("You have {} to choose from.", words::list(words::tally(left), "and"))
    }

    fn typing(&self, _: Player<'_>) -> Option<&'static str> {
        Some("`fogpost rules NAME` explains a card. Type its name with hyphens for spaces.")
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        let add = player.game.additions(self.side, self.add);
        Some(each(breadth.selections(&player.cards(&player.camp().reserve), add)?, Intent::Add))
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        Unasked::formality_if(self.add == 0 || self.add >= player.camp().reserve.len())
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Shuffle { add: cards } = action else { return Err(not_now()) };
        let Self { side, add, draw } = *self;
        let add = game.additions(side, add);
        let camp = &mut game.camps[side];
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
        if let Some(opponent) = game.opponent.as_mut().filter(|opponent| opponent.side == side) {
            (opponent.challenges, opponent.strategies) = (0, 0);
        }
        game.confide_cards(step, side, cards, "add");
        step.tell(|| match add {
            0 => format!("The {side} shuffle."),
            _ => format!("The {side} secretly add {}, and shuffle.", words::count(add, "strategy card")),
        });
        game.done();
        game.request_cards(step, side, draw);
        Ok(())
    }
}
