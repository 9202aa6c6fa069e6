//! The community's plain-text replays.

use std::{collections::HashMap, fmt::Write};

use clearwater_board::{Gesture, Grid, Layout, Shape, Size};
use jiff::Timestamp;

use super::{check_mine_count, check_size, lines, name, options, read_time};
use crate::{
    Dealing, Details, Event, Fault, Figures, ReadError, Recording, plain::with_plain_buttons,
};

const KINDS: [(&str, Gesture); 9] = [
    ("mv", Gesture::Move),
    ("lc", Gesture::LeftDown),
    ("lr", Gesture::LeftUp),
    ("rc", Gesture::RightDown),
    ("rr", Gesture::RightUp),
    ("mc", Gesture::MiddleDown),
    ("mr", Gesture::MiddleUp),
    ("sc", Gesture::ShiftLeftDown),
    ("mt", Gesture::ToggleQuestionMarks),
];
/// The options of cheat mode, each of which changes what a click does.
const RULE_CHANGES: [&str; 6] =
    ["lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superclick"];

fn is_heading(line: &str, heading: &str) -> bool {
    line.strip_suffix(':').is_some_and(|key| key.trim().eq_ignore_ascii_case(heading))
}

pub fn has_board(text: &str) -> bool {
    lines(text).any(|line| is_heading(line, "board"))
}

pub fn read(text: &str) -> Result<Recording, ReadError> {
    if !has_board(text) {
        return Err(ReadError::damaged("it has no `Board:` line"));
    }
    let mut lines = lines(text);
    let pairs = lines.by_ref().take_while(|line| !is_heading(line, "board"));
    let header: HashMap<_, _> = (pairs.filter_map(|line| line.split_once(':')))
        .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.trim()))
        .collect();
    let field = |key: &str| header.get(key).copied().unwrap_or_default();
    let says = |key: &str, value: &str| field(key).eq_ignore_ascii_case(value);
    let number = |key| field(key).parse::<u32>().map_err(|_| Fault::MissingNumber { key });
    let changes_rules = |&key: &&str| !["", "0", "off"].iter().any(|value| says(key, value));
    if says("mode", "cheat") && RULE_CHANGES.iter().any(changes_rules) {
        return Err(ReadError::OtherRules);
    }

    let (width, height) = (number("width")?, number("height")?);
    let size = Size::new(width.into(), height.into())?;
    let mut rows: Vec<_> = lines.by_ref().take(height as usize).collect();
    if lines.clone().next().is_none() {
        return Err(ReadError::Truncated);
    }
    // The `Events:` line may be missing, so the board ends where its rows do.
    let further_rows = lines.clone().take_while(|&line| read_board(&[line]).is_ok());
    rows.extend(further_rows.take(Shape::SQUARES.longest_side().into()));
    let layout = read_board(&rows)?;
    check_size(layout.size(), size)?;
    check_mine_count(&layout, number("mines")?)?;
    let cell_size = match field("squaresize") {
        "" => Recording::CELL_SIZE,
        size => size
            .parse()
            .ok()
            .filter(|&size| size > 0)
            .ok_or_else(|| ReadError::damaged("its `SquareSize` is not from 1 to 255"))?,
    };
    let details = Details {
        player: name(field("player")),
        program: name(field("program")),
        started_at: read_time(field("timestamp")),
        dealing: if says("mode", "upk") { Dealing::Known } else { Dealing::Random },
    };
    let options = options(says("marks", "on") || says("questionmarks", "on"));
    Ok(Recording { layout, options, cell_size, events: read_events(lines)?, details })
}

fn read_board(rows: &[&str]) -> Result<Layout, ReadError> {
    let read = |symbol| matches!(symbol, '*' | '0'..='8').then_some(symbol == '*');
    let mines = Grid::from_rows(rows, "`*` or `0`", read)?;
    Ok(Layout::from_mines(mines.size(), mines.iter().filter(|cell| cell.1).map(|cell| cell.0)))
}

