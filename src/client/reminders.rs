//! What a game needs of the player besides a move, and how far their last turn has got.

use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::game::Seat;
use crate::log::Document;

/// Scripts read it as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminders {
    /// An offer to stop waits for the player's answer.
    pub offer: bool,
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
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Unsent,
    /// It has been saved, copied or pushed, but nothing shows that anyone has it.
    HandedOut,
    /// Another player has built on it.
    Arrived,
}

impl Reminders {
    /// Whether any of them waits for the player.
    pub fn need_attention(&self) -> bool {
        self.offer || self.vote || self.unread_talk > 0 || self.key_owed
    }
}

impl Session {
    pub fn reminders(&self) -> Reminders {
        let (game, mine) = (&self.game, self.game.my_seats());
        let over = game.outcome().is_some();
        let playing: Vec<_> = mine.iter().copied().filter(|&seat| !over && !game.has_left(seat)).collect();
        let offers = |seat: Seat| !mine.contains(&seat) && game.would_stop(seat);
        let (votes, waiting) = (game.votes_to_drop(), game.waiting_for());
        let waits_for_me = waiting.iter().any(|seat| mine.contains(seat));
        // A file that ends with a remark was sent for that remark's sake.
        let last =
            game.story().next_back().filter(|passage| passage.entry.is_some()).map(|passage| passage.seat);
        let unseen = game.story().zip(self.log().documents()).filter(|(_, it)| self.is_unseen(it));
        Reminders {
            offer: game.about().all_seats().any(offers) && playing.iter().any(|&it| !game.would_stop(it)),
            vote: !votes.is_empty() && !waits_for_me && playing.iter().any(|it| !votes.contains(it)),
            unread_talk: unseen.filter(|(passage, _)| passage.say.is_some()).count(),
            orders: self.has_orders(),
            key_owed: over
                && !game.is_alone()
                && mine.iter().any(|&seat| !game.has_revealed(seat) && !game.is_dropped(seat)),
            restored: self.papers.restored && !over,
            partial: !mine.is_empty() && !waits_for_me && last.is_some_and(|seat| waiting == [seat]),
        }
    }

    pub fn is_unseen(&self, document: &Document) -> bool {
        self.papers.unseen.contains(&document.hash())
    }

    /// `None` if nothing of the player's has to travel.
    pub fn progress(&self) -> Option<Progress> {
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
        // Nothing builds on a closing statement, but a key is published only once the ending is known.
        let ended = log.closings().iter().any(|it| is_mine(&Document::Closing(it.clone())));
        let keys_out =
            || self.game.about().all_seats().all(|it| self.game.has_revealed(it) || self.game.is_dropped(it));
        Some(match () {
            () if self.game.is_alone() => return None,
            () if self.unsent() > 0 => Progress::Unsent,
            () if ended && !keys_out() => Progress::HandedOut,
            () if log.documents().filter(|it| !is_mine(it)).any(builds_on_it) => Progress::Arrived,
            () => Progress::HandedOut,
        })
    }
}
