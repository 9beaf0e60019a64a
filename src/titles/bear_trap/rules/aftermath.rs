//! After a battle: casualties, retreat, Captured Artillery and the redraw.

use super::Applied;
use super::blocks::block_list;
use super::flow::not_now;
use crate::game::scene::AreaId;
use crate::game::{Mark, Step, Table, Token, ValueSet, Version, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::state::{Battle, Stance, Task, Toll};

impl BearTrap {
    pub(super) fn owes_nothing(&self, side: Side, toll: Toll) -> bool {
        toll == Toll::Casualties(0)
            || self.battle.as_ref().is_none_or(|battle| !self.holds(side, battle.area))
    }

    /// Whether losing `chosen`, out of `all` in the area, pays the toll: each absorbs at least one casualty,
    /// and together they absorb all that can be.
    pub(crate) fn pays(&self, toll: Toll, chosen: &[Face], all: usize) -> bool {
        let Toll::Casualties(casualties) = toll else { return chosen.len() == 1 };
        let absorbed: u16 = chosen.iter().map(|&face| self.rules.impact(face).absorbs()).sum();
        chosen.len() <= casualties.into() && (absorbed >= casualties || chosen.len() == all)
    }

    pub(super) fn take_casualties(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        toll: Toll,
        lost: &[(Token, Kind)],
    ) -> Applied {
        let area = self.battle.as_ref().ok_or_else(not_now)?.area;
        self.show_kinds(step, &[area], lost)?;
        let face = |&(token, _): &(Token, Kind)| self.block(side, token).ok()?.shown(step.table);
        let faces: Vec<_> = lost.iter().filter_map(face).collect();
        if !self.pays(toll, &faces, self.count(side, area)) {
            let Toll::Casualties(count) = toll else {
                refuse!("an attacker who commits nothing loses one block")
            };
            refuse!(
                "the blocks lost must absorb {count} in casualties: each at least 1, and at most its impact"
            );
        }
        self.suffer_casualties(step, side, lost);
        Ok(())
    }

    pub(super) fn suffer_casualties(&mut self, step: &mut Step<'_>, side: Side, lost: &[(Token, Kind)]) {
        step.tell(|| format!("The {side} lose {}.", block_list(lost)));
        self.eliminate(step, lost);
        self.done();
    }

    /// Where the loser may retreat; nowhere, if none of its blocks can go.
    pub(crate) fn retreats(&self, table: &Table, side: Side) -> Vec<AreaId> {
        let Some(battle) = &self.battle else { return Vec::new() };
        let map = &self.rules.map;
        let barred = |area| side == Side::Insurgent && map.is_prize(area) && !self.controls(side, area);
        let passable = |area| {
            let able = self.able_to_retreat(side, battle.area, area);
            self.blocks_in(side, battle.area).any(|block| table.possible(block.token).meets(able))
        };
        let neighbours = map.borders(battle.area).iter().map(|&(area, _)| area);
        let open: Vec<_> = neighbours
            .filter(|&a| map.is_open_to(side, a) && !self.holds(!side, a) && !barred(a) && passable(a))
            .collect();
        let came_from = |area| self.approaches.contains(&(area, battle.area));
        let proper: Vec<_> =
            open.iter().copied().filter(|&area| came_from(area) == (side == battle.attacker)).collect();
        if proper.is_empty() { open } else { proper }
    }

    fn able_to_retreat(&self, side: Side, from: AreaId, to: AreaId) -> ValueSet {
        let climbs = self.rules.map.border(from, to) == Some(Terrain::Mountain);
        if climbs { self.rules.climbers(side) } else { self.rules.mobile(side) }
    }

    pub(super) fn retreat(&mut self, step: &mut Step<'_>, side: Side, to: Option<AreaId>) -> Applied {
        let area = self.battle.as_ref().ok_or_else(not_now)?.area;
        let mut able = ValueSet::EMPTY;
        if let Some(to) = to {
            let choices = self.retreats(step.table, side);
            let names = || words::list(choices.iter().map(|&area| self.name(area)), "or");
            ensure!(choices.contains(&to), "the retreat from {} must be to {}", self.name(area), names());
            able = self.able_to_retreat(side, area, to);
        }
        let shown =
            self.blocks_in(side, area).filter_map(|block| Some((block.token, block.shown(step.table)?.kind)));
        let (going, trapped): (Vec<_>, Vec<_>) = shown.partition(|&(_, kind)| able.contains(kind));
        if let Some(to) = to.filter(|_| !going.is_empty()) {
            step.tell(|| {
                format!("The {side} retreat to {} with {}, Disordered.", self.name(to), block_list(&going))
            });
            let tokens: Vec<_> = going.iter().map(|&(token, _)| token).collect();
            self.relocate(step, side, &tokens, &[area, to], Posture::Disordered);
        }
        if !trapped.is_empty() {
            step.tell(|| format!("The {side} lose {} that cannot retreat.", block_list(&trapped)));
            self.eliminate(step, &trapped);
        }
        self.done();
        let battle = self.battle.take().ok_or_else(not_now)?;
        self.close_battle(step, &battle, side);
        Ok(())
    }

    fn close_battle(&mut self, step: &mut Step<'_>, battle: &Battle, loser: Side) {
        for commit in &battle.commits {
            let posture = match commit.face.kind.side() {
                side if side == loser => Posture::Disordered,
                side if side == battle.attacker => Posture::Mobilized,
                _ => continue,
            };
            self.alter(&[commit.token], |block| block.stance = Stance::Open(posture));
            step.mark(Mark::Changed(commit.area));
        }
        let mut tasks = Vec::from_iter((loser == Side::Soviet).then_some(Task::Capture(battle.area)));
        for side in [battle.attacker, !battle.attacker] {
            let camp = &mut self.camps[side];
            let most = camp.played.len() + battle.blocks_lost[side];
            let wanted = battle.cap[side].map_or(most, |cap| most.min(cap.into()));
            camp.discards.append(&mut camp.played);
            // Version 1 draws at once, and so shows the Insurgents their cards before they decide on a capture.
            if self.version == Version::One && wanted <= camp.deck_size() {
                self.redraw_unasked(step, side, wanted);
            } else {
                tasks.push(Task::Redraw { side, most, wanted });
            }
        }
        self.next(tasks);
    }

    pub(super) fn redraw_unasked(&mut self, step: &mut Step<'_>, side: Side, cards: usize) {
        if cards > 0 {
            step.tell(|| format!("The {side} draw {}.", words::count(cards, "card")));
            self.request_cards(step, side, cards);
        }
    }

    pub(super) fn may_capture(&self, table: &Table, area: AreaId) -> bool {
        let mut victors = self.blocks_in(Side::Insurgent, area);
        victors.any(|block| table.possible(block.token).contains(Kind::Lashkar))
            && self.spare_artillery(table).is_some()
    }

    fn spare_artillery(&self, table: &Table) -> Option<Token> {
        self.pool_of(table, Side::Insurgent, ValueSet::only(Kind::Artillery)).first().copied()
    }

    pub(super) fn capture(&mut self, step: &mut Step<'_>, area: AreaId, lashkar: Token) -> Applied {
        self.show_kinds(step, &[area], &[(lashkar, Kind::Lashkar)])?;
        self.man_the_guns(step, area, lashkar)
    }

    /// Replaces a Lashkar that is shown.
    pub(super) fn man_the_guns(&mut self, step: &mut Step<'_>, area: AreaId, lashkar: Token) -> Applied {
        let artillery = self.spare_artillery(step.table).ok_or_else(not_now)?;
        self.eliminate(step, &[(lashkar, Kind::Lashkar)]);
        self.take_from_pool(Side::Insurgent, artillery)?;
        self.put(step, Side::Insurgent, area, artillery, Posture::Disordered);
        step.tell(|| format!("A Lashkar in {} becomes Captured Artillery, Disordered.", self.name(area)));
        self.done();
        Ok(())
    }

    pub(super) fn redraw(&mut self, step: &mut Step<'_>, side: Side, most: usize, cards: usize) -> Applied {
        ensure!(cards <= most, "the battle earned at most {}", words::count(most, "card"));
        step.tell(|| format!("The {side} draw {}.", words::count_or_no(cards, "card")));
        self.done();
        self.request_cards(step, side, cards);
        Ok(())
    }
}
