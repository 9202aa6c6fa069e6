// Written by `cargo test -p clearwater-flow`.

export type AboutPuzzle = { 
/**
 * These three come from a file, and may be empty.
 */
title: string, author: string, text: string, rules: Array<Twist>, difficulty: Difficulty | null, 
/**
 * Each cell's column and row.
 */
places: Array<Cell>, 
/**
 * The cells on which a mine counts twice.
 */
doubles: Array<number>, };

export type Advice = { "kind": "safe", "detail": Proof } | { "kind": "mine", "detail": Proof } | { "kind": "guess", "detail": Guess } | { "kind": "finished" };

export type Ask = { 
/**
 * The last move. Of equally easy proofs the nearest is given.
 */
near?: Cell, 
/**
 * The one cell to prove safe or a mine.
 */
about?: Cell, 
/**
 * Proves flagged mines too, rather than take them as known.
 */
explainsFlags: boolean, };

/**
 * What can be asked of a no-guess board. It is stored as one word: `deep`, or the grade's name.
 */
export type AskedGrade = "deep" | Grade;

/**
 * The first attempt at a date's board.
 */
export type Attempt = { day: Day, 
/**
 * `None` while it goes on.
 */
outcome: Outcome | null, timeMs: number, 
/**
 * Played with help, or on another day.
 */
isPractice: boolean, };

export type Best = { kind: Kind, timeMs: number, startedAt: number | null, };

export type Board = { role: Role, snapshot: Snapshot, 
/**
 * `null` for plain squares.
 */
mesh: CellLists | null, controls: Controls, };

/**
 * Why some numbers or text do not describe a board.
 */
export type BoardError = { "kind": "width", "detail": { width: number, max: number, } } | { "kind": "height", "detail": { height: number, max: number, } } | { "kind": "singleCell" } | { "kind": "mines", "detail": { mines: number, max: number, } } | { "kind": "levelSyntax", "detail": string } | { "kind": "unknownShape", "detail": string } | { "kind": "cannotWrap", "detail": string } | { "kind": "cellSyntax", "detail": string } | { "kind": "offBoard", "detail": { cell: Cell, size: Size, } } | { "kind": "raggedRow", "detail": { row: number, length: number, width: number, } } | { "kind": "symbol", "detail": { cell: Cell, symbol: string, } };

export type Bound = "atMost" | "atLeast" | "exactly";

export type Calendar = { today: Day, attempts: Array<Attempt>, 
/**
 * Days in a row won unaided. It stands until today's game has ended.
 */
streak: number, };

/**
 * What there is to choose from, which never changes.
 */
export type Catalogue = { 
/**
 * Squares first.
 */
shapes: Array<ShapeChoice>, 
/**
 * In seconds.
 */
usualLimits: Array<number>, fairMostCells: number, 
/**
 * In the order of their lessons.
 */
patterns: Array<Pattern>, channelSides: Array<[Extent, number]>, longestName: number, };

/**
 * A cell's address: a column and a row, counted from 0 at the top left. Cells of every shape
 * stand in rows, in about the places that their addresses say.
 */
export type Cell = { x: number, y: number, };

/**
 * Each list has an entry for every cell, in reading order.
 */
export type CellLists = { shape: Shape, 
/**
 * Clockwise, from the board's top left, in units that give a cell an average area of 1.
 */
outlines: Array<Array<[number, number]>>, 
/**
 * The cells that its number counts, by their place in these lists.
 */
neighbours: Array<Array<number>>, 
/**
 * How far across and down a wrapped board repeats. Outlines may reach a little beyond.
 */
period: [number, number] | null, };

export type Challenge = { "kind": "daily" } | { "kind": "countdown", seconds: number, };

export type ChannelState = { extent: Extent, side: number, 
/**
 * In reading order. Empty before the round and during a pause, so that it cannot be studied.
 */
tiles: Array<ChannelTile>, 
/**
 * The tiles that the water reaches.
 */
wet: Array<number>, stage: Stage, elapsedMs: number, leftMs: number, bestMs: Array<number>, wasStopped: boolean, };

export type ChannelTile = { shape: Pipe, 
/**
 * Quarter turns clockwise. It keeps counting, so that a turn is never drawn backwards.
 */
turns: number, openings: Array<Side>, };

export type ChartStage = { name: string, number: number, rules: Array<Twist>, shape: Shape, difficulty: Difficulty, mark: PuzzleMark, isUnderWay: boolean, };

export type Chord = { clue: Cell, flags: Array<Cell>, 
/**
 * The cells that it opened without their being proved safe.
 */
cells: Array<Cell>, };

export type Class = "deduced" | "forcedGuess" | "needlessGuess" | "blunder" | "unknown";

/**
 * Clicks by kind. Those that achieve nothing count too.
 */
