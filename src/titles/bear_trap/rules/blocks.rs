//! Handling blocks: finding, placing, showing and eliminating them.

use crate::game::scene::AreaId;
use crate::game::{Applied, Mark, Refusal, Step, Table, Token, Value, ValueSet, ensure, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::state::{Block, Stance};

impl Block {
    /// Its kind and posture, if everyone knows both.
    pub fn shown(&self, table: &Table) -> Option<Face> {
        let posture = match self.stance {
            Stance::Open(posture) => posture,
            Stance::Chosen(token) => Posture::of(table.shown(token)?)?,
        };
        Some(Face { kind: Kind::of(table.shown(self.token)?)?, posture })
    }
}

impl BearTrap {
    pub(crate) fn block(&self, side: Side, token: Token) -> Applied<Block> {
        let found = self.blocks.iter().find(|block| block.side == side && block.token == token);
        found.copied().ok_or_else(|| Refusal::new("a block must be the player's own, and on the map"))
    }

    /// Changes the blocks with these tokens.
    pub(super) fn alter(&mut self, tokens: &[Token], change: impl Fn(&mut Block)) {
        self.blocks.iter_mut().filter(|block| tokens.contains(&block.token)).for_each(change);
    }

    pub(super) fn put(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        area: AreaId,
        token: Token,
        posture: Posture,
    ) {
        // Any other posture looks like one that its owner chose, and can be mixed with those.
        let stance = match posture {
            Posture::Mobilized | Posture::Disordered => Stance::Open(posture),
            _ => Stance::Chosen(step.table.public(side.seat(), posture)),
        };
        step.table.set_apart(&[token]);
        step.mark(Mark::Changed(area));
        self.blocks.push(Block::new(side, area, token, stance));
    }

    /// Moves blocks to an area, where they take an open posture.
    pub(super) fn relocate(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        tokens: &[Token],
        path: &[AreaId],
        posture: Posture,
    ) {
        let Some(&to) = path.last() else { return };
        self.alter(tokens, |block| (block.area, block.stance) = (to, Stance::Open(posture)));
        step.table.set_apart(tokens);
        step.mark(Mark::Moved(side.seat(), path.to_vec()));
    }

    pub(super) fn take_from_pool(&mut self, side: Side, token: Token) -> Applied {
        let pool = &mut self.camps[side].pool;
        ensure!(pool.contains(&token), "a new block must come from the player's own pool");
        pool.retain(|&spare| spare != token);
        Ok(())
    }

    /// The part of a pool whose blocks are all of `kinds`.
    pub(crate) fn pool_of(&self, table: &Table, side: Side, kinds: ValueSet) -> Vec<Token> {
        self.camps[side]
            .pool
            .iter()
            .copied()
            .filter(|&token| table.possible(token).is_subset(kinds))
            .collect()
    }

    /// Shows a block's kind and posture.
    pub(super) fn show_block(&self, step: &mut Step<'_>, block: Block, face: Face) -> Applied {
        step.reveal(block.token, face.kind)?;
        match block.stance {
            Stance::Chosen(token) => step.reveal(token, face.posture),
            Stance::Open(posture) => {
                ensure!(posture == face.posture, "that block is {}", posture.label());
                Ok(())
            }
        }
    }

    /// Returns blocks whose kinds are shown to their pool, and raises Fatigue for those that count.
    pub(super) fn eliminate(&mut self, step: &mut Step<'_>, blocks: &[(Token, Kind)]) {
        for &(token, kind) in blocks {
            if let Some(at) = self.blocks.iter().position(|block| block.token == token) {
                step.mark(Mark::Changed(self.blocks.remove(at).area));
                if let Some(battle) = self.battle.as_mut().filter(|_| !kind.is_rumour()) {
                    battle.blocks_lost[kind.side()] += 1;
                }
            }
            self.camps[kind.side()].pool.push(token);
        }
        self.weary(step, blocks.iter().filter(|(_, kind)| kind.wearies()).count());
    }

    /// Shows the kinds of the actor's blocks, which must stand in `areas`.
    pub(super) fn show_kinds(
        &self,
        step: &mut Step<'_>,
        areas: &[AreaId],
        blocks: &[(Token, Kind)],
    ) -> Applied {
        for &(token, kind) in blocks {
            ensure!(
                areas.contains(&self.block(step.actor().into(), token)?.area),
                "that block stands elsewhere"
            );
            step.reveal(token, kind)?;
        }
        Ok(())
    }

    /// The side's blocks in these areas that are not wholly shown, in order of token.
    pub(crate) fn unshown(&self, table: &Table, side: Side, areas: &[AreaId]) -> Vec<Block> {
        let here = areas.iter().flat_map(|&area| self.blocks_in(side, area));
        let mut blocks: Vec<_> = here.filter(|block| block.shown(table).is_none()).copied().collect();
        blocks.sort_unstable_by_key(|block| block.token);
        blocks
    }
}

/// Blocks as everyone knows them: "1 Armor and 2 other blocks".
pub(super) fn public_list(table: &Table, blocks: &[Token]) -> String {
    let mut named = kind_runs(blocks.iter().filter_map(|&token| Kind::of(table.shown(token)?)));
    let hidden = blocks.iter().filter(|&&token| table.shown(token).is_none()).count();
    named.extend(
        (hidden > 0).then(|| words::count(hidden, if named.is_empty() { "block" } else { "other block" })),
    );
    words::list(named, "and")
}

/// Adds what some blocks are to the hidden story, after the words that lead up to it.
pub(super) fn confide_blocks(step: &mut Step<'_>, blocks: &[Token], lead: impl FnOnce() -> String) {
    step.confide(blocks, || {
        let lead = lead();
        move |kinds: &[Value]| {
            format!("{lead} {}.", words::list(kind_runs(kinds.iter().copied().filter_map(Kind::of)), "and"))
        }
    });
}

/// "2 Lashkar and 1 Rumour".
pub(super) fn block_list(blocks: &[(Token, Kind)]) -> String {
    words::list(kind_runs(blocks.iter().map(|&(_, kind)| kind)), "and")
}

fn kind_runs(kinds: impl Iterator<Item = Kind>) -> Vec<String> {
    let mut kinds: Vec<_> = kinds.collect();
    kinds.sort_unstable();
    let run = |run: &[Kind]| {
        format!("{} {}{}", run.len(), run[0], if run.len() > 1 && run[0].is_rumour() { "s" } else { "" })
    };
    kinds.chunk_by(|a, b| a == b).map(run).collect()
}

pub(crate) fn kind_list(kinds: ValueSet, link: &str) -> String {
    words::list(Kind::all_in(kinds), link)
}
