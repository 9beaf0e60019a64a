//! The rulebook as topics to look up: its sections, and every kind and card of the ruleset in use.

mod cards;
mod tables;

pub(super) use cards::{effect_text, face as card_face};

use super::pieces::{Card, Face, Kind, Posture};
use super::ruleset::Rules;
use crate::game::words::{count, list, normal};
use crate::game::{Topic, ValueSet, rulebook};

const PAGE: &str = include_str!("../../../../docs/bear-trap.md");

/// The page, with its tables written from `rules`.
pub(super) fn page(rules: &Rules) -> String {
    rulebook::with_tables(PAGE, |name| {
        tables::table(name, rules).map(|(head, rows)| rulebook::table(head, rows))
    })
}

/// Things that go by one name, such as the Infantry block and the Infantry card, share a topic.
pub(super) fn topics(rules: &Rules) -> Vec<Topic> {
    let mut topics = rulebook::sections(&page(rules));
    let kinds = Kind::ALL.map(|kind| (kind.word().to_owned(), kind_text(rules, kind), None));
    let cards = rules.all_cards().flat_map(|card| {
        let mut names = vec![rules.card(card).id.clone(), normal(&rules.card(card).name)];
        names.dedup();
        names
            .into_iter()
            .map(move |name| (name, cards::card_text(rules, card), Some(cards::face(rules, card))))
    });
    for (name, text, card) in kinds.into_iter().chain(cards) {
        match topics.iter_mut().find(|topic| topic.name == name) {
            Some(topic) => {
                topic.text += &format!("\n\n{text}");
                topic.card = card.or(topic.card.take());
            }
            None => topics.push(Topic { name, text, card }),
        }
    }
    topics
}

fn kind_text(rules: &Rules, kind: Kind) -> String {
    let (side, facts) = (kind.side(), rules.kind(kind));
    let stock = format!("{kind}: the {side} have {}.", count(facts.blocks, "such block"));
    if kind.is_rumour() {
        return stock;
    }
    let postures = Posture::ALL.into_iter().filter(|&posture| rules.can_take(kind, posture));
    let impacts =
        postures.map(|posture| format!("{} {}", posture.label(), rules.impact(Face { kind, posture })));
    let card = match facts.cards.is_empty() {
        true => "It is committed with no card".to_owned(),
        false => format!("The card that commits it is {}", card_list(rules, facts.cards)),
    };
    let loyalty = if facts.challengeable { "can" } else { "cannot" };
    let notes = [
        (!rules.mobile(side).contains(kind), "It never moves or retreats."),
        ((rules.mobile(side) - rules.climbers(side)).contains(kind), "It crosses no mountain."),
        (rules.fast(side).contains(kind), "It is a fast kind."),
        (kind.wearies(), "Losing one raises Fatigue."),
    ];
    let notes: String = notes.iter().filter(|note| note.0).map(|note| format!(" {}", note.1)).collect();
    format!("{stock}\nImpact: {}.\n{card}, and it {loyalty} be challenged.{notes}", list(impacts, "and"))
}

fn card_list(rules: &Rules, cards: ValueSet) -> String {
    list(cards.iter().map(|card| &rules.card(Card::from(card)).name), "or")
}
