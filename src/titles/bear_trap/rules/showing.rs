//! The pauses in which a side only shows or proves what its blocks are. Each has one answer, whatever it shows.

use super::blocks::{block_list, kind_list};
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use crate::game::scene::AreaId;
use crate::game::{Applied, Claim, Step, Table, Token, ValueSet, ensure, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain};
use crate::titles::bear_trap::pieces::{Face, Kind, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player};
use crate::titles::bear_trap::state::Block;

/// The side shows its blocks in the areas.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Show {
    pub side: Side,
    pub areas: Vec<AreaId>,
}

impl Pause for Show {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        let cause = if game.battle.is_some() { "defeat" } else { "strategy card" };
        Facts { about: Some(&self.areas), shows: true, ..Facts::new(self.side, cause, &["show"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        game.skip_if(game.unshown(step.table, self.side, &self.areas).is_empty())
    }

    fn question(&self, _: Player<'_>) -> String {
        "Show your blocks there.".to_owned()
    }

    fn answers(&self, _: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(vec![Intent::Show])
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Formality
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Show(shown) = action else { return Err(not_now()) };
        let (side, areas) = (self.side, &self.areas);
        let blocks = game.unshown(step.table, side, areas);
        ensure!(
            blocks.iter().map(|block| block.token).eq(shown.iter().map(|s| s.0)),
            "every block there must be shown"
        );
        for (&block, &(_, face)) in blocks.iter().zip(shown) {
            game.show_block(step, block, face)?;
        }
        for &area in areas {
            let mut faces: Vec<_> =
                game.blocks_in(side, area).filter_map(|block| block.shown(step.table)).collect();
            faces.sort_unstable();
            let faces = || words::list(words::tally(faces.iter().map(Face::to_string)), "and");
            tell!(step, "The {side} show what they have in {}: {}.", game.name(area), faces());
        }
        game.done();
        Ok(())
    }
}

/// The side removes its blocks of `kinds` from the areas, and proves that it has no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub side: Side,
    pub areas: Vec<AreaId>,
    pub kinds: ValueSet,
}

impl Pause for Screen {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        let cause = if game.battle.is_some() { "attack" } else { "strategy card" };
        Facts { about: Some(&self.areas), shows: true, ..Facts::new(self.side, cause, &["remove"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        let Self { side, ref areas, kinds } = *self;
        let tokens = areas.iter().flat_map(|&area| game.tokens_in(side, area));
        let suspects = tokens.filter(|&token| step.table.possible(token).meets(kinds));
        let caught: Option<Vec<_>> =
            suspects.map(|token| Some((token, Kind::of(step.table.shown(token)?)?))).collect();
        caught.map_or(Ok(false), |caught| game.remove_caught(step, side, areas, &caught).map(|()| true))
    }

    fn question(&self, _: Player<'_>) -> String {
        format!("Remove any {} that you have there.", kind_list(self.kinds, "or"))
    }

    fn answers(&self, _: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(vec![Intent::Remove])
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Formality
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Remove(caught) = action else { return Err(not_now()) };
        let Self { side, ref areas, kinds } = *self;
        ensure!(
            caught.iter().all(|&(_, kind)| kinds.contains(kind)),
            "only {} are removed",
            kind_list(kinds, "and")
        );
        game.show_kinds(step, areas, caught)?;
        if caught.is_empty() && game.battle.is_none() {
            tell!(step, "The {side} have no {} there.", kind_list(kinds, "or"));
        }
        game.remove_caught(step, side, areas, caught)?;
        let rest: Vec<_> = areas.iter().flat_map(|&area| game.tokens_in(side, area)).collect();
        let others = side.kinds().collect::<ValueSet>() - kinds;
        step.require(Claim::all_in(&rest, others), "a block that must be removed was kept")
    }
}

/// The Insurgents prove that their blocks in a city or the USSR are not all Rumours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vouch {
    pub area: AreaId,
}

impl Pause for Vouch {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts { shows: true, ..Facts::new(Side::Insurgent, "turn", &["vouch", "disband"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        game.skip_if(!game.needs_vouching(step.table, self.area))
    }

    fn question(&self, player: Player<'_>) -> String {
        format!("Prove that not all you have in {} is Rumour.", player.game.name(self.area))
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        let real = player.all_in(self.area).kinds().meets(Side::Insurgent.real_kinds());
        Some(vec![Intent::Plain(if real { Plain::Vouch } else { Plain::Disband })])
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Formality
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        match action {
            Action::Plain(Plain::Vouch) => game.vouch(step, self.area),
            Action::Plain(Plain::Disband) => game.disband(step, self.area),
            _ => Err(not_now()),
        }
    }
}

impl Vouch {
    /// What follows when the side's blocks in the area have changed.
    pub(super) fn due(side: Side, area: AreaId) -> Option<Task> {
        (side == Side::Insurgent).then_some(Task::Vouch(Self { area }))
    }
}

impl BearTrap {
    fn remove_caught(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        areas: &[AreaId],
        caught: &[(Token, Kind)],
    ) -> Applied {
        self.done();
        for &area in areas {
            let here = self.tokens_in(side, area);
            let here: Vec<_> = caught.iter().copied().filter(|(token, _)| here.contains(token)).collect();
            if !here.is_empty() {
                tell!(step, "The {side} remove {} from {}.", block_list(&here), self.name(area));
                self.eliminate(step, &here);
                self.next(Vouch::due(side, area));
            }
        }
        Ok(())
    }

    /// Whether Insurgents stand in a city or the USSR and could, for all that is public, all be Rumours.
    fn needs_vouching(&self, table: &Table, area: AreaId) -> bool {
        let doubtful = |block: &Block| table.possible(block.token).contains(Kind::InsurgentRumour);
        self.rules.map.is_prize(area)
            && self.holds(Side::Insurgent, area)
            && self.blocks_in(Side::Insurgent, area).all(doubtful)
    }

    fn vouch(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied {
        let claim = Claim::count_in(1, &self.tokens_in(Side::Insurgent, area), Side::Insurgent.real_kinds());
        step.require(claim, "Insurgents in a city or the USSR must include a block that is no Rumour")?;
        tell!(step, "The Insurgents prove that not all they have in {} is Rumour.", self.name(area));
        self.done();
        Ok(())
    }

    fn disband(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied {
        let rumours: Vec<_> =
            self.tokens_in(Side::Insurgent, area).into_iter().map(|t| (t, Kind::InsurgentRumour)).collect();
        self.show_kinds(step, &[area], &rumours)?;
        tell!(
            step,
            "Rumours cannot hold {}: the Insurgents remove {}.",
            self.name(area),
            block_list(&rumours)
        );
        self.eliminate(step, &rumours);
        if let Some(orders) = &mut self.orders {
            orders.rolling.take_if(|march| march.path.last() == Some(&area));
        }
        self.done();
        Ok(())
    }
}