export type Clicks = { left: number, right: number, double: number, };

/**
 * What one clue does, given the cells that are known.
 */
export type ClueEffect = "satisfied" | "full" | "weights" | "runs" | "tooMany" | "tooFew" | "wrongSum" | "wrongRuns";

/**
 * How a clue is shown.
 */
export type ClueKind = "number" | "line" | "quad" | "triplet" | "total" | "region";

export type Column = "date" | "board" | "outcome" | "time" | "bbbv" | "speed" | "efficiency" | "name";

/**
 * What a command rejects with.
 */
export type CommandError = { "kind": "solve", "cause": SolveError } | { "kind": "history", "cause": HistoryError } | { "kind": "malformed" };

export type Comparison = { "kind": "firstClick" } | { "kind": "coinFlip", cells: Array<Cell>, } | { "kind": "spared" } | { "kind": "best" } | { "kind": "asGoodAsAny" } | { "kind": "aboutAsSafe" } | { "kind": "safer" } | { "kind": "comingAnyway" } | { "kind": "progress", yours: number, best: number, } | { "kind": "oneNumber" } | { "kind": "laterPlay" };

/**
 * Why no layout agrees with a view.
 */
export type Contradiction = { "kind": "tooManyMines", "detail": Cell } | { "kind": "tooLittleRoom", "detail": Cell } | { "kind": "clues", "detail": Cell } | { "kind": "clash", "detail": Array<Cell> } | { "kind": "totalTooLow", "detail": { total: number, least: number, } } | { "kind": "totalTooHigh", "detail": { total: number, most: number, } } | { "kind": "totalUnreachable", "detail": { total: number, } };

export type Controls = { 
/**
 * The player's choices, which "New game" deals.
 */
next: Variant, 
/**
 * In seconds: the limit that a Countdown has, or an easy one.
 */
suggestedLimit: number, 
/**
 * What "Back to your game" returns to.
 */
parked: ParkedKind | null, question: Question | null, lesson: LessonState | null, canRetry: boolean, canPause: boolean, canUndo: boolean, canRedo: boolean, 
/**
 * Hints and odds.
 */
canAskCoach: boolean, canShareMines: boolean, 
/**
 * Whether the formats of other programs can hold this shape.
 */
canExport: boolean, sharingMakesPractice: boolean, 
/**
 * The game is over, and may be asked about.
 */
canReview: boolean, 
/**
 * The game is lost, but its mines, verdict and replay wait until that is saved.
 */
isLossUnsaved: boolean, hidesTimer: boolean, offersTutorial: boolean, };

/**
 * How many moves are of each class.
 */
export type Counts = { deduced: number, forcedGuess: number, needlessGuess: number, blunder: number, unknown: number, };

/**
 * A move that the tutorial asks for.
 */
export type Cue = { "kind": "begin", cell: Cell, } | { "kind": "unflag", cell: Cell, } | { "kind": "spread", cell: Cell, clue: Cell, } | { "kind": "flag", cell: Cell, clue: Cell, } | { "kind": "open", cell: Cell, clue: Cell, } | { "kind": "chord", clue: Cell, };

/**
 * A date, in days from 1 January 1970.
 */
export type Day = number;

export type Density = { 
/**
 * Off plain squares, only about the width times the height.
 */
cells: number, 
/**
 * The share of them that are mines, here and in the shape's Expert.
 */
share: number, expert: number, };

export type Difficulty = "easy" | "medium" | "hard";

export type DrillDay = { 
/**
 * Its midnight, in milliseconds since 1970.
 */
beginsAt: number, tries: number, solved: number, };

/**
 * What an input did. It names the event that carries the [`Update`].
 */
export type Effect = "reveal" | "mark" | "explosion" | "won" | "refused" | "progress";

export type EndlessShape = { shape: Shape, 
/**
 * Those that suit it.
 */
rules: Array<Twist>, };

export type Entry = { id: number, imported: boolean, startedAt: number | null, kind: Kind, grade: Grade | null, practice: Practice | null, pauses: number, hasLeftChorded: boolean, hasAutoFlagged: boolean, name: string, figures: Figures, rates: Rates, };

export type Event = { "name": "catalogue", "payload": Catalogue } | { "name": "language", "payload": string } | { "name": "settings", "payload": Settings } | { "name": "game", "payload": OfGame<Board> } | { "name": "reveal", "payload": OfGame<Update> } | { "name": "mark", "payload": OfGame<Update> } | { "name": "explosion", "payload": OfGame<Update> } | { "name": "won", "payload": OfGame<Update> } | { "name": "refused", "payload": OfGame<Update> } | { "name": "progress", "payload": OfGame<Update> } | { "name": "tick", "payload": OfGame<number> } | { "name": "controls", "payload": Controls } | { "name": "channel", "payload": ChannelState } | { "name": "puzzle", "payload": PuzzleState } | { "name": "notice", "payload": Notice } | { "name": "noticeEnded", "payload": NoticeKind } | { "name": "import", "payload": ImportNews } | { "name": "menu", "payload": string } | { "name": "pinch", "payload": Pinch };

