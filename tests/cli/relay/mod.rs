//! Games that travel by Nostr relays.

mod devices;
mod faults;
mod links;
mod others;
pub mod server;
pub mod stranger;

use std::time::{Duration, Instant};

use self::server::Relay;
use crate::harness::{NEW, Player, until_a_decision};

/// A player whose own relays are these.
pub fn player(relays: &[&Relay]) -> Player {
    Player::new().with_relays(&relays.iter().map(|it| it.url.as_str()).collect::<Vec<_>>().join(","))
}

/// A host who has put a new game on their relays, and its link.
pub fn invitation(relays: &[&Relay]) -> (Player, String) {
    let host = player(relays);
    host.ok(&format!("{NEW} --name Hosting"));
    let link = host.ok("send --link").stdout.trim().to_owned();
    (host, link)
}

/// A game just joined by its link: the player to move, the other, and the link.
pub fn duel(relays: &[&Relay]) -> (Player, Player, String) {
    let ((host, link), guest) = (invitation(relays), player(relays));
    guest.ok(&format!("join {link} --name Visiting -g game.yaml"));
    for player in [&host, &guest] {
        player.ok("sync");
    }
    let (mover, other) = until_a_decision(guest, host, |from, to| drop((from.ok("sync"), to.ok("sync"))));
    (mover, other, link)
}

/// Syncs and plays until the other player has done all that they can, and it is this one's decision.
pub fn until_the_move_of(player: &Player, other: &Player) {
    eventually(|| {
        for _ in 0..2 {
            other.ok("sync");
            other.is_to_move().then(|| other.ok("auto"));
        }
        player.ok("sync");
        player.actions().len() > 1
    });
}

/// Waits for what another process brings about. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(300), "it never came about");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Ends the game, and requires a clean audit of one log on both sides.
pub fn resign_and_audit(quitter: &Player, other: &Player) {
    quitter.ok("resign --yes");
    for player in [quitter, other] {
        for command in ["sync", "reveal", "sync"] {
            player.ok(command);
        }
    }
    quitter.ok("sync");
    assert!([quitter, other].iter().all(|player| player.json("audit")["verdict"] == "clean"));
    assert_eq!(quitter.entries(), other.entries());
}
