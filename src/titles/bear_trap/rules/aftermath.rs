//! After a battle: casualties, Captured Artillery and the redraw.

use std::slice;

use super::blocks::block_list;
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use crate::game::scene::AreaId;
use crate::game::{
    Applied, Caption, Mark, Step, Table, Token, ValueSet, Version, ensure, refuse, tell, words,
};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain};
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, END, Group, Intent, Player, each};
use crate::titles::bear_trap::state::{Battle, Stance, Toll};

/// The loser gives up blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Casualties {
    pub side: Side,
    pub toll: Toll,
}

impl Pause for Casualties {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts { caps: true, settles_defeat: true, ..Facts::new(self.side, "defeat", &["lose", "cap"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        let present = game.battle.as_ref().is_some_and(|battle| game.holds(self.side, battle.area));
        if self.toll == Toll::Casualties(0) || !present {
            return game.skip_if(true);
        }
        let Some(lost) = game.certain_losses(step.table, self.side, self.toll) else { return Ok(false) };
        game.suffer_casualties(step, self.side, &lost);
        Ok(true)
    }

    fn question(&self, _: Player<'_>) -> String {
        match self.toll {
            Toll::Casualties(count) => {
                format!("You lost by {count}. Give up blocks with {count} impact in all.")
            }
            Toll::OneBlock => "You committed nothing: choose one block to lose.".to_owned(),
        }
    }

    fn detail(&self, player: Player<'_>) -> String {
        let all = player.area_in_question().map_or(Group::EMPTY, |area| player.all_in(area));
        let sorts = all.sorts().map(|(face, _)| format!("{face} {}", player.rules().impact(face).absorbs()));
        match self.toll {
            Toll::Casualties(_) => {
                format!("Each block absorbs this many casualties: {}.", words::list(sorts, "and"))
            }
            Toll::OneBlock => String::new(),
        }
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        let all = player.game.battle.as_ref().map_or(Group::EMPTY, |battle| player.all_in(battle.area));
        let pays = |faces: &[Face]| player.game.pays(self.toll, faces, all.len());
        let mut strongest: Vec<_> = all.faces().collect();
        strongest.sort_by_key(|&face| std::cmp::Reverse(player.rules().impact(face)));
        let least = (1..=all.len()).find(|&size| pays(&strongest[..size]))?;
        let most = if let Toll::Casualties(count) = self.toll { count.into() } else { 1 };
        let mut losses = breadth.parts(all, least..=most)?;
        losses.retain(|part| pays(&part.faces().collect::<Vec<_>>()));
        losses.sort_by_key(Group::len);
        Some(each(losses, Intent::Lose))
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        let alone = |battle: &Battle| player.game.count(self.side, battle.area) <= 1;
        if player.game.battle.as_ref().is_none_or(alone) { Unasked::Formality } else { Unasked::Attended }
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Lose(lost) = action else { return Err(not_now()) };
        let Self { side, toll } = *self;
        let area = game.battle.as_ref().ok_or_else(not_now)?.area;
        game.show_kinds(step, &[area], lost)?;
        let face = |&(token, _): &(Token, Kind)| game.block(side, token).ok()?.shown(step.table);
        let faces: Vec<_> = lost.iter().filter_map(face).collect();
        if !game.pays(toll, &faces, game.count(side, area)) {
            let Toll::Casualties(count) = toll else {
                refuse!("an attacker who commits nothing loses one block")
            };
            refuse!(
                "the blocks lost must absorb {count} in casualties: each at least 1, and at most its impact"
            );
        }
        game.suffer_casualties(step, side, lost);
        Ok(())
    }
}

/// Victorious Insurgents may take over Captured Artillery.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    pub area: AreaId,
}

impl Pause for Capture {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        let facts = Facts::new(Side::Insurgent, "capture", &["capture", "end"]);
        Facts { about: Some(slice::from_ref(&self.area)), notices: true, ..facts }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        if game.may_capture(step.table, self.area) {
            game.capture_by_notice(step, self.area)
        } else {
            game.skip_if(true)
        }
    }

    fn question(&self, player: Player<'_>) -> String {
        let name = player.game.name(self.area);
        if player.all_in(self.area).kinds().contains(Kind::Lashkar) {
            format!("You may turn a Lashkar in {name} into Captured Artillery.")
        } else {
            format!("You have no Lashkar in {name} to man Captured Artillery.")
        }
    }

    fn detail(&self, _: Player<'_>) -> String {
        "The new block is Disordered. You are asked even if you have no Lashkar there, because the Soviets cannot know that.".to_owned()
    }

    fn end_caption(&self, _: Player<'_>) -> Option<Caption> {
        Some(Caption::new("end", "Leave the guns", ""))
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        let lashkar = player.all_in(self.area).only(ValueSet::only(Kind::Lashkar));
        Some(lashkar.sorts().map(|(face, _)| Intent::Capture(face)).chain([END]).collect())
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        // A solitaire opponent draws no conclusions.
        if player.game.opponent.is_some() { Unasked::Attended } else { Unasked::Never }
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        match *action {
            Action::Capture(lashkar) => {
                game.show_kinds(step, &[self.area], &[(lashkar, Kind::Lashkar)])?;
                game.man_the_guns(step, self.area, lashkar)
            }
            Action::Plain(Plain::End) => {
                game.done();
                Ok(())
            }
            _ => Err(not_now()),
        }
    }
}

