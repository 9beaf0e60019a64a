//! A player's private notes on a game. Two versions of them are merged line by line, so that none is lost.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// How many erased lines are remembered. An older one may come back from a backup.
const MAX_ERASED: usize = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub text: String,
    /// The digests of the lines that were erased here, so that a backup does not bring them back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    erased: Vec<String>,
}

/// A short name for a text, which changes when the text does.
pub fn digest(text: &str) -> String {
    hex::encode(&Sha256::digest(text)[..8])
}

impl Notes {
    /// Takes `text`, which the player made by editing `base`. Lines that were added here meanwhile are kept.
    pub fn edit(&mut self, base: &str, text: &str) {
        let has = |text: &str, line: &str| text.lines().any(|it| it.trim_end() == line.trim_end());
        let (erased, kept): (Vec<_>, Vec<_>) =
            self.text.lines().filter(|line| !has(text, line)).partition(|line| has(base, line));
        self.erased.extend(erased.into_iter().map(digest));
        self.erased.drain(..self.erased.len().saturating_sub(MAX_ERASED));
        self.text = joined(text, kept);
    }

    /// Adds the lines that only another copy has.
    pub fn absorb(&mut self, other: &Self) {
        let is_new =
            |line: &&str| self.text.lines().all(|it| it != *line) && !self.erased.contains(&digest(line));
        self.text = joined(&self.text, other.text.lines().filter(is_new).collect());
    }
}

fn joined(text: &str, more: Vec<&str>) -> String {
    text.trim_end().lines().chain(more).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::Notes;

    fn notes(text: &str) -> Notes {
        Notes { text: text.to_owned(), ..Notes::default() }
    }

    #[test]
    fn an_edit_replaces_what_it_was_made_on_and_keeps_what_was_added_meanwhile() {
        let mut stored = notes("hold the cap\nfrom the terminal");
        stored.edit("hold the cap ", "hold the capital\n\nsave a card\n");
        assert_eq!(stored.text, "hold the capital\n\nsave a card\nfrom the terminal");
    }

    #[test]
    fn a_backup_adds_its_own_lines_and_none_that_was_erased_here() {
        let mut stored = notes("old\nkept");
        stored.edit("old\nkept", "kept");
        stored.absorb(&notes("old\nkept\nfrom the laptop"));
        assert_eq!(stored.text, "kept\nfrom the laptop");
    }
}
