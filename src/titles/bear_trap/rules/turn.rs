//! A turn: beginning it, activating, and changing postures.

use super::blocks::public_list;
use super::flow::{Ask, not_now};
use super::pause::{Facts, Pause, Task, Unasked};
use crate::game::scene::AreaId;
use crate::game::{
    Applied, ButtonRole, Caption, Claim, Mark, Step, Token, Value, ValueSet, ensure, refuse, tell, words,
};
use crate::titles::bear_trap::BearTrap;
use crate::titles::bear_trap::action::{Action, Plain, Shown};
use crate::titles::bear_trap::pieces::{Activation, Kind, Posture, Side};
use crate::titles::bear_trap::player::{Breadth, Intent, Player, each};
use crate::titles::bear_trap::state::{Block, Orders, Stance};

pub const TURNS: &[&str] = &["urgent", "essential", "restricted", "major", "resupply", "play", "wait"];
pub const ORDERS: &[&str] =
    &["move", "overrun", "advance", "fly", "mobilize", "fortify", "ambush", "fire-support", "end", "wait"];

impl BearTrap {
    /// What an activation costs in discards, and what it allows.
    pub(crate) fn terms(&self, activation: Activation) -> (usize, Orders) {
        let all = &self.rules.spec.activations;
        let may_attack = activation != Activation::Restricted && !self.is_quiet_turn();
        let paid = match activation {
            Activation::Urgent => {
                let blocks = all.urgent.blocks.into();
                return (
                    0,
                    Orders { most_areas: blocks, most_blocks: Some(blocks), may_attack, ..Orders::default() },
                );
            }
            Activation::Essential => &all.essential,
            Activation::Restricted => &all.restricted,
            Activation::Major => &all.major,
        };
        (paid.discards.into(), Orders { most_areas: paid.areas.into(), may_attack, ..Orders::default() })
    }

    pub(crate) fn may_hurry(&self, side: Side) -> bool {
        self.camps[side].urgent_run < self.rules.spec.activations.urgent.in_a_row
    }

    fn activate(
        &mut self,
        step: &mut Step<'_>,
        side: Side,
        activation: Activation,
        cards: &[Shown],
    ) -> Applied {
        let (discards, orders) = self.terms(activation);
        let (name, urgent) = (words::title_case(activation.word()), activation == Activation::Urgent);
        ensure!(cards.len() == discards, "the {name} activation costs {}", words::count(discards, "discard"));
        let run = self.camps[side].urgent_run;
        ensure!(!urgent || self.may_hurry(side), "no side may take more than {run} Urgent turns running");
        self.discard(step, side, cards)?;
        step.tell(|| match cards {
            [] => format!("The {side} take an {name} activation."),
            _ => format!("The {side} discard {} for the {name} activation.", self.card_list(side, cards)),
        });
        self.take_turn(side, if urgent { run + 1 } else { 0 }, false);
        self.give_orders(orders);
        Ok(())
    }

    /// Notes how the side chose to spend its turn.
    pub(super) fn take_turn(&mut self, side: Side, urgent_run: u8, resupplied: bool) {
        (self.camps[side].urgent_run, self.camps[side].just_resupplied) = (urgent_run, resupplied);
        self.done();
    }

    pub(super) fn give_orders(&mut self, orders: Orders) {
        self.orders = Some(orders);
        self.next([Task::Activate]);
    }

    /// How many more blocks of this area the activation lets act.
    pub(crate) fn room_to_act(&self, area: AreaId) -> usize {
        match &self.orders {
            Some(orders) if orders.areas.contains(&area) || orders.areas.len() < orders.most_areas => {
                orders.most_blocks.unwrap_or(usize::MAX)
            }
            _ => 0,
        }
    }

    /// Spends the activation on blocks of one area, and returns that area.
    pub(super) fn order(&mut self, side: Side, tokens: &[Token]) -> Applied<AreaId> {
        let Some(&first) = tokens.first() else { refuse!("a group has at least one block") };
        let area = self.block(side, first)?.area;
        for &token in tokens {
            let block = self.block(side, token)?;
            ensure!(block.area == area, "a group starts in one area");
            ensure!(!block.is_disordered(), "a Disordered block cannot be activated until a resupply");
            ensure!(!block.acted, "a block moves or changes posture once a turn");
        }
        let (room, urgent) = (self.room_to_act(area), self.rules.spec.activations.urgent.blocks);
        let Some(orders) = &mut self.orders else { refuse!("no activation is under way") };
        if tokens.len() > room {
            ensure!(
                orders.most_blocks.is_none(),
                "an Urgent activation is for {}",
                words::count(urgent.into(), "block")
            );
            refuse!(
                "this activation is for {}, and that would be one more",
                words::count(orders.most_areas, "area")
            );
        }
        orders.most_blocks = orders.most_blocks.map(|most| most - tokens.len());
        orders.rolling = None;
        if !orders.areas.contains(&area) {
            orders.areas.push(area);
        }
        self.alter(tokens, |block| block.acted = true);
        Ok(area)
    }

