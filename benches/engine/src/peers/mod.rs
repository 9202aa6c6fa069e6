//! The programs compared against. Each runs in a child process, which a time-out can end.

mod process;
pub mod tatham;
pub mod toollib;
pub mod toollib_server;
