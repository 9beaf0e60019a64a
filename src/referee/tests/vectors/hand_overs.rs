//! Vectors on seat keys and their locks, and on handing a seat over.

use super::super::parlour;
use super::agreements::agreed;
use super::remarks::{say, shared};
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{At, Breach, Damaged, Keeps, Refused, Valid, Won};
use super::writer::Writer;
use crate::crypto::{Hash, Identity};
use crate::log::{MAX_SUBSTITUTES, SeatPass};
use crate::referee::forge::Party;
use crate::referee::{Game, NewGame};

pub fn write(out: &Writer) {
    // North bids and passes, and East passes. It is North's move.
    let game = Sheaf::of(&out.pair(&["bid 2", "pass", "pass"]));
    locks(out, &game);
    permissions(out, &game);
    leavers(out, &game);
}

fn locks(out: &Writer, game: &Sheaf) {
    let lock = base64([7; 32]);
    out.cheat("a first move with no lock", game.signed(3, |it| it.remove("lock")), Damaged(3));
    out.cheat("a second lock", game.signed(4, |it| it.set("lock", &lock)), Damaged(4));
    out.defect("a lock in the invitation", game.signed(1, |it| it.set("lock", &lock)), Damaged(1));
    out.defect("a lock in a join", game.signed(2, |it| it.set("lock", &lock)), Damaged(2));
    let any_key = |sheaf: &Sheaf| sheaf.outside("east", 4, &[("closing", "reveal"), ("secret", &lock)]);
    out.honest("any key of a seat that has not moved", any_key(&game.first(4)), Keeps(5));
    out.cheat("a false key from a guest", any_key(game), Refused("breach"));
    let elsewhere = game.revealing("north", 5).amended(|it| it.set("seating", &lock).set("secret", &lock));
    out.cheat("a key from the host's other game of one invitation", elsewhere, Refused("other-game"));
}

/// Adds the entry by which `substitute` takes a seat, on a pass that `giver` made at that anchor.
fn taken(sheaf: &Sheaf, seat: &str, giver: &Identity, anchor: Hash, substitute: &Identity) -> Sheaf {
    let id = seat.parse().unwrap();
    let shown = SeatPass::new(giver, &id, anchor, &sheaf.seat_key(seat)).accept(&id, substitute);
    let key = substitute.seat_key(seat, &anchor);
    sheaf.held_by(seat, substitute).rekeyed(seat, key.clone()).moving(seat, "take-over", None).amended(|it| {
        it.set("lock", base64(key.lock().0));
        it.set("key", base64(shown.player.key.0)).set("name", "Sub").set("pass", base64(shown.pass.0));
        it.set("permission", base64(shown.permission.0)).set("acceptance", base64(shown.acceptance.0));
        it.set("wrapped", base64(shown.wrapped))
    })
}

/// The same, honestly.
pub fn handed_over(sheaf: &Sheaf, seat: &str) -> Sheaf {
    let last = sheaf.entries().into_iter().rfind(|it| it.get("seat") == seat && !it.get("do").is_empty());
    let anchor = last.map_or_else(|| sheaf.seating(), |it| it.hash());
    taken(sheaf, seat, sheaf.player(seat), anchor, &Identity::generate())
}

