//! Actions that lose the game on the spot.
//!
//! They are tried on plain values with a made-up cut, and only for as long as the same seat is to act. A seat's
//! own draws and every roll come with another seat's step, so the answer rests on nothing that it may not know.

use rand::SeedableRng;

use super::{Outcome, Playout, Position, Prompt, Rng, Seat, Secrets, Standing, Title};

/// The most steps that are tried for one action. Past it, no loss is claimed.
const MOST_STEPS: usize = 2_000;
/// How many others of its verb are tried in place of an example that loses.
const STAND_INS: usize = 32;

/// How the game would end, if what the seat typed leaves it beaten or has everyone lose.
pub fn loss<T: Title>(position: &Position<T>, secrets: &Secrets, seat: Seat, text: &str) -> Option<Outcome> {
    let (position, secrets) = (position.clone(), secrets.clone());
    let mut game = Playout { position, secrets, rng: Rng::seed_from_u64(0), narrate: false };
    while let Some(step) = game.to_move().filter(|&due| due == seat).map(|_| T::forced(game.view(seat)))? {
        game.act(seat, &step).ok()?;
    }
    for intent in T::parse(game.view(seat), text).ok()? {
        game.act(seat, &intent).ok()?;
    }
    fate(&game, seat, &mut (0..MOST_STEPS))
}

/// The loss that awaits the seat whatever it does, if one does.
fn fate<T: Title>(game: &Playout<T>, seat: Seat, budget: &mut std::ops::Range<usize>) -> Option<Outcome> {
    match game.position.standing() {
        Standing::Over(outcome) => return Some(outcome).filter(|outcome| outcome.winner != Some(seat)),
        Standing::Waiting(due) if due != seat => return None,
        Standing::Waiting(_) => {}
    }
    let view = game.view(seat);
    let mut lost = None;
    let consequences = || Some(view.state.searchable()?.consequences(seat, view.known));
    for step in T::forced(view).map(|forced| vec![forced]).or_else(consequences)? {
        let mut next = budget.next().map(|_| game.clone())?;
        next.act(seat, &step).ok()?;
        lost.get_or_insert(fate(&next, seat, budget)?);
    }
    lost
}

/// The title's prompt, with no example that loses. Another of the same verb stands in, if one is found.
pub fn safe_prompt<T: Title>(position: &Position<T>, secrets: &Secrets, seat: Seat) -> Prompt {
    let view = position.view(seat, secrets);
    let mut prompt = T::prompt(view);
    if T::forced(view).is_some() {
        return prompt;
    }
    let is_safe = |text: &String| loss(position, secrets, seat, text).is_none();
    let mut examples = Vec::new();
    for example in prompt.examples {
        let stand_in = || {
            let mut alike: Vec<_> = T::intents(view).iter().map(|intent| T::notation(view, intent)).collect();
            alike.retain(|text| text.split(' ').next() == example.split(' ').next());
            alike.iter().step_by(alike.len() / STAND_INS + 1).find(|text| is_safe(text)).cloned()
        };
        let safe = if is_safe(&example) { Some(example) } else { stand_in() };
        examples.extend(safe.filter(|safe| !examples.contains(safe)));
    }
    if examples.is_empty() {
        prompt.question += " Every answer seems to lose.";
        prompt.typing.insert_str(0, "`fogpost actions` lists them all. ");
    }
    Prompt { examples, ..prompt }
}
