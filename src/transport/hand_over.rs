//! The file by which a player hands a seat to a substitute: the pass for that one seat, and the game so far.

use serde::{Deserialize, Serialize};

use super::{Delivery, Parcel, TransportError, stored};
use crate::log::{Log, SeatPass};

/// What such a file has besides the log. The link has not been checked.
#[derive(Debug)]
pub struct HandOver {
    pub pass: SeatPass,
    pub link: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// It comes first, so that the beginning of a file shows that it is a secret.
    hand_over: SeatPass,
    /// The game's link, if it travels by relay.
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    /// As YAML, so that the reader of logs applies its limits.
    log: String,
}

pub fn write(pass: SeatPass, link: Option<String>, log: &Log) -> String {
    stored::write(&Stored { hand_over: pass, link, log: log.to_yaml() })
}

/// Whether a text is such a file, even a damaged one.
pub fn is_one(text: &str) -> bool {
    let beginning = &text[..text.floor_char_boundary(1024)];
    stored::holds_a_key(beginning) && beginning.contains("\"hand_over\"")
}

pub(super) fn read(text: &str) -> Result<Delivery, TransportError> {
    let Stored { hand_over, link, log } =
        stored::read(text, "it", "a whole hand-over file").map_err(|error| match error {
            TransportError::Corrupt { .. } => TransportError::SpoiltHandOver,
            other => other,
        })?;
    Ok(Delivery {
        parcels: vec![Parcel::from_yaml(&log)?],
        hand_over: Some(HandOver { pass: hand_over, link }),
        ..Delivery::default()
    })
}
