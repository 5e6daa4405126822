//! Clocks and time limits. The clock is passed as an argument, so that the same code runs in short
//! slices in a browser and with a fake clock in tests.

use std::time::Duration;

/// A function that returns the time since some fixed moment. The time never decreases.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// How long one `step` of a long job aims to run before it hands control back.
pub const TIME_SLICE: Duration = Duration::from_millis(15);

/// The lowest time limit that is applied, so that even a limit of 0 leaves time to look in the
/// opening book and to find a short win.
pub const MIN_TIME_LIMIT: Duration = Duration::from_millis(10);

/// A duration that stands for "no time limit". It is about 136 years, which can be added to a
/// clock's time without overflow.
pub const UNLIMITED_TIME: Duration = Duration::from_secs(1 << 32);

/// What one step of a long computation returns: either more steps are needed, or the computation
/// has finished with a result.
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

/// A time limit for some work, with an optional condition that stops the work sooner. All
/// time-limited work checks a `Budget`.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub clock: Clock<'a>,
    deadline: Duration,
    is_stopped: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// Creates a budget that runs out when `time_limit` has passed from now.
    pub fn new(clock: Clock<'a>, time_limit: Duration) -> Self {
        Self {
            clock,
            deadline: clock().saturating_add(time_limit),
            is_stopped: &|| false,
        }
    }

    /// Returns the same budget with `is_stopped` as its stop condition, in place of any earlier
    /// one. The budget runs out as soon as `is_stopped` returns true.
    #[must_use]
    pub fn with_stop_condition(self, is_stopped: &'a dyn Fn() -> bool) -> Self {
        Self { is_stopped, ..self }
    }

    /// Returns a new budget of `time_limit` from now, with the same clock and stop condition.
    #[must_use]
    pub fn restarted_with(self, time_limit: Duration) -> Self {
        Self::new(self.clock, time_limit).with_stop_condition(self.is_stopped)
    }

    pub fn remaining(&self) -> Duration {
        match (self.is_stopped)() {
            true => Duration::ZERO,
            false => self.deadline.saturating_sub((self.clock)()),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.remaining().is_zero()
    }

    /// Calls `step` repeatedly until the work is finished or the budget runs out. `step` is always
    /// called at least once.
    pub fn run_steps<T>(&self, mut step: impl FnMut() -> Step<T>) -> Step<T> {
        loop {
            match step() {
                Step::Unfinished if !self.is_spent() => {}
                last => return last,
            }
        }
    }
}

/// Returns a clock that starts at zero now. Browsers have no `Instant`, so WebAssembly code
/// supplies its own clock.
#[cfg(not(target_family = "wasm"))]
pub fn stopwatch() -> impl Fn() -> Duration {
    let start = std::time::Instant::now();
    move || start.elapsed()
}
