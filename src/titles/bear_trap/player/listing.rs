//! Everything that a side may do now. Each pause lists its own answers, with the help of these.

use super::{Breadth, Group, Intent, Listing, Move, Player, Routes};
use crate::game::scene::AreaId;
use crate::game::{Token, ValueSet};
use crate::titles::bear_trap::action::{AreaVerb, Notice, Plain};
use crate::titles::bear_trap::pieces::{Face, Kind, Posture, Side};
use crate::titles::bear_trap::rules::{Ask, MAX_CAP, Task, Unasked};
use crate::titles::bear_trap::ruleset::spec::Effect;
use crate::titles::bear_trap::state::{Battle, March};

pub const END: Intent = Intent::Plain(Plain::End);

impl Player<'_> {
    /// Never empty. An extra discard is only listed for a move that needs it.
    pub fn intents(self) -> Vec<Intent> {
        self.forced().map_or_else(|| self.options(&self.ask()), |forced| vec![forced])
    }

    /// The step that the client takes unasked. [`Unasked`] says why that tells the opponent nothing.
    pub fn forced(self) -> Option<Intent> {
        let ask = self.ask();
        let settled = match &ask {
            Ask::Deal | Ask::Mix | Ask::ShowOverrun => true,
            Ask::Discard(owed) => *owed == self.camp().hand.len(),
            // A solitaire opponent draws no conclusions.
            Ask::LastWord => self.game.opponent.is_some(),
            Ask::Task(task) => return self.forced_answer(task),
        };
        settled.then(|| self.listing(&ask).only())?
    }

    fn forced_answer(self, task: &Task) -> Option<Intent> {
        // A step that does more than show would let the chance to react go by.
        if self.side == Side::Insurgent && !self.game.triggers.is_empty() && !self.game.facts(task).shows {
            return None;
        }
        match task.pause().unasked(self) {
            Unasked::Never => None,
            Unasked::Formality | Unasked::Attended => self.answers(task).only(),
            Unasked::Step(step) => Some(step),
        }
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
                    let mut options: Vec<_> =
                        self.reactions().chain(task.pause().answers(self, breadth)?).collect();
                    options.extend(self.game.may_wait(self.side, task).then_some(Intent::Plain(Plain::Wait)));
                    let uncapped =
                        self.game.battle.as_ref().is_some_and(|battle| battle.cap[self.side].is_none());
                    if uncapped && self.game.facts(task).caps {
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
        Listing::of(|breadth| task.pause().answers(self, breadth))
    }

    pub fn orders(self, breadth: Breadth) -> Option<Vec<Intent>> {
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
                uses.push(Intent::At(AreaVerb::Target, area));
            }
        }
        Some(uses)
    }

    /// Every way to commit a block with the cards in hand.
    pub fn commits(self, battle: &Battle) -> Vec<Intent> {
        let (hand, mut commits) = (self.sorts_in_hand(), Vec::new());
        for (area, block, cards) in self.commitments(battle) {
            let payments = hand.iter().copied().filter(|&card| cards.contains(card)).map(Some);
            let payments = payments.chain(cards.is_empty().then_some(None));
            commits.extend(payments.map(|card| Intent::Commit { area, block, card }));
        }
        commits
    }

    /// Each sort of block that could be committed, with its area and the cards of which it needs one.
    pub fn commitments(self, battle: &Battle) -> Vec<(AreaId, Face, ValueSet)> {
        let priced = self.game.blocks_near(battle, self.side).filter_map(|block| {
            let face = block.face(self.known)?;
            Some((block.area, face, self.game.commit_cost(battle, block, face).ok()?))
        });
        let mut sorts: Vec<_> = priced.collect();
        sorts.sort_by_key(|&(area, face, _)| (area != battle.area, area, face));
        sorts.dedup();
        sorts
    }
}

pub fn each<T>(ways: Vec<T>, intent: impl Fn(T) -> Intent) -> Vec<Intent> {
    ways.into_iter().map(intent).collect()
}
