//! Checking a ruleset as a whole. One arrives with every invitation, so whatever passes must be safe to play.

use std::collections::BTreeMap;

use super::spec::{self, Counts, Effect, Spec, Zone};
use super::{CardRules, KindRules, Map, Reaction, Rules, Scenario, Strategy, Trigger};
use crate::game::checks::{Checked, require, within};
use crate::game::ruleset::{Id, Label, Ruleset, RulesetError};
use crate::titles::bear_trap::action_text::is_reserved;
use crate::titles::bear_trap::pieces::{BySide, Card, Impact, Kind, Posture, Side};

const MAX_BLOCKS_A_SIDE: usize = 64;
const MAX_CARDS_A_SIDE: usize = 128;
/// Every way to deploy is listed, and the ways multiply.
const MAX_DEPLOYED: usize = 3;

pub(super) fn of_side(place: &str, kinds: &[Kind], side: Side) -> Checked {
    kinds
        .iter()
        .try_for_each(|kind| require!(kind.side() == side, place, "{} is not of the {side}", kind.id()))
}

pub(super) fn side_key(side: Side) -> &'static str {
    side.pick("soviet", "insurgent")
}

impl Ruleset for Rules {
    type Spec = Spec;

    fn check(spec: &Spec) -> Checked<Self> {
        let map = Map::check(&spec.map)?;
        let capital = map.resolve("victory.capital", &spec.victory.capital)?;
        require!(map.is_city(capital), "victory.capital", "{} is not a city", map.board.id(capital))?;
        let (kinds, cards, scenarios) = (Vec::new(), cards(spec)?, BTreeMap::new());
        let (id, name) = ("card".to_owned(), "card".to_owned());
        let blank = CardRules { id, name, side: Side::Soviet, count: 0, challenge: false, strategy: None };
        let mut rules = Self {
            spec: spec.clone(),
            map,
            capital,
            kinds,
            cards,
            blank,
            scenarios,
            bot_decks: BySide::default(),
        };
        rules.kinds = Kind::ALL.into_iter().map(|kind| rules.check_kind(kind)).collect::<Checked<_>>()?;
        rules.check_numbers()?;
        for side in Side::BOTH {
            rules.check_inventory(side)?;
            for (id, card) in &spec.strategy[side] {
                rules.check_strategy(side, id, card)?;
            }
        }
        for (id, scenario) in &spec.scenarios {
            rules.scenarios.insert(id.to_string(), rules.check_scenario(id, scenario)?);
        }
        if let Some(solo) = &spec.solo {
            rules.bot_decks = rules.check_solo(solo)?;
        }
        let default = &spec.default_scenario;
        require!(spec.scenarios.contains_key(default), "default-scenario", "unknown scenario {default}")?;
        Ok(rules)
    }

    fn scenarios(&self) -> Vec<String> {
        let mut names: Vec<_> = self.scenarios.keys().cloned().collect();
        names.sort_by_key(|name| name != self.spec.default_scenario.as_str());
        names
    }

    fn levels(&self) -> Vec<String> {
        let mut levels: Vec<_> = self.spec.solo.iter().flat_map(|solo| &solo.levels).collect();
        levels.sort_by_key(|(_, level)| Side::BOTH.map(|side| level[side].hardness()));
        levels.into_iter().map(|(id, _)| id.to_string()).collect()
    }
}

/// Each side's deck cards and then its strategy cards, each in order of id. Logs commit to these places.
fn cards(spec: &Spec) -> Checked<Vec<CardRules>> {
    let mut cards: Vec<CardRules> = Vec::new();
    for side in Side::BOTH {
        let deck =
            spec.decks[side].iter().map(|(id, card)| ("decks", id, &card.name, card.count, card.challenge));
        let strategy =
            spec.strategy[side].iter().map(|(id, card)| ("strategy", id, &card.name, card.count, false));
        for (key, id, name, count, challenge) in deck.chain(strategy) {
            let (place, id) = (format!("{key}.{}.{id}", side_key(side)), id.to_string());
            let free = !is_reserved(&id) && cards.iter().all(|card| card.id != id);
            require!(free, &place, "that name is already in use, by another card or by the notation")?;
            require!(
                cards.len() < Card::BLANK.0.into(),
                &place,
                "there are over {} sorts of card",
                Card::BLANK.0
            )?;
            let name = Label::or_id(name.as_ref(), &id);
            require!(cards.iter().all(|card| card.name != name), &place, "two cards are shown as {name}")?;
            cards.push(CardRules { id, name, side, count: count.into(), challenge, strategy: None });
        }
    }
    Ok(cards)
}

