//! Strategy cards: playing one, and the vocabulary of effects.

use super::blocks::kind_list;
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use super::showing::{Screen, Show, Vouch};
use super::strikes::Struck;
use crate::game::scene::AreaId;
use crate::game::{Applied, Caption, Claim, Mark, Step, Token, ValueSet, ensure, refuse, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, AreaVerb, Plain, Shown};
use crate::titles::bear_trap::pieces::{Card, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, END, Intent, Player};
use crate::titles::bear_trap::rulebook::effect_text;
use crate::titles::bear_trap::ruleset::Trigger;
use crate::titles::bear_trap::ruleset::spec::{Airlift, Country, Effect, Sweep, Zone};
use crate::titles::bear_trap::state::{Draw, Orders};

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
        tell!(step, "The {side} play {}.", self.card_name(card));
        step.mark(Mark::Played(self.card_name(card).to_owned()));
        self.take_turn(side, 0, false);
        let effects = self.rules.strategy(card).map_or(0, |strategy| strategy.effects.len());
        self.next((0..effects).map(|index| Task::Effect(CardEffect { card, index, named: Vec::new() })));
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
                let spared = |area| strike.except.iter().any(|id| id.as_str() == map.board.id(area));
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
                tell!(step, "Soviet aircraft are grounded until the next reshuffle.");
            }
            Some(Effect::Sweep(Sweep { kinds, show, .. })) => {
                let screen = Task::Screen(Screen {
                    side: !side,
                    areas: named.to_vec(),
                    kinds: kinds.iter().copied().collect(),
                });
                self.next(
                    show.then(|| Task::Show(Show { side: !side, areas: named.to_vec() }))
                        .into_iter()
                        .chain([screen]),
                );
            }
            // A strike with no target leaves nothing to cancel.
            Some(Effect::Strike(_)) => self.triggers.retain(|&trigger| trigger != Trigger::Card(card)),
            _ => {}
        }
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
}

/// The `index`th effect of a strategy card, with the areas it has named so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardEffect {
    pub card: Card,
    pub index: usize,
    pub named: Vec<AreaId>,
}

impl Pause for CardEffect {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts::new(game.active, "strategy card", &["target", "place", "fly", "end"])
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        let effect = game.effect(self.card, self.index).cloned();
        let open = effect.as_ref().is_some_and(|effect| !game.targets(effect, &self.named).is_empty());
        if !open {
            game.finish_effect(step, self.card, effect.as_ref(), &self.named);
        }
        Ok(!open)
    }

    fn question(&self, player: Player<'_>) -> String {
        let wanted = match player.game.effect(self.card, self.index) {
            Some(Effect::Place(_) | Effect::Recruit(_)) => "choose where the blocks arrive",
            Some(Effect::Airlift(_)) => "pick blocks, and where they land",
            _ => "pick an area",
        };
        format!("{}: {wanted}.", player.game.card_name(self.card))
    }

    fn detail(&self, player: Player<'_>) -> String {
        let effect =
            player.game.effect(self.card, self.index).map(|effect| effect_text(player.rules(), effect));
        format!("{}. You may leave the rest unused.", effect.unwrap_or_default())
    }

    fn end_caption(&self, _: Player<'_>) -> Option<Caption> {
        Some(Caption::new("end", "Do no more", "Leave the rest of the card unused"))
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        Some(
            [player.uses(player.game.effect(self.card, self.index)?, &self.named, breadth)?, vec![END]]
                .concat(),
        )
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        let Some(Effect::Place(place)) = player.game.effect(self.card, self.index) else {
            return Unasked::Never;
        };
        Unasked::formality_if(!place.kinds.iter().any(|&kind| player.could_spare(kind)))
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let Self { card, index, mut named } = self.clone();
        let (side, effect) = (game.active, game.effect(card, index).cloned().ok_or_else(not_now)?);
        let area = match (action, &effect) {
            (Action::Plain(Plain::End), _) => {
                game.finish_effect(step, card, Some(&effect), &named);
                return Ok(());
            }
            (Action::Fly { blocks, to }, Effect::Airlift(lift)) => {
                return game.airlift(step, lift, blocks, *to);
            }
            (Action::At(AreaVerb::Target, area) | Action::Place(_, _, area), _) => *area,
            _ => return Err(not_now()),
        };
        let targets = game.targets(&effect, &named);
        ensure!(targets.contains(&area), "{} cannot be used in {}", game.card_name(card), game.name(area));
        named.push(area);
        game.done();
        match (action, effect) {
            (Action::At(AreaVerb::Target, _), Effect::Strike(strike)) => {
                let kinds = if strike.kinds.is_empty() {
                    (!side).kinds().collect()
                } else {
                    strike.kinds.into_iter().collect()
                };
                tell!(step, "It falls on {}.", game.name(area));
                game.next([Task::Struck(Struck { side: !side, area, kinds, disorder: strike.disorder })]);
            }
            (Action::At(AreaVerb::Target, _), Effect::Mine) => {
                tell!(step, "They mine {}.", game.name(area));
                game.mines.push(area);
            }
            (Action::At(AreaVerb::Target, _), Effect::Recruit(recruit)) => {
                let draw =
                    Draw::Mujahideen { count: recruit.blocks.into(), area, posture: Posture::Mobilized };
                tell!(step, "They send for Mujahideen in {}.", game.name(area));
                game.camps[side].draws.push(draw);
            }
            (Action::At(AreaVerb::Target, _), Effect::Sweep(_)) => {
                tell!(step, "They name {}.", game.name(area));
                game.next([Task::Effect(CardEffect { card, index, named })]);
            }
            (&Action::Place(token, kind, _), Effect::Place(place)) => {
                let kinds = || kind_list(place.kinds.iter().copied().collect(), "or");
                ensure!(place.kinds.contains(&kind), "{} places {}", game.card_name(card), kinds());
                game.take_from_pool(side, token)?;
                step.reveal(token, kind)?;
                game.put(
                    step,
                    side,
                    area,
                    token,
                    if place.fortified { Posture::Fortified } else { Posture::Mobilized },
                );
                tell!(step, "They place {kind} in {}.", game.name(area));
                game.next(Vouch::due(side, area).into_iter().chain([Task::Effect(CardEffect {
                    card,
                    index,
                    named,
                })]));
            }
            _ => return Err(not_now()),
        }
        step.mark(Mark::Changed(area));
        Ok(())
    }
}
