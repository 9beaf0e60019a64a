//! Resupply and purchases.

use super::blocks::{confide_blocks, public_list};
use super::flow::not_now;
use super::pause::{Facts, Pause, Task, Unasked};
use crate::game::scene::AreaId;
use crate::game::{Applied, Claim, Mark, Step, Table, Token, ValueSet, Version, ensure, tell, words};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, AreaVerb, Plain, Shown};
use crate::titles::bear_trap::pieces::{Kind, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, END, Intent, Player};
use crate::titles::bear_trap::state::{Draw, Stance};

pub const HALF_THE_LASHKAR: &str = "a levy takes at most half the pool's Lashkar, rounded up";

impl BearTrap {
    /// Half the hand, rounded up.
    pub(crate) fn resupply_cost(&self, side: Side) -> usize {
        self.camps[side].hand_size().div_ceil(2)
    }

    pub(super) fn resupply(&mut self, step: &mut Step<'_>, side: Side, cards: &[Shown]) -> Applied {
        ensure!(!self.camps[side].just_resupplied, "no side may resupply twice running");
        let cost = self.resupply_cost(side);
        ensure!(
            cards.len() == cost,
            "a resupply discards half the hand, rounded up: {}",
            words::count(cost, "card")
        );
        self.discard(step, side, cards)?;
        tell!(step, "The {side} resupply, discarding {}.", self.card_list(side, cards));
        let mut rallied = 0;
        for block in self.blocks.iter_mut().filter(|block| block.side == side && block.is_disordered()) {
            block.stance = Stance::Open(Posture::Mobilized);
            step.mark(Mark::Changed(block.area));
            rallied += 1;
        }
        if rallied > 0 {
            tell!(step, "They rally {}.", words::count(rallied, "Disordered block"));
        }
        self.reinforce(step, side)?;
        self.take_turn(side, 0, true);
        self.next([Task::Purchase(Purchase { bought: Vec::new() })]);
        self.request_cards(step, side, self.rules.spec.resupply.draw.into());
        Ok(())
    }

    /// What the next block costs after those bought, if the side may put it in this area.
    pub(crate) fn price(&self, side: Side, bought: &[Token], area: AreaId) -> Applied<usize> {
        let prices = &self.rules.spec.resupply;
        let price = if side == Side::Soviet {
            let held = self.rules.map.is_city(area) && self.controls(side, area);
            ensure!(
                held,
                "the Soviets buy blocks in cities that they control, and {} is not one",
                self.name(area)
            );
            prices.soviet_block
        } else {
            let village = self.is_village(area);
            ensure!(
                village,
                "a levy rises in provincial capitals free of Soviets, and {} is not one",
                self.name(area)
            );
            if bought.is_empty() { prices.levy } else { 0 }
        };
        let again = self.blocks_in(side, area).any(|block| bought.contains(&block.token));
        ensure!(!again, "at most one block is bought in each place, and {} has had one", self.name(area));
        self.afford(side, price)
    }

    /// What a Mujahideen costs, if the side may put one in this area.
    pub(crate) fn mujahideen_price(
        &self,
        table: &Table,
        side: Side,
        bought: &[Token],
        area: AreaId,
    ) -> Applied<usize> {
        ensure!(side == Side::Insurgent, "only the Insurgents recruit Mujahideen");
        ensure!(bought.is_empty(), "a resupply buys a levy or a Mujahideen, not both");
        ensure!(
            self.holds(side, area),
            "a Mujahideen joins other Insurgent blocks, and {} has none",
            self.name(area)
        );
        ensure!(
            !self.pool_of(table, side, Kind::mujahideen()).is_empty(),
            "no Mujahideen is left in the pool"
        );
        self.afford(side, self.rules.spec.resupply.mujahideen)
    }

    fn afford(&self, side: Side, price: u8) -> Applied<usize> {
        let (camp, price) = (&self.camps[side], usize::from(price));
        ensure!(
            camp.owed_discards + price <= camp.hand_size(),
            "the hand could not pay {}",
            words::count(price, "more discard")
        );
        Ok(price)
    }

    fn buy(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        mut bought: Vec<Token>,
        block: Token,
        area: AreaId,
    ) -> Applied {
        self.camps[side].owed_discards += self.price(side, &bought, area)?;
        let for_sale = self.pool_of(step.table, side, side.levies()).contains(&block);
        ensure!(for_sale, "only {} and Rumours in the pool can be bought", side.levy());
        self.take_from_pool(side, block)?;
        self.put(step, side, area, block, Posture::Mobilized);
        confide_blocks(step, &[block], || format!("In {} the {side} raise", self.name(area)));
        step.tell_of(|table| {
            format!("The {side} raise {} in {}.", public_list(table, &[block]), self.name(area))
        });
        bought.push(block);
        if self.version >= Version::Two {
            self.limit_levy(step, side, &bought)?;
        }
        self.done();
        self.next([Task::Purchase(Purchase { bought })]);
        Ok(())
    }

