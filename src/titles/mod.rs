//! The titles that this program plays. Nothing else names them all.

pub mod bear_trap;
pub mod hammer_sickle;

use crate::game::{Refusal, words};
use crate::referee::{AnyTitle, TitleOf, Titles};

/// The default title comes first.
pub const TITLES: Titles =
    &[&TitleOf::<bear_trap::BearTrap>::ANY, &TitleOf::<hammer_sickle::HammerSickle>::ANY];

/// The title that a player means by `word`, or the default one.
pub fn named(word: Option<&str>) -> Result<&'static dyn AnyTitle, Refusal> {
    let ids = TITLES.iter().map(|title| title.about().id).zip(0..);
    Ok(TITLES[word.map_or(Ok(0), |word| words::choose("title", word, ids))?])
}

#[cfg(test)]
mod tests {
    use super::TITLES;
    use crate::game::playthrough::Playthrough;

    /// Each title replays its own, so any other would be passed over in silence.
    #[test]
    fn every_playthrough_is_of_a_known_title() {
        for game in Playthrough::all() {
            let known = TITLES.iter().any(|title| game.head("title") == Some(title.about().id));
            assert!(known, "{}", game.path.display());
        }
    }
}
