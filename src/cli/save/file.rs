//! The file that `--save` names, and the ways to write to it.

use crate::cli::exit::printable_path;
use crate::notation::file::FileExtension;
use std::error::Error;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::{Builder, NamedTempFile};

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", printable_path(.path))]
pub struct SaveError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

/// A path that could be written when the command began.
pub struct SaveFile {
    path: PathBuf,
}

impl SaveFile {
    /// Checks that `path` can be written, so that a bad path is found before the work is done. The
    /// file is neither changed nor left behind.
    pub fn new(path: &Path) -> Result<Self, SaveError> {
        let file = Self { path: path.into() };
        let checked = match File::create_new(path) {
            Ok(_) => fs::remove_file(path),
            Err(_) => file.open_to_append().map(drop),
        };
        checked.map_err(|error| file.error(error))?;
        Ok(file)
    }

    /// Like [`Self::new`], but refuses a name from which `--file` would not read PGN back.
    pub fn for_pgn(path: &Path) -> Result<Self, SaveError> {
        match FileExtension::of_path(path) {
            None | Some(FileExtension::Pgn) => Self::new(path),
            Some(_) => Err(SaveError {
                path: path.into(),
                cause: "games are saved as PGN; give a name that ends in .pgn".into(),
            }),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` leads to this file, perhaps through a symbolic link.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!((self.path.canonicalize(), path.canonicalize()), (Ok(own), Ok(other)) if own == other)
    }

    pub fn has_pgn_extension(&self) -> bool {
        FileExtension::of_path(&self.path) == Some(FileExtension::Pgn)
    }

    /// Whether this is a regular file with something in it, which writing could destroy.
    pub fn has_contents(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
    }

    pub fn overwrite(&self, text: &str) -> Result<(), SaveError> {
        fs::write(&self.path, text).map_err(|error| self.error(error))
    }

    pub fn append(&self, text: &str) -> Result<(), SaveError> {
        self.open_to_append()
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(|error| self.error(error))
    }

    /// Replaces a regular file in one step, so that a full disk or a crash leaves it as it was.
    pub fn replace_atomically(&self, text: &str) -> Result<(), SaveError> {
        let replace = || {
            // A symbolic link stays, and its target is replaced.
            let target = self.path.canonicalize()?;
            write_sibling(&target, text)?.persist(&target)?;
            io::Result::Ok(())
        };
        replace().map_err(|error| self.error(error))
    }

    /// Writes `text` to a new file beside this regular file, and returns the new file's path.
    pub fn write_beside(&self, text: &str) -> Result<PathBuf, SaveError> {
        let write = || io::Result::Ok(write_sibling(&self.path, text)?.keep()?.1);
        write().map_err(|error| self.error(error))
    }

    pub fn error(&self, cause: impl Into<Box<dyn Error + Send + Sync>>) -> SaveError {
        SaveError {
            path: self.path.clone(),
            cause: cause.into(),
        }
    }

    fn open_to_append(&self) -> io::Result<File> {
        File::options().append(true).create(true).open(&self.path)
    }
}

impl fmt::Display for SaveFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable_path(&self.path))
    }
}

/// Writes `text` to a new file with the folder and permissions of `path`. For `games.pgn`, its name
/// is like `games-x7Gq2a.pgn`.
fn write_sibling(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let mut prefix = path.file_stem().unwrap_or_default().to_owned();
    prefix.push("-");
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut sibling = Builder::new()
        .prefix(&prefix)
        .suffix(".pgn")
        .tempfile_in(folder)?;
    sibling.write_all(text.as_bytes())?;
    let file = sibling.as_file();
    file.set_permissions(fs::metadata(path)?.permissions())?;
    file.sync_all()?;
    Ok(sibling)
}
