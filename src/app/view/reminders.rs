//! What a game needs of the player besides a move, and how far their last turn has got.

use serde::{Deserialize, Serialize};

use crate::app::Session;
use crate::game::Seat;
use crate::log::Document;

/// Scripts read it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reminders {
    /// An offer to stop waits for the player's answer.
    pub offer: bool,
    /// A request to take back waits for it.
    pub take_back: bool,
    /// Another player has voted to drop the seat to move, and this player has not.
    pub vote: bool,
    pub unread_talk: usize,
    /// The player has left orders, which will be played for them.
    pub orders: bool,
    /// The game is over, and the player has not published their key.
    pub key_owed: bool,
    /// The game came from a backup, and may be behind.
    pub restored: bool,
    /// Only the start of the turn that the game waits for has come, as when its file is cut short.
    pub partial: bool,
}

/// How far the player's last turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TurnProgress {
    Unsent,
    /// It has been saved, copied or pushed, but nothing shows that anyone has it.
    HandedOut,
    /// Another player has built on it.
    Arrived,
}

impl Reminders {
    /// Whether any of them waits for the player.
    pub fn need_attention(&self) -> bool {
        self.offer || self.take_back || self.vote || self.unread_talk > 0 || self.key_owed
    }
}

impl Session {
    pub fn reminders(&self) -> Reminders {
        let (game, mine) = (&self.game, self.game.my_seats());
        let over = game.outcome().is_some();
        let can_answer = |seat| !game.has_left(seat) && !game.has_given_away(seat) && !game.is_promised(seat);
        let playing: Vec<_> = mine.iter().copied().filter(|&seat| !over && can_answer(seat)).collect();
        let offers = |seat: Seat| !mine.contains(&seat) && game.would_stop(seat);
        let (votes, waiting) = (game.votes_to_drop(), game.waiting_for());
        let waits_for_me = waiting.iter().any(|seat| mine.contains(seat));
        let unseen = game.story().zip(self.log().told()).filter(|(_, it)| self.is_unseen(it));
        Reminders {
            offer: game.about().all_seats().any(offers) && playing.iter().any(|&it| !game.would_stop(it)),
            take_back: self
                .asked_take_back()
                .is_some_and(|it| it.awaited.iter().any(|seat| playing.contains(seat))),
            vote: !votes.is_empty() && !waits_for_me && playing.iter().any(|it| !votes.contains(it)),
            unread_talk: unseen.filter(|(passage, _)| passage.say.is_some()).count(),
            orders: self.has_orders(),
            key_owed: over
                && !game.is_alone()
                && mine.iter().any(|&seat| {
                    !game.has_revealed(seat) && !game.is_dropped(seat) && !game.is_promised(seat)
                }),
            restored: self.meta.restored && !over,
            partial: self.turn_begun().is_some_and(|entry| entry > self.log().invitation().seats.len()),
        }
    }

    /// The first of the latest entries, if those are another player's and the game still waits for that player.
    pub fn turn_begun(&self) -> Option<usize> {
        let (mine, last) = (self.game.my_seats(), self.game.story().next_back()?);
        // A file with a proposal, an agreement, a substitute or a claim was sent for that, whatever else it holds.
        let run = || self.game.story().rev().take_while(|passage| passage.seat == last.seat);
        let has_other_reason = run().any(|passage| match passage.entry {
            Some(entry) => {
                self.log().entry(entry).is_some_and(|it| it.proposal().is_some() || it.substitute.is_some())
            }
            None => !passage.lines.is_empty(),
        });
        let is_theirs = !mine.is_empty() && !mine.contains(&last.seat);
        let first = run().filter_map(|passage| passage.entry).min();
        last.entry
            .and(first)
            .filter(|_| is_theirs && !has_other_reason && self.game.waiting_for() == [last.seat])
    }

    pub fn is_unseen(&self, document: &Document) -> bool {
        self.meta.unseen.contains(&document.hash())
    }

    /// `None` if nothing of the player's has to travel.
    pub fn progress(&self) -> Option<TurnProgress> {
        let log = self.log();
        let is_mine = |it: &Document| log.player(it.seat()).map(|player| player.key) == self.key();
        let last = log.documents().filter(is_mine).filter_map(|it| it.entry()).max()?;
        let builds_on_it = |it: Document| match &it {
            Document::Invitation(_) => false,
            Document::Join(_) => last == 1,
            Document::Move(entry) => entry.entry > last,
            Document::Remark(remark) => remark.after >= last,
            Document::Closing(closing) => closing.after >= last,
        };
        // Nothing builds on a remark or a key. A key is published only once the ending is known.
        let (game, mine) = (&self.game, self.game.my_seats());
        let key_is_out =
            game.about().all_seats().any(|seat| !mine.contains(&seat) && game.has_revealed(seat));
        let is_unanswered = log.documents().last().is_some_and(|it| is_mine(&it))
            || mine.iter().any(|&seat| game.has_revealed(seat) || game.has_resigned(seat) && !key_is_out);
        let has_arrived = !is_unanswered && log.documents().filter(|it| !is_mine(it)).any(builds_on_it);
        (!game.is_alone()).then_some(match (self.unsent(), has_arrived) {
            (1.., _) => TurnProgress::Unsent,
            (0, false) => TurnProgress::HandedOut,
            (0, true) => TurnProgress::Arrived,
        })
    }
}
