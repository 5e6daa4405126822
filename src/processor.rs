//! Lets hot code use the instructions of the processor that it runs on.

// Bit counts and wide registers take about 7% off the solver's time, and a fifth off the exact count's. A portable build may not assume
// them, and only an unsafe call can enter code that does.
#![allow(unsafe_code)]

/// Runs `work`, which is compiled twice: for x86-64 with AVX2, and for anything. The results are the same.
///
/// Only code that is inlined into `work` gains, so mark the closure `#[inline(always)]`.
#[inline(always)]
pub(crate) fn at_full_speed<T>(work: impl FnOnce() -> T) -> T {
    // The unit tests run the portable copy, and the other tests this one.
    #[cfg(all(target_arch = "x86_64", not(test)))]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has every feature that the function enables.
        return unsafe { with_avx2(work) };
    }
    portably(work)
}

#[cfg(all(target_arch = "x86_64", not(test)))]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn portably<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to fetch `place` into the cache, where the processor can be asked to.
#[inline(always)]
pub(crate) fn prefetch<T>(place: *const T) {
    // SAFETY: every x86-64 processor has the instruction, which cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(place.cast());
    }
    let _ = place;
}
