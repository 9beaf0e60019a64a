//! Debts, paid with a side's next entry: cuts, mixes, overrun blocks and discards.

use super::blocks::{block_list, confide_blocks};
use super::pause::{Facts, Pause, Task};
use super::resupply::Purchase;
use crate::game::{Applied, Step, Table, Token, ValueSet, ensure, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Shown;
use crate::titles::bear_trap::pieces::{Kind, Posture, Side};
use crate::titles::bear_trap::state::{Block, Draw, Phase, Stance};

impl BearTrap {
    /// Settles every draw that `side` waits for by the actor's cut.
    pub(super) fn deal(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        for draw in std::mem::take(&mut self.camps[side].draws) {
            let camp = &mut self.camps[side];
            match draw {
                Draw::Cards(count) => {
                    let cards = step.draw(&mut camp.deck, count)?;
                    // They came later than the rest of the hand, and could be told from it until it is mixed.
                    step.table.set_apart(&cards);
                    camp.hand.extend(&cards);
                    self.confide_cards(step, side, &cards, "are dealt");
                    tell!(step, "The {side} are dealt {}.", words::count(count, "card"));
                }
                Draw::Losses(count) => {
                    let cards = step.draw(&mut camp.reserve, count)?;
                    camp.lost.extend(&cards);
                    self.confide_cards(step, side, &cards, "set aside");
                    tell!(
                        step,
                        "The {side} set aside {} that they did not choose, at random.",
                        words::count(count, "strategy card")
                    );
                }
                Draw::Blocks(areas) => {
                    let count = camp.mustering.len();
                    for (token, &area) in
                        step.draw(&mut camp.mustering, count)?.into_iter().zip(areas.iter().cycle())
                    {
                        self.blocks.push(Block::new(side, area, token, Stance::Open(Posture::Mobilized)));
                    }
                    for area in self.areas_of(side).into_iter().filter(|area| areas.contains(area)) {
                        confide_blocks(step, &self.tokens_in(side, area), || {
                            format!("In {} stand", self.name(area))
                        });
                    }
                    tell!(step, "{count} {} blocks are dealt at random over the USSR.", side.adjective());
                }
                Draw::Mujahideen { count, area, posture } => {
                    let drawn = step.draw(&mut self.pool_of(step.table, side, Kind::mujahideen()), count)?;
                    for &token in &drawn {
                        self.take_from_pool(side, token)?;
                        self.put(step, side, area, token, posture);
                    }
                    confide_blocks(step, &drawn, || format!("In {} the {side} gain", self.name(area)));
                    step.tell(|| match drawn.len() {
                        0 => "No Mujahideen is left in the pool.".to_owned(),
                        gained => format!("The {side} gain {gained} Mujahideen in {}.", self.name(area)),
                    });
                }
            }
        }
        Ok(())
    }

    pub(super) fn show_overrun(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        blocks: &[(Token, Kind)],
    ) -> Applied {
        let mut owed = std::mem::take(&mut self.camps[side].overrun);
        owed.sort_unstable();
        ensure!(blocks.iter().map(|&(token, _)| token).eq(owed), "every overrun block must be shown");
        blocks.iter().try_for_each(|&(token, kind)| step.reveal(token, kind))?;
        tell!(step, "The {side} show what was overrun: {}.", block_list(blocks));
        self.eliminate(step, blocks);
        Ok(())
    }

    pub(super) fn pay_discards(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        owed: usize,
        cards: &[Shown],
    ) -> Applied {
        ensure!(cards.len() == owed, "{} must be discarded", words::count(owed, "card"));
        self.discard(step, side, cards)?;
        tell!(step, "The {side} pay what they owe, discarding {}.", self.card_list(side, cards));
        self.camps[side].owed_discards = 0;
        Ok(())
    }

    /// Whether the side has pieces that could be tracked here, though not at a table.
    pub(super) fn is_untidy(&self, table: &Table, side: Side) -> bool {
        let unmixed = |tokens: &[Token]| !table.is_mixed(tokens.iter().copied());
        if self.automaton(side).is_some() {
            return false;
        }
        let camp = &self.camps[side];
        unmixed(&camp.hand)
            || [&camp.deck, &camp.reserve, &camp.mustering].into_iter().any(|pile| table.is_spoilt(pile))
            || self.pools_in_use(side).any(|kinds| unmixed(&self.pool_of(table, side, kinds)))
            || !self.untidy_groups(table, side).is_empty()
    }

    /// Mixes whatever makes the actor untidy.
    pub(super) fn tidy(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        if self.automaton(side).is_some() || self.due(step.table).is_none() {
            return Ok(());
        }
        let camp = &mut self.camps[side];
        step.mix(&mut camp.hand)?;
        for pile in [&mut camp.deck, &mut camp.reserve, &mut camp.mustering] {
            if step.table.is_spoilt(pile) {
                step.mix(pile)?;
            }
        }
        for kinds in self.pools_in_use(side).collect::<Vec<_>>() {
            let mut part = self.pool_of(step.table, side, kinds);
            self.camps[side].pool.retain(|token| !part.contains(token));
            step.mix(&mut part)?;
            self.camps[side].pool.extend(part);
        }
        for blocks in self.untidy_groups(step.table, side) {
            let (width, mut rows) = self.rows(&blocks);
            step.mix_rows(width, &mut rows)?;
            for (&at, row) in blocks.iter().zip(rows.chunks(width)) {
                self.blocks[at].token = row[0];
                if let Some(&posture) = row.get(1) {
                    self.blocks[at].stance = Stance::Chosen(posture);
                }
            }
        }
        Ok(())
    }

    /// A pool is only mixed when a block is about to leave it unseen.
    fn pools_in_use(&self, side: Side) -> impl Iterator<Item = ValueSet> + use<> {
        let buying = side == self.active && matches!(self.agenda.last(), Some(Task::Purchase(_)));
        let recruiting = self.camps[side].draws.iter().any(|draw| matches!(draw, Draw::Mujahideen { .. }));
        buying.then(|| side.levies()).into_iter().chain(recruiting.then(Kind::mujahideen))
    }

    /// The groups of blocks that look alike in public and are not mixed, as indices. Blocks that the rules are
    /// still following (those that have acted, been bought, been committed or been shown in defeat) wait their turn.
    fn untidy_groups(&self, table: &Table, side: Side) -> Vec<Vec<usize>> {
        if matches!(self.agenda.last(), Some(Task::Purchase(Purchase { bought })) if !bought.is_empty()) {
            return Vec::new();
        }
        let beaten =
            self.battle.as_ref().filter(|battle| battle.phase == Phase::Lost(side)).map(|battle| battle.area);
        let look = |block: &Block| {
            let posture = if let Stance::Open(posture) = block.stance { 1 + posture as u8 } else { 0 };
            u16::from_be_bytes([block.area.0, posture])
        };
        let free = |block: &Block| {
            block.side == side && !block.acted && !block.committed && Some(block.area) != beaten
        };
        let mut looks = Vec::with_capacity(self.blocks.len());
        looks.extend(self.blocks.iter().zip(0..).filter(|(b, _)| free(b)).map(|(b, at)| (look(b), at)));
        looks.sort_unstable();
        let unmixed = |group: &&[(_, usize)]| {
            let blocks = || group.iter().map(|&(_, at)| &self.blocks[at]);
            !table.is_mixed(blocks().map(|block| block.token))
                || !table.is_mixed(blocks().filter_map(Block::chosen))
        };
        let groups = looks.chunk_by(|a, b| a.0 == b.0).filter(|group| group.len() > 1).filter(unmixed);
        groups.map(|group| group.iter().map(|&(_, at)| at).collect()).collect()
    }

    /// The width and tokens of some look-alike blocks: each kind, followed by its posture if that is hidden.
    fn rows(&self, blocks: &[usize]) -> (usize, Vec<Token>) {
        let row = |&at: &usize| std::iter::once(self.blocks[at].token).chain(self.blocks[at].chosen());
        let tokens: Vec<_> = blocks.iter().flat_map(row).collect();
        (tokens.len() / blocks.len(), tokens)
    }
}

/// The side does nothing but deal the cards that the other is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub side: Side,
}

impl Pause for Deal {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(self.side, "deal", &[])
    }

    fn runs_itself(&self, game: &mut BearTrap, _: &mut Step<'_>) -> Applied<bool> {
        game.skip_if(game.camps[!self.side].draws.is_empty())
    }
}
