//! The board's server, asked as the page would ask it, and as another site would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::folder::duel_by;
use crate::frozen::copy;
use crate::harness::{NEW, Player, Running, duel};

struct Board {
    _running: Running,
    host: String,
    token: String,
}

impl Board {
    fn of(player: &Player) -> Self {
        Self::run_by(player.command("board --no-open --port 0"))
    }

    fn run_by(mut command: std::process::Command) -> Self {
        let mut running = Running(command.spawn().unwrap());
        let line = BufReader::new(running.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) =
            line.strip_prefix("http://").unwrap().trim_end_matches('/').split_once('/').unwrap();
        assert!(host.starts_with("127.0.0.1:") && token.len() >= 32);
        Self { _running: running, host: host.to_owned(), token: token.to_owned() }
    }

    /// The status and the body of the answer.
    fn exchange(&self, head: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{head}\r\nConnection: close\r\n\r\n{body}").unwrap();
        let mut answer = Vec::new();
        // A server that refuses a body may hang up on it.
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8(answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn head(&self, length: usize) -> String {
        let Self { host, token, .. } = self;
        format!(
            "POST /{token}/call HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\nContent-Length: {length}"
        )
    }

    fn call(&self, call: Value) -> Value {
        let body = call.to_string();
        serde_json::from_str(&self.exchange(&self.head(body.len()), &body).1).unwrap()
    }

    #[track_caller]
    fn ok(&self, call: Value) -> Value {
        let mut answer = self.call(call);
        assert!(answer["error"].is_null(), "{answer}");
        answer["ok"].take()
    }

    #[track_caller]
    fn listed(&self) -> Value {
        self.ok(json!({ "call": "games" }))["games"][0].clone()
    }
}

/// A call on a game, made on the position that `seen` shows.
fn on(seen: &Value, mut call: Value) -> Value {
    (call["call"], call["game"], call["position"]) =
        ("game".into(), seen["game"].clone(), seen["position"].clone());
    call
}

#[test]
fn without_the_token_or_from_another_origin_or_host_nothing_is_read_or_done() {
    let player = Player::new();
    let board = Board::of(&player);
    let body = json!({ "call": "start", "title": "bear-trap", "side": "soviet" }).to_string();
    let (head, Board { host, token, .. }) = (board.head(body.len()), &board);
    let (origin, renamed) = (format!("Origin: http://{host}"), host.replace("127.0.0.1", "rebound.example"));
    for head in [
        head.replace(token, &"0".repeat(token.len())),
        head.replace(token, &token[1..]),
        head.replace(&format!("/{token}"), ""),
        head.replace(&origin, "Origin: http://site.example"),
        head.replace(&origin, "Origin: http://127.0.0.1:1"),
        head.replace(&origin, "Origin: null"),
        head.replace(&origin, "Accept: */*"),
        head.replace(host, &renamed),
        head.replace(&format!("Host: {host}"), &format!("Host: {renamed}")),
    ] {
        assert_eq!(board.exchange(&head, &body).0, 403, "{head}");
    }
    let get = |path: &str, host: &str| board.exchange(&format!("GET {path} HTTP/1.1\r\nHost: {host}"), "").0;
    let page = format!("/{token}/");
    assert_eq!([get("/", host), get(&page, &renamed), get(&page, host)], [403, 403, 200]);
    assert_eq!([get(&format!("{page}call"), host), get(&format!("{page}../key.json"), host)], [404, 404]);
    assert_eq!(player.json("games"), json!([]));
    assert_eq!(board.exchange(&head, &body).0, 200);
    assert_eq!(player.json("games")[0]["seat"], "soviet");
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_a_private_file_and_never_the_address() {
    use std::fs::{self, File};
    use std::os::unix::fs::PermissionsExt;
    use std::time::{Duration, UNIX_EPOCH};

    let player = Player::new();
    player.write("xdg-open", "#!/bin/sh\nprintf %s \"$*\" > heard; /bin/mv heard arguments\n");
    fs::set_permissions(player.path("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let [stale, own] = ["fogpost-board-stale.html", "fogpost-board-notes.html"];
    for (name, text) in
        [(stale, "<!DOCTYPE html><title>Opening the fogpost board</title>"), (own, "My notes")]
    {
        player.write(name, text);
        File::open(player.path(name)).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }
    let mut command = player.command("board");
    command.env("PATH", player.path("")).env("HOME", player.path(""));
    let board = Board::run_by(command);
    let arguments = (0..6000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(20));
        fs::read_to_string(player.path("arguments")).ok()
    });
    let (file, Board { host, token, .. }) = (std::path::PathBuf::from(arguments.unwrap()), &board);
    let name = file.strip_prefix(player.path("")).unwrap().to_str().unwrap();
    assert!(name.starts_with("fogpost-board-") && !name.contains(token), "{name}");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(player.read(name).contains(&format!("url=http://{host}/{token}/")));
    assert_eq!([stale, own].map(|name| player.path(name).exists()), [false, true]);

    let get = |path: &str| board.exchange(&format!("GET {path} HTTP/1.1\r\nHost: {host}"), "").0;
    assert_eq!((get("/"), file.exists()), (403, true));
    assert_eq!((get(&format!("/{token}/")), file.exists()), (200, false));
}

#[test]
fn an_oversized_upload_is_refused_before_it_is_read() {
    let player = Player::new();
    let board = Board::of(&player);
    let (status, body) = board.exchange(&board.head((48 << 20) + 1), "");
    assert!(status == 413 && body.contains("48 MiB"), "{body}");
}

#[test]
fn no_call_names_a_path() {
    let (player, _) = duel();
    let (board, elsewhere) = (Board::of(&player), tempfile::tempdir().unwrap());
    let seen = board.listed();
    let answer = board.call(on(&seen, json!({ "do": "sync", "via": { "folder": elsewhere.path() } })));
    assert_eq!(answer["error"]["kind"], "usage");
    assert_eq!(elsewhere.path().read_dir().unwrap().count(), 0);
    for game in [player.path("game.yaml").to_str().unwrap(), "../../folder", &"0".repeat(64)] {
        assert_eq!(
            board.call(json!({ "call": "game", "game": game, "do": "look" }))["error"]["kind"],
            "usage"
        );
    }
}

#[test]
fn the_commands_and_the_page_share_a_game_and_a_kill_loses_nothing() {
    let (mover, other) = duel();
    let board = Board::of(&mover);
    let act = on(&board.listed(), json!({ "do": "act", "action": mover.actions()[0] }));
    let acted = board.ok(act.clone());
    assert_eq!(board.call(act.clone())["error"]["remedy"], "look_again");
    assert_eq!(acted["entries"], mover.entries());
    mover.ok("undo");
    assert_eq!(board.call(on(&acted, json!({ "do": "undo" })))["error"]["remedy"], "look_again");
    let acted = board.ok(act);
    drop(board);

    let sent = Board::of(&mover).ok(on(&acted, json!({ "do": "send", "form": "armour" })));
    let bytes = BASE64_STANDARD.encode(sent["did"]["turn"]["text"].as_str().unwrap());
    let told =
        Board::of(&other).ok(json!({ "call": "receive", "files": [{ "name": "turn", "bytes": bytes }] }));
    assert_eq!(told[0]["taken"]["game"], acted["game"]);
    assert_eq!(other.entries(), mover.entries());
}

#[test]
fn an_invitation_is_shown_before_it_is_accepted() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(&format!("{NEW} --name Host"));
    let (board, file) =
        (Board::of(&guest), json!({ "name": "a", "bytes": BASE64_STANDARD.encode(host.send()) }));
    let shown = board.ok(json!({ "call": "receive", "files": [file] }))[0]["stranger"].take();
    assert_eq!((&shown["players"][0]["name"], board.listed()), (&"Host".into(), Value::Null));
    assert_eq!(board.ok(json!({ "call": "join", "game": shown["game"], "file": file }))["seat"], "insurgent");
}

#[test]
fn an_open_board_takes_turns_from_the_folder_and_sends_none_that_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let (mover, other) = duel_by(folder.path(), NEW, Player::new());
    let board = Board::of(&other);
    let until = |holds: &dyn Fn(Value) -> bool| {
        let look = |_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            holds(board.listed())
        };
        assert!((0..12_000).any(look));
    };
    mover.ok("auto");
    mover.ok("sync");
    until(&|game| game["entries"].as_u64() >= Some(mover.entries()));
    other.ok("auto");
    // The folder goes and comes back, which shows when the board has synced again.
    let aside = other.path("aside");
    std::fs::rename(folder.path(), &aside).unwrap();
    until(&|game| game["trouble"]["cause"].is_string());
    std::fs::rename(&aside, folder.path()).unwrap();
    until(&|game| game["trouble"].is_null());
    let before = mover.entries();
    mover.ok("sync");
    assert_eq!(mover.entries(), before);
    board.ok(on(&board.listed(), json!({ "do": "sync" })));
    mover.ok("sync");
    assert!(mover.entries() > before);
}

