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
    // To have the bye is to meet one more player.
    let bye = points.len();
    let is_new = |one: usize, other: usize| match other == bye || one == bye {
        true => games(one.min(other)).count() == round - 1,
        false => earlier.iter().all(|it| !it.is_between([one, other])),
    };
    let mut pairs = Vec::new();
    if let Some(at) = order.iter().rposition(|&it| bye % 2 == 1 && is_new(it, bye)) {
        pairs.push([order.remove(at), bye]);
    }
    pair(order, &mut pairs, is_new);
    // Whoever has had the first side less gets it, or else whoever did not have it last.
    let claim = |player| {
        let firsts: Vec<i32> = games(player).map(|it| if it.players[0] == player { 1 } else { -1 }).collect();
        (firsts.iter().sum::<i32>(), firsts.last().copied())
    };
    let seated = |mut players: [usize; 2]| {
        players.sort_by_key(|&player| claim(player));
        Fixture { round, players }
    };
    pairs.into_iter().filter(|it| !it.contains(&bye)).map(seated).collect()
}

/// Pairs from the top down. Two who are left over exchange partners with the lowest pair that allows it. There is
/// such a pair as long as everyone has yet to meet half of the players.
fn pair(mut order: Vec<usize>, pairs: &mut Vec<[usize; 2]>, is_new: impl Fn(usize, usize) -> bool) {
    let mut left_over = Vec::new();
    while !order.is_empty() {
        let best = order.remove(0);
        match order.iter().position(|&other| is_new(best, other)) {
            Some(at) => pairs.push([best, order.remove(at)]),
            None => left_over.push(best),
        }
    }
    for &[one, other] in left_over.as_chunks().0 {
        let both_ways = pairs.iter().enumerate().flat_map(|(at, &[a, b])| [(at, [a, b]), (at, [b, a])]);
        if let Some((at, [a, b])) = both_ways.rev().find(|&(_, [a, b])| is_new(a, one) && is_new(b, other)) {
            pairs[at] = [a, one];
            pairs.push([b, other]);
        }
    }
}
