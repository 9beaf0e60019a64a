//! The pauses of a game. Each is a type in its chapter's file, where its rule, its question and its answers stand
//! side by side.

use super::aftermath::{Capture, Casualties, Redraw};
use super::battle::{Battles, Fight};
use super::debts::Deal;
use super::flow::not_now;
use super::reshuffle::{Reshuffle, Rotate, Shuffle};
use super::resupply::Purchase;
use super::retreat::Retreat;
use super::setup::{Deploy, Mulligan, Muster};
use super::showing::{Screen, Show, Vouch};
use super::strategy::CardEffect;
use super::strikes::Struck;
use super::turn::{Activate, Choose, NextTurn};
use crate::game::scene::AreaId;
use crate::game::{Applied, Caption, Step};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::Action;
use crate::titles::bear_trap::pieces::Side;
use crate::titles::bear_trap::player::{Breadth, Intent, Player};

/// A pause in the game, or a step that is still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Muster(Muster),
    Shuffle(Shuffle),
    Deploy,
    Mulligan(Mulligan),
    NextTurn,
    Choose,
    Activate,
    Vouch(Vouch),
    Purchase(Purchase),
    Effect(CardEffect),
    Struck(Struck),
    Screen(Screen),
    Show(Show),
    Battles,
    Fight,
    Casualties(Casualties),
    Retreat(Retreat),
    Capture(Capture),
    Redraw(Redraw),
    Reshuffle(Reshuffle),
    Rotate(Rotate),
    Deal(Deal),
}

impl Task {
    pub fn pause(&self) -> &dyn Pause {
        match self {
            Self::Muster(pause) => pause,
            Self::Shuffle(pause) => pause,
            Self::Deploy => &Deploy,
            Self::Mulligan(pause) => pause,
            Self::NextTurn => &NextTurn,
            Self::Choose => &Choose,
            Self::Activate => &Activate,
            Self::Vouch(pause) => pause,
            Self::Purchase(pause) => pause,
            Self::Effect(pause) => pause,
            Self::Struck(pause) => pause,
            Self::Screen(pause) => pause,
            Self::Show(pause) => pause,
            Self::Battles => &Battles,
            Self::Fight => &Fight,
            Self::Casualties(pause) => pause,
            Self::Retreat(pause) => pause,
            Self::Capture(pause) => pause,
            Self::Redraw(pause) => pause,
            Self::Reshuffle(pause) => pause,
            Self::Rotate(pause) => pause,
            Self::Deal(pause) => pause,
        }
    }
}

/// The methods that take the game see only tokens. Those that take a [`Player`] also see that side's own values.
///
/// A step that never waits for an answer needs only the first two.
pub trait Pause {
    fn facts(&self, game: &BearTrap) -> Facts<'_>;

    /// Takes the step if it needs nobody's signature, and says whether it did.
    fn runs_itself(&self, _: &mut BearTrap, _: &mut Step<'_>) -> Applied<bool> {
        Ok(false)
    }

    /// One short instruction.
    fn question(&self, _: Player<'_>) -> String {
        String::new()
    }

    /// Sentences that explain the question, for a player who asks.
    fn detail(&self, _: Player<'_>) -> String {
        String::new()
    }

    /// The button for `end`, if that does not end the turn here.
    fn end_caption(&self, _: Player<'_>) -> Option<Caption> {
        None
    }

    /// A sentence that follows the question for a player who types.
    fn typing(&self, _: Player<'_>) -> Option<&'static str> {
        None
    }

    /// Without reactions, waiting, caps or notices. `None` if they are too many for the breadth.
    fn answers(&self, _: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        Some(Vec::new())
    }

    fn unasked(&self, _: Player<'_>) -> Unasked {
        Unasked::Never
    }

    /// Applies the side's answer, which may be hostile.
    fn apply(&self, _: &mut BearTrap, _: &mut Step<'_>, _: &Action) -> Applied {
        Err(not_now())
    }
}

pub struct Facts<'a> {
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
    /// Whether it only settles a battle that is already lost.
    pub settles_defeat: bool,
}

impl Facts<'_> {
    pub fn new(side: Side, cause: &'static str, verbs: &'static [&'static str]) -> Self {
        Self {
            side,
            cause,
            verbs,
            about: None,
            waits: false,
            caps: false,
            notices: false,
            shows: false,
            settles_defeat: false,
        }
    }
}

/// Whether a side's client answers without asking the player.
///
/// An answer that comes at once tells the opponent that there was no choice. So a step is only taken unasked
/// if public facts force it, or if it shows the hidden facts that do.
pub enum Unasked {
    Never,
    /// If there is only one answer. Whether there is rests on public facts, so nobody need be at hand.
    Formality,
    /// If there is only one answer. Whether there is rests on hidden facts, so the player must be at hand.
    Attended,
    /// Public facts force this step.
    Step(Intent),
}

impl Unasked {
    pub fn formality_if(settled: bool) -> Self {
        if settled { Self::Formality } else { Self::Never }
    }
}

impl BearTrap {
    pub(crate) fn facts<'a>(&self, task: &'a Task) -> Facts<'a> {
        task.pause().facts(self)
    }

    /// The facts of the pause that the game is in.
    pub(crate) fn present_pause(&self) -> Option<Facts<'_>> {
        self.agenda.last().map(|task| self.facts(task))
    }
}