impl Rules {
    fn check_kind(&self, kind: Kind) -> Checked<KindRules> {
        let place = format!("kinds.{}", kind.id());
        let spec = self.spec.kinds.get(&kind).ok_or_else(|| RulesetError::new(&place, "it is missing"))?;
        let spec::Impacts { mobilized, fortified, ambush, fire_support, disordered } = spec.impact;
        let mut impact = [None; 5];
        for (posture, number) in
            Posture::ALL.into_iter().zip([Some(mobilized), fortified, ambush, fire_support, Some(disordered)])
        {
            let Some(number) = number else { continue };
            let valid = (0.0..=20.0).contains(&number) && (number * 2.0).fract() == 0.0;
            let place = format!("{place}.impact.{}", posture.word());
            require!(valid, &place, "{number} is not from 0 to 20 in steps of 0.5")?;
            impact[posture as usize] = Some(Impact((number * 2.0) as u16));
        }
        let card = |id: &Id| {
            let card = self.card_named(id.as_str()).filter(|_| self.spec.decks[kind.side()].contains_key(id));
            let cause = || format!("{id} is not a card of the {} deck", kind.side().adjective());
            card.ok_or_else(|| RulesetError::new(format!("{place}.cards"), cause()))
        };
        let cards = spec.cards.iter().map(card).collect::<Checked<_>>()?;
        Ok(KindRules { blocks: spec.blocks.into(), impact, cards, challengeable: spec.challengeable })
    }

    fn check_numbers(&self) -> Checked {
        let Spec { cards, activations, movement, resupply, victory, .. } = &self.spec;
        let limits = [
            ("cards.hand", cards.hand, 1, 10),
            ("cards.strategy-per-reshuffle", cards.strategy_per_reshuffle, 0, 4),
            ("activations.urgent.blocks", activations.urgent.blocks, 1, 9),
            ("activations.urgent.in-a-row", activations.urgent.in_a_row, 1, 9),
            ("activations.essential.discards", activations.essential.discards, 1, 4),
            ("activations.restricted.discards", activations.restricted.discards, 1, 4),
            ("activations.major.discards", activations.major.discards, 1, 4),
            ("movement.extra-discard", movement.extra_discard, 0, 20),
            ("movement.overrun.all-armor", movement.overrun.all_armor, 1, 20),
            ("movement.overrun.odds", movement.overrun.odds, 1, 20),
            ("movement.overrun.with-lashkar", movement.overrun.with_lashkar, 1, 20),
            ("resupply.draw", resupply.draw, 1, 10),
            ("victory.fatigue", victory.fatigue, 1, 30),
            ("victory.progress", victory.progress, 1, 20),
            ("victory.reshuffles", victory.reshuffles, 1, 20),
        ];
        limits
            .into_iter()
            .try_for_each(|(place, number, least, most)| within(place, number, least..=most))?;
        let sizes: Vec<_> = movement.points.iter().map(|row| row.from_blocks).collect();
        let rising = sizes.first() == Some(&1) && sizes.is_sorted_by(|a, b| a < b);
        require!(rising, "movement.points", "its `from-blocks` must begin at 1 and rise")?;
        movement.points.iter().try_for_each(|row| within("movement.points", row.points, 0..=20))?;
        for side in Side::BOTH {
            let (normal, fast) = (&movement.costs[side], &movement.fast_costs[side]);
            for (slow, quick) in
                [(normal.highway, fast.highway), (normal.road, fast.road), (normal.mountain, fast.mountain)]
            {
                within(&format!("movement.costs.{}", side_key(side)), slow, 1..=99)?;
                within(&format!("movement.fast-costs.{}", side_key(side)), quick, 1..=slow.into())?;
            }
            let climbs = self.fast(side).is_subset(self.climbers(side));
            require!(climbs, "movement.no-mountains", "Rumours and fast kinds must cross mountains")?;
        }
        Ok(())
    }

