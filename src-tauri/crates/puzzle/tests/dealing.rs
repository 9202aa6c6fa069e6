use std::{collections::HashSet, fs, io::Write};

use clearwater_board::{Shape, seeded_rng};
use clearwater_puzzle::{
    Attempt, Code, Difficulty, Form, Kind, Logic, Progress, Puzzle, Recipe, RecipeError, Stage,
    Twist, centre_of, read_hexcells,
};

fn usual(rules: &[Twist], difficulty: Difficulty) -> Recipe {
    Recipe::usual(rules.into(), Shape::SQUARES, difficulty)
}

/// By trying each cell both ways against `Clue::holds`, which shares no code with the logic.
fn has_layout(puzzle: &Puzzle, clues: &[u32], states: &mut [Option<bool>]) -> bool {
    let clues_of = || clues.iter().map(|&clue| &puzzle.clues[clue as usize]);
    let is_met = |clue: &clearwater_puzzle::Clue| {
        let found = clue.counted().filter(|&it| states[it as usize] == Some(true)).count() as u32;
        let room = clue.counted().filter(|&it| states[it as usize].is_none()).count() as u32;
        let is_free = !matches!(clue.kind, Some(Kind::Quad | Kind::Triplet));
        match room {
            0 => clue.holds(|cell| states[cell as usize] == Some(true)),
            _ => !is_free || (found <= clue.count + 1 && found + room + 1 >= clue.count),
        }
    };
    if !clues_of().all(is_met) {
        return false;
    }
    let mut cells = clues_of().flat_map(|clue| clue.counted());
    let Some(cell) = cells.find(|&it| states[it as usize].is_none()) else { return true };
    [false, true].into_iter().any(|is_mine| {
        states[cell as usize] = Some(is_mine);
        let answer = has_layout(puzzle, clues, states);
        states[cell as usize] = None;
        answer
    })
}

#[test]
fn every_rule_on_every_shape_needs_no_guess_and_is_as_hard_as_asked() {
    let pairs = Shape::all().flat_map(|shape| Twist::ALL.iter().map(move |&rule| (shape, rule)));
    for (seed, (shape, rule)) in (0..).zip(pairs) {
        let difficulty = Difficulty::ALL[seed as usize % 3];
        let level = "5x5/9".parse::<clearwater_board::Level>().unwrap().shaped(shape).unwrap();
        let dealt = Recipe { level, ..usual(&[rule], difficulty) }.deal(seed);
        if !rule.suits(shape) {
            assert_eq!(dealt, Err(RecipeError::WrongShape { rule, shape }));
            continue;
        }
        let puzzle = dealt.unwrap_or_else(|error| panic!("{rule} on {shape}: {error}"));
        let mut states = vec![None; puzzle.cells.len()];
        puzzle.given.iter().for_each(|&cell| states[cell as usize] = Some(puzzle.is_mine(cell)));
        let steps = puzzle.walk(6).unwrap();
        for step in &steps {
            let is_shown = |&id: &u32| {
                puzzle.clues[id as usize].on.is_none_or(|on| states[on as usize].is_some())
            };
            assert!(step.clues().iter().all(is_shown));
            for cell in step.cells() {
                let before = states[cell as usize].replace(!puzzle.is_mine(cell));
                assert!(
                    before.is_some() || !has_layout(&puzzle, &step.clues(), &mut states),
                    "{step:?}"
                );
                states[cell as usize] = Some(puzzle.is_mine(cell));
            }
        }
        assert!(difficulty.step_sizes().contains(&steps.iter().map(|it| it.size()).max().unwrap()));
        assert!(puzzle.mines.len() == 9 && puzzle.shows(rule) && !states.contains(&None));
    }
}

