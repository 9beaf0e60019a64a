//! Titles with their types erased, so that everything above serves any of them.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

use super::Fault;
use crate::game::ruleset::{self, Ruleset, RulesetError};
use crate::game::simulate::{self, Totals};
use crate::game::{About, Cut, Pick, Position, Prompt, Refusal, Rng, Seat, SeatSet, Secrets, Setup, Upshot};
use crate::game::{Known, Outcome, Playout, PublicState, peril, search};
use crate::game::{Standing, Style, Table, Title, Token, Topic, Value, decide, ensure, words};
use crate::log::Format;

/// The titles that a program knows.
pub type Titles = &'static [&'static dyn AnyTitle];

/// A title before any game of it. Rulesets pass as the JSON that a log holds.
pub trait AnyTitle: Sync {
    fn about(&self) -> &'static About;

    /// Checks a ruleset written in YAML, or the standard one, and returns its JSON.
    fn ruleset(&self, yaml: Option<&str>) -> Result<String, RulesetError>;

    /// Every place where a ruleset differs from the nearest that is standard in a game of this format.
    fn differences(&self, ruleset: &str, format: Format) -> Result<Vec<String>, RulesetError>;

    /// The scenarios' names, the default first.
    fn scenarios(&self, ruleset: &str) -> Result<Vec<String>, RulesetError>;

    fn levels(&self, ruleset: &str) -> Result<Vec<String>, RulesetError>;

    /// The scenario that a player means by `word`, or the default one.
    fn scenario(&self, ruleset: &str, word: Option<&str>) -> Result<String, Fault> {
        let names = self.scenarios(ruleset)?;
        let word = word.or(names.first().map(String::as_str)).unwrap_or_default();
        Ok(words::choose("scenario", word, names.iter().map(|name| (name.as_str(), name)))?.clone())
    }

    fn topics(&self, ruleset: &str) -> Result<Vec<Topic>, RulesetError>;

    /// Plays bot games on plain values; see [`simulate::run`].
    fn simulate(
        &self,
        ruleset: &str,
        setup: &Setup,
        styles: &[Style],
        seeds: Range<u64>,
        tick: &(dyn Fn() + Sync),
    ) -> Result<Totals, Fault>;

    fn start(&self, ruleset: &str, setup: &Setup) -> Result<Box<dyn Engine>, Fault>;

    /// A lesson's position, with the host to move, and all its hidden values. See [`Title::stage`].
    fn stage(&self, ruleset: &str, setup: &Setup, sketch: &str) -> Result<(Box<dyn Engine>, Secrets), Fault>;
}

/// `TitleOf::<T>::ANY` is the title `T` as an [`AnyTitle`].
pub struct TitleOf<T>(PhantomData<T>);

impl<T> TitleOf<T> {
    pub const ANY: Self = Self(PhantomData);
}

impl<T: Title> AnyTitle for TitleOf<T> {
    fn about(&self) -> &'static About {
        T::ABOUT
    }

    fn ruleset(&self, yaml: Option<&str>) -> Result<String, RulesetError> {
        ruleset::to_json::<T::Rules>(yaml.unwrap_or(T::ABOUT.standard_rules))
    }

    fn differences(&self, theirs: &str, format: Format) -> Result<Vec<String>, RulesetError> {
        let today = self.ruleset(None)?;
        let earlier = T::EARLIER_RULES.iter().filter(|(then, _)| *then == format.number());
        let standards = [today.as_str()].into_iter().chain(earlier.map(|&(_, ruleset)| ruleset));
        Ok(standards
            .map(|standard| ruleset::differences(standard, theirs))
            .min_by_key(Vec::len)
            .unwrap_or_default())
    }

    fn scenarios(&self, ruleset: &str) -> Result<Vec<String>, RulesetError> {
        Ok(rules::<T>(ruleset)?.scenarios())
    }

    fn levels(&self, ruleset: &str) -> Result<Vec<String>, RulesetError> {
        Ok(rules::<T>(ruleset)?.levels())
    }

    fn topics(&self, ruleset: &str) -> Result<Vec<Topic>, RulesetError> {
        Ok(T::topics(&*rules::<T>(ruleset)?))
    }

    fn simulate(
        &self,
        ruleset: &str,
        setup: &Setup,
        styles: &[Style],
        seeds: Range<u64>,
        tick: &(dyn Fn() + Sync),
    ) -> Result<Totals, Fault> {
        Ok(simulate::run::<T>(&rules::<T>(ruleset)?, setup, styles, seeds, tick)?)
    }

    fn start(&self, ruleset: &str, setup: &Setup) -> Result<Box<dyn Engine>, Fault> {
        Ok(Box::new(Position::<T>::start(rules::<T>(ruleset)?, setup)?))
    }

    fn stage(&self, ruleset: &str, setup: &Setup, sketch: &str) -> Result<(Box<dyn Engine>, Secrets), Fault> {
        let mut game = Playout::<T>::start(rules::<T>(ruleset)?, setup, 0)?;
        T::stage(&mut game, setup.host, sketch)?;
        Ok((Box::new(game.position), game.secrets))
    }
}

fn rules<T: Title>(json: &str) -> Result<Arc<T::Rules>, RulesetError> {
    Ok(Arc::new(ruleset::from_json(json)?))
}

/// Something a seat may do now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What to type.
    pub notation: String,
    /// How a menu reaches it.
    pub picks: Vec<Pick>,
    /// What it costs and what comes of it. It may be empty.
    pub effect: String,
}

/// Some title's intent.
pub struct Intent(Box<dyn Any>);

