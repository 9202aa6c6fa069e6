mod damage;
mod errors;
mod exports;
mod random_game;
mod reading;
mod samples;
mod shapes;
mod toollib;
