//! What a card does, put into words from its ruleset entry.

use crate::game::scene::{CardFace, Symbol};
use crate::game::words::{count, list};
use crate::titles::bear_trap::pieces::{Card, Kind};
use crate::titles::bear_trap::ruleset::spec::{Effect, Zone};
use crate::titles::bear_trap::ruleset::{Rules, Strategy, Trigger};

pub(super) fn card_text(rules: &Rules, card: Card) -> String {
    let (facts, CardFace { name, text, .. }) = (rules.card(card), face(rules, card));
    let side = facts.side;
    match facts.strategy {
        Some(_) => format!("{name}: the {side} have {}.\n{text}", count(facts.count, "such strategy card")),
        None => {
            format!("{name}: the {} deck has {}.\n{text}", side.adjective(), count(facts.count, "such card"))
        }
    }
}

pub(crate) fn face(rules: &Rules, card: Card) -> CardFace {
    let facts = rules.card(card);
    let text =
        facts.strategy.as_ref().map_or_else(|| deck_card_text(rules, card), |it| strategy_text(rules, it));
    CardFace { name: facts.name.clone(), text: text + ".", symbol: symbol(rules, card) }
}

/// A card shows the block that it commits, or else its first effect.
fn symbol(rules: &Rules, card: Card) -> Symbol {
    let commits = Kind::ALL.into_iter().find(|&kind| rules.kind(kind).cards.contains(card));
    let Some(strategy) = rules.strategy(card) else {
        return commits.map_or(Symbol::Mask, |kind| kind.look().0);
    };
    match strategy.effects.first() {
        Some(Effect::Strike(_)) => Symbol::Blast,
        Some(Effect::Mine) => Symbol::Mine,
        Some(Effect::Place(place)) => match place.kinds[..] {
            [kind] => kind.look().0,
            _ => Symbol::Truck,
        },
        Some(Effect::Airlift(_)) => Symbol::Helicopter,
        Some(Effect::Sweep(sweep)) if sweep.show => Symbol::Binoculars,
        Some(Effect::Sweep(_) | Effect::Recruit(_)) => Symbol::Flag,
        Some(Effect::Activate(_)) => Symbol::Trail,
        Some(Effect::Draw(_)) if strategy.reaction.as_ref().is_some_and(|it| it.cancels) => Symbol::Buckler,
        Some(Effect::Draw(_)) | None => Symbol::Cards,
        Some(Effect::Discard(_)) => Symbol::Truck,
        Some(Effect::Ground) => Symbol::Missile,
    }
}

pub(super) fn deck_card_text(rules: &Rules, card: Card) -> String {
    let kinds: Vec<_> = Kind::ALL.into_iter().filter(|&kind| rules.kind(kind).cards.contains(card)).collect();
    match (kinds.is_empty(), rules.card(card).challenge) {
        (true, false) => "It can only be discarded".to_owned(),
        (true, true) => "Play it in a battle to challenge the loyalty of an enemy block".to_owned(),
        (false, false) => format!("Play it in a battle to commit one {} block", list(kinds, "or")),
        (false, true) => {
            format!("Play it in a battle to make a challenge, or to commit one {} block", list(kinds, "or"))
        }
    }
}

pub(super) fn strategy_text(rules: &Rules, strategy: &Strategy) -> String {
    let mut sentences: Vec<_> = strategy.effects.iter().map(|effect| effect_text(rules, effect)).collect();
    sentences.extend(
        strategy.needs_highway.then(|| "It needs a block of yours on the highway in Afghanistan".into()),
    );
    sentences.extend(strategy.air.then(|| "It is an air card".to_owned()));
    if let Some(reaction) = &strategy.reaction {
        let trigger = |trigger: &Trigger| match *trigger {
            Trigger::Overrun => "a Soviet overrun",
            Trigger::Card(card) => &rules.card(card).name,
        };
        let (to, fatigue) = (list(reaction.to.iter().map(trigger), "or"), reaction.fatigue);
        let cancels = if reaction.cancels { ", and the strike is cancelled" } else { "" };
        sentences.push(format!("Or react with it to {to}: Fatigue rises by {fatigue}{cancels}"));
    }
    sentences.join(". ")
}

