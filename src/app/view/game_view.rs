//! All that a face shows a seat, as one value. It is built by adding what the seat may know.

use std::path::PathBuf;

use serde::Serialize;

use crate::app::{
    AskedTakeBack, Detail, GameInfo, LookAhead, Next, PlayerStatus, Result, SeatView, Session,
    StandingOrders, Summary, Turn, TurnState, story,
};
use crate::game::scene::{AreaId, Scene};
use crate::game::{About, Goals, Mark, Passage, Seat, SeatSet, Topic};
use crate::log::Log;
use crate::referee::{Game, Keys};
use crate::titles::TITLES;

/// The fields that [`Detail`] names are empty unless they were asked for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    #[serde(skip)]
    pub about: &'static About,
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub player: PlayerStatus,
    #[serde(flatten)]
    pub info: GameInfo,
    pub notes: String,
    pub orders: StandingOrders,
    /// A name for the log as it stands, which a request can insist on.
    pub position: String,
    /// The seat whose view this is; `None` for an onlooker.
    pub viewer: Option<Seat>,
    pub stage: TurnState,
    pub next: Next,
    /// How the game ended, or who it waits for once the player's forced steps are taken, as a sentence.
    pub standing: String,
    /// Whether every seat is played here, so that nothing is ever sent.
    pub alone: bool,
    /// For solitaire, the opponent's level.
    pub solo: Option<String>,
    pub can_undo: bool,
    /// The seats that are willing to stop with no winner.
    pub would_stop: Vec<Seat>,
    /// The seats that have voted to go on without the one to move.
    pub would_drop: Vec<Seat>,
    pub take_back: Option<AskedTakeBack>,
    /// Whether the player could ask to have their last move back.
    pub can_take_back: bool,
    /// Whether the player has handed the seat over, and the substitute has yet to take it.
    pub handed_over: bool,
    /// How the pace stands, as a sentence.
    pub time_left: Option<String>,
    /// Whether the seat to move is past the pace, by this machine's clock.
    pub overdue: bool,
    /// How many of the others' documents the player has not been shown.
    pub unseen: usize,
    /// The position once the player's forced steps are taken.
    #[serde(skip)]
    pub seat_view: SeatView,
    /// Where pieces went in the last round of turns, and in any case since the seat's last entry.
    #[serde(skip)]
    pub marks: Vec<Mark>,
    pub did: CommandResult,
    /// What the request added to the story, or brought to light.
    #[serde(skip)]
    pub news: Vec<Passage>,
    /// What the player's forced steps will add, once they are signed.
    pub foreseen: Vec<Passage>,
    /// The others' last hand-off and all since; or only the player's own, if that now waits for an answer.
    /// It always reaches back to the first passage that the player has not seen.
    #[serde(skip)]
    pub lately: Vec<Passage>,
    /// The position before [`Self::lately`], and after each passage of it that is signed.
    #[serde(skip)]
    pub steps: Vec<Scene>,
    /// All that is signed.
    pub story: Vec<Passage>,
    pub goals: Option<Goals>,
    /// What is coming, a sentence each.
    pub forecast: Vec<String>,
    /// How the battle is likely to end, a sentence each.
    pub battle_outlook: Vec<String>,
    /// A few lines on each area of the board.
    pub area_notes: Vec<Vec<String>>,
    /// The rulebook, with this game's numbers.
    #[serde(skip)]
    pub topics: Vec<Topic>,
    #[serde(skip)]
    pub scenarios: Vec<String>,
    #[serde(skip)]
    pub ruleset_differences: Vec<String>,
    /// What the player should know besides, a sentence each.
    pub notices: Vec<String>,
    /// The game's file, if the store keeps one.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

/// What a command has to show for itself, besides the news. Actions are in standard notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", tag = "command")]
pub enum CommandResult {
    Nothing,
    Join {
        seat: Seat,
    },
    Act {
        seat: Seat,
        actions: Vec<String>,
    },
    /// There is no story if it would depend on a roll or a draw.
    Rehearse {
        seat: Seat,
        actions: Vec<String>,
        story: Option<Vec<Passage>>,
    },
    Advise {
        action: Option<String>,
    },
    Undo {
        story: Vec<Passage>,
    },
    Send {
        subject: String,
        turn: Turn,
    },
    Sync {
        with: String,
        pushed: bool,
        /// Whether some player's file is there, and cannot be read yet.
        pending: bool,
        /// Whether the move of a player who has just been dropped was passed over.
        late_move: bool,
    },
    /// The text is a secret.
    HandOver {
        name: String,
        text: String,
    },
    Rematch {
        /// False if it had been started before.
        is_new: bool,
    },
}

