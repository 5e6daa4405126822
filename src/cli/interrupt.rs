//! Catches Ctrl-C for commands that can print a partial result. Unless a command installs the
//! handler, Ctrl-C ends the program at once.

use super::exit::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// How often a thread that is waiting checks for Ctrl-C.
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Installs a handler, after which the first Ctrl-C only sets a flag, and a second one ends the
/// program.
pub fn install_ctrl_c_handler() {
    let handler = || {
        if IS_INTERRUPTED.swap(true, Relaxed) {
            exit_by_sigint();
        }
    };
    // Installing the handler fails if the signal is ignored or already has a handler. The signal
    // then keeps its existing behaviour.
    ctrlc::try_set_handler(handler).ok();
}

/// Treats SIGTERM and SIGHUP like Ctrl-C, for a command that must stop its child processes or save
/// a game before it exits.
pub fn install_termination_handlers() {
    signal_hook::flag::register(signal_hook::consts::SIGTERM, IS_INTERRUPTED.clone()).ok();
    #[cfg(unix)]
    if !is_hangup_ignored() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, IS_INTERRUPTED.clone()).ok();
    }
}

/// Whether SIGHUP is ignored, as it is under `nohup`. Safe Rust cannot ask, but a child process
/// inherits the setting, so a shell that survives its own SIGHUP gives the answer.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -HUP $$"])
        .status();
    shell.is_ok_and(|status| status.success())
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Relaxed)
}

/// Ends the program by raising SIGINT. With an ordinary exit, a shell loop that runs this program
/// would carry on after Ctrl-C.
pub fn exit_by_sigint() -> ! {
    if cfg!(unix) {
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    }
    std::process::exit(ExitStatus::Interrupted as i32)
}
