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
    let told = onlooker.ok("replay -g game.yaml --turning-points").says("Soviets from");
    assert!((1..=6).contains(&told.stdout.lines().filter(|line| line.starts_with("Turn ")).count()));
    told.says("The bot would have chosen");
    onlooker.ok("replay -g game.yaml --html all.html");
    assert!(onlooker.read("all.html").contains("Turning points"));
    onlooker.ok("replay -g game.yaml --html public.html --view public");
    assert!(!onlooker.read("public.html").contains("Turning points"));
}
