//! What is on the disk, through kills, shutdowns, backups and other versions.

use crate::harness::*;
use connect_four::live::Deed;
use connect_four::rules::Player;
use rusqlite::Connection;

#[test]
fn a_move_that_was_acknowledged_survives_a_kill_and_is_not_played_again() {
    let folder = folder();
    Server::start(folder.path(), &[]).game(ROOM);
    for turn in 0..6 {
        let server = Server::start(folder.path(), &[]);
        let mut page = server.page(ROOM, 1 + u128::from(turn) % 2);
        assert_eq!(page.ask(Deed::Look, |_| true).table.turn, turn);
        page.play(turn, 3);
        assert_eq!(
            page.play(turn, 4).table.game.moves(),
            vec![3; turn as usize + 1]
        );
    }
}

#[test]
fn a_backup_of_a_running_server_has_the_seats_but_not_their_keys() {
    let folder = folder();
    let (server, backup) = (
        Server::start(folder.path(), &[]),
        folder.path().join("backup.db"),
    );
    let [mut red, _black] = server.game(ROOM);
    red.play(0, 3);
    let database = Connection::open(folder.path().join("connect4.db")).unwrap();
    database
        .execute("VACUUM INTO ?1", [backup.to_str()])
        .unwrap();
    let stored = String::from_utf8_lossy(&std::fs::read(backup).unwrap()).into_owned();
    assert!(stored.contains(ROOM) && !stored.contains(&red.key));
    let restored = Server::start(folder.path(), &["--db", "backup.db"]);
    assert_eq!(restored.page(ROOM, 2).play(1, 2).table.game.moves(), [3, 2]);
}

#[cfg(unix)]
#[test]
fn a_signal_closes_the_sockets_and_the_database_and_the_log_has_no_secret() {
    use rustix::process::{Pid, Signal, kill_process};
    for signal in [Signal::TERM, Signal::INT] {
        let folder = folder();
        let mut server = Server::start(folder.path(), &[]);
        let [mut red, _black] = server.game(ROOM);
        red.play(0, 3);
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        while red.hear().is_some() {}
        assert!(server.child.wait().unwrap().success());
        assert!(!folder.path().join("connect4.db-wal").exists());
        let log = std::io::read_to_string(&mut server.log).unwrap();
        assert!(log.contains("stopped") && !log.contains(&ROOM[2..]) && !log.contains(&red.key));
    }
}

#[test]
fn a_database_of_version_1_opens_whole_even_beside_a_damaged_room() {
    let folder = folder();
    let database = Connection::open(folder.path().join("connect4.db")).unwrap();
    database
        .execute_batch(include_str!("../data/server-v1.sql"))
        .unwrap();
    let server = Server::start(folder.path(), &[]);
    let view = server.page(ROOM, 1).ask(Deed::Look, |_| true);
    assert_eq!(
        (view.you, view.table.score()),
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
fn a_database_that_is_not_this_servers_to_use_is_left_alone() {
    let folder = folder();
    let _first = Server::start(folder.path(), &[]);
    assert!(refusal(folder.path(), &[]).contains("another server is using it"));
    for (name, contents, cause) in [
        ("later.db", "PRAGMA user_version = 2", "version 2"),
        ("other.db", "CREATE TABLE notes (text)", "another program's"),
    ] {
        let path = folder.path().join(name);
        Connection::open(&path)
            .unwrap()
            .execute_batch(contents)
            .unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(refusal(folder.path(), &["--db", name]).contains(cause));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}
