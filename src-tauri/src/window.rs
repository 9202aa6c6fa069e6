use clearwater_flow::{Flow, Settings, Theme, WindowState};
use tauri::{
    AppHandle, DragDropEvent, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};

#[cfg(target_os = "linux")]
use crate::linux::inner_size;
use crate::{revival, worker::Worker};

const LABEL: &str = "main";

pub fn open(app: &AppHandle, settings: &Settings, is_first: bool) -> tauri::Result<()> {
    let suited = is_first.then(|| screen_size(app)).flatten().map(suited_to);
    let WindowState { width, height, maximized } = suited.unwrap_or(settings.window);
    let window = WebviewWindowBuilder::new(app, LABEL, WebviewUrl::default())
        .title("Clearwater")
        .inner_size(width.into(), height.into())
        .min_inner_size(WindowState::MIN_WIDTH.into(), WindowState::MIN_HEIGHT.into())
        .prevent_overflow()
        .theme(native(settings.theme))
        .center()
        .maximized(maximized)
        .build()?;
    revival::watch(window.as_ref())?;
    #[cfg(target_os = "linux")]
    crate::linux::pass_on_pinches(&window)?;
    let worker = app.state::<Worker>().inner().clone();
    window.clone().on_window_event(move |event| match event {
        WindowEvent::Focused(false) => worker.send(Flow::leave),
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => {
            worker.send(Flow::leave)
        }
        WindowEvent::Resized(_) if window.is_fullscreen().unwrap_or(false) => {}
        WindowEvent::Resized(_) => {
            let Some((width, height)) = inner_size(&window) else { return };
            let maximized = window.is_maximized().unwrap_or(false);
            worker.send(move |flow| flow.remember_window(WindowState { width, height, maximized }));
        }
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            let paths = paths.clone();
            worker.send(|flow| flow.open_files(paths));
        }
        _ => {}
    });
    Ok(())
}

fn screen_size(app: &AppHandle) -> Option<(u16, u16)> {
    let monitor =
        app.primary_monitor().ok().flatten().or_else(|| app.available_monitors().ok()?.pop())?;
    Some(monitor.size().to_logical::<u16>(monitor.scale_factor()).into())
}

/// Most of a large screen, in the shape of an Expert board, and all of a small one.
fn suited_to((screen_width, screen_height): (u16, u16)) -> WindowState {
    let height = (screen_height / 5 * 4).clamp(WindowState::MIN_HEIGHT, 1200);
    let width = (screen_width / 10 * 9).clamp(WindowState::MIN_WIDTH, height / 3 * 5);
    WindowState { width, height, maximized: screen_height <= 800 }
}

pub fn toggle_full_screen(app: &AppHandle) {
    let _ = find(app).map(|window| window.set_fullscreen(!window.is_fullscreen()?));
}

pub fn find(app: &AppHandle) -> Option<WebviewWindow> {
    app.get_webview_window(LABEL)
}

pub fn bring_to_front(app: &AppHandle) {
    if let Some(window) = find(app) {
        // A window manager may refuse either, and there is nothing more to try.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}

/// For the title bar.
pub fn set_theme(app: &AppHandle, theme: Theme) {
    let _ = find(app).map(|window| window.set_theme(native(theme)));
}

fn native(theme: Theme) -> Option<tauri::Theme> {
    match theme {
        Theme::System => None,
        Theme::Light | Theme::Flat => Some(tauri::Theme::Light),
        Theme::Dark | Theme::Contrast => Some(tauri::Theme::Dark),
    }
}

#[cfg(not(target_os = "linux"))]
fn inner_size(window: &WebviewWindow) -> Option<(u16, u16)> {
    Some(window.inner_size().ok()?.to_logical::<u16>(window.scale_factor().ok()?).into())
}
