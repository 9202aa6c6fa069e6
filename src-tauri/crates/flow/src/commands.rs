//! All that the interface may ask. Each command is the method of [`Flow`] with the same name, and
//! this list is also the source of the interface's bindings.

use std::time::Duration;

use clearwater_board::{Cell, Level, Shape};
use clearwater_channel::Extent;
use clearwater_coach::{Ask, Pattern, Review, Verdict};
use clearwater_history::{
    Best, Calendar, Column, Entry, EntryId, Filter, Kind, Mastery, Page, Sort, Statistics,
};
use clearwater_play::{Day, Input, Mode, Stretch, Timeline, Variant};
use clearwater_puzzle::{CellId, ClueId, Difficulty, Note, RecipeError, Slip, Twist};
use clearwater_replay::Format;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    Flow, Log,
    events::GameId,
    flow::{EndlessShape, HintAnswer, Home, PuzzleHint, SeaChart, Summary, Viewpoint},
    levels::{FieldCheck, LevelCheck, TypedLevel},
    reply::{CommandError, Reply, Responder},
    settings::SettingChanges,
    state::QuestionKind,
};

/// How long a call waits for one with a lower number, which may have been lost.
const PATIENCE: Duration = Duration::from_secs(2);

macro_rules! commands {
    (
        intents { $($(#[doc = $doc:literal])* $intent:ident($($arg:ident: $type:ty),*);)* }
        questions {
            $($(#[doc = $q_doc:literal])* $question:ident($($q_arg:ident: $q_type:ty),*) -> $answer:ty;)*
        }
    ) => {
        fn dispatch(flow: &mut Flow, Call { name, args, responder }: Call) {
            let refuse = |responder, cause: &dyn std::fmt::Display| {
                log::error!("the command `{name}` is malformed: {cause}");
                Reply::<()>::new(responder).settle(Err(CommandError::Malformed));
            };
            match name.as_str() {
                $(stringify!($intent) => {
                    #[derive(Deserialize)]
                    struct Args { $($arg: $type),* }
                    match serde_json::from_value(args) {
                        Ok(Args { $($arg),* }) => {
                            flow.$intent($($arg),*);
                            Reply::new(responder).answer(());
                        }
                        Err(error) => refuse(responder, &error),
                    }
                })*
                $(stringify!($question) => {
                    #[derive(Deserialize)]
                    struct Args { $($q_arg: $q_type),* }
                    match serde_json::from_value(args) {
                        Ok(Args { $($q_arg),* }) => {
                            flow.$question($($q_arg,)* Reply::<$answer>::new(responder));
                        }
                        Err(error) => refuse(responder, &error),
                    }
                })*
                _ => refuse(responder, &"there is none of that name"),
            }
        }

        #[cfg(test)]
        pub fn describe(out: &mut crate::bindings::Bindings) {
            $(
                let args = [$((stringify!($arg), out.name_of::<$type>())),*];
                out.add_command::<()>(&[$($doc),*], stringify!($intent), &args);
            )*
            $(
                let args = [$((stringify!($q_arg), out.name_of::<$q_type>())),*];
                out.add_command::<$answer>(&[$($q_doc),*], stringify!($question), &args);
            )*
        }
    };
}

// In a replay, `index` is the event that comes next. A question about a game that has left the
// board, or that may not be answered now, gets `null`.
commands! {
    intents {
        /// Asks for the whole state. A page sends it first, as number 0, once it is listening.
        connect();
        input(game: GameId, input: Input);
        toggle_pause(game: GameId);
        /// The game waits while a dialog covers it.
        set_dialog_open(open: bool);
        /// Answers `Controls.question` with the offer at that place, which for a discard is 0.
        accept(offer: usize);
        decline();
        new_game();
        /// All of the picker's choices at once.
        choose_game(variant: Variant);
        retry(game: GameId);
        take_back(game: GameId);
        /// One move of a practice game, on the same board.
        undo(game: GameId);
        redo(game: GameId);
        play_from(game: GameId, index: usize);
        /// Returns to a parked game, or else to a new one.
        come_back();
        /// Replays the game that has just ended.
        watch(game: GameId);
        play_daily(day: Day);
        change_settings(changes: SettingChanges);

        /// Stops the work on a question whose answer is no longer wanted. It gets `null`.
        withdraw(game: GameId, kind: QuestionKind);
        demonstrate();
        open_analysis();
        resize_position(game: GameId, level: Level);
        keep_viewpoint(viewpoint: Option<Viewpoint>);
        draw(game: GameId, cell: Cell, symbol: char);
        start_tutorial();
        start_lesson(pattern: Pattern);
        /// Of one pattern, or of all.
        start_drills(pattern: Option<Pattern>);
        next_exercise(game: GameId);

        open_channel();
        pause_channel();
        choose_channel_size(extent: Extent);
        /// Begins, pauses, resumes or deals again, as the stage calls for.
        advance_channel();
        turn_tile(place: usize);

        /// Settles the rest of a puzzle's clue that has all its mines, or needs all its cells.
        finish_clue(clue: ClueId);
        take_note(note: Note);
        undo_puzzle();
        redo_puzzle();
        restart_puzzle();
        /// A stage of the Voyage or an unfinished puzzle, by its name on the chart.
        play_puzzle(name: String);
        /// Of the file that the puzzle in hand came from. After the last comes the first.
        next_level();

        open_text(text: String);
        /// `label` names the dialog's filter.
        choose_files(label: String);
        choose_folder();
        cancel_import();
        export(game: GameId, index: Option<usize>, format: Format);
        save_picture(png: Vec<u8>);

        rename_entry(id: EntryId, name: String);
        /// Names the record just set, and the games that follow it.
        name_record(id: EntryId, name: String);
        export_csv(filter: Filter);
        back_up();
        toggle_full_screen();
        quit();
        log_error(message: String);
    }
    questions {
        /// The analysis board has no mode.
        check_level(typed: TypedLevel, mode: Option<Mode>) -> LevelCheck;
        check_limit(typed: String) -> FieldCheck;
        /// In milliseconds, for each preset of the shape of `like`, when played as it is.
        best_times(like: Variant) -> Vec<Option<u32>>;
        summary(game: GameId) -> Option<Summary>;
        /// The one last kept, which outlasts a restart.
        viewpoint() -> Option<Viewpoint>;
        timeline(game: GameId) -> Option<Timeline>;
        /// One of the timeline's spans.
        stretch(game: GameId, from: usize, to: usize) -> Option<Stretch>;
        hint(game: GameId, index: Option<usize>, ask: Ask) -> Option<HintAnswer>;
        /// A character a cell, whose code less 32 is its chance of a mine in percent. That is 0 or
        /// 100 only if it is certain. Where Fair decides instead, it is 128 more than the chance
        /// of losing.
        odds(game: GameId, index: Option<usize>) -> Option<String>;
        verdict(game: GameId) -> Option<Verdict>;
        /// On the move at `index`, unless it was deduced.
        verdict_on(game: GameId, index: usize) -> Option<Verdict>;
        /// Of a long game, with only the moves that are shown.
        review(game: GameId) -> Option<Review>;
        /// Opens a fresh puzzle, or says why there is none.
        deal_puzzle(rules: Vec<Twist>, shape: Shape, difficulty: Difficulty) -> Option<RecipeError>;
        /// The same, by the recipe of the puzzle in hand.
        deal_another() -> Option<RecipeError>;
        /// Opens the first unsolved stage after the one in hand. False if all are solved.
        next_stage() -> bool;
        sea_chart() -> SeaChart;
        endless_shapes() -> Vec<EndlessShape>;
        /// Opens a puzzle's cell or marks its mine, unless that is a slip.
        settle_cell(cell: CellId, mine: bool) -> Option<Slip>;
        puzzle_hint() -> PuzzleHint;
        mastery() -> Vec<Mastery>;
        calendar() -> Calendar;
        home() -> Home;
        recent_bests(filter: Filter) -> Vec<Best>;
        /// Whether a picture of the board may be shown. As with a position, that is sharing.
        allow_picture(game: GameId) -> bool;
        /// A share code or a Tatham ID, of the mines or of the position.
        share(game: GameId, index: Option<usize>, format: Format, position: bool) -> Option<String>;
        kinds(imported: bool) -> Vec<Kind>;
        statistics(filter: Filter) -> Statistics;
        records(filter: Filter, column: Column) -> Vec<Entry>;
        list_games(filter: Filter, sort: Sort, offset: u32, limit: u32) -> Page;
        watch_entry(id: EntryId) -> ();
        delete_entry(id: EntryId) -> ();
        delete_entries(filter: Filter) -> usize;
        /// Settles once the backup's games are in.
        restore() -> ();
        read_log() -> Log;
    }
}

/// A command as it arrives: its name, and its arguments by name.
pub struct Call {
    pub name: String,
    pub args: Value,
    pub responder: Responder,
}

impl Call {
    /// Each call is a request of its own, and requests overtake each other. So the interface
    /// numbers them, in the argument `number`, and they are carried out in that order.
    pub fn deliver(self, flow: &mut Flow) {
        let number = self.args["number"].as_u64();
        flow.in_order(number, PATIENCE, Box::new(|flow| dispatch(flow, self)));
    }
}
