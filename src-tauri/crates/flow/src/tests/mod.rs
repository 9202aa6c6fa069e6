//! These send the commands that the interface sends, and peek at the mines only to aim a click.

mod additions;
mod choices;
mod deep;
mod pages;
mod pattern_boards;
mod player;
mod puzzles;
mod random_play;
mod ranking;
mod saving;
mod shapes;
mod time;
mod undoing;