/// A draw after battle. The side is only asked if the cards `wanted` would cause a reshuffle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Redraw {
    pub side: Side,
    pub most: usize,
    pub wanted: usize,
}

impl Pause for Redraw {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts::new(self.side, "reshuffle", &["draw"])
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        if self.wanted > game.camps[self.side].deck_size() {
            return Ok(false);
        }
        game.done();
        game.redraw_unasked(step, self.side, self.wanted);
        Ok(true)
    }

    fn question(&self, player: Player<'_>) -> String {
        let (most, left) = (words::count(self.most, "card"), player.camp().deck_size());
        format!("Draw up to {most}. More than {left} causes a reshuffle.")
    }

    fn answers(&self, _: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some((0..=self.most as u8).rev().map(Intent::Draw).collect())
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Draw(cards) = action else { return Err(not_now()) };
        let (side, most, cards) = (self.side, self.most, usize::from(*cards));
        ensure!(cards <= most, "the battle earned at most {}", words::count(most, "card"));
        tell!(step, "The {side} draw {}.", words::count_or_no(cards, "card"));
        game.done();
        game.request_cards(step, side, cards);
        Ok(())
    }
}

impl BearTrap {
    /// Whether losing `chosen`, out of `all` in the area, pays the toll: each absorbs at least one casualty,
    /// and together they absorb all that can be.
    pub(crate) fn pays(&self, toll: Toll, chosen: &[Face], all: usize) -> bool {
        let Toll::Casualties(casualties) = toll else { return chosen.len() == 1 };
        let absorbed: u16 = chosen.iter().map(|&face| self.rules.impact(face).absorbs()).sum();
        chosen.len() <= casualties.into() && (absorbed >= casualties || chosen.len() == all)
    }

    fn suffer_casualties(&mut self, step: &mut Step<'_>, side: Side, lost: &[(Token, Kind)]) {
        tell!(step, "The {side} lose {}.", block_list(lost));
        self.eliminate(step, lost);
        self.done();
    }

    pub(super) fn close_battle(&mut self, step: &mut Step<'_>, battle: &Battle, loser: Side) {
        for commit in &battle.commits {
            let posture = match commit.face.kind.side() {
                side if side == loser => Posture::Disordered,
                side if side == battle.attacker => Posture::Mobilized,
                _ => continue,
            };
            self.alter(&[commit.token], |block| block.stance = Stance::Open(posture));
            step.mark(Mark::Changed(commit.area));
        }
        let mut tasks =
            Vec::from_iter((loser == Side::Soviet).then_some(Task::Capture(Capture { area: battle.area })));
        for side in [battle.attacker, !battle.attacker] {
            let camp = &mut self.camps[side];
            let most = camp.played.len() + battle.blocks_lost[side];
            let wanted = battle.cap[side].map_or(most, |cap| most.min(cap.into()));
            camp.discards.append(&mut camp.played);
            // Version 1 draws at once, and so shows the Insurgents their cards before they decide on a capture.
            if self.version == Version::One && wanted <= camp.deck_size() {
                self.redraw_unasked(step, side, wanted);
            } else {
                tasks.push(Task::Redraw(Redraw { side, most, wanted }));
            }
        }
        self.next(tasks);
    }

    fn redraw_unasked(&mut self, step: &mut Step<'_>, side: Side, cards: usize) {
        if cards > 0 {
            tell!(step, "The {side} draw {}.", words::count(cards, "card"));
            self.request_cards(step, side, cards);
        }
    }

    fn may_capture(&self, table: &Table, area: AreaId) -> bool {
        let mut victors = self.blocks_in(Side::Insurgent, area);
        victors.any(|block| table.possible(block.token).contains(Kind::Lashkar))
            && self.spare_artillery(table).is_some()
    }

    fn spare_artillery(&self, table: &Table) -> Option<Token> {
        self.pool_of(table, Side::Insurgent, ValueSet::only(Kind::Artillery)).first().copied()
    }

    /// Replaces a Lashkar that is shown.
    pub(super) fn man_the_guns(&mut self, step: &mut Step<'_>, area: AreaId, lashkar: Token) -> Applied {
        let artillery = self.spare_artillery(step.table).ok_or_else(not_now)?;
        self.eliminate(step, &[(lashkar, Kind::Lashkar)]);
        self.take_from_pool(Side::Insurgent, artillery)?;
        self.put(step, Side::Insurgent, area, artillery, Posture::Disordered);
        tell!(step, "A Lashkar in {} becomes Captured Artillery, Disordered.", self.name(area));
        self.done();
        Ok(())
    }
}
