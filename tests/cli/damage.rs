//! A damaged home is noticed before anything is written, and any good copy repairs it.

use std::fs;
use std::path::PathBuf;

use crate::harness::{NEW, Player, duel, game_goes_on};

pub fn record(player: &Player) -> PathBuf {
    player.home().join("games").join(format!("{}.record", player.status()["game"].as_str().unwrap()))
}

fn altered(text: &str, at: usize) -> String {
    [&text[..at], if text[at..].starts_with('3') { "4" } else { "3" }, &text[at + 1..]].concat()
}

/// The record as 0.1.0 wrote it.
fn without_digest(record: &str) -> String {
    let (heading, log) = record.split_once('\n').unwrap();
    let mut heading: serde_json::Value = serde_json::from_str(heading).unwrap();
    heading
        .as_object_mut()
        .unwrap()
        .retain(|key, _| ["format", "file", "unsent", "undo", "documents"].contains(&&**key));
    format!("{heading}\n{log}")
}

/// A player with an exchange behind them and an action that is unsent, and their opponent.
fn in_mid_turn() -> (Player, Player) {
    let (other, mover) = duel();
    other.play("sent");
    other.pass_to(&mover);
    mover.act("unsent");
    (mover, other)
}

#[test]
fn a_character_changed_anywhere_in_a_record_is_repaired_from_the_file() {
    let (mover, other) = in_mid_turn();
    let (path, log, status) = (record(&mover), mover.read("game.yaml"), mover.status());
    let sound = fs::read_to_string(&path).unwrap();
    for text in [sound.clone(), without_digest(&sound)] {
        let fields = ["\nsig: ", "\nprev: ", "\ndo: ", "\nentry", "\nruleset: ", "\n--", "\nsay: "];
        let places = fields
            .iter()
            .flat_map(|field| [text.find(field), text.rfind(field)].map(|at| at.unwrap() + field.len()));
        for at in places {
            fs::write(&path, altered(&text, at)).unwrap();
            assert_eq!(mover.status(), status, "at {at}");
            assert_eq!(
                (mover.read("game.yaml"), fs::read_to_string(&path).unwrap()),
                (log.clone(), sound.clone())
            );
        }
    }
    mover.ok("undo").says("unsent");
    game_goes_on(&mover, &other);
}

#[test]
fn with_a_damaged_heading_nothing_is_taken_for_sent_or_for_undoable() {
    let (mover, _) = in_mid_turn();
    let (path, unsent) = (record(&mover), mover.status()["unsent"].clone());
    let sound = fs::read_to_string(&path).unwrap();
    for at in [0, sound.find("\"unsent\":[\"").unwrap() + 12] {
        fs::write(&path, altered(&sound, at)).unwrap();
        assert_eq!(mover.status()["unsent"], unsent);
        mover.run("undo").exits(3);
    }
}

#[test]
fn damage_that_reached_the_file_goes_no_further_and_the_opponents_log_repairs_it() {
    let (mover, other) = in_mid_turn();
    mover.ok("backup saved");
    let (path, log, status) = (record(&mover), mover.read("game.yaml"), mover.status());
    let sound = fs::read_to_string(&path).unwrap();
    other.ok("send --out turn");
    for cure in [format!("receive {}", other.path("turn").display()), "restore saved".to_owned()] {
        let spoil = |text: &str| altered(text, text.find("\nprev: ").unwrap() + 9);
        fs::write(&path, spoil(&without_digest(&sound))).unwrap();
        mover.write("game.yaml", spoil(&log));
        let before = mover.snapshot();
        for line in ["status", "auto", "send --out next"] {
            let refused = mover.run(line).exits(4).says(".record is damaged").says("fogpost receive");
            assert!(!refused.stderr.contains("signed twice") && mover.snapshot() == before);
        }
        mover.ok(&cure);
        assert_eq!(mover.read("game.yaml"), log);
        assert_eq!(mover.status()["entries"], status["entries"]);
        assert_eq!(mover.status()["unsent"], status["unsent"]);
    }
}

