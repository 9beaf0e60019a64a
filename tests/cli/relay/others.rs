//! Whole games, and what they leave on a relay. `tests/relays/run` starts the relays that others wrote.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite;

use super::server::Relay;
use crate::harness::Player;

const NAMES: [&str; 2] = ["Ermolov", "Massoud"];

/// Every event that a relay will show.
fn events(url: &str) -> Vec<Value> {
    let (mut socket, mut events) = (tungstenite::connect(url).unwrap().0, Vec::new());
    socket.send(json!(["REQ", "all", { "kinds": [3647], "limit": 5000 }]).to_string().into()).unwrap();
    loop {
        match serde_json::from_str::<Value>(socket.read().unwrap().to_text().unwrap()).unwrap_or_default() {
            frame if frame[0] == "EVENT" => events.push(frame[2].clone()),
            frame if frame[0] == "EOSE" => return events,
            _ => {}
        }
    }
}

/// Two players play two games. The first goes to its end, and the second is resigned.
fn leave_nothing_to_read(
    url: &str,
    scenario: &str,
    events: impl Fn() -> Vec<Value>,
    database: impl Fn() -> Vec<u8>,
) {
    let players = [Player::new().with_relays(url), Player::new().with_relays(url)];
    let (mut secrets, mut keys) =
        (vec!["kabul".to_owned(), "soviet".to_owned(), "fogpost".to_owned()], Vec::new());
    let mut earlier = events();
    for is_whole in [true, false] {
        players[0].ok(&format!("new game.yaml --side soviet --scenario {scenario} --name {}", NAMES[0]));
        let link = players[0].ok("send --link").stdout;
        players[1].ok(&format!("join {link} --name {} -g game.yaml", NAMES[1]));
        (!is_whole).then(|| players[1].ok("resign --yes"));
        let attend = |player: &Player| (player.ok("sync"), player.attend(), player.ok("sync")).1;
        assert!(
            (0..500).any(|_| attend(&players[0]) & attend(&players[1])),
            "it did not come to a clean audit"
        );

        let (status, log) = (players[0].status(), players[0].read("game.yaml"));
        assert!(!is_whole || status["turn"].as_u64() > Some(1));
        let texts =
            [&status["game"], &status["players"][0]["fingerprint"], &status["players"][1]["fingerprint"]];
        secrets.extend(
            texts.map(|it| it.as_str().unwrap()).iter().flat_map(|it| [it.to_string(), it.replace('-', "")]),
        );
        secrets.extend(log.lines().filter_map(|line| line.strip_prefix("key: ")).map(str::to_owned));
        let new = events().into_iter().filter(|event| !earlier.contains(event));
        keys.push(new.map(|event| event["pubkey"].to_string()).collect::<BTreeSet<_>>());
        earlier = events();
        players.iter().for_each(|it| {
            std::fs::rename(it.path("game.yaml"), it.home().join(is_whole.to_string())).unwrap()
        });
    }
    // One key for the game, and one for its line in each player's list.
    assert!(keys.iter().all(|keys| keys.len() == 3) && keys[0].is_disjoint(&keys[1]), "{keys:?}");

    let contents = earlier.iter().map(|event| event["content"].as_str().unwrap());
    assert!(contents.clone().all(|it| [1024, 2048, 4096].contains(&it.len())));
    assert!(earlier.iter().all(|event| event["tags"] == json!([])));
    let sealed: Vec<_> = contents.clone().flat_map(|it| BASE64_STANDARD.decode(it).unwrap()).collect();
    let (stored, sample) = (database(), &contents.clone().next().unwrap().as_bytes()[..16]);
    let has = |bytes: &[u8], word: &[u8]| bytes.windows(word.len()).any(|it| it == word);
    assert!(has(&stored, sample), "this is not the relay's database");
    for secret in secrets.iter().map(String::as_str).chain(NAMES) {
        let raw = hex::decode(secret)
            .ok()
            .or_else(|| BASE64_STANDARD.decode(secret).ok().filter(|it| it.len() == 32));
        // Five letters come about by chance in so much base 64, so a short word is sought as a log would have it.
        let text = if secret.len() < 7 { format!(" {secret}") } else { secret.to_owned() };
        for word in [text.into_bytes()].into_iter().chain(raw) {
            assert!(!has(&stored, &word) && !has(&sealed, &word), "the relay can read {secret}");
        }
    }
}

#[test]
fn whole_games_leave_nothing_to_read_on_a_relay() {
    let relay = Relay::start();
    let events = || relay.state().events.clone();
    leave_nothing_to_read(&relay.url, "short", events, || json!(events()).to_string().into_bytes());
}

#[test]
#[ignore = "tests/relays/run starts the relay that it needs"]
fn whole_games_go_through_a_relay_that_others_wrote() {
    let [url, folder] = ["RELAY_URL", "RELAY_DATA"].map(|name| std::env::var(name).expect(name));
    let files = || std::fs::read_dir(&folder).unwrap().flatten().flat_map(|file| std::fs::read(file.path()));
    let scenario = std::env::var("RELAY_SCENARIO").unwrap_or("short".to_owned());
    leave_nothing_to_read(&url, &scenario, || events(&url), || files().flatten().collect());
}
