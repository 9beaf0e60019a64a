//! All of a player's games at a glance.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::outlook::Outlook;
use super::session::Session;
use super::{Client, Filed, GameId, Result, Share, Stage, Summary, Wanted};

/// One game of the list. Scripts read it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub share: Share,
    #[serde(flatten)]
    pub filed: Filed,
    pub stage: Stage,
    /// As in a snapshot.
    pub position: String,
    /// `None` if the file is gone.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

impl Client {
    /// The player's games, those that wait for them first, and what is wrong with any, a sentence each.
    pub fn shelf(&self) -> Result<(Vec<Listed>, Vec<String>)> {
        let ids = self.store.games()?;
        let labelled = |&id: &GameId| {
            let (label, file) = self.store.label(id)?;
            Some(Listed { file, ..serde_json::from_str(&label).ok()? })
        };
        let labels: Vec<_> = ids.iter().map(labelled).collect();
        let (mut games, mut notices) = (Vec::new(), Vec::new());
        // One game in trouble must not hide the rest.
        for (id, label) in ids.into_iter().zip(labels) {
            let opened = || {
                let session = self.open_as_left(id)?;
                notices.extend_from_slice(&session.notices);
                session.list()
            };
            match label.map_or_else(opened, Ok) {
                Ok(listed) => games.push(listed),
                Err(error) => notices.push(format!("Game {id:.8} cannot be opened: {error}")),
            }
        }
        let waits = |it: &Share| it.my_move || it.unsent > 0 || it.reminders.need_attention();
        games.sort_by_key(|it| (it.filed.away, !waits(&it.share), it.summary.over));
        Ok((games, notices))
    }

    /// Opens a game without writing a missing file again, and without its file if that cannot be accepted.
    pub(super) fn open_as_left(&self, id: GameId) -> Result<Session> {
        Session::open(self, Wanted::AsLeft(id)).or_else(|error| {
            let mut session = Session::open(self, Wanted::Recorded(id))?;
            session.notices.push(error.cause);
            Ok(session)
        })
    }
}

impl Session {
    /// The game's line in the list. It becomes the label, unless there is more to say.
    pub(super) fn list(&self) -> Result<Listed> {
        let outlook = Outlook::of(&self.game, None)?;
        let (summary, share) = Summary::with_share(self, &outlook);
        let (filed, file) = (Filed::of(&self.papers), self.drawer.file().map(PathBuf::from));
        let listed = Listed { summary, share, filed, stage: outlook.stage, position: self.position(), file };
        if let Ok(label) = serde_json::to_string(&listed)
            && self.notices.is_empty()
        {
            self.drawer.label(&label);
        }
        Ok(listed)
    }
}
