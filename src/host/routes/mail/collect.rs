//! Finding the mails of games, and no others, and sorting them into trays.
//!
//! The server does the searching, so nothing of any other mail is downloaded. It searches only what has come since
//! the last time, so the size of the mailbox does not matter.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::imap::{Imap, quoted};
use super::incoming::{Incoming, Sort};
use super::tray::Tray;
use super::{Account, account, invitations};
use crate::app::{Address, Delivery, GameId, Limit, Result, RouteAddress, Selection};
use crate::host::{Home, now};
use crate::transport::TransportError;
use crate::transport::mail::DOMAIN;

const DAY: i64 = 24 * 60 * 60;
/// How far back a new mailbox is searched for invitations.
const INVITATION_DAYS: i64 = 14;
/// Servers limit the length of a command.
const KEYS_AT_ONCE: usize = 40;
const ARMOUR: &str = r#"BODY "BEGIN FOGPOST""#;

/// How far the mailbox has been read.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Progress {
    account: String,
    folders: BTreeMap<String, Folder>,
}

/// Every mail below `next` that one of `keys` finds has been sorted.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Folder {
    validity: u32,
    next: u32,
    keys: BTreeSet<String>,
}

/// A game that is being given the mail route, which the home does not know of yet.
pub(super) type NewGame<'a> = Option<(GameId, &'a [Address])>;

struct Collector<'a> {
    home: &'a Home,
    address: &'a Address,
    /// The games that travel by mail.
    games: BTreeSet<GameId>,
    /// IMAP's search keys, each with the time from which it may find something that is needed.
    keys: BTreeMap<String, i64>,
}

/// It leaves the inbox open. Returns whether it found any mail.
pub(super) fn collect(home: &Home, account: &Account, imap: &mut Imap, new: NewGame<'_>) -> Result<bool> {
    let _lock = home.lock_named("mailbox")?;
    let collector = Collector::new(home, &account.address, new)?;
    let (file, name) = (home.subfolder("mailbox")?.join("progress.json"), account.name());
    let known = account::read::<Progress>(&file).ok().flatten().filter(|it| it.account == name);
    let (mut progress, mut found) =
        (known.unwrap_or(Progress { account: name, ..Progress::default() }), false);
    for name in imap.folders()? {
        let Some(numbering) = imap.examine(&name)? else { continue };
        let before = progress.folders.get(&name).filter(|it| it.validity == numbering.validity).cloned();
        let mails = collector.search(imap, &before.clone().unwrap_or_default(), numbering.next)?;
        for &mail in &mails {
            let (bytes, is_whole) = imap.read(mail, Limit::MAIL.bytes)?;
            collector.sort(&bytes, is_whole)?;
        }
        let next = numbering
            .next
            .max(mails.last().map(|last| last.saturating_add(1)))
            .max(before.as_ref().map(|it| it.next));
        let after = Folder {
            validity: numbering.validity,
            next: next.unwrap_or(1),
            keys: collector.keys.keys().cloned().collect(),
        };
        if before.as_ref() != Some(&after) {
            progress.folders.insert(name, after);
            account::write(&file, &progress)?;
        }
        found |= !mails.is_empty();
    }
    if found {
        invitations::prune(home, &collector.games)?;
    }
    Ok(found)
}

