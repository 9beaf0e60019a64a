//! The player's private facts about a game: its notes, its route, what they have seen, and whether it is put away.

use crate::app::{Error, ErrorKind, Result, Session};
use crate::game::Refusal;
use crate::transport::GameMeta;

const MAX_NOTE_BYTES: usize = 64 << 10;

impl Session {
    /// The meta, for a command that changes nothing else.
    pub fn own_meta(&mut self) -> Result<&mut GameMeta> {
        if !self.recorded {
            return Err(
                Refusal::new("you hold no seat in this game, so your home keeps nothing on it").into()
            );
        }
        Ok(&mut self.meta)
    }

    /// Notes that the player has been shown the game, unless what they were shown is an earlier `position`.
    pub fn note_seen(&mut self, position: Option<&str>) {
        if position.is_none_or(|position| position == self.position()) {
            self.meta.unseen.clear();
        }
    }

    pub fn add_note(&mut self, line: &str) -> Result<()> {
        self.write_notes(format!("{}\n{line}", self.meta.notes.text).trim_start(), None)
    }

    pub fn write_notes(&mut self, text: &str, base: Option<&str>) -> Result<()> {
        if text.len() > MAX_NOTE_BYTES {
            let cause = format!("the notes would be past the limit of {} KiB", MAX_NOTE_BYTES >> 10);
            return Err(Error::new(ErrorKind::Usage, cause).hint("They are as they were. Shorten them."));
        }
        let notes = &mut self.own_meta()?.notes;
        let base = base.unwrap_or(&notes.text).to_owned();
        notes.edit(&base, text);
        Ok(())
    }
}
