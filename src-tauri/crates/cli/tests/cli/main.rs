//! Runs the real binary.

mod generate;
mod known_answers;
mod run;
mod streams;
