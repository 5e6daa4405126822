//! Plays whole matches at random over a network that drops, repeats and delays packets, while the
//! server is repeatedly killed.

use super::*;
use crate::live::{RoomAction, RoomView};
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};

/// The test's own record of what the tabs have sent and received, against which the server's rooms
/// are checked.
#[derive(Default)]
struct TurnLedger {
    /// The turn and the column of each tap that a page accepted.
    taps: BTreeSet<(u32, usize)>,
    /// The game as it stood at each turn that a tab or the server's disk has shown.
    game_by_turn: BTreeMap<u32, Game>,
    /// The seat, 0 or 1, of each tab that has a seat, by the tab's index. A seat stays the same
    /// when a rematch swaps the colours.
    seat_by_tab: BTreeMap<usize, usize>,
}

impl TurnLedger {
    fn record_and_check_tabs(&mut self, network: &SimulatedNetwork) {
        for (tab_index, tab) in network.tabs.iter().enumerate() {
            let Some(RoomView {
                table, your_side, ..
            }) = room_view(tab)
            else {
                continue;
            };
            let stored = network
                .stored_room(tab.friend().room_id().unwrap())
                .unwrap()
                .table;
            assert!(
                stored.revision >= table.revision,
                "a reply ran ahead of the disk"
            );
            for seen in [table, &stored] {
                let first_seen = self
                    .game_by_turn
                    .entry(seen.turn)
                    .or_insert(seen.game.clone());
                assert_eq!(*first_seen, seen.game, "an acknowledged move has changed");
            }
            if let Some(side) = your_side {
                let seat = (side.index() + table.round as usize) % 2;
                assert_eq!(*self.seat_by_tab.entry(tab_index).or_insert(seat), seat);
            }
        }
    }

    /// Checks that every move came from a tap that was made on that same turn. Returns the number
    /// of moves.
    fn check_moves(&self) -> usize {
        let pairs = self
            .game_by_turn
            .iter()
            .filter_map(|(turn, game)| Some((turn, game, self.game_by_turn.get(&(turn + 1))?)));
        let moves = pairs.filter(|(_, before, after)| after.moves().len() > before.moves().len());
        let check = |(turn, before, after): &(&u32, &Game, &Game)| {
            let (column, earlier) = after.moves().split_last().unwrap();
            assert!(earlier == before.moves() && self.taps.contains(&(**turn, *column)));
        };
        moves.inspect(check).count()
    }
}

fn room_view(tab: &Tab) -> Option<&RoomView> {
    tab.friend().connection(tab.shared().for_friend())?.view()
}

fn take_random_action(tab: &mut Tab, rng: &mut Rng, ledger: &mut TurnLedger) {
    let mut buttons = tab.enabled_buttons();
    buttons.retain(|button| !matches!(button, Button::Analyze | Button::Review));
    let is_over = buttons.contains(&Button::Rematch) || tab.friend().prompt.is_some();
    if tab
        .friend()
        .has_invitation_to_answer(tab.shared().for_friend())
    {
        tab.press(Button::JoinGame);
    } else if !buttons.is_empty() && (is_over || rng.u8(..25) == 0) {
        tab.press(rng.choice(buttons).unwrap());
    } else {
        tab.act(WithFriend::DropChecker(rng.usize(..5)));
        if let Some(RoomAction::Move { turn, column }) =
            tab.friend().unsent_move(tab.shared().for_friend())
        {
            ledger.taps.insert((turn, column));
        }
    }
}

#[test]
fn every_acknowledged_move_survives_and_all_end_with_the_same_game() {
    let (mut moves, mut rounds, mut kills) = (0, 0, 0);
    for seed in 0..40 {
        let (mut rng, mut ledger) = (Rng::with_seed(seed), TurnLedger::default());
        let mut network = SimulatedNetwork::with_invitation(
            "?size=5x4",
            Player::BOTH[rng.usize(..2)],
            rng.u8(..2),
        );
        network.deliver_all();
        // Ann has two tabs, and two others race for the free seat.
        for browser in [
            network.tabs[0].browser.clone(),
            Rc::default(),
            Rc::default(),
        ] {
            network.open_room_in_new_tab(&browser);
        }
        let address = network.tabs[0].address().to_owned();
        for _ in 0..6000 {
            let tab = rng.usize(..4);
            let packet = rng.choice(0..network.packets_in_flight.len());
            match (rng.u16(..1000), packet) {
                (0..250, _) => take_random_action(&mut network.tabs[tab], &mut rng, &mut ledger),
                (250..350, _) => network.flush_server(),
                (350..380, _) => network.advance_clock(rng.u64(..3000)),
                (380..385, _) => {
                    // A reload takes far longer than a write takes to reach another tab.
                    network.tabs[tab].receive_writes();
                    network.reload(tab)
                }
                (385..389, _) => network.cut_connection(tab),
                (389, _) => {
                    network.tabs[tab].receive_writes();
                    network.replace_tab(tab, &address)
                }
                (390..393, _) if network.is_server_up() => {
                    kills += 1;
                    network.kill_server()
                }
                (393..430, _) if !network.is_server_up() => network.start_server(),
                (430..450, _) => _ = network.tabs[tab].receive_writes(),
                (450..480, Some(packet)) => _ = network.packets_in_flight.remove(packet),
                (480..540, Some(packet)) => network
                    .packets_in_flight
                    .push(network.packets_in_flight[packet].clone()),
                (_, Some(packet)) => {
                    let packet = network.packets_in_flight.remove(packet);
                    network.deliver(packet)
                }
                _ => {}
            }
            network.run_network_effects();
            ledger.record_and_check_tabs(&network);
        }

        if !network.is_server_up() {
            network.start_server();
        }
        for _ in 0..4 {
            network.advance_clock(11_000);
            network.deliver_all();
            network
                .tabs
                .iter_mut()
                .for_each(|tab| _ = tab.receive_writes());
        }
        ledger.record_and_check_tabs(&network);
        let room = network.tabs[0].friend().room_id().unwrap();
        let table = network.stored_room(room).unwrap().table;
        for tab in &network.tabs {
            assert_eq!(
                (&tab.board(), tab.friend().score),
                (&table.game, table.match_score())
            );
            assert_eq!(tab.friend().unsent_action(tab.shared().for_friend()), None);
        }
        let games = |tab_index: &usize| {
            let games = stored_games(&network.tabs[*tab_index].browser).into_iter();
            BTreeMap::from_iter(
                games.map(|game| (game.id.clone(), (game.game().clone(), game.outcome()))),
            )
        };
        let mut saved = Vec::from_iter(ledger.seat_by_tab.keys().map(games));
        saved.iter_mut().for_each(|games| {
            games.retain(|_, (game, end)| end.is_some() || !game.moves().is_empty())
        });
        assert!(
            saved.len() == 3 && saved.iter().all(|games| *games == saved[0]),
            "seed {seed}"
        );
        let finished = saved[0].values().filter(|(_, end)| end.is_some()).count();
        assert_eq!(finished as u32, table.match_score().iter().sum::<u32>());
        (moves, rounds) = (moves + ledger.check_moves(), rounds + table.round);
    }
    println!("{moves} moves in {rounds} games, through {kills} restarts");
    assert!(
        moves > 2000 && rounds > 200 && kills > 300,
        "too little was checked"
    );
}
