//! A game in memory on plain values: the real rules, with no keys, proofs or log.

use rand::{RngExt, SeedableRng};

use crate::app::{Ended, Result, SeatView, Selection, style};
use crate::game::{About, Cut, Refusal, Rng, Seat, SeatSet, Secrets, Setup, Standing, Version};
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

    /// The seat to move and what it sees; `None` once the game is over.
    pub fn seat_view(&self) -> Option<(Seat, SeatView)> {
        let (seat, secrets) = (self.to_move()?, &self.secrets);
        let (scene, prompt) = (
            self.engine.state().scene(self.engine.known(SeatSet::only(seat), secrets)),
            self.engine.prompt(seat, secrets),
        );
        let (choices, complete) = (self.engine.choices(seat, secrets), self.engine.lists_all(seat, secrets));
        Some((seat, SeatView::new(self.about, scene, Some(prompt), choices, complete)))
    }

    /// Takes an action for the seat to move, and returns the narration.
    pub fn act(&mut self, action: &str) -> Result<Vec<String>> {
        self.take(|game, seat| game.engine.parse(seat, &game.secrets, action))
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

    fn to_move(&self) -> Option<Seat> {
        if let Standing::Waiting(seat) = self.engine.standing() { Some(seat) } else { None }
    }

    /// Performs the chosen intents and the forced steps after them: all, or none.
    fn take(
        &mut self,
        choose: impl FnOnce(&mut Self, Seat) -> Result<Vec<Intent>, Refusal>,
    ) -> Result<Vec<String>> {
        let (mut game, mut story) = (self.clone(), Vec::new());
        let seat = game.to_move().ok_or_else(|| Refusal::new("the game is over"))?;
        for intent in choose(&mut game, seat)? {
            story.extend(game.perform(seat, &intent)?);
        }
        while let Some((seat, intent)) =
            game.to_move().and_then(|seat| Some((seat, game.engine.forced(seat, &game.secrets)?)))
        {
            story.extend(game.perform(seat, &intent)?);
        }
        *self = game;
        Ok(story)
    }

    fn perform(&mut self, seat: Seat, intent: &Intent) -> Result<Vec<String>, Refusal> {
        let draft = self.engine.plan(seat, &self.secrets, intent, &mut self.rng)?;
        let effects = self.engine.apply(seat, &draft.action, Some(Cut(self.rng.random())))?;
        self.secrets.meet(self.engine.table(), &effects.demands, &draft.secrets, &mut self.rng)?;
        Ok(effects.lines)
    }
}
