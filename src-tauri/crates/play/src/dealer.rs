use clearwater_board::{Cell, Game, Layout, SeededRng, Status, seeded_rng};
use clearwater_generator::{FirstClick, Generator, Grade, NoBoard, classic, judge_fairly};
use clearwater_solver::Solver;

use crate::{Challenge, Mode, Variant};

/// Lays the mines at the first click, and in Fair mode may lay them again at any later one.
pub(crate) struct Dealer {
    variant: Variant,
    pub seed: u64,
    pub first_click: FirstClick,
    /// The cell that the layout was dealt around.
    pub start: Option<Cell>,
    /// What a no-guess board turned out to need.
    pub grade: Option<Grade>,
    /// Present while guesses are judged.
    judge: Option<Box<(Solver, SeededRng)>>,
}

impl Dealer {
    pub fn new(variant: Variant, seed: u64) -> Self {
        // Redraws need numbers of their own, unrelated to those that laid the mines.
        let judge =
            (variant.mode == Mode::Fair).then(|| Box::new((Solver::default(), seeded_rng(!seed))));
        Self { variant, seed, first_click: FirstClick::Opening, start: None, grade: None, judge }
    }

    /// Leaves the present mines where they are from now on.
    pub fn retire(&mut self) {
        self.judge = None;
    }

    pub fn before_opening(
        &mut self,
        game: &Game,
        cells: &[Cell],
    ) -> Result<Option<Layout>, NoBoard> {
        if !game.is_dealt() || (self.start.is_none() && game.layout().mine_count() == 0) {
            return self.deal(cells[0]).map(Some);
        }
        let Variant { level, grade, challenge, .. } = self.variant;
        if challenge == Some(Challenge::Daily)
            && game.status() == Status::Ready
            && self.start != Some(cells[0])
        {
            return Err(NoBoard { level, start: cells[0], grade });
        }
        self.start = self.start.or(Some(cells[0]).filter(|&cell| !game.layout().is_mine(cell)));
        let Some((solver, rng)) = self.judge.as_deref_mut() else { return Ok(None) };
        Ok(judge_fairly(solver, game.view(), game.layout(), cells, rng))
    }

    pub fn deal(&mut self, start: Cell) -> Result<Layout, NoBoard> {
        let Variant { level, mode, grade, .. } = self.variant;
        let layout = match mode {
            Mode::Classic | Mode::Fair => classic(level, start, self.first_click, self.seed),
            Mode::NoGuess => {
                let deal = Generator::default().no_guess(level, start, grade, self.seed)?;
                self.grade = Some(deal.grade);
                deal.layout
            }
        };
        self.start = Some(start);
        Ok(layout)
    }
}
