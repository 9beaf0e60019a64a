//! Vectors on signatures, seating and the chain.

use curve25519_dalek::constants::EIGHT_TORSION;
use curve25519_dalek::{EdwardsPoint, Scalar};
use sha2::{Digest, Sha512};

use super::super::{EAST, honest, parlour};
use super::sheaf::{Sheaf, base64};
use super::writer::Expect::{At, Breach, Damaged, Keeps, Refused, Valid};
use super::writer::Writer;
use crate::crypto::{Domain, Identity};
use crate::referee::forge::{Party, Twist};
use crate::referee::{Game, NewGame};

pub fn write(out: &Writer) {
    let game = Sheaf::of(&out.pair(&["pass", "pass", "pass"]));
    signatures(out, &game);
    seating(out, &game);
    links(out, &game);
    turns(out);
}

/// Adds the order of the group to a little-endian scalar, which leaves its value as it was.
pub fn unreduce(scalar: &mut [u8]) {
    let mut carry = 1;
    for (byte, order) in scalar.iter_mut().zip((-Scalar::ONE).to_bytes()) {
        let sum = u16::from(*byte) + u16::from(order) + carry;
        (*byte, carry) = (sum as u8, sum >> 8);
    }
}

fn signatures(out: &Writer, game: &Sheaf) {
    let (north, stranger) = (game.player("north"), Identity::generate());
    for (name, log, place) in [
        ("another's action changed", game.altered(4, |it| it.set("do", "win")), 4),
        ("words put in another's mouth", game.altered(4, |it| it.set("say", "I give up")), 4),
        ("a move signed for the opponent", game.altered(4, |it| it.sign(north)), 4),
        ("a move signed by a stranger", game.altered(5, |it| it.sign(&stranger)), 5),
        (
            "a signature lifted from another entry",
            game.altered(5, |it| it.set("sig", game.paper(3).get("sig"))),
            5,
        ),
        (
            "a signature with an unreduced scalar",
            game.altered(5, |it| it.bytes("sig", |sig| unreduce(&mut sig[32..]))),
            5,
        ),
        ("a ruleset changed in the mail", game.altered(1, |it| it.set("ruleset", "{\"cards\":5}")), 1),
        ("a guest's lock replaced", game.altered(2, |it| it.set("lock", base64([7; 32]))), 2),
        ("a move by a seat that nobody holds", game.signed(3, |it| it.set("seat", "south")), 3),
    ] {
        out.cheat(name, log, Damaged(place));
    }

    // A join by the key `a*B`, whose signature has `R = r*B + torsion` and `S = r + k*a`.
    let join = |a: u8, r: u8, torsion: EdwardsPoint| {
        let (a, r) = (Scalar::from(a), Scalar::from(r));
        let (key, nonce) = (EdwardsPoint::mul_base(&a), EdwardsPoint::mul_base(&r) + torsion);
        let (key, nonce) = (key.compress().0, nonce.compress().0);
        game.first(2).altered(2, |it| {
            let message = Domain::Signature.framed([&it.set("key", base64(key)).hash().0[..]]);
            let k = Sha512::digest([&nonce[..], &key, &message].concat());
            let s = r + Scalar::from_bytes_mod_order_wide(&k.into()) * a;
            it.set("sig", base64([nonce, s.to_bytes()].concat()))
        })
    };
    out.honest("a signature with a nonce of its own choosing", join(5, 7, EIGHT_TORSION[0]), Keeps(2));
    out.cheat("a key under which one signature fits everything", join(0, 7, EIGHT_TORSION[0]), Damaged(2));
    out.cheat("a signature whose R has small order", join(5, 0, EIGHT_TORSION[0]), Damaged(2));
    out.cheat("a signature that needs the cofactor", join(5, 7, EIGHT_TORSION[1]), Damaged(2));
}

