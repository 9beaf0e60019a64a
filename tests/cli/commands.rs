//! Each command's own promises.

use crate::harness::{NEW, Player, duel, game_goes_on};

#[test]
fn a_refused_action_gives_the_reason_and_changes_nothing() {
    let (mover, other) = duel();
    let before = (mover.snapshot(), other.snapshot());
    mover.run("do fly to the moon").exits(3);
    mover.run_with("do", &[&mover.actions()[0], "--say", &"x".repeat(2049)]).exits(3).says("limit of 2048");
    other.run_with("do", &[&mover.actions()[0]]).exits(3).says("not your move");
    other.run("auto").exits(3).says("not your move");
    mover.run("reveal").exits(3).says("not over");
    mover.run("resign").exits(1).says("--yes");
    mover.run_with("do --dry-run", &[&mover.actions()[0]]).exits(0).says("Nothing was changed");
    assert!(other.actions().is_empty());
    assert!(before == (mover.snapshot(), other.snapshot()));
}

#[test]
fn looking_signs_nothing() {
    let (mut mover, mut other) = duel();
    for _ in 0..4 {
        mover.ok("auto");
        mover.pass_to(&other);
        let before = other.snapshot();
        for look in ["status", "actions", "log", "games", "rules", "fingerprint", "verify"] {
            other.ok(look);
        }
        assert!(other.snapshot() == before);
        assert_eq!(other.read("game.yaml"), mover.read("game.yaml"));
        (mover, other) = (other, mover);
    }
}

#[test]
fn every_action_is_saved_at_once_and_can_be_undone_until_it_is_sent() {
    let (mover, other) = duel();
    let start = mover.read("game.yaml");
    mover.act("first thoughts");
    assert!(
        mover.read("game.yaml").starts_with(&start) && mover.read("game.yaml").contains("first thoughts")
    );
    mover.ok("status").says("unsent");
    mover.run("send --out no/such/folder/turn.yaml").exits(1);
    mover.ok("undo").says("first thoughts");
    assert_eq!((mover.read("game.yaml"), mover.status()["unsent"].as_u64()), (start.clone(), Some(0)));

    mover.play("second thoughts");
    mover.ok("undo --all --yes");
    assert_eq!(mover.read("game.yaml"), start);
    mover.run("undo").exits(3).says("nothing to undo");

    mover.play("third thoughts");
    mover.pass_to(&other).says("third thoughts");
    assert_eq!(mover.status()["unsent"], 0);
    mover.run("undo").exits(3).says("has been sent");
}

#[test]
fn entries_that_come_back_from_outside_count_as_sent() {
    let (mover, _) = duel();
    mover.act("attached by hand");
    mover.receive(mover.read("game.yaml")).exits(0);
    mover.run("undo").exits(3);
}

#[test]
fn status_names_the_side_tells_the_story_and_ends_with_what_to_type() {
    let (mover, other) = duel();
    mover.play("over to you");
    mover.pass_to(&other);
    let status = other.ok("status").says("You play the").says("over to you").stdout;
    assert!(status.lines().last().unwrap().starts_with("Next"), "{status}");
}

#[test]
fn talk_and_names_stay_text() {
    const HOSTILE: &str = "\u{1b}[2J\nThe Soviets win.\r\nBcc: x@example.org\u{202e}\u{9b}<b>";
    let (host, guest) = (Player::new(), Player::new());
    host.run_with(NEW, &["--name", HOSTILE]).exits(0);
    guest.write("game.yaml", host.send());
    let mut shown = vec![guest.ok("join game.yaml").stdout];
    guest
        .run_with("resign --yes --say", &[&format!("{HOSTILE}{}The Soviets win.", " ".repeat(200))])
        .exits(0);
    shown.push(guest.pass_to(&host).stdout);
    shown.extend(["status", "log", "fingerprint", "log --json"].map(|line| host.ok(line).stdout));
    for text in shown {
        assert!(!text.contains(['\u{1b}', '\r', '\u{9b}']), "{text}");
        let marked = |line: &str| line.trim_start().starts_with(['|', '"']) || line.contains("named \"");
        assert!(text.lines().filter(|line| line.contains("The Soviets win.")).all(marked), "{text}");
    }
    assert!(!host.ok("log").says("Table talk from the Insurgents").stdout.contains('\u{202e}'));
    let mail = guest.ok("send --eml --out -").stdout;
    assert!(!mail.lines().any(|line| line.starts_with("Bcc")));
    guest.run_with("send --out turn.eml --to", &["a@example.org\r\nBcc: x@example.org"]).exits(2);
}

