//! Three tabs on each of two devices play matches at random, both locally and against the other
//! device. The tabs reload, close, export and import, and the server stops and restarts. No game,
//! move or point may be lost or counted twice.

use super::friends::FriendMatch;
use super::ledger::{Ledger, Line, NAME_LETTERS, OPENING, who};
use crate::page::testing::*;
use fastrand::Rng;
use std::collections::BTreeSet;

pub const TABS_PER_DEVICE: usize = 3;
const TABS: usize = 2 * TABS_PER_DEVICE;

pub struct Devices {
    pub rng: Rng,
    pub network: Network,
    pub ledger: Ledger,
    pub friend_matches: Vec<FriendMatch>,
    /// For each tab, the ledger's number for the match on that tab's own board.
    matches: [usize; TABS],
    /// The text of each export, with the lines that its device knew at the time.
    exports: Vec<(String, BTreeSet<Line>)>,
}

pub const fn device_of(place: usize) -> usize {
    place / TABS_PER_DEVICE
}

impl Devices {
    fn new(seed: u64) -> Self {
        let (mut network, mut ledger) = (Network::default(), Ledger::default());
        let browsers: [Rc<Browser>; 2] = Default::default();
        let open = |place| Tab::open(&browsers[device_of(place)], "");
        network.tabs = (0..TABS).map(open).collect();
        network.start();
        let mut devices = Self {
            rng: Rng::with_seed(seed),
            matches: [(); TABS].map(|()| ledger.new_match()),
            network,
            ledger,
            friend_matches: Vec::new(),
            exports: Vec::new(),
        };
        (0..TABS).for_each(|place| devices.start_match(place));
        devices
    }

    pub fn tab(&mut self, place: usize) -> &mut Tab {
        &mut self.network.tabs[place]
    }

    pub fn new_name(&mut self) -> String {
        (0..NAME_LETTERS).map(|_| self.rng.lowercase()).collect()
    }

    /// Chooses the next column in the game's opening, if that is unfinished. Otherwise chooses an
    /// open column that nobody has played in this position, and prefers a column that wins.
    pub fn choose_column(&mut self, game: usize, board: &Game) -> Option<usize> {
        let line = |column| (game, [board.moves(), &[column]].concat());
        let mut columns = Vec::from_iter(board.position().open_columns());
        columns.retain(|&column| !self.ledger.was_played(&line(column)));
        let wins = |column: &usize| board.position().after(*column).unwrap().outcome().is_some();
        let opening = self.ledger.opening_column(&(game, board.moves().to_vec()));
        let winning = columns.iter().copied().find(wins);
        opening.or(winning).or(self.rng.choice(columns))
    }

    /// Delivers the tabs' writes to each other, until no tab writes any more.
    pub fn hear_all(&mut self) {
        let mut hear =
            || (self.network.tabs.iter_mut()).fold(false, |heard, tab| tab.hear() | heard);
        assert!((0..20).any(|_| !hear()), "the tabs never stop writing");
    }

    /// Starts the server if it is down, and then delivers every packet and every write.
    pub fn come_to_rest(&mut self) {
        if !self.network.is_up() {
            self.network.start();
        }
        for _ in 0..4 {
            self.hear_all();
            self.network.pass(16_000);
            self.network.flow();
        }
        self.hear_all();
        self.deliver_live_matches();
    }

    fn step(&mut self) {
        let place = self.rng.usize(..TABS);
        match self.rng.u8(..100) {
            0..30 => self.play_here(place),
            30..40 => self.change_players(place),
            40..42 => self.start_match(place),
            42..47 => self.open_saved(place),
            47..50 => {
                self.hear_all();
                let file = self.tab(place).export();
                (self.exports).push((file, self.ledger.known[device_of(place)].clone()));
            }
            50..54 => self.import_an_export(place),
            54..57 => {
                self.hear_all();
                self.network.reload(place);
            }
            57..61 => self.close_and_open(place),
            61..68 => _ = self.tab(place).hear_one(),
            68..70 if self.network.is_up() => self.network.kill(),
            68..73 if !self.network.is_up() => self.network.start(),
            68..78 => {
                self.network.pass(self.rng.u64(..5000));
                self.network.flow();
            }
            _ => self.play_friend(place),
        }
        self.network.collect();
    }

    fn show_own_board(&mut self, place: usize) {
        if !matches!(self.tab(place).page.screen, Screen::Game(_)) {
            self.tab(place).act(Action::Go(Destination::default()));
        }
    }

    fn start_match(&mut self, place: usize) {
        self.show_own_board(place);
        self.tab(place).act(NEW_GAME);
        self.matches[place] = self.ledger.new_match();
        self.name_newcomers(place);
    }

    /// Gives a name to each player who has none, because the ledger identifies people by name.
    fn name_newcomers(&mut self, place: usize) {
        for side in Player::BOTH {
            if self.seated(place)[side.index()].is_empty() {
                let name = self.new_name();
                self.tab(place).act(Play::Rename(side, name));
            }
        }
    }

    fn seated(&self, place: usize) -> [String; 2] {
        let seats = &self.network.tabs[place].record().players().seated;
        seats.each_ref().map(|seat| who(seat.name(), seat.level))
    }

