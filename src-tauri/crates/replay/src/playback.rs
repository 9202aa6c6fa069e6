use std::collections::HashSet;

use clearwater_board::{Cell, Game, Gesture, Move, Referee, Status, Tile, Turn};

use crate::{Event, Recording};

/// One event, and what the rules made of it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The event's place in the recording.
    pub index: usize,
    pub event: Event,
    pub turn: Option<Turn>,
    /// Whether it was counted as a click.
    pub is_click: bool,
    /// Whether it opened a cell, or flagged a mine for the first time.
    pub is_effective: bool,
}

/// Plays a recording, an event at a time, up to the one that ends the game.
pub struct Playback<'a> {
    recording: &'a Recording,
    referee: Referee,
    played: usize,
    start_ms: Option<u32>,
    flagged: HashSet<Cell>,
    effective_clicks: u32,
}

impl<'a> Playback<'a> {
    pub fn new(recording: &'a Recording) -> Self {
        Self {
            recording,
            referee: Referee::new(recording.layout.clone(), recording.options),
            played: 0,
            start_ms: None,
            flagged: HashSet::new(),
            effective_clicks: 0,
        }
    }

    pub fn finished(recording: &'a Recording) -> Self {
        Self::before(recording, usize::MAX)
    }

    /// Plays the events that come before the one at `index`.
    pub fn before(recording: &'a Recording, index: usize) -> Self {
        let mut playback = Self::new(recording);
        playback.by_ref().take(index).for_each(drop);
        playback
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// The events played so far.
    pub fn events(&self) -> &'a [Event] {
        &self.recording.events[..self.played]
    }

    /// The time of the event that first opened a cell.
    pub fn start_ms(&self) -> Option<u32> {
        self.start_ms
    }

    /// The time on the game's clock.
    pub fn time_ms(&self) -> u32 {
        let times = self.start_ms.zip(self.events().last());
        times.map_or(0, |(start, last)| last.ms.saturating_sub(start))
    }

    pub fn effective_clicks(&self) -> u32 {
        self.effective_clicks
    }

    pub fn used_flags(&self) -> bool {
        !self.flagged.is_empty()
    }

    fn achieves_something(&mut self, turn: Turn) -> bool {
        let game = self.referee.game();
        match turn.made {
            Move::Mark(cell) => {
                game.view().tile(cell) == Tile::Flag
                    && self.flagged.insert(cell)
                    && game.layout().is_mine(cell)
            }
            Move::FlagAround(cell) => {
                let before = self.flagged.len();
                let around = game.view().board().neighbours(cell);
                self.flagged.extend(around.filter(|&near| game.view().tile(near) == Tile::Flag));
                self.flagged.len() > before
            }
            Move::Open(_) => turn.change.opened > 0,
            // A chord that strikes only a mine has still done its work, as other programs count.
            Move::Chord(_) => turn.change.opened > 0 || game.status() == Status::Lost,
        }
    }
}

impl Iterator for Playback<'_> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        if self.game().status().is_over() {
            return None;
        }
        let (index, event) = (self.played, *self.recording.events.get(self.played)?);
        self.played += 1;
        let mut step = Step { index, event, turn: None, is_click: false, is_effective: false };
        if event.gesture == Gesture::Move {
            return Some(step);
        }
        let cell = event.cell(self.recording.layout.size(), self.recording.cell_size);
        let clicks = self.referee.clicks();
        step.turn = self.referee.handle(event.gesture, cell);
        step.is_click = clicks != self.referee.clicks();
        step.is_effective = step.turn.is_some_and(|turn| self.achieves_something(turn));
        self.effective_clicks += u32::from(step.is_effective);
        if self.game().status() != Status::Ready {
            self.start_ms.get_or_insert(event.ms);
        }
        Some(step)
    }
}
