//! Vectors of the titles that ship: the cheater's galleries, and honest games.

use rand::SeedableRng;

use super::sheaf::Sheaf;
use super::writer::Expect::{Breach, Exposed, Keeps, Refused, Won};
use super::writer::Writer;
use crate::crypto::Identity;
use crate::game::Rng;
use crate::log::Format;
use crate::referee::forge::Party;
use crate::referee::{Game, NewGame};
use crate::tests::gallery::{self, Check};
use crate::titles::TITLES;

pub fn write(out: &Writer) {
    // Those of earlier formats are published already, and the galleries are of the latest.
    if out.format != Format::LATEST {
        return;
    }
    bot_game(out, "a bot game of Bear Trap", Party::seated(out.game(TITLES[0])), 50);
    let me = Identity::generate();
    let levels = TITLES[0].levels(&TITLES[0].ruleset(None).unwrap()).unwrap();
    let game = Game::create(NewGame { solo: Some(&levels[0]), ..out.game(TITLES[0]) }, &me).unwrap();
    bot_game(out, "a bot game of solitaire", Party { game, players: vec![me.clone(), me] }, 80);
    bot_game(out, "a bot game of Hammer and Sickle", Party::seated(out.game(TITLES[1])), 60);
    for (title, name) in [(TITLES[0], "Bear Trap"), (TITLES[1], "Hammer and Sickle")] {
        second_thoughts(
            out,
            &format!("a bot game of {name} with take-backs and a substitute"),
            Party::seated(out.game(title)),
        );
    }
    for exhibit in gallery::hammer_sickle().into_iter().chain(gallery::bear_trap()) {
        let expect = match exhibit.caught_by {
            _ if exhibit.log.entries() == exhibit.honest.entries() => Refused("breach"),
            Check::Verifier => Breach(exhibit.log.entries()),
            Check::Audit => Exposed(exhibit.log.entries()),
        };
        let name = format!("{} {}", exhibit.log.invitation().title, exhibit.name);
        out.cheat(&name, exhibit.log.to_yaml(), expect);
    }
}

/// At least so many entries, and then every key.
fn bot_game(out: &Writer, name: &str, party: Party, entries: usize) {
    let party = party.play_on(&mut Rng::seed_from_u64(1), |game| game.log().entries() >= entries);
    let (log, seats) = (party.log(), &party.log().invitation().seats);
    let sheaf =
        seats.iter().fold(Sheaf::of(&party), |sheaf, seat| sheaf.revealing(seat.as_str(), log.entries()));
    out.honest(name, sheaf, Keeps(log.entries() + seats.len()));
}

/// Every other hand-off that can be is taken back. Then the seat to move is handed over, and after some more moves all agree to stop.
fn second_thoughts(out: &Writer, name: &str, mut party: Party) {
    let (rng, mut take_backs) = (&mut Rng::seed_from_u64(1), 0);
    for hand_off in 0..16 {
        let mover = party.to_move();
        party = party.play_on(rng, |game| game.waiting_for() != [mover]);
        if hand_off % 2 == 1 && party.client(mover).possible_take_back(None).is_ok() {
            (party, take_backs) = (party.taken_back(None), take_backs + 1);
        }
    }
    assert!(take_backs > 2);
    let (seat, last) = (party.to_move(), party.log().entries());
    let mut party = party.handed_over(seat).play_on(rng, |game| game.log().entries() > last + 12);
    for seat in party.game.about().all_seats().collect::<Vec<_>>().repeat(2) {
        let client = party.client(seat);
        if client.outcome().is_none() && !client.conclude().unwrap() && !client.would_stop(seat) {
            client.agree_to_stop(seat, None).unwrap();
        }
    }
    party.game.about().all_seats().for_each(|seat| party.client(seat).reveal(seat, None).unwrap());
    out.honest(name, party.log().to_yaml(), Won("nobody"));
}
