//! Reads the positions that a command is given, from its argument or from a file.

mod args;
mod entry;
mod error;
mod positions;
mod source;
mod tag_columns;

pub use args::{InputArgs, PositionArgs, RulesArgs};
pub use entry::InputEntry;
pub use error::ReadErrorWithAdvice;
pub use positions::PositionInput;
pub use source::{FileReadError, InputFile};