/// An order to the card's player, with no full stop.
pub(crate) fn effect_text(rules: &Rules, effect: &Effect) -> String {
    let blocks = |most: u8, kinds: &[Kind]| {
        format!("{}{most} {}", if most > 1 { "up to " } else { "" }, list(kinds, "or"))
    };
    let zones = |zones: &[Zone]| list(zones.iter().map(|&zone| zone_text(rules, zone)), "or");
    match effect {
        Effect::Strike(strike) => {
            let spared = strike.except.iter().filter_map(|id| rules.map.board.named(id.as_str()));
            let but = match strike.except.is_empty() {
                true => String::new(),
                false => format!(" other than {}", list(spared.map(|area| rules.map.board.name(area)), "or")),
            };
            let victim = match &strike.kinds[..] {
                [] => "a block of their choice".to_owned(),
                kinds => format!("one {}, or proves that there is none", list(kinds, "or")),
            };
            let rest = if strike.disorder { ", and the rest become Disordered" } else { "" };
            format!("Target an Afghan area{but}: the enemy there loses {victim}{rest}")
        }
        Effect::Mine => {
            "Target an Afghan area with no Insurgent block, and openly mine it: the next Insurgent group \
                         to move in stops there and is Disordered"
                .to_owned()
        }
        Effect::Place(place) => {
            let posture = if place.fortified { "Fortified" } else { "Mobilized" };
            format!(
                "Place {} from the pool, {posture}, {}",
                blocks(place.blocks, &place.kinds),
                zones(&place.r#in)
            )
        }
        Effect::Recruit(recruit) => {
            let (count, zones) = (recruit.blocks, zones(&recruit.r#in));
            format!("Target an area {zones}, and gain {count} random Mujahideen there, Mobilized")
        }
        Effect::Airlift(lift) => format!(
            "Fly {} from one area up to {}, over any border or block; they may attack",
            blocks(lift.blocks, &lift.kinds),
            count(lift.range.into(), "area")
        ),
        Effect::Sweep(sweep) => {
            let areas = match sweep.lone_capitals {
                true => {
                    format!("{} with one enemy block each", count(sweep.areas.into(), "provincial capital"))
                }
                false => count(sweep.areas.into(), "area"),
            };
            let shows = if sweep.show { "shows every block and " } else { "" };
            format!(
                "Target up to {areas}: the enemy there {shows}removes every {}",
                list(&sweep.kinds, "and")
            )
        }
        Effect::Activate(free) => {
            let bonus = match free.points {
                0 => String::new(),
                points => format!(", each group with {}", count(points.into(), "more point")),
            };
            format!("Activate {} at no cost{bonus}; they may attack", count(free.areas.into(), "area"))
        }
        &Effect::Draw(cards) => format!("Draw {}", count(cards.into(), "card")),
        &Effect::Discard(cards) => {
            format!("The enemy discards {} of their choice", count(cards.into(), "card"))
        }
        Effect::Ground => {
            "Until the next reshuffle there is no air bridge, and no air card can be played".to_owned()
        }
    }
}

fn zone_text(rules: &Rules, zone: Zone) -> String {
    match zone {
        Zone::Headquarters => format!("in {}", rules.map.board.name(rules.map.headquarters)),
        Zone::Controlled => "in Afghan areas that you control".to_owned(),
        Zone::Friendly => "with other blocks of yours".to_owned(),
        Zone::Pakistan => "in Pakistan".to_owned(),
        Zone::Iran => "in Iran".to_owned(),
        Zone::NearCity(range) => {
            format!("within {} of a city that you control, even as an attack", count(range.into(), "area"))
        }
    }
}