fn read_events<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Vec<Event>, ReadError> {
    let mut events: Vec<Event> = Vec::new();
    for line in lines {
        let mut words = line.split_ascii_whitespace();
        let (Some(time), Some(kind)) = (words.next(), words.next()) else { continue };
        let Some(&(_, gesture)) = KINDS.iter().find(|known| known.0.eq_ignore_ascii_case(kind))
        else {
            continue;
        };
        let place = match gesture {
            Gesture::ToggleQuestionMarks => {
                Some(events.last().map_or((0, 0), |last| (last.x, last.y)))
            }
            _ => read_place(line),
        };
        let (ms, (x, y)) =
            read_ms(time).zip(place).ok_or_else(|| Fault::EventLine { line: name(line) })?;
        events.push(Event { ms: ms.cast_unsigned(), gesture, x, y });
    }
    // Minesweeper X counts the time before the first click as negative.
    let earliest = events.iter().map(|event| event.ms.cast_signed()).min().unwrap_or(0).min(0);
    events.iter_mut().for_each(|event| event.ms = event.ms.cast_signed().abs_diff(earliest));
    Ok(events)
}

/// Read as text, since a float would round.
fn read_ms(time: &str) -> Option<i32> {
    let (sign, time) = time.strip_prefix('-').map_or((1, time), |time| (-1, time));
    let (seconds, fraction) = time.split_once(['.', ',']).unwrap_or((time, ""));
    let mut digits = seconds.chars().chain(fraction.chars().chain(['0'; 3]).take(3));
    let append = |ms: i32, digit: char| ms.checked_mul(10)?.checked_add(digit.to_digit(10)? as i32);
    Some(sign * digits.try_fold(0, append)?)
}

fn read_place(line: &str) -> Option<(i32, i32)> {
    let mut numbers = line.split_once('(')?.1.split_once(')')?.0.split_ascii_whitespace();
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

pub fn write(recording: &Recording) -> String {
    let recording = with_plain_buttons(recording);
    let Recording { layout, cell_size, details, .. } = &recording;
    let (size, figures) = (layout.size(), Figures::of(&recording));
    let seconds = |ms: u32| format!("{}.{:03}", ms / 1000, ms % 1000);
    let time = details.started_at.and_then(|ms| Timestamp::from_millisecond(ms).ok());
    let level = match (size.width(), size.height(), layout.mine_count()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let header = [
        ("RawVF_Version", "Rev6".into()),
        ("Program", name(&details.program)),
        ("Player", name(&details.player)),
        ("Timestamp", time.map(|time| time.to_string()).unwrap_or_default()),
        ("Level", level.into()),
        ("Width", size.width().to_string()),
        ("Height", size.height().to_string()),
        ("Mines", layout.mine_count().to_string()),
        ("Marks", if recording.options.question_marks { "On" } else { "Off" }.into()),
        ("SquareSize", cell_size.to_string()),
        ("Time", seconds(figures.time_ms)),
        ("BBBV", figures.bbbv.to_string()),
        ("Mode", if details.dealing == Dealing::Known { "UPK" } else { "Classic" }.into()),
    ];
    let stated = header.iter().filter(|(_, value)| !value.is_empty());
    let mut out: String = stated.map(|(key, value)| format!("{key}: {value}\n")).collect();
    out += &format!("Board:\n{}\nEvents:\n", layout.rows().join("\n").replace('.', "0"));
    for &Event { ms, gesture, x, y } in &recording.events {
        let kind = KINDS.iter().find(|known| known.1 == gesture).map_or("mv", |known| known.0);
        let [column, row] =
            [x, y].map(|pixels| i64::from(pixels).div_euclid((*cell_size).into()) + 1);
        writeln!(out, "{} {kind} {column} {row} ({x} {y})", seconds(ms))
            .expect("a string takes any text");
    }
    out
}
