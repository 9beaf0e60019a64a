//! The questions that players read are short, and hold nothing that is meant for typing.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::app::{PlainGame, Selection};
use crate::game::{Rng, Version};

/// The `question` of `status --json` at each decision of a game, in which a third of the answers are random.
fn questions(selection: Selection<'_>, seed: u64) -> Vec<String> {
    let mut game = PlainGame::start(selection, Version::LATEST, seed).unwrap();
    let cards = selection.topics().unwrap().into_iter().filter(|it| it.card.is_some()).map(|it| it.name);
    let mut ids: Vec<_> = cards.collect();
    ids.extend(game.seat_view().unwrap().1.scene.board.areas.iter().map(|area| area.id.clone()));
    let (mut rng, mut asked) = (Rng::seed_from_u64(seed), Vec::new());
    while let Some((_, view)) = game.seat_view() {
        let question = serde_json::json!(view.plain())["question"].as_str().unwrap().to_owned();
        let mut words = question.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        assert!(!question.contains('`') && !words.any(|word| ids.iter().any(|id| id == word)), "{question}");
        asked.push(question);
        match asked.len() % 3 {
            0 => game.act(&view.choices.choose(&mut rng).unwrap().notation),
            _ => game.auto(),
        }
        .unwrap();
    }
    asked
}

#[test]
fn questions_average_12_words_at_most_and_never_pass_24() {
    for about in Selection::titles() {
        let title = Selection { title: Some(about.id), ..Selection::default() };
        let mut lengths = Vec::new();
        for scenario in title.scenarios().unwrap() {
            for question in
                (0..3).flat_map(|seed| questions(Selection { scenario: Some(&scenario), ..title }, seed))
            {
                lengths.push(question.split(' ').count());
                assert!(lengths.last() <= Some(&24), "{question}");
            }
        }
        let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
        println!(
            "{}: {} questions, mean {mean:.1}, most {:?}",
            about.id,
            lengths.len(),
            lengths.iter().max()
        );
        assert!(mean <= 12.0, "{}: {mean}", about.id);
    }
}
