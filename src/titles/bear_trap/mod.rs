//! Bear Trap: the Soviet-Afghan war, with hidden blocks and card-driven battles.
//!
//! `rules` applies public actions to the public state. `player` is one seat's side of the table, and `bot`
//! plays it. `docs/bear-trap.md` is the rulebook.

mod action;
mod action_text;
mod bot;
mod inventory;
mod pieces;
mod player;
mod rulebook;
mod rules;
mod ruleset;
mod scene;
mod sketch;
mod solo;
mod state;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use action::Action;
#[cfg(test)]
pub use action::Plain;
pub use pieces::Side;
#[cfg(test)]
pub use pieces::{Card, Face, Kind, Posture};
pub use player::Intent;
pub use ruleset::Rules;
pub use state::BearTrap;

use crate::game::scene::{AreaId, Scene};
use crate::game::search::{Depth, Judge};
use crate::game::{About, Known, Pick, Plan, Prompt, Refusal, Rng, SeatName, Setup, Standing, Step, Style};
use crate::game::{
    Forecasts, Goals, Playout, PublicState, Searchable, Seat, Table, TakesOrders, Title, Topic, Viewpoint,
};
use player::Player;
use rules::Ask;
use solo::Mind;

impl Title for BearTrap {
    const ABOUT: &'static About = &About {
        id: "bear-trap",
        name: "Bear Trap",
        seats: &[
            SeatName { id: "soviet", name: "Soviets" },
            SeatName { id: "insurgent", name: "Insurgents" },
        ],
        standard_rules: ruleset::STANDARD,
        styles: bot::STYLES,
        captions: player::CAPTIONS,
        guide: include_str!("guide.yaml"),
    };

    const EARLIER_RULES: &'static [(u32, &'static str)] = &[
        (1, include_str!("ruleset/0.1.0.json")),
        (2, include_str!("ruleset/0.2.0-pre.json")),
        (2, include_str!("ruleset/0.2.0.json")),
    ];

    type Rules = Rules;
    type Action = Action;
    type Intent = Intent;

    fn start(rules: Arc<Rules>, setup: &Setup, table: &mut Table) -> Result<Self, Refusal> {
        Self::set_up(rules, setup, table)
    }

    fn apply(&mut self, action: &Action, step: &mut Step<'_>) -> Result<(), Refusal> {
        self.apply_action(action, step)
    }

    fn write_action(&self, action: &Action) -> String {
        self.action_text(action)
    }

    fn read_action(&self, text: &str) -> Result<Action, Refusal> {
        self.action_from_text(text)
    }

    fn forced(view: Viewpoint<'_, Self>) -> Option<Intent> {
        match Mind::of(view) {
            Some(mind) => Some(Intent::Charted(Box::new(mind.decide()))),
            None => Player::from(view).forced(),
        }
    }

    fn intents(view: Viewpoint<'_, Self>) -> Vec<Intent> {
        if Mind::of(view).is_some() {
            Vec::from_iter(Self::forced(view))
        } else {
            Player::from(view).intents()
        }
    }

    fn lists_all(view: Viewpoint<'_, Self>) -> bool {
        let player = Player::from(view);
        Self::forced(view).is_some() || player.listing(&player.ask()).complete
    }

    fn plan(view: Viewpoint<'_, Self>, intent: &Intent, rng: &mut Rng) -> Result<Plan<Self>, Refusal> {
        Player::from(view).plan(intent, rng)
    }

    fn searchable(&self) -> Option<&dyn Searchable<Intent>> {
        Some(self)
    }

    /// A discard that the blocks do not need is not listed, but it is taken.
    #[cfg(test)]
    fn typed_like(listed: Intent, other: &Intent) -> Intent {
        let (Intent::Move(ours), Intent::Move(mut order)) = (&listed, other.clone()) else { return listed };
        order.group = ours.group;
        Intent::Move(order)
    }

    fn notation(view: Viewpoint<'_, Self>, intent: &Intent) -> String {
        match intent {
            Intent::Charted(action) => view.state.action_text(action),
            _ => Player::from(view).notation(intent),
        }
    }

    fn parse(view: Viewpoint<'_, Self>, text: &str) -> Result<Vec<Intent>, Refusal> {
        match Mind::of(view) {
            Some(_) => Ok(vec![Intent::Charted(Box::new(view.state.action_from_text(text)?))]),
            None => Player::from(view).parse(text),
        }
    }

    fn picks(view: Viewpoint<'_, Self>, intent: &Intent) -> Vec<Pick> {
        Player::from(view).picks(intent)
    }

    fn effect(view: Viewpoint<'_, Self>, intent: &Intent) -> String {
        Player::from(view).effect(intent)
    }

    fn stage(game: &mut Playout<Self>, seat: Seat, sketch: &str) -> Result<(), Refusal> {
        sketch::stage(game, seat.into(), sketch)
    }

    fn prompt(view: Viewpoint<'_, Self>) -> Prompt {
        match Mind::of(view) {
            Some(_) => Prompt::new("The opponent follows its charts.", Vec::new()),
            None => Player::from(view).prompt(),
        }
    }

    fn bot(view: Viewpoint<'_, Self>, style: Style, rng: &mut Rng) -> Intent {
        bot::choose(view.into(), style, rng)
    }

    fn topics(rules: &Rules) -> Vec<Topic> {
        [rulebook::topics(rules), crate::game::rulebook::sections(&solo::page(rules))].concat()
    }
}

