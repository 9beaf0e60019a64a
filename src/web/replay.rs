//! A game's replay, as one page that needs nothing else.

use crate::app::{Judgement, Replay, ReplayView, Result};
use crate::render::page::{self, Film, Stage};

/// It holds nothing beyond these views, and opens in the first.
pub fn page(replay: &Replay, views: &[ReplayView]) -> Result<String> {
    let mut film = Film::new(views.iter().map(|&view| replay.name(view).to_owned()).collect());
    replay.walk(|passage, moment| {
        let sights: Vec<_> = views.iter().map(|&view| (moment.scene(view), moment.asides(view))).collect();
        film.push(passage, &sights);
    })?;
    let stage = Stage::of(&replay.end().scene(ReplayView::Public));
    let hindsight = replay.has_hindsight() && views.contains(&ReplayView::All);
    let Judgement { chances, turning_points } =
        if hindsight { replay.judgement()? } else { Judgement::default() };
    Ok(page::replay(&stage, &film, &replay.topics()?, &replay.verdict(), &chances, &turning_points))
}

/// For the player's own eyes: their own view, and all that are published.
pub fn private_page(replay: &Replay) -> Result<String> {
    let mut views = replay.published();
    views.retain(|&view| view != replay.widest());
    views.insert(0, replay.widest());
    page(replay, &views)
}
