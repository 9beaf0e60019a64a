//! With everything shown: Bluffs go home, bids are spent, losses are counted and strengths compared.

use super::HammerSickle;
use super::action::Slot;
use super::battle::{Battle, Force};
use super::faction::{Faction, Side};
use super::ruleset::{Card, Commander};
use super::spec::Ability;
use crate::game::scene::AreaId;
use crate::game::words::{count, count_or_no};
use crate::game::{Applied, Mark, Step, tell};

/// How a battle came out. Sharing out the losses cannot change it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash {
    pub winner: Side,
    /// By side, the losses yet to be shared out.
    pub losses: [u8; 2],
    /// Where the loser has chosen to go.
    pub retreat: Option<AreaId>,
}

impl HammerSickle {
    /// The force's Commander, if it has one and it is face up.
    pub(super) fn commander_of(&self, force: &Force) -> Option<&Commander> {
        self.rules.commander(Card(self.shown(force.faction, force.slot?)?))
    }

    /// The face-up Commanders on a side that have this ability, with their forces.
    pub(super) fn able(&self, battle: &Battle, side: Side, ability: Ability) -> Vec<(Force, &Commander)> {
        let led = battle.on(side).filter_map(|force| Some((*force, self.commander_of(force)?)));
        led.filter(|(_, commander)| commander.ability == ability).collect()
    }

    /// A side's troops after its losses, and each bonus by name. Commanders count once all are shown.
    fn strength_parts(&self, battle: &Battle, side: Side) -> (u8, Vec<(&str, u32)>) {
        let claims = battle.factions(side).filter(|&faction| self.camps[faction].claim == Some(battle.area));
        let mut bonuses: Vec<_> =
            claims.map(|_| ("Claim", self.rules.numbers.claim_strength.into())).collect();
        let Some(clash) = battle.clash else { return (battle.troops(side), bonuses) };
        let commanders = battle.on(side).filter_map(|force| self.commander_of(force));
        bonuses.extend(commanders.map(|commander| (commander.name.as_str(), commander.strength_on(side))));
        (battle.troops(side) - clash.losses[side as usize], bonuses)
    }

    pub(super) fn strengths(&self, battle: &Battle) -> [u32; 2] {
        Side::BOTH.map(|side| {
            let (troops, bonuses) = self.strength_parts(battle, side);
            u32::from(troops) + bonuses.iter().map(|(_, bonus)| bonus).sum::<u32>()
        })
    }

    pub(super) fn clash(&mut self, step: &mut Step<'_>) -> Applied {
        self.dismiss_bluffs(step)?;
        self.reinforce(step)?;
        let battle = self.battle()?;
        let inflicted = Side::BOTH.map(|side| self.fire(battle, side, step));
        let mut clash = Clash { winner: Side::Defender, losses: [inflicted[1], inflicted[0]], retreat: None };
        self.spend_bids(step)?;
        self.battle_mut()?.clash = Some(clash);
        let battle = self.battle()?;
        let strengths = self.strengths(battle);
        let [attack, defence] =
            Side::BOTH.map(|s| (strengths[s as usize], self.camps[battle.leader(s)].morale));
        if attack > defence {
            clash.winner = Side::Attacker;
        }
        for side in Side::BOTH {
            step.tell(|| {
                let (troops, bonuses) = self.strength_parts(battle, side);
                let bonuses: String =
                    bonuses.iter().map(|(name, bonus)| format!(", {name} +{bonus}")).collect();
                let (total, troops) = (strengths[side as usize], count(troops.into(), "troop"));
                format!("The {}s' strength is {total}: {troops}{bonuses}.", side.id())
            });
        }
        step.tell(|| {
            let (winner, name) = (battle.leader(clash.winner), self.rules.board.name(battle.area));
            let (high, low) = (attack.max(defence), attack.min(defence));
            let tie = match (high.0 == low.0, high.1 == low.1) {
                (false, _) => String::new(),
                (true, false) => format!(", on Morale {} to {}", high.1, low.1),
                (true, true) => ", as the defenders".to_owned(),
            };
            format!("The {winner} win the battle for {name}, {} against {}{tie}.", high.0, low.0)
        });
        step.mark(Mark::Battle(battle.area));
        for commander in battle.forces.iter().filter_map(|force| self.commander_of(force)) {
            step.mark(Mark::Played(commander.name.clone()));
        }
        self.battle_mut()?.clash = Some(clash);
        Ok(())
    }

