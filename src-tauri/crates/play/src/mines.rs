use clearwater_board::{Cell, Game, Layout, SeededRng, Status, seeded_rng};
use clearwater_generator::{FirstClick, Generator, Grade, classic, judge_fairly};
use clearwater_solver::Solver;

use crate::{Mode, Variant};

/// Where a game's mines come from, and what is known of their dealing.
pub(crate) struct Mines {
    pub source: Source,
    pub seed: u64,
    /// The cell that the layout was dealt around.
    pub start: Option<Cell>,
    /// What a no-guess board turned out to need.
    pub grade: Option<Grade>,
}

pub(crate) enum Source {
    /// To be laid from the seed at the first click.
    Undealt(FirstClick),
    Fixed,
    /// Fixed, and the first click must be at the start.
    Anchored,
    /// Laid again whenever a guess would have the wrong result.
    Fair(Box<(Solver, SeededRng)>),
}

impl Source {
    pub fn fair(seed: u64) -> Self {
        // Redraws need numbers of their own, unrelated to those that laid the mines.
        Self::Fair(Box::new((Solver::default(), seeded_rng(!seed))))
    }
}

impl Mines {
    pub fn are_laid(&self) -> bool {
        !matches!(self.source, Source::Undealt(_))
    }

    /// Gives a layout if the mines are to be laid or moved. Fails with a cell that may not begin.
    pub fn before_opening(
        &mut self,
        variant: Variant,
        game: &Game,
        cells: &[Cell],
    ) -> Result<Option<Layout>, Cell> {
        let (first, is_beginning) = (cells[0], game.status() == Status::Ready);
        match &mut self.source {
            &mut Source::Undealt(first_click) => self.deal(variant, first, first_click).map(Some),
            Source::Anchored if is_beginning && self.start != Some(first) => Err(first),
            Source::Fixed | Source::Anchored => {
                self.start = self.start.or((!game.layout().is_mine(first)).then_some(first));
                Ok(None)
            }
            Source::Fair(judge) => {
                let (solver, rng) = &mut **judge;
                Ok(judge_fairly(solver, game.view(), game.layout(), cells, rng))
            }
        }
    }

    fn deal(
        &mut self,
        Variant { level, mode, grade, .. }: Variant,
        start: Cell,
        first_click: FirstClick,
    ) -> Result<Layout, Cell> {
        let layout = match mode {
            Mode::Classic | Mode::Fair => classic(level, start, first_click, self.seed),
            Mode::NoGuess => {
                let deal = Generator::default().as_asked(level, start, grade, self.seed);
                let deal = deal.map_err(|_| start)?;
                self.grade = Some(deal.grade);
                deal.layout
            }
        };
        self.source = if mode == Mode::Fair { Source::fair(self.seed) } else { Source::Fixed };
        self.start = Some(start);
        Ok(layout)
    }
}
