//! The matches that the two devices play against each other, through the server or by links.

use super::devices::{Devices, TABS_PER_DEVICE, device_of};
use super::ledger::{Line, OPENING};
use crate::page::testing::*;
use crate::rules::Outcome;

#[derive(Clone)]
pub struct FriendMatch {
    /// The ledger's number for this match.
    number: usize,
    is_live: bool,
    /// The name of the player on each device.
    names: [String; 2],
    /// For each device, the address at which it opens the latest state of the match.
    addresses: [String; 2],
    /// The ledger's number for the latest game, and that game's moves.
    line: Line,
    first: Player,
    red: usize,
    wants_rematch: [bool; 2],
}

impl Devices {
    pub fn is_friend_match(&self, number: usize) -> bool {
        (self.friend_matches.iter()).any(|friends| friends.number == number)
    }

    /// Records in the ledger that both devices know every move of the live matches. A live game
    /// must reach both devices, whatever their tabs are showing.
    pub fn deliver_live_matches(&mut self) {
        for friends in self.friend_matches.iter().filter(|friends| friends.is_live) {
            (0..2).for_each(|device| self.ledger.deliver_match(device, friends.number));
        }
    }

    pub fn play_friend(&mut self, place: usize) {
        if self.friend_matches.len() < 3 && self.rng.u8(..10) == 0 {
            return self.invite(place);
        }
        let Some(index) = self.rng.choice(0..self.friend_matches.len()) else {
            return;
        };
        let mut friends = self.friend_matches[index].clone();
        let other = (place + TABS_PER_DEVICE) % (2 * TABS_PER_DEVICE);
        for place in [place, other]
            .into_iter()
            .cycle()
            .take(self.rng.usize(1..12))
        {
            self.take_turn(place, &mut friends);
        }
        self.friend_matches[index] = friends;
    }

    fn invite(&mut self, place: usize) {
        self.come_to_rest();
        let (is_live, names) = (self.rng.u8(..3) > 0, [(); 2].map(|()| self.new_name()));
        let (device, guest) = (
            device_of(place),
            (place + TABS_PER_DEVICE) % (2 * TABS_PER_DEVICE),
        );
        let health = if is_live { HEALTHY } else { "" };
        self.tab(place)
            .invite(&names[device], Player::Red, 0, health);
        if !is_live {
            // A browser that has seen a server treats a missing server as an outage, so the user
            // must choose to play by links.
            self.tab(place).press(Button::PlayByLinks);
        }
        self.network.flow();
        let link = self.tab(place).link();
        self.tab(guest).visit(&link);
        self.network.flow();
        self.network
            .act(guest, Action::SetOwnName(names[1 - device].clone()));
        self.network.press(guest, Button::Join);
        let mut addresses = [link.clone(), link];
        addresses[device] = self.tab(guest).link();
        let number = self.ledger.new_match();
        self.friend_matches.push(FriendMatch {
            number,
            is_live,
            names,
            addresses,
            line: (self.ledger.new_game(Player::Red, number), Vec::new()),
            first: Player::Red,
            red: device,
            wants_rematch: [false; 2],
        });
    }

    /// Opens the match in a tab, where the player then moves, resigns or asks for a rematch, if
    /// they can.
    fn take_turn(&mut self, place: usize, friends: &mut FriendMatch) {
        let device = device_of(place);
        self.hear_all();
        let address = friends.addresses[device].clone();
        if self.tab(place).address() != address {
            self.tab(place).visit(&address);
        }
        self.network.flow();
        if !friends.is_live {
            self.ledger.deliver_match(device, friends.number);
        }
        let board = self.tab(place).friend().board.clone();
        let side = Player::BOTH[usize::from(device != friends.red)];
        // A page that has lost its connection may not have the latest move. Its player then waits.
        if board.moves() != friends.line.1 || self.tab(place).status() == "Connecting…" {
            assert!(friends.is_live, "a link did not bring {:?}", friends.line);
            return;
        }
        if self.ledger.ending(&friends.line).is_some() {
            self.ask_for_rematch(place, friends);
        } else if friends.is_live && board.moves().len() > OPENING && self.rng.u8(..30) == 0 {
            self.come_to_rest();
            self.network.press(place, Button::Resign);
            self.network.press(place, Button::ConfirmResign);
            (self.ledger).add_ending(friends.line.clone(), Outcome::Win(side.opponent()));
            self.come_to_rest();
        } else if self.tab(place).is_own_turn() {
            assert_eq!(board.position().to_move(), side);
            let column = self.choose_column(friends.line.0, &board).unwrap();
            self.tab(place).act(WithFriend::DropChecker(column));
            friends.line.1.push(column);
            (self.ledger).add_move(device, friends.line.clone(), friends.names[device].clone());
        }
        if !friends.is_live {
            friends.addresses[device] = self.tab(place).address().to_owned();
            friends.addresses[1 - device] = self.tab(place).link();
        }
    }

    fn ask_for_rematch(&mut self, place: usize, friends: &mut FriendMatch) {
        let device = device_of(place);
        self.come_to_rest();
        let players = [friends.red, 1 - friends.red].map(|device| friends.names[device].clone());
        let counted = self.ledger.score(device, friends.number, &players);
        assert_eq!(
            self.tab(place).friend().score,
            counted,
            "the friends' score"
        );
        self.tab(place).press(Button::Rematch);
        friends.wants_rematch[device] = true;
        match friends.is_live {
            true if friends.wants_rematch != [true; 2] => return,
            true => friends.red = 1 - friends.red,
            false => friends.first = friends.first.opponent(),
        }
        friends.line = (
            self.ledger.new_game(friends.first, friends.number),
            Vec::new(),
        );
        friends.wants_rematch = [false; 2];
        self.come_to_rest();
    }
}
