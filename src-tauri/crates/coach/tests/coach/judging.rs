//! Classes, risks, odds and the data behind each verdict, against a list of every layout.

use std::collections::HashSet;

use clearwater_board::{
    Cell, Game, Gesture, Layout, Level, Options, Status, Tile, View, below, chance, seeded_rng,
};
use clearwater_coach::{Chance, Class, Coach, Comparison, Judgement, Rules, Verdict};
use clearwater_generator::{
    FirstClick, Generator, classic, is_too_tangled_to_punish, judge_fairly,
};
use clearwater_replay::{Event, Recording};
use clearwater_solver::Solver;

/// Every layout that agrees with a view, a bit a cell.
struct Layouts<'a> {
    view: &'a View,
    all: Vec<u32>,
}

impl<'a> Layouts<'a> {
    fn of(view: &'a View) -> Self {
        let mut layouts = Self { view, all: Vec::new() };
        let covered = layouts.bits(layouts.covered());
        let clue =
            |(cell, tile): (Cell, Tile)| Some((layouts.around(cell), u32::from(tile.clue()?)));
        let clues: Vec<_> = view.tiles().iter().filter_map(clue).collect();
        let subsets =
            std::iter::successors(Some(covered), |&set| (set > 0).then(|| (set - 1) & covered));
        layouts.all = subsets
            .filter(|set| set.count_ones() == view.mines())
            .filter(|set| clues.iter().all(|&(cells, need)| (set & cells).count_ones() == need))
            .collect();
        layouts
    }

    fn covered(&self) -> Vec<Cell> {
        self.view.size().cells().filter(|&cell| self.view.tile(cell).clue().is_none()).collect()
    }

    fn bits(&self, cells: impl IntoIterator<Item = Cell>) -> u32 {
        cells.into_iter().map(|cell| 1 << self.view.size().index(cell)).sum()
    }

    fn around(&self, cell: Cell) -> u32 {
        self.bits(self.view.board().neighbours(cell))
    }

    fn risk(&self, cells: &[Cell]) -> f64 {
        let cells = self.bits(cells.iter().copied());
        self.all.iter().filter(|&set| set & cells != 0).count() as f64 / self.all.len() as f64
    }

    /// The cells that flip with `cell`, if no cell that could open shows the difference.
    fn coin_flip(&self, cell: Cell) -> Option<u32> {
        let bit = self.bits([cell]);
        let follows = |other: &Cell| {
            let other = self.bits([*other]);
            let agrees = |set: &u32| (set & bit == 0) == (set & other == 0);
            self.all.iter().all(agrees) || !self.all.iter().any(agrees)
        };
        let flip = self.bits(self.covered().into_iter().filter(follows));
        let is_hidden = |&set: &u32| {
            let shows = |set: u32, near| (set & self.around(near)).count_ones();
            let mut safe =
                self.view.size().cells().filter(|&near| self.bits([near]) & (set | flip) == 0);
            self.all.contains(&(set ^ flip))
                && safe.all(|near| shows(set, near) == shows(set ^ flip, near))
        };
        (self.risk(&[cell]) == 0.5 && self.all.iter().all(is_hidden)).then_some(flip)
    }

    fn judge(&self, rules: Rules, cells: &[Cell]) -> (Class, f64) {
        let has_safe = self.covered().iter().any(|&cell| self.risk(&[cell]) == 0.0);
        let is_excused = |&cell: &Cell| self.risk(&[cell]) == 0.0 || self.coin_flip(cell).is_some();
        let is_fair = rules == Rules::Fair;
        match self.risk(cells) {
            0.0 => (Class::Deduced, 0.0),
            1.0 => (Class::Blunder, 1.0),
            risk if !has_safe || cells.iter().all(is_excused) => {
                (Class::ForcedGuess, if is_fair { 0.0 } else { risk })
            }
            risk => (Class::NeedlessGuess, if is_fair { 1.0 } else { risk }),
        }
    }

