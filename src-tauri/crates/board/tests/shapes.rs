use std::collections::{BTreeSet, HashMap};

use clearwater_board::{
    Bbbv, Board, BoardError, Cell, Game, Layout, Level, Point, Shape, Size, Status, seeded_rng,
};

fn board(text: &str) -> Board {
    Board::of(text.parse::<Level>().unwrap().size())
}

fn sides(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

#[test]
fn cells_away_from_the_rim_have_the_neighbours_of_their_tiling() {
    for (name, expected) in [
        ("hexagons", &[6][..]),
        ("triangles", &[12]),
        ("octagons", &[4, 8]),
        ("cairo", &[7]),
        ("kagome", &[6, 12]),
        ("florets", &[8]),
        ("penrose", &[7, 8, 9, 10, 11]),
        ("knight", &[8]),
    ] {
        let board = board(&format!("40x40/1 {name}"));
        let inner = board.size().cells().filter(|cell| cell.distance(board.size().centre()) < 9);
        let counts: BTreeSet<_> = inner.map(|cell| board.neighbours(cell).count()).collect();
        assert!(counts.iter().eq(expected), "{name}: {counts:?}");
    }
}

#[test]
fn a_wrapped_board_has_no_rim() {
    for (name, expected) in [("squares", 8), ("hexagons", 6), ("triangles", 12)] {
        for sides in ["9x9", "30x16", "7x5"] {
            let board = board(&format!("{sides}/1 wrapped {name}"));
            assert!(board.size().cells().all(|cell| board.neighbours(cell).count() == expected));
        }
    }
}

/// Sides that no other cell has in reverse are the rim. With no gap or overlap, and every outline
/// clockwise, the cells, sides and corners then make one disc, whose Euler number is 1.
#[test]
fn outlines_fill_about_the_size_asked_for_without_a_gap() {
    for shape in Shape::all().skip(1) {
        for (width, height) in [(9, 9), (30, 16), (16, 30), (150, 150)] {
            let board = Board::of(Size::shaped(width, height, shape).unwrap());
            let (outlines, mut uses) = (&board.mesh().unwrap().outlines, HashMap::new());
            let key = |point: Point| point.map(f64::to_bits);
            for (from, to) in outlines.iter().flat_map(|outline| sides(outline)) {
                assert!(uses.insert([key(from), key(to)], ()).is_none(), "{board:?}");
            }
            let edges = uses.keys().filter(|&&[a, b]| a < b || !uses.contains_key(&[b, a])).count();
            let corners = uses.keys().map(|side| side[0]).collect::<BTreeSet<_>>().len();
            assert_eq!(corners + outlines.len(), edges + 1, "{board:?}");

            let area =
                |outline| sides(outline).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>();
            assert!(outlines.iter().all(|outline| area(outline) > 0.5), "{board:?}");
            let extent = |axis| outlines.iter().flatten().map(|it| it[axis]).fold(0.0, f64::max);
            let cells = outlines.len() as f64 / (width * height) as f64;
            let proportions = extent(0) / extent(1) * height as f64 / width as f64;
            assert!((0.88..1.14).contains(&cells), "{board:?}: {cells}");
            assert!((0.67..1.5).contains(&proportions), "{board:?}: {proportions}");
        }
    }
}

#[test]
fn a_narrow_board_is_in_one_piece_and_near_its_size() {
    for shape in Shape::all().filter(|shape| shape.name() != "knight") {
        for size in [(1, 150), (150, 1), (2, 75)].map(|(x, y)| Size::shaped(x, y, shape).unwrap()) {
            assert!((140..=160).contains(&size.area()), "{size} {shape}");
            assert_eq!(Bbbv::of(&Layout::empty(size)).total, 1, "{size} {shape}");
        }
    }
}

#[test]
fn bbbv_is_the_clicks_that_clear_any_shape() {
    for (seed, level) in (0..).zip(Shape::all_with_wrapped().flat_map(Level::presets)) {
        let mut layout = Layout::empty(level.size());
        layout.place_random_mines(level.mines(), &mut seeded_rng(seed), |_| false).unwrap();
        let mut safe: Vec<Cell> = level.size().cells().filter(|&it| !layout.is_mine(it)).collect();
        safe.sort_by_key(|&cell| layout.clue(cell));
        let mut game = Game::new(layout.clone());
        let clicks = safe.into_iter().filter(|&cell| game.open(cell).opened > 0).count();
        assert_eq!(
            (game.status(), Bbbv::of(&layout).total),
            (Status::Won, clicks as u32),
            "{level}"
        );
    }
}

#[test]
fn a_level_names_its_shape_and_keeps_to_its_limits() {
    for level in Shape::all_with_wrapped().flat_map(Level::presets) {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(serde_json::from_value::<Level>(serde_json::json!(level)).unwrap(), level);
    }
    assert_eq!(serde_json::json!(Level::EXPERT).as_object().unwrap().len(), 3);
    assert_eq!("151x9/1 cairo".parse::<Level>(), Err(BoardError::Width { width: 151, max: 150 }));
    assert_eq!("wrapped cairo".parse::<Shape>(), Err(BoardError::CannotWrap("cairo".into())));
}
