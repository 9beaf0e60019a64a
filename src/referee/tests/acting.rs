//! What an honest client signs, and what it shows its holder.

use rand::SeedableRng;

use super::parlour::{KNOWN_TITLES, LOW_BID, PAIR};
use super::*;
use crate::crypto::Identity;
use crate::game::scene::AreaId;
use crate::game::{Rng, SeatSet, Setup, Style, Version};
use crate::log::MAX_TALK_BYTES;
use crate::referee::{Audit, NewGame, Verdict};

#[test]
fn a_refused_action_names_its_cause() {
    let mut party = pair(&[]);
    let (north, talk) = (party.client(NORTH), "x".repeat(MAX_TALK_BYTES + 1));
    assert_eq!(refusal(north.clone().act(NORTH, "shuffle, bid 4", None)), LOW_BID);
    assert_eq!(
        refusal(north.clone().act(NORTH, "pass, pass", None)),
        "it is not your move: the game waits for the Easts"
    );
    assert_eq!(refusal(north.clone().act(NORTH, "", None)), "that asks for nothing to be done");
    assert_eq!(refusal(north.clone().act(EAST, "pass", None)), "you do not hold the east seat");
    assert!(
        refusal(north.clone().act(NORTH, "pass", Some(&talk))).starts_with("table talk is past the limit")
    );
    assert_eq!(north.act(NORTH, "bid 1, pass", Some(&talk[1..])).unwrap(), ["bid 1", "pass"]);
    let said: Vec<_> = north.log().moves().iter().map(|entry| entry.say.as_deref()).collect();
    assert_eq!(said, [Some(&talk[1..]), None]);
}

#[test]
fn forced_steps_are_signed_only_when_the_holder_acts() {
    let mut party = pair(&[]);
    party.accept(&honest(&party, "top 1"));
    let owing = party.client(NORTH).clone();
    assert_eq!(owing.choices(NORTH).iter().map(|it| &it.notation).collect::<Vec<_>>(), ["shuffle"]);
    assert!(!party.client(EAST).catch_up().unwrap());

    let mut game = owing.clone();
    assert!(game.catch_up().unwrap() && !game.catch_up().unwrap());
    for (typed, signed) in [("shuf", &["top 1", "shuffle"][..]), ("pass", &["top 1", "shuffle", "pass"])] {
        let mut game = owing.clone();
        game.act(NORTH, typed, Some("Hello")).unwrap();
        assert_eq!(actions(&game), signed);
        assert_eq!(game.log().moves().last().unwrap().say.as_deref(), Some("Hello"));
    }
}

#[test]
fn foreseen_steps_are_told_as_they_will_be_and_nothing_is_signed() {
    let mut party = pair(&[]);
    party.accept(&honest(&party, "top 1"));
    let owing = party.client(NORTH).clone();
    let (mut foreseen, mut real) = (owing.foresee().unwrap().into_owned(), owing.clone());
    real.catch_up().unwrap();
    assert!(foreseen.story().eq(real.story()));
    assert_eq!((foreseen.foreseen().count(), real.foreseen().count()), (1, 0));
    assert_eq!((actions(&foreseen), foreseen.choices(NORTH)), (vec!["top 1"], real.choices(NORTH)));

    let advice = |game: &Game, seat| game.advice(seat, Style("keen"), &mut Rng::seed_from_u64(0)).unwrap();
    assert_eq!((advice(&owing, NORTH), advice(&foreseen, EAST)), (None, None));
    assert_eq!(advice(&foreseen, NORTH).as_deref(), Some("pass"));
    let unsignable = "a position that is only foreseen cannot be played on";
    assert_eq!(refusal(foreseen.act(NORTH, "pass", None)), unsignable);
    assert_eq!(refusal(foreseen.resign(NORTH, None)), unsignable);
}