impl PublicState for BearTrap {
    fn standing(&self, table: &Table) -> Standing {
        match (self.due(table), &self.ending) {
            (None, Some(ending)) => Standing::Over(ending.clone()),
            (due, _) => Standing::Waiting(due.unwrap_or(self.active).seat()),
        }
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn scene(&self, known: Known<'_>) -> Scene {
        let mut scene = self.picture(known);
        for (seat, panel) in Self::ABOUT.all_seats().zip(&mut scene.seats) {
            if let Some(mind) = Mind::of(Viewpoint { state: self, seat, known }) {
                mind.describe(panel);
            }
        }
        scene
    }

    fn conserved(&self, known: Known<'_>) -> Result<(), String> {
        Side::BOTH.into_iter().try_for_each(|side| self.check_inventory(known, side))
    }

    fn cause(&self) -> &'static str {
        match self.present_pause() {
            _ if self.turn == 0 => "set-up",
            _ if self.ending.is_some() => "ending",
            pause => pause.map_or("turn", |pause| pause.cause),
        }
    }

    fn advantages(&self) -> Vec<String> {
        self.opponent.iter().flat_map(|opponent| opponent.level.advantages()).collect()
    }

    fn describe_area(&self, known: Known<'_>, area: AreaId) -> Vec<String> {
        self.close_look(known, area)
    }

    fn forecasts(&self) -> Option<&dyn Forecasts> {
        Some(self)
    }

    fn takes_orders(&self) -> Option<&dyn TakesOrders> {
        Some(self)
    }
}

impl Forecasts for BearTrap {
    fn goals(&self, table: &Table) -> Goals {
        self.goals_in_view(table)
    }

    fn forecast(&self, known: Known<'_>) -> Vec<String> {
        self.reshuffle_forecast(known.table)
    }

    fn battle_outlook(&self, known: Known<'_>) -> Vec<String> {
        bot::battle_outlook(self, known)
    }
}

impl Searchable<Intent> for BearTrap {
    fn candidates(&self, seat: Seat, known: Known<'_>, depth: Depth, rng: &mut Rng) -> Vec<Intent> {
        bot::candidates(self.player(seat, known), depth, rng)
    }

    fn next_order(&self, seat: Seat, known: Known<'_>, mood: Option<u64>, rng: &mut Rng) -> Option<Intent> {
        bot::next_order(self.player(seat, known), mood, rng)
    }

    fn expected_style(&self) -> Style {
        bot::HUNT
    }

    fn features(&self, known: Known<'_>, _: Depth) -> Vec<f32> {
        bot::features(self, known)
    }

    fn judge(&self, _: Depth) -> &'static Judge {
        static JUDGE: LazyLock<Judge> = LazyLock::new(|| Judge::built_in(include_str!("bot/judge.json")));
        &JUDGE
    }

    fn consequences(&self, seat: Seat, known: Known<'_>) -> Vec<Intent> {
        let player = self.player(seat, known);
        let task = match player.ask() {
            Ask::Task(task) if self.facts(&task).settles_defeat => task,
            _ => return Vec::new(),
        };
        let answers = Some(player.answers(&task)).filter(|answers| answers.complete);
        answers.map_or(Vec::new(), |answers| player.reactions().chain(answers.intents).collect())
    }
}
