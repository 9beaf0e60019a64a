//! A league, run as its manual says.

use crate::harness::{Player, duel};

const NAMES: [&str; 5] = ["North", "South", "East", "West", "=<b>Fifth"];

fn fingerprint(player: &Player) -> String {
    player.ok("fingerprint").stdout.split_whitespace().find(|it| it.len() == 39).unwrap().to_owned()
}

/// `host` starts a game with `new`, and `loser` resigns it. Returns its whole log.
fn played(host: &Player, guest: &Player, new: &[&str], loser: Option<&Player>) -> String {
    let file = format!("{}.yaml", fingerprint(guest));
    let _ = std::fs::remove_file(host.path(&file));
    host.run_with(&format!("new {file}"), new).exits(0);
    let id = host.json(&format!("-g {file} status"))["game"].as_str().unwrap().to_owned();
    let send = |player: &Player| player.ok(&format!("-g {id} send --out -")).stdout;
    guest.feed("join -", send(host)).exits(0);
    host.receive(send(guest)).exits(0);
    let Some(loser) = loser else { return send(host) };
    let winner = if loser.home() == host.home() { guest } else { host };
    loser.ok(&format!("-g {id} resign --yes"));
    loser.ok(&format!("-g {id} reveal"));
    winner.receive(send(loser)).exits(0);
    winner.ok(&format!("-g {id} reveal"));
    send(winner)
}

#[test]
fn a_league_of_five_with_a_forfeit_a_duplicate_and_a_stranger() {
    let (players, organiser, stranger) = (NAMES.map(|_| Player::new()), Player::new(), Player::new());
    let roster = NAMES
        .iter()
        .zip(&players)
        .map(|(name, it)| format!("  - name: {name}\n    fingerprint: {}\n", fingerprint(it)));
    let rulings = "rulings:\n  - players: [West, South]\n    winner: West\n    reason: South forfeited.\n";
    let head =
        "name: <i>Winter\ntitle: bear-trap\nscenario: short\npace: 3d\nsystem: round-robin\nplayers:\n";
    organiser.write(
        "league.yaml",
        format!("\u{feff}{head}{}{rulings}", roster.collect::<String>()).replace('\n', "\r\n"),
    );
    let file = organiser.path("league.yaml");
    let game = |host: usize, guest: usize, loser: Option<usize>| {
        let new = ["--league", file.to_str().unwrap(), "--against", NAMES[guest]];
        played(&players[host], &players[guest], &new, loser.map(|it| &players[it]))
    };
    let logs = [
        game(0, 1, Some(1)),
        game(2, 0, Some(2)),
        game(2, 3, Some(3)),
        game(4, 1, Some(4)),
        game(3, 4, None),
        game(1, 0, Some(1)),
        played(
            &stranger,
            &players[4],
            &["--side", "soviet", "--scenario", "short", "--pace", "3d", "--name", "North"],
            Some(&stranger),
        ),
    ];
    logs.iter().enumerate().for_each(|(at, log)| organiser.write(&format!("{at}.yaml"), log));
    organiser.write("copy.yaml", &logs[1]);
    stranger.run_with("new other.yaml --against North --league", &[file.to_str().unwrap()]).exits(3);

    // Three have one point. East beat West and West beat South, so only South loses on a tie-break.
    let table = organiser.json("league standings league.yaml .");
    let line = |it: &serde_json::Value| {
        format!("{} {} {} {} {}", it["rank"], it["name"], it["played"], it["won"], it["points"])
    };
    assert_eq!(
        table.as_array().unwrap().iter().map(line).collect::<Vec<_>>(),
        [
            r#"1 "North" 2 2 2.0"#,
            r#"2 "East" 2 1 1.0"#,
            r#"2 "West" 2 1 1.0"#,
            r#"4 "South" 3 1 1.0"#,
            r#"5 "=<b>Fifth" 1 0 0.0"#
        ]
    );
    let ran = organiser.ok("league standings league.yaml . --csv table.csv --html index.html");
    let ran = ran
        .says("West won by a ruling: South forfeited.")
        .says("It is under way")
        .says("played twice")
        .says("a stranger");
    assert_eq!(ran.stderr.matches("Game ").count(), 2, "{ran:?}");
    assert!(organiser.read("table.csv").contains("5,'=<b>Fifth,0,"));
    let page = organiser.read("index.html");
    assert!(!page.contains("<i>") && !page.contains("<b>Fifth") && page.matches(">Replay<").count() == 4);
    assert_eq!(organiser.json("league standings league.yaml ."), table);
    assert_eq!(organiser.json("league pairings league.yaml").as_array().unwrap().len(), 10);
    organiser.run("league standings league.yaml no-such-folder").exits(2);
}

#[test]
fn a_past_turn_is_drawn_only_in_a_view_that_the_player_may_have() {
    let (mover, other) = duel();
    while mover.status()["turn"].as_u64() < Some(2) {
        for (from, to) in [(&mover, &other), (&other, &mover)] {
            from.attend();
            from.pass_to(to);
        }
    }
    let drawn = |player: &Player, options: &str| {
        player.ok(&format!("map --out map.svg {options}"));
        player.read("map.svg")
    };
    let public = drawn(&mover, "--turn 0 --view public");
    assert_eq!(public, drawn(&other, "--turn 0 --public"));
    assert!(public != drawn(&mover, "--turn 0") && public != drawn(&mover, "--turn 1 --public"));
    mover.run("map --turn 0 --view all").exits(3).says("needs the key");
    mover.run("map --turn 999").exits(2).says("The story runs from turn 0");
}