    fn check_inventory(&self, side: Side) -> Checked {
        let blocks: usize = side.kinds().map(|kind| self.kind(kind).blocks).sum();
        require!(blocks <= MAX_BLOCKS_A_SIDE, "kinds", "the {side} have over {MAX_BLOCKS_A_SIDE} blocks")?;
        let place = format!("decks.{}", side_key(side));
        let cards: usize = self.cards(side).map(|card| self.card(card).count).sum();
        require!(cards <= MAX_CARDS_A_SIDE, &place, "the {side} have over {MAX_CARDS_A_SIDE} cards")?;
        let deck: usize = self.spec.decks[side].values().map(|card| usize::from(card.count)).sum();
        let least = 2 * usize::from(self.spec.cards.hand) + usize::from(self.spec.resupply.draw);
        require!(deck >= least, &place, "{deck} cards are too few: two hands and a resupply take {least}")
    }

    fn check_strategy(&mut self, side: Side, id: &Id, spec: &spec::StrategyCard) -> Checked {
        let place = format!("strategy.{}.{id}", side_key(side));
        within(&format!("{place}.effects (their number)"), spec.effects.len(), 1..=4)?;
        for (number, effect) in spec.effects.iter().enumerate() {
            self.check_effect(&format!("{place}.effects[{number}]"), side, effect)?;
        }
        let reaction =
            spec.reaction.as_ref().map(|r| self.check_reaction(&format!("{place}.reaction"), side, r));
        let (air, needs_highway, effects) = (spec.air, spec.needs_highway, spec.effects.clone());
        let strategy = Strategy { air, needs_highway, effects, reaction: reaction.transpose()? };
        if let Some(Card(index)) = self.card_named(id.as_str()) {
            self.cards[usize::from(index)].strategy = Some(strategy);
        }
        Ok(())
    }

    fn check_effect(&self, place: &str, side: Side, effect: &Effect) -> Checked {
        let only = |owner: Side| require!(side == owner, place, "only the {owner} can have this effect");
        let zones = |zones: &[Zone]| {
            let abroad = zones.iter().any(|zone| matches!(zone, Zone::Pakistan | Zone::Iran));
            require!(!abroad || side == Side::Insurgent, place, "Soviets never enter Pakistan or Iran")
        };
        match effect {
            Effect::Strike(strike) => {
                strike.except.iter().try_for_each(|id| self.map.resolve(place, id).map(drop))?;
                of_side(place, &strike.kinds, !side)
            }
            Effect::Place(put) => {
                of_side(place, &put.kinds, side).and(zones(&put.r#in)).and(within(
                    place,
                    put.blocks,
                    1..=9,
                ))?;
                let fit = |&kind| !put.fortified || self.can_take(kind, Posture::Fortified);
                require!(put.kinds.iter().all(fit), place, "one of its kinds cannot be Fortified")
            }
            Effect::Recruit(recruit) => only(Side::Insurgent).and(within(place, recruit.blocks, 1..=9)),
            Effect::Airlift(lift) => of_side(place, &lift.kinds, side).and(within(place, lift.blocks, 1..=9)),
            Effect::Sweep(sweep) => {
                of_side(place, &sweep.kinds, !side).and(within(place, sweep.areas, 1..=9))
            }
            Effect::Activate(free) => {
                within(place, free.areas, 1..=9).and(within(place, free.points, 0..=20))
            }
            Effect::Draw(cards) | Effect::Discard(cards) => within(place, *cards, 1..=9),
            Effect::Mine => only(Side::Soviet),
            Effect::Ground => only(Side::Insurgent),
        }
    }

    fn check_reaction(&self, place: &str, side: Side, spec: &spec::Reaction) -> Checked<Reaction> {
        require!(side == Side::Insurgent, place, "only Insurgent cards can react")?;
        let trigger = |id: &Id| {
            let effects = self.spec.strategy.soviet.get(id).map(|card| &card.effects[..]);
            let strikes = matches!(effects, Some([Effect::Strike(_)]));
            require!(strikes || !spec.cancels, place, "{id} cannot be cancelled: it is not a lone strike")?;
            match effects.and(self.card_named(id.as_str())) {
                Some(card) => Ok(Trigger::Card(card)),
                None if id.as_str() == "overrun" => Ok(Trigger::Overrun),
                None => Err(RulesetError::new(
                    place,
                    format!("{id} is neither `overrun` nor a Soviet strategy card"),
                )),
            }
        };
        let to = spec.to.iter().map(trigger).collect::<Checked<_>>()?;
        Ok(Reaction { to, fatigue: spec.fatigue, cancels: spec.cancels })
    }

