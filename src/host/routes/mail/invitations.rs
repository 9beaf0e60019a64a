//! The invitations that have come by mail. Each waits in a tray until the player takes a seat.

use std::collections::BTreeSet;

use super::incoming::Incoming;
use super::tray::Tray;
use super::{Account, smtp};
use crate::app::{Address, Delivery, GameId, GameRecord, OnFork, Result, UncheckedLog};
use crate::host::Home;
use crate::log::{Document, Log};
use crate::transport::{self, Parcel, merge};

/// Anyone can send them, so only the latest are kept. The rest are still in the mailbox.
const MAX_INVITATIONS: usize = 20;
/// For the invitation itself, and the other players' answers.
const MAX_ITEMS: usize = 16;

pub struct Invitation {
    pub record: GameRecord,
    pub delivery: Delivery,
    /// Whom the player's turns will go to if they accept: the sender, and then the others who were invited.
    pub players: Vec<Address>,
}

/// Keeps what is of a game that has not begun, and in which the player has no seat.
pub(super) fn keep(home: &Home, mail: &Incoming, parcel: Parcel) -> Result<()> {
    let has_begun = parcel.documents.iter().any(|it| matches!(it, Document::Move(_)));
    let Some(game) = parcel.game.filter(|_| parcel.is_whole() && !has_begun) else { return Ok(()) };
    let tray = Tray::of(home, game);
    if home.games()?.contains(&game) || tray.ledger()?.items.len() >= MAX_ITEMS {
        return Ok(());
    }
    tray.add(mail, parcel)
}

/// Removes the oldest of the trays that are not of `games`.
pub(super) fn prune(home: &Home, games: &BTreeSet<GameId>) -> Result<()> {
    let others = Tray::all(home)?.into_iter().filter(|tray| !games.contains(&tray.game));
    others.skip(MAX_INVITATIONS).for_each(Tray::remove);
    Ok(())
}

/// Those that have been collected, and have a seat free. Each is verified. The latest comes first.
pub fn waiting(home: &Home) -> Result<Vec<Invitation>> {
    let Ok(Some(account)) = Account::of(home) else { return Ok(Vec::new()) };
    let known = home.games()?;
    let trays = Tray::all(home)?.into_iter().filter(|tray| !known.contains(&tray.game));
    Ok(trays.filter_map(|tray| read(&tray, &account.address)).collect())
}

fn read(tray: &Tray, me: &Address) -> Option<Invitation> {
    let mut items = tray
        .first_items()
        .ok()?
        .into_iter()
        .map(|(item, bytes)| (item, transport::text(&bytes).into_owned()));
    let (first, mut log) = items.find_map(|(item, text)| Some((item, Log::parse(&text).ok()?)))?;
    for parcel in items.flat_map(|(_, text)| Parcel::from_yaml(&text)) {
        log = merge::merge(&log, &parcel, None, OnFork::Refuse).map_or(log, |merged| merged.log);
    }
    let mut players = vec![first.from?];
    let others: Vec<_> = first.recipients.into_iter().filter(|it| it != me && *it != players[0]).collect();
    // A mail to more people than there are seats is an open invitation, and the answer is for its sender alone.
    if others.len() + 2 <= log.invitation().seats.len() {
        players.extend(others);
    }
    players.iter().map(smtp::recipient).collect::<Result<Vec<_>>>().ok()?;
    let delivery =
        Delivery { parcels: vec![Parcel::of(log.documents().collect()).ok()?], ..Delivery::default() };
    let record = Some(UncheckedLog(log)).filter(UncheckedLog::has_a_free_seat)?.verify().ok()?;
    Some(Invitation { record, delivery, players })
}
