//! Making a log of the loose documents that the relays have. They may be junk, in any order, and of several branches.
//!
//! Only signatures and links are checked here. The referee checks whatever is then taken.

use crate::log::{Document, Log, LogError};

/// How many documents may be tried on rival branches in one look, so that a flood of rivals costs little.
const RIVAL_TRIES: usize = 4000;

/// Documents that nobody has checked.
pub struct Heap {
    /// In order of their numbers, and those with none last.
    documents: Vec<Document>,
    tries: usize,
}

/// Another version of the game.
pub struct Rival {
    pub log: Log,
    /// The first entry in which it differs.
    pub entry: usize,
}

impl Heap {
    pub fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let read = |text| <[Document; 1]>::try_from(crate::log::yaml::read(text).ok()?).ok();
        let mut documents: Vec<_> = texts.filter_map(read).flatten().collect();
        // The hash puts rivals in the same order for every player.
        documents.sort_by_key(|it| (it.entry().unwrap_or(usize::MAX), it.hash()));
        Self { documents, tries: RIVAL_TRIES }
    }

    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// Adds all that fits to a log, and returns the entries that clash with it.
    pub fn extend(&self, log: &mut Log) -> Vec<Document> {
        add_all(log, &self.documents, &mut self.documents.len())
    }

    /// The branch of `log` that begins with an entry which clashes with it.
    pub fn rival(&mut self, log: &Log, clash: &Document) -> Option<Rival> {
        let entry = clash.entry().filter(|_| self.tries > 0)?;
        if log.documents().any(|it| it.hash() == clash.hash()) {
            return None;
        }
        let is_join = entry <= log.invitation().seats.len();
        let mut branch = log.clone();
        branch.truncate(if is_join { 1 } else { entry - 1 });
        self.tries -= 1;
        branch.add(clash.clone()).ok()?;
        for join in log.joins().iter().filter(|join| is_join && join.entry != entry) {
            branch.add(Document::Join(join.clone())).ok()?;
        }
        let later = self.documents.partition_point(|it| it.entry().is_some_and(|it| it <= entry));
        add_all(&mut branch, &self.documents[later..], &mut self.tries);
        Some(Rival { log: branch, entry })
    }
}

fn add_all(log: &mut Log, documents: &[Document], tries: &mut usize) -> Vec<Document> {
    let (mut clashes, mut waiting, seats) = (Vec::new(), Vec::new(), log.invitation().seats.len());
    for document in documents {
        if *tries == 0 || document.entry().is_some_and(|entry| entry > seats.max(log.entries() + 1)) {
            continue;
        }
        *tries -= 1;
        match log.add(document.clone()) {
            Err(LogError::Fork { .. }) => clashes.push(document.clone()),
            Err(LogError::Gap { .. }) if document.entry().is_none() => waiting.push(document),
            _ => {}
        }
    }
    // A document with no number may rest on another such.
    for document in waiting {
        let _ = log.add(document.clone());
    }
    clashes
}

/// What to do about a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Take,
    /// Nobody has built on it.
    PassOver,
    /// Both have been built on, so the players must agree.
    Dispute,
}

impl Rival {
    /// The branch that another player has built on stands. `is_unsent` says what nobody else is known to have.
    pub fn against(&self, ours: &Log, is_unsent: impl Fn(&Document) -> bool) -> Ruling {
        let first = |log: &Log| log.documents().find(|it| it.entry() == Some(self.entry));
        let Some((our_first, their_first)) = first(ours).zip(first(&self.log)) else {
            return Ruling::PassOver;
        };
        let is_answered = |log: &Log, first: &Document| {
            let key_of = |it: &Document| log.player_after(it.seat(), it.entry()?).map(|player| player.key);
            let moves = log.moves().iter().filter(|it| it.entry > self.entry).cloned().map(Document::Move);
            moves.into_iter().any(|later| key_of(&later) != key_of(first) && !is_unsent(&later))
        };
        let is_a_drop = crate::transport::merge::is_a_drop;
        // Two guests who take one seat leave another free, so no move would ever choose between them.
        let is_stuck = ours.free_seats().next().is_some();
        match (is_answered(ours, &our_first), is_answered(&self.log, &their_first)) {
            (true, true) => Ruling::Dispute,
            (true, false) => Ruling::PassOver,
            (false, true) => Ruling::Take,
            _ if is_unsent(&our_first) || is_a_drop(&their_first) && !is_a_drop(&our_first) => Ruling::Take,
            _ if is_stuck && their_first.hash() < our_first.hash() => Ruling::Take,
            _ => Ruling::PassOver,
        }
    }

    /// Whether it should replace `ours`, of which the player had only the first `known` entries before. Between two
    /// branches that have both just come, and that nothing else decides, the longer is taken.
    pub fn is_better(&self, ours: &Log, known: usize, is_unsent: impl Fn(&Document) -> bool) -> bool {
        let is_longer = self.entry > known && self.log.entries() > ours.entries();
        match self.against(ours, &is_unsent) {
            Ruling::Take => true,
            Ruling::Dispute => is_longer,
            Ruling::PassOver => {
                let reversed = Self { log: ours.clone(), entry: self.entry };
                is_longer && reversed.against(&self.log, &is_unsent) != Ruling::Take
            }
        }
    }
}

/// The game as someone who has seen none of it should take it.
pub fn assemble(mut log: Log, heap: &mut Heap) -> Log {
    for clash in heap.extend(&mut log) {
        let rival = heap.rival(&log, &clash);
        if let Some(rival) = rival.filter(|it| it.is_better(&log, 0, |_| false)) {
            log = rival.log;
        }
    }
    log
}
