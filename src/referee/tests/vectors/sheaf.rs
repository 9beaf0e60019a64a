//! A log as loose pages of text, which can be changed in ways that its types would not allow.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};

use crate::crypto::{Domain, Hash, Identity};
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
        &self.players[self.seats.iter().position(|it| it == seat).unwrap()]
    }

    /// Adds a document that stands outside the chain.
    pub fn outside(&self, seat: &str, after: usize, fields: &[(&str, &str)]) -> Self {
        let mut paper = Paper::default();
        fields.iter().fold(&mut paper, |paper, (key, value)| paper.set(key, value));
        paper.set("seat", seat).set("game", base64(self.papers[0].hash().0)).set("after", after);
        if self.papers[0].get("format") == "2" {
            paper.set("date", DATE);
        }
        paper.sign(self.player(seat));
        self.and(paper)
    }

    /// Adds a move with nothing riding along.
    pub fn moving(&self, seat: &str, action: &str, date: Option<&str>) -> Self {
        let entries: Vec<_> = self.papers.iter().filter(|paper| !paper.get("entry").is_empty()).collect();
        let hashes: Vec<_> = entries.iter().map(|paper| paper.hash()).collect();
        let previous = match entries.len() == self.seats.len() {
            true => Domain::Seating.hash(hashes.iter().map(|hash| &hash.0[..])),
            false => hashes[hashes.len() - 1],
        };
        let mut paper = Paper::default();
        paper
            .set("entry", entries.len() + 1)
            .set("seat", seat)
            .set("do", action)
            .set("prev", base64(previous.0));
        date.map(|date| paper.set("date", date));
        paper.sign(self.player(seat));
        self.and(paper)
    }

    pub fn resigning(&self, seat: &str, after: usize) -> Self {
        self.outside(seat, after, &[("closing", "resign")])
    }

    /// Adds the seat's true key.
    pub fn revealing(&self, seat: &str, after: usize) -> Self {
        let first = self.papers.iter().find(|paper| paper.get("seat") == seat).unwrap();
        let salt = crate::crypto::Salt(BASE64.decode(first.get("salt")).unwrap().try_into().unwrap());
        let secret = base64(self.player(seat).seat_key(seat, &salt).publish());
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
