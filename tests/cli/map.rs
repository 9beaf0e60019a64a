//! `map`, and that no drawing betrays a hidden choice.

use std::fs;
use std::path::PathBuf;

use serde_yaml::Value;

use crate::harness::Player;

const FACTIONS: [&str; 4] = ["bolshevik", "anarchist", "white", "new-nations"];

/// The published battle of Hammer and Sickle before its first move, and its players in seat order.
pub fn don_republic() -> [Player; 4] {
    let players = FACTIONS.map(|_| Player::new());
    players[0].ok("new game.yaml --title hammer-and-sickle --scenario don-republic --side bolshevik");
    for seat in 1..4 {
        players[seat].write("game.yaml", players[seat - 1].send());
        players[seat].ok(&format!("join game.yaml --side {}", FACTIONS[seat]));
    }
    players[3].pass_to(&players[0]);
    players
}

/// What [`skirmish`] lays over the standard ruleset, so that no test rests on that one's numbers or on a draw.
const SKIRMISH: &str = "
kinds:
  infantry: {cards: [], challengeable: false, impact: {mobilized: 2, fortified: 3, fire-support: 2}}
  lashkar: {cards: [], challengeable: false, impact: {mobilized: 1}}
movement:
  points: [{from-blocks: 1, points: 2}]
  extra-discard: 1
  costs: {soviet: {highway: 1, road: 2, mountain: 4}}
default-scenario: skirmish
scenarios:
  skirmish:
    strategy-cards: 1
    quiet-first-turn: false
    placed: {kabul: {infantry: 2, draf: 1}, bamyan: {lashkar: 1}}
    deployed: {stronghold: 1, lashkar: 1}
";

fn lay_over(base: &mut Value, change: Value) {
    match change {
        Value::Mapping(changes) => changes.into_iter().for_each(|(key, it)| lay_over(&mut base[key], it)),
        other => *base = other,
    }
}

/// A small game of Bear Trap at the start of the Soviets' first turn: the Soviets, then the Insurgents.
pub fn skirmish() -> [Player; 2] {
    let [soviet, insurgent] = [Player::new(), Player::new()];
    let mut rules = serde_yaml::from_str(&soviet.ok("rules --export -").stdout).unwrap();
    lay_over(&mut rules, serde_yaml::from_str(SKIRMISH).unwrap());
    soviet.write("rules.txt", serde_yaml::to_string(&rules).unwrap());
    soviet.ok("new game.yaml --side soviet --rules rules.txt");
    insurgent.write("game.yaml", soviet.send());
    insurgent.ok("join game.yaml");
    insurgent.ok("do add convoy-raid");
    let deploy = "deploy stronghold in fayzabad lashkar in farah";
    for (action, from, to) in
        [(deploy, &insurgent, &soviet), ("add landmines", &soviet, &insurgent), ("keep", &insurgent, &soviet)]
    {
        from.ok(&format!("do {action}"));
        from.pass_to(to);
    }
    soviet.ok("do keep");
    [soviet, insurgent]
}

/// Every drawing that these options give a player.
fn drawings(player: &Player, area: &str, map: &str, view: &str) -> Vec<Vec<u8>> {
    let told = [format!("map {map}"), format!("map {area} {map}"), format!("replay --view {view}")];
    let written = [
        ("a.svg", format!("map {map} --out")),
        ("a.png", format!("map {map} --out")),
        ("a.html", format!("replay --view {view} --html")),
    ];
    let written = written.map(|(file, line)| {
        player.ok(&format!("{line} {file}"));
        fs::read(player.path(file)).unwrap()
    });
    told.map(|line| player.ok(&line).stdout.into_bytes()).into_iter().chain(written).collect()
}

