//! Runs long work without the GIL, and stops it on Ctrl-C.

use pyo3::prelude::*;
use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

/// How often Python's signal handlers get to run. Each time takes the GIL.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Returns true once the work should stop. The work's result is then thrown away.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// Runs `work` on this thread. If a signal handler raises an exception meanwhile, such as
/// `KeyboardInterrupt`, that exception is returned.
pub fn run<T: Send>(py: Python, work: impl FnOnce(Stop) -> T + Send) -> PyResult<T> {
    py.detach(|| {
        let (polled_at, exception) = (Cell::new(Instant::now()), OnceCell::new());
        let result = work(&|| {
            if exception.get().is_none() && polled_at.get().elapsed() >= POLL_INTERVAL {
                if let Err(raised) = Python::attach(|py| py.check_signals()) {
                    exception.get_or_init(|| raised);
                }
                polled_at.set(Instant::now());
            }
            exception.get().is_some()
        });
        exception.into_inner().map_or(Ok(result), Err)
    })
}

/// Like [`run`], but runs `work` once on each of several threads, and returns all the results.
pub fn run_on_threads<T: Send>(
    py: Python,
    threads: usize,
    work: impl Fn(Stop) -> T + Sync,
) -> PyResult<Vec<T>> {
    if threads <= 1 {
        return run(py, |stop| vec![work(stop)]);
    }
    // Python handles signals only on its main thread, so this thread does nothing but watch.
    run(py, |stop| {
        let (work, is_stopped) = (&work, &AtomicBool::new(false));
        let (sender, receiver) = channel();
        thread::scope(|scope| {
            for sender in vec![sender; threads] {
                scope.spawn(move || sender.send(work(&|| is_stopped.load(Relaxed))).ok());
            }
            let mut results = Vec::new();
            loop {
                match receiver.recv_timeout(POLL_INTERVAL) {
                    Ok(result) => results.push(result),
                    Err(RecvTimeoutError::Timeout) => is_stopped.store(stop(), Relaxed),
                    Err(RecvTimeoutError::Disconnected) => return results,
                }
            }
        })
    })
}