fn twin(player: &Player, log: &str) -> Player {
    let twin = Player::new();
    copy(&player.home(), &twin.home());
    twin.write("game.yaml", log);
    twin
}

/// Everything that a player's page is sent about their game, short of the log's hash and the time.
fn sent_to(player: &Player) -> Value {
    let board = Board::of(player);
    let listed = board.listed();
    let mut all = [board.ok(on(&listed, json!({ "do": "look", "steps": true }))), listed];
    for it in &mut all {
        it.as_object_mut()
            .unwrap()
            .retain(|field, _| !["position", "since", "notices"].contains(&field.as_str()));
    }
    json!(all)
}

/// Plays two actions that differ only in what is hidden, each in a copy of the game.
fn looks_the_same(mover: &Player, other: &Player, actions: [&str; 2]) {
    mover.pass_to(other);
    let log = mover.send();
    // The copies of the homes must not find the files of the originals.
    for player in [mover, other] {
        std::fs::remove_dir_all(player.path("")).unwrap();
    }
    let [(own, seen), (other_own, other_seen)] = crate::map::dated_alike(actions, |action| {
        let (mover, other) = (twin(mover, &log), twin(other, &log));
        mover.ok(&format!("do {action}"));
        mover.pass_to(&other);
        ((sent_to(&mover), sent_to(&other)), other.read("game.yaml"))
    });
    assert_ne!(own, other_own, "the games differ");
    assert_eq!(seen, other_seen);
}

#[test]
fn what_the_page_is_sent_does_not_vary_with_a_hidden_value() {
    let (mut mover, mut other) = duel();
    while !mover.actions().contains(&"urgent".to_owned()) {
        mover.ok("auto");
        mover.pass_to(&other);
        (mover, other) = (other, mover);
    }
    mover.ok("do urgent");
    let moves: Vec<_> = mover.actions().into_iter().filter(|action| action.starts_with("move")).collect();
    let way = |action: &String| action.split_once(" from ").unwrap().1.to_owned();
    let twins =
        moves.iter().find_map(|one| Some([one, moves.iter().find(|it| *it != one && way(it) == way(one))?]));
    looks_the_same(&mover, &other, twins.unwrap().map(String::as_str));
}

#[test]
fn nor_does_it_vary_with_a_commander_played_face_down() {
    let [bolshevik, anarchist, ..] = crate::hammer_sickle::don_republic();
    let attacks =
        ["kamenev", "trotsky"].map(|card| format!("attack don-republic from tambov with 6 under {card}"));
    looks_the_same(&bolshevik, &anarchist, attacks.each_ref().map(String::as_str));
}
