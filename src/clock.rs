//! Time as an argument, so that work can be sliced in a browser and replayed in a test.

use std::time::Duration;

/// Tells the time since some fixed moment. It never runs backwards.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// How long one `step` of a long job aims to run before it hands control back.
pub const SLICE: Duration = Duration::from_millis(15);

/// Longer than anyone waits, and short enough to add to a clock.
pub const LONGEST: Duration = Duration::from_secs(1 << 32);

/// Where work stands after one piece of it, and at the end its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<T = ()> {
    Unfinished,
    Finished(T),
}

impl Step {
    pub const fn finished_if(is_finished: bool) -> Self {
        if is_finished {
            Self::Finished(())
        } else {
            Self::Unfinished
        }
    }
}

impl<T> Step<T> {
    pub const fn is_finished(&self) -> bool {
        matches!(self, Self::Finished(_))
    }

    pub const fn is_unfinished(&self) -> bool {
        !self.is_finished()
    }

    /// The result, if the work is finished.
    pub fn result(self) -> Option<T> {
        match self {
            Self::Finished(result) => Some(result),
            Self::Unfinished => None,
        }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Step<U> {
        self.result()
            .map_or(Step::Unfinished, |result| Step::Finished(convert(result)))
    }
}

/// The time that some work may take, and a way to end it sooner. All work that has a limit asks one.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub clock: Clock<'a>,
    end: Duration,
    is_stopped: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// So much `time` from now.
    pub fn new(clock: Clock<'a>, time: Duration) -> Self {
        Self {
            clock,
            end: clock().saturating_add(time),
            is_stopped: &|| false,
        }
    }

    /// The same, but spent as soon as `is_stopped` returns true.
    #[must_use]
    pub fn or_until(self, is_stopped: &'a dyn Fn() -> bool) -> Self {
        Self { is_stopped, ..self }
    }

    /// Another `time` from now, which is stopped when this is.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self::new(self.clock, time).or_until(self.is_stopped)
    }

    pub fn left(&self) -> Duration {
        match (self.is_stopped)() {
            true => Duration::ZERO,
            false => self.end.saturating_sub((self.clock)()),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }

    /// Takes one step, and more until the work is finished or the budget spent.
    pub fn run<T>(&self, mut step: impl FnMut() -> Step<T>) -> Step<T> {
        loop {
            match step() {
                Step::Unfinished if !self.is_spent() => {}
                last => return last,
            }
        }
    }
}

/// A clock that starts now. Browsers have no `Instant`, and bring their own clock.
#[cfg(not(target_family = "wasm"))]
pub fn stopwatch() -> impl Fn() -> Duration {
    let start = std::time::Instant::now();
    move || start.elapsed()
}
