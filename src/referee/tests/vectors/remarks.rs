//! Vectors on dates, remarks and their limits, and on format 2's offers and votes.

use super::super::{EAST, NORTH, parlour};
use super::sheaf::{DATE, Sheaf, base64};
use super::writer::Expect::{At, Breach, Damaged, Keeps, Refused, Valid, Won};
use super::writer::Writer;
use crate::crypto::Identity;
use crate::game::Seat;
use crate::log::Format;
use crate::referee::forge::Party;
use crate::referee::{Game, NewGame};

pub fn write(out: &Writer) {
    // North bids and passes, East passes, and North passes.
    let game = Sheaf::of(&out.pair(&["bid 2", "pass", "pass", "pass"]));
    if out.format == Format::One {
        return too_early(out, &game);
    }
    dates(out, &game);
    talk(out, &game);
    limits(out, &game);
    if out.format == Format::Two {
        dated_moves(out, &game);
        offers(out, &game);
        drops(out);
    } else {
        sent_dates(out, &game);
    }
}

fn too_early(out: &Writer, game: &Sheaf) {
    for (name, log, place) in [
        ("a dated invitation", game.signed(1, |it| it.set("date", DATE)), 1),
        ("a pace", game.signed(1, |it| it.set("pace", 60)), 1),
        ("a dated join", game.signed(2, |it| it.set("date", DATE)), 2),
        ("a dated move", game.signed(4, |it| it.set("date", DATE)), 4),
        ("a dated resignation", game.resigning("east", 6).signed(7, |it| it.set("date", DATE)), 7),
        ("a remark", say(game, "east", 6, "Hello"), 7),
    ] {
        out.defect(name, log, Damaged(place));
    }
    let four = Sheaf::of(&out.four(&["pass"]));
    out.cheat("a seat dropped in format 1", four.signed(5, |it| it.set("do", "drop north")), Breach(5));
}

pub fn remark(sheaf: &Sheaf, seat: &str, after: usize, kind: &str, more: &[(&str, &str)]) -> Sheaf {
    let number = (1 + sheaf.papers.iter().filter(|it| !it.get("remark").is_empty()).count()).to_string();
    sheaf.outside(seat, after, &[&[("remark", kind), ("number", &number), ("date", DATE)], more].concat())
}

pub fn say(sheaf: &Sheaf, seat: &str, after: usize, text: &str) -> Sheaf {
    remark(sheaf, seat, after, "say", &[("say", text)])
}

fn dates(out: &Writer, game: &Sheaf) {
    let dated = |date| match out.format {
        Format::Two => game.signed(4, |it| it.set("date", date)),
        _ => remark(&game.first(4), "north", 4, "sent", &[]).amended(|it| it.set("date", date)),
    };
    out.honest("the last date there is", dated("9999-12-31T23:59:59Z"), Valid);
    for (name, date) in [
        ("a day that never was", "2027-02-29T00:00:00Z"),
        ("a leap second", "2016-12-31T23:59:60Z"),
        ("a date before 1970", "1969-12-31T23:59:59Z"),
        ("a date with an offset", "2026-03-01T18:05:00+00:00"),
        ("a date with a fraction", "2026-03-01T18:05:00.0Z"),
    ] {
        out.defect(name, dated(date), Damaged(if out.format == Format::Two { 4 } else { 5 }));
    }
    for (name, log, place) in [
        ("an invitation with no date", game.signed(1, |it| it.remove("date")), 1),
        ("a pace of nothing", game.signed(1, |it| it.set("pace", 0)), 1),
        ("a pace past a year", game.signed(1, |it| it.set("pace", 31_536_001)), 1),
        ("a join with no date", game.signed(2, |it| it.remove("date")), 2),
        ("a resignation with no date", game.resigning("east", 6).signed(7, |it| it.remove("date")), 7),
    ] {
        out.defect(name, log, Damaged(place));
    }
    out.cheat("a pace added by the guest", game.altered(1, |it| it.set("pace", 1)), Damaged(1));

    let paced = game.signed(1, |it| it.set("pace", 60));
    let id = base64(paced.last().hash().0);
    let paced = paced.and(game.signed(2, |it| it.set("joins", id)).last());
    out.honest("a claim wins nothing", remark(&paced, "east", 2, "claim", &[]), Valid);
    out.cheat("a claim in a game with no pace", remark(game, "north", 6, "claim", &[]), Damaged(7));
}

