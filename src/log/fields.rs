//! A document as a flat map of text, and the canonical bytes that are hashed and signed.

use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};

use crate::crypto::{Domain, Hash};

pub(super) const SIGNATURE: &str = "sig";

/// A document's keys and values, in the order they are written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fields(pub Vec<(String, String)>);

impl Fields {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// Adds a field, unless its value is empty: an empty field is always left out.
    pub(super) fn with(mut self, key: &str, value: impl ToString) -> Self {
        let value = value.to_string();
        if !value.is_empty() {
            self.0.push((key.to_owned(), value));
        }
        self
    }

    pub(super) fn with_bytes(self, key: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.with(key, BASE64.encode(bytes))
    }

    /// The hash of every key and value but the signature, sorted by key. How a file spells them plays no part.
    pub(super) fn hash(&self) -> Hash {
        let mut signed: Vec<_> = self.0.iter().filter(|(key, _)| key != SIGNATURE).collect();
        signed.sort_unstable_by_key(|(key, _)| key);
        Domain::Document.hash(signed.into_iter().flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()]))
    }
}

/// Takes typed values out of fields, and notices any that nobody asked for. Errors are causes of damage.
pub struct Reader<'a> {
    fields: &'a Fields,
    taken: Vec<(&'static str, &'a str)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(fields: &'a Fields) -> Self {
        Self { fields, taken: Vec::new() }
    }

    pub(super) fn optional(&mut self, key: &'static str) -> Option<&'a str> {
        let value = self.fields.get(key).filter(|value| !value.is_empty())?;
        self.taken.push((key, value));
        Some(value)
    }

    pub(super) fn text(&mut self, key: &'static str) -> Result<&'a str, String> {
        self.optional(key).ok_or_else(|| format!("it has no `{key}`"))
    }

    /// A value that must be written just as it displays, so that it has one spelling.
    pub(super) fn parsed<T: FromStr + ToString>(&mut self, key: &'static str) -> Result<T, String> {
        exactly(key, self.text(key)?)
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
        BASE64
            .decode(self.optional(key).unwrap_or_default())
            .map_err(|_| format!("its `{key}` is not base64"))
    }

    pub(super) fn array<const N: usize>(&mut self, key: &'static str) -> Result<[u8; N], String> {
        self.bytes(key)?.try_into().map_err(|_| format!("its `{key}` is missing or is not {N} bytes long"))
    }

    /// The same fields in the order they were taken, which is the order in which they are written.
    pub(super) fn finish(self) -> Result<Fields, String> {
        let mut keys = self.fields.0.iter().map(|(key, _)| key);
        if let Some(key) = keys.find(|key| self.taken.iter().all(|(taken, _)| taken != key)) {
            return Err(format!("it has an unknown or empty field {key:?}"));
        }
        if self.taken.len() != self.fields.0.len() {
            return Err("it repeats a field".to_owned());
        }
        Ok(Fields(self.taken.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect()))
    }
}

fn exactly<T: FromStr + ToString>(key: &str, text: &str) -> Result<T, String> {
    let value = text.parse().ok().filter(|value: &T| value.to_string() == text);
    value.ok_or_else(|| format!("its `{key}` cannot be read"))
}
