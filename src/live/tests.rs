//! Tests of the server's limits, and of requests that the real page would never send. Whole games
//! are tested with the page's screen for playing a friend.

use super::*;
use std::net::IpAddr;

const LOCALHOST: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

fn request(room_id: usize, seat_key: u64, action: RoomAction) -> RoomRequest {
    let (room_id, seat_key) = (format!("a-{room_id:032x}"), format!("{seat_key:032x}"));
    RoomRequest {
        room_id,
        seat_key,
        action,
    }
}

fn create_room_action() -> RoomAction {
    RoomAction::Create(RoomOptions {
        game_id: "g".into(),
        name: "Ann".into(),
        side: Player::Red,
        rules: Rules::new(3, 3, 3).unwrap(),
        minutes: 0,
    })
}

/// Sends an action to the hub and returns the reply. `seat_key` is also used as the socket's id.
fn send_action(hub: &mut Hub, room_number: usize, seat_key: u64, action: RoomAction) -> RoomReply {
    send_request(
        hub,
        LOCALHOST,
        0,
        seat_key,
        &request(room_number, seat_key, action),
    )
}

fn send_request(
    hub: &mut Hub,
    address: IpAddr,
    now: Millis,
    socket: SocketId,
    request: &RoomRequest,
) -> RoomReply {
    hub.handle_request(socket, address, request, now);
    let replies = hub.flush(now, |_| Ok::<(), ()>(())).unwrap();
    replies
        .into_iter()
        .find(|reply| reply.0 == socket)
        .unwrap()
        .1
}

/// Returns a hub with one game in progress, in which Red has the seat key 1 and Black has the seat
/// key 2.
fn hub_with_game_in_progress() -> Hub {
    let mut hub = Hub::new("a", []);
    send_action(&mut hub, 0, 1, create_room_action()).unwrap();
    send_action(&mut hub, 0, 2, RoomAction::Join("Bob".into())).unwrap();
    hub
}

#[test]
fn an_action_that_the_sender_may_not_take_changes_nothing() {
    let mut hub = hub_with_game_in_progress();
    for turn in 0..3 {
        send_action(
            &mut hub,
            0,
            1 + u64::from(turn) % 2,
            RoomAction::Move { turn, column: 0 },
        )
        .unwrap();
    }
    let before = send_action(&mut hub, 0, 1, RoomAction::AskTakeBack { turn: 3 })
        .unwrap()
        .table;
    let (turn, round, accepts) = (3, 1, true);
    for (seat_key, action) in [
        (1, RoomAction::Move { turn, column: 1 }),
        (2, RoomAction::Move { turn, column: 0 }),
        (
            2,
            RoomAction::Move {
                turn,
                column: usize::MAX,
            },
        ),
        (2, RoomAction::Move { turn: 1, column: 1 }),
        (3, RoomAction::Move { turn, column: 1 }),
        (1, RoomAction::AnswerTakeBack { turn, accepts }),
        (3, RoomAction::AnswerTakeBack { turn, accepts }),
        (2, RoomAction::AnswerTakeBack { turn: 2, accepts }),
        (3, RoomAction::Resign { round }),
        (1, RoomAction::Resign { round: 2 }),
        (
            1,
            RoomAction::Rematch {
                round,
                game_id: "h".into(),
            },
        ),
        (3, RoomAction::Join("Cy".into())),
        (3, create_room_action()),
        (3, RoomAction::OfferSeat("AAAAAAAA".into())),
        (3, RoomAction::TakeSeat("AAAAAAAA".into())),
        (3, RoomAction::TakeSeat(String::new())),
    ] {
        assert_eq!(
            send_action(&mut hub, 0, seat_key, action).unwrap().table,
            before
        );
    }
}

#[test]
fn a_socket_cannot_change_room_or_key_and_invalid_room_ids_are_refused() {
    let mut hub = hub_with_game_in_progress();
    let as_black = request(0, 2, RoomAction::Resign { round: 1 });
    assert_eq!(
        send_request(&mut hub, LOCALHOST, 0, 1, &as_black),
        Err(Refusal::NoSuchRoom)
    );
    assert_eq!(
        send_action(&mut hub, 1, 2, create_room_action()),
        Err(Refusal::NoSuchRoom)
    );
    for room_id in [format!("b-{:032}", 0), "a-guessable".into()] {
        let invalid_request = RoomRequest {
            room_id,
            ..request(0, 5, create_room_action())
        };
        assert_eq!(
            send_request(&mut hub, LOCALHOST, 0, 5, &invalid_request),
            Err(Refusal::NoSuchRoom)
        );
    }
}

