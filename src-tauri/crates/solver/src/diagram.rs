//! Every arrangement of a component as a path from its root to its sink.
//!
//! A layer decides how many mines one group holds. Arrangements that leave the half-finished
//! clues needing the same reach the same node, which is what keeps the graph small. Merging them
//! loses nothing, since the later groups can be filled in the same ways after either.

use std::ops::Range;

use crate::{
    Contradiction, Position, SolveError,
    budget::Budget,
    frontier::Frontier,
    mine_counts::MineCounts,
    order,
    state::{Slot, Slots, State},
    state_table::StateTable,
};

/// The work limit: edges in all components together.
const MOST_EDGES: usize = 6_000_000;
/// Edges a group past which a better order is worth looking for, and how many starts to try.
const EFFORTS: [(usize, usize); 2] = [(40, 2), (400, 24)];
const STEPS_AN_EDGE: u64 = 40;
/// Edges laid between looks at the budget.
const EDGES_A_PAYMENT: usize = 4096;

/// `CHOOSE[n][k]` ways to put k mines in n cells.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[0; 9]; 9];
    let mut n = 0;
    while n < 9 {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u32,
    pub mines: u8,
    pub ways: u8,
}

/// The least and most mines on any path from the root to a node.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub least: u32,
    pub most: u32,
}

impl Bounds {
    const UNREACHED: Self = Self { least: u32::MAX, most: 0 };
}

pub(crate) struct Component {
    pub root: usize,
    pub sink: usize,
    pub edges: Range<usize>,
    pub groups: Range<usize>,
}

/// A clue while its component is laid out.
#[derive(Clone, Copy)]
struct ClueProgress {
    need: u8,
    /// Its cells in groups still to come.
    room: u8,
    slot: Slot,
}

#[derive(Default)]
pub(crate) struct Diagram {
    /// Layer after layer. Every edge lies on a path from root to sink.
    pub edges: Vec<Edge>,
    pub nodes: Vec<Bounds>,
    pub components: Vec<Component>,
    /// For each group, the numbers of mines that the clues allow.
    pub allowed: Vec<MineCounts>,
    progress: Vec<ClueProgress>,
    layers: [StateTable; 2],
    reaches_sink: Vec<bool>,
}

impl Diagram {
    pub fn build(
        &mut self,
        position: &Position,
        frontier: &mut Frontier,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        self.edges.clear();
        self.nodes.clear();
        self.components.clear();
        self.allowed.clear();
        self.allowed.resize(frontier.groups.len(), MineCounts::NONE);
        self.progress.clear();
        self.progress.extend((0..position.clues.len()).map(|clue| no_progress(position, clue)));
        for component in 0..frontier.components.len() {
            let groups = frontier.components[component].clone();
            self.add_component(position, frontier, groups, budget)?;
        }
        Ok(())
    }

    /// The least and most mines that the whole frontier can hold.
    pub fn bounds(&self) -> Bounds {
        let sinks = self.components.iter().map(|component| self.nodes[component.sink]);
        sinks.fold(Bounds { least: 0, most: 0 }, |sum, sink| Bounds {
            least: sum.least + sink.least,
            most: sum.most + sink.most,
        })
    }

    fn add_component(
        &mut self,
        position: &Position,
        frontier: &mut Frontier,
        groups: Range<usize>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let first_edge = self.edges.len();
        let mut efforts = EFFORTS.iter();
        let node_count = loop {
            let effort = efforts.next();
            let most = effort.map_or(MOST_EDGES, |(edges, _)| first_edge + edges * groups.len());
            let outcome =
                self.lay_out(position, frontier, groups.clone(), most.min(MOST_EDGES), budget);
            match (outcome, effort) {
                (Err(SolveError::TooComplex), Some(&(_, starts))) => {
                    self.edges.truncate(first_edge);
                    for group in &frontier.groups[groups.clone()] {
                        for &clue in frontier.clues_of(group) {
                            self.progress[clue as usize] = no_progress(position, clue as usize);
                        }
                    }
                    order::improve(position, frontier, groups.clone(), starts, budget)?;
                }
                (outcome, _) => break outcome?,
            }
        };
        let root = self.nodes.len();
        self.prune(first_edge, root, node_count);
        let edges = first_edge..self.edges.len();
        self.components.push(Component { root, sink: root + node_count - 1, edges, groups });
        Ok(())
    }

