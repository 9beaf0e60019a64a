//! The checker on proofs: each demand of the rules as a statement about commitments.

use rayon::prelude::*;

use super::Fault;
use super::commitments::Commitments;
use crate::crypto::{Commitment, Domain, Hash, Invalid, Membership, Opening, Shuffle, Tag};
use crate::game::{Claim, Demand, Refusal, Table, Token};
use crate::log::{Move, SeatId, Signed};

/// What an entry's proofs and box are bound to. The game's id covers the format and the rules.
pub(super) fn context(game: &Hash, previous: &Hash, seat: &SeatId, action: &str) -> Hash {
    Domain::Context.hash([&game.0[..], &previous.0, seat.as_str().as_bytes(), action.as_bytes()])
}

/// One thing that an entry must prove.
pub(super) struct Obligation {
    tag: Tag,
    statement: Statement,
    /// The reason to give if it is not proved.
    refusal: Refusal,
}

enum Statement {
    Reveal { token: Token, commitment: Commitment, value: u8 },
    Membership(Membership<Token>),
    Shuffle { old: Vec<Token>, new: Vec<Token>, shuffle: Shuffle },
}

/// The obligations of an entry whose new tokens are already in `commitments`, in the order of its proofs.
pub(super) fn obligations(
    demands: &[Demand],
    context: &Hash,
    commitments: &Commitments,
    table: &Table,
) -> Result<Vec<Obligation>, Refusal> {
    let commitment = |token: Token| commitments.commitment(table, token);
    let each = |tokens: &[Token]| tokens.iter().map(|&token| commitment(token)).collect::<Option<_>>();
    let statement = |demand: &Demand| match demand {
        Demand::Fresh(_) => None,
        &Demand::Reveal(token, value) => {
            Some(Statement::Reveal { token, commitment: commitment(token)?, value: value.0 })
        }
        Demand::Holds { claim, .. } => membership(claim, &commitment).map(Statement::Membership),
        Demand::Mix { width, old, new } => {
            let shuffle = Shuffle { width: *width, old: each(old)?, new: each(new)? };
            Some(Statement::Shuffle { old: old.clone(), new: new.clone(), shuffle })
        }
    };
    let proved = demands.iter().filter(|demand| !matches!(demand, Demand::Fresh(_)));
    let obligation = |(demand, position): (&Demand, u32)| {
        let statement = statement(demand).ok_or_else(|| demand.refusal())?;
        Ok(Obligation { tag: Tag::new(context, position), statement, refusal: demand.refusal() })
    };
    proved.zip(0..).map(obligation).collect()
}

/// The proofs of an entry whose new tokens are already in `commitments`.
pub(super) fn prove(
    demands: &[Demand],
    context: &Hash,
    commitments: &Commitments,
    table: &Table,
) -> Result<Vec<Vec<u8>>, Refusal> {
    let due = obligations(demands, context, commitments, table)?;
    due.par_iter().map(|due| due.prove(&|&token| commitments.opening(table, token))).collect()
}

fn membership(claim: &Claim, commitment: &impl Fn(Token) -> Option<Commitment>) -> Option<Membership<Token>> {
    Some(match claim {
        &Claim::In(token, set) => {
            Membership::In(token, commitment(token)?, set.iter().map(|v| v.0).collect())
        }
        Claim::AtLeast(count, claims) => Membership::AtLeast(
            *count,
            claims.iter().map(|c| membership(c, commitment)).collect::<Option<_>>()?,
        ),
    })
}

impl Obligation {
    fn prove(&self, opening: &impl Fn(&Token) -> Option<Opening>) -> Result<Vec<u8>, Refusal> {
        let openings =
            |tokens: &[Token]| tokens.iter().map(opening).collect::<Option<Vec<_>>>().ok_or(Invalid);
        let proof = || match &self.statement {
            Statement::Reveal { token, .. } => Ok(opening(token).ok_or(Invalid)?.evidence()),
            Statement::Membership(membership) => membership.prove(&self.tag, opening),
            Statement::Shuffle { old, new, shuffle } => {
                shuffle.prove(&self.tag, &openings(old)?, &openings(new)?)
            }
        };
        proof().map_err(|Invalid| self.refusal.clone())
    }

    fn verify(&self, proof: &[u8]) -> Result<(), Invalid> {
        match &self.statement {
            Statement::Reveal { commitment, value, .. } => commitment.verify_opening(*value, proof),
            Statement::Membership(membership) => membership.verify(&self.tag, proof),
            Statement::Shuffle { shuffle, .. } => shuffle.verify(&self.tag, proof),
        }
    }
}

/// Proofs that replay has met and that are still to be verified.
#[derive(Default)]
pub(super) struct Pending(Vec<(Signed<Move>, usize, Obligation)>);

impl Pending {
    pub fn add(&mut self, entry: &Signed<Move>, obligations: Vec<Obligation>) {
        self.0.extend(
            obligations.into_iter().enumerate().map(|(at, obligation)| (entry.clone(), at, obligation)),
        );
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What each proof is of, as the published vectors have it.
    #[cfg(test)]
    pub fn statements(&self) -> Vec<serde_json::Value> {
        let statement = |(_, _, due): &(_, _, Obligation)| {
            let tag = hex::encode(due.tag.bytes());
            match &due.statement {
                Statement::Reveal { commitment, value, .. } => {
                    serde_json::json!({ "commitment": hex::encode(commitment.0), "value": value })
                }
                Statement::Membership(membership) => {
                    serde_json::json!({ "tag": tag, "statement": hex::encode(membership.encoding()) })
                }
                Statement::Shuffle { shuffle, .. } => {
                    let [x, y, statement] = shuffle.encoding(&due.tag).map(hex::encode);
                    serde_json::json!({ "tag": tag, "x": x, "y": y, "statement": statement })
                }
            }
        };
        self.0.iter().map(statement).collect()
    }

    /// Verifies them on all cores, and names the earliest that fails.
    pub fn verify(self) -> Result<(), Fault> {
        // A command that only looks has none, and need not start any threads.
        if self.0.is_empty() {
            return Ok(());
        }
        let fails = |(entry, at, obligation): &&(Signed<Move>, usize, Obligation)| {
            entry.proofs.get(*at).is_none_or(|proof| obligation.verify(proof).is_err())
        };
        match self.0.par_iter().find_first(fails) {
            None => Ok(()),
            Some((entry, _, obligation)) => Err(Fault::breach(
                entry.entry,
                &entry.seat,
                format!("{} (its proof fails)", obligation.refusal),
            )),
        }
    }
}
