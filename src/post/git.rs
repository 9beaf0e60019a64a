//! Carrying one log through a shared repository, with the player's own `git`.
//!
//! git cannot merge a log, so it is never asked to. A commit is built directly on the remote branch, in an
//! index of its own, and the player's staged, unstaged and unpushed work plays no part in it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::PostError;
use super::files::{self, Limit};

/// The hash of a commit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commit(String);

/// A log's place in a clone, and the remote branch that the clone follows.
pub struct Repository {
    root: PathBuf,
    /// The log's path from the root, as git writes it.
    file: String,
    remote: String,
    /// The branch's name on the remote.
    branch: String,
}

impl Repository {
    pub fn holding(log: &Path) -> Result<Self, PostError> {
        let folder = files::folder_of(log);
        let locate = |what| run(git(folder).args(["rev-parse", what]), b"").map(|out| line(&out));
        let outside =
            cure("Keep the game's file in a clone of a repository that all the players can push to.");
        let root = folder.join(locate("--show-cdup").map_err(outside)?);
        let file = locate("--show-prefix")? + &log.file_name().unwrap_or_default().to_string_lossy();
        let mut repository = Self { root, file, remote: String::new(), branch: String::new() };

        let local = repository.ask(&["symbolic-ref", "--quiet", "HEAD"]);
        let local = local.map_err(|_| trouble("the clone is on no branch", "Run `git switch BRANCH`."))?;
        let setting = |key| repository.ask(&["config", &format!("branch.{}.{key}", short(&local))]).ok();
        let remotes = repository.ask(&["remote"])?;
        let usual = remotes.lines().find(|&name| name == "origin").or(remotes.lines().next());
        let upstream = setting("remote").filter(|remote| remote != ".").zip(setting("merge"));
        let (remote, branch) =
            upstream.or(usual.map(|name| (name.to_owned(), local.clone()))).ok_or_else(|| {
                trouble(
                    "the repository has no remote",
                    "Add the shared one with `git remote add origin URL`.",
                )
            })?;
        (repository.remote, repository.branch) = (remote, short(&branch).to_owned());
        Ok(repository)
    }

    /// The remote branch, as in `origin/main`.
    pub fn upstream(&self) -> String {
        format!("{}/{}", self.remote, self.branch)
    }

    /// Fetches the remote branch, and returns its tip if it has one.
    pub fn fetch(&self) -> Result<Option<Commit>, PostError> {
        let (name, tracking) = (self.remote_ref(), format!("refs/remotes/{}", self.upstream()));
        let unreachable = cure("Nothing is lost. See that `git fetch` works here, and sync again.");
        let listing = self.ask(&["ls-remote", "--", &self.remote, &name]).map_err(&unreachable)?;
        let mut refs = listing.lines().filter_map(|line| line.split_once('\t'));
        let Some((tip, _)) = refs.find(|(_, listed)| *listed == name) else { return Ok(None) };
        if self.resolve(&tracking).is_none_or(|known| known.0 != tip) {
            // The fetch moves no ref, so a lock that a killed git left behind cannot stop the game.
            let fetch = ["fetch", "--quiet", "--no-tags", "--refmap=", "--", &self.remote, &name];
            self.ask(&fetch).map_err(unreachable)?;
            let _ = self.ask(&["update-ref", &tracking, tip]);
        }
        Ok(Some(Commit(tip.to_owned())))
    }

    /// The log as a commit has it.
    pub fn read(&self, commit: &Commit) -> Result<Option<Vec<u8>>, PostError> {
        let Some((blob, size)) = self.blob(commit)? else { return Ok(None) };
        Limit::LOG.check(Path::new(&self.file), size)?;
        run(git(&self.root).args(["cat-file", "blob", &blob]), b"").map(Some)
    }

    /// Makes a commit that differs from `parent` in the log alone. No branch moves.
    pub fn commit(&self, parent: Option<&Commit>, log: &str, message: &str) -> Result<Commit, PostError> {
        if parent.is_none() && self.resolve("HEAD").is_some() {
            let cause = format!("{} does not exist, and sync will not publish your commits", self.upstream());
            let cure = format!("Run `git push -u {} {}` once, and sync again.", self.remote, self.branch);
            return Err(trouble(cause, cure));
        }
        let scratch = tempfile::tempdir().map_err(files::unwritable(&std::env::temp_dir()))?;
        let apart = |arguments: &[&str], input: &str| {
            let mut command = git(&self.root);
            command.env("GIT_INDEX_FILE", scratch.path().join("index")).args(arguments);
            run(&mut command, input.as_bytes()).map(|out| line(&out))
        };
        let blob = apart(&["hash-object", "-w", "--stdin"], log)?;
        apart(&["read-tree", parent.map_or("--empty", |parent| &parent.0)], "")?;
        apart(&["update-index", "--add", "--cacheinfo", "100644", &blob, &self.file], "")?;
        let tree = apart(&["write-tree"], "")?;
        let mut arguments = vec!["commit-tree", &tree];
        arguments.extend(parent.iter().flat_map(|parent| ["-p", &parent.0]));
        apart(&arguments, message).map(Commit)
    }