#[test]
fn no_reply_is_sent_before_the_change_is_stored_and_none_contains_a_key() {
    let mut hub = hub_with_game_in_progress();
    hub.handle_request(
        1,
        LOCALHOST,
        &request(0, 1, RoomAction::Move { turn: 0, column: 0 }),
        0,
    );
    assert_eq!(hub.flush(0, |_| Err("disk full")), Err("disk full"));
    let replies = hub
        .flush(0, |changes| (changes.len() == 1).then_some(()).ok_or(()))
        .unwrap();
    assert_eq!(replies.len(), 2);
    assert!(!format!("{replies:?}").contains("00000000"));
}

#[test]
fn a_room_that_is_full_of_spectators_still_admits_its_players() {
    let mut hub = hub_with_game_in_progress();
    let mut spectators =
        (10..200).map_while(|seat_key| send_action(&mut hub, 0, seat_key, RoomAction::Look).ok());
    assert_eq!(spectators.by_ref().count(), limits::MAX_SPECTATORS_PER_ROOM);
    hub.disconnect(1);
    assert_eq!(
        send_action(&mut hub, 0, 1, RoomAction::Look)
            .unwrap()
            .your_side,
        Some(Player::Red)
    );
    hub.disconnect(10);
    assert!(send_action(&mut hub, 0, 200, RoomAction::Look).is_ok());
}

#[test]
fn spectators_cannot_keep_the_invited_friend_from_the_free_seat() {
    let mut hub = Hub::new("a", []);
    send_action(&mut hub, 0, 1, create_room_action()).unwrap();
    for seat_key in 10..300 {
        send_action(&mut hub, 0, seat_key, RoomAction::Look).unwrap();
    }
    let joined = send_action(&mut hub, 0, 2, RoomAction::Join("Bob".into()));
    assert_eq!(joined.unwrap().your_side, Some(Player::Black));
    let is_gone = |seat_key| send_action(&mut hub, 0, seat_key, RoomAction::Look).is_err();
    assert_eq!(
        (10..300).map(is_gone).filter(|gone| !gone).count(),
        limits::MAX_SPECTATORS_PER_ROOM
    );
}

#[test]
fn expired_rooms_are_removed_a_few_at_a_time() {
    let mut hub = Hub::new("a", []);
    for room_number in 0..limits::MAX_ROOM_REMOVALS_PER_COMMIT + 7 {
        send_action(
            &mut hub,
            room_number,
            room_number as u64,
            create_room_action(),
        )
        .unwrap();
    }
    for expected in [limits::MAX_ROOM_REMOVALS_PER_COMMIT, 7] {
        hub.handle_deadlines(limits::ROOM_IDLE_TIMEOUT_MS);
        let count = |changes: RoomChanges| Err(changes.len());
        assert_eq!(
            hub.flush(limits::ROOM_IDLE_TIMEOUT_MS, count).unwrap_err(),
            expected
        );
        hub.flush(limits::ROOM_IDLE_TIMEOUT_MS, |_| Ok::<(), ()>(()))
            .unwrap();
    }
    assert_eq!(hub.next_deadline(), None);
}

#[test]
fn a_seat_code_works_once_and_expires_after_ten_minutes() {
    let (mut hub, code) = (
        hub_with_game_in_progress(),
        seat_code::from_random_bits(u64::MAX - 99),
    );
    let mut ask_at = |now, seat_key, action| {
        send_request(
            &mut hub,
            LOCALHOST,
            now,
            seat_key,
            &request(0, seat_key, action),
        )
    };
    let (offer, take) = (
        RoomAction::OfferSeat(code.clone()),
        RoomAction::TakeSeat(code.clone()),
    );
    let code_expiry_time = limits::SEAT_CODE_LIFETIME_MS;
    assert_eq!(ask_at(0, 1, offer.clone()).unwrap().seat_code, Some(code));
    assert_eq!(ask_at(0, 2, RoomAction::Look).unwrap().seat_code, None);
    assert_eq!(
        ask_at(code_expiry_time, 3, take.clone()).unwrap().your_side,
        None
    );
    ask_at(code_expiry_time, 1, offer).unwrap();
    let sides = [2, 3, 4, 1].map(|seat_key| {
        ask_at(code_expiry_time, seat_key, take.clone())
            .unwrap()
            .your_side
    });
    assert_eq!(sides, [Some(Player::Black), Some(Player::Red), None, None]);
}

