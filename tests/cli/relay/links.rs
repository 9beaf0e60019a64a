//! Links, as they reach a player: whole, spoilt, used, or made by an opponent.

use super::server::Relay;
use super::stranger::Stranger;
use super::{duel, invitation, player, resign_and_audit};
use crate::harness::{self, NEW, Player};

#[test]
fn a_link_that_is_spoilt_or_used_says_so() {
    let relay = Relay::start();
    let ((host, link), guest) = (invitation(&[&relay]), player(&[&relay]));
    assert_eq!(link.lines().count(), 1);
    host.ok("status").says("Your turn is on a relay");
    guest.run_with("join", &[&link[..76]]).exits(4).says("cut short");
    guest.run_with("join", &[&link[..10]]).exits(4).says("cut short");
    let changed = format!("{}{}{}", &link[..60], if &link[60..61] == "a" { "b" } else { "a" }, &link[61..]);
    guest.run_with("join", &[&changed]).exits(4).says("changed on the way");
    guest.run_with("join", &["https://example.org/"]).exits(4).says("not a link to a game");

    let mail = format!(
        "Shall we?\r\n\r\n> {}\r\n> {}=\r\n> {}\r\n> See you\r\n",
        &link[..70],
        &link[70..140],
        &link[140..]
    );
    guest.feed("join - --name Visiting", mail).exits(0).says("wrapped").says("Hosting").says("Pushed");
    let again = guest.run_with("join", &[&link]).exits(0).says("You have your seat in this game already");
    assert!(!again.stderr.contains("public relays") && !again.stderr.contains("wrapped"), "{again:?}");
    let late = player(&[&relay]);
    late.run_with("join", &[&link]).exits(3).says("already been used").says("Visiting");
    assert!(late.json("games").as_array().unwrap().is_empty());
    host.ok("sync").says("Visiting");
}

#[test]
fn a_link_cannot_lead_into_the_player_s_network() {
    let (relay, private) = (Relay::start(), Relay::start());
    let (stranger, guest) = (Stranger::with(&invitation(&[&relay]).1), player(&[&relay]));
    let secure = private.url.replace("ws://", "");
    for address in [&private.url, &secure, &secure.replace("127.0.0.1", "localhost")] {
        guest.run_with("join", &[&stranger.link(address)]).exits(3).says("names no public relay");
    }
    let both = stranger.link(&format!("{} {}", private.url, relay.url));
    guest.run_with("join", &[&both]).exits(0).says(&format!("{} will not be", private.url));
    assert_eq!(private.state().connections, 0);
}

#[test]
fn no_relay_is_contacted_until_the_player_chooses_one() {
    let (relay, folder) = (Relay::start(), tempfile::tempdir().unwrap());
    let host = player(&[&relay]);
    for command in [NEW, "send", "games", "relays", "sync --all", "backup"] {
        host.ok(command);
    }
    host.sync_by(folder.path());
    host.ok("sync --all");
    host.run("watch --all --timeout 0.1").exits(1);
    assert_eq!(relay.state().connections, 0);
    host.ok("sync --relay").says("Pushed").says("send --link");
    assert!(relay.state().connections > 0);
}

