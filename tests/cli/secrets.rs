//! Nothing secret is written where another player can read it.

use std::fs;

use crate::folder::{duel_by, files};
use crate::harness::{NEW, Player, Remote, duel};

#[test]
fn no_secret_is_written_into_a_shared_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (player, _) = duel_by(folder.path(), NEW, Player::new());
    let inner = folder.path().join("inner");
    fs::create_dir(&inner).unwrap();
    let before = files(folder.path());
    for place in [folder.path(), &inner] {
        player.run_on("backup", &place.join("spare")).exits(2).says("could get your key");
        player.run_on("map --out", &place.join("map.svg")).exits(2).says("your hidden pieces");
        player.run_on("replay --view mine --html", &place.join("a.html")).exits(2).says("your hidden pieces");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&inner, player.path("shortcut")).unwrap();
        player.run("backup shortcut/spare").exits(2).says("could get your key");
    }
    player.ok("sync --by-hand");
    player.run_on("backup", &folder.path().join("spare")).exits(2).says("could get your key");
    assert!(files(folder.path()) == before && files(&inner).is_empty());
    player.run_on("map --public --out", &inner.join("map.svg")).exits(0);
}

#[test]
fn a_folder_that_holds_the_key_is_not_shared_but_another_players_backup_stops_nothing() {
    let ((player, other), folder) = (duel(), tempfile::tempdir().unwrap());
    let (deep, top) = (folder.path().join("old/papers/spare"), folder.path().join("spare"));
    fs::create_dir_all(deep.parent().unwrap()).unwrap();
    player.run_on("backup", &deep).exits(0);
    player.run_on("sync --folder", folder.path()).exits(2).says("holds your key");
    assert!(player.json("games")[0]["route"].is_null());
    other.sync_by(folder.path());

    fs::rename(&deep, player.path("spare")).unwrap();
    player.sync_by(folder.path());
    fs::copy(player.path("spare"), top).unwrap();
    player.run("sync").exits(2).says("holds your key");
    player.run("sync --all").exits(2).says("holds your key");
}

#[test]
fn the_key_is_kept_out_of_a_clone() {
    let remote = Remote::new();
    let (player, _) = remote.duel();
    player.run("backup spare").exits(2).says("git clone").says("private place");
    assert!(!player.path("spare").exists());
    player.ok("backup ../spare");
    fs::copy(player.path("../spare"), player.path("spare")).unwrap();
    player.run("sync").exits(2).says("holds your key");
    fs::remove_file(player.path("spare")).unwrap();
    player.ok("sync");
}

#[test]
fn a_backup_with_no_name_goes_to_a_private_place() {
    let ((player, _), second) = (duel(), Player::new());
    let backup = player.home().join("backups").join("fogpost.backup");
    player.ok("backup").says(backup.to_str().unwrap());
    second.run_on("restore", &backup).exits(0);
    assert_eq!(second.status()["hand"], player.status()["hand"]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&backup.metadata().unwrap().permissions()) & 0o077, 0);
}