/// Plays two branches of one game until their logs have the same dates, and returns what `play` made of each.
///
/// A hand-off is dated to the minute, and the dates are public. Two branches differ in nothing but the hidden choice
/// only if no minute ended between them. A date that did depend on the choice would differ at every try.
pub fn dated_alike<C: Copy, T>(choices: [C; 2], play: impl Fn(C) -> (T, String)) -> [T; 2] {
    let dates = |log: &str| log.lines().filter(|line| line.starts_with("date: ")).collect::<String>();
    let attempt = |_| {
        let [(one, log), (another, other_log)] = choices.map(&play);
        assert!(!dates(&log).is_empty(), "the log has no dates to compare");
        (dates(&log) == dates(&other_log)).then_some([one, another])
    };
    (0..20).find_map(attempt).expect("the two branches are dated differently at every try")
}

/// Has `actor` make each of two hidden choices in the same game, and compares what each player is shown.
fn assert_only_the_actor_sees(choices: [&str; 2], area: &str, actor: &Player, other: &Player) {
    let save = || [actor, other].map(Player::snapshot).concat();
    let load = |files: &[(PathBuf, Vec<u8>)]| {
        files.iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    };
    let before = save();
    let branches = dated_alike(choices, |choice| {
        load(&before);
        choice.split(';').for_each(|action| drop(actor.ok(&format!("do {action}"))));
        actor.pass_to(other);
        (save(), other.read("game.yaml"))
    });
    let [one, another] = branches.map(|branch| {
        load(&branch);
        let public = drawings(actor, area, "--public", "public");
        (drawings(actor, area, "", "mine"), drawings(other, area, "", "mine"), public)
    });
    assert!(one.1 == another.1, "the opponent sees a difference");
    assert!(one.2 == another.2, "the public sees a difference");
    for form in [0, 2, 3, 4, 5] {
        assert!(one.0[form] != another.0[form], "drawing {form} does not show the actor's own choice");
    }
}

#[test]
fn a_card_played_face_down_changes_no_drawing_but_its_owners() {
    let [bolshevik, _, white, _] = don_republic();
    let attack = |leader| format!("attack don-republic from tambov with 6 under {leader}");
    assert_only_the_actor_sees([&attack("kamenev"), &attack("trotsky")], "don", &bolshevik, &white);
}

#[test]
fn a_secret_posture_changes_no_drawing_but_its_owners() {
    let [soviet, insurgent] = skirmish();
    let orders = ["urgent; fortify infantry in kabul", "urgent; fire-support infantry in kabul"];
    assert_only_the_actor_sees(orders, "kabul", &soviet, &insurgent);
}

#[test]
fn an_enemy_block_is_a_count_with_what_it_could_be() {
    let [soviet, insurgent] = skirmish();
    soviet.pass_to(&insurgent);
    soviet.ok("map").says("Ins 1?m").says("2Im is 2 Infantry, Mobilized");
    soviet.ok("map farah").says("Lashkar or Stronghold");
    assert!(!insurgent.ok("map farah").says("Lashkar").says("can reach").stdout.contains("Stronghold"));
}

#[test]
fn the_map_is_plain_in_a_pipe_and_marks_the_last_move() {
    let [bolshevik, ..] = don_republic();
    bolshevik.ok("do attack don-republic from tambov with 6 under kamenev");
    let map = bolshevik.ok("map").says("Bol 6").says("Battle in Don Republic").says("Tambov → Don Republic");
    assert!(map.stdout.lines().all(|line| line.chars().count() <= 100 && !line.contains('\x1b')));
    assert!(
        bolshevik
            .command("map")
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    );
    bolshevik.ok("map tamb").says("It borders");
}

#[test]
fn a_slip_is_named() {
    let [bolshevik, ..] = don_republic();
    bolshevik.run("map tambow").exits(2).says("Did you mean tambov?");
    bolshevik.run("map --out game.yaml").exits(2).says("End it in .svg or .png");
    bolshevik.ok("map --out board.PNG").says("It shows your hidden pieces");
    assert!(fs::read(bolshevik.path("board.PNG")).unwrap().starts_with(b"\x89PNG"));
}
