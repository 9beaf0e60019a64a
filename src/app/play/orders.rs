//! Answers left in advance for one battle. They are private, and the player's own program plays them.

use serde::Serialize;

use crate::app::{LookAhead, Result, Session};
use crate::game::scene::Scene;
use crate::game::{Refusal, Seat, SeatSet, words};
use crate::referee::Game;
use crate::transport::Orders;

const MAX_ANSWERS: usize = 32;

/// The orders that stand, and those that could be left.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StandingOrders {
    /// Those yet to be played.
    pub answers: Vec<String>,
    pub ceiling: Option<f64>,
    /// What will be done and what will stop it, a sentence each.
    pub words: Vec<String>,
    /// Every answer that the seat could come to give in this battle.
    pub offered: Vec<String>,
}

impl Session {
    pub fn leave_orders(&mut self, answers: &[&str], ceiling: Option<f64>) -> Result<()> {
        if answers.is_empty() {
            self.own_meta()?.orders = None;
            return Ok(());
        }
        let LookAhead { game, seat, .. } = LookAhead::of(&self.game, self.named_seat()?)?;
        let offered = seat.map(|seat| game.order_menu(seat).answers).unwrap_or_default();
        let scene = game.scene(SeatSet::NONE);
        let (Some(seat), Some(battle), false) = (seat, &scene.battle, offered.is_empty()) else {
            let refusal = Refusal::new("you are not in a battle");
            return Err(refusal
                .hint("Orders can be left once it has begun, before or after you send.")
                .into());
        };
        if game.is_alone() {
            return Err(Refusal::new("you hold every seat, so nobody is kept waiting").into());
        } else if ceiling.is_some_and(|most| !(most >= 0.0 && most.is_finite())) {
            return Err(Refusal::new("the enemy total to stop at must be a number such as 7 or 7.5").into());
        } else if answers.len() > MAX_ANSWERS {
            return Err(Refusal::new(format!("that is past the limit of {MAX_ANSWERS} answers")).into());
        }
        let spell = |answer: &&str| game.spell_order(seat, answer);
        let orders = Orders {
            seat: game.seat_id(seat).to_string(),
            turn: game.turn(),
            area: battle.area.0,
            answers: answers.iter().map(spell).collect::<Result<_, _>>()?,
            ceiling,
            head: self.log().head(),
            forces: scene.seats[seat.index()].forces,
        };
        self.meta.orders = Some(orders);
        Ok(())
    }

    /// Whether orders stand for the battle under way.
    pub fn has_orders(&self) -> bool {
        let (game, orders) = (&self.game, self.meta.orders.as_ref());
        // The battle that they are for may begin only with the player's forced steps.
        game.outcome().is_none() && orders.is_some_and(|orders| game.turn() <= orders.turn)
    }

    pub fn standing_orders(&self, game: &Game, seat: Option<Seat>) -> StandingOrders {
        let Some(seat) = seat.filter(|_| !game.is_alone()) else { return StandingOrders::default() };
        let (menu, scene) = (game.order_menu(seat), game.scene(SeatSet::NONE));
        let orders = self.meta.orders.as_ref();
        let Some(orders) =
            orders.filter(|it| it.seat == game.seat_id(seat).as_str() && are_for(it, game, &scene))
        else {
            return StandingOrders { offered: menu.answers, ..StandingOrders::default() };
        };
        let area = &scene.board.areas[usize::from(orders.area)].name;
        let mut words =
            vec![format!("In the battle in {area}, as your turn comes: {}.", orders.answers.join(", then "))];
        words.extend(menu.assent.map(|(_, meaning)| meaning.to_owned()));
        let ceiling = orders.ceiling.map(|most| format!("an enemy total above {most}"));
        let stops =
            ["a card that is played for its effect", "a piece that you lose", "an answer that is not legal"];
        let stops = ceiling.into_iter().chain(stops.map(str::to_owned));
        words.push(format!("They stop at {}, and end with the battle.", words::list(stops, "or")));
        StandingOrders {
            answers: orders.answers.clone(),
            ceiling: orders.ceiling,
            words,
            offered: menu.answers,
        }
    }

    /// Plays the orders for as long as it is their seat's move and nothing is amiss.
    pub fn follow_orders(&mut self) -> Result<()> {
        // They answer the others, and never follow up a move that the player is making by hand, or let
        // an offer to stop lapse.
        if !self.saved.undo_points().is_empty() || self.others_offer() || self.meta.restored {
            return Ok(());
        }
        while let Some(mut orders) = self.meta.orders.clone() {
            let seat = self.game.about().find_seat(&orders.seat)?;
            if !self.game.is_move_of(seat) {
                break;
            }
            let mut game = self.game.clone();
            match answer(&mut game, seat, &mut orders) {
                Ok(Some(played)) => {
                    orders.head = game.log().head();
                    self.notices.push(format!("By your orders: {played}."));
                    self.meta.orders = Some(orders).filter(|it| !it.answers.is_empty());
                    self.game = game;
                    self.note_signed();
                }
                Ok(None) => return Ok(()),
                Err(why) => {
                    self.notices.push(format!("Your orders have stopped, because {why}."));
                    self.meta.orders = None;
                }
            }
        }
        Ok(())
    }
}

fn are_for(orders: &Orders, game: &Game, scene: &Scene) -> bool {
    game.turn() == orders.turn && scene.battle.as_ref().is_some_and(|battle| battle.area.0 == orders.area)
}

/// Plays one answer and returns it; `None` if only formalities are owed. The error is why the orders stop.
fn answer(game: &mut Game, seat: Seat, orders: &mut Orders) -> Result<Option<String>, String> {
    let menu = game.order_menu(seat);
    let moves = game.log().moves();
    let seen = moves.iter().position(|entry| entry.hash() == orders.head);
    let mut since = moves[seen.ok_or("the position that they were left in was taken back")? + 1..].iter();
    let unusual = since.any(|entry| {
        entry.seat != *game.seat_id(seat)
            && !menu.routine.contains(&entry.action.split(' ').next().unwrap_or(""))
    });
    game.observe_formalities().map_err(|fault| fault.to_string())?;

    let scene = game.scene(SeatSet::NONE);
    let battle =
        scene.battle.as_ref().filter(|_| are_for(orders, game, &scene)).ok_or("the battle is over")?;
    let mut enemies = battle.sides.iter().filter(|side| side.seat != seat);
    let above = |most| enemies.find(|side| side.strength.parse().is_ok_and(|total: f64| total > most));
    if scene.seats[seat.index()].forces < orders.forces {
        return Err("you have lost a piece".into());
    } else if unusual {
        return Err("a card has been played".into());
    } else if let Some(side) = orders.ceiling.and_then(above) {
        return Err(format!("the enemy total is {}", side.strength));
    } else if !game.is_move_of(seat) {
        return Ok(None);
    }
    let next = orders.answers.first().ok_or("there are none left")?;
    let assent = menu.assent.map(|(assent, _)| assent);
    let played = match assent.filter(|&assent| game.choices(seat).iter().any(|it| it.notation == assent)) {
        Some(assent) => assent.to_owned(),
        None => next.clone(),
    };
    if game.would_lose(seat, &played).is_some() {
        return Err(format!("\"{played}\" would lose the game"));
    }
    game.obey(seat, &played).map_err(|fault| format!("\"{played}\" is not legal now: {fault}"))?;
    if played == *next {
        orders.answers.remove(0);
    }
    Ok(Some(played))
}
