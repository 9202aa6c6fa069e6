use clap::{CommandFactory, Parser, error::ErrorKind};
use clearwater_board::{Cell, Level};
use clearwater_play::{Order, Seed};

/// Clearwater, a Minesweeper.
#[derive(Parser)]
#[command(version, after_help = "Example:\n  clearwater --board 30x16/99 --seed 7 --start 3,3")]
pub struct Arguments {
    /// Width, height and mines [default: the last level played, or 9x9/10 with --seed or --start]
    #[arg(long, value_name = "WxH/M")]
    board: Option<Level>,
    /// Deals a known board and opens its start
    #[arg(long)]
    seed: Option<u64>,
    /// The cell to open first, counted from 0 [default with --seed: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Cell>,
}

impl Arguments {
    /// The game asked for, if any. It never depends on the saved settings.
    pub fn order(&self) -> Option<Order> {
        let order = Order {
            level: self.board.unwrap_or(Level::BEGINNER),
            seed: self.seed.map(Seed),
            start: self.start,
        };
        (self.board.is_some() || self.seed.is_some() || self.start.is_some()).then_some(order)
    }

    pub fn checked(self) -> Result<Self, clap::Error> {
        if let Some(Order { level, start: Some(start), .. }) = self.order() {
            let refuse = |error| Self::command().error(ErrorKind::ValueValidation, error);
            level.size().check(start).map_err(refuse)?;
        }
        Ok(self)
    }
}
