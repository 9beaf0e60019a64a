//! Only a game's own file is ever rewritten.

use std::fs;

use crate::harness::{NEW, Player, Remote, duel, game_goes_on};

#[cfg(unix)]
#[test]
fn a_link_or_a_pipe_under_the_players_name_in_a_shared_folder_is_replaced() {
    let (player, folder) = (Player::new(), tempfile::tempdir().unwrap());
    player.ok(NEW);
    player.sync_by(folder.path());
    let own = crate::folder::files(folder.path()).remove(0);
    player.write("thesis.txt", "my thesis");
    for trap in ["ln -s \"$PWD/thesis.txt\"", "mkfifo"] {
        fs::remove_file(&own).unwrap();
        player.shell(&format!("{trap} \"$OWN\""), &[("OWN", own.to_str().unwrap())]).exits(0);
        player.ok("sync").says("Pushed");
        assert!(own.symlink_metadata().unwrap().is_file());
    }
    assert_eq!(player.read("thesis.txt"), "my thesis");
}

#[cfg(unix)]
#[test]
fn a_link_in_place_of_the_games_file_or_of_a_turn_leads_nowhere() {
    let (mover, other) = duel();
    mover.ok("send");
    let turn = crate::folder::files(&mover.path("")).remove(0);
    fs::write(mover.path("../thesis.txt"), "my thesis").unwrap();
    for (file, command) in [(turn, "send"), (mover.path("game.yaml"), "-g game.yaml receive -")] {
        fs::remove_file(&file).unwrap();
        std::os::unix::fs::symlink("../thesis.txt", &file).unwrap();
        mover.feed(command, other.send()).exits(0);
        assert_eq!(mover.read("../thesis.txt"), "my thesis", "{command}");
    }
}

#[test]
fn an_old_turn_is_never_rewritten_unless_it_is_named_to_be_played_in() {
    let (mover, other) = duel();
    let old = mover.send();
    game_goes_on(&mover, &other);
    fs::create_dir(mover.path("mail")).unwrap();
    mover.write("mail/old.yaml", &old);
    for look in ["status", "map", "log", "actions", "replay", "notes", "notes hello", "fingerprint", "audit"]
    {
        mover.ok(&format!("-g mail/old.yaml {look}"));
        assert_eq!(mover.read("mail/old.yaml"), old, "{look}");
    }
    let said = mover.command("say hello").current_dir(mover.path("mail")).output().unwrap();
    assert!(said.status.success() && mover.read("game.yaml").contains("hello"));
    fs::remove_file(mover.path("game.yaml")).unwrap();
    mover.ok("-g mail/old.yaml status");
    assert_eq!(mover.read("mail/old.yaml"), old);
    mover.ok("-g mail/old.yaml say again");
    assert!(mover.read("mail/old.yaml").contains("again"));
}

#[test]
fn an_invitation_is_joined_in_place_only_in_this_folder_or_in_a_clone() {
    let (host, guest) = (Player::new(), Player::new());
    host.ok(NEW);
    guest.write("../invitation.yaml", host.send());
    guest.ok("join ../invitation.yaml");
    guest.ok("auto");
    assert_eq!(guest.read("../invitation.yaml"), host.send());

    let remote = Remote::new();
    let (clone, second) = (remote.player(), Player::new());
    clone.write("game.yaml", host.send());
    second.run_on("join", &clone.path("game.yaml")).exits(0);
    assert!(clone.read("game.yaml").len() > host.send().len() && second.snapshot().len() == 2);
}
