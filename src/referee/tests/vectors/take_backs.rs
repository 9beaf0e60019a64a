//! Vectors on taking back.

use super::super::{NORTH, honest, parlour};
use super::agreements::agreed;
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{Breach, Damaged, Valid, Won};
use super::writer::Writer;
use crate::crypto::Identity;
use crate::referee::forge::{Party, Twist};
use crate::referee::{Game, NewGame};

pub fn write(out: &Writer) {
    reach(out);
    memory(out);
}

fn reach(out: &Writer) {
    // North shuffles and passes. East deals from that deck in entry 5, bids, and passes.
    let party = out.pair(&["shuffle", "pass", "deal", "bid 2", "pass"]);
    let game = Sheaf::of(&party);
    let back = |to: usize| agreed(&game, "north", &format!("take-back {to}"), &["east"]);
    let again = party.clone().taken_back(None).play(&["bid 3", "win"]);
    out.honest(
        "a take-back, and another bid",
        Sheaf::of(&again).revealing("north", 10).revealing("east", 10),
        Won("east"),
    );
    out.honest("a take-back of one step", back(6).moving("east", "win", None), Won("east"));
    out.honest(
        "a take-back of a first move",
        agreed(&game.first(4), "east", "take-back 2", &["north"]),
        Valid,
    );
    out.honest(
        "a take-back in the middle of a turn",
        agreed(&game.first(6), "east", "take-back 5", &["north"]),
        Valid,
    );
    for (name, log) in [
        ("a take-back across a cut", back(4)),
        ("a take-back of nothing", back(7)),
        ("a take-back into the future", back(9)),
        ("a take-back that was not asked for", agreed(&game, "north", "take-back 5", &[])),
        ("a take-back by the asker out of turn", agreed(&game, "east", "take-back 5", &["north"])),
        ("a take-back further than was agreed", back(6).amended(|it| it.set("do", "take-back 5"))),
    ] {
        out.cheat(name, log, Breach(8));
    }
    out.cheat("a move by the granter after a take-back", back(5).moving("north", "win", None), Breach(9));
    out.cheat(
        "a take-back of the joins",
        agreed(&game.first(4), "east", "take-back 1", &["north"]),
        Breach(5),
    );
    let passes = Sheaf::of(&out.pair(&["pass", "pass"]));
    out.cheat(
        "a take-back across the opponent's move",
        agreed(&passes, "north", "take-back 2", &["east"]),
        Breach(5),
    );
    let own = agreed(&game.first(6), "east", "take-back 5", &["north"]);
    out.cheat("a take-back of a take-back", agreed(&own, "east", "take-back 6", &["north"]), Breach(8));
    let lost = game.moving("north", "win", None);
    out.cheat("a take-back after the end", agreed(&lost, "east", "take-back 7", &["north"]), Breach(9));

    let four = Sheaf::of(&out.four(&["pass"]));
    let back = |seats: &[&str]| agreed(&four, "east", "take-back 4", seats);
    out.honest(
        "a take-back among four",
        back(&["north", "south", "west"]).moving("north", "win", None),
        Won("north"),
    );
    out.cheat("a take-back that a third player has not granted", back(&["north", "south"]), Damaged(6));
    out.cheat(
        "a take-back forced on a player who has resigned",
        back(&["south", "west"]).resigning("north", 5),
        Breach(6),
    );

    let me = Identity::generate();
    let solo = Game::create(NewGame { solo: Some("easy"), ..out.game(parlour::PAIR) }, &me).unwrap();
    let alone = Sheaf::of(&Party { game: solo, players: vec![me.clone(), me] }.play(&["split"]));
    out.cheat("a take-back in solitaire", agreed(&alone, "north", "take-back 2", &[]), Breach(4));
}

/// North's deck is mixed in entry 3. What North then does is taken back, and East deals from the deck.
fn memory(out: &Writer) {
    let taken_back = |steps: &[&str]| out.pair(&["shuffle"]).play(steps).taken_back(Some(3));
    let dealt = |party: Party| {
        let passed = Sheaf::of(&party.play(&["pass"]));
        let deal = passed.moving("east", "deal", None).amended(|it| it.set("cut", base64([1; 32])));
        (deal.entries().len(), deal)
    };
    let shown = |steps: &[&str]| dealt(taken_back(steps));
    for (name, (_, log)) in [
        ("a deck stays mixed if nothing was shown of it", shown(&["bid 1", "pass"])),
        (
            "a shown card is shuffled again after a take-back",
            dealt(taken_back(&["top", "pass"]).play(&["shuffle"])),
        ),
    ] {
        out.honest(name, log, Valid);
    }
    // A boast is true of only some decks.
    let claims = |claim| {
        let claimed = |party: Party| {
            party.clone().client(NORTH).act(NORTH, claim, None).ok().map(|_| party.play(&[claim, "pass"]))
        };
        std::iter::repeat_with(|| out.pair(&["shuffle"])).find_map(claimed).unwrap().taken_back(Some(3))
    };
    for (name, (entry, log)) in [
        ("a cut aimed at a card that was shown and taken back", shown(&["top", "pass"])),
        ("a cut aimed at a card that was set apart and taken back", shown(&["split", "pass"])),
        ("a cut aimed at cards that a claim told of, which was taken back", dealt(claims("boast"))),
    ] {
        out.cheat(name, log, Breach(entry));
    }

    // Stirring mixes the deck with a public card, and so neither shows nor sets apart any of its own.
    let (_, log) = shown(&["stir", "pass"]);
    out.honest("a deck stays mixed if an undone mix told nothing", log, Valid);
    let (entry, log) = shown(&["stir", "top", "pass"]);
    out.cheat("a cut aimed at cards that were mixed and then told of", log, Breach(entry));

    let (entry, log) = shown(&["stir", "stir", "top", "pass"]);
    out.cheat("a cut aimed at cards that were mixed twice and then told of", log, Breach(entry));

    // North's proof is for a position that has been taken back, and then comes again.
    let before = out.pair(&[]);
    let (bid, party) = (honest(&before, "bid"), before.play(&["bid 2", "pass"]).taken_back(None));
    let fresh = party.entry(NORTH, "bid", Twist { chosen: &[crate::game::Value(2)], ..Twist::default() });
    let reused = crate::log::Move { tokens: bid.tokens, sealed: bid.sealed, proofs: bid.proofs, ..fresh };
    out.cheat("a proof from before a take-back", Sheaf::with(&party, &reused), Breach(reused.entry));
}
