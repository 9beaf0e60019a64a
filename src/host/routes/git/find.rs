//! Finding a game's logs in a commit, by their content.
//!
//! There may be several: a copy that somebody committed by hand, or one that a player of 0.1.0 synced under a
//! name of their own.

use super::run::trouble;
use super::{Commit, RemoteBranch, Repository};
use crate::app::{Error, FetchedLog, Limit, LogRole, Result};
use crate::log::Log;
use crate::transport::{self, Parcel};

const MAX_COPIES: usize = 256;
const ALL_COPIES: Limit = Limit { bytes: 64 << 20, what: "all the copies of one log" };

pub struct Blob {
    pub hash: String,
    size: u64,
}

impl Repository {
    /// Each log with its path. Those that the players sync through have the given role, and come first,
    /// led by the one of the player's own name.
    pub(super) fn logs_in(
        &self,
        commit: &Commit,
        branch: &RemoteBranch,
        game: &Log,
        role: LogRole,
    ) -> Result<Vec<(String, FetchedLog)>> {
        let mut total = 0;
        let mut read = |file: String, role| {
            let Some(blob) = self.blob(commit, &file)? else { return Ok(None) };
            let place = match file == self.file {
                true => format!("the log in {branch}"),
                false => format!("{} in {branch}", file.escape_debug()),
            };
            total += blob.size;
            Limit::LOG.check(&place, blob.size)?;
            ALL_COPIES.check(&place, total)?;
            let bytes = self.git.run(&["cat-file", "blob", &blob.hash], "", &[0])?;
            Ok::<_, Error>(Some((file, FetchedLog { place, bytes, role })))
        };
        let mut logs = Vec::new();
        for file in self.files_quoting(commit, game)? {
            let in_use = file == self.file || self.was_synced(commit, &file, game)?;
            logs.extend(read(file, if in_use { role } else { LogRole::Stray })?);
        }
        let is_a_log =
            |bytes: &[u8]| Parcel::from_yaml(&transport::text(bytes)).is_ok_and(|it| it.is_whole());
        logs.retain(|(_, log)| log.role == role || is_a_log(&log.bytes));
        if logs.is_empty() {
            // Whatever has the player's name for the game would be replaced, and so must be judged.
            return Ok(read(self.file.clone(), role)?.into_iter().collect());
        } else if logs.iter().any(|(_, log)| log.role == LogRole::Stray) {
            // The game came into the repository somehow, and whoever committed it waits at that name.
            let mut history = vec!["rev-list", &commit.0, "--"];
            history.extend(logs.iter().map(|(file, _)| file.as_str()));
            let first = Commit(self.git.ask(&history)?.lines().last().unwrap_or(&commit.0).to_owned());
            for (file, log) in &mut logs {
                if self.blob(&first, file).is_ok_and(|blob| blob.is_some()) {
                    log.role = role;
                }
            }
        }
        logs.sort_by_key(|(file, log)| (log.role == LogRole::Stray, *file != self.file));
        Ok(logs)
    }

    /// The files that have the signature of the game's invitation, which no respelling of a log changes.
    fn files_quoting(&self, commit: &Commit, game: &Log) -> Result<Vec<String>> {
        let invitation = game.documents().next().map(|first| first.yaml().to_owned()).unwrap_or_default();
        let signature = invitation.split_whitespace().last().unwrap_or_default().trim_matches(['"', '\'']);
        let grep =
            ["grep", "-lzF", "--no-color", "--no-recurse-submodules", "-e", signature, &commit.0, "--"];
        let listing = self.git.run(&grep, "", &[0, 1])?;
        let listing = transport::text(&listing);
        let found: Vec<_> =
            listing.split('\0').filter_map(|it| Some(it.split_once(':')?.1.to_owned())).collect();
        if found.len() > MAX_COPIES {
            let cause = format!("the repository is past the limit of {MAX_COPIES} copies of one log");
            return Err(trouble(cause, "Remove the spare ones from it, and sync again."));
        }
        Ok(found)
    }

    /// Whether a sync has written the file. The subject of each one's commit has the game's id and a colon.
    fn was_synced(&self, commit: &Commit, file: &str, game: &Log) -> Result<bool> {
        let subject = format!("--grep= {:.8}: ", game.id());
        Ok(!self.git.ask(&["rev-list", "-1", "-F", &subject, &commit.0, "--", file])?.is_empty())
    }

    pub(super) fn blob(&self, commit: &Commit, file: &str) -> Result<Option<Blob>> {
        let listing = self.git.ask(&["ls-tree", "--long", &commit.0, "--", file])?;
        match listing.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(None),
            ["100644" | "100755", _, hash, size, ..] => {
                Ok(Some(Blob { hash: hash.to_owned(), size: size.parse().unwrap_or(u64::MAX) }))
            }
            _ => Err(trouble(
                format!("{file} is not an ordinary file in {}", self.target),
                "Give the game's file another name.",
            )),
        }
    }
}
