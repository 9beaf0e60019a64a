//! Carrying all of a player's relay games. It has no socket and no clock: the program and the page each supply those.

use std::collections::{BTreeMap, BTreeSet};

use super::carried::{Carried, not_taken, unreachable};
use super::directory::Directory;
use super::links::log_among;
use crate::app::{
    App, Command, Error, ErrorKind, GameId, GameView, Invitation, ListedGame, Lookup, Millis, OnFork, Push,
    RelayHealth, RelayStep, Result, SocketEvent, SocketOrder, read_identity,
};
use crate::crypto::ChannelKey;
use crate::log::Log;
use crate::transport::relay::{Channel, Client, Horizon, TopicId};

/// How long a link's game is still watched after the player last asked about it.
const LINK_LIFE: Millis = 10 * 60_000;

/// Which games a courier carries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// All of them, and any that the player has on another device.
    All,
    One(GameId),
}

/// A game that is being fetched whole, for a link or for a line of the player's own list.
struct Fetch {
    channel: Channel,
    topic: TopicId,
    /// The topic's changes when it was last looked at.
    compared: Option<u64>,
    /// When it is given up, if it is for a link.
    expires: Option<Millis>,
}

pub struct Courier {
    client: Client,
    scope: Scope,
    push: Push,
    games: BTreeMap<GameId, Carried>,
    /// Those that the player has opened.
    opened: BTreeSet<GameId>,
    fetches: BTreeMap<GameId, Fetch>,
    directory: Option<Directory>,
    /// Whether the player's list is read even if they have no relay game here.
    is_finding: bool,
    /// The games of that list that could not be taken in.
    passed_over: BTreeMap<GameId, Error>,
    /// What keeps the games that are found, if that is not what carries them.
    keeper: Option<App>,
}

impl Courier {
    /// It contacts nothing until it meets a relay game or a link.
    pub fn new(scope: Scope, push: Push) -> Self {
        Self {
            client: Client::default(),
            scope,
            push,
            games: BTreeMap::new(),
            opened: BTreeSet::new(),
            fetches: BTreeMap::new(),
            directory: None,
            is_finding: false,
            passed_over: BTreeMap::new(),
            keeper: None,
        }
    }

    pub fn keeping_found_games_in(self, keeper: App) -> Self {
        Self { keeper: Some(keeper), ..self }
    }

    /// From the next survey on, looks on the player's own relays for games that are not here.
    pub fn find_games(&mut self) {
        self.is_finding = true;
        self.client.retry();
    }

    /// Notices whatever has been done to the player's games since the last time.
    pub fn survey(&mut self, app: &App, listed: &[ListedGame]) -> Result<()> {
        let is_carried = |game: &&ListedGame| match self.scope {
            Scope::All => !(game.info.away && game.summary.over),
            Scope::One(id) => game.summary.game == id,
        };
        let listed: Vec<_> =
            listed.iter().filter(is_carried).filter(|it| it.player.relay.is_some()).collect();
        let before = self.games.len();
        self.games.retain(|&id, carried| {
            let status =
                listed.iter().find(|it| it.summary.game == id).and_then(|it| it.player.relay.as_ref());
            let stays = status.is_some_and(|it| it.chosen == carried.channel.chosen);
            if !stays {
                self.client.forget(carried.topic);
            }
            stays
        });
        let mut has_changed = self.games.len() != before;
        for game in listed {
            if let Some(carried) = self.games.get_mut(&game.summary.game) {
                carried.survey(game, self.push);
            } else {
                self.games.insert(game.summary.game, Carried::watch(app, &mut self.client, game)?);
                has_changed = true;
            }
        }
        self.opened
            .iter()
            .filter_map(|id| self.games.get(id))
            .for_each(|it| self.client.read_whole(it.topic));
        self.directory.iter_mut().filter(|_| has_changed).for_each(|it| it.compared = None);
        self.keep_directory(app)
    }

