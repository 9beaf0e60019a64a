//! Many games in one home: the list, private notes, and a folder of downloads.

use std::fs;

use crate::harness::{NEW, Player, duel};

/// A host with games `0.yaml` and so on, each joined by a guest who has yet to answer.
fn hosting(games: usize) -> (Player, Vec<Player>) {
    let host = Player::new();
    let join = |number| {
        let guest = Player::new();
        host.ok(&NEW.replace("game", &format!("{number}")));
        guest.write("game.yaml", host.ok(&format!("-g {number}.yaml send --out -")).stdout);
        guest.ok(&format!("join game.yaml --name Guest{number}"));
        guest
    };
    let guests = (0..games).map(join).collect();
    (host, guests)
}

#[test]
fn a_folder_of_downloads_goes_to_each_game_and_one_bad_file_stops_no_other() {
    let (host, guests) = hosting(3);
    fs::create_dir(host.path("Downloads")).unwrap();
    host.write("Downloads/first.yaml", guests[0].send());
    host.write("Downloads/first (1).yaml", guests[0].send());
    guests[1].ok("auto");
    host.write("Downloads/second.eml", guests[1].ok("send --eml --out -").stdout);
    host.write("Downloads/holiday.jpg", [0xff, 0xd8, 0xff, 0xe0, 0, 0x80, 0x81]);
    host.write("Downloads/list.txt", "milk, eggs");
    host.write("Downloads/stranger.yaml", duel().0.send());
    let entries =
        || [0, 1, 2].map(|number| host.json(&format!("-g {number}.yaml status"))["entries"].as_u64());

    host.ok("-g 0.yaml receive Downloads");
    assert_eq!(entries(), [guests[0].entries(), 1, 1].map(Some));
    host.write("Downloads/a-spoilt.yaml", guests[2].send().replace("Guest2", "Ghost2"));
    host.run("receive Downloads")
        .exits(4)
        .says("a-spoilt.yaml")
        .says("Passed over 2 files")
        .says("hold no seat");
    assert_eq!(entries(), [guests[0].entries(), guests[1].entries(), 1].map(Some));
    assert_eq!(host.json("games").as_array().unwrap().len(), 3);

    host.write("third.txt", guests[2].ok("send --armor").stdout);
    host.run("receive missing.txt third.txt").exits(4).says("missing.txt");
    assert_eq!(entries()[2], Some(guests[2].entries()));
}

#[test]
fn the_list_has_my_move_first_with_players_dates_and_routes() {
    let (host, guests) = hosting(2);
    guests[0].ok("auto");
    guests[0].pass_to(&host);
    host.ok("-g 1.yaml notes touched last");
    let games = host.json("games");
    assert_eq!((&games[0]["my_move"], &games[1]["my_move"]), (&true.into(), &false.into()));
    assert_eq!(games[0]["players"][1]["name"], "Guest0");
    let since = humantime::parse_rfc3339(games[0]["since"].as_str().unwrap()).unwrap();
    assert!(since.elapsed().unwrap().as_secs() < 3600);
    host.ok("games").says("Guest0").says("by hand");
}

#[test]
fn a_game_is_put_away_until_it_is_brought_back_or_a_turn_comes() {
    let (mover, other) = duel();
    let listed = |flags: &str| other.json(&format!("games {flags}")).as_array().unwrap().len();
    other.ok("put-away");
    assert_eq!((listed(""), listed("--all")), (0, 1));
    other.ok("bring-back");
    assert_eq!(listed(""), 1);
    other.ok("put-away");
    mover.ok("auto");
    mover.pass_to(&other);
    assert_eq!(listed(""), 1);
}

#[test]
fn notes_are_kept_in_the_backup_and_never_sent() {
    let (player, _) = duel();
    player.ok("notes The Stronghold is probably north");
    player.ok("notes Zugzwang");
    for form in ["", "--eml"] {
        assert!(!player.ok(&format!("send {form} --out -")).stdout.contains("Zugzwang"));
    }
    player.ok("backup saved");
    let moved = Player::new();
    moved.write("saved", player.read("saved"));
    moved.ok("restore saved");
    assert_eq!(moved.ok("notes").stdout, "The Stronghold is probably north\nZugzwang\n");
    assert_eq!(moved.ok("notes --clear").stdout, "");
    moved.run_with("notes", &[&"x".repeat(70_000)]).exits(2).says("limit of 64 KiB");
}

#[test]
fn a_rematch_swaps_the_sides_and_admits_only_the_same_player() {
    let (one, other) = duel();
    one.ok("rematch again.yaml");
    let invitation = one.ok("-g again.yaml send --out -").stdout;
    Player::new().feed("join -", &invitation).exits(3);
    other.feed("-g again.yaml join -", &invitation).exits(0);
    let seat = |player: &Player, file| player.json(&format!("-g {file} status"))["seat"].clone();
    assert_eq!(seat(&other, "again.yaml"), seat(&one, "game.yaml"));
}
