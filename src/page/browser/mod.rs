//! Wrappers for the browser APIs that the page uses. The page's state never calls the browser
//! directly.

pub mod address;
pub mod batching;
pub mod device;
pub mod dom;
pub mod double_click;
pub mod files;
pub mod image;
pub mod intl;
pub mod languages;
pub mod socket;
pub mod sound;
pub mod workers;
