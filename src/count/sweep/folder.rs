//! The files of a sweep on disk: groups' bodies in numbered files, and a note of where things stand.
//!
//! The note is replaced in one step, and a file goes only once the note no longer names it. So the
//! program may be killed at any moment. Everything has a checksum, since a power cut may lose writes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

const NOTE: &str = "note";
const LOCK: &str = "lock";

/// Where one body lies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Place {
    file: u64,
    offset: u64,
    pub bytes: usize,
    checksum: u32,
}

pub(super) struct Folder {
    path: PathBuf,
    /// Held while the folder is in use. The system lets go of it, however the program ends.
    lock: File,
    /// The file that new bodies go to: its number, and once it is begun, itself.
    number: u64,
    open: Option<File>,
    /// The bytes written since the last note.
    pub unnoted: u64,
}

impl Folder {
    /// Fails with [`ErrorKind::WouldBlock`] if another program is using it.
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

    /// Deletes the files that hold none of `places`, and has further bodies go to a new one.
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

    /// The note goes first, so that what a kill leaves behind is no more than unused files.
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
