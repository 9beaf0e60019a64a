//! The verifier accepts nothing that a player's own program would not offer.
//!
//! Random well-formed actions name the mover's pieces truthfully, so that only the rules stand in their way.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::harness::{Game, pinned, setup};
use crate::game::scene::AreaId;
use crate::game::{Plan, Playout, Rng, Setup, Style, Title, Token, Version, battery};
use crate::titles::bear_trap::action::{AreaVerb, Notice, Shown};
use crate::titles::bear_trap::pieces::Activation;
use crate::titles::bear_trap::player::{Group, Move, Player};
use crate::titles::bear_trap::rules::Ask;
use crate::titles::bear_trap::{Action, BearTrap, Card, Face, Intent, Kind, Plain, Posture, Side};

/// How many sorts of action [`Forger::forge`] makes.
const SORTS: u32 = 28;

/// Makes up actions, each with what a player would mean by it.
struct Forger<'a> {
    player: Player<'a>,
    rng: &'a mut Rng,
}

impl Forger<'_> {
    /// A few of the tokens, in rising order.
    fn some(&mut self, tokens: &[Token]) -> Vec<Token> {
        let most = if self.rng.random() { tokens.len() } else { tokens.len().min(2) };
        let count = self.rng.random_range(0..=most);
        let mut some: Vec<_> = tokens.sample(self.rng, count).copied().collect();
        some.sort_unstable();
        some
    }

    /// Mostly the usual pile, and now and then another.
    fn pile(&mut self, usual: &[Token]) -> Vec<Token> {
        let camp = self.player.camp();
        let others = [&camp.hand, &camp.deck, &camp.discards, &camp.played, &camp.reserve, &camp.lost];
        if self.rng.random_ratio(1, 8) {
            others[self.rng.random_range(0..others.len())].clone()
        } else {
            usual.to_vec()
        }
    }

    fn shown(&self, token: Token) -> Shown {
        (token, self.player.known.value(token).unwrap().into())
    }

    fn area(&mut self) -> AreaId {
        self.player.map().areas().choose(self.rng).unwrap()
    }

    fn beside(&mut self, area: AreaId) -> AreaId {
        self.player.map().borders(area).choose(self.rng).map_or(area, |border| border.0)
    }

    fn face(&self, token: Token) -> Option<Face> {
        self.player.game.block(self.player.side, token).ok()?.face(self.player.known)
    }

    fn forge(&mut self, sort: u32) -> Option<(Plan<BearTrap>, Intent)> {
        let player = self.player;
        let (game, side, camp) = (player.game, player.side, player.camp());
        let any = *game.areas_of(side).choose(self.rng).unwrap_or(&AreaId(0));
        let issue = player.area_in_question().or(player.rolling().map(|rolling| rolling.2));
        let here = issue.filter(|_| self.rng.random_ratio(3, 4)).unwrap_or(any);
        let (far, near) = (self.area(), self.beside(here));
        let there =
            *[far, far, near, here, game.rules.capital, game.rules.map.headquarters].choose(self.rng)?;

        let (hand, reserve) = (self.pile(&camp.hand), self.pile(&camp.reserve));
        let cards: Vec<_> = self.some(&hand).into_iter().map(|token| self.shown(token)).collect();
        let card = hand.choose(self.rng).map(|&token| self.shown(token));
        let perhaps = card.filter(|_| self.rng.random());
        let sorts = player.cards(&cards.iter().map(|card| card.0).collect::<Vec<_>>());
        let sort_of = |card: Option<Shown>| card.map(|(_, card): (_, Card)| card);

        let stack = game.tokens_in(side, here);
        let (blocks, block) = (self.some(&stack), stack.choose(self.rng).copied());
        let group: Group = blocks.iter().filter_map(|&token| self.face(token)).collect();
        let kinds = |tokens: &[Token]| -> Vec<(Token, Kind)> {
            tokens.iter().filter_map(|&token| Some((token, player.kind(token)?))).collect()
        };
        let (spare, count) = (camp.pool.choose(self.rng).copied(), self.rng.random_range(0..8));
        let mut secrets = Vec::new();

        let (action, intent) = match sort {
            0 => Plain::ALL.choose(self.rng).map(|&plain| (Action::Plain(plain), Intent::Plain(plain)))?,
            1 => Notice::ALL.choose(self.rng).map(|&it| (Action::Notice(it), Intent::Notice(it)))?,
            2 => {
                let add = self.some(&reserve);
                (Action::Shuffle { add: add.clone() }, Intent::Add(player.cards(&add)))
            }
            3 => {
                let mut placed: Vec<_> = camp.mustering.iter().map(|&token| (token, self.area())).collect();
                let mut meant: Vec<_> =
                    placed.iter().filter_map(|&(t, at)| Some((at, player.kind(t)?))).collect();
                placed.sort_unstable();
                meant.sort_unstable();
                (Action::Deploy(placed), Intent::Deploy(meant))
            }
            4 => (Action::Mulligan(cards), Intent::Mulligan(sorts)),
            5 => {
                let activation = *Activation::ALL.choose(self.rng)?;
                (Action::Activate(activation, cards), Intent::Activate(activation, sorts))
            }
            6 => (Action::Resupply(cards), Intent::Resupply(sorts)),
            7 => (Action::Discard(cards), Intent::Discard(sorts)),
            8 => (Action::Play(card?), Intent::Play(card?.1)),
            9 => (Action::React(card?), Intent::React(card?.1)),
            10 => {
                let to = *Posture::ALL.choose(self.rng)?;
                secrets.push(to.into());
                (Action::Posture(block?), Intent::Posture { area: here, block: self.face(block?)?, to })
            }
            11 => {
                let mut path = vec![here];
                for _ in 0..=count % 4 {
                    path.push(self.beside(*path.last()?));
                }
                let onward = player.rolling().is_some_and(|(march, ..)| march.blocks == blocks);
                let (group, overrun) = ((!onward).then_some((group, here)), self.rng.random_ratio(1, 4));
                let order =
                    Move { group, via: Vec::new(), to: *path.last()?, extra: sort_of(perhaps), overrun };
                (Action::Move { blocks, path, extra: perhaps, overrun }, Intent::Move(order))
            }
            12 => (Action::Fly { blocks, to: there }, Intent::Fly { group, from: here, to: there }),
            13 => (Action::Buy(spare?, there), Intent::Buy(player.kind(spare?)?, there)),
            14 => (Action::At(AreaVerb::Recruit, there), Intent::At(AreaVerb::Recruit, there)),
            15 => (Action::At(AreaVerb::Target, there), Intent::At(AreaVerb::Target, there)),
            16 => {
                let kind = player.kind(spare?)?;
                (Action::Place(spare?, kind, there), Intent::Place(kind, there))
            }
            17 => (Action::At(AreaVerb::Fight, here), Intent::At(AreaVerb::Fight, here)),
            18 => (Action::Remove(kinds(&blocks)), Intent::Remove),
            19 => {
                let (block, face) = (block?, self.face(block?)?);
                let meant = Intent::Commit { area: here, block: face, card: sort_of(perhaps) };
                (Action::Commit { block, face, card: perhaps }, meant)
            }
            20 => {
                let (defector, back) = (spare.filter(|_| self.rng.random()), count % 3);
                let meant = Intent::Challenge { card: card?.1, defector: defector.is_some(), back };
                (Action::Challenge { card: card?, defector, back }, meant)
            }
            21 => (Action::Answer(card?), Intent::Answer(card?.1)),
            22 if self.rng.random() => (Action::Cap(count), Intent::Cap(count)),
            22 => (Action::Draw(count), Intent::Draw(count)),
            23 => {
                let faces = blocks.iter().filter_map(|&token| Some((token, self.face(token)?)));
                (Action::Show(faces.collect()), Intent::Show)
            }
            24 if player.ask() == Ask::ShowOverrun => {
                (Action::Lose(kinds(&self.some(&camp.overrun))), Intent::Show)
            }
            24 => (Action::Lose(kinds(&blocks)), Intent::Lose(group)),
            25 => (Action::At(AreaVerb::Retreat, there), Intent::At(AreaVerb::Retreat, there)),
            26 => (Action::Capture(block?), Intent::Capture(self.face(block?)?)),
            _ if self.rng.random() => {
                (Action::Rotate(block?, there), Intent::Rotate(self.face(block?)?, there))
            }
            _ => (Action::Disorder(blocks), Intent::Disorder),
        };
        Some((Plan { action, secrets }, intent))
    }

    /// Whether the player's program would make the action for this intent, up to its choice among equals.
    fn is_offered(&mut self, listed: &[Intent], action: &Action, intent: &Intent) -> bool {
        let player = self.player;
        let mut honest = || player.plan(intent, self.rng).unwrap().action;
        let ranks = |tokens: &[Token]| {
            let rank = |&token| player.game.block(player.side, token).unwrap().steadiness();
            let mut ranks: Vec<_> = tokens.iter().map(rank).collect();
            ranks.sort_unstable();
            ranks
        };
        match (action, intent) {
            // A longer path, or a discard that the shortest does not need, is typed though it is not listed.
            (_, Intent::Move(order))
                if listed.contains(&Intent::Move(Move { extra: None, ..order.clone() })) =>
            {
                true
            }
            _ if !listed.contains(intent) => false,
            (Action::Disorder(named), _) => {
                matches!(honest(), Action::Disorder(due) if ranks(&due) == ranks(named))
            }
            (_, Intent::Remove | Intent::Show) => honest() == *action,
            _ => true,
        }
    }
}

