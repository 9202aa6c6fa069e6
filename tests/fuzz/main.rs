//! Reads anything as the format that `EXTENSION` names, plays it, and passes it through the others.

#![no_main]

use std::{env, path::Path, sync::LazyLock};

use clearwater_replay::{Document, Figures, Format, read_bytes};

/// With no format, the input is read as pasted text is.
static FORMAT: LazyLock<Option<Format>> = LazyLock::new(|| {
    Format::of_path(&Path::new("input").with_extension(env::var("EXTENSION").ok()?))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(document) = FORMAT.map_or_else(|| read_bytes(bytes), |format| format.read(bytes)) else {
        return;
    };
    if let Document::Replay(recording) = &document {
        let figures = Figures::of(recording);
        assert!(figures.bbbv_solved <= figures.bbbv);
    }
    for format in
        [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Tatham, Format::Code]
    {
        let _ = format.write(&document).map(|written| format.read(&written));
    }
});
