//! The bot's hand: what each card is worth keeping, and what impact the hand can bring to a battle.

use std::ops::Range;

use super::force::{Force, impact, served};
use super::survey::Survey;
use crate::game::{Value, ValueSet};
use crate::titles::bear_trap::pieces::{Card, Kind, Posture, Side};
use crate::titles::bear_trap::player::Player;
use crate::titles::bear_trap::ruleset::Rules;

/// What is left of a card's use for each copy already in hand.
const PER_COPY: f32 = 0.6;
/// The use of a card that commits no block, where one that commits the whole army has 1.
const CHALLENGE: f32 = 0.3;
const STRATEGY: f32 = 0.55;
const REACTION: f32 = 0.7;

/// How many cards there are of each sort.
#[derive(Clone, Copy)]
pub struct Hand {
    copies: [u8; Value::LIMIT as usize],
    sorts: ValueSet,
    pub size: usize,
}

impl Hand {
    pub fn of(player: Player<'_>) -> Self {
        let mut hand = Self { copies: [0; _], sorts: ValueSet::EMPTY, size: 0 };
        for card in player.camp().hand.iter().filter_map(|&token| player.known.value(token)) {
            hand.copies[usize::from(card.0)] += 1;
            hand.sorts = hand.sorts | ValueSet::only(card);
            hand.size += 1;
        }
        hand
    }

    pub fn copies(&self, card: Card) -> u8 {
        self.copies[usize::from(card.0)]
    }

    pub fn sorts(&self) -> impl Iterator<Item = Card> + use<> {
        self.sorts.iter().map(Card::from)
    }

    pub fn has(&self, cards: ValueSet) -> bool {
        self.sorts.meets(cards)
    }

    pub fn remove(&mut self, card: Card) {
        self.copies[usize::from(card.0)] -= 1;
        self.size -= 1;
        if self.copies(card) == 0 {
            self.sorts = self.sorts - ValueSet::only(card);
        }
    }

    /// For each kind, the cards that commit it: how many are here, and how many a hand of this size usually has.
    pub fn matches(&self, rules: &Rules, side: Side) -> [(f32, f32); Kind::ALL.len()] {
        let deck: usize = rules.spec.decks[side].values().map(|card| usize::from(card.count)).sum();
        let share = self.size as f32 / deck.max(1) as f32;
        Kind::ALL.map(|kind| {
            rules.kind(kind).cards.iter().map(Card::from).fold((0.0, 0.0), |(held, usual), card| {
                (held + f32::from(self.copies(card)), usual + share * rules.card(card).count as f32)
            })
        })
    }

    /// Takes out whichever of these cards it has most of.
    pub fn take(&mut self, cards: ValueSet) -> Option<Card> {
        let card = (self.sorts & cards).iter().map(Card::from).max_by_key(|&card| self.copies(card))?;
        self.remove(card);
        Some(card)
    }

    /// Plays the card that a block needs, if it needs one, and returns the impact that it adds.
    pub fn commit(&mut self, rules: &Rules, kind: Kind, posture: Posture) -> f32 {
        let cards = rules.kind(kind).cards;
        let free = cards.is_empty() || posture == Posture::Ambush;
        if free || self.take(cards).is_some() { impact(rules, kind, posture) } else { 0.0 }
    }
}

/// Some cards given up, and the hand that is left.
pub struct Payment {
    /// Sorted.
    pub cards: Vec<Card>,
    pub left: Hand,
}

/// The use of each sort of card to the bot's blocks as they stand.
pub struct Purse<'a> {
    survey: &'a Survey<'a>,
    uses: [f32; Value::LIMIT as usize],
    pub hand: Hand,
}

