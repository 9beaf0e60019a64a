//! How a battle is likely to end, from guesses at what the onlooker cannot see.

use rand::SeedableRng;

use super::Rng;

const GUESSES: usize = 200;

/// One way that a battle could go. The attackers come first.
pub struct Guess {
    pub strengths: [u32; 2],
    pub attackers_win: bool,
}

/// Two sentences: the strengths that the sides reach in all but the outer tenths of the guesses, and who wins.
/// The seed is fixed, so the same knowledge always gives the same words.
pub fn weigh(
    sides: [&str; 2],
    proviso: &str,
    mut guess: impl FnMut(&mut Rng) -> Option<Guess>,
) -> Vec<String> {
    let mut rng = Rng::seed_from_u64(0);
    let Some(guesses) = (0..GUESSES).map(|_| guess(&mut rng)).collect::<Option<Vec<_>>>() else {
        return Vec::new();
    };
    let [attack, defence] = [0, 1].map(|side| {
        let mut strengths: Vec<_> = guesses.iter().map(|guess| guess.strengths[side]).collect();
        strengths.sort_unstable();
        match (strengths[GUESSES / 10], strengths[GUESSES - 1 - GUESSES / 10]) {
            (low, _) if strengths[0] == strengths[GUESSES - 1] => format!("reach {low}"),
            (low, high) if low == high => format!("probably reach {low}"),
            (low, high) => format!("probably reach {low} to {high}"),
        }
    });
    let won = guesses.iter().filter(|guess| guess.attackers_win).count();
    let (favourite, wins) = if 2 * won > GUESSES { (sides[0], won) } else { (sides[1], GUESSES - won) };
    let verdict = match 100 * wins / GUESSES {
        95.. => format!("The {favourite} are very likely to win."),
        70.. => format!("The {favourite} are likely to win."),
        _ => "It could go either way.".to_owned(),
    };
    vec![format!("{proviso}, the {} {attack} and the {} {defence}.", sides[0], sides[1]), verdict]
}

/// Near enough to the hyperbolic tangent for a bot's guesses. It is quick, and uses only arithmetic that is exact on
/// every platform, so that a seed gives the same game everywhere.
pub fn tanh(x: f32) -> f32 {
    let x = x.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
