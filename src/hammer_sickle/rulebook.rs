//! The rulebook as topics to look up, with its tables made from the ruleset in use.

use super::ruleset::{Commander, Rules};
use super::spec::Ability;
use crate::game::Topic;
use crate::game::words::count;

pub(super) fn topics(rules: &Rules) -> Vec<Topic> {
    let topic = |commander: &Commander| Topic {
        name: commander.id.clone(),
        text: format!(
            "{} commands for the {}, with strength +{}. {}.",
            commander.name,
            commander.faction,
            commander.strength,
            ability(commander)
        ),
    };
    rules.commanders.iter().map(topic).collect()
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
