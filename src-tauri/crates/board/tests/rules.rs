use clearwater_board::{
    Bbbv, BoardError, Cell, Game, Layout, Level, Size, Status, Tile, seeded_rng,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn game(rows: &[&str]) -> Game {
    Game::new(Layout::from_rows(rows).unwrap())
}

#[test]
fn an_opening_stops_at_flags_and_passes_question_marks() {
    let mut game = game(&["......*"]);
    game.mark(Cell::new(1, 0), true);
    game.mark(Cell::new(1, 0), true);
    game.mark(Cell::new(3, 0), true);
    assert_eq!(game.view().rows(), [".?.F..."]);
    assert_eq!(game.open(Cell::new(0, 0)).opened, 3);
    assert_eq!(game.view().rows(), ["000F..."]);
    assert_eq!(game.open(Cell::new(3, 0)).opened, 0);
}

#[test]
fn marks_cycle_with_and_without_question_marks() {
    let mut game = game(&[".*"]);
    let mut mark = |question_marks| {
        game.mark(Cell::new(0, 0), question_marks);
        (game.view().tile(Cell::new(0, 0)).symbol(), game.flags())
    };
    assert_eq!([mark(true), mark(true), mark(true)], [('F', 1), ('?', 0), ('.', 0)]);
    assert_eq!([mark(false), mark(false)], [('F', 1), ('.', 0)]);
}

#[test]
fn a_chord_that_hits_a_mine_loses_and_still_opens_its_safe_cells() {
    let mut game = game(&["*.", ".."]);
    game.open(Cell::new(1, 1));
    game.mark(Cell::new(1, 0), false);
    game.chord(Cell::new(1, 1));
    assert_eq!(game.view().rows(), [".F", "11"]);
    assert_eq!((game.status(), game.struck()), (Status::Lost, &[Cell::new(0, 0)][..]));
    assert_eq!(game.mark(Cell::new(1, 0), false).area, None);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let mut game = game(&["*..", "...", "..."]);
    let centre = Cell::new(1, 1);
    game.open(centre);
    assert_eq!(game.chord(centre).opened, 0);
    game.mark(Cell::new(0, 0), false);
    game.mark(Cell::new(1, 0), false);
    assert_eq!(game.chord(centre).opened, 0);
    game.mark(Cell::new(1, 0), false);
    assert_eq!(game.chord(centre).opened, 7);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn one_click_opens_a_million_cells() {
    let mut game = Game::new(Layout::from_mines(Size::new(1000, 1000).unwrap(), [Cell::new(0, 0)]));
    assert_eq!(game.open(Cell::new(500, 500)).opened, 999_999);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn levels_are_checked_however_they_arrive() {
    assert_eq!(" 30 X 16 / 99".parse(), Ok(Level::EXPERT));
    assert_eq!("1x2/1".parse::<Level>().unwrap().to_string(), "1x2/1");
    assert_eq!("1x1/0".parse::<Level>(), Err(BoardError::SingleCell));
    assert_eq!("1001x5/1".parse::<Level>(), Err(BoardError::Width { width: 1001, max: 1000 }));
    assert_eq!("5x0/1".parse::<Level>(), Err(BoardError::Height { height: 0, max: 1000 }));
    assert_eq!("3x3/9".parse::<Level>(), Err(BoardError::Mines { mines: 9, max: 8 }));
    assert_eq!("3x3".parse::<Level>(), Err(BoardError::LevelSyntax("3x3".into())));
    assert!(serde_json::from_str::<Level>(r#"{"width":3,"height":3,"mines":9}"#).is_err());
}

#[test]
fn bbbv_counts_openings_and_islands() {
    let mut game = game(&["...*...", "...*...", "...*..*", "...*..."]);
    game.open(Cell::new(0, 0));
    game.open(Cell::new(4, 3));
    let expected = Bbbv { total: 7, solved: 2, openings: 2, islands: 1 };
    assert_eq!(Bbbv::with_progress(game.layout(), game.view()), expected);
}

fn layouts() -> impl Strategy<Value = Layout> {
    (1..12u64, 2..12u64, 0..35u32, any::<u64>()).prop_map(|(width, height, percent, seed)| {
        let mut layout = Layout::empty(Size::new(width, height).unwrap());
        let mines = layout.size().area() * percent / 100;
        layout.place_random_mines(mines, &mut seeded_rng(seed), |_| false).unwrap();
        layout
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn clues_count_the_neighbouring_mines(layout in layouts()) {
        for cell in layout.size().cells().filter(|&cell| !layout.is_mine(cell)) {
            let near = layout.mines().filter(|mine| mine.distance(cell) == 1).count();
            prop_assert_eq!(layout.clue(cell), Some(near as u8));
        }
        prop_assert_eq!(Layout::from_rows(&layout.rows()), Ok(layout));
    }

    #[test]
    fn bbbv_is_the_clicks_of_a_player_who_opens_zeros_first(layout in layouts()) {
        let mut safe: Vec<_> = layout.size().cells().filter(|&c| !layout.is_mine(c)).collect();
        safe.sort_by_key(|&cell| layout.clue(cell));
        let mut game = Game::new(layout.clone());
        let mut clicks = 0;
        for cell in safe {
            clicks += u32::from(game.open(cell).opened > 0);
            prop_assert_eq!(Bbbv::with_progress(&layout, game.view()).solved, clicks);
        }
        prop_assert_eq!(game.status(), Status::Won);
        prop_assert_eq!(Bbbv::of(&layout).total, clicks);
    }

    #[test]
    fn a_change_reports_every_tile_that_it_opened(layout in layouts(), index: usize) {
        let size = layout.size();
        let mut game = Game::new(layout);
        let change = game.open(size.cell_at(index % size.area() as usize));
        let is_open = |&cell: &Cell| game.view().tile(cell) != Tile::Covered;
        let inside = change.area.map_or(0, |area| area.cells().filter(is_open).count());
        prop_assert_eq!(size.cells().filter(is_open).count(), inside);
        prop_assert_eq!(change.opened as usize, inside);
    }
}
