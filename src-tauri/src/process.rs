//! Being the only Clearwater, failing to start, and being told to stop.

use std::{
    fmt::Display,
    fs::{self, File, TryLockError},
    io::{IsTerminal, stderr},
    path::Path,
    process::exit,
};

use tauri::AppHandle;
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

/// A second launch is normally handed to the first, but on Linux that needs D-Bus. Two windows on
/// one folder would each take up the same unfinished game.
pub fn claim(folder: &Path) -> Result<(), &'static str> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    // A folder that cannot be written holds nothing that a second window could spoil.
    let Ok(file) = file else { return Ok(()) };
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err("it is already running");
    }
    // The lock lasts until the process ends, however that comes.
    std::mem::forget(file);
    Ok(())
}

fn sentence(cause: &dyn Display) -> String {
    format!("Clearwater cannot start: {cause}.")
}

pub fn exit_saying(cause: &dyn Display) -> ! {
    eprintln!("{}", sentence(cause));
    exit(1)
}

/// Where there is no console to read, a dialog says why.
pub fn give_up(app: &AppHandle, cause: &dyn Display) {
    if stderr().is_terminal() {
        exit_saying(cause);
    }
    eprintln!("{}", sentence(cause));
    let dialog = app.dialog().message(sentence(cause)).title("Clearwater");
    dialog.kind(MessageDialogKind::Error).show(|_| exit(1));
}

/// A logout or Ctrl-C then saves as closing the window does.
#[cfg(unix)]
pub fn exit_when_signalled(app: AppHandle) -> std::io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGTERM},
        iterator::Signals,
    };

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    std::thread::spawn(move || {
        let mut signals = signals.forever();
        signals.next();
        app.exit(0);
        // Being asked twice means that the first time did not work.
        signals.next();
        exit(1)
    });
    Ok(())
}
