//! The loop of every command that gives one answer for each line of its input.

use std::{io, iter, path::Path};

use anyhow::{Context, Result};
use serde_json::json;

use crate::{
    input::{self, Input, Line},
    output::{Format, Printer, json_line},
    pipeline::map_in_order,
};

/// Prints what `answer` makes of each line's number and text. A bad line does not stop the rest.
pub fn answer_lines<Scratch: Default>(
    path: &Path,
    threads: usize,
    printer: &mut Printer,
    answer: impl Fn(&mut Scratch, u64, &str) -> Result<String> + Send + Sync + 'static,
) -> Result<()> {
    let name = input::name(path);
    let unreadable = || format!("cannot read {name}");
    let mut input = Input::open(path, &printer.bar).with_context(unreadable)?;
    let batches = iter::from_fn(move || input.read_batch().transpose());
    let answer_batch = move |batch: io::Result<Vec<Line>>| {
        let mut scratch = Scratch::default();
        let answer_line = |Line { number, text }| {
            (number, text.and_then(|text| answer(&mut scratch, number, &text)))
        };
        batch.map(|lines| lines.into_iter().map(answer_line).collect::<Vec<_>>())
    };
    for answers in map_in_order(threads, batches, answer_batch)? {
        for (number, answer) in answers.with_context(unreadable)? {
            match answer.with_context(|| format!("{name}, line {number}")) {
                Ok(text) => printer.print(&text)?,
                Err(error) => refuse_line(printer, &error)?,
            }
        }
    }
    Ok(())
}

/// In JSON the error takes the answer's place, so that output lines still match input lines.
fn refuse_line(printer: &mut Printer, error: &anyhow::Error) -> Result<()> {
    printer.complain(error);
    match printer.format {
        Format::Readable => Ok(()),
        Format::Json => printer.print(&json_line(&json!({ "error": format!("{error:#}") }))),
    }
}
