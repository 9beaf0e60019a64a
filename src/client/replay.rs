//! A game told again, from whichever points of view its keys allow.

use super::outlook::Outlook;
use super::session::Session;
use super::{Candidate, Client, Error, Judgement, Result, Review, story};
use crate::crypto::Identity;
use crate::game::scene::Scene;
use crate::game::{About, Passage, Refusal, Seat, SeatSet, Topic, words};
use crate::log::Log;
use crate::referee::{Audit, Game, Keys, TurningPoint};
use crate::titles::TITLES;

/// Whose hidden values are shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vantage {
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
    game: Game,
}

/// The game as it stood at one time.
pub struct Moment<'a>(&'a Game);

impl Client {
    pub fn replay(&self) -> Result<Replay> {
        let session = Session::open(self, self.wanted())?;
        let mine = Outlook::of(&session.game, session.named_seat()?)?.seat;
        Ok(Replay { mine, notices: session.notices, ..Replay::new(session.game.log(), session.identity)? })
    }
}

impl Candidate {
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

    /// The seats that can hide anything: all but a solitaire opponent.
    fn players(&self) -> impl Iterator<Item = Seat> {
        let opponent = self.game.setup().solo.as_ref().map(|solo| solo.opponent);
        self.about().all_seats().filter(move |&seat| Some(seat) != opponent)
    }

    /// The views that need no secret key, the widest first.
    pub fn published(&self) -> Vec<Vantage> {
        let honest = !matches!(self.review.judgement, Judgement::Cheated { .. });
        let published = |&seat: &Seat| honest && self.game.has_revealed(seat);
        let all = self.players().all(|seat| published(&seat)).then_some(Vantage::All);
        all.into_iter()
            .chain(self.players().filter(published).map(Vantage::Of))
            .chain([Vantage::Public])
            .collect()
    }

    /// Everything if that is published, or else the player's own view.
    pub fn widest(&self) -> Vantage {
        let widest = self.published()[0];
        self.mine.filter(|_| widest != Vantage::All).map_or(widest, Vantage::Of)
    }

    /// The view that a player means by `word`, if they may have it.
    pub fn vantage(&self, word: &str) -> Result<Vantage> {
        let about = self.about();
        let fixed = [("public", Some(Vantage::Public)), ("mine", self.mine.map(Vantage::Of))];
        let all = ["all", "everything"].map(|name| (name, Some(Vantage::All)));
        let sides = about.all_seats().map(|seat| (about.seat(seat).id, Some(Vantage::Of(seat))));
        let view =
            words::choose("view", word, fixed.into_iter().chain(all).chain(sides)).map_err(Error::usage)?;
        let view = view.ok_or_else(|| Refusal::new("you hold no seat in this game"))?;
        let shut = |&seat: &Seat| view.seats().contains(seat) && !self.game.open_seats().contains(seat);
        match self.players().filter(shut).collect::<Vec<_>>() {
            shut if shut.is_empty() => Ok(view),
            shut => {
                Err(Refusal::new(format!("that view needs the key of the {}", story::names(about, &shut)))
                    .hint("Players publish their keys with `fogpost reveal`, once the game is over.")
                    .into())
            }
        }
    }

    pub fn name(&self, view: Vantage) -> &'static str {
        match view {
            Vantage::Public => "Public",
            Vantage::Of(seat) => self.about().seat(seat).name,
            Vantage::All => "Everything",
        }
    }

    /// The few decisions at which each side's chances moved most, each with its entry and in words.
    pub fn turning_points(&self) -> Result<Vec<(usize, String)>> {
        if self.game.setup().solo.is_some() {
            return Err(Refusal::new("the bot cannot judge a game against the solitaire opponent").into());
        } else if !self.has_hindsight() {
            let refusal = Refusal::new("the chances can only be judged once every key is published");
            return Err(refusal.hint("Each player runs `fogpost reveal` when the game is over.").into());
        }
        let tell = |TurningPoint { seat, entry, turn, chances, advice }| {
            let done = self.story().find(|it| it.entry == Some(entry)).and_then(|it| it.lines.first());
            let ([before, after], name) =
                (chances.map(|it| (100.0 * it).round()), self.about().seat(seat).name);
            let words = format!(
                "Turn {turn}, {name} from {before}% to {after}%. {} The bot would have chosen: {advice}.",
                done.map_or("", String::as_str)
            );
            (entry, words)
        };
        Ok(self.game.turning_points(TITLES)?.into_iter().map(tell).collect())
    }

    pub fn has_hindsight(&self) -> bool {
        self.game.setup().solo.is_none() && self.published()[0] == Vantage::All
    }

    /// What game it was and what the audit found, a line each.
    pub fn verdict(&self) -> Vec<String> {
        let mut lines = self.review.tell();
        if let Judgement::Cheated { error, .. } = &self.review.judgement {
            lines.push(error.cause.clone());
        }
        lines
    }
}

fn keys<'a>(review: &Review, identity: Option<&'a Identity>) -> Keys<'a> {
    match review.judgement {
        // The published keys open nothing that can be believed.
        Judgement::Cheated { .. } => identity.map_or(Keys::None, Keys::Mine),
        Judgement::Clean | Judgement::Unaudited { .. } => Keys::Published(identity),
    }
}

impl Moment<'_> {
    pub fn scene(&self, view: Vantage) -> Scene {
        self.0.scene(view.seats())
    }

    /// What the latest passage kept hidden, a sentence a line, as far as the view shows it.
    pub fn asides(&self, view: Vantage) -> Vec<String> {
        let entry = self.0.story().next_back().and_then(|passage| passage.entry);
        entry.map_or(Vec::new(), |entry| self.0.asides(entry, view.seats()))
    }
}

impl Vantage {
    fn seats(self) -> SeatSet {
        match self {
            Self::Public => SeatSet::NONE,
            Self::Of(seat) => SeatSet::only(seat),
            Self::All => SeatSet::ALL,
        }
    }
}
