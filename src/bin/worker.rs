//! The page's background worker. `assets/loader.js` drives the engine that this exports.

pub use connect_four::job::Engine;

fn main() {}
