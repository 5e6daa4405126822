//! What holds across screens and tabs.

mod addresses;
mod at_random;
mod formats;
mod importing;
mod keeping;
mod tabs;
