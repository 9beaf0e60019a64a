//! The rulebook's tables.

use super::card_list;
use super::cards::{deck_card_text, strategy_text};
use crate::game::ValueSet;
use crate::game::scene::AreaId;
use crate::game::words::{count, list, tally};
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::ruleset::spec::{Country, PaidActivation};
use crate::titles::bear_trap::ruleset::{Pace, Rules, Scenario};

/// A head and rows.
type Table = (&'static str, Vec<String>);

pub(super) fn table(name: &str, rules: &Rules) -> Option<Table> {
    let spec = &rules.spec;
    Some(match name {
        "kinds" => (
            "Kind | Blocks | Mobilized | Fortified | Ambush | Fire Support | Disordered | Card | Challenged",
            Kind::ALL.map(|kind| kind_row(rules, kind)).to_vec(),
        ),
        "decks" => {
            let row = |card| {
                let (facts, text) = (rules.card(card), deck_card_text(rules, card));
                format!("{} | {} | {} | {text}", facts.side, facts.name, facts.count)
            };
            let cards = rules.all_cards().filter(|&card| rules.strategy(card).is_none());
            ("Side | Card | Copies | Use", cards.map(row).collect())
        }
        "soviet-strategy" => strategy(rules, Side::Soviet),
        "insurgent-strategy" => strategy(rules, Side::Insurgent),
        "places" => places(rules),
        "activations" => activations(rules),
        "points" => points(rules),
        "costs" => costs(rules),
        "set-up" => numbers([
            ("Cards in the opening hand [S]", spec.cards.hand),
            ("Strategy cards lost at random [S]", spec.cards.strategy_lost),
        ]),
        "air-bridge" => numbers([("Blocks carried in a turn [R]", spec.movement.air_bridge)]),
        "overrun" => numbers([
            ("Blocks needed for each enemy block [S]", spec.movement.overrun.odds),
            ("If all are Armor [S]", spec.movement.overrun.all_armor),
            ("If any is Lashkar [S]", spec.movement.overrun.with_lashkar),
        ]),
        "resupply" => numbers([
            ("Cards drawn [P]", spec.resupply.draw),
            ("Discards for each Soviet block [P]", spec.resupply.soviet_block),
            ("Discards for a whole levy [P]", spec.resupply.levy),
            ("Discards for one Mujahideen [P]", spec.resupply.mujahideen),
        ]),
        "reshuffle" => numbers([("Strategy cards added [S]", spec.cards.strategy_per_reshuffle)]),
        "victory" => numbers([
            ("Fatigue at which the Insurgents win [S]", spec.victory.fatigue),
            ("Progress at which the Soviets win [S]", spec.victory.progress),
            ("Reshuffles at which both lose [S]", spec.victory.reshuffles),
        ]),
        "scenarios" => {
            let row = |(id, scenario): (&String, &Scenario)| {
                let n = &scenario.numbers;
                let discards = scenario
                    .discarded
                    .iter()
                    .map(|(&card, count)| format!("{count} {}", rules.card(card).name));
                let discards =
                    if scenario.discarded.is_empty() { "none".to_owned() } else { list(discards, "and") };
                format!(
                    "`{id}` | {} | {} | {} | {} | {discards}",
                    n.fatigue, n.progress, n.reshuffles, n.strategy_cards
                )
            };
            let rows = rules.scenarios.iter().map(row).collect();
            (
                "Scenario | Fatigue | Progress | Reshuffles | Strategy cards added at set-up | Cards that start in the discards",
                rows,
            )
        }
        "forces" => {
            let rows = rules.scenarios.iter().flat_map(|(id, scenario)| {
                Side::BOTH.map(|side| format!("`{id}` | {side} | {}", forces(rules, scenario, side)))
            });
            ("Scenario | Side | Blocks", rows.collect())
        }
        _ => return None,
    })
}

fn numbers<const N: usize>(rows: [(&str, u8); N]) -> Table {
    ("Number | Value", rows.map(|(what, value)| format!("{what} | {value}")).to_vec())
}

fn kind_row(rules: &Rules, kind: Kind) -> String {
    let facts = rules.kind(kind);
    let impact = |posture| match rules.can_take(kind, posture) {
        true => rules.impact(Face { kind, posture }).to_string(),
        false => "-".to_owned(),
    };
    let (name, card) = match () {
        () if kind.is_rumour() => (format!("{} {kind}", kind.side().adjective()), "-".to_owned()),
        () if facts.cards.is_empty() => (kind.to_string(), "none needed".to_owned()),
        () => (kind.to_string(), card_list(rules, facts.cards)),
    };
    let (impacts, challenged) =
        (Posture::ALL.map(impact).join(" | "), if facts.challengeable { "yes" } else { "no" });
    format!("{name} | {} | {impacts} | {card} | {challenged}", facts.blocks)
}

fn strategy(rules: &Rules, side: Side) -> Table {
    let row = |card| {
        let (facts, strategy) = (rules.card(card), rules.strategy(card)?);
        Some(format!("{} | {} | {}", facts.name, facts.count, strategy_text(rules, strategy)))
    };
    (
        side.pick("Soviet card | Copies | Effect", "Insurgent card | Copies | Effect"),
        rules.cards(side).filter_map(row).collect(),
    )
}

fn places(rules: &Rules) -> Table {
    let map = &rules.map;
    let row = |what: &str, test: &dyn Fn(AreaId) -> bool| {
        format!(
            "{what} | {}",
            list(map.areas().filter(|&area| test(area)).map(|area| map.board.name(area)), "and")
        )
    };
    let rows = vec![
        row("Cities", &|area| map.is_city(area)),
        row("Provincial capitals", &|area| map.is_capital(area)),
        row("Soviet headquarters", &|area| area == map.headquarters),
        row("USSR", &|area| map.is_ussr(area)),
        row("Pakistan", &|area| map.country(area) == Some(Country::Pakistan)),
        row("Iran", &|area| map.country(area) == Some(Country::Iran)),
    ];
    ("Places | Areas", rows)
}

fn activations(rules: &Rules) -> Table {
    let all = &rules.spec.activations;
    let paid = |name: &str, terms: &PaidActivation, limit: &str| {
        format!("`{name}` | {} | {} | {limit}", terms.discards, count(terms.areas.into(), "area"))
    };
    let (blocks, run) = (count(all.urgent.blocks.into(), "block"), count(all.urgent.in_a_row.into(), "turn"));
    let rows = vec![
        format!("`urgent` | 0 | {blocks} | At most {run} running, so that every game ends [R]"),
        paid("essential", &all.essential, "None"),
        paid("restricted", &all.restricted, "No battle may result [S], nor an overrun [R]"),
        paid("major", &all.major, "None"),
    ];
    ("Activation [S] | Discards | Activates up to | Limit", rows)
}

fn points(rules: &Rules) -> Table {
    let movement = &rules.spec.movement;
    let rows = movement.points.iter().enumerate().map(|(at, row)| {
        let most = movement
            .points
            .get(at + 1)
            .map_or("or more".to_owned(), |next| format!("to {}", next.from_blocks - 1));
        format!("{} {most} | {} | {}", row.from_blocks, row.points, row.points + movement.extra_discard)
    });
    ("Blocks in the group | Points | With an extra discard", rows.collect())
}

fn costs(rules: &Rules) -> Table {
    let mut rows = Vec::new();
    for side in Side::BOTH {
        let costs = |pace| {
            let terrains = [Terrain::Highway, Terrain::Road, Terrain::Mountain];
            terrains.map(|terrain| rules.cost(side, pace, terrain).to_string()).join(" | ")
        };
        let barred = match rules.mobile(side) - rules.climbers(side) {
            ValueSet::EMPTY => String::new(),
            kinds => format!(", and no {}", list(Kind::all_in(kinds), "or")),
        };
        let (name, fast) = (side.adjective(), list(Kind::all_in(rules.fast(side)), "or"));
        rows.push(format!("{name} | {}{barred}", costs(Pace::Normal)));
        rows.push(format!("{name} and fast: all {fast} | {}", costs(Pace::Fast)));
    }
    ("Group | Highway | Road | Mountain", rows)
}

fn forces(rules: &Rules, scenario: &Scenario, side: Side) -> String {
    let blocks = |kinds: &mut dyn Iterator<Item = Kind>| list(tally(kinds.map(Kind::name)), "and");
    let stacks = scenario.placed.chunk_by(|a, b| a.0 == b.0).filter(|stack| stack[0].1.side() == side);
    let mut parts: Vec<_> = stacks
        .map(|stack| {
            format!(
                "{}: {}",
                rules.map.board.name(stack[0].0),
                blocks(&mut stack.iter().map(|block| block.1))
            )
        })
        .collect();
    let over = list(scenario.dealt_over.iter().map(|&area| rules.map.board.name(area)), "and");
    let (how, unseen) = side
        .pick((format!("Dealt over {over}"), &scenario.dealt), ("Deployed".to_owned(), &scenario.deployed));
    parts.extend((!unseen.is_empty()).then(|| format!("{how}: {}", blocks(&mut unseen.iter().copied()))));
    parts.join(". ")
}