fn permissions(out: &Writer, game: &Sheaf) {
    let (north, east, stranger) = (game.player("north"), game.player("east"), Identity::generate());
    let (anchor, over) = (game.paper(4).hash(), handed_over(game, "north"));
    let won = over.moving("north", "win", None).revealing("north", 7).revealing("east", 7);
    out.honest("a substitute wins, and publishes the seat's key", won, Won("north"));
    out.honest("a substitute before the seat's first move", handed_over(&game.first(4), "east"), Valid);
    out.honest(
        "a substitute for a substitute",
        handed_over(&over, "north").moving("north", "pass", None),
        Valid,
    );
    let twice = handed_over(&over, "north").moving("north", "win", None);
    out.honest(
        "one key opens those of two earlier holders",
        twice.revealing("north", 8).revealing("east", 8),
        Won("north"),
    );
    let misled = over.amended(|it| it.set("wrapped", base64([7; 32]))).moving("north", "win", None);
    out.cheat("a false old key, to frame the player who left", misled.revealing("north", 7), Breach(6));
    let old = over.moving("north", "win", None).rekeyed("north", game.seat_key("north"));
    out.cheat("a substitute who publishes only the old key", old.revealing("north", 7), Refused("breach"));
    out.cheat("a take-over that keeps the old key", over.amended(|it| it.remove("lock")), Damaged(6));
    let shuffled = Sheaf::of(&out.pair(&["shuffle"]));
    let aimed = handed_over(&shuffled, "north").moving("north", "pass", None).moving("east", "deal", None);
    out.cheat(
        "a cut aimed at a deck that the leaving player knows",
        aimed.amended(|it| it.set("cut", base64([1; 32]))),
        Breach(6),
    );
    let others = handed_over(&shuffled.moving("north", "pass", None), "east").moving("east", "deal", None);
    out.honest(
        "a take-over leaves the other seat's deck mixed",
        others.amended(|it| it.set("cut", base64([1; 32]))),
        Valid,
    );
    let three = shared(out, [0, 1, 2, 1]);
    let united = taken(&three, "north", three.player("north"), three.seating(), three.player("east"));
    let united = united.moving("north", "pass", None).moving("east", "pass", None);
    out.cheat(
        "a drop by one player who has taken over another's seat",
        agreed(&united, "west", "drop south", &["north", "east"]),
        Breach(8),
    );
    let packed = handed_over(&shared(out, [0, 0, 1, 0]), "north")
        .moving("north", "pass", None)
        .moving("east", "pass", None);
    out.cheat(
        "a drop by one player and their own substitute",
        agreed(&packed, "west", "drop south", &["north", "east"]),
        Breach(8),
    );
    let copied = over.held_by("north", east).amended(|it| it.set("key", base64(east.public().0)));
    let other = Sheaf::of(&out.pair(&["pass"]));
    for (name, log) in [
        ("a forged permission", taken(game, "north", &stranger, anchor, &stranger)),
        ("a permission by the opponent", taken(game, "north", east, anchor, &stranger)),
        ("a permission copied out of the log for another key", copied),
        (
            "a permission from before the seat's last move",
            taken(game, "north", north, game.paper(3).hash(), &stranger),
        ),
        ("a permission from another game", taken(game, "north", north, other.head(), &stranger)),
        ("a take-over with no permission", game.moving("north", "take-over", None)),
        ("a permission on an ordinary move", over.amended(|it| it.set("do", "pass"))),
    ] {
        out.cheat(name, log, Damaged(6));
    }
    out.cheat("a permission used twice", taken(&over, "north", north, anchor, &stranger), Damaged(7));
    out.cheat("a take-over out of turn", handed_over(game, "east"), Damaged(6));
    out.cheat(
        "a take-over after the end",
        handed_over(&game.moving("north", "win", None), "east"),
        Breach(7),
    );
    let four = Sheaf::of(&out.four(&["bid 2"]));
    let dropped = agreed(&four, "east", "drop north", &["south", "west"]);
    out.cheat("a substitute for a dropped seat", handed_over(&dropped, "north"), Breach(7));
    let me = Identity::generate();
    let solo = Game::create(NewGame { solo: Some("easy"), ..out.game(parlour::PAIR) }, &me).unwrap();
    let alone = Sheaf::of(&Party { game: solo, players: vec![me.clone(), me] });
    out.cheat("a substitute in solitaire", handed_over(&alone, "north"), Breach(3));
    let crowd = (0..=MAX_SUBSTITUTES).fold(game.clone(), |sheaf, _| handed_over(&sheaf, "north"));
    out.cheat("a flood of substitutes", crowd, Refused("oversized"));
    let passed = over.moving("north", "pass", None);
    out.cheat("a take-back of a take-over", agreed(&passed, "east", "take-back 5", &["north"]), Breach(8));
}

fn leavers(out: &Writer, game: &Sheaf) {
    let over = handed_over(game, "north");
    let back = |sheaf: &Sheaf| sheaf.held_by("north", game.player("north"));
    out.cheat("a move by the player who left", back(&over).moving("north", "win", None), Damaged(7));
    out.cheat(
        "a move by the player who left, in the substitute's place",
        over.and(game.moving("north", "win", None).last()),
        At("fork", 6),
    );
    out.cheat("a resignation by the player who left", back(&over).resigning("north", 6), Valid);
    out.cheat("a resignation by the player who left, dated back", back(&over).resigning("north", 5), Valid);
    let framing = back(&over).outside("north", 5, &[("closing", "reveal"), ("secret", &base64([7; 32]))]);
    out.cheat("a false key by the player who left", framing, Keeps(6));
    out.cheat("talk by the player who left", say(&back(&over), "north", 6, "I resign"), Damaged(7));
    out.honest("talk that crossed a take-over", say(&back(&over), "north", 5, "Goodbye"), Keeps(7));
    let returned = taken(game, "north", game.player("north"), game.paper(4).hash(), game.player("north"));
    let old_key = returned.and(game.revealing("north", 5).last());
    out.cheat("an old key of a player who holds the seat again", old_key, Keeps(6));
    let crossed = handed_over(&game.resigning("east", 5).revealing("north", 5), "north");
    out.honest("a take-over that crossed the end of the game", crossed, Keeps(7));
    out.honest("a substitute resigns", over.resigning("north", 6), Won("east"));
    let passed = over.moving("north", "pass", None);
    out.honest("a substitute's consent", agreed(&passed, "east", "stop", &["north"]), Won("nobody"));
    out.cheat(
        "a consent by the player who left",
        agreed(&back(&passed), "east", "stop", &["north"]),
        Breach(8),
    );
    out.cheat(
        "a resignation undone by a substitute",
        handed_over(&game.resigning("north", 5), "north"),
        At("fork", 6),
    );
}
