use clearwater_board::{Gesture, Layout, Size};
use clearwater_replay::{Document, Figures, Format, Recording, WriteError, read_bytes};

use crate::{random_game::random_game, samples};

pub fn games() -> impl Iterator<Item = (String, Recording)> {
    let real = samples::replays().map(|(path, _, recording)| (format!("{path:?}"), recording));
    real.chain((0..300).map(|seed| (format!("seed {seed}"), random_game(seed, seed % 4 == 0))))
}

#[test]
fn a_written_replay_reads_back_with_the_same_figures_or_is_refused() {
    let mut refused = 0;
    for (name, recording) in games() {
        let (figures, player) = (Figures::of(&recording), recording.details.player.clone());
        let document = Document::Replay(recording);
        for format in [Format::Evf, Format::Rawvf] {
            let written = format.write(&document);
            if (format, &written) == (Format::Evf, &Err(WriteError::QuestionMarks)) {
                refused += 1;
                continue;
            }
            let back = read_bytes(&written.unwrap()).unwrap();
            assert_eq!(back.view(), document.view(), "{name} as {format:?}");
            let Document::Replay(back) = back else { panic!("{name} is no replay") };
            assert_eq!(
                (Figures::of(&back), &back.details.player),
                (figures, &player),
                "{name} as {format:?}"
            );
        }
    }
    assert!((1..80).contains(&refused), "{refused} games had question marks");
}

#[test]
fn automatic_flags_are_packed_as_they_are_and_written_as_right_clicks() {
    let mut added = 0;
    for seed in 0..100 {
        let mut recording = random_game(seed, seed % 2 == 0);
        recording.options.auto_flag = seed % 3 > 0;
        let moves = recording.events.iter_mut().filter(|event| event.gesture == Gesture::Move);
        moves.step_by(40).skip(1).for_each(|event| event.gesture = Gesture::ToggleAutoFlag);
        assert_eq!(Recording::unpack(&recording.pack()).as_ref(), Ok(&recording));

        let (figures, document) = (Figures::of(&recording), Document::Replay(recording));
        let back = read_bytes(&Format::Rawvf.write(&document).unwrap()).unwrap();
        assert_eq!(back.view(), document.view(), "seed {seed}");
        let Document::Replay(back) = back else { panic!("seed {seed} is no replay") };
        let back = Figures::of(&back);
        assert_eq!((back.outcome, back.time_ms), (figures.outcome, figures.time_ms));
        added += back.clicks.right - figures.clicks.right;
    }
    assert!(added > 0);
}

#[test]
fn boards_and_positions_read_back() {
    for seed in 0..100 {
        let replay = Document::Replay(random_game(seed, false));
        let position = Document::Position { view: replay.view(), layout: None };
        let through =
            |format: Format, document| format.read(&format.write(document).unwrap()).unwrap();
        assert_eq!(through(Format::Mbf, &replay).board().unwrap().0, replay.board().unwrap().0);
        assert_eq!(through(Format::Tatham, &replay).board(), replay.board());
        assert_eq!(through(Format::Code, &replay).board(), replay.board());
        assert_eq!(through(Format::Mine, &replay), position);
        assert_eq!(through(Format::Code, &position), position);
    }
}

#[test]
fn a_share_code_survives_spaces_and_case_but_not_a_lost_letter() {
    let board = read_bytes(b"9x9:7,8,u24001100200082a008000").unwrap();
    let code = String::from_utf8(Format::Code.write(&board).unwrap()).unwrap();
    let mangled = format!(" {}\r\n> {} ", &code[..9], code[9..].to_lowercase());
    assert_eq!(read_bytes(mangled.as_bytes()), Ok(board));
    for lost in 4..code.len() {
        assert!(read_bytes([&code[..lost], &code[lost + 1..]].concat().as_bytes()).is_err());
    }
}

#[test]
fn a_format_that_cannot_hold_something_says_so() {
    let wide = Document::Board { layout: Layout::empty(Size::new(256, 2).unwrap()), start: None };
    let position = read_bytes(b"2x1x1\n1H").unwrap();
    assert_eq!(Format::Mbf.write(&wide), Err(WriteError::TooLarge));
    assert_eq!(Format::Evf.write(&wide), Err(WriteError::NeedsMoves));
    assert_eq!(Format::Mine.write(&wide), Err(WriteError::NeedsOpenCells));
    assert_eq!(Format::Tatham.write(&position), Err(WriteError::NeedsMines));
}