impl<'a> Collector<'a> {
    fn new(home: &'a Home, address: &'a Address, new: NewGame<'_>) -> Result<Self> {
        let (mut games, mut keys, lately) = (BTreeSet::new(), BTreeMap::new(), now() - INVITATION_DAYS * DAY);
        let mut add = |key: String, since: i64| {
            keys.entry(key).and_modify(|it: &mut i64| *it = since.min(*it)).or_insert(since);
        };
        // Not every server takes TEXT to cover every header.
        for key in
            [format!(r#"HEADER References "{DOMAIN}""#), format!(r#"TEXT "{DOMAIN}""#), ARMOUR.to_owned()]
        {
            add(key, lately);
        }
        Selection::titles().for_each(|title| add(format!(r#"(TEXT "{}-" TEXT ".yaml")"#, title.id), lately));
        for game in home.games()? {
            let meta = home.meta_of(game).unwrap_or_default();
            let players = match (new, &meta.route) {
                (Some((new, players)), _) if new == game => players,
                (_, Some(RouteAddress::Mail(players))) => players,
                _ => continue,
            };
            games.insert(game);
            // A server reckons dates in its own zone, and by its own clock.
            let since = meta.since.unwrap_or(lately) - 2 * DAY;
            if !meta.away {
                add(format!(r#"TEXT "{game:.8}""#), since);
                for player in players.iter().map(Address::to_string).filter(|it| it.is_ascii()) {
                    add(format!(r#"(FROM {} TEXT ".yaml")"#, quoted(&player)), since);
                }
            }
        }
        Ok(Self { home, address, games, keys })
    }

    /// The mails that have come since `before`, and older ones that only a new key finds.
    fn search(&self, imap: &mut Imap, before: &Folder, next: Option<u32>) -> Result<BTreeSet<u32>> {
        let mut any_of = |keys: Vec<&str>, among: String| -> Result<Vec<u32>> {
            let search = |keys: &[&str]| {
                imap.search(&format!("{among} {}{}", "OR ".repeat(keys.len() - 1), keys.join(" ")))
            };
            Ok(keys.chunks(KEYS_AT_ONCE).map(search).collect::<Result<Vec<_>>>()?.concat())
        };
        let mut found = BTreeSet::new();
        let new = self.keys.iter().filter(|(key, _)| !before.keys.contains(*key));
        if let Some(&since) = new.clone().map(|(_, since)| since).min() {
            // Armour does not show which game it is of.
            let keys = new.map(|(key, _)| key.as_str()).chain([ARMOUR]).collect();
            let day =
                chrono::DateTime::from_timestamp(since.max(0), 0).unwrap_or_default().format("%d-%b-%Y");
            found.extend(any_of(keys, format!("SINCE {day}"))?);
        }
        if before.next > 0 && next != Some(before.next) {
            let mails =
                any_of(self.keys.keys().map(String::as_str).collect(), format!("UID {}:*", before.next))?;
            // That range always includes the last mail.
            found.extend(mails.into_iter().filter(|&mail| mail >= before.next));
        }
        // What has come since the folder was opened has not been searched with every key.
        found.retain(|&mail| next.is_none_or(|next| mail < next));
        Ok(found)
    }

    fn sort(&self, bytes: &[u8], is_whole: bool) -> Result<()> {
        let mail = Incoming::read(bytes);
        match &mail.sort {
            // An archive has the player's own mails too, and they do not show that anything has arrived.
            Sort::Letter if mail.from.as_ref() != Some(self.address) => {}
            Sort::Bounce(why) => {
                return self.games.iter().try_for_each(|&game| self.bounce(game, &mail, why));
            }
            Sort::Letter | Sort::Automatic => return Ok(()),
        }
        let named = self.games.iter().copied().find(|game| mail.mentions(&format!("{game:.8}")));
        let unreadable = |why: String, head| {
            named.iter().try_for_each(|&game| {
                Tray::of(self.home, game).change(|it| it.note_unreadable(&mail, &why, head))
            })
        };
        let delivery = match Delivery::unpack(bytes) {
            _ if !is_whole => return unreadable(format!("it is over the limit of {}", Limit::MAIL), None),
            Ok(delivery) => delivery,
            Err(TransportError::Empty | TransportError::Foreign(_)) => return Ok(()),
            Err(error) => return unreadable(error.to_string(), None),
        };
        delivery.damage.iter().try_for_each(|it| unreadable(it.error.to_string(), it.head))?;
        for parcel in delivery.parcels {
            match parcel.game.or(named) {
                Some(game) if self.games.contains(&game) => Tray::of(self.home, game).add(&mail, parcel)?,
                _ => invitations::keep(self.home, &mail, parcel)?,
            }
        }
        Ok(())
    }

    fn bounce(&self, game: GameId, mail: &Incoming, why: &str) -> Result<()> {
        Tray::of(self.home, game).change(|ledger| {
            if ledger.last_mail.take_if(|digest| mail.mentions(digest)).is_some() {
                ledger.bounce = Some(format!("your last mail of this game could not be delivered: {why}"));
            }
        })
    }
}
