//! The rulebook as topics to look up, with its tables made from the ruleset in use.

use super::faction::Faction;
use super::ruleset::{Commander, Rules};
use super::spec::Ability;
use crate::game::scene::{CardFace, Symbol};
use crate::game::words::{count, list};
use crate::game::{Topic, rulebook};

const PAGE: &str = include_str!("../../../docs/hammer-and-sickle.md");

/// One topic for each section of the page, and one for each Commander.
pub(super) fn topics(rules: &Rules) -> Vec<Topic> {
    let card = |commander: &Commander| {
        let Commander { name, faction, strength, .. } = commander;
        let text =
            format!("{name} commands for the {faction}, with strength +{strength}. {}.", ability(commander));
        let face = CardFace {
            name: name.to_string(),
            text: format!("Strength +{strength}. {}.", ability(commander)),
            symbol: symbol(commander.ability),
        };
        Topic { name: commander.id.clone(), text, card: Some(face) }
    };
    let mut topics = rulebook::sections(&page(rules));
    if let Some(bluff) = topics.iter_mut().find(|topic| topic.name == "bluff") {
        let text =
            "Play it in Support, where it looks like a Commander. Its troops go home before the fight.";
        bluff.card = Some(CardFace { name: "Bluff".into(), text: text.into(), symbol: Symbol::Mask });
    }
    topics.into_iter().chain(rules.commanders.iter().map(card)).collect()
}

/// The page, with its tables written from `rules`.
pub(super) fn page(rules: &Rules) -> String {
    rulebook::with_tables(PAGE, |name| table(name, rules))
}

fn table(name: &str, rules: &Rules) -> Option<String> {
    let (head, rows): (&str, Vec<String>) = match name {
        "commanders" => {
            let row =
                |c: &Commander| format!("{} | {} | +{} | {}", c.name, c.faction, c.strength, ability(c));
            ("Commander | Faction | Strength | Ability", rules.commanders.iter().map(row).collect())
        }
        "trains" => {
            let rows =
                (1..).zip(&rules.train_levels).map(|(at, l)| format!("{at} | {} | {}", l.removes, l.blocks));
            ("Level | Troops removed | Firepower blocked", rows.collect())
        }
        "factions" => {
            let row = |f: Faction| {
                let cards = list(&rules.morale_cards[f], "and");
                format!("{f} | `{}` | {} | {} | {cards}", f.id(), f.alliance(), rules.troops[f])
            };
            ("Faction | Side | Alliance | Troops owned | Morale cards", Faction::ALL.map(row).to_vec())
        }
        "map" => {
            let row = |area| {
                let (name, land) = (rules.board.name(area), rules.territory(area));
                let borders = rules.board.names(land.neighbours.iter().copied(), "and");
                format!("{name} | {} | {} | {} | {borders}", land.hammers, land.sickles, land.shift)
            };
            ("Territory | Hammers | Sickles | Marker | Borders", rules.board.all().map(row).collect())
        }
        "numbers" => ("Number | Value", numbers(rules)),
        "lengths" => {
            let rows = rules
                .scenarios
                .iter()
                .map(|s| format!("`{}` | {} | {}", s.id, s.seasons.join(", "), s.rounds));
            ("Scenario | Seasons | Rounds in each", rows.collect())
        }
        "starts" => {
            ("Scenario | Faction | Troops | Objective | Morale | Food | Firepower | Trains", starts(rules))
        }
        _ => return None,
    };
    Some(rulebook::table(head, rows))
}

fn numbers(rules: &Rules) -> Vec<String> {
    let numbers = rules.numbers;
    let rows = [
        ("Strength of a Claim", numbers.claim_strength),
        ("Food to recruit", numbers.recruit_food),
        ("Troops recruited", numbers.recruit_troops),
        ("Firepower to upgrade the Trains", numbers.upgrade_firepower),
        ("Food from each Sickle", numbers.food_per_sickle),
        ("Food to feed a Hammer", numbers.food_per_hammer),
        ("Firepower from each fed Hammer", numbers.firepower_per_hammer),
        ("Most Firepower a faction can keep", numbers.firepower_limit),
        ("Spaces from the centre of the victory track to each end", numbers.reach),
        ("Points for an Objective", numbers.objective_points),
        ("Points for growth, each Season", numbers.growth_points),
    ];
    rows.map(|(what, value)| format!("{what} | {value}")).to_vec()
}

fn starts(rules: &Rules) -> Vec<String> {
    let mut rows = Vec::new();
    for scenario in &rules.scenarios {
        for faction in Faction::ALL {
            let start = &scenario.starts[faction];
            let troops =
                start.troops.iter().map(|&(area, troops)| format!("{} {troops}", rules.board.name(area)));
            let trains = match start.trains {
                0 => "0".to_owned(),
                trains => format!("{trains} at level {}", start.train_level),
            };
            rows.push(format!(
                "`{}` | {faction} | {} | {} | {} | {} | {} | {trains}",
                scenario.id,
                troops.collect::<Vec<_>>().join(", "),
                rules.board.names(start.objective.iter().copied(), "and"),
                start.morale,
                start.food,
                start.firepower,
            ));
        }
    }
    rows
}

/// "Makhno +2. Wins over 1 retreating enemy troop".
pub(super) fn summary(commander: &Commander) -> String {
    format!("{} +{}. {}", commander.name, commander.strength, ability(commander))
}

fn symbol(ability: Ability) -> Symbol {
    match ability {
        Ability::Plunder => Symbol::Harvest,
        Ability::Convert => Symbol::Flag,
        Ability::Reinforce => Symbol::Infantry,
        Ability::Barrage => Symbol::Artillery,
        Ability::Shield => Symbol::Buckler,
        Ability::Salvage => Symbol::Industry,
        Ability::Entrench => Symbol::Fort,
        Ability::Pursue => Symbol::Sabre,
    }
}

fn ability(commander: &Commander) -> String {
    let amount = commander.amount;
    let troops = |noun| count(amount.into(), noun);
    match commander.ability {
        Ability::Plunder => format!("Takes {amount} Food from the defender when the faction conquers"),
        Ability::Convert => format!("Wins over {}", troops("retreating enemy troop")),
        Ability::Reinforce => format!("Adds {} to those brought, in time to fight", troops("troop")),
        Ability::Barrage => format!("Adds {amount} to the enemy's losses"),
        Ability::Shield => format!("Takes {amount} off the side's losses"),
        Ability::Salvage => format!("Keeps {amount} of the Firepower that the faction bid"),
        Ability::Entrench => format!("Adds {amount} more strength on the defending side"),
        Ability::Pursue => format!("Removes {}", troops("retreating enemy troop")),
    }
}
