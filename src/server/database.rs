//! The rooms on disk.

use crate::live::{Changes, Room};
use anyhow::{Context, Result, bail};
use rusqlite::Connection;
use std::path::Path;
use std::time::Duration;

/// Raise it, with a migration and a fixture, for any change to the table or to a room's JSON.
const VERSION: u32 = 1;

pub struct Database {
    connection: Connection,
    /// Keeps a second server out. A lock on the database itself would keep backups out too.
    _lock: Connection,
}

impl Database {
    /// Also returns every room.
    pub fn open(path: &Path) -> Result<(Self, Vec<(String, Room)>)> {
        let mut lock_path = path.as_os_str().to_owned();
        lock_path.push("-lock");
        let lock = Connection::open(lock_path)?;
        lock.busy_timeout(Duration::from_secs(1))?;
        lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            .context("another server is using it")?;

        let connection = Connection::open(path)?;
        let number = |query| connection.query_row(query, [], |row| row.get::<_, u32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        match number("PRAGMA user_version")? {
            0 if tables == 0 => connection.execute_batch(&format!(
                "BEGIN;
                 CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL) STRICT;
                 PRAGMA user_version = {VERSION};
                 COMMIT"
            ))?,
            0 => bail!("it is another program's database"),
            VERSION => {}
            later => bail!("it is of version {later}, and this server reads version {VERSION}"),
        }
        // With anything less than FULL, a power cut can undo a commit.
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        // A checkpoint holds up every move, and takes little longer for being rare.
        connection.pragma_update(None, "wal_autocheckpoint", 10_000)?;
        let rooms = read_rooms(&connection)?;
        let database = Self {
            connection,
            _lock: lock,
        };
        Ok((database, rooms))
    }

    /// Stores all of the changes or none, and returns once they are on the disk.
    pub fn store(&mut self, changes: Changes) -> Result<()> {
        let transaction = self.connection.transaction()?;
        for (id, room) in changes {
            match room {
                Some(room) => transaction
                    .prepare_cached(
                        "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2",
                    )?
                    .execute((id, serde_json::to_string(room)?))?,
                None => transaction
                    .prepare_cached("DELETE FROM rooms WHERE id = ?1")?
                    .execute([id])?,
            };
        }
        Ok(transaction.commit()?)
    }
}

/// A damaged room is left where it is, and keeps no other from being played in.
fn read_rooms(connection: &Connection) -> Result<Vec<(String, Room)>> {
    let mut query = connection.prepare("SELECT rowid, id, room FROM rooms")?;
    let mut rooms = Vec::new();
    for row in query.query_map([], |row| <(i64, String, String)>::try_from(row))? {
        let (row, id, text) = row?;
        match serde_json::from_str(&text) {
            Ok(room) => rooms.push((id, room)),
            Err(_) => tracing::warn!(row, "a room is damaged, and was passed over"),
        }
    }
    Ok(rooms)
}