    fn keep_directory(&mut self, app: &App) -> Result<()> {
        let is_wanted = self.is_finding || !self.games.is_empty();
        let relays = if is_wanted { app.relay_settings()?.relays } else { Vec::new() };
        if let Some(old) = self.directory.take_if(|it| it.relays != relays) {
            self.client.forget(old.topic);
        }
        if self.directory.is_none() && !relays.is_empty() {
            let watch =
                |identity| Directory::watch(&mut self.client, identity, relays, self.games.len() as u32);
            self.directory = read_identity(&*app.store)?.map(watch);
        }
        Ok(())
    }

    pub fn hear(&mut self, event: SocketEvent, now: Millis) {
        self.client.hear(event, now);
    }

    /// Visits one game, if any is due, so that the player never waits long for the courier. Call it until it gives
    /// nothing, and then take the [`Self::orders`].
    pub fn work(&mut self, app: &App, now: Millis) -> Option<(GameId, Result<GameView>)> {
        let client = &mut self.client;
        let due =
            self.games.iter_mut().find_map(|(&id, game)| game.is_due(client, now).then_some((id, game)));
        if let Some((id, game)) = due {
            return Some((id, game.visit(app, id, client, self.push, now)));
        }
        self.compare_directory(app, now);
        self.take_in_a_game(app, now)
    }

    /// What is to be done with the sockets.
    pub fn orders(&mut self, now: Millis) -> Vec<SocketOrder> {
        for (_, fetch) in self.fetches.extract_if(.., |_, it| it.expires.is_some_and(|at| at < now)) {
            self.client.forget(fetch.topic);
        }
        let client = &mut self.client;
        // A visit that is due may have had to wait its turn.
        let is_cleared =
            |game: &mut Carried| (!game.is_due(client, now) && game.is_cleared()).then_some(game.topic);
        let mut cleared: BTreeSet<_> = self.games.values_mut().filter_map(is_cleared).collect();
        cleared.extend(self.directory.iter().filter(|it| it.compared.is_some()).map(|it| it.topic));
        self.client.tick(&cleared, now)
    }

    /// How long the courier can be left alone if no socket speaks. `None` if it has no relay to speak to.
    pub fn pause(&self) -> Option<Millis> {
        let is_busy = self.games.values().any(|it| it.awaits_a_visit() && it.trouble(&self.client).is_none());
        (!self.client.is_idle()).then_some(if is_busy { 100 } else { 1000 })
    }

    fn compare_directory(&mut self, app: &App, now: Millis) {
        let client = &mut self.client;
        let is_due = |it: &&mut Directory| {
            client.is_read(it.topic, now) && it.compared != Some(client.topic(it.topic).changes)
        };
        let Some(directory) = self.directory.as_mut().filter(is_due) else { return };
        let here = self.games.iter().map(|(&id, game)| (id, game.channel.clone()));
        let Some(listed) = directory.compare(client, here).filter(|_| self.scope == Scope::All) else {
            return;
        };
        for (id, channel) in listed {
            let is_known = self.games.get(&id).is_some_and(|it| it.channel.chosen >= channel.chosen);
            if !is_known && !self.passed_over.contains_key(&id) {
                let followed = self.follow(app, id, channel);
                self.passed_over.extend(followed.err().map(|error| (id, error)));
            }
        }
        // If this cannot be noted, the relays are only asked once more than they need be.
        let _ = app.note_games_found();
    }

    /// Follows a line of the player's list, unless they have made a later choice for that game here.
    fn follow(&mut self, app: &App, id: GameId, channel: Channel) -> Result<()> {
        if !app.has(id)? {
            self.fetch(id, &channel);
        } else if app.sound_copy(id)?.1.relay.is_none_or(|it| it.channel.chosen < channel.chosen) {
            app.for_game(id).run(Command::Relay(RelayStep::Follow(channel)))?;
            self.survey(app, &app.game_list()?.0)?;
        }
        Ok(())
    }

    fn fetch(&mut self, id: GameId, channel: &Channel) -> &mut Fetch {
        let is_same =
            |it: &Fetch| (&it.channel.secret, &it.channel.relays) == (&channel.secret, &channel.relays);
        if !self.fetches.get(&id).is_some_and(is_same) {
            self.end_fetch(id);
        }
        self.fetches.entry(id).or_insert_with(|| {
            let topic =
                self.client.watch(vec![ChannelKey::of(&channel.secret)], &channel.relays, Horizon::default());
            Fetch { channel: channel.clone(), topic, compared: None, expires: None }
        })
    }

