//! Cheats at Hammer and Sickle, most of them in the published battle for the Don Republic.

use super::gallery::{Exhibit, FALSE_REVEAL, unproved};
use crate::game::{Value, battery};
use crate::log::{Move, Opened, Statement};
use crate::referee::forge::{Party, Twist};
use crate::referee::{NewGame, TitleOf};
use crate::titles::hammer_sickle::{Faction, HammerSickle};

const ATTACK: &str = "attack don-republic from tambov with 6";
const SUPPORT: &str = "support attacker from kharkiv with 3";
const FIREPOWER: &str = "a bid must be from 0 to the faction's Firepower";
const LEADER: &str = "an Attack Commander must be the faction's own, not Exhausted, and not the Bluff";
const SUPPORTER: &str =
    "a Support card must be the Bluff or the faction's own Commander, not Exhausted or in use";
const MORALE: &str = "a Morale card must be one that the faction has not yet played";

fn seated(scenario: &str) -> Party {
    let new = NewGame::standard(&TitleOf::<HammerSickle>::ANY, Faction::Bolshevik.seat());
    Party::seated(NewGame { scenario: Some(scenario), ..new })
}

fn card(id: &str) -> Value {
    battery::standard::<HammerSickle>().card(id).unwrap().into()
}

fn sealing(party: &Party, action: &str, chosen: &[Value]) -> Move {
    party.entry(party.to_move(), action, Twist { chosen, ..Twist::default() })
}

/// Takes the forced steps of this many seats in turn.
fn showing(mut party: Party, seats: usize) -> Party {
    for _ in 0..seats {
        let seat = party.to_move();
        assert!(party.client(seat).catch_up().unwrap());
    }
    party
}

/// The battle's moments.
struct Battle {
    start: Party,
    supporting: Party,
    bidding: Party,
    last_bid: Party,
    whites_show: Party,
    over: Party,
}

fn battle() -> Battle {
    let start = seated("don-republic");
    let supporting = start.clone().play(&[&format!("{ATTACK} under kamenev")]);
    let bidding = supporting.clone().play(&[
        "support from kharkiv with 3 under bluff",
        "support attacker from huliaipole with 3 under makhno",
        "support from kuban with 4 under wrangel",
        "support defender from astrakhan with 1 under bluff",
    ]);
    let last_bid = bidding.clone().play(&["bid 0", "bid 4", "bid 0"]);
    let whites_show = showing(last_bid.clone().play(&["bid 1 with 1 train"]), 2);
    let over = showing(whites_show.clone(), 1).play(&["lose 2 kuban", "lose 4 tambov", "claim kuban"]);
    Battle { start, supporting, bidding, last_bid, whites_show, over }
}

pub fn gallery() -> Vec<Exhibit> {
    let battle = battle();
    [false_choices(&battle), false_openings(&battle), false_baggage(&battle), false_endings(&battle)]
        .into_iter()
        .flatten()
        .collect()
}

fn false_choices(Battle { start, supporting, bidding, over, .. }: &Battle) -> Vec<Exhibit> {
    let seals = |name, party: &Party, action, chosen: &[Value], rule| {
        Exhibit::of(name, party, &sealing(party, action, chosen), &unproved(rule))
    };
    let raid = "attack crimea from huliaipole with 2";
    let raided = over.clone().play(&[raid]);
    let trains = start.clone().play(&["pass", "attack kharkiv 3 makhno", "decline", "decline", "decline"]);
    let negative = Twist { chosen: &[Value(1)], negative: true, ..Twist::default() };
    let negative = bidding.entry(bidding.to_move(), "bid sealed", negative);
    vec![
        seals("an overbid", bidding, "bid sealed", &[Value(3)], FIREPOWER),
        Exhibit::of("a negative bid", bidding, &negative, &unproved(FIREPOWER)),
        seals(
            "too many Trains",
            &trains,
            "bid sealed",
            &[0, 2].map(Value),
            "a bid must be from 0 to the faction's Trains",
        ),
        seals("an Exhausted Commander attacks", over, raid, &[card("makhno")], LEADER),
        seals("an Exhausted Commander supports", &raided, "support defender", &[card("wrangel")], SUPPORTER),
        seals("another faction's Commander attacks", start, ATTACK, &[card("makhno")], LEADER),
        seals("a Bluff attacks", start, ATTACK, &[card("bluff")], LEADER),
        seals("one Commander attacks and supports", supporting, SUPPORT, &[card("kamenev")], SUPPORTER),
        seals(
            "a Morale card that is not held",
            &seated("southern-front"),
            "morale sealed",
            &[Value(11)],
            MORALE,
        ),
    ]
}