fn dated_moves(out: &Writer, game: &Sheaf) {
    let late = game.signed(4, |it| it.set("date", "2028-02-29T00:00:00Z"));
    out.honest("dates that run backwards", late.moving("east", "pass", Some("1970-01-01T00:00:00Z")), Valid);
    out.cheat("a hand-off with no date", game.signed(4, |it| it.remove("date")), Breach(4));
    out.cheat("a last move with no date", game.moving("east", "win", None), Breach(7));
    out.cheat("a date in the middle of a turn", game.signed(3, |it| it.set("date", DATE)), Breach(3));
    out.cheat("another's hand-off dated late", game.altered(5, |it| it.set("date", DATE)), Damaged(5));

    let me = Identity::generate();
    let solo = Game::create(NewGame { solo: Some("easy"), ..out.game(parlour::PAIR) }, &me).unwrap();
    let alone = Sheaf::of(&Party { game: solo, players: vec![me.clone(), me] }.play(&["pass"]));
    out.cheat("a date in solitaire", alone.signed(3, |it| it.set("date", DATE)), Breach(3));
}

fn sent_dates(out: &Writer, game: &Sheaf) {
    let sent = remark(game, "north", 4, "sent", &[]);
    out.honest("a hand-off with its date", sent.clone(), Keeps(7));
    out.cheat("a second date for one hand-off", remark(&sent, "north", 4, "sent", &[]), Keeps(7));
    out.cheat("a date for another's hand-off", remark(game, "east", 4, "sent", &[]), Keeps(6));
    out.cheat("a date from another branch", sent.amended(|it| it.set("head", base64([7; 32]))), Keeps(6));
    out.cheat(
        "another's hand-off dated late",
        sent.altered(7, |it| it.set("date", "2027-01-01T00:00:00Z")),
        Damaged(7),
    );
    out.defect("a date with no head", sent.amended(|it| it.remove("head")), Damaged(7));
    out.defect("a dated move", game.signed(4, |it| it.set("date", DATE)), Damaged(4));
    out.defect("an offer of format 2", remark(game, "north", 6, "stop", &[("round", "0")]), Damaged(7));
}

fn talk(out: &Writer, game: &Sheaf) {
    let said = say(game, "north", 3, "Good luck");
    out.honest("talk that crossed a move", said.clone(), Keeps(7));
    out.honest("talk among the moves, and again", said.only(&[1, 2, 3, 7, 4, 5, 6, 7]), Keeps(7));
    out.honest("talk before anyone joins", say(&game.first(1), "north", 1, "Anyone?"), Keeps(2));
    let over = game.moving("east", "win", Some(DATE));
    out.honest("talk after the end", say(&over, "north", 7, "Well played"), Won("east"));
    out.defect("a remark ahead of its entry", said.only(&[1, 2, 7, 3]), At("gap", 3));
    let damaged = said.only(&[1, 2, 3, 7, 4]).altered(5, |it| it.remove("prev"));
    out.defect("damage after a remark", damaged, Damaged(4));
    for (name, log) in [
        ("an unknown remark", remark(game, "north", 6, "win", &[])),
        ("a remark with nothing said", said.signed(7, |it| it.remove("say"))),
        ("a remark with no date", said.signed(7, |it| it.remove("date"))),
        ("a remark after entry 0", said.signed(7, |it| it.set("after", 0))),
        ("a remark numbered too high", said.signed(7, |it| it.set("number", 1u64 << 32))),
        ("a remark with another kind's field", said.signed(7, |it| it.set("round", 0))),
    ] {
        out.defect(name, log, Damaged(7));
    }
    out.cheat("another's remark reworded", said.altered(7, |it| it.set("say", "I resign")), Damaged(7));
    out.cheat("a remark by an onlooker", said.signed(7, |it| it.set("seat", "south")), Damaged(7));
    let replayed = said.signed(7, |it| it.set("game", base64([7; 32])));
    out.cheat("a remark replayed from another game", replayed, Refused("other-game"));
}