    fn end_fetch(&mut self, id: GameId) {
        self.fetches.remove(&id).into_iter().for_each(|fetch| self.client.forget(fetch.topic));
    }

    fn take_in_a_game(&mut self, app: &App, now: Millis) -> Option<(GameId, Result<GameView>)> {
        let client = &self.client;
        let found =
            self.fetches.iter_mut().filter(|(_, it)| it.expires.is_none() && client.is_read(it.topic, now));
        let (id, channel, log) = found.into_iter().find_map(|(&id, fetch)| {
            let changes = Some(client.topic(fetch.topic).changes);
            let is_new = std::mem::replace(&mut fetch.compared, changes) != changes;
            let log = is_new.then(|| log_among(client.items(fetch.topic), id))??;
            Some((id, fetch.channel.clone(), log))
        })?;
        let taken = self.keeper.as_ref().unwrap_or(app).take_in(&channel, &log);
        // The player's own join may be on its way still.
        if matches!(taken, Ok(false)) {
            return self.take_in_a_game(app, now);
        }
        self.end_fetch(id);
        let view = taken.and_then(|_| self.survey(app, &app.game_list()?.0));
        let view = view.and_then(|()| app.for_game(id).run(Command::Look));
        self.passed_over.extend(view.as_ref().err().map(|error| (id, error.clone())));
        Some((id, view))
    }

    /// The game of a link, once it has come. Ask again until it has.
    fn fetched(&mut self, invitation: &Invitation, now: Millis) -> Result<Option<Log>> {
        let (id, is_new) = (invitation.game, !self.fetches.contains_key(&invitation.game));
        let fetch = self.fetch(id, &invitation.channel);
        fetch.expires = Some(now + LINK_LIFE);
        let topic = fetch.topic;
        if is_new {
            self.client.retry();
        }
        let is_read = self.client.is_read(topic, now);
        let (log, health) =
            (is_read.then(|| log_among(self.client.items(topic), id)).flatten(), self.client.health(topic));
        if log.is_some() || !self.client.is_answered(topic) {
            return Ok(log);
        }
        self.end_fetch(id);
        Err(match is_read {
            true => Error::new(ErrorKind::Other, "the relays do not have this game now")
                .hint("Ask your friend to open it, which publishes it again. Then try the link again."),
            false => unreachable(&health),
        })
    }

    /// What a link leads to. It is `None` until the relays have answered, so ask again.
    pub fn look_up(&mut self, app: &App, invitation: &Invitation, now: Millis) -> Result<Option<Lookup>> {
        if app.has_a_seat_in(invitation.game)? {
            return Ok(Some(Lookup::Own { is_followed: app.follows(invitation)? }));
        }
        self.fetched(invitation, now)?.map(|log| app.judge_link(invitation, &log)).transpose()
    }

    /// Takes a seat by a link, or has one of the player's own games travel by it. It is `None` as a look-up is.
    pub fn take_link(
        &mut self,
        app: &App,
        invitation: &Invitation,
        name: Option<&str>,
        now: Millis,
    ) -> Result<Option<GameView>> {
        if app.has_a_seat_in(invitation.game)? {
            return app.follow_link(invitation).map(Some);
        }
        let Some(log) = self.fetched(invitation, now)? else { return Ok(None) };
        let view = match app.judge_link(invitation, &log)? {
            Lookup::Open(_) => app.join_by_link(invitation, &log, name),
            Lookup::Own { .. } => {
                app.take_in(&invitation.channel, &log).and_then(|_| app.follow_link(invitation))
            }
        }?;
        self.end_fetch(invitation.game);
        Ok(Some(view))
    }

    /// The player has opened a game, so from the next survey on, whatever a relay has lost of it is looked for.
    pub fn open(&mut self, game: GameId) {
        self.opened.insert(game);
    }

