//! A document as a flat map of text, and the canonical bytes that are hashed and signed.

use std::borrow::Cow;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::crypto::{Domain, Hash};

pub(super) const SIGNATURE: &str = "sig";

/// A document's keys and values, in the order they are written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields<'a>(pub Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl Fields<'_> {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_ref())
    }

    /// Adds a field, unless its value is empty: an empty field is always left out.
    pub(super) fn with(mut self, key: &'static str, value: impl ToString) -> Self {
        let value = value.to_string();
        if !value.is_empty() {
            self.0.push((key.into(), value.into()));
        }
        self
    }

    pub(super) fn with_any(self, key: &'static str, value: Option<impl ToString>) -> Self {
        self.with(key, value.map(|value| value.to_string()).unwrap_or_default())
    }

    pub(super) fn with_bytes(self, key: &'static str, bytes: impl AsRef<[u8]>) -> Self {
        self.with(key, BASE64.encode(bytes))
    }

    pub(super) fn with_hash(self, key: &'static str, hash: Option<Hash>) -> Self {
        self.with_bytes(key, hash.as_ref().map_or(&[][..], |hash| &hash.0))
    }

    /// The hash of every key and value but the signature, sorted by key. How a file spells them plays no part.
    pub(super) fn hash(&self) -> Hash {
        let mut sorted: Vec<_> = self.0.iter().collect();
        sorted.sort_unstable_by_key(|(key, _)| key);
        let signed = sorted.into_iter().filter(|(key, _)| key != SIGNATURE);
        Domain::Document.hash(signed.flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()]))
    }
}

/// Takes typed values out of fields, and notices any that nobody asked for. Errors are causes of damage.
pub struct Reader<'a> {
    fields: &'a Fields<'a>,
    taken: Fields<'a>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(fields: &'a Fields<'a>) -> Self {
        Self { fields, taken: Fields(Vec::with_capacity(fields.0.len())) }
    }

    pub(super) fn optional(&mut self, key: &'static str) -> Option<&'a str> {
        let value = self.fields.get(key).filter(|value| !value.is_empty())?;
        self.taken.0.push((key.into(), value.into()));
        Some(value)
    }

    pub(super) fn text(&mut self, key: &'static str) -> Result<&'a str, String> {
        self.optional(key).ok_or_else(|| format!("it has no `{key}`"))
    }

    /// A value that must be written just as it displays, so that it has one spelling.
    pub(super) fn parsed<T: FromStr + ToString>(&mut self, key: &'static str) -> Result<T, String> {
        exactly(key, self.text(key)?)
    }

    /// Such a value, if the field is there.
    pub(super) fn maybe<T: FromStr + ToString>(&mut self, key: &'static str) -> Result<Option<T>, String> {
        self.optional(key).map(|text| exactly(key, text)).transpose()
    }

    /// Such values with single spaces between; none if the field is absent.
    pub(super) fn list<T: FromStr + ToString>(&mut self, key: &'static str) -> Result<Vec<T>, String> {
        self.optional(key)
            .into_iter()
            .flat_map(|list| list.split(' '))
            .map(|word| exactly(key, word))
            .collect()
    }

    /// No bytes if the field is absent.
    pub(super) fn bytes(&mut self, key: &'static str) -> Result<Vec<u8>, String> {
        let Some(text) = self.optional(key) else { return Ok(Vec::new()) };
        BASE64.decode(text).map_err(|_| format!("its `{key}` is not base64"))
    }

    pub(super) fn array<const N: usize>(&mut self, key: &'static str) -> Result<[u8; N], String> {
        self.bytes(key)?.try_into().map_err(|_| format!("its `{key}` is missing or is not {N} bytes long"))
    }

    /// Such bytes, if the field is there.
    pub(super) fn maybe_array<const N: usize>(
        &mut self,
        key: &'static str,
    ) -> Result<Option<[u8; N]>, String> {
        self.fields.get(key).map(|_| self.array(key)).transpose()
    }

    /// The same fields in the order they were taken, which is the order in which they are written.
    pub(super) fn finish(self) -> Result<Fields<'a>, String> {
        if self.taken.0.len() == self.fields.0.len() {
            return Ok(self.taken);
        }
        Err(match self.fields.0.iter().find(|(key, _)| self.taken.get(key).is_none()) {
            Some((key, _)) => format!("it has an unknown or empty field {key:?}"),
            None => "it repeats a field".to_owned(),
        })
    }
}

fn exactly<T: FromStr + ToString>(key: &str, text: &str) -> Result<T, String> {
    let value = text.parse().ok().filter(|value: &T| value.to_string() == text);
    value.ok_or_else(|| format!("its `{key}` cannot be read"))
}
