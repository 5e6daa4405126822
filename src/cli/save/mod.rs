//! What the commands that take `--save` share.

mod file;
mod tags;

pub use file::{SaveError, SaveFile};
pub use tags::{GameIds, computer_level, has_game_id, set_computer, set_date_to_today};
