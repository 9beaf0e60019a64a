//! The solitaire opponent's rules, with its bot cards stacked by trying rolls until the wanted ones come.

use rand::SeedableRng;

use crate::game::{Playout, PublicState, Rng, Setup, Solo, Style, Title, battery, rulebook, simulate};
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};
use crate::titles::bear_trap::rules::{Capture, Task};
use crate::titles::bear_trap::ruleset::spec::Level;
use crate::titles::bear_trap::state::{Block, Stance};
use crate::titles::bear_trap::tests::harness::{Game, edited, pinned, setup};
use crate::titles::bear_trap::{BearTrap, Card, Intent, Plain, Posture};

fn solo(opponent: Side, level: &str) -> Setup {
    Setup { solo: Some(Solo { opponent: opponent.seat(), level: level.to_owned() }), ..setup(!opponent) }
}

/// A sketch's position, in which only the number of the opponent's cards, and of its blocks of each kind, count.
fn staged(opponent: Side, active: Side, sketch: &str) -> Game {
    let mut game = Game::start(pinned(), &solo(opponent, "normal"), 0).staged(active, sketch);
    let (state, table) = (&mut game.playout.position.state, &mut game.playout.position.table);
    state.opponent.as_mut().unwrap().level = Level { least_hand: 0, reinforcements: 0, folly: 0 };
    let camp = &mut state.camps[opponent];
    for token in [&mut camp.hand, &mut camp.deck, &mut camp.reserve, &mut camp.discards].into_iter().flatten()
    {
        *token = table.public(opponent.seat(), Card::BLANK);
    }
    // The first action forgets these.
    for block in state.blocks.iter_mut().filter(|block| block.side == opponent) {
        block.token = table.public(opponent.seat(), opponent.levy());
        if let Stance::Chosen(posture) = &mut block.stance {
            *posture = table.public(opponent.seat(), Posture::Fortified);
        }
    }
    game
}

trait Stacked {
    fn step_with(&mut self, seed: u64) -> String;
    fn turns(&mut self, words: &str) -> &mut Self;
    fn orders(&mut self, action: &str) -> &mut Self;
    fn undetermined(&self, side: Side) -> bool;
}

impl Stacked for Game {
    /// Takes the opponent's next step, and returns its narration.
    fn step_with(&mut self, seed: u64) -> String {
        let (seat, step) = (self.asked().seat(), BearTrap::forced(self.view()).unwrap());
        self.playout.rng = Rng::seed_from_u64(seed);
        let lines = self.playout.act(seat, &step).unwrap().lines;
        self.story.extend(lines.clone());
        lines.join(" ")
    }

    /// Takes the opponent's next step with a roll that gives these words.
    #[track_caller]
    fn turns(&mut self, words: &str) -> &mut Self {
        let seed = (0..3000).find(|&seed| self.clone().step_with(seed).contains(words));
        self.step_with(
            seed.unwrap_or_else(|| panic!("no roll gives {words:?}, but: {}", self.clone().step_with(0))),
        );
        self.take_forced_steps(|step| matches!(step, Intent::Plain(Plain::Mix)))
    }

    /// Has the opponent do this in place of what its charts say.
    fn orders(&mut self, action: &str) -> &mut Self {
        let intent = BearTrap::parse(self.view(), action).unwrap().remove(0);
        self.story.extend(self.playout.act(self.asked().seat(), &intent).unwrap().lines);
        self
    }

    fn undetermined(&self, side: Side) -> bool {
        let (state, table) = (self.state(), &self.playout.position.table);
        state
            .blocks
            .iter()
            .filter(|b| b.side == side)
            .all(|b| table.possible(b.token) == state.rules.undetermined(side))
    }
}

