// Written by `cargo test -p clearwater-flow`.

import { call } from '../transport';
import type { Ask, Best, Calendar, Cell, Column, Day, Difficulty, EndlessShape, Entry, Extent, FieldCheck, Filter, Format, GameId, HintAnswer, Home, Input, Kind, Level, LevelCheck, Log, Mastery, Mode, Note, Page, Pattern, PuzzleHint, QuestionKind, RecipeError, Review, SeaChart, SettingChanges, Shape, Slip, Sort, Statistics, Stretch, Summary, Timeline, Twist, TypedLevel, Variant, Verdict, Viewpoint } from './types';

/** A command that fails rejects with a `CommandError`. */
export const commands = {
  /** Asks for the whole state. A page sends it first, as number 0, once it is listening. */
  connect: () => call<null>('connect', {  }),
  input: (game: GameId, input: Input) => call<null>('input', { game, input }),
  togglePause: (game: GameId) => call<null>('toggle_pause', { game }),
  /** The game waits while a dialog covers it. */
  setDialogOpen: (open: boolean) => call<null>('set_dialog_open', { open }),
  /** Answers `Controls.question` with the offer at that place, which for a discard is 0. */
  accept: (offer: number) => call<null>('accept', { offer }),
  decline: () => call<null>('decline', {  }),
  newGame: () => call<null>('new_game', {  }),
  /** All of the picker's choices at once. */
  chooseGame: (variant: Variant) => call<null>('choose_game', { variant }),
  retry: (game: GameId) => call<null>('retry', { game }),
  takeBack: (game: GameId) => call<null>('take_back', { game }),
  /** One move of a practice game, on the same board. */
  undo: (game: GameId) => call<null>('undo', { game }),
  redo: (game: GameId) => call<null>('redo', { game }),
  playFrom: (game: GameId, index: number) => call<null>('play_from', { game, index }),
  /** Returns to a parked game, or else to a new one. */
  comeBack: () => call<null>('come_back', {  }),
  /** Replays the game that has just ended. */
  watch: (game: GameId) => call<null>('watch', { game }),
  playDaily: (day: Day) => call<null>('play_daily', { day }),
  changeSettings: (changes: SettingChanges) => call<null>('change_settings', { changes }),
  /** Stops the work on a question whose answer is no longer wanted. It gets `null`. */
  withdraw: (game: GameId, kind: QuestionKind) => call<null>('withdraw', { game, kind }),
  demonstrate: () => call<null>('demonstrate', {  }),
  openAnalysis: () => call<null>('open_analysis', {  }),
  resizePosition: (game: GameId, level: Level) => call<null>('resize_position', { game, level }),
  keepViewpoint: (viewpoint: Viewpoint | null) => call<null>('keep_viewpoint', { viewpoint }),
  draw: (game: GameId, cell: Cell, symbol: string) => call<null>('draw', { game, cell, symbol }),
  startTutorial: () => call<null>('start_tutorial', {  }),
  startLesson: (pattern: Pattern) => call<null>('start_lesson', { pattern }),
  /** Of one pattern, or of all. */
  startDrills: (pattern: Pattern | null) => call<null>('start_drills', { pattern }),
  nextExercise: (game: GameId) => call<null>('next_exercise', { game }),
  openChannel: () => call<null>('open_channel', {  }),
  pauseChannel: () => call<null>('pause_channel', {  }),
  chooseChannelSize: (extent: Extent) => call<null>('choose_channel_size', { extent }),
  /** Begins, pauses, resumes or deals again, as the stage calls for. */
  advanceChannel: () => call<null>('advance_channel', {  }),
  turnTile: (place: number) => call<null>('turn_tile', { place }),
  /** Settles the rest of a puzzle's clue that has all its mines, or needs all its cells. */
  finishClue: (clue: number) => call<null>('finish_clue', { clue }),
  takeNote: (note: Note) => call<null>('take_note', { note }),
  undoPuzzle: () => call<null>('undo_puzzle', {  }),
  redoPuzzle: () => call<null>('redo_puzzle', {  }),
  restartPuzzle: () => call<null>('restart_puzzle', {  }),
  /** A stage of the Voyage or an unfinished puzzle, by its name on the chart. */
  playPuzzle: (name: string) => call<null>('play_puzzle', { name }),
  /** Of the file that the puzzle in hand came from. After the last comes the first. */
  nextLevel: () => call<null>('next_level', {  }),
  openText: (text: string) => call<null>('open_text', { text }),
  /** `label` names the dialog's filter. */
  chooseFiles: (label: string) => call<null>('choose_files', { label }),
  chooseFolder: () => call<null>('choose_folder', {  }),
  cancelImport: () => call<null>('cancel_import', {  }),
  export: (game: GameId, index: number | null, format: Format) => call<null>('export', { game, index, format }),
  savePicture: (png: Array<number>) => call<null>('save_picture', { png }),
  renameEntry: (id: number, name: string) => call<null>('rename_entry', { id, name }),
  /** Names the record just set, and the games that follow it. */
  nameRecord: (id: number, name: string) => call<null>('name_record', { id, name }),
  exportCsv: (filter: Filter) => call<null>('export_csv', { filter }),
  backUp: () => call<null>('back_up', {  }),
  toggleFullScreen: () => call<null>('toggle_full_screen', {  }),
  quit: () => call<null>('quit', {  }),
  logError: (message: string) => call<null>('log_error', { message }),
  /** The analysis board has no mode. */
  checkLevel: (typed: TypedLevel, mode: Mode | null) => call<LevelCheck>('check_level', { typed, mode }),
  checkLimit: (typed: string) => call<FieldCheck>('check_limit', { typed }),
  /** In milliseconds, for each preset of the shape of `like`, when played as it is. */
  bestTimes: (like: Variant) => call<Array<number | null>>('best_times', { like }),
  summary: (game: GameId) => call<Summary | null>('summary', { game }),
  /** The one last kept, which outlasts a restart. */
  viewpoint: () => call<Viewpoint | null>('viewpoint', {  }),
  timeline: (game: GameId) => call<Timeline | null>('timeline', { game }),
  /** One of the timeline's spans. */
  stretch: (game: GameId, from: number, to: number) => call<Stretch | null>('stretch', { game, from, to }),
  hint: (game: GameId, index: number | null, ask: Ask) => call<HintAnswer | null>('hint', { game, index, ask }),
  /** A character a cell, whose code less 32 is its chance of a mine in percent. That is 0 or 100 only if it is certain. Where Fair decides instead, it is 128 more than the chance of losing. */
  odds: (game: GameId, index: number | null) => call<string | null>('odds', { game, index }),
  verdict: (game: GameId) => call<Verdict | null>('verdict', { game }),
  /** On the move at `index`, unless it was deduced. */
  verdictOn: (game: GameId, index: number) => call<Verdict | null>('verdict_on', { game, index }),
  /** Of a long game, with only the moves that are shown. */
  review: (game: GameId) => call<Review | null>('review', { game }),
  /** Opens a fresh puzzle, or says why there is none. */
  dealPuzzle: (rules: Array<Twist>, shape: Shape, difficulty: Difficulty) => call<RecipeError | null>('deal_puzzle', { rules, shape, difficulty }),
  /** The same, by the recipe of the puzzle in hand. */
  dealAnother: () => call<RecipeError | null>('deal_another', {  }),
  /** Opens the first unsolved stage after the one in hand. False if all are solved. */
  nextStage: () => call<boolean>('next_stage', {  }),
  seaChart: () => call<SeaChart>('sea_chart', {  }),
  endlessShapes: () => call<Array<EndlessShape>>('endless_shapes', {  }),
  /** Opens a puzzle's cell or marks its mine, unless that is a slip. */
  settleCell: (cell: number, mine: boolean) => call<Slip | null>('settle_cell', { cell, mine }),
  puzzleHint: () => call<PuzzleHint>('puzzle_hint', {  }),
  mastery: () => call<Array<Mastery>>('mastery', {  }),
  calendar: () => call<Calendar>('calendar', {  }),
  home: () => call<Home>('home', {  }),
  recentBests: (filter: Filter) => call<Array<Best>>('recent_bests', { filter }),
  /** Whether a picture of the board may be shown. As with a position, that is sharing. */
  allowPicture: (game: GameId) => call<boolean>('allow_picture', { game }),
  /** A share code or a Tatham ID, of the mines or of the position. */
  share: (game: GameId, index: number | null, format: Format, position: boolean) => call<string | null>('share', { game, index, format, position }),
  kinds: (imported: boolean) => call<Array<Kind>>('kinds', { imported }),
  statistics: (filter: Filter) => call<Statistics>('statistics', { filter }),
  records: (filter: Filter, column: Column) => call<Array<Entry>>('records', { filter, column }),
  listGames: (filter: Filter, sort: Sort, offset: number, limit: number) => call<Page>('list_games', { filter, sort, offset, limit }),
  watchEntry: (id: number) => call<null>('watch_entry', { id }),
  deleteEntry: (id: number) => call<null>('delete_entry', { id }),
  deleteEntries: (filter: Filter) => call<number>('delete_entries', { filter }),
  /** Settles once the backup's games are in. */
  restore: () => call<null>('restore', {  }),
  readLog: () => call<Log>('read_log', {  }),
};
