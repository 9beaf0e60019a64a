//! All of a player's games at a glance.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::{
    App, GameId, GameInfo, Key, LookAhead, PlayerStatus, Result, Session, Summary, TurnState, Wanted,
};

/// One game of the list. Scripts read it as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedGame {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub player: PlayerStatus,
    #[serde(flatten)]
    pub info: GameInfo,
    pub stage: TurnState,
    /// As in a view.
    pub position: String,
    /// `None` if the file is gone.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

/// A game's line as it is stored, so that the list need open no game. It holds while the game's file is unchanged.
#[derive(Serialize, Deserialize)]
struct Label {
    program: String,
    /// Where the game's file was kept, and whether it held the game.
    file: Option<PathBuf>,
    has_file: bool,
    file_stamp: String,
    game: ListedGame,
}

const PROGRAM: &str = env!("CARGO_PKG_VERSION");

impl App {
    /// The player's games, those that wait for them first, and what is wrong with any, a sentence each.
    pub fn game_list(&self) -> Result<(Vec<ListedGame>, Vec<String>)> {
        let ids = self.store.games()?;
        let labelled = |&id: &GameId| {
            let label: Label = serde_json::from_slice(&self.store.read(&Key::Label(id)).ok()??).ok()?;
            let stamp = self
                .workspace
                .as_ref()
                .zip(label.file.as_ref())
                .map(|(workspace, file)| workspace.stamp(file));
            let holds = label.program == PROGRAM && stamp.unwrap_or_default() == label.file_stamp;
            holds.then(|| ListedGame { file: label.file.filter(|_| label.has_file), ..label.game })
        };
        let labels: Vec<_> = ids.iter().map(labelled).collect();
        let (mut games, mut notices) = (Vec::new(), Vec::new());
        // One game in trouble must not hide the rest.
        for (id, label) in ids.into_iter().zip(labels) {
            let opened = || {
                let session = self.open_as_left(id)?;
                notices.extend_from_slice(&session.notices);
                session.list(self)
            };
            match label.map_or_else(opened, Ok) {
                Ok(listed) => games.push(listed),
                Err(error) => notices.push(format!("Game {id:.8} cannot be opened: {error}")),
            }
        }
        let waits = |it: &PlayerStatus| it.my_move || it.unsent > 0 || it.reminders.need_attention();
        games.sort_by_key(|it| (it.info.away, !waits(&it.player), it.summary.over));
        Ok((games, notices))
    }

    /// Opens a game without writing a missing file again, and without its file if that cannot be accepted.
    pub(crate) fn open_as_left(&self, id: GameId) -> Result<Session> {
        Session::open(self, Wanted::AsLeft(id)).or_else(|error| {
            let mut session = Session::open(self, Wanted::Recorded(id))?;
            session.notices.push(error.cause);
            Ok(session)
        })
    }
}

impl Session {
    /// The game's line in the list. It becomes the label, unless there is more to say.
    pub(crate) fn list(&self, app: &App) -> Result<ListedGame> {
        let ahead = LookAhead::of(&self.game, None)?;
        let (summary, player) = Summary::with_player(self, &ahead);
        let (info, file) = (GameInfo::of(&self.meta), self.stored.file().map(PathBuf::from));
        let listed =
            ListedGame { summary, player, info, stage: ahead.stage, position: self.position(), file };
        let (has_file, kept) = (listed.file.is_some(), self.saved.file.clone());
        let (file, file_stamp) = match self.stored.located() {
            Some(file) => (Some(file.absolute.clone()), self.stored.file_stamp.clone()),
            None => (
                kept.clone(),
                app.workspace.as_ref().zip(kept).map(|(it, file)| it.stamp(&file)).unwrap_or_default(),
            ),
        };
        let label = Label { program: PROGRAM.to_owned(), file, has_file, file_stamp, game: listed };
        if let (Ok(text), true) = (serde_json::to_vec(&label), self.notices.is_empty()) {
            // One that is lost is made again.
            let _ = app.store.write(&[(Key::Label(self.stored.game), &text)]);
        }
        Ok(label.game)
    }
}
