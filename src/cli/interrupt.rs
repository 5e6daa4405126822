//! Ctrl-C, for work that has something to show if it is cut short.

use super::exit::Exit;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on the first Ctrl-C is only noted, and a second ends the program.
pub fn listen() {
    let note = || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(Exit::Interrupted as i32);
        }
    };
    // This fails where the signal is ignored or already taken, and then it keeps that meaning.
    ctrlc::try_set_handler(note).ok();
}

pub fn has_come() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}
