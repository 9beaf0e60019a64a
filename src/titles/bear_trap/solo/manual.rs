//! The solitaire page, with its flowcharts drawn from the code and its levels from the ruleset.

use super::{activation, battle, movement, posture, resupply};
use crate::game::rulebook;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::ruleset::Rules;

pub fn page(rules: &Rules) -> String {
    rulebook::with_tables(include_str!("../../../../docs/solitaire.md"), |name| {
        Some(match name {
            "levels" => levels(rules),
            "soviet-posture" => posture::SOVIET.drawing(),
            "insurgent-posture" => posture::INSURGENT.drawing(),
            "activation" => activation::CHART.drawing(),
            "movement" => movement::CHART.drawing(),
            "resupply" => resupply::CHART.drawing(),
            "battle" => battle::CHART.drawing(),
            _ => return None,
        })
    })
}

fn levels(rules: &Rules) -> String {
    let rows = |side: Side| {
        let levels = rules.spec.solo.iter().flat_map(|solo| &solo.levels);
        let mut levels: Vec<_> = levels.map(|(id, level)| (id, &level[side])).collect();
        levels.sort_by_key(|(_, level)| level.hardness());
        levels.into_iter().map(move |(id, level)| {
            format!("{side} | `{id}` | {} | {} | {}", level.folly, level.least_hand, level.reinforcements)
        })
    };
    let head = "It plays | Level | Folly | Least hand size as a turn begins | Bot cards turned for free blocks at a resupply";
    rulebook::table(head, Side::BOTH.into_iter().flat_map(rows))
}
