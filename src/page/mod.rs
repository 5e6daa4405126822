//! The page.

pub mod record;
pub mod state;
pub mod storage;
#[cfg(feature = "app")]
pub mod ui;
