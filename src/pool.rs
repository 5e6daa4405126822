//! Runs independent pieces of work on the threads allowed.

/// A set of threads, or just the calling one.
pub(crate) struct Pool {
    #[cfg(feature = "threads")]
    threads: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(feature = "threads")]
impl Pool {
    /// More threads than cores gain nothing. If none can be started, the caller does the work.
    pub fn new(threads: usize) -> Self {
        let threads = if threads > 1 { threads.min(cores()) } else { 1 };
        let builder = || rayon::ThreadPoolBuilder::new().num_threads(threads);
        Self {
            threads: (threads > 1).then(|| builder().build().ok()).flatten(),
        }
    }

    pub fn size(&self) -> usize {
        let threads = self.threads.as_ref();
        threads.map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// The results of `work` on each item, in the items' order.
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

    pub fn size(&self) -> usize {
        1
    }

    pub fn map<T, R>(&self, items: Vec<T>, work: impl Fn(T) -> R) -> Vec<R> {
        items.into_iter().map(work).collect()
    }
}
