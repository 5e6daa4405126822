//! Tests of the server's limits, and of requests that the real page would never send. Whole games
//! are tested with the page's screen for playing a friend.

use super::*;
use std::net::IpAddr;

const HOME: IpAddr = IpAddr::V4(std::net::Ipv4Addr::LOCALHOST);

fn request(room: usize, key: u64, deed: Deed) -> Request {
    let (room, key) = (format!("a-{room:032x}"), format!("{key:032x}"));
    Request { room, key, deed }
}

fn create() -> Deed {
    Deed::Create(Terms {
        game_id: "g".into(),
        name: "Ann".into(),
        side: Player::Red,
        rules: Rules::new(3, 3, 3).unwrap(),
        minutes: 0,
    })
}

/// Sends an action to the hub and returns the reply. The key's number is also used as the socket's
/// id.
fn ask(hub: &mut Hub, room: usize, key: u64, deed: Deed) -> Reply {
    ask_from(hub, HOME, 0, key, &request(room, key, deed))
}

fn ask_from(hub: &mut Hub, address: IpAddr, now: Time, socket: Socket, request: &Request) -> Reply {
    hub.hear(socket, address, request, now);
    let replies = hub.flush(now, |_| Ok::<(), ()>(())).unwrap();
    replies
        .into_iter()
        .find(|reply| reply.0 == socket)
        .unwrap()
        .1
}

/// Returns a hub with one game in progress, in which Red has the key 1 and Black has the key 2.
fn playing() -> Hub {
    let mut hub = Hub::new("a", []);
    ask(&mut hub, 0, 1, create()).unwrap();
    ask(&mut hub, 0, 2, Deed::Join("Bob".into())).unwrap();
    hub
}

#[test]
fn a_deed_that_is_not_the_askers_to_do_changes_nothing() {
    let mut hub = playing();
    for turn in 0..3 {
        ask(
            &mut hub,
            0,
            1 + u64::from(turn) % 2,
            Deed::Move { turn, column: 0 },
        )
        .unwrap();
    }
    let before = ask(&mut hub, 0, 1, Deed::AskTakeBack { turn: 3 })
        .unwrap()
        .table;
    let (turn, round, accepts) = (3, 1, true);
    for (key, deed) in [
        (1, Deed::Move { turn, column: 1 }),
        (2, Deed::Move { turn, column: 0 }),
        (
            2,
            Deed::Move {
                turn,
                column: usize::MAX,
            },
        ),
        (2, Deed::Move { turn: 1, column: 1 }),
        (3, Deed::Move { turn, column: 1 }),
        (1, Deed::AnswerTakeBack { turn, accepts }),
        (3, Deed::AnswerTakeBack { turn, accepts }),
        (2, Deed::AnswerTakeBack { turn: 2, accepts }),
        (3, Deed::Resign { round }),
        (1, Deed::Resign { round: 2 }),
        (
            1,
            Deed::Rematch {
                round,
                game_id: "h".into(),
            },
        ),
        (3, Deed::Join("Cy".into())),
        (3, create()),
        (3, Deed::OfferSeat("AAAAAAAA".into())),
        (3, Deed::TakeSeat("AAAAAAAA".into())),
        (3, Deed::TakeSeat(String::new())),
    ] {
        assert_eq!(ask(&mut hub, 0, key, deed).unwrap().table, before);
    }
}

#[test]
fn a_socket_keeps_to_its_room_and_its_key_and_a_server_to_its_own_rooms() {
    let mut hub = playing();
    let as_black = request(0, 2, Deed::Resign { round: 1 });
    assert_eq!(
        ask_from(&mut hub, HOME, 0, 1, &as_black),
        Err(Refusal::Gone)
    );
    assert_eq!(ask(&mut hub, 1, 2, create()), Err(Refusal::Gone));
    for room in [format!("b-{:032}", 0), "a-guessable".into()] {
        let elsewhere = Request {
            room,
            ..request(0, 5, create())
        };
        assert_eq!(
            ask_from(&mut hub, HOME, 0, 5, &elsewhere),
            Err(Refusal::Gone)
        );
    }
}

