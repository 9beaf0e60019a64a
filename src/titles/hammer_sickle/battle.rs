//! A battle's first half: the attack, Support, and the order in which its questions go round.

use super::HammerSickle;
use super::action::{Backing, March, Slot, Waiver};
use super::clash::Clash;
use super::faction::{Faction, Side};
use super::flow::{Due, Question};
use super::ruleset::Card;
use crate::game::scene::AreaId;
use crate::game::words::count;
use crate::game::{Applied, Claim, Mark, Refusal, Step, ValueSet, ensure, refuse, tell};

#[derive(Clone, Debug)]
pub(super) struct Battle {
    pub area: AreaId,
    /// The attacking force, the garrison, and then each Support as it was declared.
    pub forces: Vec<Force>,
    /// The factions yet to decide on Support, in turn order.
    undecided: Vec<Faction>,
    /// Known once everything is shown.
    pub clash: Option<Clash>,
}

/// The troops that one card, or the garrison, has in a battle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Force {
    pub faction: Faction,
    pub side: Side,
    /// Where its Commander lies; `None` for the garrison.
    pub slot: Option<Slot>,
    pub home: AreaId,
    pub troops: u8,
}

impl Battle {
    /// The attacking force or the garrison.
    pub(super) fn main(&self, side: Side) -> Force {
        self.forces[side as usize]
    }

    /// The attacker or the defender.
    pub(super) fn leader(&self, side: Side) -> Faction {
        self.main(side).faction
    }

    pub(super) fn side_led_by(&self, faction: Faction) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.leader(side) == faction)
    }

    pub(super) fn side_of(&self, faction: Faction) -> Option<Side> {
        self.forces.iter().find(|force| force.faction == faction).map(|force| force.side)
    }

    pub(super) fn on(&self, side: Side) -> impl Iterator<Item = &Force> {
        self.forces.iter().filter(move |force| force.side == side)
    }

    pub(super) fn factions(&self, side: Side) -> impl Iterator<Item = Faction> {
        Faction::ALL.into_iter().filter(move |&faction| self.side_of(faction) == Some(side))
    }

    pub(super) fn troops(&self, side: Side) -> u8 {
        self.on(side).map(|force| force.troops).sum()
    }
}

impl HammerSickle {
    pub(super) fn battle(&self) -> Applied<&Battle> {
        self.battle.as_ref().ok_or_else(no_battle)
    }

    pub(super) fn battle_mut(&mut self) -> Applied<&mut Battle> {
        self.battle.as_mut().ok_or_else(no_battle)
    }

    pub(super) fn attack(&mut self, faction: Faction, march: March, step: &mut Step<'_>) -> Applied {
        self.check_march(faction, march)?;
        let March { from, to, troops } = march;
        let Some(defender) = self.land(to).holder.filter(|&holder| holder != faction) else {
            let reason = format!("there is nobody to attack in {}", self.rules.board.name(to));
            return Err(Refusal::new(reason).hint("Move into it instead."));
        };
        let ready = self.ready(faction).into_iter().collect();
        let rule = "an Attack Commander must be the faction's own, not Exhausted, and not the Bluff";
        self.seal(Slot::Attack, |token| Claim::In(token, ready), rule, step)?;
        let garrison = self.land(to).troops;
        let forces = vec![
            Force { faction, side: Side::Attacker, slot: Some(Slot::Attack), home: from, troops },
            Force { faction: defender, side: Side::Defender, slot: None, home: to, troops: garrison },
        ];
        let mut undecided = self.order.to_vec();
        undecided.rotate_left(self.played % self.order.len());
        self.battle = Some(Battle { area: to, forces, undecided, clash: None });
        self.ordered = true;
        step.mark(Mark::Moved(faction.seat(), vec![from, to]));
        step.tell(|| {
            let (origin, target) = (self.rules.board.name(from), self.rules.board.name(to));
            let card = match self.shown(faction, Slot::Attack) {
                Some(card) => format!("{}, their only ready Commander", self.rules.card_name(Card(card))),
                None => "a face-down Commander".to_owned(),
            };
            let troops = count(troops.into(), "troop");
            format!("The {faction} attack {target} with {troops} from {origin}, under {card}.")
        });
        tell!(step, "The {defender} defend it with {}.", count(garrison.into(), "troop"));
        Ok(())
    }

    /// The territories from which the faction could bring Support.
    pub(super) fn support_bases(&self, battle: &Battle, faction: Faction) -> Vec<AreaId> {
        let unused = |area: AreaId| area != battle.main(Side::Attacker).home;
        self.neighbours(battle.area).filter(|&area| self.holds(faction, area) && unused(area)).collect()
    }

    /// Whether there is anything to decide, on public facts. A card that could only be the Bluff is not asked for.
    pub(super) fn can_support(&self, battle: &Battle, faction: Faction) -> bool {
        let leads = battle.side_led_by(faction);
        let spare = self.ready(faction).len() > usize::from(leads == Some(Side::Attacker));
        let near = leads == Some(Side::Defender) || !self.support_bases(battle, faction).is_empty();
        spare && near && !self.camps[faction].retired
    }

