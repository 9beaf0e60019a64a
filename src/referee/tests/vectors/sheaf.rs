//! A log as loose pages of text, which can be changed in ways that its types would not allow.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};

use crate::crypto::{Domain, Hash, Identity, Salt, SeatKey};
use crate::log::{Document, Log, Move};
use crate::referee::forge::Party;

pub const DATE: &str = "2026-03-01T18:05:00Z";

pub fn base64(bytes: impl AsRef<[u8]>) -> String {
    BASE64.encode(bytes)
}

/// One document's fields.
#[derive(Clone, Default)]
pub struct Paper(pub Vec<(String, String)>);

impl Paper {
    pub fn of(document: &Document) -> Self {
        Self(document.fields().0.into_iter().map(|(key, value)| (key.into(), value.into())).collect())
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.iter().find(|field| field.0 == key).map_or("", |field| &field.1)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) -> &mut Self {
        match self.0.iter_mut().find(|field| field.0 == key) {
            Some(field) => field.1 = value.to_string(),
            None => self.0.push((key.to_owned(), value.to_string())),
        }
        self
    }

    pub fn remove(&mut self, key: &str) -> &mut Self {
        self.0.retain(|field| field.0 != key);
        self
    }

    pub fn bytes(&mut self, key: &str, change: impl FnOnce(&mut Vec<u8>)) -> &mut Self {
        let mut bytes = BASE64.decode(self.get(key)).unwrap();
        change(&mut bytes);
        self.set(key, base64(bytes))
    }

    pub fn canonical(&self) -> Vec<u8> {
        let mut fields: Vec<_> = self.0.iter().filter(|field| field.0 != "sig").collect();
        fields.sort();
        Domain::Document
            .framed(fields.into_iter().flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()]))
    }

    pub fn hash(&self) -> Hash {
        Hash(Sha256::digest(self.canonical()).into())
    }

    pub fn sign(&mut self, identity: &Identity) -> &mut Self {
        let signature = identity.sign(&self.hash());
        self.remove("sig").set("sig", base64(signature.0))
    }

    fn text(&self) -> String {
        let line = |(key, value): &(String, String)| {
            let plain = value.bytes().all(|b| b.is_ascii_alphanumeric() || b" +/=-".contains(&b));
            match value {
                _ if plain && !value.is_empty() && value.trim() == value => format!("{key}: {value}\n"),
                _ if key == "ruleset" => format!("{key}: '{}'\n", value.replace('\'', "''")),
                _ => format!("{key}: {}\n", serde_json::json!(value)),
            }
        };
        std::iter::once("---\n".to_owned()).chain(self.0.iter().map(line)).collect()
    }
}

/// Places count from 1.
#[derive(Clone)]
pub struct Sheaf {
    pub papers: Vec<Paper>,
    players: Vec<Identity>,
    /// The keys that are not derived from the seating, by seat.
    keys: Vec<Option<SeatKey>>,
    founders: Vec<Identity>,
    seats: Vec<String>,
}

impl Sheaf {
    pub fn of(party: &Party) -> Self {
        Self::of_log(party, party.log())
    }

    /// The party's log with this entry after it.
    pub fn with(party: &Party, entry: &Move) -> Self {
        Self::of_log(party, &party.with(entry))
    }

