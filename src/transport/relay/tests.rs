//! The client against frames that the tests write, with a clock that they set.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::message::{Assembly, Part};
use super::*;
use crate::crypto::{ChannelKey, Hash};

fn link() -> Link {
    let relays = RelayUrl::list("a.example.org, wss://b.example.org:4848/path").unwrap();
    Link { game: Hash([7; 32]), secret: ChannelSecret::from_bytes([9; 32]), relays }
}

fn noise(seed: u64, bytes: usize) -> Item {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    hex::encode((0..bytes / 2).map(|_| rng.random()).collect::<Vec<u8>>()).into()
}

#[test]
fn only_an_encrypted_address_with_a_public_name_is_public() {
    let private = "ws://relay.example.org localhost 127.0.0.1 10.0.0.1:443 2130706433 0x7f.0x1 1.1.1.0x1 [::1] router \
                   [::ffff:1.2.3.a0] nas.local a.LOCALHOST a.internal a.home.arpa";
    assert!(private.split_whitespace().all(|it| !it.parse::<RelayUrl>().is_ok_and(|it| it.is_public())));
    let bad = "http://a.org wss://me@a.org a.org?x a.org#x a.org\\@b a.org:0 a.org:99999 localhost. ａ.org wss:// a.org/%0d";
    assert!(bad.split_whitespace().all(|it| it.parse::<RelayUrl>().is_err()));
    let listed = include_str!("relays.txt").lines().filter(|line| !line.starts_with('#')).count();
    assert_eq!(RelayUrl::built_in().iter().filter(|it| it.is_public()).count(), listed);
}

#[test]
fn a_link_is_read_however_mail_has_carried_it() {
    let text = link().write();
    let (start, end) = text.split_at(text.len() - 50);
    let forms = [
        (format!("Here: <{text}>."), false),
        (format!("{text}\nSee you"), false),
        (text.to_uppercase(), false),
        (text.replace("#join=", "%23join%3D") + "&data=1", false),
        (format!("{start}\r\n> > {end}"), true),
        (format!("{}=\r\n{end}", start.replace('=', "=3D")), true),
    ];
    for (form, was_wrapped) in forms {
        assert_eq!(Link::read(&form), Ok((link(), was_wrapped)), "{form}");
    }
    let start = text.find('#').unwrap();
    assert!((start..text.len()).all(|end| Link::read(&text[..end]) == Err(LinkError::CutShort)));
    for at in start + 6..text.len() {
        let other = if &text[at..=at] == "a" { "q" } else { "a" };
        assert!(Link::read(&[&text[..at], other, &text[at + 1..]].concat()).is_err());
    }
}

#[test]
fn a_message_comes_whole_or_not_at_all_in_any_order() {
    for items in [vec![noise(1, 20_000), noise(2, 10)], vec!["a".repeat(30_000).into()]] {
        let mut parts = Part::split(&items);
        assert!(parts.len() > 2);
        for _ in 0..parts.len() {
            parts.rotate_left(1);
            let mut assembly = Assembly::default();
            let new = parts.iter().map(|it| assembly.add(Part::read(&it.padded()).unwrap(), usize::MAX));
            assert_eq!(new.collect::<Vec<_>>().iter().position(|&new| new), Some(parts.len() - 1));
            assert_eq!(assembly.items, items.iter().cloned().collect());
        }
    }
}

/// A client with one topic on one relay, whose socket is open.
struct Bench {
    client: Client,
    topic: TopicId,
    key: ChannelKey,
    socket: u32,
    now: Millis,
}

impl Bench {
    fn new(horizon: Horizon) -> Self {
        let (mut client, key) = (Client::default(), ChannelKey::of(&link().secret));
        let topic = client.watch(vec![key.clone()], &link().relays[..1], horizon);
        let mut bench = Self { client, topic, key, socket: 0, now: 1_800_000_000_000 };
        bench.tick();
        bench.client.hear(SocketEvent::Opened { socket: bench.socket }, bench.now);
        bench
    }

    /// The frames that are sent, with `["OPEN"]` and `["HANG UP"]` for the socket itself.
    fn tick(&mut self) -> Vec<Value> {
        let orders = self.client.tick(&BTreeSet::from([self.topic]), self.now);
        let frame = |order| match order {
            SocketOrder::Open { socket, .. } => {
                self.socket = socket;
                json!(["OPEN"])
            }
            SocketOrder::Send { text, .. } => serde_json::from_str(&text).unwrap(),
            SocketOrder::Close { .. } => json!(["HANG UP"]),
        };
        orders.into_iter().map(frame).collect()
    }

    fn sent(&mut self, verb: &str) -> Option<Value> {
        self.tick().into_iter().rfind(|frame| frame[0] == verb)
    }

