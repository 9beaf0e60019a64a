//! Honest and dishonest provers against each kind of proof.

use zeroize::Zeroizing;

use super::*;

fn tag(position: u32) -> Tag {
    Tag::new(&Hash([7; 32]), position)
}

fn openings(values: &[u8]) -> Vec<Opening> {
    let seed = Seed::generate();
    values.iter().zip(0..).map(|(&value, index)| Opening::new(value, seed.blinding(index))).collect()
}

fn commit(openings: &[Opening]) -> Vec<Commitment> {
    openings.iter().map(Opening::commit).collect()
}

/// Runs the honest prover on whatever it is given, and the verifier on the result.
fn shuffle(width: usize, old: &[u8], new: &[u8]) -> Result<(), Invalid> {
    let (old, new) = (openings(old), openings(new));
    let statement = Shuffle { width, old: commit(&old), new: commit(&new) };
    statement.verify(&tag(0), &statement.prove(&tag(0), &old, &new)?)
}

fn at_least(count: usize, held: &[Opening], set: &[u8]) -> Membership<usize> {
    let leaves =
        held.iter().enumerate().map(|(at, opening)| Membership::In(at, opening.commit(), set.to_vec()));
    Membership::AtLeast(count, leaves.collect())
}

fn prove(statement: &Membership<usize>, held: &[Opening]) -> Result<Vec<u8>, Invalid> {
    statement.prove(&tag(0), &|&at| held.get(at).cloned())
}

#[test]
fn a_reveal_opens_to_one_value_only() {
    let opening = &openings(&[5])[0];
    assert_eq!(opening.commit().verify_opening(5, &opening.evidence()), Ok(()));
    assert_eq!(opening.commit().verify_opening(6, &opening.evidence()), Err(Invalid));
    assert_eq!(opening.commit().verify_opening(5, &[0xff; 32]), Err(Invalid));
    assert_eq!(opening.commit().verify_opening(5, &opening.evidence()[1..]), Err(Invalid));
    assert_eq!(Commitment::public(9), Opening::new(9, Blinding::NONE).commit());
}

#[test]
fn a_shuffle_must_keep_the_multiset() {
    assert_eq!(shuffle(1, &[1, 2, 2, 0], &[2, 0, 1, 2]), Ok(()));
    assert_eq!(shuffle(1, &[4], &[4]), Ok(()));
    for forged in [[2, 2, 2, 2], [1, 1, 2, 0], [1, 1, 1, 2], [3, 2, 0, 0]] {
        assert_eq!(shuffle(1, &[1, 2, 2, 0], &forged), Err(Invalid), "{forged:?}");
    }
}

#[test]
fn a_shuffle_keeps_rows_whole() {
    assert_eq!(shuffle(2, &[1, 7, 2, 8], &[2, 8, 1, 7]), Ok(()));
    assert_eq!(shuffle(2, &[1, 7, 2, 8], &[1, 8, 2, 7]), Err(Invalid));
    assert_eq!(shuffle(2, &[1, 7, 2, 8], &[7, 1, 8, 2]), Err(Invalid));
}

#[test]
fn a_shuffle_of_the_wrong_shape_is_refused() {
    assert_eq!(shuffle(1, &[1, 2], &[1, 2, 3]), Err(Invalid));
    assert_eq!(shuffle(2, &[1, 2, 3], &[1, 2, 3]), Err(Invalid));
    for width in [0, 1] {
        assert_eq!(Shuffle { width, old: vec![], new: vec![] }.verify(&tag(0), &[0; 32]), Err(Invalid));
    }
}

#[test]
fn a_shuffle_proof_fits_one_statement_and_one_place() {
    let (old, new) = (openings(&[1, 2, 3]), openings(&[3, 1, 2]));
    let mut statement = Shuffle { width: 1, old: commit(&old), new: commit(&new) };
    let proof = statement.prove(&tag(0), &old, &new).unwrap();
    assert_eq!(proof.len(), 64 * 3);
    assert_eq!(statement.verify(&tag(1), &proof), Err(Invalid));
    assert_eq!(statement.verify(&tag(0), &[&proof[..], &[0]].concat()), Err(Invalid));
    statement.new.swap(0, 1);
    assert_eq!(statement.verify(&tag(0), &proof), Err(Invalid));
    statement.new[0] = Commitment([0xff; 32]);
    assert_eq!(statement.verify(&tag(0), &proof), Err(Invalid));
}

