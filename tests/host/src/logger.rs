//! Errors go to stderr, where any line fails the test.

use log::{Level, LevelFilter, Log, Metadata, Record};

struct Errors;

impl Log for Errors {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() == Level::Error
    }

    fn log(&self, record: &Record) {
        eprintln!("{}", record.args());
    }

    fn flush(&self) {}
}

pub fn start() {
    log::set_logger(&Errors).expect("the only logger");
    log::set_max_level(LevelFilter::Error);
}
