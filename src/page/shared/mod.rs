//! The state that outlives a screen, in parts. Each part keeps its fields private, so it changes
//! only in its own methods. Work that spans several parts takes them as arguments.
//!
//! Only `page::state` holds all the parts. It lends each screen the parts that the screen lists in
//! its `context.rs`.

mod action;
mod current_game;
mod downloads;
mod effects;
mod environment;
mod excerpt;
mod file_import;
mod friend_games;
mod game_links;
mod game_switcher;
mod import;
mod languages;
mod level_results;
mod marks;
mod navigation;
mod notice;
mod notices;
mod rooms;
mod settings;
mod sound;
mod status;
mod words;

pub use crate::live::limits::DAY_MS;
pub use action::{Action, SocketEvent};
pub use current_game::CurrentGame;
pub use downloads::{AssetFile, Downloads};
pub use effects::{Effect, Effects};
pub use environment::{Device, Environment};
pub use excerpt::{excerpt, wrap_and_shorten};
pub use file_import::{FileImport, FileProblem, PickedFile};
pub use friend_games::{
    FriendGames, FriendNews, friend_route, has_unsent_move, is_own_turn_in_live_game,
    own_result_text,
};
pub use game_links::linked_game;
pub use game_switcher::GameSwitcher;
pub use import::{ImportDraft, ImportPreview, import_if_ready, set_import_text};
pub use languages::{ENGLISH_CODE, Languages, OfferedLanguage};
pub use level_results::{LevelResultsCache, ResultsByLevel, counts_for_level};
pub use marks::Mark;
pub use navigation::Navigation;
pub use notice::Notice;
pub use notices::{DialogKind, Notices, retry_workers};
pub use rooms::{
    Connection, ConnectionProblem, Host, RoomContext, Rooms, new_live_game, queue_room_action,
};
pub use settings::ActiveSettings;
pub use sound::{GameEnding, Sound};
pub use status::Status;
pub use words::{
    describe_board, describe_cell, describe_cell_contents, describe_loss, describe_move,
    describe_turn_or_outcome,
};
