//! The private items that our own tests, benchmarks and tools call from outside the crate.
//! They may change in any release.

pub use crate::computer::chooser::MoveChooser;
pub use crate::computer::lean::Guess;
pub use crate::computer::survey::guess_position;
pub use crate::explain::explainer::Explainer;
pub use crate::explain::reason::reason_for_move;
pub use crate::review::reviewer::Reviewer;
pub use crate::rules::checkers::Checkers;

pub mod analysis {
    pub use crate::analysis::*;
}

#[cfg(all(feature = "book", feature = "threads"))]
pub mod arena {
    pub use crate::arena::*;
}

pub mod check {
    pub use crate::check::*;
}

pub mod clock {
    pub use crate::clock::*;
}

pub mod file {
    pub use crate::notation::file::*;
}

pub mod pgn {
    pub use crate::notation::pgn::*;
}

pub mod play {
    pub use crate::count::play::*;
}

pub mod puzzle {
    pub use crate::puzzle::*;
}

pub mod stepper {
    pub use crate::count::stepper::*;
}

pub mod text {
    pub use crate::text::*;
}

#[cfg(not(target_family = "wasm"))]
pub mod tree {
    pub use crate::count::tree::*;
}

pub mod tutor {
    pub use crate::tutor::*;
}
