//! Runs the real binary.

mod coach;
mod files;
mod generate;
mod known_answers;
mod run;
mod shapes;
mod streams;
