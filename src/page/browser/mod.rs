//! The calls on the browser: all that stands between the page's state and a device.

pub mod address;
pub mod device;
pub mod dom;
pub mod files;
pub mod guard;
pub mod image;
pub mod socket;
pub mod sound;
pub mod workers;