#[test]
fn a_repair_gives_up_only_what_was_never_sent() {
    let (mover, _) = in_mid_turn();
    let (path, log) = (record(&mover), mover.read("game.yaml"));
    let cut_short = || {
        let text = fs::read_to_string(&path).unwrap();
        fs::write(&path, &text[..text.len() - 20]).unwrap();
        fs::remove_file(mover.path("game.yaml")).unwrap();
    };
    cut_short();
    mover.ok("status").says("1 unsent step that no copy had");
    mover.write("game.yaml", &log);
    mover.send();
    cut_short();
    mover.run("status").exits(4).says(".record is damaged");
}

#[test]
fn an_altered_or_missing_key_is_named_and_is_never_used() {
    let (player, other) = duel();
    player.ok("backup saved");
    let (path, saved) = (player.home().join("key.json"), player.read("saved"));
    let key: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let dated = format!(r#"{{"format":1,"secret":{}}}"#, key["secret"]);
    for text in [key.to_string(), dated.clone()] {
        fs::write(&path, altered(&text, text.find("secret").unwrap() + 20)).unwrap();
        for line in ["status", "backup saved", "backup second", "new second.yaml --side soviet"] {
            player.run(line).exits(4).says("key.json is damaged").says("fogpost restore");
        }
    }
    fs::write(&path, dated).unwrap();
    player.ok("status");
    assert!(fs::read_to_string(&path).unwrap().contains(key["fingerprint"].as_str().unwrap()));

    fs::remove_file(&path).unwrap();
    player.run("new second.yaml --side soviet").exits(4).says("its key is missing");
    assert_eq!(player.read("saved"), saved);
    player.ok("restore saved");
    game_goes_on(&player, &other);
}

#[test]
fn a_folder_that_cannot_be_read_or_written_is_named() {
    let (player, _) = duel();
    player.ok("backup saved");
    fs::remove_dir_all(player.home().join("games")).unwrap();
    fs::write(player.home().join("games"), "").unwrap();
    for line in ["games", "status"] {
        player.run(line).exits(4).says("cannot read").says("games").says("move it away");
    }
    player.ok("backup saved").says("Your games are left out").says("and 1 game");
    fs::remove_file(player.home().join("games")).unwrap();
    fs::remove_dir_all(player.home().join("locks")).unwrap();
    fs::write(player.home().join("locks"), "").unwrap();
    player.run("status").exits(1).says("locks").says("stands in its way");
}

#[test]
fn a_backup_keeps_all_that_the_one_before_it_had() {
    let (mover, other) = duel();
    let behind = crate::home::restored(&mover);
    game_goes_on(&mover, &other);
    let entries = mover.entries();
    mover.ok("new second.yaml --side soviet");
    mover.ok("backup saved").says("2 games");
    let restored_entries = |player: &Player| {
        let fresh = Player::new();
        fresh.write("saved", player.read("saved"));
        fresh.ok("restore saved").says("second.yaml");
        fresh.json("-g game.yaml status")["entries"].clone()
    };

    behind.write("saved", mover.read("saved"));
    behind.ok("backup saved").says("2 games");
    assert_eq!(restored_entries(&behind), entries);

    fs::write(record(&behind), "").unwrap();
    behind.ok("backup saved").says("stays as the earlier backup had it");
    assert_eq!(restored_entries(&behind), entries);
}

#[test]
fn a_backup_is_of_all_games_so_naming_one_is_refused() {
    let player = Player::new();
    player.ok(NEW);
    for line in ["backup -g game.yaml saved", "-g game.yaml backup saved"] {
        player.run(line).exits(2).says("Leave out -g");
    }
    assert!(
        player.command("backup saved").env("FOGPOST_GAME", "game.yaml").output().unwrap().status.success()
    );
}
