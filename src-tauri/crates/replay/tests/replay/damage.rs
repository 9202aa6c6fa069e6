use std::fs;

use clearwater_board::{below, seeded_rng};
use clearwater_replay::{Document, Figures, Format, ReadError};

use crate::samples;

#[test]
fn damaged_files_give_an_error_or_a_playable_game() {
    let rng = &mut seeded_rng(1);
    let (mut read, mut refused) = (0, 0);
    for (path, format) in samples::files() {
        let whole = fs::read(path).unwrap();
        for _ in 0..(400_000 / whole.len()).clamp(4, 400) {
            let mut bytes = whole.clone();
            // Most of a format's structure is at its start.
            let reach = bytes.len().min(1 << (3 + below(rng, 12))) as u32;
            for _ in 0..=below(rng, 3) {
                bytes[below(rng, reach) as usize] = below(rng, 256) as u8;
            }
            bytes.truncate(1 + below(rng, 3 * bytes.len() as u32) as usize);
            match format.read(&bytes) {
                Ok(Document::Replay(recording)) => {
                    let figures = Figures::of(&recording);
                    assert!(figures.bbbv_solved <= figures.bbbv);
                    assert!(recording.events.is_sorted_by_key(|event| event.ms));
                    read += 1;
                }
                Ok(document) => assert!(document.view().mines() < document.view().size().area()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}

#[test]
fn half_a_binary_replay_is_cut_short() {
    for (path, format) in samples::files() {
        let bytes = fs::read(&path).unwrap();
        if matches!(format, Format::Avf | Format::Evf | Format::Rmv) || bytes.starts_with(b"\x11M")
        {
            assert_eq!(
                format.read(&bytes[..bytes.len() / 2]),
                Err(ReadError::Truncated),
                "{path:?}"
            );
        }
    }
}
