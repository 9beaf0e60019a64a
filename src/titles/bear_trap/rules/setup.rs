//! Set-up: the inventory, the secret choices, the deal and the mulligan.

use std::sync::Arc;

use super::blocks::{confide_blocks, kind_list};
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use super::reshuffle::Shuffle;
use crate::game::scene::AreaId;
use crate::game::{Applied, Mark, Setup, Step, Table, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain};
use crate::titles::bear_trap::pieces::{BySide, Card, Kind, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};
use crate::titles::bear_trap::ruleset::{Rules, Scenario};
use crate::titles::bear_trap::state::{Block, Camp, Draw, Opponent, Stance};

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
            agenda.push(Task::Muster(Muster {
                side,
                dealt_over: side.pick(scenario.dealt_over.clone(), Vec::new()),
            }));
            agenda.push(Task::Shuffle(Shuffle {
                side,
                add: numbers.strategy_cards.into(),
                draw: rules.spec.cards.hand.into(),
            }));
            agenda.extend((side == Side::Insurgent).then_some(Task::Deploy));
        }
        agenda
            .extend(order.map(|side| Task::Mulligan(Mulligan { side })).into_iter().chain([Task::NextTurn]));
        // A solitaire opponent has nothing to hide, and no hand to improve.
        let needless = |task: &Task| matches!(task, Task::Muster(Muster { side, .. }) | Task::Mulligan(Mulligan { side }) if table.undetermined() == Some(side.seat()));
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

/// The side shuffles its strategy cards and the blocks that start unseen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Muster {
    pub side: Side,
    pub dealt_over: Vec<AreaId>,
}

impl Pause for Muster {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(self.side, "set-up", &["muster"])
    }

    fn question(&self, _: Player<'_>) -> String {
        "Shuffle your strategy cards and starting blocks.".to_owned()
    }

    fn answers(&self, _: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(vec![Intent::Plain(Plain::Muster)])
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Formality
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Plain(Plain::Muster) = action else { return Err(not_now()) };
        let camp = &mut game.camps[self.side];
        step.mix(&mut camp.reserve)?;
        step.mix(&mut camp.mustering)?;
        if !self.dealt_over.is_empty() && !camp.mustering.is_empty() {
            camp.draws.push(Draw::Blocks(self.dealt_over.clone()));
        }
        game.done();
        Ok(())
    }
}

/// The Insurgents put their starting blocks on the map.
pub struct Deploy;

impl Pause for Deploy {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(Side::Insurgent, "set-up", &["deploy"])
    }

    fn runs_itself(&self, game: &mut BearTrap, _: &mut Step<'_>) -> Applied<bool> {
        game.skip_if(game.camps.insurgent.mustering.is_empty())
    }

    fn question(&self, player: Player<'_>) -> String {
        let kinds = player.camp().mustering.iter().filter_map(|&token| player.kind(token)).collect();
        format!("Deploy your {} in provincial capitals.", kind_list(kinds, "and"))
    }

    fn detail(&self, _: Player<'_>) -> String {
        "They may go together or apart. The Soviets do not see which is which.".to_owned()
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        // A sample puts the blocks together, or in neighbours on the list of villages.
        let villages: Vec<_> = player.map().areas().filter(|&area| player.game.is_village(area)).collect();
        let mut ways = vec![Vec::new()];
        for kind in player.camp().mustering.iter().filter_map(|&token| player.kind(token)) {
            ways = breadth.bound(ways.iter().flat_map(|way: &Vec<(AreaId, Kind)>| {
                let last = way.last().filter(|_| breadth == Breadth::Sample);
                let open = last.map_or(villages.clone(), |last| {
                    villages.iter().copied().filter(|&area| area >= last.0).take(2).collect()
                });
                open.into_iter().map(move |area| [&way[..], &[(area, kind)]].concat())
            }))?;
        }
        ways.iter_mut().for_each(|way| way.sort_unstable());
        ways.sort_unstable();
        ways.dedup();
        Some(each(ways, Intent::Deploy))
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Deploy(blocks) = action else { return Err(not_now()) };
        let mut waiting = std::mem::take(&mut game.camps.insurgent.mustering);
        waiting.sort_unstable();
        ensure!(
            blocks.iter().map(|&(token, _)| token).eq(waiting),
            "all the starting blocks are deployed at once"
        );
        for &(token, area) in blocks {
            ensure!(
                game.is_village(area),
                "blocks start in provincial capitals free of Soviets, and {} is not one",
                game.name(area)
            );
            game.put(step, Side::Insurgent, area, token, Posture::Mobilized);
            step.mark(Mark::Changed(area));
            confide_blocks(step, &[token], || format!("In {} the Insurgents deploy", game.name(area)));
        }
        step.tell(|| {
            let mut areas: Vec<_> = blocks.iter().map(|&(_, area)| game.name(area)).collect();
            areas.sort_unstable();
            areas.dedup();
            format!(
                "The Insurgents deploy {} in {}.",
                words::count(blocks.len(), "block"),
                words::list(areas, "and")
            )
        });
        game.done();
        Ok(())
    }
}

/// The side may change its opening hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mulligan {
    pub side: Side,
}

impl Pause for Mulligan {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts { notices: true, ..Facts::new(self.side, "set-up", &["keep", "mulligan"]) }
    }

    fn question(&self, _: Player<'_>) -> String {
        "Keep your opening hand, or swap some cards.".to_owned()
    }

    fn detail(&self, _: Player<'_>) -> String {
        "Once only, you may discard any of these cards and draw as many again.".to_owned()
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        let hand = player.hand();
        let ways: Option<Vec<_>> = (0..=hand.len()).map(|count| breadth.selections(&hand, count)).collect();
        Some(each(ways?.concat(), Intent::Mulligan))
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Mulligan(cards) = action else { return Err(not_now()) };
        let side = self.side;
        game.done();
        game.discard(step, side, cards)?;
        step.tell(|| match cards[..] {
            [] => format!("The {side} keep their opening hand."),
            _ => format!("The {side} discard {} from their opening hand.", game.card_list(side, cards)),
        });
        game.request_cards(step, side, cards.len());
        let lost = usize::from(game.rules.spec.cards.strategy_lost).min(game.camps[side].reserve.len());
        game.camps[side].draws.extend((lost > 0).then_some(Draw::Losses(lost)));
        Ok(())
    }
}