    /// One block an entry: a client that changed several at once would hint that they took the same posture.
    fn change_posture(&mut self, step: &mut Step<'_>, side: Side, block: Token) -> Applied {
        let area = self.order(side, &[block])?;
        step.mark(Mark::Changed(area));
        if self.automaton(side).is_some() {
            return self.lie_face_down(step, block, area);
        }
        let posture = step.fresh();
        let suits = |choice: Posture| {
            let kinds = side.kinds().filter(|&kind| self.rules.can_take(kind, choice)).collect();
            Claim::all([Claim::In(posture, ValueSet::only(choice)), Claim::In(block, kinds)])
        };
        step.require(
            Claim::any(Posture::CHOSEN.map(suits)),
            "a block can only take a posture that suits its kind",
        )?;
        step.table.set_apart(&[block]);
        self.alter(&[block], |block| block.stance = Stance::Chosen(posture));

        let name = self.name(area);
        step.confide(&[block, posture], || {
            let name = name.to_owned();
            move |values: &[Value]| {
                let (kind, posture) =
                    (Kind::of(values[0]).map(Kind::name), Posture::of(values[1]).map(Posture::label));
                format!(
                    "In {name}, 1 {} takes the {} posture.",
                    kind.unwrap_or_default(),
                    posture.unwrap_or_default()
                )
            }
        });
        step.tell_of(|table| {
            format!("The {side} change the posture of {} in {name}.", public_list(table, &[block]))
        });
        Ok(())
    }
}

/// The turn passes to the other side.
pub struct NextTurn;

impl Pause for NextTurn {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts::new(game.active, "turn", &[])
    }

    fn runs_itself(&self, game: &mut BearTrap, step: &mut Step<'_>) -> Applied<bool> {
        game.turn += 1;
        game.active = !game.active;
        game.approaches.clear();
        game.blocks.iter_mut().for_each(|block| block.committed = false);
        game.next([Task::Choose, Task::Battles]);
        tell!(step, "Turn {} is the {}'.", game.turn, game.active);
        game.refresh_opponent(step);
        Ok(true)
    }
}

/// The active side chooses what to do with its turn.
pub struct Choose;

impl Pause for Choose {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts { waits: true, notices: true, ..Facts::new(game.active, "turn", TURNS) }
    }

    fn question(&self, player: Player<'_>) -> String {
        let quiet = player.game.is_quiet_turn();
        format!(
            "It is your turn. {}",
            if quiet { "Nobody may attack on turn 1." } else { "Choose what to do." }
        )
    }

    fn detail(&self, player: Player<'_>) -> String {
        let price =
            |discards| if discards == 0 { "free".to_owned() } else { words::count(discards, "discard") };
        let (mut activations, mut others) = (Vec::new(), String::new());
        let mut turns = player.answers(&Task::Choose).intents;
        turns.dedup_by(|a, b| a.verb() == b.verb() && a.verb() != "play");
        for turn in turns {
            match turn {
                Intent::Activate(activation, cards) => {
                    let (_, orders) = player.game.terms(activation);
                    let scope = orders
                        .most_blocks
                        .map_or(words::count(orders.most_areas, "area"), |most| words::count(most, "block"));
                    let peace = if activation == Activation::Restricted { ", no battle" } else { "" };
                    activations.push(format!(
                        "{} ({}: {scope}{peace})",
                        words::title_case(activation.word()),
                        price(cards.len())
                    ));
                }
                Intent::Resupply(cards) => others += &format!(" Or resupply ({}).", price(cards.len())),
                Intent::Play(card) => others += &format!(" Or play {}.", player.game.card_name(card)),
                _ => {}
            }
        }
        if player.camp().just_resupplied {
            others += " You cannot resupply on two turns in a row.";
        }
        if player.game.is_quiet_turn() {
            others += " This first turn has no battle or strategy card.";
        }
        format!("Activate: {}.{others}", words::list(activations, "or"))
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        let (game, side, hand) = (player.game, player.side, player.hand());
        let mut turns = Vec::new();
        for activation in
            Activation::ALL.into_iter().filter(|&a| a != Activation::Urgent || game.may_hurry(side))
        {
            let payments = breadth.selections(&hand, game.terms(activation).0)?;
            turns.extend(payments.into_iter().map(|cards| Intent::Activate(activation, cards)));
        }
        if !player.camp().just_resupplied {
            turns.extend(each(breadth.selections(&hand, game.resupply_cost(side))?, Intent::Resupply));
        }
        turns.extend(
            player
                .sorts_in_hand()
                .into_iter()
                .filter(|&card| game.playable(side, card).is_ok())
                .map(Intent::Play),
        );
        Some(turns)
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        if !player.camp().hand.is_empty() {
            return Unasked::Never;
        }
        let mut listing = player.listing(&Ask::Task(Task::Choose));
        listing.intents.retain(|intent| !matches!(intent, Intent::Notice(_)));
        listing.only().map_or(Unasked::Never, Unasked::Step)
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        match action {
            Action::Activate(activation, cards) => game.activate(step, game.active, *activation, cards),
            Action::Resupply(cards) => game.resupply(step, game.active, cards),
            Action::Play(card) => game.play(step, game.active, *card),
            _ => Err(not_now()),
        }
    }
}

