//! The order of play: what is asked of whom, and everything that happens unasked in between.

use super::HammerSickle;
use super::action::{Action, Order, Slot};
use super::faction::Faction;
use crate::game::{Applied, Outcome, Refusal, Step, refuse, tell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Due {
    Ask(Faction, Question),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Morale,
    ShowMorale,
    Turn,
    Support,
    Bid,
    ShowBattle,
    Losses,
    Retreat,
    Claim,
}

impl Question {
    /// The sealed choices that answer it.
    pub(super) fn slots(self) -> &'static [Slot] {
        match self {
            Self::ShowMorale => &[Slot::Morale],
            Self::ShowBattle => &Slot::BATTLE,
            _ => &[],
        }
    }

    /// What the faction must do, to follow "must".
    pub(super) fn task(self) -> &'static str {
        match self {
            Self::Morale => "pick a Morale card",
            Self::ShowMorale => "show their Morale card",
            Self::Turn => "take their turn",
            Self::Support => "support or decline",
            Self::Bid => "bid",
            Self::ShowBattle => "show their cards and bid",
            Self::Losses => "share out losses",
            Self::Retreat => "retreat",
            Self::Claim => "move their Claim",
        }
    }

    pub(super) fn cause(self) -> &'static str {
        match self {
            Self::Morale | Self::ShowMorale | Self::Turn => "turn",
            Self::Support => "support",
            Self::Bid => "bid",
            Self::ShowBattle => "show",
            Self::Losses => "losses",
            Self::Retreat => "retreat",
            Self::Claim => "claim",
        }
    }

    pub(super) fn refusal(self, faction: Faction) -> Refusal {
        Refusal::new(format!("not now: the {faction} must {}", self.task()))
    }
}

impl HammerSickle {
    pub(super) fn asked(&self) -> Applied<(Faction, Question)> {
        match self.due {
            Due::Ask(faction, question) => Ok((faction, question)),
            Due::Over(_) => refuse!("the game is over"),
        }
    }

    /// The question and its detail, whose words stand beside its rule. Showing has no rule but to show.
    pub(super) fn question(&self, faction: Faction, question: Question) -> [String; 2] {
        match question {
            Question::Morale => self.morale_question(faction),
            Question::Turn => self.order_question(),
            Question::Support => self.support_question(),
            Question::Bid => self.bid_question(faction),
            Question::Losses => self.losses_question(faction),
            Question::Retreat => self.retreat_question(),
            Question::Claim => self.claim_question(faction),
            Question::ShowMorale => ["Show your Morale card.".to_owned(), String::new()],
            Question::ShowBattle => ["Show your cards and your bid.".to_owned(), String::new()],
        }
    }

    pub(super) fn act(&mut self, action: &Action, step: &mut Step<'_>) -> Applied {
        let (faction, question) = self.asked()?;
        match (question, action) {
            (Question::Morale | Question::Turn, Action::Order(Order::Waive(waiver))) => {
                return self.waive(faction, *waiver, step);
            }
            (Question::Morale, Action::Morale) => self.seal_morale(faction, step)?,
            (Question::Turn, Action::Attack(march)) => self.attack(faction, *march, step)?,
            (Question::Support, Action::Support(backing)) => self.support(faction, *backing, step)?,
            (Question::Bid, Action::SealedBid) => self.seal_bid(faction, step)?,
            (Question::Bid, Action::OpenBid(bid)) => self.bid_openly(faction, *bid, step)?,
            (Question::ShowMorale | Question::ShowBattle, Action::Show(shown)) => {
                self.show(question.slots(), shown, step)?;
            }
            (_, Action::Order(order)) => self.obey(faction, question, order, step)?,
            _ => return Err(question.refusal(faction)),
        }
        self.advance(step)
    }

    fn obey(&mut self, faction: Faction, asked: Question, order: &Order, step: &mut Step<'_>) -> Applied {
        match (asked, order) {
            (Question::Turn, Order::Move(march)) => self.march(faction, *march, step),
            (Question::Turn, Order::Recruit(area)) => self.recruit(faction, *area, step),
            (Question::Turn, Order::Upgrade) => self.upgrade(faction, step),
            (Question::Turn, Order::Pass) => {
                let why = if self.must_pass(faction) {
                    ", as they have no troops on the map and can raise none"
                } else {
                    ""
                };
                tell!(step, "The {faction} pass{why}.");
                self.ordered = true;
                Ok(())
            }
            (Question::Support, Order::Decline) => self.decline(faction, step),
            (Question::Losses, Order::Lose(shares)) => self.share_losses(faction, shares, step),
            (Question::Retreat, Order::Retreat(area)) => self.choose_retreat(*area),
            (Question::Claim, Order::Claim(area)) => self.move_claim(faction, *area, step),
            _ => Err(asked.refusal(faction)),
        }
    }

    /// Takes a resigned faction out of the decisions. What it had sealed stands if it has been opened,
    /// and is otherwise forfeit.
    pub(super) fn retire_actor(&mut self, step: &mut Step<'_>) -> Applied {
        let faction = Faction::at(step.actor());
        let mut shown = Vec::new();
        for (slot, token) in self.unshown(faction, &Slot::ALL) {
            match step.table.shown(token) {
                Some(value) => shown.push((slot, value)),
                None => self.forfeit(faction, slot, step),
            }
        }
        self.show(&Slot::ALL, &shown, step)?;
        self.camps[faction].retired = true;
        tell!(step, "The game goes on without the {faction}, whose troops stay where they are.");
        self.advance(step)
    }

    /// Plays on to the next question that a faction still in the game must answer.
    fn advance(&mut self, step: &mut Step<'_>) -> Applied {
        self.just_waived = false;
        loop {
            let next = if self.battle.is_some() {
                self.advance_battle(step)?
            } else if self.ordered {
                self.end_turn(step)?
            } else {
                Some(self.turn_question())
            };
            match next {
                None => {}
                Some(Due::Ask(faction, question)) if self.camps[faction].retired => {
                    self.answer_for_retired(faction, question, step)?;
                }
                Some(due) => {
                    self.due = due;
                    return Ok(());
                }
            }
        }
    }

    pub(super) fn turn_question(&self) -> Due {
        let faction = self.on_turn();
        let last_round = self.round() + 1 == usize::from(self.scenario().rounds);
        let question = if self.must_pick_morale(faction) {
            Question::Morale
        } else if last_round && !self.unshown(faction, &[Slot::Morale]).is_empty() {
            Question::ShowMorale
        } else {
            Question::Turn
        };
        Due::Ask(faction, question)
    }

    /// A retired faction is never asked to support, bid or pick; to the rest it gives the first answer listed.
    fn answer_for_retired(&mut self, faction: Faction, asked: Question, step: &mut Step<'_>) -> Applied {
        if asked == Question::Turn {
            self.ordered = true;
            return Ok(());
        }
        match self.answers(faction, asked).first() {
            Some(order) => self.obey(faction, asked, order, step),
            None => Err(asked.refusal(faction)),
        }
    }

    /// Every answer to a question about the aftermath of a battle.
    pub(super) fn answers(&self, faction: Faction, asked: Question) -> Vec<Order> {
        match asked {
            Question::Losses => self.ways_to_lose(faction).into_iter().map(Order::Lose).collect(),
            Question::Retreat => self.refuges().into_iter().map(Order::Retreat).collect(),
            Question::Claim => self.wanted(faction).into_iter().map(Order::Claim).collect(),
            _ => Vec::new(),
        }
    }
}
