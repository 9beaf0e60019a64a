//! What leaves: a turn as a file, a block of text or a mail, and the exchange with a git repository.

use std::path::Path;

use super::Session;
use crate::cli::error::{Error, Kind, Result};
use crate::cli::story;
use crate::game::SeatSet;
use crate::log::Document;
use crate::post::files::{self, Access, Draft};
use crate::post::git::{Commit, Repository};
use crate::post::mail::{Address, Attachment, Letter};
use crate::post::merge::{self, OnFork};
use crate::post::{Parcel, PostError, armour, folder};
use crate::render;

/// How often a push is tried while others keep getting in first.
const PUSHES: usize = 8;

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Log,
    /// Only what the others may lack, unless `whole`.
    Armour {
        whole: bool,
    },
    Mail {
        from: Option<&'a Address>,
        to: &'a [Address],
    },
}

/// When a sync gives the player's actions away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Push {
    Always,
    /// Not while it is still their move, so that they can be undone.
    AtHandOff,
}

pub struct Synced {
    /// The remote branch, as in `origin/main`.
    pub upstream: String,
    pub pushed: bool,
}

impl Session {
    /// Takes the player's forced steps and writes the turn to a file.
    pub fn send(&mut self, out: &Path, form: Form<'_>) -> Result<()> {
        let (own, home) = (files::same(out, &self.path), &self.context.home);
        let kept_there = |game| home.file_of(game).is_some_and(|file| files::same(&file, out));
        let another = folder::game_in(out).is_some_and(|game| game != self.log().id() && kept_there(game));
        if another || own && !matches!(form, Form::Log) {
            let cause =
                format!("{} is {} game's own file", out.display(), if own { "the" } else { "another" });
            return Err(Error::new(Kind::Usage, cause).hint("Give --out another name."));
        }
        // A mistyped folder shows here, while the turn can still be undone.
        let draft = Draft::begin(out, Access::Usual)?;
        self.send_by(form, |bytes| Ok(draft.fill(bytes)?.commit()?))
    }

    /// Like [`Self::send`], by any means.
    pub fn send_by(&mut self, form: Form<'_>, carry: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
        let mut game = self.game.clone();
        game.catch_up()?;
        self.advance(game);
        let bytes = match form {
            Form::Log => self.log().to_yaml().into_bytes(),
            Form::Armour { whole } => {
                let documents = merge::unacknowledged(self.log(), self.key());
                let documents = if whole { self.log().documents().collect() } else { documents };
                armour::write(self.log().id(), &documents)?.into_bytes()
            }
            Form::Mail { from, to } => self.letter(from, to)?,
        };
        self.depart(|| carry(&bytes))
    }

    /// Lets the log leave. Undo ends before any byte has gone, and it counts as sent once all have.
    fn depart(&mut self, carry: impl FnOnce() -> Result<()>) -> Result<()> {
        self.stale.record |= !self.record.undo_points().is_empty();
        self.record.mark_leaving();
        self.save()?;
        carry()?;
        self.stale.record |= self.record.unsent() > 0;
        self.record.mark_sent();
        self.save()
    }

    /// A mail of public facts alone: the story, the public map, and the whole log.
    fn letter(&self, from: Option<&Address>, to: &[Address]) -> Result<Vec<u8>> {
        let passages = story::of_documents(&self.game, &merge::unacknowledged(self.log(), self.key()));
        let marks: Vec<_> = passages.iter().flat_map(|passage| passage.marks.iter().cloned()).collect();
        let picture = render::png(&self.game.scene(SeatSet::NONE), &marks);
        let picture = picture.map_err(|error| Error::new(Kind::Other, error))?;
        let name = format!("{}-{:.8}", self.game.about().id, self.log().id());
        let verb = if self.log().free_seats().next().is_some() { "join" } else { "receive" };
        let body = format!(
            "{}\n\n{}\n\nSave this mail or its first attachment, and run: fogpost {verb} FILE\n",
            story::tell_latest(&self.game, &passages),
            story::standing(&self.game),
        );
        let log = self.log().to_yaml().into_bytes();
        let attachments = vec![
            Attachment { name: format!("{name}.yaml"), media_type: "application/yaml", bytes: log },
            Attachment { name: format!("{name}.png"), media_type: "image/png", bytes: picture },
        ];
        Ok(Letter { from, to, subject: &story::subject(&self.game), body: &body, attachments }.to_eml())
    }

    /// Merges the repository's log, takes the steps that need no decision, and pushes whatever it lacks.
    pub fn sync(&mut self, push: Push, on_fork: OnFork) -> Result<Synced> {
        let repository = Repository::holding(&self.path)?;
        let (mut tip, mut tries, length) = (repository.fetch()?, 0, self.game.story().count());
        let pushed = loop {
            let theirs = self.pull(&repository, tip.as_ref(), on_fork)?;
            // Forced steps with a decision after them wait for it, so that a hand-off is one commit.
            let mut ahead = self.game.clone();
            ahead.catch_up()?;
            let deciding = ahead.my_seats().into_iter().any(|seat| ahead.is_move_of(seat));
            if !deciding {
                self.advance(ahead);
            }
            self.save()?;
            let held_back = deciding && push == Push::AtHandOff && !self.record.undo_points().is_empty();
            if held_back || !merge::has_news(self.log(), &theirs) {
                break false;
            }
            let message = story::commit_message(&self.game, &theirs);
            let commit = repository.commit(tip.as_ref(), &self.log().to_yaml(), &message)?;
            let Err(error) = self.depart(|| Ok(repository.push(&commit)?)) else {
                tip = Some(commit);
                break true;
            };
            tries += 1;
            match repository.fetch() {
                Ok(moved) if moved != tip && tries < PUSHES => tip = moved,
                _ => return Err(error),
            }
        };
        let upstream = repository.upstream();
        if tip.is_some_and(|tip| !repository.follow(&tip)) && (pushed || self.game.story().count() != length)
        {
            self.notices.push(format!(
                "Your branch has work of its own, so it was left behind {upstream}. The game does not mind; \
                 `git pull --rebase --autostash` catches up."
            ));
        }
        Ok(Synced { upstream, pushed })
    }

    /// Merges the log that a commit has, and returns its documents.
    fn pull(
        &mut self,
        repository: &Repository,
        tip: Option<&Commit>,
        on_fork: OnFork,
    ) -> Result<Vec<Document>> {
        let Some(bytes) = tip.map(|tip| repository.read(tip)).transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        let there = |error: Error| error.within(format!("the log in {}", repository.upstream()));
        let parcel = Parcel::from_yaml(&files::text(&bytes)).map_err(|error| there(error.into()))?;
        match merge::merge(self.log(), &parcel, self.key(), on_fork) {
            Ok(mut merged) => {
                // Closing statements that crossed go after the repository's, so that a commit only adds lines.
                merged.log.order_closings_like(&parcel.documents);
                self.adopt(merged).map_err(there)?;
            }
            Err(PostError::Fork(fork)) if fork.is_late_join() => {}
            Err(error) => return Err(there(error.into())),
        }
        self.note_outside(&parcel.documents);
        Ok(parcel.documents)
    }
}
