use rand::{RngExt, SeedableRng};

use super::pairings::{round_robin, swiss};
use super::*;
use crate::app::audit::{Row, RowVerdict};
use crate::app::{AuditTable, Clock, Ended, SeatHolder, Substitution};
use crate::crypto::Hash;
use crate::date::Date;

const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
const DAY: i64 = 86_400;

fn key(player: usize) -> String {
    vec![format!("{player:04}"); 8].join("-")
}

fn typed(system: &str, more: &str) -> String {
    let players = NAMES
        .iter()
        .enumerate()
        .map(|(at, name)| format!("  - name: {name}\n    fingerprint: {}\n", key(at)));
    format!(
        "name: Winter\nscenario: short\npace: 3d\nsystem: {system}\nplayers:\n{}{more}",
        players.collect::<String>()
    )
}

fn holder(seat: &str, player: usize) -> SeatHolder {
    SeatHolder {
        seat: seat.to_owned(),
        side: seat.to_owned(),
        name: Some("A".to_owned()),
        fingerprint: Some(key(player)),
    }
}

/// A clean game that began on `day`.
fn game(day: u8, players: [usize; 2], winner: Option<usize>) -> Row {
    let (seats, began) = (["soviet", "insurgent"], Date::at(DAY * i64::from(day)));
    let pace = crate::date::Pace::typed("3d").unwrap();
    let ended = |winner| Ended {
        winner: players.iter().position(|&it| it == winner).map(|seat| seats[seat].to_owned()),
        reason: String::new(),
        text: String::new(),
    };
    Row {
        game: Some(Hash([day; 32])),
        title: Some("bear-trap".to_owned()),
        scenario: Some("short".to_owned()),
        players: vec![holder(seats[0], players[0]), holder(seats[1], players[1])],
        standard_rules: Some(true),
        result: winner.map(ended),
        waiting_for: vec![seats[1].to_owned()],
        dates: Some(Clock {
            began,
            last: began,
            pace: Some(pace),
            due: Some(pace.due(began)),
            doubtful: false,
        }),
        verdict: RowVerdict::Clean,
        ..Row::default()
    }
}

/// How much oftener a player has the first side than the second.
fn lean(fixtures: &[Fixture], player: usize) -> i32 {
    fixtures.iter().map(|it| i32::from(it.players[0] == player) - i32::from(it.players[1] == player)).sum()
}

fn nobody_plays_twice_in_a_round(fixtures: &[Fixture]) -> bool {
    let seats: Vec<_> = fixtures.iter().flat_map(|it| it.players.map(|player| (it.round, player))).collect();
    seats.iter().collect::<std::collections::BTreeSet<_>>().len() == seats.len()
}

#[test]
fn a_round_robin_has_every_pair_and_balances_the_sides() {
    for (players, cycles) in (2..=21).flat_map(|players| [(players, 1), (players, 2)]) {
        let fixtures = round_robin(players, cycles);
        assert!(nobody_plays_twice_in_a_round(&fixtures));
        assert_eq!(fixtures.last().unwrap().round, cycles * (players - 1 + players % 2));
        for one in 0..players {
            assert!(lean(&fixtures, one).abs() <= 2 - cycles as i32, "{players} {cycles} {one}");
            assert!(
                (0..one)
                    .all(|other| fixtures.iter().filter(|it| it.is_between([one, other])).count() == cycles)
            );
        }
    }
}

#[test]
fn swiss_rounds_repeat_no_pair_and_no_bye() {
    let mut rng = crate::game::Rng::seed_from_u64(1);
    for players in (2..=24usize).chain([37]) {
        let (mut points, mut fixtures) = (vec![0; players], Vec::<Fixture>::new());
        for round in 1..=players.div_ceil(2) {
            let next = swiss(&points, &fixtures);
            assert_eq!(next.len(), players / 2);
            assert!(next.iter().all(|new| fixtures.iter().all(|old| !old.is_between(new.players))));
            next.iter().for_each(|it| points[it.players[rng.random_range(0..2)]] += 2);
            fixtures.extend(next);
            assert!(
                (0..players)
                    .all(|one| fixtures.iter().filter(|it| it.players.contains(&one)).count() + 1 >= round)
            );
        }
        assert!(nobody_plays_twice_in_a_round(&fixtures));
    }
}

