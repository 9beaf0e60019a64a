//! What players type: forgiving where the meaning is plain, and helpful where it is not.

use super::battle::soviets_attack;
use super::harness::Game;
use crate::game::Title;
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::Side::{Insurgent, Soviet};

fn orders() -> Game {
    let sketch =
        "termez: 3 infantry, armor, soviet-rumour; herat: draf, fortified draf, fire-support infantry
        farah: lashkar; hand: 3 draf, infantry";
    Game::soviets(sketch).play("major discard 2 draf").clone()
}

#[test]
fn a_move_finds_its_path_however_it_is_worded() {
    for phrase in [
        "move 2 infantry armor from termez to kabul",
        "MOVE 2 Infantry, Armour FROM Termez TO Kabul",
        "  move infantry and infantry and armor   to kabul from termez",
        "mov 2 inf arm from term to kab",
        "move 2 mobilized infantry blocks 1 armor in termez to kabul via mazar salang",
        "move 2 infantry armor to kabul",
    ] {
        let mut game = orders();
        game.play(phrase)
            .has("kabul: 2 infantry, armor")
            .told("from Termez to Kabul by way of Mazar and Salang");
    }
    for rumour in ["rumor", "Rumours", "all rumors"] {
        orders().play(&format!("move {rumour} to mazar")).has("mazar: soviet-rumour");
    }
}

#[test]
fn an_attack_can_name_its_target_first() {
    for phrase in [
        "attack farah with 2 draf from herat",
        "attack farah from herat with all draf",
        "attack 2 draf to farah",
    ] {
        orders().play(phrase).has("farah: 2 draf, lashkar");
    }
    let mut game = orders();
    game.play("attack lal with infantry from herat via badghis discard infantry");
    assert_eq!(game.has("lal: infantry").hand(Soviet), "draf");
    let mut game = Game::soviets("termez: 3 armor; mazar: lashkar; salang: sunni; hand: draf");
    game.play("essential draf; overrun mazar with 3 armor; overrun salang; advance kabul")
        .has("kabul: 3 armor");
}

#[test]
fn a_typo_gets_the_nearest_name_and_a_doubtful_prefix_its_choices() {
    let mut game = orders();
    game.refuses("move infantry from termez to kabol", "no area called \"kabol\". Did you mean kabul?");
    game.refuses("move infnatry from termez to kabul", "Did you mean infantry?");
    game.refuses("mvoe infantry from termez to kabul", "Did you mean move?");
    game.refuses("move armor to kabul discard drfa", "Did you mean draf?");
    game.refuses("move armor to ka", "Say kabul, kajaki or kandahar.");
    game.refuses("move lashkar to kabul", "no kind of block called \"lashkar\"");
}

#[test]
fn a_phrase_that_leaves_something_out_is_told_what() {
    let mut game = orders();
    game.refuses("", "no action").refuses("move to kabul", "say which blocks");
    game.refuses("move armor from termez", "`to AREA`").refuses("move 2 from termez to kabul", "which kind");
    game.refuses("move infantry to mazar", "Say `from herat` or `from termez`");
    game.refuses("move spetsnaz to mazar", "you have no such blocks");
    game.refuses("move 4 infantry from termez to mazar", "There you have 3 Mobilized Infantry");
    game.refuses("move armor from kabul to mazar", "you have no Armor in Kabul");
    game.refuses("move armor to mazar kabul", "name one area").refuses("end kabul", "no place for \"kabul\"");
    game.refuses("move 2 3 infantry from termez to mazar", "two numbers");
    game.refuses("move 999999999999999999999 infantry to mazar", "not a number from 0 to 64");
    game.refuses(&"move ".repeat(999), "at most 1024 bytes").refuses("move \u{1b}[2J to mazar", "\\u{1b}");
}

#[test]
fn blocks_that_differ_in_posture_are_told_apart() {
    orders().play("move draf from herat to shindand").has("herat: fire-support infantry, fortified draf");
    orders().play("move fortified draf from herat to shindand").has("herat: fire-support infantry, draf");
    orders()
        .refuses("mobilize draf", "Say which")
        .play("mobilise fortified draf; fortify fire support infantry");
    let mut game = soviets_attack("farah: armor; delaram: lashkar, fortified lashkar; hand: armor, lashkar");
    game.play("commit armor").refuses("commit lashkar", "`mobilized lashkar` or `fortified lashkar`");
}

#[test]
fn an_action_at_the_wrong_moment_gets_the_question_and_examples() {
    let mut game = Game::soviets("termez: armor; hand: draf");
    game.refuses("move armor to kabul", "choose an activation first, and then `move`. It is your turn.");
    game.refuses("pass", "`essential discard draf`")
        .refuses("essential", "Name them, as in `essential discard draf`");
    game.refuses("resupply", "as in `resupply discard draf`").refuses("wait", "nothing to wait for");
    game.play("activate essential with draf card").refuses("resupply", "`move armor from termez to");
}

