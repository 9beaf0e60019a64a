//! What leaves: a turn as a log, a block of text, a chat's messages or a mail.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::{App, Command, CommandResult, Delivery, Error, ErrorKind, GameId, Result, Session, story};
use crate::game::scene::Scene;
use crate::game::{Mark, SeatSet};
use crate::log::Document;
use crate::transport::chat::{self, ChatLimit};
use crate::transport::mail::{Address, Attachment, Letter};
use crate::transport::{self, Parcel, armour, merge};

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TurnFormat {
    Log,
    /// A block of text for the body of a message.
    Armour,
    /// The same, in pieces that each fit one message of a chat.
    Pieces,
    Mail,
}

#[derive(Default)]
pub struct SendOptions<'a> {
    pub outlet: Option<&'a mut dyn Outlet>,
    /// With none, a piece fits any usual chat.
    pub chat_limit: Option<ChatLimit>,
    pub from: Option<&'a Address>,
    pub to: &'a [Address],
    /// Draws the public map for a mail, as a PNG.
    pub draw: Option<Draw>,
}

pub type Draw = fn(&Scene, &[Mark]) -> Result<Vec<u8>, String>;

/// A turn that is ready to leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    pub game: GameId,
    /// A name for its file that neither another game nor another player's answer will have.
    pub name: String,
    /// Whether it is the whole log and nothing else, as the game's own file is.
    pub is_log: bool,
    pub text: String,
    /// The messages for a chat, which `text` has one after another; none, for any other format.
    pub pieces: Vec<String>,
}

pub struct Mail {
    pub bytes: Vec<u8>,
    /// It is in the mail's headers, so a report that the mail has bounced quotes it.
    pub digest: String,
}

/// The way by which a turn leaves.
pub trait Outlet {
    /// Fails now if it is bound to fail, while the turn can still be undone. No byte may leave yet.
    fn prepare(&mut self, _turn: &Turn, _own_file: Option<&Path>) -> Result<()> {
        Ok(())
    }

    fn carry(&mut self, turn: &Turn) -> Result<()>;
}

/// Hands the text to the caller.
impl Outlet for String {
    fn carry(&mut self, turn: &Turn) -> Result<()> {
        self.clone_from(&turn.text);
        Ok(())
    }
}

impl App {
    /// Sends the turn by returning its text.
    pub fn send(&self, form: TurnFormat) -> Result<String> {
        let mut text = String::new();
        let options = SendOptions { outlet: Some(&mut text), ..SendOptions::default() };
        self.run(Command::Send { form, whole: false, options })?;
        Ok(text)
    }

    /// The game's whole log, for another of its seats that is played here. Nothing counts as sent.
    pub(crate) fn own_copy(&self) -> Result<Delivery> {
        let session = Session::open(self, self.wanted())?;
        let parcels = vec![Parcel::of(session.log().documents().collect())?];
        self.cache.keep(session.game);
        Ok(Delivery { parcels, ..Delivery::default() })
    }
}

impl Session {
    pub fn send(
        &mut self,
        form: TurnFormat,
        whole: bool,
        mut options: SendOptions<'_>,
    ) -> Result<CommandResult> {
        self.named_seat()?;
        self.conclude()?;
        if self.awaited_answers().is_empty() && self.game.catch_up()? {
            self.require_latest()?;
            self.note_signed();
        }
        self.sign_for_leaving()?;
        let (game, id, stem) = (&self.game, self.log().id(), self.stem());
        let mut pieces = Vec::new();
        let (text, extension) = match form {
            TurnFormat::Log => (self.log().to_yaml(), "yaml"),
            TurnFormat::Armour => (armour::write(id, &self.to_send(whole))?, "txt"),
            TurnFormat::Pieces => {
                pieces =
                    chat::write(id, &self.to_send(whole), options.chat_limit.unwrap_or(ChatLimit::DISCORD))?;
                (pieces.join("\n\n") + "\n", "txt")
            }
            TurnFormat::Mail => {
                let mail = self.mail(options.from, options.to, options.draw, true)?;
                (transport::text(&mail.bytes).into_owned(), "eml")
            }
        };
        let from = game.my_seats().first().map_or("onlooker", |&seat| game.seat_id(seat).as_str());
        let name = format!("{stem}-from-{from}.{extension}");
        let turn = Turn { game: id, name, is_log: form == TurnFormat::Log, text, pieces };
        options.outlet.iter_mut().try_for_each(|outlet| outlet.prepare(&turn, self.stored.file()))?;
        self.let_leave()?;
        if let Some(outlet) = options.outlet {
            outlet.carry(&turn)?;
            self.note_sent();
        }
        Ok(CommandResult::Send { subject: story::subject(&self.game), turn })
    }

