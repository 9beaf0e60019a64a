//! However an honest game ends after a player has left it, the audit and the replay blame nobody.

use rand::SeedableRng;

use crate::game::{Rng, Seat};
use crate::referee::forge::Party;
use crate::referee::{Audit, NewGame, Verdict};
use crate::titles::{self, TITLES};

fn party(title: &str, scenario: &str) -> Party {
    let new = NewGame::standard(titles::named(Some(title)).unwrap(), Seat(0));
    Party::seated(NewGame { scenario: Some(scenario), ..new })
}

fn resign(party: &mut Party, seat: Seat) {
    party.client(seat).resign(seat, None).unwrap();
}

fn vote_out(party: &mut Party, absent: Seat) {
    for seat in party.game.about().all_seats().filter(|&seat| seat != absent) {
        party.client(seat).vote_to_drop(seat, absent).unwrap();
    }
}

/// Those who still play agree to stop, and then everyone publishes their key, the one who left included.
fn stop_and_audit(mut party: Party) {
    let seats: Vec<_> = party.game.about().all_seats().collect();
    for &seat in &seats {
        if party.game.outcome().is_none() && !party.game.has_left(seat) {
            party.client(seat).agree_to_stop(seat, None).unwrap();
        }
    }
    let log = seats.iter().fold(party.log().clone(), |mut log, &seat| {
        log.add(party.with_key(seat).documents().last().unwrap()).unwrap();
        log
    });
    let audit = Audit::of(TITLES, log).unwrap();
    assert_eq!(audit.verdict, Verdict::Clean);
    audit.game.unwrap().hindsight(TITLES).unwrap();
}

#[test]
fn a_faction_leaves_at_any_moment_of_a_battle() {
    let (mut party, mut forfeits) = (party("hammer-and-sickle", "don-republic"), 0);
    for next in [
        "attack don-republic from tambov with 6 under kamenev",
        "support from kharkiv with 3 under trotsky",
        "support attacker from huliaipole with 3 under makhno",
        "support from kuban with 4 under wrangel",
        "support defender from astrakhan with 1 under bluff",
        "bid 0",
        "bid 4",
        "bid 0",
        "bid 1 with 1 train",
    ] {
        party = party.play(&[next]);
        for leave in [resign, vote_out] {
            let (mut party, absent) = (party.clone(), party.to_move());
            leave(&mut party, absent);
            let stand_in = party.to_move();
            assert!(party.client(stand_in).catch_up().unwrap());
            let lines = party.game.story().flat_map(|passage| &passage.lines);
            forfeits += lines.filter(|line| line.contains("attack has no commander")).count();
            stop_and_audit(party);
        }
    }
    assert!(forfeits > 0, "no attacker was dropped");
}

#[test]
fn a_side_resigns_at_any_moment_of_set_up() {
    let (mut party, rng) = (party("bear-trap", "short"), &mut Rng::seed_from_u64(0));
    while party.game.turn() == 0 {
        let (mut resigned, entries) = (party.clone(), party.log().entries());
        resign(&mut resigned, party.to_move());
        stop_and_audit(resigned);
        party = party.play_on(rng, |game| game.log().entries() > entries);
    }
}