    fn hear(&mut self, frame: Value) {
        self.client.hear(SocketEvent::Text { socket: self.socket, text: frame.to_string() }, self.now);
    }

    fn serve(&mut self, subscription: &Value, item: &Item, created_at: i64) {
        for part in Part::split(std::slice::from_ref(item)) {
            let event: Value =
                serde_json::from_str(&wire::event(&self.key, &part.padded(), created_at).1).unwrap();
            self.hear(json!(["EVENT", subscription, event[1]]));
        }
    }

    /// The seconds between the next few times that `verb` is sent, each of which is answered by `answer`.
    fn pauses(&mut self, verb: &str, answer: impl Fn(&mut Self, Value)) -> Vec<Millis> {
        let mut times = Vec::new();
        while times.len() < 12 {
            for frame in self.tick() {
                if frame[0] == verb {
                    times.push(self.now / 1000);
                    answer(self, frame);
                } else if frame[0] == "REQ" {
                    self.hear(json!(["EOSE", frame[1]]));
                }
            }
            self.now += 500;
        }
        times.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }
}

#[test]
fn a_relay_is_read_back_only_as_far_as_each_seat_s_last_entry() {
    let items: Vec<_> = (0..40).map(|seed| noise(seed, 100)).collect();
    let mut bench = Bench::new(Horizon {
        anchors: vec![items[30].clone()],
        older: items[..30].iter().cloned().collect(),
    });
    let first = bench.sent("REQ").unwrap();
    assert_eq!(first[2]["limit"], 12);
    (28..40).for_each(|at| bench.serve(&first[1], &items[at], at as i64));
    bench.hear(json!(["EOSE", first[1]]));
    assert!(bench.sent("REQ").is_none() && bench.client.holds(bench.topic, &items[0]));

    let mut bench = Bench::new(Horizon { anchors: vec![items[27].clone()], ..Horizon::default() });
    let first = bench.sent("REQ").unwrap();
    (28..40).for_each(|at| bench.serve(&first[1], &items[at], at as i64));
    bench.hear(json!(["EOSE", first[1]]));
    assert_eq!(bench.sent("REQ").unwrap()[2]["until"], 29);
}

#[test]
fn retries_back_off_up_to_a_limit() {
    let mut bench = Bench::new(Horizon::default());
    bench.client.offer(bench.topic, vec![Batch { key: 0, items: vec![noise(1, 100)] }], Horizon::default());
    // PyPI's relay does not say which event it refuses.
    let resends = bench.pauses("EVENT", |bench, _| bench.hear(json!(["OK", "", false, "error: full"])));
    assert!(resends[0] <= 2 && resends[5] >= 24 && (675..=901).contains(&resends[10]), "{resends:?}");

    let hang_up = |bench: &mut Bench, _| {
        bench
            .client
            .hear(SocketEvent::Closed { socket: bench.socket, why: "it is down".to_owned() }, bench.now)
    };
    hang_up(&mut bench, Value::Null);
    let reconnects = bench.pauses("OPEN", hang_up);
    assert!(reconnects[0] <= 3 && reconnects[5..].iter().all(|it| (45..=61).contains(it)), "{reconnects:?}");
    bench.client.retry();
    assert!(bench.sent("OPEN").is_some());
}

#[test]
fn a_dead_socket_is_noticed_and_nothing_is_confirmed_on_it() {
    let mut bench = Bench::new(Horizon::default());
    let page = bench.sent("REQ").unwrap();
    bench.hear(json!(["EOSE", page[1]]));
    assert!(bench.client.confirm(bench.topic, bench.now));
    bench.now += 10_000;
    bench.tick();
    assert!(!bench.client.confirm(bench.topic, bench.now) && bench.sent("REQ").is_some());
    bench.now += 13_000;
    assert!(bench.sent("HANG UP").is_some() && !bench.client.is_read(bench.topic, bench.now));
}

#[test]
fn a_flood_is_kept_within_bounds() {
    let mut bench = Bench::new(Horizon::default());
    let page = bench.sent("REQ").unwrap();
    bench.hear(json!(["EOSE", page[1]]));
    // Each event holds as many items as it can.
    let held = (0..400).map(|at| {
        let items: Vec<_> = (0..500).map(|it| Item::from(format!("{at} {it}"))).collect();
        let sealed = wire::event(&bench.key, &Part::split(&items)[0].padded(), 1).1;
        bench.hear(json!(["EVENT", "1", serde_json::from_str::<Value>(&sealed).unwrap()[1]]));
        bench.client.items(bench.topic).len()
    });
    assert!((1000..70_000).contains(&held.max().unwrap()));
    assert!(bench.client.health(bench.topic)[0].trouble.as_ref().unwrap().contains("flooding"));
    (0..20_000).for_each(|_| bench.hear(json!(["NOTICE", "hello"])));
    assert!(bench.sent("HANG UP").is_some());
}
