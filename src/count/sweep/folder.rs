//! The files of a sweep on disk: numbered files that hold the groups' bodies, and a checkpoint file
//! that records the sweep's progress.
//!
//! The checkpoint is replaced atomically, and a numbered file is deleted only when the checkpoint
//! does not refer to it, so the program can safely be killed at any moment. Every body and
//! checkpoint has a checksum, because a power cut may lose writes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

const NOTE: &str = "note";
const LOCK: &str = "lock";

/// Where a group's body is stored on disk, and its checksum.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Place {
    file: u64,
    offset: u64,
    pub bytes: usize,
    checksum: u32,
}

pub(super) struct Folder {
    path: PathBuf,
    /// The file that is locked while the folder is in use. The operating system releases the lock
    /// however the program ends.
    lock: File,
    /// The number of the file that new bodies are appended to.
    number: u64,
    open: Option<File>,
    /// The number of bytes written since the last checkpoint.
    pub unnoted: u64,
}

impl Folder {
    /// Creates the folder if necessary, and locks it. Fails with [`ErrorKind::WouldBlock`] if
    /// another process has the lock.
    pub fn open(path: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&path)?;
        let lock = File::create(path.join(LOCK))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ErrorKind::WouldBlock.into(),
            TryLockError::Error(error) => error,
        })?;
        Ok(Self {
            path,
            lock,
            number: 0,
            open: None,
            unnoted: 0,
        })
    }

    pub fn read_note<T: DeserializeOwned>(&self) -> io::Result<Option<T>> {
        let bytes = match fs::read(self.path.join(NOTE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read?,
        };
        let (checksum, json) = bytes.split_first_chunk().ok_or(ErrorKind::InvalidData)?;
        check(json, u32::from_le_bytes(*checksum))?;
        Ok(Some(serde_json::from_slice(json)?))
    }

    pub fn write_note(&self, note: &impl Serialize) -> io::Result<()> {
        let (json, draft) = (serde_json::to_vec(note)?, self.path.join("draft"));
        fs::write(
            &draft,
            [&crc32fast::hash(&json).to_le_bytes()[..], &json].concat(),
        )?;
        fs::rename(draft, self.path.join(NOTE))
    }

    /// Deletes every numbered file that none of `locations` refers to. Later bodies go to a new
    /// file.
    pub fn keep_only(&mut self, places: impl Iterator<Item = Place>) -> io::Result<()> {
        let kept: HashSet<u64> = places.map(|place| place.file).collect();
        self.number = kept.iter().max().map_or(0, |last| last + 1);
        (self.open, self.unnoted) = (None, 0);
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let number = entry
                .file_name()
                .to_str()
                .and_then(|name| name.parse().ok());
            if number.is_some_and(|number| !kept.contains(&number)) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    pub fn write(&mut self, body: &[u8]) -> io::Result<Place> {
        let file = match &mut self.open {
            Some(file) => file,
            none => none.insert(File::create(self.path.join(self.number.to_string()))?),
        };
        file.write_all(body)?;
        let offset = self.unnoted;
        self.unnoted += body.len() as u64;
        Ok(Place {
            file: self.number,
            offset,
            bytes: body.len(),
            checksum: crc32fast::hash(body),
        })
    }

    pub fn read(&self, place: Place) -> io::Result<Box<[u8]>> {
        let mut file = match File::open(self.path.join(place.file.to_string())) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(ErrorKind::InvalidData.into()),
            opened => opened,
        }?;
        file.seek(SeekFrom::Start(place.offset))?;
        let mut body = Vec::new();
        body.try_reserve_exact(place.bytes)?;
        file.take(place.bytes as u64).read_to_end(&mut body)?;
        check(&body, place.checksum)?;
        Ok(body.into())
    }

    /// Deletes the folder. The checkpoint is deleted first, so that if the program is killed
    /// meanwhile, only unused files remain.
    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(self.path.join(NOTE)).ok();
        drop((self.lock, self.open));
        fs::remove_dir_all(self.path)
    }
}

fn check(bytes: &[u8], checksum: u32) -> io::Result<()> {
    match crc32fast::hash(bytes) == checksum {
        true => Ok(()),
        false => Err(ErrorKind::InvalidData.into()),
    }
}
