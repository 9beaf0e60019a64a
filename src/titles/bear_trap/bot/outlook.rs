//! How the battle is likely to end, if each side commits all that it can.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, SliceRandom};

use super::enemy::Census;
use crate::game::odds::{self, Guess};
use crate::game::{Known, Rng, ValueSet};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Face, Impact, Kind, Posture, Side};
use crate::titles::bear_trap::player::Player;
use crate::titles::bear_trap::state::{Battle, Block, Phase};

pub fn battle_outlook(game: &BearTrap, known: Known<'_>) -> Vec<String> {
    let Some(battle) = game.battle.as_ref().filter(|_| game.ending.is_none()) else { return Vec::new() };
    let attacker = battle.attacker;
    match battle.phase {
        Phase::Lost(loser) => return vec![format!("The {} have won it.", !loser)],
        Phase::Abandoned => {
            return vec![format!("The {attacker} have lost it, unless the defenders are all Rumours.")];
        }
        Phase::Opening | Phase::Exchange | Phase::Pressing | Phase::Window | Phase::Challenged { .. } => {}
    }
    let sides = [attacker, !attacker];
    let guessers = sides.map(|side| Guesser::new(Player { game, side, known }, battle));
    let names = sides.map(|side| side.to_string());
    let proviso = "Totals are rounded down, and a tie counts for the Soviets. \
                   If both commit all they can and no challenge succeeds";
    odds::weigh([&names[0], &names[1]], proviso, |rng| {
        let [attack, defence] = guessers.each_ref().map(|guesser| guesser.reach(battle, rng));
        let leads = attack.whole() >= defence.whole() + u16::from(attacker == Side::Insurgent);
        Some(Guess {
            strengths: [attack, defence].map(|impact| impact.whole().into()),
            attackers_win: leads && attack.0 > 0,
        })
    })
}

/// What is known of one side's means in the battle, for guessing the rest.
struct Guesser<'a> {
    player: Player<'a>,
    /// Its blocks in the area and next door, each with the chance of every kind.
    blocks: Vec<(&'a Block, Vec<(Kind, f32)>)>,
    /// What each card that is seen in its hand can stand for, and each that may be there.
    seen: Vec<ValueSet>,
    unseen: Vec<ValueSet>,
}

impl<'a> Guesser<'a> {
    fn new(player: Player<'a>, battle: &Battle) -> Self {
        let census = Census::take(Player { side: !player.side, ..player });
        let near = |area| area == battle.area || player.map().border(area, battle.area).is_some();
        let blocks = player.game.blocks.iter().filter(|block| block.side == player.side && near(block.area));
        let blocks =
            blocks.map(|it| (it, census.shares(player.table().possible(it.token)).collect())).collect();
        let (seen, unseen) = cards(player);
        Self { player, blocks, seen, unseen }
    }

    /// The most impact that the side can end with, under one guess at whatever of it is hidden.
    fn reach(&self, battle: &Battle, rng: &mut Rng) -> Impact {
        let player = self.player;
        let priced = |(block, shares): &(&Block, Vec<_>)| {
            let face = face(player, shares, block, rng)?;
            Some((player.rules().impact(face).0, player.game.commit_cost(battle, block, face).ok()?))
        };
        let mut blocks: Vec<_> = self.blocks.iter().filter_map(priced).collect();
        blocks.sort_by_key(|&(impact, _)| Reverse(impact));
        let mut drawn = self.unseen.clone();
        drawn.shuffle(rng);
        drawn.truncate(player.camp().hand_size() - self.seen.len());
        let hand = [&self.seen[..], &drawn].concat();
        let mut spent = vec![None; hand.len()];
        blocks.retain(|&(_, cards)| {
            cards.is_empty() || pay(cards, &hand, &mut spent, &mut vec![false; hand.len()])
        });
        Impact(battle.impact(player.side).0 + blocks.iter().map(|&(impact, _)| impact).sum::<u16>())
    }
}

/// Finds one of `cards` in the hand, moving the blocks paid for so far to other cards if that frees one.
fn pay(cards: ValueSet, hand: &[ValueSet], spent: &mut [Option<ValueSet>], tried: &mut [bool]) -> bool {
    (0..hand.len()).any(|at| {
        let free = hand[at].meets(cards)
            && !std::mem::replace(&mut tried[at], true)
            && spent[at].is_none_or(|other| pay(other, hand, spent, tried));
        if free {
            spent[at] = Some(cards);
        }
        free
    })
}

fn face(player: Player<'_>, shares: &[(Kind, f32)], block: &Block, rng: &mut Rng) -> Option<Face> {
    let kind = player.kind(block.token).or_else(|| Some(shares.choose_weighted(rng, |it| it.1).ok()?.0))?;
    let posture = block.posture(player.known).or_else(|| {
        let possible = player.table().possible(block.chosen()?).iter().filter_map(Posture::of);
        possible
            .filter(|&posture| player.rules().can_take(kind, posture))
            .collect::<Vec<_>>()
            .choose(rng)
            .copied()
    })?;
    Some(Face { kind, posture })
}

/// For [`Guesser::seen`] and [`Guesser::unseen`].
fn cards(player: Player<'_>) -> (Vec<ValueSet>, Vec<ValueSet>) {
    let (game, side, camp) = (player.game, player.side, player.camp());
    if game.automaton(side).is_some() {
        return (vec![player.rules().cards(side).collect(); camp.hand.len()], Vec::new());
    }
    let hand: Vec<_> = player.hand().into_iter().map(ValueSet::only).collect();
    let plain = player.rules().cards(side).filter(|&card| player.rules().strategy(card).is_none());
    let copies = plain.flat_map(|card| {
        let held = hand.iter().filter(|held| held.contains(card)).count();
        std::iter::repeat_n(ValueSet::only(card), game.unseen(player.table(), card).saturating_sub(held))
    });
    let mut others: Vec<_> = copies.collect();
    others.resize(others.len().max(camp.hand.len() + camp.deck.len() - hand.len()), ValueSet::EMPTY);
    (hand, others)
}
