//! How the pieces of one set of values can have passed through the mixes. As many leave each mix as enter it.

use std::collections::VecDeque;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::game::{Table, Token, ValueSet};

/// A token, between the mix that made it and the one that took it in.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub token: Token,
    pub ends: [usize; 2],
}

/// Narrows the tokens that every flow of this set uses, or that none does, and gives the values that those could have
/// had. It is `None` if there is no flow at all.
pub fn follow(table: &mut Table, mixes: usize, links: &[Link], set: ValueSet) -> Option<ValueSet> {
    let mut flow = Flow { surplus: vec![0; mixes], open: Vec::new(), touching: vec![Vec::new(); mixes] };
    for &link in links {
        let possible = table.possible(link.token);
        if possible.is_subset(set) {
            flow.surplus[link.ends[0]] -= 1;
            flow.surplus[link.ends[1]] += 1;
        } else if possible.meets(set) {
            link.ends.iter().for_each(|&mix| flow.touching[mix].push(flow.open.len()));
            flow.open.push((link, false));
        }
    }
    for mix in 0..mixes {
        while flow.surplus[mix] > 0 {
            flow.drain(mix)?;
        }
    }
    // Another flow differs from this one by cycles, so a token that is on none is the same in all.
    let mut cycle_of = vec![0; mixes];
    let ways = (0..flow.open.len()).map(|at| flow.way(at)).map(|[from, to]| (from as u32, to as u32));
    for (number, mixes) in kosaraju_scc(&DiGraph::<(), ()>::from_edges(ways)).into_iter().enumerate() {
        mixes.into_iter().for_each(|mix| cycle_of[mix.index()] = number);
    }
    flow.open.retain(|(link, _)| cycle_of[link.ends[0]] != cycle_of[link.ends[1]]);
    let mut touched = ValueSet::EMPTY;
    for &(Link { token, .. }, is_used) in &flow.open {
        touched = touched | table.possible(token);
        table.narrow(token, if is_used { set } else { table.possible(token) - set });
    }
    Some(touched)
}

struct Flow {
    /// For each mix, how many more have entered it than have left.
    surplus: Vec<i32>,
    /// The tokens that may or may not hold such a piece, and whether they do in this flow.
    open: Vec<(Link, bool)>,
    /// For each mix, its tokens' places in `open`.
    touching: Vec<Vec<usize>>,
}

impl Flow {
    /// The direction in which a token can pass one more piece. One that is in use does so by giving its piece back.
    fn way(&self, at: usize) -> [usize; 2] {
        let (Link { ends: [from, to], .. }, is_used) = self.open[at];
        if is_used { [to, from] } else { [from, to] }
    }

    /// Passes one piece from a mix that has too many to the nearest that has too few, if it can.
    fn drain(&mut self, start: usize) -> Option<()> {
        let (mut came_by, mut queue) = (vec![None; self.surplus.len()], VecDeque::new());
        let mut mix = start;
        while self.surplus[mix] >= 0 {
            for &at in &self.touching[mix] {
                let [from, to] = self.way(at);
                if from == mix && to != start && came_by[to].is_none() {
                    came_by[to] = Some(at);
                    queue.push_back(to);
                }
            }
            mix = queue.pop_front()?;
        }
        self.surplus[start] -= 1;
        self.surplus[mix] += 1;
        while let Some(at) = came_by[mix] {
            mix = self.way(at)[0];
            self.open[at].1 ^= true;
        }
        Some(())
    }
}
