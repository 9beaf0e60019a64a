//! What a button says of an action before it is taken: its name, its cost and what comes of it.

use super::{Intent, Move, Player};
use crate::game::words::{self, count};
use crate::game::{ButtonRole, Caption};
use crate::titles::bear_trap::action::{AreaVerb, Plain};
use crate::titles::bear_trap::pieces::{Activation, Face, Impact, Posture};
use crate::titles::bear_trap::rulebook::card_face;
use crate::titles::bear_trap::rules::{Purchase, Task};
use crate::titles::bear_trap::state::{Battle, Phase};

const fn paid(verb: &'static str, label: &'static str) -> Caption {
    Caption::new(verb, label, "").cards("to discard")
}

pub const CAPTIONS: &[Caption] = &[
    Caption::new("add", "Add to my deck", ""),
    Caption::new("keep", "Keep this hand", ""),
    Caption::new("mulligan", "Swap cards", "Discard any, and draw as many").cards("to swap"),
    paid("essential", "Essential"),
    paid("restricted", "Restricted"),
    paid("major", "Major"),
    paid("resupply", "Resupply"),
    paid("move", "Move"),
    paid("advance", "Advance"),
    paid("overrun", "Overrun"),
    Caption::new("play", "Play a card", "A strategy card takes your whole turn").cards("to read and play"),
    Caption::new("fire-support", "Fire Support", ""),
    Caption::new("fly", "Fly", ""),
    Caption::new("end", "End turn", "").role(ButtonRole::EndTurn),
    Caption::new("challenge", "Challenge", "They show a matching card, or lose the block"),
    Caption::new("allow", "Allow", "Make no challenge"),
    Caption::new("react", "React", "Takes no turn"),
    Caption::new("recruit", "Recruit one strong block", ""),
    Caption::new("waive", "Waive challenges", "In this battle").role(ButtonRole::Minor),
    Caption::new("cap", "Limit my redraw to", "").role(ButtonRole::Minor),
    Caption::new("artillery", "Artillery", "").role(ButtonRole::Minor),
];

impl Player<'_> {
    pub fn effect(self, intent: &Intent) -> String {
        let (game, side, rules) = (self.game, self.side, self.rules());
        let battle = game.battle.as_ref();
        match intent {
            Intent::Activate(activation, cards) => self.activation_effect(*activation, cards.len()),
            Intent::Resupply(cards) => {
                let draw = rules.spec.resupply.draw;
                let then = if self.reshuffles_at(draw) { ". Reshuffles" } else { "" };
                format!("Discard {}, draw {draw}, buy blocks{then}", cards.len())
            }
            Intent::Play(card) | Intent::React(card) => card_face(rules, *card).text,
            Intent::Add(cards) => {
                let names = words::tally(cards.iter().map(|&card| game.card_name(card)));
                format!("Shuffles in {}", words::list(names, "and"))
            }
            &Intent::Posture { block, to, .. } => {
                let impact = rules.impact(Face { posture: to, ..block });
                match to {
                    _ if to == block.posture => "No change, as a bluff".to_owned(),
                    Posture::Ambush => format!("Impact {impact}, with no card"),
                    Posture::FireSupport => format!("Adds {impact} to an attack next door"),
                    _ => format!("Impact {impact}"),
                }
            }
            Intent::Move(Move { overrun: true, .. }) => "Destroys them with no battle".to_owned(),
            Intent::Move(Move { to, .. }) | Intent::Fly { to, .. } if game.holds(!side, *to) => {
                "Battle".to_owned()
            }
            Intent::Move(Move { to, .. }) if game.is_mined_against(side, *to) => "Mines".to_owned(),
            &Intent::Buy(_, area) => {
                let Some(Task::Purchase(Purchase { bought })) = game.agenda.last() else {
                    return String::new();
                };
                match game.price(side, bought, area) {
                    Ok(0) if !bought.is_empty() => "No extra cost".to_owned(),
                    cards => cards.map(price).unwrap_or_default(),
                }
            }
            Intent::At(AreaVerb::Recruit, _) => price(rules.spec.resupply.mujahideen.into()),
            &Intent::Commit { block, card, .. } => battle.map_or(String::new(), |battle| {
                let ours = Impact(battle.impact(side).0 + rules.impact(block).0);
                format!("Makes it {ours} to {}. {}", battle.impact(!side), price(usize::from(card.is_some())))
            }),
            Intent::Plain(Plain::Pass) => battle.map_or(String::new(), |battle| self.pass_effect(battle)),
            Intent::Plain(Plain::Wait) => match battle {
                Some(battle) if !battle.defender_screened => "See first if they are only decoys".to_owned(),
                Some(Battle { phase: Phase::Pressing, .. }) => "Hear first if they challenge".to_owned(),
                _ => format!("Get your {} first", count(self.camp().awaited(), "new card")),
            },
            Intent::Lose(group) => match group.faces().filter(|face| face.kind.wearies()).count() {
                0 => String::new(),
                weary => format!("Fatigue +{weary}"),
            },
            Intent::Capture(_) => "Becomes Disordered Artillery".to_owned(),
            &Intent::Draw(cards) if self.reshuffles_at(cards) => "Reshuffles".to_owned(),
            _ => String::new(),
        }
    }

    fn reshuffles_at(self, draw: u8) -> bool {
        usize::from(draw) > self.camp().deck_size()
    }

    fn activation_effect(self, activation: Activation, cards: usize) -> String {
        let (_, orders) = self.game.terms(activation);
        let areas = || format!("from {}", count(orders.most_areas, "area"));
        let scope = orders.most_blocks.map_or_else(areas, |most| count(most, "block"));
        format!("Move {scope}{}. {}", if orders.may_attack { "" } else { ", no attack" }, price(cards))
    }

    fn pass_effect(self, battle: &Battle) -> String {
        match battle.impact(!self.side).whole().saturating_sub(battle.impact(self.side).whole()) {
            _ if battle.phase == Phase::Opening => "Lose the battle and a block".to_owned(),
            0 => "Lose the battle, and retreat".to_owned(),
            margin => format!("Lose the battle by {margin}"),
        }
    }
}

fn price(cards: usize) -> String {
    if cards == 0 { "Free".to_owned() } else { format!("Costs {}", count(cards, "card")) }
}
