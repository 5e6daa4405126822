//! Ctrl-C, for work that has something to show if it is cut short. Otherwise it ends the program at once.

use super::exit::Exit;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on the first Ctrl-C is only noted, and a second ends the program.
pub fn listen() {
    let note = || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            die();
        }
    };
    // This fails where the signal is ignored or already taken, and then it keeps that meaning.
    ctrlc::try_set_handler(note).ok();
}

/// Has a request to terminate count as Ctrl-C, for work that has processes of its own to end.
pub fn listen_for_termination() {
    signal_hook::flag::register(signal_hook::consts::SIGTERM, IS_INTERRUPTED.clone()).ok();
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, IS_INTERRUPTED.clone()).ok();
}

pub fn has_come() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

/// Ends by the signal itself: a shell goes on with its loop after a program that merely exits.
pub fn die() -> ! {
    if cfg!(unix) {
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    }
    std::process::exit(Exit::Interrupted as i32)
}
