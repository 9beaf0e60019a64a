//! The public interface, used as another program would. What is written here must go on compiling and passing.

use fogpost::{Client, ErrorKind, NewGame, Pick, Practice, Verdict};

const FINISHED: &[u8] = include_bytes!("../examples/finished-game.yaml");
const HALF_PLAYED: &str = include_str!("frozen/0.1.0/bear-trap-half/game.yaml");

#[test]
fn a_finished_game_verifies_and_audits_clean() {
    let record = fogpost::verify(FINISHED).unwrap();
    assert_eq!((record.title.as_str(), record.waiting_for.len(), record.id.len()), ("bear-trap", 0, 64));
    assert!(record.story.contains(&record.outcome.unwrap().text));
    assert!(matches!(fogpost::audit(FINISHED), Ok(Verdict::Clean)));
}

#[test]
fn a_game_under_way_shows_no_hand_and_awaits_its_keys() {
    let saved = format!("\u{feff}{}", HALF_PLAYED.replace('\n', "\r\n"));
    let record = fogpost::verify(saved.as_bytes()).unwrap();
    assert_eq!((record.outcome, record.waiting_for.len(), record.view.hand.len()), (None, 1, 0));
    assert!(
        matches!(fogpost::audit(saved.as_bytes()), Ok(Verdict::Unaudited(seats)) if seats == ["soviet", "insurgent"])
    );
}

#[test]
fn a_changed_log_is_damage() {
    let changed = HALF_PLAYED.replacen("muster", "mister", 1);
    let error = fogpost::verify(changed.as_bytes()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Damaged);
    assert!(error.to_string().starts_with("entry 3 is damaged"), "{error}");
    assert_eq!(fogpost::audit(b"a shopping list").unwrap_err().kind(), ErrorKind::Damaged);
}

#[test]
fn a_practice_game_shows_each_seat_its_own_pieces_only() {
    let mut game = Practice::builder("bear-trap").seed(3).start().unwrap();
    while game.decision().unwrap().view.areas["termez"].pieces.is_empty() {
        game.play_bot().unwrap();
    }
    let decision = game.decision().unwrap();
    assert_eq!(
        (decision.seat.as_str(), decision.view.hand.len(), decision.view.tracks["Fatigue"]),
        ("insurgent", 6, 0)
    );
    let termez = &decision.view.areas["termez"];
    assert!(termez.neighbours.contains(&"mazar".to_owned()));
    let pieces = &termez.pieces[0];
    assert_eq!(
        (&*pieces.seat, &*pieces.kind, pieces.posture.as_deref(), pieces.count),
        ("soviet", "Infantry or Armor", Some("mobilized"), 3)
    );
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = Practice::builder("bear-trap").start().unwrap();
    let before = game.decision();
    assert_eq!(game.play("commit armor").unwrap_err().kind(), ErrorKind::Refused);
    assert_eq!(game.decision(), before);
    assert!(!game.play(&before.unwrap().actions[0]).unwrap().is_empty());
}

#[test]
fn the_built_in_bot_finishes_a_game_of_either_title() {
    for title in ["bear-trap", "hammer-and-sickle"] {
        let mut game = Practice::builder(title).start().unwrap();
        while game.outcome().is_none() {
            game.play_bot().unwrap();
        }
        assert_eq!((game.decision(), game.play_bot().unwrap_err().kind()), (None, ErrorKind::Refused));
    }
}

#[test]
fn a_game_that_cannot_start_says_why() {
    let error = |builder: fogpost::PracticeBuilder| builder.start().unwrap_err();
    assert!(error(Practice::builder("bear-trip")).to_string().contains("Did you mean bear-trap?"));
    assert!(
        error(Practice::builder("bear-trap").scenario("long")).to_string().contains("no scenario called")
    );
    assert_eq!(error(Practice::builder("bear-trap").ruleset("kinds: 3")).kind(), ErrorKind::Damaged);
}

#[test]
fn two_clients_play_by_snapshots_and_one_comes_back_from_a_backup() {
    let (host, guest) = (Client::in_memory(), Client::in_memory());
    let game = host.start(&NewGame::new("bear-trap", "soviet").scenario("short").name("Host")).unwrap().game;
    let joined = guest.join(host.send(&game).unwrap().as_bytes(), None, None).unwrap();
    assert_eq!(
        (joined.seat.as_deref(), joined.players[0].name.as_deref()),
        (Some("insurgent"), Some("Host"))
    );
    assert!(joined.question.is_some() && matches!(joined.choices[0].picks[0], Pick::Verb(_)));

    assert_eq!(guest.play(&game, "commit armor").unwrap_err().kind(), ErrorKind::Refused);
    assert!(guest.play(&game, &joined.choices[0].action).unwrap().unsent > joined.unsent);
    assert_eq!(guest.undo(&game).unwrap().choices, joined.choices);
    assert_eq!(host.look("no id").unwrap_err().kind(), ErrorKind::Usage);

    let host = Client::restore(host.backup().unwrap().as_bytes()).unwrap();
    assert_eq!(host.games().unwrap(), std::slice::from_ref(&game));
    guest.resign(&game).unwrap();
    let ended = host.receive(guest.send(&game).unwrap().as_bytes()).unwrap();
    assert_eq!(ended.outcome.unwrap().winner.as_deref(), Some("soviet"));
}

#[cfg(feature = "cli")]
#[test]
fn a_client_at_home_finds_its_games_again() {
    let home = tempfile::tempdir().unwrap();
    let started =
        Client::at_home(home.path()).unwrap().start(&NewGame::new("bear-trap", "insurgent")).unwrap();
    assert_eq!(Client::at_home(home.path()).unwrap().look(&started.game).unwrap().players, started.players);
}

#[test]
fn a_move_is_taken_back_and_a_seat_handed_over() {
    let [host, guest, substitute] = [(); 3].map(|()| Client::in_memory());
    let game = &host.start(&NewGame::new("bear-trap", "soviet").scenario("short")).unwrap().game;
    let pass = |from: &Client, to: &Client| to.receive(from.send(game).unwrap().as_bytes()).unwrap();
    let asked = guest.join(host.send(game).unwrap().as_bytes(), None, None).unwrap().question;
    guest.play_bot(game).unwrap();
    pass(&guest, &host);
    for grants in [false, true] {
        guest.take_back(game).unwrap();
        assert_eq!(pass(&guest, &host).take_back.as_deref(), Some("insurgent"));
        if !grants {
            assert_eq!(guest.refuse_take_back(game).unwrap().take_back, None);
        }
    }
    host.grant_take_back(game).unwrap();
    assert_eq!(pass(&host, &guest).question, asked);

    let file = guest.hand_over(game).unwrap();
    assert_eq!(substitute.join(file.as_bytes(), None, Some("Sub")).unwrap().question, asked);
    assert_eq!(guest.play_bot(game).unwrap_err().kind(), ErrorKind::Refused);
    assert_eq!(pass(&substitute, &host).players[1].name.as_deref(), Some("Sub"));
}
