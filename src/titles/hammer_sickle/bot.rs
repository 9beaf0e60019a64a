//! The bot: it gives every legal choice a worth, adds a little noise, and takes the best.
//!
//! Worth is counted in troops. It sees what its seat sees and guesses the rest from public stocks.

use std::cell::OnceCell;

use rand::RngExt;

use super::HammerSickle;
use super::action::{Backing, Bid, Intent, March, Order, Slot, Waiver};
use super::battle::Battle;
use super::faction::{ByFaction, Faction, Side};
use super::ruleset::Card;
use super::spec::Ability;
use crate::game::odds::tanh;
use crate::game::scene::AreaId;
use crate::game::search::Depth;
use crate::game::{Known, Rng};

/// What a space on the victory track is worth.
const SPACE: f64 = 3.0;
/// What a Firepower is worth when kept for later.
const FIREPOWER: f64 = 0.7;
/// The share of its stock that another faction is expected to bid.
const EXPECTED_BID: f64 = 0.6;
/// The strength expected of a face-down card, Bluffs included.
const EXPECTED_CARD: f64 = 1.5;
const NOISE: f64 = 0.6;
/// How many choices a search weighs, and how many of those may aim at one territory.
const CANDIDATES: [usize; 2] = [12, 3];
const DEEP_CANDIDATES: [usize; 2] = [48, 6];

pub(super) fn choose(game: &HammerSickle, me: Faction, known: Known<'_>, rng: &mut Rng) -> Intent {
    let bot = Bot::new(game, me, known);
    let mut noise = || rng.random_range(0.0..NOISE);
    let rated = game.legal_intents(known).into_iter().map(|intent| (bot.worth(&intent) + noise(), intent));
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Intent::Order(Order::Pass), |(_, intent)| intent)
}

/// The bot's own choice, and then the best of the rest, with no more than a few that differ only in numbers or cards.
pub(super) fn candidates(
    game: &HammerSickle,
    me: Faction,
    known: Known<'_>,
    depth: Depth,
    rng: &mut Rng,
) -> Vec<Intent> {
    let (bot, mut chosen) = (Bot::new(game, me, known), vec![choose(game, me, known, rng)]);
    let [most, most_alike] = if depth == Depth::Deep { DEEP_CANDIDATES } else { CANDIDATES };
    if matches!(chosen[0], Intent::Order(Order::Waive(_))) {
        if depth == Depth::Usual {
            return chosen;
        }
        chosen.clear();
    }
    let rate = |intent| (bot.worth(&intent) + rng.random_range(0.0..NOISE), intent);
    let mut rated: Vec<_> = game.legal_intents(known).into_iter().map(rate).collect();
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let aim = |intent: &Intent| match *intent {
        Intent::Attack(march, _) | Intent::Order(Order::Move(march)) => Some(march.to),
        _ => None,
    };
    for (_, intent) in rated.into_iter().filter(|it| it.0.is_finite()) {
        let alike = chosen.iter().filter(|it| aim(it).is_some() && aim(it) == aim(&intent)).count();
        if chosen.len() < most && alike < most_alike && !chosen.contains(&intent) {
            chosen.push(intent);
        }
    }
    chosen
}

/// The best of some choices, with no noise.
pub(super) fn best<'a>(
    game: &HammerSickle,
    me: Faction,
    known: Known<'_>,
    among: &'a [Intent],
) -> Option<&'a Intent> {
    let bot = Bot::new(game, me, known);
    among.iter().max_by(|a, b| bot.worth(a).total_cmp(&bot.worth(b)))
}

struct Bot<'a> {
    game: &'a HammerSickle,
    me: Faction,
    known: Known<'a>,
    /// How much of the game is still to come, from 1 down to 0.
    future: f64,
    /// The enemy troops that each faction is expected to remove in a battle.
    fire: ByFaction<f64>,
    /// How many Commanders each faction has that are not Exhausted.
    ready: ByFaction<usize>,
    // Many choices share these, so each is worked out when it is first asked for.
    fronts: Vec<OnceCell<Vec<Front>>>,
    leads: [OnceCell<f64>; 2],
}

/// A border between a territory of ours and another faction's.
struct Front {
    /// Their lead in strength over a garrison of none.
    lead: f64,
    /// What we stand to lose there, and to gain.
    risk: f64,
    promise: f64,
}

/// The chance of winning with this expected lead in strength.
fn chance(lead: f64) -> f64 {
    0.5 + 0.5 * f64::from(tanh(lead as f32 / 2.6))
}

impl<'a> Bot<'a> {
    fn new(game: &'a HammerSickle, me: Faction, known: Known<'a>) -> Self {
        let turns_left =
            (game.scenario().seasons.len() - game.season) * game.turns_per_season() - game.played - 1;
        let fire = ByFaction::new(|faction| {
            let (camp, train) = (&game.camps[faction], game.train(faction));
            let trains = f64::from(camp.trains) * (f64::from(train.removes) + f64::from(train.blocks));
            if camp.retired { 0.0 } else { EXPECTED_BID * f64::from(camp.firepower) + trains }
        });
        let (future, fronts) =
            ((turns_left as f64 / 10.0).min(1.0), game.lands.iter().map(|_| OnceCell::new()).collect());
        let ready = ByFaction::new(|faction| game.rested(faction).count());
        Self { game, me, known, future, fire, ready, fronts, leads: Default::default() }
    }

