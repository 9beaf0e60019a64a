//! Starting a game, and taking a seat in one.

use super::{AnyTitle, Fault, Game, Keys};
use crate::crypto::{Fingerprint, Identity, Salt, random};
use crate::date::{Date, Pace};
use crate::game::{Refusal, Seat, Setup, Version, ensure, words};
use crate::log::{
    Document, Format, Invitation, Join, KeySource, Log, MAX_NAME_BYTES, Player, SeatId, Signed, Solitaire,
};

/// What a host chooses.
pub struct NewGame<'a> {
    pub title: &'static dyn AnyTitle,
    pub seat: Seat,
    pub format: Format,
    /// It is not used in format 1.
    pub date: Date,
    pub pace: Option<Pace>,
    /// The ruleset's default if `None`.
    pub scenario: Option<&'a str>,
    /// An edited ruleset, as YAML.
    pub rules: Option<&'a str>,
    /// For a solitaire game, the opponent's level.
    pub solo: Option<&'a str>,
    pub name: Option<&'a str>,
    /// The only keys that may join; any may if there are none.
    pub invited: Vec<Fingerprint>,
}

#[cfg(any(test, feature = "internals"))]
impl<'a> NewGame<'a> {
    /// The standard game, open to anyone.
    pub fn standard(title: &'static dyn AnyTitle, seat: Seat) -> Self {
        Self {
            title,
            seat,
            format: Format::LATEST,
            date: Date::default(),
            pace: None,
            scenario: None,
            rules: None,
            solo: None,
            name: None,
            invited: Vec::new(),
        }
    }
}

impl Game {
    /// Signs an invitation. In solitaire the opponent takes its seat at once.
    pub fn create(new: NewGame<'_>, identity: &Identity) -> Result<Self, Fault> {
        let about = new.title.about();
        let ruleset = new.title.ruleset(new.rules)?;
        let scenario = new.title.scenario(&ruleset, new.scenario)?;
        let opponent = about.all_seats().find(|&seat| seat != new.seat).unwrap_or(new.seat);
        let solo = new.solo.map(|level| crate::game::Solo { opponent, level: words::normal(level) });
        // Whatever the title refuses here is the host's own mistake, not a breach.
        let version = Version::chosen(new.format.rules())?;
        let setup = Setup { scenario: scenario.clone(), host: new.seat, solo: solo.clone(), version };
        new.title.start(&ruleset, &setup)?;

        let id = |seat| {
            about.seat(seat).id.parse::<SeatId>().map_err(|()| Refusal::new("a seat has no valid name"))
        };
        if new.pace.is_some() && new.solo.is_some() {
            return Err(Refusal::new("solitaire has no pace").into());
        }
        let (host, source) = player(id(new.seat)?, new.name, identity, new.format)?;
        let invitation = Invitation {
            format: new.format,
            date: (new.format > Format::One).then(|| new.date.rounded(new.pace)),
            pace: new.pace,
            title: about.id.to_owned(),
            rules_version: version.number(),
            scenario,
            seats: about.all_seats().map(id).collect::<Result<_, _>>()?,
            solo: solo
                .map(|solo| id(opponent).map(|opponent| Solitaire { opponent, level: solo.level }))
                .transpose()?,
            invited: new.invited,
            host,
            source,
            ruleset,
        };
        let log = Log::from_documents([Document::Invitation(Signed::new(&invitation, identity)?)])?;
        let mut game = Self::replay(new.title, log, Keys::Mine(identity), 0, &mut |_| {})?;
        game.set_clock(Some(new.date));
        if new.solo.is_some() {
            game.join(opponent, None, identity)?;
        }
        Ok(game)
    }

    /// Takes a free seat.
    pub fn join(&mut self, seat: Seat, name: Option<&str>, identity: &Identity) -> Result<(), Fault> {
        let id = self.seat_id(seat).clone();
        let entry = self.log.join_number(&id).filter(|_| self.log.player(&id).is_none());
        let entry = entry.ok_or_else(|| Refusal::new(format!("the {id} seat is taken")))?;
        let (invited, mine) = (&self.log.invitation().invited, identity.public().fingerprint());
        if !invited.is_empty() && !invited.contains(&mine) {
            let refusal = Refusal::new(format!("this invitation is only for {}", words::list(invited, "or")));
            return Err(refusal.hint(format!("Your key is {mine}. Ask the host to invite it.")).into());
        }
        let (player, source) = player(id, name, identity, self.format())?;
        let join = Join { entry, player, source, game: self.log.id(), date: self.today() };
        let mut log = self.log.clone();
        log.add(Document::Join(Signed::new(&join, identity)?))?;
        *self =
            Self { now: self.now, ..Self::replay(self.title, log, Keys::Mine(identity), 0, &mut |_| {})? };
        Ok(())
    }

    /// Every place where the game's ruleset is not a standard one for its format, a line each.
    pub fn ruleset_differences(&self) -> Result<Vec<String>, Fault> {
        Ok(self.title.differences(&self.log.invitation().ruleset, self.format())?)
    }
}

fn player(
    seat: SeatId,
    name: Option<&str>,
    identity: &Identity,
    format: Format,
) -> Result<(Player, KeySource), Refusal> {
    let salt = Salt(random());
    let lock = (format < Format::Three).then(|| identity.salted_seat_key(seat.as_str(), &salt).lock());
    Ok((Player { seat, name: checked_name(name)?, key: identity.public() }, KeySource { salt, lock }))
}

pub(super) fn checked_name(name: Option<&str>) -> Result<Option<String>, Refusal> {
    ensure!(
        name.unwrap_or_default().len() <= MAX_NAME_BYTES,
        "a name is at most {MAX_NAME_BYTES} bytes long"
    );
    Ok(name.filter(|name| !name.is_empty()).map(str::to_owned))
}
