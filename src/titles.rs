//! The titles that this program plays. Nothing else names them all.

use crate::bear_trap::BearTrap;
use crate::hammer_sickle::HammerSickle;
use crate::referee::{Shelf, Shelved};

/// The default title comes first.
pub const TITLES: Shelf = &[&Shelved::<BearTrap>::TITLE, &Shelved::<HammerSickle>::TITLE];
