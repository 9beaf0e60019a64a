//! Signed cheats that version 1 of Bear Trap lets through, and version 2 refuses as they arrive.

use serde_json::{Value as Json, json};

use super::gallery::unproved;
use crate::game::Version;
use crate::log::Format;
use crate::referee::forge::{Party, Twist};
use crate::referee::{AnyTitle, Keys, NewGame, TitleOf};
use crate::titles::bear_trap::{BearTrap, Side};

/// No token of these short games is numbered higher.
const TOKENS: u32 = 400;

/// A game past its set-up, with a Soviet deck that two resupplies outrun.
fn begun(version: Version) -> Party {
    let title = &TitleOf::<BearTrap>::ANY;
    let mut rules: Json = serde_json::from_str(&title.ruleset(None).unwrap()).unwrap();
    rules["decks"]["soviet"].as_object_mut().unwrap().values_mut().for_each(|card| card["count"] = 1.into());
    rules["decks"]["soviet"]["draf"]["count"] = 6.into();
    rules["cards"] = json!({ "hand": 2, "strategy-lost": 0, "strategy-per-reshuffle": 0 });
    rules["kinds"]["lashkar"]["blocks"] = 12.into();
    rules["resupply"]["levy"] = 0.into();
    rules["scenarios"] = json!({ "standard": {
        "strategy-cards": 0,
        "quiet-first-turn": false,
        "placed": { "kabul": { "draf": 2 }, "zaranj": { "lashkar": 9 } },
    }});
    let rules = rules.to_string();
    let format = Format::ALL.into_iter().rfind(|it| it.rules() == version.number()).unwrap();
    let new = NewGame { format, rules: Some(&rules), ..NewGame::standard(title, Side::Soviet.seat()) };
    let mut party = Party::seated(new);
    // A mulligan would leave cards on their way, with which nobody can resupply.
    while party.game.turn() == 0 {
        let seat = party.to_move();
        if !party.client(seat).catch_up().unwrap() {
            party = party.play(&["keep"]);
        }
    }
    party
}

/// The first resupply that is listed for the seat to move.
fn resupply(party: &mut Party) -> String {
    let seat = party.to_move();
    party.client(seat).catch_up().unwrap();
    let mut listed = party.game.choices(seat).into_iter().map(|choice| choice.notation);
    listed.find(|text| text.starts_with("resupply")).unwrap()
}

/// Signs the action with each token that is not `beside` the point, and requires a stranger to refuse it by `rule`
/// or not at all. Returns how many were accepted, and how many refused.
fn verdicts(party: &Party, action: fn(u32) -> String, beside: &str, rule: &str) -> (usize, usize) {
    let seat = party.to_move();
    let apt = |action: &String| party.objection(seat, action).is_none_or(|why| !why.contains(beside));
    let judge =
        |action: String| party.judge(party.with(&party.entry(seat, &action, Twist::default())), Keys::None);
    let (accepted, refused): (Vec<_>, Vec<_>) =
        (0..TOKENS).map(action).filter(apt).map(judge).partition(Result::is_ok);
    let refused: Vec<_> =
        refused.into_iter().filter_map(Result::err).map(|fault| fault.to_string()).collect();
    assert!(refused.iter().all(|why| why.ends_with(rule)), "{refused:?}");
    (accepted.len(), refused.len())
}

/// The pool has three Lashkar, of which a levy may take two, and four Rumours. Each block left is tried as a third.
#[test]
fn a_levy_of_one_lashkar_too_many() {
    let third = |version| {
        let mut party = begun(version).play(&["urgent", "end"]);
        let resupply = resupply(&mut party);
        let party = party.play(&[&resupply, "buy lashkar in farah gardez"]);
        let rule = unproved("a levy takes at most half the pool's Lashkar, rounded up");
        verdicts(&party, |token| format!("buy t{token} in bamyan"), "in the pool can be bought", &rule)
    };
    assert_eq!(Version::ALL.map(third), [(5, 0), (4, 1)]);
}

/// Of the two DRAF in Kabul, the Mobilized one must lose heart. Each is tried.
#[test]
fn draf_that_lose_heart_out_of_order() {
    let either = |version| {
        let mut party = begun(version);
        let first = resupply(&mut party);
        let mut party =
            party.play(&[&first, "end", "urgent", "end", "urgent", "fortify draf in kabul", "urgent", "end"]);
        let (seat, resupply) = (party.to_move(), resupply(&mut party));
        party.client(seat).obey(seat, &resupply).unwrap();
        let rule = "Disordered DRAF count first, and next those that are openly Mobilized";
        verdicts(&party, |token| format!("disorder t{token}"), "and on the map", rule)
    };
    assert_eq!(Version::ALL.map(either), [(2, 0), (1, 1)]);
}
