//! The campaign around the combat: Morale, Seasons, production, waivers and victory.

use super::Faction::{self, Anarchist, Bolshevik, NewNations, White};
use super::{DECLARATIONS, Game, setup};
use crate::game::{Playout, Setup, Solo, Standing, battery};
use crate::titles::hammer_sickle::HammerSickle;
use crate::titles::hammer_sickle::flow::Question;

impl Game {
    /// Passes, and picks the lowest Morale cards, until the Season ends.
    fn idle_season(&mut self) {
        let season = self.state().season;
        while let Some((faction, question)) =
            self.state().asked().ok().filter(|_| self.state().season == season)
        {
            let lowest = self.camp(faction).morale_cards.first().copied().unwrap_or_default();
            self.play(&[&if question == Question::Morale {
                format!("morale {lowest}")
            } else {
                "pass".to_owned()
            }]);
        }
    }

    fn ending(&self) -> (Faction, &'static str) {
        let Standing::Over(outcome) = self.playout.position.standing() else { panic!("{:#?}", self.story) };
        (Faction::at(outcome.winner.unwrap()), outcome.reason)
    }
}

#[test]
fn the_host_acts_first_and_there_is_no_solitaire() {
    let start = |setup| Playout::<HammerSickle>::start(battery::standard::<HammerSickle>(), &setup, 0);
    assert_eq!(start(setup("southern-front", White)).unwrap().to_move(), Some(White.seat()));
    let solo = Some(Solo { opponent: Bolshevik.seat(), level: String::new() });
    assert!(start(Setup { solo, ..setup("southern-front", White) }).is_err());
}

#[test]
fn morale_cards_set_the_next_seasons_order_and_play_once() {
    let mut game = Game::new("southern-front", &[]);
    game.play(&["morale 2", "pass", "morale 8", "pass", "morale 10", "pass", "morale 5"]);
    assert!(game.story.iter().all(|line| !line.contains("show")), "nothing is shown until all are sealed");
    game.play(&["pass"; 5]);
    assert_eq!(game.state().order, [White, Anarchist, NewNations, Bolshevik]);
    assert_eq!(game.refused("morale 10"), "the Whites have no Morale card 10 left to play");
    game.idle_season();
    game.idle_season();
    assert_eq!(Faction::ALL.map(|faction| game.camp(faction).morale), [12, 11, 6, 9]);
}

#[test]
fn sickles_feed_hammers_up_to_the_limit() {
    let mut game = Game::new("southern-front", &[("firepower-limit: 9", "firepower-limit: 7")]);
    let stocks = |game: &Game| (game.camp(Bolshevik).food, game.camp(Bolshevik).firepower);
    game.idle_season();
    assert_eq!(stocks(&game), (1 + 3 - 2, 2 + 4));
    game.idle_season();
    assert_eq!(stocks(&game), (2 + 3 - 1, 7));
    let mut hungry = Game::new("southern-front", &[("food-per-hammer: 1", "food-per-hammer: 3")]);
    hungry.idle_season();
    assert_eq!(stocks(&hungry), (1 + 3 - 3, 2 + 2));
}

#[test]
fn a_support_commander_misses_this_season_and_the_next_and_a_train_only_this() {
    let mut game = Game::new("southern-front", &[]);
    game.play(&[
        "morale 2",
        "attack don from tambov 1 trotsky",
        "support 1 kamenev",
        "decline",
        "decline",
        "decline",
    ]);
    game.play(&["bid 0", "bid 1 train", "retreat tambov"]);
    let state = |game: &Game| (game.state().ready(Bolshevik).len(), game.camp(Bolshevik).trains);
    assert_eq!(state(&game), (2, 0));
    game.idle_season();
    assert_eq!(state(&game), (2, 1));
    game.idle_season();
    assert_eq!(state(&game), (3, 1));
    game.told("Kamenev returns to Kharkiv with 1 troop and is Exhausted until Autumn.");
}

#[test]
fn peaceful_orders_cost_and_give_what_the_ruleset_says() {
    let after = |order| {
        let mut game = Game::new("southern-front", &[]);
        game.play(&["morale 2", order]);
        game
    };
    let game = after("recruit moscow");
    assert_eq!((game.garrison("moscow"), game.camp(Bolshevik).food), (Some((Bolshevik, 6)), 0));
    let game = after("upgrade");
    assert_eq!((game.camp(Bolshevik).train_level, game.camp(Bolshevik).firepower), (2, 1));
    let game = after("move all from moscow to saratov");
    assert_eq!([game.garrison("moscow"), game.garrison("saratov")], [None, Some((Bolshevik, 3))]);
    assert_eq!((game.state().hammers(Bolshevik), game.state().marker), (1, 0));
}

#[test]
fn vacant_moscow_still_moves_the_marker_two() {
    let mut game = Game::new("don-republic", &[(", saratov: 1", ""), ("kuban: 5,", "kuban: 5, saratov: 2,")]);
    game.play(&["move all from moscow to tambov", "pass", "move 1 from saratov to moscow"]);
    assert_eq!(game.state().marker, 2);
}

#[test]
fn a_waiver_skips_only_the_battles_of_others() {
    let asked_after = |waiver| {
        let mut game = Game::don();
        game.play(&[waiver]);
        assert_eq!(game.refused("waive off"), "a waiver cannot be changed twice in a row");
        game.play(&["pass", "attack don 1 makhno", "decline", "decline"]);
        game.told("The Bolsheviks have waived Support.");
        game.play(&["bid 0", "bid 0", "attack huliaipole from don 1 denikin", "decline", "decline"]);
        game.asked()
    };
    assert_eq!((asked_after("waive battle"), asked_after("waive season")), (Bolshevik, Anarchist));
    let mut game = Game::don();
    game.play(&["waive season", "pass", "attack kharkiv 1 makhno", "decline", "decline"]);
    assert_eq!(game.state().asked(), Ok((Bolshevik, Question::Support)));
}

#[test]
fn an_objective_scores_at_the_end_of_the_turn_and_meeting_the_marker_wins() {
    let conquest = |reach| {
        let mut game = Game::new(
            "don-republic",
            &[("don-republic, kuban, astrakhan", "don-republic"), ("reach: 12", reach)],
        );
        game.play(&DECLARATIONS[..1]).play(&["decline"; 4]).play(&["bid 0", "bid 0"]);
        game
    };
    let game = conquest("reach: 5");
    assert_eq!(
        (game.camp(Bolshevik).claim, game.state().distance(Bolshevik), game.asked()),
        (None, 1, Anarchist)
    );
    assert_eq!(conquest("reach: 4").ending(), (Bolshevik, "marker"));
}

#[test]
fn the_nearest_faction_wins_and_ties_go_to_tokens_then_morale() {
    let idle =
        |edits: &[(&str, &str)], orders: [&str; 4]| Game::new("don-republic", edits).play(&orders).ending();
    let vacancy = [(", saratov: 1", "")];
    assert_eq!(idle(&vacancy, ["pass", "pass", "pass", "move 1 to saratov"]), (NewNations, "nearest"));
    let poor = ("moscow: 3, smolensk: 2, ", "");
    assert_eq!(idle(&[poor, ("kuban: 5,", "kuban: 5, moscow: 1,")], ["pass"; 4]).0, White);
    assert_eq!(idle(&[poor], ["pass"; 4]).0, Bolshevik);
    assert_eq!(idle(&[poor, ("morale: 1", "morale: 9")], ["pass"; 4]).0, NewNations);
}
