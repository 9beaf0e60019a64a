//! Files and words as people really save and type them.

use std::fs;

use crate::harness::{NEW, Player, duel};
use crate::home::restored;

#[test]
fn an_audit_passes_over_what_the_system_leaves_in_a_folder() {
    let (organiser, (player, _)) = (Player::new(), duel());
    organiser.write("one.yaml", player.send());
    for litter in ["desktop.ini", "Thumbs.db", "Desktop.ini", ".DS_Store", "~$results.xlsx"] {
        organiser.write(litter, [0xd0, 0xcf, 0x11, 0xe0]);
    }
    assert_eq!(organiser.json("audit .").as_array().unwrap().len(), 1);
}

#[test]
fn a_folder_of_downloads_may_hold_other_yaml_and_a_backup() {
    let (mover, other) = duel();
    mover.ok("auto");
    fs::create_dir(other.path("Downloads")).unwrap();
    other.write("Downloads/turn.yaml", mover.send());
    other.write("Downloads/printer.yaml", "name: printer\nport: 631\n");
    other.write("Downloads/bundler.yaml", "entry: src/main.js\nplugins:\n  - one\n");
    other.write("Downloads/ticket.txt", "seat: 12A\ngate: [4]\n");
    other.write("Downloads/large.txt", "word ".repeat(4 << 20));
    other.ok("backup Downloads/spare");
    other.ok("receive Downloads").says("Passed over 5 files");
    assert!(other.is_to_move());
}

#[test]
fn a_backup_and_a_turn_are_told_apart() {
    let (player, _) = duel();
    player.ok("backup ../spare");
    player.run("receive ../spare").exits(4).says("is a backup").says("fogpost restore");
    player.run("restore game.yaml").exits(4).says("is a turn").says("fogpost receive");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_whose_name_is_not_utf_8_is_refused_with_its_cure() {
    let (player, _) = duel();
    let name: &std::ffi::OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"Sp\xe4tschicht");
    let folder = player.path("..").join(name);
    fs::create_dir(&folder).unwrap();
    player.run_on("sync --folder", &folder).exits(2).says("Rename the folder");
}

#[test]
fn a_text_may_begin_with_a_dash_and_a_mistyped_option_is_not_taken_for_one() {
    let (player, _) = duel();
    player.run_with("notes", &["- hold the capital", "-g", "game.yaml"]).exits(0);
    assert_eq!(player.ok("notes -5 for fatigue").stdout, "- hold the capital\n-5 for fatigue\n");
    player.run_with("say", &["-- well played", "--side", "insurgent"]).exits(0).says("\"-- well played\"");
    player.run("notes --claer").exits(2).says("no such option");
    player.run("say --hlep").exits(2).says("no such option");
}

#[test]
fn the_notes_of_two_machines_are_merged_and_an_erased_one_stays_erased() {
    let (desk, _) = duel();
    desk.ok("notes Erase me");
    let laptop = restored(&desk);
    laptop.ok("notes Watch the north");
    desk.ok("notes --clear Keep a card");
    laptop.ok("backup second");
    desk.run_on("restore", &laptop.path("second")).exits(0);
    assert_eq!(desk.ok("notes").stdout, "Keep a card\nWatch the north\n");
}

#[test]
fn a_pace_is_understood_or_refused_with_an_example() {
    let player = Player::new();
    player.run_with(NEW, &["--pace", "3"]).exits(2).says("a number and a unit").says("3d");
    player.run_with(NEW, &["--pace", "2 Days"]).exits(0);
    assert_eq!(player.status()["dates"]["pace"], 172_800);
}
