//! The loops of the commands that give one answer for each line or each file.

use std::{
    io, iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clearwater_replay::{Document, ReadError, Recording};
use serde_json::json;

use crate::{
    input::{self, Line, Source},
    output::{OutputFormat, Printer, json_line},
    pipeline::map_in_order,
    progress::{self, Workload},
    records::{GridItem, Item},
};

const FILES_A_BATCH: usize = 8;

/// Prints what `answer` makes of each line's number and content. A bad line does not stop the rest.
pub fn answer_lines<Scratch: Default>(
    path: &Path,
    threads: usize,
    printer: &mut Printer,
    answer: impl Fn(&mut Scratch, u64, Item) -> Result<String> + Send + Sync + 'static,
) -> Result<()> {
    let name = input::name(path);
    let unreadable = || format!("cannot read {name}");
    let mut input = match Source::open(path, &printer.bar).with_context(unreadable)? {
        Source::Lines(input) => input,
        Source::Document(document) => {
            let item = Item::Grid(GridItem::Document(document.context(name.clone())?));
            return printer.print(&answer(&mut Scratch::default(), 1, item).context(name)?);
        }
    };
    let batches = iter::from_fn(move || input.read_batch().transpose());
    let answer_batch = move |batch: io::Result<Vec<Line>>| {
        let mut scratch = Scratch::default();
        let answer_line = |Line { number, text }| {
            (number, text.and_then(|text| answer(&mut scratch, number, Item::parse(&text)?)))
        };
        batch.map(|lines| lines.into_iter().map(answer_line).collect::<Vec<_>>())
    };
    for answers in map_in_order(threads, batches, answer_batch)? {
        for (number, answer) in answers.with_context(unreadable)? {
            deliver(printer, answer.with_context(|| format!("{name}, line {number}")))?;
        }
    }
    Ok(())
}

/// Prints what `answer` makes of each replay. A bad file does not stop the rest.
pub fn answer_replays(
    paths: Vec<PathBuf>,
    threads: usize,
    printer: &mut Printer,
    answer: impl Fn(String, &Recording) -> String + Send + Sync + 'static,
) -> Result<()> {
    progress::start(&printer.bar, Workload::Files(paths.len() as u64));
    let answer_file = move |path: &PathBuf| match input::read_document(path) {
        Ok(Document::Replay(recording)) => Ok(answer(path.display().to_string(), &recording)),
        other => Err(other.err().unwrap_or(ReadError::NoMoves)).with_context(|| input::name(path)),
    };
    let batches: Vec<_> = paths.chunks(FILES_A_BATCH).map(<[_]>::to_vec).collect();
    let answer_batch =
        move |batch: Vec<PathBuf>| batch.iter().map(&answer_file).collect::<Vec<_>>();
    for answer in map_in_order(threads, batches.into_iter(), answer_batch)?.flatten() {
        deliver(printer, answer)?;
        printer.bar.inc(1);
    }
    Ok(())
}

/// In JSON an error takes the answer's place, so that output lines still match the input.
fn deliver(printer: &mut Printer, answer: Result<String>) -> Result<()> {
    let error = match answer {
        Ok(text) => return printer.print(&text),
        Err(error) => error,
    };
    printer.complain(&error);
    match printer.format {
        OutputFormat::Readable => Ok(()),
        OutputFormat::Json => printer.print(&json_line(&json!({ "error": format!("{error:#}") }))),
    }
}