    pub(super) fn describe_odds(&self) -> String {
        let Ok(battle) = self.battle() else { return String::new() };
        let [attacker, defender] = Side::BOTH.map(|side| battle.leader(side));
        let ([attack, defence], name) = (self.strengths(battle), self.rules.board.name(battle.area));
        format!("The {attacker} attack the {defender} in {name}, showing {attack} against {defence}.")
    }

    pub(super) fn support_question(&self) -> [String; 2] {
        let (odds, rest) = (self.describe_odds(), self.describe_rest(self.season + 1));
        [
            "Support a side with a face-down card, or decline.".to_owned(),
            format!(
                "{odds} The card is a Commander or your Bluff. A Commander who supports is Exhausted {rest}."
            ),
        ]
    }

    pub(super) fn support(&mut self, faction: Faction, backing: Backing, step: &mut Step<'_>) -> Applied {
        let (battle, side) = (self.battle()?, backing.side);
        let (area, leader, leads) = (battle.area, battle.leader(side), battle.side_led_by(faction));
        ensure!(
            leads.is_none_or(|own| own == side),
            "the attacker and the defender support only their own side"
        );
        match backing.troops {
            Some((from, troops)) => {
                self.check_march(faction, March { from, to: area, troops })?;
                let second = self.support_bases(battle, faction).contains(&from);
                ensure!(second, "the attacker's Support must come from a second territory");
                step.mark(Mark::Moved(faction.seat(), vec![from, area]));
            }
            None if leads == Some(Side::Defender) => {}
            None => refuse!("only the defender may support without bringing troops"),
        }
        let ready = self.ready(faction);
        let playable = ready.iter().copied().collect::<ValueSet>() | ValueSet::only(Card::BLUFF);
        let attack = self.secret(faction, Slot::Attack);
        // One card cannot lie in two places: for some c, the Attack Commander is c and this card is not.
        let legal = |token| match attack {
            None => Claim::In(token, playable),
            Some(attack) => Claim::any(
                ready
                    .into_iter()
                    .map(ValueSet::only)
                    .map(|card| Claim::all([attack.is_in(card), Claim::In(token, playable - card)])),
            ),
        };
        let rule = "a Support card must be the Bluff or the faction's own Commander, not Exhausted or in use";
        self.seal(Slot::Support, legal, rule, step)?;
        let (home, troops) = backing.troops.unwrap_or((area, 0));
        let battle = self.battle_mut()?;
        battle.forces.push(Force { faction, side, slot: Some(Slot::Support), home, troops });
        battle.undecided.retain(|&other| other != faction);
        let [attackers, defenders] = self.strengths(self.battle()?);
        step.tell(|| {
            let whom = if leader == faction { format!("their own {}", stance(side)) } else { format!("the {leader}") };
            let brought = backing.troops.map(|(from, troops)| {
                format!(" and {} from {}", count(troops.into(), "troop"), self.rules.board.name(from))
            });
            let brought = brought.unwrap_or_default();
            format!("The {faction} support {whom} with a face-down card{brought}. Shown: {attackers} against {defenders}.")
        });
        Ok(())
    }

    pub(super) fn decline(&mut self, faction: Faction, step: &mut Step<'_>) -> Applied {
        self.battle_mut()?.undecided.retain(|&other| other != faction);
        tell!(step, "The {faction} play no Support.");
        Ok(())
    }

    /// Takes the battle one stage on, or says what it waits for.
    pub(super) fn advance_battle(&mut self, step: &mut Step<'_>) -> Applied<Option<Due>> {
        let battle = self.battle()?;
        if battle.clash.is_some() {
            return self.advance_aftermath(step);
        }
        if let Some(&faction) = battle.undecided.first() {
            if self.can_support(battle, faction) {
                let waiver = self.camps[faction].waiver;
                if waiver == Waiver::Off || battle.side_led_by(faction).is_some() {
                    return Ok(Some(Due::Ask(faction, Question::Support)));
                } else if waiver == Waiver::Battle {
                    self.camps[faction].waiver = Waiver::Off;
                }
                tell!(step, "The {faction} have waived Support.");
            }
            self.battle_mut()?.undecided.remove(0);
            return Ok(None);
        }
        // Whoever has the file goes first. The attacker bids last, since the last bid needs no showing; the
        // defender shows last, since it most often has the next decision.
        let elsewhere = |faction: Faction| faction.seat() != step.actor();
        let leads = |faction: Faction, side| battle.leader(side) == faction;
        let bidder = self
            .bidders(battle)
            .min_by_key(|&f| (elsewhere(f), leads(f, Side::Attacker), !leads(f, Side::Defender)));
        if let Some(faction) = bidder {
            return Ok(Some(Due::Ask(faction, Question::Bid)));
        }
        let hiding = Faction::ALL.into_iter().filter(|&f| !self.unshown(f, &Slot::BATTLE).is_empty());
        if let Some(faction) =
            hiding.min_by_key(|&f| (elsewhere(f), leads(f, Side::Defender), leads(f, Side::Attacker)))
        {
            return Ok(Some(Due::Ask(faction, Question::ShowBattle)));
        }
        self.clash(step)?;
        Ok(None)
    }
}

fn stance(side: Side) -> &'static str {
    match side {
        Side::Attacker => "attack",
        Side::Defender => "defence",
    }
}

fn no_battle() -> Refusal {
    Refusal::new("no battle is being fought")
}
