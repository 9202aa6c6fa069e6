use std::io::{self, ErrorKind};

use clearwater_board::{BoardError, Layout, Options};
use clearwater_replay::{
    Document, Fault, FileError, Format, ReadError, Recording, read_bytes, read_file,
};
use serde_json::{json, to_value};
use ts_rs::TS;

use crate::samples;

#[test]
fn a_fault_in_text_is_serialized_as_data() {
    let rawvf = |header: &str, rest: &str| format!("{header}\nBoard:\n00*\n{rest}");
    let header = "Width: 3\nHeight: 1\nMines: 1";
    let size = |width, height| json!({ "width": width, "height": height });
    let symbol = json!({ "cell": { "x": 1, "y": 0 }, "symbol": "z" });
    let cases = [
        ("2x1x1\nHz".into(), "board", json!({ "kind": "symbol", "detail": symbol })),
        ("3x1x1\nHH".into(), "sizeMismatch", json!({ "stated": size(3, 1), "found": size(2, 1) })),
        (
            rawvf(header, "000\nEvents:"),
            "sizeMismatch",
            json!({ "stated": size(3, 1), "found": size(3, 2) }),
        ),
        (rawvf("Width: 3", "Events:"), "missingNumber", json!({ "key": "height" })),
        (rawvf(header, "Events:\n0.1 lc (1"), "eventLine", json!({ "line": "0.1 lc (1" })),
        (
            rawvf("Width: 3\nHeight: 1\nMines: 2", "Events:"),
            "mineCount",
            json!({ "stated": 2, "found": 1 }),
        ),
        ("4x3:0,0,u800".into(), "startIsMine", json!({ "x": 0, "y": 0 })),
    ];
    for (text, kind, detail) in cases {
        assert_eq!(
            to_value(read_bytes(text.as_bytes()).unwrap_err()).unwrap(),
            json!({ "kind": "invalid", "detail": { "kind": kind, "detail": detail } }),
        );
    }
}

#[test]
fn english_is_displayed_and_never_serialized() {
    let unreadable = ReadError::from(io::Error::other("the tape has snapped"));
    assert_eq!(unreadable.to_string(), "it cannot be read: the tape has snapped");
    assert_eq!(to_value(unreadable).unwrap()["detail"], json!({ "kind": "other" }));
    let damaged = Format::Mbf.read(&[4, 3, 0, 1, 4, 0]).unwrap_err();
    assert_eq!(to_value(damaged).unwrap()["detail"], json!({ "kind": "damaged" }));

    let config = &ts_rs::Config::default();
    assert!(FileError::inline(config).contains(r#"{ "kind": "other" }"#));
    assert!(Fault::inline(config).contains(r#"{ "kind": "damaged" }"#));
    assert!(!BoardError::inline(config).contains("expected"));
}

#[test]
fn the_systems_errors_become_causes() {
    let folder = tempfile::tempdir().unwrap();
    let missing = read_file(&folder.path().join("missing.avf"));
    assert_eq!(missing, Err(ReadError::Unreadable(FileError::NotFound)));
    #[cfg(unix)]
    assert_eq!(read_file(folder.path()), Err(ReadError::Unreadable(FileError::IsFolder)));
    assert_eq!(FileError::from(io::Error::from(ErrorKind::StorageFull)), FileError::DiskFull);
}

#[test]
fn an_unplayable_board_is_refused_and_a_replay_of_one_cell_has_no_level() {
    let single_cell = ReadError::from(BoardError::SingleCell);
    for (row, error) in [("***", ReadError::NoSafeCell), (".", single_cell)] {
        let layout = Layout::from_rows(&[row]).unwrap();
        let recording = Recording::new(layout, Options::default(), Vec::new());
        assert_eq!(Recording::unpack(&recording.pack()), Err(error.clone()));
        let replay = Document::Replay(recording);
        for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Code] {
            let bytes = format.write(&replay).unwrap();
            let read = format.read(&bytes);
            assert_eq!(read.is_ok(), row == "." && format.holds_replays(), "{format:?}");
            assert_eq!(read.and_then(|document| document.level()), Err(error.clone()));
        }
    }
    assert_eq!(read_bytes(b"2x2:uf"), Err(ReadError::NoSafeCell));
    if let Some(cases) = samples::shared("cases/files") {
        let error = read_file(&cases.join("all-mines.rawvf")).unwrap_err();
        assert_eq!(error.to_string(), "it has no safe cell");
    }
}
