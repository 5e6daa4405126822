//! The page. All but `browser`, `components`, `app` and each screen's `view` is plain Rust, which
//! takes the time, its seeds and its store as arguments, and so is tested with no browser.

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "app")]
mod browser;
#[cfg(feature = "app")]
mod components;
pub mod jobs;
pub mod record;
pub mod route;
pub mod screens;
pub mod shared;
pub mod state;
pub mod storage;
#[cfg(all(test, not(target_family = "wasm")))]
mod testing;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
