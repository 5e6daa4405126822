//! The line above the board, such as "Ann's turn".

use std::fmt;

/// Stands in for a player's name while a message is formatted. No message contains it.
const NAME_PLACEHOLDER: &str = "\u{fffc}";

/// A status, split around a player's name so that the CSS can truncate only the name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub before_name: String,
    /// The name, which is empty if the status names no player.
    pub name: String,
    pub after_name: String,
}

impl Status {
    /// `sentence` must return the status for the name that it is given. Each language may put the
    /// name wherever it likes.
    pub fn with_name(name: &str, sentence: impl FnOnce(&str) -> String) -> Self {
        let text = sentence(NAME_PLACEHOLDER);
        match text.split_once(NAME_PLACEHOLDER) {
            Some((before, after)) => Self {
                before_name: before.to_owned(),
                name: name.to_owned(),
                after_name: after.replace(NAME_PLACEHOLDER, name),
            },
            None => text.into(),
        }
    }
}

impl From<String> for Status {
    fn from(text: String) -> Self {
        Self {
            after_name: text,
            ..Self::default()
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.before_name, self.name, self.after_name)
    }
}
