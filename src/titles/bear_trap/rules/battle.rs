//! Battle, up to its result: Rumours, commitments, support and loyalty challenges.

use super::Applied;
use super::flow::not_now;
use crate::game::scene::AreaId;
use crate::game::{Claim, Mark, Step, Table, Token, ValueSet, Version, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain, Shown};
use crate::titles::bear_trap::pieces::{BySide, Face, Kind, Posture, Side, Terrain};
use crate::titles::bear_trap::state::{Battle, Block, Commit, Phase, Stance, Task, Toll};

/// The highest cap that a side can put on its draw after a battle.
pub const MAX_CAP: u8 = 5;

impl BearTrap {
    pub(crate) fn contested(&self) -> Vec<AreaId> {
        self.areas_of(self.active).into_iter().filter(|&area| self.holds(!self.active, area)).collect()
    }

    pub(super) fn begin_battle(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied {
        ensure!(self.is_contested(area), "there is no battle to fight in {}", self.name(area));
        let attacker = self.active;
        let rumour = (!attacker).rumour();
        let doubtful =
            self.blocks_in(!attacker, area).any(|block| step.table.possible(block.token).contains(rumour));
        self.battle = Some(Battle {
            area,
            attacker,
            commits: Vec::new(),
            phase: Phase::Opening,
            open: 0,
            passed: false,
            defender_screened: !doubtful,
            waived: BySide::default(),
            cap: BySide::default(),
            blocks_lost: BySide::default(),
        });
        step.tell(|| format!("The {attacker} attack {}.", self.name(area)));
        self.next([rumours(attacker, area), Task::Fight]);
        Ok(())
    }

    pub(super) fn screen_defender(&mut self) {
        if let Some(battle) = self.battle.as_mut().filter(|battle| !battle.defender_screened) {
            battle.defender_screened = true;
            let task = rumours(!battle.attacker, battle.area);
            self.next([task]);
        }
    }

    /// Takes the next step of the battle if it needs nobody, and says whether it did.
    pub(super) fn battle_runs_itself(&mut self, step: &mut Step<'_>) -> Applied<bool> {
        let Some(battle) = self.battle.clone() else { return Ok(false) };
        // Until a second commitment or a loss, a side can only be missing because it was all Rumours.
        let unfought = battle.commits.len() <= 1 && battle.blocks_lost == BySide::default();
        let hollow = unfought && !self.is_contested(battle.area);
        if !battle.defender_screened && (hollow || battle.phase != Phase::Opening) {
            self.screen_defender();
        } else if hollow {
            step.tell(|| format!("There is no battle in {} after all.", self.name(battle.area)));
            let camp = &mut self.camps[battle.attacker];
            camp.hand.append(&mut camp.played);
            self.alter(&battle.commits.iter().map(|commit| commit.token).collect::<Vec<_>>(), |block| {
                block.committed = false
            });
            self.battle = None;
            self.done();
        } else if battle.phase == Phase::Abandoned {
            self.decide(step, battle.attacker, Toll::OneBlock);
        } else if let Some(gone) = Side::BOTH.into_iter().find(|&side| !self.holds(side, battle.area)) {
            self.decide(step, gone, Toll::Casualties(0));
        } else {
            return self.exchange_runs_itself(step, &battle);
        }
        Ok(true)
    }

    fn exchange_runs_itself(&mut self, step: &mut Step<'_>, battle: &Battle) -> Applied<bool> {
        let (losing, last) = (battle.losing(), battle.last_side());
        let spent = || self.needs_no_word(losing) && self.helplessness(step.table, battle, losing).is_some();
        let answerless = || !self.answers(battle).iter().any(|card| self.may_hold(step.table, card.into()));
        match battle.phase {
            Phase::Pressing | Phase::Window if !self.may_challenge(step.table, battle) => {
                self.close_window(step, battle)
            }
            Phase::Pressing if spent() => self.set_phase(Phase::Window),
            Phase::Exchange if spent() => self.pass(step, battle),
            Phase::Challenged { defector } if self.needs_no_word(last) && answerless() => {
                self.desert(step, battle, defector)?
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The open commitments stand, and so does a pass that followed them.
    fn close_window(&mut self, step: &mut Step<'_>, battle: &Battle) {
        self.set_phase(Phase::Exchange);
        if battle.passed {
            self.pass(step, battle);
        }
    }

    fn pass(&mut self, step: &mut Step<'_>, battle: &Battle) {
        let side = battle.losing();
        step.tell_of(|table| format!("The {side} pass{}.", self.excuse(table, battle, side)));
        let margin = battle.impact(!side).whole() - battle.impact(side).whole();
        self.decide(step, side, Toll::Casualties(margin));
    }

    fn excuse(&self, table: &Table, battle: &Battle, side: Side) -> String {
        self.helplessness(table, battle, side).map_or(String::new(), |why| format!(", as {why}"))
    }

    /// The open commitments of a kind that can be challenged, as [`Battle::open_commits`] gives them.
    pub(crate) fn suspects<'a>(&self, battle: &'a Battle) -> impl Iterator<Item = (u8, &'a Commit)> {
        battle.open_commits().filter(|(_, commit)| self.rules.kind(commit.face.kind).challengeable)
    }

    /// A window is only ever skipped on public facts.
    fn may_challenge(&self, table: &Table, battle: &Battle) -> bool {
        let side = !battle.last_side();
        self.suspects(battle).next().is_some()
            && !battle.waived[side]
            && (battle.losing() == side || !self.camps[side].notices.waiver)
            && self.could_challenge(table, side)
    }

    /// Whether the side may, for all that is public, hold a challenge card.
    pub(crate) fn could_challenge(&self, table: &Table, side: Side) -> bool {
        self.rules.cards(side).any(|card| self.rules.card(card).challenge && self.may_hold(table, card))
    }

    pub(super) fn fight(&mut self, step: &mut Step<'_>, side: Side, action: &Action) -> Applied {
        let battle = self.battle.clone().ok_or_else(not_now)?;
        match (battle.phase, action) {
            (Phase::Challenged { .. }, Action::Answer(card)) => self.answer(step, &battle, *card),
            (Phase::Challenged { defector }, Action::Plain(Plain::Concede)) => {
                self.concede(step, &battle, defector)
            }
            (Phase::Challenged { .. }, _) => refuse!("the challenge must be answered first"),
            (Phase::Window, Action::Challenge { card, defector, back }) => {
                self.take_back(step, &battle, *back)?;
                self.challenge(step, side, *card, *defector)
            }
            (Phase::Window, Action::Plain(Plain::Allow)) if !battle.has_initiative(side) => {
                step.tell(|| format!("The {side} make no challenge."));
                self.close_window(step, &battle);
                Ok(())
            }
            (_, Action::Challenge { .. }) => refuse!("there is no commitment to challenge now"),
            (_, Action::Plain(Plain::Allow)) => {
                refuse!("it is for you to commit or pass, and either declines a challenge")
            }
            (_, Action::Plain(Plain::Waive)) => self.waive(step, side),
            (_, Action::Commit { .. } | Action::Plain(Plain::Pass)) if !battle.has_initiative(side) => {
                refuse!("only the side that is losing commits or passes")
            }
            (_, Action::Commit { block, face, card }) => self.commit(step, &battle, *block, *face, *card),
            (Phase::Opening, Action::Plain(Plain::Pass)) => {
                step.tell_of(|table| {
                    format!("The {side} commit nothing{}.", self.excuse(table, &battle, side))
                });
                self.set_phase(Phase::Abandoned);
                Ok(())
            }
            (Phase::Pressing, Action::Plain(Plain::Pass)) => {
                step.tell(|| format!("The {side} will pass, unless they are challenged."));
                self.battle = Some(Battle { phase: Phase::Window, passed: true, ..battle });
                Ok(())
            }
            (_, Action::Plain(Plain::Pass)) => {
                self.pass(step, &battle);
                Ok(())
            }
            _ => Err(not_now()),
        }
    }

    /// The cards of which one must be played to commit this block (none, if it is free), or why it cannot be.
    pub(crate) fn commit_cost(&self, battle: &Battle, block: &Block, face: Face) -> Applied<ValueSet> {
        ensure!(!face.kind.is_rumour(), "a Rumour cannot be committed");
        ensure!(!block.committed, "a block is committed once a turn");
        let cards = self.rules.kind(face.kind).cards;
        if block.area == battle.area {
            return Ok(if face.posture == Posture::Ambush { ValueSet::EMPTY } else { cards });
        }
        let Some(border) = self.rules.map.border(block.area, battle.area) else {
            refuse!("a block must be in the battle's area or next to it")
        };
        ensure!(
            !self.is_contested(block.area),
            "blocks cannot help from an area that has a battle of its own"
        );
        if block.side == battle.attacker {
            ensure!(
                face.posture == Posture::FireSupport,
                "an attacker's blocks next door must be in Fire Support"
            );
            ensure!(border != Terrain::Mountain, "Fire Support does not reach across a mountain");
            Ok(ValueSet::EMPTY)
        } else {
            ensure!(face.posture == Posture::Ambush, "a defender's blocks next door must be in Ambush");
            Ok(cards)
        }
    }

    /// Why the side cannot commit any block, if public facts show that it cannot.
    pub(crate) fn helplessness(&self, table: &Table, battle: &Battle, side: Side) -> Option<&'static str> {
        let near = |area| area == battle.area || self.rules.map.border(area, battle.area).is_some();
        let mut needs_card = false;
        for block in self.blocks.iter().filter(|block| block.side == side && near(block.area)) {
            let postures = match block.stance {
                Stance::Open(posture) => ValueSet::only(posture),
                Stance::Chosen(token) => table.possible(token),
            };
            let faces =
                |posture| Kind::all_in(table.possible(block.token)).map(move |kind| Face { kind, posture });
            for face in postures.iter().filter_map(Posture::of).flat_map(faces) {
                match self.commit_cost(battle, block, face) {
                    Ok(cards) if cards.is_empty() || self.camps[side].hand_size() > 0 => return None,
                    cost => needs_card |= cost.is_ok(),
                }
            }
        }
        Some(if needs_card {
            "they have no card left to commit a block with"
        } else {
            "they have no block left to commit"
        })
    }

    pub(super) fn commit(
        &mut self,
        step: &mut Step<'_>,
        battle: &Battle,
        token: Token,
        face: Face,
        card: Option<Shown>,
    ) -> Applied {
        let side = Side::from(step.actor());
        let block = self.block(side, token)?;
        self.show_block(step, block, face)?;
        let cards = self.commit_cost(battle, &block, face)?;
        let names = || words::list(cards.iter().map(|card| self.card_name(card.into())), "or");
        match card {
            None => {
                ensure!(cards.is_empty(), "committing that block takes a card: {}", names());
            }
            Some(shown) => {
                ensure!(!cards.is_empty(), "that block is committed without a card");
                ensure!(cards.contains(shown.1), "committing that block takes a matching card: {}", names());
                self.play_in_battle(step, side, shown)?;
            }
        }
        self.add_impact(token, face, block.area, card);
        let may_press = self.spares_files() && battle.defender_screened;
        if may_press && self.battle.as_ref().is_some_and(|battle| battle.losing() == side) {
            self.set_phase(Phase::Pressing);
        }
        step.tell(|| {
            let from = if block.area == battle.area {
                String::new()
            } else {
                format!(" from {}", self.name(block.area))
            };
            let free = if card.is_none() { " with no card" } else { "" };
            format!("The {side} commit {face}{from}{free}: {}.", self.score())
        });
        Ok(())
    }

    fn add_impact(&mut self, token: Token, face: Face, area: AreaId, card: Option<Shown>) {
        self.alter(&[token], |block| block.committed = true);
        if let Some(battle) = &mut self.battle {
            battle.commits.push(Commit { token, face, area, impact: self.rules.impact(face), card });
            battle.open = if battle.phase == Phase::Pressing { battle.open + 1 } else { 1 };
            battle.phase = Phase::Window;
        }
    }

    /// Goes back to the commitment that is challenged. What followed it has been seen, but was never done.
    fn take_back(&mut self, step: &mut Step<'_>, battle: &Battle, back: u8) -> Applied {
        let suspect = self.suspects(battle).find(|&(later, _)| later == back);
        let Some((_, suspect)) = suspect else { refuse!("that commitment cannot be challenged") };
        let (side, mut commits) = (battle.last_side(), battle.commits.clone());
        for commit in commits.split_off(commits.len() - usize::from(back)) {
            self.alter(&[commit.token], |block| block.committed = false);
            if let Some((card, _)) = commit.card {
                self.camps[side].played.retain(|&played| played != card);
                self.camps[side].hand.push(card);
            }
        }
        self.battle = Some(Battle { commits, open: 1, passed: false, ..battle.clone() });
        if back > 0 {
            step.tell(|| {
                let later = words::count(back.into(), "later commitment");
                format!(
                    "The battle goes back to {}, and the {side} take back {later}: {}.",
                    suspect.face,
                    self.score()
                )
            });
        }
        Ok(())
    }

    pub(super) fn challenge(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        card: Shown,
        defector: Option<Token>,
    ) -> Applied {
        ensure!(self.rules.card(card.1).challenge, "{} is not a loyalty challenge", self.card_name(card.1));
        self.play_in_battle(step, side, card)?;
        if let Some(token) = defector {
            ensure!(
                self.camps[side].pool.contains(&token),
                "a defector comes from the challenger's own pool"
            );
            step.reveal(token, side.levy())?;
        }
        step.tell(|| format!("The {side} challenge its loyalty with {}.", self.card_name(card.1)));
        self.set_phase(Phase::Challenged { defector });
        Ok(())
    }

    /// The cards that would answer a challenge to the last commitment.
    pub(crate) fn answers(&self, battle: &Battle) -> ValueSet {
        battle.commits.last().map_or(ValueSet::EMPTY, |commit| self.rules.kind(commit.face.kind).cards)
    }

    pub(super) fn answer(&mut self, step: &mut Step<'_>, battle: &Battle, card: Shown) -> Applied {
        let side = battle.last_side();
        ensure!(
            self.answers(battle).contains(card.1),
            "a challenge is answered by a card that could commit that block"
        );
        self.show_card(step, side, card)?;
        step.tell(|| {
            format!("The {side} show another card, {}, and the block stays loyal.", self.card_name(card.1))
        });
        self.set_phase(Phase::Exchange);
        Ok(())
    }

    fn concede(&mut self, step: &mut Step<'_>, battle: &Battle, defector: Option<Token>) -> Applied {
        let side = battle.last_side();
        let others = self.rules.cards(side).collect::<ValueSet>() - self.answers(battle);
        step.require(
            Claim::all_in(&self.camps[side].hand, others),
            "a challenge must be answered if the hand can",
        )?;
        self.desert(step, battle, defector)
    }

    /// The last block committed is lost to an unanswered challenge.
    pub(super) fn desert(
        &mut self,
        step: &mut Step<'_>,
        battle: &Battle,
        defector: Option<Token>,
    ) -> Applied {
        let side = battle.last_side();
        let lost = self.battle.as_mut().and_then(|battle| battle.commits.pop()).ok_or_else(not_now)?;
        self.set_phase(Phase::Exchange);
        step.tell(|| {
            format!("The {side} have no card to show, and lose the {}: {}.", lost.face.kind, self.score())
        });
        self.eliminate(step, &[(lost.token, lost.face.kind)]);
        self.next((side == Side::Insurgent && lost.area != battle.area).then_some(Task::Vouch(lost.area)));
        if let Some(token) = defector {
            let face = Face { kind: (!side).levy(), posture: Posture::Mobilized };
            self.take_from_pool(!side, token)?;
            self.put(step, !side, battle.area, token, face.posture);
            self.add_impact(token, face, battle.area, None);
            step.tell(|| format!("Its men go over to the {} as {}: {}.", !side, face.kind, self.score()));
        }
        Ok(())
    }

    fn waive(&mut self, step: &mut Step<'_>, side: Side) -> Applied {
        ensure!(
            self.version == Version::One || self.could_challenge(step.table, side),
            "there is nothing to waive: everyone can see that the hand holds no challenge"
        );
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(!battle.waived[side], "challenges are already waived in this battle");
        battle.waived[side] = true;
        step.tell(|| format!("The {side} will make no challenge in this battle."));
        Ok(())
    }

    pub(super) fn cap(&mut self, step: &mut Step<'_>, side: Side, cards: u8) -> Applied {
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(
            battle.cap[side].is_none() && cards <= MAX_CAP,
            "a cap is named once a battle, from 0 to {MAX_CAP}"
        );
        battle.cap[side] = Some(cards);
        let most = if cards > 0 { "at most " } else { "" };
        step.tell(|| {
            format!(
                "The {side} will draw {most}{} after this battle.",
                words::count_or_no(cards.into(), "card")
            )
        });
        Ok(())
    }

    fn decide(&mut self, step: &mut Step<'_>, loser: Side, toll: Toll) {
        let Some(battle) = &self.battle else { return };
        let (area, tied) = (battle.area, battle.impact(loser).whole() == battle.impact(!loser).whole());
        let why = match toll {
            _ if !self.holds(loser, area) => " Their enemy has no block left there.",
            Toll::OneBlock => " An attacker who commits nothing loses.",
            Toll::Casualties(_) if tied => " A tie counts for the Soviets.",
            Toll::Casualties(_) => "",
        };
        self.set_phase(Phase::Lost(loser));
        step.mark(Mark::Battle(area));
        step.tell(|| format!("The {} win the battle of {}: {}.{why}", !loser, self.name(area), self.score()));
        self.done();
        self.next([
            Task::Show { side: loser, areas: vec![area] },
            Task::Casualties { side: loser, toll },
            Task::Retreat(loser),
        ]);
    }

    pub(super) fn set_phase(&mut self, phase: Phase) {
        if let Some(battle) = &mut self.battle {
            battle.phase = phase;
        }
    }

    fn score(&self) -> String {
        let impact = |side| self.battle.as_ref().map(|battle| battle.impact(side)).unwrap_or_default();
        format!(
            "Soviets {}, Insurgents {}",
            impact(Side::Soviet).as_total(),
            impact(Side::Insurgent).as_total()
        )
    }
}

impl Battle {
    /// Whether it is for this side to commit or pass. Doing either in a window declines the challenge.
    pub fn has_initiative(&self, side: Side) -> bool {
        side == if self.phase == Phase::Opening { self.attacker } else { self.losing() }
    }
}

fn rumours(side: Side, area: AreaId) -> Task {
    Task::Screen { side, areas: vec![area], kinds: ValueSet::only(side.rumour()) }
}
