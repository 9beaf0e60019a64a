//! Whole games by plain files, and what one changed byte does to a finished log.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::harness::{NEW, Player, duel};

#[test]
fn two_homes_play_from_new_to_audit_by_the_listed_actions() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let (mut mover, mut other) = duel();
    loop {
        if let Some(action) = mover.actions().choose(&mut rng) {
            mover.run_with("do", &[action]).exits(0);
            continue;
        }
        mover.ok("send --out turn.yaml");
        other.write("turn.yaml", mover.read("turn.yaml"));
        other.ok("receive turn.yaml");
        (mover, other) = (other, mover);
        let status = mover.status();
        if status["over"] == true {
            break;
        }
        assert_eq!(status["my_move"], true);
        assert_eq!(status["waiting_for"], serde_json::json!([status["seat"]]));
    }
    assert_eq!(mover.status()["result"], other.status()["result"]);
    assert!(mover.status()["result"]["reason"].is_string());
    mover.run("auto").exits(3).says("the game is over");
    mover.ok("reveal");
    assert_eq!(mover.json("audit")["verdict"], "unaudited");
    mover.pass_to(&other);
    other.ok("reveal");
    other.pass_to(&mover);
    assert_eq!(mover.json("audit")["verdict"], "clean");
}

#[test]
fn the_demo_narrates_a_game_and_audits_it_clean() {
    for options in ["--seed 1", "--seed 3 --title hammer-and-sickle"] {
        let player = Player::new();
        player.ok(&format!("demo --out out {options}")).says("File 3, from the").says("Audit: clean");
        let audit = player.json("audit -g out/game.yaml");
        assert_eq!((&audit["verdict"], &audit["over"]), (&"clean".into(), &true.into()));
        assert!(!player.home().exists(), "the bots have homes of their own");
    }
}

#[test]
fn the_demo_never_replaces_a_real_game() {
    let player = Player::new();
    player.ok(NEW);
    player.run("demo --out .").exits(1).says("is not a demo");
}

/// A short log with names, talk, an invited key and every closing statement, and a player who has all of it.
static FINISHED: LazyLock<(String, std::sync::Mutex<Player>)> = LazyLock::new(|| {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(&format!("{NEW} --name Host --for {}", guest.ok("fingerprint").stdout));
    guest.write("game.yaml", host.send());
    guest.ok("join game.yaml --name Guest");
    for (from, to) in [(&guest, &host), (&host, &guest)].repeat(3) {
        if from.is_to_move() {
            from.play("talk");
        }
        from.pass_to(to);
    }
    guest.ok("stop --yes");
    guest.ok("resign --yes --say enough");
    guest.ok("reveal");
    guest.pass_to(&host);
    (host.send(), host.into())
});

#[test]
fn a_changed_byte_in_any_signed_field_is_damage_to_that_entry() {
    let (log, holder) = (&FINISHED.0, FINISHED.1.lock().unwrap());
    let (stranger, before) = (Player::new(), holder.snapshot());
    let (mut entry, mut sort, mut at, mut tried) = (0, "", 0, BTreeSet::new());
    let mut remark = false;
    for line in log.split_inclusive('\n') {
        at += line.len();
        let Some((key, value)) = line.trim_end().split_once(": ") else {
            // A remark goes by the number of the entry that would come next.
            entry += usize::from(!std::mem::take(&mut remark));
            continue;
        };
        remark |= key == "remark";
        sort = match key {
            "closing" | "remark" => value,
            "entry" => ["invitation", "join", "move"][entry.min(3) - 1],
            _ => sort,
        };
        if !tried.insert((sort, key)) {
            continue;
        }
        let mut bytes = log.clone().into_bytes();
        let middle = at - 1 - value.len() + value.len() / 2;
        bytes[middle] = match bytes[middle] {
            b'7' => b'8',
            b'0'..=b'9' => b'7',
            b'q' => b'z',
            _ => b'q',
        };
        let named = format!("entry {entry} ");
        stranger.feed("verify -", &bytes).exits(4).says(&named);
        holder.receive(&bytes).exits(4).says(&named);
    }
    let keys: BTreeSet<_> = tried.iter().map(|&(_, key)| key).collect();
    for key in ["ruleset", "invited", "name", "joins", "say", "cut", "tokens", "sealed", "proofs", "secret"] {
        assert!(keys.contains(key), "the log has no {key}");
    }
    assert!(holder.snapshot() == before);
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let (log, player) = (&FINISHED.0, Player::new());
    player.write("game.yaml", log);
    let clean = player.json("verify");
    let utf16: Vec<_> = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let requoted =
        log.replace("seat: soviet", "seat: \"soviet\"").replace("entry: 3\n", "entry: '3' # three\n");
    let forms = [
        log.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{log}").into_bytes(),
        format!("# Our game\n\n{requoted}\n\n").into_bytes(),
        log.trim_end().into(),
        utf16,
    ];
    for form in forms {
        player.write("game.yaml", &form);
        assert_eq!(player.json("verify"), clean);
        assert_eq!(player.status()["entries"], clean["entries"]);
        FINISHED.1.lock().unwrap().receive(&form).exits(0).says("Nothing new");
    }
}
