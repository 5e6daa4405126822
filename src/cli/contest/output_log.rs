//! Keeps the last lines that a program wrote, and shows its debugging output if that is asked for.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// This is enough for a short stack trace, with its message at either end.
const MAX_TAIL_LINES: usize = 15;

/// The last few lines of one stream.
#[derive(Default)]
pub struct Tail(Mutex<VecDeque<String>>);

impl Tail {
    pub fn lines(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, line: String) {
        let mut lines = self.lines();
        if lines.len() == MAX_TAIL_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    /// Takes the lines of `other` in place of these, unless it has none.
    fn replace_with(&self, other: &Self) {
        let lines = std::mem::take(&mut *other.lines());
        if !lines.is_empty() {
            *self.lines() = lines;
        }
    }
}

/// The output of all the copies of one program. The tails are those of one copy, so that the lines
/// of different games are not mixed.
#[derive(Default)]
pub struct OutputLog {
    /// The program's name, if its standard error is to be shown as it comes.
    pub shown_as: Option<String>,
    pub stdout: Tail,
    pub stderr: Tail,
    has_failed_copy: AtomicBool,
}

impl OutputLog {
    pub fn new(shown_as: Option<String>) -> Self {
        Self {
            shown_as,
            ..Self::default()
        }
    }

    /// Keeps the tails of a copy that has ended. Those of the first copy to fail are never replaced,
    /// since they may say why it failed.
    pub fn keep_tails(&self, stdout: &Tail, stderr: &Tail, has_failed: bool) {
        if !self.has_failed_copy.fetch_or(has_failed, Relaxed) {
            self.stdout.replace_with(stdout);
            self.stderr.replace_with(stderr);
        }
    }

    pub fn show_if_asked(&self, stderr_line: &str) {
        if let Some(name) = &self.shown_as {
            writeln!(io::stderr(), "[{name}] {stderr_line}").ok();
        }
    }
}
