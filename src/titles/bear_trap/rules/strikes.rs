//! Suffering a strike, and the Insurgents' reactions to a strike or an overrun.

use std::slice;

use super::blocks::{block_list, kind_list};
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use super::showing::Vouch;
use crate::game::scene::AreaId;
use crate::game::{Applied, Claim, Mark, Step, Table, ValueSet, ensure, refuse, tell};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Shown};
use crate::titles::bear_trap::pieces::{Card, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};
use crate::titles::bear_trap::ruleset::Trigger;
use crate::titles::bear_trap::state::Stance;

/// The side loses a block of `kinds` in the area.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Struck {
    pub side: Side,
    pub area: AreaId,
    pub kinds: ValueSet,
    /// Whether the rest there become Disordered.
    pub disorder: bool,
}

impl Pause for Struck {
    fn facts(&self, _: &BearTrap) -> Facts<'_> {
        Facts {
            about: Some(slice::from_ref(&self.area)),
            ..Facts::new(self.side, "strategy card", &["lose"])
        }
    }

    fn question(&self, player: Player<'_>) -> String {
        let any = self.kinds == self.side.kinds().collect();
        let which = if any { "block".to_owned() } else { kind_list(self.kinds, "or") };
        format!("You must lose one {which} in {}: choose which.", player.game.name(self.area))
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        let victims = player.all_in(self.area).only(self.kinds);
        Some(each(
            if victims.is_empty() { vec![victims] } else { breadth.parts(victims, 1..=1)? },
            Intent::Lose,
        ))
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        match player.game.count(self.side, self.area) {
            0 | 1 => Unasked::Formality,
            _ if player.all_in(self.area).kinds().meets(self.kinds) => Unasked::Never,
            _ => Unasked::Attended,
        }
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Action::Lose(lost) = action else { return Err(not_now()) };
        let Self { side, area, kinds, disorder } = *self;
        ensure!(
            lost.len() <= 1 && lost.iter().all(|&(_, kind)| kinds.contains(kind)),
            "one block is lost: {}",
            kind_list(kinds, "or")
        );
        game.show_kinds(step, &[area], lost)?;
        if lost.is_empty() {
            let others = side.kinds().collect::<ValueSet>() - kinds;
            step.require(
                Claim::all_in(&game.tokens_in(side, area), others),
                "a block must be lost if there is one to lose",
            )?;
        }
        step.tell(|| match lost[..] {
            [] => format!("The {side} prove that they have no {} there.", kind_list(kinds, "or")),
            _ => format!("The {side} lose {} in {}.", block_list(lost), game.name(area)),
        });
        game.eliminate(step, lost);
        if disorder && game.holds(side, area) {
            game.alter(&game.tokens_in(side, area), |block| block.stance = Stance::Open(Posture::Disordered));
            tell!(step, "The rest there are Disordered.");
        }
        game.done();
        game.next(Vouch::due(side, area));
        Ok(())
    }
}

impl BearTrap {
    /// The cards that could answer a trigger and that may, for all that is public, be in hand.
    pub(crate) fn reactions(&self, table: &Table, trigger: Trigger) -> impl Iterator<Item = Card> {
        let answers =
            move |card| self.rules.reaction(card).is_some_and(|reaction| reaction.to.contains(&trigger));
        self.rules.cards(Side::Insurgent).filter(move |&card| answers(card) && self.may_hold(table, card))
    }

    pub(super) fn offer_reaction(&mut self, table: &Table, trigger: Trigger) {
        if self.reactions(table, trigger).next().is_some() {
            self.triggers.push(trigger);
        }
    }

    pub(super) fn react(&mut self, step: &mut Step<'_>, side: Side, shown: Shown) -> Applied {
        let (card, rules) = (shown.1, self.rules.clone());
        let Some(reaction) = rules.reaction(card) else {
            refuse!("{} is not a reaction", self.card_name(card))
        };
        let Some(at) = self.triggers.iter().position(|trigger| reaction.to.contains(trigger)) else {
            refuse!("there is nothing for {} to react to", self.card_name(card))
        };
        self.triggers.remove(at);
        self.discard(step, side, &[shown])?;
        tell!(step, "The {side} react with {}.", self.card_name(card));
        step.mark(Mark::Played(self.card_name(card).to_owned()));
        if reaction.cancels && matches!(self.agenda.last(), Some(Task::Struck(_))) {
            tell!(step, "The strike is cancelled.");
            self.done();
        }
        self.weary(step, reaction.fatigue.into());
        Ok(())
    }
}
