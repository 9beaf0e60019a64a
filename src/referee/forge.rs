//! For tests: a table of players who each have their own key, and who will sign anything.

use super::commitments::Commitments;
use super::evidence;
use super::replay::made;
use super::{AnyTitle, Fault, Game, Keys, NewGame};
use crate::crypto::{Hash, Identity, Opening, SeatKey};
use crate::game::{Cut, Rng, Seat, Table, Upshot, Value};
use crate::log::{Closing, Document, Format, Log, Move, Signed, Statement};

#[derive(Clone)]
pub struct Party {
    /// It opens every seat's values, and signs as whoever acted last.
    pub game: Game,
    pub players: Vec<Identity>,
}

type Change<'a> = &'a dyn Fn(&mut [Value]);

/// How an entry departs from the one that an honest client would make for its action.
#[derive(Clone, Copy, Default)]
pub struct Twist<'a> {
    /// The values of its fresh tokens.
    pub chosen: &'a [Value],
    /// Changes the values of all its new tokens, which are listed in order.
    pub values: Option<Change<'a>>,
    /// Commits to minus the value of its first new token.
    pub negative: bool,
    /// The cut to draw by, in place of the seat's own.
    pub cut: Option<Cut>,
}

impl Party {
    pub fn seated(new: NewGame<'_>) -> Self {
        let (about, host) = (new.title.about(), new.seat);
        let players: Vec<_> = about.all_seats().map(|_| Identity::generate()).collect();
        let mut game = Game::create(new, &players[host.index()]).unwrap();
        for seat in about.all_seats().filter(|&seat| seat != host) {
            game.join(seat, None, &players[seat.index()]).unwrap();
        }
        Self { game, players }.opened()
    }

    /// With every seat's values open again, as a replay in one player's hands does not leave them.
    pub fn opened(self) -> Self {
        let (log, mut game) = (self.log().clone(), self.game.unplayed(self.log().clone()).unwrap());
        let key = |(id, player): (_, &Identity)| log.seat_key(id, player);
        game.keys = log.invitation().seats.iter().zip(&self.players).map(key).collect();
        Self { game: game.play_on(log.entries(), false, &mut |_| {}).unwrap(), ..self }
    }

    pub fn standard(title: &'static dyn AnyTitle) -> Self {
        Self::seated(NewGame::standard(title, Seat(0)))
    }

    pub fn log(&self) -> &Log {
        &self.game.log
    }

    pub fn to_move(&self) -> Seat {
        self.game.waiting_for()[0]
    }

    /// The game in the hands of the seat's honest client.
    pub fn client(&mut self, seat: Seat) -> &mut Game {
        self.game.identity = Some(self.players[seat.index()].clone());
        &mut self.game
    }

    /// Types each phrase for whichever seat is then to move.
    #[track_caller]
    pub fn play(mut self, phrases: &[&str]) -> Self {
        for phrase in phrases {
            let seat = self.to_move();
            self.client(seat).act(seat, phrase, None).unwrap_or_else(|fault| panic!("{phrase}: {fault}"));
        }
        self
    }

    /// The last mover asks to take back, and all the others grant it.
    #[track_caller]
    pub fn taken_back(mut self, to: Option<usize>) -> Self {
        let asker = self.seat_of(self.log().moves().last().unwrap());
        let request = self.client(asker).possible_take_back(to).unwrap();
        let (entries, mover) = (self.log().entries(), self.to_move());
        self.game.ask_to_take_back(request).unwrap();
        for seat in
            self.game.round_from(mover).filter(|&seat| seat != asker).collect::<Vec<_>>().into_iter().rev()
        {
            self.client(seat).grant_take_back(request).unwrap();
        }
        self.client(mover).conclude().unwrap();
        assert_eq!(self.log().entries(), entries + 1);
        self.opened()
    }

    /// A new player takes the seat to move.
    pub fn handed_over(mut self, seat: Seat) -> Self {
        let passes =
            super::Passes { received: vec![self.client(seat).pass(seat).unwrap()], given: Vec::new() };
        self.players[seat.index()] = Identity::generate();
        self.client(seat).heed_passes(passes).unwrap();
        self.game.conclude().unwrap();
        self.opened()
    }

    /// Lets bots play until the game is over or `enough` says so.
    pub fn play_on(mut self, rng: &mut Rng, enough: impl Fn(&Game) -> bool) -> Self {
        while self.game.outcome().is_none() && !enough(&self.game) {
            let (seat, style) = (self.to_move(), self.game.about().styles[0]);
            self.client(seat).act_by_bot(seat, style, rng).unwrap();
        }
        self
    }

    /// Why the public rules refuse a logged action, if they do.
    pub fn objection(&self, seat: Seat, action: &str) -> Option<String> {
        self.game.engine.clone().apply(seat, action, Some(Cut([0; 32]))).err().map(|refusal| refusal.reason)
    }

