//! Lets hot code use instructions that only some processors have, chosen at run time.

// AVX2 and the bit-counting instructions take about 7% off the solver's time, and a fifth off the
// exact count's. A portable build may not assume that the processor has them, and calling a function
// that does assume so is unsafe.
#![allow(unsafe_code)]

/// Runs `work` with AVX2 if the processor has it. On x86-64, `work` is compiled twice, with AVX2 and
/// without, and `scripts/check-portable` checks that both copies give the same results.
///
/// Only code that is inlined into `work` uses AVX2, so mark the closure `#[inline(always)]`.
#[inline(always)]
pub(crate) fn with_avx2_if_available<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has every feature that the function enables.
        return unsafe { with_avx2(work) };
    }
    without_avx2(work)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn without_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to fetch the memory at `address` into the cache. This does nothing except on x86-64.
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: every x86-64 processor has the instruction, which cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    let _ = address;
}
