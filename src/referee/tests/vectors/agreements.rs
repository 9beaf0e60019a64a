//! Vectors on consents: stopping, and dropping a seat.

use super::remarks::{remark, shared};
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{Breach, Damaged, Keeps, Refused, Valid, Won};
use super::writer::Writer;
use crate::crypto::Hash;
use crate::log::Proposal;

pub fn write(out: &Writer) {
    // North bids and passes, East passes, and North passes. It is East's move.
    let game = Sheaf::of(&out.pair(&["bid 2", "pass", "pass", "pass"]));
    consents(out, &game);
    stops(out, &game);
    drops(out);
}

/// The seat's place, and its consent at that head.
pub fn consent(sheaf: &Sheaf, seat: &str, proposal: &str, head: Hash) -> Vec<u8> {
    let hash = proposal.parse::<Proposal>().unwrap().consent_hash(&seat.parse().unwrap(), &head);
    [&[sheaf.place_of(seat) as u8][..], &sheaf.player(seat).sign(&hash).0].concat()
}

fn carrying(sheaf: &Sheaf, signer: &str, action: &str, consents: &[Vec<u8>]) -> Sheaf {
    let moved = sheaf.moving(signer, action, None);
    if consents.is_empty() {
        moved
    } else {
        moved.amended(|it| it.set("consents", base64(consents.concat())))
    }
}

/// Adds the entry that carries out a proposal, with true consents of these seats.
pub fn agreed(sheaf: &Sheaf, signer: &str, proposal: &str, seats: &[&str]) -> Sheaf {
    let consents: Vec<_> = seats.iter().map(|seat| consent(sheaf, seat, proposal, sheaf.head())).collect();
    carrying(sheaf, signer, proposal, &consents)
}

fn offering(sheaf: &Sheaf, seat: &str, after: usize) -> Sheaf {
    let signature = base64(&consent(sheaf, seat, "stop", sheaf.head_after(after))[1..]);
    remark(sheaf, seat, after, "consent", &[("proposal", "stop"), ("consent", &signature)])
}

fn consents(out: &Writer, game: &Sheaf) {
    let offered = offering(game, "north", 6);
    out.honest("consents alone end nothing", offering(&offered, "east", 6), Valid);
    out.honest("a consent that crossed a move", offering(game, "north", 4), Keeps(7));
    out.honest(
        "a consent from another branch",
        offered.amended(|it| it.set("head", base64([7; 32]))),
        Keeps(6),
    );
    let trap = offered.amended(|it| it.set("consent", base64([7; 64])));
    out.cheat("a false consent to frame whoever carries it", trap, Damaged(7));
    out.cheat("a consent relabelled", offered.amended(|it| it.set("proposal", "take-back 5")), Damaged(7));
    out.defect(
        "a proposal in a second spelling",
        offered.amended(|it| it.set("proposal", "take-back 05")),
        Damaged(7),
    );
    let declined = remark(&offered, "north", 6, "decline", &[("proposal", "stop")]);
    out.honest(
        "a stop that crossed a withdrawal",
        agreed(&declined, "east", "stop", &["north"]),
        Won("nobody"),
    );
}

