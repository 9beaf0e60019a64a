//! Going on without a faction.

use rand::{RngExt, SeedableRng};

use super::Faction::{self, Anarchist, Bolshevik, White};
use super::{DECLARATIONS, Game};
use crate::game::{Rng, Standing, Style, Title};

impl Game {
    /// Retires the faction that the game waits for, as the referee does once it has resigned.
    fn retire(&mut self) {
        let (seat, playout) = (self.asked().seat(), &mut self.playout);
        let open = |token| (token, playout.secrets.value(&playout.position.table, token).unwrap());
        let opened: Vec<_> = playout.position.state.sealed(seat).into_iter().map(open).collect();
        self.story.extend(playout.position.retire(seat, &opened).unwrap().lines);
    }
}

#[test]
fn a_fixed_bid_and_commander_outlive_a_resignation() {
    let mut game = Game::don();
    game.play(&DECLARATIONS).play(&["bid 0", "bid 4", "bid 0"]);
    ["bid 1 with 1 train", "show", "show", "show"].into_iter().for_each(|text| game.step(text).unwrap());
    let forfeit = game.playout.position.clone().retire(White.seat(), &[]).unwrap().lines.join(" ");
    assert!(!forfeit.contains("4 Firepower"), "a dropped seat's bid counts for nothing: {forfeit}");
    game.retire();
    game.told("The defenders' fire costs the attackers 4 troops: 4 Firepower.");
    game.told("The Bolsheviks win the battle for Don Republic, 10 against 9.");
    game.told("The defenders lose 2 White troops in Don Republic.");
    assert_eq!(game.asked(), Bolshevik);
}

#[test]
fn a_resigned_faction_cannot_win() {
    let mut game = Game::don();
    game.play(&DECLARATIONS[..1]).play(&["decline"; 4]).play(&["bid 0", "bid 0"]);
    game.retire();
    game.play(&["pass"; 3]);
    assert!(game.state().distance(Bolshevik) < game.state().distance(Anarchist));
    assert!(
        matches!(game.playout.position.standing(), Standing::Over(end) if end.winner == Some(Anarchist.seat()))
    );
}

#[test]
fn wherever_factions_resign_the_game_never_waits_for_them_again() {
    let start = Game::new("southern-front", &[]);
    let mut questions = std::collections::BTreeSet::new();
    for seed in 0..600 {
        let (mut game, mut rng, mut gone) = (start.clone(), Rng::seed_from_u64(seed), Vec::<Faction>::new());
        game.playout.rng = Rng::seed_from_u64(!seed);
        while let Ok((faction, question)) = game.state().asked() {
            assert!(!gone.contains(&faction), "seed {seed}");
            let rare = matches!(question.cause(), "losses" | "retreat" | "claim");
            if rng.random_ratio(1, if rare { 3 } else { 60 }) {
                questions.insert(question.task());
                gone.push(faction);
                game.retire();
            } else {
                let intent = game.playout.decide(faction.seat(), Style::RANDOM).unwrap();
                game.step(&intent.write(&game.state().rules)).unwrap();
            }
        }
    }
    assert_eq!(questions.len(), 9, "some question was never resigned on: {questions:?}");
}
