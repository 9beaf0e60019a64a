//! A shared folder as the post.

use std::fs;
use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::harness::{NEW, Player, until_a_decision};

/// A game just joined through `folder`: the player to move, then the other.
pub fn duel_by(folder: &Path, new: &str, host: Player) -> (Player, Player) {
    let guest = Player::new();
    host.ok(new);
    host.sync_by(folder);
    guest.run_with("join", &[folder.to_str().unwrap()]).exits(0);
    for player in [&guest, &host, &guest] {
        player.ok("sync");
    }
    until_a_decision(guest, host, |from, to| drop((from.ok("sync"), to.ok("sync"))))
}

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

/// A program that keeps each player's copy of a folder in step, as badly as any does.
struct Mischief {
    rng: ChaCha8Rng,
    copies: Vec<TempDir>,
    /// Every version of each player's own file, as it was seen.
    versions: Vec<Vec<(String, Vec<u8>)>>,
    /// How often it has delayed, truncated, repeated and renamed.
    tricks: [u32; 4],
}

impl Mischief {
    /// Notes what a player's sync has changed in their copy.
    fn collect(&mut self, from: usize, sync: impl FnOnce(&Path)) {
        let folder = self.copies[from].path();
        let contents = || -> Vec<_> {
            let named = |file: &PathBuf| file.file_name().unwrap().to_str().unwrap().to_owned();
            files(folder).iter().map(|file| (named(file), fs::read(file).unwrap())).collect()
        };
        let before = contents();
        sync(folder);
        let written: Vec<_> = contents().into_iter().filter(|file| !before.contains(file)).collect();
        self.versions[from].extend(written);
        let names = &self.versions[from];
        assert!(names.iter().all(|(name, _)| *name == names[0].0), "a player writes one file, their own");
    }

    fn deliver(&mut self, to: usize) {
        for (from, versions) in self.versions.iter().enumerate() {
            let Some((name, bytes)) = versions.last() else { continue };
            // A player's own file also comes back, spoilt, now and then.
            let trick = self.rng.random_range(0..if from == to { 24 } else { 8 });
            let (name, bytes) = match trick {
                0 => (None, &bytes[..]),
                1 => (
                    Some(name.clone()),
                    &bytes[..bytes.len() - self.rng.random_range(1..bytes.len().min(3000))],
                ),
                2 => (Some(name.clone()), &versions[self.rng.random_range(0..versions.len())].1[..]),
                3 => {
                    let forms =
                        [" (conflicted copy 2026-01-01).yaml", ".sync-conflict-20260101-A.yaml", " (1).yaml"];
                    let cut = if self.rng.random() { bytes.len() } else { bytes.len() * 9 / 10 };
                    (Some(name.replace(".yaml", forms[self.rng.random_range(0..3)])), &bytes[..cut])
                }
                _ => (Some(name.clone()).filter(|_| from != to), &bytes[..]),
            };
            if let Some(count) = self.tricks.get_mut(trick) {
                *count += 1;
            }
            name.into_iter().for_each(|name| fs::write(self.copies[to].path().join(name), bytes).unwrap());
        }
    }
}

fn finish_despite_mischief(seed: u64, new: &str, guests: &[&str]) {
    let players: Vec<_> = (0..=guests.len()).map(|_| Player::new()).collect();
    let mut folder = Mischief {
        rng: ChaCha8Rng::seed_from_u64(seed),
        copies: players.iter().map(|_| tempfile::tempdir().unwrap()).collect(),
        versions: vec![Vec::new(); players.len()],
        tricks: [0; 4],
    };
    players[0].ok(new);
    for (guest, side) in (1..).zip(guests) {
        players[guest].write("game.yaml", players[guest - 1].send());
        players[guest].ok(&format!("join game.yaml --side {side}"));
    }
    let mut done = vec![false; players.len()];
    for turn in (0..players.len()).cycle().take(2000) {
        folder.deliver(turn);
        folder.collect(turn, |copy| {
            players[turn].sync_by(copy);
            done[turn] = players[turn].attend();
            players[turn].ok("sync");
        });
        if !done.contains(&false) && !folder.tricks.contains(&0) {
            return assert!(players.iter().all(|player| player.entries() == players[0].entries()));
        }
    }
    panic!("the game did not end");
}

#[test]
fn two_players_finish_through_a_folder_that_delays_truncates_repeats_and_renames() {
    finish_despite_mischief(1, NEW, &["insurgent"]);
}

#[test]
fn the_route_is_remembered_and_can_be_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let (mover, other) = duel_by(folder.path(), NEW, Player::new());
    assert_eq!(files(folder.path()).len(), 2);
    mover.ok("auto").says("Next: fogpost sync");
    mover.ok("sync").says("Pushed to");
    other.ok("watch --timeout 600");
    assert_eq!(other.entries(), mover.entries());
    assert_eq!(other.json("games")[0]["route"]["by"], "folder");
    other.ok("sync --by-hand");
    assert!(other.json("games")[0]["route"].is_null());
}

#[test]
fn a_folder_that_would_give_something_away_is_refused() {
    let player = Player::new();
    player.ok(NEW);
    let above = player.home().parent().unwrap().to_owned();
    player.run_with("sync --folder", &[above.to_str().unwrap()]).exits(2).says("would have your key");
    player.run("sync --folder .").exits(2).says("before you send them");
    player.run("sync --folder nowhere").exits(1).says("there is no folder");
    assert!(player.json("games")[0]["route"].is_null());
}

#[test]
fn all_games_with_a_route_are_carried_at_once_and_one_in_trouble_stops_no_other() {
    let (host, guest) = (Player::new(), Player::new());
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    for (number, folder) in folders.iter().map(|it| it.path().to_str().unwrap()).enumerate() {
        host.ok(&NEW.replace("game", &number.to_string()));
        host.run_with(&format!("-g {number}.yaml sync --folder"), &[folder]).exits(0);
        guest.run_with(&format!("-g {number}.yaml join"), &[folder]).exits(0);
        guest.ok(&format!("-g {number}.yaml auto"));
    }
    guest.ok("sync --all");
    let [lost, ..] = folders.each_ref().map(TempDir::path);
    fs::remove_dir_all(lost).unwrap();
    host.run("sync --all").exits(1).says("there is no folder");
    let joined = |number: u8| host.json(&format!("-g {number}.yaml status"))["entries"] != 1;
    assert_eq!([0, 1, 2].map(joined), [false, true, true]);

    host.ok("-g 0.yaml sync --by-hand");
    host.ok("-g 1.yaml auto");
    host.ok("watch --all --timeout 600").says("Your move");
}
