//! The order of play: who is asked what, which rule answers each action, and the steps that need nobody.

use super::debts::Deal;
use super::pause::Task;
use crate::game::{Applied, Refusal, Step, Table, ensure, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, ChartBranch, Plain};
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::state::Phase;

/// What the side to act must do first. Debts come before the task in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    Deal,
    Mix,
    ShowOverrun,
    Discard(usize),
    /// A reaction that would come before the ending already reached.
    LastWord,
    Task(Task),
}

impl BearTrap {
    /// The side to act; `None` once the game is over.
    pub(crate) fn due(&self, table: &Table) -> Option<Side> {
        if self.ending.is_some() {
            return self.could_overturn(table);
        }
        // A solitaire opponent deals at once, since no file has to travel.
        if let Some(opponent) =
            self.opponent.as_ref().filter(|opponent| !self.camps[!opponent.side].draws.is_empty())
        {
            return Some(opponent.side);
        }
        Some(self.present_pause()?.side)
    }

    /// What is asked of the side to act.
    pub(crate) fn ask(&self, table: &Table, side: Side) -> Ask {
        let (camp, task) = (&self.camps[side], self.agenda.last());
        let payable = camp.awaited() == 0 && !matches!(task, Some(Task::Purchase(_)));
        let owed = camp.owed_discards.min(camp.hand.len());
        match task {
            _ if !self.camps[!side].draws.is_empty() => Ask::Deal,
            Some(task @ Task::Muster(_)) => Ask::Task(task.clone()),
            _ if self.is_untidy(table, side) => Ask::Mix,
            _ if !camp.overrun.is_empty() => Ask::ShowOverrun,
            _ if owed > 0 && payable => Ask::Discard(owed),
            Some(task) if self.ending.is_none() => Ask::Task(task.clone()),
            _ => Ask::LastWord,
        }
    }

    /// Whether the side may send the file over for its cards, to see what it is attacking, or to hear of a challenge.
    pub(crate) fn may_wait(&self, side: Side, task: &Task) -> bool {
        let blind =
            self.battle.as_ref().is_some_and(|it| !it.defender_screened || it.phase == Phase::Pressing);
        let decides = self.facts(task).waits;
        (decides && self.camps[side].awaited() > 0) || (*task == Task::Fight && blind)
    }

    pub(crate) fn apply_action(&mut self, action: &Action, step: &mut Step<'_>) -> Applied {
        ensure!(action.is_ordered(), "an action lists its pieces once each, in rising order");
        let side = Side::from(step.actor());
        let (ask, automatic) = (self.ask(step.table, side), self.automaton(side).is_some());
        let action = match action {
            Action::Charted(branches, action) if automatic => {
                for ChartBranch { chart, name } in branches {
                    tell!(step, "{} chart: {}.", words::title_case(chart), name.replace('-', " "));
                }
                action
            }
            _ => action,
        };
        if automatic && !matches!(action, Action::Turn(_)) {
            self.vet(step.table, side, &ask, action)?;
        }
        match (ask, action) {
            (ask, Action::Turn(turning)) => self.turn_cards(step, &ask, *turning)?,
            (Ask::Deal, Action::Plain(Plain::Deal)) | (Ask::Mix, Action::Plain(Plain::Mix)) => {}
            (Ask::ShowOverrun, Action::Lose(blocks)) => self.show_overrun(step, side, blocks)?,
            (Ask::Discard(owed), Action::Discard(cards)) => self.pay_discards(step, side, owed, cards)?,
            (Ask::Task(_) | Ask::LastWord, Action::React(card)) => self.react(step, side, *card)?,
            (Ask::Task(task), Action::Notice(notice)) => self.give_notice(step, side, &task, *notice)?,
            (Ask::LastWord, Action::Plain(Plain::End)) => self.triggers.clear(),
            (Ask::Task(task), _) => {
                // Any decision but a reaction lets the chance to react go by.
                if side == Side::Insurgent && !self.facts(&task).shows {
                    self.triggers.clear();
                }
                self.answer_task(step, side, &task, action)?;
            }
            _ => {
                return Err(Refusal::new(
                    "a debt must be paid first: a deal, a mix, overrun blocks or discards",
                ));
            }
        }
        if automatic {
            self.deal_openly(step, side)?;
        }
        self.deal(step, !side)?;
        self.advance(step)?;
        self.deal(step, !side)?;
        self.tidy(step, side)
    }

    fn answer_task(&mut self, step: &mut Step<'_>, side: Side, task: &Task, action: &Action) -> Applied {
        match action {
            Action::Plain(Plain::Wait) if self.may_wait(side, task) => {
                self.wait(step, side);
                Ok(())
            }
            Action::Cap(cards) if self.facts(task).caps => self.cap(step, side, *cards),
            _ => task.pause().apply(self, step, action),
        }
    }

    /// Takes the steps that need no signature, until someone must act or the game ends.
    pub(super) fn advance(&mut self, step: &mut Step<'_>) -> Applied {
        loop {
            self.forget(step)?;
            self.check_victory(step);
            match self.agenda.last().cloned() {
                Some(task) if self.ending.is_none() && task.pause().runs_itself(self, step)? => {}
                _ => return Ok(()),
            }
        }
    }

    /// Strikes the present task off the agenda.
    pub(super) fn done(&mut self) {
        self.agenda.pop();
    }

    /// Strikes the present task off if it is needless, and says whether it was.
    pub(super) fn skip_if(&mut self, needless: bool) -> Applied<bool> {
        if needless {
            self.done();
        }
        Ok(needless)
    }

    /// Puts tasks before all others, to be done in the order given.
    pub(super) fn next(&mut self, tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>) {
        self.agenda.extend(tasks.into_iter().rev());
    }

    fn wait(&mut self, step: &mut Step<'_>, side: Side) {
        if self.battle.as_ref().is_some_and(|battle| !battle.defender_screened) {
            tell!(step, "The {side} wait to see whether the defenders are Rumours.");
            self.screen_defender();
        } else if self.battle.as_ref().is_some_and(|battle| battle.phase == Phase::Pressing) {
            tell!(step, "The {side} wait to hear whether they are challenged.");
            self.set_phase(Phase::Window);
        } else {
            tell!(step, "The {side} wait for their cards.");
            self.next([Task::Deal(Deal { side: !side })]);
        }
    }
}

pub(crate) fn not_now() -> Refusal {
    Refusal::new("that cannot be done at this point of the game")
}
