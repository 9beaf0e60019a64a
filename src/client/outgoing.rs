//! What leaves: a turn as a log, a block of text, a chat's messages or a mail.

use super::session::Session;
use super::{Did, Error, ErrorKind, GameId, Result, story};
use crate::game::scene::Scene;
use crate::game::{Mark, SeatSet};
use crate::post::chat::{self, ChatLimit};
use crate::post::mail::{Address, Attachment, Letter};
use crate::post::{armour, merge};

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Log,
    /// Only what the others may lack, unless `whole`.
    Armour {
        whole: bool,
    },
    /// The same, in pieces that each fit one message.
    Chat {
        limit: ChatLimit,
        whole: bool,
    },
    Mail {
        from: Option<&'a Address>,
        to: &'a [Address],
        /// The time, in seconds since 1970.
        date: i64,
        draw: Option<Draw>,
    },
}

/// Draws the public map as a PNG.
type Draw = fn(&Scene, &[Mark]) -> Result<Vec<u8>, String>;

/// A turn that is ready to leave.
#[derive(Clone, Debug)]
pub struct Turn {
    pub game: GameId,
    /// A name for its file that neither another game nor another player's answer will have.
    pub name: String,
    /// Whether it is the whole log and nothing else, as the game's own file is.
    pub is_log: bool,
    pub text: String,
    /// The messages of a [`Form::Chat`], which `text` has one after another; none, for any other form.
    pub pieces: Vec<String>,
}

/// The way by which a turn leaves.
pub trait Outlet {
    /// Fails now if it is bound to fail, while the turn can still be undone. No byte may leave yet.
    fn prepare(&mut self, _turn: &Turn, _own_file: Option<&std::path::Path>) -> Result<()> {
        Ok(())
    }

    fn carry(&mut self, turn: Turn) -> Result<()>;

    /// Whether the turn counts as sent once it is carried.
    fn delivers(&self) -> bool {
        true
    }
}

/// Hands the turn to a caller that may yet fail to pass it on, and says [`Filing::Sent`](super::Filing) when it has.
#[derive(Default)]
pub struct Held(pub Option<Turn>);

impl Outlet for Held {
    fn carry(&mut self, turn: Turn) -> Result<()> {
        self.0.carry(turn)
    }

    fn delivers(&self) -> bool {
        false
    }
}

/// Hands the turn to the caller.
impl Outlet for Option<Turn> {
    fn carry(&mut self, turn: Turn) -> Result<()> {
        *self = Some(turn);
        Ok(())
    }
}

impl Session {
    pub fn send(&mut self, form: Form<'_>, outlet: &mut dyn Outlet) -> Result<Did> {
        self.named_seat()?;
        let mut game = self.game.clone();
        if !self.awaits_answers() && game.catch_up()? {
            self.require_latest()?;
            self.advance(game);
        }
        let (game, id) = (&self.game, self.log().id());
        let stem = format!("{}-{id:.8}", game.about().id);
        let documents = |whole| match whole {
            true => self.log().documents().collect(),
            false => merge::unacknowledged(self.log(), self.key(), |it| self.kept.is_unsent(it)),
        };
        let mut pieces = Vec::new();
        let (text, extension) = match form {
            Form::Log => (self.log().to_yaml(), "yaml"),
            Form::Armour { whole } => (armour::write(id, &documents(whole))?, "txt"),
            Form::Chat { limit, whole } => {
                pieces = chat::write(id, &documents(whole), limit)?;
                (pieces.join("\n\n") + "\n", "txt")
            }
            // A mail has public facts alone: the story, the public map, and the whole log.
            Form::Mail { from, to, date, draw } => {
                let passages = story::of_documents(game, &documents(false));
                let marks: Vec<_> =
                    passages.iter().flat_map(|passage| passage.marks.iter().cloned()).collect();
                let picture = draw.map(|draw| draw(&game.scene(SeatSet::NONE), &marks)).transpose();
                let picture = picture.map_err(|error| Error::new(ErrorKind::Other, error))?;
                let verb = if self.log().free_seats().next().is_some() { "join" } else { "receive" };
                let body = &format!(
                    "{}\n\n{}\n\nSave this mail or its first attachment. Open it on your fogpost page, or run: fogpost {verb} FILE\n",
                    story::tell_latest(game.about(), &passages),
                    story::standing(game),
                );
                let log = self.log().to_yaml().into_bytes();
                let log =
                    Attachment { name: format!("{stem}.yaml"), media_type: "application/yaml", bytes: log };
                let map = |bytes| Attachment { name: format!("{stem}.png"), media_type: "image/png", bytes };
                let attachments = [log].into_iter().chain(picture.map(map)).collect();
                let letter = Letter {
                    game: id,
                    date,
                    from,
                    to,
                    subject: &story::mail_subject(game),
                    body,
                    attachments,
                };
                (crate::post::text(&letter.to_eml()).into_owned(), "eml")
            }
        };
        let from = game.my_seats().first().map_or("onlooker", |&seat| game.seat_id(seat).as_str());
        let name = format!("{stem}-from-{from}.{extension}");
        let turn = Turn { game: id, name, is_log: matches!(form, Form::Log), text, pieces };
        outlet.prepare(&turn, self.drawer.file())?;
        self.let_leave()?;
        outlet.carry(turn)?;
        if outlet.delivers() {
            self.note_sent();
            self.save()?;
        }
        Ok(Did::Send { subject: story::subject(&self.game) })
    }

    /// Ends undo. It must be done before any byte goes.
    pub fn let_leave(&mut self) -> Result<()> {
        self.stale.record |= self.kept.unsent() > 0;
        self.kept.mark_leaving();
        self.save()
    }

    /// Counts what was let leave as sent. It must be done only once every byte has gone.
    pub fn note_sent(&mut self) {
        let (unsent, had_an_entry) = (self.kept.unsent(), self.kept.has_unsent_entry());
        self.kept.mark_sent();
        self.stale.record |= self.kept.unsent() != unsent;
        if had_an_entry && !self.kept.has_unsent_entry() {
            self.note_hand_off();
        }
    }
}
