//! The titles that this program plays. Nothing else names them all.

use crate::referee::Shelf;

/// The default title comes first.
pub const TITLES: Shelf = &[];
