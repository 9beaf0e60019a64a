//! Taking actions: planning, proving, signing, and checking the result as the opponent will.

use std::borrow::Cow;

use rand::SeedableRng;
use zeroize::Zeroizing;

use super::commitments::Commitments;
use super::engine::{Engine, Intent, PlannedAction};
use super::evidence::{self, Pending};
use super::replay::made;
use super::{Fault, Game};
use crate::crypto::{Opening, Seed, random};
use crate::game::{Cut, Outcome, Refusal, Rng, Seat, Style, Upshot, ensure, words};
use crate::log::{Document, MAX_TALK_BYTES, Move, Proposal, Signed};

/// A step that needs no decision.
enum Forced {
    /// Going on without this seat, which has resigned or been outvoted.
    Without(Seat),
    Step(Intent),
}

/// An intent worked out on plain values, and not yet proved or signed.
struct Trial {
    notation: String,
    entry: Move,
    upshot: Upshot,
    /// As they would be afterwards.
    engine: Box<dyn Engine>,
    commitments: Commitments,
}

impl Game {
    /// Takes every step that the holder's seats owe and that needs no decision, and a solitaire opponent's
    /// answer. Returns whether there was any.
    pub fn catch_up(&mut self) -> Result<bool, Fault> {
        self.take_forced_steps(&mut None)
    }

