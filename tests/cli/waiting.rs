//! No two players are left waiting for each other, and nobody is led to sign twice.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use tempfile::TempDir;

use crate::folder::{duel_by, files};
use crate::harness::{NEW, Player, Remote, Running, duel};
use crate::home::restored;

/// A player whose opponent has moved, the opponent's file in their folder, and what it should hold.
fn with_a_turn_on_its_way() -> (Player, PathBuf, Vec<u8>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let (mover, other) = duel_by(folder.path(), NEW, Player::new());
    let read = || files(folder.path()).into_iter().map(|file| (fs::read(&file).unwrap(), file));
    let before: Vec<_> = read().collect();
    mover.ok("auto");
    mover.ok("sync");
    let (turn, file) = read().find(|it| !before.contains(it)).unwrap();
    (other, file, turn, folder)
}

/// A `watch --all` that has had its first look, and found nothing.
fn watching(player: &Player) -> Running {
    let mut watch = Running(player.command("watch --all --interval 0.05 --timeout 600").spawn().unwrap());
    let mut hints = BufReader::new(watch.0.stderr.as_mut().unwrap()).lines();
    assert!(hints.any(|line| line.unwrap().contains("Watching")));
    watch
}

#[test]
fn a_turn_is_unsent_then_handed_out_then_known_to_have_arrived() {
    let (mover, other) = duel();
    mover.ok("auto");
    assert_eq!(mover.status()["delivery"], "unsent");
    mover.pass_to(&other);
    mover.ok("status").says("has been handed out");
    mover.ok("games").says("(handed out)");
    other.ok("say Got it");
    other.pass_to(&mover);
    mover.ok("status").says("has arrived");
    mover.ok("say Good");
    mover.send();
    assert_eq!(mover.status()["delivery"], "handed_out");
}

#[test]
fn a_restored_turn_is_still_unsent_and_cannot_be_undone() {
    let (mover, other) = duel();
    mover.ok("auto");
    let second = restored(&mover);
    assert_eq!(second.status()["unsent"], mover.status()["unsent"]);
    second.ok("status").says("has not been sent").says("fogpost send");
    second.run("undo").exits(3);
    second.pass_to(&other);
    assert!(other.is_to_move() && second.status()["unsent"] == 0);
}

#[test]
fn a_restored_game_signs_no_move_until_it_has_met_the_latest_log_or_the_player_vouches_for_it() {
    let (mover, other) = duel();
    let [careful, sure] = [(); 2].map(|()| restored(&mover));
    let entries = careful.entries();
    careful.run("auto").exits(3).says("restored from a backup").says("--yes");
    careful.run_with("do", &[&careful.actions()[0]]).exits(3).says("restored from a backup");
    assert_eq!(careful.entries(), entries);
    careful.ok("games").says("may be behind");
    other.pass_to(&careful);
    careful.ok("auto");
    sure.ok("auto --yes");
    assert!(careful.entries() > entries && sure.entries() > entries);
}

#[test]
fn no_backup_brings_back_what_was_undone() {
    let (mover, _) = duel();
    let entries = mover.entries();
    mover.play("a slip");
    mover.ok("backup ../spare");
    mover.ok("undo --all");
    mover.ok("restore ../spare");
    assert_eq!(mover.entries(), entries);
    mover.ok("backup ../spare");
    assert!(!mover.read("../spare").contains("a slip"));
    mover.ok("auto");
}

#[test]
fn watch_does_not_send_what_another_machines_backup_has_as_unsent() {
    let folder = tempfile::tempdir().unwrap();
    let (mover, other) = duel_by(folder.path(), NEW, Player::new());
    mover.play("a slip");
    let (second, entries) = (restored(&mover), other.entries());
    second.run("watch --timeout 0.1");
    other.ok("sync");
    assert_eq!(other.entries(), entries);
    second.ok("sync").says("Pushed");
    other.ok("sync").says("a slip");
}

#[test]
fn a_turn_by_its_route_brings_back_a_game_that_was_put_away() {
    let (player, file, turn, folder) = with_a_turn_on_its_way();
    fs::remove_file(&file).unwrap();
    player.ok("put-away");
    assert_eq!(player.ok("sync --all").stdout, "");
    fs::write(&file, turn).unwrap();
    player.ok("sync --all").says("Your move");
    player.ok("games").says("your move");
    player.ok("put-away");
    drop(folder);
    player.ok("sync --all");
}

