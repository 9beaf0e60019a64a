//! The bot, which plays either side from that seat's view.

use rand::seq::IndexedRandom;

use super::Plain;
use super::player::{Intent, Player};
use crate::game::{Rng, Style};

pub(super) const STYLES: &[Style] = &[Style("standard")];

pub(super) fn choose(player: Player<'_>, _: Style, rng: &mut Rng) -> Intent {
    let mut intents = player.intents();
    intents.retain(|intent| !matches!(intent, Intent::Cap(_)));
    intents.choose(rng).cloned().unwrap_or(Intent::Plain(Plain::End))
}
