//! A real game as one of its players sees it.

use super::{Outcome, View};
use crate::{app, game};

/// All that a player may know of a game, and what is asked of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The game's id, in hexadecimal, by which every request names it.
    pub game: String,
    /// `bear-trap` or `hammer-and-sickle`.
    pub title: String,
    /// One for each seat, in order.
    pub players: Vec<Seated>,
    /// The seat whose view this is; `None` for an onlooker.
    pub seat: Option<String>,
    /// The seats that must sign before the game can go on.
    pub waiting_for: Vec<String>,
    /// What is asked of the player, in words; `None` unless it is their move.
    pub question: Option<String>,
    /// What they may do; empty unless it is their move.
    pub choices: Vec<Choice>,
    /// False past 100,000 choices, when `choices` is a sample. Any other can still be played.
    pub choices_complete: bool,
    /// The position as they see it.
    pub view: View,
    /// What the request added to the story, a sentence a line, without table talk.
    pub news: Vec<String>,
    /// What the player should know besides, a sentence each.
    pub notices: Vec<String>,
    /// How many of their entries the others have yet to be sent.
    pub unsent: usize,
    /// The seat that asks to take its last move back, if one does.
    pub take_back: Option<String>,
    /// `None` while the game goes on.
    pub outcome: Option<Outcome>,
}

/// A seat, and who holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seated {
    /// The seat, as it is typed.
    pub seat: String,
    /// What the player likes to be called. It is their own text, and proves nothing.
    pub name: Option<String>,
    /// The name of their key; `None` while the seat is free.
    pub fingerprint: Option<String>,
}

/// Something that a player may do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// As [`Client::play`](crate::Client::play) takes it.
    pub action: String,
    /// What they would point at to choose it, the most general first.
    pub picks: Vec<Pick>,
}

/// One of the things that a player points at to make a [`Choice`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// What is done.
    Verb(String),
    /// The area where the pieces that act now stand.
    From(String),
    /// Pieces, each by name, repeated for several alike.
    Pieces(Vec<String>),
    /// The area to go to, or to act on.
    Area(String),
    /// Cards by name, repeated for several alike.
    Cards(Vec<String>),
    /// Anything else, in words.
    Option(String),
}

impl Choice {
    pub(super) fn all_in(seat_view: &app::SeatView) -> Vec<Self> {
        let pick = |pick| match pick {
            game::Pick::Verb(verb) => Pick::Verb(str::to_owned(verb)),
            game::Pick::From(area) => Pick::From(area),
            game::Pick::Pieces(names) => Pick::Pieces(names),
            game::Pick::Area(area) => Pick::Area(area),
            game::Pick::Cards(names) => Pick::Cards(names),
            game::Pick::Other(text) => Pick::Option(text),
        };
        let choices = seat_view
            .plain_choices()
            .map(|it| Self { action: it.notation, picks: it.picks.into_iter().map(pick).collect() });
        choices.collect()
    }
}

impl Snapshot {
    pub(super) fn of(view: app::GameView) -> Self {
        let app::GameView { about, summary, player, seat_view, news, notices, take_back, .. } = view;
        let players = summary.players.into_iter();
        Self {
            game: summary.game.to_string(),
            title: summary.title,
            players: players
                .map(|it| Seated { seat: it.seat, name: it.name, fingerprint: it.fingerprint })
                .collect(),
            seat: player.seat,
            waiting_for: summary.waiting_for,
            choices_complete: seat_view.choices_complete,
            choices: Choice::all_in(&seat_view),
            view: View::of(&seat_view),
            question: seat_view.prompt.map(|prompt| prompt.question),
            news: news.into_iter().flat_map(|passage| passage.lines).collect(),
            notices,
            unsent: player.unsent,
            take_back: take_back.map(|asked| about.seat(asked.seat).id.to_owned()),
            outcome: summary.result.map(Outcome::of),
        }
    }
}