    /// Never forces: it fails if someone else has pushed since the commit's parent.
    pub fn push(&self, commit: &Commit) -> Result<(), PostError> {
        let refspec = format!("{}:{}", commit.0, self.remote_ref());
        let pushed = self.ask(&["push", "--quiet", "--no-follow-tags", "--", &self.remote, &refspec]);
        pushed.map(drop).map_err(cure("Your turn is saved. See that you may push there, and sync again."))
    }

    /// Fast-forwards the player's branch to `tip` if that disturbs nothing, and says whether it now has `tip`.
    pub fn follow(&self, tip: &Commit) -> bool {
        let leads_to = |from, to| self.ask(&["merge-base", "--is-ancestor", from, to]).is_ok();
        if leads_to(&tip.0, "HEAD") {
            return true;
        }
        let born = self.resolve("HEAD").is_some();
        let Some((blob, _)) = self.blob(tip).ok().flatten().filter(|_| !born || leads_to("HEAD", &tip.0))
        else {
            return false;
        };
        // The log on disk is already up to date. Once the index says so too, git leaves the file alone.
        let staged = self.ask(&["update-index", "--add", "--cacheinfo", "100644", &blob, &self.file]);
        let merge = ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", &tip.0];
        let merged = staged.and_then(|_| self.ask(&merge)).is_ok();
        if !merged {
            let _ = self.ask(&["reset", "--quiet", "--", &self.file]);
        }
        merged
    }

    fn blob(&self, commit: &Commit) -> Result<Option<(String, u64)>, PostError> {
        let listing = self.ask(&["ls-tree", "--long", &commit.0, "--", &self.file])?;
        match listing.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(None),
            ["100644" | "100755", _, blob, size, ..] => {
                Ok(Some((blob.to_owned(), size.parse().unwrap_or(u64::MAX))))
            }
            _ => Err(trouble(
                format!("{} is not an ordinary file in {}", self.file, self.upstream()),
                "Give the game's file another name.",
            )),
        }
    }

    fn remote_ref(&self) -> String {
        format!("refs/heads/{}", self.branch)
    }

    fn resolve(&self, name: &str) -> Option<Commit> {
        self.ask(&["rev-parse", "--quiet", "--verify", name]).ok().map(Commit)
    }

    fn ask(&self, arguments: &[&str]) -> Result<String, PostError> {
        run(git(&self.root).args(arguments), b"").map(|out| line(&out))
    }
}

fn short(branch: &str) -> &str {
    branch.strip_prefix("refs/heads/").unwrap_or(branch)
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).arg("--literal-pathspecs");
    command
}

fn run(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, PostError> {
    let absent = |error| trouble(format!("cannot run git: {error}"), "Install git, and put it on your PATH.");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(absent)?;
    // The commands that take input read all of it before they answer. One that stops early says why itself.
    let fed = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(input).is_ok());
    let output = child.wait_with_output().map_err(absent)?;
    if fed && output.status.success() {
        return Ok(output.stdout);
    }
    let verb = command.get_args().nth(1).unwrap_or_default().to_string_lossy();
    let cause = format!("git {verb} failed: {}", line(&output.stderr).trim());
    Err(trouble(cause, "Nothing is lost. Put right what git names, and sync again."))
}

fn line(output: &[u8]) -> String {
    files::text(output).trim_end_matches(['\r', '\n']).to_owned()
}

fn trouble(cause: impl Into<String>, cure: impl Into<String>) -> PostError {
    PostError::Git { cause: cause.into(), cure: cure.into() }
}

/// Gives git's own complaint a better cure, unless git could not be run at all.
fn cure(cure: &'static str) -> impl Fn(PostError) -> PostError {
    move |error| match error {
        PostError::Git { cause, .. } if cause.starts_with("git ") => trouble(cause, cure),
        other => other,
    }
}