fn stops(out: &Writer, game: &Sheaf) {
    let stopped = agreed(game, "east", "stop", &["north"]);
    out.honest("a stop needs no remark", stopped.revealing("north", 7).revealing("east", 7), Won("nobody"));
    out.honest("a stop beats a resignation that crossed it", stopped.resigning("north", 6), Won("nobody"));
    out.cheat("a resigner who stops the game", stopped.resigning("east", 6), Won("north"));
    out.cheat("a move after a stop", stopped.moving("east", "win", None), Breach(8));
    let north = |proposal, head| consent(game, "north", proposal, head);
    let other = Sheaf::of(&out.pair(&["pass"])).held_by("north", game.player("north"));
    let forged = consent(&game.held_by("north", game.player("east")), "north", "stop", game.head());
    let true_one = north("stop", game.head());
    for (name, consents) in [
        ("a stop that nobody agreed to", vec![]),
        ("a consent replayed at a later head", vec![north("stop", game.head_after(4))]),
        ("a consent replayed from another game", vec![consent(&other, "north", "stop", other.head())]),
        ("a consent to something else", vec![north("take-back 5", game.head())]),
        ("a consent signed for the opponent", vec![forged]),
        ("a stop on one's own consent", vec![consent(game, "east", "stop", game.head())]),
        ("a consent counted twice", vec![true_one.clone(), true_one.clone()]),
        ("a consent by a seat that there is not", vec![true_one.clone(), [&[9], &true_one[1..]].concat()]),
    ] {
        out.cheat(name, carrying(game, "east", "stop", &consents), Breach(7));
    }
    out.cheat("a stop out of turn", agreed(game, "north", "stop", &["east"]), Breach(7));
    out.cheat("consents on an ordinary move", carrying(game, "east", "pass", &[true_one]), Breach(7));
    out.cheat("a stop with a cut", stopped.amended(|it| it.set("cut", base64([1; 32]))), Breach(7));
    out.defect(
        "part of a consent",
        stopped.amended(|it| it.bytes("consents", |it| it.truncate(64))),
        Damaged(7),
    );
    let won = game.moving("east", "win", None);
    out.cheat("a stop after the end", agreed(&won, "north", "stop", &["east"]), Breach(8));
    let elsewhere = game.resigning("north", 6).amended(|it| it.set("seating", base64([7; 32])));
    out.cheat("a resignation replayed from another seating", elsewhere, Refused("other-game"));
    out.defect(
        "a resignation with no seating",
        game.resigning("north", 6).amended(|it| it.remove("seating")),
        Damaged(7),
    );

    let four = Sheaf::of(&out.four(&["pass"]));
    out.honest(
        "a stop among four",
        agreed(&four, "east", "stop", &["north", "south", "west"]),
        Won("nobody"),
    );
    let short = agreed(&four, "east", "stop", &["north", "south"]);
    out.cheat("a stop short of a consent", short.clone(), Damaged(6));
    out.honest("a stop without a seat that has resigned", short.resigning("west", 5), Won("nobody"));
    let stand_in = agreed(&four, "south", "stop", &["north", "west"]);
    out.honest("a stop by a stand-in", stand_in.resigning("east", 5), Won("nobody"));
    out.cheat("consents out of order", agreed(&four, "east", "stop", &["south", "west", "north"]), Breach(6));
}

fn drops(out: &Writer) {
    let game = Sheaf::of(&out.four(&["bid 2"]));
    let dropping = |seats: &[&str]| agreed(&game, "east", "drop north", seats);
    let dropped = dropping(&["south", "west"]);
    let won = dropped.moving("east", "win", None);
    let opened = ["east", "south", "west"].iter().fold(won.clone(), |sheaf, seat| sheaf.revealing(seat, 7));
    out.honest("a dropped seat's key is not needed", opened, Won("east"));
    out.honest("a voter who has resigned", dropping(&["south"]).resigning("west", 5), Valid);
    out.honest("a stop after a drop", agreed(&dropped, "east", "stop", &["south", "west"]), Won("nobody"));
    let spite = won.resigning("north", 4).resigning("east", 7).resigning("west", 7);
    out.cheat("a dropped seat that resigns to undo the ending", spite, Won("east"));
    out.cheat("a drop short of a vote", dropping(&["south"]), Damaged(6));
    out.cheat(
        "a drop by a voter who jumps the queue",
        agreed(&game, "south", "drop north", &["west"]),
        Damaged(6),
    );
    let stale = ["south", "west"].map(|seat| consent(&game, seat, "drop north", game.head_after(4)));
    let astray = ["south", "west"].map(|seat| consent(&game, seat, "drop east", game.head()));
    for (name, log) in [
        ("a drop with no votes", dropping(&[])),
        ("a drop on votes from before the last move", carrying(&game, "east", "drop north", &stale)),
        ("a drop on votes against another seat", carrying(&game, "east", "drop north", &astray)),
        ("a drop of a seat that is not to move", agreed(&game, "north", "drop south", &["east", "west"])),
        ("a seat that drops itself", agreed(&game, "north", "drop north", &["east", "south", "west"])),
        ("a drop on the absent seat's own vote", dropping(&["north", "south", "west"])),
    ] {
        out.cheat(name, log, Breach(6));
    }
    out.cheat(
        "a dropped seat that stops the game",
        agreed(&dropped, "north", "stop", &["east", "south", "west"]),
        Breach(7),
    );
    out.cheat(
        "a drop of the only opponent",
        agreed(&Sheaf::of(&out.pair(&[])), "east", "drop north", &[]),
        Breach(3),
    );
    let packed = agreed(&shared(out, [0, 1, 1, 1]), "east", "drop north", &["south", "west"]);
    out.cheat("a drop by three seats of one key", packed, Breach(5));
    let own = shared(out, [0, 0, 1, 2]);
    out.cheat(
        "a drop by the absent player's other seat",
        agreed(&own, "east", "drop north", &["south", "west"]),
        Breach(5),
    );
    out.honest(
        "the absent player's other seat has no vote",
        agreed(&own, "south", "drop north", &["west"]),
        Valid,
    );
}
