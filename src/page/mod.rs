//! The web page. Only `browser`, `components`, `app` and each screen's `view` need a browser. The
//! rest is plain Rust that takes the time, its random seeds and its storage as arguments, so it can
//! be tested without a browser.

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
