//! Time as an argument, so that work can be sliced in a browser and replayed in a test.

use std::time::Duration;

/// Tells the time since some fixed moment. It never runs backwards.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// How long one `step` of a long job aims to run before it hands control back.
pub const SLICE: Duration = Duration::from_millis(15);

/// Longer than anyone waits, and short enough to add to a clock.
pub const LONGEST: Duration = Duration::from_secs(1 << 32);

/// A clock that starts now. Browsers have no `Instant`, and bring their own clock.
#[cfg(not(target_family = "wasm"))]
pub fn stopwatch() -> impl Fn() -> Duration {
    let start = std::time::Instant::now();
    move || start.elapsed()
}
