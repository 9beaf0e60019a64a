//! Finding the documents in whatever arrived: a log, an armoured block, a chat's pieces, or a mail that holds any.

use std::collections::HashMap;

use super::chat::Pieces;
use super::mime::{self, Found};
use super::{TransportError, armour, hand_over, pasted};
use crate::crypto::Hash;
use crate::log::{Document, LogError, MAX_LOG_BYTES, yaml};

/// A long thread quotes every earlier log; a text of nothing but their first lines is not worth the time.
const MAX_PASTED: usize = 1000;

/// Some documents of one game, in order; never none. Their signatures have not been checked.
#[derive(Clone, Debug)]
pub struct Parcel {
    /// The game that they are said to be of. Moves alone do not say.
    pub game: Option<Hash>,
    pub documents: Vec<Document>,
}

impl Parcel {
    pub fn of(documents: Vec<Document>) -> Result<Self, TransportError> {
        let game = match documents.first().ok_or(TransportError::Empty)? {
            Document::Invitation(invitation) => Some(invitation.hash()),
            Document::Join(join) => Some(join.game),
            Document::Remark(remark) => Some(remark.game),
            Document::Closing(closing) => Some(closing.game),
            Document::Move(_) => None,
        };
        Ok(Self { game, documents })
    }

    pub fn from_yaml(text: &str) -> Result<Self, TransportError> {
        Self::of(yaml::read(text)?)
    }

    /// Whether it begins at the invitation, and so can be checked with nothing else.
    pub fn is_whole(&self) -> bool {
        matches!(self.documents.first(), Some(Document::Invitation(_)))
    }
}

/// Something that was meant as a parcel and cannot be read.
#[derive(Debug)]
pub struct Damage {
    pub error: TransportError,
    /// The hash of its last document, if that much can be made out.
    pub head: Option<Hash>,
}

/// All that one file held. A reply often quotes the turn that it answers, whole or in part.
#[derive(Debug, Default)]
pub struct Delivery {
    /// Those that begin earliest come first; never none.
    pub parcels: Vec<Parcel>,
    pub damage: Vec<Damage>,
    /// Whether the file was a log and nothing else.
    pub bare: bool,
    /// If it was a hand-over file.
    pub hand_over: Option<hand_over::HandOver>,
}

impl Delivery {
    pub fn unpack(bytes: &[u8]) -> Result<Self, TransportError> {
        if super::stored::is_a_backup(bytes) {
            return Err(TransportError::NotATurn);
        }
        let mut search = Search::default();
        mime::for_each_text(bytes, &mut |found| search.visit(found))?;
        let mut delivery = search.finish()?;
        delivery
            .parcels
            .sort_by_key(|parcel| parcel.documents.iter().find_map(Document::entry).unwrap_or(usize::MAX));
        Ok(delivery)
    }

    fn add(&mut self, blocks: Vec<Result<Parcel, Damage>>) {
        for block in blocks {
            match block {
                Ok(parcel) => self.parcels.push(parcel),
                Err(damage) => self.damage.push(damage),
            }
        }
    }

    /// A delivery for each game that it holds. Damage goes with the first.
    pub fn by_game(mut self) -> Vec<Self> {
        let mut deliveries: Vec<Self> = Vec::new();
        for parcel in self.parcels {
            match deliveries.iter_mut().find(|it| parcel.game.is_none() || it.parcels[0].game == parcel.game)
            {
                Some(delivery) => delivery.parcels.push(parcel),
                None => {
                    let damage = std::mem::take(&mut self.damage);
                    deliveries.push(Self {
                        parcels: vec![parcel],
                        damage,
                        bare: self.bare,
                        hand_over: self.hand_over.take(),
                    });
                }
            }
        }
        deliveries
    }
}

/// Whether the beginning of a text has the fields of a log, which other YAML does not.
fn has_a_log_s_fields(text: &str) -> bool {
    let key =
        |line: &str| line.split_once(':').map(|(key, _)| key.trim_matches([' ', '"', '\'']).to_lowercase());
    let keys: Vec<_> = text.lines().take(200).filter_map(key).collect();
    let fields = ["entry", "remark", "closing", "seat", "seats", "prev", "sig"];
    fields.iter().filter(|field| keys.iter().any(|key| key == *field)).count() > 1
}

/// A delivery in the making.
#[derive(Default)]
struct Search {
    delivery: Delivery,
    /// Pasted logs that cannot be read, each with its last signature if it has come to one.
    spoilt: Vec<(TransportError, Option<String>)>,
    pasted: usize,
    /// The pieces of one turn may lie in several mails or files.
    pieces: Pieces,
    /// What to blame if there is nothing else at all.
    suspect: Option<TransportError>,
}

