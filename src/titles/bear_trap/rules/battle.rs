//! Battle, up to its result: choosing one, Rumours, and the exchange of commitments and passes.

use super::aftermath::Casualties;
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use super::retreat::Retreat;
use super::showing::{Screen, Show};
use crate::game::scene::AreaId;
use crate::game::{Applied, Mark, Step, Table, ValueSet, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, AreaVerb, Plain};
use crate::titles::bear_trap::pieces::{BySide, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};
use crate::titles::bear_trap::state::{Battle, Phase, Toll};

/// The highest cap that a side can put on its draw after a battle.
pub const MAX_CAP: u8 = 5;
pub const BATTLE: &[&str] =
    &["commit", "pass", "challenge", "allow", "waive", "answer", "concede", "cap", "wait"];

/// The active side picks the next battle.
pub struct Battles;

impl Pause for Battles {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts { waits: true, ..Facts::new(game.active, "next battle", &["fight", "wait"]) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        match game.contested()[..] {
            [area] => game.begin_battle(step, area).map(|()| true),
            ref areas => game.skip_if(areas.is_empty()),
        }
    }

    fn question(&self, _: Player<'_>) -> String {
        "Choose which battle to fight next.".to_owned()
    }

    fn detail(&self, player: Player<'_>) -> String {
        format!("There are battles in {}.", player.game.names(&player.game.contested(), "and"))
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(each(player.game.contested(), |area| AreaVerb::Fight.at(area)))
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::At(AreaVerb::Fight, area) = action else { return Err(not_now()) };
        game.begin_battle(step, *area)
    }
}

/// The present [`Battle`] is fought.
pub struct Fight;

