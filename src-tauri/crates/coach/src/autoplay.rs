//! The computer's own play: every safe cell, and the best guess when there is none.

use clearwater_board::{Cell, Game, Gesture, Layout, Level, Options, Status};
use clearwater_generator::{FirstClick, classic};
use clearwater_replay::{Dealing, Details, Event, Recording};
use clearwater_solver::{Certainty, Solver};

/// The pace of a demonstration.
const MOVE_MS: u32 = 140;
const GUESS_MS: u32 = 1200;
const GLIDE_STEPS: u32 = 6;

/// The two kinds of start that solvers are compared on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartRule {
    /// A corner, which is safe.
    Classic,
    /// 3,3, which is an opening.
    Modern,
}

impl StartRule {
    pub fn deal(self, level: Level, seed: u64) -> (Layout, Cell) {
        let centre = level.size().centre();
        let (start, first_click) = match self {
            Self::Classic => (Cell::new(0, 0), FirstClick::Safe),
            Self::Modern => (Cell::new(centre.x.min(3), centre.y.min(3)), FirstClick::Opening),
        };
        (classic(level, start, first_click, seed), start)
    }
}

/// Plays to the end and returns whether it won. `on_move` hears of each set of cells about to be
/// opened, and whether that is a guess. The choice is made from the view alone.
pub fn autoplay(
    solver: &mut Solver,
    layout: Layout,
    start: Cell,
    mut on_move: impl FnMut(&mut [Cell], bool),
) -> bool {
    let mut game = Game::new(layout);
    let (mut cells, mut is_guess) = (vec![start], false);
    loop {
        on_move(&mut cells, is_guess);
        cells.drain(..).for_each(|cell| _ = game.open(cell));
        if game.status().is_over() {
            return game.status() == Status::Won;
        }
        let view = game.view();
        if let Ok(certainties) = solver.certainties(view) {
            let safe =
                certainties.values().iter().enumerate().filter(|&(_, &it)| it == Certainty::Safe);
            cells.extend(safe.map(|(index, _)| view.size().cell_at(index)));
        }
        is_guess = cells.is_empty();
        if is_guess {
            let best = solver.best_guess(view).ok().flatten().map(|guess| guess.cell);
            cells.extend(
                best.or_else(|| view.size().cells().find(|&cell| view.tile(cell).can_open())),
            );
        }
    }
}

/// A game played at a pace that can be followed.
pub fn demonstration(layout: Layout, start: Cell) -> Recording {
    let mut events = vec![Event::at_centre(0, Gesture::Move, start, Recording::CELL_SIZE)];
    let (mut shown, mut hand) = (Game::new(layout.clone()), start);
    autoplay(&mut Solver::default(), layout.clone(), start, |cells, is_guess| {
        for next in 0..cells.len() {
            let nearest =
                (next..cells.len().min(next + 500)).min_by_key(|&at| cells[at].distance(hand));
            cells.swap(next, nearest.unwrap_or(next));
            if shown.open(cells[next]).opened > 0 || shown.status() == Status::Lost {
                hand = cells[next];
                click(&mut events, hand, if is_guess { GUESS_MS } else { MOVE_MS });
            }
        }
    });
    let details = Details {
        program: Recording::PROGRAM.into(),
        dealing: Dealing::Known,
        ..Details::default()
    };
    Recording { details, ..Recording::new(layout, Options::default(), events) }
}

fn click(events: &mut Vec<Event>, cell: Cell, takes_ms: u32) {
    let from = events[events.len() - 1];
    let to = Event::at_centre(from.ms + takes_ms, Gesture::LeftDown, cell, Recording::CELL_SIZE);
    events.extend((1..GLIDE_STEPS).map(|step| {
        let along = |from: i32, to: i32| from + (to - from) * step as i32 / GLIDE_STEPS as i32;
        Event {
            ms: to.ms - MOVE_MS + MOVE_MS * step / GLIDE_STEPS,
            gesture: Gesture::Move,
            x: along(from.x, to.x),
            y: along(from.y, to.y),
        }
    }));
    events.extend([to, Event { ms: to.ms + 30, gesture: Gesture::LeftUp, ..to }]);
}
