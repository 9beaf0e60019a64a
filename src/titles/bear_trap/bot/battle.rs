//! Fighting a battle: commitments, challenges and waivers.

use rand::RngExt;

use super::best;
use super::enemy;
use super::force::{impact, worth};
use super::hand::Hand;
use crate::game::scene::AreaId;
use crate::game::{Rng, ValueSet};
use crate::titles::bear_trap::action::Plain;
use crate::titles::bear_trap::pieces::{Card, Face, Impact, Posture};
use crate::titles::bear_trap::player::{Intent, Player};
use crate::titles::bear_trap::state::{Battle, Phase};

/// A challenge is made when it has this chance of going unanswered, or at any chance if all else is lost.
const PROMISING: f32 = 0.3;
/// How often the bot waives, where that would save a file, without a challenge card and with one. Neither
/// waiving nor keeping silent is then proof of its hand.
const CANDOUR: f64 = 0.8;
const FEINT: f64 = 0.15;

/// A block that could still be committed.
struct Reserve {
    area: AreaId,
    face: Face,
    cards: ValueSet,
}

pub fn fight(
    player: Player<'_>,
    battle: &Battle,
    fatigue: f32,
    considerate: bool,
    rng: &mut Rng,
) -> Option<Intent> {
    let (side, hand) = (player.side, Hand::of(player));
    if matches!(battle.phase, Phase::Challenged { .. }) {
        return None;
    }
    let reserves = reserves(player, battle);
    let can_lead = can_lead(player, battle, &reserves, hand);
    let challenge = hand.sorts().find(|&card| player.rules().card(card).challenge);
    if let Some(card) = challenge.filter(|_| battle.phase == Phase::Window)
        && let Some(back) = doubted(player, battle, can_lead)
    {
        return Some(Intent::Challenge { card, defector: player.spare(side.levy()) > 0, back });
    }
    // A standing waiver already spares the questions that come while the player is ahead.
    let standing = player.camp().notices.waiver;
    let may_waive = considerate && !battle.waived[side] && player.game.could_challenge(player.table(), side);
    let waives = may_waive && rng.random_bool(if challenge.is_none() { CANDOUR } else { FEINT });
    if !battle.has_initiative(side) {
        return Some(Intent::Plain(if waives { Plain::Waive } else { Plain::Allow }));
    }
    let commitment = commitment(player, battle, &reserves, hand, can_lead, fatigue);
    if let Some(Intent::Commit { area, block, card }) = commitment
        && waives
        && if standing {
            is_last_throw(player, battle, area, card)
        } else {
            opens_idle_windows(player, battle, block)
        }
    {
        return Some(Intent::Plain(Plain::Waive));
    }
    let waits = battle.phase == Phase::Opening && player.camp().awaited() > 0;
    Some(commitment.unwrap_or(Intent::Plain(if waits { Plain::Wait } else { Plain::Pass })))
}

/// One for each block, the strongest first.
fn reserves(player: Player<'_>, battle: &Battle) -> Vec<Reserve> {
    let mut reserves = Vec::new();
    for (area, face, cards) in player.commitments(battle) {
        let alike = player.game.blocks_in(player.side, area);
        let alike = alike.filter(|block| !block.committed && block.face(player.known) == Some(face));
        reserves.extend(alike.map(|_| Reserve { area, face, cards }));
    }
    reserves.sort_by_key(|reserve| std::cmp::Reverse(player.rules().impact(reserve.face)));
    reserves
}

/// Whether all that the hand can commit would put the player ahead.
fn can_lead(player: Player<'_>, battle: &Battle, reserves: &[Reserve], mut hand: Hand) -> bool {
    let paid =
        reserves.iter().filter(|reserve| reserve.cards.is_empty() || hand.take(reserve.cards).is_some());
    let more: u16 = paid.map(|reserve| player.rules().impact(reserve.face).0).sum();
    let own = Impact(battle.impact(player.side).0 + more).whole();
    own >= battle.impact(!player.side).whole() + player.side.pick(0, 1)
}

/// Whether committing this block puts the player so far ahead that the enemy may commit and still be behind,
/// which would send the file over only to ask about a challenge.
fn opens_idle_windows(player: Player<'_>, battle: &Battle, block: Face) -> bool {
    let (rules, enemy) = (player.rules(), !player.side);
    let own = battle.impact(player.side).0 + rules.impact(block).0;
    let least = rules.impact(Face { kind: enemy.levy(), posture: Posture::Mobilized }).0;
    let reserves = player.game.blocks_in(enemy, battle.area).any(|block| !block.committed);
    reserves && own >= battle.impact(enemy).0 + least + player.side.pick(0, 1)
}

/// Whether this commitment leaves an attacker no block in the area, or no card. If it is then outdone, only the
/// question of a challenge would bring the file back.
fn is_last_throw(player: Player<'_>, battle: &Battle, from: AreaId, card: Option<Card>) -> bool {
    let idle = player.game.blocks_in(player.side, battle.area).filter(|block| !block.committed).count();
    let spent =
        idle == usize::from(from == battle.area) || player.camp().hand_size() == usize::from(card.is_some());
    spent && player.side == battle.attacker
}

/// The commitment to challenge, if any, as how many came after it.
fn doubted(player: Player<'_>, battle: &Battle, can_lead: bool) -> Option<u8> {
    let chances = player.game.suspects(battle).map(|(back, commit)| {
        let answers = player.rules().kind(commit.face.kind).cards;
        // The cards of later commitments would go back to the hand.
        let mut returned = battle.open_commits().take(back.into()).filter_map(|(_, later)| later.card);
        let answered = returned.any(|(_, card)| answers.contains(card));
        (back, if answered { 0.0 } else { 1.0 - enemy::holds(player, |card| answers.contains(card)) })
    });
    let (back, unanswered) = best(chances, |chance| chance.1)?;
    (unanswered >= PROMISING || (!can_lead && unanswered > 0.0)).then_some(back)
}

/// Cards played are drawn again, so even a lost battle is worth fighting to lessen the casualties. But blocks
/// next door keep out of one, and a block that could not answer a challenge goes last, or not at all.
fn commitment(
    player: Player<'_>,
    battle: &Battle,
    reserves: &[Reserve],
    hand: Hand,
    can_lead: bool,
    fatigue: f32,
) -> Option<Intent> {
    let rules = player.rules();
    let is_challenge = |card: Card| rules.card(card).challenge;
    let challenged = if battle.waived[!player.side] { 0.0 } else { enemy::holds(player, is_challenge) };
    let willing = reserves.iter().filter(|reserve| can_lead || reserve.area == battle.area);
    let choices = willing.filter_map(|&Reserve { area, face, cards }| {
        let (mut left, kind) = (hand, rules.kind(face.kind));
        let card = if cards.is_empty() { None } else { Some(left.take(cards)?) };
        let risk = if kind.challengeable && !left.has(kind.cards) { challenged } else { 0.0 };
        let urge = if can_lead { 2.0 } else { 0.6 };
        let gain = urge * impact(rules, face.kind, face.posture) * (1.0 - risk)
            - risk * worth(rules, face.kind, fatigue);
        Some((gain, Intent::Commit { area, block: face, card }))
    });
    let needed = can_lead || battle.phase == Phase::Opening;
    best(choices, |choice| choice.0).filter(|choice| needed || choice.0 > 0.0).map(|choice| choice.1)
}
