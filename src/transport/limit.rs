//! How much is read of each sort of file.

use std::fmt;

use super::TransportError;
use crate::log::MAX_LOG_BYTES;

/// The most that is read of some sort of file.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub bytes: usize,
    /// The sort, as in "for a log".
    pub what: &'static str,
}

impl Limit {
    pub const LOG: Self = Self { bytes: MAX_LOG_BYTES, what: "a log" };
    pub const MAIL: Self = Self { bytes: 32 << 20, what: "a mail (and 16 MiB for a log)" };
    pub const STORED: Self = Self { bytes: 256 << 20, what: "a backup or a file of the home" };

    pub fn check(self, name: impl fmt::Display, size: u64) -> Result<(), TransportError> {
        if size > self.bytes as u64 {
            return Err(TransportError::Oversized { name: name.to_string(), limit: self });
        }
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bytes >> 20 {
            0 => write!(f, "{} KiB for {}", self.bytes >> 10, self.what),
            mebibytes => write!(f, "{mebibytes} MiB for {}", self.what),
        }
    }
}
