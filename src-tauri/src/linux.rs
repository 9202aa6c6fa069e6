//! What GTK and WebKitGTK need that Tauri does not see to.

use clearwater_flow::{Event, Pinch};
use gtk::{gdk::EventTouchpadPinch, glib::Propagation, prelude::*};
use tauri::{Manager, WebviewWindow};

use crate::{events, process};

/// WebKitGTK's DMA-BUF renderer multiplies click latency and shows a blank window on NVIDIA.
/// Naming no render device also spares this process from loading a GPU driver that it never uses.
pub fn prefer_shared_memory_rendering() {
    let variables =
        [("WEBKIT_DISABLE_DMABUF_RENDERER", "1"), ("WEBKIT_WEB_RENDER_DEVICE_FILE", "/dev/null")];
    if variables.iter().all(|(name, _)| std::env::var_os(name).is_none()) {
        for (name, value) in variables {
            // SAFETY: this runs first in `main`, before any other thread exists.
            #[allow(unsafe_code)]
            unsafe {
                std::env::set_var(name, value);
            }
        }
    }
}

/// Tauri would panic.
pub fn require_display() {
    if gtk::init().is_err() {
        process::exit_saying(
            &"it needs a display, and neither DISPLAY nor WAYLAND_DISPLAY names one that works",
        );
    }
}

/// On Wayland, Tauri's size takes in the title bar and the shadow, so a window opened at that size
/// would grow with every launch.
pub fn inner_size(window: &WebviewWindow) -> Option<(u16, u16)> {
    let (width, height) = window.gtk_window().ok()?.size();
    Some((width.try_into().ok()?, height.try_into().ok()?))
}

/// WebKitGTK would magnify the whole page, and tell it nothing.
pub fn pass_on_pinches(window: &WebviewWindow) -> tauri::Result<()> {
    let app = window.app_handle().clone();
    window.with_webview(|platform| {
        platform.inner().connect_event(move |_, event| {
            let Some(pinch) = event.downcast_ref::<EventTouchpadPinch>() else {
                return Propagation::Proceed;
            };
            let (client_x, client_y) = pinch.position();
            events::emit(&app, Event::Pinch(Pinch { scale: pinch.scale(), client_x, client_y }));
            Propagation::Stop
        });
    })
}
