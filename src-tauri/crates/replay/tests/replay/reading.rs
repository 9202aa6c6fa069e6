use std::fs;

use clearwater_board::Cell;
use clearwater_replay::{
    Document, Figures, Format, MAX_FILE_BYTES, Outcome, ReadError, Recording, read_bytes, read_file,
};
use serde_json::{Value, json};

use crate::samples;

#[test]
fn every_replay_gives_its_known_figures() {
    for folder in [samples::fixtures()].into_iter().chain(samples::shared("replays")) {
        for line in fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
            let expected: Value = serde_json::from_str(line).unwrap();
            let recording = samples::replay(&folder.join(expected["file"].as_str().unwrap()));
            let (figures, size) = (Figures::of(&recording), recording.layout.size());
            let found = json!({
                "file": expected["file"], "width": size.width(), "height": size.height(),
                "mines": recording.layout.mine_count(), "won": figures.outcome == Outcome::Won,
                "time_ms": figures.time_ms, "bbbv": figures.bbbv, "bbbv_solved": figures.bbbv_solved,
                "openings": figures.openings, "islands": figures.islands, "flags": figures.flags,
                "left": figures.clicks.left, "right": figures.clicks.right,
                "double": figures.clicks.double,
            });
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(&found[key], value, "{key} of {}", expected["file"]);
            }
        }
    }
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let is_text = |format| matches!(format, Format::Rawvf | Format::Mine | Format::Tatham);
    let essence = |document: Document| {
        let figures = if let Document::Replay(r) = &document { Some(Figures::of(r)) } else { None };
        (document.view(), document.board().map(|(layout, start)| (layout.clone(), start)), figures)
    };
    for (path, _) in samples::files().into_iter().filter(|file| is_text(file.1)) {
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).replace('\r', "");
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            format!("\n{}\n", text.replace('\n', " \t\n\n")),
            text.to_uppercase(),
            text.to_lowercase(),
        ];
        let clean = essence(read_file(&path).unwrap());
        for (number, bytes) in variants.map(Vec::from).into_iter().chain([utf16]).enumerate() {
            assert_eq!(
                read_bytes(&bytes).map(essence).as_ref(),
                Ok(&clean),
                "{path:?}, variant {number}"
            );
        }
    }
}

#[test]
fn a_tatham_id_is_unmasked_and_one_without_a_layout_says_so() {
    let masked = read_bytes(b"9x9:7,8,mc0d6254bc6\n da9d1f40490").unwrap();
    let (layout, start) = masked.board().unwrap();
    let mines: Vec<_> = layout.mines().map(|mine| mine.to_string()).collect();
    assert_eq!(mines.join(" "), "2,0 5,0 1,2 5,2 7,3 3,5 0,6 2,6 4,6 5,7");
    assert_eq!(start, Some(Cell::new(7, 8)));
    assert_eq!(Format::Tatham.write(&masked).unwrap(), b"9x9:7,8,u24001100200082a008000\n");
    assert_eq!(read_bytes(b"9x9n10#12345"), Err(ReadError::NoLayout));
    assert_eq!(read_bytes(b"9x9n10:r10,u,0123"), Err(ReadError::NoLayout));
}

#[test]
fn a_layout_must_be_whole_and_on_its_board() {
    let fault = |bytes: &[u8]| Format::Mbf.read(bytes).unwrap_err().to_string();
    assert!(fault(&[4, 3, 0, 2, 3, 0]).contains("cut short"));
    assert!(fault(&[4, 3, 0, 1, 3, 0, 0]).contains("too long"));
    assert!(fault(&[4, 3, 0, 1, 4, 0]).contains("4,0 is off the board"));
    assert!(fault(&[4, 3, 0, 2, 3, 0, 3, 0]).contains("listed twice"));
}

#[test]
fn files_are_known_by_extension_in_any_case_and_refused_past_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("BOARD.ABF");
    fs::write(&path, [4, 3, 0, 2, 3, 0, 0, 2]).unwrap();
    assert_eq!(read_file(&path).unwrap().board().unwrap().0.rows(), ["...*", "....", "*..."]);
    fs::write(&path, []).unwrap();
    assert_eq!(read_file(&path), Err(ReadError::Empty));
    fs::File::create(&path).unwrap().set_len(MAX_FILE_BYTES as u64 + 1).unwrap();
    assert_eq!(read_file(&path), Err(ReadError::TooLarge));
    assert_eq!(read_bytes(b"Dear diary"), Err(ReadError::UnknownType));
}

#[test]
fn a_recording_is_stored_whole_and_small() {
    for (path, _, recording) in samples::replays().filter(|it| it.2.layout.level().is_ok()) {
        let packed = recording.pack();
        assert_eq!(Recording::unpack(&packed).as_ref(), Ok(&recording), "{path:?}");
        assert!(packed.len() < 20_000 || !path.to_string_lossy().contains("expert"), "{path:?}");
    }
}
