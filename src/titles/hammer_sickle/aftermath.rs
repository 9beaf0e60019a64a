//! After the clash: sharing out losses, retreat and capture, conquest, and Exhaustion.

use super::HammerSickle;
use super::action::Slot;
use super::battle::{Battle, Force};
use super::clash::Clash;
use super::faction::{Faction, Side};
use super::flow::{Due, Question};
use super::spec::Ability;
use crate::game::scene::AreaId;
use crate::game::words::{count, list};
use crate::game::{Applied, Mark, Refusal, Step, ensure, refuse, tell};

impl HammerSickle {
    fn decided(&self) -> Applied<(&Battle, Clash)> {
        let battle = self.battle()?;
        Ok((battle, battle.clash.ok_or_else(|| Refusal::new("the battle is not yet decided"))?))
    }

    /// The forces among which this leader shares out losses, and how many those are.
    pub(super) fn to_share(&self, leader: Faction) -> (Vec<Force>, u8) {
        let share = self.decided().ok().and_then(|(battle, clash)| {
            let side = battle.side_led_by(leader)?;
            let forces = battle.on(side).filter(|force| force.troops > 0).copied().collect();
            Some((forces, clash.losses[side as usize]))
        });
        share.unwrap_or_default()
    }

    /// Every way to share out the losses. The first takes them from the forces in the order they came.
    pub(super) fn ways_to_lose(&self, leader: Faction) -> Vec<Vec<(AreaId, u8)>> {
        let (forces, losses) = self.to_share(leader);
        let mut ways = vec![(Vec::new(), losses)];
        for (at, force) in forces.iter().enumerate() {
            let later: u8 = forces[at + 1..].iter().map(|force| force.troops).sum();
            let branch = |(shares, left): (Vec<(AreaId, u8)>, u8)| {
                (left.saturating_sub(later)..=left.min(force.troops)).rev().map(move |lost| {
                    let mut shares = shares.clone();
                    shares.extend((lost > 0).then_some((force.home, lost)));
                    shares.sort();
                    (shares, left - lost)
                })
            };
            ways = ways.into_iter().flat_map(branch).collect();
        }
        ways.into_iter().map(|(shares, _)| shares).collect()
    }

    pub(super) fn losses_question(&self, faction: Faction) -> [String; 2] {
        let (forces, losses) = self.to_share(faction);
        let forces = list(forces.iter().map(|force| self.describe_force(force)), "and");
        [
            format!("Your side loses {}. Choose whose.", count(losses.into(), "troop")),
            format!("Your side has {forces}."),
        ]
    }

    pub(super) fn share_losses(
        &mut self,
        leader: Faction,
        shares: &[(AreaId, u8)],
        step: &mut Step<'_>,
    ) -> Applied {
        let (forces, losses) = self.to_share(leader);
        let tidy = shares.is_sorted_by(|a, b| a.0 < b.0) && shares.iter().all(|&(_, lost)| lost > 0);
        ensure!(tidy, "each territory's losses are given once, in the order of the map");
        let mut fallen = Vec::new();
        for &(home, lost) in shares {
            let name = self.rules.board.name(home);
            let Some(force) = forces.iter().find(|force| force.home == home) else {
                refuse!("no troops from {name} fight on this side")
            };
            ensure!(
                lost <= force.troops,
                "this side has only {} from {name}",
                count(force.troops.into(), "troop")
            );
            fallen.push(Force { troops: lost, ..*force });
        }
        let given: u8 = fallen.iter().map(|force| force.troops).sum();
        ensure!(given == losses, "this side loses {}, and that makes {given}", count(losses.into(), "troop"));
        step.tell(|| {
            let side = if self.battle().is_ok_and(|b| b.leader(Side::Attacker) == leader) {
                "attack"
            } else {
                "defend"
            };
            format!(
                "The {side}ers lose {}.",
                list(fallen.iter().map(|force| self.describe_force(force)), "and")
            )
        });
        for Force { faction, side, home, troops, .. } in fallen {
            self.lands[home.index()].troops -= troops;
            self.camps[faction].reserve += troops;
            let battle = self.battle_mut()?;
            if let Some((force, clash)) =
                battle.forces.iter_mut().find(|f| f.home == home).zip(battle.clash.as_mut())
            {
                force.troops -= troops;
                clash.losses[side as usize] -= troops;
            }
        }
        Ok(())
    }