/// A planned action, ready to be proved and signed.
pub struct PlannedAction {
    /// As the player would say it. It may name hidden things.
    pub notation: String,
    /// As the log will have it.
    pub action: String,
    pub secrets: Vec<Value>,
}

/// A [`Position`] of any title. Each method does what its namesake on [`Position`] or [`Title`] does.
pub trait Engine: Send + Sync {
    fn boxed(&self) -> Box<dyn Engine>;
    fn table(&self) -> &Table;
    fn table_mut(&mut self) -> &mut Table;
    fn state(&self) -> &dyn PublicState;
    fn apply(&mut self, seat: Seat, action: &str, cut: Option<Cut>) -> Result<Upshot, Refusal>;
    fn retire(&mut self, seat: Seat, opened: &[(Token, Value)]) -> Result<Upshot, Refusal>;
    fn forced(&self, seat: Seat, secrets: &Secrets) -> Option<Intent>;
    fn parse(&self, seat: Seat, secrets: &Secrets, text: &str) -> Result<Vec<Intent>, Refusal>;
    fn decide(&self, seat: Seat, secrets: &Secrets, style: Style, rng: &mut Rng) -> Result<Intent, Refusal>;
    fn prospects(&self, secrets: &Secrets, turn: u32, first: Option<&Intent>) -> Vec<f32>;
    fn plan(
        &self,
        seat: Seat,
        secrets: &Secrets,
        intent: &Intent,
        rng: &mut Rng,
    ) -> Result<PlannedAction, Refusal>;
    fn choices(&self, seat: Seat, secrets: &Secrets) -> Vec<Choice>;
    fn lists_all(&self, seat: Seat, secrets: &Secrets) -> bool;
    fn prompt(&self, seat: Seat, secrets: &Secrets) -> Prompt;
    fn loss(&self, seat: Seat, secrets: &Secrets, text: &str) -> Option<Outcome>;
}

impl dyn Engine + '_ {
    pub fn standing(&self) -> Standing {
        self.state().standing(self.table())
    }

    pub fn turn(&self) -> u32 {
        self.state().turn()
    }

    /// The public facts, plus the hidden values of `seats`.
    pub fn known<'a>(&'a self, seats: SeatSet, secrets: &'a Secrets) -> Known<'a> {
        Known::new(self.table(), seats, secrets)
    }
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

impl<T: Title> Engine for Position<T> {
    fn boxed(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn state(&self) -> &dyn PublicState {
        &self.state
    }

    fn apply(&mut self, seat: Seat, text: &str, cut: Option<Cut>) -> Result<Upshot, Refusal> {
        // An action has one spelling, and it is safe to quote.
        ensure!(text.bytes().all(|byte| matches!(byte, b' '..=b'~')), "the action is not plain text");
        let action = self.state.read_action(text)?;
        ensure!(
            self.state.write_action(&action) == text,
            "the action is not written in its one standard form"
        );
        Position::apply(self, seat, &action, cut, true)
    }

    fn retire(&mut self, seat: Seat, opened: &[(Token, Value)]) -> Result<Upshot, Refusal> {
        Position::retire(self, seat, opened)
    }

    fn forced(&self, seat: Seat, secrets: &Secrets) -> Option<Intent> {
        T::forced(self.view(seat, secrets)).map(|intent| Intent(Box::new(intent)))
    }

    fn parse(&self, seat: Seat, secrets: &Secrets, text: &str) -> Result<Vec<Intent>, Refusal> {
        let intents = T::parse(self.view(seat, secrets), text)?;
        ensure!(!intents.is_empty(), "that asks for nothing to be done");
        Ok(intents.into_iter().map(|intent| Intent(Box::new(intent))).collect())
    }

    fn decide(&self, seat: Seat, secrets: &Secrets, style: Style, rng: &mut Rng) -> Result<Intent, Refusal> {
        Ok(Intent(Box::new(decide(self.view(seat, secrets), style, rng)?)))
    }

    fn plan(
        &self,
        seat: Seat,
        secrets: &Secrets,
        intent: &Intent,
        rng: &mut Rng,
    ) -> Result<PlannedAction, Refusal> {
        let intent = intent.0.downcast_ref().ok_or_else(|| Refusal::new("that action is of another game"))?;
        let view = self.view(seat, secrets);
        let plan = T::plan(view, intent, rng)?;
        let action = self.state.write_action(&plan.action);
        Ok(PlannedAction { notation: T::notation(view, intent), action, secrets: plan.secrets })
    }

    fn prospects(&self, secrets: &Secrets, turn: u32, first: Option<&Intent>) -> Vec<f32> {
        search::prospects(self, secrets, turn, first.and_then(|intent| intent.0.downcast_ref()))
    }

    fn choices(&self, seat: Seat, secrets: &Secrets) -> Vec<Choice> {
        let view = self.view(seat, secrets);
        let choice = |intent| Choice {
            notation: T::notation(view, intent),
            picks: T::picks(view, intent),
            effect: T::effect(view, intent),
        };
        T::intents(view).iter().map(choice).collect()
    }

    fn lists_all(&self, seat: Seat, secrets: &Secrets) -> bool {
        T::lists_all(self.view(seat, secrets))
    }

    fn prompt(&self, seat: Seat, secrets: &Secrets) -> Prompt {
        peril::safe_prompt(self, secrets, seat)
    }

    fn loss(&self, seat: Seat, secrets: &Secrets, text: &str) -> Option<Outcome> {
        peril::loss(self, secrets, seat, text)
    }
}