fn limits(out: &Writer, game: &Sheaf) {
    // Each is 6,144 bytes of talk as it would be written, so 41 fit.
    let flood = (0..42).fold(game.clone(), |sheaf, _| say(&sheaf, "north", 6, &"é".repeat(1024)));
    let heard = say(&flood, "east", 6, "Enough").moving("east", "pass", Some(DATE));
    out.cheat("a flood of talk", heard, Keeps(6 + 41 + 2));
    let (kind, field) = if out.format == Format::Two {
        ("withdraw", ("round", "0"))
    } else {
        ("decline", ("proposal", "stop"))
    };
    let withdraw = |sheaf: Sheaf, _| remark(&sheaf, "north", 6, kind, &[field]);
    out.cheat("a flood of withdrawals", (0..201).fold(game.clone(), withdraw), Keeps(6 + 200));
    let chatter = |sheaf: Sheaf, _| {
        let moved = sheaf.moving("east", "top 1", None);
        moved.signed(moved.papers.len(), |it| it.set("say", "a".repeat(2048)))
    };
    out.cheat("a flood of talk in moves", (0..33).fold(game.clone(), chatter), Refused("oversized"));
}

fn offers(out: &Writer, game: &Sheaf) {
    let offer = |sheaf: &Sheaf, seat, after, round| remark(sheaf, seat, after, "stop", &[("round", round)]);
    let both = |moves, north, east| offer(&offer(&game.first(moves), "north", north, "0"), "east", east, "0");
    out.honest("an offer accepted", both(4, 4, 4), Won("nobody"));
    out.honest("an offer outlasts its author's own moves", both(4, 2, 4), Won("nobody"));
    out.honest("an acceptance that crossed a move", both(5, 4, 4), Won("nobody"));
    out.cheat("a lapsed offer accepted", both(5, 4, 5), Valid);
    out.cheat("an old offer accepted", both(6, 4, 6), Valid);
    out.cheat("an acceptance dated back to an old offer", both(6, 4, 4), Valid);
    let undone = both(6, 4, 4).revealing("north", 5);
    out.cheat("an agreement undone after the keys are out", undone, Won("nobody"));
    out.cheat("a void offer revived by its author's key", both(6, 4, 4).revealing("north", 6), Valid);
    let withdrawn =
        remark(&offer(&game.first(4), "north", 4, "0"), "north", 4, "withdraw", &[("round", "0")]);
    out.honest("an acceptance that crossed a withdrawal", offer(&withdrawn, "east", 4, "0"), Won("nobody"));
    out.honest("offers of two rounds", offer(&withdrawn, "east", 4, "1"), Valid);
    let agreed = both(4, 4, 4);
    let forged = agreed.altered(5, |it| it.sign(game.player("east")));
    out.cheat("an offer signed for the opponent", forged, Damaged(5));
    out.cheat(
        "an old offer brought up to date",
        both(6, 4, 6).altered(7, |it| it.set("after", 6)),
        Damaged(7),
    );
    out.cheat(
        "an offer that would never lapse",
        game.outside("north", 6, &[("closing", "stop")]),
        Damaged(7),
    );
}

/// A table of four at which one key holds several seats. `holders` has a player's number for each seat.
pub fn shared(out: &Writer, holders: [usize; 4]) -> Sheaf {
    let people = [(); 4].map(|()| Identity::generate());
    let players = holders.map(|holder| people[holder].clone()).to_vec();
    let mut game = Game::create(out.game(parlour::FOUR), &players[0]).unwrap();
    (1..4).for_each(|seat| game.join(Seat(seat), None, &players[usize::from(seat)]).unwrap());
    Sheaf::of(&Party { game, players })
}