#[test]
fn a_threshold_holds_exactly_when_enough_values_are_in_the_set() {
    for inside in 0..=4 {
        let values: Vec<_> = (0..4).map(|at| if at < inside { 1 + at % 2 } else { 9 }).collect();
        let held = openings(&values);
        for count in 1..=4 {
            let statement = at_least(count.into(), &held, &[1, 2]);
            let verdict = prove(&statement, &held).and_then(|proof| statement.verify(&tag(0), &proof));
            assert_eq!(verdict.is_ok(), inside >= count, "{count} of {values:?}");
        }
    }
}

#[test]
fn a_membership_proof_fits_one_statement_and_one_place() {
    let held = openings(&[1, 2, 9]);
    let proof = prove(&at_least(2, &held, &[1, 2]), &held).unwrap();
    assert_eq!(at_least(2, &held, &[1, 2]).verify(&tag(1), &proof), Err(Invalid));
    assert_eq!(at_least(3, &held, &[1, 2]).verify(&tag(0), &proof), Err(Invalid));
    assert_eq!(at_least(2, &held, &[1, 3]).verify(&tag(0), &proof), Err(Invalid));
}

#[test]
fn a_proof_is_as_long_whichever_branches_are_true() {
    let length = |values| {
        let held = openings(values);
        prove(&at_least(2, &held, &[1, 2]), &held).unwrap().len()
    };
    assert_eq!(length(&[1, 2, 9]), length(&[9, 2, 2]));
    assert_eq!(length(&[1, 2, 9]), length(&[1, 1, 1]));
}

#[test]
fn a_box_opens_only_with_its_key_and_context() {
    let (key, seed) = (SeatKey::from_bytes([1; 32]), Seed::generate());
    let sealed = key.seal(&Hash([2; 32]), &seed, &[4, 5]);
    assert_eq!(sealed.len(), SeatKey::sealed_length(2));
    let (opened, values) = key.unseal(&Hash([2; 32]), &sealed).unwrap();
    assert_eq!((opened.bytes(), &values[..]), (seed.bytes(), &[4, 5][..]));
    assert!(key.unseal(&Hash([3; 32]), &sealed).is_none());
    assert!(SeatKey::from_bytes([9; 32]).unseal(&Hash([2; 32]), &sealed).is_none());
    assert!(key.unseal(&Hash([2; 32]), &sealed[..20]).is_none());
}

#[test]
fn keys_and_cuts_differ_with_every_input() {
    let [me, you] = [1, 2].map(|byte| Identity::from_secret(Zeroizing::new([byte; 32])));
    let keys = [(&me, "a", 1), (&me, "b", 1), (&me, "a", 2), (&you, "a", 1)];
    let keys = keys.map(|(who, seat, seating)| who.seat_key(seat, &Hash([seating; 32])));
    let keys = [&keys[..], &[me.salted_seat_key("a", &Salt([1; 32]))]].concat();
    let cuts = keys.iter().flat_map(|key| [key.cut(&Hash([0; 32])), key.cut(&Hash([1; 32])), key.lock().0]);
    assert_eq!(cuts.collect::<std::collections::BTreeSet<_>>().len(), 15);
    assert_eq!(keys[0].cut(&Hash([0; 32])), me.seat_key("a", &Hash([1; 32])).cut(&Hash([0; 32])));
}

#[test]
fn a_signature_fits_one_key_and_one_hash() {
    let (me, hash) = (Identity::generate(), Hash([1; 32]));
    let restored = Identity::from_secret(Zeroizing::new(*me.secret()));
    assert!(me.public().signed(&hash, &restored.sign(&hash)));
    assert!(!me.public().signed(&Hash([2; 32]), &me.sign(&hash)));
    assert!(!Identity::generate().public().signed(&hash, &me.sign(&hash)));
    // The neutral point as key and as R, with s = 0, passes the lax equation for any message.
    let mut neutral = [0; 64];
    neutral[0] = 1;
    assert!(!PublicKey(std::array::from_fn(|at| neutral[at])).signed(&hash, &Signature(neutral)));
}

#[test]
fn secrets_stay_out_of_debug_output_and_fingerprints_read_back() {
    let me = Identity::generate();
    let fingerprint = me.public().fingerprint();
    assert_eq!(
        format!("{me:?} {:?}", SeatKey::from_bytes([1; 32])),
        format!("Identity({fingerprint}) SeatKey(..)")
    );
    assert_eq!(fingerprint.to_string().to_uppercase().parse::<Fingerprint>().unwrap(), fingerprint);
    assert!("1234-5678".parse::<Fingerprint>().is_err());
}