    fn worth(&self, intent: &Intent) -> f64 {
        let game = self.game;
        match (intent, &game.battle) {
            (&Intent::Attack(march, card), _) => self.attack(march, card),
            (&Intent::Support(backing, card), Some(battle)) => self.support(battle, backing, card),
            (&Intent::Bid(bid), Some(battle)) => self.bid(battle, bid),
            (&Intent::Order(Order::Move(march)), _) => {
                self.arrive(march.to, march.troops) - self.leave(march)
            }
            (&Intent::Order(Order::Recruit(area)), _) => {
                let troops = game.recruits(self.me, area).unwrap_or(0);
                self.arrive(area, troops) + self.future * f64::from(troops) * 0.6
            }
            (Intent::Order(Order::Upgrade), _) => 1.8 * self.future,
            // A last Commander is kept for attacking, so nobody need ask for it.
            (Intent::Order(Order::Waive(Waiver::Season)), _) if self.ready[self.me] == 1 => f64::INFINITY,
            (Intent::Order(Order::Waive(_)), _) => f64::NEG_INFINITY,
            (Intent::Order(Order::Lose(shares)), Some(battle)) => self.losses(battle, shares),
            (&Intent::Order(Order::Retreat(area)), _) => self.arrive(area, 2),
            (&Intent::Order(Order::Claim(area)), _) => -f64::from(game.land(area).troops),
            _ => 0.0,
        }
    }

    /// What holding a territory is worth to a faction, against losing it to `rival`.
    fn prize(&self, faction: Faction, area: AreaId, rival: Option<Faction>) -> f64 {
        let (game, territory) = (self.game, self.game.rules.territory(area));
        let contested = match rival {
            Some(rival) => rival.alliance() != faction.alliance(),
            None => game.land(area).allegiance.is_some_and(|old| old != faction.alliance()),
        };
        let mut spaces = 0.5 + if contested { f64::from(territory.shift) } else { 0.0 };
        let objective = &game.scenario().starts[faction].objective;
        if game.camps[faction].claim.is_some() && objective.contains(&area) {
            let others =
                objective.iter().filter(|&&other| other != area && !game.holds(faction, other)).count();
            spaces += f64::from(game.rules.numbers.objective_points) / (1.0 + 1.5 * others as f64);
        }
        SPACE * spaces + self.future * f64::from(territory.hammers + territory.sickles)
    }

    /// The strength that a card adds, and what else it is worth.
    fn card(&self, card: Card, side: Side) -> (f64, f64) {
        let Some(commander) = self.game.rules.commander(card) else { return (0.0, 0.0) };
        let (strength, amount) = (f64::from(commander.strength_on(side)), f64::from(commander.amount));
        match commander.ability {
            Ability::Reinforce | Ability::Barrage | Ability::Shield => (strength + amount, 0.3 * amount),
            Ability::Plunder | Ability::Convert | Ability::Pursue | Ability::Salvage => {
                (strength, 0.4 * amount)
            }
            Ability::Entrench => (strength, 0.0),
        }
    }

    /// What a territory of ours with this garrison stands to lose to its worst neighbour, less what it
    /// stands to gain from its best.
    fn exposure(&self, area: AreaId, troops: u8) -> f64 {
        let (mut risk, mut promise) = (0.0f64, 0.0f64);
        for front in self.fronts[area.index()].get_or_init(|| self.fronts_of(area)) {
            let lead = front.lead - f64::from(troops);
            risk = risk.max(chance(lead) * front.risk);
            promise = promise.max(chance(-lead - 1.0) * front.promise);
        }
        risk - self.future * promise
    }

    fn fronts_of(&self, area: AreaId) -> Vec<Front> {
        let front = |next| {
            let land = self.game.land(next);
            let enemy = land.holder.filter(|&holder| holder != self.me)?;
            let hostility = if enemy.alliance() == self.me.alliance() { 0.15 } else { 0.4 };
            Some(Front {
                lead: f64::from(land.troops) + self.fire[enemy] - self.fire[self.me],
                risk: hostility * self.prize(self.me, area, Some(enemy)),
                promise: 0.3 * self.prize(self.me, next, Some(enemy)),
            })
        };
        self.game.neighbours(area).filter_map(front).collect()
    }

    fn arrive(&self, area: AreaId, troops: u8) -> f64 {
        let present = self.game.land(area).troops;
        let before = match present {
            0 => self.prize(self.me, area, None),
            _ => self.exposure(area, present),
        };
        before - self.exposure(area, present + troops)
    }

    fn leave(&self, March { from, troops, .. }: March) -> f64 {
        let present = self.game.land(from).troops;
        let after = match present - troops {
            0 => self.prize(self.me, from, None) + SPACE,
            left => self.exposure(from, left),
        };
        after - self.exposure(from, present)
    }