    /// A faction left with no force takes no further part, so its bid is neither fired nor spent.
    fn dismiss_bluffs(&mut self, step: &mut Step<'_>) -> Applied {
        let bluffs = |force: &Force| force.slot == Some(Slot::Support) && self.commander_of(force).is_none();
        let (bluffing, staying): (Vec<_>, Vec<_>) = self.battle()?.forces.iter().copied().partition(bluffs);
        for Force { faction, home, troops, .. } in bluffing.into_iter().filter(|force| force.troops > 0) {
            let returned = staying.iter().all(|force| force.faction != faction);
            step.tell(|| {
                let (troops, home) = (count(troops.into(), "troop"), self.rules.board.name(home));
                let kept = returned && self.bid_of(faction) != Default::default();
                let bid = if kept { ", and their bid is returned" } else { "" };
                format!("The {} Bluff takes {troops} back to {home}{bid}.", faction.adjective())
            });
        }
        self.battle_mut()?.forces = staying;
        Ok(())
    }

    fn reinforce(&mut self, step: &mut Step<'_>) -> Applied {
        for force in self.battle()?.forces.clone() {
            let Some(commander) = self.commander_of(&force).filter(|c| c.ability == Ability::Reinforce)
            else {
                continue;
            };
            let added = commander.amount.min(self.camps[force.faction].reserve);
            let home = self.rules.board.name(force.home);
            tell!(
                step,
                "{} adds {} to those from {home}.",
                commander.name,
                count_or_no(added.into(), "troop")
            );
            self.camps[force.faction].reserve -= added;
            self.lands[force.home.index()].troops += added;
            // A defender's Commander who brought no troops shares a home with the garrison, which comes first.
            if let Some(joined) = self.battle_mut()?.forces.iter_mut().find(|other| other.home == force.home)
            {
                joined.troops += added;
            }
        }
        Ok(())
    }

    /// The losses that a side causes: (Firepower - blocked) + Trains + barrage - shield, none below zero.
    fn fire(&self, battle: &Battle, side: Side, step: &mut Step<'_>) -> u8 {
        let total = |side, each: &dyn Fn(Faction) -> u32| battle.factions(side).map(each).sum::<u32>();
        let trains = |faction| u32::from(self.bid_of(faction).trains);
        let firepower = total(side, &|f| self.bid_of(f).firepower.into());
        let blocked = total(side.other(), &|f| trains(f) * u32::from(self.train(f).blocks)).min(firepower);
        let shelled = total(side, &|f| trains(f) * u32::from(self.train(f).removes));
        let barrage = self.able(battle, side, Ability::Barrage);
        let shield = self.able(battle, side.other(), Ability::Shield);
        let amount =
            |able: &[(Force, &Commander)]| able.iter().map(|(_, c)| u32::from(c.amount)).sum::<u32>();
        let hits = firepower - blocked + shelled + amount(&barrage);
        let losses = hits.saturating_sub(amount(&shield)).min(battle.troops(side.other()).into());
        step.tell(|| {
            let mut parts = vec![format!("{firepower} Firepower")];
            parts.extend((blocked > 0).then(|| format!("{blocked} blocked by Train")));
            parts.extend((shelled > 0).then(|| format!("Train +{shelled}")));
            parts.extend(barrage.iter().map(|(_, c)| format!("{} +{}", c.name, c.amount)));
            parts
                .extend(shield.iter().filter(|_| hits > 0).map(|(_, c)| format!("{} -{}", c.name, c.amount)));
            let (victims, lost) = (side.other().id(), count_or_no(losses as usize, "troop"));
            format!("The {}s' fire costs the {victims}s {lost}: {}.", side.id(), parts.join(", "))
        });
        losses as u8
    }

    fn spend_bids(&mut self, step: &mut Step<'_>) -> Applied {
        for faction in Faction::ALL {
            let battle = self.battle()?;
            let Some(side) = battle.side_of(faction) else { continue };
            let mut bid = self.bid_of(faction);
            for (force, commander) in self.able(battle, side, Ability::Salvage) {
                let kept = commander.amount.min(bid.firepower);
                if force.faction == faction && kept > 0 {
                    bid.firepower -= kept;
                    tell!(step, "{} salvages {kept} Firepower.", commander.name);
                }
            }
            self.camps[faction].firepower -= bid.firepower;
            self.camps[faction].trains -= bid.trains;
        }
        Ok(())
    }
}

impl Commander {
    pub(super) fn strength_on(&self, side: Side) -> u32 {
        let entrenched = self.ability == Ability::Entrench && side == Side::Defender;
        u32::from(self.strength) + if entrenched { self.amount.into() } else { 0 }
    }
}
