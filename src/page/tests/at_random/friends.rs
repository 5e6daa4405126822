//! The matches that the two devices play against each other, through the server or by links.

use super::devices::{Devices, TABS_PER_DEVICE, device_of};
use super::ledger::{GameLine, UNIQUE_OPENING_MOVES};
use crate::page::testing::*;
use crate::rules::Outcome;

#[derive(Clone)]
pub struct FriendMatch {
    /// The ledger's number for this match.
    match_number: usize,
    is_live: bool,
    /// The name of the player on each device.
    names: [String; 2],
    /// For each device, the address at which it opens the latest state of the match.
    addresses: [String; 2],
    /// The ledger's number for the latest game, and that game's moves.
    latest_game: GameLine,
    first_player: Player,
    red_device: usize,
    wants_rematch: [bool; 2],
}

impl Devices {
    pub fn is_friend_match(&self, match_number: usize) -> bool {
        (self.friend_matches.iter()).any(|friend_match| friend_match.match_number == match_number)
    }

    /// Records in the ledger that both devices know every move of the live matches. A live game
    /// must reach both devices, whatever their tabs are showing.
    pub fn mark_live_matches_known(&mut self) {
        for friend_match in self
            .friend_matches
            .iter()
            .filter(|friend_match| friend_match.is_live)
        {
            (0..2).for_each(|device| {
                self.ledger
                    .mark_match_known(device, friend_match.match_number)
            });
        }
    }

    pub fn play_with_friend(&mut self, tab_index: usize) {
        if self.friend_matches.len() < 3 && self.rng.u8(..10) == 0 {
            return self.invite(tab_index);
        }
        let Some(index) = self.rng.choice(0..self.friend_matches.len()) else {
            return;
        };
        let mut friend_match = self.friend_matches[index].clone();
        let other = (tab_index + TABS_PER_DEVICE) % (2 * TABS_PER_DEVICE);
        for tab_index in [tab_index, other]
            .into_iter()
            .cycle()
            .take(self.rng.usize(1..12))
        {
            self.take_turn(tab_index, &mut friend_match);
        }
        self.friend_matches[index] = friend_match;
    }

    fn invite(&mut self, tab_index: usize) {
        self.run_until_idle();
        let (is_live, names) = (self.rng.u8(..3) > 0, [(); 2].map(|()| self.random_name()));
        let (device, guest) = (
            device_of(tab_index),
            (tab_index + TABS_PER_DEVICE) % (2 * TABS_PER_DEVICE),
        );
        let health = if is_live { HEALTHY_RESPONSE } else { "" };
        self.tab(tab_index)
            .invite(&names[device], Player::Red, 0, health);
        if !is_live {
            // A browser that has seen a server treats a missing server as an outage, so the user
            // must choose to play by links.
            self.tab(tab_index).press(Button::PlayByLinks);
        }
        self.network.deliver_all();
        let link = self.tab(tab_index).share_link();
        self.tab(guest).visit(&link);
        self.network.deliver_all();
        self.network
            .act(guest, Action::SetOwnName(names[1 - device].clone()));
        self.network.press(guest, Button::JoinGame);
        let mut addresses = [link.clone(), link];
        addresses[device] = self.tab(guest).share_link();
        let match_number = self.ledger.new_match();
        self.friend_matches.push(FriendMatch {
            match_number,
            is_live,
            names,
            addresses,
            latest_game: (self.ledger.new_game(Player::Red, match_number), Vec::new()),
            first_player: Player::Red,
            red_device: device,
            wants_rematch: [false; 2],
        });
    }

    /// Opens the match in a tab, where the player then moves, resigns or asks for a rematch, if
    /// they can.
    fn take_turn(&mut self, tab_index: usize, friend_match: &mut FriendMatch) {
        let device = device_of(tab_index);
        self.deliver_all_writes();
        let address = friend_match.addresses[device].clone();
        if self.tab(tab_index).address() != address {
            self.tab(tab_index).visit(&address);
        }
        self.network.deliver_all();
        if !friend_match.is_live {
            self.ledger
                .mark_match_known(device, friend_match.match_number);
        }
        let board = self.tab(tab_index).friend().board.clone();
        let side = Player::BOTH[usize::from(device != friend_match.red_device)];
        // A page that has lost its connection may not have the latest move. Its player then waits.
        if board.moves() != friend_match.latest_game.1
            || self.tab(tab_index).status_text() == "Connecting…"
        {
            assert!(
                friend_match.is_live,
                "a link did not bring {:?}",
                friend_match.latest_game
            );
            return;
        }
        if self.ledger.ending(&friend_match.latest_game).is_some() {
            self.ask_for_rematch(tab_index, friend_match);
        } else if friend_match.is_live
            && board.moves().len() > UNIQUE_OPENING_MOVES
            && self.rng.u8(..30) == 0
        {
            self.run_until_idle();
            self.network.press(tab_index, Button::Resign);
            self.network.press(tab_index, Button::ConfirmResign);
            (self.ledger).add_ending(
                friend_match.latest_game.clone(),
                Outcome::Win(side.opponent()),
            );
            self.run_until_idle();
        } else if self.tab(tab_index).is_own_turn() {
            assert_eq!(board.position().to_move(), side);
            let column = self
                .choose_column(friend_match.latest_game.0, &board)
                .unwrap();
            self.tab(tab_index).act(WithFriend::DropChecker(column));
            friend_match.latest_game.1.push(column);
            (self.ledger).add_move(
                device,
                friend_match.latest_game.clone(),
                friend_match.names[device].clone(),
            );
        }
        if !friend_match.is_live {
            friend_match.addresses[device] = self.tab(tab_index).address().to_owned();
            friend_match.addresses[1 - device] = self.tab(tab_index).share_link();
        }
    }

    fn ask_for_rematch(&mut self, tab_index: usize, friend_match: &mut FriendMatch) {
        let device = device_of(tab_index);
        self.run_until_idle();
        let players = [friend_match.red_device, 1 - friend_match.red_device]
            .map(|device| friend_match.names[device].clone());
        let counted = self
            .ledger
            .score(device, friend_match.match_number, &players);
        assert_eq!(
            self.tab(tab_index).friend().score,
            counted,
            "the friends' score"
        );
        self.tab(tab_index).press(Button::Rematch);
        friend_match.wants_rematch[device] = true;
        match friend_match.is_live {
            true if friend_match.wants_rematch != [true; 2] => return,
            true => friend_match.red_device = 1 - friend_match.red_device,
            false => friend_match.first_player = friend_match.first_player.opponent(),
        }
        friend_match.latest_game = (
            self.ledger
                .new_game(friend_match.first_player, friend_match.match_number),
            Vec::new(),
        );
        friend_match.wants_rematch = [false; 2];
        self.run_until_idle();
    }
}
