//! A turn's peaceful orders (move, recruit, upgrade), waivers, and what follows from taking a territory.

use super::HammerSickle;
use super::action::{March, Waiver};
use super::faction::Faction;
use crate::game::scene::AreaId;
use crate::game::words::{count, list};
use crate::game::{Applied, Mark, Refusal, Step, ensure, tell};

impl HammerSickle {
    pub(super) fn order_question(&self) -> [String; 2] {
        ["It is your turn. Give one order.", "A waiver of Support is free, and comes first."]
            .map(str::to_owned)
    }

    /// Checks that the faction has these troops, next to where they are going.
    pub(super) fn check_march(&self, faction: Faction, March { from, to, troops }: March) -> Applied {
        let (origin, target) = (self.rules.board.name(from), self.rules.board.name(to));
        ensure!(self.holds(faction, from), "the {faction} have no troops in {origin}");
        if self.neighbours(from).all(|area| area != to) {
            let hint = format!("{origin} borders {}.", self.rules.board.names(self.neighbours(from), "and"));
            return Err(Refusal::new(format!("{origin} does not border {target}")).hint(hint));
        }
        let present = self.land(from).troops;
        ensure!(troops > 0, "at least 1 troop must go");
        ensure!(troops <= present, "the {faction} have only {} in {origin}", count(present.into(), "troop"));
        Ok(())
    }

    pub(super) fn march(&mut self, faction: Faction, march: March, step: &mut Step<'_>) -> Applied {
        self.check_march(faction, march)?;
        let March { from, to, troops } = march;
        let (origin, target) = (self.rules.board.name(from), self.rules.board.name(to));
        if !self.is_open_to(faction, to) {
            return Err(
                Refusal::new(format!("{target} is held by another faction")).hint("Attack it instead.")
            );
        }
        tell!(step, "The {faction} move {} from {origin} to {target}.", count(troops.into(), "troop"));
        step.mark(Mark::Moved(faction.seat(), vec![from, to]));
        self.lands[from.index()].troops -= troops;
        self.enter(faction, to, troops, step);
        self.vacate_empty(step);
        self.ordered = true;
        Ok(())
    }

    /// How many troops recruiting here would raise. A faction with no territory may rise in a vacant one.
    pub(super) fn recruits(&self, faction: Faction, area: AreaId) -> Applied<u8> {
        let (camp, numbers) = (&self.camps[faction], self.rules.numbers);
        let rising = self.troops(faction) == 0 && self.rules.board.all().any(|known| known == area);
        let allowed = self.holds(faction, area) || (rising && self.is_open_to(faction, area));
        ensure!(allowed, "the {faction} do not hold {}", self.rules.board.name(area));
        let cost = numbers.recruit_food;
        ensure!(camp.food >= cost, "recruiting costs {cost} Food, and the {faction} have {}", camp.food);
        ensure!(camp.reserve > 0, "every {} troop is already on the map", faction.adjective());
        Ok(numbers.recruit_troops.min(camp.reserve))
    }

    pub(super) fn recruit(&mut self, faction: Faction, area: AreaId, step: &mut Step<'_>) -> Applied {
        let (troops, cost) = (self.recruits(faction, area)?, self.rules.numbers.recruit_food);
        let name = self.rules.board.name(area);
        tell!(step, "The {faction} recruit {} in {name} for {cost} Food.", count(troops.into(), "troop"));
        step.mark(Mark::Changed(area));
        self.camps[faction].food -= cost;
        self.camps[faction].reserve -= troops;
        self.enter(faction, area, troops, step);
        self.ordered = true;
        Ok(())
    }

    pub(super) fn check_upgrade(&self, faction: Faction) -> Applied {
        let (camp, cost) = (&self.camps[faction], self.rules.numbers.upgrade_firepower);
        ensure!(self.scenario().starts[faction].trains > 0, "the {faction} have no Armored Trains");
        ensure!(
            usize::from(camp.train_level) < self.rules.train_levels.len(),
            "the Trains are at their top level"
        );
        let stock = camp.firepower;
        ensure!(stock >= cost, "an upgrade costs {cost} Firepower, and the {faction} have {stock}");
        Ok(())
    }

