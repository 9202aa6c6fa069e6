use anyhow::Result;
use clap::{Args, builder::PossibleValuesParser};
use clearwater_board::{Level, Shape};

#[derive(Args, Clone)]
pub struct ShapeOptions {
    /// The shape of the cells
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Shape::all().map(Shape::name)))]
    shape: Option<String>,
    /// Joins each edge to the opposite one: squares, hexagons and triangles
    #[arg(long)]
    wrap: bool,
}

impl ShapeOptions {
    pub fn apply(&self, level: Level) -> Result<Level> {
        let shape = self.shape.as_deref().map_or(Ok(level.shape()), Shape::named)?;
        Ok(level.shaped(shape.wrapped(self.wrap || level.shape().wraps())?)?)
    }
}
