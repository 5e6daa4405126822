//! The keys that the page's data is stored under.

/// Every key starts with this prefix. Other apps may share the origin, so the prefix has a random
/// part.
const PREFIX: &str = "connect-four.8f3ad1/";

/// The key of version 1's only document. Another app may use this key, so the page never writes to
/// it.
pub const VERSION_1_KEY: &str = "connect-four";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageKey<'a> {
    /// The game with this id.
    Game(&'a str),
    /// The results of the match with this id.
    Match(&'a str),
    /// The game on the board. Each tab's store has that tab's board, and the shared store has the
    /// board of the tab that was used last.
    Board,
    /// The ids of the games in which a friend's move or rematch may arrive.
    FriendGameIds,
    /// The id of the latest game in the room with this id.
    RoomLatestGameId(&'a str),
    /// The action that the room with this id has not acknowledged yet.
    UnsentAction(&'a str),
    /// This key exists once the site's server has answered.
    ServerSeen,
    /// In the tab's store: the data that the shared store has refused.
    UnsavedData,
    /// In the tab's store: the text that was pasted into the "Check my output" dialog.
    PastedReports,
    /// In the tab's store: the address that the game's screen had when the tab last left it.
    BoardAddress,
    /// The step of the course that was shown last.
    CourseStep,
    /// The position whose answer Learn has just given away.
    MissedPosition,
    /// A large value that an import writes and removes at once, to see whether it fits.
    FreeSpaceCheck,

    /// One setting, by name. `index.html` also reads the theme's key, so the two must agree.
    Setting(&'a str),
    /// One fact of progress, such as a solved puzzle, by name. A fact is written only once.
    ProgressFact(&'a str),
    /// The id of the game that was last saved from a link. The key holds the link's checksum.
    GameIdForLink(u32),
    /// The checksum of the version 1 document that was last migrated.
    MigrationMark,
    /// The name that the user last gave in a game against a friend.
    OwnName,
    /// The secret that proves this browser's right to its seats in live games.
    SeatSecret,

    /// A game that version 2 stored.
    Version2Game(&'a str),
    /// The board that version 2 stored.
    Version2Board,
    /// In the tab's store: the move that version 2 had not yet sent to the server.
    Version2UnsentMove,
}

impl<'a> StorageKey<'a> {
    /// Returns the full key. The number after the prefix is the storage version in which the format
    /// of the key's value last changed.
    pub fn full_key(self) -> String {
        match self {
            Self::Game(id) => format!("{PREFIX}3/game/{id}"),
            Self::Match(id) => format!("{PREFIX}3/match/{id}"),
            Self::Board => format!("{PREFIX}3/board"),
            Self::FriendGameIds => format!("{PREFIX}3/friend-games"),
            Self::RoomLatestGameId(room) => format!("{PREFIX}3/room/{room}"),
            Self::UnsentAction(room) => format!("{PREFIX}3/unsent/{room}"),
            Self::ServerSeen => format!("{PREFIX}3/server"),
            Self::UnsavedData => format!("{PREFIX}3/refused"),
            Self::PastedReports => format!("{PREFIX}3/reports"),
            Self::BoardAddress => format!("{PREFIX}3/board-address"),
            Self::CourseStep => format!("{PREFIX}3/course-step"),
            Self::MissedPosition => format!("{PREFIX}3/missed-position"),
            Self::FreeSpaceCheck => format!("{PREFIX}3/free-space-check"),
            Self::Setting(name) => format!("{PREFIX}2/setting/{name}"),
            Self::ProgressFact(name) => format!("{PREFIX}2/puzzle/{name}"),
            Self::GameIdForLink(checksum) => format!("{PREFIX}2/received/{checksum}"),
            Self::MigrationMark => format!("{PREFIX}2/migrated"),
            Self::OwnName => format!("{PREFIX}2/name"),
            Self::SeatSecret => format!("{PREFIX}2/seat"),
            Self::Version2Game(id) => format!("{PREFIX}2/game/{id}"),
            Self::Version2Board => format!("{PREFIX}2/board"),
            Self::Version2UnsentMove => format!("{PREFIX}2/unsent"),
        }
    }

    /// Parses a full key. Only the kinds of key that the page lists, or watches for changes by
    /// other tabs, are recognised.
    pub fn parse(full_key: &'a str) -> Option<Self> {
        let mut parts = full_key.strip_prefix(PREFIX)?.splitn(3, '/');
        match (parts.next()?, parts.next()?, parts.next()) {
            ("3", "game", Some(id)) => Some(Self::Game(id)),
            ("3", "match", Some(id)) => Some(Self::Match(id)),
            ("3", "friend-games", None) => Some(Self::FriendGameIds),
            ("2", "setting", Some(name)) => Some(Self::Setting(name)),
            ("2", "puzzle", Some(name)) => Some(Self::ProgressFact(name)),
            ("2", "game", Some(id)) => Some(Self::Version2Game(id)),
            _ => None,
        }
    }
}

/// Returns the 32-bit FNV-1a hash of `text`. Stored data contains these checksums, so the algorithm
/// must never change.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