    pub(super) fn upgrade(&mut self, faction: Faction, step: &mut Step<'_>) -> Applied {
        self.check_upgrade(faction)?;
        let (camp, cost) = (&mut self.camps[faction], self.rules.numbers.upgrade_firepower);
        camp.firepower -= cost;
        camp.train_level += 1;
        tell!(step, "The {faction} raise their Trains to level {} for {cost} Firepower.", camp.train_level);
        self.ordered = true;
        Ok(())
    }

    pub(super) fn check_waiver(&self, faction: Faction, waiver: Waiver) -> Applied {
        ensure!(self.camps[faction].waiver != waiver, "that would not change the waiver");
        ensure!(!self.just_waived, "a waiver cannot be changed twice in a row");
        ensure!(self.troops(faction) > 0, "the {faction} have no troops to support with");
        Ok(())
    }

    /// Setting a waiver is free: the same question still stands.
    pub(super) fn waive(&mut self, faction: Faction, waiver: Waiver, step: &mut Step<'_>) -> Applied {
        self.check_waiver(faction, waiver)?;
        self.camps[faction].waiver = waiver;
        self.just_waived = true;
        step.tell(|| match waiver {
            Waiver::Off => format!("The {faction} withdraw their waiver of Support."),
            Waiver::Battle => format!("The {faction} waive Support in the next battle between others."),
            Waiver::Season => format!("The {faction} waive Support in battles between others this Season."),
        });
        Ok(())
    }

    /// Puts troops into a territory with no enemy troops in it, and takes it if it was not the faction's.
    pub(super) fn enter(&mut self, faction: Faction, area: AreaId, troops: u8, step: &mut Step<'_>) {
        let (land, alliance) = (&mut self.lands[area.index()], faction.alliance());
        land.troops += troops;
        let former = land.holder.replace(faction);
        if former == Some(faction) {
            return;
        }
        let turned = land.allegiance.replace(alliance).is_some_and(|old| old != alliance);
        step.tell(|| {
            let name = self.rules.board.name(area);
            let tokens = self.describe_tokens(area).map(|tokens| match former {
                Some(former) => format!(" and take {tokens} from the {former}"),
                None => format!(" and gain {tokens}"),
            });
            let verb = if former.is_some() { "conquer" } else { "occupy" };
            format!("The {faction} {verb} {name}{}.", tokens.unwrap_or_default())
        });
        let (shift, reach) = (self.rules.territory(area).shift, i32::from(self.rules.numbers.reach));
        if turned && shift > 0 {
            self.marker = (self.marker + alliance.sign() * i32::from(shift)).clamp(-reach, reach);
            tell!(step, "The victory marker moves {shift} towards {alliance}.");
        }
    }

    /// A territory left without troops is nobody's, and so are its tokens.
    pub(super) fn vacate_empty(&mut self, step: &mut Step<'_>) {
        for area in self.rules.board.all() {
            let land = &mut self.lands[area.index()];
            if land.troops == 0 && land.holder.take().is_some() {
                tell!(step, "{} is left vacant.", self.rules.board.name(area));
            }
        }
    }

    /// "1 Hammer and 2 Sickles"; `None` if the territory has neither.
    pub(super) fn describe_tokens(&self, area: AreaId) -> Option<String> {
        let territory = self.rules.territory(area);
        let tokens = [(territory.hammers, "Hammer"), (territory.sickles, "Sickle")];
        let tokens: Vec<_> =
            tokens.iter().filter(|(n, _)| *n > 0).map(|&(n, name)| count(n.into(), name)).collect();
        (!tokens.is_empty()).then(|| list(tokens, "and"))
    }
}