fn drops(out: &Writer) {
    let party = out.four(&["bid 2"]);
    let game = Sheaf::of(&party);
    let votes = |sheaf: &Sheaf, seats: &[&str], after, absent| {
        let vote = |sheaf: Sheaf, seat: &&str| remark(&sheaf, seat, after, "drop", &[("absent", absent)]);
        seats.iter().fold(sheaf.clone(), vote)
    };
    let others = ["east", "south", "west"];
    let drop = |sheaf: &Sheaf| sheaf.moving("east", "drop north", None);
    let voted = votes(&game, &others, 5, "north");
    let dropped = drop(&voted);
    let won = dropped.moving("east", "win", Some(DATE));
    let opened = others.iter().fold(won.clone(), |sheaf, seat| sheaf.revealing(seat, 7));
    out.honest("a dropped seat's key is not needed", opened, Won("east"));
    let two = votes(&game, &others[..2], 5, "north");
    out.honest("a voter who has resigned", drop(&two).resigning("west", 5), Valid);
    out.honest("the last seat after a drop", dropped.resigning("east", 6).resigning("west", 6), Won("south"));
    let spite = won.resigning("north", 4).resigning("east", 7).resigning("west", 7);
    out.cheat("a dropped seat that resigns to undo the ending", spite, Won("east"));

    let stuffed = votes(&game, &["west"; 200], 4, "south");
    out.cheat("a flood of votes to crowd out one's own", drop(&votes(&stuffed, &others, 5, "north")), Valid);
    let lone = votes(&game, &others[..1], 5, "north");
    for (name, log) in [
        ("a drop with no votes", drop(&game)),
        ("a drop short of a vote", drop(&two)),
        ("a drop by one voter voting twice", drop(&votes(&two, &["south"], 5, "north"))),
        ("a drop on votes that have lapsed", drop(&votes(&game, &others, 4, "north"))),
        ("a drop on votes against another seat", drop(&votes(&two, &["west"], 5, "south"))),
        ("a drop by the one player left to vote", drop(&lone).resigning("south", 5).resigning("west", 5)),
        (
            "a drop by a signer who did not vote",
            drop(&votes(&game, &others[1..], 5, "north")).resigning("east", 5),
        ),
        ("a drop by a voter who jumps the queue", voted.moving("south", "drop north", Some(DATE))),
    ] {
        out.cheat(name, log, Damaged(6));
    }
    let mut resigned = party.clone();
    resigned.client(NORTH).resign(NORTH, None).unwrap();
    resigned.client(EAST).catch_up().unwrap();
    let opens = Sheaf::of(&resigned).paper(6).get("opens").to_owned();
    for (name, log) in [
        (
            "a drop of a seat that is not to move",
            votes(&game, &["north", "east", "west"], 5, "south").moving("west", "drop south", Some(DATE)),
        ),
        ("a seat that drops itself", voted.moving("north", "drop north", Some(DATE))),
        ("a drop that opens a bid", dropped.signed(9, |it| it.set("opens", opens))),
        ("a drop with a cut", dropped.signed(9, |it| it.set("cut", base64([1; 32])))),
    ] {
        out.cheat(name, log, Breach(6));
    }
    let back = dropped.moving("north", "without east", Some(DATE));
    let back = others.iter().fold(back, |sheaf, seat| sheaf.resigning(seat, 6));
    out.cheat("a dropped seat that comes back as a stand-in", back, Breach(7));

    let alone = votes(&Sheaf::of(&out.pair(&[])), &["east"], 2, "north");
    out.cheat("a drop of the only opponent", drop(&alone), Breach(3));
    let packed = votes(&shared(out, [0, 1, 1, 1]), &others, 4, "north");
    out.cheat("a drop by three seats of one key", drop(&packed), Breach(5));
    let own = votes(&shared(out, [0, 0, 1, 2]), &others, 4, "north");
    out.cheat("a drop by the absent player's other seat", drop(&own), Breach(5));
    out.honest(
        "the absent player's other seat has no vote",
        own.only(&[1, 2, 3, 4, 6, 7]).moving("south", "drop north", Some(DATE)),
        Valid,
    );
}
