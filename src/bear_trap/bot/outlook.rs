//! How the battle is likely to end, if each side commits all that it can.

use std::cmp::Reverse;

use rand::seq::{IndexedRandom, SliceRandom};

use super::enemy::Census;
use crate::bear_trap::BearTrap;
use crate::bear_trap::pieces::{Face, Impact, Posture, Side};
use crate::bear_trap::player::Player;
use crate::bear_trap::state::{Battle, Block, Stage};
use crate::game::odds::{self, Guess};
use crate::game::{Known, Rng, Token, ValueSet};

pub fn battle_outlook(game: &BearTrap, known: Known<'_>) -> Vec<String> {
    let Some(battle) = game.battle.as_ref().filter(|_| game.ending.is_none()) else { return Vec::new() };
    let attacker = battle.attacker;
    match battle.stage {
        Stage::Lost(loser) => return vec![format!("The {} have won it.", !loser)],
        Stage::Abandoned => {
            return vec![format!("The {attacker} have lost it, unless the defenders are all Rumours.")];
        }
        Stage::Opening | Stage::Exchange | Stage::Pressing | Stage::Window | Stage::Challenged { .. } => {}
    }
    let sides = [attacker, !attacker];
    let guessers =
        sides.map(|side| (Player { game, side, known }, Census::take(Player { game, side: !side, known })));
    let names = sides.map(|side| side.to_string());
    odds::weigh([&names[0], &names[1]], "If both commit all they can and no challenge succeeds", |rng| {
        let [attack, defence] =
            guessers.each_ref().map(|(player, census)| reach(*player, census, battle, rng));
        let leads = attack.whole() >= defence.whole() + u16::from(attacker == Side::Insurgent);
        Some(Guess {
            strengths: [attack, defence].map(|impact| impact.whole().into()),
            attackers_win: leads && attack.0 > 0,
        })
    })
}

/// The most impact that the side can end with, under one guess at whatever of it is hidden.
fn reach(player: Player<'_>, census: &Census, battle: &Battle, rng: &mut Rng) -> Impact {
    let near = |area| area == battle.area || player.map().border(area, battle.area).is_some();
    let blocks = player.game.blocks.iter().filter(|block| block.side == player.side && near(block.area));
    let priced = |block| {
        let face = face(player, census, block, rng)?;
        Some((player.rules().impact(face).0, player.game.commit_cost(battle, block, face).ok()?))
    };
    let mut blocks: Vec<_> = blocks.filter_map(priced).collect();
    blocks.sort_by_key(|&(impact, _)| Reverse(impact));
    let hand = hand(player, rng);
    let mut spent = vec![None; hand.len()];
    blocks.retain(|&(_, cards)| {
        cards.is_empty() || pay(cards, &hand, &mut spent, &mut vec![false; hand.len()])
    });
    Impact(battle.impact(player.side).0 + blocks.iter().map(|&(impact, _)| impact).sum::<u16>())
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

fn face(player: Player<'_>, census: &Census, block: &Block, rng: &mut Rng) -> Option<Face> {
    let shares = || census.shares(player.table().possible(block.token)).collect::<Vec<_>>();
    let kind = player.kind(block.token).or_else(|| Some(shares().choose_weighted(rng, |it| it.1).ok()?.0))?;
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

/// What each card in hand, or on its way there, can stand for.
fn hand(player: Player<'_>, rng: &mut Rng) -> Vec<ValueSet> {
    let (game, side, camp) = (player.game, player.side, player.camp());
    if game.automaton(side).is_some() {
        return vec![player.rules().cards(side).collect(); camp.hand.len()];
    }
    let seen = |pile: &[Token]| player.cards(pile).into_iter().map(ValueSet::only).collect::<Vec<_>>();
    let mut hand = seen(&camp.hand);
    let plain = player.rules().cards(side).filter(|&card| player.rules().strategy(card).is_none());
    let copies = plain.flat_map(|card| {
        let held = hand.iter().filter(|held| held.contains(card)).count();
        std::iter::repeat_n(ValueSet::only(card), game.unseen(player.table(), card).saturating_sub(held))
    });
    let mut others: Vec<_> = copies.collect();
    others.resize(others.len().max(camp.hand.len() + camp.deck.len() - hand.len()), ValueSet::EMPTY);
    others.shuffle(rng);
    others.truncate(camp.hand_size() - hand.len());
    hand.append(&mut others);
    hand
}
