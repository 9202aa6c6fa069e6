//! Every clue that a layout could show under a recipe's rules.

use clearwater_board::chance;
use rand::Rng;

use super::cells::{Cells, Line};
use crate::{CellId, Clue, Kind, Recipe, Rule, Twist};

pub(super) struct Candidates<'a> {
    recipe: &'a Recipe,
    is_mine: &'a [bool],
    doubles: &'a [CellId],
    /// Each with the rule that lets it be left out, if one does.
    pub list: Vec<(Clue, Option<Twist>)>,
}

impl<'a> Candidates<'a> {
    pub fn of(
        recipe: &'a Recipe,
        (cells, lines): (&Cells, &[Line]),
        is_mine: &'a [bool],
        doubles: &'a [CellId],
        rng: &mut impl Rng,
    ) -> Self {
        let mut all = Self { recipe, is_mine, doubles, list: Vec::new() };
        for cell in (0..cells.len() as CellId).filter(|&cell| !is_mine[cell as usize]) {
            let mut number = all.total(&cells.counted[cell as usize], None);
            number.on = Some(cell);
            if recipe.has(Twist::Liar) {
                let is_low = number.count > 0 && chance(rng, 0.5);
                (number.rule, number.count) =
                    (Rule::Liar, number.count + 1 - 2 * u32::from(is_low));
            }
            if has_rings(recipe) {
                all.add_runs(Clue { cells: cells.ring(cell), ring: true, ..number.clone() });
            }
            all.list.push((number, recipe.has(Twist::Hidden).then_some(Twist::Hidden)));
        }
        for Line { cells, at } in lines {
            let line = Clue { at: Some(*at), ..all.total(cells, Some(Kind::Line)) };
            all.add_runs(line.clone());
            all.list.extend(recipe.has(Twist::Lines).then_some((line, Some(Twist::Lines))));
        }
        for region in if recipe.has(Twist::Regions) { cells.regions(rng) } else { Vec::new() } {
            all.list.push((all.total(&region, Some(Kind::Region)), Some(Twist::Regions)));
        }
        all
    }

    fn total(&self, cells: &[CellId], kind: Option<Kind>) -> Clue {
        let times = |&cell: &CellId| {
            std::iter::repeat_n(cell, 1 + usize::from(self.doubles.contains(&cell)))
        };
        let counted = cells.iter().flat_map(times);
        let count = counted.clone().filter(|&cell| self.is_mine[cell as usize]).count();
        Clue { kind, ..Clue::exact(None, counted, count as u32) }
    }

    /// The same clue, saying also whether its mines are together. It comes just before the plain one.
    fn add_runs(&mut self, clue: Clue) {
        let is_plain = !clue.counted().any(|cell| self.doubles.contains(&cell));
        let says_more = (2..clue.counted().count() as u32).contains(&clue.count);
        if self.recipe.has(Twist::Runs) && is_plain && says_more {
            let together = Clue { rule: Rule::Together, ..clue };
            let is_true = together.holds(|cell| self.is_mine[cell as usize]);
            let rule = if is_true { Rule::Together } else { Rule::Apart };
            self.list.push((Clue { rule, ..together }, Some(Twist::Runs)));
        }
    }
}

/// A liar or a plus has no runs, so there they go along lines.
fn has_rings(recipe: &Recipe) -> bool {
    recipe.has(Twist::Runs) && !recipe.has(Twist::Liar) && !recipe.has(Twist::Cross)
}

pub(super) fn has_lines(recipe: &Recipe) -> bool {
    recipe.has(Twist::Lines) || (recipe.has(Twist::Runs) && !has_rings(recipe))
}
