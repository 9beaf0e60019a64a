//! Dishonest clients: plans that no honest `plan` would make, judged by the plain checker.

use super::{DECLARATIONS, Game};
use crate::game::{Plan, Value};
use crate::titles::hammer_sickle::action::{Action, Bid, Slot};

/// Why the game refuses the plan for `text`, with its first secret replaced.
fn sealing(game: &Game, text: &str, secret: Value) -> String {
    let mut game = game.clone();
    let mut plan = game.plan(text).unwrap();
    game.clone().apply(&plan).expect("the honest plan stands");
    plan.secrets[0] = secret;
    game.apply(&plan).unwrap_err().reason
}

fn refusal(game: &Game, action: Action, secrets: &[u8]) -> String {
    let plan = Plan { action, secrets: secrets.iter().copied().map(Value).collect() };
    game.clone().apply(&plan).unwrap_err().reason
}

fn card(game: &Game, id: &str) -> Value {
    game.state().rules.card(id).unwrap().into()
}

/// The published example, with the Whites to show Wrangel and a bid of 4.
fn whites_to_show() -> Game {
    let mut game = Game::don();
    game.play(&DECLARATIONS).play(&["bid 0", "bid 4", "bid 0"]);
    ["bid 1 with 1 train", "show", "show", "show"].into_iter().for_each(|text| game.step(text).unwrap());
    assert_eq!(game.asked(), super::Faction::White);
    game
}

#[test]
fn an_overbid_or_a_negative_bid_is_refused() {
    let mut game = Game::don();
    game.play(&DECLARATIONS);
    for bid in [3, 63, 64, 0u8.wrapping_sub(1)] {
        assert_eq!(sealing(&game, "bid 2", Value(bid)), "a bid must be from 0 to the faction's Firepower");
    }
    game.play(&["bid 0", "bid 4", "bid 0"]);
    let open = |firepower, trains| refusal(&game, Action::OpenBid(Bid { firepower, trains }), &[]);
    assert_eq!(open(4, 0), "the Bolsheviks have only 3 Firepower");
    assert_eq!(open(0, 2), "the Bolsheviks can bid at most 1 of their Armored Trains");
    assert!(Action::read(&game.state().rules, "bid -1").is_err());
}

#[test]
fn a_sealed_bid_of_too_many_trains_is_refused() {
    let mut game = Game::don();
    game.play(&["pass", "attack kharkiv 3 makhno", "decline", "decline", "decline"]);
    assert_eq!(refusal(&game, Action::SealedBid, &[0, 2]), "a bid must be from 0 to the faction's Trains");
}

#[test]
fn only_the_last_bid_is_open() {
    let mut game = Game::don();
    game.play(&DECLARATIONS);
    assert!(refusal(&game, Action::OpenBid(Bid::default()), &[]).contains("stays sealed"));
    game.play(&["bid 0", "bid 4", "bid 0"]);
    assert!(refusal(&game, Action::SealedBid, &[0, 0]).contains("in the open"));
}

#[test]
fn a_changed_bid_or_a_swapped_commander_is_refused() {
    let game = whites_to_show();
    let show = |id, bid| Action::Show(vec![(Slot::Support, card(&game, id)), (Slot::Firepower, Value(bid))]);
    game.clone().apply(&Plan { action: show("wrangel", 4), secrets: vec![] }).unwrap();
    for lie in [show("wrangel", 5), show("wrangel", 0), show("denikin", 4), show("bluff", 4)] {
        assert_eq!(refusal(&game, lie, &[]), "a card or piece is not what it is shown to be");
    }
    let half = Action::Show(vec![(Slot::Support, card(&game, "wrangel"))]);
    assert!(refusal(&game, half, &[]).contains("exactly the sealed choices"));
}

#[test]
fn an_exhausted_commander_is_refused_in_attack_and_in_support() {
    let mut game = whites_to_show();
    game.play(&["show", "lose 2 kuban", "lose 4 tambov", "claim kuban"]);
    assert!(
        sealing(&game, "attack crimea from huliaipole 2", card(&game, "makhno")).contains("not Exhausted")
    );
    game.play(&["attack crimea from huliaipole 2"]);
    assert!(sealing(&game, "support denikin", card(&game, "wrangel")).contains("not Exhausted"));
}

#[test]
fn a_card_that_is_foreign_or_in_use_is_refused() {
    let mut game = Game::don();
    for id in ["bluff", "makhno"] {
        assert!(sealing(&game, DECLARATIONS[0], card(&game, id)).starts_with("an Attack Commander must"));
    }
    game.play(&DECLARATIONS[..1]);
    for id in ["kamenev", "makhno"] {
        assert!(sealing(&game, DECLARATIONS[1], card(&game, id)).starts_with("a Support card must"));
    }
    assert!(
        sealing(&Game::new("southern-front", &[]), "morale 7", Value(11)).starts_with("a Morale card must")
    );
}