    /// The player has asked for a sync. Every relay is tried at once, and the game's next visit goes as they say.
    pub fn insist(&mut self, game: GameId, push: Push, on_fork: OnFork) {
        self.games.get_mut(&game).into_iter().for_each(|it| it.ask(push, on_fork));
        self.retry();
    }

    /// Ends every pause, as when the network is back.
    pub fn retry(&mut self) {
        self.client.retry();
    }

    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.games.keys().copied()
    }

    pub fn health(&self, game: GameId) -> Vec<RelayHealth> {
        self.games.get(&game).map(|it| self.client.health(it.topic)).unwrap_or_default()
    }

    /// Why a game is not travelling as it should.
    pub fn trouble(&self, game: GameId) -> Option<Error> {
        self.games.get(&game)?.trouble(&self.client)
    }

    /// The same, for a caller that will wait no longer.
    pub fn last_word(&self, game: GameId, is_waiting: bool) -> Option<Error> {
        let carried = self.games.get(&game)?;
        match carried.fault.clone() {
            None if is_waiting => Some(not_taken(&self.health(game))),
            None if !self.client.is_read(carried.topic, Millis::MAX) => Some(unreachable(&self.health(game))),
            fault => fault,
        }
    }

    /// Whether its last visit went well, if it has had one.
    pub fn has_no_fault(&self, game: GameId) -> bool {
        self.games.get(&game).is_none_or(|it| it.fault.is_none())
    }

    /// Whether a relay has taken any event of a game since this was last asked.
    pub fn take_published(&mut self, game: GameId) -> bool {
        self.games.get(&game).is_some_and(|it| self.client.take_published(it.topic))
    }

    /// Whether every game has been visited and some relay is in step with it, or else none can be.
    pub fn are_games_settled(&self) -> bool {
        self.games.values().all(|game| game.is_settled(&self.client))
    }

    /// Whether the same is so of the player's list, and its games have been fetched.
    pub fn is_list_settled(&self) -> bool {
        let is_stuck = |topic| self.client.health(topic).iter().all(|it| it.trouble.is_some());
        let is_fetched =
            |it: &Fetch| it.compared == Some(self.client.topic(it.topic).changes) || is_stuck(it.topic);
        let is_listed = |it: &Directory| {
            it.compared.is_some() && self.client.health(it.topic).iter().any(|it| it.in_step)
                || is_stuck(it.topic)
        };
        self.directory.iter().all(is_listed) && self.fetches.values().all(is_fetched)
    }

    /// Whether the player has asked for their games to be found, and the relays have yet to answer.
    pub fn is_finding(&self, awaits_survey: bool) -> bool {
        self.is_finding && (awaits_survey && self.directory.is_none() || !self.is_list_settled())
    }

    /// Whether some relay is still being read or brought up to date, at a pace that is worth waiting for.
    pub fn is_progressing(&self) -> bool {
        let games = self.games.values().filter(|it| it.fault.is_none()).map(|it| it.topic);
        games.chain(self.directory.iter().map(|it| it.topic)).any(|topic| self.client.is_progressing(topic))
    }

    /// What keeps the player's list from bringing all their games here, a sentence each.
    pub fn list_notices(&self) -> Vec<String> {
        let cut_off = self
            .directory
            .iter()
            .filter(|it| self.is_finding && it.compared.is_none())
            .map(|it| self.client.health(it.topic));
        let cut_off = cut_off.filter(|health| health.iter().all(|it| it.trouble.is_some()));
        let cut_off =
            cut_off.map(|it| format!("Your list of games could not be fetched: {}.", unreachable(&it).cause));
        let missing = self.fetches.iter().filter(|(_, it)| it.expires.is_none() && it.compared.is_some());
        let missing = missing.map(|(id, _)| {
            format!("Game {id:.8} is on your list, but the relays do not have it now. It comes back when another player opens it.")
        });
        let failed = self
            .passed_over
            .iter()
            .map(|(id, error)| format!("Game {id:.8} could not be brought here: {error}."));
        cut_off.chain(missing).chain(failed).collect()
    }
}