#[test]
fn a_file_that_is_not_downloaded_or_only_in_part_is_named() {
    let (player, file, turn, folder) = with_a_turn_on_its_way();
    let name = file.file_name().unwrap().to_str().unwrap();
    let stub = folder.path().join(format!(".{name}.icloud"));
    fs::remove_file(&file).unwrap();
    for (path, bytes) in [(&stub, &b"bplist00"[..]), (&file, b""), (&file, &turn[..turn.len() - 20])] {
        fs::write(path, bytes).unwrap();
        let said = player.ok("sync").says(name).says("may not be downloaded");
        assert!(!said.stdout.contains("Up to date"));
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn watch_sees_a_file_that_is_renamed_into_place() {
    let (player, file, _, folder) = with_a_turn_on_its_way();
    let hidden = folder.path().join(".syncthing.download.tmp");
    fs::rename(&file, &hidden).unwrap();
    let mut watch = watching(&player);
    fs::rename(hidden, file).unwrap();
    assert!(watch.0.wait().unwrap().success() && player.is_to_move());
}

#[test]
fn watch_tries_again_a_file_that_could_not_be_read_even_if_its_size_and_date_stay_the_same() {
    let (player, file, turn, _folder) = with_a_turn_on_its_way();
    let put = |bytes: &[u8]| {
        let draft = file.with_file_name(".draft");
        fs::write(&draft, bytes).unwrap();
        fs::File::options().write(true).open(&draft).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        fs::rename(draft, &file).unwrap();
    };
    put(&vec![0; turn.len()]);
    let mut watch = watching(&player);
    put(&turn);
    assert!(watch.0.wait().unwrap().success() && player.is_to_move());
}

#[test]
fn a_file_that_is_cut_between_two_entries_is_pointed_out() {
    let (mut other, mut mover) = duel();
    other.ok("auto");
    other.pass_to(&mover);
    while {
        mover.ok("auto");
        mover.entries() < other.entries() + 2
    } {
        mover.pass_to(&other);
        (mover, other) = (other, mover);
    }
    let turn = mover.send();
    other.receive(other.send()).exits(0).says("old file or was cut short");
    other.receive(&turn[..turn.rfind("---\nentry").unwrap()]).exits(0).says("cut short");
    other.ok("status").says("Only the start of their turn has come");
    other.ok("games").says("only in part");
    other.receive(turn).exits(0);
    assert_eq!(other.status()["reminders"]["partial"], false);
}

#[test]
fn a_file_that_was_sent_for_a_join_or_an_offer_is_not_listed_as_cut_short() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.feed("join -", host.send()).exits(0);
    guest.pass_to(&host).says("have not finished their first turn");
    assert_eq!(host.status()["reminders"]["partial"], false);
    guest.ok("auto");
    guest.pass_to(&host);
    host.ok("stop --yes");
    host.pass_to(&guest);
    assert_eq!(guest.status()["reminders"]["partial"], false);
}

#[cfg(unix)]
#[test]
fn git_may_ask_for_a_password_only_where_somebody_can_answer() {
    let remote = Remote::new();
    let (player, _) = remote.duel();
    // In place of ssh, this says whether it was let prompt.
    player.write(
        "../ssh",
        "#!/bin/sh\necho \"Permission denied: $GIT_TERMINAL_PROMPT/$SSH_ASKPASS_REQUIRE/\" >&2; exit 1",
    );
    player.shell("chmod +x ../ssh", &[]).exits(0);
    player.git("remote set-url origin ssh://localhost/game.git");
    let ssh = player.path("../ssh");
    let variables =
        [("GIT_SSH", ssh.to_str().unwrap()), ("GIT_TERMINAL_PROMPT", "1"), ("SSH_ASKPASS_REQUIRE", "never")];
    player.shell("fogpost sync", &variables).exits(1).says("1/never/");
    player.shell("fogpost watch", &variables).exits(1).says("0/force/").says("cannot ask for one");
}

#[test]
fn a_restored_git_route_follows_the_game_into_a_new_clone_or_names_the_missing_one() {
    let remote = Remote::new();
    let (player, _) = remote.duel();
    player.ok("backup ../spare");
    let (backup, old) = (player.read("../spare"), player.path("game.yaml"));
    drop(player);
    let [cloned, bare] = [remote.player(), Player::new()].map(|second| {
        second.write("../spare", &backup);
        second.ok("restore ../spare");
        second
    });
    cloned.ok("sync --all");
    cloned.ok("auto");
    bare.run("sync --all")
        .exits(1)
        .says(old.parent().unwrap().to_str().unwrap())
        .says("Clone the repository again");
}

#[test]
fn the_list_says_what_waits_besides_a_move() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(&format!("{NEW} --pace 3d"));
    guest.feed("join -", host.send()).exits(0);
    guest.ok("say Shall we stop");
    guest.ok("stop --yes");
    // A turn that arrives in the game's file has been told to nobody.
    host.write("game.yaml", guest.send());
    host.ok("games").says("an offer to stop waits").says("1 unread remark").says("(due 2");
    host.ok("status").says("Shall we stop");
    assert_eq!(host.json("games")[0]["reminders"]["unread_talk"], 0);
    host.ok("stop --yes");
    host.pass_to(&guest);
    guest.ok("games").says("your key is owed");
}

#[test]
fn status_tells_all_that_has_not_been_seen_even_when_the_player_has_since_signed_something() {
    let (mover, other) = duel();
    mover.play("unseen so far");
    other.write("game.yaml", mover.send());
    other.ok("notes A command that tells no news");
    other.ok("status --json");
    assert_eq!(other.status()["reminders"]["unread_talk"], 1);
    other.ok("say Hello").says("unseen so far");
    assert!(!other.ok("say Hello again").stdout.contains("unseen so far"));
}
