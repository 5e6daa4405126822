//! Three tabs on each of two devices play matches at random, both locally and against the other
//! device. The tabs reload, close, export and import, and the server stops and restarts. No game,
//! move or point may be lost or counted twice.

use super::friends::FriendMatch;
use super::ledger::{GameLine, MatchLedger, UNIQUE_NAME_LETTERS, UNIQUE_OPENING_MOVES, player_key};
use crate::page::testing::*;
use fastrand::Rng;
use std::collections::BTreeSet;

pub const TABS_PER_DEVICE: usize = 3;
const TAB_COUNT: usize = 2 * TABS_PER_DEVICE;

pub struct Devices {
    pub rng: Rng,
    pub network: SimulatedNetwork,
    pub ledger: MatchLedger,
    pub friend_matches: Vec<FriendMatch>,
    /// For each tab, the ledger's number for the match on that tab's own board.
    match_by_tab: [usize; TAB_COUNT],
    /// The text of each export, with the lines that its device knew at the time.
    exports: Vec<(String, BTreeSet<GameLine>)>,
}

pub const fn device_of(tab_index: usize) -> usize {
    tab_index / TABS_PER_DEVICE
}

impl Devices {
    fn new(seed: u64) -> Self {
        let (mut network, mut ledger) = (SimulatedNetwork::default(), MatchLedger::default());
        let browsers: [Rc<Browser>; 2] = Default::default();
        let open = |tab_index| Tab::open(&browsers[device_of(tab_index)], "");
        network.tabs = (0..TAB_COUNT).map(open).collect();
        network.start_server();
        let mut devices = Self {
            rng: Rng::with_seed(seed),
            match_by_tab: [(); TAB_COUNT].map(|()| ledger.new_match()),
            network,
            ledger,
            friend_matches: Vec::new(),
            exports: Vec::new(),
        };
        (0..TAB_COUNT).for_each(|tab_index| devices.start_match(tab_index));
        devices
    }

    pub fn tab(&mut self, tab_index: usize) -> &mut Tab {
        &mut self.network.tabs[tab_index]
    }

    pub fn random_name(&mut self) -> String {
        (0..UNIQUE_NAME_LETTERS)
            .map(|_| self.rng.lowercase())
            .collect()
    }

    /// Chooses the next column in the game's opening, if that is unfinished. Otherwise chooses an
    /// open column that nobody has played in this position, and prefers a column that wins.
    pub fn choose_column(&mut self, game_number: usize, board: &Game) -> Option<usize> {
        let line = |column| (game_number, [board.moves(), &[column]].concat());
        let mut columns = Vec::from_iter(board.position().open_columns());
        columns.retain(|&column| !self.ledger.was_played(&line(column)));
        let wins = |column: &usize| board.position().after(*column).unwrap().outcome().is_some();
        let opening = self
            .ledger
            .opening_column(&(game_number, board.moves().to_vec()));
        let winning = columns.iter().copied().find(wins);
        opening.or(winning).or(self.rng.choice(columns))
    }

    /// Delivers the tabs' writes to each other, until no tab writes any more.
    pub fn deliver_all_writes(&mut self) {
        let mut receive_writes = || {
            (self.network.tabs.iter_mut()).fold(false, |has_received, tab| {
                tab.receive_writes() | has_received
            })
        };
        assert!(
            (0..20).any(|_| !receive_writes()),
            "the tabs never stop writing"
        );
    }

    /// Starts the server if it is down, and then delivers every packet and every write.
    pub fn run_until_idle(&mut self) {
        if !self.network.is_server_up() {
            self.network.start_server();
        }
        for _ in 0..4 {
            self.deliver_all_writes();
            self.network.advance_clock(16_000);
            self.network.deliver_all();
        }
        self.deliver_all_writes();
        self.mark_live_matches_known();
    }

