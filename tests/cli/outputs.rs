//! No output replaces what cannot be made again, and none is left half written.

use std::fs;
use std::process::Stdio;

use crate::harness::{NEW, Player, Ran, duel};

#[test]
fn no_output_replaces_a_key_a_backup_the_home_or_a_game() {
    let ((player, other), stranger) = (duel(), Player::new());
    stranger.ok(NEW);
    player.ok("backup saved");
    let record = crate::damage::record(&player);
    let key = fs::read_to_string(other.home().join("key.json")).unwrap();
    let precious = [
        fs::read_to_string(&record).unwrap(),
        player.read("saved"),
        player.read("saved")[..200].to_owned(),
        format!("\u{feff}\r\n{}", key.replace(',', ",\r\n  ")),
        stranger.read("game.yaml"),
        stranger.read("game.yaml").replacen("soviet", "sovjet", 1),
    ];
    let writers = ["send --out", "send --armor --out", "replay --html", "map --out", "rules --export"];
    for writer in writers.map(|writer| format!("-g game.yaml {writer}")) {
        for text in &precious {
            player.write("dear.svg", text);
            assert_ne!(player.run(&format!("{writer} dear.svg")).says("name").code, 0, "{writer}");
            assert_eq!(&player.read("dear.svg"), text, "{writer}");
        }
    }

    let before = (player.snapshot(), fs::read(player.home().join("key.json")).unwrap());
    for own in ["key.json", "games/new.svg", "locks/key", "locks/../games/new.svg"] {
        for writer in ["-g game.yaml send --out", "-g game.yaml replay --html", "backup", "new --side soviet"]
        {
            assert_ne!(player.run(&format!("{writer} ../home/{own}")).code, 0, "{writer} {own}");
        }
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&record, player.path(".link")).unwrap();
        player.run("-g game.yaml send --out .link").exits(2).says("belongs to your home");
        fs::remove_file(player.path(".link")).unwrap();
    }
    player.run("-g game.yaml replay --html game.yaml").exits(2).says("is a game's log");
    assert!(before == (player.snapshot(), fs::read(player.home().join("key.json")).unwrap()));
}

#[test]
fn a_turn_replaces_that_of_another_game_only_if_the_home_has_all_of_it() {
    let (mover, other) = duel();
    other.ok("new second.yaml --side soviet");
    other.ok("-g game.yaml send --out turn.yaml");
    other.ok("-g second.yaml send --out turn.yaml");
    mover.play("not yet received");
    other.write("turn.yaml", mover.send());
    other.run("-g second.yaml send --out turn.yaml").exits(2).says("another game's log");
}

#[test]
fn a_turn_sent_into_a_closed_pipe_is_an_error_and_stays_unsent() {
    let (mover, _) = duel();
    mover.act("into nothing");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Ran::from(mover.command("send --armor").stdout(Stdio::from(writer)).output().unwrap());
    ran.exits(1).says("still unsent");
    assert_ne!(mover.status()["unsent"], 0);
}

#[test]
fn of_several_new_games_at_once_under_one_name_one_is_made() {
    let player = Player::new();
    let children = [(); 6].map(|()| player.command(NEW).spawn().unwrap());
    let mut codes = children.map(|child| Ran::from(child.wait_with_output().unwrap()).code);
    codes.sort_unstable();
    assert_eq!(codes, [0, 1, 1, 1, 1, 1]);
    let games = player.json("games");
    assert_eq!((games.as_array().unwrap().len(), &games[0]["game"]), (1, &player.status()["game"]));
}

#[cfg(unix)]
#[test]
fn what_a_killed_backup_left_is_cleared_wherever_it_lies() {
    let (player, _) = duel();
    fs::create_dir(player.path("stick")).unwrap();
    let script = format!("ulimit -f 1; exec {:?} backup stick/saved", env!("CARGO_BIN_EXE_fogpost"));
    assert!(!player.program("sh").args(["-c", &script]).output().unwrap().status.success());
    let left = || fs::read_dir(player.path("stick")).unwrap().count();
    assert_eq!(left(), 1);
    // Dropbox uploads no file that begins so, and OneDrive none that ends so.
    let draft = fs::read_dir(player.path("stick")).unwrap().next().unwrap().unwrap().file_name();
    assert!(draft.to_str().is_some_and(|it| it.starts_with(".~") && it.ends_with(".tmp")), "{draft:?}");
    player.ok("status");
    assert_eq!(left(), 0);

    // As 0.1.0 left them; the whole one is a player's own.
    player.ok("backup .fogpost-backup");
    player.write(".fogpost-Ab3xYz", &player.read(".fogpost-backup")[..512]);
    player.write(".fogpost-dead.part", "as 0.2.0 left it");
    player.write(".~fogpost-living.tmp", "being written");
    let living = fs::File::open(player.path(".~fogpost-living.tmp")).unwrap();
    living.lock().unwrap();
    player.ok("status");
    let names = [".fogpost-Ab3xYz", ".fogpost-backup", ".fogpost-dead.part", ".~fogpost-living.tmp"];
    assert_eq!(names.map(|name| player.path(name).exists()), [false, true, false, true]);
}
