//! The boards and time limits on offer, and the checking of those that a player types.

use clearwater_board::{Level, Shape, Size};
use clearwater_channel::Extent;
use clearwater_coach::Pattern;
use clearwater_generator::FAIR_MOST_CELLS;
use clearwater_history::LONGEST_NAME;
use clearwater_play::{Mode, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::shapes::ShapeChoice;

/// Of plain squares, the easiest first.
const PRESETS: [(PresetName, &str); 6] = [
    (PresetName::Beginner, "9x9/10"),
    (PresetName::RankedBeginner, "8x8/10"),
    (PresetName::Relaxed, "15x15/30"),
    (PresetName::Intermediate, "16x16/40"),
    (PresetName::Expert, "30x16/99"),
    (PresetName::Evil, "30x20/130"),
];
const USUAL_LIMITS: [u32; 6] = [15, 30, 60, 120, 300, 600];
pub const LONGEST_LIMIT: u32 = 86_400;
const EASY_SECONDS_A_MINE: f64 = 2.5;
/// No-guess boards can be made at this density in every ordinary shape.
const WORKABLE_DENSITY: f64 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PresetName {
    Beginner,
    Intermediate,
    Expert,
    Evil,
    RankedBeginner,
    Relaxed,
}

impl PresetName {
    pub(crate) fn of(level: Level) -> Option<Self> {
        Preset::all_of(level.shape()).into_iter().find(|it| it.level == level).map(|it| it.name)
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Preset {
    name: PresetName,
    pub(crate) level: Level,
}

impl Preset {
    pub(crate) fn all_of(shape: Shape) -> Vec<Self> {
        if shape.is_plain() {
            return PRESETS
                .map(|(name, level)| Self { name, level: level.parse().expect("valid") })
                .into();
        }
        let names = [PresetName::Beginner, PresetName::Intermediate, PresetName::Expert];
        names
            .into_iter()
            .zip(Level::presets(shape))
            .map(|(name, level)| Self { name, level })
            .collect()
    }
}

/// What there is to choose from, which never changes.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    /// Squares first.
    shapes: Vec<ShapeChoice>,
    /// In seconds.
    usual_limits: Vec<u32>,
    fair_most_cells: u32,
    /// In the order of their lessons.
    patterns: Vec<Pattern>,
    channel_sides: Vec<(Extent, usize)>,
    longest_name: usize,
}

impl Catalogue {
    pub(crate) fn new() -> Self {
        Self {
            shapes: Shape::all().map(ShapeChoice::of).collect(),
            usual_limits: USUAL_LIMITS.into(),
            fair_most_cells: FAIR_MOST_CELLS,
            patterns: Pattern::ALL.into(),
            channel_sides: [Extent::Small, Extent::Medium, Extent::Large]
                .map(|it| (it, it.side()))
                .into(),
            longest_name: LONGEST_NAME,
        }
    }
}

pub fn expert_of(shape: Shape) -> Level {
    Level::presets(shape)[2]
}

pub fn suggested_limit(level: Level) -> u32 {
    let is_easy = |&limit: &u32| f64::from(limit) >= f64::from(level.mines()) * EASY_SECONDS_A_MINE;
    USUAL_LIMITS.into_iter().find(is_easy).unwrap_or(USUAL_LIMITS[USUAL_LIMITS.len() - 1])
}

/// A game near to a no-guess one that could not be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Offer {
    AnyGrade,
    FewerMines { level: Level },
    Classic,
}

impl Offer {
    pub(crate) fn instead_of(Variant { level, grade, .. }: Variant) -> Vec<Self> {
        let room = f64::from(level.size().area()) * WORKABLE_DENSITY;
        let fewer = Level::new(level.size(), (f64::from(level.mines()) * 0.75).min(room) as u64);
        let fewer = fewer.ok().filter(|&fewer| fewer != level);
        [
            grade.map(|_| Self::AnyGrade),
            fewer.map(|level| Self::FewerMines { level }),
            Some(Self::Classic),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct TypedLevel {
    width: String,
    height: String,
    mines: String,
    shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct FieldCheck {
    /// `null` unless it is a whole number in the range.
    value: Option<u32>,
    min: u32,
    max: u32,
}

impl FieldCheck {
    pub(crate) fn of(typed: &str, min: u32, max: u32) -> Self {
        // Input methods for Chinese and Japanese type full-width digits.
        let digit = |symbol: char| match symbol {
            '０'..='９' => Some(symbol as u32 - '０' as u32),
            _ => symbol.to_digit(10),
        };
        let mut digits = typed.trim().chars().map(digit);
        let value = digits.next().flatten().and_then(|first| {
            digits.try_fold(first, |all, digit| all.checked_mul(10)?.checked_add(digit?))
        });
        Self { value: value.filter(|value| (min..=max).contains(value)), min, max }
    }
}

/// Each field's range is given the others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LevelCheck {
    width: FieldCheck,
    height: FieldCheck,
    mines: FieldCheck,
    is_too_large_for_fair: bool,
    /// `null` unless it can be played.
    level: Option<Level>,
    density: Option<Density>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Density {
    /// Off plain squares, only about the width times the height.
    cells: u32,
    /// The share of them that are mines, here and in the shape's Expert.
    share: f64,
    expert: f64,
}

impl Density {
    fn of(level: Level) -> Self {
        let share = |level: Level| f64::from(level.mines()) / f64::from(level.size().area());
        Self {
            cells: level.size().area(),
            share: share(level),
            expert: share(expert_of(level.shape())),
        }
    }
}

impl TypedLevel {
    pub(crate) fn check(&self, mode: Option<Mode>) -> LevelCheck {
        let longest = self.shape.longest_side().into();
        let sized = |x: u32, y: u32| Size::shaped(x.into(), y.into(), self.shape).ok();
        let width = FieldCheck::of(&self.width, 1, longest);
        let has_two_cells =
            |y: &u32| width.value.and_then(|x| sized(x, *y)).is_none_or(|size| size.area() > 1);
        let height =
            FieldCheck::of(&self.height, (1..=longest).find(has_two_cells).unwrap_or(1), longest);
        let size = width.value.zip(height.value).and_then(|(x, y)| sized(x, y));
        let mines = FieldCheck::of(&self.mines, 0, size.map_or(longest * longest, Size::area) - 1);
        let level = size.zip(mines.value).and_then(|(size, n)| Level::new(size, n.into()).ok());
        let is_too_large_for_fair = level.zip(mode).is_some_and(|(level, mode)| !mode.fits(level));
        let level = level.filter(|_| !is_too_large_for_fair);
        LevelCheck {
            width,
            height,
            mines,
            is_too_large_for_fair,
            level,
            density: level.map(Density::of),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(typed: [&str; 3], mode: Mode) -> LevelCheck {
        let [width, height, mines] = typed.map(String::from);
        TypedLevel { width, height, mines, shape: Shape::SQUARES }.check(Some(mode))
    }

    #[test]
    fn a_level_reads_as_people_type_it() {
        assert_eq!(check([" 30", "１６", "099 "], Mode::Fair).level, Some(Level::EXPERT));
        for wrong in ["", "-1", "+1", "1.5", "1e2", "x", "81", "99999999999"] {
            let FieldCheck { value, min, max } = check(["9", "9", wrong], Mode::Classic).mines;
            assert_eq!((value, min, max), (None, 0, 80), "{wrong}");
        }
        assert_eq!(check(["1", "1", "0"], Mode::Classic).height.value, None);
    }

    #[test]
    fn only_fair_minds_a_large_board() {
        let [fair, classic] = [Mode::Fair, Mode::Classic].map(|it| check(["101", "100", "9"], it));
        assert_eq!((fair.is_too_large_for_fair, fair.level), (true, None));
        assert!(classic.level.is_some());
    }
}
