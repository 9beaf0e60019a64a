//! Handing a seat over, between players.

use super::homes::*;
use crate::app::{App, Command, Ending, ErrorKind, Next, Remedy, TurnFormat};
use crate::crypto::Identity;
use crate::game::Seat;
use crate::log::Format;
use crate::referee::{Game, NewGame};
use crate::titles::TITLES;

const RESIGN: Command<'_> = Command::End { ending: Ending::Resign, say: None, confirmed: true };

/// The player to move, who has hidden pieces, and the other.
fn under_way() -> [App; 2] {
    let [mut mover, mut other] = seated(Format::LATEST);
    for _ in 0..4 {
        auto(&mover, usize::MAX);
        pass(&mover, &other);
        (mover, other) = (other, mover);
    }
    [mover, other]
}

fn twin(of: &App) -> App {
    let twin = home();
    twin.restore("backup", of.back_up(None).unwrap().text.as_bytes()).unwrap();
    twin.run(Command::UpToDate).unwrap();
    twin
}

#[test]
fn a_substitute_sees_the_seat_s_hand_plays_on_and_is_audited() {
    for waits in [false, true] {
        let ([leaver, other], sub) = (under_way(), home());
        if waits {
            auto(&leaver, usize::MAX);
            pass(&leaver, &other);
        }
        let (scene, file) = (look(&leaver).seat_view.scene, hand_over(&leaver).unwrap());
        assert_eq!(hand_over(&leaver).unwrap(), file);
        assert!(!file.contains(&hex::encode(leaver.identity().unwrap().secret())));
        assert_eq!(offer(&sub, &unpack(&file)).unwrap_err().remedy, Some(Remedy::Join));
        assert_eq!(substitute(&sub, &file).unwrap().seat_view.scene, scene);
        // A backup has the pass, until the log has the seat key.
        let sub = twin(&sub);
        if waits {
            assert!(sub.run(RESIGN).unwrap_err().cause.contains("when its move comes"));
            auto(&other, usize::MAX);
            pass(&other, &sub);
        }
        auto(&sub, usize::MAX);
        assert!(
            pass(&sub, &other).notices.concat().contains("has taken over the Insurgents is named \"Sub\"")
        );
        assert_eq!(take(&leaver, &unpack(&send(&other, TurnFormat::Log))).player.seats, [""; 0]);

        let key_alone = home();
        key_alone.identity_or(sub.identity().unwrap()).unwrap();
        let restored = take(&key_alone, &unpack(&send(&other, TurnFormat::Log)));
        take(&sub, &unpack(&send(&other, TurnFormat::Log)));
        assert_eq!(restored.seat_view.scene, look(&sub).seat_view.scene);
        let [told] = &ends_cleanly(&key_alone, &other).summary.substitutions[..] else { panic!() };
        assert_eq!(
            told.from.fingerprint,
            Some(leaver.identity().unwrap().public().fingerprint().to_string())
        );
        assert_eq!((told.seat.as_str(), told.to.name.as_deref()), ("insurgent", Some("Sub")));
    }
}

#[test]
fn the_player_who_left_can_sign_nothing_even_from_a_backup() {
    let ([leaver, other], sub) = (under_way(), home());
    let [mover, resigner] = [twin(&leaver), twin(&leaver)];
    let file = hand_over(&leaver).unwrap();
    assert_eq!(look(&leaver).next, Next::LookOn);
    for command in
        [Command::Auto { style: None, seed: None, most: 1 }, RESIGN, Command::Say { text: "hello" }]
    {
        assert!(leaver.run(command).unwrap_err().cause.contains("handed this seat over"));
    }
    substitute(&sub, &file).unwrap();
    pass(&sub, &other);
    auto(&mover, usize::MAX);
    assert!(offer(&other, &post(&mover)).unwrap_err().cause.contains("the seat was handed over"));
    resigner.run(RESIGN).unwrap();
    let seen = pass(&resigner, &other);
    assert!(!seen.summary.over && seen.notices.concat().contains("has also resigned"));
    ends_cleanly(&other, &sub);
}

#[test]
fn a_resignation_is_not_undone_by_a_substitute() {
    let ([leaver, other], sub) = (under_way(), home());
    substitute(&sub, &hand_over(&twin(&leaver)).unwrap()).unwrap();
    leaver.run(RESIGN).unwrap();
    pass(&leaver, &other);
    assert_eq!(offer(&other, &post(&sub)).unwrap_err().kind, ErrorKind::Fork);
    assert!(look(&other).summary.over);
}

