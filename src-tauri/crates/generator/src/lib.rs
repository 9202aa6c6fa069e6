//! Deals layouts. A seed gives the same layout on every platform and in every release.

mod classic;

pub use classic::{FirstClick, classic};