impl Pause for Fight {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        let (side, cause) =
            game.battle.as_ref().map_or((game.active, "battle"), |battle| match battle.phase {
                Phase::Opening | Phase::Abandoned | Phase::Lost(_) => (battle.attacker, "battle"),
                Phase::Exchange | Phase::Pressing => (battle.losing(), "battle"),
                Phase::Window => (!battle.last_side(), "battle"),
                Phase::Challenged { .. } => (battle.last_side(), "challenge"),
            });
        Facts { waits: true, caps: true, notices: true, ..Facts::new(side, cause, BATTLE) }
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        let Some(battle) = game.battle.clone() else { return Ok(false) };
        // Until a second commitment or a loss, a side can only be missing because it was all Rumours.
        let unfought = battle.commits.len() <= 1 && battle.blocks_lost == BySide::default();
        let hollow = unfought && !game.is_contested(battle.area);
        if !battle.defender_screened && (hollow || battle.phase != Phase::Opening) {
            game.screen_defender();
        } else if hollow {
            tell!(step, "There is no battle in {} after all.", game.name(battle.area));
            let camp = &mut game.camps[battle.attacker];
            camp.hand.append(&mut camp.played);
            game.alter(&battle.commits.iter().map(|commit| commit.token).collect::<Vec<_>>(), |block| {
                block.committed = false
            });
            game.battle = None;
            game.done();
        } else if battle.phase == Phase::Abandoned {
            game.decide(step, battle.attacker, Toll::OneBlock);
        } else if let Some(gone) = Side::BOTH.into_iter().find(|&side| !game.holds(side, battle.area)) {
            game.decide(step, gone, Toll::Casualties(0));
        } else {
            return game.exchange_runs_itself(step, &battle);
        }
        Ok(true)
    }

    fn question(&self, player: Player<'_>) -> String {
        let Some(battle) = &player.game.battle else { return String::new() };
        let last = match battle.commits.last() {
            Some(_) if battle.phase == Phase::Window && battle.open > 1 => "blocks".to_owned(),
            last => last.map(|commit| commit.face.kind.to_string()).unwrap_or_default(),
        };
        let challenger = battle.phase == Phase::Window && player.holds_challenge();
        let (ours, theirs) = (battle.impact(player.side), battle.impact(!player.side));
        let behind = match ours.whole() == theirs.whole() {
            true => "Ties go to the Soviets.".to_owned(),
            false => format!("You trail {ours} to {theirs}."),
        };
        match (battle.phase, battle.has_initiative(player.side)) {
            (Phase::Opening, _) => format!("You attack {}: commit a block.", player.game.name(battle.area)),
            (Phase::Challenged { .. }, _) => format!("Your {last} is challenged: show a matching card."),
            (Phase::Window, false) if challenger => format!("Challenge their {last}, or allow it."),
            (Phase::Window, false) => {
                format!("Allow their {last}. Asking you hides that you cannot challenge.")
            }
            _ if player.commits(battle).is_empty() && challenger => format!("{behind} Challenge, or pass."),
            _ if player.commits(battle).is_empty() => format!("{behind} No card fits a block: pass."),
            _ if challenger => format!("{behind} Commit a block, challenge or pass."),
            _ => format!("{behind} Commit a block, or pass."),
        }
    }

    fn detail(&self, player: Player<'_>) -> String {
        let Some(battle) = &player.game.battle else { return String::new() };
        let (name, ours, theirs) =
            (player.game.name(battle.area), battle.impact(player.side), battle.impact(!player.side));
        let tie = if ours.whole() == theirs.whole() { ", and a tie counts for the Soviets" } else { "" };
        let more = match battle.phase {
            Phase::Opening => return "If you pass, you lose the battle and a block.".to_owned(),
            Phase::Window if player.holds_challenge() => {
                let open = battle.commits[battle.commits.len() - battle.open..].iter().zip(1..);
                let open = open.map(|(commit, place)| match battle.open {
                    1 => commit.face.to_string(),
                    _ => format!("{} ({place})", commit.face),
                });
                format!(" You may challenge their {}.", words::list(open, "or"))
            }
            Phase::Window if !battle.has_initiative(player.side) => {
                " You are asked because they cannot know that you hold no challenge.".to_owned()
            }
            Phase::Pressing => {
                " They may still challenge, which takes back whatever you did after that commitment. \
                 To hear from them first, wait."
                    .to_owned()
            }
            _ => String::new(),
        };
        format!("In {name} your impact is {} to their {}{tie}.{more}", ours.as_total(), theirs.as_total())
    }

    fn typing(&self, player: Player<'_>) -> Option<&'static str> {
        let battle = player.game.battle.as_ref()?;
        let several = battle.phase == Phase::Window && battle.open > 1 && player.holds_challenge();
        several.then_some("`challenge N` names one, and takes back those after it.")
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        let battle = player.game.battle.as_ref()?;
        let (side, hand) = (player.side, player.sorts_in_hand());
        if let Phase::Challenged { .. } = battle.phase {
            let cards = hand.into_iter().filter(|&card| player.game.answers(battle).contains(card));
            let answers: Vec<_> = cards.map(Intent::Answer).collect();
            return Some(if answers.is_empty() { vec![Intent::Plain(Plain::Concede)] } else { answers });
        }
        let mut options = Vec::new();
        if battle.phase == Phase::Window {
            for &card in hand.iter().filter(|&&card| player.rules().card(card).challenge) {
                for (back, _) in player.game.suspects(battle) {
                    let challenge = |defector| Intent::Challenge { card, defector, back };
                    options.extend((player.spare(side.levy()) > 0).then(|| challenge(true)));
                    options.push(challenge(false));
                }
            }
        }
        if battle.has_initiative(side) {
            options.extend(player.commits(battle));
        }
        options.push(Intent::Plain(if battle.has_initiative(side) { Plain::Pass } else { Plain::Allow }));
        let may_waive = !battle.waived[side] && player.game.could_challenge(player.table(), side);
        options.extend(may_waive.then_some(Intent::Plain(Plain::Waive)));
        Some(options)
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        let Some(battle) = &player.game.battle else { return Unasked::Never };
        let helpless = || player.game.helplessness(player.table(), battle, player.side).is_some();
        match battle.phase {
            Phase::Challenged { .. } => Unasked::Attended,
            Phase::Window => Unasked::Never,
            _ if battle.defender_screened && helpless() => Unasked::Step(Intent::Plain(Plain::Pass)),
            _ => Unasked::Never,
        }
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let side = Side::from(step.actor());
        let battle = game.battle.clone().ok_or_else(not_now)?;
        match (battle.phase, action) {
            (Phase::Challenged { .. }, Action::Answer(card)) => game.answer(step, &battle, *card),
            (Phase::Challenged { defector }, Action::Plain(Plain::Concede)) => {
                game.concede(step, &battle, defector)
            }
            (Phase::Challenged { .. }, _) => refuse!("the challenge must be answered first"),
            (Phase::Window, Action::Challenge { card, defector, back }) => {
                game.take_back(step, &battle, *back)?;
                game.challenge(step, side, *card, *defector)
            }
            (Phase::Window, Action::Plain(Plain::Allow)) if !battle.has_initiative(side) => {
                tell!(step, "The {side} make no challenge.");
                game.close_window(step, &battle);
                Ok(())
            }
            (_, Action::Challenge { .. }) => refuse!("there is no commitment to challenge now"),
            (_, Action::Plain(Plain::Allow)) => {
                refuse!("it is for you to commit or pass, and either declines a challenge")
            }
            (_, Action::Plain(Plain::Waive)) => game.waive(step, side),
            (_, Action::Commit { .. } | Action::Plain(Plain::Pass)) if !battle.has_initiative(side) => {
                refuse!("only the side that is losing commits or passes")
            }
            (_, Action::Commit { block, face, card }) => game.commit(step, &battle, *block, *face, *card),
            (Phase::Opening, Action::Plain(Plain::Pass)) => {
                step.tell_of(|table| {
                    format!("The {side} commit nothing{}.", game.excuse(table, &battle, side))
                });
                game.set_phase(Phase::Abandoned);
                Ok(())
            }
            (Phase::Pressing, Action::Plain(Plain::Pass)) => {
                tell!(step, "The {side} will pass, unless they are challenged.");
                game.battle = Some(Battle { phase: Phase::Window, passed: true, ..battle });
                Ok(())
            }
            (_, Action::Plain(Plain::Pass)) => {
                game.pass(step, &battle);
                Ok(())
            }
            _ => Err(not_now()),
        }
    }
}

