use serde::Serialize;
use ts_rs::TS;

/// In clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn turned(self, quarters: u32) -> Self {
        Self::ALL[(self as usize + quarters as usize) % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pipe {
    Start,
    End,
    Straight,
    Bend,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ChannelTile")]
pub struct Tile {
    pub shape: Pipe,
    /// Quarter turns clockwise. It keeps counting, so that a turn is never drawn backwards.
    pub turns: u32,
    pub openings: Vec<Side>,
}

impl Tile {
    /// Unturned, every shape opens north, a straight south too, and a bend east.
    pub fn new(shape: Pipe, turns: u32) -> Self {
        let sides: &[_] = match shape {
            Pipe::Start | Pipe::End => &[Side::North],
            Pipe::Straight => &[Side::North, Side::South],
            Pipe::Bend => &[Side::North, Side::East],
        };
        Self { shape, turns, openings: sides.iter().map(|side| side.turned(turns)).collect() }
    }
}

/// A square of tiles in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Puzzle {
    pub side: usize,
    pub tiles: Vec<Tile>,
}

impl Puzzle {
    pub fn beside(&self, place: usize, side: Side) -> Option<usize> {
        let (x, y) = (place % self.side, place / self.side);
        match side {
            Side::North => place.checked_sub(self.side),
            Side::East => (x + 1 < self.side).then_some(place + 1),
            Side::South => (y + 1 < self.side).then_some(place + self.side),
            Side::West => (x > 0).then(|| place - 1),
        }
    }

    /// The tiles that the water reaches, from the start on.
    pub fn flow(&self) -> Vec<usize> {
        let start = self.tiles.iter().position(|tile| tile.shape == Pipe::Start);
        let next = |&(place, entry): &(usize, Option<Side>)| {
            let exit = *self.tiles[place].openings.iter().find(|&&side| Some(side) != entry)?;
            let (next, entry) = (self.beside(place, exit)?, exit.turned(2));
            self.tiles[next].openings.contains(&entry).then_some((next, Some(entry)))
        };
        std::iter::successors(start.map(|start| (start, None)), next)
            .map(|(place, _)| place)
            .collect()
    }

    pub fn is_joined(&self) -> bool {
        self.flow().last().is_some_and(|&place| self.tiles[place].shape == Pipe::End)
    }
}
