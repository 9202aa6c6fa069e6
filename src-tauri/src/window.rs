use std::time::Instant;

use serde_json::{Map, json};
use tauri::{
    AppHandle, DragDropEvent, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};

#[cfg(target_os = "linux")]
use crate::linux::inner_size;
use crate::{
    channel::{Channel, ChannelAction},
    files, revival,
    settings::{Settings, WindowState},
    table::Table,
    worker::Worker,
};

const LABEL: &str = "main";

pub fn open(app: &AppHandle, settings: &Settings) -> tauri::Result<()> {
    let WindowState { width, height, maximized } = settings.window;
    let window = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title("Clearwater")
        .inner_size(width.into(), height.into())
        .min_inner_size(WindowState::MIN_WIDTH.into(), WindowState::MIN_HEIGHT.into())
        .prevent_overflow()
        .theme(settings.theme.native())
        .center()
        .maximized(maximized)
        .build()?;
    revival::watch(window.as_ref())?;
    #[cfg(target_os = "linux")]
    crate::linux::pass_on_pinches(&window)?;
    window.clone().on_window_event(move |event| match event {
        WindowEvent::Focused(false) => leave(window.app_handle()),
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => {
            leave(window.app_handle())
        }
        WindowEvent::Resized(_) => remember_size(&window),
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            files::open(window.app_handle(), paths.clone());
        }
        _ => {}
    });
    Ok(())
}

pub fn bring_to_front(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(LABEL) {
        // A window manager may refuse either, and there is nothing more to try.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}

/// Stops every clock.
pub fn leave(app: &AppHandle) {
    let at = Instant::now();
    app.state::<Worker<Table>>().send(move |table| table.leave(at));
    app.state::<Worker<Channel>>().send(move |channel| channel.act(ChannelAction::Pause, at));
}

#[cfg(not(target_os = "linux"))]
fn inner_size(window: &WebviewWindow) -> Option<(u16, u16)> {
    Some(window.inner_size().ok()?.to_logical::<u16>(window.scale_factor().ok()?).into())
}

fn remember_size(window: &WebviewWindow) {
    let Some((width, height)) = inner_size(window) else { return };
    let maximized = window.is_maximized().unwrap_or(false);
    window.state::<Worker<Table>>().send(move |table| {
        let before = table.settings().window;
        // A maximised window keeps the size that it will return to.
        let after = if maximized {
            WindowState { maximized, ..before }
        } else {
            WindowState { width, height, maximized }
        };
        if after != before {
            table.change_settings(Map::from_iter([("window".into(), json!(after))]));
        }
    });
}
