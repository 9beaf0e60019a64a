//! The entries and closing statements, field by field. Each `read` takes fields in the order that `write` gives them.

use std::fmt;
use std::str::FromStr;

use super::fields::{Fields, Reader};
use super::{Consent, Format, Proposal, Substitute, TAKE_OVER};
use super::{MAX_NAME_BYTES, MAX_SEATS, MAX_TALK_BYTES};
use crate::crypto::{Commitment, Fingerprint, Hash, PublicKey, Salt, Signature};
use crate::date::{Date, Pace};

/// A sort of document.
pub trait Form: Sized {
    fn write(&self) -> Fields<'static>;
    fn read(fields: &mut Reader<'_>) -> Result<Self, String>;
}

/// A seat as the log names it: lower-case letters and hyphens, so it is safe to show anywhere.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SeatId(String);

impl SeatId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for SeatId {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        let plain = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        (plain && (1..=32).contains(&id.len())).then(|| Self(id.to_owned())).ok_or(())
    }
}

impl fmt::Display for SeatId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub seat: SeatId,
    /// What the player likes to be called: hostile text.
    pub name: Option<String>,
    pub key: PublicKey,
}

impl Player {
    fn write(&self, fields: Fields<'static>) -> Fields<'static> {
        fields.with("seat", &self.seat).with_any("name", self.name.as_ref()).with_bytes("key", self.key.0)
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        Ok(Self {
            seat: fields.parsed("seat")?,
            name: limited(fields, "name", MAX_NAME_BYTES)?,
            key: PublicKey(fields.array("key")?),
        })
    }
}

/// What an invitation or a join has towards its seat's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySource {
    pub salt: Salt,
    /// The commitment to the key, in formats 1 and 2. Since then it has come with the seat's first move.
    pub lock: Option<Hash>,
}

impl KeySource {
    fn write(&self, fields: Fields<'static>) -> Fields<'static> {
        fields.with_bytes("salt", self.salt.0).with_hash("lock", self.lock)
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        Ok(Self { salt: Salt(fields.array("salt")?), lock: fields.maybe_array("lock")?.map(Hash) })
    }
}

/// Entry 1. Its hash is the game's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub format: Format,
    /// `None` in format 1.
    pub date: Option<Date>,
    pub pace: Option<Pace>,
    pub title: String,
    pub rules_version: u32,
    pub scenario: String,
    pub seats: Vec<SeatId>,
    pub solo: Option<Solitaire>,
    /// The only keys that may join; any key may if there are none.
    pub invited: Vec<Fingerprint>,
    pub host: Player,
    /// The host's salt is also the game's fresh randomness.
    pub source: KeySource,
    /// The whole ruleset, as JSON.
    pub ruleset: String,
}

/// The seat that the program plays in a solitaire game, and how well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solitaire {
    pub opponent: SeatId,
    pub level: String,
}

impl Form for Invitation {
    fn write(&self) -> Fields<'static> {
        let mut fields = Fields::default()
            .with("entry", 1)
            .with("format", self.format.number())
            .with_any("date", self.date)
            .with_any("pace", self.pace)
            .with("title", &self.title)
            .with("rules", self.rules_version)
            .with("scenario", &self.scenario)
            .with("seats", spaced(&self.seats));
        if let Some(solo) = &self.solo {
            fields = fields.with("level", &solo.level).with("solo", &solo.opponent);
        }
        self.source
            .write(self.host.write(fields.with("invited", spaced(&self.invited))))
            .with("ruleset", &self.ruleset)
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        if fields.parsed::<usize>("entry")? != 1 {
            return Err("it begins a game, but is not numbered 1".to_owned());
        }
        let format = Format::spelt(fields.text("format")?).ok_or("its `format` is unknown")?;
        let invitation = Self {
            format,
            date: (format > Format::One).then(|| fields.parsed("date")).transpose()?,
            pace: if format > Format::One { fields.maybe("pace")? } else { None },
            title: fields.text("title")?.to_owned(),
            rules_version: fields.parsed("rules")?,
            scenario: fields.text("scenario")?.to_owned(),
            seats: fields.list("seats")?,
            solo: match fields.optional("level") {
                Some(level) => Some(Solitaire { opponent: fields.parsed("solo")?, level: level.to_owned() }),
                None => None,
            },
            invited: fields.list("invited")?,
            host: Player::read(fields)?,
            source: KeySource::read(fields)?,
            ruleset: fields.text("ruleset")?.to_owned(),
        };
        let seats: std::collections::BTreeSet<_> = invitation.seats.iter().collect();
        let distinct = seats.len() == invitation.seats.len() && (2..=MAX_SEATS).contains(&seats.len());
        if !distinct || !seats.contains(&invitation.host.seat) {
            return Err(format!("its `seats` are not 2 to {MAX_SEATS} different names that include its own"));
        }
        Ok(invitation)
    }
}

