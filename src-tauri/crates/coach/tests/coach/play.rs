use clearwater_board::{Cell, Game, Layout, Level, Size, Status, View};
use clearwater_coach::{Class, Coach, StartRule, autoplay, demonstration};
use clearwater_replay::{Figures, Outcome};
use clearwater_solver::Solver;

/// In how many of these games, which all look alike, the best possible play wins.
fn most_wins(games: &[Game]) -> usize {
    if games[0].status() == Status::Won {
        return games.len();
    }
    let view = games[0].view();
    let wins_after = |cell: Cell| {
        let mut outcomes: Vec<(View, Vec<Game>)> = Vec::new();
        for mut game in games.iter().filter(|game| !game.layout().is_mine(cell)).cloned() {
            game.open(cell);
            match outcomes.iter_mut().find(|(view, _)| view == game.view()) {
                Some((_, alike)) => alike.push(game),
                None => outcomes.push((game.view().clone(), vec![game])),
            }
        }
        outcomes.iter().map(|(_, alike)| most_wins(alike)).sum()
    };
    view.size().cells().filter(|&cell| view.tile(cell).can_open()).map(wins_after).max().unwrap()
}

#[test]
fn small_boards_are_played_perfectly() {
    let start = Cell::new(0, 0);
    for (width, height, mines) in [(3, 3, 2), (4, 2, 3), (3, 3, 4), (5, 2, 3)] {
        let size = Size::new(width, height).unwrap();
        let masks =
            (0..1u32 << size.area()).filter(|mask| mask.count_ones() == mines && mask & 1 == 0);
        let layouts: Vec<_> = masks
            .map(|mask| {
                Layout::from_mines(
                    size,
                    size.cells().filter(|&cell| mask >> size.index(cell) & 1 == 1),
                )
            })
            .collect();
        let mut games: Vec<_> = layouts.iter().cloned().map(Game::new).collect();
        games.iter_mut().for_each(|game| _ = game.open(start));
        games.sort_by_key(|game| game.view().rows());
        let perfect: usize = games.chunk_by(|a, b| a.view() == b.view()).map(most_wins).sum();

        let wins = layouts
            .into_iter()
            .filter(|layout| autoplay(&mut Solver::default(), layout.clone(), start, |_, _| {}));
        assert_eq!(wins.count(), perfect, "{size}/{mines}");
    }
}

#[test]
fn a_demonstration_replays_to_the_same_end_with_no_mistake() {
    let mut wins = 0;
    for seed in 0..40 {
        let (layout, start) = StartRule::Modern.deal(Level::INTERMEDIATE, seed);
        let is_won = autoplay(&mut Solver::default(), layout.clone(), start, |_, _| {});
        let recording = demonstration(layout, start);
        assert_eq!(
            Figures::of(&recording).outcome,
            if is_won { Outcome::Won } else { Outcome::Lost }
        );
        let review = Coach::default().review(&recording);
        assert!(
            review.moves.iter().all(|it| matches!(it.class, Class::Deduced | Class::ForcedGuess))
        );
        assert_eq!((review.wasted_clicks, review.verdict.is_none()), (0, is_won));
        wins += u32::from(is_won);
    }
    assert!(wins >= 30, "{wins}");
}