#[test]
fn only_the_seat_to_move_is_asked_anything() {
    let mut party = pair(&[]);
    let north = party.client(NORTH);
    assert_eq!((north.choices(NORTH).len(), north.prompt(NORTH).unwrap().examples.len()), (2, 2));
    assert_eq!(
        north.act(NORTH, "w", None).err().map(|fault| fault.to_string()).unwrap(),
        "there is no such action"
    );
    let east = party.client(EAST);
    for seat in [NORTH, EAST] {
        assert!(east.choices(seat).is_empty() && east.prompt(seat).is_none());
        assert_eq!(east.act_by_bot(seat, Style::RANDOM, &mut Rng::seed_from_u64(0)), Ok(None));
    }
    assert_eq!(actions(&party.play_on(&mut Rng::seed_from_u64(0), |_| false).game), ["pass", "pass", "win"]);
}

#[test]
fn a_key_and_the_log_restore_that_seats_values_and_no_others() {
    let party = pair(&["bid 1", "pass", "bid 3", "win"]);
    let log = party.with_key(EAST);
    let north = &party.players[0];
    let cases = [
        (Keys::None, "? ?"),
        (Keys::Mine(&Identity::generate()), "? ?"),
        (Keys::Mine(north), "1 ?"),
        (Keys::Published(None), "? 3"),
        (Keys::Published(Some(north)), "1 3"),
    ];
    for (keys, seen) in cases {
        let game = open(&log, keys).unwrap();
        assert_eq!(game.scene(SeatSet::ALL).headline, seen);
        assert_eq!(game.describe_area(SeatSet::NONE, AreaId(0)), ["?", "?"]);
    }
    let game = open(&log, Keys::Mine(north)).unwrap();
    assert_eq!((game.my_seats(), game.open_seats()), (vec![NORTH], SeatSet::only(NORTH)));
}

#[test]
fn redoing_an_entry_gives_the_same_cut_and_otherwise_fresh_bytes() {
    let party = pair(&["shuffle", "pass"]);
    let [once, again] = [(); 2].map(|()| party.clone().play(&["deal", "bid 1"]).log().moves()[2..].to_vec());
    assert!(once[0].cut.is_some() && once[1].cut.is_none());
    assert_eq!(once[0].cut, again[0].cut);
    assert!(once[1].tokens != again[1].tokens && once[1].sealed[..24] != again[1].sealed[..24]);
    assert_eq!(party.play(&["deal"]).game.last_fixed_entry(), 0);
}

#[test]
fn solitaire_is_two_seats_under_one_key_and_a_roll_stands() {
    let me = Identity::generate();
    let new = |level| NewGame { solo: Some(level), ..NewGame::standard(PAIR, NORTH) };
    assert_eq!(refusal(Game::create(new("cruel"), &me)), "there is no such level");
    let mut game = Game::create(new("Easy"), &me).unwrap();
    assert_eq!(lines(&game)[1], "The solitaire opponent (easy) plays the Easts.");
    assert_eq!((game.my_seats(), game.last_fixed_entry()), (vec![NORTH], 0));
    game.act(NORTH, "roll, pass", None).unwrap();
    assert_eq!((actions(&game), game.last_fixed_entry()), (vec!["roll", "pass", "pass"], 3));
    game.agree_to_stop(NORTH, None).unwrap();
    game.reveal(NORTH, None).unwrap();
    assert_eq!(Audit::of(KNOWN_TITLES, game.log().clone()).unwrap().verdict, Verdict::Clean);
}

#[test]
fn a_walk_visits_each_passage_as_it_is_told() {
    let log = pair(&["pass", "win"]).with_key(NORTH);
    let mut seen = Vec::new();
    let mut visit = |game: &Game| seen.extend(game.story().last().map(|last| (last.entry, last.turn)));
    Game::walk(KNOWN_TITLES, log, Keys::None, 0, &mut visit).unwrap();
    assert_eq!(seen, [(Some(1), 0), (Some(2), 0), (Some(3), 1), (Some(4), 2), (None, 2)]);
}

#[test]
fn a_shelved_title_answers_without_a_game() {
    let ruleset = PAIR.ruleset(Some("cards: 5")).unwrap();
    assert_eq!(PAIR.topics(&ruleset).unwrap()[0].text, "5");
    let setup = Setup { scenario: "evening".to_owned(), host: NORTH, solo: None, version: Version::LATEST };
    let totals = PAIR.simulate(&ruleset, &setup, &[Style("keen"); 2], 0..3, &|| {}).unwrap();
    assert_eq!((totals.games, totals.actions), (3, 9));
}
