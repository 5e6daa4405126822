//! Tests that the database survives kills, shutdowns, backups and changes of version.

use crate::harness::*;
use connect_four::live::RoomAction;
use connect_four::rules::Player;
use rusqlite::Connection;

#[test]
fn a_move_that_was_acknowledged_survives_a_kill_and_is_not_played_again() {
    let folder = server_folder();
    Server::start(folder.path(), &[]).start_game(ROOM_ID);
    for turn in 0..6 {
        let server = Server::start(folder.path(), &[]);
        let mut page = server.open_page(ROOM_ID, 1 + u128::from(turn) % 2);
        assert_eq!(
            page.send_and_wait(RoomAction::Look, |_| true).table.turn,
            turn
        );
        page.play(turn, 3);
        assert_eq!(
            page.play(turn, 4).table.game.moves(),
            vec![3; turn as usize + 1]
        );
    }
}

#[test]
fn a_backup_of_a_running_server_has_the_seats_but_not_their_keys() {
    let folder = server_folder();
    let (server, backup) = (
        Server::start(folder.path(), &[]),
        folder.path().join("backup.db"),
    );
    let [mut red, _black] = server.start_game(ROOM_ID);
    red.play(0, 3);
    let back_up = || server_command(folder.path(), &["--backup", "backup.db"]).status();
    assert!(back_up().unwrap().success() && back_up().unwrap().success());
    for (copy, cause) in [
        ("connect4.db", "in use"),
        ("dist/copy.db", "could download"),
    ] {
        assert!(startup_error(folder.path(), &["--backup", copy]).contains(cause));
    }
    let stored = String::from_utf8_lossy(&std::fs::read(backup).unwrap()).into_owned();
    assert!(stored.contains(ROOM_ID) && !stored.contains(&red.seat_key));
    let restored = Server::start(folder.path(), &["--db", "backup.db"]);
    assert_eq!(
        restored.open_page(ROOM_ID, 2).play(1, 2).table.game.moves(),
        [3, 2]
    );
}

#[cfg(unix)]
#[test]
fn a_signal_closes_the_sockets_and_the_database_and_the_log_has_no_secret() {
    use rustix::process::{Pid, Signal, kill_process};
    for signal in [Signal::TERM, Signal::INT] {
        let folder = server_folder();
        let mut server = Server::start(folder.path(), &[]);
        let [mut red, _black] = server.start_game(ROOM_ID);
        red.play(0, 3);
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        while red.read_reply().is_some() {}
        assert!(server.child.wait().unwrap().success());
        assert!(!folder.path().join("connect4.db-wal").exists());
        let log = std::io::read_to_string(&mut server.log).unwrap();
        assert!(
            log.contains("stopped") && !log.contains(&ROOM_ID[2..]) && !log.contains(&red.seat_key)
        );
    }
}

#[test]
fn a_database_of_each_version_opens_and_a_damaged_room_spoils_no_other() {
    let first_id = format!("live-{ROOM_ID}-2");
    assert_fixture_room_loads(include_str!("../data/server-v1.sql"), &first_id);
    assert_fixture_room_loads(include_str!("../data/server-v2.sql"), "5f0c2a7be1d94386");
}

/// `tests/data/storage-4e167d4/README.md` describes the games in this database, which commit
/// 4e167d4 wrote.
#[test]
fn a_database_from_commit_4e167d4_accepts_the_move_that_its_page_left_unsent() {
    let (folder, room) = (server_folder(), "a-6b2c556aa41b64b5a173b46fdf02200c");
    let path = folder.path().join("connect4.db");
    std::fs::write(&path, include_bytes!("../data/storage-4e167d4/server.db")).unwrap();
    // Set the room's last activity far in the future, because a room expires after a week.
    let keep_alive = "UPDATE rooms SET room = json_set(room, '$.active', 9999999999999)";
    Connection::open(path)
        .unwrap()
        .execute(keep_alive, [])
        .unwrap();
    let server = Server::start(folder.path(), &[]);
    let view = server
        .open_page(room, 0x129a6b3d70e55ab438fbbdbb2770339f)
        .play(7, 1);
    assert_eq!(view.table.game_id, format!("live-{room}-2"));
    assert_eq!(
        (view.table.game.moves(), view.table.match_score()),
        (&[0, 6, 0, 1][..], [0, 1, 0])
    );
}

