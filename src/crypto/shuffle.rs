//! Proofs that new commitments hold the values of old ones, in a secret order.
//!
//! Each row of commitments is folded into one, `C = C_0 + y*C_1 + ...`, with `y` hashed from them all, so
//! that rows can only move whole. With `x` hashed likewise, old rows `C_i` holding `a_i` and new rows `D_i`
//! holding `b_i`, the prover knows the running products `p_i` of `(a_i - x)/(b_i - x)` and some `s_i` with
//!
//! ```text
//! p_i*(D_i - x*G) = p_{i-1}*(C_i - x*G) + s_i*H        i = 1..n,  p_0 = p_n = 1
//! ```
//!
//! So the products of `a_i - x` and of `b_i - x` agree at a random `x`, and the multisets are equal.

use std::ops::{Add, Mul};

use curve25519_dalek::{RistrettoPoint, Scalar};
use sigma_proofs::linear_relation::{Equation, Instance};
use zeroize::Zeroizing;

use super::commitment::H;
use super::{Commitment, Domain, Invalid, Opening, Tag};

/// The statement that the rows of `new` are the rows of `old`. A row is `width` commitments.
#[derive(Clone, Debug)]
pub struct Shuffle {
    pub width: usize,
    pub old: Vec<Commitment>,
    pub new: Vec<Commitment>,
}

struct Challenges {
    x: Scalar,
    y: Scalar,
}

impl Shuffle {
    pub fn prove(&self, tag: &Tag, old: &[Opening], new: &[Opening]) -> Result<Vec<u8>, Invalid> {
        let challenges = self.challenges(tag);
        let instance = self.instance(&challenges)?;
        let Challenges { x, y } = challenges;
        let fold_with = |openings: &[Opening], part: fn(&Opening) -> Scalar| {
            let rows = openings.chunks(self.width);
            Zeroizing::new(rows.filter_map(|row| fold(row.iter().map(part), y)).collect::<Vec<_>>())
        };
        let (a, r) = (fold_with(old, |o| o.value), fold_with(old, |o| o.blinding));
        let (b, t) = (fold_with(new, |o| o.value), fold_with(new, |o| o.blinding));
        let mut inverses = Zeroizing::new(b.iter().map(|b| b - x).collect::<Vec<_>>());
        Scalar::invert_batch_alloc(&mut inverses);

        // The witness is s_1, p_1, s_2, p_2, ..., s_n.
        let mut witness = Zeroizing::new(Vec::with_capacity(2 * a.len()));
        let mut before = Scalar::ONE;
        for (((a, r), inverse), t) in a.iter().zip(&*r).zip(&*inverses).zip(&*t) {
            let product = before * (a - x) * inverse;
            witness.extend([product * t - before * r, product]);
            before = product;
        }
        witness.pop();
        sigma_proofs::prove_compact(&tag.0, &instance, &witness).map_err(|_| Invalid)
    }

    pub fn verify(&self, tag: &Tag, proof: &[u8]) -> Result<(), Invalid> {
        sigma_proofs::verify_compact(&tag.0, &self.instance(&self.challenges(tag))?, proof)
            .map_err(|_| Invalid)
    }

    /// `x`, `y` and the statement.
    #[cfg(test)]
    pub fn encoding(&self, tag: &Tag) -> [Vec<u8>; 3] {
        let challenges = self.challenges(tag);
        let instance = self.instance(&challenges).unwrap();
        let statement = sigma_proofs::NargCodec::encode_instance(&instance).as_ref().to_vec();
        [challenges.x.to_bytes().to_vec(), challenges.y.to_bytes().to_vec(), statement]
    }

    fn challenges(&self, tag: &Tag) -> Challenges {
        let shape = [self.width as u32, self.old.len() as u32].map(u32::to_be_bytes);
        let parts = || {
            let commitments = self.old.iter().chain(&self.new).map(|commitment| &commitment.0[..]);
            [&tag.0[..], &shape[0], &shape[1]].into_iter().chain(commitments)
        };
        Challenges { x: Domain::ShufflePoint.scalar(parts()), y: Domain::ShuffleFold.scalar(parts()) }
    }

    /// Equation `i` is `0 = s_i*H + p_{i-1}*(C_i - x*G) + p_i*(x*G - D_i)`, with the terms of the two
    /// constant products moved to the left. Every coefficient on the right is 1.
    fn instance(&self, &Challenges { x, y }: &Challenges) -> Result<Instance<RistrettoPoint>, Invalid> {
        let rows = self.old.len().checked_div(self.width).ok_or(Invalid)? as u32;
        if rows == 0 || self.old.len() != self.new.len() || !self.old.len().is_multiple_of(self.width) {
            return Err(Invalid);
        }
        let folded = |row: &[Commitment]| {
            fold(row.iter().map(Commitment::point).collect::<Result<Vec<_>, _>>()?.into_iter(), y)
                .ok_or(Invalid)
        };
        let xg = RistrettoPoint::mul_base(&x);
        // Elements 0 and 1 are the library's own; H is 2, and row i (from 0) has 3 + 2i and 4 + 2i.
        let mut elements = vec![*H];
        for (old, new) in self.old.chunks(self.width).zip(self.new.chunks(self.width)) {
            elements.extend([folded(old)? - xg, xg - folded(new)?]);
        }
        let equation = |i: u32| {
            let mut equation = Equation { image: Vec::new(), terms: vec![(2 * i, 2, Scalar::ONE)] };
            let sides =
                [((i > 0).then(|| 2 * i - 1), 3 + 2 * i), ((i + 1 < rows).then_some(2 * i + 1), 4 + 2 * i)];
            for (product, element) in sides {
                match product {
                    Some(product) => equation.terms.push((product, element, Scalar::ONE)),
                    None => equation.image.push((element, -Scalar::ONE)),
                }
            }
            equation
        };
        Instance::new(elements, (0..rows).map(equation).collect()).map_err(|_| Invalid)
    }
}

/// `row_0 + y*row_1 + y^2*row_2 + ...`
fn fold<T>(row: impl DoubleEndedIterator<Item = T>, y: Scalar) -> Option<T>
where
    T: Add<Output = T> + Mul<Scalar, Output = T>,
{
    row.rev().reduce(|higher, item| higher * y + item)
}