    /// An entry for a logged action, with the best evidence that the honest prover can give for it. An action
    /// that the public rules refuse gets none.
    pub fn entry(&self, seat: Seat, action: &str, twist: Twist<'_>) -> Move {
        let game = &self.game;
        let mut entry = game.next_move(seat, action.to_owned());
        let (mut engine, mut commitments) = (game.engine.clone(), game.commitments.clone());
        let cut = twist.cut.or(game.cut(seat, &entry).map(Cut));
        let Ok(upshot) = engine.apply(seat, action, cut) else { return entry };
        let (table, made) = (engine.table(), made(&upshot));
        entry.cut = cut.filter(|_| upshot.used_chance).map(|cut| cut.0);
        commitments.secrets.fill(
            table,
            &upshot.demands,
            twist.chosen,
            &mut rand::SeedableRng::seed_from_u64(0),
        );
        if let Some(change) = twist.values {
            let value = |&token| commitments.secrets.value(table, token).unwrap_or(Value(0));
            let mut values: Vec<_> = made.iter().map(value).collect();
            change(&mut values);
            made.iter().zip(values).for_each(|(&token, value)| commitments.secrets.set(token, value));
        }
        game.equip(seat, &mut entry, &upshot, &*engine, commitments.clone()).unwrap();
        if twist.negative {
            self.negate(seat, &mut entry, &upshot, table, commitments);
        }
        entry
    }

    fn negate(
        &self,
        seat: Seat,
        entry: &mut Move,
        upshot: &Upshot,
        table: &Table,
        mut commitments: Commitments,
    ) {
        let context = self.context(entry);
        let (seed, values) = self.key(seat).unseal(&context, &entry.sealed).unwrap();
        entry.tokens[0] = Opening::new(values[0], seed.blinding(0)).negative().commit();
        commitments.enter(&made(upshot), &entry.tokens, Some((&seed, &values)));
        entry.proofs = evidence::prove(&upshot.demands, &context, &commitments, table).unwrap();
    }

    /// Seals the entry's box afresh, with its values changed and its commitments not.
    pub fn reseal(&self, entry: &mut Move, change: impl Fn(&mut [u8])) {
        let (key, context) = (self.key(self.seat_of(entry)), self.context(entry));
        let (seed, mut values) = key.unseal(&context, &entry.sealed).unwrap();
        change(&mut values);
        entry.sealed = key.seal(&context, &seed, &values);
    }

    /// Goes on with an entry that keeps the rules, whatever its cut. Its proofs are not verified.
    #[track_caller]
    pub fn accept(&mut self, entry: &Move) {
        let seat = self.seat_of(entry);
        let signed = Signed::new(entry, &self.players[seat.index()]).unwrap();
        self.game.log.add(Document::Move(signed.clone())).unwrap();
        // Only the key can tell that a cut is not the seat's own, and it is needed again for the box.
        let key = self.game.keys[seat.index()].take();
        let upshot = self.game.engine.clone().apply(seat, &entry.action, entry.cut.map(Cut));
        self.game.take(&signed, None, false).unwrap();
        self.game.keys[seat.index()] = key;
        if let Some((seed, values)) = self.key(seat).unseal(&self.context(entry), &entry.sealed) {
            self.game.commitments.enter(&made(&upshot.unwrap()), &entry.tokens, Some((&seed, &values)));
        }
    }

    /// The log with this entry after it, signed by its seat.
    pub fn with(&self, entry: &Move) -> Log {
        let mut log = self.log().clone();
        let player = &self.players[self.seat_of(entry).index()];
        log.add(Document::Move(Signed::new(entry, player).unwrap())).unwrap();
        log
    }

    /// The log with this closing statement after it, signed by its seat.
    pub fn with_closing(&self, seat: Seat, statement: Statement) -> Log {
        let mut log = self.log().clone();
        let (id, after) = (self.game.seat_id(seat).clone(), log.entries());
        let seating = log.seating().filter(|_| self.game.format() >= Format::Three);
        let closing = Closing {
            statement,
            seat: id,
            game: log.id(),
            seating,
            after,
            date: self.game.today(),
            say: None,
        };
        log.add(Document::Closing(Signed::new(&closing, &self.players[seat.index()]).unwrap())).unwrap();
        log
    }

    /// The log with the seat's true key published.
    pub fn with_key(&self, seat: Seat) -> Log {
        self.with_closing(seat, Statement::Reveal(*self.key(seat).publish()))
    }

    /// What a stranger makes of a log that goes on from this one. Only what is new has its proofs verified.
    pub fn judge(&self, log: Log, keys: Keys<'_>) -> Result<Game, Fault> {
        Game::replay(self.game.title, log, keys, self.log().entries(), &mut |_| {})
    }

    fn key(&self, seat: Seat) -> &SeatKey {
        self.game.keys[seat.index()].as_ref().unwrap()
    }

    fn seat_of(&self, entry: &Move) -> Seat {
        self.game.seat_named(&entry.seat).unwrap()
    }

    fn context(&self, entry: &Move) -> Hash {
        evidence::context(&self.log().id(), &entry.previous, &entry.seat, &entry.action)
    }
}