export type Extent = "small" | "medium" | "large";

export type Failure = { file: string, cause: ReadError, };

/**
 * What is wrong inside a file.
 */
export type Fault = { "kind": "board", "detail": BoardError } | { "kind": "unknownVersion", "detail": { format: string, version: number, } } | { "kind": "otherPuzzle" } | { "kind": "firstLine" } | { "kind": "missingNumber", "detail": { key: string, } } | { "kind": "eventLine", "detail": { line: string, } } | { "kind": "sizeMismatch", "detail": { stated: Size, found: Size, } } | { "kind": "mineCount", "detail": { stated: number, found: number, } } | { "kind": "startIsMine", "detail": Cell } | { "kind": "damaged" };

export type FieldCheck = { 
/**
 * `null` unless it is a whole number in the range.
 */
value: number | null, min: number, max: number, };

/**
 * What is counted in a game.
 */
export type Figures = { outcome: Outcome, timeMs: number, bbbv: number, bbbvSolved: number, openings: number, islands: number, clicks: Clicks, effectiveClicks: number, 
/**
 * Flags standing at the end, before a win flags the rest.
 */
flags: number, noFlags: boolean, };

/**
 * Why the system could not read or write a file.
 */
export type FileError = { "kind": "notFound" } | { "kind": "noPermission" } | { "kind": "isFolder" } | { "kind": "diskFull" } | { "kind": "readOnly" } | { "kind": "other" };

/**
 * Chooses among finished games. Imported ones are never mixed with those played here.
 */
export type Filter = { imported: boolean, kind: Kind | null, outcome: Outcome | null, noFlags: boolean, noPauses: boolean, };

/**
 * The pattern that settles a cell.
 */
export type Finding = { pattern: Pattern, isReduced: boolean, };

export type FormError = { "kind": "cellCount", "detail": number } | { "kind": "clueCount", "detail": number } | { "kind": "outline", "detail": number } | { "kind": "noSuchCell", "detail": { list: string, cell: number, last: number, } } | { "kind": "repeated", "detail": { list: string, cell: number, } } | { "kind": "falseClue", "detail": number };

export type Format = "avf" | "rmv" | "mvf" | "evf" | "rawvf" | "mbf" | "mine" | "tatham" | "code";

/**
 * Tells boards apart, so that commands or events meant for an earlier one are dropped.
 */
export type GameId = number;

export type GameInHand = { variant: Variant, 
/**
 * Withheld while the timer is hidden.
 */
elapsedMs: number | null, 
/**
 * The share of the safe cells that are open.
 */
cleared: number, isParked: boolean, };

/**
 * One thing that the player's hand did, or that befell the game. Recordings store its position in this list.
 */
export type Gesture = "move" | "leftDown" | "leftUp" | "rightDown" | "rightUp" | "middleDown" | "middleUp" | "openKey" | "flagKey" | "letGo" | "shiftLeftDown" | "toggleQuestionMarks" | "toggleLeftClickChord" | "pause" | "help" | "outOfTime" | "toggleAutoFlag";

/**
 * The hardest step that a board needs when the easiest is always taken.
 */
export type Grade = "basic" | "pairs" | "chains" | "counting";

/**
 * Cells that are counted together.
 */
export type Group = { cells: Array<Cell>, bound: Bound, mines: number, 
/**
 * The number that gives the figure. With none, an earlier step gave it.
 */
source: Source | null, };

export type Guess = { cell: Cell, 
/**
 * Its chance of holding a mine.
 */
risk: number, };

export type Hesitation = { 
/**
 * The event that ended it, and when that was.
 */
index: number, ms: number, lengthMs: number, 
/**
 * The easiest move that was there, if any was safe.
 */
proof: Proof | null, 
/**
 * The position was too tangled to tell whether any was.
 */
isUndecided: boolean, };

export type HexcellsError = { "kind": "rows", "detail": number } | { "kind": "pair", "detail": { pair: string, row: number, } } | { "kind": "form", "detail": FormError };

export type Hint = { advice: Advice, 
/**
 * Flags on cells that are certainly safe.
 */
wrongFlags: Array<Cell>, };

export type HintAnswer = { "kind": "anyStart" } | { "kind": "anchor", cell: Cell, } | { "kind": "blindStart", risk: number, } | { "kind": "notBegun" } | { "kind": "hint", hint: Hint, isFair: boolean, };

