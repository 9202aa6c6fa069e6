pub mod bias;
pub mod boards;
pub mod coach;
pub mod fair;
pub mod history;
pub mod huge;
pub mod probabilities;
pub mod replays;