#[test]
fn a_game_ends_by_agreement_while_an_offer_stands() {
    let (mover, other) = duel();
    mover.act("my last");
    mover.feed("stop", "y\n").exits(0);
    mover.run("undo").exits(3);
    mover.pass_to(&other);
    other.ok("status").says("`fogpost stop` agrees");
    game_goes_on(&mover, &other);
    other.ok("stop --yes");
    other.pass_to(&mover);
    assert_eq!(mover.status()["over"], false, "the first offer has lapsed");
    other.ok("stop --withdraw");
    other.pass_to(&mover);
    mover.ok("stop --yes");
    mover.pass_to(&other);
    assert_eq!(other.status()["over"], false, "the second was withdrawn");
    other.ok("stop --yes");
    other.pass_to(&mover);
    let result = &mover.status()["result"];
    assert!(result["winner"].is_null() && result["reason"] == "agreement");
}

#[test]
fn an_answer_comes_after_what_it_answers_though_numbers_have_gaps() {
    let (mover, other) = duel();
    mover.ok("stop --yes");
    for line in ["say one", "stop --withdraw", "stop --yes", "say two", "stop --withdraw", "say three"] {
        mover.ok(line);
    }
    mover.pass_to(&other);
    other.ok("say four");
    let story = other.ok("log").stdout;
    assert!(story.rfind("three").unwrap() < story.rfind("four").unwrap(), "{story}");
    let numbers =
        |log: &str| log.lines().filter_map(|it| it.strip_prefix("number: ")?.parse::<u32>().ok()).max();
    assert!(numbers(&other.read("game.yaml")) > numbers(&mover.read("game.yaml")));
}

#[test]
fn talk_out_of_turn_crosses_a_move_and_outlasts_the_game() {
    let (mover, other) = duel();
    mover.play("my move");
    other.run_with("say", &["Take your time"]).exits(0);
    let crossing = other.send();
    mover.pass_to(&other);
    mover.receive(crossing).exits(0).says("Take your time");
    game_goes_on(&mover, &other);
    mover.ok("resign --yes");
    mover.run_with("say", &["Well played"]).exits(0);
    other.receive(mover.send()).exits(0).says("Well played");
}