impl<'a> Purse<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let (rules, hand) = (survey.player.rules(), survey.cards);
        let (mut uses, mut army) = ([0.0; _], f32::EPSILON);
        for unit in survey.units.iter().filter(|unit| unit.moved.carded > 0.0) {
            let in_the_line = if survey.site(unit.area).threat > 0.0 { 1.0 } else { 0.4 };
            let share = unit.moved.weight * in_the_line;
            rules.kind(unit.face.kind).cards.iter().for_each(|card| uses[usize::from(card.0)] += share);
            army += share;
        }
        for card in hand.sorts() {
            let used = &mut uses[usize::from(card.0)];
            *used = match rules.strategy(card) {
                Some(strategy) if strategy.reaction.is_some() => REACTION,
                Some(_) => STRATEGY,
                None if rules.card(card).challenge => CHALLENGE,
                None => *used / army,
            };
        }
        Self { survey, uses, hand }
    }

    /// Gives up the cards that will be missed least; `None` if the hand is too small.
    pub fn pay(&self, mut left: Hand, count: usize) -> Option<Payment> {
        let mut cards = Vec::with_capacity(count);
        for _ in 0..count {
            let card = super::best(left.sorts(), |&card| -self.keep(&left, card))?;
            left.remove(card);
            cards.push(card);
        }
        cards.sort_unstable();
        Some(Payment { cards, left })
    }

    /// What it costs to go from the present hand to that one.
    pub fn cost(&self, left: &Hand) -> f32 {
        let awaited = self.survey.player.camp().awaited();
        self.size_worth(self.hand.size + awaited) - self.size_worth(left.size + awaited) + self.exposure(left)
            - self.exposure(&self.hand)
    }

    /// The worth of holding so many cards, whichever they are.
    pub fn size_worth(&self, cards: usize) -> f32 {
        (1..=cards).map(|nth| self.survey.weights.card * 2.0 / (1 + nth) as f32).sum()
    }

    pub fn exposure(&self, hand: &Hand) -> f32 {
        self.survey.exposure(*hand, 0..0)
    }

    /// The worth of the last copy of a card in a hand.
    fn keep(&self, hand: &Hand, card: Card) -> f32 {
        let mut without = *hand;
        without.remove(card);
        let used = (1..hand.copies(card)).fold(self.uses[usize::from(card.0)], |used, _| used * PER_COPY);
        used * self.survey.weights.card + self.exposure(&without)
    }
}

impl Survey<'_> {
    /// What the Soviets stand to lose at the capital if they defend it with this hand, and without some units.
    pub fn exposure(&self, mut hand: Hand, gone: Range<usize>) -> f32 {
        if self.side == Side::Insurgent {
            return 0.0;
        }
        let rules = self.player.rules();
        let garrison = self.site(rules.capital).units.clone().filter(|unit| !gone.contains(unit));
        let faces = garrison.map(|unit| self.units[unit].face);
        self.exposure_at(faces.map(|face| hand.commit(rules, face.kind, face.posture)).sum())
    }

    /// The impact to expect of a garrison, kind by kind, since three of a kind seldom find three cards.
    /// The cards in hand count half, and those that a hand usually holds count half.
    pub fn garrison(&self, force: &Force) -> f32 {
        let committed = self.side.kinds().filter(|&kind| force.kinds.of(kind) > 0).map(|kind| {
            let (blocks, (held, usual)) = (f32::from(force.kinds.of(kind)), self.matches[kind as usize]);
            (blocks.min(held) + blocks * served(blocks, usual)) / 2.0
        });
        force.free_impact + force.carded_impact * (committed.sum::<f32>() / force.carded.max(1.0)).min(1.0)
    }

    /// The exposure with a hand of so many cards yet to be drawn.
    pub fn blind_exposure(&self, cards: usize) -> f32 {
        self.exposure_at(self.site(self.player.rules().capital).own.strength(cards as f32))
    }

    fn exposure_at(&self, impact: f32) -> f32 {
        self.side.pick(0.5 * self.weights.capital * self.danger(self.player.rules().capital, impact), 0.0)
    }
}
