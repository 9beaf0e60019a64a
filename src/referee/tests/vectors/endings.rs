//! Vectors on closing statements, going on without a seat, and the result.

use super::super::{EAST, NORTH, SOUTH};
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{At, Breach, Damaged, Keeps, Refused, Valid, Won};
use super::writer::Writer;
use crate::log::Format;

pub fn write(out: &Writer) {
    resignations(out);
    stand_ins(out);
    if out.format == Format::One {
        let stop = |sheaf: &Sheaf, seat| sheaf.outside(seat, 4, &[("closing", "stop")]);
        let offered = stop(&stop(&Sheaf::of(&out.four(&["pass"])), "north"), "east");
        let agreed = stop(&offered, "south");
        out.honest("one seat has not agreed to stop", agreed.clone(), Valid);
        out.honest("all who still play agree to stop", agreed.resigning("west", 5), Won("nobody"));
    }
}

fn resignations(out: &Writer) {
    let won = Sheaf::of(&out.pair(&["pass", "win"]));
    let game = won.first(3);
    let resigned = game.resigning("north", 3);
    out.honest("a resignation", resigned.clone(), Won("east"));
    out.honest("two resignations that cross", resigned.resigning("east", 3), Won("nobody"));
    out.honest("a second resignation is passed over", resigned.resigning("north", 2), Keeps(4));
    out.honest("a resignation among the moves", resigned.and(won.paper(4)), Won("east"));
    out.honest("an ending beats a resignation that crossed it", won.resigning("east", 4), Won("east"));
    out.cheat("a resigner who plays on to win", won.resigning("east", 3), Won("north"));
    let among_four = Sheaf::of(&out.four(&["win"])).resigning("north", 4);
    out.cheat("a resigner who plays on to win among four", among_four, Won("nobody"));
    let forged = resigned.altered(4, |it| it.sign(game.player("east")));
    out.cheat("a resignation signed for the opponent", forged, Damaged(4));
    let replayed = resigned.signed(4, |it| it.set("game", base64([7; 32])));
    out.cheat("a resignation replayed from another game", replayed, Refused("other-game"));
    out.cheat("moves cut off under a closing statement", game.resigning("north", 4), At("gap", 4));
}

fn stand_ins(out: &Writer) {
    let mut party = out.four(&["bid 2"]);
    party.client(NORTH).resign(NORTH, None).unwrap();
    let mut second = party.clone();
    party.client(EAST).catch_up().unwrap();
    // The fifth entry is North's bid, the sixth is East's `without north`, and then comes the resignation.
    let game = Sheaf::of(&party);
    let changed = |key, value: &str| game.signed(6, |it| it.set(key, value)).and(game.last());
    let opening = |change: fn(&mut Vec<u8>)| game.signed(6, |it| it.bytes("opens", change)).and(game.last());
    out.honest("going on without a seat", game.clone(), Valid);
    out.honest("going on with the other of two resignations", game.first(6).resigning("north", 5), Valid);
    second.client(EAST).resign(EAST, None).unwrap();
    second.client(SOUTH).catch_up().unwrap();
    let second = Sheaf::of(&second);
    out.honest("going on without two seats", second.clone(), Valid);
    out.cheat("going on without a seat that never resigned", game.first(6), Damaged(6));
    out.cheat("a stand-in who jumps the queue", second.only(&[1, 2, 3, 4, 5, 6, 8]), Damaged(6));
    for (name, log) in [
        ("a stand-in who leaves a bid sealed", game.signed(6, |it| it.remove("opens")).and(game.last())),
        ("a stand-in who opens a bid unreduced", opening(|opens| super::chain::unreduce(&mut opens[1..]))),
        ("a stand-in who opens too much", opening(|opens| opens.extend_from_within(..))),
        ("a stand-in who cuts", changed("cut", &base64([1; 32]))),
        ("going on without a seat that is not to move", changed("do", "without south")),
    ] {
        out.cheat(name, log, Breach(6));
    }
    let own = game.altered(6, |it| it.set("seat", "north").remove("lock").sign(game.player("north")));
    out.cheat("a seat that stands in for itself", own, Breach(6));
}