    fn change_players(&mut self, place: usize) {
        self.show_own_board(place);
        let side = Player::BOTH[self.rng.usize(..2)];
        let person = self.seated(place)[side.index()].clone();
        let is_person = self.tab(place).record().computer_level(side).is_none();
        let message = match self.rng.u8(..5) {
            0 if is_person => Play::Rename(side, self.new_name()),
            1 if is_person => Play::Rename(side, format!("{person}{}", self.rng.lowercase())),
            0..3 => Play::SetMode(Player::BOTH.map(|other| other == side)),
            _ => Play::SetMode([false; 2]),
        };
        self.tab(place).act(message);
        self.name_newcomers(place);
    }

    fn play_here(&mut self, place: usize) {
        self.show_own_board(place);
        if self.rng.u8(..4) > 0
            || self
                .tab(place)
                .record()
                .players()
                .person_against_computer()
                .is_some()
        {
            self.hear_all();
        }
        if self.tab(place).record().outcome().is_some() {
            self.tab(place).act(Play::Rematch);
        }
        self.name_newcomers(place);
        let board = self.tab(place).board();
        let (game, moves) = match board.moves() {
            [] => {
                let game = self
                    .ledger
                    .new_game(board.rules().first(), self.matches[place]);
                (game, OPENING)
            }
            moves => (self.ledger.game_with(moves).unwrap(), 0),
        };
        assert_eq!(self.ledger.match_of(game), self.matches[place]);
        for _ in 0..moves + self.rng.usize(1..16) {
            if self.make_move(place, game).is_none() {
                break;
            }
        }
    }

    /// Plays one move and records it in the ledger. Returns `None` if there is no move whose effect
    /// the ledger can predict.
    fn make_move(&mut self, place: usize, game: usize) -> Option<()> {
        let board = self.tab(place).board();
        let side = board.position().to_move();
        let (mover, device) = (self.seated(place)[side.index()].clone(), device_of(place));
        let line = |column| (game, [board.moves(), &[column]].concat());
        let mut column = self.choose_column(game, &board)?;
        let is_computer = self.tab(place).record().computer_level(side).is_some();
        let is_explored = (0..7).any(|column| self.ledger.was_played(&line(column)));
        // `tabs.rs` tests the case of two tabs that end one game at the same instant.
        let may_end_again = self.ledger.has_ended_on(device, game)
            && (is_computer || board.position().after(column).ok()?.outcome().is_some());
        if mover.is_empty() || may_end_again || is_computer && is_explored {
            return None;
        }
        let tab = self.tab(place);
        if is_computer {
            tab.run(Play::SetLevel(side, Level::Random));
            column = (0..7).find(|&column| tab.record().tree.contains_visible(&line(column).1))?;
        } else {
            tab.click(&(column + 1).to_string());
        }
        self.ledger.add_move(device, line(column), mover);
        Some(())
    }

    fn open_saved(&mut self, place: usize) {
        self.hear_all();
        let saved = stored(&self.tab(place).browser);
        let Some(record) = self.rng.choice(saved) else {
            return;
        };
        let game = self.ledger.game_with(record.game().moves());
        let number = game.map(|game| self.ledger.match_of(game));
        if let Some(number) = number.filter(|&number| !self.is_friend_match(number)) {
            self.tab(place).in_saved_games(Saved::Open(record.id));
            self.matches[place] = number;
        }
    }

    fn import_an_export(&mut self, place: usize) {
        let recent = self.exports.len().saturating_sub(3)..self.exports.len();
        if let Some(index) = self.rng.choice(recent) {
            let (file, mut lines) = self.exports[index].clone();
            // Choosing a file takes far longer than a write takes to reach another tab.
            self.hear_all();
            self.tab(place).import(&file);
            self.ledger.known[device_of(place)].append(&mut lines);
        }
    }

    fn close_and_open(&mut self, place: usize) {
        // Closing a tab takes far longer than another tab's write takes to arrive.
        self.tab(place).hear();
        self.network.close_and_open(place, "");
        let moves = self.tab(place).record().game().moves().to_vec();
        match self.ledger.game_with(&moves) {
            Some(game) => self.matches[place] = self.ledger.match_of(game),
            None => self.start_match(place),
        }
    }

    /// Checks every tab's score and both devices' saved games against the ledger. Returns how many
    /// games and how many points were checked.
    fn check(&mut self) -> [usize; 2] {
        self.come_to_rest();
        let mut points = 0;
        for (place, tab) in self.network.tabs.iter().enumerate() {
            let counted =
                (self.ledger).score(device_of(place), self.matches[place], &self.seated(place));
            if std::env::var("NOSCORE").is_err() {
                assert_eq!(tab.score(), counted, "the score in tab {place}");
            }
            points += counted.iter().sum::<u32>() as usize;
        }
        let check =
            |place| (self.ledger).check(device_of(place), &self.network.tabs[place].browser);
        [check(0) + check(TABS - 1), points]
    }
}

#[test]
fn six_tabs_on_two_devices_lose_no_game_move_or_point() {
    let (mut games, mut points) = (0, 0);
    for seed in 0..10 {
        println!("seed {seed}");
        let mut devices = Devices::new(seed);
        for _ in 0..20 {
            (0..25).for_each(|_| devices.step());
            let checked = devices.check();
            (games, points) = (games + checked[0], points + checked[1]);
        }
    }
    assert!(
        games > 15_000 && points > 3_000,
        "too little was checked: {games}, {points}"
    );
}