/**
 * The interface gets the kind alone. The English is for the log.
 */
export type HistoryError = { "kind": "damaged" } | { "kind": "newer" } | { "kind": "notDamaged" } | { "kind": "damagedGame" } | { "kind": "noSuchGame" } | { "kind": "full" } | { "kind": "readOnly" } | { "kind": "notFound" } | { "kind": "isFolder" } | { "kind": "busy" } | { "kind": "inUse" } | { "kind": "io", } | { "kind": "other", };

export type Home = { today: Day, daily: Variant, inHand: GameInHand | null, offersTutorial: boolean, 
/**
 * The first lesson not yet done.
 */
nextLesson: Pattern | null, past: Past, 
/**
 * Why `past` is empty, if the history cannot be read.
 */
failure: HistoryError | null, };

/**
 * How far an import has come.
 */
export type Import = { files: number, added: number, 
/**
 * Games that had been imported before.
 */
known: number, failures: Array<Failure>, };

export type ImportNews = { import: Import, isDone: boolean, };

/**
 * A gesture and where it was made, in sixteenths of a cell from the board's top left.
 */
export type Input = { gesture: Gesture, x: number, y: number, };

export type Island = { name: string, stages: Array<ChartStage>, };

/**
 * A move that opened cells.
 */
export type Judged = { 
/**
 * The event's place in the recording.
 */
index: number, 
/**
 * On the game's clock.
 */
ms: number, cell: Cell, class: Class, 
/**
 * The chance that it would lose, under the game's rules.
 */
risk: number, };

/**
 * Games that can be compared, and so share a list of records.
 */
export type Kind = { variant: Variant, };

export type Language = "system" | "en" | "zh";

export type LessonState = { topic: Topic, 
/**
 * How the first try went.
 */
standing: Standing, task: Task, 
/**
 * The pattern behind the player's answer, which need not be the topic's.
 */
finding: Finding | null, 
/**
 * The task is done, or the tutorial is won.
 */
isDone: boolean, 
/**
 * Why the last move was turned down.
 */
refusal: Refusal | null, 
/**
 * What the tutorial asks for now.
 */
cue: Cue | null, 
/**
 * What `next_exercise` would bring.
 */
next: NextExercise | null, };

/**
 * A board of two cells or more, with a number of mines that leaves one safe.
 * Written `30x16/99`, or `30x16/99 hexagons`. Its width and height are the nominal ones.
 */
export type Level = { width: number, height: number, mines: number, shape?: Shape, };

/**
 * Each field's range is given the others.
 */
export type LevelCheck = { width: FieldCheck, height: FieldCheck, mines: FieldCheck, isTooLargeForFair: boolean, 
/**
 * `null` unless it can be played.
 */
level: Level | null, density: Density | null, };

/**
 * One move of a proof by contradiction.
 */
export type Link = { kind: LinkKind, 
/**
 * `None` for a supposition, and for the total.
 */
clue: Cell | null, 
/**
 * The cells that it settles.
 */
cells: Array<Cell>, 
/**
 * All that is supposed so far, these cells included.
 */
mines: Array<Cell>, safe: Array<Cell>, };

export type LinkKind = "supposeMine" | "supposeSafe" | "tryMine" | "otherwiseSafe" | "forcesMines" | "forcesSafe" | "tooMany" | "tooFew";

export type LiveFigures = "off" | "clicks" | "all";

export type Log = { file: string, text: string, };

export type Mastery = { pattern: Pattern, 
/**
 * Stored drills that are waiting.
 */
due: number, days: Array<DrillDay>, };

/**
 * The move, and what the numbers say of its cell. Where the mines really lie is never told.
 */
export type Misstep = "openedMine" | "openedUncertain" | "chordedMine" | "chordedUncertain" | "flaggedSafe" | "flaggedUncertain";

export type Mode = "noGuess" | "classic" | "fair";

export type Moment = { 
/**
 * The event's place in the recording.
 */
index: number, update: Update, };

export type NextExercise = "position" | "lesson";

/**
 * An aid to thinking, which the logic never reads. Colours count from 0.
 */
export type Note = { "kind": "pencil", cell: number, colour: number, } | { "kind": "stroke", colour: number, points: Array<[number, number]>, } | { "kind": "wipe" };

/**
 * News from outside the game, mostly bad. The interface has the words.
 */
export type Notice = { "kind": "settingsDamaged", keptAs: string, } | { "kind": "settingsNotSaved", file: string, cause: FileError, } | { "kind": "historyNotSaved", file: string, cause: HistoryError, } | { "kind": "historyRescued", keptAs: string, games: number, } | { "kind": "gamesDamaged", games: number, } | { "kind": "gamesUnranked" } | { "kind": "notShown", cause: HistoryError, } | { "kind": "notOpened", file: string | null, cause: OpenError, } | { "kind": "notExported", cause: WriteError, } | { "kind": "fileFailed", file: string, cause: HistoryError, } | { "kind": "saved", file: string, } | { "kind": "restored", games: number, };

