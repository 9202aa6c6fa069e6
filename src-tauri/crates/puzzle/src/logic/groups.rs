//! Steps that take groups off a clue. Where another clue shares some of its cells, those hold at
//! least and at most so many mines, and that limits what is left for its other cells.

use super::{Group, Logic, Reason, Step, terms::Mask};
use crate::{CellId, ClueId};

/// Sets of groups tried for one clue.
const MOST_TRIES: u32 = 3000;

/// The unknown cells that another clue shares with the one in hand.
#[derive(Clone, Copy, Default)]
pub(super) struct Overlap {
    source: ClueId,
    cells: Mask,
    weight: i32,
    /// Whether the two clues count some cell differently, which makes it of no use.
    is_uneven: bool,
    least: i32,
    most: i32,
}

type Figure = fn(&Overlap) -> i32;

struct Choosing {
    clue: ClueId,
    cells: Vec<(CellId, i32)>,
    overlaps: Vec<Overlap>,
    chosen: Vec<Overlap>,
    tries: u32,
}

impl Logic<'_> {
    /// One with at most `most_groups`.
    pub(super) fn groups_step(&mut self, clue: ClueId, most_groups: usize) -> Option<Step> {
        let terms = &self.terms[clue as usize];
        let (room, (least, most)) = (self.sums[clue as usize].room, self.range(clue)?);
        // A heavy cell is settled by less than the whole, and a liar can lose one of its two sums.
        let slack = terms.heaviest - 1 + 2 * i32::from(terms.skipped.is_some());
        if room > Mask::BITS as i32 || (least == 0 && most == room && slack == 0) {
            return None;
        }
        let cells: Vec<_> = terms.unknown(&self.states).collect();
        let overlaps = self.overlaps_with(clue, &cells);
        let mut choosing = Choosing { clue, cells, overlaps, chosen: Vec::new(), tries: 0 };
        // Enough mines in the groups make the rest safe, and enough safe cells make it mines.
        let aims: [(Figure, i32); 2] =
            [(|it| it.least, most), (|it| it.weight - it.most, room - least)];
        aims.into_iter().find_map(|(gain, wanted)| {
            choosing.overlaps.sort_by_key(|overlap| -gain(overlap));
            self.choose(&mut choosing, 0, most_groups, gain, wanted - slack)
        })
    }

    /// Those that limit their cells in some way.
    fn overlaps_with(&mut self, clue: ClueId, cells: &[(CellId, i32)]) -> Vec<Overlap> {
        let mut sources = Vec::new();
        for (place, &(cell, weight)) in cells.iter().enumerate() {
            for &(source, theirs) in &self.counters[cell as usize] {
                if source != clue && self.is_shown[source as usize] {
                    let overlap = &mut self.overlaps[source as usize];
                    sources.extend((overlap.cells == 0).then_some(source));
                    overlap.cells |= 1 << place;
                    overlap.weight += weight;
                    overlap.is_uneven |= theirs != weight;
                }
            }
        }
        self.work += sources.len() as u64;
        let limited = |source: ClueId| {
            let overlap = std::mem::take(&mut self.overlaps[source as usize]);
            let (least, most) = self.range(source).filter(|_| !overlap.is_uneven)?;
            let elsewhere = self.sums[source as usize].room - overlap.weight;
            let (least, most) = ((least - elsewhere).max(0), most.min(overlap.weight));
            (least > 0 || most < overlap.weight).then_some(Overlap {
                source,
                least,
                most,
                ..overlap
            })
        };
        sources.into_iter().filter_map(limited).collect()
    }

    /// Adds overlaps from the `first` on, the best first, while they can still gain what is wanted.
    fn choose(
        &mut self,
        choosing: &mut Choosing,
        first: usize,
        groups_left: usize,
        gain: Figure,
        wanted: i32,
    ) -> Option<Step> {
        let taken = choosing.chosen.iter().fold(0, |all, overlap| all | overlap.cells);
        for at in first..choosing.overlaps.len() {
            let overlap = choosing.overlaps[at];
            let is_hopeless = gain(&overlap) == 0 || gain(&overlap) * (groups_left as i32) < wanted;
            if groups_left == 0 || is_hopeless || choosing.tries > MOST_TRIES {
                break;
            }
            if overlap.cells & taken != 0 {
                continue;
            }
            (choosing.tries, self.work) = (choosing.tries + 1, self.work + 1);
            choosing.chosen.push(overlap);
            let wanted = wanted - gain(&overlap);
            let step = (wanted <= 0).then(|| self.step_from(choosing)).flatten();
            let step =
                step.or_else(|| self.choose(choosing, at + 1, groups_left - 1, gain, wanted));
            choosing.chosen.pop();
            if step.is_some() {
                return step;
            }
        }
        None
    }

    fn step_from(&self, Choosing { clue, cells, chosen, .. }: &Choosing) -> Option<Step> {
        let sum = |figure: Figure| chosen.iter().map(figure).sum::<i32>();
        let (sums, low, high) = (self.sums[*clue as usize], sum(|it| it.least), sum(|it| it.most));
        let rest = sums.room - sum(|it| it.weight);
        let (least, most) = self.terms[*clue as usize].range(sums.found, low, high + rest)?;
        let (least, most) = ((least - high).max(0), (most - low).min(rest));
        let among = |mask: Mask| {
            cells
                .iter()
                .enumerate()
                .filter(move |(place, _)| mask >> place & 1 == 1)
                .map(|it| *it.1)
        };
        let settle = |(cell, weight): (CellId, i32)| {
            (weight > most || rest - weight < least).then_some((cell, weight <= most))
        };
        let taken = chosen.iter().fold(0, |all, overlap| all | overlap.cells);
        let settled: Vec<_> = among(!taken).filter_map(settle).collect();
        let group = |overlap: &Overlap| Group {
            source: self.reading(overlap.source),
            cells: among(overlap.cells).map(|(cell, _)| cell).collect(),
            least: overlap.least as u32,
            most: overlap.most as u32,
        };
        (!settled.is_empty()).then(|| {
            let (reading, groups) = (self.reading(*clue), chosen.iter().map(group).collect());
            let reason = Reason::Groups { reading, groups, least: least as u32, most: most as u32 };
            Step::new(reason, &settled)
        })
    }
}
