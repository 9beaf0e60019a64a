//! Strategy cards: the vocabulary of effects, and reactions.

use super::Applied;
use super::blocks::{block_list, kind_list};
use super::flow::not_now;
use crate::game::scene::AreaId;
use crate::game::{Claim, Mark, Step, Table, Token, ValueSet, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain, Shown};
use crate::titles::bear_trap::pieces::{Card, Kind, Posture, Side};
use crate::titles::bear_trap::ruleset::Trigger;
use crate::titles::bear_trap::ruleset::spec::{Airlift, Country, Effect, Sweep, Zone};
use crate::titles::bear_trap::state::{Draw, Orders, Stance, Task};

impl BearTrap {
    /// Why the side cannot play this card as its turn, if it cannot.
    pub(crate) fn playable(&self, side: Side, card: Card) -> Applied {
        let name = self.card_name(card);
        let Some(strategy) = self.rules.strategy(card) else { refuse!("{name} is not a strategy card") };
        ensure!(!self.is_quiet_turn(), "the Soviets' first turn has no strategy card");
        ensure!(!(strategy.air && self.grounded), "{name} is grounded until the next reshuffle");
        let map = &self.rules.map;
        let astride =
            || self.areas_of(side).into_iter().any(|area| map.is_afghan(area) && map.is_on_highway(area));
        ensure!(
            !strategy.needs_highway || astride(),
            "{name} needs one of your blocks on the highway in Afghanistan"
        );
        Ok(())
    }

    pub(super) fn play(&mut self, step: &mut Step<'_>, side: Side, shown: Shown) -> Applied {
        let card = shown.1;
        self.playable(side, card)?;
        self.discard(step, side, &[shown])?;
        step.tell(|| format!("The {side} play {}.", self.card_name(card)));
        step.mark(Mark::Played(self.card_name(card).to_owned()));
        self.take_turn(side, 0, false);
        let effects = self.rules.strategy(card).map_or(0, |strategy| strategy.effects.len());
        self.next((0..effects).map(|index| Task::Effect { card, index, named: Vec::new() }));
        self.offer_reaction(step.table, Trigger::Card(card));
        Ok(())
    }

    pub(crate) fn effect(&self, card: Card, index: usize) -> Option<&Effect> {
        self.rules.strategy(card)?.effects.get(index)
    }

