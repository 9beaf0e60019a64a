//! What the charts mean by the best turn, order or purchase.
//!
//! The opponent weighs them as the two-player bot does. That bot must know its blocks and cards, so it is shown
//! stand-ins: blocks that are all of the kind with the tightest limits, and cards that all commit that kind.

use rand::SeedableRng;

use super::Mind;
use crate::game::{Cut, Known, Position, Rng, SeatSet, Secrets};
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::bot::{Fancy, Survey, VICTORY, Weights};
use crate::titles::bear_trap::pieces::{Card, Face, Kind, Posture, Side};
use crate::titles::bear_trap::player::{END, Intent, Player};
use crate::titles::bear_trap::rules::{CardEffect, Purchase, Task};
use crate::titles::bear_trap::ruleset::spec::Effect;
use crate::titles::bear_trap::state::{Block, Stance};

/// The choice that gains most.
pub struct Best {
    pub intent: Intent,
    pub action: Action,
}

impl Mind<'_> {
    /// `None` if nothing gains, or the task is not one that it weighs.
    pub(super) fn weigh(self, task: &Task) -> Option<Best> {
        let (secrets, weights) = (self.stand_ins(), self.weights());
        let known = Known::new(self.player.table(), SeatSet::only(self.opponent.side.seat()), &secrets);
        let (player, rng) = (Player { known, ..self.player }, &mut Rng::seed_from_u64(0));
        let survey = Survey::new(player, &weights);
        let mut choices = match task {
            Task::Choose => survey.turns(),
            Task::Activate => {
                survey.schemes().into_iter().map(|it| (it.gain, survey.intent(it.first))).collect()
            }
            Task::Purchase(Purchase { bought }) => vec![(0.0, survey.buy(bought, rng))],
            Task::Effect(CardEffect { card, index, named }) => {
                vec![(0.0, survey.aim(self.game.effect(*card, *index)?, named)?)]
            }
            _ => return None,
        };
        choices.retain(|(_, intent)| *intent != END);
        choices.sort_by(|a, b| b.0.total_cmp(&a.0));
        choices.into_iter().find_map(|(_, intent)| {
            let action = self.with_blank_cards(player.plan(&intent, rng).ok()?.action);
            self.is_legal(&action).then_some(Best { intent, action })
        })
    }

    /// Armor crosses no mountain, and Lashkar are slow and need the longest odds.
    fn stand_in(self) -> Kind {
        self.opponent.side.pick(Kind::Armor, Kind::Lashkar)
    }

    fn stand_ins(self) -> Secrets {
        let (game, table, kind) = (self.game, self.player.table(), self.stand_in());
        let mut secrets = Secrets::default();
        for block in self.blocks() {
            if table.shown(block.token).is_none() {
                secrets.set(block.token, kind.into());
            }
            if let Stance::Chosen(posture) = block.stance {
                secrets.set(posture, self.supposed_posture(block).into());
            }
        }
        let card = game.rules.kind(kind).cards.iter().next().unwrap_or(Card::BLANK.into());
        let hand = &self.player.camp().hand;
        hand.iter().for_each(|&token| secrets.set(token, card));
        if let (Some(&token), Some(offered)) = (hand.first(), self.offered_card()) {
            secrets.set(token, offered.into());
        }
        secrets
    }

    /// A Soviet block that has just been laid down beside the enemy is there to give Fire Support.
    fn supposed_posture(self, block: &Block) -> Posture {
        let faces_enemy = || self.player.map().borders(block.area).iter().any(|it| self.enemies(it.0) > 0);
        match block.side == Side::Soviet && block.acted && faces_enemy() {
            true => Posture::FireSupport,
            false => Posture::Fortified,
        }
    }

    /// The strategy card of its bot card, as it chooses its turn. It never airlifts, since that asks what a block is.
    fn offered_card(self) -> Option<Card> {
        let card =
            self.game.marked(self.opponent).filter(|_| self.game.agenda.last() == Some(&Task::Choose))?;
        let effects = &self.game.rules.strategy(card)?.effects;
        (!effects.iter().any(|it| matches!(it, Effect::Airlift(_)))).then_some(card)
    }

    /// Its posture's weights, corrected for how far its blocks are on average from the stand-ins.
    fn weights(self) -> Weights {
        let (rules, table) = (&self.game.rules, self.player.table());
        let impact = |kind| f32::from(rules.impact(Face { kind, posture: Posture::Mobilized }).0.max(1));
        let (mut total, mut cards) = (0.0, 0.0);
        for card in &rules.bot_decks[self.opponent.side] {
            // One block of a kind can turn up in any battle, but only once in each.
            let share = self.game.unsettled(table, card.kind).min(2) as f32;
            (total, cards) = (total + share * impact(card.kind), cards + share);
        }
        let might = if cards > 0.0 { total / cards / impact(self.stand_in()) } else { 1.0 };
        let seed = (self.opponent.turned.unwrap_or(0) as u32 + 1).wrapping_mul(0x2545_f491) ^ self.game.turn;
        let fancy = Fancy { most: 2.0 * f32::from(self.opponent.level.folly), seed };
        let weights = Weights { fancy, ..self.aim().weights(self.opponent.side).with_might(might) };
        // The bot counts on a battle for the capital, and would not see that walking in wins the game.
        let is_open = self.opponent.side == Side::Insurgent && self.enemies(rules.capital) == 0;
        Weights { capital: if is_open { VICTORY } else { weights.capital }, ..weights }
    }

    fn with_blank_cards(self, mut action: Action) -> Action {
        let paid = match &mut action {
            Action::Activate(_, cards) | Action::Resupply(cards) => &mut cards[..],
            Action::Move { extra, .. } => extra.as_mut_slice(),
            _ => &mut [],
        };
        paid.iter_mut().for_each(|(_, card)| *card = Card::BLANK);
        action
    }

    /// The rules refuse whatever is legal for the stand-ins alone, such as an overrun at Armor's short odds.
    fn is_legal(self, action: &Action) -> bool {
        let mut trial = Position { state: self.game.clone(), table: self.player.table().clone() };
        let cut = Some(Cut([0; 32]));
        trial.apply(self.opponent.side.seat(), action, cut, false).is_ok()
    }
}
