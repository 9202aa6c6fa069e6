//! The menu bar of macOS. It is built before the page exists, so its words have their own file.

use clearwater_flow::{Event, Language};
use serde_json::Value;
use tauri::{
    AppHandle, Wry,
    menu::{Menu, MenuEvent, MenuItem, Submenu, SubmenuBuilder},
};

use crate::events;

const LABELS: &str = include_str!("../../ui/text/menu.json");
const SHORTCUTS: [(&str, &str); 3] =
    [("newGame", "CmdOrCtrl+N"), ("open", "CmdOrCtrl+O"), ("settings", "CmdOrCtrl+,")];

/// Elsewhere the page's own menu is the only one.
pub fn install(app: &AppHandle, language: Language) -> tauri::Result<()> {
    if cfg!(target_os = "macos") {
        app.set_menu(build(app, language)?)?;
    }
    Ok(())
}

fn build(app: &AppHandle, language: Language) -> tauri::Result<Menu<Wry>> {
    let labels: Value = serde_json::from_str(LABELS)?;
    let label = |id: &'static str| labels[language.code()][id].as_str().unwrap_or(id);
    let item = |id: &'static str| {
        let shortcut = SHORTCUTS.iter().find(|(owner, _)| *owner == id).map(|(_, keys)| keys);
        MenuItem::with_id(app, id, label(id), true, shortcut)
    };
    let submenu = |title, ids: &[&'static str]| -> tauri::Result<Submenu<Wry>> {
        let mut menu = SubmenuBuilder::new(app, label(title));
        for &id in ids {
            menu = if id == "-" { menu.separator() } else { menu.item(&item(id)?) };
        }
        menu.build()
    };

    let own = SubmenuBuilder::new(app, "Clearwater")
        .item(&item("about")?)
        .separator()
        .item(&item("settings")?)
        .separator();
    let own = own.services().separator().hide().hide_others().show_all().separator().quit();
    let game = [
        "newGame",
        "retry",
        "pause",
        "-",
        "voyage",
        "endless",
        "daily",
        "countdown",
        "channel",
        "-",
        "open",
        "share",
        "statistics",
    ];
    // Without an Edit menu, macOS gives a web view no copy or paste.
    let edit = SubmenuBuilder::new(app, label("edit"))
        .undo()
        .redo()
        .separator()
        .cut()
        .copy()
        .paste()
        .select_all();
    let window =
        SubmenuBuilder::new(app, label("window")).minimize().maximize().fullscreen().close_window();
    Menu::with_items(
        app,
        &[
            &own.build()?,
            &submenu("game", &game)?,
            &edit.build()?,
            &submenu("coach", &["hint", "odds", "-", "learn", "analysis", "demonstration"])?,
            &window.build()?,
            &submenu("helpMenu", &["tutorial", "help"])?,
        ],
    )
}

pub fn on_choice(app: &AppHandle, event: MenuEvent) {
    events::emit(app, Event::Menu(event.id().as_ref().into()));
}
