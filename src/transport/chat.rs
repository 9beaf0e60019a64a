//! A turn cut into pieces that each fit one message of a chat.
//!
//! docs/protocol.md gives the bytes. As with a block, a reader sees only the base64 alphabet, of which no
//! character means anything to a chat's markdown.

use std::collections::BTreeMap;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use flate2::Compression;
use flate2::bufread::{DeflateDecoder, DeflateEncoder};
use sha2::{Digest, Sha256};

use super::armour::{self, CONTENTS, WIDTH};
use super::parcel::Damage;
use super::{Parcel, TransportError};
use crate::crypto::Hash;
use crate::log::Document;

const VERSION: u8 = 1;
const BEGIN: &str = "-----BEGIN FOGPOST PIECE";
const END: &str = "-----END FOGPOST PIECE-----";
/// The version, the head and the name of the cutting.
const HEADER: usize = 39;
const CHECK: usize = 6;
/// Of one turn. Nobody pastes more.
const MAX_COUNT: usize = 999;
/// Of one file, which may be a whole conversation.
const MAX_PIECES: usize = 10_000;
/// The markers and the fences of the last piece of the longest turn, with line ends of two characters.
const FRAME: usize = BEGIN.len() + " 999 OF 999-----".len() + END.len() + 2 * "```".len() + 4 * 2;

/// The most characters that a chat takes in one message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChatLimit(usize);

impl ChatLimit {
    pub const DISCORD: Self = Self(2000);
    pub const TELEGRAM: Self = Self(4096);
    const LEAST: usize = 300;
}

impl std::str::FromStr for ChatLimit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_lowercase().as_str() {
            "discord" => Ok(Self::DISCORD),
            "telegram" => Ok(Self::TELEGRAM),
            number => number.parse().ok().filter(|&limit| limit >= Self::LEAST).map(Self).ok_or_else(|| {
                format!("give discord, telegram, or a number of characters from {} up", Self::LEAST)
            }),
        }
    }
}

/// The messages of a turn, each fenced as code. A turn that fits in one is an ordinary block.
pub fn write(game: Hash, documents: &[Document], limit: ChatLimit) -> Result<Vec<String>, TransportError> {
    let block = format!("```\n{}```", armour::write(game, documents)?);
    // Windows may paste a line's end as two characters.
    if block.len() + block.lines().count() <= limit.0 {
        return Ok(vec![block]);
    }
    let mut bytes = Vec::new();
    let packed = armour::pack(game, documents)?;
    DeflateEncoder::new(&packed[..], Compression::best()).read_to_end(&mut bytes).expect("it is in memory");
    let room = (limit.0 - FRAME) / (WIDTH + 2) * (WIDTH / 4 * 3) - HEADER - CHECK;
    cut(documents.last().map_or(game, Document::hash), &bytes, room)
}

pub(super) fn cut(head: Hash, bytes: &[u8], room: usize) -> Result<Vec<String>, TransportError> {
    let count = bytes.len().div_ceil(room);
    if count > MAX_COUNT {
        return Err(TransportError::TooManyPieces { count, limit: MAX_COUNT });
    }
    let size = bytes.len().div_ceil(count);
    let cutting = Sha256::new_with_prefix(bytes).chain_update((size as u32).to_be_bytes()).finalize();
    let (header, count) = ([&[VERSION][..], &head.0, &cutting[..6]].concat(), bytes.chunks(size).len());
    let piece = |(part, number): (&[u8], usize)| {
        let checked = [&header, part].concat();
        let lines = armour::lines(&[&checked[..], &check(number, count, &checked)].concat());
        format!("```\n{BEGIN} {number} OF {count}-----\n{lines}{END}\n```")
    };
    Ok(bytes.chunks(size).zip(1..).map(piece).collect())
}

fn check(number: usize, count: usize, bytes: &[u8]) -> Vec<u8> {
    Sha256::new_with_prefix(format!("{number} OF {count}")).chain_update(bytes).finalize()[..CHECK].to_vec()
}

/// The pieces met so far, of any number of turns.
#[derive(Default)]
pub(super) struct Pieces {
    /// For each header and count, the sound parts by their numbers.
    turns: BTreeMap<([u8; HEADER], usize), BTreeMap<usize, Vec<u8>>>,
    /// The head of each piece that fails its check, if that much can be made out.
    spoilt: Vec<Option<Hash>>,
    met: usize,
}

