//! Hammer and Sickle through the real binary: four seats, sealed bids and resignations.

use crate::harness::{Player, Ran};

pub const SIDES: [&str; 4] = ["bolshevik", "anarchist", "white", "new-nations"];
const NEW: &str = "new war.yaml --title hammer-and-sickle";

/// Four homes, in seat order. All three guests answer the same invitation.
pub fn don_republic() -> [Player; 4] {
    let players = SIDES.map(|_| Player::new());
    let host = &players[0];
    host.ok(&format!("{NEW} --side bolshevik --scenario don-republic"));
    let invitation = host.send();
    for (guest, side) in players.iter().zip(SIDES).skip(1) {
        guest.write("war.yaml", &invitation);
        guest.ok(&format!("join war.yaml --side {side}"));
        guest.pass_to(host);
    }
    players
}

/// The published example, up to the last bid.
fn declare_and_seal([bolshevik, anarchist, white, nations]: &[Player; 4]) {
    bolshevik.ok("do attack don-republic from tambov with 6 under kamenev");
    bolshevik.ok("do support from kharkiv with 3 under bluff");
    bolshevik.pass_to(anarchist);
    anarchist.ok("do support attacker from huliaipole with 3 under makhno");
    anarchist.pass_to(white);
    white.ok("do support from kuban with 4 under wrangel");
    white.pass_to(nations);
    nations.ok("do support defender from astrakhan with 1 under bluff").says("Shown: 13 against 11.");
    nations.ok("do bid 0");
    nations.pass_to(white);
    white.run("do bid 6").exits(3).says("the Whites have only 5 Firepower");
    white.ok("do bid 4");
    white.pass_to(anarchist);
    anarchist.ok("do bid 0");
    anarchist.pass_to(bolshevik);
}

#[track_caller]
fn says_all(ran: Ran, sentences: &[&str]) {
    sentences.iter().fold(ran, |ran, sentence| ran.says(sentence));
}

#[test]
fn the_don_republic_battle_comes_out_as_published() {
    let players = don_republic();
    let [bolshevik, anarchist, white, nations] = &players;
    declare_and_seal(&players);
    let seen = bolshevik.ok("status").says("Kamenev (face down)").says("White bid (sealed)").stdout;
    assert!(!seen.contains("Wrangel (face") && !seen.contains("4 Firepower"), "{seen}");

    bolshevik.ok("do bid 1 with 1 train").says("show Kamenev leading the attack and a Bluff in Support");
    bolshevik.pass_to(anarchist).says("show Makhno in Support and a bid of 0 Firepower");
    anarchist.pass_to(nations).says("The New Nations show a Bluff in Support");
    let clash = [
        "The Whites show Wrangel in Support and a bid of 4 Firepower.",
        "The Bolshevik Bluff takes 3 troops back to Kharkiv.",
        "The New Nations Bluff takes 1 troop back to Astrakhan.",
        "Wrangel adds 1 troop to those from Kuban.",
        "The attackers' fire costs the defenders 2 troops: 1 Firepower, Train +1.",
        "The defenders' fire costs the attackers 4 troops: 4 Firepower.",
        "The attackers' strength is 10: 5 troops, Claim +1, Kamenev +2, Makhno +2.",
        "The defenders' strength is 9: 9 troops, Wrangel +0.",
        "The Bolsheviks win the battle for Don Republic, 10 against 9.",
    ];
    says_all(nations.pass_to(white), &clash);
    white.ok("do lose 2 kuban");
    white.pass_to(bolshevik);
    let outcome = [
        "The attackers lose 3 Bolshevik troops from Tambov and 1 Anarchist troop from Huliaipole.",
        "Makhno wins over 1 White troop in the retreat.",
        "The Whites retreat to Kuban with 5 troops.",
        "The Bolsheviks conquer Don Republic and take 1 Sickle from the Whites.",
        "The victory marker moves 1 towards Revolution.",
        "Kamenev takes 1 Food from the Whites.",
        "Makhno returns to Huliaipole with 2 troops and is Exhausted",
        "Wrangel returns to Kuban with 3 troops and is Exhausted",
    ];
    says_all(bolshevik.ok("do lose 3 tambov 1 huliaipole"), &outcome);
    bolshevik.ok("do claim kuban").says("The Bolshevik Claim moves to Kuban.");

    bolshevik.pass_to(anarchist);
    let position = [
        "Don Republic Bolsheviks: 3 troops",
        "Huliaipole Anarchists: 4 troops",
        "Kuban Whites: 9 troops",
        "Victory marker -1",
    ];
    says_all(anarchist.ok("status"), &position);
    anarchist.run("do attack crimea from odessa with 2 under makhno").exits(3).says("Makhno is Exhausted");
    anarchist.ok("verify");
}

#[test]
fn status_names_the_silent_seat_and_its_resignation_keeps_its_bid() {
    let players = don_republic();
    let [bolshevik, anarchist, white, nations] = &players;
    declare_and_seal(&players);
    bolshevik.ok("do bid 1 with 1 train");
    bolshevik.pass_to(anarchist);
    anarchist.pass_to(nations);
    nations.pass_to(bolshevik);
    bolshevik.ok("status").says("waits for the Whites");
    assert_eq!(bolshevik.status()["waiting_for"], serde_json::json!(["white"]));

    // The Whites have seen nothing since they sealed their bid, and are never heard from again.
    white.ok("resign --yes");
    white.pass_to(nations);
    let counted = [
        "The Whites show Wrangel in Support and a bid of 4 Firepower.",
        "The Bolsheviks win the battle for Don Republic, 10 against 9.",
    ];
    says_all(nations.pass_to(bolshevik), &counted);
    bolshevik.ok("do lose 3 tambov 1 huliaipole");
    bolshevik.ok("do claim kuban");
    bolshevik.pass_to(anarchist);
    anarchist.ok("do pass");
    anarchist.pass_to(nations);
    nations.ok("do pass");
    assert_eq!(nations.status()["result"]["winner"], "bolshevik");
    nations.ok("verify");
}

#[test]
fn two_people_with_two_seats_each_play_a_campaign() {
    let [reds, whites] = [Player::new(), Player::new()];
    whites.ok(&format!("{NEW} --side white"));
    whites.ok("join war.yaml --side new-nations");
    reds.write("war.yaml", whites.send());
    reds.ok("join war.yaml --side bolshevik");
    reds.ok("join war.yaml --side anarchist");
    reds.pass_to(&whites);
    assert_eq!(whites.actions()[..3], ["morale 3", "morale 6", "morale 10"], "the host acts first");
    let (mut mover, mut other) = (&whites, &reds);
    for _ in 0..400 {
        let status = mover.status();
        if status["over"] == true {
            break;
        } else if status["my_move"] == true {
            mover.ok("auto");
        } else {
            mover.pass_to(other);
            (mover, other) = (other, mover);
        }
    }
    mover.pass_to(other);
    assert!(SIDES.iter().any(|side| other.status()["result"]["winner"] == *side));
    other.ok("verify");
}

#[test]
fn the_demo_plays_a_campaign_that_audits_clean() {
    let player = Player::new();
    player.ok("demo --title hammer-and-sickle --seed 1 --out demo");
    assert_eq!(player.json("audit -g demo/game.yaml")["verdict"], "clean");
    player.ok("log -g demo/game.yaml").says("win the battle for").says("Summer begins.");
}
