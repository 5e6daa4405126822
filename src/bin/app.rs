//! The page.

/// Its code is smaller than the standard allocator's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static HEAP: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

fn main() {
    connect_four::ui::start();
}
