//! Runs the commands in the docs, each as the player whose prompt it follows.

use std::path::Path;

use crate::harness::{Player, Ran, Remote};

fn shell(player: &Player, line: &str, url: &str) -> Ran {
    let binaries = Path::new(env!("CARGO_BIN_EXE_fogpost")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    player.program("sh").args(["-c", line]).env("PATH", path).env("URL", url).output().unwrap().into()
}

/// Returns the Soviet and Insurgent players. Files that `send` writes are handed to the other, as mail would.
fn follow(page: &str, url: &str) -> [Player; 2] {
    let players = [Player::new(), Player::new()];
    for (prompt, line) in page.lines().filter_map(|line| line.split_once("$ ")) {
        let Some(who) = ["soviet", "insurgent"].iter().position(|&side| side == prompt) else { continue };
        let ran = shell(&players[who], line, url);
        assert_eq!(ran.code, 0, "{line}\n{}{}", ran.stdout, ran.stderr);
        if let Some(name) = line.split_whitespace().skip_while(|&word| word != "--out").nth(1) {
            players[1 - who].write(name, players[who].read(name));
        }
    }
    players
}

fn both_reach_a_clean_audit(players: [Player; 2]) {
    for player in players {
        let audit = player.json("audit");
        assert!(audit["verdict"] == "clean" && audit["entries"].as_u64().unwrap() > 4, "{audit}");
    }
}

#[test]
fn the_email_walk_through_works() {
    both_reach_a_clean_audit(follow(include_str!("../../docs/email.md"), ""));
}

#[test]
fn the_git_walk_through_works() {
    both_reach_a_clean_audit(follow(include_str!("../../docs/git.md"), Remote::new().url()));
}

#[test]
fn the_example_workflow_passes_a_good_log_and_fails_a_bad_one() {
    let workflow: serde_yaml::Value =
        serde_yaml::from_str(include_str!("../../examples/verify-on-push.yml")).unwrap();
    let steps = workflow["jobs"]["verify"]["steps"].as_sequence().unwrap();
    let script = steps.last().unwrap()["run"].as_str().unwrap();
    let remote = Remote::new();
    let (player, _) = remote.duel();
    shell(&player, script, "").exits(0).says("is valid");
    player.write("game.yaml", player.read("game.yaml").replace("seat: insurgent", "seat: soviet"));
    assert_ne!(shell(&player, script, "").says("is damaged").code, 0);
}
