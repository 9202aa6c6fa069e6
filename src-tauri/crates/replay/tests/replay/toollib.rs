//! ms_toollib as an independent answer.

use clearwater_board::{Cell, Layout, Level, Move, seeded_rng};
use clearwater_replay::{Document, Figures, Format, Outcome, Playback, greedy_zini};
use ms_toollib::{EvfVideo, cal_zini, videos::NewSomeVideo2};

use crate::exports::games;

#[test]
fn it_reads_our_evf_with_the_same_figures() {
    // Its reader takes no board of one cell.
    for (name, recording) in games().filter(|game| game.1.layout.level().is_ok()) {
        let ours = Figures::of(&recording);
        let marks_a_zero = Playback::new(&recording).filter_map(|step| step.turn).any(
            |turn| matches!(turn.made, Move::Mark(cell) if recording.layout.clue(cell) == Some(0) && turn.change.area.is_some()),
        );
        let Ok(bytes) = Format::Evf.write(&Document::Replay(recording)) else { continue };
        assert_eq!(bytes[1] & 0x60, 0, "{name} claims to be official or fair");
        let mut video = EvfVideo::new(bytes, "game.evf");
        video.parse().unwrap();
        video.data.analyse();
        let video = &mut video.data;
        video.set_current_time(1e8);
        let counts = [video.get_left(), video.get_right(), video.get_double(), video.get_flag()];
        let clicks = [ours.clicks.left, ours.clicks.right, ours.clicks.double, ours.flags];
        assert_eq!(counts.map(|count| count as u32), clicks, "{name}");
        let shape = [video.static_params.bbbv, video.static_params.op, video.static_params.isl];
        assert_eq!(
            shape.map(|count| count as u32),
            [ours.bbbv, ours.openings, ours.islands],
            "{name}"
        );
        assert_eq!(video.get_rtime_ms(), Ok(ours.time_ms), "{name}");
        assert_eq!(video.is_completed, ours.outcome == Outcome::Won, "{name}");
        if ours.outcome == Outcome::Won {
            let rates = ours.rates();
            let pairs = [
                (rates.efficiency, video.get_ioe()),
                (rates.correctness, video.get_corr()),
                (rates.throughput, video.get_thrp()),
            ];
            for (ours, theirs) in pairs {
                assert!((ours.unwrap() - theirs.unwrap()).abs() < 1e-9, "{name}: {pairs:?}");
            }
        }
        // It can count an opening twice once a flag has cut it in two.
        if !marks_a_zero {
            assert_eq!(video.get_bbbv_solved(), Ok(ours.bbbv_solved as usize), "{name}");
        }
    }
}

#[test]
fn greedy_zini_agrees() {
    for (seed, level) in
        (0..150).zip([Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT].iter().cycle())
    {
        let (size, mut layout) = (level.size(), Layout::empty(level.size()));
        layout.place_random_mines(level.mines(), &mut seeded_rng(seed), |_| false).unwrap();
        let number = |x, y| layout.clue(Cell::new(x, y)).map_or(-1, i32::from);
        let row = |y| (0..size.width()).map(|x| number(x, y)).collect();
        let board: Vec<Vec<i32>> = (0..size.height()).map(row).collect();
        assert_eq!(greedy_zini(&layout) as usize, cal_zini(&board), "seed {seed}");
    }
}
