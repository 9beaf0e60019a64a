//! Our shuffle and ziffle's. Each makes a new deck from a hidden one, and proves it.

use fogpost::internals::crypto::{Hash, Opening, Seed, Shuffle, Tag};
use rand::seq::SliceRandom;

use crate::timing::cpu_time;

/// What is timed, then our time and ziffle's.
pub fn compare() -> [(&'static str, f64, f64); 2] {
    let (ours, theirs) = (ours(), ziffle());
    [("Proving", ours[0], theirs[0]), ("Verifying", ours[1], theirs[1])]
}

fn ours() -> [f64; 2] {
    let deck = || {
        let (seed, mut cards) = (Seed::generate(), Vec::from_iter(0..52));
        cards.shuffle(&mut rand::rng());
        let openings: Vec<_> =
            cards.into_iter().zip(0..).map(|(card, at)| Opening::new(card, seed.blinding(at))).collect();
        (openings.iter().map(Opening::commit).collect::<Vec<_>>(), openings)
    };
    let (tag, (old, old_openings)) = (Tag::new(&Hash([0; 32]), 0), deck());
    let prove = || {
        let (new, new_openings) = deck();
        let shuffle = Shuffle { width: 1, old: old.clone(), new };
        (shuffle.prove(&tag, &old_openings, &new_openings).unwrap(), shuffle)
    };
    let (proof, shuffle) = prove();
    [cpu_time(prove), cpu_time(|| shuffle.verify(&tag, &proof).unwrap())]
}

fn ziffle() -> [f64; 2] {
    let (shuffle, mut rng, context) = (ziffle::Shuffle::<52>::default(), ark_std::test_rng(), b"bench");
    let keys = [(); 2].map(|()| {
        let (_, key, proof) = shuffle.keygen(&mut rng, context);
        proof.verify(key, context).unwrap()
    });
    let key = ziffle::AggregatePublicKey::new(&keys);
    let (deck, proof) = shuffle.shuffle_initial_deck(&mut rng, key, context);
    let old = shuffle.verify_initial_shuffle(key, deck, proof, context).unwrap();
    let mut prove = || shuffle.shuffle_deck(&mut rng, key, &old, context);
    let (new, proof) = prove();
    [cpu_time(prove), cpu_time(|| shuffle.verify_shuffle(key, &old, new, proof, context).unwrap())]
}
