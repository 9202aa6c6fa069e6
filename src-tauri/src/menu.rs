//! The native menu. It is built before the page exists, so its words are in a file of their own.

use clearwater_flow::{Event, Language};
use serde_json::Value;
use tauri::{
    AppHandle, Wry,
    menu::{Menu, MenuEvent, MenuItem, Submenu, SubmenuBuilder},
};

use crate::events;

const LABELS: &str = include_str!("../../ui/text/menu.json");
const IS_MAC: bool = cfg!(target_os = "macos");
const SHORTCUTS: [(&str, &str); 4] = [
    ("newGame", "CmdOrCtrl+N"),
    ("open", "CmdOrCtrl+O"),
    ("settings", "CmdOrCtrl+,"),
    ("quit", "CmdOrCtrl+Q"),
];

pub fn build(app: &AppHandle, language: Language) -> tauri::Result<Menu<Wry>> {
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

    let mut game = vec![
        "newGame",
        "retry",
        "pause",
        "-",
        "daily",
        "countdown",
        "channel",
        "-",
        "open",
        "share",
        "statistics",
    ];
    if !IS_MAC {
        game.extend(["-", "settings", "-", "quit"]);
    }
    let menu = Menu::with_items(
        app,
        &[
            &submenu("game", &game)?,
            &submenu("coach", &["hint", "odds", "-", "learn", "analysis", "demonstration"])?,
            &submenu("helpMenu", &["tutorial", "help"])?,
        ],
    )?;
    if IS_MAC {
        let own = SubmenuBuilder::new(app, "Clearwater")
            .about(None)
            .separator()
            .item(&item("settings")?)
            .separator();
        menu.prepend(
            &own.services()
                .separator()
                .hide()
                .hide_others()
                .show_all()
                .separator()
                .quit()
                .build()?,
        )?;
        // Without an Edit menu, macOS gives a web view no copy or paste.
        let edit = SubmenuBuilder::new(app, label("edit"))
            .undo()
            .redo()
            .separator()
            .cut()
            .copy()
            .paste()
            .select_all();
        menu.insert(&edit.build()?, 2)?;
        menu.insert(
            &SubmenuBuilder::new(app, label("window"))
                .minimize()
                .maximize()
                .fullscreen()
                .close_window()
                .build()?,
            4,
        )?;
    }
    Ok(menu)
}

pub fn on_choice(app: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        "quit" => app.exit(0),
        id => events::emit(app, Event::Menu(id.into())),
    }
}
