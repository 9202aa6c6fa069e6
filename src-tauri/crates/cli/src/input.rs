//! A file or standard input, as lines in bounded memory or as one document.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

use anyhow::{Result, anyhow};
use clearwater_puzzle::{HexcellsError, is_hexcells, read_hexcells};
use clearwater_replay::{Document, Format, ReadError, read_file, read_stream};
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;

use crate::progress::{self, Workload};

/// Holds a 1000x1000 position with all its probabilities at full precision.
const MAX_LINE_MIB: usize = 32;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;
const BUFFER_BYTES: usize = 64 << 10;
const MAX_BATCH_LINES: usize = 16;
/// Twice its lines, since pasting may put a blank one after each.
const MAX_LEVEL_LINES: usize = 76;
const STANDARD_INPUT: &str = "-";

/// A line that is not blank.
pub struct Line {
    /// Counted from 1, blank lines included.
    pub number: u64,
    pub text: Result<String>,
}

pub struct Input {
    reader: BufReader<Box<dyn Read + Send>>,
    lines_read: u64,
    is_inside_long_line: bool,
}

/// What error messages call the input.
pub fn name(path: &Path) -> String {
    if path == STANDARD_INPUT { "standard input".into() } else { path.display().to_string() }
}

pub fn read_document(path: &Path) -> Result<Document, ReadError> {
    if path == STANDARD_INPUT { read_stream(io::stdin()) } else { read_file(path) }
}

pub enum Source {
    /// JSON objects, Tatham IDs or share codes, one a line.
    Lines(Input),
    Document(Result<Document, ReadError>),
}

impl Source {
    /// Opens the input and shows on `bar` how much of it has been read.
    pub fn open(path: &Path, bar: &ProgressBar) -> io::Result<Self> {
        if Format::of_path(path).is_some_and(|format| format != Format::Tatham) {
            return Ok(Self::Document(read_file(path)));
        }
        let bytes: Box<dyn Read + Send> = if path == STANDARD_INPUT {
            // A bar would be drawn over what is being typed.
            if !io::stdin().is_terminal() {
                progress::start(bar, Workload::Stream);
            }
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            let workload = if length > 0 { Workload::Bytes(length) } else { Workload::Stream };
            progress::start(bar, workload);
            Box::new(file)
        };
        let mut bytes = BufReader::with_capacity(BUFFER_BYTES, bar.wrap_read(bytes));
        if Format::is_one_document(bytes.fill_buf()?) {
            return Ok(Self::Document(read_stream(bytes)));
        }
        // Windows PowerShell redirects output as UTF-16.
        let text = DecodeReaderBytesBuilder::new().build(bytes);
        let reader = BufReader::with_capacity(BUFFER_BYTES, Box::new(text) as _);
        Ok(Self::Lines(Input { reader, lines_read: 0, is_inside_long_line: false }))
    }
}

impl Input {
    /// Waits for one line and adds a few that have already arrived. `None` is the end.
    pub fn read_batch(&mut self) -> io::Result<Option<Vec<Line>>> {
        let mut batch = Vec::new();
        while batch.is_empty() || (batch.len() < MAX_BATCH_LINES && self.has_line_ready()) {
            let Some(mut line) = self.read_line()? else { break };
            if let Ok(text) = &mut line.text {
                self.finish_level(text)?;
            }
            if !line.text.as_ref().is_ok_and(|text| text.trim().is_empty()) {
                batch.push(line);
            }
        }
        Ok((!batch.is_empty()).then_some(batch))
    }

    /// A level of Hexcells is many lines, which are answered as one.
    fn finish_level(&mut self, text: &mut String) -> io::Result<()> {
        let lacks_rows = |text: &str| {
            let is_level = !text.trim_start().starts_with('{') && is_hexcells(text);
            is_level && matches!(read_hexcells(text)[..], [Err(HexcellsError::Rows(_))])
        };
        for _ in 0..MAX_LEVEL_LINES {
            let next = if lacks_rows(text) { self.read_line()? } else { None };
            let Some(Line { text: Ok(next), .. }) = next else { break };
            *text = format!("{}\n{next}", text.trim_end_matches('\r'));
        }
        Ok(())
    }

    fn has_line_ready(&self) -> bool {
        !self.is_inside_long_line && self.reader.buffer().contains(&b'\n')
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        // Skipped only now, so that the refusal did not wait for the line's end.
        if self.is_inside_long_line {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if (&mut self.reader).take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.lines_read += 1;
        bytes.pop_if(|last| *last == b'\n');
        self.is_inside_long_line = bytes.len() > MAX_LINE_BYTES;
        let text = if self.is_inside_long_line {
            Err(anyhow!("the line is longer than the limit of {MAX_LINE_MIB} MiB"))
        } else {
            // Files that were joined together have byte-order marks in the middle too.
            Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
        };
        Ok(Some(Line { number: self.lines_read, text }))
    }
}
