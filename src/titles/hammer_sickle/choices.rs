//! Listing what a faction may do, and splitting a decision into its public action and its secrets.

use super::HammerSickle;
use super::action::{Action, Backing, Bid, Intent, March, Order, Slot, Waiver};
use super::faction::{Faction, Side};
use super::flow::Question;
use super::ruleset::Card;
use crate::game::words::list;
use crate::game::{Known, Plan, Refusal, Value, ensure, refuse};

impl HammerSickle {
    pub(super) fn forced_intent(&self) -> Option<Intent> {
        match self.asked().ok()? {
            (_, Question::ShowMorale | Question::ShowBattle) => Some(Intent::Show),
            (faction, Question::Turn) if self.must_pass(faction) => Some(Intent::Order(Order::Pass)),
            _ => None,
        }
    }

    pub(super) fn must_pass(&self, faction: Faction) -> bool {
        self.troops(faction) == 0 && self.turn_intents(faction).len() == 1
    }

    pub(super) fn legal_intents(&self, known: Known<'_>) -> Vec<Intent> {
        let Ok((faction, question)) = self.asked() else { return Vec::new() };
        let camp = &self.camps[faction];
        let mut intents = match question {
            Question::Morale => camp.morale_cards.iter().copied().map(Intent::Morale).collect(),
            Question::ShowMorale | Question::ShowBattle => vec![Intent::Show],
            Question::Turn => self.turn_intents(faction),
            Question::Support => self.support_intents(faction, known),
            Question::Bid => {
                let bids = |trains| (0..=camp.firepower).map(move |firepower| Bid { firepower, trains });
                (0..=camp.trains).flat_map(bids).map(Intent::Bid).collect()
            }
            Question::Losses | Question::Retreat | Question::Claim => {
                self.answers(faction, question).into_iter().map(Intent::Order).collect()
            }
        };
        if matches!(question, Question::Morale | Question::Turn) {
            let waivers =
                Waiver::ALL.into_iter().filter(|&waiver| self.check_waiver(faction, waiver).is_ok());
            intents.extend(waivers.map(|waiver| Intent::Order(Order::Waive(waiver))));
        }
        intents
    }

    fn turn_intents(&self, faction: Faction) -> Vec<Intent> {
        let (ready, mut intents, mut orders) = (self.ready(faction), Vec::new(), Vec::new());
        for from in self.held(faction) {
            for to in self.neighbours(from) {
                for march in (1..=self.land(from).troops).map(|troops| March { from, to, troops }) {
                    if self.is_open_to(faction, to) {
                        orders.push(Order::Move(march));
                    } else {
                        intents.extend(ready.iter().map(|&card| Intent::Attack(march, card)));
                    }
                }
            }
        }
        orders.extend(
            self.rules.board.all().filter(|&area| self.recruits(faction, area).is_ok()).map(Order::Recruit),
        );
        orders.extend(self.check_upgrade(faction).is_ok().then_some(Order::Upgrade));
        orders.push(Order::Pass);
        intents.extend(orders.into_iter().map(Intent::Order));
        intents
    }

    fn support_intents(&self, faction: Faction, known: Known<'_>) -> Vec<Intent> {
        let Ok(battle) = self.battle() else { return Vec::new() };
        let leads = battle.side_led_by(faction);
        let mut cards = self.ready(faction);
        cards.retain(|card| self.seen(faction, Slot::Attack, known) != Some(card.0));
        cards.push(Card::BLUFF);
        let mut brought: Vec<_> = (leads == Some(Side::Defender)).then_some(None).into_iter().collect();
        for from in self.support_bases(battle, faction) {
            brought.extend((1..=self.land(from).troops).map(|troops| Some((from, troops))));
        }
        let mut intents = Vec::new();
        for side in Side::BOTH.into_iter().filter(|&side| leads.is_none_or(|own| own == side)) {
            for &troops in &brought {
                intents.extend(cards.iter().map(|&card| Intent::Support(Backing { side, troops }, card)));
            }
        }
        intents.push(Intent::Order(Order::Decline));
        intents
    }

    /// Checks what only the faction can see, so that a mistake gets a better answer than a failed proof.
    pub(super) fn plan_intent(&self, intent: &Intent, known: Known<'_>) -> Result<Plan<Self>, Refusal> {
        let (faction, question) = self.asked()?;
        let camp = &self.camps[faction];
        let (action, secrets) = match (question, intent) {
            (_, Intent::Order(order)) => (Action::Order(order.clone()), vec![]),
            (Question::Morale, &Intent::Morale(card)) if camp.morale_cards.contains(&card) => {
                (Action::Morale, vec![card])
            }
            (Question::Morale, Intent::Morale(card)) => {
                let refusal = Refusal::new(format!("the {faction} have no Morale card {card} left to play"));
                return Err(refusal.hint(format!("Choose {}.", list(&camp.morale_cards, "or"))));
            }
            (Question::Turn, &Intent::Attack(march, card)) => {
                ensure!(card != Card::BLUFF, "the Bluff cannot lead an attack");
                self.check_card(faction, card)?;
                (Action::Attack(march), vec![card.0])
            }
            (Question::Support, &Intent::Support(backing, card)) => {
                self.check_card(faction, card)?;
                let busy = self.seen(faction, Slot::Attack, known) == Some(card.0);
                ensure!(!busy, "{} already leads the attack", self.rules.card_name(card));
                (Action::Support(backing), vec![card.0])
            }
            (Question::Bid, &Intent::Bid(bid)) if self.is_last_bid() => (Action::OpenBid(bid), vec![]),
            (Question::Bid, &Intent::Bid(bid)) => {
                self.check_bid(faction, bid)?;
                let trains = (camp.trains > 0).then_some(bid.trains);
                (Action::SealedBid, [bid.firepower].into_iter().chain(trains).collect())
            }
            (Question::ShowMorale | Question::ShowBattle, Intent::Show) => {
                let opened = |(slot, token)| Some((slot, known.value(token)?));
                let Some(shown) = self.unshown(faction, question.slots()).into_iter().map(opened).collect()
                else {
                    refuse!("only the {faction} can show what they sealed")
                };
                (Action::Show(shown), vec![])
            }
            _ => return Err(question.refusal(faction)),
        };
        Ok(Plan { action, secrets: secrets.into_iter().map(Value).collect() })
    }

    fn check_card(&self, faction: Faction, card: Card) -> Result<(), Refusal> {
        let (ready, name) = (self.ready(faction), self.rules.card_name(card));
        if card == Card::BLUFF || ready.contains(&card) {
            return Ok(());
        }
        let reason = match self.camps[faction].exhausted.iter().find(|(tired, _)| *tired == card) {
            Some(&(_, last)) => format!("{name} is Exhausted {}", self.describe_rest(last)),
            None => format!("{name} does not serve the {faction}"),
        };
        let names = ready.iter().map(|&card| self.rules.card_name(card));
        Err(Refusal::new(reason).hint(format!("Ready to play: {}.", list(names, "and"))))
    }
}
