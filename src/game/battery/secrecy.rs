//! Nothing that one seat's client makes public tells more than the rules demand of it.
//!
//! A game's *twin* meets every demand that the game met, with other hidden values for one seat. The twin is
//! played from the start, by that seat's own client. If anyone else could tell the two apart, a value has leaked.

use std::mem::discriminant;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::game::scene::AreaId;
use crate::game::{Cut, Demand, Plan, Playout, Position, Rng, Seat, SeatSet, Secrets, Style, Table, Title};
use crate::game::{Standing, Token, Upshot, Value, Viewpoint, words};

/// How often a client's choice among equal tokens is repeated before an action counts as out of its reach.
const PLANS: usize = 50_000;

/// A way in which a hidden value can get out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Whether the step is taken unasked, which shows in how soon it comes.
    ForcedStep,
    /// The logged action, down to its choice of tokens.
    Action,
    Story,
    /// Another seat's or an onlooker's scene.
    View,
    /// Another seat's legal actions, its prompt or its bot's choice.
    Listing,
}

#[derive(Debug, thiserror::Error)]
#[error("`{action}` tells the game from its twin, by its {channel:?}")]
pub struct Leak {
    pub channel: Channel,
    action: String,
}

/// One action of the real game.
struct Played<T: Title> {
    seat: Seat,
    forced: bool,
    intent: T::Intent,
    action: T::Action,
    cut: Cut,
    upshot: Upshot,
    after: Position<T>,
}

/// Plays up to `most` random actions, and then a twin for each seat.
pub fn check<T: Title>(mut game: Playout<T>, most: usize) -> Result<(), Leak> {
    let (start, mut history) = (game.position.clone(), Vec::new());
    while let Some(seat) = game.to_move().filter(|_| history.len() < most) {
        let forced = T::forced(game.view(seat));
        let intent = forced.clone().unwrap_or_else(|| game.decide(seat, Style::RANDOM).unwrap());
        let Playout { position, secrets, rng, .. } = &mut game;
        let Plan { action, secrets: chosen } = T::plan(position.view(seat, secrets), &intent, rng).unwrap();
        let cut = Cut(rng.random());
        let upshot = position.apply(seat, &action, Some(cut), true).unwrap();
        secrets.meet(&position.table, &upshot.demands, &chosen, rng).unwrap();
        let (forced, after) = (forced.is_some(), position.clone());
        history.push(Played { seat, forced, intent, action, cut, upshot, after });
    }
    T::ABOUT.all_seats().try_for_each(|hider| {
        let own = history.iter().filter(|played| played.seat == hider);
        let demands: Vec<_> = own.flat_map(|played| played.upshot.demands.clone()).collect();
        let twin = twin(&game.position.table, &demands, &game.secrets, &mut game.rng);
        replay(start.clone(), &history, hider, [&game.secrets, &twin], &mut game.rng)
    })
}

fn replay<T: Title>(
    mut position: Position<T>,
    history: &[Played<T>],
    hider: Seat,
    [real, twin]: [&Secrets; 2],
    rng: &mut Rng,
) -> Result<(), Leak> {
    for played in history {
        let logged = position.state.write_action(&played.action);
        let leak = |channel| Leak { channel, action: logged.clone() };
        let require = |alike: bool, channel| if alike { Ok(()) } else { Err(leak(channel)) };
        let mut action = played.action.clone();
        if played.seat == hider {
            let view = position.view(hider, twin);
            require(T::forced(view).is_some() == played.forced, Channel::ForcedStep)?;
            action = plan_alike(view, played, &logged, rng).ok_or_else(|| leak(Channel::Action))?;
        }
        let upshot = position.apply(played.seat, &action, Some(played.cut), true);
        let upshot = upshot.map_err(|_| leak(Channel::Action))?;
        require(upshot.demands == played.upshot.demands, Channel::Action)?;
        require(upshot.lines == played.upshot.lines && upshot.marks == played.upshot.marks, Channel::Story)?;

        let (worlds, area) = ([(&played.after, real), (&position, twin)], rng.random());
        let others: SeatSet = T::ABOUT.all_seats().filter(|&seat| seat != hider).collect();
        for seats in [SeatSet::NONE, others] {
            let [ours, theirs] = worlds.map(|(position, secrets)| seen(position, seats, secrets, area));
            require(ours == theirs, Channel::View)?;
        }
        let [ours, theirs] = worlds.map(|(position, secrets)| offered(position, hider, secrets));
        require(ours == theirs, Channel::Listing)?;
    }
    Ok(())
}

