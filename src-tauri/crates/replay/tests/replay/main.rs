mod damage;
mod exports;
mod random_game;
mod reading;
mod samples;
mod toollib;
