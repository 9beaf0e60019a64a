//! A seeded game on plain values, written down so that it can be signed with real proofs.
//!
//! Real clients cannot be seeded, so this is how a test reaches the same position every time. The script's
//! cuts are not those that the seats' keys give, which only an audit could tell.

use std::sync::Arc;

use rand::RngExt;

use crate::game::{
    Cut, Demand, Playout, Rng, Seat, Secrets, Setup, Style, Title, Token, Value, Version, Viewpoint, decide,
    ruleset,
};
use crate::referee::forge::{Party, Twist};
use crate::referee::{NewGame, TitleOf};

type Decide<'a, T> = &'a dyn Fn(Viewpoint<'_, T>, &mut Rng) -> <T as Title>::Intent;

/// One action, and the game just before it.
pub struct Line<T: Title> {
    pub before: Playout<T>,
    pub seat: Seat,
    pub action: String,
    pub cut: Cut,
    pub demands: Vec<Demand>,
    pub told: Vec<String>,
}

pub struct Script<T: Title> {
    rules: String,
    scenario: &'static str,
    pub lines: Vec<Line<T>>,
    pub now: Playout<T>,
}

impl<T: Title> Line<T> {
    pub fn verb(&self) -> &str {
        verb(&self.action)
    }

    pub fn made(&self) -> impl Iterator<Item = Token> {
        self.demands.iter().flat_map(Demand::made).copied()
    }
}

pub fn verb(action: &str) -> &str {
    action.split(' ').next().unwrap_or(action)
}

impl<T: Title> Script<T> {
    /// Bots play the standard rules until the game ends or has `most` actions.
    pub fn play(scenario: &'static str, style: Style, seed: u64, most: usize) -> Self {
        let decide = |view: Viewpoint<'_, T>, rng: &mut Rng| decide(view, style, rng).unwrap();
        Self::play_by(T::ABOUT.standard_rules, scenario, &decide, seed, most)
    }

    /// The same, under any ruleset and with any way of deciding.
    pub fn play_by(
        rules: &str,
        scenario: &'static str,
        decide: Decide<'_, T>,
        seed: u64,
        most: usize,
    ) -> Self {
        let setup =
            Setup { scenario: scenario.to_owned(), host: Seat(0), solo: None, version: Version::LATEST };
        let now = Playout::start(Arc::new(ruleset::from_yaml(rules).unwrap()), &setup, seed).unwrap();
        let mut script = Self { rules: rules.to_owned(), scenario, lines: Vec::new(), now };
        while let Some(seat) = script.now.to_move().filter(|_| script.lines.len() < most) {
            script.step(seat, decide);
        }
        script
    }

    fn step(&mut self, seat: Seat, decide: Decide<'_, T>) {
        let (before, game) = (self.now.clone(), &mut self.now);
        let intent = T::forced(before.view(seat)).unwrap_or_else(|| decide(before.view(seat), &mut game.rng));
        let plan = T::plan(before.view(seat), &intent, &mut game.rng).unwrap();
        let (action, cut) = (before.position.state.write_action(&plan.action), Cut(game.rng.random()));
        let record = game.position.apply(seat, &plan.action, Some(cut), true).unwrap();
        game.secrets.fill(&game.position.table, &record.demands, &plan.secrets, &mut game.rng);
        game.secrets.check(&game.position.table, &record.demands).unwrap();
        self.lines.push(Line { before, seat, action, cut, demands: record.demands, told: record.lines });
    }

    /// The values that a line's new tokens have in `world`.
    pub fn values(&self, line: &Line<T>, world: &Secrets) -> Vec<Value> {
        line.made().map(|token| world.value(&self.now.position.table, token).unwrap()).collect()
    }

    /// A table at which this game is about to begin.
    pub fn seat_players(&self) -> Party {
        let title = const { &TitleOf::<T>::ANY };
        Party::seated(NewGame {
            scenario: Some(self.scenario),
            rules: Some(&self.rules),
            ..NewGame::standard(title, Seat(0))
        })
    }

    /// Signs the party's next lines until it has `count` of them, with the hidden values of `world`.
    pub fn sign(&self, party: &mut Party, count: usize, world: &Secrets) {
        for line in &self.lines[party.log().moves().len()..count] {
            let values = self.values(line, world);
            let values = |new: &mut [Value]| new.copy_from_slice(&values);
            let twist = Twist { values: Some(&values), cut: Some(line.cut), ..Twist::default() };
            party.accept(&party.entry(line.seat, &line.action, twist));
        }
    }

    pub fn signed(&self, world: &Secrets) -> Party {
        let mut party = self.seat_players();
        self.sign(&mut party, self.lines.len(), world);
        party
    }
}
