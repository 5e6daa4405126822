//! Reads the positions that a command is given, from its argument or from a file.

mod advice;
mod args;
mod entry;
mod positions;
mod source;

pub use advice::ReadErrorWithAdvice;
pub use args::{InputArgs, PositionArgs, RulesArgs};
pub use entry::InputEntry;
pub use positions::PositionInput;
pub use source::{FileReadError, InputFile};