/// The taking of a free seat. Joins follow the invitation and not each other, so several can be made at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Join {
    /// Fixed by the seat: the free seats take the numbers from 2, in order.
    pub entry: usize,
    pub player: Player,
    pub source: KeySource,
    pub game: Hash,
    pub date: Option<Date>,
}

impl Form for Join {
    fn write(&self) -> Fields<'static> {
        let fields = Fields::default().with("entry", self.entry).with_any("date", self.date);
        self.source.write(self.player.write(fields)).with_bytes("joins", self.game.0)
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        Ok(Self {
            entry: fields.parsed("entry")?,
            date: fields.maybe("date")?,
            player: Player::read(fields)?,
            source: KeySource::read(fields)?,
            game: Hash(fields.array("joins")?),
        })
    }
}

/// One action, with the cryptography that rides along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub entry: usize,
    pub seat: SeatId,
    pub action: String,
    /// Table talk: hostile text.
    pub say: Option<String>,
    /// Only in format 2, if it is a hand-off.
    pub date: Option<Date>,
    pub previous: Hash,
    pub cut: Option<[u8; 32]>,
    /// The hidden tokens that the action makes, in order.
    pub tokens: Vec<Commitment>,
    /// Their openings, encrypted to the seat.
    pub sealed: Vec<u8>,
    /// One for each demand that needs evidence, in order.
    pub proofs: Vec<Vec<u8>>,
    /// In an entry that goes on without a seat: what that seat had sealed, from its resignation.
    pub opens: Vec<Opened>,
    /// In a seat's first move, and in a substitute's: the commitment to the seat's key.
    pub lock: Option<Hash>,
    /// In an entry that carries out a proposal: the other players' consents, in the order of their seats.
    pub consents: Vec<Consent>,
    /// In a substitute's first entry.
    pub substitute: Option<Substitute>,
}

impl Move {
    /// What it carries out, if the log is of a format that has proposals.
    pub fn proposal(&self) -> Option<Proposal> {
        self.action.parse().ok()
    }

    /// Whether its action is one of the title's own.
    pub fn is_ordinary(&self) -> bool {
        self.proposal().is_none() && self.action != TAKE_OVER && !self.action.starts_with("without ")
    }
}

impl Form for Move {
    fn write(&self) -> Fields<'static> {
        let framed = |proof: &Vec<u8>| [&(proof.len() as u32).to_be_bytes()[..], proof].concat();
        let consent = |it: &Consent| std::iter::once(it.seat).chain(it.signature.0);
        let fields = Fields::default()
            .with("entry", self.entry)
            .with("seat", &self.seat)
            .with("do", &self.action)
            .with("say", self.say.as_deref().unwrap_or_default())
            .with_any("date", self.date)
            .with_bytes("prev", self.previous.0)
            .with_bytes("cut", self.cut.as_ref().map_or(&[][..], |cut| cut))
            .with_bytes("tokens", self.tokens.iter().flat_map(|token| token.0).collect::<Vec<_>>())
            .with_bytes("sealed", &self.sealed)
            .with_bytes("proofs", self.proofs.iter().flat_map(framed).collect::<Vec<_>>())
            .with_bytes("opens", Opened::write(&self.opens))
            .with_hash("lock", self.lock)
            .with_bytes("consents", self.consents.iter().flat_map(consent).collect::<Vec<_>>());
        self.substitute.iter().fold(fields, |fields, substitute| substitute.write(fields))
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        let (entry, seat) = (fields.parsed("entry")?, fields.parsed("seat")?);
        let consent = |[seat, signature @ ..]: [u8; 65]| Consent { seat, signature: Signature(signature) };
        Ok(Self {
            entry,
            action: fields.text("do")?.to_owned(),
            say: limited(fields, "say", MAX_TALK_BYTES)?,
            date: fields.maybe("date")?,
            previous: Hash(fields.array("prev")?),
            cut: fields.maybe_array("cut")?,
            tokens: records(fields, "tokens")?.into_iter().map(Commitment).collect(),
            sealed: fields.bytes("sealed")?,
            proofs: unframe(&fields.bytes("proofs")?).ok_or("its `proofs` are cut short")?,
            opens: Opened::read(fields)?,
            lock: fields.maybe_array("lock")?.map(Hash),
            consents: records(fields, "consents")?.into_iter().map(consent).collect(),
            substitute: Substitute::read(fields, &seat)?,
            seat,
        })
    }
}

