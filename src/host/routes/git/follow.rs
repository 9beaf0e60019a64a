//! Bringing the player's own branch up to the remote one, and what they can type when that would disturb it.

use std::path::{Path, PathBuf};

use super::{Commit, Repository};
use crate::host::files;

impl Repository {
    /// The error is a notice for the player.
    pub(super) fn fast_forward(&self, tip: &Commit) -> Result<(), String> {
        if self.leads_to(&tip.0, "HEAD") {
            return Ok(());
        }
        let behind = |why: &str, cure: String| {
            Err(format!(
                "{why}, so your branch was left behind {}. The game does not mind. {cure}",
                self.target
            ))
        };
        if let Some(lock) = self.lock() {
            let cure = "Unless another git is at work, it is a stale lock: delete it.".to_owned();
            return behind(&format!("git is locked by {}", lock.display()), cure);
        } else if let Some(cure) = self.widening() {
            return behind("The game's file is outside your sparse checkout, and git would remove it", cure);
        }
        let blob = self.blob(tip, &self.file).ok().flatten();
        let blob = blob.filter(|_| self.fetched.file == self.file);
        if self.resolve("HEAD").is_none() || self.leads_to("HEAD", &tip.0) {
            // The log on disk is already up to date. Once the index says so too, git leaves the file alone.
            let staged = blob.as_ref().is_none_or(|blob| {
                self.git.succeeds(&["update-index", "--add", "--cacheinfo", "100644", &blob.hash, &self.file])
            });
            let merge = ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", &tip.0];
            if staged && self.git.succeeds(&merge) {
                return Ok(());
            } else if blob.is_some() {
                let _ = self.git.ask(&["reset", "--quiet", "--", &self.file]);
            }
        }
        let commands = self.catching_up(tip, blob.is_some()).join(", then ");
        behind("You have work of your own here", format!("To catch up, run {commands}."))
    }

    /// A lock on anything that following would change.
    fn lock(&self) -> Option<PathBuf> {
        let locked =
            ["index", "HEAD", "ORIG_HEAD", &format!("refs/heads/{}", self.local), &self.target.tracking()];
        let locks = locked.map(|name| format!("{name}.lock"));
        let mut arguments = vec!["rev-parse"];
        arguments.extend(locks.iter().flat_map(|lock| ["--git-path", lock]));
        let paths = self.git.ask(&arguments).ok()?;
        std::path::absolute(paths.lines().map(|path| self.git.folder.join(path)).find(|path| path.exists())?)
            .ok()
    }

    /// How to take the game's file into a sparse checkout that leaves it out.
    fn widening(&self) -> Option<String> {
        let set = |key| self.git.is_set(key).unwrap_or(false);
        if !set("core.sparseCheckout")
            || self.git.succeeds(&["add", "--dry-run", "--force", "--", &self.file])
        {
            return None;
        }
        let pattern = match self.file.rsplit_once('/') {
            Some((folder, _)) if set("core.sparseCheckoutCone") => folder.to_owned(),
            _ => format!("/{}", self.file),
        };
        let command = typed_in(&self.git.folder, &["sparse-checkout", "add", &pattern]);
        Some(format!("To take it in, run {command}."))
    }

    /// Commands that never ask git to merge the log. They may set it back, as the home restores what is unsent.
    fn catching_up(&self, tip: &Commit, has_the_file: bool) -> Vec<String> {
        let named = self.resolve(&self.target.tracking()).as_ref() == Some(tip);
        let onto = &if named { self.target.to_string() } else { tip.0.clone() };
        let rebase = self.typed(&["rebase", "--autostash", onto]);
        if !has_the_file {
            return vec![rebase];
        }
        let name = self.log.file_name().unwrap_or_default().to_string_lossy();
        let name =
            &if name.contains(['*', '?', '[', ':']) { format!(":(literal){name}") } else { name.into() };
        let lists = |arguments: &[&str]| self.git.ask(arguments).is_ok_and(|found| !found.is_empty());
        if lists(&["rev-list", "-1", &format!("{}..HEAD", tip.0), "--", &self.file]) {
            // The log was committed by hand. A rebase would replay that, but two sides that agree merge.
            vec![
                self.typed(&["checkout", onto, "--", name]),
                self.typed(&["commit", "--allow-empty", "-m", "Take the shared log", "--", name]),
                self.typed(&["merge", "--ff", "--no-edit", "--autostash", onto]),
            ]
        } else if lists(&["ls-files", "--", &self.file]) {
            vec![self.typed(&["restore", "--source=HEAD", "--staged", "--worktree", "--", name]), rebase]
        } else {
            vec![self.typed(&["clean", "-fx", "--", name]), rebase]
        }
    }

    /// A git command as the player would type it, to run in the game's folder.
    pub(super) fn typed(&self, arguments: &[&str]) -> String {
        typed_in(files::folder_of(&self.log), arguments)
    }
}

fn typed_in(folder: &Path, arguments: &[&str]) -> String {
    let name = folder.to_string_lossy();
    let place = if files::same(folder, Path::new(".")) { &[][..] } else { &["-C", &name] };
    let words: Vec<_> = place.iter().chain(arguments).map(|word| files::quoted(word)).collect();
    format!("`git {}`", words.join(" "))
}
