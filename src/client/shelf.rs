//! All of a player's games at a glance.

use std::path::PathBuf;

use serde::Serialize;

use super::outlook::Outlook;
use super::session::Session;
use super::{Client, GameId, Result, Share, Stage, Summary, Wanted};

/// One game of the list. Scripts read it as JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub share: Share,
    pub stage: Stage,
    /// `None` if the file is gone.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

impl Client {
    /// The player's games, those that wait for them first, and what is wrong with any, a sentence each.
    pub fn shelf(&self) -> Result<(Vec<Listed>, Vec<String>)> {
        let (mut games, mut notices) = (Vec::new(), Vec::new());
        // One game in trouble must not hide the rest.
        for id in self.store.games()? {
            let listed = self.open_as_left(id).and_then(|session| {
                let outlook = Outlook::of(&session.game, None)?;
                let (summary, share) = Summary::with_share(&session.game, &outlook, session.unsent());
                notices.extend(session.notices);
                Ok(Listed {
                    summary,
                    share,
                    stage: outlook.stage,
                    file: session.drawer.file().map(PathBuf::from),
                })
            });
            match listed {
                Ok(listed) => games.push(listed),
                Err(error) => notices.push(format!("Game {id:.8} cannot be opened: {error}")),
            }
        }
        games.sort_by_key(|it| (!it.share.my_move && it.share.unsent == 0, it.summary.over));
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