/// The verbs of what was accepted, and each action among them that is not offered.
#[derive(Default)]
struct Findings {
    accepted: BTreeSet<&'static str>,
    unlisted: BTreeSet<(&'static str, String)>,
}

impl Findings {
    fn probe(&mut self, game: &Playout<BearTrap>, rounds: u32, rng: &mut Rng) {
        let Some(seat) = game.to_move() else { return };
        let (player, mut listed) = (Player::from(game.view(seat)), None);
        let mut forger = Forger { player, rng };
        for sort in (0..SORTS).cycle().take((rounds * SORTS) as usize) {
            let Some((plan, intent)) = forger.forge(sort) else { continue };
            if game.clone().apply(seat, &plan).is_ok() {
                self.accepted.insert(intent.verb());
                let listed = listed.get_or_insert_with(|| player.options(&player.ask()));
                if !forger.is_offered(listed, &plan.action, &intent) {
                    self.unlisted.insert((intent.verb(), player.game.action_text(&plan.action)));
                }
            }
        }
    }

    fn and(mut self, other: Self) -> Self {
        self.accepted.extend(other.accepted);
        self.unlisted.extend(other.unlisted);
        self
    }
}

/// Every position of some random games.
fn in_random_games(version: Version, seeds: std::ops::Range<u64>) -> Findings {
    let rules = battery::standard::<BearTrap>();
    let game = |seed| {
        let scenario = if seed % 4 == 0 { "standard" } else { "short" }.to_owned();
        let setup = Setup { scenario, version, ..setup(Side::Soviet) };
        let mut game = Playout::<BearTrap>::start(rules.clone(), &setup, seed).unwrap();
        let (mut findings, mut rng) = (Findings::default(), Rng::seed_from_u64(!seed));
        while let Some(seat) = game.to_move() {
            // Battles are a small part of a random game, and have the most ways to go wrong.
            findings.probe(&game, if game.position.state.battle.is_some() { 6 } else { 1 }, &mut rng);
            let intent =
                BearTrap::forced(game.view(seat)).map_or_else(|| game.decide(seat, Style::RANDOM), Ok);
            game.act(seat, &intent.unwrap()).unwrap();
        }
        findings
    };
    seeds.into_par_iter().map(game).reduce(Findings::default, Findings::and)
}

/// Positions that random games seldom reach: a sketch, and what is typed in it.
const RARE: [(Side, &str, &str); 8] = [
    (Side::Insurgent, "kajaki: 9 lashkar; hand: 2 sunni", "resupply discard sunni; buy lashkar in farah"),
    (Side::Soviet, "kabul: draf, fortified draf, disordered draf, soviet-rumour; soviet-deck: 0", "resupply"),
    (Side::Soviet, "kabul: draf, 2 spetsnaz; hand: draf", "essential discard draf"),
    (
        Side::Soviet,
        "farah: infantry; delaram: sunni; hand: infantry; discards: khad",
        "urgent; move infantry to delaram",
    ),
    (
        Side::Soviet,
        "termez: 4 infantry; mazar: lashkar; hand: 2 draf",
        "essential discard draf; overrun mazar with all",
    ),
    (
        Side::Insurgent,
        "farah: 2 lashkar; delaram: draf; hand: 2 lashkar",
        "essential discard lashkar; move all from farah to delaram; commit lashkar",
    ),
    (
        Side::Soviet,
        "farah: armor; delaram: 4 lashkar; hand: armor, khad, 3 lashkar",
        "urgent; move armor to delaram; commit armor; commit lashkar",
    ),
    (
        Side::Soviet,
        "farah: infantry; delaram: 2 lashkar; hand: infantry, defectors",
        "urgent; move infantry to delaram; commit infantry",
    ),
];

fn in_rare_positions(version: Version) -> Findings {
    let start = Game::start(pinned(), &Setup { version, ..setup(Side::Soviet) }, 0);
    let (mut findings, mut rng) = (Findings::default(), Rng::seed_from_u64(0));
    for (active, sketch, typed) in RARE {
        let mut game = start.clone().staged(active, sketch);
        game.pause_after(typed);
        // Each decision from there on, by the first answer that is listed.
        for _ in 0..3 {
            findings.probe(&game.playout, 150, &mut rng);
            let Some(seat) = game.playout.to_move() else { break };
            let first = BearTrap::intents(game.view()).remove(0);
            game.playout.act(seat, &first).unwrap();
        }
    }
    findings
}

#[test]
fn the_verifier_accepts_only_what_is_offered() {
    let Findings { accepted, unlisted } =
        in_rare_positions(Version::LATEST).and(in_random_games(Version::LATEST, 0..12));
    assert_eq!(unlisted, BTreeSet::new());
    let reached =
        ["move", "buy", "disorder", "fly", "commit", "challenge", "lose", "retreat", "waive", "artillery"];
    assert!(reached.iter().all(|verb| accepted.contains(verb)), "only {accepted:?} were accepted");
}

/// These stay, since games begun under version 1 are judged as they were.
#[test]
fn the_same_search_finds_what_version_1_lets_through() {
    let verbs: BTreeSet<_> =
        in_rare_positions(Version::One).unlisted.into_iter().map(|found| found.0).collect();
    assert_eq!(verbs, BTreeSet::from(["buy", "disorder", "waive"]));
}

#[test]
#[ignore = "nightly"]
fn nightly_the_verifier_accepts_only_what_is_offered_in_many_games() {
    assert_eq!(in_random_games(Version::LATEST, 12..300).unlisted, BTreeSet::new());
}
