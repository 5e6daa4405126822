//! A thread pool that runs independent pieces of work in parallel. Without the `threads` feature,
//! the work runs on the calling thread.

/// A pool of threads. A pool of size 1 runs all work on the calling thread.
pub(crate) struct Pool {
    #[cfg(feature = "threads")]
    threads: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
pub(crate) fn available_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(feature = "threads")]
impl Pool {
    /// Creates a pool of `threads` threads, but no more than there are cores. If the threads cannot
    /// be started, the calling thread does the work.
    pub fn new(threads: usize) -> Self {
        let threads = if threads > 1 {
            threads.min(available_cores())
        } else {
            1
        };
        let builder = || rayon::ThreadPoolBuilder::new().num_threads(threads);
        Self {
            threads: (threads > 1).then(|| builder().build().ok()).flatten(),
        }
    }

    pub fn thread_count(&self) -> usize {
        let threads = self.threads.as_ref();
        threads.map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Runs `work` on each item in parallel, and returns the results in the order of the items.
    pub fn map<T: Send, R: Send>(&self, items: Vec<T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        use rayon::prelude::*;
        match &self.threads {
            Some(threads) => {
                threads.install(|| items.into_par_iter().with_max_len(1).map(&work).collect())
            }
            None => items.into_iter().map(work).collect(),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Pool {
    pub fn new(_threads: usize) -> Self {
        Self {}
    }

    pub fn thread_count(&self) -> usize {
        1
    }

    pub fn map<T, R>(&self, items: Vec<T>, work: impl Fn(T) -> R) -> Vec<R> {
        items.into_iter().map(work).collect()
    }
}