    /// How the names of the game's files begin.
    fn stem(&self) -> String {
        format!("{}-{:.8}", self.game.about().id, self.log().id())
    }

    /// The whole log, or only what the others may lack.
    fn to_send(&self, whole: bool) -> Vec<Document> {
        match whole {
            true => self.log().documents().collect(),
            false => merge::unacknowledged(self.log(), self.key(), |it| self.saved.is_unsent(it)),
        }
    }

    /// A mail has public facts alone: the story, the public map, and the whole log.
    pub(super) fn mail(
        &self,
        from: Option<&Address>,
        to: &[Address],
        draw: Option<Draw>,
        is_draft: bool,
    ) -> Result<Mail> {
        let (game, stem) = (&self.game, self.stem());
        let passages = story::of_documents(game, &self.to_send(false));
        let marks: Vec<_> = passages.iter().flat_map(|passage| passage.marks.iter().cloned()).collect();
        let picture = draw.map(|draw| draw(&game.scene(SeatSet::NONE), &marks)).transpose();
        let picture = picture.map_err(|error| Error::new(ErrorKind::Other, error))?;
        let verb = if self.log().free_seats().next().is_some() { "join" } else { "receive" };
        let body = &format!(
            "{}\n\n{}\n\nSave this mail or its first attachment. Open it on your fogpost page, or run: fogpost {verb} FILE\n",
            story::tell_latest(game.about(), &passages),
            story::standing(game),
        );
        let bytes = self.log().to_yaml().into_bytes();
        let log = Attachment { name: format!("{stem}.yaml"), media_type: "application/yaml", bytes };
        let map = |bytes| Attachment { name: format!("{stem}.png"), media_type: "image/png", bytes };
        let attachments = [log].into_iter().chain(picture.map(map)).collect();
        let (date, subject) = (self.now.unwrap_or_default(), &story::mail_subject(game));
        let letter = Letter { is_draft, game: self.log().id(), date, from, to, subject, body, attachments };
        Ok(Mail { bytes: letter.to_eml(), digest: letter.digest() })
    }

    /// Signs what belongs to the moment at which a turn leaves: its date, and any offer that the player's own steps
    /// have passed by. If an earlier attempt to send has failed, its date gives way to this one.
    pub fn sign_for_leaving(&mut self) -> Result<()> {
        let is_unsent = self.log().moves().last().is_some_and(|last| self.saved.has_unsent(last.hash()));
        let earlier = self.log().sent_remark(self.log().entries()).map(|it| it.hash());
        if let Some(date) = earlier.filter(|&date| is_unsent && self.saved.has_unsent(date)) {
            self.saved.remove_if_unsent(date);
            self.game = self.reopen(self.saved.log(), self.log().entries())?;
        }
        if is_unsent {
            self.game.date_hand_off()?;
        }
        let replaced = self.game.renew_offers()?;
        self.note_signed();
        let private: Vec<_> = replaced.into_iter().filter(|&offer| self.saved.is_private(offer)).collect();
        private.iter().for_each(|&offer| self.saved.remove_if_unsent(offer));
        if private.is_empty() { Ok(()) } else { self.rewind() }
    }

    /// Ends undo. It must be done before any byte goes.
    pub fn let_leave(&mut self) -> Result<()> {
        self.stale.record |= self.saved.unsent() > 0;
        self.saved.mark_leaving();
        self.save()
    }

    /// Counts what was let leave as sent. It must be done only once every byte has gone.
    pub fn note_sent(&mut self) {
        let (unsent, had_an_entry) = (self.saved.unsent(), self.saved.has_unsent_entry());
        self.saved.mark_sent();
        self.stale.record |= self.saved.unsent() != unsent;
        if had_an_entry && !self.saved.has_unsent_entry() {
            self.meta.since = self.now;
        }
    }
}
