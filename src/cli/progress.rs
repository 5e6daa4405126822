//! The progress bar.

use indicatif::{ProgressBar, ProgressStyle};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A progress bar that appears only on a terminal, and only after the work has run for 300 ms.
pub struct Progress {
    template: &'static str,
    /// When the work started, or `None` if the bar is disabled.
    started_at: Option<Instant>,
    bar: Option<ProgressBar>,
    last_logged_at: Instant,
}

impl Progress {
    const BAR_STEPS: f32 = 1000.0;
    const LOG_INTERVAL: Duration = Duration::from_secs(10);

    /// Pass false for `is_enabled` when a position is part of a batch, since the batch shows its
    /// own bar.
    pub fn new(template: &'static str, is_enabled: bool) -> Self {
        let started_at = (is_enabled && io::stderr().is_terminal()).then(Instant::now);
        Self {
            template,
            started_at,
            bar: None,
            last_logged_at: Instant::now(),
        }
    }

    /// Hides the bar while `write` writes to the terminal.
    pub fn suspend_while<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if io::stdout().is_terminal() => bar.suspend(write),
            _ => write(),
        }
    }

    /// Updates the bar or, if there is no terminal, logs a line every [`Self::LOG_INTERVAL`]. This
    /// is for work that may run unattended for hours.
    pub fn show_or_log(&mut self, message: impl Display, fraction_done: f32) {
        if io::stderr().is_terminal() {
            self.show(message, fraction_done);
        } else if self.last_logged_at.elapsed() >= Self::LOG_INTERVAL {
            self.last_logged_at = Instant::now();
            writeln!(io::stderr(), "{message} ({:.0}%)", 100.0 * fraction_done).ok();
        }
    }

    pub fn show(&mut self, message: impl Display, fraction_done: f32) {
        let elapsed = self.started_at.map(|started_at| started_at.elapsed());
        let Some(elapsed) = elapsed.filter(|elapsed| *elapsed >= Duration::from_millis(300)) else {
            return;
        };
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(Self::BAR_STEPS as u64)
                .with_style(style)
                .with_elapsed(elapsed)
        });
        bar.set_message(message.to_string());
        bar.set_position((fraction_done * Self::BAR_STEPS) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