fn assert_fixture_room_loads(fixture: &str, game_id: &str) {
    let folder = server_folder();
    let database = Connection::open(folder.path().join("connect4.db")).unwrap();
    database.execute_batch(fixture).unwrap();
    let not_text = "INSERT INTO rooms SELECT 'a-ff', replace(room, 'Ann', CAST(x'ff' AS TEXT))
        FROM rooms WHERE json_valid(room)";
    assert_eq!(database.execute(not_text, []), Ok(1));
    let server = Server::start(folder.path(), &[]);
    assert!(
        server
            .start_log
            .contains("damaged, and was passed over rowid=3")
    );
    let view = server
        .open_page(ROOM_ID, 1)
        .send_and_wait(RoomAction::Look, |_| true);
    assert_eq!(view.table.game_id, game_id);
    assert_eq!(
        (view.your_side, view.table.match_score()),
        (Some(Player::Black), [1, 1, 0])
    );
    assert_eq!(view.table.names, [Some("Bob".into()), Some("Ann".into())]);
    assert_eq!(
        (view.table.game.moves(), view.table.left),
        (&[3, 3, 4][..], [170_000, 0])
    );
    assert_eq!(view.table.rematch, Some(Player::Red));
}

#[test]
fn a_database_that_is_in_use_newer_or_another_programs_is_left_alone() {
    let folder = server_folder();
    let _first = Server::start(folder.path(), &[]);
    assert!(startup_error(folder.path(), &[]).contains("another server is using it"));
    for (name, contents, cause) in [
        ("later.db", "PRAGMA user_version = 3", "version 3"),
        ("other.db", "CREATE TABLE notes (text)", "another program's"),
    ] {
        let path = folder.path().join(name);
        Connection::open(&path)
            .unwrap()
            .execute_batch(contents)
            .unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(startup_error(folder.path(), &["--db", name]).contains(cause));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[cfg(unix)]
#[test]
fn a_database_is_private_and_a_symbolic_link_to_it_lets_no_second_server_in() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = server_folder();
    let old = Connection::open(folder.path().join("old.db")).unwrap();
    old.execute_batch(include_str!("../data/server-v1.sql"))
        .unwrap();
    for name in ["new.db", "old.db"] {
        let server = Server::start(folder.path(), &["--db", name]);
        server.start_game("a-ffffffffffffffffffffffffffffffff");
        for file in [name.to_owned(), format!("{name}-wal")] {
            let permissions = folder.path().join(file).metadata().unwrap().permissions();
            assert_eq!(permissions.mode() & 0o777, 0o600);
        }
        let link = format!("link-to-{name}");
        symlink(name, folder.path().join(&link)).unwrap();
        assert!(
            startup_error(folder.path(), &["--db", &link]).contains("another server is using it")
        );
    }
}

#[test]
fn a_crash_refunds_neither_side_the_time_that_was_spent_before_it() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let [mut red, mut black] = server.start_game(ROOM_ID);
    red.play(0, 3);
    let full_time = black.play(1, 3).table.left[0];
    let database = Connection::open(folder.path().join("connect4.db")).unwrap();
    let heartbeat = || database.query_row("SELECT * FROM clock", [], |row| row.get::<_, i64>(0));
    let moved_at = heartbeat().unwrap();
    let mut beats = (0..1200).map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        heartbeat().unwrap() - moved_at
    });
    let spent = beats.find(|&spent| spent > 0).unwrap() as u32;
    drop(server);
    let server = Server::start(folder.path(), &[]);
    let time_left = server
        .open_page(ROOM_ID, 1)
        .send_and_wait(RoomAction::Look, |_| true)
        .table
        .left;
    assert!(
        time_left[0] <= full_time - spent && time_left[1] == full_time,
        "{time_left:?}"
    );
}
