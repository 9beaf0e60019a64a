//! A turn as a block of text that survives being pasted into a mail or a chat.
//!
//! docs/protocol.md gives its bytes. A reader drops every character outside the base64 alphabet, even from the
//! markers, so wrapping and quoting do no harm.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use sha2::{Digest, Sha256};

use super::parcel::Damage;
use super::{Limit, Parcel, TransportError};
use crate::crypto::Hash;
use crate::log::{Document, yaml};

const VERSION: u8 = 1;
const BEGIN: &str = "-----BEGIN FOGPOST TURN-----";
const END: &str = "-----END FOGPOST TURN-----";
/// Short enough that several levels of quoting fit before a mail program wraps it.
pub(super) const WIDTH: usize = 64;
/// The version, game, head and count. It is a multiple of three, and so can be decoded on its own.
const HEADER: usize = 69;
const CHECK: usize = 8;
/// A long thread quotes every earlier turn; a file of nothing but markers is not worth the memory.
const MAX_BLOCKS: usize = 1000;
/// Encoded and quoted, this still fits in a text as long as a log.
pub(super) const CONTENTS: Limit = Limit { bytes: 8 << 20, what: "armour; send the log as a file" };
const NAME: &str = "the armoured block";

pub fn write(game: Hash, documents: &[Document]) -> Result<String, TransportError> {
    Ok(format!("{BEGIN}\n{}{END}\n", lines(&pack(game, documents)?)))
}

pub(super) fn lines(bytes: &[u8]) -> String {
    bytes.chunks(WIDTH / 4 * 3).map(|line| BASE64.encode(line) + "\n").collect()
}

/// The bytes of a block.
pub(super) fn pack(game: Hash, documents: &[Document]) -> Result<Vec<u8>, TransportError> {
    let head = documents.last().map_or(game, Document::hash);
    let count = (documents.len() as u32).to_be_bytes();
    let yaml = yaml::write(documents.iter().cloned());
    CONTENTS.check(NAME, yaml.len() as u64)?;
    let mut bytes = [&[VERSION][..], &game.0, &head.0, &count, yaml.as_bytes()].concat();
    bytes.extend_from_slice(&Sha256::digest(&bytes)[..CHECK]);
    Ok(bytes)
}

/// Every block in the [`letters`] of a text, whole or damaged.
pub(super) fn read(text: &str) -> Vec<Result<Parcel, Damage>> {
    let (begin, end) = (letters(BEGIN), letters(END));
    let mut pieces = text.split(&begin);
    let headless = pieces.next().filter(|above| above.contains(&end));
    let headless =
        headless.map(|_| Damage { error: TransportError::Armour("its beginning is missing"), head: None });
    let block = |piece: &str| {
        let parcel = match piece.split_once(&end) {
            Some((block, _)) => open(block),
            None => Err(TransportError::Armour("it is cut off before its END line")),
        };
        let header = || BASE64.decode(piece.get(..HEADER / 3 * 4)?).ok();
        parcel.map_err(|error| Damage { error, head: header().and_then(|header| hash_at(&header, 33)) })
    };
    headless.map(Err).into_iter().chain(pieces.take(MAX_BLOCKS).map(block)).collect()
}

/// What a text has of the base64 alphabet.
pub(super) fn letters(text: &str) -> String {
    text.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '+' || c == '/').collect()
}

pub(super) fn hash_at(bytes: &[u8], at: usize) -> Option<Hash> {
    bytes.get(at..)?.first_chunk().copied().map(Hash)
}

pub(super) fn altered() -> TransportError {
    TransportError::Armour("some of it is missing or was changed on the way")
}

fn open(block: &str) -> Result<Parcel, TransportError> {
    CONTENTS.check(NAME, (block.len() * 3 / 4).saturating_sub(HEADER + CHECK) as u64)?;
    unpack(&BASE64.decode(block).map_err(|_| altered())?)
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Parcel, TransportError> {
    let (checked, check) = bytes.split_last_chunk::<CHECK>().ok_or_else(altered)?;
    let (header, yaml) = checked.split_first_chunk::<HEADER>().ok_or_else(altered)?;
    if Sha256::digest(checked)[..CHECK] != *check {
        return Err(altered());
    } else if header[0] != VERSION {
        let what = NAME.to_owned();
        return Err(TransportError::Newer { what, found: header[0].into(), known: VERSION.into() });
    }
    let Parcel { game, documents } = Parcel::from_yaml(&super::text(yaml))?;
    let stated = hash_at(header, 1);
    let counted = header.ends_with(&(documents.len() as u32).to_be_bytes());
    if !counted || documents.last().map(Document::hash) != hash_at(header, 33) || game.or(stated) != stated {
        return Err(TransportError::Armour("it does not hold the entries that it announces"));
    }
    Ok(Parcel { game: stated, documents })
}
