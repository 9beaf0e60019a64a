//! The recorded games. Every word that this file writes is frozen with them.

use crate::game::playthrough::{self, Witness, joined, seen};
use crate::game::{Known, Version, recorder};
use crate::titles::hammer_sickle::action::Slot;
use crate::titles::hammer_sickle::sealed::Secret;
use crate::titles::hammer_sickle::{Faction, HammerSickle, Rules};

const LANDMARKS: &str = "attack, move, recruit, upgrade, pass, morale, waive battle, waive season, waive off, \
    support attacker, support defender, decline, bid sealed, bid train, show, show support=bluff, lose, retreat, \
    claim, retire, ends by marker, ends by nearest";

impl Witness for HammerSickle {
    fn facts(&self, known: Known<'_>) -> Vec<String> {
        let area = |area| self.rules.board.id(area);
        let mut facts = vec![
            format!(
                "season {}, turn {}, order {}",
                self.season,
                self.played,
                joined(self.order.map(Faction::id))
            ),
            format!("marker {}", self.marker),
        ];
        for (at, land) in self.rules.board.all().map(|at| (at, self.land(at))) {
            let (holder, lean) =
                (land.holder.map_or("nobody", Faction::id), land.allegiance.map_or(0, |a| a.sign()));
            facts.push(format!("{}: {} {holder}, leans {lean}", area(at), land.troops));
        }
        for faction in Faction::ALL {
            let camp = &self.camps[faction];
            let rests =
                camp.exhausted.iter().map(|&(card, last)| format!("{} {last}", self.rules.card_id(card)));
            let sealed = Slot::ALL.map(|slot| match self.secret(faction, slot) {
                None => "-".to_owned(),
                Some(Secret::Open(value)) => value.to_string(),
                Some(Secret::Sealed(token)) => format!("sealed {}", seen(known, token, |v| v.0.to_string())),
            });
            let lines = [
                format!("morale {} [{}]", camp.morale, joined(&camp.morale_cards)),
                format!("food {}, firepower {}, reserve {}", camp.food, camp.firepower, camp.reserve),
                format!("trains {}, level {}", camp.trains, camp.train_level),
                format!("points {}, claim {}", camp.points, camp.claim.map_or("scored", area)),
                format!(
                    "exhausted [{}], waiver {}, retired {}",
                    joined(rests),
                    camp.waiver.id(),
                    camp.retired
                ),
                format!("choices [{}]", joined(sealed)),
            ];
            facts.extend(lines.map(|line| format!("{} {line}", faction.id())));
        }
        facts.push(self.battle.as_ref().map_or("no battle".to_owned(), |battle| {
            let forces = battle.forces.iter();
            let forces = forces
                .map(|f| format!("{} {} {} from {}", f.side.id(), f.troops, f.faction.id(), area(f.home)));
            format!(
                "battle for {}, {}: {}",
                area(battle.area),
                joined(self.strengths(battle)),
                joined(forces)
            )
        }));
        facts
    }

    fn landmarks(rules: &Rules, _: Version) -> Vec<String> {
        let mut all: Vec<_> = LANDMARKS.split(", ").map(str::to_owned).collect();
        for commander in &rules.commanders {
            all.extend(["attack", "support"].map(|slot| format!("show {slot}={}", commander.id)));
        }
        all.extend(rules.scenarios.iter().map(|scenario| format!("{} against nobody", scenario.id)));
        all
    }
}

#[test]
fn recorded_games_play_as_they_did() {
    playthrough::replay_all::<HammerSickle>();
}

#[test]
#[ignore = "writes the playthroughs of a new release"]
fn record() {
    let setup =
        |scenario, host| format!("ruleset: hammer-and-sickle.rules\nscenario: {scenario}\nhost: {host}");
    let campaigns = Faction::ALL.map(|host| setup("southern-front", host.id()));
    recorder::record::<HammerSickle>(&[&[setup("don-republic", "bolshevik")], &campaigns[..]].concat());
}
