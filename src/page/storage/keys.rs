//! The names that data is stored under.

/// Other apps may share the origin, so the name has a random part.
const PREFIX: &str = "connect-four.8f3ad1/";

/// The one document of version 1. Another app may use this key, so it is never written.
pub const VERSION_1_KEY: &str = "connect-four";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageKey<'a> {
    Game(&'a str),
    Match(&'a str),
    /// The game on the board: a tab's own in its session, and the latest of any tab in the shared store.
    Board,
    /// The ids of the games that await news from a friend.
    FriendGames,
    /// The id of the latest game in a room.
    RoomLatestGame(&'a str),
    /// The request that a room has yet to acknowledge.
    UnsentAction(&'a str),
    /// It is there once this site's server has answered.
    ServerSeen,
    /// In a tab's session: what the shared store has refused.
    UnsavedData,
    /// In a tab's session: the text in Check my output.
    PastedReports,
    /// In a tab's session: the address of the game's screen, as it was last left.
    BoardAddress,
    CourseStep,
    MissedPosition,

    /// `index.html` reads the theme under its key too.
    Setting(&'a str),
    /// One fact of progress, written once.
    ProgressFact(&'a str),
    /// The id of the game that a position, known by its checksum, was last received as.
    OpenedLink(u32),
    /// What has been taken over from version 1.
    MigrationMark,
    /// The name that the visitor last gave to a friend elsewhere.
    OwnName,
    /// The secret that this browser's seats in live games belong to.
    SeatSecret,

    /// These three are as version 2 stored them.
    Version2Game(&'a str),
    Version2Board,
    Version2Unsent,
}

impl<'a> StorageKey<'a> {
    /// The number is the version that gave the key's value its present form.
    pub fn name(self) -> String {
        match self {
            Self::Game(id) => format!("{PREFIX}3/game/{id}"),
            Self::Match(id) => format!("{PREFIX}3/match/{id}"),
            Self::Board => format!("{PREFIX}3/board"),
            Self::FriendGames => format!("{PREFIX}3/friend-games"),
            Self::RoomLatestGame(room) => format!("{PREFIX}3/room/{room}"),
            Self::UnsentAction(room) => format!("{PREFIX}3/unsent/{room}"),
            Self::ServerSeen => format!("{PREFIX}3/server"),
            Self::UnsavedData => format!("{PREFIX}3/refused"),
            Self::PastedReports => format!("{PREFIX}3/reports"),
            Self::BoardAddress => format!("{PREFIX}3/board-address"),
            Self::CourseStep => format!("{PREFIX}3/course-step"),
            Self::MissedPosition => format!("{PREFIX}3/missed-position"),
            Self::Setting(name) => format!("{PREFIX}2/setting/{name}"),
            Self::ProgressFact(name) => format!("{PREFIX}2/puzzle/{name}"),
            Self::OpenedLink(checksum) => format!("{PREFIX}2/received/{checksum}"),
            Self::MigrationMark => format!("{PREFIX}2/migrated"),
            Self::OwnName => format!("{PREFIX}2/name"),
            Self::SeatSecret => format!("{PREFIX}2/seat"),
            Self::Version2Game(id) => format!("{PREFIX}2/game/{id}"),
            Self::Version2Board => format!("{PREFIX}2/board"),
            Self::Version2Unsent => format!("{PREFIX}2/unsent"),
        }
    }

    /// The key that `name` is, among those that are listed or followed.
    pub fn parse(name: &'a str) -> Option<Self> {
        let mut parts = name.strip_prefix(PREFIX)?.splitn(3, '/');
        match (parts.next()?, parts.next()?, parts.next()) {
            ("3", "game", Some(id)) => Some(Self::Game(id)),
            ("3", "match", Some(id)) => Some(Self::Match(id)),
            ("3", "friend-games", None) => Some(Self::FriendGames),
            ("2", "setting", Some(name)) => Some(Self::Setting(name)),
            ("2", "puzzle", Some(name)) => Some(Self::ProgressFact(name)),
            ("2", "game", Some(id)) => Some(Self::Version2Game(id)),
            _ => None,
        }
    }
}

/// FNV-1a. Stored data holds these, so it must never change.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
