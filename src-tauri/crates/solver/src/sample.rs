//! Draws one layout uniformly, by walking the counts backwards.

use clearwater_board::{Cell, below};
use rand::Rng;

use crate::{count::Counter, diagram::Diagram, number::Number};

/// Mines in each group, and then in the interior.
pub(crate) fn draw_counts<N: Number>(
    counter: &Counter<N>,
    diagram: &Diagram,
    rng: &mut impl Rng,
) -> Vec<u32> {
    let reaching = |node: usize, mines: Option<u32>| {
        let index = mines.and_then(|mines| counter.terms[node].index(mines));
        index.map_or(N::default(), |index| counter.forward[index])
    };
    // The mines chosen for each sink and product. A fixed component's are already right.
    let mut totals: Vec<u32> = counter.terms.iter().map(|terms| terms.least).collect();
    let whole = counter.whole();
    let weights = whole.range().map(|at| counter.forward[at] * counter.backward[at]);
    let frontier_mines = whole.least + choose(weights, rng) as u32;
    totals[counter.factors[counter.factors.len() - 1]] = frontier_mines;

    for (pair, &[left, right]) in counter.factors.as_chunks().0.iter().enumerate().rev() {
        let total = totals[diagram.nodes.len() + pair];
        let terms = counter.terms[left];
        let split = |mines| reaching(left, Some(mines)) * reaching(right, total.checked_sub(mines));
        totals[left] += choose((terms.least..terms.least + terms.len).map(split), rng) as u32;
        totals[right] = total - totals[left];
    }

    let mut counts = vec![0; diagram.allowed.len()];
    for component in &diagram.components {
        let (mut node, mut mines) = (component.sink as u32, totals[component.sink]);
        for layer in
            diagram.edges[component.edges.clone()].chunk_by(|a, b| a.group == b.group).rev()
        {
            let arriving: Vec<_> = layer.iter().filter(|edge| edge.to == node).collect();
            let weights = arriving.iter().map(|edge| {
                reaching(edge.from as usize, mines.checked_sub(edge.mines.into()))
                    * N::of(edge.ways.into())
            });
            let edge = arriving[choose(weights, rng)];
            counts[edge.group as usize] = edge.mines.into();
            (node, mines) = (edge.from, mines - u32::from(edge.mines));
        }
    }
    counts.push(counter.free_mines - frontier_mines);
    counts
}

/// `count` of the cells, uniformly.
pub(crate) fn draw_cells(mut cells: Vec<Cell>, count: u32, rng: &mut impl Rng) -> Vec<Cell> {
    (0..count).map(|_| cells.swap_remove(below(rng, cells.len() as u32) as usize)).collect()
}

/// An index with a chance in proportion to its weight, and never one of weight zero.
fn choose<N: Number>(weights: impl Iterator<Item = N>, rng: &mut impl Rng) -> usize {
    let (mut sum, mut chosen) = (N::default(), 0);
    for (index, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        let is_first = sum.is_zero();
        sum = sum + weight;
        if is_first || clearwater_board::chance(rng, weight.share_of(sum)) {
            chosen = index;
        }
    }
    chosen
}
