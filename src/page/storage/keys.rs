//! The names that data is stored under.

/// Other apps may share the origin, so the name has a random part. The number is the version.
/// `index.html` reads the theme under it too.
const PREFIX: &str = "connect-four.8f3ad1/2/";

/// The one document of version 1. Another app may use this key, so it is never written.
pub const VERSION_1: &str = "connect-four";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    Game(&'a str),
    Setting(&'a str),
    /// One fact of progress, written once.
    Puzzle(&'a str),
    /// The game on the board: a tab's own in its session, and the latest of any tab in the shared store.
    Board,
    /// The id of the game that a position, known by its checksum, was last received as.
    Received(u32),
    /// What has been taken over from version 1.
    Migrated,
    /// The name that the visitor last gave to a friend elsewhere.
    Name,
    /// The secret that this browser's seats in live games belong to.
    Seat,
    /// In a tab's session: its request that the server has yet to acknowledge.
    Unsent,
}

impl<'a> Key<'a> {
    pub fn name(self) -> String {
        match self {
            Self::Game(id) => format!("{PREFIX}game/{id}"),
            Self::Setting(name) => format!("{PREFIX}setting/{name}"),
            Self::Puzzle(name) => format!("{PREFIX}puzzle/{name}"),
            Self::Board => format!("{PREFIX}board"),
            Self::Received(checksum) => format!("{PREFIX}received/{checksum}"),
            Self::Migrated => format!("{PREFIX}migrated"),
            Self::Name => format!("{PREFIX}name"),
            Self::Seat => format!("{PREFIX}seat"),
            Self::Unsent => format!("{PREFIX}unsent"),
        }
    }

    /// The game, setting or fact that `name` is the key of.
    pub fn parse(name: &'a str) -> Option<Self> {
        match name.strip_prefix(PREFIX)?.split_once('/')? {
            ("game", id) => Some(Self::Game(id)),
            ("setting", name) => Some(Self::Setting(name)),
            ("puzzle", name) => Some(Self::Puzzle(name)),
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
