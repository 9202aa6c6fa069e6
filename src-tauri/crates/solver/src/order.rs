//! Orders a component's groups so that few clues are half-finished at any one time.
//!
//! A diagram's width is about the product of the values that those clues can have, so a good
//! order is worth orders of magnitude on a tangled position.

use std::{collections::HashMap, ops::Range};

use crate::{Position, SolveError, budget::Budget, frontier::Frontier};

/// Keeps the search itself short on a component of many thousands of groups.
const MOST_GROUPS_TRIED: usize = 60_000;
const STEPS_A_GROUP_TRIED: u64 = 1000;

/// A component with its clues and groups numbered from 0.
struct Graph {
    needs: Vec<u8>,
    sizes: Vec<u8>,
    clue_sizes: Vec<u8>,
    clues_of: Vec<Vec<usize>>,
    groups_of: Vec<Vec<usize>>,
}

/// Keeps the best of greedy orders grown from up to `starts` clues.
pub(crate) fn improve(
    position: &Position,
    frontier: &mut Frontier,
    range: Range<usize>,
    starts: usize,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    budget.spend(range.len(), STEPS_A_GROUP_TRIED)?;
    let graph = Graph::of(position, frontier, range.clone());
    let clue_count = graph.needs.len();
    let starts = starts.min(clue_count).min(MOST_GROUPS_TRIED / range.len()).max(1);
    let mut best = (f64::INFINITY, Vec::new());
    // Clues are numbered in the present order, so the last is at a far end: a good first guess.
    for start in (0..starts).map(|n| clue_count - 1 - n * clue_count / starts) {
        budget.spend(range.len(), STEPS_A_GROUP_TRIED)?;
        best = Walk::new(&graph).run(start, best.0).unwrap_or(best);
    }
    let before = frontier.groups[range.clone()].to_vec();
    for (slot, &group) in frontier.groups[range].iter_mut().zip(&best.1) {
        *slot = before[group];
    }
    Ok(())
}

impl Graph {
    fn of(position: &Position, frontier: &Frontier, range: Range<usize>) -> Self {
        let groups = &frontier.groups[range];
        let mut graph = Self {
            needs: Vec::new(),
            sizes: groups.iter().map(|group| group.size).collect(),
            clue_sizes: Vec::new(),
            clues_of: vec![Vec::new(); groups.len()],
            groups_of: Vec::new(),
        };
        let mut numbers = HashMap::new();
        for (number, group) in groups.iter().enumerate() {
            for &clue in frontier.clues_of(group) {
                let local = *numbers.entry(clue).or_insert_with(|| {
                    let clue = position.clues[clue as usize];
                    graph.needs.push(clue.need);
                    graph.clue_sizes.push(clue.room());
                    graph.groups_of.push(Vec::new());
                    graph.needs.len() - 1
                });
                graph.clues_of[number].push(local);
                graph.groups_of[local].push(number);
            }
        }
        graph
    }

    /// How many different numbers of mines `placed` of a clue's cells can hold.
    fn values(&self, clue: usize, placed: u8) -> f64 {
        let (need, room) = (self.needs[clue], self.clue_sizes[clue] - placed);
        f64::from(need.min(placed) - need.saturating_sub(room) + 1)
    }
}

struct Walk<'a> {
    graph: &'a Graph,
    order: Vec<usize>,
    is_placed: Vec<bool>,
    /// For each clue, its cells in placed groups.
    placed: Vec<u8>,
    /// Half-finished clues, oldest first.
    active: Vec<usize>,
    /// Scratch for `growth`.
    touched: Vec<(usize, u8)>,
}

impl<'a> Walk<'a> {
    fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            order: Vec::new(),
            is_placed: vec![false; graph.sizes.len()],
            placed: vec![0; graph.needs.len()],
            active: Vec::new(),
            touched: Vec::new(),
        }
    }

    /// Always finishes the clue that widens the diagram least. Gives up past `cost_to_beat`.
    fn run(mut self, start: usize, cost_to_beat: f64) -> Option<(f64, Vec<usize>)> {
        let mut cost = 0.0;
        self.active.push(start);
        while !self.active.is_empty() {
            if cost >= cost_to_beat || self.active.len() > 64 {
                return None;
            }
            let mut best = (f64::INFINITY, 0);
            for at in 0..self.active.len() {
                let growth = self.growth(self.active[at]);
                if growth < best.0 {
                    best = (growth, self.active[at]);
                }
            }
            for &group in &self.graph.groups_of[best.1] {
                if !self.is_placed[group] {
                    self.place(group);
                    let values = |&clue: &usize| self.graph.values(clue, self.placed[clue]);
                    cost += self.active.iter().map(values).product::<f64>();
                }
            }
        }
        (cost < cost_to_beat).then_some((cost, self.order))
    }

    /// The factor by which finishing a clue multiplies the width.
    fn growth(&mut self, clue: usize) -> f64 {
        let graph = self.graph;
        self.touched.clear();
        for &group in graph.groups_of[clue].iter().filter(|&&group| !self.is_placed[group]) {
            for &other in &graph.clues_of[group] {
                match self.touched.iter_mut().find(|(known, _)| *known == other) {
                    Some((_, cells)) => *cells += graph.sizes[group],
                    None => self.touched.push((other, graph.sizes[group])),
                }
            }
        }
        let factor = |&(clue, cells): &(usize, u8)| {
            graph.values(clue, self.placed[clue] + cells) / graph.values(clue, self.placed[clue])
        };
        self.touched.iter().map(factor).product()
    }

    fn place(&mut self, group: usize) {
        self.is_placed[group] = true;
        self.order.push(group);
        for &clue in &self.graph.clues_of[group] {
            self.placed[clue] += self.graph.sizes[group];
            if !self.active.contains(&clue) {
                self.active.push(clue);
            }
        }
        self.active.retain(|&clue| self.placed[clue] < self.graph.clue_sizes[clue]);
    }
}
