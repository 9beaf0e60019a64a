//! A game told again, from whichever points of view its keys allow.

use crate::app::{
    App, Error, ErrorKind, LookAhead, PlainGame, Remedy, Result, Review, Session, UncheckedLog, Verdict,
    story,
};
use crate::crypto::Identity;
use crate::game::scene::Scene;
use crate::game::{About, Mark, Passage, Refusal, Seat, SeatSet, Topic, words};
use crate::log::Log;
use crate::referee::{Audit, Game, Keys};
use crate::titles::TITLES;

/// Whose hidden values are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplayView {
    Public,
    Of(Seat),
    All,
}

/// An audited game, with the keys that its views may use.
pub struct Replay {
    pub review: Review,
    /// What the player should know besides, a sentence each.
    pub notices: Vec<String>,
    identity: Option<Identity>,
    /// The player's own seat.
    mine: Option<Seat>,
    pub(super) game: Game,
}

/// The game as it stood at one time.
pub struct Moment<'a>(&'a Game);

impl App {
    pub fn replay(&self) -> Result<Replay> {
        let session = Session::open(self, self.wanted())?;
        let mine = LookAhead::of(&session.game, session.named_seat()?)?.seat;
        Ok(Replay { mine, notices: session.notices, ..Replay::new(session.game.log(), session.identity)? })
    }
}

impl UncheckedLog {
    pub fn replay(self) -> Result<Replay> {
        Replay::new(&self.0, None)
    }
}

impl Replay {
    fn new(log: &Log, identity: Option<Identity>) -> Result<Self> {
        let review = Review::of(log, &Audit::of(TITLES, log.clone())?)?;
        // The audit has just checked every proof.
        let game = Game::open(TITLES, log.clone(), keys(&review, identity.as_ref()), log.entries())?;
        Ok(Self { review, notices: Vec::new(), identity, mine: None, game })
    }

