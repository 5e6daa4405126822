//! The progress bar.

use super::input::Entry;
use indicatif::{ProgressBar, ProgressStyle};
use std::borrow::Cow;
use std::io;
use std::time::Duration;

/// A progress display that appears only on a terminal, and only once work has lasted a moment.
pub struct Progress {
    template: &'static str,
    bar: Option<ProgressBar>,
}

impl Progress {
    const STEPS: f32 = 1000.0;

    pub fn new(template: &'static str) -> Self {
        Self {
            template,
            bar: None,
        }
    }

    /// The display for work on one position. In a batch, the batch's own stands in for it.
    pub fn of(entry: &Entry, template: &'static str) -> Option<Self> {
        entry.is_alone.then(|| Self::new(template))
    }

    /// Takes the display off the terminal while `write` writes there.
    pub fn around<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) if io::IsTerminal::is_terminal(&io::stdout()) => bar.suspend(write),
            _ => write(),
        }
    }

    pub fn show(&mut self, elapsed: Duration, message: impl Into<Cow<'static, str>>, share: f32) {
        if elapsed < Duration::from_millis(300) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template(self.template);
            let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::new(Self::STEPS as u64)
                .with_style(style)
                .with_elapsed(elapsed)
        });
        bar.set_message(message);
        bar.set_position((share * Self::STEPS) as u64);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}
