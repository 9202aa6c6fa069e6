//! Scores a guess by the chance of surviving it and the move after it.

use clearwater_board::{Cell, Grid, Tile, View};

use super::{Odds, is_whole, tune};
use crate::Solver;

pub(super) fn best(
    solver: &mut Solver,
    view: &View,
    odds: &Odds,
    flips: &Grid<f64>,
) -> Option<Cell> {
    let mut outlook = Outlook { solver, view: view.clone(), flips };
    let bonus = |cell| 1.0 + tune(3) * flips[cell] / (1.0 - odds.risks[cell]);
    let margin = if tune(6) > 0.0 { tune(8) } else { 0.0 };
    let mut scored = Vec::new();
    let mut best = 0.0;
    for cell in candidates(view, odds, bonus, tune(4) as usize) {
        if let Some(score) = outlook.score(odds, cell, best * (1.0 - margin) / bonus(cell), false) {
            best = f64::max(best, score * bonus(cell));
            scored.push((score * bonus(cell), cell));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.retain(|&(score, _)| score >= best * (1.0 - margin));
    scored.truncate(tune(6).max(1.0) as usize);
    let mut best = (0.0, scored.first()?.1);
    for &(_, cell) in scored.iter().filter(|_| scored.len() > 1) {
        if let Some(score) = outlook.score(odds, cell, best.0 / bonus(cell), true) {
            best = (score * bonus(cell), cell);
        }
    }
    Some(best.1)
}

/// The cells worth a look, the most promising first.
fn candidates(view: &View, odds: &Odds, bonus: impl Fn(Cell) -> f64, most_far: usize) -> Vec<Cell> {
    let size = view.size();
    let promise = |cell| (1.0 - odds.risks[cell]) * bonus(cell);
    let mut cells: Vec<_> = odds.undecided.iter().map(|&cell| (promise(cell), cell)).collect();
    let living = cells.iter().filter(|&&(_, cell)| !is_dead(odds, cell));
    let best = living.map(|&(promise, _)| promise).fold(0.0, f64::max);
    cells.retain(|&(promise, _)| promise >= best * (1.0 - tune(0)));

    let mut is_far = odds.risks.map(super::is_undecided);
    for (clue, _) in view.tiles().iter().filter(|(_, tile)| matches!(tile, Tile::Open(1..))) {
        size.block(clue).cells().for_each(|near| is_far[near] = false);
    }
    let (mut far, mut near): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|&(_, cell)| is_far[cell]);
    // A far cell tells most where few of its neighbours are far too.
    far.sort_by_cached_key(|&(_, cell)| {
        let block = size.block(cell).cells();
        let strangers = block.clone().filter(|&near| is_far[near]).count() as f64;
        ((strangers + block.map(|near| odds.risks[near].fract()).sum::<f64>() * tune(11)
            - 20.0 * (bonus(cell) - 1.0))
            * 1e3) as i64
    });
    near.extend(far.into_iter().take(most_far));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    near.into_iter().map(|(_, cell)| cell).take(40).collect()
}

/// Whether the cell can show only one number. Its block then always holds as many mines, and the
/// risks there add up to a whole number, which they hardly ever do otherwise.
fn is_dead(odds: &Odds, cell: Cell) -> bool {
    is_whole(odds.risks.rows_in(odds.risks.size().block(cell)).flatten().sum())
}

struct Outlook<'a> {
    solver: &'a mut Solver,
    view: View,
    flips: &'a Grid<f64>,
}

impl Outlook<'_> {
    /// `None` if the cell tells nothing, or scores no more than `floor`.
    fn score(&mut self, odds: &Odds, cell: Cell, floor: f64, looks_deeper: bool) -> Option<f64> {
        let risks = self.view.size().neighbours(cell).map(|near| odds.risks[near]);
        let least = risks.clone().filter(|&risk| risk == 1.0).count() as u8;
        let most = risks.clone().filter(|&risk| risk > 0.0).count() as u8;
        let expected: f64 = risks.sum();
        let mut clues: Vec<_> = (least..=most).collect();
        clues.sort_by_key(|&clue| ((f64::from(clue) - expected).abs() * 100.0) as u32);

        let (tile, safety) = (self.view.tile(cell), 1.0 - odds.risks[cell]);
        let ceiling = (1.0 + tune(2) + tune(10));
        let (mut score, mut unseen, mut outcomes) = (0.0, safety, 0);
        for clue in clues {
            if unseen < 1e-9
                || score + unseen * ceiling * (1.0 + tune(13) * (3.0 * safety / unseen).ln())
                    <= floor
            {
                break;
            }
            self.view.set_tile(cell, Tile::Open(clue));
            if let Ok(after) = Odds::of(self.solver, &self.view) {
                let chance = (after.ln_layouts - odds.ln_layouts).exp();
                score += chance
                    * (1.0 + tune(13) * (safety / chance).ln())
                    * 1.0
                    * self.prospects(odds, &after, cell, looks_deeper && chance > 0.02);
                unseen -= chance;
                outcomes += 1;
            }
        }
        self.view.set_tile(cell, tile);
        (outcomes > 1 && score > floor).then_some(score)
    }

    /// About the chance of surviving the next move. A second good move is worth something too.
    fn prospects(&mut self, before: &Odds, after: &Odds, played: Cell, looks_deeper: bool) -> f64 {
        let (mut best, mut second, mut freed) = (0.0, 0.0, 0.0);
        for &cell in &before.undecided {
            let safety = 1.0 - after.risks[cell];
            let safety = if safety > 0.0 && safety < 1.0 && cell.distance(played) > 1 {
                (safety + tune(16) * self.flips[cell].min(after.risks[cell])).min(0.9999)
            } else {
                safety
            };
            if (safety > second || safety == 1.0) && cell != played && !is_dead(after, cell) {
                (best, second) = (safety.max(best), safety.min(best));
                freed += f64::from(safety == 1.0);
            }
        }
        if best == 0.0 {
            return after.safest().map_or(1.0 + tune(2) + tune(10), |cell| 1.0 - after.risks[cell]);
        }
        if looks_deeper && best < 1.0 {
            let replies =
                candidates(&self.view, after, |_| 1.0, 2).into_iter().take(tune(7) as usize);
            let deeper = replies
                .fold(0.0, |best, cell| self.score(after, cell, best, false).unwrap_or(best));
            return if deeper > 0.0 { (deeper / tune(14)).min(1.0) } else { best };
        }
        best += tune(15) * (best - 0.8).min(0.0) * -1.0;
        let second = if second == 0.0 { best } else { second };
        best + tune(1) * (second - best)
            + if best == 1.0 { tune(2) + tune(10) * (1.0 - 1.0 / freed) } else { 0.0 }
    }
}