    fn buy_mujahideen(&mut self, step: &mut Step<'_>, side: Side, bought: &[Token], area: AreaId) -> Applied {
        self.camps[side].owed_discards += self.mujahideen_price(step.table, side, bought, area)?;
        self.camps[side].draws.push(Draw::Mujahideen { count: 1, area, posture: Posture::Disordered });
        tell!(step, "The {side} send for a Mujahideen in {}.", self.name(area));
        self.close_purchase(step, side);
        Ok(())
    }

    /// That a levy took at most half the pool's Lashkar, rounded up, without saying how many there were.
    ///
    /// With `l` taken and `m` left that is `l <= m + 1`. Of `k` blocks taken, `k - l` are Rumours, so it is:
    /// the Rumours taken and the Lashkar left number at least `k - 1`.
    pub(crate) fn levy_claim(taken: &[Token], left: &[Token]) -> Claim {
        let are = |tokens: &[Token], kind| {
            tokens.iter().map(|&t| Claim::In(t, ValueSet::only(kind))).collect::<Vec<_>>()
        };
        Claim::AtLeast(
            taken.len().saturating_sub(1),
            [are(taken, Kind::InsurgentRumour), are(left, Kind::Lashkar)].concat(),
        )
    }

    fn limit_levy(&self, step: &mut Step<'_>, side: Side, bought: &[Token]) -> Applied {
        if side == Side::Soviet {
            return Ok(());
        }
        let left = self.pool_of(step.table, side, side.levies());
        step.require(Self::levy_claim(bought, &left), HALF_THE_LASHKAR)
    }

    fn end_purchase(&mut self, step: &mut Step<'_>, side: Side, bought: &[Token]) -> Applied {
        // Version 1 lets one purchase too many stand, and then no action can follow it.
        if self.version == Version::One {
            self.limit_levy(step, side, bought)?;
        }
        self.close_purchase(step, side);
        Ok(())
    }

    fn close_purchase(&mut self, step: &mut Step<'_>, side: Side) {
        let owed = self.camps[side].owed_discards;
        if owed > 0 {
            tell!(
                step,
                "They owe {} for it, to be chosen from their new hand.",
                words::count(owed, "discard")
            );
        }
        self.done();
    }
}

/// The active side buys blocks after its resupply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purchase {
    pub bought: Vec<Token>,
}

impl Pause for Purchase {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts { about: Some(&[]), ..Facts::new(game.active, "turn", &["buy", "recruit", "end"]) }
    }

    fn question(&self, player: Player<'_>) -> String {
        let levy = player.side.levy();
        match player.side {
            _ if !player.may_buy(&self.bought, levy) => {
                format!("Buy blocks, or end your turn. No {levy} is left.")
            }
            Side::Soviet => "Buy blocks for your cities, or end your turn.".to_owned(),
            Side::Insurgent => "Buy blocks, or end your turn.".to_owned(),
        }
    }

    fn detail(&self, player: Player<'_>) -> String {
        let prices = &player.rules().spec.resupply;
        let price = |discards: u8| words::count(discards.into(), "discard");
        match player.side {
            Side::Soviet => format!(
                "Buy a DRAF or Rumour in cities that you control, for {} each. You pay once your new cards have come.",
                price(prices.soviet_block)
            ),
            Side::Insurgent => format!(
                "Buy Lashkar and Rumours, one to each provincial capital free of Soviets, for {} in all. \
                 Or recruit one Mujahideen for {}. You pay once your new cards have come.",
                price(prices.levy),
                price(prices.mujahideen)
            ),
        }
    }

    fn answers(&self, player: Player<'_>, _: Breadth) -> Option<Vec<Intent>> {
        let bought = &self.bought;
        let (game, side) = (player.game, player.side);
        let kinds: Vec<_> =
            Kind::all_in(side.levies()).filter(|&kind| player.may_buy(bought, kind)).collect();
        let places =
            player.map().areas().filter(|&area| player.map().is_city(area) || player.map().is_capital(area));
        let places = places.filter(|&area| game.price(side, bought, area).is_ok());
        let buys = places.flat_map(|area| kinds.iter().map(move |&kind| Intent::Buy(kind, area)));
        let camps = game.areas_of(side).into_iter().filter(|_| side == Side::Insurgent && bought.is_empty());
        let recruits =
            camps.filter(|&area| game.mujahideen_price(player.table(), side, bought, area).is_ok());
        Some(buys.chain(recruits.map(|area| AreaVerb::Recruit.at(area))).chain([END]).collect())
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        let (game, side, bought) = (player.game, player.side, &self.bought);
        let stocked = Kind::all_in(side.levies()).any(|kind| player.could_spare(kind));
        let could_buy = |area| {
            (stocked && game.price(side, bought, area).is_ok())
                || game.mujahideen_price(player.table(), side, bought, area).is_ok()
        };
        Unasked::formality_if(!player.map().areas().any(could_buy))
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        match *action {
            Action::Buy(block, area) => game.buy(step, game.active, self.bought.clone(), block, area),
            Action::At(AreaVerb::Recruit, area) => game.buy_mujahideen(step, game.active, &self.bought, area),
            Action::Plain(Plain::End) => game.end_purchase(step, game.active, &self.bought),
            _ => Err(not_now()),
        }
    }
}
