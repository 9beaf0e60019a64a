//! Going on without a player who has gone, on signed logs, and format 2's offers accepted too late.

use rand::SeedableRng;

use crate::date::Date;
use crate::game::{Rng, Seat};
use crate::log::{Document, Format, Log, LogError, Remark, Saying, Signed};
use crate::referee::forge::Party;
use crate::referee::{Audit, Fault, Keys, NewGame, Verdict};
use crate::titles::{self, TITLES};

fn party(title: &str, scenario: &str) -> Party {
    party_in(Format::LATEST, title, scenario)
}

fn party_in(format: Format, title: &str, scenario: &str) -> Party {
    let new = NewGame::standard(titles::named(Some(title)).unwrap(), Seat(0));
    Party::seated(NewGame { scenario: Some(scenario), format, ..new })
}

/// Every other seat votes, and the next signs. Returns the seat that is dropped.
fn drop_the_mover(party: &mut Party) -> Seat {
    let absent = party.to_move();
    for seat in party.game.about().all_seats().filter(|&seat| seat != absent) {
        assert_eq!(party.to_move(), absent);
        party.client(seat).vote_to_drop(seat, absent).unwrap();
    }
    let stand_in = party.to_move();
    assert!(party.client(stand_in).catch_up().unwrap() && party.game.is_dropped(absent));
    absent
}

#[test]
fn the_rest_finish_without_a_seat_whatever_it_had_sealed_and_are_audited() {
    let (mut rng, mut forfeits) = (Rng::seed_from_u64(1), 0);
    for entries in (4..20).step_by(2) {
        let under_way = party("hammer-and-sickle", "don-republic");
        let mut party = under_way.play_on(&mut rng, |game| game.log().entries() >= entries);
        if party.game.outcome().is_some() {
            continue;
        }
        let absent = drop_the_mover(&mut party);
        forfeits +=
            party.game.story().flat_map(|it| &it.lines).filter(|it| it.contains("cannot show")).count();
        let mut party = party.play_on(&mut rng, |_| false);
        assert_ne!(party.game.outcome().unwrap().winner, Some(absent));
        for seat in party.game.about().all_seats().filter(|&seat| seat != absent) {
            party.client(seat).reveal(seat, None).unwrap();
        }
        assert_eq!(Audit::of(TITLES, party.log().clone()).unwrap().verdict, Verdict::Clean);
    }
    assert!(forfeits > 0);
}

#[test]
fn a_drop_with_its_votes_cut_out_stands_and_in_format_2_accuses_nobody() {
    let audit = |format| {
        let mut party = party_in(format, "hammer-and-sickle", "don-republic");
        let absent = drop_the_mover(&mut party);
        let cut = Log::from_documents(party.log().documents().filter(|it| it.entry().is_some())).unwrap();
        Audit::of(TITLES, cut).map(|audit| audit.game.unwrap().is_dropped(absent))
    };
    assert_eq!(audit(Format::LATEST), Ok(true));
    assert!(matches!(audit(Format::Two), Err(Fault::Log(LogError::Damaged { .. }))));
}

#[test]
fn votes_lapse_when_the_seat_moves_and_one_player_cannot_drop_another() {
    let mut four = party("hammer-and-sickle", "don-republic");
    let absent = four.to_move();
    let voter = Seat((absent.0 + 1) % 4);
    four.client(voter).vote_to_drop(voter, absent).unwrap();
    assert_eq!(four.game.votes_to_drop(), [voter]);
    let entries = four.log().entries();
    let four = four.play_on(&mut Rng::seed_from_u64(1), |game| game.log().entries() > entries);
    assert_eq!(four.game.votes_to_drop(), []);

    let mut two = party("bear-trap", "short");
    let (absent, voter) = (two.to_move(), Seat(1 - two.to_move().0));
    assert!(
        two.client(voter).vote_to_drop(voter, absent).unwrap_err().to_string().contains("two other players")
    );
}

#[test]
fn in_format_2_an_acceptance_that_is_dated_back_past_the_offerers_next_move_ends_nothing() {
    let mut party = party_in(Format::Two, "bear-trap", "short");
    let (loser, after) = (party.to_move(), party.log().entries());
    let winner = Seat(1 - loser.0);
    party.client(winner).agree_to_stop(winner, None).unwrap();
    let accepted = |party: &Party| {
        let (mut log, seat) = (party.log().clone(), party.game.seat_id(loser).clone());
        let saying = Saying::Stop { round: 0 };
        let remark =
            Remark { saying, seat, game: log.id(), after, head: None, number: 2, date: Date::default() };
        log.add(Document::Remark(Signed::new(&remark, &party.players[loser.index()]).unwrap())).unwrap();
        party.judge(log, Keys::None).unwrap().outcome().is_some()
    };
    assert!(accepted(&party));
    let has_moved =
        |game: &crate::referee::Game| game.log().moves().iter().any(|it| it.seat == *game.seat_id(winner));
    assert!(!accepted(&party.play_on(&mut Rng::seed_from_u64(1), has_moved)));
}

#[test]
fn an_absent_player_cannot_decline_their_own_drop() {
    let mut party = party("hammer-and-sickle", "don-republic");
    let (absent, mut log) = (party.to_move(), party.log().clone());
    let seat = party.game.seat_id(absent).clone();
    let saying = Saying::Decline(crate::log::Proposal::Drop(seat.clone()));
    let (game, after, head) = (log.id(), log.entries(), Some(log.head()));
    let veto = Remark { saying, seat, game, after, head, number: u32::MAX, date: Date::default() };
    assert_eq!(
        log.add(Document::Remark(Signed::new(&veto, &party.players[absent.index()]).unwrap())),
        Ok(true)
    );
    party.game = party.judge(log, Keys::None).unwrap();
    drop_the_mover(&mut party.opened());
}