fn tokens(game: &Game, side: Side, area: &str) -> String {
    let tokens = game.state().tokens_in(side, game.state().rules.map.board.named(area).unwrap());
    tokens.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_battle_on_the_kandahar_road() {
    let mut game = staged(
        Soviet,
        Soviet,
        "shindand: 2 infantry, draf; farah: fortified armor; kabul: 3 draf
         delaram: fortified sunni; kajaki: ambush lashkar; khash: ambush lashkar
         hand: 6 draf, 2 sunni, 2 lashkar",
    );
    let figures = |game: &Game| (game.score(), game.camp(Soviet).hand_size());
    let challenges = |game: &Game| game.state().challenges_left(game.state().opponent.as_ref().unwrap());
    game.orders(&format!("essential discard {}=card", game.camp(Soviet).hand[0]));
    game.orders(&format!("move {} along shindand farah delaram", tokens(&game, Soviet, "shindand")))
        .orders("end");
    let deck = game.camp(Soviet).deck_size();
    assert_eq!(figures(&game), ("0-0".into(), 5));

    // The Insurgents prove that the defender is no Rumour only after the first commitment.
    game.turns("open the attack. A block in Delaram is Mobilized Infantry, by bot card 4 (Infantry).");
    assert_eq!(figures(&game), ("2-0".into(), 4));
    assert_eq!(figures(game.pause_after("commit sunni")), ("2-4".into(), 4));
    game.turns("bot card 3, which bears the challenge mark. The Soviets challenge its loyalty with KhAD.");
    assert_eq!((figures(&game), challenges(&game)), (("2-4".into(), 3), 0));
    game.take_forced_steps(|step| matches!(step, Intent::Answer(_) | Intent::Plain(Plain::Mix)));
    game.told("show another card, Sunni, and the block stays loyal");

    game.turns(
        "fire support. A block in Farah is Armor in Fire Support, by bot card 15 (DRAF), then 9 (Armor).",
    );
    assert_eq!(figures(game.told("from Farah with no card")), ("5-4".into(), 3));
    // With KhAD spent, no card is turned after these two.
    assert_eq!(figures(game.pause_after("commit lashkar from kajaki")), ("5-5.5".into(), 3));
    assert_eq!(
        figures(game.asks(Insurgent, "Commit a block").pause_after("commit lashkar from khash")),
        ("5-7".into(), 3)
    );
    game.turns("mobilized. A block in Delaram is Mobilized DRAF, by bot card 16 (DRAF).");
    assert_eq!(figures(&game), ("7-7".into(), 2));
    assert!(!game.undetermined(Soviet));

    game.pause_after("cap 1; pass; retreat to helmand").told("The Soviets win the battle of Delaram");
    game.has("helmand: disordered sunni; kajaki: disordered lashkar; khash: disordered lashkar");
    assert_eq!((game.camp(Soviet).hand.len(), game.camp(Soviet).deck_size()), (5, deck - 3));
    assert_eq!((game.camp(Insurgent).hand_size(), challenges(&game)), (1 + 1, 0));
    assert!(game.undetermined(Soviet) && game.state().opponent.as_ref().unwrap().out.is_empty());
    let upright = |block: &&Block| block.stance == Stance::Open(Posture::Mobilized);
    assert_eq!(game.state().blocks.iter().filter(|block| block.side == Soviet).filter(upright).count(), 7);
}

#[test]
fn it_never_fields_more_of_a_kind_than_it_has() {
    let mut game = staged(Soviet, Insurgent, "farah: armor, draf; delaram: 2 sunni; hand: 3 sunni, 3 draf");
    game.pause_after("essential discard sunni; move 2 sunni to farah; commit sunni");
    game.turns("no challenge mark")
        .turns("is Mobilized Armor")
        .pause_after("commit sunni")
        .turns("no challenge mark");
    for seed in 0..50 {
        assert!(game.clone().step_with(seed).contains("is Mobilized DRAF"));
    }
}

#[test]
fn it_may_only_do_what_is_legal_whatever_its_blocks_are() {
    let mut game = staged(Soviet, Soviet, "kabul: 3 infantry; gardez: lashkar; hand: 2 draf");
    game.orders(&format!("essential discard {}=card", game.camp(Soviet).hand[0]));
    let blocks = tokens(&game, Soviet, "kabul");
    game.catches(&format!("move {blocks} along kabul panjshir"), "Armor cannot cross a mountain");
    game.catches(&format!("overrun {blocks} along kabul gardez"), "an overrun needs the odds");
}

#[test]
fn only_a_bot_card_gives_it_a_kind_a_challenge_or_a_strategy_card() {
    let mut game =
        staged(Soviet, Soviet, "farah: 2 infantry; delaram: sunni; hand: 2 draf, air-strikes, sunni");
    let card = game.camp(Soviet).hand[0];
    game.catches(&format!("play {card}=air-strikes"), "only plays the strategy card that its bot card marks");
    game.turns("which offers Landmines").catches(&format!("play {card}=air-strikes"), "its bot card marks");
    game.catches("turn for plans", "cannot be done");
    let block = tokens(game.orders("urgent"), Soviet, "farah").split(' ').next().unwrap().to_owned();
    game.orders(&format!("move {block} along farah delaram")).orders("end");
    game.catches(&format!("commit {block}=armor/mobilized with {card}=armor"), "a bot card must be turned");
    game.turns("Mobilized Infantry").pause_after("commit sunni");
    game.catches(&format!("challenge {}=khad", game.camp(Soviet).hand[0]), "a bot card must be turned");
    game.catches("allow", "a bot card must be turned");
}

#[test]
fn a_player_turns_no_bot_cards_and_follows_no_chart() {
    let mut game = staged(Soviet, Insurgent, "kabul: draf");
    game.catches("turn for plans", "cannot be done").catches("urgent by activation/attack", "cannot be done");
}

#[test]
fn it_answers_a_challenge_with_a_bot_card_for_each_card_in_its_hand() {
    let mut game = staged(
        Soviet,
        Insurgent,
        "farah: infantry, draf; delaram: 2 sunni; hand: 3 sunni, defectors, 2 draf",
    );
    game.pause_after("essential discard sunni; move 2 sunni to farah; commit sunni");
    game.turns("no challenge mark").turns("is Mobilized Infantry").pause_after("challenge");
    game.clone()
        .turns("bot card 10 (Spetsnaz). The Soviets show another card, Infantry, and the block stays loyal");
    game.turns("bot card 15 (DRAF). The Soviets have no card to show, and lose the Infantry");
    assert_eq!((game.state().fatigue, game.score()), (1, "0-4".into()));
}

#[test]
fn its_casualties_are_settled_first_and_spare_what_raises_fatigue() {
    let mut game = staged(Soviet, Insurgent, "farah: infantry, draf; delaram: lashkar; hand: lashkar");
    game.play("urgent; move lashkar from delaram to farah; commit lashkar")
        .told("is Mobilized Infantry")
        .told("The Soviets lose 1 DRAF.");
    assert_eq!(game.state().fatigue, 0);
}

#[test]
fn overrun_blocks_are_settled_for_fatigue() {
    let mut game = staged(Soviet, Insurgent, "farah: infantry; delaram: 4 sunni; hand: sunni");
    game.play("essential discard sunni; overrun all from delaram to farah; end")
        .told("An overrun block is Mobilized Infantry");
    assert_eq!(game.state().fatigue, 1);
}

#[test]
fn its_reshuffle_rotates_what_the_bot_cards_find_and_renews_its_challenge() {
    let mut game = staged(Soviet, Soviet, "kabul: infantry, draf; soviet-deck: 0");
    game.playout.position.state.opponent.as_mut().unwrap().challenges = 1;
    game.orders("resupply")
        .take_forced_steps(|_| true)
        .told("rotate 1 Infantry home from Kabul to Turkestan");
    assert_eq!(game.state().opponent.as_ref().unwrap().challenges, 0);
    assert!(game.undetermined(Soviet));
}

#[test]
fn it_reacts_when_its_bot_card_bears_the_mark() {
    let mut game =
        staged(Insurgent, Soviet, "kabul: draf; gardez: lashkar, sunni; hand: air-strikes, stinger-missiles");
    game.pause_after("play air-strikes; target gardez");
    let mut unlucky = game.clone();
    game.turns("react with CIA Intervention. The strike is cancelled. Soviet Fatigue rises to 1");
    unlucky
        .turns("offers no reaction")
        .take_forced_steps(|_| true)
        .told("The Insurgents lose 1 Lashkar in Gardez");
}

#[test]
fn a_face_down_insurgent_is_fortified_with_a_card_and_in_ambush_without() {
    for (hand, face) in [("lashkar", "Fortified Lashkar: "), ("draf", "Lashkar in Ambush with no card")] {
        let mut game =
            staged(Insurgent, Soviet, &format!("kabul: draf; gardez: fortified lashkar; hand: draf, {hand}"));
        game.pause_after("urgent; move draf to gardez; commit draf");
        if hand == "lashkar" {
            game.turns("no challenge mark");
        }
        game.turns(&format!("commit {face}"));
    }
}

#[test]
fn it_walks_into_an_empty_capital_however_much_it_needs_cards() {
    let mut game =
        staged(Insurgent, Insurgent, "herat: draf; jalalabad: lashkar; gardez: 3 disordered sunni");
    assert_eq!(game.take_forced_steps(|_| true).result(), Some((Some(Insurgent), "kabul")));
}

#[test]
fn its_level_can_bring_it_free_blocks() {
    let mut game = staged(Insurgent, Insurgent, "gardez: 2 lashkar");
    game.playout.position.state.opponent.as_mut().unwrap().level.reinforcements = 2;
    game.orders("resupply").told("By their level's advantage, they gain 2 blocks in Gardez, by bot card");
    assert_eq!(tokens(&game, Insurgent, "gardez").split(' ').count(), 4);
}

#[test]
fn its_level_can_raise_its_hand_out_of_its_discards_as_a_turn_begins() {
    let mut game = staged(Soviet, Insurgent, "kabul: draf; hand: draf; discards: 6 draf");
    game.playout.position.state.opponent.as_mut().unwrap().level.least_hand = 4;
    let deck = game.camp(Soviet).deck_size();
    let camp = game.pause_after("urgent; end").camp(Soviet);
    assert_eq!((camp.hand.len(), camp.discards.len(), camp.deck_size()), (4, 3, deck));
    game.told("By their level's advantage, the Soviets take 3 cards back from their discards.");
}

#[test]
fn no_standard_level_has_an_advantage_and_any_other_says_what_it_has() {
    let advantages = |rules, side, level| Game::start(rules, &solo(side, level), 0).state().advantages();
    for (side, level) in
        Side::BOTH.into_iter().flat_map(|side| ["easy", "normal", "hard"].map(|it| (side, it)))
    {
        assert_eq!(advantages(battery::standard::<BearTrap>(), side, level), [""; 0]);
    }
    let rules = edited(&["solo: {levels: {hard: {soviet: {least-hand: 6, reinforcements: 2}}}}"]).unwrap();
    let told = advantages(rules.into(), Soviet, "hard").join(" ");
    assert!(told.contains("raised to 6 cards") && told.contains("up to 2 free blocks"), "{told}");
}

#[test]
fn with_no_advantage_it_wins_a_fair_share_against_the_standard_bot() {
    for side in Side::BOTH {
        let (rules, setup) = (battery::standard::<BearTrap>(), solo(side, "normal"));
        let totals =
            simulate::run::<BearTrap>(&rules, &setup, &[Style("standard"); 2], 0..40, &|| ()).unwrap();
        assert!(totals.wins[&Some(side.seat())] >= 14, "{side}: {:?}", totals.wins);
    }
}

#[test]
fn it_has_no_rumours_even_where_a_scenario_places_them() {
    let rules = edited(&["scenarios: {standard: {placed: {kabul: {soviet-rumour: 2}}}}"]).unwrap();
    let game = Game::start(rules.into(), &solo(Soviet, "normal"), 0);
    assert_eq!(game.at("kabul"), "draf");
}

#[test]
fn a_level_or_a_bot_deck_that_is_missing_is_named() {
    let refusal = |rules, level| Playout::<BearTrap>::start(rules, &solo(Soviet, level), 0).err().unwrap();
    assert_eq!(refusal(pinned(), "brutal").hint.unwrap(), "Choose from easy, hard or normal.");
    assert!(refusal(edited(&["solo: ~"]).unwrap().into(), "easy").reason.contains("no `solo` part"));
    let error = edited(&["solo: {decks: {soviet: [{kind: draf}]}}"]).unwrap_err();
    assert_eq!(error.to_string(), "solo.decks.soviet: no card names infantry");
}

#[test]
fn the_page_prints_the_charts_and_levels_as_they_are() {
    rulebook::assert_current("solitaire.md", &super::page(&battery::standard::<BearTrap>()));
}

#[test]
fn a_player_alone_is_asked_about_captured_artillery_only_with_a_lashkar_there() {
    let asked = |victors: &str| {
        let mut game = staged(Soviet, Insurgent, &format!("kabul: draf; farah: {victors}"));
        let farah = game.state().rules.map.board.named("farah").unwrap();
        game.playout.position.state.agenda.push(Task::Capture(Capture { area: farah }));
        game.take_forced_steps(|_| true).question().contains("Captured Artillery")
    };
    assert_eq!([asked("sunni"), asked("sunni, lashkar")], [false, true]);
}
