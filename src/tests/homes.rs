//! Players with homes in memory, and the post between them.

use std::cell::Cell;

use crate::app::{
    App, Command, CommandResult, Delivery, Detail, Ending, GameView, MemoryStore, OnFork, ReplayCache,
    Result, TurnFormat, UncheckedLog, Verdict,
};
use crate::date::{Date, Pace};
use crate::game::Seat;
use crate::log::Format;
use crate::referee::{AnyTitle, Game, NewGame};
use crate::titles::TITLES;

pub const DAY: i64 = 86_400;

thread_local!(pub static NOW: Cell<i64> = const { Cell::new(20_000 * DAY + 59) });

pub fn home() -> App {
    App::new(MemoryStore::default(), ReplayCache::default()).with_clock(|| NOW.get())
}

/// Homes at one table, with a pace of three days. `holders` has the number of each seat's home.
pub fn table(title: &'static dyn AnyTitle, scenario: &str, format: Format, holders: &[usize]) -> Vec<App> {
    let homes: Vec<_> = (0..=*holders.iter().max().unwrap()).map(|_| home()).collect();
    let key = |seat: usize| homes[holders[seat]].identity().unwrap();
    let (date, pace) = (Date::at(NOW.get()), Pace::typed("3d").ok().filter(|_| format > Format::One));
    let new = NewGame { format, date, pace, scenario: Some(scenario), ..NewGame::standard(title, Seat(0)) };
    let mut game = Game::create(new, &key(0)).unwrap();
    (1..holders.len()).for_each(|seat| game.join(Seat(seat as u8), None, &key(seat)).unwrap());
    homes.iter().for_each(|home| drop(take(home, &unpack(&game.log().to_yaml()))));
    homes
}

/// The player to move in a game of Bear Trap, and the other.
pub fn seated(format: Format) -> [App; 2] {
    let homes = table(TITLES[0], "standard", format, &[0, 1]);
    [homes[1].clone(), homes[0].clone()]
}

pub fn unpack(text: &str) -> Delivery {
    Delivery::unpack(text.as_bytes()).unwrap()
}

#[track_caller]
pub fn send(from: &App, form: TurnFormat) -> String {
    from.send(form).unwrap()
}

/// Only what the other may lack.
#[track_caller]
pub fn post(from: &App) -> Delivery {
    unpack(&send(from, TurnFormat::Armour))
}

pub fn offer(to: &App, delivery: &Delivery) -> Result<GameView> {
    to.run(Command::Receive { delivery, on_fork: OnFork::Refuse })
}

#[track_caller]
pub fn take(to: &App, delivery: &Delivery) -> GameView {
    offer(to, delivery).unwrap()
}

#[track_caller]
pub fn pass(from: &App, to: &App) -> GameView {
    take(to, &post(from))
}

/// Each sends before receiving. They must end with one log.
#[track_caller]
pub fn cross(one: &App, other: &App) -> GameView {
    let (there, back) = (post(one), post(other));
    take(other, &there);
    let seen = take(one, &back);
    assert_eq!(look(one).story, look(other).story);
    seen
}

pub fn look(client: &App) -> GameView {
    client.with(Detail { story: true, ..Detail::default() }).run(Command::Look).unwrap()
}

#[track_caller]
pub fn auto(client: &App, most: usize) {
    client.run(Command::Auto { style: None, seed: Some(1), most }).unwrap();
}

#[track_caller]
pub fn stop(client: &App) -> GameView {
    client.run(Command::End { ending: Ending::Stop, say: None, confirmed: true }).unwrap()
}

pub fn hand_over(client: &App) -> Result<String> {
    let CommandResult::HandOver { text, .. } = client.run(Command::HandOver { confirmed: true })?.did else {
        panic!()
    };
    Ok(text)
}

pub fn substitute(client: &App, file: &str) -> Result<GameView> {
    client.run(Command::Join { invitation: Some(&unpack(file)), name: Some("Sub"), route: None })
}

/// One player resigns, both publish their keys, and the log is audited.
#[track_caller]
pub fn ends_cleanly(one: &App, other: &App) -> GameView {
    one.run(Command::End { ending: Ending::Resign, say: None, confirmed: true }).unwrap();
    for (from, to) in [(one, other), (other, one)] {
        from.run(Command::Reveal { say: None }).unwrap();
        pass(from, to);
    }
    let review = UncheckedLog::read(send(one, TurnFormat::Log).as_bytes()).unwrap().audit().unwrap();
    assert!(matches!(review.verdict, Verdict::Clean), "{:?}", review.verdict);
    look(one)
}
