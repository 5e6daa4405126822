//! How a device's cores and memory are shared among the workers and their helpers.

/// The memory that all the workers together may use.
const DESKTOP_MEMORY_BUDGET_MB: u32 = 368;
/// A phone's budget is lower, because a phone may close a tab that uses more memory before any
/// allocation fails.
const PHONE_MEMORY_BUDGET_MB: u32 = 176;
/// The most memory that the solving worker uses.
const SOLVING_WORKER_MEMORY_MB: u32 = 64;
/// The most memory that each of the solving worker's helpers uses.
const SOLVING_HELPER_MEMORY_MB: u32 = 16;

#[derive(Clone, Copy, Default)]
pub struct Hardware {
    pub cores: u8,
    pub is_phone: bool,
}

impl Hardware {
    /// A phone gets only one helper for each worker, because more helpers would make the phone hot.
    const fn max_helpers_per_worker(self) -> u8 {
        if self.is_phone { 1 } else { 3 }
    }

    /// Returns how many helpers a worker may start. While the other worker is busy too, each gets
    /// half of the cores.
    pub fn allowed_helpers(self, is_other_worker_busy: bool) -> u8 {
        let cores = self.cores >> u8::from(is_other_worker_busy);
        cores.saturating_sub(1).min(self.max_helpers_per_worker())
    }

    /// Returns the memory that is left for the counting worker after the solving worker and its
    /// helpers. The counting worker's own helpers use almost no memory.
    pub const fn counting_memory_mb(self) -> u32 {
        let budget_mb = if self.is_phone {
            PHONE_MEMORY_BUDGET_MB
        } else {
            DESKTOP_MEMORY_BUDGET_MB
        };
        budget_mb
            - SOLVING_WORKER_MEMORY_MB
            - SOLVING_HELPER_MEMORY_MB * self.max_helpers_per_worker() as u32
    }
}
