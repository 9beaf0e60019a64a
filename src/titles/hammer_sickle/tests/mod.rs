//! Rule tests on plain values, typed as a player would type them.

mod campaign;
mod cheats;
mod combat;
mod notation;
mod outlook;
mod playthroughs;
mod resignation;
mod rulesets;
mod whole_games;

use std::sync::Arc;

use super::state::Camp;
use super::{Faction, HammerSickle, Rules};
use crate::game::{Plan, Playout, PublicState, Refusal, Setup, Title, Version, ruleset};

/// The published example, up to the bids.
const DECLARATIONS: [&str; 5] = [
    "attack don-republic from tambov with 6 under kamenev",
    "support from kharkiv with 3 under bluff",
    "support attacker from huliaipole with 3 under makhno",
    "support from kuban with 4 under wrangel",
    "support defender from astrakhan with 1 under bluff",
];

fn setup(scenario: &str, host: Faction) -> Setup {
    Setup { scenario: scenario.to_owned(), host: host.seat(), solo: None, version: Version::LATEST }
}

/// The standard ruleset with the last occurrence of each text replaced.
fn edited(edits: &[(&str, &str)]) -> Result<Rules, ruleset::RulesetError> {
    let mut yaml = HammerSickle::ABOUT.standard_rules.to_owned();
    for (old, new) in edits {
        let at = yaml.rfind(old).unwrap_or_else(|| panic!("the ruleset has no {old}"));
        yaml.replace_range(at..at + old.len(), new);
    }
    ruleset::from_yaml(&yaml)
}

/// A game whose forced steps are taken unasked, as a client takes them.
#[derive(Clone)]
struct Game {
    playout: Playout<HammerSickle>,
    story: Vec<String>,
}

impl Game {
    fn new(scenario: &str, edits: &[(&str, &str)]) -> Self {
        let rules = Arc::new(edited(edits).unwrap());
        let playout = Playout::start(rules, &setup(scenario, Faction::Bolshevik), 0).unwrap();
        Self { playout: Playout { narrate: true, ..playout }, story: Vec::new() }
    }

    fn don() -> Self {
        Self::new("don-republic", &[])
    }

    fn state(&self) -> &HammerSickle {
        &self.playout.position.state
    }

    fn asked(&self) -> Faction {
        Faction::at(self.playout.to_move().expect("the game is under way"))
    }

    fn plan(&mut self, text: &str) -> Result<Plan<HammerSickle>, Refusal> {
        let view = self.playout.position.view(self.asked().seat(), &self.playout.secrets);
        HammerSickle::plan(view, &HammerSickle::parse(view, text)?[0], &mut self.playout.rng)
    }

    fn apply(&mut self, plan: &Plan<HammerSickle>) -> Result<(), Refusal> {
        self.story.extend(self.playout.apply(self.asked().seat(), plan)?.lines);
        let known = self.playout.position.known(crate::game::SeatSet::ALL, &self.playout.secrets);
        assert_eq!(self.state().conserved(known), Ok(()));
        Ok(())
    }

    /// One step, and no forced step after it.
    fn step(&mut self, text: &str) -> Result<(), Refusal> {
        let plan = self.plan(text)?;
        self.apply(&plan)
    }

    fn take_forced_steps(&mut self) {
        while let Some(forced) =
            self.playout.to_move().and_then(|s| HammerSickle::forced(self.playout.view(s)))
        {
            self.step(&forced.write(&self.state().rules)).unwrap();
        }
    }

    fn play(&mut self, texts: &[&str]) -> &mut Self {
        for text in texts {
            self.step(text).unwrap_or_else(|why| panic!("{text}: {why}\n{:#?}", self.story));
            self.take_forced_steps();
        }
        self
    }

    fn refused(&self, text: &str) -> String {
        self.clone().step(text).expect_err(text).reason
    }

    fn camp(&self, faction: Faction) -> &Camp {
        &self.state().camps[faction]
    }

    fn garrison(&self, id: &str) -> Option<(Faction, u8)> {
        let land = self.state().land(self.state().rules.board.named(id).unwrap());
        land.holder.map(|holder| (holder, land.troops))
    }

    #[track_caller]
    fn told(&self, line: &str) {
        assert!(self.story.iter().any(|told| told == line), "never told {line:?} in {:#?}", self.story);
    }
}
