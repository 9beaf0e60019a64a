//! Judging a log from nothing, with no key and no store.

use crate::app::{Delivery, Error, Result, SeatView, Substitution, Summary, TakeBack, ids, story};
use crate::game::{About, Passage, SeatSet, words};
use crate::log::Log;
use crate::referee::{self, Audit, Fault, Game, Keys};
use crate::titles::TITLES;
use crate::transport;

pub struct Review {
    /// Which game it is, and who played. Of a log that breaks the rules it tells only as far as the seating,
    /// and nothing if the fault lies there.
    pub account: Option<GameRecord>,
    pub verdict: Verdict,
}

pub struct GameRecord {
    pub about: &'static About,
    pub summary: Summary,
    pub standing: String,
    pub proofs: usize,
    /// Where its ruleset differs from the standard one, a line each.
    pub ruleset_differences: Vec<String>,
    pub story: Vec<Passage>,
    pub claims: Vec<crate::app::PaceClaim>,
    /// The last position, as anyone may see it.
    pub seat_view: SeatView,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// Every signature, rule and proof holds, and the published keys open a game that kept every rule.
    Clean,
    /// Every proof holds, but these seats have not published their keys.
    Unaudited { missing: Vec<String> },
    /// A validly signed document breaks the rules. `entry` is `None` for a closing statement.
    Cheated { entry: Option<usize>, seat: String, reason: String, error: Error },
}

/// A log whose signatures and links hold, and whose rules and proofs are yet to be checked.
#[derive(Clone)]
pub struct UncheckedLog(pub(crate) Log);

impl UncheckedLog {
    /// From the bytes of a log's own file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Self(Log::parse(&transport::text(bytes))?))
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
    pub fn verify(self) -> Result<GameRecord> {
        GameRecord::of(&Game::open(TITLES, self.0, Keys::None, 0)?)
    }

    /// Like [`Self::verify`], but a breach is a verdict. Keys are not looked at, so the best is `Unaudited`.
    pub(crate) fn review(self) -> Result<Review> {
        let audit = match Game::open(TITLES, self.0.clone(), Keys::None, 0) {
            Ok(game) => {
                Audit { verdict: referee::Verdict::Unaudited { missing: Vec::new() }, game: Some(game) }
            }
            Err(fault) => Audit { verdict: referee::Verdict::Cheated(fault), game: None },
        };
        Review::of(&self.0, &audit)
    }

    /// Also opens the game with its published keys. A breach is a verdict, and an error a log that cannot be judged.
    pub fn audit(self) -> Result<Review> {
        Review::of(&self.0, &Audit::of(TITLES, self.0.clone())?)
    }
}

impl Review {
    pub(crate) fn of(log: &Log, audit: &Audit) -> Result<Self> {
        let verdict = match (&audit.verdict, &audit.game) {
            (referee::Verdict::Clean, _) => Verdict::Clean,
            (referee::Verdict::Unaudited { missing }, game) => {
                Verdict::Unaudited { missing: game.iter().flat_map(|game| ids(game, missing)).collect() }
            }
            (referee::Verdict::Cheated(fault), _) => match fault.clone() {
                Fault::Breach { entry, seat, reason } => {
                    Verdict::Cheated { entry, seat: seat.to_string(), reason, error: fault.clone().into() }
                }
                other => return Err(other.into()),
            },
        };
        let seated = || {
            let seating = Log::from_documents(log.documents().take(log.players().count())).ok()?;
            Game::open(TITLES, seating, Keys::None, 0).ok()
        };
        let account = audit.game.clone().or_else(seated).as_ref().map(GameRecord::of).transpose()?;
        Ok(Self { account, verdict })
    }

    /// The verdict and what game it was, a line each.
    pub fn tell(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let verdict = format!("Audit: {}.", self.verdict.word());
        let Some(account) = &self.account else { return vec![verdict] };
        lines.extend(account.introduce());
        let keys = match &self.verdict {
            Verdict::Cheated { .. } => return [lines, vec![verdict]].concat(),
            Verdict::Unaudited { missing } => {
                format!("the {} have not published their key", account.summary.sides(missing))
            }
            Verdict::Clean => "the published keys open a game that kept every rule".to_owned(),
        };
        let (entries, proofs) = (account.summary.entries, account.proofs);
        lines.extend(account.course());
        lines.push(account.standing.clone());
        lines.push(format!("{verdict} All is valid (entries: {entries}, proofs: {proofs}); {keys}."));
        lines
    }
}

impl Verdict {
    /// The word that scripts read.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Unaudited { .. } => "unaudited",
            Self::Cheated { .. } => "cheated",
        }
    }
}

impl GameRecord {
    fn of(game: &Game) -> Result<Self> {
        Ok(Self {
            about: game.about(),
            summary: Summary::of(game),
            standing: story::standing(game),
            proofs: game.proofs_verified(),
            ruleset_differences: game.ruleset_differences()?,
            claims: game.claims().to_vec(),
            story: game.story().cloned().collect(),
            seat_view: SeatView::new(game.about(), game.scene(SeatSet::NONE), None, Vec::new(), true),
        })
    }

    /// The dates, the claims, what was taken back, and who left, a line each.
    pub fn course(&self) -> Vec<String> {
        let (Summary { dates, dropped, take_backs, substitutions, .. }, mut lines) =
            (&self.summary, Vec::new());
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
        for TakeBack { entry, seat, to } in take_backs {
            let (name, steps) =
                (self.summary.sides(std::slice::from_ref(seat)), words::count(entry - 1 - to, "step"));
            lines.push(format!("At entry {entry} the {name} took back {steps}, with everyone's consent."));
        }
        for Substitution { entry, from, to, .. } in substitutions {
            let [left, came] = [from, to].map(|it| {
                let name = it.name.as_deref().map(|name| format!(", named {}", story::quoted(name)));
                format!("{}{}", it.fingerprint.as_deref().unwrap_or_default(), name.unwrap_or_default())
            });
            lines.push(format!(
                "At entry {entry} a substitute took over the {}. Before: {left}. Since: {came}.",
                to.side
            ));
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
