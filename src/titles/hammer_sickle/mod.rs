//! Hammer and Sickle: the published four-faction combat, inside a small campaign of our own.
//!
//! Nothing is shuffled or drawn. What is hidden is a choice (a face-down Commander, a bid, a Morale card),
//! which is proved legal when it is sealed and opened when everyone's is fixed. `flow` holds the order of
//! play, and `docs/hammer-and-sickle.md` is the rulebook.

mod action;
mod aftermath;
mod battle;
mod bidding;
mod bot;
mod choices;
mod clash;
mod faction;
mod features;
mod flow;
mod notation;
mod outlook;
mod prompt;
mod rulebook;
mod ruleset;
mod scene;
mod sealed;
mod search;
mod season;
mod spec;
mod state;
#[cfg(test)]
mod tests;
mod turn;
mod victory;

use std::sync::Arc;

use action::{Action, Intent, Slot};
pub use faction::Faction;
use ruleset::Rules;
pub use state::HammerSickle;

use crate::game::scene::{AreaId, Scene};
use crate::game::{About, Known, Pick, Plan, Prompt, Refusal, Rng, Seat, Setup, Standing, Step, Style};
use crate::game::{Forecasts, PublicState, Searchable, Table, Title, Token, Topic, Viewpoint};
use flow::Due;

const FIRST_RULES: &str = include_str!("0.1.0.json");

const ABOUT: &About = &About {
    id: "hammer-and-sickle",
    name: "Hammer and Sickle",
    seats: faction::SEATS,
    standard_rules: include_str!("standard.yaml"),
    styles: &[Style("standard")],
    captions: prompt::CAPTIONS,
    guide: include_str!("guide.yaml"),
};

impl Title for HammerSickle {
    const ABOUT: &'static About = ABOUT;
    const EARLIER_RULES: &'static [(u32, &'static str)] = &[(1, FIRST_RULES), (2, FIRST_RULES)];

    type Rules = Rules;
    type Action = Action;
    type Intent = Intent;

    fn start(rules: Arc<Rules>, setup: &Setup, _: &mut Table) -> Result<Self, Refusal> {
        Self::set_up(rules, setup)
    }

    fn apply(&mut self, action: &Action, step: &mut Step<'_>) -> Result<(), Refusal> {
        self.act(action, step)
    }

    fn write_action(&self, action: &Action) -> String {
        action.write(&self.rules)
    }

    fn read_action(&self, text: &str) -> Result<Action, Refusal> {
        Action::read(&self.rules, text)
    }

    fn forced(view: Viewpoint<'_, Self>) -> Option<Intent> {
        view.state.forced_intent()
    }

    fn intents(view: Viewpoint<'_, Self>) -> Vec<Intent> {
        view.state.legal_intents(view.known)
    }

    fn plan(view: Viewpoint<'_, Self>, intent: &Intent, _: &mut Rng) -> Result<Plan<Self>, Refusal> {
        view.state.plan_intent(intent, view.known)
    }

    fn notation(view: Viewpoint<'_, Self>, intent: &Intent) -> String {
        intent.write(&view.state.rules)
    }

    fn parse(view: Viewpoint<'_, Self>, text: &str) -> Result<Vec<Intent>, Refusal> {
        Ok(vec![view.state.read_intent(text)?])
    }

    fn picks(view: Viewpoint<'_, Self>, intent: &Intent) -> Vec<Pick> {
        view.state.menu_path(intent)
    }

    fn effect(view: Viewpoint<'_, Self>, intent: &Intent) -> String {
        view.state.effect_of(Faction::at(view.seat), intent)
    }

    fn prompt(view: Viewpoint<'_, Self>) -> Prompt {
        view.state.ask(view.known)
    }

    fn bot(view: Viewpoint<'_, Self>, _: Style, rng: &mut Rng) -> Intent {
        bot::choose(view.state, Faction::at(view.seat), view.known, rng)
    }

    fn topics(rules: &Rules) -> Vec<Topic> {
        rulebook::topics(rules)
    }

    fn searchable(&self) -> Option<&dyn Searchable<Intent>> {
        Some(self)
    }

    fn retire(&mut self, step: &mut Step<'_>) -> Result<(), Refusal> {
        self.retire_actor(step)
    }
}

impl PublicState for HammerSickle {
    fn standing(&self, _: &Table) -> Standing {
        match &self.due {
            Due::Ask(faction, _) => Standing::Waiting(faction.seat()),
            Due::Over(outcome) => Standing::Over(outcome.clone()),
        }
    }

    fn turn(&self) -> u32 {
        (self.season * self.turns_per_season() + self.played + 1) as u32
    }

    fn scene(&self, known: Known<'_>) -> Scene {
        self.picture(known)
    }

    fn conserved(&self, known: Known<'_>) -> Result<(), String> {
        self.check_inventory(known)
    }

    fn cause(&self) -> &'static str {
        self.asked().map_or("over", |(_, question)| question.cause())
    }

    fn describe_area(&self, _: Known<'_>, area: AreaId) -> Vec<String> {
        self.describe_territory(area)
    }

    fn sealed(&self, seat: Seat) -> Vec<Token> {
        self.unshown(Faction::at(seat), &Slot::ALL).into_iter().map(|(_, token)| token).collect()
    }

    fn forecasts(&self) -> Option<&dyn Forecasts> {
        Some(self)
    }
}