    /// "3 Bolshevik troops from Tambov".
    pub(super) fn describe_force(&self, force: &Force) -> String {
        let troops = count(force.troops.into(), &format!("{} troop", force.faction.adjective()));
        let garrison = self.battle().is_ok_and(|battle| battle.area == force.home);
        format!("{troops} {} {}", if garrison { "in" } else { "from" }, self.rules.board.name(force.home))
    }

    /// Where the loser may retreat. A territory that sent troops to the battle is still held.
    pub(super) fn refuges(&self) -> Vec<AreaId> {
        let Ok((battle, clash)) = self.decided() else { return Vec::new() };
        let loser = battle.main(clash.winner.other());
        let mut refuges: Vec<_> =
            self.neighbours(battle.area).filter(|&a| self.is_open_to(loser.faction, a)).collect();
        refuges.sort_by_key(|&area| !self.holds(loser.faction, area));
        refuges
    }

    pub(super) fn retreat_question(&self) -> [String; 2] {
        let refuges = self.rules.board.names(self.refuges(), "or");
        [
            "You lost the battle. Pick where to retreat.".to_owned(),
            format!("Your troops can go to {refuges}."),
        ]
    }

    pub(super) fn choose_retreat(&mut self, area: AreaId) -> Applied {
        let refuges = self.refuges();
        if !refuges.contains(&area) {
            let refusal = Refusal::new("troops retreat to an adjacent territory that is theirs or vacant");
            return Err(refusal.hint(format!("Choose {}.", self.rules.board.names(refuges, "or"))));
        }
        if let Some(clash) = &mut self.battle_mut()?.clash {
            clash.retreat = Some(area);
        }
        Ok(())
    }

    /// Neither leader's decisions depend on the other's, so the one who has the file makes all of its own first.
    pub(super) fn advance_aftermath(&mut self, step: &mut Step<'_>) -> Applied<Option<Due>> {
        let (battle, clash) = self.decided()?;
        let mut sides = [Side::Defender, Side::Attacker];
        sides.sort_by_key(|&side| battle.leader(side).seat() != step.actor());
        let owes = |side: Side| clash.losses[side as usize] > 0;
        for leader in sides.into_iter().filter(|&side| owes(side)).map(|side| battle.leader(side)) {
            if let [only] = &self.ways_to_lose(leader)[..] {
                self.share_losses(leader, only, step)?;
                return Ok(None);
            }
        }
        for side in sides {
            let beaten = side != clash.winner && battle.main(side).troops > 0;
            if owes(side) {
                return Ok(Some(Due::Ask(battle.leader(side), Question::Losses)));
            } else if beaten && clash.retreat.is_none() && self.refuges().len() > 1 {
                return Ok(Some(Due::Ask(battle.leader(side), Question::Retreat)));
            }
        }
        let (battle, refuge) = (battle.clone(), clash.retreat.or(self.refuges().first().copied()));
        self.end_battle(&battle, clash.winner, refuge, step);
        Ok(None)
    }

    fn end_battle(&mut self, battle: &Battle, winner: Side, refuge: Option<AreaId>, step: &mut Step<'_>) {
        let converts = self.withdraw(battle, winner, refuge, step);
        let Force { faction, home, troops, .. } = battle.main(Side::Attacker);
        let conquered = winner == Side::Attacker && troops > 0;
        if conquered {
            self.lands[home.index()].troops -= troops;
            self.enter(faction, battle.area, troops, step);
            self.plunder(battle, step);
        }
        for force in converts {
            let stays = conquered && force.slot == Some(Slot::Attack);
            self.lands[if stays { battle.area } else { force.home }.index()].troops += force.troops;
        }
        for force in battle.forces.iter().filter(|force| force.slot == Some(Slot::Support)) {
            self.exhaust(force, step);
        }
        for faction in Faction::ALL {
            Slot::BATTLE.into_iter().for_each(|slot| self.set_secret(faction, slot, None));
        }
        self.battle = None;
        self.vacate_empty(step);
    }

