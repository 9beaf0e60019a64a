//! Replaying a log from its first entry, which is the only way that state is ever made.

use std::sync::Arc;

use super::commitments::Commitments;
use super::evidence::{self, Pending};
use super::take_back::Rewind;
use super::{AnyTitle, Fault, Game, Passes, Titles};
use crate::crypto::{Domain, Identity, SeatKey};
use crate::date::Date;
use crate::game::{Cut, Passage, Refusal, Seat, SeatSet, Setup, Solo, Token, Upshot, Version, ensure, words};
use crate::log::{Document, Format, Invitation, Log, Move, Proposal, SeatId, Signed};

/// Which hidden values to open.
#[derive(Clone, Copy)]
pub enum Keys<'a> {
    None,
    /// Those of the seats that this identity holds, for which the game can then act.
    Mine(&'a Identity),
    /// Those of every published key, and of the identity if there is one. Each box is also held against
    /// its commitments, and the rules are checked again on the plain values.
    Published(Option<&'a Identity>),
}

fn unsupported(invitation: &Invitation, titles: &[&dyn AnyTitle]) -> Fault {
    let Invitation { title, rules_version, .. } = invitation;
    let ids = words::list(titles.iter().map(|title| title.about().id), "and");
    Fault::Unsupported {
        wanted: format!(
            "{:.40} rules version {rules_version} in format {}",
            title.escape_debug().to_string(),
            invitation.format.number()
        ),
        known: format!("{ids}, with rules version 1 in format 1 and version 2 in formats 2 and 3"),
    }
}

impl Game {
    /// Replays a log. Proofs and cuts are verified in all but the first `trusted` entries, which the caller
    /// vouches that this machine has verified before; the rules are checked in all.
    pub fn open(titles: Titles, log: Log, keys: Keys<'_>, trusted: usize) -> Result<Self, Fault> {
        Self::walk(titles, log, keys, trusted, &mut |_| {})
    }

    /// Like [`Game::open`], and calls `visit` after each passage is added to the story. Only the game's
    /// story, turn and scenes are of that moment; its log is the whole one. Unless the result is `Ok`,
    /// nothing that was visited may be believed.
    pub fn walk(
        titles: Titles,
        log: Log,
        keys: Keys<'_>,
        trusted: usize,
        visit: &mut dyn FnMut(&Game),
    ) -> Result<Self, Fault> {
        let found = titles.iter().find(|known| known.about().id == log.invitation().title);
        let found = found.ok_or_else(|| unsupported(log.invitation(), titles))?;
        Self::replay(*found, log, keys, trusted, visit)
    }

    pub(super) fn replay(
        title: &'static dyn AnyTitle,
        log: Log,
        keys: Keys<'_>,
        trusted: usize,
        visit: &mut dyn FnMut(&Game),
    ) -> Result<Self, Fault> {
        Self::begin(title, log, keys)?.play_on(trusted, matches!(keys, Keys::Published(_)), visit)
    }

    /// The holder's game with another log. If that only adds to this game's, nothing is replayed twice.
    pub fn follow(mut self, log: Log, trusted: usize) -> Result<Self, Fault> {
        let told = self.log.entries() + self.log.remarks().len();
        let hashes = |log: &Log| log.told().take(told).map(|it| it.hash()).collect::<Vec<_>>();
        // A take-back needs an earlier position, and a seat that moves or changes hands may void a pass.
        let reaches_back = |entry: &Signed<Move>| {
            matches!(entry.proposal(), Some(Proposal::TakeBack(_)))
                || entry.substitute.is_some()
                || self.promised != SeatSet::NONE
                || self.given_away != SeatSet::NONE
        };
        // What is said of a claim depends on the entries after it.
        if hashes(&self.log) != hashes(&log)
            || log.joins().len() != self.log.joins().len()
            || !self.claims.is_empty()
            || log.moves_after(self.log.entries()).iter().any(reaches_back)
        {
            return self.replayed(log, trusted, false);
        }
        log.invitation()
            .seats
            .iter()
            .try_for_each(|seat| super::closing::published_key(&log, seat).map(drop))?;
        self.story.truncate(told);
        self.log = log;
        self.date_story();
        self.play_on(trusted, false, &mut |_| {})
    }

    /// The holder's game with another log, from its first entry. With `audit`, their own boxes are checked too.
    pub(super) fn replayed(&self, log: Log, trusted: usize, audit: bool) -> Result<Self, Fault> {
        self.unplayed(log)?.play_on(trusted, audit, &mut |_| {})
    }

    pub(super) fn unplayed(&self, log: Log) -> Result<Self, Fault> {
        let mut game = Self::begin(self.title, log, self.identity.as_ref().map_or(Keys::None, Keys::Mine))?;
        (game.now, game.published_elsewhere) = (self.now, self.published_elsewhere);
        game.heed(self.passes.clone());
        Ok(game)
    }

    /// Takes the documents of the log that the story does not have yet.
    pub(super) fn play_on(
        mut self,
        trusted: usize,
        audit: bool,
        visit: &mut dyn FnMut(&Game),
    ) -> Result<Self, Fault> {
        let (log, mut pending) = (self.log.clone(), Pending::default());
        let returns = super::take_back::returns(log.moves_after(self.last_told()));
        let replayed = log.told().skip(self.story.len()).try_for_each(|document| {
            match &document {
                Document::Invitation(invitation) => self.tell_seating(1, &invitation.host.seat),
                Document::Join(join) => self.tell_seating(join.entry, &join.player.seat),
                Document::Move(entry) => {
                    if returns.contains(&(entry.entry - 1)) {
                        self.rewind = Some(Rewind::to(&self, entry.entry - 1));
                    }
                    self.take(entry, (entry.entry > trusted).then_some(&mut pending), audit)?
                }
                Document::Remark(remark) => self.tell_remark(remark),
                Document::Closing(closing) => self.tell_closing(closing),
            }
            visit(&self);
            Ok::<_, Fault>(())
        });
        // A false proof in an earlier entry is the cause of whatever went wrong in a later one.
        self.proofs = pending.count();
        pending.verify()?;
        replayed.map(|()| self)
    }

    fn begin(title: &'static dyn AnyTitle, log: Log, keys: Keys<'_>) -> Result<Self, Fault> {
        let (about, invitation) = (title.about(), log.invitation());
        let version = Version::of(invitation.rules_version)
            .filter(|it| it.number() == invitation.format.rules())
            .ok_or_else(|| unsupported(invitation, &[title]))?;
        let breach = |reason: String| Fault::breach(1, &invitation.host.seat, reason);
        if !invitation.seats.iter().map(SeatId::as_str).eq(about.seats.iter().map(|seat| seat.id)) {
            return Err(breach(format!("its seats are not those of {}", about.name)));
        }
        let seat = |id: &SeatId| about.all_seats().find(|&seat| about.seat(seat).id == id.as_str());
        let host = seat(&invitation.host.seat).ok_or_else(|| breach("its host has no seat".to_owned()))?;
        let solo = invitation.solo.as_ref().map(|solo| {
            let opponent = seat(&solo.opponent).filter(|&opponent| opponent != host);
            let opponent = opponent.ok_or_else(|| breach("its opponent has no seat".to_owned()));
            opponent.map(|opponent| Solo { opponent, level: solo.level.clone() })
        });
        let setup = Setup { scenario: invitation.scenario.clone(), host, solo: solo.transpose()?, version };
        let engine = title.start(&invitation.ruleset, &setup);
        let engine = engine.map_err(|fault| breach(fault.to_string().escape_debug().to_string()))?;

        let identity = match keys {
            Keys::None => None,
            Keys::Mine(identity) => Some(identity),
            Keys::Published(identity) => identity,
        };
        let mut seat_keys = Vec::new();
        for id in &invitation.seats {
            let published =
                super::closing::published_key(&log, id)?.filter(|_| matches!(keys, Keys::Published(_)));
            seat_keys.push(identity.and_then(|identity| log.seat_key(id, identity)).or(published));
        }
        Ok(Self {
            title,
            setup,
            engine,
            commitments: Commitments::default(),
            identity: identity.cloned(),
            keys: seat_keys,
            published_elsewhere: SeatSet::NONE,
            dropped: SeatSet::NONE,
            stopped: false,
            passes: Passes::default(),
            promised: SeatSet::NONE,
            given_away: SeatSet::NONE,
            rewind: None,
            now: None,
            claims: Vec::new(),
            story: Vec::new(),
            asides: Default::default(),
            proofs: 0,
            log,
        })
    }

    /// Applies one entry as a stranger's. Its proofs go to `pending`, unless it is trusted.
    pub(super) fn take(
        &mut self,
        entry: &Signed<Move>,
        pending: Option<&mut Pending>,
        audit: bool,
    ) -> Result<(), Fault> {
        let breach = |refusal: Refusal| Fault::breach(entry.entry, &entry.seat, refusal);
        let seat = self.seat_named(&entry.seat).ok_or_else(|| breach(Refusal::new("no such seat")))?;
        let mut turn = self.turn();
        let proposal = entry.proposal().filter(|_| self.format() >= Format::Three);
        let absent = self.named_as_absent(&entry.action);
        let unfit = match (&proposal, absent) {
            _ if self.stopped => Some("the game is over"),
            (None, _) if !entry.consents.is_empty() => Some("it carries consents, and nothing was proposed"),
            (_, None) if !entry.opens.is_empty() => Some("it opens sealed choices, and stands in for nobody"),
            _ => None,
        };
        unfit.map_or(Ok(()), |reason| Err(breach(Refusal::new(reason))))?;
        let upshot = match (absent, proposal) {
            (Some(absent), _) => self.go_on_without(absent, seat, entry)?,
            (_, Some(Proposal::Stop)) => self.stop(seat, entry)?,
            (_, Some(Proposal::TakeBack(to))) => {
                self.take_back(to, seat, entry).inspect(|_| turn = self.turn())?
            }
            _ if entry.substitute.is_some() => self.take_over(seat, entry)?,
            _ => self.engine.apply(seat, &entry.action, entry.cut.map(Cut)).map_err(breach)?,
        };
        self.check_baggage(seat, entry, &upshot, pending, audit).map_err(breach)?;
        self.rewind.iter_mut().for_each(|rewind| rewind.demands.extend_from_slice(&upshot.demands));
        self.tell(entry.entry, turn, seat, (entry.say.clone(), self.log.date_of(entry)), upshot);
        Ok(())
    }

    pub(super) fn tell(
        &mut self,
        entry: usize,
        turn: u32,
        seat: Seat,
        (say, date): (Option<String>, Option<Date>),
        upshot: Upshot,
    ) {
        let Upshot { lines, marks, asides, .. } = upshot;
        self.asides.extend((!asides.is_empty()).then(|| (entry, asides.into())));
        self.story.push(Arc::new(Passage { entry: Some(entry), turn, seat, lines, say, marks, date }));
    }

    /// Checks that the entry carries exactly the date, cut, tokens, box and proofs that its action calls for.
    fn check_baggage(
        &mut self,
        seat: Seat,
        entry: &Signed<Move>,
        upshot: &Upshot,
        pending: Option<&mut Pending>,
        audit: bool,
    ) -> Result<(), Refusal> {
        match (self.is_dated(seat, &*self.engine), entry.date) {
            (true, None) => return Err(Refusal::new("it is a hand-off, and has no date")),
            (false, Some(_)) => return Err(Refusal::new("it has a date, and is no hand-off")),
            _ => {}
        }
        ensure!(upshot.used_chance || entry.cut.is_none(), "it gives a cut when no draw is waiting for one");
        if let Some(cut) = entry.cut.filter(|_| pending.is_some() || audit)
            && let Some(due) = self.cut(seat, entry)
        {
            ensure!(cut == due, "its cut or roll is not the one that the previous entry fixes");
        }
        let made = made(upshot);
        ensure!(
            entry.tokens.len() == made.len(),
            "it has {} new tokens, not {}",
            entry.tokens.len(),
            made.len()
        );
        let length = if made.is_empty() { 0 } else { SeatKey::sealed_length(made.len()) };
        ensure!(entry.sealed.len() == length, "its sealed openings have the wrong length");

        let context = || evidence::context(&self.log.id(), &entry.previous, &entry.seat, &entry.action);
        let key = self.key_for(seat, entry);
        let opened =
            key.as_ref().filter(|_| !made.is_empty()).map(|key| key.unseal(&context(), &entry.sealed));
        ensure!(!matches!(opened, Some(None)), "its sealed openings do not open with the seat's key");
        let opened = opened.flatten();
        self.commitments.enter(
            &made,
            &entry.tokens,
            opened.as_ref().map(|(seed, values)| (seed, &values[..])),
        );

        let table = self.engine.table();
        if audit && key.is_some() {
            let commit = |&token| self.commitments.opening(table, token).map(|opening| opening.commit());
            let matching = made.iter().map(commit).eq(entry.tokens.iter().copied().map(Some));
            ensure!(matching, "its sealed openings are not those of its tokens");
            self.commitments.secrets.check(table, &upshot.demands)?;
        }
        if let Some(pending) = pending {
            let due = evidence::obligations(&upshot.demands, &context(), &self.commitments, table)?;
            ensure!(
                entry.proofs.len() == due.len(),
                "it has {} proofs, not {}",
                entry.proofs.len(),
                due.len()
            );
            pending.add(entry, due);
        }
        Ok(())
    }

    /// The chance of the seat's entry, if the holder can work it out: anyone can, for a roll.
    pub(super) fn cut(&self, seat: Seat, entry: &Move) -> Option<[u8; 32]> {
        if self.setup.solo.is_some() {
            return Some(Domain::Roll.hash([&entry.previous.0[..]]).0);
        }
        self.key_for(seat, entry).map(|key| key.cut(&entry.previous))
    }

    /// The key that the seat had when it made this entry, if the holder has the seat's latest.
    fn key_for(&self, seat: Seat, entry: &Move) -> Option<SeatKey> {
        let latest = self.keys[seat.index()].as_ref()?;
        let earlier =
            self.log.earlier_keys(&entry.seat, latest).take_while(|(replaced, _)| *replaced > entry.entry);
        Some(earlier.last().map_or_else(|| latest.clone(), |(_, key)| key))
    }

    fn tell_seating(&mut self, entry: usize, id: &SeatId) {
        let Some(seat) = self.seat_named(id) else { return };
        let (about, name) = (self.about(), self.about().seat(seat).name);
        let line = match &self.setup.solo {
            _ if entry == 1 => format!("The {name} open a game of {} ({}).", about.name, self.setup.scenario),
            Some(solo) => format!("The solitaire opponent ({}) plays the {name}.", solo.level),
            None => format!("The {name} join."),
        };
        let join = self.log.joins().iter().find(|join| join.entry == entry);
        let date = join.map_or(self.log.invitation().date, |join| join.date);
        let advantages = if self.is_automaton(seat) { self.engine.state().advantages() } else { Vec::new() };
        let lines = [line].into_iter().chain(advantages).collect();
        self.tell(entry, 0, seat, (None, date), Upshot { lines, ..Upshot::default() });
    }
}

/// The hidden tokens that an action made, in order.
pub(super) fn made(upshot: &Upshot) -> Vec<Token> {
    upshot.demands.iter().flat_map(|demand| demand.made()).copied().collect()
}
