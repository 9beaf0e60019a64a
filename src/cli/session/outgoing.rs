//! What leaves: a turn as a file, a block of text or a mail.

use std::path::Path;

use super::Session;
use crate::cli::error::{Error, Kind, Result};
use crate::cli::story;
use crate::game::SeatSet;
use crate::post::files::{self, Access, Draft};
use crate::post::mail::{Address, Attachment, Letter};
use crate::post::{armour, folder, merge};
use crate::render;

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
        /// The time, in seconds since 1970.
        date: i64,
    },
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
            Form::Mail { from, to, date } => self.letter(from, to, date)?,
        };
        self.depart(|| carry(&bytes))
    }

    /// Lets the log leave. Undo ends before any byte has gone, and it counts as sent once all have.
    pub(super) fn depart(&mut self, carry: impl FnOnce() -> Result<()>) -> Result<()> {
        self.stale.record |= !self.record.undo_points().is_empty();
        self.record.mark_leaving();
        self.save()?;
        carry()?;
        self.stale.record |= self.record.unsent() > 0;
        self.record.mark_sent();
        self.save()
    }

    /// A mail of public facts alone: the story, the public map, and the whole log.
    fn letter(&self, from: Option<&Address>, to: &[Address], date: i64) -> Result<Vec<u8>> {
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
        let (game, subject) = (self.log().id(), &story::subject(&self.game));
        Ok(Letter { game, date, from, to, subject, body: &body, attachments }.to_eml())
    }
}
