//! A player, as the command line names it.

use crate::computer::Level;
use crate::printable::sanitise_line;
use std::fmt::{self, Display};
use std::fs;
use std::path::Path;

const LADDER_KEYWORD: &str = "ladder";
const KAGGLE_PREFIX: &str = "kaggle:";

#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    /// A shell command.
    Command(String),
    /// The path of a submission to Kaggle's ConnectX competition.
    Kaggle(String),
}

/// The players that one argument names: a single player, or every level for `ladder`.
#[derive(Clone)]
pub struct Players(pub Vec<PlayerSpec>);

impl PlayerSpec {
    /// Returns the argument that names this player.
    pub fn argument(&self) -> String {
        match self {
            Self::Level(level) => level.key().to_owned(),
            Self::Command(command) => command.clone(),
            Self::Kaggle(path) => format!("{KAGGLE_PREFIX}{path}"),
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(*level),
            Self::Command(_) | Self::Kaggle(_) => None,
        }
    }
}

impl Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) if level.name().starts_with("Level") => level.fmt(f),
            Some(level) => f.pad(&format!("Level {} ({level})", level.number())),
            None => f.pad(sanitise_line(&self.argument()).trim()),
        }
    }
}

pub fn parse_player(text: &str) -> Result<PlayerSpec, String> {
    if let Some((prefix, path)) = text.split_at_checked(KAGGLE_PREFIX.len())
        && prefix.eq_ignore_ascii_case(KAGGLE_PREFIX)
    {
        check_submission(Path::new(path))?;
        return Ok(PlayerSpec::Kaggle(path.to_owned()));
    }
    match text.trim().parse() {
        Ok(level) => Ok(PlayerSpec::Level(level)),
        _ if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
            Err("expected a level from 1 to 12, a command, or kaggle:FILE".into())
        }
        _ if text.eq_ignore_ascii_case(LADDER_KEYWORD) => {
            Err("the ladder can only be the opponent".into())
        }
        _ => Ok(PlayerSpec::Command(text.to_owned())),
    }
}

pub fn parse_players(text: &str) -> Result<Players, String> {
    Ok(Players(match text.eq_ignore_ascii_case(LADDER_KEYWORD) {
        true => Level::ALL.map(PlayerSpec::Level).into(),
        false => vec![parse_player(text)?],
    }))
}

fn check_submission(path: &Path) -> Result<(), String> {
    let metadata = fs::metadata(path).map_err(|error| format!("cannot read the file: {error}"))?;
    match path.extension().and_then(|extension| extension.to_str()) {
        _ if metadata.is_dir() => Err("this is a folder; give its main.py".into()),
        Some("gz" | "tgz" | "zip") => {
            Err("this is an archive; unpack it, and give its main.py".into())
        }
        Some("ipynb") => Err("this is a notebook; give the .py file that it writes".into()),
        _ => Ok(()),
    }
}
