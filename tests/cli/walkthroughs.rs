//! Runs the commands in the docs, each as the player whose prompt it follows.

use crate::harness::{Player, Remote};

/// Returns the Soviet and Insurgent players. Files that `send` writes are handed to the other, as mail would.
fn follow(page: &str, url: &str) -> [Player; 2] {
    let players = [Player::new(), Player::new()];
    for (prompt, line) in page.lines().filter_map(|line| line.split_once("$ ")) {
        let Some(who) = ["soviet", "insurgent"].iter().position(|&side| side == prompt) else { continue };
        let ran = players[who].shell(&format!("set -e; {}", line.replace("URL", url)), &[]);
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

#[cfg(target_os = "linux")]
#[test]
fn the_example_workflow_passes_only_a_push_that_keeps_every_log_whole() {
    let workflow: serde_yaml::Value =
        serde_yaml::from_str(include_str!("../../examples/verify-on-push.yml")).unwrap();
    let steps = workflow["jobs"]["verify"]["steps"].as_sequence().unwrap();
    let script = steps.last().unwrap()["run"].as_str().unwrap();
    let remote = Remote::new();
    let (player, _) = remote.duel();
    let (log, good) = (player.read("game.yaml"), player.git("rev-parse HEAD"));
    let push = |change: &str, before: &str| {
        player
            .shell(&format!("{change}; git add -A; git commit -m 1; git commit --allow-empty -m 2"), &[])
            .exits(0);
        player.shell(script, &[("BEFORE", before.trim())])
    };
    let from_good = |change: &str| push(&format!("git reset --hard {}; {change}", good.trim()), &good);

    // The first push of a branch has nothing before it.
    push("true", &"0".repeat(40)).exits(0).says("is valid");
    from_good("mv game.yaml 'a war.yml'; echo 'a: 1' > other.yaml").exits(0).says("is valid");
    from_good("rm game.yaml").exits(1).says("deleted or shortened");
    let kept = log.rfind("---\n").unwrap();
    from_good(&format!("truncate -s {kept} game.yaml")).exits(1).says("gone since");
    assert_ne!(from_good(": > game.yaml").says("no fogpost log").code, 0);
    assert_ne!(from_good("sed -i 's/^sig: ..../sig: AAAA/' game.yaml").says("is damaged").code, 0);
    let damaged = player.git("rev-parse HEAD");
    push("git revert --no-edit HEAD~", &damaged).exits(0);
}
