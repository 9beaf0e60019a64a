//! The system's own window for choosing a folder. The page can have it opened, but only the player can answer it.

use std::path::PathBuf;
use std::sync::{Mutex, TryLockError};

use crate::app::{Error, ErrorKind, Result};

const TITLE: &str = "Choose the folder that you share with the other players";

/// `None` if the player closes the window.
pub fn ask() -> Result<Option<PathBuf>> {
    static OPEN: Mutex<()> = Mutex::new(());
    match OPEN.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(Error::new(ErrorKind::Usage, "a window for choosing a folder is open already")
                .hint("It may be behind the browser. Choose a folder there, or close it."))
        }
        _open => show(),
    }
}

#[cfg(windows)]
fn show() -> Result<Option<PathBuf>> {
    Ok(rfd::FileDialog::new().set_title(TITLE).pick_folder())
}

/// A Mac shows a window only for a program's first thread, and Linux has no window of its own, so another program
/// shows it. Each of these prints the folder, and exits with 1 if the window is closed.
#[cfg(not(windows))]
fn show() -> Result<Option<PathBuf>> {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::{Command, Stdio};

    let script = format!("POSIX path of (choose folder with prompt \"{TITLE}\")");
    let has_a_screen = || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    let programs: &[(&str, &[&str])] = if cfg!(target_os = "macos") {
        &[("osascript", &["-e", "activate", "-e", &script])]
    } else if has_a_screen() {
        &[
            ("zenity", &["--file-selection", "--directory", "--title", TITLE]),
            ("kdialog", &["--title", TITLE, "--getexistingdirectory"]),
        ]
    } else {
        &[]
    };
    for (program, arguments) in programs {
        let Ok(output) = Command::new(program).args(*arguments).stdin(Stdio::null()).output() else {
            continue;
        };
        match (output.status.code(), output.stdout.strip_suffix(b"\n")) {
            // Taking it apart drops the slash that a Mac puts at its end.
            (Some(0), Some(path)) => {
                return Ok(Some(PathBuf::from(OsStr::from_bytes(path)).iter().collect()));
            }
            (Some(1), _) => return Ok(None),
            _ => {}
        }
    }
    Err(Error::new(ErrorKind::Other, "no window for choosing a folder could be opened").hint(
        "Start the board with `fogpost board --folder DIR`. On a Linux desktop you can install zenity instead.",
    ))
}
