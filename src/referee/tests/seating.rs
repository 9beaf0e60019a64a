//! Invitations and joins.

use super::parlour::{FOUR, PAIR};
use super::*;
use crate::crypto::Identity;
use crate::log::{Document, Invitation, MAX_NAME_BYTES, Signed, Solitaire};
use crate::referee::NewGame;

/// What a stranger makes of an invitation that its host has changed and signed again.
fn altered(change: impl Fn(&mut Invitation)) -> String {
    let host = Identity::generate();
    let mut invitation =
        Game::create(NewGame::standard(PAIR, NORTH), &host).unwrap().log().invitation().clone();
    change(&mut invitation);
    let log = Log::from_documents([Document::Invitation(Signed::new(&invitation, &host).unwrap())]).unwrap();
    verify(&log).err().unwrap().to_string()
}

#[test]
fn nothing_is_done_until_every_seat_is_taken() {
    let host = Identity::generate();
    let new = NewGame { scenario: Some("morn"), rules: Some("cards: 5"), ..NewGame::standard(FOUR, EAST) };
    let mut game = Game::create(new, &host).unwrap();
    assert_eq!(game.ruleset_differences().unwrap(), ["cards: 5 (standard: 4)"]);
    assert_eq!((game.setup().host, game.waiting_for()), (EAST, vec![NORTH, SOUTH, WEST]));
    game.join(SOUTH, None, &host).unwrap();
    game.join(WEST, None, &host).unwrap();
    assert_eq!(
        lines(&game),
        ["The Easts open a game of Parlour (morning).", "The Souths join.", "The Wests join."]
    );
    assert!(!game.is_move_of(NORTH));
    assert_eq!(refusal(game.act(EAST, "pass", None)), "the game cannot begin until the Norths join");
    assert_eq!(refusal(game.resign(EAST, None)), "the game has not begun: a seat is still free");
    assert_eq!(refusal(game.join(WEST, None, &host)), "the west seat is taken");
    assert_eq!(refusal(game.join(EAST, None, &host)), "the east seat is taken");
}

#[test]
fn only_an_invited_key_joins_and_only_under_a_short_name() {
    let [host, guest] = [(); 2].map(|()| Identity::generate());
    let invited = vec![guest.public().fingerprint()];
    let mut game = Game::create(NewGame { invited, ..NewGame::standard(PAIR, NORTH) }, &host).unwrap();
    assert!(refusal(game.join(EAST, None, &host)).starts_with("this invitation is only for"));
    let name = "n".repeat(MAX_NAME_BYTES + 1);
    assert_eq!(refusal(game.join(EAST, Some(&name), &guest)), "a name is at most 64 bytes long");
    game.join(EAST, Some(&name[1..]), &guest).unwrap();
    assert_eq!(game.my_seats(), [EAST]);
}

#[test]
fn every_seating_of_one_invitation_has_a_key_of_its_own() {
    let me = Identity::generate();
    let invitation = Game::create(NewGame::standard(PAIR, NORTH), &me).unwrap();
    let lock = || {
        let mut game = invitation.clone();
        game.join(EAST, None, &Identity::generate()).unwrap();
        game.log().seat_key(game.seat_id(NORTH), &me).unwrap().lock()
    };
    assert_ne!(lock(), lock());
}

#[test]
fn a_dishonest_invitation_is_a_breach_and_an_unknown_one_is_not() {
    let breach = "entry 1, signed by north, breaks the rules:";
    assert_eq!(altered(|it| it.seats.reverse()), format!("{breach} its seats are not those of Parlour"));
    assert!(altered(|it| it.ruleset = "{}".to_owned()).starts_with(breach));
    let solo = |it: &mut Invitation| {
        it.solo = Some(Solitaire { opponent: it.host.seat.clone(), level: "easy".to_owned() })
    };
    assert_eq!(altered(solo), format!("{breach} its opponent has no seat"));
    assert!(
        altered(|it| it.rules_version = 3)
            .starts_with("entry 1 asks for pair rules version 3 in format 3, and")
    );
    assert!(altered(|it| it.title = "go\u{1b}".to_owned()).starts_with("entry 1 asks for go\\u{1b} rules"));
}
