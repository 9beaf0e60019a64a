//! Where version 1 of the rules differs from today's. Games that began under it keep it to their end.

use super::harness::{Game, pinned, setup};
use super::post::{LEVY, asked_after_defeat, victory};
use crate::game::{Setup, Version};
use crate::titles::bear_trap::Side::{self, Insurgent, Soviet};

fn staged(active: Side, sketch: &str) -> Game {
    Game::start(pinned(), &Setup { version: Version::One, ..setup(Soviet) }, 0).staged(active, sketch)
}

#[test]
fn there_are_no_notices_and_each_commitment_waits_for_its_challenge() {
    let mut game = staged(Soviet, LEVY);
    game.catches("waive ahead", "cannot be done at this point").refuses("artillery take", "no action called");
    game.play("essential discard armor; move all from farah to delaram; commit armor; commit lashkar");
    game.asks(Soviet, "or allow it");
}

#[test]
fn a_defeat_that_leaves_no_choice_still_takes_a_file() {
    assert_eq!(asked_after_defeat(|sketch| staged(Soviet, sketch), "draf"), Soviet);
}

#[test]
fn the_redraw_is_dealt_before_artillery_is_decided() {
    let mut game = victory(|sketch| staged(Insurgent, sketch), "");
    let camp = game.asks(Insurgent, "Captured Artillery").camp(Insurgent);
    assert_eq!((camp.hand.len(), camp.awaited()), (2, 0));
}

#[test]
fn a_levy_is_only_judged_at_its_end() {
    // Three Lashkar are left in the pool.
    let mut game = staged(Insurgent, "zaranj: 9 lashkar");
    game.play("resupply; buy lashkar in farah bamyan").refuses("buy lashkar in gardez", "half the pool's");
    game.signs("buy @pool:lashkar in gardez").catches("end", "half the pool's Lashkar");
}
