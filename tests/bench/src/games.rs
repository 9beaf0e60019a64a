//! Bot games of Bear Trap, with real keys and proofs.

use fogpost::internals::crypto::{Hash, Identity};
use fogpost::internals::game::{Rng, Seat, Style, Title};
use fogpost::internals::log::Log;
use fogpost::internals::referee::{Game, Keys, NewGame, TitleOf, Titles};
use fogpost::internals::titles::bear_trap::BearTrap;
use fogpost::internals::transport::{armour, merge};
use nix::sys::resource::UsageWho;
use rand::SeedableRng;

use crate::timing::cpu;

const KNOWN_TITLES: Titles = &[&TitleOf::<BearTrap>::ANY];

pub struct Played {
    pub log: Log,
    /// Each armoured turn, in kilobytes.
    pub turns: Vec<f64>,
    /// In the third turn, or the first after it that has one.
    pub early: Decision,
    pub last: Decision,
}

/// The first decision of a hand-off.
#[derive(Clone)]
pub struct Decision {
    pub player: Identity,
    /// The log as it arrived.
    pub log: Log,
    pub phrase: String,
}

impl Played {
    pub fn kilobytes(&self) -> usize {
        self.log.to_yaml().len().div_ceil(1000)
    }
}

pub fn standard(seed: u64) -> Played {
    by_bots([Identity::generate(), Identity::generate()], seed, usize::MAX)
}

/// A game of the host's, at the first hand-off after so many entries.
pub fn begun(host: &Identity, seed: u64, entries: usize) -> Log {
    by_bots([host.clone(), Identity::generate()], seed, entries).log
}

/// A finished game of the host's, with both keys published.
pub fn revealed(host: &Identity, seed: u64) -> Log {
    revealed_between([host.clone(), Identity::generate()], seed)
}

pub fn revealed_between(players: [Identity; 2], seed: u64) -> Log {
    let reveal = |log: Log, (player, seat)| {
        let mut game = Game::open(KNOWN_TITLES, log.clone(), Keys::Mine(player), log.entries()).unwrap();
        game.reveal(Seat(seat), None).unwrap();
        game.log().clone()
    };
    players.iter().zip(0..).fold(by_bots(players.clone(), seed, usize::MAX).log, reveal)
}

fn by_bots(players: [Identity; 2], seed: u64, entries: usize) -> Played {
    play(None, players, BearTrap::ABOUT.styles[0], seed, &[entries]).remove(0)
}

/// One game at about `entries` and at ten times that. It has small resupplies, the largest decks and the latest
/// endings that a ruleset may have, and random play, since bots that try to win would end it.
pub fn long(entries: usize) -> [Played; 2] {
    // A side may have 128 cards, and sixteen of them are strategy cards.
    const LARGEST_DECK: u64 = 128 - 16;
    let mut rules: serde_json::Value = serde_json::from_str(&KNOWN_TITLES[0].ruleset(None).unwrap()).unwrap();
    for (ending, most) in [("fatigue", 30), ("progress", 20), ("reshuffles", 20)] {
        rules["victory"][ending] = most.into();
    }
    let count = |card: &serde_json::Value| card["count"].as_u64().unwrap();
    for deck in rules["decks"].as_object_mut().unwrap().values_mut() {
        let cards = deck.as_object_mut().unwrap();
        let size: u64 = cards.values().map(count).sum();
        for card in cards.values_mut() {
            card["count"] = (count(card) * LARGEST_DECK / size).into();
        }
    }
    rules["resupply"]["draw"] = 2.into();
    let (rules, player) = (rules.to_string(), Identity::generate());
    let lengths = [entries, 10 * entries];
    let game = |seed| play(Some(&rules), [player.clone(), player.clone()], Style::RANDOM, seed, &lengths);
    let lasting = (0..50).map(game).find(|stages| stages[1].log.entries() >= lengths[1]);
    lasting.and_then(|stages| stages.try_into().ok()).expect("some game lasts")
}

/// The game at the first hand-off after each of these numbers of entries, or at its end.
fn play(
    rules: Option<&str>,
    players: [Identity; 2],
    style: Style,
    seed: u64,
    lengths: &[usize],
) -> Vec<Played> {
    let mut game =
        Game::create(NewGame { rules, ..NewGame::standard(KNOWN_TITLES[0], Seat(0)) }, &players[0]).unwrap();
    game.join(Seat(1), None, &players[1]).unwrap();
    let (mut rng, mut turns) = (Rng::seed_from_u64(seed), Vec::new());
    let (mut early, mut last) = (None, None);
    let stage = |&length: &usize| {
        while let Some(&seat) = game.waiting_for().first().filter(|_| game.log().entries() < length) {
            let (player, log, turn) = (&players[seat.index()], game.log().clone(), game.turn());
            if !game.my_seats().contains(&seat) {
                game = Game::open(KNOWN_TITLES, log.clone(), Keys::Mine(player), log.entries()).unwrap();
            }
            let mut phrases = Vec::new();
            while game.is_move_of(seat) {
                phrases.extend(decide(&mut game, seat, style, &mut rng));
            }
            if let Some(phrase) = phrases.into_iter().next() {
                last = Some(Decision { player: player.clone(), log, phrase });
                early = early.take().or_else(|| last.clone().filter(|_| turn >= 3));
            }
            if players[0].public() != players[1].public() {
                let turn = merge::unacknowledged(game.log(), Some(player.public()), |_| false);
                turns.push(armour::write(game.log().id(), &turn).unwrap().len() as f64 / 1000.0);
            }
        }
        let last = last.clone().unwrap();
        Played {
            log: game.log().clone(),
            turns: turns.clone(),
            early: early.clone().unwrap_or(last.clone()),
            last,
        }
    };
    lengths.iter().map(stage).collect()
}

/// Random players keep away from the capital if they can, since its fall would end nearly every game.
fn decide(game: &mut Game, seat: Seat, style: Style, rng: &mut Rng) -> Option<String> {
    for _ in (0..20).filter(|_| style == Style::RANDOM) {
        let mut tried = game.clone();
        let phrase = tried.act_by_bot(seat, style, rng).unwrap();
        if phrase.as_ref().is_none_or(|phrase| !phrase.contains("kabul")) {
            *game = tried;
            return phrase;
        }
    }
    game.act_by_bot(seat, style, rng).unwrap()
}

/// The CPU time of verifying a log's proofs and as many signatures as it has, once.
pub fn bare_cryptography(log: &Log) -> f64 {
    let (signer, hash) = (Identity::generate(), Hash([0; 32]));
    let (key, signature) = (signer.public(), signer.sign(&hash));
    // A walk verifies all the proofs together, between its visit to the last move and its return.
    let mut start = 0.0;
    let game =
        Game::walk(KNOWN_TITLES, log.clone(), Keys::None, 0, &mut |_| start = cpu(UsageWho::RUSAGE_SELF));
    assert!(game.is_ok() && (0..log.entries()).all(|_| key.signed(&hash, &signature)));
    cpu(UsageWho::RUSAGE_SELF) - start
}
