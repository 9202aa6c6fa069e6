use clap::{Args, error::ErrorKind};
use clearwater_board::{Level, Shape};

#[derive(Args, Clone)]
pub struct ShapeOptions {
    /// squares, hexagons, triangles, octagons, cairo, kagome, florets, penrose or knight
    #[arg(long, value_name = "NAME")]
    shape: Option<Shape>,
    /// Joins each edge to the opposite one: squares, hexagons and triangles
    #[arg(long)]
    wrap: bool,
}

impl ShapeOptions {
    /// Ends the program as any bad option does, since the shape sets the limits of `board`.
    pub fn level(&self, board: &str) -> Level {
        Level::of_options(Some(board), self.shape, self.wrap).unwrap_or_else(|error| {
            clap::Error::raw(ErrorKind::ValueValidation, format!("{error}\n")).exit()
        })
    }
}
