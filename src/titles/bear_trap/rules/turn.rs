//! A turn: beginning it, activating, and changing postures.

use super::Applied;
use super::blocks::public_list;
use crate::game::scene::AreaId;
use crate::game::{Claim, Mark, Step, Token, Value, ValueSet, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Activation, Kind, Posture, Side};
use crate::titles::bear_trap::state::{Orders, Stance, Task};

impl BearTrap {
    pub(super) fn next_turn(&mut self, step: &mut Step<'_>) {
        self.turn += 1;
        self.active = !self.active;
        self.approaches.clear();
        self.refresh_opponent();
        self.blocks.iter_mut().for_each(|block| block.committed = false);
        self.next([Task::Choose, Task::Battles]);
        step.tell(|| format!("Turn {} is the {}'.", self.turn, self.active));
    }

    /// What an activation costs in discards, and what it allows.
    pub(crate) fn terms(&self, activation: Activation) -> (usize, Orders) {
        let all = &self.rules.spec.activations;
        let may_attack = activation != Activation::Restricted && !self.is_quiet_turn();
        let paid = match activation {
            Activation::Urgent => {
                let blocks = all.urgent.blocks.into();
                return (
                    0,
                    Orders { most_areas: blocks, most_blocks: Some(blocks), may_attack, ..Orders::default() },
                );
            }
            Activation::Essential => &all.essential,
            Activation::Restricted => &all.restricted,
            Activation::Major => &all.major,
        };
        (paid.discards.into(), Orders { most_areas: paid.areas.into(), may_attack, ..Orders::default() })
    }

    pub(crate) fn may_hurry(&self, side: Side) -> bool {
        self.camps[side].urgent_run < self.rules.spec.activations.urgent.in_a_row
    }

    pub(super) fn activate(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        activation: Activation,
        cards: &[Shown],
    ) -> Applied {
        let (discards, orders) = self.terms(activation);
        let (name, urgent) = (words::title_case(activation.word()), activation == Activation::Urgent);
        ensure!(cards.len() == discards, "the {name} activation costs {}", words::count(discards, "discard"));
        let run = self.camps[side].urgent_run;
        ensure!(!urgent || self.may_hurry(side), "no side may take more than {run} Urgent turns running");
        self.discard(step, side, cards)?;
        step.tell(|| match cards {
            [] => format!("The {side} take an {name} activation."),
            _ => format!("The {side} discard {} for the {name} activation.", self.card_list(side, cards)),
        });
        self.take_turn(side, if urgent { run + 1 } else { 0 }, false);
        self.give_orders(orders);
        Ok(())
    }

    /// Notes how the side chose to spend its turn.
    pub(super) fn take_turn(&mut self, side: Side, urgent_run: u8, resupplied: bool) {
        (self.camps[side].urgent_run, self.camps[side].just_resupplied) = (urgent_run, resupplied);
        self.done();
    }

    pub(super) fn give_orders(&mut self, orders: Orders) {
        self.orders = Some(orders);
        self.next([Task::Activate]);
    }

    pub(super) fn end_activation(&mut self) {
        self.orders = None;
        self.blocks.iter_mut().for_each(|block| block.acted = false);
        self.done();
    }

    /// How many more blocks of this area the activation lets act.
    pub(crate) fn room_to_act(&self, area: AreaId) -> usize {
        match &self.orders {
            Some(orders) if orders.areas.contains(&area) || orders.areas.len() < orders.most_areas => {
                orders.most_blocks.unwrap_or(usize::MAX)
            }
            _ => 0,
        }
    }

    /// Spends the activation on blocks of one area, and returns that area.
    pub(super) fn order(&mut self, side: Side, tokens: &[Token]) -> Applied<AreaId> {
        let Some(&first) = tokens.first() else { refuse!("a group has at least one block") };
        let area = self.block(side, first)?.area;
        for &token in tokens {
            let block = self.block(side, token)?;
            ensure!(block.area == area, "a group starts in one area");
            ensure!(!block.is_disordered(), "a Disordered block cannot be activated until a resupply");
            ensure!(!block.acted, "a block moves or changes posture once a turn");
        }
        let (room, urgent) = (self.room_to_act(area), self.rules.spec.activations.urgent.blocks);
        let Some(orders) = &mut self.orders else { refuse!("no activation is under way") };
        if tokens.len() > room {
            ensure!(
                orders.most_blocks.is_none(),
                "an Urgent activation is for {}",
                words::count(urgent.into(), "block")
            );
            refuse!(
                "this activation is for {}, and that would be one more",
                words::count(orders.most_areas, "area")
            );
        }
        orders.most_blocks = orders.most_blocks.map(|most| most - tokens.len());
        orders.rolling = None;
        if !orders.areas.contains(&area) {
            orders.areas.push(area);
        }
        self.alter(tokens, |block| block.acted = true);
        Ok(area)
    }

    /// One block an entry: a client that changed several at once would hint that they took the same posture.
    pub(super) fn change_posture(&mut self, step: &mut Step<'_>, side: Side, block: Token) -> Applied {
        let area = self.order(side, &[block])?;
        step.mark(Mark::Changed(area));
        if self.automaton(side).is_some() {
            return self.lie_face_down(step, block, area);
        }
        let posture = step.fresh();
        let suits = |choice: Posture| {
            let kinds = side.kinds().filter(|&kind| self.rules.can_take(kind, choice)).collect();
            Claim::all([Claim::In(posture, ValueSet::only(choice)), Claim::In(block, kinds)])
        };
        step.require(
            Claim::any(Posture::CHOSEN.map(suits)),
            "a block can only take a posture that suits its kind",
        )?;
        step.table.set_apart(&[block]);
        self.alter(&[block], |block| block.stance = Stance::Chosen(posture));

        let name = self.name(area);
        step.confide(&[block, posture], || {
            let name = name.to_owned();
            move |values: &[Value]| {
                let (kind, posture) =
                    (Kind::of(values[0]).map(Kind::name), Posture::of(values[1]).map(Posture::label));
                format!(
                    "In {name}, 1 {} takes the {} posture.",
                    kind.unwrap_or_default(),
                    posture.unwrap_or_default()
                )
            }
        });
        step.tell_of(|table| {
            format!("The {side} change the posture of {} in {name}.", public_list(table, &[block]))
        });
        Ok(())
    }
}
