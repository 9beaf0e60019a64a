//! Vectors on tokens, proofs, draws and the audit.

use std::fs;

use super::super::{EAST, NORTH, honest};
use super::chain::unreduce;
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{Breach, Exposed, Valid, Won};
use super::writer::Writer;
use super::{folder, values};
use crate::crypto::Commitment;
use crate::game::{Cut, Value};
use crate::log::{Move, Opened};
use crate::referee::forge::{Party, Twist};

pub fn write(out: &Writer) {
    worked_game(out);
    shuffles(out);
    claims(out);
    proofs(out);
    baggage(out);
    draws(out);
    audits(out);
}

fn ordered(party: &Party, action: &str, order: [u8; 4]) -> Move {
    let values = |values: &mut [Value]| values.copy_from_slice(&order.map(Value));
    party.entry(NORTH, action, Twist { values: Some(&values), ..Twist::default() })
}

/// North has shuffled its deck into this order.
fn holding(out: &Writer, order: [u8; 4]) -> Party {
    let mut party = out.pair(&[]);
    party.accept(&ordered(&party, "shuffle", order));
    party
}

fn refuse(out: &Writer, name: &str, party: &Party, entry: &Move) {
    out.cheat(name, Sheaf::with(party, entry), Breach(entry.entry));
}

fn worked_game(out: &Writer) {
    let phrases = ["boast", "brag", "top", "bid 2", "pass", "shuffle pairs", "deal", "win"];
    let party = holding(out, [4, 1, 3, 2]).play(&phrases);
    let after = party.log().entries();
    let text = Sheaf::of(&party).revealing("north", after).revealing("east", after).text();
    if out.honest("worked game", &text, Won("east")) {
        let values = serde_json::to_string_pretty(&values::of(&text, &party.players)).unwrap();
        fs::write(folder(out.format).join("worked-game.json"), values + "\n").unwrap();
    }
}

fn shuffles(out: &Writer) {
    let party = out.pair(&[]);
    for (name, action, order) in [
        ("a shuffle that doubles a card", "shuffle", [4, 4, 3, 2]),
        ("a shuffle that keeps only the sum", "shuffle", [1, 1, 4, 4]),
        ("a shuffle that keeps only the product", "shuffle", [2, 2, 2, 3]),
        ("a shuffle that brings in a new card", "shuffle", [1, 2, 3, 9]),
        ("a shuffle that breaks its rows", "shuffle pairs", [1, 4, 3, 2]),
        ("a shuffle that turns a row round", "shuffle pairs", [2, 1, 3, 4]),
    ] {
        refuse(out, name, &party, &ordered(&party, action, order));
    }
    let shuffle = honest(&party, "shuffle");
    let (mut reordered, mut twin) = (shuffle.clone(), shuffle.clone());
    reordered.tokens.swap(0, 1);
    twin.tokens[0] = twin.tokens[1];
    refuse(out, "tokens reordered after their proof", &party, &reordered);
    refuse(out, "one commitment used twice", &party, &twin);

    let mixed = party.play(&["shuffle"]);
    out.honest("a mixed deck is not shuffled again", Sheaf::of(&mixed.clone().play(&["shuffle"])), Valid);
    out.honest(
        "a deck set apart is shuffled again",
        Sheaf::of(&mixed.clone().play(&["split", "shuffle"])),
        Valid,
    );
    let again = Move { previous: mixed.log().head(), entry: 4, lock: None, ..shuffle };
    refuse(out, "new tokens for a deck that is mixed already", &mixed, &again);
}

fn claims(out: &Writer) {
    let weak = holding(out, [3, 1, 2, 4]);
    refuse(out, "a card shown as another", &weak, &honest(&weak, "top 4"));
    refuse(out, "a card shown as what it could never be", &weak, &honest(&weak, "top 9"));
    refuse(out, "a threshold missed by one", &weak, &honest(&weak, "boast"));
    let mixed = holding(out, [1, 3, 2, 4]);
    refuse(out, "half of a conjunction", &mixed, &honest(&mixed, "brag"));
    let (open, low) = (out.pair(&[]), holding(out, [2, 1, 3, 4]));
    refuse(out, "a claim that public facts refute", &open, &honest(&open, "boast"));
    out.honest("what public facts settle needs no proof", Sheaf::with(&open, &honest(&open, "top 1")), Valid);
    let bragged = low.play(&["brag"]);
    out.honest("a claim on narrowed sets", Sheaf::of(&bragged.clone().play(&["brag", "shuffle"])), Valid);
    refuse(out, "a card shown against an earlier claim", &bragged, &honest(&bragged, "top 3"));
    for (name, bid, negative) in [("a value above its set", 4, false), ("a value below zero", 1, true)] {
        let twist = Twist { chosen: &[Value(bid)], negative, ..Twist::default() };
        refuse(out, name, &open, &open.entry(NORTH, "bid", twist));
    }
}