    pub fn about(&self) -> &'static About {
        self.game.about()
    }

    pub fn story(&self) -> impl Iterator<Item = &Passage> {
        self.game.story()
    }

    /// The rulebook, with this game's numbers.
    pub fn topics(&self) -> Result<Vec<Topic>> {
        Ok(self.game.title().topics(&self.game.log().invitation().ruleset)?)
    }

    pub fn end(&self) -> Moment<'_> {
        Moment(&self.game)
    }

    /// Calls `visit` with each passage, and the game as that left it.
    pub fn walk(&self, mut visit: impl FnMut(&Passage, Moment<'_>)) -> Result<()> {
        let (log, keys) = (self.game.log(), keys(&self.review, self.identity.as_ref()));
        Game::walk(TITLES, log.clone(), keys, log.entries(), &mut |game| {
            game.story().next_back().into_iter().for_each(|passage| visit(passage, Moment(game)))
        })?;
        Ok(())
    }

    /// The board at the end of a turn, or as it is now, and the marks of that turn's moves.
    pub fn board_at(&self, turn: Option<u32>, view: ReplayView) -> Result<(Scene, Vec<Mark>)> {
        let (turn, mut scene) = (turn.unwrap_or(self.latest_turn()), None);
        let passages: Vec<_> = self.story().filter(|passage| passage.turn == turn).collect();
        self.walk(|passage, moment| {
            if passages.last().is_some_and(|last| passage.entry == last.entry) {
                scene = Some(moment.scene(view));
            }
        })?;
        let scene = scene.ok_or_else(|| self.no_such_turn(turn))?;
        Ok((scene, passages.iter().flat_map(|passage| passage.marks.clone()).collect()))
    }

    /// For a turn that has only now begun, it is past the end of the log.
    pub fn first_entry_of(&self, turn: u32) -> Result<usize> {
        let first = self.story().filter(|passage| passage.turn == turn).find_map(|passage| passage.entry);
        first.or((turn == self.game.turn()).then_some(usize::MAX)).ok_or_else(|| self.no_such_turn(turn))
    }

    fn latest_turn(&self) -> u32 {
        self.story().map(|passage| passage.turn).max().unwrap_or(0)
    }

    fn no_such_turn(&self, turn: u32) -> Error {
        Error::new(ErrorKind::Usage, format!("nothing has happened in turn {turn}"))
            .hint(format!("The story runs from turn 0 to turn {}.", self.latest_turn()))
    }

    /// The seats that can hide anything: all but a solitaire opponent.
    fn players(&self) -> impl Iterator<Item = Seat> {
        let opponent = self.game.setup().solo.as_ref().map(|solo| solo.opponent);
        self.about().all_seats().filter(move |&seat| Some(seat) != opponent)
    }

    /// The views that need no secret key, the widest first.
    pub fn published(&self) -> Vec<ReplayView> {
        let honest = !matches!(self.review.verdict, Verdict::Cheated { .. });
        let published = |&seat: &Seat| honest && self.game.has_revealed(seat);
        let all = self.players().all(|seat| published(&seat)).then_some(ReplayView::All);
        all.into_iter()
            .chain(self.players().filter(published).map(ReplayView::Of))
            .chain([ReplayView::Public])
            .collect()
    }

    /// Everything if that is published, or else the player's own view.
    pub fn widest(&self) -> ReplayView {
        let widest = self.published()[0];
        self.mine.filter(|_| widest != ReplayView::All).map_or(widest, ReplayView::Of)
    }

    /// The view that a player means by `word`, if they may have it.
    pub fn view_named(&self, word: &str) -> Result<ReplayView> {
        let about = self.about();
        let fixed = [("public", Some(ReplayView::Public)), ("mine", self.mine.map(ReplayView::Of))];
        let all = ["all", "everything"].map(|name| (name, Some(ReplayView::All)));
        let names =
            |seat| [about.seat(seat).id, about.seat(seat).name].map(|it| (it, Some(ReplayView::Of(seat))));
        let sides = about.all_seats().flat_map(names);
        let view =
            words::choose("view", word, fixed.into_iter().chain(all).chain(sides)).map_err(Error::usage)?;
        let view = view.ok_or_else(|| Refusal::new("you hold no seat in this game"))?;
        let shut = |&seat: &Seat| view.seats().contains(seat) && !self.game.open_seats().contains(seat);
        match self.players().filter(shut).collect::<Vec<_>>() {
            shut if shut.is_empty() => Ok(view),
            shut => Err(Error::new(
                ErrorKind::Refused,
                format!("that view needs the key of the {}", story::names(about, &shut)),
            )
            .remedy(Remedy::Reveal)),
        }
    }

    pub fn name(&self, view: ReplayView) -> &'static str {
        match view {
            ReplayView::Public => "Public",
            ReplayView::Of(seat) => self.about().seat(seat).name,
            ReplayView::All => "Everything",
        }
    }

    /// A game on plain values that goes on from just after an entry. Whatever the view does not show is guessed.
    pub(crate) fn branch(&self, entry: usize, view: ReplayView, seed: u64) -> Result<PlainGame> {
        let (log, keys) = (self.game.log(), keys(&self.review, self.identity.as_ref()));
        let mut found = None;
        Game::walk(TITLES, log.clone(), keys, log.entries(), &mut |game| {
            let told = game.story().next_back().and_then(|passage| passage.entry);
            if found.is_none() || told.is_some_and(|it| it <= entry) {
                found = Some(game.position(view.seats()));
            }
        })?;
        let (engine, secrets, seen) = found.ok_or_else(|| Refusal::new("the game has not begun"))?;
        PlainGame::guessed(self.about(), engine, &secrets, seen, seed)
    }

    pub(crate) fn hides_nothing(&self, view: ReplayView) -> bool {
        self.players().all(|seat| view.seats().contains(seat))
    }

    /// The player's own seat, if they have one.
    pub(crate) fn own_seat(&self) -> Option<Seat> {
        self.mine
    }

    pub fn has_hindsight(&self) -> bool {
        self.game.setup().solo.is_none() && self.published()[0] == ReplayView::All
    }

    /// What game it was and what the audit found, a line each.
    pub fn verdict(&self) -> Vec<String> {
        let mut lines = self.review.tell();
        if let Verdict::Cheated { error, .. } = &self.review.verdict {
            lines.push(error.cause.clone());
        }
        lines
    }
}

fn keys<'a>(review: &Review, identity: Option<&'a Identity>) -> Keys<'a> {
    match review.verdict {
        // The published keys open nothing that can be believed.
        Verdict::Cheated { .. } => identity.map_or(Keys::None, Keys::Mine),
        Verdict::Clean | Verdict::Unaudited { .. } => Keys::Published(identity),
    }
}

impl Moment<'_> {
    pub fn scene(&self, view: ReplayView) -> Scene {
        self.0.scene(view.seats())
    }

    /// What the latest passage kept hidden, a sentence a line, as far as the view shows it.
    pub fn asides(&self, view: ReplayView) -> Vec<String> {
        let entry = self.0.story().next_back().and_then(|passage| passage.entry);
        entry.map_or(Vec::new(), |entry| self.0.asides(entry, view.seats()))
    }
}

impl ReplayView {
    fn seats(self) -> SeatSet {
        match self {
            Self::Public => SeatSet::NONE,
            Self::Of(seat) => SeatSet::only(seat),
            Self::All => SeatSet::ALL,
        }
    }
}
