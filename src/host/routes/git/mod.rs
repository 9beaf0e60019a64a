//! Carrying one game through a shared repository, with the player's own `git`.
//!
//! git cannot merge a log, so it is never asked to. A commit is built directly on the remote branch, in an
//! index of its own, and the player's staged, unstaged and unpushed work plays no part in it.

mod find;
mod follow;
mod run;

use std::fmt;
use std::path::{Path, PathBuf};

pub use self::run::Attendance;
use self::run::{Git, cure, trouble};
use crate::app::{FetchedLog, LogRole, Result, Route};
use crate::host::{Home, files, privacy};
use crate::log::Log;

/// The hash of a commit.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Commit(String);

#[derive(Clone, PartialEq, Eq)]
struct RemoteBranch {
    remote: String,
    name: String,
}

impl RemoteBranch {
    fn there(&self) -> String {
        format!("refs/heads/{}", self.name)
    }

    fn tracking(&self) -> String {
        format!("refs/remotes/{self}")
    }
}

impl fmt::Display for RemoteBranch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.remote, self.name)
    }
}

/// A log's place in a clone, and the remote branches that the clone follows and pushes to.
pub struct Repository {
    git: Git,
    /// The log's path as the player gave it.
    log: PathBuf,
    /// The log's path from the root, as git writes it.
    file: String,
    /// The name of the player's branch.
    local: String,
    upstream: RemoteBranch,
    /// The same as `upstream`, unless a push remote is set.
    target: RemoteBranch,
    fetched: Fetched,
    prepared: Option<Commit>,
}

#[derive(Default)]
struct Fetched {
    target_tip: Option<Commit>,
    /// What the next commit is built on.
    base: Option<Commit>,
    /// The file that it writes.
    file: String,
}

impl Repository {
    /// Like [`Self::holding`], and refuses a clone from which the home's key could be committed.
    pub fn for_syncing(home: &Home, log: &Path, attendance: Attendance) -> Result<Self> {
        let repository = Self::holding(log, attendance)?;
        let Some(key) =
            crate::app::read_identity(home)?.map(|identity| identity.public().fingerprint().to_string())
        else {
            return Ok(repository);
        };
        // The files of the key and of its backups have its fingerprint too, which may stand on a command line.
        let search = ["grep", "-lzIF", "--no-color", "--no-recurse-submodules", "--untracked", "-e", &key];
        let found = repository.git.run(&search, "", &[0, 1])?;
        let found = crate::transport::text(&found);
        privacy::require_no_key_among(home, found.split('\0').map(|file| repository.git.folder.join(file)))?;
        Ok(repository)
    }

    fn holding(log: &Path, attendance: Attendance) -> Result<Self> {
        let mut git = Git { folder: files::folder_of(log).to_owned(), attendance, index: None };
        if !git.folder.is_dir() {
            let cause = format!("the clone that held this game, {}, is not there", git.folder.display());
            return Err(trouble(cause, "Clone the repository again, and sync the game in the new clone."));
        }
        files::require_unicode(&std::path::absolute(log).map_err(files::unreadable(log))?)?;
        let outside = "Keep the game's file in a clone of a repository that all the players can push to.";
        let root = git.ask(&["rev-parse", "--show-cdup"]).map_err(cure(outside))?;
        let name = log.file_name().unwrap_or_default().to_string_lossy();
        let file = git.ask(&["rev-parse", "--show-prefix"])? + &name;
        git.folder.push(root);

        let local = git.ask(&["branch", "--show-current"])?;
        if local.is_empty() {
            let cure = "Finish any rebase, or go back to your branch with `git switch BRANCH`.";
            return Err(trouble("the clone is on no branch", cure));
        }
        let setting = |key| git.setting(&format!("branch.{local}.{key}"));
        let namesake = |remote| RemoteBranch { remote, name: local.clone() };
        let followed = setting("remote").filter(|remote| remote != ".").zip(setting("merge"));
        let followed = followed.map(|(remote, merge)| RemoteBranch {
            remote,
            name: merge.strip_prefix("refs/heads/").unwrap_or(&merge).to_owned(),
        });
        let remotes = git.ask(&["remote"])?;
        let usual = remotes.lines().find(|&name| name == "origin").or(remotes.lines().next());
        let upstream = followed.or(usual.map(|name| namesake(name.to_owned()))).ok_or_else(|| {
            trouble("the repository has no remote", "Add the shared one with `git remote add origin URL`.")
        })?;
        // As with `git push`, a branch keeps its own name on a remote that it does not follow.
        let elsewhere = setting("pushRemote").or_else(|| git.setting("remote.pushDefault"));
        let elsewhere = elsewhere.filter(|remote| *remote != upstream.remote && remote != ".");
        let target = elsewhere.map_or_else(|| upstream.clone(), namesake);
        let (log, fetched) = (log.to_owned(), Fetched::default());
        Ok(Self { git, log, file, local, upstream, target, fetched, prepared: None })
    }

