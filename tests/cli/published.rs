//! A published key ends secrecy on every branch, and accuses nobody of what they could have done honestly.

use crate::harness::{NEW, Player, duel};
use crate::home::restored;

#[track_caller]
fn signs_no_move(player: &Player) {
    let entries = player.entries();
    player.ok("status").says("You have published your key");
    player.run("auto").exits(3).says("published your key");
    player.run("do end").exits(3).says("published your key");
    player.send();
    assert!(player.actions().is_empty() && !player.is_to_move() && player.entries() == entries);
}

#[test]
fn no_move_is_signed_on_a_branch_that_was_taken_after_revealing() {
    let (other, player) = duel();
    let twin = restored(&other);
    player.pass_to(&twin);
    other.play("one branch");
    other.pass_to(&player);
    player.ok("auto");
    player.ok("resign --yes");
    player.ok("reveal");
    twin.play("another");
    player.feed("receive --abandon -", twin.send()).exits(0);
    assert_eq!(player.status()["over"], false);
    signs_no_move(&player);

    // A home of 0.1.0 knows it only from its archive, and a new machine from the backup.
    signs_no_move(&restored(&player));
    std::fs::remove_dir_all(player.home().join("games")).unwrap();
    signs_no_move(&player);
    player.ok("resign --yes");
    player.ok("reveal");
}

#[test]
fn a_key_that_is_published_at_one_seating_opens_nothing_at_another() {
    let [host, player, first, second] = [(); 4].map(|()| Player::new());
    host.ok("new game.yaml --title hammer-and-sickle --side white");
    host.ok("join game.yaml --side anarchist");
    player.feed("join - --side bolshevik", host.send()).exits(0);
    player.pass_to(&host);
    let twin = restored(&host);
    for guest in [&first, &second] {
        guest.feed("join -", player.send()).exits(0);
    }
    first.ok("stop --yes");
    first.pass_to(&host);
    host.ok("stop --yes --side white");
    host.ok("stop --yes --side anarchist");
    host.pass_to(&player);
    player.ok("stop --yes");
    for other in [&host, &first] {
        player.pass_to(other);
        other.pass_to(&player);
    }
    player.ok("reveal");

    second.pass_to(&twin);
    twin.ok("auto");
    player.receive(twin.send()).exits(6).says("two players took the same seat");
    player.feed("receive --abandon -", twin.send()).exits(0);
    assert!(!player.ok("status").stdout.contains("You have published your key"));
    assert!(!player.read(player.json("games")[0]["file"].as_str().unwrap()).contains("closing: reveal"));
}

#[test]
fn a_reveal_made_on_another_join_is_no_cheat_and_does_not_shut_out_the_true_one() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.ok("fingerprint");
    let twin = restored(&guest);
    for machine in [&guest, &twin] {
        machine.feed("join - -g game.yaml", host.send()).exits(0);
        machine.ok("resign --yes");
    }
    guest.ok("reveal");
    let log = guest.read("game.yaml");
    let spliced = twin.read("game.yaml") + &log[log.find("---\nclosing: reveal").unwrap()..];
    host.write("spliced", &spliced);
    host.run("audit spliced").exits(6).says("another game");
    twin.receive(&spliced).exits(6);
    twin.ok("reveal");
    twin.pass_to(&host);
    host.ok("reveal");
    assert_eq!(host.json("audit game.yaml")["verdict"], "clean");
}
