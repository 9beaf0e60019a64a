//! The order of play: who is asked what, which rule answers each action, and the steps that need nobody.

use super::Applied;
use crate::game::{Refusal, Step, Table, ensure, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, ChartBranch, Plain};
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::state::{Phase, Task};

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
            Some(task @ Task::Muster { .. }) => Ask::Task(task.clone()),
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
        let decides = self.pause(task).is_some_and(|pause| pause.waits);
        (decides && self.camps[side].awaited() > 0) || (*task == Task::Fight && blind)
    }

    pub(crate) fn apply_action(&mut self, action: &Action, step: &mut Step<'_>) -> Applied {
        ensure!(action.is_ordered(), "an action lists its pieces once each, in rising order");
        let side = Side::from(step.actor());
        let (ask, automatic) = (self.ask(step.table, side), self.automaton(side).is_some());
        let action = match action {
            Action::Charted(branches, action) if automatic => {
                for ChartBranch { chart, name } in branches {
                    step.tell(|| format!("{} chart: {}.", words::title_case(chart), name.replace('-', " ")));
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
                if side == Side::Insurgent && !self.pause(&task).is_some_and(|pause| pause.shows) {
                    self.triggers.clear();
                }
                self.answer_task(step, side, task, action)?;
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

    fn answer_task(&mut self, step: &mut Step<'_>, side: Side, task: Task, action: &Action) -> Applied {
        use {Action as A, Plain as P, Task as T};
        match (task, action) {
            (task, A::Plain(P::Wait)) if self.may_wait(side, &task) => {
                self.wait(step, side);
                Ok(())
            }
            (task, A::Cap(cards)) if self.pause(&task).is_some_and(|pause| pause.caps) => {
                self.cap(step, side, *cards)
            }
            (T::Muster { dealt_over, .. }, A::Plain(P::Muster)) => self.muster(step, side, dealt_over),
            (T::Shuffle { add, draw, .. }, A::Shuffle { add: cards }) => {
                self.shuffle(step, side, add, cards, draw)
            }
            (T::Deploy, A::Deploy(blocks)) => self.deploy(step, blocks),
            (T::Mulligan(_), A::Mulligan(cards)) => self.mulligan(step, side, cards),
            (T::Choose, A::Activate(activation, cards)) => self.activate(step, side, *activation, cards),
            (T::Choose, A::Resupply(cards)) => self.resupply(step, side, cards),
            (T::Choose, A::Play(card)) => self.play(step, side, *card),
            (T::Activate, A::Posture(block)) => self.change_posture(step, side, *block),
            (T::Activate, A::Move { blocks, path, extra, overrun }) => {
                self.march(step, blocks, path, *extra, *overrun)
            }
            (T::Activate, A::Fly { blocks, to }) => self.air_bridge(step, side, blocks, *to),
            (T::Activate, A::Plain(P::End)) => {
                step.tell(|| format!("The {side} end their activation."));
                self.end_activation();
                Ok(())
            }
            (T::Vouch(area), A::Plain(P::Vouch)) => self.vouch(step, area),
            (T::Vouch(area), A::Plain(P::Disband)) => self.disband(step, area),
            (T::Purchase(bought), A::Buy(block, area)) => self.buy(step, side, bought, *block, *area),
            (T::Purchase(bought), A::Recruit(area)) => self.buy_mujahideen(step, side, &bought, *area),
            (T::Purchase(bought), A::Plain(P::End)) => self.end_purchase(step, side, &bought),
            (T::Effect { card, index, named }, _) => self.resolve_effect(step, card, index, named, action),
            (T::Struck { area, kinds, disorder, .. }, A::Lose(blocks)) => {
                self.suffer_strike(step, area, kinds, disorder, blocks)
            }
            (T::Screen { areas, kinds, .. }, A::Remove(blocks)) => {
                self.screen(step, side, &areas, kinds, blocks)
            }
            (T::Show { areas, .. }, A::Show(blocks)) => self.show(step, side, &areas, blocks),
            (T::Battles, A::Fight(area)) => self.begin_battle(step, *area),
            (T::Fight, _) => self.fight(step, side, action),
            (T::Casualties { toll, .. }, A::Lose(blocks)) => self.take_casualties(step, side, toll, blocks),
            (T::Retreat(_), A::Retreat(to)) => self.retreat(step, side, Some(*to)),
            (T::Capture(area), A::Capture(block)) => self.capture(step, area, *block),
            (T::Capture(_), A::Plain(P::End)) => {
                self.done();
                Ok(())
            }
            (T::Redraw { most, .. }, A::Draw(cards)) => self.redraw(step, side, most, usize::from(*cards)),
            (T::Rotate(city), A::Rotate(block, to)) => self.rotate(step, city, *block, *to),
            (T::Rotate(city), A::Disorder(blocks)) => self.lose_heart(step, city, blocks),
            (T::Muster { .. } | T::Shuffle { .. } | T::Deploy | T::Mulligan(_) | T::NextTurn, _)
            | (T::Choose | T::Activate | T::Vouch(_) | T::Purchase(_) | T::Struck { .. }, _)
            | (T::Screen { .. } | T::Show { .. } | T::Battles | T::Casualties { .. } | T::Retreat(_), _)
            | (T::Capture(_) | T::Redraw { .. } | T::Reshuffle { .. } | T::Rotate(_) | T::Deal(_), _) => {
                Err(not_now())
            }
        }
    }

    /// Takes the steps that need no signature, until someone must act or the game ends.
    pub(super) fn advance(&mut self, step: &mut Step<'_>) -> Applied {
        loop {
            self.forget(step)?;
            self.check_victory(step);
            match self.agenda.last().cloned() {
                Some(task) if self.ending.is_none() && self.runs_itself(step, &task)? => {}
                _ => return Ok(()),
            }
        }
    }

    /// Takes the task on if it needs nobody, and says whether it did.
    fn runs_itself(&mut self, step: &mut Step<'_>, task: &Task) -> Applied<bool> {
        use Task as T;
        match *task {
            T::NextTurn => self.next_turn(step),
            T::Deploy if self.camps.insurgent.mustering.is_empty() => self.done(),
            T::Deal(side) if self.camps[!side].draws.is_empty() => self.done(),
            T::Vouch(area) if !self.needs_vouching(step.table, area) => self.done(),
            T::Show { side, ref areas } if self.unshown(step.table, side, areas).is_empty() => self.done(),
            T::Screen { side, ref areas, kinds } => return self.screen_openly(step, side, areas, kinds),
            T::Effect { card, index, ref named } => {
                return Ok(self.effect_runs_itself(step, card, index, named));
            }
            T::Battles => match self.contested()[..] {
                [] => self.done(),
                [area] => self.begin_battle(step, area)?,
                _ => return Ok(false),
            },
            T::Fight => return self.battle_runs_itself(step),
            T::Casualties { side, toll } if self.owes_nothing(side, toll) => self.done(),
            T::Retreat(side) if self.retreats(step.table, side).is_empty() => {
                self.retreat(step, side, None)?
            }
            T::Casualties { side, toll } => {
                let Some(lost) = self.certain_losses(step.table, side, toll) else { return Ok(false) };
                self.suffer_casualties(step, side, &lost);
            }
            T::Retreat(side) => {
                let Some(to) = self.certain_retreat(step.table, side) else { return Ok(false) };
                self.retreat(step, side, Some(to))?;
            }
            T::Capture(area) if !self.may_capture(step.table, area) => self.done(),
            T::Capture(area) => return self.capture_by_notice(step, area),
            T::Redraw { side, wanted, .. } if wanted <= self.camps[side].deck_size() => {
                self.done();
                self.redraw_unasked(step, side, wanted);
            }
            T::Reshuffle { side, draw } => self.reshuffle(step, side, draw),
            T::Rotate(city) if !self.must_rotate(city) => self.done(),
            T::Deploy | T::Deal(_) | T::Vouch(_) | T::Show { .. } | T::Struck { .. } => return Ok(false),
            T::Muster { .. } | T::Shuffle { .. } | T::Mulligan(_) | T::Redraw { .. } => return Ok(false),
            T::Choose | T::Activate | T::Purchase(_) | T::Rotate(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Strikes the present task off the agenda.
    pub(super) fn done(&mut self) {
        self.agenda.pop();
    }

    /// Puts tasks before all others, to be done in the order given.
    pub(super) fn next(&mut self, tasks: impl IntoIterator<Item = Task, IntoIter: DoubleEndedIterator>) {
        self.agenda.extend(tasks.into_iter().rev());
    }

    fn wait(&mut self, step: &mut Step<'_>, side: Side) {
        if self.battle.as_ref().is_some_and(|battle| !battle.defender_screened) {
            step.tell(|| format!("The {side} wait to see whether the defenders are Rumours."));
            self.screen_defender();
        } else if self.battle.as_ref().is_some_and(|battle| battle.phase == Phase::Pressing) {
            step.tell(|| format!("The {side} wait to hear whether they are challenged."));
            self.set_phase(Phase::Window);
        } else {
            step.tell(|| format!("The {side} wait for their cards."));
            self.next([Task::Deal(!side)]);
        }
    }
}

pub(crate) fn not_now() -> Refusal {
    Refusal::new("that cannot be done at this point of the game")
}