    /// Adds the edges that can be reached from the root, and returns the number of nodes.
    fn lay_out(
        &mut self,
        position: &Position,
        frontier: &Frontier,
        groups: Range<usize>,
        most_edges: usize,
        budget: &mut Budget,
    ) -> Result<usize, SolveError> {
        let [mut layer, mut next] = self.layers.each_mut();
        layer.clear();
        layer.number(State::ZERO);
        let mut first_node = self.nodes.len() as u32;
        let mut free_slots = Slots::ALL;
        let mut paid = self.edges.len();
        let mut checkpoint = most_edges.min(paid + EDGES_A_PAYMENT);
        for number in groups {
            let group = &frontier.groups[number];
            let clues = frontier.clues_of(group);
            // What one mine adds to a state, and what the clues that end here take away.
            let (mut one_mine, mut finished) = (State::ZERO, State::ZERO);
            let mut freed = Slots::NONE;
            for &clue in clues {
                let progress = &mut self.progress[clue as usize];
                if progress.slot == Slot::UNASSIGNED {
                    progress.slot = free_slots.take_first().ok_or(SolveError::TooComplex)?;
                }
                progress.room -= group.size;
                let is_last = progress.room == 0;
                one_mine.put(progress.slot, 1);
                finished.put(progress.slot, progress.need * u8::from(is_last));
                freed.insert_if(progress.slot, is_last);
            }
            // Only now, since this layer still reads their counts.
            free_slots.insert_all(freed);

            next.clear();
            let next_first_node = first_node + layer.states.len() as u32;
            for (from, &state) in (first_node..).zip(&layer.states) {
                // No clue may be overfilled, or left needing more than it has room for. So one
                // that ends here is met exactly, and its slot goes back to zero.
                let (mut least, mut most) = (0, group.size);
                for &clue in clues {
                    let ClueProgress { need, room, slot } = self.progress[clue as usize];
                    let missing = need - state.mines(slot);
                    least = least.max(missing.saturating_sub(room));
                    most = most.min(missing);
                }
                for mines in least..most + 1 {
                    let after = state + one_mine * mines - finished;
                    self.edges.push(Edge {
                        from,
                        to: next_first_node + next.number(after),
                        group: number as u32,
                        mines,
                        ways: CHOOSE[usize::from(group.size)][usize::from(mines)],
                    });
                }
            }
            if next.states.is_empty() {
                return Err(Contradiction::Clues(position.clues[clues[0] as usize].cell).into());
            }
            if self.edges.len() > checkpoint {
                budget.spend(self.edges.len() - paid, STEPS_AN_EDGE)?;
                paid = self.edges.len();
                checkpoint = most_edges.min(paid + EDGES_A_PAYMENT);
                if paid > most_edges {
                    return Err(SolveError::TooComplex);
                }
            }
            first_node = next_first_node;
            std::mem::swap(&mut layer, &mut next);
        }
        budget.spend(self.edges.len() - paid, STEPS_AN_EDGE)?;
        Ok(first_node as usize + 1 - self.nodes.len())
    }

    /// Drops dead ends, then reads the allowed counts and the bounds off what is left.
    fn prune(&mut self, first_edge: usize, root: usize, node_count: usize) {
        self.reaches_sink.clear();
        self.reaches_sink.resize(node_count, false);
        self.reaches_sink[node_count - 1] = true;
        for edge in self.edges[first_edge..].iter().rev() {
            self.reaches_sink[edge.from as usize - root] |=
                self.reaches_sink[edge.to as usize - root];
        }
        let mut kept = first_edge;
        for at in first_edge..self.edges.len() {
            let edge = self.edges[at];
            self.edges[kept] = edge;
            kept += usize::from(self.reaches_sink[edge.to as usize - root]);
        }
        self.edges.truncate(kept);

        self.nodes.resize(root + node_count, Bounds::UNREACHED);
        self.nodes[root] = Bounds { least: 0, most: 0 };
        for edge in &self.edges[first_edge..] {
            self.allowed[edge.group as usize].insert(edge.mines);
            let from = self.nodes[edge.from as usize];
            let to = &mut self.nodes[edge.to as usize];
            to.least = to.least.min(from.least + u32::from(edge.mines));
            to.most = to.most.max(from.most + u32::from(edge.mines));
        }
    }
}

fn no_progress(position: &Position, clue: usize) -> ClueProgress {
    let clue = position.clues[clue];
    ClueProgress { need: clue.need, room: clue.room(), slot: Slot::UNASSIGNED }
}
