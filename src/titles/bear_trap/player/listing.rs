//! Everything that a side may do now.

use super::{Breadth, Group, Intent, Listing, Move, Player, Routes};
use crate::game::scene::AreaId;
use crate::game::{Token, ValueSet};
use crate::titles::bear_trap::action::{Notice, Plain};
use crate::titles::bear_trap::pieces::{Activation, Face, Kind, Posture, Side};
use crate::titles::bear_trap::rules::{Ask, MAX_CAP};
use crate::titles::bear_trap::ruleset::spec::Effect;
use crate::titles::bear_trap::state::{Battle, March, Phase, Task, Toll};

const END: Intent = Intent::Plain(Plain::End);

impl Player<'_> {
    /// Never empty. An extra discard is only listed for a move that needs it.
    pub fn intents(self) -> Vec<Intent> {
        self.forced().map_or_else(|| self.options(&self.ask()), |forced| vec![forced])
    }

    pub fn options(self, ask: &Ask) -> Vec<Intent> {
        self.listing(ask).intents
    }

    pub fn listing(self, ask: &Ask) -> Listing {
        Listing::of(|breadth| {
            Some(match ask {
                Ask::Deal => vec![Intent::Plain(Plain::Deal)],
                Ask::Mix => vec![Intent::Plain(Plain::Mix)],
                Ask::ShowOverrun => vec![Intent::Show],
                Ask::Discard(owed) => each(breadth.selections(&self.hand(), *owed)?, Intent::Discard),
                Ask::LastWord => self.reactions().chain([END]).collect(),
                Ask::Task(task) => {
                    let mut options: Vec<_> = self.reactions().chain(self.list(task, breadth)?).collect();
                    options.extend(self.game.may_wait(self.side, task).then_some(Intent::Plain(Plain::Wait)));
                    let uncapped =
                        self.game.battle.as_ref().is_some_and(|battle| battle.cap[self.side].is_none());
                    if uncapped && self.game.pause(task).is_some_and(|pause| pause.caps) {
                        options.extend((0..=MAX_CAP).map(Intent::Cap));
                    }
                    let open = |&notice: &Notice| self.game.after_notice(self.side, task, notice).is_ok();
                    if self.game.takes_notices(task) {
                        options.extend(Notice::ALL.into_iter().filter(open).map(Intent::Notice));
                    }
                    options
                }
            })
        })
    }

    pub fn reactions(self) -> impl Iterator<Item = Intent> {
        let cards = if self.game.triggers.is_empty() { Vec::new() } else { self.sorts_in_hand() };
        let open = move |card| {
            self.rules().reaction(card).is_some_and(|r| r.to.iter().any(|to| self.game.triggers.contains(to)))
        };
        cards.into_iter().filter(move |&card| open(card)).map(Intent::React)
    }

    /// The answers to a task, without reactions, waiting, caps or notices.
    pub fn answers(self, task: &Task) -> Listing {
        Listing::of(|breadth| self.list(task, breadth))
    }

    fn list(self, task: &Task, breadth: Breadth) -> Option<Vec<Intent>> {
        let (game, side) = (self.game, self.side);
        let sorts = |area| self.all_in(area).sorts().map(|(face, _)| face);
        Some(match task {
            Task::Muster { .. } => vec![Intent::Plain(Plain::Muster)],
            Task::Shuffle { add, .. } => each(
                breadth.selections(&self.cards(&self.camp().reserve), game.additions(side, *add))?,
                Intent::Add,
            ),
            Task::Deploy => self.deployments(breadth)?,
            Task::Mulligan(_) => {
                let hand = self.hand();
                let ways: Option<Vec<_>> =
                    (0..=hand.len()).map(|count| breadth.selections(&hand, count)).collect();
                each(ways?.concat(), Intent::Mulligan)
            }
            Task::Choose => self.turns(breadth)?,
            Task::Activate => self.orders(breadth)?,
            Task::Vouch(area) => {
                let real = self.all_in(*area).kinds().meets(side.real_kinds());
                vec![Intent::Plain(if real { Plain::Vouch } else { Plain::Disband })]
            }
            Task::Purchase(bought) => self.purchases(bought),
            Task::Effect { card, index, named } => {
                [self.uses(game.effect(*card, *index)?, named, breadth)?, vec![END]].concat()
            }
            Task::Struck { area, kinds, .. } => {
                let victims = self.all_in(*area).only(*kinds);
                each(
                    if victims.is_empty() { vec![victims] } else { breadth.parts(victims, 1..=1)? },
                    Intent::Lose,
                )
            }
            Task::Screen { .. } => vec![Intent::Remove],
            Task::Show { .. } => vec![Intent::Show],
            Task::Battles => game.contested().into_iter().map(Intent::Fight).collect(),
            Task::Fight => game.battle.iter().flat_map(|battle| self.battle_options(battle)).collect(),
            Task::Casualties { toll, .. } => each(self.losses(*toll, breadth)?, Intent::Lose),
            Task::Retreat(_) => game.retreats(self.table(), side).into_iter().map(Intent::Retreat).collect(),
            Task::Capture(area) => sorts(*area)
                .filter(|face| face.kind == Kind::Lashkar)
                .map(Intent::Capture)
                .chain([END])
                .collect(),
            Task::Redraw { most, .. } => (0..=*most as u8).rev().map(Intent::Draw).collect(),
            Task::Rotate(city) => {
                let regulars = sorts(*city).filter(|face| Kind::regulars().contains(face.kind));
                let home = |face| game.rear_areas().into_iter().map(move |to| Intent::Rotate(face, to));
                let rotations: Vec<_> = regulars.flat_map(home).collect();
                if rotations.is_empty() { vec![Intent::Disorder] } else { rotations }
            }
            Task::NextTurn | Task::Reshuffle { .. } | Task::Deal(_) => Vec::new(),
        })
    }

    /// A sample puts the blocks together, or in neighbours on the list of villages.
    fn deployments(self, breadth: Breadth) -> Option<Vec<Intent>> {
        let villages: Vec<_> = self.map().areas().filter(|&area| self.game.is_village(area)).collect();
        let mut ways = vec![Vec::new()];
        for kind in self.camp().mustering.iter().filter_map(|&token| self.kind(token)) {
            ways = breadth.bound(ways.iter().flat_map(|way: &Vec<(AreaId, Kind)>| {
                let last = way.last().filter(|_| breadth == Breadth::Sample);
                let open = last.map_or(villages.clone(), |last| {
                    villages.iter().copied().filter(|&area| area >= last.0).take(2).collect()
                });
                open.into_iter().map(move |area| [&way[..], &[(area, kind)]].concat())
            }))?;
        }
        ways.iter_mut().for_each(|way| way.sort_unstable());
        ways.sort_unstable();
        ways.dedup();
        Some(each(ways, Intent::Deploy))
    }

    fn turns(self, breadth: Breadth) -> Option<Vec<Intent>> {
        let (game, side, hand) = (self.game, self.side, self.hand());
        let mut turns = Vec::new();
        for activation in
            Activation::ALL.into_iter().filter(|&a| a != Activation::Urgent || game.may_hurry(side))
        {
            let payments = breadth.selections(&hand, game.terms(activation).0)?;
            turns.extend(payments.into_iter().map(|cards| Intent::Activate(activation, cards)));
        }
        if !self.camp().just_resupplied {
            turns.extend(each(breadth.selections(&hand, game.resupply_cost(side))?, Intent::Resupply));
        }
        turns.extend(
            self.sorts_in_hand()
                .into_iter()
                .filter(|&card| game.playable(side, card).is_ok())
                .map(Intent::Play),
        );
        Some(turns)
    }

    fn orders(self, breadth: Breadth) -> Option<Vec<Intent>> {
        let (game, side) = (self.game, self.side);
        let mut orders = Vec::new();
        if let Some((march, group, _)) = self.rolling() {
            self.moves(&[group], &march.path, Some(march), breadth, &mut orders)?;
        }
        for from in game.areas_of(side) {
            let (ready, room) = (self.ready(from), game.room_to_act(from));
            if room == 0 || ready.is_empty() {
                continue;
            }
            let parts = |kinds| breadth.parts(ready.only(kinds), 1..=room);
            let mut groups = parts(self.rules().mobile(side))?;
            if breadth == Breadth::Sample {
                // Some places, and the overruns there, are only open to climbers or to fast kinds.
                groups
                    .extend([parts(self.rules().climbers(side))?, parts(self.rules().fast(side))?].concat());
                groups.sort_unstable();
                groups.dedup();
            }
            self.moves(&groups, &[from], None, breadth, &mut orders)?;
            if let Ok(to) = game.bridge_from(side, from) {
                let flights = groups.iter().filter(|group| group.len() <= game.seats_on_bridge());
                orders.extend(flights.map(|&group| Intent::Fly { group, from, to }));
            }
            for (block, _) in ready.sorts() {
                let postures =
                    Posture::CHOSEN.into_iter().filter(|&to| self.rules().can_take(block.kind, to));
                orders.extend(postures.map(|to| Intent::Posture { area: from, block, to }));
            }
        }
        orders.push(END);
        Some(orders)
    }

    /// Adds the moves of each group that stands at the end of `so_far`.
    fn moves(
        self,
        groups: &[Group],
        so_far: &[AreaId],
        rolling: Option<&March>,
        breadth: Breadth,
        orders: &mut Vec<Intent>,
    ) -> Option<()> {
        let (game, side, hurried) = (self.game, self.side, rolling.is_some_and(|march| march.hurried));
        let most = groups.iter().map(|group| game.allowance(group.len(), true)).max().unwrap_or(0);
        let routes = Routes::new(game, side, so_far, most);
        let may_attack = game.orders.as_ref().is_some_and(|orders| orders.may_attack);
        let places = routes.destinations().map(|to| (to, game.count(!side, to)));
        let places: Vec<_> = places.filter(|&(_, enemies)| may_attack || enemies == 0).collect();
        let mut payments: Vec<_> = self.sorts_in_hand().into_iter().filter(|_| !hurried).map(Some).collect();
        if breadth == Breadth::Sample {
            payments.truncate(1);
        }
        for group in groups {
            let (kinds, size) = (group.kinds(), group.len());
            let (usual, most) = (game.allowance(size, hurried), game.allowance(size, true));
            for &(to, enemies) in &places {
                let Some(cost) = routes.cost(to, kinds).filter(|&cost| cost <= most) else { continue };
                let can_overrun = enemies > 0 && self.can_overrun(group, to);
                for &extra in if cost <= usual { &[None][..] } else { &payments } {
                    let group = rolling.is_none().then_some((*group, so_far[0]));
                    let order = |overrun| Intent::Move(Move { group, via: Vec::new(), to, extra, overrun });
                    orders.push(order(false));
                    orders.extend(can_overrun.then(|| order(true)));
                }
            }
            breadth.allows(orders.len())?;
        }
        Some(())
    }

    /// Whether the group, on entering the area, could overrun the enemy there.
    pub fn can_overrun(self, group: &Group, area: AreaId) -> bool {
        let (game, side, enemies) = (self.game, self.side, self.game.count(!self.side, area));
        if enemies == 0
            || group.len() < enemies
            || game.holds(side, area)
            || game.is_mined_against(side, area)
        {
            return false;
        }
        let faces: Vec<_> = group.faces().collect();
        let places: Vec<_> = (0..faces.len() as u32).map(Token).collect();
        game.overrun_claim(side, &places, enemies).holds(&|place| Some(faces[place.index()].kind.into()))
    }

    fn purchases(self, bought: &[Token]) -> Vec<Intent> {
        let (game, side) = (self.game, self.side);
        let kinds: Vec<_> = Kind::all_in(side.levies()).filter(|&kind| self.may_buy(bought, kind)).collect();
        let places =
            self.map().areas().filter(|&area| self.map().is_city(area) || self.map().is_capital(area));
        let places = places.filter(|&area| game.price(side, bought, area).is_ok());
        let buys = places.flat_map(|area| kinds.iter().map(move |&kind| Intent::Buy(kind, area)));
        let camps = game.areas_of(side).into_iter().filter(|_| side == Side::Insurgent && bought.is_empty());
        let recruits = camps.filter(|&area| game.mujahideen_price(self.table(), side, bought, area).is_ok());
        buys.chain(recruits.map(Intent::Recruit)).chain([END]).collect()
    }

    /// Whether the pool has one more of this kind to give in this purchase.
    pub fn may_buy(self, bought: &[Token], kind: Kind) -> bool {
        let taken = bought.iter().filter(|&&token| kind == Kind::Lashkar && self.kind(token) == Some(kind));
        self.spare(kind) > taken.count()
    }

    pub fn uses(self, effect: &Effect, named: &[AreaId], breadth: Breadth) -> Option<Vec<Intent>> {
        let mut uses = Vec::new();
        for area in self.game.targets(effect, named) {
            if let Effect::Place(place) = effect {
                let kinds = place.kinds.iter().copied().filter(|&kind| self.spare(kind) > 0).collect();
                uses.extend(Kind::all_in(kinds).map(|kind| Intent::Place(kind, area)));
            } else if let Effect::Airlift(lift) = effect {
                let zones = self.game.landing_zones(lift, area);
                for group in
                    breadth.parts(self.ready(area).only(self.game.liftable(lift)), 1..=lift.blocks.into())?
                {
                    uses.extend(zones.iter().map(|&to| Intent::Fly { group, from: area, to }));
                    breadth.allows(uses.len())?;
                }
            } else {
                uses.push(Intent::Target(area));
            }
        }
        Some(uses)
    }

    fn battle_options(self, battle: &Battle) -> Vec<Intent> {
        let (side, hand) = (self.side, self.sorts_in_hand());
        if let Phase::Challenged { .. } = battle.phase {
            let cards = hand.into_iter().filter(|&card| self.game.answers(battle).contains(card));
            let answers: Vec<_> = cards.map(Intent::Answer).collect();
            return if answers.is_empty() { vec![Intent::Plain(Plain::Concede)] } else { answers };
        }
        let mut options = Vec::new();
        if battle.phase == Phase::Window {
            for &card in hand.iter().filter(|&&card| self.rules().card(card).challenge) {
                for (back, _) in self.game.suspects(battle) {
                    let challenge = |defector| Intent::Challenge { card, defector, back };
                    options.extend((self.spare(side.levy()) > 0).then(|| challenge(true)));
                    options.push(challenge(false));
                }
            }
        }
        if battle.has_initiative(side) {
            for (area, block, cards) in self.commitments(battle) {
                let payments = hand.iter().copied().filter(|&card| cards.contains(card)).map(Some);
                let payments = payments.chain(cards.is_empty().then_some(None));
                options.extend(payments.map(|card| Intent::Commit { area, block, card }));
            }
        }
        options.push(Intent::Plain(if battle.has_initiative(side) { Plain::Pass } else { Plain::Allow }));
        let may_waive = !battle.waived[side] && self.game.could_challenge(self.table(), side);
        options.extend(may_waive.then_some(Intent::Plain(Plain::Waive)));
        options
    }

    /// Each sort of block that could be committed, with its area and the cards of which it needs one.
    pub fn commitments(self, battle: &Battle) -> Vec<(AreaId, Face, ValueSet)> {
        let near = |area| area == battle.area || self.map().border(area, battle.area).is_some();
        let blocks = self.game.blocks.iter().filter(|block| block.side == self.side && near(block.area));
        let priced = blocks.filter_map(|block| {
            let face = block.face(self.known)?;
            Some((block.area, face, self.game.commit_cost(battle, block, face).ok()?))
        });
        let mut sorts: Vec<_> = priced.collect();
        sorts.sort_by_key(|&(area, face, _)| (area != battle.area, area, face));
        sorts.dedup();
        sorts
    }

    /// The groups whose loss would pay the toll.
    fn losses(self, toll: Toll, breadth: Breadth) -> Option<Vec<Group>> {
        let all = self.game.battle.as_ref().map_or(Group::EMPTY, |battle| self.all_in(battle.area));
        let pays = |faces: &[Face]| self.game.pays(toll, faces, all.len());
        let mut strongest: Vec<_> = all.faces().collect();
        strongest.sort_by_key(|&face| std::cmp::Reverse(self.rules().impact(face)));
        let least = (1..=all.len()).find(|&size| pays(&strongest[..size]))?;
        let most = if let Toll::Casualties(count) = toll { count.into() } else { 1 };
        let mut losses = breadth.parts(all, least..=most)?;
        losses.retain(|part| pays(&part.faces().collect::<Vec<_>>()));
        losses.sort_by_key(Group::len);
        Some(losses)
    }
}

fn each<T>(ways: Vec<T>, intent: impl Fn(T) -> Intent) -> Vec<Intent> {
    ways.into_iter().map(intent).collect()
}