    fn take_random_action(&mut self) {
        let tab_index = self.rng.usize(..TAB_COUNT);
        match self.rng.u8(..100) {
            0..30 => self.play_local_moves(tab_index),
            30..40 => self.change_players(tab_index),
            40..42 => self.start_match(tab_index),
            42..47 => self.open_random_saved_game(tab_index),
            47..50 => {
                self.deliver_all_writes();
                let file = self.tab(tab_index).export();
                (self.exports).push((file, self.ledger.known_lines[device_of(tab_index)].clone()));
            }
            50..54 => self.import_an_export(tab_index),
            54..57 => {
                self.deliver_all_writes();
                self.network.reload(tab_index);
            }
            57..61 => self.replace_tab(tab_index),
            61..68 => _ = self.tab(tab_index).receive_one_write(),
            68..70 if self.network.is_server_up() => self.network.kill_server(),
            68..73 if !self.network.is_server_up() => self.network.start_server(),
            68..78 => {
                self.network.advance_clock(self.rng.u64(..5000));
                self.network.deliver_all();
            }
            _ => self.play_with_friend(tab_index),
        }
        self.network.run_network_effects();
    }

    fn show_own_board(&mut self, tab_index: usize) {
        if !matches!(self.tab(tab_index).page.screen, Screen::Game(_)) {
            self.tab(tab_index)
                .act(Action::GoTo(Destination::default()));
        }
    }

    fn start_match(&mut self, tab_index: usize) {
        self.show_own_board(tab_index);
        self.tab(tab_index).act(NEW_GAME);
        self.match_by_tab[tab_index] = self.ledger.new_match();
        self.name_unnamed_players(tab_index);
    }

    /// Gives a name to each player who has none, because the ledger identifies people by name.
    fn name_unnamed_players(&mut self, tab_index: usize) {
        for side in Player::BOTH {
            if self.seated_player_keys(tab_index)[side.index()].is_empty() {
                let name = self.random_name();
                self.tab(tab_index).act(Play::RenamePlayer(side, name));
            }
        }
    }

    fn seated_player_keys(&self, tab_index: usize) -> [String; 2] {
        let seats = &self.network.tabs[tab_index].record().players().seated;
        seats
            .each_ref()
            .map(|seat| player_key(seat.name(), seat.level))
    }

    fn change_players(&mut self, tab_index: usize) {
        self.show_own_board(tab_index);
        let side = Player::BOTH[self.rng.usize(..2)];
        let person = self.seated_player_keys(tab_index)[side.index()].clone();
        let is_person = self.tab(tab_index).record().computer_level(side).is_none();
        let message = match self.rng.u8(..5) {
            0 if is_person => Play::RenamePlayer(side, self.random_name()),
            1 if is_person => Play::RenamePlayer(side, format!("{person}{}", self.rng.lowercase())),
            0..3 => Play::SetComputerSides(Player::BOTH.map(|other| other == side)),
            _ => Play::SetComputerSides([false; 2]),
        };
        self.tab(tab_index).act(message);
        self.name_unnamed_players(tab_index);
    }

    fn play_local_moves(&mut self, tab_index: usize) {
        self.show_own_board(tab_index);
        if self.rng.u8(..4) > 0
            || self
                .tab(tab_index)
                .record()
                .players()
                .person_against_computer()
                .is_some()
        {
            self.deliver_all_writes();
        }
        if self.tab(tab_index).record().outcome().is_some() {
            self.tab(tab_index).act(Play::Rematch);
        }
        self.name_unnamed_players(tab_index);
        let board = self.tab(tab_index).board();
        let (game, moves) = match board.moves() {
            [] => {
                let game = self
                    .ledger
                    .new_game(board.rules().first(), self.match_by_tab[tab_index]);
                (game, UNIQUE_OPENING_MOVES)
            }
            moves => (self.ledger.game_with_opening(moves).unwrap(), 0),
        };
        assert_eq!(self.ledger.match_of(game), self.match_by_tab[tab_index]);
        for _ in 0..moves + self.rng.usize(1..16) {
            if self.make_move(tab_index, game).is_none() {
                break;
            }
        }
    }

