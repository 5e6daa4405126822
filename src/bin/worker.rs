//! The page's background worker. It only exports [`Engine`], which `assets/loader.js` drives.

pub use connect_four::job::Engine;

fn main() {}
