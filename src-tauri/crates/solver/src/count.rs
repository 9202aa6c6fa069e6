//! Counts layouts with one pass forward and one back.
//!
//! Forward, each node gets the number of ways to reach it with k mines. Components' sinks are
//! then multiplied together pairwise, and the interior weights each grand total by the ways to
//! hide the remaining mines. Backward, each node gets the weight of all ways to finish from it
//! with k mines placed. An edge's share of all layouts is forward times backward.

use std::ops::Range;

use crate::{
    Certainty,
    budget::Budget,
    diagram::{Bounds, Diagram},
    frontier::Frontier,
    mine_counts::MineCounts,
    number::Number,
};

/// Work limits: numbers stored, and the spread of the frontier's possible mine counts.
const MOST_TERMS: usize = 8_000_000;
const WIDEST_SPREAD: u32 = 12_000;
const STEPS_A_TERM: usize = 20;
/// Edges counted between looks at the stop flag.
const EDGES_A_LOOK: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Risks,
    /// Drawing a layout needs only the pass forward.
    Sample,
}

/// Where a node's numbers are stored: one for each count of mines from `least` up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    pub least: u32,
    pub len: u32,
    first: u32,
}

impl Terms {
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.first as usize..(self.first + self.len) as usize
    }

    /// The index of the term for `mines`, if there is one.
    #[inline]
    pub fn index(self, mines: u32) -> Option<usize> {
        let offset = mines.checked_sub(self.least).filter(|&offset| offset < self.len)?;
        Some((self.first + offset) as usize)
    }
}

pub(crate) enum Failure {
    TooComplex,
    /// No layout has the right total.
    NoLayout,
    /// The counts do not fit this type of number.
    OutOfRange,
}

/// The answer for each group, and then for the interior.
#[derive(Default)]
pub(crate) struct GroupRisks {
    pub probabilities: Vec<f64>,
    /// The numbers of mines that it has in some layout. The interior counts as one cell.
    pub allowed: Vec<MineCounts>,
}

#[derive(Default)]
pub(crate) struct Counter<N> {
    /// The diagram's nodes, then the products.
    pub terms: Vec<Terms>,
    pub forward: Vec<N>,
    pub backward: Vec<N>,
    /// Nodes to multiply, in pairs: the nth pair makes the nth product. The last is the whole.
    pub factors: Vec<usize>,
    /// Mines for the interior and the components whose count can vary.
    pub free_mines: u32,
    mined: Vec<N>,
}

impl<N: Number> Counter<N> {
    pub fn count(
        &mut self,
        goal: Goal,
        diagram: &Diagram,
        frontier: &Frontier,
        mines: u32,
        risks: &mut GroupRisks,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        self.allocate(diagram, mines, budget)?;
        // First, since weights that do not fit this type would waste the pass forward.
        self.weigh_totals(frontier.interior)?;
        self.count_forward(diagram, budget)?;
        let has_layouts = |at: usize| !self.forward[at].is_zero() && !self.backward[at].is_zero();
        if !self.whole().range().any(has_layouts) {
            return Err(Failure::NoLayout);
        }
        if goal == Goal::Sample {
            return self.check_range(diagram);
        }
        self.share_products(diagram.nodes.len(), budget)?;
        self.count_backward(diagram, frontier, risks, budget)?;
        self.judge_interior(frontier.interior, risks)
    }

    /// An overflow anywhere reaches a sink, and from there the whole unless that sink is fixed.
    fn check_range(&self, diagram: &Diagram) -> Result<(), Failure> {
        let sinks = diagram.components.iter().map(|component| self.terms[component.sink]);
        let mut fixed = sinks.filter(|sink| sink.len == 1);
        let whole = self.whole().range();
        let fits = dot(&self.forward[whole.clone()], &self.backward[whole]).is_sound()
            && fixed.all(|sink| self.forward[sink.first as usize].is_sound());
        if fits { Ok(()) } else { Err(Failure::OutOfRange) }
    }

    /// The product of all components whose count can vary.
    pub fn whole(&self) -> Terms {
        self.terms[*self.factors.last().expect("there is always a factor")]
    }