    pub fn of_log(party: &Party, log: &Log) -> Self {
        Self {
            papers: log.documents().map(|document| Paper::of(&document)).collect(),
            players: party.players.clone(),
            keys: vec![None; party.players.len()],
            founders: party.players.clone(),
            seats: log.invitation().seats.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn paper(&self, place: usize) -> Paper {
        self.papers[place - 1].clone()
    }

    pub fn last(&self) -> Paper {
        self.paper(self.papers.len())
    }

    pub fn first(&self, count: usize) -> Self {
        Self { papers: self.papers[..count].to_vec(), ..self.clone() }
    }

    pub fn only(&self, places: &[usize]) -> Self {
        Self { papers: places.iter().map(|&place| self.paper(place)).collect(), ..self.clone() }
    }

    pub fn and(&self, paper: Paper) -> Self {
        Self { papers: [&self.papers[..], &[paper]].concat(), ..self.clone() }
    }

    /// Changes a document, and leaves its signature as it was.
    pub fn altered(&self, place: usize, change: impl FnOnce(&mut Paper) -> &mut Paper) -> Self {
        let mut sheaf = self.clone();
        change(&mut sheaf.papers[place - 1]);
        sheaf
    }

    /// Ends at a document that its author has changed and signed again.
    pub fn signed(&self, place: usize, change: impl FnOnce(&mut Paper) -> &mut Paper) -> Self {
        let author = self.player(self.papers[place - 1].get("seat"));
        self.first(place).altered(place, |paper| change(paper).sign(author))
    }

    pub fn player(&self, seat: &str) -> &Identity {
        &self.players[self.place_of(seat)]
    }

    /// Adds a document that stands outside the chain.
    pub fn outside(&self, seat: &str, after: usize, fields: &[(&str, &str)]) -> Self {
        let mut paper = Paper::default();
        fields.iter().fold(&mut paper, |paper, (key, value)| paper.set(key, value));
        paper.set("seat", seat).set("game", base64(self.papers[0].hash().0)).set("after", after);
        if self.papers[0].get("format") != "1" {
            paper.set("date", DATE);
        }
        match paper.get("remark") {
            _ if !self.is_latest() => &mut paper,
            "" => paper.set("seating", base64(self.seating().0)),
            "say" => &mut paper,
            _ => paper.set("head", base64(self.head_after(after).0)),
        };
        paper.sign(self.player(seat));
        self.and(paper)
    }

    fn is_latest(&self) -> bool {
        self.papers[0].get("format") == "3"
    }

    pub fn entries(&self) -> Vec<&Paper> {
        self.papers.iter().filter(|paper| !paper.get("entry").is_empty()).collect()
    }

    pub fn head_after(&self, entry: usize) -> Hash {
        let hashes: Vec<_> = self.entries().into_iter().take(entry).map(Paper::hash).collect();
        match hashes.len() <= self.seats.len() {
            true => Domain::Seating.hash(hashes.iter().map(|hash| &hash.0[..])),
            false => hashes[hashes.len() - 1],
        }
    }

    pub fn seating(&self) -> Hash {
        self.head_after(self.seats.len())
    }

    pub fn head(&self) -> Hash {
        self.head_after(usize::MAX)
    }

    /// Adds a move with nothing riding along but what its format calls for. Only format 2 has the date.
    pub fn moving(&self, seat: &str, action: &str, date: Option<&str>) -> Self {
        let mut paper = Paper::default();
        paper.set("entry", self.entries().len() + 1).set("seat", seat).set("do", action);
        paper.set("prev", base64(self.head().0));
        if !self.is_latest() {
            date.map(|date| paper.set("date", date));
        } else if self.papers.iter().all(|it| it.get("seat") != seat || it.get("lock").is_empty()) {
            paper.set("lock", base64(self.seat_key(seat).lock().0));
        }
        paper.sign(self.player(seat));
        self.and(paper)
    }

    /// Changes the last document, and has its author sign it again.
    pub fn amended(&self, change: impl FnOnce(&mut Paper) -> &mut Paper) -> Self {
        self.signed(self.papers.len(), change)
    }

    /// The same, in which another key signs for a seat from now on.
    pub fn held_by(&self, seat: &str, player: &Identity) -> Self {
        let mut sheaf = self.clone();
        sheaf.players[self.place_of(seat)] = player.clone();
        sheaf
    }

    pub fn place_of(&self, seat: &str) -> usize {
        self.seats.iter().position(|it| it == seat).unwrap()
    }

    pub fn rekeyed(mut self, seat: &str, key: SeatKey) -> Self {
        let place = self.place_of(seat);
        self.keys[place] = Some(key);
        self
    }

    pub fn seat_key(&self, seat: &str) -> SeatKey {
        let founder = &self.founders[self.place_of(seat)];
        if let Some(key) = &self.keys[self.place_of(seat)] {
            return key.clone();
        } else if self.is_latest() {
            return founder.seat_key(seat, &self.seating());
        }
        let first = self.papers.iter().find(|paper| paper.get("seat") == seat).unwrap();
        founder.salted_seat_key(seat, &Salt(BASE64.decode(first.get("salt")).unwrap().try_into().unwrap()))
    }

    pub fn resigning(&self, seat: &str, after: usize) -> Self {
        self.outside(seat, after, &[("closing", "resign")])
    }

    /// Adds the seat's true key.
    pub fn revealing(&self, seat: &str, after: usize) -> Self {
        let secret = base64(self.seat_key(seat).publish());
        self.outside(seat, after, &[("closing", "reveal"), ("secret", &secret)])
    }

    pub fn text(&self) -> String {
        self.papers.iter().map(Paper::text).collect()
    }
}

impl From<Sheaf> for String {
    fn from(sheaf: Sheaf) -> Self {
        sheaf.text()
    }
}