/**
 * The kinds of [`Notice`] whose cause can pass.
 */
export type NoticeKind = "settingsNotSaved" | "historyNotSaved" | "notShown" | "notOpened" | "notExported" | "fileFailed";

export type OfGame<T> = { game: GameId, data: T, };

/**
 * A game near to a no-guess one that could not be dealt.
 */
export type Offer = { "kind": "anyGrade" } | { "kind": "fewerMines", level: Level, } | { "kind": "classic" };

export type OpenError = ReadError | { level: number | null, fault: PuzzleFault, };

export type Outcome = "won" | "lost" | "abandoned";

/**
 * A time beside the best of the others.
 */
export type Pace = { "kind": "first" } | { "kind": "faster", byMs: number, } | { "kind": "slower", byMs: number, } | { "kind": "tooEasy" };

export type Page = { 
/**
 * All the games that match.
 */
total: number, entries: Array<Entry>, };

export type ParkedKind = "game" | "practice";

export type Past = { 
/**
 * The Dailies tried in the seven days that end today.
 */
week: Array<Attempt>, streak: number, drillsDue: number, bests: Array<Best>, };

/**
 * A rectangle of the board, one character a cell in reading order.
 *
 * In play: `0`-`9` and `A`-`C` open, `.` covered, `F` flag, `?` question mark. After a loss also `!` struck
 * mine, `*` other mine, `M` flagged mine, `X` wrong flag, and `a`-`m` for the 0 to 12 of a cell
 * that was never opened.
 */
export type Patch = { area: Rect, tiles: string, };

/**
 * From the easiest to the hardest.
 */
export type Pattern = "corner" | "single" | "oneOne" | "oneTwo" | "oneTwoOne" | "oneTwoTwoOne" | "hole" | "oneOneCorner" | "oneTwoCorner" | "overlap" | "oneThreeOneCorner" | "oneTwoOneCorner" | "oneTwoTwoCorner" | "twoTwoTwoCorner" | "split" | "chain" | "counting";

export type Phase = "ready" | "playing" | "paused" | "won" | "lost";

/**
 * A trackpad's pinch, with the scale since it began.
 */
export type Pinch = { scale: number, clientX: number, clientY: number, };

export type Pipe = "start" | "end" | "straight" | "bend";

/**
 * A game's place, from 1, in each top ten that it is in.
 */
export type Placings = { time: number | null, speed: number | null, efficiency: number | null, };

/**
 * Why a game counts for no record.
 */
export type Practice = "retried" | "seeded" | "imported" | "continued" | "undo" | "hint" | "shared" | "liveFigures" | "unsaved";

export type Preset = { name: PresetName, level: Level, };

export type PresetName = "beginner" | "intermediate" | "expert" | "evil" | "rankedBeginner" | "relaxed";

/**
 * The state around the board.
 */
export type Progress = { phase: Phase, isOutOfTime: boolean, elapsedMs: number, 
/**
 * Negative when there are more flags than mines.
 */
minesLeft: number, unopened: number, pressed: Array<Cell>, 
/**
 * A no-guess board's grade, once the game is over.
 */
grade: Grade | null, practice: Practice | null, clicks: Clicks, 
/**
 * Solved and total 3BV, in a replay or if the player has asked for them.
 */
bbbv: [number, number] | null, };

/**
 * A chain of steps, of which the last proves what was asked.
 */
export type Proof = { grade: Grade, pattern: Pattern, 
/**
 * Whether the pattern shows only once known mines are taken off its numbers.
 */
isReduced: boolean, 
/**
 * Whether it takes for granted a flag that could be proved.
 */
trustsFlags: boolean, steps: Array<Step>, };

export type PuzzleClue = { 
/**
 * The cell that shows it once its state is known. With none it is always shown.
 */
on?: number, 
/**
 * A cell listed twice counts twice. `None` is a gap that breaks a run.
 */
cells: Array<number | null>, count: number, rule?: Rule, 
/**
 * Whether the last cell adjoins the first.
 */
ring?: boolean, 
/**
 * For a clue that is on no cell and is not the total.
 */
kind?: ClueKind, 
/**
 * Where a line's total stands. Its cells are listed from there.
 */
at?: [number, number], };

export type PuzzleFault = { "kind": "hexcells", "detail": HexcellsError } | { "kind": "form", "detail": FormError } | { "kind": "recipe", "detail": RecipeError } | { "kind": "json", "detail": { line: number, column: number, } } | { "kind": "tooManyCells", "detail": { cells: number, most: number, } } | { "kind": "tooManyClues" } | { "kind": "undrawable" } | { "kind": "needsGuess" };