impl Session {
    /// With `catching_up`, its news has all that the player has not seen.
    pub fn view(&self, did: CommandResult, detail: Detail, catching_up: bool) -> Result<GameView> {
        let (stored, ahead) = (&self.game, LookAhead::of(&self.game, self.named_seat()?)?);
        let (game, viewer) = if detail.public { (stored, None) } else { (&*ahead.game, ahead.seat) };
        let (about, seats): (_, SeatSet) = (game.about(), viewer.into_iter().collect());
        let (summary, player) = Summary::with_player(self, &ahead);

        // A forced step with no decision after it is the only action there is.
        let asked = if ahead.stage == TurnState::Owed { stored } else { game };
        let mover = viewer.filter(|_| ahead.stage.is_my_move());
        let listing = mover.filter(|_| detail.choices);
        let seat_view = SeatView::new(
            about,
            game.scene(seats),
            mover.and_then(|seat| asked.prompt(seat)),
            listing.map(|seat| asked.choices(seat)).unwrap_or_default(),
            listing.is_none_or(|seat| asked.choices_are_complete(seat)),
        );
        let areas =
            (0..=u8::MAX).map(AreaId).take(if detail.areas { seat_view.scene.board.areas.len() } else { 0 });
        let mut foreseen = story::since(game, Some(stored.log()));
        foreseen.extend(game.foreseen().cloned());
        let first_unseen = stored.log().told().position(|it| self.is_unseen(&it));
        let start = lately(stored, &ahead).min(first_unseen.unwrap_or(usize::MAX));
        let mut standing = story::standing(game);
        let under_way = viewer.filter(|_| stored.outcome().is_none());
        let handed_over = under_way.is_some_and(|seat| stored.has_given_away(seat));
        if handed_over {
            standing += " You have handed your seat over.";
        } else if under_way.is_some_and(|seat| stored.is_promised(seat)) {
            standing += " You take your seat when its move comes, and the others learn of you then.";
        } else if player.reminders.partial {
            standing += " Only the start of their turn has come. If they believe that they sent all of it, \
                         the file was cut short, and they should send it again.";
        } else if self.turn_begun().is_some() && self.meta.route.is_none() {
            standing += " They have joined, but have not finished their first turn. If they believe that they have, \
                         the file was cut short, and they should send it again.";
        }
        let (title, ruleset) = (game.title(), &stored.log().invitation().ruleset);
        Ok(GameView {
            about,
            summary,
            player,
            info: GameInfo::of(&self.meta),
            notes: self.meta.notes.text.clone(),
            orders: self.standing_orders(game, viewer),
            position: self.position(),
            viewer,
            stage: ahead.stage,
            next: ahead.next(self),
            standing,
            alone: game.is_alone(),
            solo: game.setup().solo.as_ref().map(|solo| solo.level.clone()),
            can_undo: self.undo_points().next().is_some(),
            would_stop: about.all_seats().filter(|&seat| stored.would_stop(seat)).collect(),
            would_drop: stored.votes_to_drop(),
            take_back: self.asked_take_back(),
            can_take_back: self.can_take_back(),
            handed_over,
            time_left: self.time_left(),
            overdue: self.is_overdue(),
            unseen: self.meta.unseen.len(),
            seat_view,
            marks: story::recent(game, viewer),
            did,
            news: self.news(first_unseen.filter(|_| catching_up)),
            foreseen,
            lately: game.story().skip(start).cloned().collect(),
            steps: wanted(detail.steps, || self.steps(start, seats))?,
            story: wanted(detail.story, || Ok(stored.story().cloned().collect()))?,
            goals: detail.forecast.then(|| game.goals()).flatten(),
            forecast: wanted(detail.forecast, || Ok(game.forecast(seats)))?,
            battle_outlook: wanted(detail.forecast, || Ok(game.battle_outlook(seats)))?,
            area_notes: areas.map(|area| game.describe_area(seats, area)).collect(),
            topics: wanted(detail.rules, || Ok(title.topics(ruleset)?))?,
            scenarios: wanted(detail.rules, || Ok(title.scenarios(ruleset)?))?,
            ruleset_differences: wanted(detail.rules, || Ok(game.ruleset_differences()?))?,
            file: self.stored.file().map(PathBuf::from),
            notices: self.notices.clone(),
        })
    }

    /// The passages that this request added, the unseen ones, and every entry after the first of those.
    fn news(&self, first_unseen: Option<usize>) -> Vec<Passage> {
        let told: Vec<_> = self.told.iter().flat_map(Log::told).collect();
        let missed = self.log().told().enumerate().filter(|(at, it)| {
            first_unseen.is_some_and(|first| self.is_unseen(it) || *at > first && it.entry().is_some())
        });
        let missed: Vec<_> = missed.map(|(_, it)| it.hash()).collect();
        story::beyond(&self.game, &Vec::from_iter(told.into_iter().filter(|it| !missed.contains(&it.hash()))))
    }

    /// What `seats` saw after the first `start` passages, and after each later one.
    fn steps(&self, start: usize, seats: SeatSet) -> Result<Vec<Scene>> {
        let (mut scenes, mut told) = (Vec::new(), 0);
        let keys = self.identity.as_ref().map_or(Keys::None, Keys::Mine);
        Game::walk(TITLES, self.log().clone(), keys, self.log().entries(), &mut |game| {
            told += 1;
            // Taking a seat changes nothing on the board, so the first position also stands for the one before.
            let copies = usize::from(told >= start) + usize::from(told == 1 && start == 0);
            scenes.extend((0..copies).map(|_| game.scene(seats)));
        })?;
        Ok(scenes)
    }
}

fn wanted<T>(asked: bool, make: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
    if asked { make() } else { Ok(Vec::new()) }
}

/// How many passages come before [`GameView::lately`].
fn lately(stored: &Game, ahead: &LookAhead) -> usize {
    let story: Vec<_> = ahead.game.story().collect();
    let seat = ahead.seat.or(story.last().map(|last| last.seat));
    let run_before = |end: usize, own: bool| {
        end - story[..end].iter().rev().take_while(|passage| (Some(passage.seat) == seat) == own).count()
    };
    let end = stored.log().entries() + stored.log().remarks().len();
    let own = run_before(end, true);
    if own < end && !ahead.stage.is_my_move() { own } else { run_before(own, false) }
}
