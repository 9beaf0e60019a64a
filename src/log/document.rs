//! Signed documents.

use std::ops::Deref;
use std::sync::Arc;

use super::fields::{Fields, Reader, SIGNATURE};
use super::forms::Form;
use super::{Closing, Format, Invitation, Join, LogError, MAX_ENTRY_BYTES, Move, Remark, SeatId, yaml};
use crate::crypto::{Hash, Identity, PublicKey, Signature};

/// A document with a signature, which has yet to be checked unless the document is in a log.
#[derive(Debug)]
pub struct Signed<T>(Arc<Parts<T>>);

#[derive(Debug)]
struct Parts<T> {
    body: T,
    hash: Hash,
    signature: Signature,
    /// As fogpost writes it, which is what the limits count.
    yaml: String,
}

impl<T> Clone for Signed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Signed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.body
    }
}

impl<T: Form> Signed<T> {
    /// Signs a document, and reads it back so that nothing is written which could not be read.
    pub fn new(body: &T, identity: &Identity) -> Result<Self, LogError> {
        let fields = body.write();
        let signature = identity.sign(&fields.hash());
        let entry = fields.get("entry").or(fields.get("after")).and_then(|number| number.parse().ok());
        Self::read(&fields.with_bytes(SIGNATURE, signature.0), entry.unwrap_or(1))
    }

    fn read(fields: &Fields<'_>, entry: usize) -> Result<Self, LogError> {
        let damaged = |cause| LogError::damaged(entry, cause);
        let mut reader = Reader::new(fields);
        let body = T::read(&mut reader).map_err(damaged)?;
        let signature = Signature(reader.array(SIGNATURE).map_err(damaged)?);
        let fields = reader.finish().map_err(damaged)?;
        let yaml = yaml::spell(&fields);
        if yaml.len() > MAX_ENTRY_BYTES {
            return Err(yaml::entry_too_large(entry));
        }
        Ok(Self(Arc::new(Parts { body, hash: fields.hash(), signature, yaml })))
    }
}

impl<T> Signed<T> {
    /// The hash of its canonical bytes, without the signature.
    pub fn hash(&self) -> Hash {
        self.0.hash
    }

    pub(super) fn size(&self) -> usize {
        self.0.yaml.len()
    }

    pub(super) fn is_by(&self, key: &PublicKey) -> bool {
        key.signed(&self.0.hash, &self.0.signature)
    }
}

/// Any one document of a log.
#[derive(Clone, Debug)]
pub enum Document {
    Invitation(Signed<Invitation>),
    Join(Signed<Join>),
    Move(Signed<Move>),
    Remark(Signed<Remark>),
    Closing(Signed<Closing>),
}

macro_rules! whichever {
    ($document:expr, $signed:ident => $result:expr) => {
        match $document {
            Document::Invitation($signed) => $result,
            Document::Join($signed) => $result,
            Document::Move($signed) => $result,
            Document::Remark($signed) => $result,
            Document::Closing($signed) => $result,
        }
    };
}

impl Document {
    /// Reads a document of whichever sort its fields show. `entry` is its place, for errors.
    pub fn read(fields: &Fields<'_>, entry: usize) -> Result<Self, LogError> {
        match fields.get("format") {
            Some(format) if Format::spelt(format).is_some() => {
                Signed::read(fields, entry).map(Self::Invitation)
            }
            Some(format) => {
                Err(LogError::UnknownFormat { found: format!("{:.20}", format.escape_debug().to_string()) })
            }
            None if fields.get("joins").is_some() => Signed::read(fields, entry).map(Self::Join),
            None if fields.get("closing").is_some() => Signed::read(fields, entry).map(Self::Closing),
            None if fields.get("remark").is_some() => Signed::read(fields, entry).map(Self::Remark),
            None => Signed::read(fields, entry).map(Self::Move),
        }
    }

    /// The document as it is written, the signature included.
    pub fn yaml(&self) -> &str {
        whichever!(self, signed => &signed.0.yaml)
    }

    #[cfg(test)]
    pub fn fields(&self) -> Fields<'static> {
        let fields = yaml::reread(self.yaml()).flatten().flat_map(|fields| fields.0);
        Fields(fields.map(|(key, value)| (key.into_owned().into(), value.into_owned().into())).collect())
    }

    pub fn hash(&self) -> Hash {
        whichever!(self, signed => signed.hash())
    }

    pub(super) fn size(&self) -> usize {
        whichever!(self, signed => signed.size())
    }

    pub fn seat(&self) -> &SeatId {
        match self {
            Self::Invitation(invitation) => &invitation.host.seat,
            Self::Join(join) => &join.player.seat,
            Self::Move(entry) => &entry.seat,
            Self::Remark(remark) => &remark.seat,
            Self::Closing(closing) => &closing.seat,
        }
    }

    pub fn date(&self) -> Option<crate::date::Date> {
        match self {
            Self::Invitation(invitation) => invitation.date,
            Self::Join(join) => join.date,
            Self::Move(entry) => entry.date,
            Self::Remark(remark) => Some(remark.date),
            Self::Closing(closing) => closing.date,
        }
    }

    /// Whether it is only the date of a hand-off, and so has no place in the story.
    pub fn is_date(&self) -> bool {
        matches!(self, Self::Remark(remark) if remark.saying == super::Saying::Sent)
    }

    /// The number it claims; `None` for a remark or a closing statement.
    pub fn entry(&self) -> Option<usize> {
        match self {
            Self::Invitation(_) => Some(1),
            Self::Join(join) => Some(join.entry),
            Self::Move(entry) => Some(entry.entry),
            Self::Remark(_) | Self::Closing(_) => None,
        }
    }
}
