//! Telling a player of a fork, with each branch in the words of the game's story.

use crate::app::{Error, Session, story};
use crate::game::words;
use crate::referee::Game;
use crate::transport::TransportError;
use crate::transport::merge::{self, Branch, First};

/// How many sentences of a branch are told.
const SENTENCES: usize = 3;

impl Session {
    /// The error for something that could not be merged. A game that the player's key also opens is archived.
    pub fn explain(&self, error: TransportError) -> Error {
        let TransportError::Fork(fork) = &error else { return error.into() };
        if self.game.my_seats().into_iter().any(|seat| self.shares_a_key_with(&fork.theirs.log, seat))
            && let Err(error) = self.stored.archive(fork.theirs.log.to_yaml().as_bytes())
        {
            return error;
        }
        let tell = |branch: &Branch| {
            let game = self.reopen(&branch.log, merge::shared_entries(self.log(), &branch.log));
            let start = game.map_or("Its entries do not keep the rules.".to_owned(), |game| {
                beginning(&game, branch, fork.entry)
            });
            let length = words::count(branch.log.entries().saturating_sub(fork.entry) + 1, "step");
            let answer = if branch.answered { "has been answered" } else { "is unanswered" };
            format!("{start} It has {length}, and {answer}.")
        };
        let ours = story::wrap(&tell(&fork.ours), "  Your branch: ", "    ");
        let theirs = story::wrap(&tell(&fork.theirs), "  The other branch: ", "    ");
        Error { cause: format!("{fork}\n{ours}\n{theirs}"), ..error.into() }
    }
}

fn beginning(game: &Game, branch: &Branch, entry: usize) -> String {
    let lines = game.story().filter(|passage| passage.entry >= Some(entry)).flat_map(|it| &it.lines);
    let lines: Vec<_> = lines.take(SENTENCES).map(String::as_str).collect();
    match (branch.first, lines.first()) {
        (First::Join, Some(line)) => format!("{line} Their key is {}.", branch.key.fingerprint()),
        _ => lines.join(" "),
    }
}
