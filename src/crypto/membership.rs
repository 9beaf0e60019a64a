//! Proofs that commitments hold values from given sets, under AND, OR and thresholds.

use curve25519_dalek::{RistrettoPoint, Scalar};
use sigma_proofs::composition::{ComposedInstance, ComposedWitness};
use sigma_proofs::linear_relation::{self, Equation};

use super::commitment::{H, times_g};
use super::{Commitment, Invalid, Opening, Tag};

/// A statement about commitments, each named by a `Name`.
#[derive(Clone, Debug)]
pub enum Membership<Name> {
    In(Name, Commitment, Vec<u8>),
    AtLeast(usize, Vec<Self>),
}

type Instance = ComposedInstance<RistrettoPoint>;
type Witness = ComposedWitness<RistrettoPoint>;

/// How a node joins its branches. The three have different proof bytes.
enum Link {
    All,
    Any,
    Threshold,
}

fn link(count: usize, branches: usize) -> Link {
    match count {
        _ if count == branches => Link::All,
        1 => Link::Any,
        _ => Link::Threshold,
    }
}

impl<Name> Membership<Name> {
    /// Proves the statement, given the opening of each name. The proof's length depends on the statement alone.
    pub fn prove(&self, tag: &Tag, opening: &impl Fn(&Name) -> Option<Opening>) -> Result<Vec<u8>, Invalid> {
        sigma_proofs::prove_compact(&tag.0, &self.instance()?, &self.witness(opening)?).map_err(|_| Invalid)
    }

    pub fn verify(&self, tag: &Tag, proof: &[u8]) -> Result<(), Invalid> {
        sigma_proofs::verify_compact(&tag.0, &self.instance()?, proof).map_err(|_| Invalid)
    }

    #[cfg(test)]
    pub fn encoding(&self) -> Vec<u8> {
        sigma_proofs::NargCodec::encode_instance(&self.instance().unwrap()).as_ref().to_vec()
    }

    fn instance(&self) -> Result<Instance, Invalid> {
        let (count, branches): (_, Result<Vec<Instance>, _>) = match self {
            Self::In(_, commitment, values) => {
                let point = commitment.point()?;
                (1, values.iter().map(|&value| holds(point, value)).collect())
            }
            Self::AtLeast(count, parts) => (*count, parts.iter().map(Self::instance).collect()),
        };
        let branches = branches?;
        match link(count, branches.len()) {
            Link::All => Instance::and(branches),
            Link::Any => Instance::or(branches),
            Link::Threshold => Instance::threshold(count, branches),
        }
        .map_err(|_| Invalid)
    }

    /// Every leaf gets its commitment's blinding; the prover finds, in constant time, the leaves it satisfies.
    fn witness(&self, opening: &impl Fn(&Name) -> Option<Opening>) -> Result<Witness, Invalid> {
        let (count, branches): (_, Vec<Witness>) = match self {
            Self::In(name, _, values) => {
                let blinding = opening(name).ok_or(Invalid)?.blinding;
                (1, values.iter().map(|_| vec![blinding].into()).collect())
            }
            Self::AtLeast(count, parts) => {
                (*count, parts.iter().map(|part| part.witness(opening)).collect::<Result<_, _>>()?)
            }
        };
        Ok(match link(count, branches.len()) {
            Link::All => Witness::and(branches),
            Link::Any => Witness::or(branches),
            Link::Threshold => Witness::threshold(branches),
        })
    }
}

/// `C - v*G = r*H`, for a secret `r`. Elements 0 and 1 are the library's own; `H` is 2 and `C - v*G` is 3.
fn holds(commitment: RistrettoPoint, value: u8) -> Result<Instance, Invalid> {
    let equation = Equation { image: vec![(3, Scalar::ONE)], terms: vec![(0, 2, Scalar::ONE)] };
    let relation = linear_relation::Instance::new(vec![*H, commitment - times_g(value)], vec![equation]);
    relation.map(Instance::from).map_err(|_| Invalid)
}
