//! A game in memory on plain values: the real rules, with no keys, proofs or log.

use rand::{RngExt, SeedableRng};

use crate::app::{Ended, Result, SeatView, Selection, style};
use crate::game::{About, Cut, Known, Passage, PublicState, Refusal, Rng, Seat, SeatSet, Secrets, Setup};
use crate::game::{Dealer, Goals, Standing, Style, Version};
use crate::referee::{Engine, Intent};
use crate::titles;

/// Steps that need no decision are taken at once. A refusal changes nothing.
#[derive(Clone)]
pub struct PlainGame {
    pub about: &'static About,
    engine: Box<dyn Engine>,
    secrets: Secrets,
    rng: Rng,
}

/// All that a face shows of such a game.
pub struct TableView {
    pub about: &'static About,
    pub seat: Seat,
    pub seat_view: SeatView,
    pub story: Vec<Passage>,
    /// The end of the story, which the latest action added.
    pub news: Vec<Passage>,
    pub goals: Option<Goals>,
    pub forecast: Vec<String>,
    pub area_notes: Vec<Vec<String>>,
}

impl PlainGame {
    /// `seed` steers the shuffles and the bot.
    pub fn start(
        Selection { title, scenario, rules }: Selection<'_>,
        version: Version,
        seed: u64,
    ) -> Result<Self> {
        let title = titles::named(title)?;
        let ruleset = title.ruleset(rules)?;
        let setup =
            Setup { scenario: title.scenario(&ruleset, scenario)?, host: Seat(0), solo: None, version };
        let (engine, rng) = (title.start(&ruleset, &setup)?, Rng::seed_from_u64(seed));
        let mut game = Self { about: title.about(), engine, secrets: Secrets::default(), rng };
        game.take(|_, _| Ok(Vec::new()))?;
        Ok(game)
    }

    /// A lesson's game of the standard ruleset: a scenario, or a position in a few words with `seat` to move.
    pub(crate) fn staged(selection: Selection<'_>, seat: Seat, sketch: Option<&str>) -> Result<Self> {
        let Some(sketch) = sketch else { return Self::start(selection, Version::LATEST, 0) };
        let title = selection.title()?;
        let setup =
            Setup { scenario: selection.scenario()?, host: seat, solo: None, version: Version::LATEST };
        let (engine, secrets) = title.stage(&title.ruleset(None)?, &setup, sketch)?;
        Ok(Self { about: title.about(), engine, secrets, rng: Rng::seed_from_u64(0) })
    }

    /// Goes on from a position. Only the `seen` seats' hidden values are used, and the others are guessed.
    pub(crate) fn guessed(
        about: &'static About,
        engine: Box<dyn Engine>,
        secrets: &Secrets,
        seen: SeatSet,
        seed: u64,
    ) -> Result<Self> {
        let mut rng = Rng::seed_from_u64(seed);
        let guess =
            Dealer::new(engine.known(seen, secrets), &mut rng).map(|mut dealer| dealer.deal(&mut rng));
        let secrets = guess
            .ok_or_else(|| Refusal::new("no guess at the hidden pieces was found").hint("Try again."))?;
        Ok(Self { about, engine, secrets, rng })
    }

    /// What a bot would do for the seat to move, in standard notation. The game's own chance is left as it is.
    pub(crate) fn advice(&self, style: Style, rng: &mut Rng) -> Result<String, Refusal> {
        let seat = self.to_move().ok_or_else(over)?;
        let intent = self.engine.decide(seat, &self.secrets, style, rng)?;
        Ok(self.engine.plan(seat, &self.secrets, &intent, rng)?.notation)
    }

    /// What a face shows of the game to a seat. The latest action has added the story from `older` on.
    pub(crate) fn table_view(&self, seat: Seat, asked: bool, story: Vec<Passage>, older: usize) -> TableView {
        let (state, known, seat_view) = (self.state(), self.known(seat), self.view_of(seat, asked));
        TableView {
            about: self.about,
            seat,
            news: story[older..].to_vec(),
            story,
            goals: state.forecasts().map(|title| title.goals(known.table)),
            forecast: state.forecasts().map(|title| title.forecast(known)).unwrap_or_default(),
            area_notes: seat_view.scene.board.all().map(|area| state.describe_area(known, area)).collect(),
            seat_view,
        }
    }

    /// The seat to move and what it sees; `None` once the game is over.
    pub fn seat_view(&self) -> Option<(Seat, SeatView)> {
        self.to_move().map(|seat| (seat, self.view_of(seat, true)))
    }

