//! What the searches try, and the judges that they ask.

use std::sync::LazyLock;

use super::action::Intent;
use super::faction::Faction;
use super::{ABOUT, HammerSickle, bot};
use crate::game::search::{Depth, Judge};
use crate::game::{Known, Rng, Searchable, Seat, Style};

impl Searchable<Intent> for HammerSickle {
    fn candidates(&self, seat: Seat, known: Known<'_>, depth: Depth, rng: &mut Rng) -> Vec<Intent> {
        bot::candidates(self, Faction::at(seat), known, depth, rng)
    }

    fn expected_style(&self) -> Style {
        ABOUT.styles[0]
    }

    fn judge(&self, depth: Depth) -> &'static Judge {
        static USUAL: LazyLock<Judge> = LazyLock::new(|| Judge::built_in(include_str!("judge.json")));
        static DEEP: LazyLock<Judge> = LazyLock::new(|| Judge::built_in(include_str!("deep_judge.json")));
        if depth == Depth::Deep { &DEEP } else { &USUAL }
    }

    fn features(&self, known: Known<'_>, depth: Depth) -> Vec<f32> {
        let mut all = self.broad_features();
        if depth == Depth::Deep {
            all.extend(self.close_features(known));
        }
        all
    }
}