/// Changes to the proofs of true statements.
fn proofs(out: &Writer) {
    let party = holding(out, [4, 1, 3, 2]);
    let big = |scalar: &mut [u8]| {
        scalar.reverse();
        unreduce(scalar);
        scalar.reverse();
    };
    type Change<'a> = &'a dyn Fn(&mut Vec<u8>);
    let changes: [(&str, &str, Change<'_>); 12] = [
        ("a false blinding", "top 4", &|proof| proof[0] ^= 1),
        ("an unreduced blinding", "top 4", &|proof| unreduce(proof)),
        ("a blinding with a byte after it", "top 4", &|proof| proof.push(0)),
        ("a changed challenge", "bid", &|proof| proof[31] ^= 1),
        ("a changed share", "bid", &|proof| proof[63] ^= 1),
        ("a changed response", "bid", &|proof| *proof.last_mut().unwrap() ^= 1),
        ("an unreduced challenge", "bid", &|proof| big(&mut proof[..32])),
        ("an unreduced response", "bid", &|proof| big(proof.last_chunk_mut::<32>().unwrap())),
        ("a proof of zeros", "bid", &|proof| proof.fill(0)),
        ("a proof with a scalar left over", "bid", &|proof| proof.extend([0; 32])),
        ("a proof short of a branch", "bid", &|proof| proof.truncate(proof.len() - 64)),
        ("a changed share of a threshold", "boast", &|proof| proof[63] ^= 1),
    ];
    for (name, action, change) in changes {
        let mut entry = honest(&party, action);
        change(&mut entry.proofs[0]);
        refuse(out, name, &party, &entry);
    }
    let (bid, east) = (honest(&party, "bid"), party.clone().play(&["pass"]));
    let copied = Move { tokens: bid.tokens.clone(), proofs: bid.proofs.clone(), ..honest(&east, "bid") };
    refuse(out, "the opponent's bid copied unseen", &east, &copied);
    let swapped = Move { tokens: honest(&party, "bid").tokens, ..bid.clone() };
    refuse(out, "a proof about another commitment", &party, &swapped);
    let mut unreduced = bid.clone();
    unreduced.tokens[0].0[31] |= 0x80;
    refuse(out, "a point in a second encoding", &party, &unreduced);
    refuse(out, "a token that is no point", &party, &Move { tokens: vec![Commitment([0xff; 32])], ..bid });
}

fn baggage(out: &Writer) {
    let party = out.pair(&[]);
    let (bid, pass) = (honest(&party, "bid"), honest(&party, "pass"));
    let opens = vec![Opened { value: 0, blinding: [0; 32] }];
    for (name, entry) in [
        ("a choice with no commitment", Move { tokens: vec![], ..bid.clone() }),
        ("a spare commitment to choose from later", Move { tokens: bid.tokens.repeat(2), ..bid.clone() }),
        ("a token that the rules did not make", Move { tokens: bid.tokens.clone(), ..pass.clone() }),
        ("a proof that nothing demands", Move { proofs: bid.proofs.clone(), ..pass.clone() }),
        ("tokens with no box", Move { sealed: vec![], ..bid.clone() }),
        ("a box of the wrong length", Move { sealed: bid.sealed[1..].to_vec(), ..bid.clone() }),
        ("a box with no tokens", Move { sealed: bid.sealed.clone(), ..pass.clone() }),
        ("openings in an ordinary move", Move { opens, ..pass }),
    ] {
        refuse(out, name, &party, &entry);
    }
    let mut twice = party;
    for _ in 0..2 {
        twice.accept(&twice.entry(NORTH, "bid", Twist { chosen: &[Value(9)], ..Twist::default() }));
    }
    out.cheat(
        "a false proof buried under later faults",
        Sheaf::with(&twice, &honest(&twice, "conquer")),
        Breach(3),
    );
}

fn draws(out: &Writer) {
    let cutting = |party: &Party, action| Move { cut: Some([1; 32]), ..honest(party, action) };
    let party = out.pair(&["shuffle", "pass"]);
    refuse(out, "a draw with no cut", &party, &Move { cut: None, ..honest(&party, "deal") });
    refuse(out, "a cut with no draw", &party, &cutting(&party, "pass"));
    for (name, party, action) in [
        ("a draw from an unshuffled pile", out.pair(&["pass"]), "deal"),
        ("a draw from a pile of two lots", out.pair(&["shuffle", "split", "pass"]), "deal"),
        ("a draw from a pile of two sets", holding(out, [4, 1, 2, 3]).play(&["brag", "pass"]), "deal"),
        ("a cut of one's own pile", out.pair(&["shuffle"]), "peek"),
    ] {
        refuse(out, name, &party, &cutting(&party, action));
    }
}

fn audits(out: &Writer) {
    let party = out.pair(&["shuffle", "pass"]);
    let opened = |entry: &Move| Sheaf::with(&party, entry).revealing("east", 5);
    let chosen = party.entry(EAST, "deal", Twist { cut: Some(Cut([1; 32])), ..Twist::default() });
    out.cheat("a chosen cut", opened(&chosen), Exposed(5));
    out.cheat("a chosen cut, and the key kept back", Sheaf::with(&party, &chosen), Valid);
    let (bid, mut misboxed) = (honest(&party, "bid"), honest(&party, "bid"));
    party.reseal(&mut misboxed, |values| values[0] = 3);
    out.cheat("a box with another value", opened(&misboxed), Exposed(5));
    let reseeded = Move { sealed: honest(&party, "bid").sealed, ..bid.clone() };
    out.cheat("a box with another seed", opened(&reseeded), Exposed(5));
    out.cheat("a box of noise", opened(&Move { sealed: vec![7; 73], ..bid }), Exposed(5));
    let first = party.clone().play(&["bid 1"]);
    let reused = Move { sealed: first.log().moves()[2].sealed.clone(), ..honest(&first, "bid") };
    out.cheat("a box from another entry", Sheaf::with(&first, &reused).revealing("east", 6), Exposed(6));

    if out.format >= crate::log::Format::Three {
        return;
    }
    let over = Sheaf::of(&party.play(&["win"]));
    let false_key = |seat| over.outside(seat, 5, &[("closing", "reveal"), ("secret", &base64([7; 32]))]);
    out.cheat("a guest's false key", false_key("east"), Won("east"));
    let both = false_key("east").revealing("east", 5).revealing("north", 5);
    out.honest("a guest's key of another join, and then the right one", both, Won("east"));
}
