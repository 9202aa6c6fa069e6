//! The shapes that a board can have. A new one is one more entry in [`DESIGNS`].

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BoardError, tiling::Tiling};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub(crate) struct Design {
    name: &'static str,
    /// `None` for Penrose's rhombs, which never repeat.
    pub tiling: Option<Tiling>,
    pub counts_knight_moves: bool,
    can_wrap: bool,
    /// Whether one random Expert layout in ten needs no guess. Cells with few neighbours make it rare.
    is_often_solvable: bool,
    /// Beginner, Intermediate and Expert: width, height, and the mines that leave as large a share
    /// of zeros as on squares.
    presets: [(u16, u16, u32); 3],
}

const SQUARES: Design = Design {
    name: "squares",
    tiling: Some(Tiling {
        rows: &[&[&[[0, 0], [1, 0], [1, 1], [0, 1]]]],
        step: [1, 1],
        stagger: 0,
        stretch: 1.0,
    }),
    counts_knight_moves: false,
    can_wrap: true,
    is_often_solvable: true,
    presets: [(9, 9, 10), (16, 16, 40), (30, 16, 99)],
};

#[rustfmt::skip]
static DESIGNS: &[Design] = &[
    SQUARES,
    Design {
        name: "hexagons",
        tiling: Some(Tiling {
            rows: &[&[&[[1, 0], [2, 1], [2, 3], [1, 4], [0, 3], [0, 1]]]],
            step: [2, 3], stagger: 1, stretch: 1.0 / ROOT_3,
        }),
        counts_knight_moves: false, can_wrap: true, is_often_solvable: true,
        presets: [(9, 9, 12), (16, 16, 50), (30, 16, 121)],
    },
    Design {
        name: "triangles",
        tiling: Some(Tiling {
            rows: &[
                &[&[[1, 0], [2, 1], [0, 1]], &[[1, 0], [3, 0], [2, 1]]],
                &[&[[0, 1], [2, 1], [1, 2]], &[[2, 1], [3, 2], [1, 2]]],
            ],
            step: [2, 2], stagger: 0, stretch: ROOT_3,
        }),
        counts_knight_moves: false, can_wrap: true, is_often_solvable: true,
        presets: [(9, 9, 7), (16, 16, 30), (30, 16, 72)],
    },
    Design {
        name: "octagons",
        tiling: Some(Tiling {
            rows: &[
                &[
                    &[[7, 0], [17, 0], [24, 7], [24, 17], [17, 24], [7, 24], [0, 17], [0, 7]],
                    &[[24, 7], [34, 7], [34, 17], [24, 17]],
                ],
                &[
                    &[[7, 24], [17, 24], [17, 34], [7, 34]],
                    &[[24, 17], [34, 17], [41, 24], [41, 34], [34, 41], [24, 41], [17, 34], [17, 24]],
                ],
            ],
            step: [34, 34], stagger: 0, stretch: 1.0,
        }),
        counts_knight_moves: false, can_wrap: false, is_often_solvable: false,
        presets: [(9, 9, 13), (16, 16, 52), (30, 16, 130)],
    },
    Design {
        name: "cairo",
        tiling: Some(Tiling {
            rows: &[
                &[
                    &[[0, 0], [-11, -3], [-14, -14], [-3, -17], [3, -11]],
                    &[[0, 0], [3, -11], [14, -14], [17, -3], [11, 3]],
                ],
                &[
                    &[[0, 0], [-3, 11], [-14, 14], [-17, 3], [-11, -3]],
                    &[[0, 0], [11, 3], [14, 14], [3, 17], [-3, 11]],
                ],
            ],
            step: [28, 28], stagger: 0, stretch: 1.0,
        }),
        counts_knight_moves: false, can_wrap: false, is_often_solvable: false,
        presets: [(9, 9, 11), (16, 16, 44), (30, 16, 109)],
    },
    Design {
        name: "kagome",
        tiling: Some(Tiling {
            rows: &[&[
                &[[1, 0], [3, 0], [4, 1], [3, 2], [1, 2], [0, 1]],
                &[[3, 0], [5, 0], [4, 1]],
                &[[4, 1], [5, 2], [3, 2]],
            ]],
            step: [4, 2], stagger: 2, stretch: ROOT_3,
        }),
        counts_knight_moves: false, can_wrap: false, is_often_solvable: false,
        presets: [(9, 9, 12), (16, 16, 45), (30, 16, 108)],
    },
    Design {
        name: "florets",
        tiling: Some(Tiling {
            rows: &[
                &[
                    &[[0, 0], [-18, 2], [-24, -2], [-21, -7], [-12, -8]],
                    &[[0, 0], [-12, -8], [-9, -13], [0, -14], [6, -10]],
                    &[[0, 0], [6, -10], [15, -11], [21, -7], [18, -2]],
                ],
                &[
                    &[[0, 0], [-6, 10], [-15, 11], [-21, 7], [-18, 2]],
                    &[[0, 0], [12, 8], [9, 13], [0, 14], [-6, 10]],
                    &[[0, 0], [18, -2], [24, 2], [21, 7], [12, 8]],
                ],
            ],
            step: [42, 21], stagger: 21, stretch: ROOT_3,
        }),
        counts_knight_moves: false, can_wrap: false, is_often_solvable: false,
        presets: [(9, 9, 9), (16, 16, 38), (30, 16, 93)],
    },
    Design {
        name: "penrose",
        tiling: None,
        counts_knight_moves: false, can_wrap: false, is_often_solvable: false,
        presets: [(9, 9, 9), (16, 16, 36), (30, 16, 88)],
    },
    Design {
        name: "knight",
        counts_knight_moves: true, can_wrap: false,
        presets: [(9, 9, 12), (16, 16, 44), (30, 16, 108)],
        ..SQUARES
    },
];

