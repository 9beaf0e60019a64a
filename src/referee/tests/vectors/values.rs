//! Every intermediate value of a game whose players' identities are known.

use serde_json::{Value as Json, json};

use super::KNOWN_TITLES;
use super::sheaf::Paper;
use crate::crypto::{Domain, Identity, Opening};
use crate::log::Log;
use crate::referee::evidence::{self, Pending};
use crate::referee::{Game, Keys};

pub fn players(values: &Json) -> Vec<Identity> {
    let secret = |seat: &Json| <[u8; 32] as hex::FromHex>::from_hex(seat["identity"].as_str().unwrap());
    let seats = values["seats"].as_array().unwrap();
    seats.iter().map(|seat| Identity::from_secret(secret(seat).unwrap().into())).collect()
}

pub fn of(text: &str, players: &[Identity]) -> Json {
    let log = Log::parse(text).unwrap();
    let (mut keys, mut seats) = (Vec::new(), Vec::new());
    for (seat, player) in log.invitation().seats.iter().zip(players) {
        let key = log.seat_key(seat, player).unwrap();
        seats.push(json!({
            "seat": seat.as_str(),
            "identity": hex::encode(player.secret()),
            "key": hex::encode(player.public().0),
            "fingerprint": player.public().fingerprint().to_string(),
            "seat-key": hex::encode(key.publish()),
            "sealing-key": hex::encode(key.sealing_key()),
            "lock": key.lock(),
        }));
        keys.push(key);
    }
    let documents = log.documents().map(|document| {
        let signed = Domain::Signature.framed([&document.hash().0[..]]);
        let canonical = Paper::of(&document).canonical();
        json!({ "canonical": hex::encode(canonical), "hash": document.hash(), "signed": hex::encode(signed) })
    });

    let mut seated = log.clone();
    seated.truncate(players.len());
    let seating = seated.head();
    let mut game = Game::open(KNOWN_TITLES, seated, Keys::None, 0).unwrap();
    let moves = log.moves().iter().map(|entry| {
        let key = &keys[game.seat_named(&entry.seat).unwrap().index()];
        let context = evidence::context(&log.id(), &entry.previous, &entry.seat, &entry.action);
        let mut pending = Pending::default();
        game.take(entry, Some(&mut pending), false).unwrap();
        let mut told = json!({ "entry": entry.entry, "context": context, "proofs": pending.statements() });
        if entry.cut.is_some() {
            told["cut"] = hex::encode(key.cut(&entry.previous)).into();
        }
        if let Some((seed, values)) = key.unseal(&context, &entry.sealed) {
            let token = |(&value, index)| {
                let opening = Opening::new(value, seed.blinding(index));
                let (blinding, commitment) =
                    (hex::encode(opening.evidence()), hex::encode(opening.commit().0));
                json!({ "value": value, "blinding": blinding, "commitment": commitment })
            };
            told["seed"] = hex::encode(seed.bytes()).into();
            told["tokens"] = values.iter().zip(0..).map(token).collect();
        }
        told
    });
    json!({
        "game": log.id(),
        "seating": seating,
        "seats": seats,
        "documents": documents.collect::<Vec<_>>(),
        "moves": moves.collect::<Vec<_>>(),
    })
}
