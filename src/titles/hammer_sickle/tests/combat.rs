//! The published example figure by figure, and then each rule of combat that it leaves out.

use super::Faction::{Anarchist, Bolshevik, NewNations, White};
use super::{DECLARATIONS, Game};
use crate::game::{PublicState, SeatSet};

const ATTACK: &str = DECLARATIONS[0];
const NO_SUPPORT: [&str; 4] = ["decline"; 4];

fn exhausted(game: &Game, faction: super::Faction) -> Vec<&str> {
    game.camp(faction).exhausted.iter().map(|&(card, _)| game.state().rules.card_id(card)).collect()
}

#[test]
fn the_published_example_comes_out_figure_by_figure() {
    let mut game = Game::don();
    let sickles = [Bolshevik, White].map(|faction| game.state().sickles(faction));
    game.play(&DECLARATIONS);
    assert_eq!(game.state().strengths(game.state().battle().unwrap()), [13, 11]);

    game.play(&["bid 0", "bid 4", "bid 0", "bid 1 with 1 train"]);
    game.told("The Bolshevik Bluff takes 3 troops back to Kharkiv.");
    game.told("The attackers' fire costs the defenders 2 troops: 1 Firepower, Train +1.");
    game.told("The defenders' fire costs the attackers 4 troops: 4 Firepower.");
    game.told("The attackers' strength is 10: 5 troops, Claim +1, Kamenev +2, Makhno +2.");
    game.told("The defenders' strength is 9: 9 troops, Wrangel +0.");

    game.play(&["lose 2 kuban", "lose 3 bolshevik 1 anarchist", "claim kuban"]);
    assert_eq!(game.garrison("don-republic"), Some((Bolshevik, 3)));
    assert_eq!(game.garrison("tambov"), Some((Bolshevik, 7 - 6)));
    assert_eq!(game.garrison("kharkiv"), Some((Bolshevik, 4)));
    assert_eq!(game.garrison("huliaipole"), Some((Anarchist, 4 - 1 + 1)));
    assert_eq!(game.garrison("kuban"), Some((White, 5 + 1 - 2 + (6 - 1))));
    assert_eq!(game.garrison("astrakhan"), Some((NewNations, 2)));
    assert_eq!([Bolshevik, White].map(|f| game.camp(f).food), [2 + 1, 2 - 1]);
    assert_eq!([Bolshevik, White].map(|f| game.camp(f).firepower), [3 - 1, 5 - 4]);
    assert_eq!([Bolshevik, White].map(|f| game.state().sickles(f)), [sickles[0] + 1, sickles[1] - 1]);
    assert_eq!(
        super::Faction::ALL.map(|f| exhausted(&game, f)),
        [vec![], vec!["makhno"], vec!["wrangel"], vec![]]
    );
    assert_eq!(game.state().marker, -1);
    assert_eq!(game.camp(Bolshevik).claim, game.state().rules.board.named("kuban"));
    assert_eq!(game.asked(), Anarchist);
}

#[test]
fn what_is_sealed_changes_nothing_public() {
    let others = [
        "attack don-republic from tambov with 6 under trotsky",
        "support from kharkiv with 3 under kamenev",
        "support attacker from huliaipole with 3 under bluff",
        "support from kuban with 4 under bluff",
        "support defender from astrakhan with 1 under petliura",
    ];
    let public = |declarations: [&str; 5], bids: [&str; 3]| {
        let (mut game, mut seen) = (Game::don(), Vec::new());
        for text in declarations.into_iter().chain(bids) {
            let plan = game.plan(text).unwrap();
            let record = game.playout.apply(game.asked().seat(), &plan).unwrap();
            let scene = game.state().scene(game.playout.position.known(SeatSet::NONE, &game.playout.secrets));
            seen.push(format!("{:?} {} {record:?} {scene:?}", plan.action, plan.secrets.len()));
        }
        seen
    };
    assert_eq!(
        public(DECLARATIONS, ["bid 0", "bid 4", "bid 0"]),
        public(others, ["bid 2", "bid 0", "bid 1"])
    );
}

#[test]
fn a_bid_behind_a_bluff_alone_is_returned_and_does_nothing() {
    let mut game = Game::don();
    game.play(&DECLARATIONS).play(&["bid 2", "bid 0", "bid 0", "bid 0"]);
    game.told("The defenders' fire costs the attackers no troops: 0 Firepower.");
    assert_eq!(game.camp(NewNations).firepower, 2);
}

#[test]
fn a_tie_goes_to_the_higher_morale_and_then_to_the_defender() {
    let winner = |morale| {
        let mut game = Game::new("don-republic", &[("morale: 2", morale)]);
        if game.asked() == White {
            game.play(&["pass"]);
        }
        game.play(&["attack don from tambov 3 kamenev"]).play(&NO_SUPPORT).play(&["bid 0", "bid 0"]);
        game.story.iter().find(|line| line.contains("win the battle")).unwrap().clone()
    };
    assert_eq!(
        winner("morale: 2"),
        "The Bolsheviks win the battle for Don Republic, 6 against 6, on Morale 4 to 2."
    );
    assert_eq!(
        winner("morale: 5"),
        "The Whites win the battle for Don Republic, 6 against 6, on Morale 5 to 4."
    );
    assert_eq!(
        winner("morale: 4"),
        "The Whites win the battle for Don Republic, 6 against 6, as the defenders."
    );
}

