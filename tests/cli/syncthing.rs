//! Two homes and two real Syncthings, which talk only to each other, on the loopback address.

use std::fs;
use std::net::TcpListener;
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
        let address = format!("tcp://{}", TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
        fs::create_dir_all(player.path("../synced/.stfolder")).unwrap();
        Self { player, device, address }
    }

    fn start(&self, other: &Self) -> Running {
        let version = self.player.read("../syncthing/config.xml").lines().next().unwrap().to_owned();
        let (folder, Self { device, address, .. }) = (self.player.path("../synced"), self);
        let (folder, peer, there) = (folder.display(), &other.device, &other.address);
        let config = format!(
            r#"{version}
            <folder id="games" path="{folder}" type="sendreceive" rescanIntervalS="5" fsWatcherEnabled="true" fsWatcherDelayS="0.1">
              <device id="{device}"/><device id="{peer}"/><pullerDelayS>0</pullerDelayS>
            </folder>
            <device id="{device}"><address>{address}</address></device>
            <device id="{peer}"><address>{there}</address></device>
            <gui enabled="false"/>
            <options>
              <listenAddress>{address}</listenAddress>
              <globalAnnounceEnabled>false</globalAnnounceEnabled>
              <localAnnounceEnabled>false</localAnnounceEnabled>
              <relaysEnabled>false</relaysEnabled>
              <natEnabled>false</natEnabled>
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
}

#[test]
#[ignore = "needs Syncthing"]
fn two_homes_finish_a_game_through_syncthing() {
    let (one, other) = (Machine::new(), Machine::new());
    let _running = [one.start(&other), other.start(&one)];
    let (host, guest, started) = (&one.player, &other.player, Instant::now());
    let wait = || {
        assert!(started.elapsed() < PATIENCE, "the game is stuck");
        std::thread::sleep(Duration::from_millis(100));
    };
    host.ok(NEW);
    host.ok("sync --folder ../synced");
    while guest.run("join ../synced").code != 0 {
        wait();
    }
    let play = |player: &Player| {
        while !player.attend() {
            player.ok("sync");
            player.ok("watch --interval 0.1 --timeout 120");
            wait();
        }
        player.ok("sync");
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play(host));
        play(guest);
    });
    assert_eq!(host.json("audit")["result"], guest.json("audit")["result"]);
}
