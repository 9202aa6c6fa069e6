//! A puzzle in hand, and how it is saved and brought back.

use std::sync::Arc;

use clearwater_history::{HistoryError, PuzzleEntry, PuzzleMark, SavedPuzzle};
use clearwater_puzzle::{Attempt, Code, Form, Progress, Puzzle, Recipe, RecipeError, Stage};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::Store;

/// Where a puzzle came from. It is stored, so later releases must still read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleSource {
    Voyage {
        island: String,
        number: u32,
    },
    Endless {
        code: String,
    },
    /// Level `number`, from 1, of the `count` in its file.
    Opened {
        title: String,
        number: usize,
        count: usize,
    },
}

/// Another release may deal another puzzle under the same name, so moves name their layout.
#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    layout: String,
    progress: Progress,
}

/// Making one deals the puzzle and reads the history, so it is slow work.
pub struct OpenPuzzle {
    pub name: String,
    pub source: PuzzleSource,
    pub attempt: Attempt,
    /// The best ever.
    pub mark: PuzzleMark,
    /// What another like it is dealt from.
    pub recipe: Option<Recipe>,
    /// All the levels of its file.
    pub levels: Arc<[Arc<Puzzle>]>,
    /// Why the history could not be read. It may hold an attempt, so this one is not saved.
    pub unread: Option<HistoryError>,
    layout: String,
    content: Arc<str>,
}

impl OpenPuzzle {
    pub fn of_stage(stage: &Stage, store: &Store) -> Self {
        let source = PuzzleSource::Voyage { island: stage.island.clone(), number: stage.number };
        let content = json!(stage).to_string();
        let mut open = Self::new(stage.name(), source, stage.puzzle().into(), content, store);
        // A code holds no outline.
        let Recipe { rules, level, difficulty, .. } = stage.recipe.clone();
        open.recipe = Some(Recipe::usual(rules, level.shape(), difficulty));
        open
    }

    pub fn of_code(code: Code, store: &Store) -> Result<Self, RecipeError> {
        let (puzzle, name) = (code.recipe.deal(code.seed)?, code.to_string());
        let source = PuzzleSource::Endless { code: name.clone() };
        let open = Self::new(name, source, puzzle.into(), String::new(), store);
        Ok(Self { recipe: Some(code.recipe), ..open })
    }

    pub fn of_level(levels: Arc<[Arc<Puzzle>]>, index: usize, store: &Store) -> Self {
        let (puzzle, count) = (Arc::clone(&levels[index]), levels.len());
        let (name, content) = (Self::name_of_level(&puzzle), json!(**puzzle).to_string());
        let title = puzzle.about.title.clone();
        let source = PuzzleSource::Opened { title, number: index + 1, count };
        Self { levels, ..Self::new(name, source, puzzle, content, store) }
    }

    /// By its logic alone, so that it is the same level in any file and under any title.
    pub fn name_of_level(puzzle: &Puzzle) -> String {
        let clues = puzzle.clues.iter().map(|it| (it.on, &it.cells, it.count, it.rule));
        let logic = json!((&puzzle.mines, &puzzle.given, clues.collect::<Vec<_>>()));
        PuzzleEntry::name_for(&logic.to_string())
    }

    /// A stage, or any puzzle that has been saved.
    pub fn named(name: &str, store: &Store) -> Option<Self> {
        if let Some(stage) = Stage::all().iter().find(|stage| stage.name() == name) {
            return Some(Self::of_stage(stage, store));
        }
        if let Ok(code) = name.parse() {
            return Self::of_code(code, store).ok();
        }
        let form: Form = serde_json::from_str(&store.puzzle(name).ok()??.content).ok()?;
        Some(Self::of_level([Arc::new(form.try_into().ok()?)].into(), 0, store))
    }

    fn new(
        name: String,
        source: PuzzleSource,
        puzzle: Arc<Puzzle>,
        content: String,
        store: &Store,
    ) -> Self {
        let open = Self {
            name,
            source,
            layout: Self::name_of_level(&puzzle),
            attempt: Attempt::new(puzzle, Progress::default()),
            mark: PuzzleMark::default(),
            recipe: None,
            levels: Arc::default(),
            unread: None,
            content: content.into(),
        };
        open.load(store)
    }

    /// With the attempt and the mark that are saved for it.
    pub fn load(self, store: &Store) -> Self {
        let saved = match store.puzzle(&self.name) {
            Ok(saved) => saved,
            Err(error) => return Self { unread: Some(error), ..self },
        };
        let mark = saved.as_ref().map(|saved| saved.entry.mark).unwrap_or_default();
        let progress = saved
            .and_then(|saved| serde_json::from_str::<SavedAttempt>(&saved.progress).ok())
            .filter(|saved| saved.layout == self.layout)
            .map(|saved| saved.progress);
        let attempt = Attempt::new(Arc::clone(self.attempt.puzzle()), progress.unwrap_or_default());
        Self { attempt, mark, unread: None, ..self }
    }

    /// Slips and hints stay with an attempt until it is solved.
    pub fn restart(attempt: &mut Attempt) {
        let (before, mut progress) = (attempt.progress(), Progress::default());
        if !attempt.is_solved() {
            (progress.slips, progress.hints) = (before.slips, before.hints);
        }
        *attempt = Attempt::new(Arc::clone(attempt.puzzle()), progress);
    }

    /// Takes the mark that the attempt has earned, and queues it all.
    pub fn save(&mut self, store: &Store, played_at: i64) {
        let (progress, is_solved) = (self.attempt.progress(), self.attempt.is_solved());
        self.mark = self.mark.max(match (is_solved, progress.slips, progress.hints) {
            (false, ..) => PuzzleMark::Unsolved,
            (true, 0, 0) => PuzzleMark::Perfect,
            (true, ..) => PuzzleMark::Solved,
        });
        if self.unread.is_some() {
            return;
        }
        let entry = PuzzleEntry {
            name: self.name.clone(),
            source: json!(self.source).to_string(),
            mark: self.mark,
            is_under_way: !is_solved && *progress != Progress::default(),
            played_at,
        };
        let saved = SavedAttempt { layout: self.layout.clone(), progress: progress.clone() };
        let (content, progress) = (Arc::clone(&self.content), json!(saved).to_string());
        store.queue_puzzle(SavedPuzzle { entry, content, progress });
    }
}
