//! The history file, and the changes that are on their way to it. A change that cannot be written
//! stays in the queue.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    mem,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use clearwater_history::{
    BoardId, Change, History, HistoryError, HistoryFile, PuzzleEntry, Rescue, SavedPuzzle,
    Unfinished, Written,
};
use clearwater_play::Practice;

type Result<T> = std::result::Result<T, HistoryError>;

/// Its clones share one queue, and any thread may use one.
#[derive(Clone)]
pub struct Store {
    file: HistoryFile,
    /// The last write of the last run failed, so its games may have ended unrecorded.
    pub had_failed: bool,
    /// Held while writing, so that changes reach the file in order.
    turn: Arc<Mutex<()>>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    queue: Vec<Change>,
    /// The games that a restart would bring back ranked.
    ranked: HashSet<i64>,
    /// The boards shown in this run, which the file forgets if it is deleted or replaced.
    shown: HashMap<BoardId, Practice>,
    /// The puzzles of this run, the latest last, which go on as they were even if saving fails.
    puzzles: Vec<SavedPuzzle>,
    is_loaded: bool,
    is_failing: bool,
    news: Vec<StoreNews>,
}

pub enum StoreNews {
    Failing(HistoryError),
    Working,
    Rescued(Rescue),
    /// The file no longer holds the game that was being added to.
    NeedsWholeGames,
}

impl Store {
    pub fn new(file: HistoryFile) -> Self {
        Self {
            had_failed: file.has_failed_write(),
            file,
            turn: Arc::default(),
            state: Arc::default(),
        }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The games to carry on with. They are given only once.
    pub fn load_unfinished(&self) -> Option<Unfinished> {
        if self.state().is_loaded {
            return None;
        }
        let unfinished = self.read(History::unfinished);
        let unfinished = unfinished.inspect_err(|error| self.report(Some(error))).ok()?;
        let ranked = unfinished.games.iter().filter(|game| game.is_ranked_and_unfinished());
        let mut state = self.state();
        state.is_loaded = true;
        state.ranked.extend(ranked.map(|game| game.uid));
        Some(unfinished)
    }

    pub fn queue(&self, change: Change) {
        let queue = &mut self.state().queue;
        queue.retain(|earlier| !supersedes(&change, earlier));
        queue.push(change);
    }

    pub fn queue_puzzle(&self, puzzle: SavedPuzzle) {
        self.queue(Change::Puzzle(puzzle.clone()));
        let puzzles = &mut self.state().puzzles;
        puzzles.retain(|earlier| earlier.entry.name != puzzle.entry.name);
        puzzles.push(puzzle);
    }

    pub fn puzzle(&self, name: &str) -> Result<Option<SavedPuzzle>> {
        let of_run = self.state().puzzles.iter().find(|it| it.entry.name == name).cloned();
        if of_run.is_some() { Ok(of_run) } else { self.read(|history| history.puzzle(name)) }
    }

    /// The latest first, and why those of earlier runs are missing, if they are.
    pub fn puzzles(&self) -> (Vec<PuzzleEntry>, Option<HistoryError>) {
        let read = self.read(History::puzzles);
        let (failure, mut stored) = (read.as_ref().err().cloned(), read.unwrap_or_default());
        let mut all: Vec<_> =
            self.state().puzzles.iter().rev().map(|it| it.entry.clone()).collect();
        stored.retain(|entry| all.iter().all(|later| later.name != entry.name));
        stored.sort_by_key(|entry| Reverse(entry.played_at));
        all.extend(stored);
        (all, failure)
    }

    /// After a restore, the file knows better.
    pub fn forget_puzzles(&self) {
        self.state().puzzles.clear();
    }

    pub fn has_queue(&self) -> bool {
        !self.state().queue.is_empty()
    }

    pub fn would_resume_ranked(&self, uid: i64) -> bool {
        self.state().ranked.contains(&uid)
    }

    pub fn queue_shown_again(&self) {
        let State { shown, queue, .. } = &mut *self.state();
        queue.extend(shown.drain().map(|(board, reason)| Change::Shown { board, reason }));
    }

    pub fn queue_puzzles_again(&self) {
        let State { puzzles, queue, .. } = &mut *self.state();
        queue.extend(puzzles.iter().cloned().map(Change::Puzzle));
    }

    pub fn take_news(&self) -> Vec<StoreNews> {
        mem::take(&mut self.state().news)
    }

    /// Writes the queue, and waits until it is on the disk.
    pub fn flush(&self) -> Result<()> {
        self.write_now(&[])
    }

    /// Writes the queue and `extra`, which is forgotten if that fails.
    pub fn write_now(&self, extra: &[Change]) -> Result<()> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let mut changes = mem::take(&mut self.state().queue);
        let queued = changes.len();
        changes.extend_from_slice(extra);
        if changes.is_empty() {
            return Ok(());
        }
        let outcome = self.rescuing(|| self.file.write(&changes));
        self.report(outcome.as_ref().err());
        let mut state = self.state();
        if outcome.is_err() {
            changes.truncate(queued);
            changes.retain(|earlier| !state.queue.iter().any(|later| supersedes(later, earlier)));
            state.queue.splice(..0, changes);
            return outcome.map(drop);
        }
        if outcome == Ok(Written::AllButAdditions) {
            state.news.push(StoreNews::NeedsWholeGames);
        }
        for change in changes {
            match change {
                Change::Game(game) if game.is_ranked_and_unfinished() => {
                    _ = state.ranked.insert(game.uid)
                }
                Change::Game(game) => _ = state.ranked.remove(&game.uid),
                Change::Shown { board, reason } => _ = state.shown.entry(board).or_insert(reason),
                _ => {}
            }
        }
        Ok(())
    }

    /// The answer takes in all that was queued, if that can be written.
    pub fn read<T>(&self, mut job: impl FnMut(&History) -> Result<T>) -> Result<T> {
        let _ = self.flush();
        self.rescuing(|| job(&self.file.open()?))
    }

    fn rescuing<T>(&self, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
        let outcome = attempt();
        if matches!(outcome, Err(HistoryError::Damaged))
            && let Ok(rescue) = self.file.rescue()
        {
            self.state().news.push(StoreNews::Rescued(rescue));
            return attempt();
        }
        outcome
    }

    fn report(&self, failure: Option<&HistoryError>) {
        let mut state = self.state();
        if mem::replace(&mut state.is_failing, failure.is_some()) != failure.is_some() {
            state.news.push(failure.cloned().map_or(StoreNews::Working, StoreNews::Failing));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn supersedes(later: &Change, earlier: &Change) -> bool {
    match (later, earlier) {
        (Change::Game(later), Change::Game(earlier)) => later.uid == earlier.uid,
        (Change::Game(later), Change::Time { uid, .. }) => later.uid == *uid,
        (Change::Game(later), Change::Addition(earlier)) => later.uid == earlier.uid,
        (Change::Addition(later), Change::Time { uid, .. }) => later.uid == *uid,
        (Change::Time { uid: later, .. }, Change::Time { uid, .. }) => later == uid,
        (Change::Puzzle(later), Change::Puzzle(earlier)) => {
            later.entry.name == earlier.entry.name && later.entry.mark >= earlier.entry.mark
        }
        _ => false,
    }
}
