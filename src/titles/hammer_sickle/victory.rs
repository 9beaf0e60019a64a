//! Claims, Objectives, the victory track and the end of the game.

use std::cmp::Reverse;

use super::HammerSickle;
use super::faction::Faction;
use super::flow::{Due, Question};
use crate::game::scene::AreaId;
use crate::game::words::count;
use crate::game::{Applied, Mark, Outcome, Refusal, Step, tell};

impl HammerSickle {
    /// The territories of the faction's Objective that it does not hold.
    pub(super) fn wanted(&self, faction: Faction) -> Vec<AreaId> {
        let objective = self.scenario().starts[faction].objective.iter().copied();
        objective.filter(|&area| !self.holds(faction, area)).collect()
    }

    /// A Claim on a territory that its faction has taken moves on, or the Objective is complete.
    pub(super) fn settle_claims(&mut self, step: &mut Step<'_>) -> Applied<Option<Due>> {
        let mut factions = self.order;
        factions.sort_by_key(|faction| faction.seat() != step.actor());
        for faction in factions {
            if !self.camps[faction].claim.is_some_and(|area| self.holds(faction, area)) {
                continue;
            }
            match self.wanted(faction)[..] {
                [] => {
                    let points = self.rules.numbers.objective_points;
                    self.camps[faction].claim = None;
                    self.score(faction, points, "for completing their Objective", step);
                }
                [area] => self.move_claim(faction, area, step)?,
                _ => return Ok(Some(Due::Ask(faction, Question::Claim))),
            }
        }
        Ok(None)
    }

    pub(super) fn claim_question(&self, faction: Faction) -> [String; 2] {
        let wanted = self.rules.board.names(self.wanted(faction), "and");
        ["Move your Claim to your next target.".to_owned(), format!("Your Objective still needs {wanted}.")]
    }

    pub(super) fn move_claim(&mut self, faction: Faction, area: AreaId, step: &mut Step<'_>) -> Applied {
        let wanted = self.wanted(faction);
        if !wanted.contains(&area) {
            let refusal = Refusal::new("a Claim moves to a territory that the Objective still needs");
            return Err(refusal.hint(format!("Choose {}.", self.rules.board.names(wanted, "or"))));
        }
        self.camps[faction].claim = Some(area);
        step.mark(Mark::Changed(area));
        tell!(step, "The {} Claim moves to {}.", faction.adjective(), self.rules.board.name(area));
        Ok(())
    }

    pub(super) fn score_growth(&mut self, step: &mut Step<'_>) {
        for faction in Faction::ALL {
            if self.held(faction).count() > self.scenario().starts[faction].troops.len() {
                let points = self.rules.numbers.growth_points;
                self.score(faction, points, "for holding more territories than at the start", step);
            }
        }
    }

    fn score(&mut self, faction: Faction, points: u8, why: &str, step: &mut Step<'_>) {
        self.camps[faction].points = self.camps[faction].points.saturating_add(points);
        tell!(step, "The {faction} score {} {why}.", count(points.into(), "point"));
    }

    /// The spaces between the victory marker and the faction, which starts at its alliance's end of the
    /// track and comes one space inwards for each point. It is negative once they have crossed.
    pub(super) fn distance(&self, faction: Faction) -> i32 {
        let lean = self.marker * faction.alliance().sign();
        i32::from(self.rules.numbers.reach) - i32::from(self.camps[faction].points) - lean
    }

    /// The ending, if time has run out or a faction has met the marker.
    pub(super) fn outcome(&self, out_of_time: bool) -> Option<Outcome> {
        let rank = |faction: Faction| {
            let tokens = u32::from(self.hammers(faction)) + u32::from(self.sickles(faction));
            (self.distance(faction), Reverse(tokens))
        };
        // The sort is stable and turn order is by Morale, which breaks the last tie.
        let mut standing: Vec<_> = self.order.into_iter().filter(|&f| !self.camps[f].retired).collect();
        standing.sort_by_key(|&faction| rank(faction));
        let Some(&winner) = standing.first() else {
            return Some(Outcome {
                winner: None,
                reason: "abandoned",
                text: "Every faction has resigned.".into(),
            });
        };
        let distance = self.distance(winner);
        let (reason, how) = match distance {
            ..=0 => ("marker", "they have reached the victory marker".to_owned()),
            _ if out_of_time => ("nearest", format!("they end nearest the victory marker, {distance} away")),
            _ => return None,
        };
        let tie = match standing.get(1) {
            Some(&next) if rank(next) == rank(winner) => format!(", and beat the {next} on Morale"),
            Some(&next) if self.distance(next) == distance => {
                format!(", and beat the {next} on Hammers and Sickles")
            }
            _ => String::new(),
        };
        Some(Outcome { winner: Some(winner.seat()), reason, text: format!("The {winner} win: {how}{tie}.") })
    }
}
