//! A flowchart: questions asked in order, until one is answered yes.

use super::Mind;
use crate::titles::bear_trap::action::ChartBranch;

pub struct Chart<T: 'static> {
    pub name: &'static str,
    pub forks: &'static [Fork<T>],
    pub otherwise: Otherwise<T>,
}

pub struct Fork<T> {
    /// As the log and the narration name it.
    pub name: &'static str,
    pub ask: &'static str,
    pub then: &'static str,
    /// `None` for no.
    pub take: fn(Mind<'_>) -> Option<T>,
}

pub struct Otherwise<T> {
    pub name: &'static str,
    pub then: &'static str,
    pub take: fn(Mind<'_>) -> T,
}

impl<T> Chart<T> {
    pub fn walk(&self, mind: Mind<'_>) -> (ChartBranch, T) {
        let taken = self.forks.iter().find_map(|fork| Some((fork.name, (fork.take)(mind)?)));
        let (name, result) = taken.unwrap_or_else(|| (self.otherwise.name, (self.otherwise.take)(mind)));
        (ChartBranch { chart: self.name.to_owned(), name: name.to_owned() }, result)
    }

    /// The chart as a text drawing.
    pub fn drawing(&self) -> String {
        let step = |name: &str, then: &str| format!("[{}] {then}", name.replace('-', " "));
        let fork =
            |fork: &Fork<T>| format!("{}\n |   yes --> {}\n no\n", fork.ask, step(fork.name, fork.then));
        let forks: String = self.forks.iter().map(fork).collect();
        format!("```text\n{forks} '---------> {}\n```\n", step(self.otherwise.name, self.otherwise.then))
    }
}