/**
 * Cells that hold from `least` to `most` mines, going by `source` alone.
 */
export type PuzzleGroup = { source: Reading, cells: Array<number>, least: number, most: number, };

export type PuzzleHint = { "kind": "step", step: PuzzleStep, } | { "kind": "nothingCertain" } | { "kind": "tooTangled" };

export type PuzzleLink = { reading: Reading, effect: ClueEffect, safe: Array<number>, mines: Array<number>, };

export type PuzzleMark = "unsolved" | "solved" | "perfect";

export type PuzzleReason = { "kind": "oneClue", reading: Reading, effect: ClueEffect, } | { "kind": "groups", reading: Reading, groups: Array<PuzzleGroup>, least: number, most: number, } | { "kind": "suppose", links: Array<PuzzleLink>, } | { "kind": "cases", clues: Array<number>, };

/**
 * Where a puzzle came from. It is stored, so later releases must still read it.
 */
export type PuzzleSource = { "kind": "voyage", island: string, number: number, } | { "kind": "endless", code: string, } | { "kind": "opened", title: string, number: number, count: number, };

export type PuzzleState = { source: PuzzleSource, view: PuzzleView, 
/**
 * The best ever.
 */
mark: PuzzleMark, 
/**
 * It has just been opened, so the page should come up.
 */
isNew: boolean, };

export type PuzzleStep = { reason: PuzzleReason, safe: Array<number>, mines: Array<number>, };

export type PuzzleView = { about: AboutPuzzle, 
/**
 * These three have an entry for each cell.
 */
outlines: Array<Array<[number, number]>>, 
/**
 * Whether it is a mine, if that is known.
 */
cells: Array<boolean | null>, pencil: Array<number | null>, clues: Array<ShownClue>, strokes: Array<[number, Array<[number, number]>]>, slips: number, hints: number, isSolved: boolean, canUndo: boolean, canRedo: boolean, };

/**
 * Answered with `accept` or `decline`.
 */
export type Question = { "kind": "discard", elapsedMs: number, isDaily: boolean, } | { "kind": "dailyHelp" } | { "kind": "noBoard", variant: Variant, offers: Array<Offer>, };

/**
 * Only the latest question of each kind is worked on.
 */
export type QuestionKind = "hint" | "odds" | "verdict" | "review";

/**
 * Where a win stands among the games of its kind.
 */
export type Ranking = { id: number, table: Kind, placings: Placings, pace: Pace, 
/**
 * Wins in a row, or for a Daily, days.
 */
streak: number, };

/**
 * What follows from the figures. A ratio over zero has no value.
 */
export type Rates = { bbbvPerSecond: number | null, efficiency: number | null, correctness: number | null, throughput: number | null, estimatedMs: number | null, };

/**
 * Why a file or some text cannot be opened.
 */
export type ReadError = { "kind": "unreadable", "detail": FileError } | { "kind": "empty" } | { "kind": "tooLarge" } | { "kind": "unknownType" } | { "kind": "truncated" } | { "kind": "invalid", "detail": Fault } | { "kind": "noSafeCell" } | { "kind": "noLayout" } | { "kind": "noMoves" } | { "kind": "otherRules" };

/**
 * A clue as it stands. All its figures count a cell as often as the clue does.
 */
export type Reading = { clue: number, 
/**
 * Its known mines, and its unknown cells.
 */
found: number, room: number, 
/**
 * The mines that those may hold. Both are 0 if no number will do.
 */
least: number, most: number, };

export type Reason = { "kind": "full" } | { "kind": "satisfied" } | { "kind": "limits" } | { "kind": "sum", clues: Array<Cell>, need: number, found: Group | null, } | { "kind": "suppose", left: number | null, link: Link, } | { "kind": "refuted" } | { "kind": "cases", left: number | null, };

export type RecipeError = { "kind": "wrongShape", "detail": { rule: Twist, shape: Shape, } } | { "kind": "wraps" } | { "kind": "tooLarge", "detail": number } | { "kind": "noLayout" } | { "kind": "noPuzzle", "detail": Difficulty } | { "kind": "code" };

/**
 * A rectangle of cells. `right` and `bottom` are just outside it.
 */
export type Rect = { left: number, top: number, right: number, bottom: number, };

export type Refusal = { cell: Cell, misstep: Misstep, 
/**
 * Counts from 1, which tells the same click made twice apart.
 */
number: number, };

export type Review = { 
/**
 * The first click is left out, unless it hit a mine.
 */
moves: Array<Judged>, counts: Counts, 
/**
 * The chance of surviving all the guesses taken, leaving out those too tangled to judge.
 */
survival: number, 
/**
 * The longest first.
 */
hesitations: Array<Hesitation>, 
/**
 * Clicks that neither opened a cell nor first flagged a mine.
 */
wastedClicks: number, verdict: Verdict | null, };

