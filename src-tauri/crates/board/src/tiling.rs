//! Outlines for a pattern that repeats.

/// Whole numbers, so that cells which meet have exactly the same corner.
pub(crate) type Corner = [i32; 2];

/// A block of cells that is repeated across and down.
pub(crate) struct Tiling {
    /// Each cell's corners, clockwise. The rows and their order give the cells their addresses.
    pub rows: &'static [&'static [&'static [Corner]]],
    /// From one block to the next, across and down.
    pub step: Corner,
    /// How far every second row of blocks is moved across.
    pub stagger: i32,
    /// The length of a unit down, in units across.
    pub stretch: f64,
}

impl Tiling {
    /// The columns and rows of whole blocks with about `width` times `height` cells, in about
    /// those proportions.
    pub fn fit(&self, width: u16, height: u16, wraps: bool) -> (u16, u16) {
        let (columns, rows) = self.block();
        let blocks = f64::from(width) * f64::from(height) / (columns * rows) as f64;
        let block_aspect = f64::from(self.step[0]) / (f64::from(self.step[1]) * self.stretch);
        let ideal_down = (blocks * block_aspect * f64::from(height) / f64::from(width)).sqrt();
        // Staggered rows meet again only in pairs.
        let unit = if wraps && self.stagger != 0 { 2.0 } else { 1.0 };
        let rounded = |down: f64| (down / unit).round().max(1.0) * unit;
        let across = (blocks / rounded(ideal_down)).round().max(1.0);
        // The longer side makes up for the rounding of the shorter.
        let down = rounded(if across < ideal_down { blocks / across } else { ideal_down });
        (across as u16 * columns as u16, down as u16 * rows as u16)
    }

    /// The outline of the cell at an address.
    pub fn outline(&self, x: usize, y: usize) -> Vec<Corner> {
        let (columns, rows) = self.block();
        let (across, down) = ((x / columns) as i32, (y / rows) as i32);
        let (left, top) = (across * self.step[0] + down % 2 * self.stagger, down * self.step[1]);
        self.rows[y % rows][x % columns].iter().map(|[x, y]| [left + x, top + y]).collect()
    }

    /// How far a board of so many cells reaches before it would repeat.
    pub fn period(&self, width: u16, height: u16) -> Corner {
        let (columns, rows) = self.block();
        let blocks = [i32::from(width) / columns as i32, i32::from(height) / rows as i32];
        [blocks[0] * self.step[0], blocks[1] * self.step[1]]
    }

    fn block(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }
}
