//! Each check of the verifier and of the audit, against a correctly signed entry that only it refuses.

use super::parlour::{BOAST, KNOWN_TITLES, LOW_BID, PAIR};
use super::*;
use crate::crypto::{Commitment, Identity};
use crate::game::Cut;
use crate::log::{Opened, Statement};
use crate::referee::{Audit, NewGame, Verdict};

const BAD_SHUFFLE: &str = "a shuffle does not keep the same cards or pieces (its proof fails)";

fn ordered(party: &Party, action: &str, order: [u8; 4]) -> Move {
    let values = |values: &mut [Value]| values.copy_from_slice(&order.map(Value));
    party.entry(NORTH, action, Twist { values: Some(&values), ..Twist::default() })
}

/// North has shuffled its deck into this order.
fn holding(order: [u8; 4]) -> Party {
    let mut party = pair(&[]);
    party.accept(&ordered(&party, "shuffle", order));
    party
}

fn audit(log: Log) -> Verdict {
    Audit::of(KNOWN_TITLES, log).unwrap().verdict
}

/// Why the audit refuses an entry that passes the verifier, once its seat's key is published.
#[track_caller]
fn exposed(party: &Party, entry: &Move) -> String {
    let mut log = party.with(entry);
    assert!(verify(&log).is_ok());
    assert_eq!(audit(log.clone()).word(), "unaudited");
    log.add(party.with_key(party.to_move()).documents().last().unwrap()).unwrap();
    assert!(verify(&log).is_ok());
    let verdict = audit(log);
    assert_eq!(verdict.word(), "cheated");
    let Verdict::Cheated(Fault::Breach { reason, .. }) = verdict else { panic!("{verdict:?}") };
    reason
}

#[test]
fn an_honest_game_verifies_and_audits_clean() {
    let phrases = ["shuffle pairs", "shuffle", "top", "bid 3", "pass", "deal", "bid 0", "win"];
    let mut party = pair(&phrases);
    let game = verify(party.log()).unwrap();
    assert_eq!((game.proofs_verified(), game.turn()), (6, 2));
    assert_eq!(lines(&game), lines(&party.game));
    assert_eq!(audit(party.log().clone()), Verdict::Unaudited { missing: vec![NORTH, EAST] });
    party.client(NORTH).reveal(NORTH, None).unwrap();
    assert_eq!(audit(party.log().clone()), Verdict::Unaudited { missing: vec![EAST] });
    party.client(EAST).reveal(EAST, None).unwrap();
    assert_eq!(audit(party.log().clone()).word(), "clean");
}

#[test]
fn a_false_shuffle_is_a_breach() {
    let party = pair(&[]);
    assert_eq!(breach(&party, &ordered(&party, "shuffle", [4, 4, 3, 2])), BAD_SHUFFLE);
    assert!(verify(&party.with(&ordered(&party, "shuffle pairs", [3, 4, 1, 2]))).is_ok());
    assert_eq!(breach(&party, &ordered(&party, "shuffle pairs", [1, 4, 3, 2])), BAD_SHUFFLE);
}

#[test]
fn a_false_reveal_or_claim_is_a_breach() {
    let (strong, weak) = (holding([3, 1, 4, 2]), holding([3, 1, 2, 4]));
    for action in ["top 3", "boast"] {
        assert!(verify(&strong.with(&honest(&strong, action))).is_ok());
    }
    let shown = breach(&weak, &honest(&weak, "top 4"));
    assert_eq!(shown, "a card or piece is not what it is shown to be (its proof fails)");
    assert_eq!(breach(&weak, &honest(&weak, "boast")), format!("{BOAST} (its proof fails)"));
    for (bid, negative) in [(4, false), (1, true)] {
        let entry = weak.entry(NORTH, "bid", Twist { chosen: &[Value(bid)], negative, ..Twist::default() });
        assert_eq!(breach(&weak, &entry), format!("{LOW_BID} (its proof fails)"));
    }
}

#[test]
fn a_proof_is_worth_nothing_in_another_entry_or_game() {
    let party = pair(&[]);
    let bid = honest(&party, "bid");
    for other in [party.clone().play(&["pass", "pass"]), party.clone().play(&["pass"]), pair(&[])] {
        let replayed =
            Move { tokens: bid.tokens.clone(), proofs: bid.proofs.clone(), ..honest(&other, "bid") };
        assert_eq!(breach(&other, &replayed), format!("{LOW_BID} (its proof fails)"));
    }
}

#[test]
fn an_entry_carries_just_the_baggage_that_its_action_calls_for() {
    let party = pair(&[]);
    let (bid, pass) = (honest(&party, "bid"), honest(&party, "pass"));
    let opens = vec![Opened { value: 0, blinding: [0; 32] }];
    let cases = [
        (Move { tokens: vec![], ..bid.clone() }, "it has 0 new tokens, not 1"),
        (Move { tokens: bid.tokens.clone(), ..pass.clone() }, "it has 1 new tokens, not 0"),
        (Move { proofs: vec![], ..bid.clone() }, "it has 0 proofs, not 1"),
        (Move { proofs: bid.proofs.clone(), ..pass.clone() }, "it has 1 proofs, not 0"),
        (
            Move { sealed: bid.sealed[1..].to_vec(), ..bid.clone() },
            "its sealed openings have the wrong length",
        ),
        (Move { sealed: bid.sealed.clone(), ..pass.clone() }, "its sealed openings have the wrong length"),
        (Move { cut: Some([1; 32]), ..pass.clone() }, "it gives a cut when no draw is waiting for one"),
        (Move { opens, ..pass }, "it opens sealed choices, and stands in for nobody"),
        (Move { tokens: vec![Commitment([0xff; 32])], ..bid }, "a bid is from 0 to 3 (its proof fails)"),
    ];
    for (entry, reason) in cases {
        assert_eq!(breach(&party, &entry), reason);
    }
}

