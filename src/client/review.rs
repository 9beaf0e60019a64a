//! Judging a log from nothing, with no key and no store.

use super::summary::ids;
use super::{Delivery, Error, Result, Sight, Summary, story};
use crate::game::{About, Passage, SeatSet};
use crate::log::Log;
use crate::post;
use crate::referee::{Audit, Fault, Finding, Game, Keys};
use crate::titles::TITLES;

pub struct Review {
    /// Which game it is, and who played. Of a log that breaks the rules it tells only as far as the seating,
    /// and nothing if the fault lies there.
    pub account: Option<Account>,
    pub judgement: Judgement,
}

pub struct Account {
    pub about: &'static About,
    pub summary: Summary,
    pub standing: String,
    pub proofs: usize,
    /// Where its ruleset differs from the standard one, a line each.
    pub ruleset_differences: Vec<String>,
    pub story: Vec<Passage>,
    pub claims: Vec<super::Claim>,
    /// The last position, as anyone may see it.
    pub sight: Sight,
}

#[derive(Clone, Debug)]
pub enum Judgement {
    /// Every signature, rule and proof holds, and the published keys open a game that kept every rule.
    Clean,
    /// Every proof holds, but these seats have not published their keys.
    Unaudited { missing: Vec<String> },
    /// A validly signed document breaks the rules. `entry` is `None` for a closing statement.
    Cheated { entry: Option<usize>, seat: String, reason: String, error: Error },
}

/// A log whose signatures and links hold, and whose rules and proofs are yet to be checked.
pub struct Candidate(pub(super) Log);

impl Candidate {
    /// From the bytes of a log's own file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Self(Log::parse(&post::text(bytes))?))
    }

    pub fn from_delivery(delivery: Delivery) -> Result<Self> {
        Ok(Self(Log::from_documents(delivery.parcels.into_iter().flat_map(|parcel| parcel.documents))?))
    }

    pub fn has_a_free_seat(&self) -> bool {
        self.0.free_seats().next().is_some()
    }

    /// What its players call themselves.
    pub fn names(&self) -> impl Iterator<Item = Option<&str>> {
        self.0.players().map(|player| player.name.as_deref())
    }

    /// Checks every rule and proof. A breach is an error.
    pub fn verify(self) -> Result<Account> {
        Account::of(&Game::open(TITLES, self.0, Keys::None, 0)?)
    }

    /// Like [`Self::verify`], but a breach is a judgement. Keys are not looked at, so the best is `Unaudited`.
    pub(super) fn review(self) -> Result<Review> {
        let audit = match Game::open(TITLES, self.0.clone(), Keys::None, 0) {
            Ok(game) => Audit { verdict: Finding::Unaudited { missing: Vec::new() }, game: Some(game) },
            Err(fault) => Audit { verdict: Finding::Cheated(fault), game: None },
        };
        Review::of(&self.0, &audit)
    }

    /// Also opens the game with its published keys. A breach is a judgement, and an error a log that cannot be judged.
    pub fn audit(self) -> Result<Review> {
        Review::of(&self.0, &Audit::of(TITLES, self.0.clone())?)
    }
}

impl Review {
    pub(super) fn of(log: &Log, audit: &Audit) -> Result<Self> {
        let judgement = match (&audit.verdict, &audit.game) {
            (Finding::Clean, _) => Judgement::Clean,
            (Finding::Unaudited { missing }, game) => {
                Judgement::Unaudited { missing: game.iter().flat_map(|game| ids(game, missing)).collect() }
            }
            (Finding::Cheated(fault), _) => match fault.clone() {
                Fault::Breach { entry, seat, reason } => {
                    Judgement::Cheated { entry, seat: seat.to_string(), reason, error: fault.clone().into() }
                }
                other => return Err(other.into()),
            },
        };
        let seated = || {
            let seating = Log::from_documents(log.documents().take(log.players().count())).ok()?;
            Game::open(TITLES, seating, Keys::None, 0).ok()
        };
        let account = audit.game.clone().or_else(seated).as_ref().map(Account::of).transpose()?;
        Ok(Self { account, judgement })
    }

    /// The verdict and what game it was, a line each.
    pub fn tell(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let verdict = format!("Audit: {}.", self.judgement.word());
        let Some(account) = &self.account else { return vec![verdict] };
        lines.extend(account.introduce());
        let keys = match &self.judgement {
            Judgement::Cheated { .. } => return [lines, vec![verdict]].concat(),
            Judgement::Unaudited { missing } => {
                format!("the {} have not published their key", account.summary.sides(missing))
            }
            Judgement::Clean => "the published keys open a game that kept every rule".to_owned(),
        };
        let (entries, proofs) = (account.summary.entries, account.proofs);
        lines.extend(account.course());
        lines.push(account.standing.clone());
        lines.push(format!("{verdict} All is valid (entries: {entries}, proofs: {proofs}); {keys}."));
        lines
    }
}

impl Judgement {
    /// The word that scripts read.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Unaudited { .. } => "unaudited",
            Self::Cheated { .. } => "cheated",
        }
    }
}

impl Account {
    fn of(game: &Game) -> Result<Self> {
        Ok(Self {
            about: game.about(),
            summary: Summary::of(game),
            standing: story::standing(game),
            proofs: game.proofs_verified(),
            ruleset_differences: game.ruleset_differences()?,
            claims: game.claims().to_vec(),
            story: game.story().cloned().collect(),
            sight: Sight::new(game.about(), game.scene(SeatSet::NONE), None, Vec::new(), true),
        })
    }

    /// The dates, the claims, and who was dropped, a line each.
    pub fn course(&self) -> Vec<String> {
        let (Summary { dates, dropped, .. }, mut lines) = (&self.summary, Vec::new());
        if let Some(dates) = dates {
            let pace =
                dates.pace.map(|pace| format!(" The pace is {}.", pace.in_words())).unwrap_or_default();
            let (began, last) = (dates.began.in_words(), dates.last.in_words());
            lines.push(format!(
                "By its players' own dates it began on {began}, and last changed hands on {last}.{pace}"
            ));
        }
        for claim in &self.claims {
            let answer = claim.answered.map_or("No hand-off has come since.".to_owned(), |date| {
                format!("The next hand-off is dated {}.", date.in_words())
            });
            lines.push(format!("Claim of {}: {} {answer}", claim.date.in_words(), claim.text));
        }
        if !dropped.is_empty() {
            let names = self.summary.sides(dropped);
            lines.push(format!("The others voted to go on without the {names}, whose key is not needed."));
        }
        lines
    }

    /// The title, the players and the ruleset, a line each.
    pub fn introduce(&self) -> Vec<String> {
        let Summary { game, scenario, players, .. } = &self.summary;
        let heading = format!("{} ({scenario}), game {game:.8}:", self.about.name);
        let told = [heading, story::players(players, &[]), story::ruleset(&self.ruleset_differences)];
        told.iter().flat_map(|text| text.lines()).map(str::to_owned).collect()
    }
}
