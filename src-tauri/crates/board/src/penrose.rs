//! Penrose's rhombs, by de Bruijn's method: five families of parallel lines, where each crossing of
//! two lines is a rhomb whose sides are at right angles to them.
//!
//! Only exact operations are used, so every machine gets the same cells in the same order.

use crate::tiling::Corner;

/// The length of a side in the units of a corner.
const SIDE: f64 = 10_000.0;
/// Each family's shift. Five equal ones that add up to a whole number put a star in the middle.
const SHIFT: f64 = 0.2;
/// Of a thick and a thin rhomb in their usual mix, in square sides.
const MEAN_AREA: f64 = 0.8123;
/// A rhomb lies about this many sides from the middle for each line that its crossing does.
const SIDES_A_LINE: f64 = 2.5;

/// A strip of fewer rhombs across would fall apart.
const NARROWEST: u16 = 3;

/// The columns and rows for about `width` times `height` cells.
pub(crate) fn fit(width: u16, height: u16) -> (u16, u16) {
    let side = |own: u16, other: u16| (own * other / other.max(NARROWEST)).max(NARROWEST);
    (side(width, height), side(height, width))
}

/// The `width` times `height` rhombs that best fill those proportions, in rows of `width`.
pub(crate) fn outlines(width: usize, height: usize) -> Vec<Vec<Corner>> {
    let radius = ((width.pow(2) + height.pow(2)) as f64 * MEAN_AREA).sqrt() / 2.0;
    let mut rhombs = rhombs((radius / SIDES_A_LINE) as i32 + 2);
    let centre =
        |rhomb: &[Corner; 4]| [0, 1].map(|axis| i64::from(rhomb[0][axis] + rhomb[2][axis]));
    rhombs.sort_by_cached_key(|rhomb| {
        let [x, y] = centre(rhomb);
        ((x.abs() * height as i64).max(y.abs() * width as i64), x * x + y * y)
    });
    rhombs.truncate(width * height);
    rhombs.sort_by_key(|rhomb| centre(rhomb)[1]);
    rhombs.chunks_mut(width).for_each(|row| row.sort_by_key(|rhomb| centre(rhomb)[0]));
    rhombs.into_iter().map(Vec::from).collect()
}

/// Those of the lines up to `reach` from the middle.
fn rhombs(reach: i32) -> Vec<[Corner; 4]> {
    let directions = directions();
    let mut rhombs = Vec::new();
    // A family and one of the next two, which keeps every outline clockwise.
    for (first, second) in (0..5).flat_map(|first| [1, 2].map(|on| (first, (first + on) % 5))) {
        let ([ax, ay], [bx, by]) = (directions[first], directions[second]);
        for (a, b) in (-reach..=reach).flat_map(|a| (-reach..=reach).map(move |b| (a, b))) {
            let (along_a, along_b) = (f64::from(a) - SHIFT, f64::from(b) - SHIFT);
            let sine = ax * by - ay * bx;
            let (x, y) =
                ((along_a * by - along_b * ay) / sine, (along_b * ax - along_a * bx) / sine);
            // A corner is a region between lines, named by the next line of each family.
            let mut lines = directions.map(|[dx, dy]| (x * dx + y * dy + SHIFT).ceil() as i32);
            rhombs.push([(0, 0), (1, 0), (1, 1), (0, 1)].map(|(past_a, past_b)| {
                (lines[first], lines[second]) = (a + past_a, b + past_b);
                [0, 1].map(|axis| {
                    let steps =
                        lines.iter().zip(directions).map(|(&n, to)| f64::from(n) * to[axis]);
                    (steps.sum::<f64>() * SIDE).round() as i32
                })
            }));
        }
    }
    rhombs
}

/// Up, and then each fifth of a turn clockwise.
fn directions() -> [[f64; 2]; 5] {
    let cosines = [(5_f64.sqrt() - 1.0) / 4.0, -(5_f64.sqrt() + 1.0) / 4.0];
    let [near, far] = cosines.map(|cosine| [(1.0 - cosine * cosine).sqrt(), -cosine]);
    [[0.0, -1.0], near, far, [-far[0], far[1]], [-near[0], near[1]]]
}
