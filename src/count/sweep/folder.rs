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

const CHECKPOINT_FILE_NAME: &str = "note";
const LOCK_FILE_NAME: &str = "lock";

/// Where a group's body is stored on disk, and its checksum.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct BodyLocation {
    file: u64,
    offset: u64,
    pub bytes: usize,
    checksum: u32,
}

pub(super) struct SweepFolder {
    path: PathBuf,
    /// The file that is locked while the folder is in use. The operating system releases the lock
    /// however the program ends.
    lock_file: File,
    /// The number of the file that new bodies are appended to.
    current_file_number: u64,
    current_file: Option<File>,
    /// The number of bytes written since the last checkpoint.
    pub bytes_since_checkpoint: u64,
}

impl SweepFolder {
    /// Creates the folder if necessary, and locks it. Fails with [`ErrorKind::WouldBlock`] if
    /// another process has the lock.
    pub fn open(path: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&path)?;
        let lock_file = File::create(path.join(LOCK_FILE_NAME))?;
        lock_file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ErrorKind::WouldBlock.into(),
            TryLockError::Error(error) => error,
        })?;
        Ok(Self {
            path,
            lock_file,
            current_file_number: 0,
            current_file: None,
            bytes_since_checkpoint: 0,
        })
    }

    pub fn read_checkpoint<T: DeserializeOwned>(&self) -> io::Result<Option<T>> {
        let bytes = match fs::read(self.path.join(CHECKPOINT_FILE_NAME)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read?,
        };
        let (checksum, json) = bytes.split_first_chunk().ok_or(ErrorKind::InvalidData)?;
        verify_checksum(json, u32::from_le_bytes(*checksum))?;
        Ok(Some(serde_json::from_slice(json)?))
    }

    pub fn write_checkpoint(&self, checkpoint: &impl Serialize) -> io::Result<()> {
        let (json, draft) = (serde_json::to_vec(checkpoint)?, self.path.join("draft"));
        fs::write(
            &draft,
            [&crc32fast::hash(&json).to_le_bytes()[..], &json].concat(),
        )?;
        fs::rename(draft, self.path.join(CHECKPOINT_FILE_NAME))
    }

    /// Deletes every numbered file that none of `locations` refers to. Later bodies go to a new
    /// file.
    pub fn delete_files_except(
        &mut self,
        locations: impl Iterator<Item = BodyLocation>,
    ) -> io::Result<()> {
        let kept: HashSet<u64> = locations.map(|location| location.file).collect();
        self.current_file_number = kept.iter().max().map_or(0, |last| last + 1);
        (self.current_file, self.bytes_since_checkpoint) = (None, 0);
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

    pub fn append_body(&mut self, body: &[u8]) -> io::Result<BodyLocation> {
        let file = match &mut self.current_file {
            Some(file) => file,
            none => none.insert(File::create(
                self.path.join(self.current_file_number.to_string()),
            )?),
        };
        file.write_all(body)?;
        let offset = self.bytes_since_checkpoint;
        self.bytes_since_checkpoint += body.len() as u64;
        Ok(BodyLocation {
            file: self.current_file_number,
            offset,
            bytes: body.len(),
            checksum: crc32fast::hash(body),
        })
    }

    pub fn read_body(&self, location: BodyLocation) -> io::Result<Box<[u8]>> {
        let mut file = match File::open(self.path.join(location.file.to_string())) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(ErrorKind::InvalidData.into()),
            opened => opened,
        }?;
        file.seek(SeekFrom::Start(location.offset))?;
        let mut body = Vec::new();
        body.try_reserve_exact(location.bytes)?;
        file.take(location.bytes as u64).read_to_end(&mut body)?;
        verify_checksum(&body, location.checksum)?;
        Ok(body.into())
    }

    /// Deletes the folder. The checkpoint is deleted first, so that if the program is killed
    /// meanwhile, only unused files remain.
    pub fn delete(self) -> io::Result<()> {
        fs::remove_file(self.path.join(CHECKPOINT_FILE_NAME)).ok();
        drop((self.lock_file, self.current_file));
        fs::remove_dir_all(self.path)
    }
}

fn verify_checksum(bytes: &[u8], checksum: u32) -> io::Result<()> {
    match crc32fast::hash(bytes) == checksum {
        true => Ok(()),
        false => Err(ErrorKind::InvalidData.into()),
    }
}