    /// What a seat sees, with its question and choices if it is `asked`.
    pub(crate) fn view_of(&self, seat: Seat, asked: bool) -> SeatView {
        let (engine, secrets, scene) = (&self.engine, &self.secrets, self.state().scene(self.known(seat)));
        if !asked || self.to_move() != Some(seat) {
            return SeatView::new(self.about, scene, None, Vec::new(), true);
        }
        let (prompt, choices) = (engine.prompt(seat, secrets), engine.choices(seat, secrets));
        SeatView::new(self.about, scene, Some(prompt), choices, engine.lists_all(seat, secrets))
    }

    fn state(&self) -> &dyn PublicState {
        self.engine.state()
    }

    pub(super) fn known(&self, seat: Seat) -> Known<'_> {
        self.engine.known(SeatSet::only(seat), &self.secrets)
    }

    /// Takes an action for the seat to move, and returns the narration.
    pub fn act(&mut self, action: &str) -> Result<Vec<String>> {
        self.take(|game, seat| game.engine.parse(seat, &game.secrets, action))
    }

    /// Like [`Self::act`], but only `seats` take their forced steps. With no action, that is all that happens.
    pub(crate) fn act_for(&mut self, seats: SeatSet, action: Option<&str>) -> Result<Vec<Passage>> {
        let parse = |game: &mut Self, seat, text| game.engine.parse(seat, &game.secrets, text);
        self.take_for(seats, |game, seat| action.map_or(Ok(Vec::new()), |text| parse(game, seat, text)))
    }

    /// What was typed for the seat to move, in standard notation.
    pub(crate) fn spell(&self, action: &str) -> Result<String, Refusal> {
        let seat = self.to_move().ok_or_else(over)?;
        let [intent] = &self.engine.parse(seat, &self.secrets, action)?[..] else {
            return Err(Refusal::new("give one order at a time"));
        };
        Ok(self.engine.plan(seat, &self.secrets, intent, &mut self.rng.clone())?.notation)
    }

    /// Lets the bot make the next decision, and returns the narration.
    pub fn auto(&mut self) -> Result<Vec<String>> {
        let style = style(self.about, None)?;
        self.take(|game, seat| Ok(vec![game.engine.decide(seat, &game.secrets, style, &mut game.rng)?]))
    }

    pub fn ended(&self) -> Option<Ended> {
        match self.engine.standing() {
            Standing::Over(outcome) => Some(Ended::of(self.about, outcome)),
            Standing::Waiting(_) => None,
        }
    }

    pub fn turn(&self) -> u32 {
        self.engine.turn()
    }

    pub(crate) fn to_move(&self) -> Option<Seat> {
        if let Standing::Waiting(seat) = self.engine.standing() { Some(seat) } else { None }
    }

    fn take(
        &mut self,
        choose: impl FnOnce(&mut Self, Seat) -> Result<Vec<Intent>, Refusal>,
    ) -> Result<Vec<String>> {
        Ok(self.take_for(SeatSet::ALL, choose)?.into_iter().flat_map(|passage| passage.lines).collect())
    }

    /// Performs the chosen intents, and the forced steps of `seats` after them: all, or none.
    fn take_for(
        &mut self,
        seats: SeatSet,
        choose: impl FnOnce(&mut Self, Seat) -> Result<Vec<Intent>, Refusal>,
    ) -> Result<Vec<Passage>> {
        let (mut game, mut story) = (self.clone(), Vec::new());
        let seat = game.to_move().ok_or_else(over)?;
        for intent in choose(&mut game, seat)? {
            story.push(game.perform(seat, &intent)?);
        }
        while let Some(seat) = game.to_move().filter(|&seat| seats.contains(seat))
            && let Some(intent) = game.engine.forced(seat, &game.secrets)
        {
            story.push(game.perform(seat, &intent)?);
        }
        *self = game;
        Ok(story)
    }

    fn perform(&mut self, seat: Seat, intent: &Intent) -> Result<Passage, Refusal> {
        let (turn, draft) = (self.turn(), self.engine.plan(seat, &self.secrets, intent, &mut self.rng)?);
        let effects = self.engine.apply(seat, &draft.action, Some(Cut(self.rng.random())))?;
        self.secrets.meet(self.engine.table(), &effects.demands, &draft.secrets, &mut self.rng)?;
        Ok(Passage {
            entry: None,
            turn,
            seat,
            lines: effects.lines,
            say: None,
            marks: effects.marks,
            date: None,
        })
    }
}

fn over() -> Refusal {
    Refusal::new("the game is over")
}
