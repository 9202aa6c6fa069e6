use clearwater_board::{Cell, Level};
use clearwater_generator::Generator;

#[test]
fn odd_boards_still_need_no_guess() {
    let (mut generator, start) = (Generator::default(), Cell::new(0, 0));
    for level in ["2x2/3", "3x3/5", "9x1/2", "3x3/1 knight", "6x6/14", "300x300/15000"] {
        let level: Level = level.parse().unwrap();
        let deal = generator.deep(level, start, 3).unwrap();
        assert_eq!(deal.layout.level(), Ok(level));
        assert_eq!(generator.grade(&deal.layout, start), Ok(Some(deal.grade)), "{level}");
    }
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    let deal = Generator::default().deep(Level::BEGINNER, Cell::new(4, 4), 7).unwrap();
    assert_eq!(deal.layout.bitmap(), [0, 0, 6, 8, 64, 2, 16, 96, 18, 0, 0]);
}
