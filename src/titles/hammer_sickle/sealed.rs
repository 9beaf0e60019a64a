//! Face-down cards and closed fists: fixing a choice, proving it legal at once, and showing it later.

use super::HammerSickle;
use super::action::{Bid, Slot};
use super::faction::Faction;
use super::ruleset::Card;
use crate::game::{Applied, Claim, Known, Step, Token, Value, ValueSet, ensure, tell, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Secret {
    Sealed(Token),
    Open(u8),
}

impl Secret {
    /// The claim that the choice is in `set`.
    pub(super) fn is_in(self, set: ValueSet) -> Claim {
        match self {
            Self::Sealed(token) => Claim::In(token, set),
            Self::Open(value) if set.contains(Value(value)) => Claim::all([]),
            Self::Open(_) => Claim::any([]),
        }
    }
}

impl HammerSickle {
    pub(super) fn secret(&self, faction: Faction, slot: Slot) -> Option<Secret> {
        self.camps[faction].secrets[slot as usize]
    }

    pub(super) fn set_secret(&mut self, faction: Faction, slot: Slot, secret: Option<Secret>) {
        self.camps[faction].secrets[slot as usize] = secret;
    }

    /// The choice, if it is made and public.
    pub(super) fn shown(&self, faction: Faction, slot: Slot) -> Option<u8> {
        match self.secret(faction, slot)? {
            Secret::Sealed(_) => None,
            Secret::Open(value) => Some(value),
        }
    }

    /// The choice, if it is made and this onlooker knows it.
    pub(super) fn seen(&self, faction: Faction, slot: Slot, known: Known<'_>) -> Option<u8> {
        match self.secret(faction, slot)? {
            Secret::Sealed(token) => known.value(token).map(|value| value.0),
            Secret::Open(value) => Some(value),
        }
    }

    /// Those of the slots that the faction has yet to show.
    pub(super) fn unshown(&self, faction: Faction, slots: &[Slot]) -> Vec<(Slot, Token)> {
        let sealed = |&slot: &Slot| match self.secret(faction, slot)? {
            Secret::Sealed(token) => Some((slot, token)),
            Secret::Open(_) => None,
        };
        slots.iter().filter_map(sealed).collect()
    }

    /// Fixes the actor's next secret value. A choice with only one legal value is open from the start, so
    /// that nobody waits for it to be shown.
    pub(super) fn seal(
        &mut self,
        slot: Slot,
        legal: impl FnOnce(Token) -> Claim,
        rule: &'static str,
        step: &mut Step<'_>,
    ) -> Applied {
        let token = step.fresh();
        step.require(legal(token), rule)?;
        let secret = step.table.shown(token).map_or(Secret::Sealed(token), |value| Secret::Open(value.0));
        let faction = Faction::at(step.actor());
        self.set_secret(faction, slot, Some(secret));
        step.confide(&[token], || {
            let rules = self.rules.clone();
            move |values: &[Value]| {
                let (value, card) = (values[0].0, rules.card_name(Card(values[0].0)));
                match slot {
                    Slot::Morale => format!("The {faction} seal Morale {value}."),
                    Slot::Attack => format!("The {faction} attack under {card}."),
                    Slot::Support if Card(value) == Card::BLUFF => {
                        format!("The {faction} support with a Bluff.")
                    }
                    Slot::Support => format!("The {faction} support with {card}."),
                    Slot::Firepower => format!("The {faction} bid {value} Firepower."),
                    Slot::Trains => {
                        format!("The {faction} bid {}.", words::count_or_no(value.into(), "Train"))
                    }
                }
            }
        });
        Ok(())
    }

    /// Opens whatever the actor has sealed in `slots`: all of it, and nothing else.
    pub(super) fn show(&mut self, slots: &[Slot], shown: &[(Slot, Value)], step: &mut Step<'_>) -> Applied {
        let faction = Faction::at(step.actor());
        let due = self.unshown(faction, slots);
        let complete = due.iter().map(|(slot, _)| slot).eq(shown.iter().map(|(slot, _)| slot));
        ensure!(complete, "a faction shows exactly the sealed choices that are due");
        for (&(slot, token), &(_, value)) in due.iter().zip(shown) {
            step.reveal(token, value)?;
            self.set_secret(faction, slot, Some(Secret::Open(value.0)));
        }
        if !shown.is_empty() {
            tell!(step, "The {faction} show {}.", self.describe_shown(faction, shown));
        }
        Ok(())
    }

    /// Counts a choice that will never be shown as the weakest that there could be.
    pub(super) fn forfeit(&mut self, faction: Faction, slot: Slot, step: &mut Step<'_>) {
        let (value, loss) = match slot {
            Slot::Morale => (None, "Morale card counts as not picked"),
            Slot::Attack => (Some(Card::BLUFF.0), "attack has no commander"),
            Slot::Support => (Some(Card::BLUFF.0), "Support counts as a Bluff"),
            Slot::Firepower => (Some(0), "bid counts as no Firepower"),
            Slot::Trains => (Some(0), "bid counts as no Trains"),
        };
        self.set_secret(faction, slot, value.map(Secret::Open));
        tell!(step, "The {faction} cannot show their choice, so their {loss}.");
    }

    fn describe_shown(&self, faction: Faction, shown: &[(Slot, Value)]) -> String {
        let phrase = |&(slot, Value(value)): &(Slot, Value)| {
            let name = self.rules.card_name(Card(value));
            Some(match slot {
                Slot::Morale => format!("Morale {value} for {}", self.season_name(self.season + 1)),
                Slot::Attack => format!("{name} leading the attack"),
                Slot::Support if Card(value) == Card::BLUFF => "a Bluff in Support".to_owned(),
                Slot::Support => format!("{name} in Support"),
                Slot::Firepower => format!("a bid of {}", self.describe_bid(faction, self.bid_of(faction))),
                Slot::Trains => return None,
            })
        };
        let mut phrases: Vec<_> = shown.iter().filter_map(phrase).collect();
        // With no Firepower to hide, a bid's only sealed part is its Trains.
        let has = |wanted| shown.iter().any(|&(slot, _)| slot == wanted);
        if has(Slot::Trains) && !has(Slot::Firepower) {
            phrases.extend(phrase(&(Slot::Firepower, Value(0))));
        }
        words::list(phrases, "and")
    }

    /// What the faction has shown of its bid.
    pub(super) fn bid_of(&self, faction: Faction) -> Bid {
        let shown = |slot| self.shown(faction, slot).unwrap_or(0);
        Bid { firepower: shown(Slot::Firepower), trains: shown(Slot::Trains) }
    }
}
