//! Games of four, which must not jam on an offer, a vote or a late move.

use std::fs;

use tempfile::TempDir;

use crate::frozen::copy;
use crate::harness::Player;

/// Four players who share a folder, in the order of their seats.
struct Crowd {
    players: [Player; 4],
    folder: TempDir,
}

const SIDES: [&str; 4] = ["bolshevik", "anarchist", "white", "new-nations"];

impl Crowd {
    fn seated() -> Self {
        let crowd = Self { players: [(); 4].map(|()| Player::new()), folder: tempfile::tempdir().unwrap() };
        crowd.players[0]
            .ok("new game.yaml --title hammer-and-sickle --scenario don-republic --side bolshevik");
        crowd.players[0].sync_by(crowd.folder.path());
        for (player, side) in crowd.players.iter().zip(SIDES).skip(1) {
            player.run_on(&format!("-g game.yaml --side {side} join"), crowd.folder.path()).exits(0);
            player.ok("sync");
        }
        crowd.players.iter().for_each(|player| drop(player.ok("sync")));
        crowd
    }

    /// The Bolsheviks have moved into a copy of the folder, and the others have voted them out, the stand-in first.
    fn with_a_late_move() -> (Self, TempDir) {
        let (crowd, late) = (Self::seated(), tempfile::tempdir().unwrap());
        copy(crowd.folder.path(), late.path());
        crowd.players[0].ok("auto");
        crowd.players[0].sync_by(late.path());
        for voter in &crowd.players[1..] {
            for command in ["sync", "drop bolshevik --yes", "sync"] {
                voter.ok(command);
            }
        }
        (crowd, late)
    }

    fn sync_the_rest(&self) {
        self.players[1..].iter().for_each(|player| drop(player.ok("sync")));
    }

    fn deliver(&self, late: &TempDir) {
        let is_late = |file: &&std::path::PathBuf| fs::read_to_string(file).unwrap().contains("\ndo: ");
        for file in crate::folder::files(late.path()).iter().filter(is_late) {
            fs::copy(file, self.folder.path().join(file.file_name().unwrap())).unwrap();
        }
    }

    fn dropped(&self, seat: usize) -> bool {
        self.players[seat].json("verify")["dropped"] == serde_json::json!(["bolshevik"])
    }
}

#[test]
fn a_drop_is_signed_as_soon_as_the_votes_are_in_and_a_late_move_halts_nobody() {
    let (crowd, late) = Crowd::with_a_late_move();
    crowd.sync_the_rest();
    crowd.sync_the_rest();
    assert!((1..4).all(|seat| crowd.dropped(seat)));
    crowd.deliver(&late);
    crowd.players[2].ok("sync").says("has moved after all");
    let mover = crowd.players[1..].iter().find(|player| player.is_to_move()).unwrap();
    mover.ok("auto");
    mover.ok("sync").says("Pushed");
    crowd.sync_the_rest();
    crowd.players[0].run_on("sync --folder", crowd.folder.path()).exits(6).says("went on without them");
}

#[test]
fn abandon_takes_everyone_to_the_late_move_whether_or_not_they_had_seen_the_drop() {
    let (crowd, late) = Crowd::with_a_late_move();
    let stand_in =
        (1..4).find(|&seat| crowd.players[seat].ok("sync").code == 0 && crowd.dropped(seat)).unwrap();
    crowd.deliver(&late);
    for seat in (1..4).filter(|&seat| seat != stand_in).chain([stand_in]) {
        crowd.players[seat].ok("sync --abandon");
    }
    for _ in 0..2 {
        crowd.players.iter().for_each(|player| drop(player.sync_by(crowd.folder.path())));
    }
    assert!((0..4).all(|seat| !crowd.dropped(seat) && crowd.players[seat].entries() > 4));
}

#[test]
fn a_player_who_accepts_an_offer_signs_no_forced_step_that_would_void_it() {
    let crowd = Crowd::seated();
    let mut mover = 0;
    // A sync would take the forced steps, so these turns go by hand.
    let pass_on = |from: usize| {
        let turn = crowd.players[from].send();
        crowd.players.iter().for_each(|player| drop(player.receive(&turn).exits(0)));
    };
    while !crowd.players[mover].ok("status").stdout.contains("nothing to decide") {
        crowd.players[mover].ok("auto");
        pass_on(mover);
        mover = crowd.players.iter().position(Player::is_to_move).unwrap();
    }
    for seat in [1, 0, 2, 3].map(|after| (mover + after) % 4) {
        crowd.players[seat].ok("stop --yes");
        pass_on(seat);
        if seat == mover {
            crowd.players[seat].ok("sync").says("what you have agreed to");
        }
    }
    pass_on(mover);
    assert!(crowd.players.iter().all(|player| player.status()["result"]["reason"] == "agreement"));
}