    /// The game as [`Game::catch_up`] would leave it, for looking at. The steps are taken on plain values and
    /// are in the story alone, so nothing can be signed in the result.
    pub fn foresee(&self) -> Result<Cow<'_, Self>, Fault> {
        if self.next_forced_step().is_none() {
            return Ok(Cow::Borrowed(self));
        }
        let mut game = self.clone();
        if self.is_alone() {
            // What the holder sees then depends on the cuts, and so on the entries themselves.
            return game.take_forced_steps(&mut None).map(|_| Cow::Owned(game));
        }
        for entry in self.log.entries() + 1.. {
            let Some((seat, step)) = game.next_forced_step() else { break };
            let turn = game.turn();
            let upshot = match step {
                Forced::Without(absent) => {
                    game.go_on_without(absent, seat, &Move { entry, ..game.entry_without(absent, seat) })?
                }
                Forced::Step(intent) => {
                    let trial = game.try_out(seat, &intent)?;
                    (game.engine, game.commitments) = (trial.engine, trial.commitments);
                    trial.upshot
                }
            };
            game.tell(entry, turn, seat, (None, None), upshot);
        }
        Ok(Cow::Owned(game))
    }

    /// Does what a player typed, with the forced steps before and after it, and returns it in standard
    /// notation. The forced step itself may be typed when no decision follows it.
    pub fn act(&mut self, seat: Seat, text: &str, say: Option<&str>) -> Result<Vec<String>, Fault> {
        let mut say = talk(say)?;
        let owed = self.choices_if_forced(seat);
        let named = owed.iter().any(|owed| words::choose("step", text, [(owed.as_str(), ())]).is_ok());
        let mut done = Vec::new();
        if named {
            done = owed;
        } else {
            self.take_forced_steps(&mut None)?;
            self.require_move(seat).map_err(|refusal| match owed.first() {
                Some(owed) => refusal.hint(format!("All that is asked of you now is `{owed}`.")),
                None => refusal,
            })?;
            for intent in self.engine.parse(seat, &self.commitments.secrets, text)? {
                self.require_move(seat)?;
                done.push(self.perform(seat, &intent, &mut say)?);
            }
        }
        self.take_forced_steps(&mut say)?;
        Ok(done)
    }

    /// How the game would end if [`Game::act`] with this text lost it on the spot, or had everyone lose: by
    /// itself, by the seat's forced steps after it, or however the seat then took its defeat. Nothing is
    /// proved, and no roll or draw is looked at. `None` also for a text that would be refused.
    pub fn would_lose(&self, seat: Seat, text: &str) -> Option<Outcome> {
        // Foreseeing a game that is played alone would make its rolls.
        let foreseen = if self.is_alone() { None } else { Some(self.foresee().ok()?) };
        let game = foreseen.as_deref().unwrap_or(self);
        game.may_sign(seat).then(|| game.engine.loss(seat, &game.commitments.secrets, text))?
    }

    /// Lets the bot make the seat's next decision, with the forced steps around it, and returns its notation;
    /// `None` if the forced steps left nothing to decide. `rng` steers the bot and nothing else.
    pub fn act_by_bot(&mut self, seat: Seat, style: Style, rng: &mut Rng) -> Result<Option<String>, Fault> {
        self.take_forced_steps(&mut None)?;
        if !self.may_sign(seat) {
            return Ok(None);
        }
        let intent = self.engine.decide(seat, &self.commitments.secrets, style, rng)?;
        let done = self.perform(seat, &intent, &mut None)?;
        self.take_forced_steps(&mut None)?;
        Ok(Some(done))
    }

    /// What the bot would do, in notation, if the seat has a decision in this very position.
    pub fn advice(&self, seat: Seat, style: Style, rng: &mut Rng) -> Result<Option<String>, Fault> {
        if !self.may_sign(seat) || self.next_forced_step().is_some() {
            return Ok(None);
        }
        let intent = self.engine.decide(seat, &self.commitments.secrets, style, rng)?;
        Ok(Some(self.try_out(seat, &intent)?.notation))
    }

    pub fn require_move(&self, seat: Seat) -> Result<(), Refusal> {
        let names =
            || words::list(self.waiting_for().into_iter().map(|seat| self.about().seat(seat).name), "and");
        ensure!(self.signs_for(seat), "you do not hold the {} seat", self.seat_id(seat));
        self.require_kept(seat)?;
        ensure!(self.outcome().is_none(), "the game is over");
        ensure!(self.log.free_seats().next().is_none(), "the game cannot begin until the {} join", names());
        ensure!(self.is_move_of(seat), "it is not your move: the game waits for the {}", names());
        self.require_secret(seat)
    }

    fn choices_if_forced(&self, seat: Seat) -> Vec<String> {
        let forced = self.next_forced_step().is_some_and(|(due, _)| due == seat);
        let choices = if forced { self.choices(seat) } else { Vec::new() };
        choices.into_iter().map(|choice| choice.notation).collect()
    }

    fn next_forced_step(&self) -> Option<(Seat, Forced)> {
        let seat = self.about().all_seats().find(|&seat| self.may_sign(seat))?;
        let step = || self.engine.forced(seat, &self.commitments.secrets).map(Forced::Step);
        Some((seat, self.absent_seat_before(seat).map(Forced::Without).or_else(step)?))
    }

    fn take_forced_steps(&mut self, say: &mut Option<String>) -> Result<bool, Fault> {
        self.take_steps_while(say, |_, _| true)
    }

    /// Takes forced steps for as long as `allowed` holds of the seat that owes the next.
    pub(super) fn take_steps_while(
        &mut self,
        say: &mut Option<String>,
        allowed: fn(&Self, Seat) -> bool,
    ) -> Result<bool, Fault> {
        let before = self.log.entries();
        loop {
            self.take_promised_seat()?;
            let Some((seat, step)) = self.next_forced_step() else { break };
            match step {
                Forced::Step(_) if !allowed(self, seat) => break,
                Forced::Without(absent) => {
                    let (entry, mut after) = (self.entry_without(absent, seat), self.clone());
                    after.go_on_without(absent, seat, &entry)?;
                    let date = self.today().filter(|_| self.is_dated(seat, &*after.engine));
                    self.append(Move { say: say.take(), date, ..entry })?
                }
                Forced::Step(intent) => drop(self.perform(seat, &intent, say)?),
            }
        }
        Ok(self.log.entries() > before)
    }

    fn entry_without(&self, absent: Seat, signer: Seat) -> Move {
        let action = self.without(absent);
        Move {
            opens: self.left_open(absent).unwrap_or_default(),
            consents: self.carried_consents(&action, signer),
            ..self.next_move(signer, action)
        }
    }

    pub(super) fn perform(
        &mut self,
        seat: Seat,
        intent: &Intent,
        say: &mut Option<String>,
    ) -> Result<String, Fault> {
        let Trial { notation, mut entry, upshot, engine, commitments } = self.try_out(seat, intent)?;
        self.equip(seat, &mut entry, &upshot, &*engine, commitments)?;
        self.append(Move { say: say.take(), ..entry })?;
        Ok(notation)
    }

    fn try_out(&self, seat: Seat, intent: &Intent) -> Result<Trial, Refusal> {
        // Which of two equal tokens is used, and every shuffle, must be unforeseeable even if a bot is seeded.
        let mut rng = Rng::from_seed(random());
        let PlannedAction { notation, action, secrets } =
            self.engine.plan(seat, &self.commitments.secrets, intent, &mut rng)?;
        let mut entry = self.next_move(seat, action);
        let (mut engine, mut commitments) = (self.engine.clone(), self.commitments.clone());
        let cut = self.cut(seat, &entry);
        let upshot = engine.apply(seat, &entry.action, cut.map(Cut))?;
        entry.cut = cut.filter(|_| upshot.used_chance);
        commitments.secrets.meet(engine.table(), &upshot.demands, &secrets, &mut rng)?;
        Ok(Trial { notation, entry, upshot, engine, commitments })
    }

    /// Adds the date, commitments, box and proofs for an applied action whose new values are in `commitments`.
    pub(super) fn equip(
        &self,
        seat: Seat,
        entry: &mut Move,
        upshot: &Upshot,
        engine: &dyn Engine,
        mut commitments: Commitments,
    ) -> Result<(), Refusal> {
        let table = engine.table();
        entry.date = self.today().filter(|_| self.is_dated(seat, engine));
        let context = evidence::context(&self.log.id(), &entry.previous, &entry.seat, &entry.action);
        let made = made(upshot);
        if !made.is_empty() {
            let values =
                made.iter().map(|&token| commitments.secrets.value(table, token).map(|value| value.0));
            let values = values.collect::<Option<Vec<_>>>().map(Zeroizing::new);
            let held = values.zip(self.keys[seat.index()].as_ref());
            let (values, key) =
                held.ok_or_else(|| Refusal::new("the seat's hidden values are not held here"))?;
            let seed = Seed::generate();
            let commit = |(&value, index)| Opening::new(value, seed.blinding(index)).commit();
            entry.tokens = values.iter().zip(0..).map(commit).collect();
            entry.sealed = key.seal(&context, &seed, &values);
            commitments.enter(&made, &entry.tokens, Some((&seed, &values)));
        }
        entry.proofs = evidence::prove(&upshot.demands, &context, &commitments, table)?;
        Ok(())
    }

    /// Signs an entry and accepts it only as the opponent's verifier would.
    pub(super) fn append(&mut self, entry: Move) -> Result<(), Fault> {
        // Stopping hides nothing, so a seat whose key is out may still do it.
        let hides = self.seat_named(&entry.seat).filter(|_| entry.proposal() != Some(Proposal::Stop));
        hides.map_or(Ok(()), |seat| self.require_secret(seat))?;
        if entry.say.as_ref().is_some_and(|say| say.len() > self.log.room_for_talk(&entry.seat)) {
            let refusal = Refusal::new("your moves have no more room for talk");
            return Err(refusal.hint("Make the move without it, and say it separately.").into());
        }
        let signed = Signed::new(&entry, self.signer()?)?;
        self.log.add(Document::Move(signed.clone()))?;
        if matches!(entry.proposal(), Some(Proposal::TakeBack(_))) {
            return self.replayed(self.log.clone(), entry.entry - 1, false).map(|game| *self = game);
        }
        // Closing statements stay at the end of the story, as they do in the log.
        let closings = self.story.split_off(self.story.len() - self.log.closings().len());
        let mut pending = Pending::default();
        self.take(&signed, Some(&mut pending), false)?;
        self.story.extend(closings);
        pending.verify()
    }

    pub(super) fn signer(&self) -> Result<&crate::crypto::Identity, Refusal> {
        ensure!(self.foreseen().next().is_none(), "a position that is only foreseen cannot be played on");
        self.identity.as_ref().ok_or_else(|| Refusal::new("you hold no seat in this game"))
    }
}

/// Table talk, if there is any and it is within the limit.
pub(super) fn talk(say: Option<&str>) -> Result<Option<String>, Refusal> {
    let length = say.unwrap_or_default().len();
    ensure!(
        length <= MAX_TALK_BYTES,
        "table talk is past the limit of {MAX_TALK_BYTES} bytes: it has {length}"
    );
    Ok(say.map(str::to_owned))
}