    /// The logarithm of the number of layouts, after a count.
    pub fn ln_layouts(&self, diagram: &Diagram, interior: u32) -> f64 {
        let whole = self.whole();
        let sinks = diagram.components.iter().map(|component| self.terms[component.sink]);
        let fixed =
            sinks.filter(|sink| sink.len == 1).map(|sink| self.forward[sink.first as usize].ln());
        let free = dot(&self.forward[whole.range()], &self.backward[whole.range()]);
        // The common factor that `weigh_totals` leaves out.
        let rest = interior.min(self.free_mines - whole.least);
        let ln_factorial = |n: u32| libm::lgamma(f64::from(n + 1));
        fixed.sum::<f64>() + free.ln() + ln_factorial(interior)
            - ln_factorial(rest)
            - ln_factorial(interior - rest)
    }

    fn allocate(
        &mut self,
        diagram: &Diagram,
        mines: u32,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let all = diagram.bounds();
        if all.most - all.least > WIDEST_SPREAD {
            return Err(Failure::TooComplex);
        }
        let mut stored = 0;
        let mut place = |Bounds { least, most }| {
            let len = (most + 1).saturating_sub(least);
            stored += len as usize;
            Terms { least, len, first: (stored - len as usize) as u32 }
        };
        self.terms.clear();
        self.terms.extend(diagram.nodes.iter().map(|&bounds| place(bounds)));

        self.factors.clear();
        self.free_mines = mines;
        for component in &diagram.components {
            match self.terms[component.sink] {
                Terms { len: 1, least, .. } => self.free_mines -= least,
                _ => self.factors.push(component.sink),
            }
        }
        if self.factors.is_empty() {
            self.factors.push(self.terms.len());
            self.terms.push(place(Bounds { least: 0, most: 0 }));
        }
        // Products join the back of the queue, which makes a balanced tree.
        for pair in 0..self.factors.len() - 1 {
            let [a, b] = [0, 1].map(|side| self.terms[self.factors[2 * pair + side]]);
            let least = a.least + b.least;
            self.factors.push(self.terms.len());
            self.terms.push(place(Bounds { least, most: least + a.len + b.len - 2 }));
        }
        if stored > MOST_TERMS {
            return Err(Failure::TooComplex);
        }
        let spread = (all.most - all.least) as usize;
        let steps = stored * STEPS_A_TERM + spread * spread;
        budget.spend(steps, 1).map_err(|_| Failure::TooComplex)?;
        for numbers in [&mut self.forward, &mut self.backward] {
            numbers.clear();
            numbers.resize(stored, N::default());
        }
        Ok(())
    }

    /// Each product as (left factor, right factor, product).
    pub fn product(&self, pair: usize, node_count: usize) -> [Terms; 3] {
        let nodes = [self.factors[2 * pair], self.factors[2 * pair + 1], node_count + pair];
        nodes.map(|node| self.terms[node])
    }

    fn count_forward(&mut self, diagram: &Diagram, budget: &Budget) -> Result<(), Failure> {
        for component in &diagram.components {
            self.forward[self.terms[component.root].first as usize] = N::of(1.0);
        }
        for edges in diagram.edges.chunks(EDGES_A_LOOK) {
            go_on(budget)?;
            for edge in edges {
                let (from, to) = (self.terms[edge.from as usize], self.terms[edge.to as usize]);
                let first = (to.first + from.least + u32::from(edge.mines) - to.least) as usize;
                let (before, after) = self.forward.split_at_mut(first);
                add_scaled(after, &before[from.range()], N::of(edge.ways.into()));
            }
        }
        if self.whole().len == 1 {
            let whole = self.whole();
            self.forward[whole.first as usize] = N::of(1.0);
        }
        for pair in 0..self.factors.len() / 2 {
            let [left, right, product] = self.product(pair, diagram.nodes.len());
            let (before, after) = self.forward.split_at_mut(product.first as usize);
            for (shift, &ways) in before[left.range()].iter().enumerate() {
                go_on(budget)?;
                add_scaled(&mut after[shift..], &before[right.range()], ways);
            }
        }
        Ok(())
    }

    /// Weights each total by C(interior, the mines left for it), up to a common factor.
    fn weigh_totals(&mut self, interior: u32) -> Result<(), Failure> {
        let whole = self.whole();
        let mut weight = N::of(1.0);
        for (total, index) in (whole.least..=self.free_mines).zip(whole.range()) {
            let rest = self.free_mines - total;
            if rest <= interior {
                if !weight.is_sound() {
                    return Err(Failure::OutOfRange);
                }
                self.backward[index] = weight;
                weight = weight * N::of(f64::from(rest) / f64::from(interior - rest + 1));
            }
        }
        Ok(())
    }

