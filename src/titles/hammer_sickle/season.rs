//! Seasons: Morale and turn order, production, and the return of Exhausted Commanders.

use std::cmp::Reverse;

use super::HammerSickle;
use super::action::{Slot, Waiver};
use super::faction::Faction;
use super::flow::Due;
use crate::game::{Applied, Claim, Step, Value, tell, words};

impl HammerSickle {
    pub(super) fn season_name(&self, season: usize) -> &str {
        self.scenario().seasons.get(season).map_or("the end", String::as_str)
    }

    pub(super) fn is_last_season(&self) -> bool {
        self.season + 1 == self.scenario().seasons.len()
    }

    pub(super) fn turns_per_season(&self) -> usize {
        self.order.len() * usize::from(self.scenario().rounds)
    }

    /// The next Season's card is sealed on a faction's first turn and shown on its last, which costs no
    /// file of its own. A last card, or a retired faction's lowest, is played unasked.
    pub(super) fn must_pick_morale(&self, faction: Faction) -> bool {
        let camp = &self.camps[faction];
        let unpicked = self.secret(faction, Slot::Morale).is_none();
        unpicked && !self.is_last_season() && camp.morale_cards.len() > 1 && !camp.retired
    }

    pub(super) fn morale_question(&self, faction: Faction) -> [String; 2] {
        let cards = words::list(&self.camps[faction].morale_cards, "and");
        [
            format!("Seal your Morale for {}. The highest goes first.", self.season_name(self.season + 1)),
            format!("You have {cards}, and each plays once. Higher Morale also wins tied battles."),
        ]
    }

    pub(super) fn seal_morale(&mut self, faction: Faction, step: &mut Step<'_>) -> Applied {
        let cards = self.camps[faction].morale_cards.iter().map(|&card| Value(card)).collect();
        let rule = "a Morale card must be one that the faction has not yet played";
        self.seal(Slot::Morale, |token| Claim::In(token, cards), rule, step)?;
        tell!(step, "The {faction} seal a Morale card for {}.", self.season_name(self.season + 1));
        Ok(())
    }

    pub(super) fn sort_by_morale(&mut self) {
        self.order.sort_by_key(|&faction| (Reverse(self.camps[faction].morale), faction));
    }

    /// Settles Claims and Objectives, then passes the turn on, unless that raises a question or ends the game.
    pub(super) fn end_turn(&mut self, step: &mut Step<'_>) -> Applied<Option<Due>> {
        if let Some(question) = self.settle_claims(step)? {
            return Ok(Some(question));
        }
        let season_over = self.played + 1 == self.turns_per_season();
        if season_over {
            tell!(step, "{} ends.", self.season_name(self.season));
            self.score_growth(step);
        }
        if let Some(outcome) = self.outcome(season_over && self.is_last_season()) {
            return Ok(Some(Due::Over(outcome)));
        }
        self.ordered = false;
        self.played += 1;
        if season_over {
            Faction::ALL.into_iter().for_each(|faction| self.produce(faction, step));
            self.begin_season(step);
        }
        Ok(None)
    }

    fn produce(&mut self, faction: Faction, step: &mut Step<'_>) {
        let numbers = self.rules.numbers;
        let (sickles, hammers) = (self.sickles(faction), self.hammers(faction));
        let trains = self.scenario().starts[faction].trains;
        let camp = &mut self.camps[faction];
        let harvest = sickles.saturating_mul(numbers.food_per_sickle);
        camp.food = camp.food.saturating_add(harvest);
        // A Hammer is not fed for Firepower that could not be kept.
        let room = numbers.firepower_limit - camp.firepower;
        let useful =
            if numbers.firepower_per_hammer == 0 { 0 } else { room.div_ceil(numbers.firepower_per_hammer) };
        let fed = camp.food.checked_div(numbers.food_per_hammer).unwrap_or(hammers).min(hammers).min(useful);
        camp.food -= fed * numbers.food_per_hammer;
        camp.firepower += fed.saturating_mul(numbers.firepower_per_hammer).min(room);
        camp.trains = trains;
        step.tell(|| {
            let (fed, food, firepower) = (words::count(fed.into(), "Hammer"), camp.food, camp.firepower);
            format!(
                "The {faction} harvest {harvest} Food and feed {fed}: now {food} Food, {firepower} Firepower."
            )
        });
    }

    fn begin_season(&mut self, step: &mut Step<'_>) {
        self.season += 1;
        self.played = 0;
        let mut rested = Vec::new();
        for faction in Faction::ALL {
            let picked = self.shown(faction, Slot::Morale);
            self.set_secret(faction, Slot::Morale, None);
            let camp = &mut self.camps[faction];
            camp.morale = picked.or(camp.morale_cards.iter().copied().min()).unwrap_or(camp.morale);
            camp.morale_cards.retain(|&card| card != camp.morale);
            camp.waiver = Waiver::Off;
            rested
                .extend(camp.exhausted.extract_if(.., |(_, last)| *last < self.season).map(|(card, _)| card));
        }
        self.sort_by_morale();
        tell!(
            step,
            "{} begins. Turn order by Morale: {}.",
            self.season_name(self.season),
            self.describe_order()
        );
        if !rested.is_empty() {
            let names = rested.iter().map(|&card| self.rules.card_name(card));
            tell!(step, "No longer Exhausted: {}.", words::list(names, "and"));
        }
    }

    fn describe_order(&self) -> String {
        self.order.map(|faction| format!("{faction} {}", self.camps[faction].morale)).join(", ")
    }
}