#[test]
fn troops_with_nowhere_to_go_are_captured_and_nobody_converts_them() {
    let mut game =
        Game::new("don-republic", &[("kuban: 5, ", ""), ("astrakhan: 2,", "astrakhan: 2, kuban: 1,")]);
    game.play(&["attack don from tambov all kamenev", "decline", "support attacker 1 makhno"]);
    game.play(&["decline", "decline", "bid 0", "bid 0", "bid 0"]);
    game.told("Captured, with nowhere to retreat: 6 White troops.");
    assert_eq!(game.garrison("huliaipole"), Some((Anarchist, 4)));
    assert_eq!(game.garrison("tambov"), None, "the attack's emptied origin is no refuge, and ends vacant");
}

#[test]
fn the_loser_chooses_among_refuges_and_takes_a_vacant_one() {
    let mut game = Game::new("don-republic", &[("astrakhan: 2, ", "")]);
    game.play(&[ATTACK, "decline", "decline", "decline", "bid 0", "bid 0"]);
    assert!(game.refused("retreat tambov").contains("theirs or vacant"));
    game.play(&["retreat astrakhan"]);
    assert_eq!(game.garrison("astrakhan"), Some((White, 6)));
}

#[test]
fn a_winner_with_no_troops_of_its_own_leaves_the_territory_vacant() {
    let mut game = Game::don();
    game.play(&[
        "attack don from tambov 2 kamenev",
        "decline",
        "support attacker all makhno",
        "decline",
        "decline",
    ]);
    game.play(&["bid 2", "bid 0", "bid 0", "lose 2 tambov"]);
    assert_eq!(game.garrison("don-republic"), None);
    assert_eq!((game.state().marker, game.camp(White).food), (0, 2));
}

#[test]
fn a_beaten_attack_falls_back_and_changes_no_token() {
    let mut game = Game::don();
    game.play(&["attack don from tambov 3 trotsky"]).play(&NO_SUPPORT).play(&["bid 3", "bid 0"]);
    game.told("The defenders' fire costs the attackers 1 troop: 3 Firepower, Trotsky -2.");
    game.play(&["retreat kharkiv"]);
    assert_eq!(
        [game.garrison("tambov"), game.garrison("kharkiv")],
        [Some((Bolshevik, 4)), Some((Bolshevik, 6))]
    );
    assert_eq!((game.garrison("don-republic"), game.state().marker), (Some((White, 6)), 0));
}

#[test]
fn trains_block_by_level() {
    let mut game = Game::new("don-republic", &[("train-level: 2", "train-level: 4")]);
    game.play(&[ATTACK]).play(&NO_SUPPORT).play(&["bid 3", "bid 1 train"]);
    game.told("The attackers' fire costs the defenders 2 troops: 0 Firepower, Train +2.");
    game.told("The defenders' fire costs the attackers 2 troops: 3 Firepower, 1 blocked by Train.");
    assert_eq!(game.camp(Bolshevik).trains, 0);
}

#[test]
fn our_own_commanders_do_what_their_cards_say() {
    let mut game = Game::don();
    game.play(&["attack don from tambov 7 budyonny", "decline", "support attacker all nikiforova"]);
    game.play(&["support denikin", "support defender 1 petliura", "bid 0", "bid 2", "bid 0", "bid 0"]);
    game.told("The attackers' fire costs the defenders 2 troops: 0 Firepower, Nikiforova +2.");
    game.told("The defenders' strength is 10: 5 troops, Denikin +2, Petliura +3.");
    assert_eq!(game.camp(White).firepower, 5 - 2 + 1);
    game.play(&["lose 1 don 1 astrakhan", "lose 2 huliaipole"]);
    game.told("Budyonny removes 2 White troops in the pursuit.");
    assert_eq!(game.garrison("kuban"), Some((White, 5 + 6 - 1 - 2)));
}

#[test]
fn allies_may_fight_and_the_marker_stays() {
    let mut game = Game::don();
    game.play(&["attack huliaipole from kharkiv 4 kamenev", "decline", "support attacker from don 5 bluff"]);
    game.play(&["decline", "bid 0", "bid 0", "bid 0"]);
    assert_eq!((game.garrison("huliaipole"), game.state().marker), (Some((Bolshevik, 4)), 0));
}

#[test]
fn illegal_declarations_and_shares_are_refused() {
    let mut game = Game::don();
    assert_eq!(game.refused("attack don from moscow 1 kamenev"), "Moscow does not border Don Republic");
    assert_eq!(
        game.refused("attack don from tambov 8 kamenev"),
        "the Bolsheviks have only 7 troops in Tambov"
    );
    assert_eq!(game.refused("attack don from tambov 6 bluff"), "the Bluff cannot lead an attack");
    assert_eq!(game.refused("attack don from tambov 6 makhno"), "Makhno does not serve the Bolsheviks");
    assert_eq!(game.refused("attack moscow from tambov 6 kamenev"), "there is nobody to attack in Moscow");
    game.play(&[ATTACK]);
    assert!(game.refused("support from tambov 1 bluff").contains("second territory"));
    assert!(game.refused("support defender from kharkiv 1 bluff").contains("their own side"));
    assert_eq!(game.refused("support from kharkiv 1 kamenev"), "Kamenev already leads the attack");
    game.play(&DECLARATIONS[1..]).play(&["bid 0", "bid 4", "bid 0", "bid 1 with 1 train"]);
    assert_eq!(game.refused("lose 1 kuban"), "this side loses 2 troops, and that makes 1");
    assert_eq!(game.refused("lose 1 kuban 1 astrakhan"), "no troops from Astrakhan fight on this side");
}
