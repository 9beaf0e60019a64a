//! `replay`: which views a page may hold, and the game told in the terminal.

use crate::harness::Player;
use crate::map::don_republic;

#[test]
fn before_the_end_a_page_holds_only_what_was_asked_for() {
    let [bolshevik, ..] = don_republic();
    bolshevik.ok("do attack don-republic from tambov with 6 under kamenev");
    bolshevik.ok("replay --html a.html").says("(views: Public)");
    let page = bolshevik.read("a.html");
    assert!(page.contains("a face-down card") && !page.contains("Kamenev (face down)"));
    assert!(page.contains("unaudited"));

    bolshevik.ok("replay --html a.html --view mine").says("keep it from the other players");
    assert!(bolshevik.read("a.html").contains("Kamenev (face down)"));
    bolshevik.run("replay --html b.html --view white").exits(3).says("needs the key of the Whites");
    bolshevik.run("replay --view all").exits(3).says("Anarchists, Whites and New Nations");
    bolshevik.run("replay --html game.yaml").exits(2).says("is a game's log");
    assert!(!bolshevik.path("b.html").exists());
}

#[test]
fn published_keys_open_every_view_to_anyone() {
    let onlooker = Player::new();
    onlooker
        .ok("demo --title hammer-and-sickle --scenario don-republic --out .")
        .says("game.png")
        .says("game.html");
    onlooker
        .ok("replay --html a.html")
        .says("Everything, Bolsheviks, Anarchists, Whites, New Nations and Public");
    assert_eq!(onlooker.read("a.html"), onlooker.read("game.html"));

    onlooker.ok("replay").says("Set-up").says("Turn 1").says("View: Everything").says("clean");
    let set_up = onlooker.ok("replay --turn 0 --view white").says("The Whites join.").says("View: Whites");
    assert!(!set_up.stdout.contains("publish their key"));
    onlooker.run("replay --turn 999").exits(2).says("The story runs from turn 0");
    onlooker.run("replay --view mine").exits(3).says("you hold no seat");
}

#[test]
fn turning_points_wait_for_every_key() {
    let [bolshevik, ..] = don_republic();
    bolshevik.run("replay --turning-points").exits(3).says("once every key is published");
    bolshevik.ok("replay --html a.html --view mine");
    assert!(!bolshevik.read("a.html").contains("Turning points"));

    let onlooker = Player::new();
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/finished-game.yaml");
    std::fs::copy(game, onlooker.path("game.yaml")).unwrap();
    let told = onlooker.ok("replay -g game.yaml --turning-points").says("Each side's chances");
    assert!((1..=5).contains(&told.stdout.lines().filter(|line| line.starts_with("Turn ")).count()));
    onlooker.ok("replay -g game.yaml --html all.html");
    assert!(onlooker.read("all.html").contains("Turning points"));
    onlooker.ok("replay -g game.yaml --html public.html --view public");
    assert!(!onlooker.read("public.html").contains("Turning points"));
}

/// The standard bot played both sides, but for entry 61, where the Soviets were made to march out of Kabul.
#[test]
fn a_planted_blunder_is_the_first_turning_point() {
    let onlooker = Player::new();
    onlooker.write("game.yaml", include_str!("games/planted-blunder.yaml"));
    let told =
        onlooker.ok("replay --turning-points").says("fogpost study --entry 61").stdout.replace("\n  ", " ");
    let points: Vec<_> = told.lines().filter(|line| line.starts_with("Turn ")).collect();
    let blunder =
        "A decision did most, at entry 61. The Soviets move 5 blocks from Kabul to Gardez. A better move was";
    assert!(points[0].starts_with("Turn 5: the Soviets") && points[0].contains(blunder), "{told}");
    assert!(
        points[1..].iter().any(|it| it.contains("A draw did most") && it.contains("are dealt")),
        "{told}"
    );
}

#[test]
fn a_study_plays_on_from_any_entry_and_changes_no_file() {
    let onlooker = Player::new();
    onlooker.write("game.yaml", include_str!("games/planted-blunder.yaml"));
    onlooker.ok("status");
    let before = onlooker.snapshot();
    let typed = "xyzzy\nundo\ndo move draf from herat to kushka\nundo\nactions\nmap\nend\n";
    let ran = onlooker.feed("study --entry 61 --level easy --seed 1", typed).exits(0).says("no move to undo");
    let ran = ran.says("The Soviets move 1 block from Herat to Kushka").says("Turn 6 is the Insurgents'");
    assert!(ran.stdout.contains("\nmove draf from herat to kushka\n") && !ran.stdout.contains("a guess"));
    onlooker
        .feed("study --turn 6 --no-bot --view public", "quit\n")
        .says("are a guess")
        .says("Insurgents: It is your turn");
    onlooker.run("study --turn 99").exits(2).says("The story runs from turn 0");
    assert!(onlooker.snapshot() == before);
}