    fn attack(&self, march: March, card: Card) -> f64 {
        let game = self.game;
        let Some(enemy) = game.land(march.to).holder else { return f64::NEG_INFINITY };
        let (strength, extra) = self.card(card, Side::Attacker);
        let claim = f64::from(u8::from(game.camps[self.me].claim == Some(march.to)));
        let bases = game.neighbours(march.to).filter(|&area| game.holds(enemy, area));
        let relief = EXPECTED_CARD + f64::from(bases.map(|area| game.land(area).troops).max().unwrap_or(0));
        let relief = if self.ready[enemy] == 0 || game.camps[enemy].retired { 0.0 } else { 0.5 * relief };
        let ours = f64::from(march.troops) + strength + claim + self.fire[self.me];
        let theirs = f64::from(game.land(march.to).troops) + relief + self.fire[enemy];
        let survives = chance(2.0 * (f64::from(march.troops) - self.fire[enemy] - 1.0));
        let gain = chance(ours - theirs) * survives * (self.prize(self.me, march.to, Some(enemy)) + extra);
        gain - 0.7 * self.leave(march) - 0.5 * self.future * self.fire[enemy] - 0.5
    }

    /// What it is worth to us that this side wins.
    fn stake(&self, battle: &Battle, side: Side) -> f64 {
        let (friend, enemy) = (battle.leader(side), battle.leader(side.other()));
        if friend == self.me {
            return self.prize(self.me, battle.area, Some(enemy)) + 1.0;
        }
        // The marker serves an ally as well as us, which only helps while we lead the alliance.
        let care = |leader: Faction, rival: Faction| match leader.alliance() == self.me.alliance() {
            true if self.game.distance(self.me) <= self.game.distance(leader)
                && rival.alliance() != leader.alliance() =>
            {
                0.7
            }
            true => 0.2,
            false => -0.2,
        };
        (care(friend, enemy) - care(enemy, friend)) * 2.0 * SPACE
    }

    /// The side's expected lead, before our own bid.
    fn lead(&self, battle: &Battle, side: Side) -> f64 {
        let expected = |side: Side| {
            let cards = battle.on(side).filter_map(|force| {
                Some(match self.game.seen(force.faction, force.slot?, self.known).map(Card) {
                    Some(Card::BLUFF) => -f64::from(force.troops),
                    Some(card) => self.card(card, side).0,
                    None => {
                        EXPECTED_CARD
                            - 0.2 * f64::from(force.troops) * f64::from(force.slot == Some(Slot::Support))
                    }
                })
            });
            let fire =
                battle.factions(side).filter(|&faction| faction != self.me).map(|faction| self.fire[faction]);
            f64::from(self.game.strengths(battle)[side as usize]) + cards.sum::<f64>() + fire.sum::<f64>()
        };
        *self.leads[side as usize].get_or_init(|| expected(side) - expected(side.other()))
    }

    fn support(&self, battle: &Battle, Backing { side, troops }: Backing, card: Card) -> f64 {
        let (stake, brought) = (self.stake(battle, side), troops.map_or(0, |(_, troops)| troops));
        if card == Card::BLUFF {
            // A Bluff may draw fire that is then wasted, but it costs everyone a file or two.
            return if stake > SPACE { (0.02 * f64::from(brought)).min(0.1) - 0.3 } else { -1.0 };
        }
        let involved = battle.side_of(self.me).is_some();
        let before = self.lead(battle, side) + if involved { self.fire[self.me] } else { 0.0 };
        let after =
            self.lead(battle, side) + self.fire[self.me] + self.card(card, side).0 + f64::from(brought);
        let emptied = troops.is_some_and(|(from, troops)| self.game.land(from).troops == troops);
        let missed = self.future * 4.0 / self.ready[self.me] as f64 + 0.8;
        stake * (chance(after) - chance(before)) - missed - 0.1 * f64::from(brought) - f64::from(emptied)
    }

    fn bid(&self, battle: &Battle, bid: Bid) -> f64 {
        let Some(side) = battle.side_of(self.me) else { return 0.0 };
        let train = self.game.train(self.me);
        let trains = f64::from(bid.trains) * (f64::from(train.removes) + f64::from(train.blocks));
        let hits = (f64::from(bid.firepower) + trains).min(battle.troops(side.other()).into());
        let cost = FIREPOWER * self.future * f64::from(bid.firepower) + 0.2 * f64::from(bid.trains);
        self.stake(battle, side) * chance(self.lead(battle, side) + hits) + 0.3 * hits - cost
    }

    /// Allies' troops go first, and never the last of the main force.
    fn losses(&self, battle: &Battle, shares: &[(AreaId, u8)]) -> f64 {
        let cost = |&(home, lost): &(AreaId, u8)| {
            let main = Side::BOTH
                .iter()
                .any(|&side| (battle.main(side).home, battle.main(side).troops) == (home, lost));
            let wiped_out = main || self.game.land(home).troops == lost;
            if self.game.holds(self.me, home) {
                f64::from(lost) + 2.0 * SPACE * f64::from(wiped_out)
            } else {
                0.0
            }
        };
        -shares.iter().map(cost).sum::<f64>()
    }
}
