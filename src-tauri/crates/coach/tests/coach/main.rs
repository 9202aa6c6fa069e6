mod checker;
mod drills;
mod hints;
mod play;
mod reviews;
