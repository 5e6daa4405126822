//! Reads the positions that a command is given, from its argument or from a file.

mod advice;
mod args;
mod entry;
mod positions;
mod source;

pub use advice::Advised;
pub use args::{InputArgs, PositionArgs, RulesArgs};
pub use entry::Entry;
pub use positions::Input;
pub use source::{Source, Unreadable};
