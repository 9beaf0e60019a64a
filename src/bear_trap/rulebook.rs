//! The rulebook as topics to look up.

use super::ruleset::Rules;
use crate::game::Topic;

pub(super) fn topics(rules: &Rules) -> Vec<Topic> {
    let topic = |card| Topic { name: rules.card(card).id.clone(), text: rules.card(card).name.clone() };
    rules.all_cards().map(topic).collect()
}
