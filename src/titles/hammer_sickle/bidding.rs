//! Blind bids of Firepower and Armored Trains.

use super::HammerSickle;
use super::action::{Bid, Slot};
use super::battle::Battle;
use super::faction::Faction;
use super::sealed::Secret;
use crate::game::{Applied, Claim, Step, Value, ensure, tell};

impl HammerSickle {
    /// The factions in the battle that have something to bid and have not yet done so.
    pub(super) fn bidders(&self, battle: &Battle) -> impl Iterator<Item = Faction> {
        Faction::ALL.into_iter().filter(move |&faction| {
            let camp = &self.camps[faction];
            let armed = (camp.firepower > 0 || camp.trains > 0) && !camp.retired;
            armed && battle.side_of(faction).is_some() && self.secret(faction, Slot::Firepower).is_none()
        })
    }

    /// Whether every other bid is fixed, so that this one has nobody to hide from.
    pub(super) fn is_last_bid(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| self.bidders(battle).count() == 1)
    }

    pub(super) fn bid_question(&self, faction: Faction) -> [String; 2] {
        let camp = &self.camps[faction];
        let most = self.describe_bid(faction, Bid { firepower: camp.firepower, trains: camp.trains });
        let secrecy = if self.is_last_bid() {
            "No other bid can change now, so yours is made in the open."
        } else {
            "It stays sealed until every bid is fixed."
        };
        let detail = format!("{} You can bid up to {most}. {secrecy}", self.describe_odds());
        ["Bid Firepower. Each that you spend removes one enemy troop.".to_owned(), detail]
    }

    pub(super) fn check_bid(&self, faction: Faction, bid: Bid) -> Applied {
        let (firepower, trains) = (self.camps[faction].firepower, self.camps[faction].trains);
        ensure!(bid.firepower <= firepower, "the {faction} have only {firepower} Firepower");
        ensure!(bid.trains == 0 || trains > 0, "the {faction} have no Armored Train to bid");
        ensure!(bid.trains <= trains, "the {faction} can bid at most {trains} of their Armored Trains");
        Ok(())
    }

    pub(super) fn seal_bid(&mut self, faction: Faction, step: &mut Step<'_>) -> Applied {
        ensure!(!self.is_last_bid(), "the last bid is made in the open");
        let (firepower, trains) = (self.camps[faction].firepower, self.camps[faction].trains);
        let up_to = |most: u8| move |token| Claim::In(token, (0..=most).map(Value).collect());
        self.seal(
            Slot::Firepower,
            up_to(firepower),
            "a bid must be from 0 to the faction's Firepower",
            step,
        )?;
        if trains > 0 {
            self.seal(Slot::Trains, up_to(trains), "a bid must be from 0 to the faction's Trains", step)?;
        }
        tell!(step, "The {faction} seal a bid.");
        Ok(())
    }

    pub(super) fn bid_openly(&mut self, faction: Faction, bid: Bid, step: &mut Step<'_>) -> Applied {
        ensure!(self.is_last_bid(), "a bid stays sealed until all the others are fixed");
        self.check_bid(faction, bid)?;
        self.set_secret(faction, Slot::Firepower, Some(Secret::Open(bid.firepower)));
        self.set_secret(faction, Slot::Trains, Some(Secret::Open(bid.trains)));
        tell!(step, "The {faction} bid last, in the open: {}.", self.describe_bid(faction, bid));
        Ok(())
    }

    pub(super) fn describe_bid(&self, faction: Faction, Bid { firepower, trains }: Bid) -> String {
        let level = self.camps[faction].train_level;
        match trains {
            0 => format!("{firepower} Firepower"),
            1 => format!("{firepower} Firepower with a level {level} Train"),
            _ => format!("{firepower} Firepower with {trains} level {level} Trains"),
        }
    }
}
