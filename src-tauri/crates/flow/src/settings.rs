use std::collections::BTreeMap;

use clearwater_board::{Level, Options};
use clearwater_coach::Pattern;
use clearwater_generator::{AskedGrade, FirstClick};
use clearwater_history::LONGEST_NAME;
use clearwater_play::{Mode, Preferences};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

/// Some of the settings, by name, not yet checked.
#[derive(Deserialize, TS)]
pub struct SettingChanges(#[ts(type = "Partial<Settings>")] pub Map<String, Value>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub sound: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub theme: Theme,
    /// The side of a cell in the flat theme, from 16 to 64 pixels.
    pub cell_size: u8,
    /// From 100 to 200 percent.
    pub text_size: u8,
    pub language: Language,
    /// The keys that differ from the standard ones, by the interface's name for what they do.
    pub keys: BTreeMap<String, String>,
    /// Holding the mouse's left button flags, as holding a finger always does.
    pub long_press_flags: bool,
    /// From 150 to 1000, for the mouse and for touch.
    pub long_press_ms: u16,
    /// Clicking a number flags the neighbours that it forces.
    pub auto_flag: bool,
    /// Dims a number that has nothing left to open or flag.
    pub dim_finished: bool,
    /// Marks a number with more flags around it than it says.
    pub warn_too_many_flags: bool,
    pub animation: bool,
    pub question_marks: bool,
    pub left_click_chord: bool,
    pub first_click_opening: bool,
    pub live_figures: LiveFigures,
    pub hide_timer: bool,
    /// Keeps the figures of a result open.
    pub shows_details: bool,
    /// Deals again at once after a loss.
    pub instant_restart: bool,
    /// Goes on new games. It is the name last given to one.
    pub name: String,
    /// True until the tutorial has been taken or skipped, or a game won.
    pub offers_tutorial: bool,
    pub lessons_done: Vec<Pattern>,
    /// The last level chosen.
    pub board: Level,
    pub mode: Mode,
    /// The grade asked of no-guess boards, or any.
    pub grade: Option<AskedGrade>,
    /// Where a file was last saved.
    pub last_folder: Option<String>,
    pub window: WindowState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
    Flat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    System,
    En,
    Zh,
}

impl Language {
    pub fn code(self) -> &'static str {
        let system_is_chinese =
            || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        if self == Self::Zh || (self == Self::System && system_is_chinese()) { "zh" } else { "en" }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LiveFigures {
    Off,
    Clicks,
    /// 3BV too, which makes every game practice.
    All,
}

/// Sizes are in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WindowState {
    pub width: u16,
    pub height: u16,
    pub maximized: bool,
}

impl WindowState {
    pub const MIN_WIDTH: u16 = 640;
    pub const MIN_HEIGHT: u16 = 480;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            volume: 70,
            theme: Theme::System,
            cell_size: 24,
            text_size: 100,
            language: Language::System,
            keys: BTreeMap::new(),
            long_press_flags: false,
            long_press_ms: 350,
            auto_flag: false,
            dim_finished: false,
            warn_too_many_flags: false,
            animation: true,
            question_marks: true,
            left_click_chord: true,
            first_click_opening: true,
            live_figures: LiveFigures::Off,
            hide_timer: false,
            shows_details: false,
            instant_restart: false,
            name: String::new(),
            offers_tutorial: true,
            lessons_done: Vec::new(),
            board: Level::BEGINNER,
            mode: Mode::NoGuess,
            grade: None,
            last_folder: None,
            window: WindowState { width: 1040, height: 720, maximized: false },
        }
    }
}

impl Settings {
    /// What is missing or cannot be played takes its default.
    pub fn read(stored: Map<String, Value>) -> Self {
        let mut settings = Self::default();
        settings.merge(stored);
        settings
    }

    /// Takes each valid value and returns those taken, so that one bad value spoils no other.
    pub(crate) fn merge(&mut self, values: Map<String, Value>) -> Map<String, Value> {
        values.into_iter().filter(|(key, value)| self.set(key, value).is_some()).collect()
    }

    fn set(&mut self, key: &str, value: &Value) -> Option<()> {
        let mut fields = json!(self);
        *fields.get_mut(key)? = value.clone();
        *self = serde_json::from_value(fields).ok().filter(Self::is_in_range)?;
        Some(())
    }

    fn is_in_range(&self) -> bool {
        self.volume <= 100
            && (16..=64).contains(&self.cell_size)
            && (100..=200).contains(&self.text_size)
            && (150..=1000).contains(&self.long_press_ms)
            && self.mode.fits(self.board)
            && self.name.chars().count() <= LONGEST_NAME
            && self.window.width >= WindowState::MIN_WIDTH
            && self.window.height >= WindowState::MIN_HEIGHT
    }

    pub(crate) fn shows_live_bbbv(&self) -> bool {
        self.live_figures == LiveFigures::All
    }

    pub(crate) fn preferences(&self) -> Preferences {
        let Self { question_marks, left_click_chord, auto_flag, first_click_opening, .. } = *self;
        Preferences {
            options: Options { question_marks, left_click_chord, auto_flag },
            first_click: if first_click_opening { FirstClick::Opening } else { FirstClick::Safe },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_from_1_0_0_open_whole() {
        let text = include_str!("../../../../tests/fixtures/1.0.0/settings.json");
        let mut stored: Map<String, Value> = serde_json::from_str(text).unwrap();
        stored.remove("version");
        let settings = Settings::read(stored.clone());
        // The switch is now always shown.
        stored.remove("flagSwitch");
        stored.iter().for_each(|(key, value)| assert_eq!(&json!(settings)[key], value, "{key}"));
    }

    #[test]
    fn a_board_too_large_for_its_mode_is_kept_in_another_mode() {
        let stored =
            json!({ "mode": "fair", "board": { "width": 200, "height": 200, "mines": 9 } });
        let settings = Settings::read(stored.as_object().unwrap().clone());
        assert_eq!((settings.board.size().area(), settings.mode), (40_000, Mode::NoGuess));
    }

    #[test]
    fn a_bad_value_resets_only_itself() {
        let stored = json!({
            "sound": false,
            "volume": 101,
            "theme": "purple",
            "animation": null,
            "board": { "width": 3, "height": 3, "mines": 9 },
            "window": { "width": 1, "height": 1, "maximized": true },
            "questionMarks": false,
            "unknown": 1,
        });
        let mut settings = Settings::default();
        let taken = settings.merge(stored.as_object().unwrap().clone());
        assert_eq!(
            settings,
            Settings { sound: false, question_marks: false, ..Settings::default() }
        );
        assert_eq!(Value::from(taken), json!({ "sound": false, "questionMarks": false }));
    }
}
