pub mod bias;
pub mod boards;
pub mod history;
pub mod huge;
pub mod probabilities;
pub mod replays;
