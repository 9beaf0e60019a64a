//! Two homes and two real Syncthings, which talk only to each other, on the loopback address.
//! `tests/platforms/run syncthing` installs Syncthing and runs this.

use std::fs;
use std::net::{SocketAddr, TcpListener};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::harness::{NEW, Player, Ran, Running};

const PATIENCE: Duration = Duration::from_secs(900);

struct Machine {
    player: Player,
    device: String,
    address: String,
}

impl Machine {
    fn new() -> Self {
        let player = Player::new();
        let made = player.program("syncthing").args(["generate", "--home", "../syncthing"]).output();
        Ran::from(made.expect("`syncthing` is on the path")).exits(0);
        let config = player.read("../syncthing/config.xml");
        let device = config.split("<device id=\"").nth(1).unwrap().split('"').next().unwrap().to_owned();
        let address = format!("tcp://{}", free_address());
        fs::create_dir_all(player.path("../synced/.stfolder")).unwrap();
        Self { player, device, address }
    }

    fn start(&self, other: &Self) -> Running {
        let version = self.player.read("../syncthing/config.xml").lines().next().unwrap().to_owned();
        let (folder, Self { device, address, .. }) = (self.player.path("../synced"), self);
        let (folder, peer, there) = (folder.display(), &other.device, &other.address);
        let controls = free_address();
        let config = format!(
            r#"{version}
            <folder id="games" path="{folder}" type="sendreceive" rescanIntervalS="5" fsWatcherEnabled="true" fsWatcherDelayS="0.1">
              <device id="{device}"/><device id="{peer}"/><pullerDelayS>0</pullerDelayS>
            </folder>
            <device id="{device}"><address>{address}</address></device>
            <device id="{peer}"><address>{there}</address></device>
            <gui enabled="true"><address>{controls}</address><apikey>{device}</apikey></gui>
            <options>
              <listenAddress>{address}</listenAddress>
              <globalAnnounceEnabled>false</globalAnnounceEnabled>
              <localAnnounceEnabled>false</localAnnounceEnabled>
              <relaysEnabled>false</relaysEnabled>
              <natEnabled>false</natEnabled>
              <stunKeepaliveStartS>0</stunKeepaliveStartS>
              <urAccepted>-1</urAccepted>
              <crashReportingEnabled>false</crashReportingEnabled>
              <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
              <reconnectionIntervalS>5</reconnectionIntervalS>
            </options>
            </configuration>"#
        );
        self.player.write("../syncthing/config.xml", config);
        let mut serve = self.player.program("syncthing");
        serve.args(["serve", "--home", "../syncthing", "--no-browser", "--no-restart", "--no-upgrade"]);
        // With this it starts no second process, which would outlive the first.
        Running(serve.env("STMONITORED", "1").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// As its owner would, with the Pause button beside the other machine's name.
    fn set_paused(&self, other: &Self, paused: bool) {
        let line = format!("cli --home ../syncthing config devices {} paused set {paused}", other.device);
        Ran::from(self.player.program("syncthing").args(line.split(' ')).output().unwrap()).exits(0);
    }

    /// The files of its copy of the shared folder that have these words in their names.
    fn files(&self, words: &str) -> Vec<String> {
        let entries = fs::read_dir(self.player.path("../synced")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name.contains(words)).map(|name| format!("../synced/{name}")).collect()
    }

    /// The file that its player writes.
    fn post(&self) -> String {
        let key = self.player.ok("fingerprint").stdout.replace(['-', ' '], "");
        self.files(&format!("-from-{}.fogpost.yaml", &key[..8])).remove(0)
    }
}

fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "the game is stuck");
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// Does what the game asks of the player, and puts that in the folder.
fn take_turn(player: &Player) {
    player.attend();
    player.ok("sync");
}

#[test]
#[ignore = "needs Syncthing"]
fn a_game_through_syncthing_outlasts_a_pause_and_a_conflict() {
    let (host, guest) = (Machine::new(), Machine::new());
    let _running = [host.start(&guest), guest.start(&host)];
    host.player.ok(NEW);
    host.player.ok("sync --folder ../synced");
    wait_until(|| guest.player.run("join ../synced").code == 0);
    let (mut mover, mut other) = (&guest, &host);
    for _ in 0..4 {
        take_turn(&mover.player);
        wait_until(|| {
            other.player.ok("sync");
            other.player.entries() >= mover.player.entries()
        });
        (mover, other) = (other, mover);
    }

    // While the guest's Syncthing is paused, three turns go by hand. The fourth only lies in its sender's folder.
    guest.set_paused(&host, true);
    for _ in 0..3 {
        take_turn(&mover.player);
        mover.player.pass_to(&other.player);
        (mover, other) = (other, mover);
    }
    take_turn(&mover.player);
    other.player.ok("sync");
    assert!(other.player.entries() < mover.player.entries());

    // Its receiver opens the sender's stale file, and saves it from an editor. That is the later change, so it wins.
    let post = mover.post();
    let stale = other.player.read(&post).replace('\n', "\r\n");
    other.player.write(&post, &stale);
    guest.set_paused(&host, false);
    wait_until(|| other.files(".sync-conflict-").iter().any(|name| !name.contains(".syncthing.")));
    assert_eq!(other.player.read(&post), stale);
    other.player.ok("sync");
    assert!(other.player.entries() >= mover.player.entries(), "the turn is read from the conflict copy");

    let play = |player: &Player| {
        wait_until(|| {
            let is_done = player.attend();
            player.ok("sync");
            if !is_done {
                player.ok("watch --interval 0.1 --timeout 120");
            }
            is_done
        });
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play(&host.player));
        play(&guest.player);
    });
    let [one, two] = [&host, &guest].map(|it| it.player.json("audit"));
    assert_eq!((&one["verdict"], &one["result"]), (&"clean".into(), &two["result"]));
}
