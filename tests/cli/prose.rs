//! What people read, pinned on the frozen games, so that any change to it is a diff.
//!
//! Prose may be reworded. After doing so, run these with `INSTA_UPDATE=always` and read the diff.

use std::path::{Path, PathBuf};

use crate::frozen::copy;
use crate::harness::Player;

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/frozen/0.1.0").join(name)
}

/// One seat of a frozen game, with the game in `game.yaml`.
fn seated(game: &str, seat: &str) -> Player {
    let player = Player::new();
    copy(&frozen(game).join(seat).join("home"), &player.home());
    copy(&frozen(game).join("game.yaml"), &player.path("game.yaml"));
    player
}

fn transcript(player: &Player, lines: &[&str]) -> String {
    let run = |line: &&str| {
        let ran = player.run(line);
        let hints: String = ran.stderr.lines().map(|line| format!("! {line}\n")).collect();
        format!("$ fogpost {line}\n{}{hints}[exit {}]\n\n", ran.stdout, ran.code)
    };
    lines.iter().map(run).collect()
}

const LOOKS: [&str; 4] = ["status", "actions", "log -n 25", "fingerprint"];

#[test]
fn games_under_way() {
    for (game, seats) in [
        ("bear-trap-half", &["soviet", "insurgent"][..]),
        ("hammer-and-sickle-half", &["bolshevik", "white"]),
        ("solitaire-half", &["soviet"]),
    ] {
        let told: String = seats.iter().map(|seat| transcript(&seated(game, seat), &LOOKS)).collect();
        insta::assert_snapshot!(game, told);
    }
}

#[test]
fn finished_games() {
    for (game, seat) in [("bear-trap-finished", "soviet"), ("hammer-and-sickle-finished", "white")] {
        let lines = ["status", "actions", "log", "verify", "audit", "do end", "reveal", "resign --yes"];
        insta::assert_snapshot!(game, transcript(&seated(game, seat), &lines));
    }
}

#[test]
fn a_hand_off() {
    let [one, other] = ["soviet", "insurgent"].map(|seat| seated("bear-trap-half", seat));
    let (mover, other) = if one.is_to_move() { (one, other) } else { (other, one) };
    let action = mover.actions().remove(0);
    let (rehearse, act) = (format!("do --dry-run {action}"), format!("do {action} --say Onward"));
    let mut told = transcript(&mover, &[&rehearse, &act, "undo", "stop --yes", "send --out turn.yaml"]);
    other.write("turn.yaml", mover.read("turn.yaml"));
    let lines = ["receive turn.yaml", "receive turn.yaml", "resign --yes", "reveal", "send", "audit"];
    told += &transcript(&other, &lines);
    insta::assert_snapshot!(told);
}

#[test]
fn errors() {
    let player = seated("bear-trap-half", "soviet");
    let log = player.read("game.yaml");
    player.write("altered.txt", format!("#\n{}", log.replacen("muster", "mister", 1)));
    player.write("letter.txt", "Dear opponent,\nI forgot the attachment.\n");
    copy(&frozen("solitaire-half/game.yaml"), &player.path(".other"));
    let lines = [
        "do fly to the moon",
        "undo",
        "reveal",
        "resign",
        "status --side insurgent",
        "status --side sovjet",
        "join game.yaml",
        "receive altered.txt",
        "receive letter.txt",
        "receive .other",
        "receive .other -g game.yaml",
        "new game.yaml --side soviet",
        "new second.yaml",
        "send --armor --out game.yaml",
        "map atlantis",
        "rules landmimes",
        "replay --view insurgent",
    ];
    let onlooker = Player::new();
    let mut told = transcript(&player, &lines) + &transcript(&onlooker, &["status", "games"]);
    onlooker.write("game.yaml", log);
    told += &transcript(&onlooker, &["auto", "actions"]);
    insta::assert_snapshot!(told);
}

#[test]
fn a_replay_tells_the_hidden_story_only_to_a_view_that_has_it() {
    for (game, seat, hidden) in [
        ("bear-trap-finished", "soviet", "Hidden: The Insurgents add "),
        ("hammer-and-sickle-finished", "white", "Hidden: The Bolsheviks bid "),
    ] {
        let player = seated(game, seat);
        assert!(player.ok("replay --view all").stdout.contains(hidden), "{game}");
        let own = player.ok(&format!("replay --view {seat}")).stdout;
        assert!(own.contains("Hidden:") && !own.contains(hidden), "{game}");
        assert!(!player.ok("replay --view public").stdout.contains("Hidden:"), "{game}");
    }
}
