//! Answers left in advance for one battle. They are private, and the player's own program plays them.

use rand::seq::IndexedRandom;
use serde::Serialize;

use crate::app::{LookAhead, Result, Session, bot_rng};
use crate::game::scene::Scene;
use crate::game::{Refusal, Seat, SeatSet, words};
use crate::referee::Game;
use crate::transport::{IfChallenged, Orders};

const MAX_ANSWERS: usize = 32;

/// The orders that stand, and those that could be left.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StandingOrders {
    /// Those yet to be played.
    pub answers: Vec<String>,
    pub ceiling: Option<f64>,
    pub if_challenged: IfChallenged,
    /// What will be done and what will stop it, a sentence each.
    pub words: Vec<String>,
    /// Every answer that the seat could come to give in this battle.
    pub offered: Vec<String>,
}

impl Session {
    pub fn leave_orders(
        &mut self,
        answers: &[&str],
        ceiling: Option<f64>,
        if_challenged: IfChallenged,
    ) -> Result<()> {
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
            if_challenged,
            played: Vec::new(),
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
        let mut words = vec![match orders.answers.join(", then ") {
            answers if answers.is_empty() => {
                format!("In the battle in {area}, your answers have all been played.")
            }
            answers => format!("In the battle in {area}, as your turn comes: {answers}."),
        }];
        words.extend(menu.assent.map(|(_, meaning)| meaning.to_owned()));
        let ceiling = orders.ceiling.map(|most| format!("an enemy total above {most}"));
        let (parry, stops) = match orders.if_challenged {
            IfChallenged::Stop => (None, ["a card that is played for its effect", "a piece that you lose"]),
            IfChallenged::Fight => {
                (Some("go on"), ["any other card that is played", "any other piece that you lose"])
            }
            IfChallenged::Pass => {
                (Some("pass"), ["any other card that is played", "any other piece that you lose"])
            }
        };
        words.extend(parry.map(|then| {
            format!("If you are challenged, they show a card if you hold one, or else give up the block, and then {then}.")
        }));
        let stops = stops.into_iter().chain(["an answer that is not legal"]);
        let stops = ceiling.into_iter().chain(stops.map(str::to_owned));
        words.push(format!("They stop at {}, and end with the battle.", words::list(stops, "or")));
        StandingOrders {
            answers: orders.answers.clone(),
            ceiling: orders.ceiling,
            if_challenged: orders.if_challenged,
            words,
            offered: menu.answers,
        }
    }

    /// Plays the orders for as long as it is their seat's move and nothing is amiss.
    pub fn follow_orders(&mut self) -> Result<()> {
        // They answer the others, and never follow up a move that the player is making by hand, or pass
        // over what another player has proposed.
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
                    // The last answer can still be challenged.
                    let goes_on = !orders.answers.is_empty() || orders.if_challenged != IfChallenged::Stop;
                    self.meta.orders = goes_on.then_some(orders);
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
    let since = moves[seen.ok_or("the position that they were left in was taken back")? + 1..].iter();
    let theirs = since.filter(|entry| entry.seat != *game.seat_id(seat));
    let verbs: Vec<_> = theirs.map(|entry| entry.action.split(' ').next().unwrap_or("")).collect();
    let challenge = menu.challenge.filter(|_| orders.if_challenged != IfChallenged::Stop);
    let is_challenged = challenge.is_some_and(|challenge| verbs.contains(&challenge.verb));
    let is_foreseen =
        |verb: &&str| menu.routine.contains(verb) || challenge.is_some_and(|it| it.verb == *verb);
    let unusual = !verbs.iter().all(is_foreseen);
    game.observe_formalities().map_err(|fault| fault.to_string())?;

    let scene = game.scene(SeatSet::NONE);
    let battle =
        scene.battle.as_ref().filter(|_| are_for(orders, game, &scene)).ok_or("the battle is over")?;
    let committed = battle.sides.iter().find(|side| side.seat == seat).map_or(0, |side| side.committed.len());
    let forces = scene.seats[seat.index()].forces;
    if is_challenged && !unusual {
        // If all can see that there is no card to show, the rules have taken the block already.
        let lost = usize::from(forces < orders.forces);
        resume(orders, committed + lost, challenge.map_or("", |it| it.pass));
        orders.forces -= lost as u32;
    }
    let replies = challenge.filter(|_| !unusual).map_or(Vec::new(), |challenge| {
        let notations = game.choices(seat).into_iter().map(|choice| choice.notation);
        notations.filter(|it| challenge.replies.contains(&it.split(' ').next().unwrap_or(""))).collect()
    });
    // The reply comes at once whatever the hand holds, and the card is picked blindly, so neither tells anything more.
    if let Some(reply) = replies.choose(&mut bot_rng(None)) {
        game.obey(seat, reply).map_err(|fault| fault.to_string())?;
        orders.forces = game.scene(SeatSet::NONE).seats[seat.index()].forces;
        return Ok(Some(reply.clone()));
    }

    let mut enemies = battle.sides.iter().filter(|side| side.seat != seat);
    let above = |most| enemies.find(|side| side.strength.parse().is_ok_and(|total: f64| total > most));
    if forces < orders.forces {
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
        orders.played.push((committed, orders.answers.remove(0)));
    }
    Ok(Some(played))
}

/// Sets the orders for what follows a challenge to the seat's commitment with this number. The rules have taken
/// back whatever the seat did after that one.
fn resume(orders: &mut Orders, challenged: usize, pass: &str) {
    let undone =
        orders.played.drain(..).filter(|(before, _)| *before >= challenged).map(|(_, answer)| answer);
    orders.answers = match orders.if_challenged {
        IfChallenged::Pass => vec![pass.to_owned()],
        _ => undone.chain(orders.answers.drain(..)).collect(),
    };
}