fn seating(out: &Writer, game: &Sheaf) {
    let (four, stranger) = (Sheaf::of(&out.four(&["pass"])), Identity::generate());
    let usurped =
        |sheaf: &Sheaf| sheaf.altered(2, |it| it.set("key", base64(stranger.public().0)).sign(&stranger));
    out.honest("joins in any order", four.only(&[1, 4, 2, 3, 5]), Keeps(5));
    out.honest("a seat still free", four.only(&[1, 4]), Valid);
    out.defect("a join with another seat's number", four.signed(2, |it| it.set("entry", 3)), Damaged(2));
    out.cheat("a guest who takes the host's seat", game.signed(2, |it| it.set("seat", "north")), Damaged(2));
    out.cheat("a seat taken twice", game.first(2).and(usurped(game).paper(2)), At("fork", 2));
    out.cheat("a guest replaced after play began", usurped(game), At("stray", 3));
    out.cheat("a move before all have joined", four.only(&[1, 2, 4, 5]), At("gap", 3));
    let other = Sheaf::of(&out.pair(&[]));
    out.cheat("a join replayed from another game", game.first(1).and(other.paper(2)), Refused("other-game"));
    out.defect("two games in one file", game.and(other.paper(1)), Refused("other-game"));

    let joined = |invitation: Sheaf| {
        let id = base64(invitation.last().hash().0);
        invitation.and(game.signed(2, |it| it.set("joins", id)).last())
    };
    let inviting =
        |guest: &Identity| joined(game.signed(1, |it| it.set("invited", guest.public().fingerprint())));
    out.honest("an invited guest", inviting(game.player("east")), Keeps(2));
    out.cheat("an uninvited guest", inviting(&stranger), At("uninvited", 2));
    let solitaire = joined(game.signed(1, |it| it.set("level", "easy").set("solo", "east")));
    out.cheat("a person in the solitaire opponent's seat", solitaire, At("uninvited", 2));
}

fn links(out: &Writer, game: &Sheaf) {
    out.honest("documents that come twice", game.only(&[1, 2, 3, 1, 2, 4, 3, 5]), Keeps(5));
    out.defect("no invitation", game.only(&[2, 3]), At("gap", 1));
    out.cheat("an entry taken out", game.only(&[1, 2, 3, 5]), At("gap", 4));
    out.cheat("two entries swapped", game.only(&[1, 2, 4, 3]), At("gap", 3));
    out.cheat("a number skipped", game.signed(5, |it| it.set("entry", 6)), At("gap", 5));
    out.cheat("a move numbered as a join", game.signed(3, |it| it.set("entry", 2)), Damaged(3));
    let second = game.signed(3, |it| it.set("do", "win"));
    out.cheat("an entry signed twice", game.and(second.last()), At("fork", 3));
    out.cheat("an answered move rewritten", second.and(game.paper(4)), At("stray", 4));
    let skipping = game.signed(5, |it| it.set("prev", game.paper(4).get("prev")));
    out.cheat("a move that passes over the opponent's", skipping, At("stray", 5));
    let unseated = game.signed(3, |it| it.set("prev", base64(game.paper(2).hash().0)));
    out.cheat("a first move that does not fix the seating", unseated, At("stray", 3));
}

fn turns(out: &Writer) {
    let party = out.pair(&[]);
    let pass = Sheaf::with(&party, &honest(&party, "pass"));
    let does = |action: &str| pass.signed(3, |it| it.set("do", action));
    let theirs = Sheaf::with(&party, &party.entry(EAST, "win", Twist::default()));
    out.cheat("a move in the opponent's turn", theirs, Breach(3));
    out.cheat("an action that the rules lack", does("conquer"), Breach(3));
    out.cheat("an action in a second spelling", does("PASS"), Breach(3));
    out.cheat("an action that drives the terminal", does("pass\u{1b}[2J"), Breach(3));
    let over = party.play(&["win"]);
    let late = over.entry(EAST, "win", Twist::default());
    out.cheat("a move after the end", Sheaf::with(&over, &late), Breach(4));

    let me = Identity::generate();
    let game = Game::create(NewGame { solo: Some("easy"), ..out.game(parlour::PAIR) }, &me).unwrap();
    let alone = Party { game, players: vec![me.clone(), me] };
    let rolled = Sheaf::of(&alone.play(&["roll", "pass"]));
    out.honest("a solitaire roll", rolled.revealing("north", 5), Valid);
    out.cheat("a chosen roll", rolled.signed(3, |it| it.set("cut", base64([1; 32]))), Breach(3));
}