fn unframe(mut bytes: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut proofs = Vec::new();
    while !bytes.is_empty() {
        let (length, rest) = bytes.split_first_chunk()?;
        // No proof is shorter than a scalar; without this, a file of zeros would fill memory with empty ones.
        let length = Some(u32::from_be_bytes(*length) as usize).filter(|&length| length >= 32)?;
        let (proof, rest) = rest.split_at_checked(length)?;
        proofs.push(proof.to_vec());
        bytes = rest;
    }
    Some(proofs)
}

/// A statement that stands outside the chain, so that two which cross in the mail both count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Closing {
    pub statement: Statement,
    pub seat: SeatId,
    pub game: Hash,
    /// From format 3 on, since one invitation can begin several games.
    pub seating: Option<Hash>,
    /// How many entries its author had.
    pub after: usize,
    pub date: Option<Date>,
    /// Table talk: hostile text.
    pub say: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Statement {
    /// Giving up, with the openings of any sealed choices that the others need in order to go on.
    Resign(Vec<Opened>),
    /// Willingness to stop with no winner, for ever. Format 1 only.
    Stop,
    /// The seat's key.
    Reveal([u8; 32]),
}

/// A value and its blinding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opened {
    pub value: u8,
    pub blinding: [u8; 32],
}

impl Opened {
    fn write(all: &[Self]) -> Vec<u8> {
        all.iter().flat_map(|one| std::iter::once(one.value).chain(one.blinding)).collect()
    }

    fn read(fields: &mut Reader<'_>) -> Result<Vec<Self>, String> {
        let opened = |[value, blinding @ ..]: [u8; 33]| Self { value, blinding };
        Ok(records(fields, "opens")?.into_iter().map(opened).collect())
    }
}

impl Statement {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Resign(_) => "resign",
            Self::Stop => "stop",
            Self::Reveal(_) => "reveal",
        }
    }
}

impl Form for Closing {
    fn write(&self) -> Fields<'static> {
        let fields = Fields::default().with("closing", self.statement.kind());
        match &self.statement {
            Statement::Resign(opened) => fields.with_bytes("opens", Opened::write(opened)),
            Statement::Stop => fields,
            Statement::Reveal(key) => fields.with_bytes("secret", key),
        }
        .with("seat", &self.seat)
        .with_bytes("game", self.game.0)
        .with_hash("seating", self.seating)
        .with("after", self.after)
        .with_any("date", self.date)
        .with("say", self.say.as_deref().unwrap_or_default())
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        Ok(Self {
            statement: match fields.text("closing")? {
                "resign" => Statement::Resign(Opened::read(fields)?),
                "stop" => Statement::Stop,
                "reveal" => Statement::Reveal(fields.array("secret")?),
                _ => return Err("its `closing` is not resign, stop or reveal".to_owned()),
            },
            seat: fields.parsed("seat")?,
            game: Hash(fields.array("game")?),
            seating: fields.maybe_array("seating")?.map(Hash),
            after: fields.parsed("after")?,
            date: fields.maybe("date")?,
            say: limited(fields, "say", MAX_TALK_BYTES)?,
        })
    }
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn records<const N: usize>(fields: &mut Reader<'_>, key: &'static str) -> Result<Vec<[u8; N]>, String> {
    match fields.bytes(key)?.as_chunks() {
        (records, []) => Ok(records.to_vec()),
        _ => Err(format!("its `{key}` is not a multiple of {N} bytes long")),
    }
}

pub(super) fn limited(
    fields: &mut Reader<'_>,
    key: &'static str,
    limit: usize,
) -> Result<Option<String>, String> {
    match fields.optional(key) {
        Some(text) if text.len() > limit => Err(format!("its `{key}` is past the limit of {limit} bytes")),
        text => Ok(text.map(str::to_owned)),
    }
}