    /// The areas that an effect can name next, given those it has named.
    pub(crate) fn targets(&self, effect: &Effect, named: &[AreaId]) -> Vec<AreaId> {
        let (side, map) = (self.active, &self.rules.map);
        let (most, areas) = match effect {
            Effect::Strike(strike) => {
                let spared = |area| strike.except.iter().any(|id| id.as_str() == map.id(area));
                (
                    1,
                    self.areas_of(!side)
                        .into_iter()
                        .filter(|&area| map.is_afghan(area) && !spared(area))
                        .collect(),
                )
            }
            Effect::Mine => {
                let clear =
                    |area| map.is_afghan(area) && !self.holds(!side, area) && !self.mines.contains(&area);
                (1, map.areas().filter(|&area| clear(area)).collect())
            }
            Effect::Place(place) => (place.blocks, self.zones(&place.r#in)),
            Effect::Recruit(recruit) => (1, self.zones(&recruit.r#in)),
            Effect::Sweep(sweep) => {
                let fits =
                    |area| !sweep.lone_capitals || (map.is_capital(area) && self.count(!side, area) == 1);
                (
                    sweep.areas,
                    self.areas_of(!side).into_iter().filter(|&a| fits(a) && !named.contains(&a)).collect(),
                )
            }
            Effect::Airlift(_) => (1, self.areas_of(side)),
            Effect::Activate(_) | Effect::Draw(_) | Effect::Discard(_) | Effect::Ground => (0, Vec::new()),
        };
        if named.len() < most.into() { areas } else { Vec::new() }
    }

    fn zones(&self, zones: &[Zone]) -> Vec<AreaId> {
        let (side, map) = (self.active, &self.rules.map);
        let near = map.distances(map.cities().filter(|&city| self.controls(side, city)), |_, _| true);
        let rear = self.rear_areas();
        let within = |zone: Zone, area: AreaId| match zone {
            Zone::NearCity(range) => near[area.index()].is_some_and(|distance| distance <= range),
            _ if self.holds(!side, area) => false,
            Zone::Headquarters => rear.contains(&area),
            Zone::Controlled => map.is_afghan(area) && self.holds(side, area),
            Zone::Friendly => self.holds(side, area),
            Zone::Pakistan => map.country(area) == Some(Country::Pakistan),
            Zone::Iran => map.country(area) == Some(Country::Iran),
        };
        map.areas()
            .filter(|&area| map.is_open_to(side, area) && zones.iter().any(|&zone| within(zone, area)))
            .collect()
    }

    /// Where an airlift from this area can land.
    pub(crate) fn landing_zones(&self, lift: &Airlift, from: AreaId) -> Vec<AreaId> {
        let map = &self.rules.map;
        let distances = map.distances([from], |area, _| map.is_open_to(self.active, area));
        map.areas()
            .filter(|area| distances[area.index()].is_some_and(|far| (1..=lift.range).contains(&far)))
            .collect()
    }

    /// Resolves an effect that leaves nothing (more) to choose, and says whether it did.
    pub(super) fn effect_runs_itself(
        &mut self,
        step: &mut Step<'_>,
        card: Card,
        index: usize,
        named: &[AreaId],
    ) -> bool {
        let effect = self.effect(card, index).cloned();
        let open = effect.as_ref().is_some_and(|effect| !self.targets(effect, named).is_empty());
        if !open {
            self.finish_effect(step, card, effect.as_ref(), named);
        }
        !open
    }

    fn finish_effect(&mut self, step: &mut Step<'_>, card: Card, effect: Option<&Effect>, named: &[AreaId]) {
        let side = self.active;
        self.done();
        match effect {
            Some(Effect::Activate(free)) => {
                let (most_areas, bonus) = (free.areas.into(), free.points.into());
                self.give_orders(Orders { most_areas, may_attack: true, bonus, ..Orders::default() });
            }
            Some(&Effect::Draw(cards)) => self.request_cards(step, side, cards.into()),
            Some(&Effect::Discard(cards)) => {
                let camp = &mut self.camps[!side];
                camp.owed_discards = (camp.owed_discards + usize::from(cards)).min(camp.hand_size());
                step.tell(|| match camp.owed_discards {
                    0 => format!("The {} have no card to discard.", !side),
                    owed => format!("The {} must discard {}.", !side, words::count(owed, "card")),
                });
            }
            Some(Effect::Ground) => {
                self.grounded = true;
                step.tell(|| "Soviet aircraft are grounded until the next reshuffle.".to_owned());
            }
            Some(Effect::Sweep(Sweep { kinds, show, .. })) => {
                let screen = Task::Screen {
                    side: !side,
                    areas: named.to_vec(),
                    kinds: kinds.iter().copied().collect(),
                };
                self.next(
                    show.then(|| Task::Show { side: !side, areas: named.to_vec() })
                        .into_iter()
                        .chain([screen]),
                );
            }
            // A strike with no target leaves nothing to cancel.
            Some(Effect::Strike(_)) => self.triggers.retain(|&trigger| trigger != Trigger::Card(card)),
            _ => {}
        }
    }

    pub(super) fn resolve_effect(
        &mut self,
        step: &mut Step<'_>,
        card: Card,
        index: usize,
        mut named: Vec<AreaId>,
        action: &Action,
    ) -> Applied {
        let (side, effect) = (self.active, self.effect(card, index).cloned().ok_or_else(not_now)?);
        let area = match (action, &effect) {
            (Action::Plain(Plain::End), _) => {
                self.finish_effect(step, card, Some(&effect), &named);
                return Ok(());
            }
            (Action::Fly { blocks, to }, Effect::Airlift(lift)) => {
                return self.airlift(step, lift, blocks, *to);
            }
            (Action::Target(area) | Action::Place(_, _, area), _) => *area,
            _ => return Err(not_now()),
        };
        let targets = self.targets(&effect, &named);
        ensure!(targets.contains(&area), "{} cannot be used in {}", self.card_name(card), self.name(area));
        named.push(area);
        self.done();
        match (action, effect) {
            (Action::Target(_), Effect::Strike(strike)) => {
                let kinds = if strike.kinds.is_empty() {
                    (!side).kinds().collect()
                } else {
                    strike.kinds.into_iter().collect()
                };
                step.tell(|| format!("It falls on {}.", self.name(area)));
                self.next([Task::Struck { side: !side, area, kinds, disorder: strike.disorder }]);
            }
            (Action::Target(_), Effect::Mine) => {
                step.tell(|| format!("They mine {}.", self.name(area)));
                self.mines.push(area);
            }
            (Action::Target(_), Effect::Recruit(recruit)) => {
                let draw =
                    Draw::Mujahideen { count: recruit.blocks.into(), area, posture: Posture::Mobilized };
                step.tell(|| format!("They send for Mujahideen in {}.", self.name(area)));
                self.camps[side].draws.push(draw);
            }
            (Action::Target(_), Effect::Sweep(_)) => {
                step.tell(|| format!("They name {}.", self.name(area)));
                self.next([Task::Effect { card, index, named }]);
            }
            (&Action::Place(token, kind, _), Effect::Place(place)) => {
                let kinds = || kind_list(place.kinds.iter().copied().collect(), "or");
                ensure!(place.kinds.contains(&kind), "{} places {}", self.card_name(card), kinds());
                self.take_from_pool(side, token)?;
                step.reveal(token, kind)?;
                self.put(
                    step,
                    side,
                    area,
                    token,
                    if place.fortified { Posture::Fortified } else { Posture::Mobilized },
                );
                step.tell(|| format!("They place {kind} in {}.", self.name(area)));
                let vouch = (side == Side::Insurgent).then_some(Task::Vouch(area));
                self.next(vouch.into_iter().chain([Task::Effect { card, index, named }]));
            }
            _ => return Err(not_now()),
        }
        step.mark(Mark::Changed(area));
        Ok(())
    }

    fn airlift(&mut self, step: &mut Step<'_>, lift: &Airlift, blocks: &[Token], to: AreaId) -> Applied {
        let side = self.active;
        ensure!(
            (1..=lift.blocks.into()).contains(&blocks.len()),
            "the airlift carries 1 to {} blocks",
            lift.blocks
        );
        let from = self.block(side, blocks[0])?.area;
        for &token in blocks {
            let block = self.block(side, token)?;
            ensure!(
                block.area == from && !block.is_disordered(),
                "an airlift takes blocks from one area, none Disordered"
            );
        }
        ensure!(
            self.landing_zones(lift, from).contains(&to),
            "the airlift reaches {} areas, and not {}",
            lift.range,
            self.name(to)
        );
        step.require(Claim::all_in(blocks, self.liftable(lift)), "the airlift cannot carry that kind")?;
        self.done();
        self.fly(step, blocks, from, to);
        Ok(())
    }

    /// A Rumour moves as any kind.
    pub(crate) fn liftable(&self, lift: &Airlift) -> ValueSet {
        self.rules.mobile(self.active) & lift.kinds.iter().copied().chain([self.active.rumour()]).collect()
    }

    pub(super) fn suffer_strike(
        &mut self,
        step: &mut Step<'_>,
        area: AreaId,
        kinds: ValueSet,
        disorder: bool,
        lost: &[(Token, Kind)],
    ) -> Applied {
        let side = Side::from(step.actor());
        ensure!(
            lost.len() <= 1 && lost.iter().all(|&(_, kind)| kinds.contains(kind)),
            "one block is lost: {}",
            kind_list(kinds, "or")
        );
        self.show_kinds(step, &[area], lost)?;
        if lost.is_empty() {
            let others = side.kinds().collect::<ValueSet>() - kinds;
            step.require(
                Claim::all_in(&self.tokens_in(side, area), others),
                "a block must be lost if there is one to lose",
            )?;
        }
        step.tell(|| match lost {
            [] => format!("The {side} prove that they have no {} there.", kind_list(kinds, "or")),
            _ => format!("The {side} lose {} in {}.", block_list(lost), self.name(area)),
        });
        self.eliminate(step, lost);
        if disorder && self.holds(side, area) {
            self.alter(&self.tokens_in(side, area), |block| block.stance = Stance::Open(Posture::Disordered));
            step.tell(|| "The rest there are Disordered.".to_owned());
        }
        self.done();
        self.next((side == Side::Insurgent).then_some(Task::Vouch(area)));
        Ok(())
    }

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
        step.tell(|| format!("The {side} react with {}.", self.card_name(card)));
        step.mark(Mark::Played(self.card_name(card).to_owned()));
        if reaction.cancels && matches!(self.agenda.last(), Some(Task::Struck { .. })) {
            step.tell(|| "The strike is cancelled.".to_owned());
            self.done();
        }
        self.weary(step, reaction.fatigue.into());
        Ok(())
    }
}