/// A kind of cell, and whether the board wraps both ways. Written `hexagons` or
/// `wrapped hexagons`, which is also how it is stored.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "NamedShape", into = "NamedShape")]
#[ts(as = "NamedShape")]
pub struct Shape {
    design: u8,
    wraps: bool,
}

#[derive(Serialize, Deserialize, TS)]
struct NamedShape {
    name: String,
    wraps: bool,
}

impl Shape {
    /// Plain squares, which do not wrap.
    pub const SQUARES: Self = Self { design: 0, wraps: false };

    /// Every shape that does not wrap.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..DESIGNS.len() as u8).map(|design| Self { design, wraps: false })
    }

    /// Every shape, and then those that wrap.
    pub fn all_with_wrapped() -> impl Iterator<Item = Self> + Clone {
        Self::all().chain(Self::all().filter_map(|shape| shape.wrapped(true).ok()))
    }

    pub fn named(name: &str) -> Result<Self, BoardError> {
        let found = Self::all().find(|shape| shape.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| BoardError::UnknownShape(name.into()))
    }

    pub fn wrapped(self, wraps: bool) -> Result<Self, BoardError> {
        match wraps && !self.design().can_wrap {
            true => Err(BoardError::CannotWrap(self.name().into())),
            false => Ok(Self { wraps, ..self }),
        }
    }

    pub fn name(self) -> &'static str {
        self.design().name
    }

    pub fn wraps(self) -> bool {
        self.wraps
    }

    pub fn is_often_solvable(self) -> bool {
        self.design().is_often_solvable
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        *self == Self::SQUARES
    }

    /// The most that a board's width or height may be.
    pub fn longest_side(self) -> u16 {
        if self.is_plain() { 1000 } else { 150 }
    }

    pub(crate) fn design(self) -> &'static Design {
        &DESIGNS[usize::from(self.design)]
    }

    pub(crate) fn preset_figures(self) -> [(u16, u16, u32); 3] {
        self.design().presets
    }

    pub(crate) fn list(can_wrap_only: bool) -> String {
        let designs = DESIGNS.iter().filter(|design| design.can_wrap || !can_wrap_only);
        designs.map(|design| design.name).collect::<Vec<_>>().join(", ")
    }
}

impl From<Shape> for NamedShape {
    fn from(shape: Shape) -> Self {
        Self { name: shape.name().into(), wraps: shape.wraps }
    }
}

impl TryFrom<NamedShape> for Shape {
    type Error = BoardError;

    fn try_from(NamedShape { name, wraps }: NamedShape) -> Result<Self, BoardError> {
        Self::named(&name)?.wrapped(wraps)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.wraps { "wrapped " } else { "" }, self.name())
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Shape {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let name = text.strip_prefix("wrapped ");
        Self::named(name.unwrap_or(text))?.wrapped(name.is_some())
    }
}
