//! Draws and shuffles are uniform.

use std::collections::BTreeMap;

use super::parlour::PAIR;
use super::*;
use crate::crypto::{Domain, SeatKey};
use crate::game::{Cut, Token};
use crate::referee::NewGame;

fn with_deck(cards: u8) -> Party {
    Party::seated(NewGame { rules: Some(&format!("cards: {cards}")), ..NewGame::standard(PAIR, NORTH) })
}

/// The places in North's deck that a cut draws, in order.
fn drawn(party: &Party, cut: [u8; 32]) -> String {
    party.game.engine.clone().apply(EAST, "deal", Some(Cut(cut))).unwrap().lines.concat()
}

/// Pearson's statistic against `kinds` equally likely outcomes, all of which must occur.
fn chi_square<T: Ord>(outcomes: impl Iterator<Item = T>, kinds: usize) -> f64 {
    let mut counts = BTreeMap::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_insert(0.0) += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    counts.values().map(|count| (count - expected).powi(2) / expected).sum()
}

#[test]
fn a_cut_draws_the_places_that_the_protocol_page_gives() {
    let places = drawn(&with_deck(10).play(&["shuffle", "pass"]), [0; 32]);
    assert!(
        include_str!("../../../docs/protocol.md").contains(&format!("at places {places} of")),
        "{places}"
    );
}

#[test]
fn every_ordered_draw_is_as_likely_as_any_other() {
    let (party, key) = (with_deck(6).play(&["shuffle", "pass"]), SeatKey::from_bytes([1; 32]));
    let cuts = (0..6000u32).map(|n| key.cut(&Domain::Document.hash([&n.to_be_bytes()[..]])));
    // With 119 degrees of freedom, fair draws pass 173 once in a thousand times. These cuts are fixed.
    assert!(chi_square(cuts.map(|cut| drawn(&party, cut)), 6 * 5 * 4) < 173.0);
}

#[test]
fn a_client_shuffles_into_every_order_alike() {
    let party = with_deck(3);
    let order = |_| {
        let game = party.clone().play(&["shuffle"]).game;
        [6, 7, 8].map(|token| game.commitments.secrets.value(game.engine.table(), Token(token)))
    };
    // A client cannot be seeded. With 5 degrees of freedom, fair shuffles pass 51 once in a billion times.
    assert!(chi_square((0..150).map(order), 6) < 51.0);
}
