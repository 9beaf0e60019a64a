//! What each release stored, in `tests/frozen`, opens whole and plays on.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::harness::Player;

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn folders(folder: &Path) -> Vec<PathBuf> {
    children(folder).into_iter().filter(|path| path.is_dir()).collect()
}

fn releases() -> Vec<PathBuf> {
    folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen"))
}

/// The games of every release whose names end so.
fn games(ending: &str) -> Vec<PathBuf> {
    let all = releases().into_iter().flat_map(|release| folders(&release));
    let games: Vec<_> = all.filter(|game| game.to_string_lossy().ends_with(ending)).collect();
    assert!(games.len() >= 3, "both titles and solitaire are frozen");
    games
}

pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        children(from).iter().for_each(|child| copy(child, &to.join(child.file_name().unwrap())));
    } else {
        fs::copy(from, to).unwrap();
    }
}

/// Requires that the seat sees what it saw then. A later release may add to it, and may reword.
#[track_caller]
fn sees_as_before(player: &Player, seat: &Path) {
    let (then, now): (Value, _) =
        (serde_json::from_slice(&fs::read(seat.join("status.json")).unwrap()).unwrap(), player.status());
    for key in [
        "/game",
        "/title",
        "/seat",
        "/entries",
        "/turn",
        "/waiting_for",
        "/my_move",
        "/over",
        "/result/winner",
        "/result/reason",
    ] {
        assert_eq!(now.pointer(key), then.pointer(key), "{key} of {}", seat.display());
    }
}

/// A player with a copy of the home and no file of the game, which the home must therefore write again.
fn moved_in(seat: &Path) -> Player {
    let player = Player::new();
    copy(&seat.join("home"), &player.home());
    let game = player.json("games")[0]["game"].as_str().unwrap().to_owned();
    player.ok(&format!("-g {game} status"));
    sees_as_before(&player, seat);
    player
}

/// The game's players. Each home holds the whole log.
fn seated(game: &Path) -> Vec<Player> {
    let log = fs::read_to_string(game.join("game.yaml")).unwrap();
    let players: Vec<_> = folders(game).iter().map(|seat| moved_in(seat)).collect();
    for player in &players {
        assert_eq!(fs::read_to_string(&children(&player.path(""))[0]).unwrap(), log, "{}", game.display());
    }
    players
}

#[test]
fn finished_games_audit_clean() {
    for game in games("-finished") {
        assert_eq!(seated(&game)[0].json("audit")["verdict"], "clean", "{}", game.display());
    }
}

#[test]
fn half_played_games_play_on() {
    for game in games("-half") {
        let players = seated(&game);
        let before = players[0].entries();
        // The first is one that was listed then, which takes the same hidden cards and blocks.
        let mut listed: Vec<String> =
            serde_json::from_slice(&fs::read(game.join("actions.json")).unwrap()).unwrap();
        for _ in 0..2 {
            let mover = players.iter().find(|player| player.is_to_move()).unwrap();
            let action = std::mem::take(&mut listed).pop().or_else(|| mover.actions().pop()).unwrap();
            mover.run_with("do", &[&action]).exits(0);
            players.iter().for_each(|other| drop(mover.pass_to(other)));
        }
        assert!(players[0].json("verify")["entries"].as_u64().unwrap() > before, "{}", game.display());
    }
}

#[test]
fn an_unsent_action_is_still_unsent_and_can_be_undone() {
    for seat in releases().iter().map(|release| release.join("unsent")) {
        let player = moved_in(&seat);
        let (entries, unsent) = (player.entries(), player.status()["unsent"].as_u64().unwrap());
        player.ok("undo");
        assert!(player.entries() < entries && unsent > 0);
    }
}

#[test]
fn backups_restore() {
    for game in games("-half") {
        let seat = folders(&game).into_iter().find(|seat| seat.join("backup").exists()).unwrap();
        let player = Player::new();
        player.run_with("restore", &[seat.join("backup").to_str().unwrap()]).exits(0);
        sees_as_before(&player, &seat);
    }
}

#[test]
fn exported_rulesets_load() {
    for release in releases() {
        for (title, side) in [("bear-trap", "soviet"), ("hammer-and-sickle", "white")] {
            let rules = release.join(format!("{title}.rules"));
            let new = format!("new game.yaml --title {title} --side {side} --rules");
            Player::new().run_with(&new, &[rules.to_str().unwrap()]).exits(0);
        }
    }
}

#[test]
fn a_released_ruleset_still_begins_a_game_but_is_not_standard_once_retired() {
    for release in releases() {
        let files = fs::read_dir(&release).unwrap().map(|entry| entry.unwrap().path());
        let rulesets: Vec<_> =
            files.filter(|file| file.extension().is_some_and(|it| it == "rules")).collect();
        assert!(rulesets.len() >= 2, "{release:?}");
        for rules in rulesets {
            let (host, title) = (Player::new(), rules.file_prefix().unwrap().to_str().unwrap());
            copy(&rules, &host.path("rules.txt"));
            let side = if title == "bear-trap" { "soviet" } else { "white" };
            host.ok(&format!("new game.yaml --title {title} --side {side} --rules rules.txt"));
            host.ok("verify").says("(standard: ");
        }
    }
}
