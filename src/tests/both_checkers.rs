//! Bot games pass through the plain checker and the checker on proofs with the same result.

use rand::SeedableRng;

use super::script::Script;
use crate::crypto::Identity;
use crate::game::{Rng, Seat, Standing, Title};
use crate::log::Log;
use crate::referee::forge::Party;
use crate::referee::{Audit, Game, Keys, NewGame, TitleOf, Verdict};
use crate::titles::TITLES;
use crate::titles::bear_trap::BearTrap;
use crate::titles::hammer_sickle::HammerSickle;

/// A game that the plain checker accepted is signed, and a stranger's verifier tells the same story.
fn from_plain_values_to_proofs<T: Title>(scenario: &'static str) {
    let script = Script::<T>::play(scenario, T::ABOUT.styles[0], 1, usize::MAX);
    let text = script.signed(&script.now.secrets).log().to_yaml();
    let game = Game::open(TITLES, Log::parse(&text).unwrap(), Keys::None, 0).unwrap();
    assert_eq!(game.outcome().map(Standing::Over), Some(script.now.position.standing()));
    let told = game.story().skip(T::ABOUT.seats.len()).map(|passage| &passage.lines);
    assert!(told.eq(script.lines.iter().map(|line| &line.told)));
    assert!(game.proofs_verified() > 0);
}

#[test]
fn a_plain_game_of_bear_trap_verifies() {
    from_plain_values_to_proofs::<BearTrap>("short");
}

#[test]
fn a_plain_game_of_hammer_and_sickle_verifies() {
    from_plain_values_to_proofs::<HammerSickle>("southern-front");
}

/// The other way round: real clients play, and the audit replays their game on plain values.
#[test]
fn a_real_game_of_every_title_audits_clean() {
    for &title in TITLES {
        let scenarios = title.scenarios(&title.ruleset(None).unwrap()).unwrap();
        let scenario = scenarios.iter().map(String::as_str).find(|&name| name == "short");
        let party = Party::seated(NewGame { scenario, ..NewGame::standard(title, Seat(0)) });
        let mut party = party.play_on(&mut Rng::seed_from_u64(1), |_| false);
        for seat in title.about().all_seats() {
            party.client(seat).reveal(seat, None).unwrap();
        }
        let audit = Audit::of(TITLES, party.log().clone()).unwrap();
        assert_eq!(audit.verdict, Verdict::Clean, "{}", title.about().id);
        assert_eq!(audit.game.unwrap().outcome(), party.game.outcome());
    }
}

#[test]
fn a_real_game_of_solitaire_audits_clean() {
    let (me, seat) = (Identity::generate(), Seat(0));
    let new = NewGame::standard(&TitleOf::<BearTrap>::ANY, seat);
    let game = Game::create(NewGame { scenario: Some("short"), solo: Some("easy"), ..new }, &me).unwrap();
    let mut party = Party { game, players: vec![me; 2] }.play_on(&mut Rng::seed_from_u64(1), |_| false);
    party.client(seat).reveal(seat, None).unwrap();
    assert_eq!(Audit::of(TITLES, party.log().clone()).unwrap().verdict, Verdict::Clean);
}
