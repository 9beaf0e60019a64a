//! Going on without a faction.

use rand::{RngExt, SeedableRng};

use super::Faction::{self, Anarchist, Bolshevik, White};
use super::{DECLARATIONS, Game};
use crate::game::{Playout, PublicState, Rng, SeatSet, Standing, Style, Token, Value};

impl Game {
    /// Retires the faction that the game waits for, as the referee does once it has resigned.
    fn retire(&mut self) {
        let Playout { position, secrets, .. } = &self.playout;
        let open = |token| (token, secrets.value(&position.table, token).unwrap());
        let opened: Vec<_> = position.state.sealed(self.asked().seat()).into_iter().map(open).collect();
        self.go_on_without(&opened);
    }

    /// With nothing `opened`, the faction has been dropped. The game may be stopped and audited at once.
    fn go_on_without(&mut self, opened: &[(Token, Value)]) {
        let seat = self.asked().seat();
        self.story.extend(self.playout.position.retire(seat, opened).unwrap().lines);
        let known = self.playout.position.known(SeatSet::ALL, &self.playout.secrets);
        assert_eq!(self.state().conserved(known), Ok(()), "{:#?}", self.story);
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
fn wherever_factions_resign_or_are_dropped_nothing_is_lost_and_they_are_never_asked_again() {
    let start = Game::new("southern-front", &[]);
    let mut questions = std::collections::BTreeSet::new();
    for seed in 0..600 {
        let (mut game, mut rng, mut gone) = (start.clone(), Rng::seed_from_u64(seed), Vec::<Faction>::new());
        game.playout.rng = Rng::seed_from_u64(!seed);
        while let Ok((faction, question)) = game.state().asked() {
            assert!(!gone.contains(&faction), "seed {seed}");
            let rare = matches!(question.cause(), "losses" | "retreat" | "claim");
            if rng.random_ratio(1, if rare { 3 } else { 60 }) {
                let dropped = seed % 2 == 0;
                questions.insert((question.task(), dropped));
                gone.push(faction);
                if dropped { game.go_on_without(&[]) } else { game.retire() }
            } else {
                let intent = game.playout.decide(faction.seat(), Style::RANDOM).unwrap();
                game.step(&intent.write(&game.state().rules)).unwrap();
            }
        }
    }
    assert_eq!(questions.len(), 2 * 9, "some question was never left on: {questions:?}");
}