#[test]
fn a_cancelled_hand_over_is_void_once_the_seat_has_moved() {
    let ([leaver, other], sub) = (under_way(), home());
    auto(&leaver, usize::MAX);
    pass(&leaver, &other);
    let file = hand_over(&leaver).unwrap();
    substitute(&sub, &file).unwrap();
    assert!(substitute(&leaver, &file).unwrap_err().cause.contains("hold that seat already"));
    leaver.run(Command::CancelHandOver { confirmed: true }).unwrap();
    auto(&other, usize::MAX);
    pass(&other, &leaver);
    auto(&leaver, usize::MAX);
    assert_eq!(take(&sub, &unpack(&send(&leaver, TurnFormat::Log))).player.seats, [""; 0]);
    assert!(substitute(&sub, &file).unwrap_err().cause.contains("out of date"));
}

#[test]
fn the_leaving_player_publishes_the_key_if_the_game_ends_first() {
    let [other, leaver] = under_way();
    substitute(&home(), &hand_over(&leaver).unwrap()).unwrap();
    assert_eq!(ends_cleanly(&other, &leaver).summary.substitutions, []);
}

#[test]
fn a_take_over_that_crosses_the_end_of_the_game_is_merged() {
    let ([leaver, other], sub) = (under_way(), home());
    substitute(&sub, &hand_over(&leaver).unwrap()).unwrap();
    ends_cleanly(&other, &leaver);
    assert!(cross(&sub, &other).player.reminders.key_owed);
    sub.run(Command::Reveal { say: None }).unwrap();
    assert_eq!(pass(&sub, &other).next, Next::Audit);
}

#[test]
fn a_substitute_inherits_no_offer_and_no_key() {
    let ([leaver, other], sub) = (under_way(), home());
    stop(&leaver);
    let file = hand_over(&leaver).unwrap();
    substitute(&sub, &file).unwrap();
    auto(&sub, usize::MAX);
    assert_eq!(pass(&sub, &other).would_stop, []);
    let log = crate::log::Log::parse(&send(&sub, TurnFormat::Log)).unwrap();
    let seat = &log.take_overs().next().unwrap().seat;
    assert_ne!(log.lock(seat), Some(unpack(&file).hand_over.unwrap().pass.seat_key().lock()));
}

#[test]
fn a_changed_file_is_refused_and_nothing_is_kept() {
    let [leaver, _] = under_way();
    let file = hand_over(&leaver).unwrap();
    for field in ["pass_key", "seat_key", "permission"] {
        let (sub, at) = (home(), file.find(field).unwrap() + field.len() + 3);
        let changed =
            [&file[..at], if file[at..].starts_with('0') { "1" } else { "0" }, &file[at + 1..]].concat();
        assert!(substitute(&sub, &changed).unwrap_err().cause.contains("hand-over file is damaged"));
        assert!(sub.game_list().unwrap().0.is_empty());
    }
    let cut = crate::app::Delivery::unpack(&file.as_bytes()[..file.len() / 2]).unwrap_err();
    assert!(cut.to_string().contains("hand-over file is cut short"));
}

#[test]
fn in_format_2_no_key_is_published_that_is_known_to_open_another_game() {
    let (desk, laptop) = (home(), home());
    let host = laptop.identity_or(desk.identity().unwrap()).unwrap();
    let new = NewGame { format: Format::Two, ..NewGame::standard(TITLES[0], Seat(1)) };
    let invitation = Game::create(new, &host).unwrap();
    for home in [&desk, &laptop] {
        let mut game = invitation.clone();
        game.join(Seat(0), None, &Identity::generate()).unwrap();
        while game
            .act_by_bot(Seat(0), game.about().styles[0], &mut rand::SeedableRng::seed_from_u64(1))
            .unwrap()
            .is_some()
        {}
        take(home, &unpack(&game.log().to_yaml()));
        auto(home, usize::MAX);
    }
    let learn = || {
        assert_eq!(offer(&desk, &unpack(&send(&laptop, TurnFormat::Log))).unwrap_err().kind, ErrorKind::Fork)
    };
    learn();
    desk.run(RESIGN).unwrap();
    assert!(desk.run(Command::Reveal { say: None }).unwrap_err().cause.contains("second game"));
    laptop.run(RESIGN).unwrap();
    learn();
    desk.run(Command::Reveal { say: None }).unwrap();
}