impl Pieces {
    /// Takes the pieces in the [`armour::letters`] of a text, and says whether there were any.
    pub fn gather(&mut self, text: &str) -> bool {
        let (begin, end, before) = (armour::letters(BEGIN), armour::letters(END), self.met);
        let mut pieces = text.split(&begin);
        if pieces.next().is_some_and(|above| above.contains(&end)) {
            self.met += 1;
            self.spoilt.push(None);
        }
        for piece in pieces.take((MAX_PIECES + 1).saturating_sub(self.met)) {
            self.met += 1;
            let labelled = label(piece);
            let whole =
                labelled.and_then(|(number, count, rest)| Some((number, count, rest.split_once(&end)?.0)));
            if whole.and_then(|(number, count, body)| self.keep(number, count, body)).is_none() {
                let header = labelled.and_then(|(_, _, rest)| BASE64.decode(rest.get(..44)?).ok());
                self.spoilt.push(header.and_then(|header| armour::hash_at(&header, 1)));
            }
        }
        self.met > before
    }

    fn keep(&mut self, number: usize, count: usize, body: &str) -> Option<()> {
        let bytes = BASE64.decode(Some(body).filter(|body| body.len() <= CONTENTS.bytes)?).ok()?;
        let (checked, stated) = bytes.split_last_chunk::<CHECK>()?;
        let (header, part) = checked.split_first_chunk()?;
        (check(number, count, checked) == stated).then(|| {
            self.turns.entry((*header, count)).or_default().insert(number, part.to_vec());
        })
    }

    /// Each turn that the pieces are of, whole or not.
    pub fn assemble(self) -> Result<Vec<Result<Parcel, Damage>>, TransportError> {
        if self.met > MAX_PIECES {
            return Err(TransportError::Intricate { limit: MAX_PIECES, what: "pieces" });
        }
        let heads: Vec<_> = self.turns.keys().map(|(header, _)| armour::hash_at(header, 1)).collect();
        // The limit holds for all the turns together, since a few bytes can unpack to any size.
        let mut room = CONTENTS.bytes;
        let turns = self.turns.into_iter().zip(&heads).map(|(((header, count), parts), &head)| {
            open(header[0], count, parts, &mut room).map_err(|error| Damage { error, head })
        });
        // A spoilt piece of one of those is named as missing there, unless a sound copy has come too.
        let spoilt = self.spoilt.into_iter().filter(|head| !heads.contains(head));
        Ok(turns.chain(spoilt.map(|head| Err(Damage { error: TransportError::SpoiltPiece, head }))).collect())
    }
}

/// The number and the count that a piece's first line states, and what follows them.
fn label(piece: &str) -> Option<(usize, usize, &str)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (number, rest) = piece.split_at(digits(piece));
    let rest = rest.strip_prefix("OF")?;
    // The version makes the body begin with a letter.
    let (count, rest) = rest.split_at(digits(rest));
    let (number, count) = (number.parse().ok()?, count.parse().ok()?);
    (count <= MAX_COUNT && (1..=count).contains(&number)).then_some((number, count, rest))
}

fn open(
    version: u8,
    count: usize,
    parts: BTreeMap<usize, Vec<u8>>,
    room: &mut usize,
) -> Result<Parcel, TransportError> {
    if version != VERSION {
        let what = "the piece".to_owned();
        return Err(TransportError::Newer { what, found: version.into(), known: VERSION.into() });
    } else if parts.len() < count {
        let missing = Missing::among(count, |number| !parts.contains_key(&number));
        return Err(TransportError::MissingPieces(missing));
    }
    let (deflated, mut bytes) = (parts.into_values().flatten().collect::<Vec<_>>(), Vec::new());
    let read = DeflateDecoder::new(&deflated[..]).take(*room as u64 + 1).read_to_end(&mut bytes);
    let fits = bytes.len() <= *room;
    *room = room.saturating_sub(bytes.len());
    if !fits {
        return Err(TransportError::Oversized { name: "what the pieces hold".to_owned(), limit: CONTENTS });
    }
    read.map_err(|_| armour::altered())?;
    armour::unpack(&bytes)
}

/// The pieces that a turn lacks.
#[derive(Debug)]
pub struct Missing {
    /// The first and last number of each run.
    runs: Vec<(usize, usize)>,
    count: usize,
}

impl Missing {
    fn among(count: usize, lacks: impl Fn(usize) -> bool) -> Self {
        let numbers: Vec<_> = (1..=count).filter(|&number| lacks(number)).collect();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run[run.len() - 1]));
        Self { runs: runs.collect(), count }
    }
}

impl std::fmt::Display for Missing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let run = |&(first, last): &(usize, usize)| match last - first {
            0 => first.to_string(),
            1 => format!("{first}, {last}"),
            _ => format!("{first} to {last}"),
        };
        let runs = self.runs.iter().map(run).collect::<Vec<_>>().join(", ");
        match self.runs[..] {
            [(first, last)] if first == last => write!(f, "piece {runs} of {} is", self.count),
            _ => write!(f, "pieces {runs} of {} are", self.count),
        }?;
        f.write_str(" missing or damaged")
    }
}
