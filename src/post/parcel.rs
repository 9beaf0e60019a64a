//! Finding the documents in whatever arrived: a log, an armoured block, or a mail that holds either.

use super::mime::{self, Place};
use super::{PostError, armour};
use crate::crypto::Hash;
use crate::log::{Document, LogError, MAX_LOG_BYTES, yaml};

/// Some documents of one game, in order; never none. Their signatures have not been checked.
#[derive(Clone, Debug)]
pub struct Parcel {
    /// The game that they are said to be of. Moves alone do not say.
    pub game: Option<Hash>,
    pub documents: Vec<Document>,
}

impl Parcel {
    pub fn of(documents: Vec<Document>) -> Result<Self, PostError> {
        let game = match documents.first().ok_or(PostError::Empty)? {
            Document::Invitation(invitation) => Some(invitation.hash()),
            Document::Join(join) => Some(join.game),
            Document::Closing(closing) => Some(closing.game),
            Document::Move(_) => None,
        };
        Ok(Self { game, documents })
    }

    pub fn from_yaml(text: &str) -> Result<Self, PostError> {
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
    pub error: PostError,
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
}

impl Delivery {
    pub fn unpack(bytes: &[u8]) -> Result<Self, PostError> {
        let mut delivery = Self::default();
        mime::for_each_text(bytes, &mut |text, place| delivery.search(text, place))?;
        if delivery.parcels.is_empty() {
            return Err(delivery.damage.into_iter().next().map_or(PostError::Empty, |damage| damage.error));
        }
        delivery.parcels.sort_by_key(|parcel| parcel.documents[0].entry().unwrap_or(usize::MAX));
        Ok(delivery)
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
                    deliveries.push(Self { parcels: vec![parcel], damage, bare: self.bare });
                }
            }
        }
        deliveries
    }

    fn search(&mut self, text: &str, place: Place) {
        let first =
            text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['#', '-']));
        let looks_like_a_log = first.is_some_and(|line| line.starts_with("entry:"));
        let (whole, alone) = (Parcel::from_yaml(text), place == Place::WholeFile);
        if whole.is_ok() || text.len() > MAX_LOG_BYTES || alone && looks_like_a_log {
            self.bare = alone;
            return self.take(whole.map_err(|error| match error {
                PostError::Log(LogError::NotALog(cause)) => LogError::Damaged { entry: 1, cause }.into(),
                other => other,
            }));
        }
        let blocks = armour::read(text);
        if blocks.is_empty() {
            let no_log = matches!(whole, Err(PostError::Log(LogError::NotALog(_)) | PostError::Empty));
            // A long text may have been read to its end already, and a second reading would double its cost.
            if !no_log && text.len() > yaml::LONG_TEXT_BYTES {
                self.take(whole);
            } else if let Some(pasted) = pasted_log(text) {
                self.take(pasted);
            } else if !no_log && (alone || looks_like_a_log) {
                self.take(whole);
            }
        }
        for block in blocks {
            match block {
                Ok(parcel) => self.parcels.push(parcel),
                Err(damage) => self.damage.push(damage),
            }
        }
    }

    fn take(&mut self, parcel: Result<Parcel, PostError>) {
        match parcel {
            Ok(parcel) => self.parcels.push(parcel),
            Err(error) => self.damage.push(Damage { error, head: None }),
        }
    }
}

/// The part of a message that is a log, without its quoting or what stands above and below.
fn pasted_log(text: &str) -> Option<Result<Parcel, PostError>> {
    let begins = |line: &str| line.starts_with("entry: ") || line.starts_with("closing: ");
    let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']));
    let (mut log, mut end) = (String::new(), None);
    for line in lines.skip_while(|line| !begins(line)) {
        log.extend([line, "\n"]);
        if line.starts_with("sig: ") {
            end = Some(log.len());
        } else if begins(line) {
            // An entry that never reaches its signature must show as damage.
            end = None;
        }
    }
    log.truncate(end.unwrap_or(log.len()));
    let whole = |parcel: Parcel| Some(parcel).filter(Parcel::is_whole).ok_or(LogError::Gap { missing: 1 });
    log.contains("\nseat: ").then(|| Ok(whole(Parcel::from_yaml(&log)?)?))
}