#[test]
fn a_typed_seat_code_is_parsed_despite_case_punctuation_and_lookalike_letters() {
    for typed in ["10AB-CD1Z", " 1oab cdlz\n", "IOAB–CD1Z"] {
        assert_eq!(seat_code::parse(typed).as_deref(), Some("10ABCD1Z"));
    }
    for typed in ["", "10AB-CD1", "10AB-CD1ZZ", "10AB-CDé"] {
        assert_eq!(seat_code::parse(typed), None);
    }
}

#[test]
fn rooms_are_limited_per_address_and_in_total_until_they_expire() {
    let (mut hub, mut number) = (Hub::new("a", []), 0);
    let mut create_room = |hub: &mut Hub, host: u8, now| {
        number += 1;
        let sent_request = request(number, 1, create_room_action());
        send_request(
            hub,
            [192, 0, 2, host].into(),
            now,
            number as SocketId,
            &sent_request,
        )
        .is_ok()
    };
    let first_day_count = (0..2000).filter(|_| create_room(&mut hub, 0, 0)).count();
    assert_eq!(
        first_day_count,
        limits::MAX_NEW_ROOMS_PER_ADDRESS_PER_DAY as usize
    );
    let later =
        (0..120_000).filter(|index| create_room(&mut hub, (index / 1000) as u8, limits::DAY_MS));
    assert_eq!(first_day_count + later.count(), limits::MAX_ROOMS);
    while hub.next_deadline() == Some(limits::ROOM_IDLE_TIMEOUT_MS) {
        hub.handle_deadlines(limits::ROOM_IDLE_TIMEOUT_MS);
    }
    assert_eq!(
        (0..2000)
            .filter(|&index| create_room(&mut hub, index as u8, limits::ROOM_IDLE_TIMEOUT_MS))
            .count(),
        first_day_count
    );
}

#[test]
fn damaged_messages_cause_no_panic_and_the_longest_request_fits_the_limit() {
    let (mut hub, mut rng) = (hub_with_game_in_progress(), fastrand::Rng::with_seed(1));
    let mut accepted_count = 0;
    for socket in 10..20_000 {
        let mut bytes = encode(&request(
            socket as usize % 50,
            1 + socket % 2,
            create_room_action(),
        ));
        let length = bytes.len();
        bytes[length - rng.usize(1..12)] = rng.u8(..12) << rng.u8(..2);
        if let Ok(request) = decode(&bytes) {
            accepted_count +=
                usize::from(send_request(&mut hub, LOCALHOST, 0, socket, &request).is_ok());
            hub.disconnect(socket);
        }
    }
    assert!(accepted_count > 1000);
    let name = "🔴".repeat(crate::printable::MAX_NAME_CHARS);
    assert!(encode(&request(0, 0, RoomAction::Join(name))).len() < limits::MAX_MESSAGE_BYTES / 2);
}

#[test]
fn the_encoding_of_messages_is_unchanged_within_a_protocol_version() {
    let sent_request = encode(&request(
        0,
        1,
        RoomAction::Move {
            turn: 300,
            column: 2,
        },
    ));
    assert_eq!(
        (sent_request[0], &sent_request[69..]),
        (2, &[3, 172, 2, 2][..])
    );
    let reply = encode(&send_action(
        &mut hub_with_game_in_progress(),
        0,
        2,
        RoomAction::Look,
    ));
    assert_eq!(
        reply,
        b"\x02\0\x03\x03\x03\0\0\x01g\x01\x03Ann\x01\x03Bob\x01\0\x02\0\0\0\0\0\0\0\0\0\x01\x01\x01\x01\0"
    );
}