#[test]
fn a_swiss_round_waits_for_the_one_before_and_pairs_the_leaders() {
    let league = League::read(&typed("swiss", "")).unwrap();
    let pairs = |rows| {
        league
            .standings(&AuditTable { rows }, 0)
            .matches
            .iter()
            .map(|it| it.fixture.players)
            .collect::<Vec<_>>()
    };
    assert_eq!(pairs(vec![game(1, [0, 1], Some(1))]), [[0, 1], [2, 3]]);
    // E had the bye, and D is the lowest.
    assert_eq!(pairs(vec![game(1, [0, 1], Some(1)), game(2, [2, 3], Some(2))])[2..], [[1, 2], [4, 0]]);
}

#[test]
fn whatever_is_amiss_is_flagged_and_scores_nothing() {
    let league = League::read(&typed("round-robin", "")).unwrap();
    let won = || game(1, [0, 1], Some(0));
    let substitution = Substitution {
        entry: 9,
        seat: "soviet".to_owned(),
        from: holder("soviet", 0),
        to: holder("soviet", 7),
    };
    let cases = [
        ("scenario", vec![Row { scenario: Some("standard".to_owned()), ..won() }]),
        ("ruleset", vec![Row { standard_rules: Some(false), ..won() }]),
        ("pace", vec![Row { dates: won().dates.map(|it| Clock { pace: None, ..it }), ..won() }]),
        ("stranger", vec![game(1, [0, 7], Some(0))]),
        ("both its seats", vec![game(1, [0, 0], Some(0))]),
        ("forked", vec![Row { forked: true, ..won() }; 2]),
        ("cheated", vec![Row { verdict: RowVerdict::Cheated, ..won() }]),
        ("substitute", vec![Row { substitutions: vec![substitution], ..game(1, [7, 1], Some(7)) }]),
        ("played twice", vec![won(), Row { game: Some(Hash([9; 32])), ..game(1, [1, 0], Some(1)) }]),
        ("cannot be read", vec![Row::default()]),
    ];
    for (word, rows) in cases {
        let standings = league.standings(&AuditTable { rows }, 0);
        assert!(standings.flags[0].contains(word), "{word}: {:?}", standings.flags);
        assert!(standings.table.iter().all(|it| it.played == 0 && it.rank == 1), "{word}");
    }
}

#[test]
fn ties_are_broken_as_stated_and_the_first_of_two_games_counts() {
    let league = League::read(&typed(
        "round-robin",
        "rulings:\n  - {players: [e, a], winner: A, reason: A forfeit.}\n",
    ))
    .unwrap();
    let rows = vec![
        game(9, [0, 1], Some(0)),
        game(1, [0, 1], Some(1)),
        game(2, [2, 3], Some(9)),
        game(3, [3, 4], Some(4)),
        game(4, [1, 2], None),
        game(5, [4, 0], Some(4)),
    ];
    let standings = league.standings(&AuditTable { rows }, 8 * DAY);
    let lines = standings.table.iter().map(|it| (it.rank, &*it.name, it.points, it.rulings, it.overdue));
    // A, B and E are level. A and B have each beaten one of the others, and their opponents were as strong.
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [
            (1, "A", 1.0, 1, 0),
            (1, "B", 1.0, 0, 0),
            (3, "E", 1.0, 1, 0),
            (4, "C", 0.5, 0, 1),
            (4, "D", 0.5, 0, 0)
        ]
    );
}

#[test]
fn a_file_is_read_as_people_type_it_or_its_fault_has_a_line() {
    let clean = typed("round-robin", "");
    let loose =
        clean.replace("name:", "Name:").replace("round-robin", "“Round Robin”").replace("3d", "3 days");
    let loose = League::read(&loose.replace("-0001", "0001").replace('\n', "\r\n")).unwrap();
    assert_eq!(loose.terms(), League::read(&clean).unwrap().terms());
    assert_eq!(loose.players[1].fingerprint.to_string(), key(1));
    for (right, wrong, said) in [
        ("short", "shrot", "line 2"),
        ("3d", "soon", "line 3"),
        ("round-robin", "ladder", "line 4"),
        ("pace", "speed", "line 3"),
        ("  - name: B", "\t- name: B", "line 8"),
        ("name: C", "name: Team #3", "line 10: the # begins a comment"),
        ("players:", "ruling: []\nplayers:", "line 5: unknown field `ruling`"),
        ("name: C", "name: a", "line 11: two players"),
        (&*key(3), "0003", "line 13: a fingerprint is"),
        (&*key(3), &*key(1), "line 13: D has the same fingerprint as B"),
        ("scenario: short", "title: hammer-and-sickle", "line 2: Hammer and Sickle is for 4"),
        ("players:", "rulings: [{players: [A, Z], winner: A, reason: x}]\nplayers:", "line 5: no player"),
    ] {
        let error = League::read(&clean.replace(right, wrong)).err().unwrap();
        assert!(error.cause.contains(said), "{said}: {error}");
    }
}
