//! A turn in pieces, as a chat gives it back.

use std::io::Read;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{enclose, handle, hashes, log, spoil};
use crate::crypto::Hash;
use crate::log::{Document, Log};
use crate::transport::{Delivery, chat};

fn pieces(log: &Log, limit: usize) -> Vec<String> {
    chat::write(log.id(), &log.documents().collect::<Vec<_>>(), limit.to_string().parse().unwrap()).unwrap()
}

fn all_of(log: &Log) -> Vec<Hash> {
    log.documents().map(|document| Document::hash(&document)).collect()
}

/// A message as it is copied out of a chat, with or without its markdown.
fn copied(message: &str, rng: &mut ChaCha8Rng) -> String {
    let above =
        ["Ann \u{2014} Today at 21:04\n", "Ann, [26.12.2026 21:04]\n", "[21:04, 26/12/2026] +44 7700: "];
    let shown = match rng.random_range(0..4) {
        0 => message.replace("```", ""),
        1 => message.replace('+', "\\+").replace("-----", "\u{2014}\u{2014}-"),
        2 => handle(message, rng),
        _ => message.to_owned(),
    };
    format!(
        "{}{shown}{}",
        above.choose(rng).unwrap(),
        ["\n", " (edited)\n", "\nBob: 2 of 3?\n"].choose(rng).unwrap()
    )
}

#[test]
fn pieces_fit_their_limit_and_are_read_in_any_order_among_chatter() {
    let log = log();
    for seed in 0..300 {
        let (rng, limit) = (&mut ChaCha8Rng::seed_from_u64(seed), 300 + 9 * seed as usize);
        let mut messages = pieces(&log, limit);
        assert!(messages.iter().all(|it| it.replace('\n', "\r\n").len() <= limit), "{limit}");
        if messages.len() > 1 {
            messages.push(messages.choose(rng).unwrap().clone());
        }
        messages.shuffle(rng);
        let mut text: String = messages.iter().map(|message| copied(message, rng)).collect();
        if rng.random() {
            text = enclose(&text, 0, rng);
        }
        assert_eq!(hashes(text.as_bytes()).ok(), Some(all_of(&log)), "seed {seed}:\n{text}");
    }
    assert!(pieces(&log, 4096)[0].contains("BEGIN FOGPOST TURN"));
}

#[test]
fn a_missing_or_damaged_piece_is_named() {
    let (log, fault) = (log(), |text: String| hashes(text.as_bytes()).unwrap_err().to_string());
    let all = pieces(&log, 300);
    let count = all.len();
    for at in 0..count {
        let named = format!("piece {} of {count} is missing or damaged", at + 1);
        let piece = &all[at];
        let relabelled = piece.replace(&format!(" {} OF", at + 1), &format!(" {} OF", (at + 1) % count + 1));
        for stand_in in
            ["", &piece[..150], &piece[60..], &piece.replace("\n-----END", "AAAA\nEND"), &relabelled]
        {
            assert_eq!(fault(all.concat().replace(piece, stand_in)), named);
        }
    }
    assert_eq!(fault(all[2].clone()), format!("pieces 1, 2, 4 to {count} of {count} are missing or damaged"));
    assert!(fault(all[0][..150].to_owned()).contains("cut off"));
    for seed in 0..300 {
        let read = hashes(&spoil(&all.concat(), &mut ChaCha8Rng::seed_from_u64(seed)));
        assert!(read.ok().is_none_or(|read| read == all_of(&log)), "seed {seed}");
    }
}

#[test]
fn two_cuttings_of_one_turn_are_kept_apart() {
    let log = log();
    let text = [&pieces(&log, 300)[..2], &pieces(&log, 500), &pieces(&log, 400)[1..]].concat().concat();
    let delivery = Delivery::unpack(text.as_bytes()).unwrap();
    assert_eq!(delivery.parcels.len(), 1);
    assert!(delivery.damage.iter().all(|damage| damage.head == all_of(&log).pop()));
}

#[test]
fn pieces_past_a_limit_are_refused() {
    let mut bomb = Vec::new();
    let zeros = std::io::repeat(0).take(9 << 20);
    flate2::read::DeflateEncoder::new(zeros, flate2::Compression::fast()).read_to_end(&mut bomb).unwrap();
    let fault = |text: String| hashes(text.as_bytes()).unwrap_err().to_string();
    assert!(fault(chat::cut(Hash([0; 32]), &bomb, 2000).unwrap().concat()).contains("limit of 8 MiB"));
    assert!(fault("BEGIN FOGPOST PIECE\n".repeat(10_001)).contains("limit of 10000 pieces"));
    assert!(chat::cut(Hash([0; 32]), &[0; 1000], 1).unwrap_err().to_string().contains("limit of 999"));
}
