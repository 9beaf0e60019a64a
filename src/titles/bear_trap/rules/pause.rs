//! The fixed facts of each pause, side by side.
//!
//! What a pause does is in matches on [`Task`] that have no wildcard, so the compiler names each place that a new
//! one needs: its rule, whether it runs itself, its answers, its question, and what the bots do.

use std::slice;

use crate::game::scene::AreaId;
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::state::{Phase, Task};

pub const TURNS: &[&str] = &["urgent", "essential", "restricted", "major", "resupply", "play", "wait"];
pub const ORDERS: &[&str] =
    &["move", "overrun", "advance", "fly", "mobilize", "fortify", "ambush", "fire-support", "end", "wait"];
pub const BATTLE: &[&str] =
    &["commit", "pass", "challenge", "allow", "waive", "answer", "concede", "cap", "wait"];

pub struct Pause<'a> {
    /// Who is asked.
    pub side: Side,
    /// What a hand-off that begins here is counted under.
    pub cause: &'static str,
    /// The verbs that can answer it. The rules may still refuse them, and then say why.
    pub verbs: &'static [&'static str],
    /// The areas whose blocks must have kinds, if it looks at kinds at all. A solitaire opponent's get them first.
    pub about: Option<&'a [AreaId]>,
    /// Whether the side may first send the file over for its cards.
    pub waits: bool,
    /// Whether the side may cap its redraw.
    pub caps: bool,
    /// Whether the side may leave or withdraw a standing notice, in a game that has them.
    pub notices: bool,
    /// Whether it only shows facts, so that the chance to react outlasts it.
    pub shows: bool,
}

impl BearTrap {
    /// `None` for a fight with no battle.
    pub(crate) fn pause<'a>(&self, task: &'a Task) -> Option<Pause<'a>> {
        let pause = |side, cause, verbs| Pause {
            side,
            cause,
            verbs,
            about: None,
            waits: false,
            caps: false,
            notices: false,
            shows: false,
        };
        let (active, one) = (self.active, |area| Some(slice::from_ref(area)));
        let in_battle = |cause| if self.battle.is_some() { cause } else { "strategy card" };
        Some(match task {
            Task::Muster { side, .. } => pause(*side, "set-up", &["muster"]),
            Task::Shuffle { side, .. } => pause(*side, "reshuffle", &["add"]),
            Task::Deploy => pause(Side::Insurgent, "set-up", &["deploy"]),
            Task::Mulligan(side) => Pause { notices: true, ..pause(*side, "set-up", &["keep", "mulligan"]) },
            Task::NextTurn => pause(active, "turn", &[]),
            Task::Choose => Pause { waits: true, notices: true, ..pause(active, "turn", TURNS) },
            Task::Activate => Pause { waits: true, ..pause(active, "turn", ORDERS) },
            Task::Vouch(_) => Pause { shows: true, ..pause(Side::Insurgent, "turn", &["vouch", "disband"]) },
            Task::Purchase(_) => {
                Pause { about: Some(&[]), ..pause(active, "turn", &["buy", "recruit", "end"]) }
            }
            Task::Effect { .. } => pause(active, "strategy card", &["target", "place", "fly", "end"]),
            Task::Struck { side, area, .. } => {
                Pause { about: one(area), ..pause(*side, "strategy card", &["lose"]) }
            }
            Task::Screen { side, areas, .. } => {
                Pause { about: Some(areas), shows: true, ..pause(*side, in_battle("attack"), &["remove"]) }
            }
            Task::Show { side, areas } => {
                Pause { about: Some(areas), shows: true, ..pause(*side, in_battle("defeat"), &["show"]) }
            }
            Task::Battles => Pause { waits: true, ..pause(active, "next battle", &["fight", "wait"]) },
            Task::Fight => {
                let battle = self.battle.as_ref()?;
                let (side, cause) = match battle.phase {
                    Phase::Opening | Phase::Abandoned | Phase::Lost(_) => (battle.attacker, "battle"),
                    Phase::Exchange | Phase::Pressing => (battle.losing(), "battle"),
                    Phase::Window => (!battle.last_side(), "battle"),
                    Phase::Challenged { .. } => (battle.last_side(), "challenge"),
                };
                Pause { waits: true, caps: true, notices: true, ..pause(side, cause, BATTLE) }
            }
            Task::Casualties { side, .. } => Pause { caps: true, ..pause(*side, "defeat", &["lose", "cap"]) },
            Task::Retreat(side) => Pause { caps: true, ..pause(*side, "defeat", &["retreat", "cap"]) },
            Task::Capture(area) => Pause {
                about: one(area),
                notices: true,
                ..pause(Side::Insurgent, "capture", &["capture", "end"])
            },
            Task::Redraw { side, .. } => pause(*side, "reshuffle", &["draw"]),
            Task::Reshuffle { side, .. } => pause(*side, "turn", &[]),
            Task::Rotate(city) => {
                Pause { about: one(city), ..pause(Side::Soviet, "reshuffle", &["rotate", "disorder"]) }
            }
            Task::Deal(side) => pause(*side, "deal", &[]),
        })
    }

    /// The pause that the game is in.
    pub(crate) fn present_pause(&self) -> Option<Pause<'_>> {
        self.pause(self.agenda.last()?)
    }
}
