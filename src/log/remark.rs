//! Remarks: what a player can say whoever's move it is. They stand outside the chain, so they
//! cross anything in the mail and never fork a game.

use super::fields::{Fields, Reader};
use super::forms::{Form, limited};
use super::{MAX_REMARKED_TALK_BYTES, MAX_REMARKS, MAX_TALK_BYTES, Proposal, SeatId, Signed};
use crate::crypto::{Hash, Signature};
use crate::date::Date;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub saying: Saying,
    pub seat: SeatId,
    pub game: Hash,
    /// The entry that it follows.
    pub after: usize,
    /// That entry's hash. From format 3 on, every remark but talk has it.
    pub head: Option<Hash>,
    /// More than the remarks that its author had, which keeps a conversation in order with no clock.
    pub number: u32,
    pub date: Date,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saying {
    /// Table talk: hostile text.
    Talk(String),
    /// The entry that it follows was sent at its date.
    Sent,
    /// The seat to move has overrun the pace.
    Claim,
    /// The signature is what an entry carries.
    Consent(Proposal, Signature),
    /// The consents so far are not to be used. It binds nobody: only honest programs heed it.
    Decline(Proposal),
    /// Format 2's offer to stop with no winner. Only offers of one round agree.
    Stop { round: u32 },
    /// Format 2's end of a round of offers.
    Withdraw { round: u32 },
    /// Format 2's vote to go on without a seat.
    Drop { absent: SeatId },
}

impl Saying {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Talk(_) => "say",
            Self::Stop { .. } => "stop",
            Self::Withdraw { .. } => "withdraw",
            Self::Sent => "sent",
            Self::Claim => "claim",
            Self::Consent(..) => "consent",
            Self::Decline(_) => "decline",
            Self::Drop { .. } => "drop",
        }
    }
}

impl Form for Remark {
    fn write(&self) -> Fields<'static> {
        let fields = Fields::default().with("remark", self.saying.kind());
        match &self.saying {
            Saying::Talk(text) => fields.with("say", text),
            Saying::Stop { round } | Saying::Withdraw { round } => fields.with("round", round),
            Saying::Sent | Saying::Claim => fields,
            Saying::Consent(proposal, signature) => {
                fields.with("proposal", proposal).with_bytes("consent", signature.0)
            }
            Saying::Decline(proposal) => fields.with("proposal", proposal),
            Saying::Drop { absent } => fields.with("absent", absent),
        }
        .with("seat", &self.seat)
        .with_bytes("game", self.game.0)
        .with("after", self.after)
        .with_hash("head", self.head)
        .with("number", self.number)
        .with("date", self.date)
    }

    fn read(fields: &mut Reader<'_>) -> Result<Self, String> {
        Ok(Self {
            saying: match fields.text("remark")? {
                "say" => Saying::Talk(limited(fields, "say", MAX_TALK_BYTES)?.ok_or("it has no `say`")?),
                "stop" => Saying::Stop { round: fields.parsed("round")? },
                "withdraw" => Saying::Withdraw { round: fields.parsed("round")? },
                "sent" => Saying::Sent,
                "claim" => Saying::Claim,
                "consent" => Saying::Consent(fields.parsed("proposal")?, Signature(fields.array("consent")?)),
                "decline" => Saying::Decline(fields.parsed("proposal")?),
                "drop" => Saying::Drop { absent: fields.parsed("absent")? },
                _ => return Err("its `remark` is of no known kind".to_owned()),
            },
            seat: fields.parsed("seat")?,
            game: Hash(fields.array("game")?),
            after: fields.parsed::<std::num::NonZeroUsize>("after")?.get(),
            head: fields.maybe_array("head")?.map(Hash),
            number: fields.parsed("number")?,
            date: fields.parsed("date")?,
        })
    }
}

/// A set of remarks other than dates, in the order in which they are told. Each seat has room of its own for each kind.
#[derive(Clone, Debug, Default)]
pub(super) struct Remarks(Vec<Signed<Remark>>);

impl Remarks {
    pub fn all(&self) -> &[Signed<Remark>] {
        &self.0
    }

    /// Those that follow any of these entries.
    pub fn after(&self, entries: std::ops::RangeInclusive<usize>) -> &[Signed<Remark>] {
        let before = |entry| self.0.partition_point(|remark| remark.after < entry);
        &self.0[before(*entries.start())..before(entries.end() + 1)]
    }

    /// Whether it is new, and its seat has room for it.
    pub fn wants(&self, remark: &Signed<Remark>) -> bool {
        let like = |it: &&Signed<Remark>| it.seat == remark.seat && it.saying.kind() == remark.saying.kind();
        let like = self.0.iter().filter(like).chain([remark]);
        self.place(remark).is_err()
            && match remark.saying {
                Saying::Talk(_) => like.map(Signed::size).sum::<usize>() <= MAX_REMARKED_TALK_BYTES,
                _ => like.count() <= MAX_REMARKS,
            }
    }

    pub fn insert(&mut self, remark: Signed<Remark>) {
        if let Err(place) = self.place(&remark) {
            self.0.insert(place, remark);
        }
    }

    pub fn retain(&mut self, keep: impl FnMut(&Signed<Remark>) -> bool) {
        self.0.retain(keep);
    }

    fn place(&self, remark: &Signed<Remark>) -> Result<usize, usize> {
        let key = |it: &Signed<Remark>| (it.after, it.number, it.hash());
        self.0.binary_search_by_key(&key(remark), key)
    }
}
