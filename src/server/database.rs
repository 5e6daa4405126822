//! Stores the rooms in an SQLite database.

use crate::live::{Millis, Room, RoomChanges};
use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags, Row};
use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The version of the database's schema. Increase it, and add a migration and a test fixture, for
/// any change to the tables or to a room's JSON.
const SCHEMA_VERSION: u32 = 2;

const CREATE_VERSION_1: &str =
    "CREATE TABLE rooms (id TEXT PRIMARY KEY, room TEXT NOT NULL) STRICT";
/// The migration to version 2. It gives each game in progress the id under which its players' pages
/// have already saved it.
const UPGRADE_TO_VERSION_2: &str = "
    CREATE TABLE clock (last_running INTEGER NOT NULL) STRICT;
    INSERT INTO clock VALUES (0);
    UPDATE rooms SET room = json_set(room,
        '$.table.game_id', 'live-' || id || '-' || (room ->> '$.table.round'),
        '$.since', 0
    ) WHERE json_valid(room)";

pub struct Database {
    connection: Connection,
    /// An exclusive lock on a separate file, which stops a second server from using the database.
    /// Locking the database itself would also block backups.
    _lock: Connection,
}

/// The contents of the database, as they are loaded at start-up.
pub struct DatabaseContents {
    pub rooms: Vec<(String, Room)>,
    /// The time at which the server last wrote to the database.
    pub last_write_time: Millis,
}

impl Database {
    pub fn open(path: &Path) -> Result<(Self, DatabaseContents)> {
        create_private_file(path)?;
        // Resolve symbolic links, so that every path to the same database uses the same lock file.
        let path = path.canonicalize()?;
        let lock = Connection::open(with_suffix(&path, "-lock"))?;
        lock.busy_timeout(Duration::from_secs(1))?;
        lock.execute_batch("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            .context("another server is using it")?;

        let connection = Connection::open(&path)?;
        // With a weaker setting than `synchronous = FULL`, a power cut can undo a commit. Only
        // macOS needs `fullfsync`.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        migrate_schema(&connection, &path)?;
        connection.execute_batch("PRAGMA journal_mode = WAL")?;
        // Make checkpoints rare. Each one delays every move, and a large checkpoint takes little
        // longer than a small one.
        connection.pragma_update(None, "wal_autocheckpoint", 10_000)?;
        let clock_query = "SELECT last_running FROM clock";
        let last_running: i64 = connection.query_row(clock_query, [], |row| row.get(0))?;
        let contents = DatabaseContents {
            rooms: read_rooms(&connection)?,
            last_write_time: last_running.try_into()?,
        };
        let database = Self {
            connection,
            _lock: lock,
        };
        Ok((database, contents))
    }

    /// Stores all of the changes or none, and returns once they are on the disk.
    pub fn store(&mut self, changes: RoomChanges, now: Millis) -> Result<()> {
        let transaction = self.connection.transaction()?;
        for (room_id, room) in changes {
            match room {
                Some(room) => transaction
                    .prepare_cached(
                        "INSERT INTO rooms VALUES (?1, ?2) ON CONFLICT DO UPDATE SET room = ?2",
                    )?
                    .execute((room_id, serde_json::to_string(room)?))?,
                None => transaction
                    .prepare_cached("DELETE FROM rooms WHERE id = ?1")?
                    .execute([room_id])?,
            };
        }
        (transaction.prepare_cached("UPDATE clock SET last_running = ?1")?)
            .execute([i64::try_from(now)?])?;
        Ok(transaction.commit()?)
    }
}

/// Copies the database at `path`, which a server may be using. An existing file at `backup_path` is
/// replaced only after the new copy is complete.
pub fn back_up(path: &Path, backup_path: &Path) -> Result<()> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    let table_count = query_number(&connection, "SELECT count(*) FROM sqlite_schema")?;
    ensure!(table_count > 0, "the database is empty");
    let is_in_use = |backup_path: PathBuf| with_suffix(&backup_path, "-wal").exists();
    ensure!(
        !backup_path.canonicalize().is_ok_and(is_in_use),
        "{} is a database in use",
        backup_path.display()
    );
    let partial_copy = with_suffix(backup_path, ".part");
    _ = fs::remove_file(&partial_copy);
    create_private_file(&partial_copy)?;
    connection.execute("VACUUM INTO ?1", [partial_copy.to_str()])?;
    OpenOptions::new()
        .append(true)
        .open(&partial_copy)?
        .sync_all()?;
    Ok(fs::rename(partial_copy, backup_path)?)
}

fn migrate_schema(connection: &Connection, path: &Path) -> Result<()> {
    let table_count = query_number(connection, "SELECT count(*) FROM sqlite_schema")?;
    let steps = match query_number(connection, "PRAGMA user_version")? {
        0 if table_count == 0 => &[CREATE_VERSION_1, UPGRADE_TO_VERSION_2][..],
        0 => bail!("it is another program's database"),
        1 => &[UPGRADE_TO_VERSION_2],
        SCHEMA_VERSION => return Ok(()),
        later => bail!("it is of version {later}, and this server reads version {SCHEMA_VERSION}"),
    };
    // Version 1 made its files readable by everyone, so restrict them to their owner. This fails
    // harmlessly for a file that another user owns.
    #[cfg(unix)]
    for suffix in ["", "-wal", "-shm"] {
        let private = std::os::unix::fs::PermissionsExt::from_mode(0o600);
        _ = fs::set_permissions(with_suffix(path, suffix), private);
    }
    #[cfg(not(unix))]
    let _ = path;
    let steps = steps.join(";");
    let script = format!("BEGIN; {steps}; PRAGMA user_version = {SCHEMA_VERSION}; COMMIT");
    Ok(connection.execute_batch(&script)?)
}

/// Loads all the rooms. A damaged room is skipped and left in the database, so that the other rooms
/// can still be played in.
fn read_rooms(connection: &Connection) -> Result<Vec<(String, Room)>> {
    let read = |row: &Row| -> Result<(String, Room)> {
        Ok((
            row.get(1)?,
            serde_json::from_str(row.get_ref(2)?.as_str()?)?,
        ))
    };
    let mut query = connection.prepare("SELECT rowid, id, room FROM rooms")?;
    let (mut rows, mut rooms) = (query.query([])?, Vec::new());
    while let Some(row) = rows.next()? {
        let rowid: i64 = row.get(0)?;
        match read(row) {
            Ok(room) => rooms.push(room),
            Err(_) => tracing::warn!(rowid, "a room is damaged, and was passed over"),
        }
    }
    Ok(rooms)
}

fn query_number(connection: &Connection, query: &str) -> Result<u32> {
    Ok(connection.query_row(query, [], |row| row.get(0))?)
}

/// Creates the file if it is missing, with permissions that let only its owner read the players'
/// names and rooms.
fn create_private_file(path: &Path) -> Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?;
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
