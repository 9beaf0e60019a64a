//! Vectors of the titles that ship: the cheater's galleries, and honest games.

use rand::SeedableRng;

use super::sheaf::Sheaf;
use super::writer::Expect::{Breach, Exposed, Keeps, Refused};
use super::writer::Writer;
use crate::crypto::Identity;
use crate::game::{Rng, Version};
use crate::referee::forge::Party;
use crate::referee::{Game, NewGame};
use crate::tests::gallery::{self, Check};
use crate::titles::TITLES;

pub fn write(out: &Writer) {
    // Those of earlier formats are published already, and the galleries are of the latest.
    if out.version != Version::LATEST {
        return;
    }
    bot_game(out, "a bot game of Bear Trap", Party::seated(out.game(TITLES[0])), 50);
    let me = Identity::generate();
    let levels = TITLES[0].levels(&TITLES[0].ruleset(None).unwrap()).unwrap();
    let game = Game::create(NewGame { solo: Some(&levels[0]), ..out.game(TITLES[0]) }, &me).unwrap();
    bot_game(out, "a bot game of solitaire", Party { game, players: vec![me.clone(), me] }, 80);
    bot_game(out, "a bot game of Hammer and Sickle", Party::seated(out.game(TITLES[1])), 60);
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