#[test]
fn an_action_must_be_in_turn_and_in_its_one_spelling() {
    let party = pair(&[]);
    assert_eq!(
        breach(&party, &party.entry(EAST, "pass", Twist::default())),
        "out of turn: the move is with north"
    );
    assert_eq!(breach(&party, &honest(&party, "PASS")), "the action is not written in its one standard form");
    assert_eq!(breach(&party, &honest(&party, "pass\u{1b}[2J")), "the action is not plain text");
    let over = party.play(&["win"]);
    assert_eq!(breach(&over, &over.entry(NORTH, "pass", Twist::default())), "the game is over");
}

#[test]
fn a_draw_needs_a_cut_and_a_mixed_pile() {
    let party = pair(&["shuffle", "pass"]);
    let uncut = Move { cut: None, ..honest(&party, "deal") };
    assert_eq!(breach(&party, &uncut), "a draw is waiting, and the entry has no cut");
    let unmixed = pair(&["pass"]);
    let early = Move { cut: Some([1; 32]), ..honest(&unmixed, "deal") };
    assert_eq!(breach(&unmixed, &early), "a pile is only drawn from when wholly mixed");
}

#[test]
fn a_chosen_roll_is_a_breach_at_once() {
    let me = Identity::generate();
    let game = Game::create(NewGame { solo: Some("easy"), ..NewGame::standard(PAIR, NORTH) }, &me).unwrap();
    let party = Party { game, players: vec![me.clone(), me] };
    assert!(verify(&party.with(&honest(&party, "roll"))).is_ok());
    let chosen = Move { cut: Some([1; 32]), ..honest(&party, "roll") };
    assert_eq!(breach(&party, &chosen), "its cut or roll is not the one that the previous entry fixes");
}

#[test]
fn the_audit_exposes_what_only_a_key_can_show() {
    let party = pair(&["shuffle", "pass"]);
    let chosen = party.entry(EAST, "deal", Twist { cut: Some(Cut([1; 32])), ..Twist::default() });
    assert_eq!(exposed(&party, &chosen), "its cut or roll is not the one that the previous entry fixes");
    let mut bid = honest(&party, "bid");
    party.reseal(&mut bid, |values| values[0] = 3);
    assert_eq!(exposed(&party, &bid), "its sealed openings are not those of its tokens");
    bid.sealed[30] ^= 1;
    assert_eq!(exposed(&party, &bid), "its sealed openings do not open with the seat's key");
}

#[test]
fn the_audit_judges_plain_values_even_where_proofs_are_trusted() {
    let mut party = pair(&[]);
    party.accept(&party.entry(NORTH, "bid", Twist { chosen: &[Value(9)], ..Twist::default() }));
    let log = party.with_key(NORTH);
    assert!(party.judge(log.clone(), Keys::Mine(&party.players[0])).is_ok());
    let fault = party.judge(log, Keys::Published(None)).err().unwrap();
    assert_eq!(fault.to_string(), format!("entry 3, signed by north, breaks the rules: {LOW_BID}"));
}

#[test]
fn a_false_key_from_the_host_is_a_breach() {
    let log = pair(&["win"]).with_closing(NORTH, Statement::Reveal([7; 32]));
    assert_eq!(
        verify(&log).err().unwrap().to_string(),
        "a closing statement, signed by north, breaks the rules: \
         the key it publishes is not the one that the seat locked"
    );
}

#[test]
fn a_piece_that_the_rules_lose_is_no_verdict_on_the_players() {
    let mut party = pair(&["drop", "win"]);
    party.client(NORTH).reveal(NORTH, None).unwrap();
    assert_eq!(audit(party.log().clone()).word(), "unaudited");
    assert_eq!(refusal(Audit::of(KNOWN_TITLES, party.with_key(EAST))), "a deck is lost");
}

#[test]
fn the_earliest_false_proof_is_named_and_only_trusted_entries_escape() {
    let mut party = pair(&[]);
    for _ in 0..2 {
        party.accept(&party.entry(NORTH, "bid", Twist { chosen: &[Value(9)], ..Twist::default() }));
    }
    let log = party.with(&honest(&party, "nonsense"));
    for (trusted, named) in [(0, 3), (2, 3), (3, 4), (4, 5), (5, 5)] {
        let fault = Game::open(KNOWN_TITLES, log.clone(), Keys::None, trusted).err();
        assert!(matches!(fault, Some(Fault::Breach { entry, .. }) if entry == Some(named)), "{fault:?}");
    }
}
