//! The player's own list of their relay games, which is kept on their own relays. With it, any backup of their key
//! finds every game, and their devices stay in step.
//!
//! Each line has a numbered slot, and each slot has keys of its own. So nothing that a relay stores links two games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::{GameId, RelayUrl};
use crate::crypto::{ChannelKey, ChannelSecret, Identity};
use crate::transport::relay::{Batch, Channel, Client, Horizon, Item, TopicId};

/// How many empty slots are read beyond the last full one, at least.
const SPARE_SLOTS: u32 = 16;

#[derive(Serialize, Deserialize)]
struct Line {
    slot: u32,
    game: GameId,
    #[serde(flatten)]
    channel: Channel,
}

pub struct Directory {
    identity: Identity,
    pub relays: Vec<RelayUrl>,
    pub topic: TopicId,
    slots: u32,
    /// The topic's changes when it was last compared with the player's games; `None` if that is due.
    pub compared: Option<u64>,
}

impl Directory {
    pub fn watch(client: &mut Client, identity: Identity, relays: Vec<RelayUrl>, used: u32) -> Self {
        // A round number, so that the request does not say just how many games the player has.
        let slots = (used + SPARE_SLOTS).next_multiple_of(2 * SPARE_SLOTS);
        let keys = (0..slots).map(|slot| ChannelKey::of(&ChannelSecret::of_slot(&identity, slot))).collect();
        let topic = client.watch(keys, &relays, Horizon::default());
        Self { identity, relays, topic, slots, compared: None }
    }

    /// Adds the channels of this device to the list, and returns the latest channel of every game in it. Returns
    /// `None` if more slots must be read first.
    pub fn compare(
        &mut self,
        client: &mut Client,
        here: impl Iterator<Item = (GameId, Channel)>,
    ) -> Option<BTreeMap<GameId, Channel>> {
        let read = |item: &Item| Some((serde_json::from_str::<Line>(item).ok()?, item.clone()));
        let mut lines: Vec<_> = client.items(self.topic).into_iter().filter_map(read).collect();
        let mut used = lines.iter().map(|(line, _)| line.slot + 1).max().unwrap_or(0);
        for (game, channel) in here {
            if !lines.iter().any(|(line, _)| line.game == game && line.channel.chosen >= channel.chosen) {
                let line = Line { slot: used, game, channel };
                let item = serde_json::json!(line).to_string().into();
                lines.push((line, item));
                used += 1;
            }
        }
        if used + SPARE_SLOTS > self.slots {
            client.forget(self.topic);
            *self = Self::watch(client, self.identity.clone(), self.relays.clone(), used);
            return None;
        }
        lines.sort_by(|(a, a_text), (b, b_text)| (a.slot, a_text).cmp(&(b.slot, b_text)));
        let batch =
            |(line, item): &(Line, Item)| Batch { key: line.slot as usize, items: vec![item.clone()] };
        client.offer(self.topic, lines.iter().map(batch).collect(), Horizon::default());
        self.compared = Some(client.topic(self.topic).changes);
        lines.sort_by_key(|(line, _)| line.channel.chosen);
        Some(lines.into_iter().map(|(line, _)| (line.game, line.channel)).collect())
    }
}