#[test]
fn any_two_rules_combine_and_few_clues_can_be_spared() {
    let (mut tried, mut spare) = (0, 0);
    for (at, &first) in Twist::ALL.iter().enumerate() {
        for &second in &Twist::ALL[..at] {
            let puzzle = usual(&[first, second], Difficulty::Easy).deal(at as u64).unwrap();
            let is_optional =
                |&at: &usize| matches!(puzzle.clues[at].kind, Some(Kind::Line | Kind::Region));
            let without = |change: &dyn Fn(&mut Form)| {
                let mut form = Form::clone(&puzzle);
                change(&mut form);
                Puzzle::try_from(form).unwrap().walk(2).is_some()
            };
            let clues = (0..puzzle.clues.len())
                .filter(is_optional)
                .map(|at| without(&|it| _ = it.clues.remove(at)));
            let given = (0..puzzle.given.len()).map(|at| without(&|it| _ = it.given.remove(at)));
            clues
                .chain(given)
                .for_each(|is_spare| (tried, spare) = (tried + 1, spare + u32::from(is_spare)));
        }
    }
    assert!(tried > 150 && spare * 20 < tried, "{spare} of {tried}");
}

#[test]
fn a_line_is_straight_from_its_total_and_a_ring_goes_round_its_cell() {
    for name in ["squares", "hexagons", "triangles", "octagons"] {
        let shape = Shape::named(name).unwrap();
        let rules =
            [Twist::Lines, Twist::Runs].into_iter().filter(|rule| rule.suits(shape)).collect();
        let puzzle = Recipe::usual(rules, shape, Difficulty::Hard).deal(1).unwrap();
        let centre = |cell: u32| centre_of(&puzzle.cells[cell as usize]);
        let apart = |a: [f64; 2], b: [f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
        for clue in puzzle.clues.iter().filter(|clue| clue.at.is_some() || clue.ring) {
            let cells =
                clue.at.map(Some).into_iter().chain(clue.cells.iter().map(|it| it.map(centre)));
            let cells: Vec<_> = cells.collect();
            let steps = cells.windows(2).filter_map(|pair| Some(apart(pair[0]?, pair[1]?)));
            assert!(
                steps.clone().all(|step| step < if clue.ring { 1.1 } else { 1.5 }),
                "{name}: {clue:?}"
            );
            let whole = clue.at.map(|at| apart(at, cells[cells.len() - 1].unwrap()));
            assert!(whole.is_none_or(|whole| whole > 0.8 * steps.sum::<f64>()), "{name}: {clue:?}");
        }
    }
}

#[test]
fn a_paper_puzzle_shows_every_clue_from_the_start() {
    for &rule in Twist::ALL {
        let code = Code {
            recipe: Recipe { is_paper: true, ..usual(&[rule], Difficulty::Medium) },
            seed: 1,
        };
        let puzzle = code.recipe.deal(code.seed).unwrap();
        assert!(puzzle.clues.iter().all(|clue| clue.on.is_none_or(|cell| puzzle.is_given(cell))));
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

#[test]
fn a_code_names_its_puzzle_even_in_a_sentence() {
    let code = Code { recipe: usual(&[Twist::Lines, Twist::Runs], Difficulty::Hard), seed: 42 };
    assert_eq!(code.to_string(), "CWP1-hard-squares-9x9x28-lines-runs-42");
    assert_eq!("Try cwp1-hard-squares-\r\n9x9x28-lines-runs-42. Fun!".parse(), Ok(code));
    assert_eq!("CWP1-hard-squares-9x9x28-lines-".parse::<Code>(), Err(RecipeError::Code));
}

#[test]
fn a_move_is_taken_only_if_it_is_forced_and_a_slip_shows_a_layout_that_meets_the_clues() {
    let (rng, mut slips, mut alike) = (&mut seeded_rng(1), 0, 0);
    for &rule in Twist::ALL {
        let puzzle = usual(&[rule], Difficulty::Easy).deal(3).unwrap();
        let chances = Logic::of(&puzzle).probabilities().unwrap();
        for cell in (0..puzzle.cells.len() as u32).filter(|&cell| !puzzle.is_given(cell)).step_by(3)
        {
            let (mut attempt, is_mine) =
                (Attempt::new(puzzle.clone().into(), Progress::default()), cell % 2 == 0);
            let slip = attempt.settle(cell, is_mine, rng);
            assert_eq!(
                slip.is_none(),
                chances[cell as usize] == f64::from(is_mine),
                "{rule}, cell {cell}"
            );
            let Some(slip) = slip else { continue };
            attempt.settle(cell, is_mine, rng);
            let view = attempt.view();
            assert_eq!(view.slips, 1);
            let holds =
                |cell: u32| view.cells[cell as usize].unwrap_or(slip.layout.contains(&cell));
            assert!(
                holds(cell) != is_mine && view.clues.iter().all(|shown| shown.clue.holds(holds))
            );
            (slips, alike) =
                (slips + 1, alike + u32::from(slip.layout.iter().all(|&it| puzzle.is_mine(it))));
        }
    }
    // Where the clues shown leave few layouts, the true one comes up by chance.
    assert!(slips > 50 && alike * 10 < slips, "{alike} of {slips} gave the puzzle away");
}

/// A changed sum means that shared codes and saved progress no longer fit their puzzles.
#[test]
fn the_voyage_is_as_it_was_chosen_and_climbs_on_every_island() {
    let (mut sum, mut names) = (0, HashSet::new());
    for island in Stage::all().chunk_by(|a, b| a.island == b.island) {
        let effort = |stage: &Stage| {
            let puzzle = stage.puzzle();
            sum +=
                puzzle.mines.iter().chain(&puzzle.given).sum::<u32>() + puzzle.clues.len() as u32;
            assert!(names.insert(stage.name()));
            puzzle.walk(6).unwrap().iter().map(|step| step.size().pow(2)).sum::<usize>()
        };
        assert!(island.iter().map(effort).collect::<Vec<_>>().is_sorted(), "{}", island[0].island);
    }
    assert_eq!((names.len(), sum), (140, 74_445));
}

/// Three cells in a column under a total, the first given, as people paste it.
fn level() -> String {
    let row = |pair: &str| format!("  {pair}{}\r\n", ".".repeat(64));
    let rows = ["..", "|+", "..", "O+", "..", "x+", "..", "o."].into_iter().chain([".."; 25]);
    format!(
        "Try this:\r\n  Hexcells level v1\r\n  <Tiny>\r\n  Us\r\n{}",
        rows.map(row).collect::<String>()
    )
}

#[test]
fn a_hexcells_level_reads_as_pasted_and_a_broken_one_names_its_fault() {
    let levels = read_hexcells(&level().repeat(2));
    let puzzle = levels[1].as_ref().unwrap();
    assert_eq!(
        (&*puzzle.about.title, &*puzzle.about.text, &puzzle.mines[..]),
        ("<Tiny>", "", &[1][..])
    );
    let counted: Vec<Vec<_>> = puzzle.clues.iter().map(|clue| clue.counted().collect()).collect();
    assert_eq!(counted, [vec![0, 1, 2], vec![1], vec![0, 2], vec![0, 1, 2]]);
    let quoted = level().replace("  ", "> ") + &"=".repeat(66);
    assert_eq!(read_hexcells(&quoted)[0].as_ref(), Ok(puzzle));
    let fault = |text: &str| read_hexcells(text).remove(0).unwrap_err().to_string();
    assert!(fault(&level()[..500]).contains("33 rows"));
    assert!(fault(&level().replace("x+", "q+")).contains("`q+` in row 6"));
}

#[test]
fn every_shared_hexcells_level_is_solved_by_hints() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/hexcells");
    let Ok(files) = fs::read_dir(folder) else {
        // Straight to the stream, which the test runner does not capture.
        return writeln!(std::io::stderr(), "SKIPPED: no {folder}").unwrap();
    };
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let levels: Vec<_> = texts.flat_map(|text| read_hexcells(&text)).map(Result::unwrap).collect();
    for puzzle in &levels {
        let mut logic = Logic::of(puzzle);
        while let Some(step) = logic.hint(|_| 0).unwrap() {
            logic.learn_all(step.cells());
        }
        assert!(logic.is_solved(), "{}", puzzle.about.title);
    }
    assert!(levels.len() >= 8);
}