#[test]
fn nothing_is_said_until_it_is_stored_and_no_reply_holds_a_key() {
    let mut hub = playing();
    hub.hear(
        1,
        HOME,
        &request(0, 1, Deed::Move { turn: 0, column: 0 }),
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
fn a_room_that_is_full_of_watchers_still_admits_its_players() {
    let mut hub = playing();
    let mut watchers = (10..200).map_while(|key| ask(&mut hub, 0, key, Deed::Look).ok());
    assert_eq!(watchers.by_ref().count(), limits::WATCHERS);
    hub.leave(1);
    assert_eq!(
        ask(&mut hub, 0, 1, Deed::Look).unwrap().you,
        Some(Player::Red)
    );
    hub.leave(10);
    assert!(ask(&mut hub, 0, 200, Deed::Look).is_ok());
}

#[test]
fn watchers_cannot_keep_the_invited_friend_from_the_free_seat() {
    let mut hub = Hub::new("a", []);
    ask(&mut hub, 0, 1, create()).unwrap();
    for key in 10..300 {
        ask(&mut hub, 0, key, Deed::Look).unwrap();
    }
    let joined = ask(&mut hub, 0, 2, Deed::Join("Bob".into()));
    assert_eq!(joined.unwrap().you, Some(Player::Black));
    let is_gone = |key| ask(&mut hub, 0, key, Deed::Look).is_err();
    assert_eq!(
        (10..300).map(is_gone).filter(|gone| !gone).count(),
        limits::WATCHERS
    );
}

#[test]
fn expired_rooms_are_removed_a_few_at_a_time() {
    let mut hub = Hub::new("a", []);
    for room in 0..limits::REMOVALS_PER_COMMIT + 7 {
        ask(&mut hub, room, room as u64, create()).unwrap();
    }
    for expected in [limits::REMOVALS_PER_COMMIT, 7] {
        hub.advance(limits::IDLE);
        let count = |changes: Changes| Err(changes.len());
        assert_eq!(hub.flush(limits::IDLE, count).unwrap_err(), expected);
        hub.flush(limits::IDLE, |_| Ok::<(), ()>(())).unwrap();
    }
    assert_eq!(hub.due(), None);
}

#[test]
fn a_code_moves_a_seat_once_and_only_for_ten_minutes() {
    let (mut hub, code) = (playing(), seat_code::new(u64::MAX - 99));
    let mut ask_at = |now, key, deed| ask_from(&mut hub, HOME, now, key, &request(0, key, deed));
    let (offer, take) = (Deed::OfferSeat(code.clone()), Deed::TakeSeat(code.clone()));
    let late = limits::SEAT_CODE_LIFE;
    assert_eq!(ask_at(0, 1, offer.clone()).unwrap().seat_code, Some(code));
    assert_eq!(ask_at(0, 2, Deed::Look).unwrap().seat_code, None);
    assert_eq!(ask_at(late, 3, take.clone()).unwrap().you, None);
    ask_at(late, 1, offer).unwrap();
    let sides = [2, 3, 4, 1].map(|key| ask_at(late, key, take.clone()).unwrap().you);
    assert_eq!(sides, [Some(Player::Black), Some(Player::Red), None, None]);
}

#[test]
fn a_code_is_read_as_people_type_it() {
    for typed in ["10AB-CD1Z", " 1oab cdlz\n", "IOAB–CD1Z"] {
        assert_eq!(seat_code::read(typed).as_deref(), Some("10ABCD1Z"));
    }
    for typed in ["", "10AB-CD1", "10AB-CD1ZZ", "10AB-CDé"] {
        assert_eq!(seat_code::read(typed), None);
    }
}

#[test]
fn rooms_are_limited_for_an_address_and_in_all_until_they_expire() {
    let (mut hub, mut number) = (Hub::new("a", []), 0);
    let mut make = |hub: &mut Hub, host: u8, now| {
        number += 1;
        let asked = request(number, 1, create());
        ask_from(hub, [192, 0, 2, host].into(), now, number as Socket, &asked).is_ok()
    };
    let daily = (0..2000).filter(|_| make(&mut hub, 0, 0)).count();
    assert_eq!(daily, limits::ROOMS_PER_ADDRESS_AND_DAY as usize);
    let later = (0..120_000).filter(|index| make(&mut hub, (index / 1000) as u8, limits::DAY));
    assert_eq!(daily + later.count(), limits::ROOMS);
    while hub.due() == Some(limits::IDLE) {
        hub.advance(limits::IDLE);
    }
    assert_eq!(
        (0..2000)
            .filter(|&index| make(&mut hub, index as u8, limits::IDLE))
            .count(),
        daily
    );
}

#[test]
fn damaged_messages_reach_no_panic_and_the_longest_request_fits_the_limit() {
    let (mut hub, mut rng) = (playing(), fastrand::Rng::with_seed(1));
    let mut understood = 0;
    for socket in 10..20_000 {
        let mut bytes = encode(&request(socket as usize % 50, 1 + socket % 2, create()));
        let length = bytes.len();
        bytes[length - rng.usize(1..12)] = rng.u8(..12) << rng.u8(..2);
        if let Ok(request) = decode(&bytes) {
            understood += usize::from(ask_from(&mut hub, HOME, 0, socket, &request).is_ok());
            hub.leave(socket);
        }
    }
    assert!(understood > 1000);
    let name = "🔴".repeat(crate::printable::MAX_NAME_CHARS);
    assert!(encode(&request(0, 0, Deed::Join(name))).len() < limits::MESSAGE_BYTES / 2);
}

#[test]
fn the_messages_of_this_version_are_as_released_pages_expect() {
    let asked = encode(&request(
        0,
        1,
        Deed::Move {
            turn: 300,
            column: 2,
        },
    ));
    assert_eq!((asked[0], &asked[69..]), (2, &[3, 172, 2, 2][..]));
    let reply = encode(&ask(&mut playing(), 0, 2, Deed::Look));
    assert_eq!(
        reply,
        b"\x02\0\x03\x03\x03\0\0\x01g\x01\x03Ann\x01\x03Bob\x01\0\x02\0\0\0\0\0\0\0\0\0\x01\x01\x01\x01\0"
    );
}
