//! A few words on each game, good for as long as its files are unchanged, so that a list opens none of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Home;
use super::files::{Stamp, stamp};
use crate::client::GameId;

/// The first line of a label's file. The words are the rest.
#[derive(PartialEq, Serialize, Deserialize)]
struct Conditions {
    program: String,
    /// Where the game's file was kept, and whether it held the game.
    file: Option<PathBuf>,
    in_use: bool,
    stamps: [Stamp; 3],
}

impl Home {
    fn conditions(
        &self,
        game: GameId,
        file: Option<PathBuf>,
        in_use: bool,
        seen: Option<Stamp>,
    ) -> Conditions {
        let [record, papers] = ["record", "json"].map(|part| stamp(&self.game_path(game, part)));
        let stamps = [record, papers, seen.or(file.as_deref().map(stamp)).unwrap_or_default()];
        Conditions { program: env!("CARGO_PKG_VERSION").to_owned(), file, in_use, stamps }
    }

    fn label_path(&self, game: GameId) -> PathBuf {
        self.folder().join("labels").join(game.to_string())
    }

    /// The words, and the game's file.
    pub(super) fn label(&self, game: GameId) -> Option<(String, Option<PathBuf>)> {
        let text = fs::read_to_string(self.label_path(game)).ok()?;
        let (line, words) = text.split_once('\n')?;
        let then: Conditions = serde_json::from_str(line).ok()?;
        let holds = then == self.conditions(game, then.file.clone(), then.in_use, None);
        holds.then(|| (words.to_owned(), then.file.filter(|_| then.in_use)))
    }

    /// `file` is the game's, as it was when it was last read or written. A label that is lost or cut short is
    /// made again, so this neither waits for the disk nor fails.
    pub(super) fn put_label(&self, game: GameId, file: Option<(&Path, Stamp)>, words: &str) {
        let path = file.and_then(|(path, _)| std::path::absolute(path).ok()).or_else(|| self.file_of(game));
        let conditions = self.conditions(game, path, file.is_some(), file.map(|(_, stamp)| stamp));
        if let (Ok(line), Ok(_)) = (serde_json::to_string(&conditions), self.subfolder("labels")) {
            let _ = fs::write(self.label_path(game), format!("{line}\n{words}"));
        }
    }
}
