//! Tests who may open a socket, and what a socket may send.

use crate::harness::*;
use connect_four::live::{PROTOCOL_VERSION, Refusal, RoomAction, limits};
use std::io::{Read, Write};
use tokio_tungstenite::tungstenite::Message;

#[test]
fn only_the_servers_own_page_may_open_a_socket() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let longer = server.origin() + ".example.org";
    for origin in ["https://example.org", "http://127.0.0.1", "null", &longer] {
        assert_eq!(server.open_socket(&[("Origin", origin)]).err(), Some(403));
    }
    assert_eq!(server.open_socket(&[]).err(), Some(403));
}

#[test]
fn a_class_of_forty_behind_one_address_plays_and_watches_with_three_tabs_each() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let mut games = Vec::from_iter((0..20).map(|room| server.start_game(&format!("a-{room:032}"))));
    let mut watching =
        Vec::from_iter((10..90).map(|key| server.open_page(&format!("a-{:032}", 0), key)));
    watching
        .iter_mut()
        .for_each(|page| _ = page.send_and_wait(RoomAction::Look, |_| true));
    for turn in 0..7 {
        for pages in &mut games {
            pages[turn as usize % 2].play(turn, turn as usize % 2);
        }
    }
    for page in &mut watching {
        page.send_and_wait(RoomAction::Look, |view| {
            view.table.match_score() == [1, 0, 0]
        });
    }
}

#[test]
fn sockets_are_limited_per_address_and_only_the_proxy_may_forward_an_address() {
    for (options, trusts_forwarded_address) in [(&[][..], false), (&["--proxy", "127.0.0.1"], true)]
    {
        let folder = server_folder();
        let server = Server::start(folder.path(), options);
        let players = server.start_game(ROOM_ID);
        let open =
            |from| server.open_socket(&[("Origin", &server.origin()), ("X-Forwarded-For", from)]);
        let look = Message::binary(players[0].encode_request(RoomAction::Look));
        let admitted = std::iter::from_fn(|| {
            let mut socket = open("192.0.2.1")
                .inspect_err(|&status| assert_eq!(status, 429))
                .ok()?;
            socket.send(look.clone()).ok().and(Some(socket))
        });
        let sockets = Vec::from_iter(admitted.take(600));
        assert_eq!(
            sockets.len(),
            limits::MAX_WEBSOCKETS_PER_ADDRESS - if trusts_forwarded_address { 0 } else { 2 }
        );
        assert_eq!(open("192.0.2.2").is_ok(), trusts_forwarded_address);
    }
}

#[test]
fn an_invalid_message_closes_its_own_socket_and_no_other() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let [mut red, black] = server.start_game(ROOM_ID);
    let mut page_with_short_key = server.open_page(ROOM_ID, 3);
    page_with_short_key.seat_key = "1234".into();
    for (message, reply) in [
        (
            Message::binary(vec![PROTOCOL_VERSION - 1, 0]),
            Some(Err(Refusal::PageOutdated)),
        ),
        (Message::binary(vec![PROTOCOL_VERSION, 200]), None),
        (Message::binary(vec![]), None),
        (Message::text("{}"), None),
        (
            Message::binary(page_with_short_key.encode_request(RoomAction::Look)),
            None,
        ),
        (
            Message::binary(
                black.encode_request(RoomAction::Join("x".repeat(limits::MAX_MESSAGE_BYTES))),
            ),
            None,
        ),
    ] {
        let mut page = server.open_page(ROOM_ID, 3);
        page.socket.send(message).unwrap();
        assert_eq!(page.read_reply(), reply);
    }
    assert_eq!(red.play(0, 3).table.game.moves(), [3]);
}

#[test]
fn a_flood_is_cut_off() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let [mut red, _black] = server.start_game(ROOM_ID);
    let look = Message::binary(red.encode_request(RoomAction::Look));
    for _ in 0..3 * limits::MAX_MESSAGES_PER_PERIOD {
        _ = red.socket.write(look.clone());
    }
    _ = red.socket.flush();
    while let Some(Ok(_)) = red.read_reply() {}
    assert_eq!(server.open_page(ROOM_ID, 1).play(0, 3).table.turn, 1);
}

#[test]
fn clients_that_stall_or_stop_reading_are_dropped_and_delay_nobody() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let (mut stalled, mut silent) = (server.connect(), server.open_page(ROOM_ID, 3));
    stalled.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    let [mut red, _asleep] = server.start_game(ROOM_ID);
    assert_eq!(red.play(0, 3).is_connected, [true; 2]);
    while red.read_reply().unwrap().unwrap().is_connected[1] {}
    assert_eq!(silent.read_reply(), None);
    stalled.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn idle_connections_from_one_address_make_way_for_a_newcomer() {
    let folder = server_folder();
    let server = Server::start(folder.path(), &[]);
    let mut idle = std::collections::VecDeque::new();
    for _ in 0..1100 {
        idle.push_back(server.connect());
        if idle.len() > limits::MAX_KEEP_ALIVE_CONNECTIONS_PER_ADDRESS {
            let mut oldest = idle.pop_front().unwrap();
            assert_eq!(oldest.read(&mut [0]).unwrap(), 0);
        }
    }
    assert!(server.get("/health", "").contains("connect4-server"));
    // A recent connection must still work. This shows that the older connections were closed to
    // make room, and did not simply time out.
    let mut recent = idle.remove(1).unwrap();
    recent
        .write_all(b"GET /health HTTP/1.1\r\nHost: here\r\n\r\n")
        .unwrap();
    assert!(recent.read(&mut [0]).unwrap() > 0);
}