    /// Takes the loser's main force out. Returns the troops that changed sides, each as the force it joins.
    fn withdraw(
        &mut self,
        battle: &Battle,
        winner: Side,
        refuge: Option<AreaId>,
        step: &mut Step<'_>,
    ) -> Vec<Force> {
        let Force { faction: loser, home, troops: beaten, .. } = battle.main(winner.other());
        let noun = format!("{} troop", loser.adjective());
        let troops = |number: u8| count(number.into(), &noun);
        self.lands[home.index()].troops -= beaten;
        self.camps[loser].reserve += beaten;
        let Some(refuge) = refuge else {
            if beaten > 0 {
                tell!(step, "Captured, with nowhere to retreat: {}.", troops(beaten));
            }
            return Vec::new();
        };
        let (mut left, mut converts) = (beaten, Vec::new());
        for (force, commander) in self.able(battle, winner, Ability::Convert) {
            let joined = converts.iter().filter(|f: &&Force| f.faction == force.faction).map(|f| f.troops);
            let turned =
                commander.amount.min(left).min(self.camps[force.faction].reserve - joined.sum::<u8>());
            if turned > 0 {
                tell!(step, "{} wins over {} in the retreat.", commander.name, troops(turned));
                converts.push(Force { troops: turned, ..force });
                left -= turned;
            }
        }
        for (_, commander) in self.able(battle, winner, Ability::Pursue) {
            let caught = commander.amount.min(left);
            if caught > 0 {
                tell!(step, "{} removes {} in the pursuit.", commander.name, troops(caught));
                left -= caught;
            }
        }
        converts.iter().for_each(|force| self.camps[force.faction].reserve -= force.troops);
        if left > 0 {
            let name = self.rules.board.name(refuge);
            tell!(step, "The {loser} retreat to {name} with {}.", count(left.into(), "troop"));
            step.mark(Mark::Moved(loser.seat(), vec![battle.area, refuge]));
            self.camps[loser].reserve -= left;
            self.enter(loser, refuge, left, step);
        }
        converts
    }

    fn plunder(&mut self, battle: &Battle, step: &mut Step<'_>) {
        let [attacker, defender] = Side::BOTH.map(|side| battle.leader(side));
        let mut loot = 0;
        for (force, commander) in self.able(battle, Side::Attacker, Ability::Plunder) {
            let food = commander.amount.min(self.camps[defender].food - loot);
            if force.faction == attacker && food > 0 {
                tell!(step, "{} takes {food} Food from the {defender}.", commander.name);
                loot += food;
            }
        }
        self.camps[defender].food -= loot;
        self.camps[attacker].food = self.camps[attacker].food.saturating_add(loot);
    }

    fn exhaust(&mut self, force: &Force, step: &mut Step<'_>) {
        let Some(commander) = self.commander_of(force) else { return };
        let (card, last) = (commander.card, self.season + 1);
        step.tell(|| {
            let (troops, home) = (count(force.troops.into(), "troop"), self.rules.board.name(force.home));
            let back = if force.troops > 0 {
                format!(" returns to {home} with {troops} and")
            } else {
                String::new()
            };
            format!("{}{back} is Exhausted {}.", commander.name, self.describe_rest(last))
        });
        self.camps[force.faction].exhausted.push((card, last));
    }

    /// How long a Commander who misses this Season last stays away: "until Autumn".
    pub(super) fn describe_rest(&self, last: usize) -> String {
        match self.scenario().seasons.get(last + 1) {
            Some(season) => format!("until {season}"),
            None => "for the rest of the game".to_owned(),
        }
    }
}
