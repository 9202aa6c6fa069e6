mod checker;
mod drills;
mod hints;
mod mistakes;
mod play;
mod reviews;
mod tutorial;
