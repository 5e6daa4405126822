//! How a device's cores and memory are shared among the workers and their helpers.

/// The megabytes of all workers together. A phone may close a tab that takes more, before any allocation fails.
const MEMORY_MB: u32 = 368;
const PHONE_MEMORY_MB: u32 = 176;
/// The most that the solving worker takes, and each helper.
const SOLVER_MB: u32 = 64;
const HELPER_MB: u32 = 16;

#[derive(Clone, Copy, Default)]
pub struct Means {
    pub cores: u8,
    pub is_phone: bool,
}

impl Means {
    /// For each worker. More would make a phone hot.
    const fn most_helpers(self) -> u8 {
        if self.is_phone { 1 } else { 3 }
    }

    /// A worker's helpers. It has half the cores while the other worker is busy too.
    pub fn helpers(self, is_other_busy: bool) -> u8 {
        let cores = self.cores >> u8::from(is_other_busy);
        cores.saturating_sub(1).min(self.most_helpers())
    }

    /// What the solver and its helpers leave. The count's own helpers take next to nothing.
    pub const fn count_mb(self) -> u32 {
        let all = if self.is_phone {
            PHONE_MEMORY_MB
        } else {
            MEMORY_MB
        };
        all - SOLVER_MB - HELPER_MB * self.most_helpers() as u32
    }
}
