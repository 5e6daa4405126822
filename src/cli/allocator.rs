//! Keeps the memory that the process holds near what it uses.

/// By default glibc keeps freed memory apart for each thread. A count on two threads then held 202 MB
/// on a budget of 128; with one heap it holds 113, and is as fast.
#[allow(unsafe_code)]
pub fn share_one_heap() {
    // SAFETY: the call only sets a number, and no other thread has started.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
