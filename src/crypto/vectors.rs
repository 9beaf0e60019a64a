//! Known answers, which pin the formats. If one fails, logs that are already signed no longer verify.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use zeroize::Zeroizing;

use super::*;

const SEALED: &str = "\
    BQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFwmiplZdZBwfrpKUX+Wk2YxMQUMTQSNWHIpI5+wLYdYNMCI3/vaiLwmIRZ5G7OgP2hp4=";
const MEMBERSHIP: &str = "\
    DE3OLrVK63YU6WLWln51umxDlDNSkue1NlUwJrcAMmUHcnJ9WZObLLIVp/Td5kL/NiVDfYWOyJgkTOv45Df0xAP30g1bKuFR9vAa\
    621/tLAHZIb5WYKzhed6KENOFTq5D+ppCLW39VF8Et1g9uerwlXYr7WSg6shEbCrsGthdHMHfGuGjao6Qvy3OXuJjv7vi071PYbS\
    RuyWNnyLytDwXQlW09+lm7CBehRzMHKOa04OoUsU5XProo8v0FBI2uoWDnY3lphpdzwNLUOArIh27n5DY7MXIJ1KV67XxQ2OzFo=";
const SHUFFLE: &str = "\
    BIOmnStZelskPJz7NlB5R9vWGsyUCbhNT75yvPce0O0HAD0v//S4Rl/rLjN2ELkeYyuU9Jof9TO9ab/MDdXiXgq2RDChYZkSautk\
    0ujQ6O4ktrXMcX4uYORPM+2wk59uCG59w2y6/k1WtBapZFiJXz52Noj8tWHlFdmJRx9IfFkFBUY7RLrymRaRZMeWk+w8GoJIfTmw\
    iTaLCutK3GfTBwb42XYkyGdTA5RMXMnf0LDqvHUQMEpWYRFP/NIzmSKn";

const CONTEXT: Hash = Hash([3; 32]);

fn identity() -> Identity {
    Identity::from_secret(Zeroizing::new([1; 32]))
}

fn seat_key() -> SeatKey {
    identity().salted_seat_key("north", &Salt([2; 32]))
}

fn token(index: u32, value: u8) -> Opening {
    Opening::new(value, Seed::from_bytes([4; 32]).blinding(index))
}

#[test]
fn the_protocol_page_has_the_values_that_the_code_gives() {
    let (key, document) = (identity().public(), Domain::Document.hash([&b"do"[..], b"pass"]));
    let seated = identity().seat_key("north", &CONTEXT);
    let values = [
        ("`key`", hex::encode(key.0)),
        ("Fingerprint", key.fingerprint().to_string().replace('-', "")),
        ("Seat key", hex::encode(seated.publish())),
        ("of the pass", hex::encode(identity().pass_key("north", &CONTEXT).public().0)),
        ("that seat key", hex::encode(seated.wrap(&[5; 32]))),
        ("consent to `stop`", Domain::Consent.hash([&CONTEXT.0[..], b"north", b"stop"]).to_string()),
        ("the next two rows use", hex::encode(seat_key().publish())),
        ("`lock`", seat_key().lock().to_string()),
        ("`cut`", hex::encode(seat_key().cut(&CONTEXT))),
        ("Roll", Domain::Roll.hash([&CONTEXT.0[..]]).to_string()),
        ("`H`", hex::encode(commitment::H.compress().0)),
        ("holding 5", hex::encode(token(1, 5).commit().0)),
        ("`{do: pass}`", document.to_string()),
        ("its signature", hex::encode(&identity().sign(&document).0[..32])),
    ];
    for (name, value) in values {
        assert!(
            include_str!("../../docs/protocol.md").contains(&format!("{name} | `{value}` |")),
            "{name}: {value}"
        );
    }
    assert_eq!(format!("{CONTEXT:?}"), "030303030303");
}

#[test]
fn a_known_box_opens() {
    let (seed, values) = seat_key().unseal(&CONTEXT, &BASE64.decode(SEALED).unwrap()).unwrap();
    assert_eq!((seed.bytes(), &values[..]), (&[4; 32][..], &[1, 2][..]));
}

#[test]
fn a_known_membership_proof_verifies() {
    let leaf = |index, value, set: &[u8]| Membership::In((), token(index, value).commit(), set.to_vec());
    let claim = Membership::AtLeast(2, vec![leaf(0, 1, &[1]), leaf(1, 5, &[2, 5]), leaf(2, 9, &[0])]);
    assert_eq!(claim.verify(&Tag::new(&CONTEXT, 1), &BASE64.decode(MEMBERSHIP).unwrap()), Ok(()));
}

#[test]
fn a_known_shuffle_proof_verifies() {
    let values = [1, 7, 2, 8, 3, 9, 3, 9, 1, 7, 2, 8];
    let tokens: Vec<_> = (0..).zip(values).map(|(index, value)| token(index, value).commit()).collect();
    let shuffle = Shuffle { width: 2, old: tokens[..6].to_vec(), new: tokens[6..].to_vec() };
    assert_eq!(shuffle.verify(&Tag::new(&CONTEXT, 2), &BASE64.decode(SHUFFLE).unwrap()), Ok(()));
}
