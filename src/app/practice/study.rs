//! Playing on from any point of a game, to try another line. It is on plain values, and nothing of it is stored.

use rand::SeedableRng;
use serde::Deserialize;

use super::{Level, PlainGame, TableView};
use crate::app::{App, Ended, Error, ErrorKind, GameId, ReplayView, Result, Session, style};
use crate::game::{Rng, Seat, SeatSet, Topic};

const MOST_MOVES: usize = 3_000;

/// Where a study begins, and how it has gone. The same line always leads to the same position.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "StudyLine"))]
pub struct Line<'a> {
    /// It begins just after this entry, or else where the game stands.
    pub entry: Option<usize>,
    /// Whose hidden values are the real ones, as a replay's views are named. The others are guessed.
    pub view: Option<&'a str>,
    /// It steers that guess, the draws and the bot.
    pub seed: u32,
    /// Every decision so far, the bot's too.
    pub moves: Vec<String>,
    /// The seat that the player moves. With none, it is that of the view, or their own, or the one to move.
    pub side: Option<&'a str>,
    /// With no level there is no bot, and the player moves every side.
    pub level: Option<Level>,
}

pub struct StudyView {
    pub table: TableView,
    /// The line's moves, and those that the bot has now added.
    pub moves: Vec<String>,
    /// Whether some side's hidden values are only a guess.
    pub is_guess: bool,
    pub result: Option<Ended>,
    pub topics: Vec<Topic>,
}

/// The position that a study begins at. It is kept, since finding it takes an audit of the whole game.
#[derive(Clone)]
pub struct Root {
    /// The head of the log, and the line's entry, view and seed.
    key: (GameId, Option<usize>, Option<String>, u32),
    game: PlainGame,
    seat: Option<Seat>,
    is_guess: bool,
    topics: Vec<Topic>,
}

impl App {
    /// Plays the line, and lets the bot answer until the player has something to decide.
    pub fn study(&self, line: &Line<'_>) -> Result<StudyView> {
        if line.moves.len() > MOST_MOVES {
            return Err(Error::new(ErrorKind::Usage, format!("a study has at most {MOST_MOVES} moves"))
                .hint("Begin it again."));
        }
        let Root { mut game, seat, is_guess, topics, .. } = self.root(line)?;
        let named = line.side.map(|side| game.about.find_seat(side)).transpose().map_err(Error::usage)?;
        let mut story = if game.to_move().is_some() { game.act_for(SeatSet::ALL, None)? } else { Vec::new() };
        let player = named.or(seat).or(game.to_move()).unwrap_or(Seat(0));
        let (mut moves, mut older) = (line.moves.clone(), 0);
        for action in &moves {
            older = story.len();
            story.extend(game.act_for(SeatSet::ALL, Some(action))?);
        }
        while let Some(level) = line.level.filter(|_| game.to_move().is_some_and(|seat| seat != player)) {
            let rng = &mut Rng::seed_from_u64(u64::from(line.seed) << 32 | moves.len() as u64);
            let action = game.advice(style(game.about, level.style())?, rng)?;
            story.extend(game.act_for(SeatSet::ALL, Some(&action))?);
            moves.push(action);
        }
        let table = game.table_view(game.to_move().unwrap_or(player), true, story, older);
        Ok(StudyView { table, moves, is_guess, result: game.ended(), topics })
    }

    fn root(&self, line: &Line<'_>) -> Result<Root> {
        let head = {
            let Session { game, .. } = Session::open(self, self.wanted())?;
            let head = game.log().head();
            self.cache.keep(game);
            head
        };
        let key = (head, line.entry, line.view.map(str::to_owned), line.seed);
        if let Some(root) = self.cache.study().clone().filter(|root| root.key == key) {
            return Ok(root);
        }
        let replay = self.replay()?;
        let view = line.view.map_or(Ok(replay.widest()), |word| replay.view_named(word))?;
        let game = replay.branch(line.entry.unwrap_or(usize::MAX), view, line.seed.into())?;
        let seat = if let ReplayView::Of(seat) = view { Some(seat) } else { replay.own_seat() };
        let root = Root { key, game, seat, is_guess: !replay.hides_nothing(view), topics: replay.topics()? };
        *self.cache.study() = Some(root.clone());
        Ok(root)
    }
}
