//! From an intent to an action: choosing the tokens, uniformly among equals.

use rand::seq::{IteratorRandom, SliceRandom};

use super::{Group, Intent, Move, Player, Routes};
use crate::game::scene::AreaId;
use crate::game::{Plan, Refusal, Rng, Token, ValueSet, ensure, refuse, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Shown};
use crate::titles::bear_trap::pieces::{Card, Face, Kind};
use crate::titles::bear_trap::rules::{
    Ask, CLOSED_BORDER, Capture, HALF_THE_LASHKAR, IMMOBILE, Purchase, Rotate, Screen, Show, Task, kind_list,
    not_now,
};
use crate::titles::bear_trap::state::Block;

type Planned<T> = Result<T, Refusal>;

fn tokens<T>(pairs: Vec<(Token, T)>) -> Vec<Token> {
    pairs.into_iter().map(|(token, _)| token).collect()
}

fn rising<T>(mut pairs: Vec<(Token, T)>) -> Vec<(Token, T)> {
    pairs.sort_unstable_by_key(|pair| pair.0);
    pairs
}

impl Player<'_> {
    pub fn plan(self, intent: &Intent, rng: &mut Rng) -> Planned<Plan<BearTrap>> {
        let secrets = if let Intent::Posture { to, .. } = intent { vec![(*to).into()] } else { Vec::new() };
        Ok(Plan { action: self.action(intent, rng)?, secrets })
    }

    fn action(self, intent: &Intent, rng: &mut Rng) -> Planned<Action> {
        let (game, side, ask) = (self.game, self.side, self.ask());
        let task = if let Ask::Task(task) = &ask { Some(task) } else { None };
        Ok(match (intent, task) {
            (Intent::Charted(action), _) => (**action).clone(),
            (Intent::Plain(plain), _) => Action::Plain(*plain),
            (Intent::Add(cards), _) => {
                let cards =
                    self.pick_cards(&self.camp().reserve, "strategy cards left to add", cards, rng)?;
                Action::Shuffle { add: tokens(cards) }
            }
            (Intent::Deploy(blocks), _) => Action::Deploy(self.pick_deployment(blocks, rng)?),
            (Intent::Mulligan(cards), _) => Action::Mulligan(self.held(cards, rng)?),
            (Intent::Activate(activation, cards), _) => Action::Activate(*activation, self.held(cards, rng)?),
            (Intent::Resupply(cards), _) => Action::Resupply(self.held(cards, rng)?),
            (Intent::Discard(cards), _) => Action::Discard(self.held(cards, rng)?),
            (Intent::Play(card), _) => Action::Play(self.held(&[*card], rng)?[0]),
            (Intent::React(card), _) => Action::React(self.held(&[*card], rng)?[0]),
            (Intent::Answer(card), _) => Action::Answer(self.held(&[*card], rng)?[0]),
            (&Intent::Posture { area, block, .. }, _) => {
                let open = self.pick_block(area, block, Block::is_openly_ready, rng);
                Action::Posture(open.or_else(|_| self.pick_block(area, block, Block::is_ready, rng))?)
            }
            (Intent::Move(order), _) => self.plan_move(order, rng)?,
            (Intent::Fly { group, from, to }, _) => {
                Action::Fly { blocks: tokens(self.pick_blocks(*from, group, Block::is_ready, rng)?), to: *to }
            }
            (&Intent::Buy(kind, area), Some(Task::Purchase(Purchase { bought }))) => {
                let token = self.pick_spare(kind, rng)?;
                // The rules of version 1 only judge a levy at its end, when no action could mend it.
                ensure!(self.may_buy(bought, kind), "{HALF_THE_LASHKAR}");
                Action::Buy(token, area)
            }
            (&Intent::Place(kind, area), _) => Action::Place(self.pick_spare_to_show(kind, rng)?, kind, area),
            (Intent::Notice(notice), _) => Action::Notice(*notice),
            (&Intent::At(verb, area), _) => Action::At(verb, area),
            (Intent::Cap(cards), _) => Action::Cap(*cards),
            (Intent::Draw(cards), _) => Action::Draw(*cards),
            (Intent::Remove, Some(Task::Screen(Screen { areas, kinds, .. }))) => {
                let there = areas.iter().flat_map(|&area| game.tokens_in(side, area));
                Action::Remove(
                    self.with_kinds(there).into_iter().filter(|&(_, kind)| kinds.contains(kind)).collect(),
                )
            }
            (Intent::Show, Some(Task::Show(Show { areas, .. }))) => {
                let blocks = game.unshown(self.table(), side, areas);
                Action::Show(
                    blocks.iter().filter_map(|block| Some((block.token, block.face(self.known)?))).collect(),
                )
            }
            (Intent::Show, None) => Action::Lose(self.with_kinds(self.camp().overrun.iter().copied())),
            (&Intent::Commit { area, block: face, card }, _) => {
                let block = self.pick_block(area, face, |block| !block.committed, rng)?;
                Action::Commit { block, face, card: self.held(card.as_slice(), rng)?.pop() }
            }
            (&Intent::Challenge { card, defector, back }, _) => {
                let defector = defector.then(|| self.pick_spare_to_show(side.levy(), rng)).transpose()?;
                Action::Challenge { card: self.held(&[card], rng)?[0], defector, back }
            }
            (Intent::Lose(group), Some(_)) => Action::Lose(self.pick_blocks(
                self.area_in_question().ok_or_else(not_now)?,
                group,
                |_| true,
                rng,
            )?),
            (Intent::Capture(face), Some(Task::Capture(Capture { area }))) => {
                Action::Capture(self.pick_block(*area, *face, |_| true, rng)?)
            }
            (Intent::Rotate(face, to), Some(Task::Rotate(Rotate { city }))) => {
                Action::Rotate(self.pick_block(*city, *face, |_| true, rng)?, *to)
            }
            (Intent::Disorder, Some(Task::Rotate(Rotate { city }))) => {
                Action::Disorder(self.pick_disheartened(*city, rng))
            }
            (
                Intent::Buy(..)
                | Intent::Remove
                | Intent::Show
                | Intent::Lose(_)
                | Intent::Capture(_)
                | Intent::Rotate(..)
                | Intent::Disorder,
                _,
            ) => return Err(not_now()),
        })
    }

    /// The area whose blocks the present task is about.
    pub fn area_in_question(self) -> Option<AreaId> {
        let named = self.game.present_pause()?.about.and_then(<[_]>::first).copied();
        named.or(self.game.battle.as_ref().map(|battle| battle.area))
    }

    fn with_kinds(self, tokens: impl Iterator<Item = Token>) -> Vec<(Token, Kind)> {
        rising(tokens.filter_map(|token| Some((token, self.kind(token)?))).collect())
    }

    fn held(self, cards: &[Card], rng: &mut Rng) -> Planned<Vec<Shown>> {
        self.pick_cards(&self.camp().hand, "cards in hand", cards, rng)
    }

    fn pick_cards(self, pile: &[Token], what: &str, cards: &[Card], rng: &mut Rng) -> Planned<Vec<Shown>> {
        let mut picked: Vec<Shown> = Vec::new();
        for &card in cards {
            let left = pile.iter().copied().filter(|token| picked.iter().all(|shown| shown.0 != *token));
            let Some(token) = self.known.pick(left, card, rng) else {
                let names = words::tally(self.cards(pile).into_iter().map(|card| self.game.card_name(card)));
                let few = if picked.iter().any(|shown| shown.1 == card) { "too few" } else { "no" };
                let refusal =
                    Refusal::new(format!("you have {few} {} among your {what}", self.game.card_name(card)));
                return Err(refusal.hint(format!("You have {}.", words::list(names, "and"))));
            };
            picked.push((token, card));
        }
        Ok(rising(picked))
    }

    fn pick_blocks(
        self,
        area: AreaId,
        group: &Group,
        test: fn(&Block) -> bool,
        rng: &mut Rng,
    ) -> Planned<Vec<(Token, Kind)>> {
        let mut picked = Vec::new();
        for (face, count) in group.sorts() {
            let alike =
                self.game.blocks_in(self.side, area).filter(|b| test(b) && b.face(self.known) == Some(face));
            let chosen = alike.map(|block| (block.token, face.kind)).sample(rng, count);
            ensure!(
                chosen.len() == count,
                "you have too few {face} in {} that can do that",
                self.game.name(area)
            );
            picked.extend(chosen);
        }
        Ok(rising(picked))
    }

    fn pick_block(self, area: AreaId, face: Face, test: fn(&Block) -> bool, rng: &mut Rng) -> Planned<Token> {
        Ok(self.pick_blocks(area, &Group::EMPTY.with(face, 1), test, rng)?[0].0)
    }

    fn pick_spare(self, kind: Kind, rng: &mut Rng) -> Planned<Token> {
        let token = self.known.pick(self.camp().pool.iter().copied(), kind, rng);
        token.ok_or_else(|| Refusal::new(format!("your pool has no {kind} left")))
    }

    /// A spare block whose kind is public, if there is one, since showing that tells nothing new.
    fn pick_spare_to_show(self, kind: Kind, rng: &mut Rng) -> Planned<Token> {
        let public = self.game.pool_of(self.table(), self.side, ValueSet::only(kind));
        self.known.pick(public, kind, rng).map_or_else(|| self.pick_spare(kind, rng), Ok)
    }

    fn pick_deployment(self, blocks: &[(AreaId, Kind)], rng: &mut Rng) -> Planned<Vec<(Token, AreaId)>> {
        let mut waiting = self.with_kinds(self.camp().mustering.iter().copied());
        waiting.shuffle(rng);
        waiting.sort_by_key(|&(_, kind)| kind);
        let mut blocks = blocks.to_vec();
        blocks.sort_by_key(|&(_, kind)| kind);
        let kinds = || waiting.iter().map(|&(_, kind)| kind);
        let names = || words::list(words::tally(kinds().map(Kind::name)), "and");
        ensure!(
            kinds().eq(blocks.iter().map(|&(_, kind)| kind)),
            "the blocks to deploy, all at once, are {}",
            names()
        );
        Ok(rising(waiting.iter().zip(blocks).map(|(&(token, _), (area, _))| (token, area)).collect()))
    }

    /// Half the DRAF, beginning with those that lose least: the Disordered, then the openly Mobilized.
    fn pick_disheartened(self, city: AreaId, rng: &mut Rng) -> Vec<Token> {
        let garrison = self.game.blocks_in(self.side, city);
        let mut draf: Vec<_> = garrison.filter(|block| self.kind(block.token) == Some(Kind::Draf)).collect();
        draf.shuffle(rng);
        draf.sort_by_key(|block| block.steadiness());
        let mut chosen: Vec<_> = draf.iter().take(draf.len().div_ceil(2)).map(|block| block.token).collect();
        chosen.sort_unstable();
        chosen
    }

    fn plan_move(self, order: &Move, rng: &mut Rng) -> Planned<Action> {
        let (game, side) = (self.game, self.side);
        let (blocks, group, mut path, hurried) = match (&order.group, self.rolling()) {
            (Some((group, from)), _) => {
                (tokens(self.pick_blocks(*from, group, Block::is_ready, rng)?), *group, vec![*from], false)
            }
            (None, Some((march, group, _))) => {
                (march.blocks.clone(), group, march.path.clone(), march.hurried)
            }
            (None, None) => refuse!("only a group that has just overrun can move on"),
        };
        let (start, points) =
            (path.len() - 1, game.allowance(blocks.len(), hurried || order.extra.is_some()));
        for &to in order.via.iter().chain([&order.to]) {
            let routes = Routes::new(game, side, &path, points);
            let cost = routes.cost(to, group.kinds());
            let Some(leg) = routes.path(to, points).filter(|_| cost.is_some_and(|cost| cost <= points))
            else {
                return Err(self.out_of_reach(&Routes::new(game, side, &path, u32::MAX), &group, to, points));
            };
            path.extend(&leg[1..]);
        }
        let extra = self.held(order.extra.as_slice(), rng)?.pop();
        Ok(Action::Move { blocks, path: path.split_off(start), extra, overrun: order.overrun })
    }

    /// Why there is no path to log.
    fn out_of_reach(self, routes: &Routes, group: &Group, to: AreaId, points: u32) -> Refusal {
        if !group.kinds().is_subset(self.rules().mobile(self.side)) {
            return Refusal::new(IMMOBILE);
        } else if !self.map().is_open_to(self.side, to) {
            return Refusal::new(CLOSED_BORDER);
        }
        let (name, climbers) = (self.game.name(to), self.rules().climbers(self.side));
        let (grounded, cost) = (group.kinds() - climbers, routes.cost(to, group.kinds()));
        let shortcut = routes.cost(to, climbers).is_some_and(|short| short <= points || cost.is_none());
        let why = match !grounded.is_empty() && shortcut {
            true => format!("{} cannot cross a mountain, so ", kind_list(grounded, "and")),
            false => String::new(),
        };
        let Some(cost) = cost else {
            return Refusal::new(format!("{why}no path to {name} is open"))
                .hint("A group stops where it meets enemy blocks or mines.");
        };
        let refusal =
            Refusal::new(format!("{why}reaching {name} costs {cost} points, and the group has {points}"));
        refusal.hint(if cost <= self.game.allowance(group.len(), true) {
            "One extra discard would get it there: end the order with `discard` and a card."
        } else {
            "The description of an area on the map says where its blocks can reach."
        })
    }
}