    /// Fetches a remote branch, and returns its tip if it has one.
    fn tip_of(&self, branch: &RemoteBranch) -> Result<Option<Commit>> {
        let (remote, name, tracking) = (&branch.remote, branch.there(), branch.tracking());
        let by_hand = self.typed(&["fetch", remote]);
        let unreachable = || cure(format!("Nothing is lost. See that {by_hand} works, and sync again."));
        let listing = self.git.ask(&["ls-remote", "--", remote, &name]).map_err(unreachable())?;
        let mut refs = listing.lines().filter_map(|line| line.split_once('\t'));
        let Some((tip, _)) = refs.find(|(_, listed)| *listed == name) else { return Ok(None) };
        if self.resolve(&tracking).is_none_or(|known| known.0 != tip) {
            // The fetch moves no ref, so a lock that a killed git left behind cannot stop the game.
            let fetch = ["fetch", "--quiet", "--no-tags", "--refmap=", "--", remote, &name];
            self.git.ask(&fetch).map_err(unreachable())?;
            let _ = self.git.ask(&["update-ref", &tracking, tip]);
        }
        Ok(Some(Commit(tip.to_owned())))
    }

    fn resolve(&self, name: &str) -> Option<Commit> {
        self.git.ask(&["rev-parse", "--quiet", "--verify", name]).ok().map(Commit)
    }

    fn leads_to(&self, from: &str, to: &str) -> bool {
        self.git.succeeds(&["merge-base", "--is-ancestor", from, to])
    }
}

impl Route for Repository {
    fn name(&self) -> String {
        self.target.to_string()
    }

    fn address(&self) -> crate::app::RouteAddress {
        crate::app::RouteAddress::Git(std::path::absolute(&self.log).unwrap_or_else(|_| self.log.clone()))
    }

    fn fetch(&mut self, game: &Log) -> Result<Vec<FetchedLog>> {
        let target_tip = self.tip_of(&self.target)?;
        let followed = if self.upstream == self.target { None } else { self.tip_of(&self.upstream)? };
        // A push remote that is merely behind is brought forward, as a pull and a push would bring it.
        let (base, apart) = match (&target_tip, followed) {
            (Some(tip), Some(followed)) if !self.leads_to(&tip.0, &followed.0) => {
                (Some((tip.clone(), &self.target)), Some(followed))
            }
            (_, Some(followed)) => (Some((followed, &self.upstream)), None),
            (tip, None) => (tip.clone().map(|tip| (tip, &self.target)), None),
        };
        let (mut shared, mut logs) = (self.file.clone(), Vec::new());
        if let Some((commit, branch)) = &base {
            // Earlier releases may have left several logs. All are read, and only the first is written.
            for (file, mut log) in self.logs_in(commit, branch, game, LogRole::Shared)? {
                match log.role {
                    LogRole::Shared if logs.is_empty() => shared = file,
                    LogRole::Shared => log.role = LogRole::Incoming,
                    _ => {}
                }
                logs.push(log);
            }
        }
        if let Some(commit) = apart {
            let found = self.logs_in(&commit, &self.upstream, game, LogRole::Incoming)?;
            logs.extend(found.into_iter().map(|(_, log)| log));
        }
        self.fetched = Fetched { target_tip, base: base.map(|(commit, _)| commit), file: shared };
        Ok(logs)
    }

    /// Makes a commit that differs from the remote branch in the game's log alone. No branch moves.
    fn prepare(&mut self, turn: &crate::app::Outgoing<'_>) -> Result<()> {
        let (log, message) = (turn.log(), &turn.commit_message());
        let Fetched { base, file, .. } = &self.fetched;
        if base.is_none() && self.resolve("HEAD").is_some() {
            let RemoteBranch { remote, name } = &self.target;
            let refspec = if *name == self.local { name.clone() } else { format!("{}:{name}", self.local) };
            let cause = format!("{} does not exist, and sync will not publish your commits", self.target);
            let push = self.typed(&["push", "-u", remote, &refspec]);
            return Err(trouble(cause, format!("Run {push} once, and sync again.")));
        }
        let scratch = tempfile::tempdir().map_err(files::unwritable(&std::env::temp_dir()))?;
        let apart = Git { index: Some(scratch.path().join("index")), ..self.git.clone() };
        let blob = apart.feed(&["hash-object", "-w", "--stdin"], &log.to_yaml())?;
        apart.ask(&["read-tree", base.as_ref().map_or("--empty", |base| &base.0)])?;
        apart.ask(&["update-index", "--add", "--cacheinfo", "100644", &blob, file])?;
        // A partial clone lacks the files that it has never checked out.
        let tree = apart.ask(&["write-tree", "--missing-ok"])?;
        let mut arguments = vec!["commit-tree", &tree];
        arguments.extend(base.iter().flat_map(|base| ["-p", &base.0]));
        // Unlike `git commit`, this command does not read the setting.
        arguments.extend(self.git.is_set("commit.gpgSign")?.then_some("-S"));
        self.prepared = Some(Commit(apart.feed(&arguments, message)?));
        Ok(())
    }

    /// Never forces: it fails if someone else has pushed since the fetch.
    fn publish(&mut self) -> Result<()> {
        let Some(commit) = self.prepared.take() else { return Ok(()) };
        let refspec = format!("{}:{}", commit.0, self.target.there());
        let pushed =
            self.git.ask(&["push", "--quiet", "--no-follow-tags", "--", &self.target.remote, &refspec]);
        pushed.map_err(cure("Your turn is saved. See that you may push there, and sync again."))?;
        self.fetched.base = Some(commit);
        Ok(())
    }

    /// Only a fetch would tell, so it is simply asked again after a while.
    fn watch(&self) -> crate::app::Watcher {
        self.git.attendance.pause()
    }

    fn was_crossed(&self) -> bool {
        self.tip_of(&self.target).is_ok_and(|tip| tip != self.fetched.target_tip)
    }

    fn follow(&self) -> Option<String> {
        self.fast_forward(self.fetched.base.as_ref()?).err()
    }
}
