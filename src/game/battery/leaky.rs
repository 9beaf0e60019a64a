//! A title that leaks on purpose, in whichever way its scenario names, to show that the battery notices.
//!
//! Each seat shuffles six cards, three low and three high. In turn they lay one face down, or pass.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::secrecy::{self, Channel};
use crate::game::ruleset::{Ruleset, RulesetError};
use crate::game::scene::{Board, Scene};
use crate::game::*;

const LOW: Value = Value(1);
const HIGH: Value = Value(2);
const TURNS: usize = 8;

#[derive(Serialize, Deserialize)]
struct NoRules {}

impl Ruleset for NoRules {
    type Spec = Self;

    fn check(_: &Self) -> Result<Self, RulesetError> {
        Ok(Self {})
    }

    fn scenarios(&self) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone)]
struct Leaky {
    leak: String,
    hands: [Vec<Token>; 2],
    turns: usize,
    /// The last card laid, which a sound title would not have.
    glimpse: Option<Value>,
}

/// A card laid, with its value if the plan lets that slip; or none, to shuffle or pass.
type Action = Option<(Token, Option<Value>)>;

impl Leaky {
    fn glimpsed(&self, leak: &str) -> Option<Value> {
        self.glimpse.filter(|_| self.leak == leak)
    }
}

impl PublicState for Leaky {
    fn standing(&self, _: &Table) -> Standing {
        match self.turns {
            TURNS => Standing::Over(Outcome { winner: None, reason: "time", text: String::new() }),
            turns => Standing::Waiting(Seat(turns as u8 % 2)),
        }
    }

    fn turn(&self) -> u32 {
        self.turns as u32
    }

    fn scene(&self, _: Known<'_>) -> Scene {
        Scene {
            title: String::new(),
            headline: format!("{:?}", self.glimpsed("view")),
            board: Arc::new(Board { areas: Vec::new(), borders: Vec::new() }),
            pieces: Vec::new(),
            markers: Vec::new(),
            tracks: Vec::new(),
            seats: Vec::new(),
            battle: None,
        }
    }

    fn conserved(&self, _: Known<'_>) -> Result<(), String> {
        Ok(())
    }
}

impl Title for Leaky {
    const ABOUT: &'static About = &About {
        id: "leaky",
        name: "Leaky",
        seats: &[SeatName { id: "north", name: "Norths" }, SeatName { id: "south", name: "Souths" }],
        standard_rules: "{}",
        styles: &[Style("idle")],
        captions: &[],
        guide: "",
    };

    type Rules = NoRules;
    type Action = Action;
    type Intent = Option<Value>;

    fn start(_: Arc<NoRules>, setup: &Setup, table: &mut Table) -> Result<Self, Refusal> {
        let hand = |seat| [LOW, HIGH].repeat(3).into_iter().map(|it| table.public(Seat(seat), it)).collect();
        Ok(Self { leak: setup.scenario.clone(), hands: [0, 1].map(hand), turns: 0, glimpse: None })
    }

    fn apply(&mut self, action: &Action, step: &mut Step<'_>) -> Result<(), Refusal> {
        let hand = &mut self.hands[self.turns % 2];
        if self.turns < 2 {
            step.mix(hand)?;
        } else if let Some((card, value)) = *action {
            hand.retain(|&held| held != card);
            self.glimpse = value;
            step.tell(|| format!("A card is laid: {:?}.", self.glimpsed("story")));
        }
        self.turns += 1;
        Ok(())
    }

    fn write_action(&self, action: &Action) -> String {
        match action {
            Some((card, Some(value))) if self.leak == "action" => format!("{card} {}", value.0),
            Some((card, _)) => card.to_string(),
            None => "pass".to_owned(),
        }
    }

    fn read_action(&self, text: &str) -> Result<Action, Refusal> {
        Ok(words::token(text).map(|card| (card, None)))
    }

    fn forced(view: Viewpoint<'_, Self>) -> Option<Option<Value>> {
        let first = view.known.value(view.state.hands[view.seat.index()][0]);
        (view.state.turns < 2 || view.state.leak == "forced" && first == Some(LOW)).then_some(None)
    }

    fn intents(view: Viewpoint<'_, Self>) -> Vec<Option<Value>> {
        let mut intents = vec![None, Some(LOW), Some(HIGH)];
        if view.state.glimpsed("listing") == Some(HIGH) {
            intents.reverse();
        }
        Self::forced(view).map_or(intents, |forced| vec![forced])
    }

    fn plan(view: Viewpoint<'_, Self>, intent: &Option<Value>, rng: &mut Rng) -> Result<Plan<Self>, Refusal> {
        let mut hand = view.state.hands[view.seat.index()].iter().copied();
        let card = intent.and_then(|value| match view.state.leak.as_str() {
            "first of equals" => hand.find(|&card| view.known.value(card) == Some(value)),
            _ => view.known.pick(hand, value, rng),
        });
        let slip = intent.filter(|_| view.state.leak != "none");
        Ok(Plan { action: card.map(|card| (card, slip)), secrets: Vec::new() })
    }

    fn notation(_: Viewpoint<'_, Self>, intent: &Option<Value>) -> String {
        intent.map_or("pass".to_owned(), |value| value.0.to_string())
    }

    fn parse(_: Viewpoint<'_, Self>, text: &str) -> Result<Vec<Option<Value>>, Refusal> {
        Ok(vec![text.parse().ok().map(Value)])
    }

    fn prompt(_: Viewpoint<'_, Self>) -> Prompt {
        Prompt::new("Lay a card?", Vec::new())
    }

    fn bot(_: Viewpoint<'_, Self>, _: Style, _: &mut Rng) -> Option<Value> {
        None
    }
}

fn setup(leak: &str) -> Setup {
    Setup { scenario: leak.to_owned(), host: Seat(0), solo: None, version: Version::LATEST }
}

#[test]
fn each_leak_is_found_and_named_and_a_sound_title_passes() {
    let found = |leak| {
        let game = |seed| Playout::<Leaky>::start(Arc::new(NoRules {}), &setup(leak), seed).unwrap();
        (0..10).find_map(|seed| secrecy::check(game(seed), TURNS).err()).map(|leak| leak.channel)
    };
    assert_eq!(found("none"), None);
    assert_eq!(found("action"), Some(Channel::Action));
    assert_eq!(found("first of equals"), Some(Channel::Action));
    assert_eq!(found("forced"), Some(Channel::ForcedStep));
    assert_eq!(found("story"), Some(Channel::Story));
    assert_eq!(found("view"), Some(Channel::View));
    assert_eq!(found("listing"), Some(Channel::Listing));
}

#[test]
#[should_panic(expected = "tells the game from its twin, by its View")]
fn the_battery_fails_a_title_whose_view_leaks() {
    let rules = Arc::new(NoRules {});
    (0..10).for_each(|game| {
        super::random_playouts::<Leaky>(
            &rules,
            &setup("view"),
            game * super::TWINNED..game * super::TWINNED + 1,
        )
    });
}
