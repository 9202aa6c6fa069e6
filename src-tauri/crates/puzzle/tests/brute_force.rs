//! The logic against every layout of small boards with clues of every kind.

use clearwater_board::{below, chance, seeded_rng};
use clearwater_puzzle::{CellId, Clue, ClueId, Form, Logic, Puzzle, Reason, Rule};
use rand::Rng;

const RULES: [Rule; 6] =
    [Rule::Exact, Rule::AtLeast, Rule::AtMost, Rule::Liar, Rule::Together, Rule::Apart];

/// By spelling the list out, which shares no code with the crate. A layout is a bit for each cell.
fn holds(clue: &Clue, layout: u32) -> bool {
    let symbol =
        |cell: &Option<u32>| if cell.is_some_and(|it| layout >> it & 1 == 1) { 'x' } else { ' ' };
    let text: String = clue.cells.iter().map(symbol).collect();
    let (mines, runs) = (text.matches('x').count() as u32, text.split_whitespace().count());
    let is_joined = clue.ring && runs > 1 && text.starts_with('x') && text.ends_with('x');
    match (clue.rule, runs - usize::from(is_joined)) {
        (Rule::AtLeast, _) => mines >= clue.count,
        (Rule::AtMost, _) => mines <= clue.count,
        (Rule::Liar, _) => mines == clue.count + 1 || mines + 1 == clue.count,
        (Rule::Together, 2..) | (Rule::Apart, ..2) => false,
        _ => mines == clue.count,
    }
}

fn random_puzzle(rng: &mut impl Rng) -> (Puzzle, u32) {
    let count = 4 + below(rng, 7);
    let layout = below(rng, 1 << count);
    let mut clues = Vec::new();
    for _ in 0..40 + below(rng, 80) {
        let mut ids: Vec<_> = (0..count).collect();
        let (length, is_odd) = (2 + below(rng, count.min(7) - 1), chance(rng, 0.3));
        let cell = |_| match is_odd && chance(rng, 0.3) {
            true => chance(rng, 0.7).then(|| below(rng, count)),
            false => Some(ids.swap_remove(below(rng, ids.len() as u32) as usize)),
        };
        let clue = Clue {
            cells: (0..length).map(cell).collect(),
            on: chance(rng, 0.6).then(|| below(rng, count)),
            count: below(rng, 6),
            rule: RULES[below(rng, 6) as usize],
            ring: chance(rng, 0.5),
            ..Clue::default()
        };
        clues.extend((holds(&clue, layout) && chance(rng, 0.5)).then_some(clue));
    }
    clues.extend(chance(rng, 0.6).then(|| Clue::exact(None, 0..count, layout.count_ones())));
    let form = Form {
        cells: vec![vec![[0.0; 2]; 3]; count as usize],
        mines: (0..count).filter(|cell| layout >> cell & 1 == 1).collect(),
        given: (0..count).filter(|_| chance(rng, 0.15)).collect(),
        clues,
        about: Default::default(),
    };
    (form.try_into().unwrap(), layout)
}

/// Those that agree with the true one on the `known` cells, and meet the clues.
fn layouts(puzzle: &Puzzle, truth: u32, known: u32, clues: &[ClueId]) -> Vec<u32> {
    let meets = |layout| clues.iter().all(|&clue| holds(&puzzle.clues[clue as usize], layout));
    (0..1 << puzzle.cells.len()).filter(|&it| (it ^ truth) & known == 0 && meets(it)).collect()
}

fn shown(puzzle: &Puzzle, known: u32) -> Vec<ClueId> {
    let is_shown = |clue: &Clue| clue.on.is_none_or(|cell| known >> cell & 1 == 1);
    (0..).zip(&puzzle.clues).filter(|(_, clue)| is_shown(clue)).map(|(id, _)| id).collect()
}

fn bits(cells: impl IntoIterator<Item = CellId>) -> u32 {
    cells.into_iter().fold(0, |all, cell| all | 1 << cell)
}

#[test]
fn probabilities_and_other_layouts_match() {
    for seed in 0..1500 {
        let (puzzle, truth) = random_puzzle(&mut seeded_rng(seed));
        let known = bits(puzzle.given.clone());
        let all = layouts(&puzzle, truth, known, &shown(&puzzle, known));
        let mut logic = Logic::of(&puzzle);
        for (cell, chance) in (0..).zip(Logic::of(&puzzle).probabilities().unwrap()) {
            let mined = all.iter().filter(|&layout| layout >> cell & 1 == 1).count();
            assert!((chance - mined as f64 / all.len() as f64).abs() < 1e-12, "seed {seed}");
            match (!logic.is_known(cell)).then(|| logic.other_layout(cell, 1 << 30).unwrap()) {
                Some(Some(cells)) => {
                    assert!(cells.contains(&cell) && all.contains(&(truth ^ bits(cells))))
                }
                _ => assert_eq!(mined % all.len(), 0, "seed {seed}, cell {cell}"),
            }
        }
    }
}

#[test]
fn each_hint_follows_from_its_own_clues_and_they_end_only_when_nothing_is_certain() {
    let mut seen = [0; 4];
    for seed in 0..3000 {
        let (puzzle, truth) = random_puzzle(&mut seeded_rng(seed));
        let (mut logic, mut known) = (Logic::of(&puzzle), bits(puzzle.given.clone()));
        let doubtful = |known, clues: &[ClueId]| {
            layouts(&puzzle, truth, known, clues).iter().fold(0, |all, layout| all | layout ^ truth)
        };
        while let Some(step) = logic.hint(|_| 0).unwrap() {
            let (clues, cells, all) = (step.clues(), bits(step.cells()), shown(&puzzle, known));
            assert!(clues.iter().all(|clue| all.contains(clue)), "seed {seed}");
            assert_eq!(
                (cells & known, cells & doubtful(known, &clues)),
                (0, 0),
                "seed {seed}: {step:?}"
            );
            assert_eq!(bits(step.mines.clone()), cells & truth, "seed {seed}");
            seen[match step.reason {
                Reason::OneClue { .. } => 0,
                Reason::Groups { .. } => 1,
                Reason::Suppose { .. } => 2,
                Reason::Cases { .. } => 3,
            }] += 1;
            logic.learn_all(step.cells());
            known |= cells;
        }
        assert_eq!(doubtful(known, &shown(&puzzle, known)) | known, (1 << puzzle.cells.len()) - 1);
        assert_eq!(puzzle.grade().unwrap().is_some(), logic.is_solved(), "seed {seed}");
    }
    assert!(seen.iter().all(|&steps| steps >= 20), "{seen:?}");
}