    /// Plays one move and records it in the ledger. Returns `None` if there is no move whose effect
    /// the ledger can predict.
    fn make_move(&mut self, tab_index: usize, game_number: usize) -> Option<()> {
        let board = self.tab(tab_index).board();
        let side = board.position().to_move();
        let (mover, device) = (
            self.seated_player_keys(tab_index)[side.index()].clone(),
            device_of(tab_index),
        );
        let line = |column| (game_number, [board.moves(), &[column]].concat());
        let mut column = self.choose_column(game_number, &board)?;
        let is_computer = self.tab(tab_index).record().computer_level(side).is_some();
        let is_explored = (0..7).any(|column| self.ledger.was_played(&line(column)));
        // `tabs.rs` tests the case of two tabs that end one game at the same instant.
        let may_end_again = self.ledger.has_ended_on(device, game_number)
            && (is_computer || board.position().after(column).ok()?.outcome().is_some());
        if mover.is_empty() || may_end_again || is_computer && is_explored {
            return None;
        }
        let tab = self.tab(tab_index);
        if is_computer {
            tab.act_and_wait(Play::SetLevel(side, Level::Random));
            column = (0..7).find(|&column| tab.record().tree.contains_visible(&line(column).1))?;
        } else {
            tab.click_columns(&(column + 1).to_string());
        }
        self.ledger.add_move(device, line(column), mover);
        Some(())
    }

    fn open_random_saved_game(&mut self, tab_index: usize) {
        self.deliver_all_writes();
        let saved = stored_games(&self.tab(tab_index).browser);
        let Some(record) = self.rng.choice(saved) else {
            return;
        };
        let game = self.ledger.game_with_opening(record.game().moves());
        let match_number = game.map(|game| self.ledger.match_of(game));
        if let Some(match_number) =
            match_number.filter(|&match_number| !self.is_friend_match(match_number))
        {
            self.tab(tab_index)
                .act_in_saved_games(Saved::Open(record.id));
            self.match_by_tab[tab_index] = match_number;
        }
    }

    fn import_an_export(&mut self, tab_index: usize) {
        let recent = self.exports.len().saturating_sub(3)..self.exports.len();
        if let Some(index) = self.rng.choice(recent) {
            let (file, mut lines) = self.exports[index].clone();
            // Choosing a file takes far longer than a write takes to reach another tab.
            self.deliver_all_writes();
            self.tab(tab_index).import(&file);
            self.ledger.known_lines[device_of(tab_index)].append(&mut lines);
        }
    }

    fn replace_tab(&mut self, tab_index: usize) {
        // Closing a tab takes far longer than another tab's write takes to arrive.
        self.tab(tab_index).receive_writes();
        self.network.replace_tab(tab_index, "");
        let moves = self.tab(tab_index).record().game().moves().to_vec();
        match self.ledger.game_with_opening(&moves) {
            Some(game) => self.match_by_tab[tab_index] = self.ledger.match_of(game),
            None => self.start_match(tab_index),
        }
    }

    /// Checks every tab's score and both devices' saved games against the ledger. Returns how many
    /// games and how many points were checked.
    fn check_against_ledger(&mut self) -> [usize; 2] {
        self.run_until_idle();
        let mut points = 0;
        for (tab_index, tab) in self.network.tabs.iter().enumerate() {
            let counted = (self.ledger).score(
                device_of(tab_index),
                self.match_by_tab[tab_index],
                &self.seated_player_keys(tab_index),
            );
            assert_eq!(tab.match_score(), counted, "the score in tab {tab_index}");
            points += counted.iter().sum::<u32>() as usize;
        }
        let check = |tab_index| {
            (self.ledger)
                .check_saved_games(device_of(tab_index), &self.network.tabs[tab_index].browser)
        };
        [check(0) + check(TAB_COUNT - 1), points]
    }
}

#[test]
fn six_tabs_on_two_devices_lose_no_game_move_or_point() {
    let (mut games, mut points) = (0, 0);
    for seed in 0..10 {
        println!("seed {seed}");
        let mut devices = Devices::new(seed);
        for _ in 0..20 {
            (0..25).for_each(|_| devices.take_random_action());
            let checked = devices.check_against_ledger();
            (games, points) = (games + checked[0], points + checked[1]);
        }
    }
    assert!(
        games > 15_000 && points > 3_000,
        "too little was checked: {games}, {points}"
    );
}
