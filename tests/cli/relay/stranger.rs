//! Somebody who has a game's link, and so can read and write its events. This follows docs/relay-protocol.md, and
//! shares no code with fogpost.

use std::collections::HashMap;
use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use data_encoding::BASE32_NOPAD;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub struct Stranger {
    pub author: String,
    cipher: XChaCha20Poly1305,
    /// The secret and the game's id.
    body: Vec<u8>,
}

impl Stranger {
    pub fn with(link: &str) -> Self {
        let letters = link.trim().split_once("#join=").unwrap().1.to_uppercase();
        let body = BASE32_NOPAD.decode(letters.as_bytes()).unwrap()[3..67].to_vec();
        let key = |name: &str| {
            let info = [&(name.len() as u32).to_be_bytes()[..], name.as_bytes(), &[0; 4]].concat();
            let mut key = [0; 32];
            hkdf::Hkdf::<Sha256>::new(Some(&[]), &body[..32]).expand(&info, &mut key).unwrap();
            key
        };
        let signing = k256::schnorr::SigningKey::from_slice(&key("fogpost/1/relay-author")).unwrap();
        let cipher = XChaCha20Poly1305::new(&key("fogpost/1/relay-cipher").into());
        Self { author: hex::encode(signing.verifying_key().to_bytes()), cipher, body }
    }

    /// A link to the same game that names these relays.
    pub fn link(&self, relays: &str) -> String {
        let length = ((64 + relays.len()) as u16).to_be_bytes();
        let bytes = [&[1][..], &length, &self.body, relays.as_bytes()].concat();
        format!("fogpost:#join={}", BASE32_NOPAD.encode(&[&bytes[..], &Sha256::digest(&bytes)[..4]].concat()))
    }

    /// The text of each message in these events.
    pub fn read(&self, events: &[Value]) -> Vec<String> {
        let open = |event: &Value| {
            let sealed = BASE64_STANDARD.decode(event["content"].as_str()?).ok()?;
            let (nonce, sealed) = sealed.split_first_chunk::<24>()?;
            let plain = self.cipher.decrypt(nonce.into(), sealed).ok()?;
            Some(plain[..35 + usize::from(u16::from_be_bytes([plain[33], plain[34]]))].to_vec())
        };
        let parts: Vec<_> = events.iter().filter_map(open).collect();
        let by_hash: HashMap<_, _> = parts.iter().map(|part| (Sha256::digest(part).to_vec(), part)).collect();
        let message = |first: &Vec<u8>| {
            let chain = std::iter::successors(Some(first), |part| by_hash.get(&part[1..33]).copied());
            let (packed, mut text) =
                (chain.flat_map(|part| part[35..].to_vec()).collect::<Vec<_>>(), String::new());
            flate2::read::DeflateDecoder::new(&packed[..]).read_to_string(&mut text).unwrap();
            text
        };
        parts.iter().filter(|part| part[0] == 1).map(message).collect()
    }

    /// The events of a message with this text. They are not signed, which the tests' own relay does not mind.
    pub fn write(&self, text: &str, created_at: u64) -> Vec<Value> {
        let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        let (packed, mut next) = (encoder.finish().unwrap(), vec![0; 32]);
        let event = |(index, data): (usize, &[u8])| {
            let part =
                [&[u8::from(index == 0)][..], &next, &(data.len() as u16).to_be_bytes(), data].concat();
            next = Sha256::digest(&part).to_vec();
            let nonce: [u8; 24] = rand::random();
            let sealed = [nonce.to_vec(), self.cipher.encrypt(&nonce.into(), &part[..]).unwrap()].concat();
            json!({ "pubkey": self.author, "kind": 3647, "created_at": created_at, "content": BASE64_STANDARD.encode(sealed) })
        };
        packed.chunks(2997).enumerate().rev().map(event).collect()
    }
}
