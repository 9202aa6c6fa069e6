//! The time from a replay's bytes to its figures.

use std::{fs, panic::catch_unwind, path::Path};

use anyhow::{Result, bail};
use clearwater_replay::{Document, Figures, Format, greedy_zini};
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo, videos::NewSomeVideo2};

use crate::{
    markdown::{at_least, begin_table, figure, row, time},
    sample::{Sample, timed},
};

const SHARED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/replays");
const RUNS: usize = 15;
const RATIO: f64 = 5.0;
const NOTE: &str = "Mean over the Expert files of each format, taking each file's median of 15 runs \
    from bytes in memory. Ours reads the file and works out every figure, ZiNi included. \
    ms_toollib runs `parse` and `analyse`; a file that it panics on is left out.";

pub fn print() -> Result<()> {
    let Ok(entries) = fs::read_dir(SHARED) else {
        println!("\nSKIPPED: ../shared/replays is absent.");
        return Ok(());
    };
    let paths: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    begin_table("Replays", NOTE, &["Format", "Files", "Ours", "ms_toollib", "Ratio", "Target"]);
    for format in [Format::Avf, Format::Evf, Format::Mvf, Format::Rmv] {
        let is_wanted = |path: &&Path| {
            Format::of_path(path) == Some(format) && path.to_string_lossy().contains("expert")
        };
        let files = paths.iter().map(AsRef::as_ref).filter(is_wanted).map(fs::read);
        let mut files = files.collect::<Result<Vec<_>, _>>()?;
        files.retain(|bytes| catch_unwind(|| toollib(format, bytes)).is_ok());
        let mean = |work: fn(Format, &[u8]) -> Result<()>| -> Result<f64> {
            let median = |bytes: &Vec<u8>| -> Result<f64> {
                let runs = (0..RUNS).map(|_| timed(|| work(format, bytes)));
                let seconds = runs.map(|(outcome, seconds)| outcome.map(|()| seconds));
                Ok(seconds.collect::<Result<Sample>>()?.quantile(0.5))
            };
            Ok(files.iter().map(median).collect::<Result<Sample>>()?.mean())
        };
        let (ours, theirs) = (mean(ours)?, mean(toollib)?);
        row(&[
            format.extension().to_uppercase(),
            files.len().to_string(),
            time(ours),
            time(theirs),
            figure(theirs / ours, "x"),
            at_least(&format!("{RATIO}x"), theirs / ours, RATIO),
        ]);
    }
    Ok(())
}

fn ours(format: Format, bytes: &[u8]) -> Result<()> {
    let Document::Replay(recording) = format.read(bytes)? else { bail!("not a replay") };
    std::hint::black_box((Figures::of(&recording).rates(), greedy_zini(&recording.layout)));
    Ok(())
}

fn toollib(format: Format, bytes: &[u8]) -> Result<()> {
    macro_rules! analyse {
        ($video:ident) => {{
            let mut video = $video::new(bytes.to_vec(), "replay");
            video.parse().map(|()| video.data.analyse())
        }};
    }
    let outcome = match format {
        Format::Avf => analyse!(AvfVideo),
        Format::Evf => analyse!(EvfVideo),
        Format::Mvf => analyse!(MvfVideo),
        _ => analyse!(RmvVideo),
    };
    outcome.or_else(|error| bail!("ms_toollib cannot read a file: {error:?}"))
}