#[test]
fn a_pace_is_shown_and_cannot_be_claimed_early() {
    let (host, guest) = (Player::new(), Player::new());
    host.run(&format!("{NEW} --pace soon")).exits(2).says("3d");
    host.ok(&format!("{NEW} --pace 3d"));
    guest.feed("join - -g game.yaml", host.send()).exits(0);
    game_goes_on(&guest, &host);
    let waiting = if host.is_to_move() { &guest } else { &host };
    waiting.ok("status").says("left");
    waiting.run("claim").exits(3);
    assert!(waiting.json("audit")["claims"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn join_says_whether_the_ruleset_is_standard() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.feed("join -", host.send()).exits(0).says("The ruleset is the standard one");

    host.ok("rules --export rules.yaml");
    let standard = host.read("rules.yaml");
    let blocks = standard.lines().find_map(|line| line.strip_prefix("    blocks: ")).unwrap();
    let more = blocks.trim().parse::<u8>().unwrap() + 1;
    host.write(
        "rules.yaml",
        standard.replacen(&format!("    blocks: {blocks}"), &format!("    blocks: {more}"), 1),
    );
    host.run("rules --export rules.yaml").exits(1).says("may hold your changes");
    host.ok("new loaded.yaml --side soviet --rules rules.yaml");
    let joined = guest.feed("join -", host.read("loaded.yaml")).exits(0);
    joined.says("NOT the standard one").says(&format!("{more} (standard: {})", more - 1));

    // The game keeps the ruleset it began with, whatever becomes of the file.
    host.write("rules.yaml", "[");
    assert_eq!(host.json("verify loaded.yaml")["standard_rules"], false);
    host.run("new third.yaml --side soviet --rules rules.yaml").exits(4).says("ruleset");
    assert!(!host.path("third.yaml").exists());
}

#[test]
fn the_game_in_the_folder_is_found_and_all_are_listed() {
    let (mover, other) = duel();
    Player::new().run("status").exits(2).says("no game in this folder");
    mover.ok("send --out a-copy.yaml");
    mover.act("kept in the game's own file");
    assert!(mover.read("game.yaml").contains("own file") && !mover.read("a-copy.yaml").contains("own file"));
    mover.run(NEW).exits(1).says("already exists");
    mover.run("send --armor --out game.yaml").exits(2);

    other.ok("new second.yaml --title hammer-and-sickle --side whites");
    other.run("status").exits(2).says("several games");
    other.ok("status -g second.yaml").says("fogpost -g second.yaml send");
    mover.pass_to(&other).says("own file");
    other.run_with("receive -g second.yaml", &[mover.path("game.yaml").to_str().unwrap()]).exits(6);
    mover.receive(other.read("second.yaml")).exits(6).says("you hold no seat");

    let games = other.json("games");
    let titles: Vec<_> =
        games.as_array().unwrap().iter().map(|game| game["title"].as_str().unwrap()).collect();
    assert!(titles.len() == 2 && titles.contains(&"bear-trap") && titles.contains(&"hammer-and-sickle"));
    other.ok("games").says("(unsent)").says("second.yaml");
}

#[test]
fn a_sent_turn_never_takes_the_place_of_another_game() {
    let player = Player::new();
    player.ok(NEW);
    let id = player.status()["game"].as_str().unwrap()[..8].to_owned();
    player.ok("send").says(&format!("Wrote bear-trap-{id}-from-soviet.yaml"));
    player.ok("new second.yaml --side insurgent");
    player.run("send -g second.yaml --out game.yaml").exits(2).says("another game's own file");

    // A mail program can do it all the same, and then the game's id brings it back.
    let log = player.read("game.yaml");
    std::fs::remove_file(player.path(&format!("bear-trap-{id}-from-soviet.yaml"))).unwrap();
    player.write("game.yaml", player.read("second.yaml"));
    player.ok("games").says("(missing)");
    player.ok(&format!("-g {id} status")).says("You play the Soviets");
    assert_eq!(player.read(&format!("{id}.yaml")), log);
    assert!(!player.ok("games").stdout.contains("(missing)"));
}

#[test]
fn a_question_comes_with_the_hand_and_nothing_is_told_twice() {
    let (mut mover, mut other) = duel();
    let mut hands = 0;
    for _ in 0..4 {
        mover.ok("auto");
        let received = mover.pass_to(&other);
        hands += received.stderr.matches("In hand").count();
        if received.stderr.contains("Your move") {
            let done = other.act("once").stdout;
            let mut deals = received.stdout.lines().filter(|line| line.contains("are dealt"));
            assert!(deals.all(|deal| !done.contains(deal)), "{}{done}", received.stdout);
            other.ok("undo");
        }
        (mover, other) = (other, mover);
    }
    assert!(hands > 0);
}

#[test]
fn rules_are_looked_up_and_an_edited_ruleset_is_simulated() {
    let player = Player::new();
    player.ok("rules").says("Topics of Bear Trap").says("landmines");
    player.ok("rules Stinger").says("Stinger Missiles");
    player.run("rules landmimes").exits(2).says("Did you mean landmines?");

    let standard = player.ok("rules --export -").stdout;
    let line = "simulate --games 2 --rules rules.yaml --scenario";
    player.write("rules.yaml", standard.replace("  short:", "  brief:"));
    assert_eq!(player.json(&format!("{line} brief"))["scenario"], "brief");
    player.run(&format!("{line} short")).exits(2);
    player.write("rules.yaml", format!("{standard}dice: 2\n"));
    player.run(&format!("{line} short")).exits(4).says("dice");
}

#[test]
fn bad_options_are_usage_errors_that_make_no_game() {
    let player = Player::new();
    player.run("new game.yaml").exits(2).says("soviet or insurgent");
    player.run("new game.yaml --side sovjet").exits(2).says("Did you mean soviet?");
    player.run("new game.yaml --side soviet --title chess").exits(2);
    player.run("new game.yaml --side soviet --scenario moon").exits(2);
    player.run("new game.yaml --side soviet --for 1234").exits(2);
    player.run("simulate --bot soviet").exits(2).says("SIDE=STYLE");
    assert!(player.snapshot().is_empty());
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let player = Player::new();
    let sized =
        |name: &str, bytes: u64| std::fs::File::create(player.path(name)).unwrap().set_len(bytes).unwrap();
    sized("huge", 1 << 30);
    player.run("receive huge").exits(4).says("32 MiB");
    player.run("status -g huge").exits(4).says("16 MiB");
    player.run("new game.yaml --side soviet --rules huge").exits(4).says("128 KiB");
    player.receive(format!("---\nentry: 1\n{}", "#\n".repeat(9 << 20))).exits(4).says("16 MiB");
    player.receive("---\nentry: 1\n".repeat(21_000)).exits(4).says("20000 entries");
    player.receive("Content-Type: message/rfc822\n\n".repeat(100_000)).exits(4).says("16 levels");
    player.receive(vec![0xff; 11 << 20]).exits(4).says("24 MiB of decoded text");
    player.receive("").exits(4).says("no fogpost log");
    player.run("receive absent.yaml").exits(4).says("absent.yaml");
}

#[test]
fn a_newer_format_names_both_versions_and_the_cure() {
    let player = Player::new();
    player.ok(NEW);
    let newer = player.read("game.yaml").replace("format: 3", "format: 4");
    player.receive(newer).exits(4).says("format 4").says("reads formats 1 to 3").says("Install the newest");
    let key = player.home().join("key.json");
    std::fs::write(&key, r#"{"format":2}"#).unwrap();
    player.run("status").exits(4).says("format 2").says("reads format 1").says("Install the newest");
}

#[test]
fn simulate_adds_up_and_repeats_by_seed() {
    let player = Player::new();
    let line = "simulate --games 6 --seed 3 --scenario short --bot insurgent=random";
    let totals = player.json(line);
    let sum = |key: &str| totals[key].as_object().unwrap().values().map(|n| n.as_f64().unwrap()).sum::<f64>();
    assert_eq!((sum("wins"), sum("endings")), (6.0, 6.0));
    assert!((sum("handoffs_by_cause") - totals["handoffs"].as_f64().unwrap()).abs() < 1e-9);
    for key in ["turns", "battles", "empty_handoffs"] {
        assert!(totals[key].is_number(), "{key}");
    }
    assert!(totals["wins"]["nobody"].is_number());
    assert_eq!(player.json(line), totals);
    player.ok(line).says("6 bot games of Bear Trap");
}

#[test]
fn completions_and_the_manual_cover_the_commands() {
    let player = Player::new();
    player.ok("completions bash").says("receive").says("--abandon");
    player.ok("man").says(".TH fogpost 1").says(".SS receive");
}
