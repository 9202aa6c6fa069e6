use std::{fmt, iter};

use anyhow::{Context, Result};
use clap::Args;
use clearwater_board::seeded_rng;
use clearwater_puzzle::{Clue, Code, Difficulty, Form, Kind, Recipe, Rule, Stage, Twist};
use rand::Rng;
use serde::Serialize;

use crate::{
    output::Printer,
    pipeline::map_in_order,
    progress::{self, Workload},
    shape::ShapeOptions,
};

const EXAMPLES: &str = "\
Examples:
  clearwater-cli puzzle --rules lines,runs
  clearwater-cli puzzle --rules hidden,regions --shape hexagons --difficulty hard --count 10 --json
  clearwater-cli puzzle --voyage --json

Each puzzle is printed with a code, which the window opens when it is pasted.";

/// Deals puzzles that need no guess and have few clues to spare
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Puzzle {
    /// Any of hidden, lines, regions, runs, cross, liar, double, quad and triplet
    #[arg(long, value_delimiter = ',', value_name = "RULE,...", value_parser = named::<Twist>(Twist::ALL))]
    rules: Vec<Twist>,
    /// Width, height and mines
    #[arg(long, value_name = "WxH/M", default_value = "8x8/26")]
    board: String,
    #[command(flatten)]
    shape: ShapeOptions,
    /// easy, medium or hard: the hardest step reads up to 2 clues, 3, or 4 to 6
    #[arg(long, default_value = "medium", value_parser = named::<Difficulty>(Difficulty::ALL))]
    difficulty: Difficulty,
    /// Shows every clue from the start, so that it can be solved on paper
    #[arg(long)]
    paper: bool,
    /// Deals the same puzzles every time [default: a random seed]
    #[arg(long)]
    seed: Option<u64>,
    /// How many puzzles to deal
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Prints every puzzle of the Voyage instead
    #[arg(long, conflicts_with_all = ["rules", "board", "shape", "wrap", "difficulty", "paper", "seed", "count"])]
    voyage: bool,
}

fn named<T: Copy + Sync + fmt::Display>(
    all: &'static [T],
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |name| {
        let names = all.iter().map(T::to_string);
        let place = names.clone().position(|it| it.eq_ignore_ascii_case(name.trim()));
        place
            .map(|at| all[at])
            .ok_or_else(|| format!("choose from {}", names.collect::<Vec<_>>().join(", ")))
    }
}

impl Puzzle {
    pub fn run(self, threads: usize, printer: &mut Printer) -> Result<()> {
        let orders: Box<dyn Iterator<Item = Order> + Send> = if self.voyage {
            Box::new(Stage::all().iter().map(|it| (it.name(), it.recipe.clone(), it.seed)))
        } else {
            Box::new(self.orders()?)
        };
        progress::start(&printer.bar, Workload::Boards(orders.size_hint().0 as u64));
        let format = printer.format;
        let deal = move |(name, recipe, seed): Order| -> Result<_> {
            let (form, shape) =
                (&recipe.deal(seed).context(name.clone())?, recipe.level.shape().name());
            Ok(format.render(&Printed { form, shape, name, seed: seed.to_string() }))
        };
        for text in map_in_order(threads, orders, deal)? {
            printer.print(&text?)?;
            printer.bar.inc(1);
        }
        Ok(())
    }

    /// The first puzzle uses the seed itself, so any puzzle's seed deals that one alone.
    fn orders(self) -> Result<impl Iterator<Item = Order>> {
        let level = self.shape.level(&self.board);
        let recipe = Recipe {
            rules: self.rules,
            level,
            difficulty: self.difficulty,
            outline: vec![],
            is_paper: self.paper,
        };
        recipe.check()?;
        let first = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let mut series = seeded_rng(!first);
        let seeds = iter::once(first).chain(iter::repeat_with(move || series.next_u32().into()));
        let order =
            move |seed| (Code { recipe: recipe.clone(), seed }.to_string(), recipe.clone(), seed);
        Ok(seeds.take(self.count as usize).map(order))
    }
}

/// A puzzle's name, its recipe and its seed.
type Order = (String, Recipe, u64);

#[derive(Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    form: &'a Form,
    shape: &'static str,
    /// Its code, or its place in the Voyage.
    name: String,
    /// Text, since many JSON readers round numbers past 2^53.
    seed: String,
}

/// The start, by columns and rows: `.` is unknown, `?` safe with no clue, and `'` a double.
impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Form { mines, given, clues, about, .. } = self.form;
        let figure = |clue: &Clue| match clue.rule {
            Rule::Together => format!("{{{}}}", clue.count),
            Rule::Apart => format!("-{}-", clue.count),
            _ => clue.count.to_string(),
        };
        write!(f, "{}: {} mines", self.name, mines.len())?;
        let (mut row, mut column) = (None, 0);
        for (cell, place) in (0..).zip(&about.places) {
            if row.replace(place.y) != Some(place.y) {
                column = 0;
                writeln!(f)?;
            }
            let symbol = match clues.iter().find(|clue| clue.on == Some(cell)) {
                _ if !given.contains(&cell) => ".".into(),
                Some(clue) => figure(clue),
                None => if mines.contains(&cell) { "*" } else { "?" }.into(),
            };
            let (mark, width) =
                (if about.doubles.contains(&cell) { "'" } else { " " }, 4 * (place.x - column) + 3);
            write!(f, "{symbol:>0$}{mark}", width.into())?;
            column = place.x + 1;
        }
        for clue in clues.iter().filter(|clue| matches!(clue.kind, Some(Kind::Line | Kind::Region)))
        {
            let mut places: Vec<_> =
                clue.counted().map(|it| about.places[it as usize].to_string()).collect();
            places.dedup();
            write!(f, "\n{} in {}", figure(clue), places.join(" "))?;
        }
        Ok(())
    }
}
