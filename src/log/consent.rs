//! What players can agree on, and one seat's signed consent to it.

use std::fmt;
use std::str::FromStr;

use super::SeatId;
use crate::crypto::{Domain, Hash, Signature};

/// It is spelt as the action of the entry that carries it out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// To end the game with no winner.
    Stop,
    /// To go on without this seat.
    Drop(SeatId),
    /// To return to the position after this entry.
    TakeBack(usize),
}

impl Proposal {
    /// What a seat signs to consent to it. The head is of one game and one branch, so the consent fits no other.
    pub fn consent_hash(&self, seat: &SeatId, head: &Hash) -> Hash {
        Domain::Consent.hash([&head.0[..], seat.as_str().as_bytes(), self.to_string().as_bytes()])
    }
}

impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stop => f.write_str("stop"),
            Self::Drop(seat) => write!(f, "drop {seat}"),
            Self::TakeBack(entry) => write!(f, "take-back {entry}"),
        }
    }
}

impl FromStr for Proposal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let proposal = match text.split_once(' ') {
            None if text == "stop" => Self::Stop,
            Some(("drop", seat)) => Self::Drop(seat.parse()?),
            Some(("take-back", entry)) => Self::TakeBack(entry.parse::<u32>().map_err(drop)? as usize),
            _ => return Err(()),
        };
        (proposal.to_string() == text).then_some(proposal).ok_or(())
    }
}

/// A consent as an entry carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consent {
    /// The seat's place among the invitation's, from 0.
    pub seat: u8,
    pub signature: Signature,
}
