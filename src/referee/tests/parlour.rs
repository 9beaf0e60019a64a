//! A parlour game with one action for each thing that rules can ask of the referee.
//!
//! Each seat has a deck of the cards 1 to 4, and acts until it passes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::ruleset::{Ruleset, RulesetError};
use crate::game::scene::{AreaId, Board, Scene};
use crate::game::*;
use crate::referee::{AnyTitle, TitleOf, Titles};

pub const PAIR: &dyn AnyTitle = &TitleOf::<Parlour<2>>::ANY;
pub const FOUR: &dyn AnyTitle = &TitleOf::<Parlour<4>>::ANY;
pub const KNOWN_TITLES: Titles = &[PAIR, FOUR];

pub const LOW_BID: &str = "a bid is from 0 to 3";
pub const BOAST: &str = "a boast needs two high cards among the first three";

const SEATS: &[SeatName] = &[
    SeatName { id: "north", name: "Norths" },
    SeatName { id: "east", name: "Easts" },
    SeatName { id: "south", name: "Souths" },
    SeatName { id: "west", name: "Wests" },
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Rules {
    cards: u8,
}

impl Ruleset for Rules {
    type Spec = Self;

    fn check(spec: &Self) -> Result<Self, RulesetError> {
        Ok(spec.clone())
    }

    fn scenarios(&self) -> Vec<String> {
        vec!["evening".to_owned(), "morning".to_owned()]
    }
}

#[derive(Clone)]
pub struct Parlour<const N: usize> {
    decks: [Vec<Token>; N],
    bids: [Option<Token>; N],
    passes: usize,
    /// A deck is owed a shuffle after a card of it has been shown.
    owes_shuffle: bool,
    winner: Option<Seat>,
}

impl<const N: usize> Parlour<N> {
    fn seat(&self) -> usize {
        self.passes % N
    }
}

impl<const N: usize> PublicState for Parlour<N> {
    fn standing(&self, _: &Table) -> Standing {
        match self.winner {
            None => Standing::Waiting(Seat(self.seat() as u8)),
            winner => Standing::Over(Outcome { winner, reason: "claim", text: "It is over.".to_owned() }),
        }
    }

    fn turn(&self) -> u32 {
        self.passes as u32 + 1
    }

    fn scene(&self, known: Known<'_>) -> Scene {
        Scene {
            title: String::new(),
            headline: self.describe_area(known, AreaId(0)).join(" "),
            board: Arc::new(Board { areas: Vec::new(), borders: Vec::new() }),
            pieces: Vec::new(),
            markers: Vec::new(),
            tracks: Vec::new(),
            seats: Vec::new(),
            battle: None,
        }
    }

    /// Each seat's bid: its value, `?` if that is hidden, or `-` if there is none.
    fn describe_area(&self, known: Known<'_>, _: AreaId) -> Vec<String> {
        let bid = |bid| known.value(bid).map_or("?".to_owned(), |bid| bid.0.to_string());
        self.bids.iter().map(|token| token.map_or("-".to_owned(), bid)).collect()
    }

    fn conserved(&self, _: Known<'_>) -> Result<(), String> {
        if self.decks.iter().any(Vec::is_empty) { Err("a deck is lost".to_owned()) } else { Ok(()) }
    }

    fn sealed(&self, seat: Seat) -> Vec<Token> {
        self.bids[seat.index()].into_iter().collect()
    }
}

impl<const N: usize> Title for Parlour<N> {
    const ABOUT: &'static About = &About {
        id: if N == 2 { "pair" } else { "four" },
        name: "Parlour",
        seats: SEATS.split_at(N).0,
        standard_rules: "cards: 4",
        styles: &[Style("keen")],
        captions: &[],
        guide: "",
    };

    type Rules = Rules;
    type Action = String;
    type Intent = String;

    fn start(rules: Arc<Rules>, setup: &Setup, table: &mut Table) -> Result<Self, Refusal> {
        ensure!(setup.solo.as_ref().is_none_or(|solo| solo.level == "easy"), "there is no such level");
        let deck = |seat| (1..=rules.cards).map(|card| table.public(Seat(seat as u8), Value(card))).collect();
        Ok(Self {
            decks: std::array::from_fn(deck),
            bids: [None; N],
            passes: 0,
            owes_shuffle: false,
            winner: None,
        })
    }

    fn apply(&mut self, action: &String, step: &mut Step<'_>) -> Result<(), Refusal> {
        let me = self.seat();
        let value = |word: &str| word.parse().map(Value).map_err(|_| Refusal::new("that is no number"));
        let mut told = action.clone();
        match action.split(' ').collect::<Vec<_>>()[..] {
            ["shuffle"] => {
                self.owes_shuffle = false;
                step.mix(&mut self.decks[me])?;
            }
            ["shuffle", "pairs"] => step.mix_rows(2, &mut self.decks[me])?,
            ["stir"] => {
                self.decks[me].push(step.table.public(Seat(me as u8), Value(1)));
                step.mix(&mut self.decks[me])?;
            }
            ["deal"] => {
                let deck = &mut self.decks[(me + N - 1) % N];
                let first = deck[0].0;
                told = words::list(step.draw(deck, 3)?.iter().map(|card| card.0 - first), "and");
            }
            ["roll"] => told = format!("roll {}", step.roll(1000)?),
            ["top", card] => {
                self.owes_shuffle = true;
                step.reveal(self.decks[me][0], value(card)?)?;
            }
            ["boast"] => {
                let high = [3, 4].map(Value).into_iter().collect();
                step.require(Claim::count_in(2, &self.decks[me][..3], high), BOAST)?;
            }
            ["brag"] => {
                let (low, high) = ([1, 2].map(Value).into_iter().collect(), ValueSet::only(Value(4)));
                let deck = &self.decks[me];
                let either = Claim::any([Claim::all_in(&deck[..2], low), Claim::In(deck[0], high)]);
                step.require(either, "a brag needs two low cards on top, or the four")?;
            }
            ["split"] => step.table.set_apart(&self.decks[me][..1]),
            ["peek"] => drop(step.draw(&mut self.decks[me], 1)?),
            ["bid"] => {
                let bid = *self.bids[me].insert(step.fresh());
                step.require(Claim::In(bid, (0..=3).map(Value).collect()), LOW_BID)?;
            }
            ["pass"] => self.passes += 1,
            ["win"] => self.winner = Some(step.actor()),
            // The one way to lose a card, which no sound rules would have.
            ["drop"] => self.decks[me].clear(),
            _ => refuse!("there is no such action"),
        }
        step.tell(|| told);
        Ok(())
    }

    fn write_action(&self, action: &String) -> String {
        action.clone()
    }

    fn read_action(&self, text: &str) -> Result<String, Refusal> {
        Ok(text.to_lowercase())
    }

    fn forced(view: Viewpoint<'_, Self>) -> Option<String> {
        let automaton = view.known.table.undetermined() == Some(view.seat);
        automaton.then_some("pass").or(view.state.owes_shuffle.then_some("shuffle")).map(str::to_owned)
    }

    fn intents(view: Viewpoint<'_, Self>) -> Vec<String> {
        Self::forced(view).map_or(vec!["pass".to_owned(), "win".to_owned()], |forced| vec![forced])
    }

    fn plan(view: Viewpoint<'_, Self>, intent: &String, _: &mut Rng) -> Result<Plan<Self>, Refusal> {
        let top = || view.known.value(view.state.decks[view.seat.index()][0]).map_or(0, |card| card.0);
        Ok(match intent.split_once(' ') {
            Some(("bid", bid)) => {
                Plan { action: "bid".to_owned(), secrets: vec![Value(bid.parse().unwrap())] }
            }
            _ if intent == "top" => Plan { action: format!("top {}", top()), secrets: Vec::new() },
            _ => Plan { action: intent.clone(), secrets: Vec::new() },
        })
    }

    fn notation(_: Viewpoint<'_, Self>, intent: &String) -> String {
        intent.clone()
    }

    fn parse(_: Viewpoint<'_, Self>, text: &str) -> Result<Vec<String>, Refusal> {
        Ok(text.split_terminator(", ").map(str::to_owned).collect())
    }

    fn prompt(view: Viewpoint<'_, Self>) -> Prompt {
        Prompt::new("Your move.", Self::intents(view))
    }

    fn bot(view: Viewpoint<'_, Self>, _: Style, _: &mut Rng) -> String {
        if view.state.passes < N { "pass" } else { "win" }.to_owned()
    }

    fn topics(rules: &Rules) -> Vec<Topic> {
        vec![Topic { name: "cards".to_owned(), text: rules.cards.to_string(), card: None }]
    }

    fn retire(&mut self, _: &mut Step<'_>) -> Result<(), Refusal> {
        ensure!(N > 2, "this game cannot go on without a seat");
        self.passes += 1;
        Ok(())
    }
}