export type Role = { "kind": "play", variant: Variant, } | { "kind": "replay", player: string, program: string, startedAt: number | null, } | { "kind": "position", width: number, height: number, shape: Shape, largestNumber: number, } | { "kind": "exercise" };

export type Rule = "exact" | "atLeast" | "atMost" | "liar" | "together" | "apart";

export type SeaChart = { islands: Array<Island>, 
/**
 * The name of the stage to go on with, until all are solved.
 */
next: string | null, 
/**
 * Those under way that are not of the Voyage, the latest first.
 */
unfinished: Array<UnfinishedPuzzle>, 
/**
 * Why earlier progress is missing, if the history cannot be read.
 */
failure: HistoryError | null, };

/**
 * Some of the settings, by name, not yet checked.
 */
export type SettingChanges = Partial<Settings>;

export type Settings = { sound: boolean, 
/**
 * From 0 to 100.
 */
volume: number, theme: Theme, 
/**
 * The side of a cell in the flat theme, from 16 to 64 pixels.
 */
cellSize: number, 
/**
 * From 100 to 200 percent.
 */
textSize: number, language: Language, 
/**
 * The keys that differ from the standard ones, by the interface's name for what they do.
 */
keys: { [key in string]: string }, 
/**
 * Holding the mouse's left button flags, as holding a finger always does.
 */
longPressFlags: boolean, 
/**
 * From 150 to 1000, for the mouse and for touch.
 */
longPressMs: number, 
/**
 * Clicking a number flags the neighbours that it forces.
 */
autoFlag: boolean, 
/**
 * Dims a number that has nothing left to open or flag.
 */
dimFinished: boolean, 
/**
 * Marks a number with more flags around it than it says.
 */
warnTooManyFlags: boolean, animation: boolean, questionMarks: boolean, leftClickChord: boolean, firstClickOpening: boolean, liveFigures: LiveFigures, hideTimer: boolean, 
/**
 * Keeps the figures of a result open.
 */
showsDetails: boolean, 
/**
 * Deals again at once after a loss.
 */
instantRestart: boolean, 
/**
 * Goes on new games. It is the name last given to one.
 */
name: string, 
/**
 * True until the tutorial has been taken or skipped, or a game won.
 */
offersTutorial: boolean, lessonsDone: Array<Pattern>, 
/**
 * The last level chosen.
 */
board: Level, mode: Mode, 
/**
 * The grade asked of no-guess boards, or any.
 */
grade: AskedGrade | null, 
/**
 * Where a file was last saved.
 */
lastFolder: string | null, window: WindowState, };

/**
 * A kind of cell, and whether the board wraps both ways. Written `hexagons` or
 * `wrapped hexagons`, which is also how it is stored.
 */
export type Shape = { name: string, wraps: boolean, };

export type ShapeChoice = { name: string, picture: ShapePicture, flat: ShapeLevels, 
/**
 * `null` if it cannot wrap.
 */
wrapped: ShapeLevels | null, };

export type ShapeLevels = { presets: Array<Preset>, longestSide: number, };

/**
 * The outlines of a cell whose middle is at 0,0, and of those around it.
 */
export type ShapePicture = { 
/**
 * They fill the square that reaches this far each way.
 */
reach: number, middle: Array<[number, number]>, 
/**
 * The cells that its number counts.
 */
counted: Array<Array<[number, number]>>, others: Array<Array<[number, number]>>, };

export type ShownClue = { id: number, kind: ClueKind, clue: PuzzleClue, 
/**
 * Its known mines, each as often as it counts.
 */
found: number, 
/**
 * All its cells are known.
 */
isDone: boolean, };

/**
 * In clockwise order.
 */
export type Side = "north" | "east" | "south" | "west";

/**
 * The shape of a board, and its columns and rows of cells.
 */
export type Size = { width: number, height: number, };

/**
 * A move that was turned down.
 */
export type Slip = { cell: number, 
/**
 * What the player took it for.
 */
isMine: boolean, 
/**
 * The unknown mines of a layout that meets every clue shown, and in which the move is wrong.
 */
layout: Array<number>, };

/**
 * All that the interface needs to draw a board from nothing.
 */
export type Snapshot = { 
/**
 * The total, which in a position may be more than fits.
 */
mines: number, 
/**
 * Where a known board is safe to begin.
 */
start: Cell | null, 
/**
 * The whole board.
 */
patch: Patch, progress: Progress, };

export type SolveError = { "kind": "impossible", "detail": Contradiction } | { "kind": "tooComplex" };

