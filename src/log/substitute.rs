//! Handing over a seat: the secret pass that the leaving player gives, and what the substitute's first entry shows of it.
//!
//! The leaving player does not know the substitute's key, and a permission that named nobody could be copied out of
//! the log by anyone. So the permission names a pass key, and the substitute uses that key once, to name their own.

use serde::{Deserialize, Serialize};
use zeroize::Zeroizing;

use super::fields::{Fields, Reader};
use super::forms::limited;
use super::{MAX_NAME_BYTES, Player, SeatId};
use crate::crypto::{Domain, Hash, Identity, PublicKey, SeatKey, Signature};

/// The action of a substitute's first entry.
pub const TAKE_OVER: &str = "take-over";

/// All that is needed to take one seat. It is a secret.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatPass {
    #[serde(with = "hex")]
    pass_key: [u8; 32],
    pub seat: String,
    /// The seat's last move. The pass is void once the seat has made another.
    pub anchor: Hash,
    #[serde(with = "hex")]
    seat_key: [u8; 32],
    #[serde(with = "hex")]
    permission: [u8; 64],
    /// What the substitute likes to be called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

impl std::fmt::Debug for SeatPass {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "SeatPass({})", self.seat)
    }
}

impl SeatPass {
    pub fn new(holder: &Identity, seat: &SeatId, anchor: Hash, seat_key: &SeatKey) -> Self {
        let pass = holder.pass_key(seat.as_str(), &anchor);
        Self {
            pass_key: *pass.secret(),
            seat: seat.to_string(),
            anchor,
            seat_key: *seat_key.publish(),
            permission: holder.sign(&naming(Domain::Permission, &anchor, seat, &pass.public())).0,
            name: None,
        }
    }

    pub fn seat_key(&self) -> SeatKey {
        SeatKey::from_bytes(self.seat_key)
    }

    /// Whether a text has this pass's secret in it.
    pub fn is_in(&self, text: &str) -> bool {
        text.contains(&hex::encode(self.pass_key))
    }

    /// What `identity` shows in order to take the seat.
    pub fn accept(&self, seat: &SeatId, identity: &Identity) -> Substitute {
        let (pass, key) = (Identity::from_secret(Zeroizing::new(self.pass_key)), identity.public());
        Substitute {
            player: Player { seat: seat.clone(), name: self.name.clone(), key },
            pass: pass.public(),
            permission: Signature(self.permission),
            acceptance: pass.sign(&naming(Domain::Acceptance, &self.anchor, seat, &key)),
            wrapped: identity.seat_key(&self.seat, &self.anchor).wrap(&self.seat_key),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Substitute {
    pub player: Player,
    pub pass: PublicKey,
    /// The leaving player's signature, which names the pass.
    pub permission: Signature,
    /// The pass's signature, which names the substitute.
    pub acceptance: Signature,
    /// The seat's key until now, wrapped in the substitute's own.
    pub wrapped: [u8; 32],
}

impl Substitute {
    /// Whether `holder` gave the seat away after the move `anchor`, and it has come to this player.
    pub fn is_permitted(&self, holder: &PublicKey, anchor: &Hash) -> bool {
        let Player { seat, key, .. } = &self.player;
        holder.signed(&naming(Domain::Permission, anchor, seat, &self.pass), &self.permission)
            && self.pass.signed(&naming(Domain::Acceptance, anchor, seat, key), &self.acceptance)
    }

    pub(super) fn write(&self, fields: Fields<'static>) -> Fields<'static> {
        fields
            .with_bytes("key", self.player.key.0)
            .with_any("name", self.player.name.as_ref())
            .with_bytes("pass", self.pass.0)
            .with_bytes("permission", self.permission.0)
            .with_bytes("acceptance", self.acceptance.0)
            .with_bytes("wrapped", self.wrapped)
    }

    pub(super) fn read(fields: &mut Reader<'_>, seat: &SeatId) -> Result<Option<Self>, String> {
        let Some(key) = fields.maybe_array("key")?.map(PublicKey) else { return Ok(None) };
        Ok(Some(Self {
            player: Player { seat: seat.clone(), name: limited(fields, "name", MAX_NAME_BYTES)?, key },
            pass: PublicKey(fields.array("pass")?),
            permission: Signature(fields.array("permission")?),
            acceptance: Signature(fields.array("acceptance")?),
            wrapped: fields.array("wrapped")?,
        }))
    }
}

fn naming(domain: Domain, anchor: &Hash, seat: &SeatId, key: &PublicKey) -> Hash {
    domain.hash([&anchor.0[..], seat.as_str().as_bytes(), &key.0])
}
