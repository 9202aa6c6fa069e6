pub mod bias;
pub mod boards;
pub mod huge;
pub mod probabilities;
