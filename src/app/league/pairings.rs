//! Who plays whom, and on which side. Players are known by their places in the league's file.

use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// From 1.
    pub round: usize,
    /// In the order of the title's seats.
    pub players: [usize; 2],
}

impl Fixture {
    pub fn is_between(&self, [one, other]: [usize; 2]) -> bool {
        self.players == [one, other] || self.players == [other, one]
    }
}

/// Everyone meets everyone `cycles` times. Nobody has one side more than once oftener than the other.
pub(super) fn round_robin(players: usize, cycles: usize) -> Vec<Fixture> {
    // An odd number sit in a circle. The one who is left over meets the last player, or has a bye.
    let circle = (players - 1) | 1;
    let mut fixtures = Vec::new();
    for round in 0..circle * cycles {
        for one in 0..circle {
            let other = (round + circle - one) % circle;
            let (other, is_first) = match other == one {
                true => (circle, one % 2 == 0),
                false => (other, (other + circle - one) % circle % 2 == 1),
            };
            if one < other && other < players {
                let players = if is_first == (round < circle) { [one, other] } else { [other, one] };
                fixtures.push(Fixture { round: round + 1, players });
            }
        }
    }
    fixtures
}

/// The round after `earlier`. Each player meets the nearest in `points` whom they have not met, and the lowest
/// who has had no bye gets any bye.
pub(super) fn swiss(points: &[u32], earlier: &[Fixture]) -> Vec<Fixture> {
    let round = earlier.last().map_or(1, |last| last.round + 1);
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by_key(|&player| Reverse(points[player]));
    let games = |player| earlier.iter().filter(move |it| it.players.contains(&player));
    let pairs =
        match order.len() % 2 {
            0 => pair(&order, earlier),
            _ => order.iter().rev().filter(|&&bye| games(bye).count() == round - 1).find_map(|bye| {
                pair(&order.iter().copied().filter(|it| it != bye).collect::<Vec<_>>(), earlier)
            }),
        };
    // Whoever has had the first side less gets it, or else whoever did not have it last.
    let claim = |player| {
        let firsts: Vec<i32> = games(player).map(|it| if it.players[0] == player { 1 } else { -1 }).collect();
        (firsts.iter().sum::<i32>(), firsts.last().copied())
    };
    let seated = |mut players: [usize; 2]| {
        players.sort_by_key(|&player| claim(player));
        Fixture { round, players }
    };
    pairs.unwrap_or_default().into_iter().map(seated).collect()
}

fn pair(order: &[usize], earlier: &[Fixture]) -> Option<Vec<[usize; 2]>> {
    let Some((&best, rest)) = order.split_first() else { return Some(Vec::new()) };
    let is_new = |one, other| earlier.iter().all(|it| !it.is_between([one, other]));
    // Without this, the search would try every pairing of the others before it gave up on the one who is stuck.
    if order.iter().any(|&one| order.iter().all(|&other| one == other || !is_new(one, other))) {
        return None;
    }
    rest.iter().filter(|&&other| is_new(best, other)).find_map(|&other| {
        let left: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
        Some([vec![[best, other]], pair(&left, earlier)?].concat())
    })
}