impl BearTrap {
    pub(crate) fn contested(&self) -> Vec<AreaId> {
        self.areas_of(self.active).into_iter().filter(|&area| self.holds(!self.active, area)).collect()
    }

    fn begin_battle(&mut self, step: &mut Step<'_>, area: AreaId) -> Applied {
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
        tell!(step, "The {attacker} attack {}.", self.name(area));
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

    pub(super) fn cap(&mut self, step: &mut Step<'_>, side: Side, cards: u8) -> Applied {
        let battle = self.battle.as_mut().ok_or_else(not_now)?;
        ensure!(
            battle.cap[side].is_none() && cards <= MAX_CAP,
            "a cap is named once a battle, from 0 to {MAX_CAP}"
        );
        battle.cap[side] = Some(cards);
        let most = if cards > 0 { "at most " } else { "" };
        tell!(
            step,
            "The {side} will draw {most}{} after this battle.",
            words::count_or_no(cards.into(), "card")
        );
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
        tell!(step, "The {} win the battle of {}: {}.{why}", !loser, self.name(area), self.score());
        self.done();
        self.next([
            Task::Show(Show { side: loser, areas: vec![area] }),
            Task::Casualties(Casualties { side: loser, toll }),
            Task::Retreat(Retreat { side: loser }),
        ]);
    }

    pub(super) fn set_phase(&mut self, phase: Phase) {
        if let Some(battle) = &mut self.battle {
            battle.phase = phase;
        }
    }

    pub(super) fn score(&self) -> String {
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
    Task::Screen(Screen { side, areas: vec![area], kinds: ValueSet::only(side.rumour()) })
}
