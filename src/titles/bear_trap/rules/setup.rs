//! Set-up: the inventory, the secret choices, the deal and the mulligan.

use std::sync::Arc;

use super::Applied;
use super::blocks::confide_blocks;
use crate::game::scene::AreaId;
use crate::game::{Mark, Setup, Step, Table, Token, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{BySide, Card, Kind, Posture, Side};
use crate::titles::bear_trap::ruleset::{Rules, Scenario};
use crate::titles::bear_trap::state::{Block, Camp, Draw, Opponent, Stance, Task};

impl BearTrap {
    pub(crate) fn set_up(rules: Arc<Rules>, setup: &Setup, table: &mut Table) -> Applied<Self> {
        let Some(scenario) = rules.scenarios.get(&setup.scenario) else {
            refuse!("the ruleset has no scenario called {:?}", setup.scenario)
        };
        let opponent = setup.solo.as_ref().map(|solo| Opponent::new(&rules, solo)).transpose()?;
        let mut blocks = Vec::new();
        let camps = BySide::new(|side| inventory(&rules, scenario, side, table, &mut blocks));
        let numbers = &scenario.numbers;

        // The guest has the file after joining, so the guest prepares first.
        let order = [!Side::from(setup.host), Side::from(setup.host)];
        let mut agenda = Vec::new();
        for side in order {
            agenda
                .push(Task::Muster { side, dealt_over: side.pick(scenario.dealt_over.clone(), Vec::new()) });
            agenda.push(Task::Shuffle {
                side,
                add: numbers.strategy_cards.into(),
                draw: rules.spec.cards.hand.into(),
            });
            agenda.extend((side == Side::Insurgent).then_some(Task::Deploy));
        }
        agenda.extend(order.map(Task::Mulligan).into_iter().chain([Task::NextTurn]));
        // A solitaire opponent has nothing to hide, and no hand to improve.
        let needless = |task: &Task| matches!(task, Task::Muster { side, .. } | Task::Mulligan(side) if table.undetermined() == Some(side.seat()));
        agenda.retain(|task| !needless(task));
        agenda.reverse();

        Ok(Self {
            version: setup.version,
            blocks,
            camps,
            agenda,
            turn: 0,
            active: Side::Insurgent,
            quiet_first_turn: numbers.quiet_first_turn,
            orders: None,
            approaches: Vec::new(),
            battle: None,
            fatigue: numbers.fatigue,
            progress: numbers.progress,
            reshuffles: numbers.reshuffles,
            mines: Vec::new(),
            grounded: false,
            triggers: Vec::new(),
            ending: None,
            opponent,
            rules,
        })
    }

    pub(super) fn muster(&mut self, step: &mut Step<'_>, side: Side, dealt_over: Vec<AreaId>) -> Applied {
        let camp = &mut self.camps[side];
        step.mix(&mut camp.reserve)?;
        step.mix(&mut camp.mustering)?;
        if !dealt_over.is_empty() && !camp.mustering.is_empty() {
            camp.draws.push(Draw::Blocks(dealt_over));
        }
        self.done();
        Ok(())
    }

    pub(super) fn deploy(&mut self, step: &mut Step<'_>, blocks: &[(Token, AreaId)]) -> Applied {
        let mut waiting = std::mem::take(&mut self.camps.insurgent.mustering);
        waiting.sort_unstable();
        ensure!(
            blocks.iter().map(|&(token, _)| token).eq(waiting),
            "all the starting blocks are deployed at once"
        );
        for &(token, area) in blocks {
            ensure!(
                self.is_village(area),
                "blocks start in provincial capitals free of Soviets, and {} is not one",
                self.name(area)
            );
            self.put(step, Side::Insurgent, area, token, Posture::Mobilized);
            step.mark(Mark::Changed(area));
            confide_blocks(step, &[token], || format!("In {} the Insurgents deploy", self.name(area)));
        }
        step.tell(|| {
            let mut areas: Vec<_> = blocks.iter().map(|&(_, area)| self.name(area)).collect();
            areas.sort_unstable();
            areas.dedup();
            format!(
                "The Insurgents deploy {} in {}.",
                words::count(blocks.len(), "block"),
                words::list(areas, "and")
            )
        });
        self.done();
        Ok(())
    }

    pub(super) fn mulligan(&mut self, step: &mut Step<'_>, side: Side, cards: &[Shown]) -> Applied {
        self.done();
        self.discard(step, side, cards)?;
        step.tell(|| match cards {
            [] => format!("The {side} keep their opening hand."),
            _ => format!("The {side} discard {} from their opening hand.", self.card_list(side, cards)),
        });
        self.request_cards(step, side, cards.len());
        let lost = usize::from(self.rules.spec.cards.strategy_lost).min(self.camps[side].reserve.len());
        self.camps[side].draws.extend((lost > 0).then_some(Draw::Losses(lost)));
        Ok(())
    }
}

/// Makes a public token for each of a side's cards and blocks. Every later token comes from mixing these.
fn inventory(
    rules: &Rules,
    scenario: &Scenario,
    side: Side,
    table: &mut Table,
    blocks: &mut Vec<Block>,
) -> Camp {
    let mut camp = Camp::default();
    let automatic = table.undetermined() == Some(side.seat());
    let mobilized = Stance::Open(Posture::Mobilized);
    for card in rules.cards(side) {
        let shown = if automatic { Card::BLANK } else { card };
        let mut tokens = (0..rules.card(card).count).map(|_| table.public(side.seat(), shown));
        camp.discards.extend(tokens.by_ref().take(scenario.discarded.get(&card).copied().unwrap_or(0)));
        let pile = if rules.strategy(card).is_some() { &mut camp.reserve } else { &mut camp.deck };
        pile.extend(tokens);
    }
    let unseen: &[Kind] = side.pick(&scenario.dealt, &scenario.deployed);
    for kind in side.kinds() {
        let mut tokens = (0..rules.kind(kind).blocks).map(|_| table.public(side.seat(), kind));
        if automatic && kind.is_rumour() {
            camp.pool.extend(tokens);
            continue;
        }
        let areas = scenario.placed.iter().filter(|(_, placed)| *placed == kind);
        blocks.extend(
            areas.zip(&mut tokens).map(|(&(area, _), token)| Block::new(side, area, token, mobilized)),
        );
        camp.mustering.extend(tokens.by_ref().take(unseen.iter().filter(|&&other| other == kind).count()));
        camp.pool.extend(tokens);
    }
    if automatic && side == Side::Soviet {
        let dealt = camp.mustering.drain(..).zip(scenario.dealt_over.iter().cycle());
        blocks.extend(dealt.map(|(token, &area)| Block::new(side, area, token, mobilized)));
    }
    camp
}