#[test]
fn a_game_under_way_moves_to_a_relay_and_back_to_files() {
    let (relay, (mover, other)) = (Relay::start(), harness::duel());
    let [mover, other] = [mover, other].map(|it| it.with_relays(&relay.url));
    mover.play("now by relay");
    mover.ok(&format!("sync --relay {}", relay.url)).says("need this game's link");
    let link = mover.ok("send --link").stdout;
    other.run_with("join", &[link.trim()]).exits(0).says("now by relay");
    other.ok("say by-file");
    other.pass_to(&mover).says("by-file");
    other.ok("sync --by-hand");
    other.ok("say by-relay");
    other.ok("sync --relay");
    mover.ok("sync").says("by-relay");
    let secret = link.trim().split_once('=').unwrap().1;
    assert!(
        !format!("{} {}", mover.status(), mover.json("games")).contains("secret")
            && !mover.send().contains(secret)
    );

    // The others learn of a new relay from the link, and its older copy does not make them forget.
    let second = Relay::start();
    let other = other.with_relays(&second.url);
    mover.ok(&format!("sync --relay {} --relay {}", relay.url, second.url));
    for link in [&mover.ok("send --link").stdout, &link] {
        other.run_with("join", &[link.trim()]).exits(0);
        assert_eq!(other.status()["relay"]["relays"], serde_json::json!([relay.url, second.url]));
    }

    mover.ok("sync --new-link");
    let fresh = mover.ok("send --link").stdout;
    assert_ne!(Stranger::with(&fresh).author, Stranger::with(&link).author);
    other.run_with("join", &[fresh.trim()]).exits(0);
    resign_and_audit(&mover, &other);
}

#[test]
fn four_players_join_by_one_link_and_two_who_take_one_seat_are_parted() {
    let relay = Relay::start();
    let players: [Player; 4] = std::array::from_fn(|_| player(&[&relay]));
    let seats = crate::hammer_sickle::SIDES;
    players[0].ok(&format!("new game.yaml --title hammer-and-sickle --side {}", seats[0]));
    let link = players[0].ok("send --link").stdout;
    let join = |at: usize, side: &str| players[at].run(&format!("join {link} -g game.yaml --side {side}"));

    // The second guest does not see the first one's join in time.
    let before = relay.state().events.clone();
    join(1, seats[1]).exits(0);
    let first = std::mem::replace(&mut relay.state().events, before);
    join(2, seats[1]).exits(0);
    relay.state().events.extend(first);
    let told = [1, 2].map(|at| players[at].ok("sync").stderr.contains("has gone to another player"));
    assert!(told[0] != told[1], "{told:?}");
    join(if told[0] { 1 } else { 2 }, seats[2]).exits(0);
    join(3, seats[3]).exits(0);
    player(&[&relay]).run_with("join", &[link.trim()]).exits(3).says("this game is full");

    for player in players.iter().cycle().take(8) {
        player.ok("sync");
        player.is_to_move().then(|| player.ok("auto"));
        player.ok("sync");
    }
    for player in players.iter().cycle().take(8) {
        if player.ok("sync").code == 0 && player.status()["over"] == false {
            player.run("stop --yes");
            player.ok("sync");
        }
    }
    for player in &players {
        player.ok("sync");
        assert!(player.status()["over"] == true && player.entries() > 5, "{}", player.status());
    }
}

#[test]
fn a_rematch_has_a_link_of_its_own() {
    let relay = Relay::start();
    let (mover, other, link) = duel(&[&relay]);
    mover.ok("rematch again.yaml");
    let again = mover.ok("-g again.yaml send --link").stdout;
    assert_ne!(Stranger::with(&again).author, Stranger::with(&link).author);
    other.run_with("join", &[again.trim()]).exits(0);
    assert_eq!(other.json("games").as_array().unwrap().len(), 2);
}

#[test]
fn the_player_s_own_relays_are_kept_and_backed_up() {
    let [first, second] = [Player::new(), Player::new()];
    // This only prints the list, so it contacts none of it.
    let relays = |player: &Player, words: &str| -> harness::Ran {
        player.command(&format!("relays {words}")).env_remove("FOGPOST_RELAYS").output().unwrap().into()
    };
    assert!(relays(&first, "").says("built-in").stdout.lines().all(|it| it.starts_with("wss://")));
    relays(&first, "https://a.example").exits(2).says("must begin with wss://");
    assert_eq!(
        relays(&first, "WSS://A.example:443/, b.example").stdout,
        "wss://a.example\nwss://b.example\n"
    );
    first.ok("fingerprint");
    first.ok("backup saved");
    second.run_on("restore", &first.path("saved")).exits(0);
    relays(&second, "").says("wss://b.example");
    relays(&second, "--reset").says("built-in");
}
