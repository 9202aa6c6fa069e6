//! Brings the page back if the web view's process dies. The game is in Rust, and is sent again.

use clearwater_flow::Flow;
use tauri::{Manager, Webview};

use crate::worker::Worker;

pub fn revive(webview: &Webview) {
    log::error!("the web view died, and is being started again");
    webview.state::<Worker>().send(Flow::leave);
    if let Err(error) = webview.reload() {
        log::error!("the web view did not start again: {error}");
    }
}

#[cfg(target_os = "linux")]
pub fn watch(webview: &Webview) -> tauri::Result<()> {
    use webkit2gtk::WebViewExt;

    let watched = webview.clone();
    webview.with_webview(|platform| {
        platform.inner().connect_web_process_terminated(move |_, _| revive(&watched));
    })
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub fn watch(webview: &Webview) -> tauri::Result<()> {
    use webview2_com::{
        Microsoft::Web::WebView2::Win32::COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED as PAGE_DIED,
        ProcessFailedEventHandler,
    };

    let watched = webview.clone();
    // SAFETY: these are COM calls on live objects, made on the thread that owns them.
    webview.with_webview(|platform| unsafe {
        let handler = ProcessFailedEventHandler::create(Box::new(move |_, failure| {
            let mut kind = Default::default();
            failure.map(|failure| failure.ProcessFailedKind(&mut kind)).transpose()?;
            if kind == PAGE_DIED {
                revive(&watched);
            }
            Ok(())
        }));
        let added = platform
            .controller()
            .CoreWebView2()
            .and_then(|core| core.add_ProcessFailed(&handler, &mut 0));
        added.unwrap_or_else(|error| log::error!("the web view cannot be watched: {error}"));
    })
}

/// There the hook is the builder's.
#[cfg(target_os = "macos")]
pub fn watch(_: &Webview) -> tauri::Result<()> {
    Ok(())
}