    fn share_products(&mut self, node_count: usize, budget: &Budget) -> Result<(), Failure> {
        for pair in (0..self.factors.len() / 2).rev() {
            let [left, right, product] = self.product(pair, node_count);
            let (factors, weights) = self.backward.split_at_mut(product.first as usize);
            for (one, other) in [(left, right), (right, left)] {
                for (shift, weight) in factors[one.range()].iter_mut().enumerate() {
                    go_on(budget)?;
                    *weight = dot(&self.forward[other.range()], &weights[shift..]);
                }
            }
        }
        Ok(())
    }

    fn count_backward(
        &mut self,
        diagram: &Diagram,
        frontier: &Frontier,
        risks: &mut GroupRisks,
        budget: &Budget,
    ) -> Result<(), Failure> {
        for sink in diagram.components.iter().map(|component| self.terms[component.sink]) {
            // With only one count of mines, a component is independent of all the rest.
            if sink.len == 1 {
                self.backward[sink.first as usize] = N::of(1.0);
            }
        }
        self.mined.clear();
        self.mined.resize(frontier.groups.len(), N::default());
        risks.allowed.clear();
        risks.allowed.resize(frontier.groups.len(), MineCounts::NONE);
        for edges in diagram.edges.rchunks(EDGES_A_LOOK) {
            go_on(budget)?;
            for edge in edges.iter().rev() {
                let (from, to) = (self.terms[edge.from as usize], self.terms[edge.to as usize]);
                let first = (to.first + from.least + u32::from(edge.mines) - to.least) as usize;
                let (before, after) = self.backward.split_at_mut(first);
                let ways = N::of(edge.ways.into());
                let mut layouts = N::default();
                let own = before[from.range()].iter_mut().zip(&self.forward[from.range()]);
                for ((weight, &reaching), &finishing) in own.zip(&*after) {
                    let through = finishing * ways;
                    *weight = *weight + through;
                    layouts = layouts + reaching * through;
                }
                let group = edge.group as usize;
                self.mined[group] = self.mined[group] + layouts * N::of(edge.mines.into());
                risks.allowed[group].insert_if(edge.mines, !layouts.is_zero());
            }
        }

        risks.probabilities.clear();
        for component in &diagram.components {
            let layouts = self.backward[self.terms[component.root].first as usize];
            for group in component.groups.clone() {
                let size = frontier.groups[group].size;
                let share = self.mined[group].share_of(layouts) / f64::from(size);
                if !layouts.is_sound() || !share.is_finite() {
                    return Err(Failure::OutOfRange);
                }
                risks.probabilities.push(probability(share, risks.allowed[group], size));
            }
        }
        Ok(())
    }

    fn judge_interior(&self, interior: u32, risks: &mut GroupRisks) -> Result<(), Failure> {
        let whole = self.whole();
        let (mut all, mut mined, mut allowed) = (N::default(), N::default(), MineCounts::NONE);
        for (total, index) in (whole.least..=self.free_mines).zip(whole.range()) {
            let (rest, layouts) =
                (self.free_mines - total, self.forward[index] * self.backward[index]);
            if !layouts.is_zero() {
                all = all + layouts;
                mined = mined + layouts * N::of(rest.into());
                allowed.insert_if(0, rest < interior);
                allowed.insert_if(1, rest > 0);
            }
        }
        let share = mined.share_of(all) / f64::from(interior.max(1));
        risks.probabilities.push(probability(share, allowed, 1));
        risks.allowed.push(allowed);
        if all.is_sound() { Ok(()) } else { Err(Failure::OutOfRange) }
    }
}

#[inline]
fn go_on(budget: &Budget) -> Result<(), Failure> {
    if budget.is_stopped() { Err(Failure::TooComplex) } else { Ok(()) }
}

/// Exactly 0 or 1 for what is certain, and for nothing else.
#[inline]
fn probability(share: f64, allowed: MineCounts, size: u8) -> f64 {
    match allowed.certainty(size) {
        Certainty::Safe => 0.0,
        Certainty::Mine => 1.0,
        _ => share.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
    }
}

#[inline]
fn add_scaled<N: Number>(sums: &mut [N], terms: &[N], factor: N) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = *sum + term * factor;
    }
}

#[inline]
fn dot<N: Number>(a: &[N], b: &[N]) -> N {
    a.iter().zip(b).fold(N::default(), |sum, (&a, &b)| sum + a * b)
}