    fn check_scenario(&self, id: &Id, spec: &spec::Scenario) -> Checked<Scenario> {
        let at = |key: &str| format!("scenarios.{id}.{key}");
        let blocks = |counts: &Counts| -> Vec<Kind> {
            counts.iter().flat_map(|(&kind, &count)| std::iter::repeat_n(kind, count.into())).collect()
        };
        let victory = &self.spec.victory;
        within(&at("fatigue"), spec.fatigue, 0..=usize::from(victory.fatigue) - 1)?;
        within(&at("progress"), spec.progress, 0..=usize::from(victory.progress) - 1)?;
        within(&at("reshuffles"), spec.reshuffles, 0..=usize::from(victory.reshuffles) - 1)?;
        within(&at("strategy-cards"), spec.strategy_cards, 0..=4)?;

        let mut placed = Vec::new();
        for (area_id, counts) in &spec.placed {
            let (place, kinds) = (at(&format!("placed.{area_id}")), blocks(counts));
            let area = self.map.resolve(&place, area_id)?;
            let Some(side) = kinds.first().map(|kind| kind.side()) else { continue };
            require!(kinds.iter().all(|kind| kind.side() == side), &place, "it holds both sides")?;
            let allowed = side.pick(self.map.is_open_to(side, area), !self.map.is_prize(area));
            require!(allowed, &place, "the {side} cannot start there")?;
            placed.extend(kinds.into_iter().map(|kind| (area, kind)));
        }
        let (dealt, deployed) = (blocks(&spec.dealt), blocks(&spec.deployed));
        of_side(&at("dealt"), &dealt, Side::Soviet)?;
        of_side(&at("deployed"), &deployed, Side::Insurgent)?;
        within(&at("deployed (their number)"), deployed.len(), 0..=MAX_DEPLOYED)?;
        let over = spec.dealt_over.iter().map(|id| self.map.resolve(&at("dealt-over"), id));
        let dealt_over = over.collect::<Checked<Vec<_>>>()?;
        let in_ussr = dealt_over.iter().all(|&area| self.map.is_ussr(area))
            && (dealt.is_empty() || !dealt_over.is_empty());
        require!(in_ussr, &at("dealt-over"), "it must list areas of the USSR")?;

        let holds = |side: Side, area| placed.iter().any(|&(at, kind)| at == area && kind.side() == side);
        let village = self.map.areas().any(|area| self.map.is_capital(area) && !holds(Side::Soviet, area));
        require!(village || deployed.is_empty(), &at("deployed"), "no provincial capital is free")?;
        let rising = !deployed.is_empty()
            || self.map.areas().any(|a| self.map.is_afghan(a) && holds(Side::Insurgent, a));
        require!(rising, &at("placed"), "no Insurgent block starts in Afghanistan")?;
        for kind in Kind::ALL {
            let all = placed.iter().map(|(_, kind)| kind).chain(&dealt).chain(&deployed);
            let (used, exist) = (all.filter(|&&other| other == kind).count(), self.kind(kind).blocks);
            require!(used <= exist, &at("placed"), "it uses {used} {}, and there are {exist}", kind.id())?;
        }
        let mut discarded = BTreeMap::new();
        for (id, &count) in &spec.discarded {
            let place = at(&format!("discarded.{id}"));
            let card =
                self.all_cards().find(|&c| self.card(c).id == id.as_str() && self.strategy(c).is_none());
            let card =
                card.ok_or_else(|| RulesetError::new(&place, format!("{id} is not a card of either deck")))?;
            within(&place, count, 0..=self.card(card).count)?;
            discarded.insert(card, count.into());
        }
        for side in Side::BOTH {
            let deck = self.cards(side).filter(|&card| self.strategy(card).is_none());
            let left: usize =
                deck.map(|card| self.card(card).count - discarded.get(&card).unwrap_or(&0)).sum();
            require!(
                discarded.is_empty() || left >= 2 * usize::from(self.spec.cards.hand),
                &at("discarded"),
                "it leaves the {side} fewer cards than two opening hands"
            )?;
        }
        Ok(Scenario { numbers: spec.clone(), placed, dealt, dealt_over, deployed, discarded })
    }
}