fn false_openings(Battle { bidding, last_bid, whites_show, .. }: &Battle) -> Vec<Exhibit> {
    let does = |name, party: &Party, action, reason: &str| {
        Exhibit::of(name, party, &sealing(party, action, &[]), reason)
    };
    let lie = &unproved(FALSE_REVEAL);
    vec![
        does("a changed bid", whites_show, "show support=wrangel firepower=5", lie),
        does("a Commander swapped at the reveal", whites_show, "show support=denikin firepower=4", lie),
        does(
            "a bid left unshown",
            whites_show,
            "show support=wrangel",
            "a faction shows exactly the sealed choices that are due",
        ),
        does("an overbid in the open", last_bid, "bid 4", "the Bolsheviks have only 3 Firepower"),
        does("a bid opened early", bidding, "bid 1", "a bid stays sealed until all the others are fixed"),
    ]
}

fn false_baggage(Battle { start, bidding, .. }: &Battle) -> Vec<Exhibit> {
    let bid = sealing(bidding, "bid sealed", &[Value(1)]);
    let other_game = sealing(&battle().bidding, "bid sealed", &[Value(1)]);
    let (attack, smaller) = (sealing(start, ATTACK, &[card("kamenev")]), ATTACK.replace('6', "5"));
    let mut misboxed = bid.clone();
    bidding.reseal(&mut misboxed, |values| values[0] = 2);
    let out_of_turn = start.entry(Faction::White.seat(), "pass", Twist::default());
    vec![
        Exhibit::of("acting out of turn", start, &out_of_turn, "out of turn: the move is with bolshevik"),
        Exhibit::of(
            "a bid with no proof",
            bidding,
            &Move { proofs: vec![], ..bid.clone() },
            "it has 0 proofs, not 1",
        ),
        Exhibit::of(
            "a proof from another game",
            bidding,
            &Move { previous: bid.previous, ..other_game },
            &unproved(FIREPOWER),
        ),
        Exhibit::of(
            "a proof from another entry",
            start,
            &Move { action: smaller, ..attack },
            &unproved(LEADER),
        ),
        Exhibit::of(
            "a box that belies its bid",
            bidding,
            &misboxed,
            "its sealed openings are not those of its tokens",
        )
        .audited(bidding),
    ]
}

fn false_endings(Battle { whites_show, .. }: &Battle) -> Vec<Exhibit> {
    let (mut resigned, whites) = (whites_show.clone(), Faction::White.seat());
    resigned.client(whites).resign(whites, None).unwrap();
    let (stand_in, mut honest) = (resigned.to_move(), resigned.clone());
    honest.client(stand_in).catch_up().unwrap();
    let mut without = (*honest.log().moves()[resigned.log().moves().len()]).clone();
    without.opens[1] = Opened { value: 0, ..without.opens[1] };
    let lowered = "it does not open just what white had sealed";
    let false_key = Exhibit {
        log: resigned.with_closing(resigned.game.setup().host, Statement::Reveal([7; 32])),
        verdict: "a closing statement, signed by bolshevik, breaks the rules: \
                  the key it publishes is not the one that the seat locked"
            .to_owned(),
        ..Exhibit::of("a false key from the host", &resigned, &without, "")
    };
    vec![
        Exhibit::of("a resigned seat's bid lowered by its stand-in", &resigned, &without, lowered),
        false_key,
    ]
}
