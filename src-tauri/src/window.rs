use clearwater_flow::{Flow, Settings, Theme, WindowState};
use tauri::{
    AppHandle, DragDropEvent, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder, WindowEvent,
};

#[cfg(target_os = "linux")]
use crate::linux::inner_size;
use crate::{revival, worker::Worker};

const LABEL: &str = "main";

pub fn open(app: &AppHandle, settings: &Settings) -> tauri::Result<()> {
    let WindowState { width, height, maximized } = settings.window;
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

/// For the title bar and the menu.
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