impl Search {
    fn visit(&mut self, found: Found<'_>) {
        match found {
            Found::WholeFile(text) => self.search(text, true),
            Found::Part(text) => self.search(text, false),
            Found::Unreadable(error) => self.take(Err(error)),
            // A block comes through some of these formats unharmed.
            Found::Foreign(foreign, text) => {
                let letters = if text.len() > MAX_LOG_BYTES { String::new() } else { armour::letters(text) };
                let blocks = armour::read(&letters);
                if blocks.iter().any(Result::is_err) || text.contains("sig: ") {
                    self.take(Err(TransportError::Foreign(foreign)));
                }
                self.delivery.parcels.extend(blocks.into_iter().flatten());
                self.suspect.get_or_insert(TransportError::Foreign(foreign));
            }
        }
    }

    fn search(&mut self, text: &str, alone: bool) {
        if hand_over::is_one(text) {
            return match hand_over::read(text) {
                Ok(Delivery { parcels, hand_over, .. }) => {
                    self.delivery.parcels.extend(parcels);
                    self.delivery.hand_over = hand_over;
                }
                Err(error) => self.take(Err(error)),
            };
        }
        let first =
            text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['#', '-']));
        let number = first.and_then(|line| line.strip_prefix("entry:"));
        let looks_like_a_log = number
            .is_some_and(|it| !it.trim_start_matches([' ', '"', '\'']).starts_with(char::is_alphabetic));
        let whole = Parcel::from_yaml(text);
        if text.len() > MAX_LOG_BYTES && !looks_like_a_log && !has_a_log_s_fields(text) {
            let limit = MAX_LOG_BYTES >> 20;
            self.suspect.get_or_insert(TransportError::Intricate { limit, what: "MiB for one text" });
            return;
        }
        // A long text may have been read to its end already, and a second reading would double its cost.
        let long = text.len() > yaml::LONG_TEXT_BYTES;
        if whole.is_ok() || text.len() > MAX_LOG_BYTES || alone && looks_like_a_log {
            // Other words may follow it, such as a mailing list's footer.
            if whole.is_err() && !long && self.take_pasted(text).0 > 0 {
                return;
            }
            self.delivery.bare = alone;
            return self.take(whole.map_err(|error| match error {
                TransportError::Log(LogError::NotALog(cause)) => LogError::Damaged { entry: 1, cause }.into(),
                other => other,
            }));
        }
        let letters = armour::letters(text);
        let (blocks, any_pieces) = (armour::read(&letters), self.pieces.gather(&letters));
        drop(letters);
        if blocks.is_empty() && !any_pieces {
            let no_log =
                matches!(whole, Err(TransportError::Log(LogError::NotALog(_)) | TransportError::Empty))
                    || !looks_like_a_log && !has_a_log_s_fields(text);
            if !no_log && long || self.take_pasted(text).1 == 0 && !no_log && (alone || looks_like_a_log) {
                self.take(whole);
            }
        }
        self.delivery.add(blocks);
    }

    /// Returns how many logs it read, and how many it found.
    fn take_pasted(&mut self, text: &str) -> (usize, usize) {
        let (parcels, found) = (self.delivery.parcels.len(), self.pasted);
        for log in pasted::logs(text).take(MAX_PASTED + 1 - self.pasted) {
            self.pasted += 1;
            let last =
                || log.text.rsplit_once("sig:").filter(|_| log.ended).map(|(_, it)| it.trim().to_owned());
            match Parcel::from_yaml(&log.text) {
                Ok(parcel) if parcel.is_whole() => self.delivery.parcels.push(parcel),
                Ok(_) => self.spoilt.push((LogError::Gap { missing: 1 }.into(), last())),
                Err(TransportError::Log(error @ LogError::Damaged { .. })) => {
                    self.spoilt.push((TransportError::Pasted(error), last()));
                }
                Err(error) => self.spoilt.push((error, None)),
            }
        }
        (self.delivery.parcels.len() - parcels, self.pasted - found)
    }

    fn take(&mut self, parcel: Result<Parcel, TransportError>) {
        match parcel {
            Ok(parcel) => self.delivery.parcels.push(parcel),
            Err(error) => self.delivery.damage.push(Damage { error, head: None }),
        }
    }

    fn finish(self) -> Result<Delivery, TransportError> {
        let Self { mut delivery, spoilt, pasted, pieces, suspect } = self;
        delivery.add(pieces.assemble()?);
        if pasted > MAX_PASTED {
            return Err(TransportError::Intricate { limit: MAX_PASTED, what: "pasted logs" });
        }
        // A mail often has the same log twice, as wrapped text and as HTML, or new above and old below.
        let documents =
            delivery.parcels.iter().flat_map(|parcel| &parcel.documents).filter(|_| !spoilt.is_empty());
        let signed: HashMap<_, _> =
            documents.filter_map(|it| Some((it.yaml().rsplit_once("sig: ")?.1.trim(), it.hash()))).collect();
        let head = |last: Option<String>| signed.get(last?.as_str()).copied();
        delivery.damage.extend(spoilt.into_iter().map(|(error, last)| Damage { error, head: head(last) }));
        if delivery.parcels.is_empty() {
            let damage = delivery.damage.into_iter().next().map(|damage| damage.error);
            return Err(damage.or(suspect).unwrap_or(TransportError::Empty));
        }
        Ok(delivery)
    }
}