    /// How many numbers `cell` could show, and the chance that it is safe with no guess after it.
    fn prospect(&self, cell: Cell) -> (usize, f64) {
        let (bit, around) = (self.bits([cell]), self.around(cell));
        let rest = self.bits(self.covered()) & !bit;
        let (mut numbers, mut onward) = (0, 0);
        for number in 0..=8 {
            let shows = |set: &&u32| *set & bit == 0 && (*set & around).count_ones() == number;
            let part: Vec<_> = self.all.iter().filter(shows).collect();
            numbers += usize::from(!part.is_empty());
            if part.len() == 1 || part.iter().fold(0, |any, &set| any | set) != rest {
                onward += part.len();
            }
        }
        (numbers, onward as f64 / self.all.len() as f64)
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-9
}

/// A careless game, with the view before each move that opened cells, and those cells.
fn play(
    rules: Rules,
    mut layout: Layout,
    start: Cell,
    seed: u64,
) -> (Recording, Vec<(usize, View, Vec<Cell>)>) {
    let (rng, solver) = (&mut seeded_rng(seed), &mut Solver::default());
    let (mut game, size) = (Game::new(layout.clone()), layout.size());
    let (mut events, mut moves) =
        (vec![Event::at_centre(0, Gesture::OpenKey, start, 16)], Vec::new());
    game.open(start);
    while game.status() == Status::Playing && events.len() < 200 {
        let (view, cell) = (game.view().clone(), size.cell_at(below(rng, size.area()) as usize));
        let cells = match view.tile(cell) {
            Tile::Open(0) => continue,
            Tile::Open(_) => view.chord_targets(cell),
            Tile::Covered if chance(rng, if layout.is_mine(cell) { 0.2 } else { 0.9 }) => {
                vec![cell]
            }
            _ => {
                game.mark(cell, false);
                events.push(Event::at_centre(0, Gesture::FlagKey, cell, 16));
                continue;
            }
        };
        if !cells.is_empty() {
            if rules == Rules::Fair {
                layout = judge_fairly(solver, &view, &layout, &cells, rng).unwrap_or(layout);
                game = Game::in_progress(layout.clone(), view.clone());
            }
            _ = if cells == [cell] { game.open(cell) } else { game.chord(cell) };
            moves.push((events.len(), view, cells));
        }
        events.push(Event::at_centre(0, Gesture::OpenKey, cell, 16));
    }
    (Recording::new(layout, Options::default(), events), moves)
}

/// Returns the name of the sentence that it would be given.
fn check_verdict(
    verdict: &Verdict,
    layouts: &Layouts,
    layout: &Layout,
    cells: &[Cell],
    (class, true_risk): (Class, f64),
) -> String {
    let risky: Vec<_> = cells.iter().copied().filter(|&cell| layouts.risk(&[cell]) > 0.0).collect();
    assert!(risky.contains(&verdict.cell));
    assert!(verdict.chord.as_ref().is_none_or(|chord| chord.cells == risky));
    let (risk, best, comparison) = match &verdict.judgement {
        Judgement::ProvableMine { proof } => {
            assert!(layouts.risk(&[verdict.cell]) == 1.0 && proof.is_some());
            return "ProvableMine".into();
        }
        Judgement::WrongFlag { flags, .. } => {
            assert!(!flags.is_empty() && flags.iter().all(|&flag| !layout.is_mine(flag)));
            assert!(layout.is_mine(verdict.cell) && verdict.chord.is_some());
            return "WrongFlag".into();
        }
        Judgement::NeedlessGuess { risk, proof } => {
            assert!(class == Class::NeedlessGuess && is_near(*risk, true_risk) && proof.is_some());
            return "NeedlessGuess".into();
        }
        Judgement::ForcedGuess { risk, best, comparison } => (*risk, *best, comparison),
        Judgement::Unknown => panic!("a small board is never too tangled"),
    };
    assert!(class == Class::ForcedGuess && is_near(risk, true_risk));
    let least = layouts.covered().iter().map(|&cell| layouts.risk(&[cell])).fold(1.0, f64::min);
    let holds = match (comparison, best) {
        (Comparison::CoinFlip { cells }, None) => {
            let flips = risky.iter().fold(0, |all, &cell| all | layouts.coin_flip(cell).unwrap());
            flips == layouts.bits(cells.iter().copied())
        }
        _ if least == 0.0 => false,
        (Comparison::Spared, None) => risk == 0.0,
        (_, None) => false,
        (_, Some(best)) => {
            assert!(is_near(best.risk, layouts.risk(&[best.cell])));
            let (own, other) = (layouts.prospect(verdict.cell), layouts.prospect(best.cell));
            match *comparison {
                Comparison::Best => risky == [best.cell],
                Comparison::AsGoodAsAny => is_near(risk, least) && is_near(risk, best.risk),
                Comparison::AboutAsSafe => (risk - best.risk).abs() < 0.001,
                Comparison::Safer => best.risk < risk,
                _ if best.risk <= risk => false,
                Comparison::ComingAnyway => layouts.coin_flip(best.cell).is_some(),
                Comparison::Progress { yours, best } => {
                    is_near(yours, own.1) && is_near(best, other.1) && yours < best
                }
                Comparison::OneNumber => own.0 == 1 && other.0 > 1,
                Comparison::LaterPlay => true,
                _ => false,
            }
        }
    };
    assert!(holds, "{verdict:?} in {:?}", layouts.view.rows());
    format!("{comparison:?}").split(' ').next().unwrap().into()
}

fn check_fair_odds(coach: &mut Coach, layouts: &Layouts) {
    let odds = coach.odds(Rules::Fair, layouts.view).unwrap();
    for cell in layouts.covered() {
        let expected = match layouts.judge(Rules::Fair, &[cell]) {
            (Class::ForcedGuess, _) => Chance::Spared,
            (Class::NeedlessGuess, _) => Chance::Punished,
            (_, risk) => Chance::OfMine(risk),
        };
        assert_eq!(odds[cell], expected, "{cell} in {:?}", layouts.view.rows());
    }
}

#[test]
fn every_judgement_agrees_with_the_list_of_layouts() {
    let (coach, start, mut sentences) = (&mut Coach::default(), Cell::new(0, 0), HashSet::new());
    for seed in 0..3000 {
        let level: Level = ["4x4/4", "5x3/4", "8x2/4", "4x4/5"][seed as usize % 4].parse().unwrap();
        let random = classic(level, start, FirstClick::Safe, seed);
        let (rules, layout) = match seed % 21 {
            0 => {
                let deal =
                    Generator::default().no_guess("6x3/3".parse().unwrap(), start, None, seed);
                (Rules::Classic, deal.unwrap().layout)
            }
            1..8 => (Rules::Fair, random),
            _ => (Rules::Classic, random),
        };
        let (recording, moves) = play(rules, layout, start, seed);
        let review = coach.review_under(rules, &recording);
        assert_eq!(review.moves.len(), moves.len());
        assert_eq!(review.verdict, coach.verdict(rules, &recording));
        let mut survival = 1.0;
        for (judged, (index, view, cells)) in review.moves.iter().zip(&moves) {
            let layouts = Layouts::of(view);
            let (class, risk) = layouts.judge(rules, cells);
            assert!(judged.class == class && is_near(judged.risk, risk), "seed {seed}: {judged:?}");
            survival *= if class == Class::Blunder { 1.0 } else { 1.0 - risk };
            let verdict = coach.verdict_on(rules, &recording, *index);
            assert_eq!(verdict.is_none(), class == Class::Deduced);
            sentences.extend(
                verdict.map(|it| {
                    check_verdict(&it, &layouts, &recording.layout, cells, (class, risk))
                }),
            );
            if rules == Rules::Fair {
                assert_eq!(risk == 1.0, cells.iter().any(|&cell| recording.layout.is_mine(cell)));
                check_fair_odds(coach, &layouts);
            }
        }
        assert!(is_near(review.survival, survival));
    }
    // All but those for a first click and a tangle.
    assert_eq!(sentences.len(), 13, "{sentences:?}");
}

#[test]
fn a_guess_that_fair_spared_as_too_tangled_is_not_judged() {
    let level: Level = "28x28/300".parse().unwrap();
    let spared = |seed| {
        let layout = classic(level, Cell::new(1, 1), FirstClick::Safe, seed);
        let safe = level.size().cells().filter(|&cell| !layout.is_mine(cell));
        let (mut cells, rest): (Vec<_>, Vec<_>) = safe.partition(|it| it.x & it.y & 1 == 1);
        let (mut game, guess) = (Game::new(layout.clone()), rest[rest.len() / 2]);
        cells.iter().for_each(|&cell| _ = game.open(cell));
        is_too_tangled_to_punish(&mut Solver::default(), game.view(), &[guess]).then_some(())?;
        cells.push(guess);
        let events = cells.iter().map(|&cell| Event::at_centre(0, Gesture::OpenKey, cell, 16));
        let recording = Recording::new(layout, Options::default(), events.collect());
        let judge = |rules| Coach::default().verdict_on(rules, &recording, cells.len() - 1);
        // Only a position that the coach can judge shows the difference.
        matches!(judge(Rules::Classic)?.judgement, Judgement::NeedlessGuess { .. })
            .then(|| judge(Rules::Fair))?
    };
    assert_eq!((0..200).find_map(spared).unwrap().judgement, Judgement::Unknown);
}