#[test]
fn a_turns_question_offers_only_what_can_be_done() {
    let question = |hand: &str| Game::soviets(&format!("hand: {hand}")).question();
    assert_eq!(
        question(""),
        "It is your turn. Choose what to do. Activate: Urgent (free: 1 block). Or resupply (free)."
    );
    assert!(question("draf").contains("Restricted") && !question("draf").contains("Major"));
    assert!(question("landmines").ends_with("Or play Landmines.") && !question("2 draf").contains("play"));
}

#[test]
fn a_card_can_be_played_by_its_shown_name_and_with_its_targets() {
    for phrase in
        ["play Soviet Air Strikes; target lal", "play air in lal", "play air strikes on lal", "play at lal"]
    {
        Game::soviets("lal: sunni; hand: air-strikes, draf").play(phrase).has("lal:");
    }
    Game::insurgents("hand: call-to-jihad")
        .play("play Call to Jihad in Quetta")
        .told("2 Mujahideen in Quetta");
    Game::insurgents("hand: tehran-eight").play("play tehran in zabol").has("zabol: shia");
    Game::soviets("hand: troop-surge").refuses("play troop-surge in turkestan", "play Troop Surge first");
}

#[test]
fn a_prefix_of_several_cards_means_the_one_in_hand() {
    Game::soviets("hand: armor, draf").play("essential discard a").told("discard Armor");
    Game::insurgents("hand: sunni, shia").refuses("essential discard s", "more than one card");
}

#[test]
fn nothing_that_is_listed_names_a_token() {
    let game = orders();
    let listed: Vec<_> =
        BearTrap::intents(game.view()).iter().map(|i| BearTrap::notation(game.view(), i)).collect();
    assert!(listed.contains(&"move 2 infantry armor from termez to kabul".to_owned()));
    assert!(
        listed.iter().flat_map(|text| text.split(' ')).all(|word| crate::game::words::token(word).is_none())
    );
}

#[test]
fn an_origin_goes_unsaid_where_only_one_makes_sense() {
    let mut game = Game::soviets("turkestan: infantry; kabul: infantry, draf; salang: draf; hand: 2 draf");
    game.play("major discard 2 draf; fly infantry to kabul; move draf to salang");
    game.has("kabul: 2 infantry; salang: 2 draf");
}

#[test]
fn a_battles_question_says_what_each_answer_is_for() {
    let mut game = soviets_attack("farah: draf; delaram: 3 lashkar; hand: 2 draf, 2 lashkar");
    game.play("commit draf").asks(Insurgent, "You trail 0 to 2. Commit a block, or pass.");
    game.asks(Insurgent, "`waive` gives up your challenges in this battle. `cap N` limits your redraw.");
    game.refuses("commit", "Try `commit lashkar`").refuses("challenge", "no card to challenge with");
    game.play("waive; cap 1; commit lashkar; wait")
        .asks(Soviet, "Allow their Lashkar. Asking you hides that you cannot challenge");
    assert!(game.seen_by(Soviet).contains("makes no challenge, and draws at most 1 card afterwards"));
    game.play("allow; commit lashkar; wait; allow")
        .asks(Insurgent, "2 to their 2, and a tie counts for the Soviets");
    game.refuses("allow", "either declines a challenge");
}

#[test]
fn all_stands_for_the_whole_hand_or_every_copy() {
    let mut game = Game::start(super::harness::pinned(), &super::harness::setup(Soviet), 0);
    while !game.take_forced_steps(|_| true).question().starts_with("Keep") {
        let example = BearTrap::prompt(game.view()).examples.remove(0);
        game.play(&example);
    }
    let hand = game.hand(game.asked());
    assert_eq!(
        BearTrap::parse(game.view(), "mulligan all"),
        BearTrap::parse(game.view(), &format!("mulligan {hand}"))
    );
    game.play("mulligan all").told("from their opening hand");
    let mut game = Game::soviets("kabul: draf; hand: 2 draf, armor");
    assert_eq!(game.play("major discard all draf").hand(Soviet), "armor");
}

#[test]
fn the_story_says_why_a_side_passed_by_itself() {
    let mut game = Game::soviets("kabul: armor; gardez: lashkar; hand: armor, lashkar");
    game.play("urgent; move armor from kabul to gardez; commit armor; commit lashkar");
    game.told("The Insurgents pass, as they have no block left to commit.");
}

#[test]
fn the_story_names_the_blocks_whose_kind_is_public() {
    let mut game = Game::soviets("kabul: armor; hand: draf");
    game.clone().play("urgent; move armor to ghazni").told("move 1 block from Kabul");
    let position = &mut game.playout.position;
    position.state.blocks[0].token =
        position.table.public(Soviet.seat(), crate::titles::bear_trap::Kind::Armor);
    game.play("urgent; move armor to ghazni").told("move 1 Armor from Kabul");
}