export type Sort = { column: Column, descending: boolean, };

export type Source = { cell: Cell, 
/**
 * Its mines that are not yet known.
 */
need: number, };

/**
 * The events at `from..to` in the recording.
 */
export type Span = { from: number, to: number, 
/**
 * The game's clock at the first of them.
 */
ms: number, };

export type Stage = "waiting" | "playing" | "paused" | "won" | "outOfTime";

export type Standing = "unanswered" | "solved" | "missed";

/**
 * Practice games count for nothing, except that taking help ends a streak.
 * Streaks follow the order of finishing, and weeks the date of starting.
 */
export type Statistics = { played: number, won: number, streak: number, longestStreak: number, weeks: Array<Week>, 
/**
 * The latest wins, the earliest first.
 */
latest: Array<Win>, 
/**
 * The first places in the records by time.
 */
fastest: Array<Win>, };

/**
 * One page of a proof, with all that is marked on it. What it says follows from those marks alone.
 */
export type Step = { reason: Reason, 
/**
 * The numbers that it reads, the groups' sources included.
 */
clues: Array<Cell>, 
/**
 * Flagged or proved earlier. They touch its clues, unless it reads the total.
 */
knownMines: Array<Cell>, knownSafe: Array<Cell>, 
/**
 * No two share a cell.
 */
groups: Array<Group>, safe: Array<Cell>, mines: Array<Cell>, };

export type Stretch = { 
/**
 * The board before its first event.
 */
opening: Snapshot, moments: Array<Moment>, 
/**
 * The pointer: milliseconds on the game's clock, and its place in cells.
 */
path: Array<[number, number, number]>, };

export type Summary = { figures: Figures, rates: Rates, zini: number, 
/**
 * For a ranked win that the history holds.
 */
ranking: Ranking | null, };

export type Task = "openSafe" | "flagMine";

export type Theme = "system" | "light" | "dark" | "contrast" | "flat";

export type Timeline = { 
/**
 * At least one, in order and with no gaps.
 */
spans: Array<Span>, durationMs: number, };

export type Topic = { "kind": "tutorial" } | { "kind": "lesson", pattern: Pattern, step: number, steps: number, } | { "kind": "drill", pattern: Pattern, isOwn: boolean, only: Pattern | null, };

/**
 * A rule that a puzzle adds to Minesweeper's own.
 */
export type Twist = "hidden" | "lines" | "regions" | "runs" | "cross" | "liar" | "double" | "quad" | "triplet";

export type TypedLevel = { width: string, height: string, mines: string, shape: Shape, };

export type UnfinishedPuzzle = { name: string, source: PuzzleSource, };

/**
 * All that one input changed.
 */
export type Update = { effect: Effect, 
/**
 * The cell that was clicked.
 */
origin: Cell | null, patch: Patch | null, progress: Progress, };

/**
 * A kind of game.
 */
export type Variant = { level: Level, mode: Mode, 
/**
 * The grade asked of a no-guess board.
 */
grade: AskedGrade | null, challenge: Challenge | null, };

/**
 * Its cells and proofs are of the position before the move.
 */
export type Verdict = { 
/**
 * The mine that was struck, or else the first cell guessed.
 */
cell: Cell, chord: Chord | null, lost: boolean, } & ({ "kind": "provableMine", proof: Proof | null, } | { "kind": "wrongFlag", flags: Array<Cell>, proof: Proof | null, } | { "kind": "needlessGuess", risk: number, proof: Proof | null, } | { "kind": "forcedGuess", risk: number, best: Guess | null, comparison: Comparison, } | { "kind": "unknown" });

export type Viewpoint = { 
/**
 * The size of the board that it belongs to.
 */
columns: number, rows: number, 
/**
 * The point in the middle of the view, in cells.
 */
x: number, y: number, 
/**
 * The size of a cell in CSS pixels, if the player chose one.
 */
zoom: number | null, };

/**
 * The wins of a week that has any.
 */
export type Week = { 
/**
 * Its Monday's midnight, in milliseconds since 1970.
 */
beginsAt: number, wins: number, bestMs: number, meanMs: number, 
/**
 * 3BV a second.
 */
bestSpeed: number, meanSpeed: number, };

export type Win = { 
/**
 * From 1, in the order of finishing.
 */
number: number, startedAt: number | null, timeMs: number, 
/**
 * The record once this game was over. A board that is too easy sets none.
 */
bestMs: number | null, };

/**
 * Sizes are in logical pixels.
 */
export type WindowState = { width: number, height: number, maximized: boolean, };

/**
 * Why a format cannot hold a document faithfully.
 */
export type WriteError = "readOnly" | "needsSquares" | "needsMoves" | "needsMines" | "needsOpenCells" | "tooLarge" | "tooDense" | "questionMarks";