/// The active side moves and changes postures under its [`Orders`].
pub struct Activate;

impl Pause for Activate {
    fn facts(&self, game: &BearTrap) -> Facts<'_> {
        Facts { waits: true, ..Facts::new(game.active, "turn", ORDERS) }
    }

    fn question(&self, player: Player<'_>) -> String {
        let Some(orders) = &player.game.orders else { return String::new() };
        let more = orders.most_areas.saturating_sub(orders.areas.len());
        let scope = match (orders.most_blocks, more) {
            _ if player.rolling().is_some() => {
                return "The group that overran may advance, or pick others.".to_owned();
            }
            _ if is_spent(player) => return "No more blocks can act. End your turn.".to_owned(),
            (Some(blocks), _) => words::count(blocks, "block"),
            (None, 0) => "more blocks in the same areas".to_owned(),
            (None, _) if orders.areas.is_empty() => format!("blocks in {}", words::count(more, "area")),
            (None, _) => format!("blocks in {}", words::count(more, "more area")),
        };
        format!("Pick {scope} to move or change posture.")
    }

    fn detail(&self, player: Player<'_>) -> String {
        let used = player.game.orders.as_ref().map(|orders| &orders.areas).filter(|areas| !areas.is_empty());
        let used = used
            .map(|areas| format!(" The other blocks in {} may still act.", player.game.names(areas, "and")));
        format!(
            "Each block may move or change posture once. You may end before all have.{}",
            used.unwrap_or_default()
        )
    }

    fn end_caption(&self, player: Player<'_>) -> Option<Caption> {
        let fight = Caption::new("end", "Go to battle", "").role(ButtonRole::Onward);
        (!player.game.contested().is_empty()).then_some(fight)
    }

    fn answers(&self, player: Player<'_>, breadth: Breadth) -> Option<Vec<Intent>> {
        player.orders(breadth)
    }

    fn unasked(&self, player: Player<'_>) -> Unasked {
        // A solitaire opponent would roll at once, and then the last order could not be undone.
        let is_final = player.game.opponent.is_some() && player.game.contested().is_empty();
        Unasked::formality_if(is_spent(player) && !is_final)
    }

    fn apply(&self, game: &mut BearTrap, step: &mut Step<'_>, action: &Action) -> Applied {
        let side = game.active;
        match action {
            Action::Posture(block) => game.change_posture(step, side, *block),
            Action::Move { blocks, path, extra, overrun } => game.march(step, blocks, path, *extra, *overrun),
            Action::Fly { blocks, to } => game.air_bridge(step, side, blocks, *to),
            Action::Plain(Plain::End) => {
                tell!(step, "The {side} end their activation.");
                game.orders = None;
                game.blocks.iter_mut().for_each(|block| block.acted = false);
                game.done();
                Ok(())
            }
            _ => Err(not_now()),
        }
    }
}

/// Whether the activation has no order left to give.
fn is_spent(player: Player<'_>) -> bool {
    let game = player.game;
    let may_act =
        |block: &Block| block.side == player.side && block.is_ready() && game.room_to_act(block.area) > 0;
    player.rolling().is_none() && !game.blocks.iter().any(may_act)
}