fn seen<T: Title>(
    position: &Position<T>,
    seats: SeatSet,
    secrets: &Secrets,
    area: u8,
) -> impl PartialEq + use<T> {
    let known = position.known(seats, secrets);
    let scene = position.state.scene(known);
    let area = usize::from(area).checked_rem(scene.board.areas.len());
    (area.map(|area| position.state.describe_area(known, AreaId(area as u8))), scene)
}

/// Whose move it is and, unless it is the hider's, what their client makes of it.
fn offered<T: Title>(position: &Position<T>, hider: Seat, secrets: &Secrets) -> impl PartialEq + use<T> {
    let standing = position.standing();
    let mover = T::ABOUT.all_seats().find(|&seat| seat != hider && standing == Standing::Waiting(seat));
    let choices = mover.map(|seat| {
        let view = position.view(seat, secrets);
        let bot = || T::bot(view, T::ABOUT.styles[0], &mut Rng::seed_from_u64(0));
        (T::intents(view), T::prompt(view), T::forced(view).unwrap_or_else(bot))
    });
    (standing, choices)
}

/// An action that the twin's client could plan, which is logged as the real one was.
fn plan_alike<T: Title>(
    view: Viewpoint<'_, T>,
    played: &Played<T>,
    logged: &str,
    rng: &mut Rng,
) -> Option<T::Action> {
    let mut plan = |intent: &T::Intent| {
        let action = T::plan(view, intent, rng).ok()?.action;
        Some((view.state.write_action(&action), action))
    };
    let listed = T::intents(view).into_iter().filter(|it| discriminant(it) == discriminant(&played.intent));
    let mut alike: Vec<_> = listed.map(|intent| T::typed_like(intent, &played.intent)).collect();
    alike.dedup();
    alike.retain(|intent| plan(intent).is_some_and(|(text, _)| outline(&text) == outline(logged)));
    let mut plans = alike.iter().cycle().take(PLANS).filter_map(plan);
    plans.find(|(text, _)| text == logged).map(|(_, action)| action)
}

/// An action's words in order of the alphabet, without its tokens' numbers.
fn outline(action: &str) -> Vec<&str> {
    let tokenless = |word| match str::split_once(word, '=') {
        Some((token, shown)) if words::token(token).is_some() => shown,
        _ if words::token(word).is_some() => "",
        _ => word,
    };
    let mut words: Vec<_> = action.split(' ').map(tokenless).collect();
    words.sort_unstable();
    words
}

/// Changes one secret choice or shuffle at a time, and keeps each change that leaves every demand met.
pub fn twin(table: &Table, demands: &[Demand], secrets: &Secrets, rng: &mut Rng) -> Secrets {
    let mut world = secrets.clone();
    for (at, demand) in demands.iter().enumerate().cycle().take(12 * demands.len()) {
        let value = |token| world.value(table, token).unwrap();
        let changes: Vec<_> = match demand {
            Demand::Fresh(token) => vec![(*token, Value(rng.random_range(0..16)))],
            Demand::Mix { width, new, .. } => {
                let rows = new.chunks(*width).sample(rng, 2);
                let swap = |(&a, &b)| [(a, value(b)), (b, value(a))];
                rows[0].iter().zip(rows[1]).flat_map(swap).collect()
            }
            _ => continue,
        };
        let mut changed = world.clone();
        changes.into_iter().for_each(|(token, value)| changed.set(token, value));
        // Each later shuffle moves the rows as it did before.
        for later in &demands[at + 1..] {
            let Demand::Mix { width, old, new } = later else { continue };
            let mut sources: Vec<_> = old.chunks(*width).collect();
            for row in new.chunks(*width) {
                let same = |source: &&[Token]| source.iter().zip(row).all(|(&a, &b)| value(a) == value(b));
                let source = sources.swap_remove(sources.iter().position(same).unwrap());
                source.iter().zip(row).for_each(|(&a, &b)| changed.set(b, changed.value(table, a).unwrap()));
            }
        }
        if changed.check(table, &demands[at..]).is_ok() {
            world = changed;
        }
    }
    world
}
