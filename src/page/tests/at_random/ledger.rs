//! The test's own record of what has been played, against which the page's saved games and scores
//! are checked.
//!
//! The ledger knows none of the page's ids. It identifies a game by its first six moves, and a
//! person by the first eight letters of their name. The test keeps both unique.

use crate::page::testing::*;
use crate::rules::Outcome;
use std::collections::{BTreeMap, BTreeSet};

pub const UNIQUE_OPENING_MOVES: usize = 6;
pub const UNIQUE_NAME_LETTERS: usize = 8;

/// A game's number in the ledger, and a sequence of moves in that game from the empty board.
pub type GameLine = (usize, Vec<usize>);

#[derive(Default)]
pub struct MatchLedger {
    games: Vec<GameEntry>,
    /// Who made the last move of each line.
    movers: BTreeMap<GameLine, String>,
    /// The outcome of each line that ended a game. A game that was continued separately on two
    /// devices may have two endings.
    endings: BTreeMap<GameLine, Outcome>,
    /// For each device, the lines that were played on it or have reached it.
    pub known_lines: [BTreeSet<GameLine>; 2],
    match_count: usize,
}

struct GameEntry {
    first_player: Player,
    opening: Vec<usize>,
    match_number: usize,
}

/// Returns the key by which the ledger identifies a player: a computer's level, or the first
/// letters of a person's name, which the test's corrections never change.
pub fn player_key(name: &str, level: Option<Level>) -> String {
    match level {
        Some(level) => level.to_string(),
        None => name.chars().take(UNIQUE_NAME_LETTERS).collect(),
    }
}

impl MatchLedger {
    pub fn new_match(&mut self) -> usize {
        self.match_count += 1;
        self.match_count
    }

    pub fn new_game(&mut self, first_player: Player, match_number: usize) -> usize {
        self.games.push(GameEntry {
            first_player,
            opening: Vec::new(),
            match_number,
        });
        self.games.len() - 1
    }

    pub fn match_of(&self, game_number: usize) -> usize {
        self.games[game_number].match_number
    }

    pub fn game_with_opening(&self, moves: &[usize]) -> Option<usize> {
        let opening = moves.get(..UNIQUE_OPENING_MOVES)?;
        (self.games.iter()).position(|entry| entry.opening == opening)
    }

    /// Returns the column that a person must play next, if the game is still in its opening. The
    /// column is a digit of the game's number in base 7, which makes each opening unique.
    pub fn opening_column(&self, (game_number, moves): &GameLine) -> Option<usize> {
        (moves.len() < UNIQUE_OPENING_MOVES)
            .then(|| game_number / 7_usize.pow(moves.len() as u32 / 2) % 7)
    }

    pub fn was_played(&self, line: &GameLine) -> bool {
        self.movers.contains_key(line)
    }

    pub fn has_ended_on(&self, device: usize, game_number: usize) -> bool {
        self.endings_on(device)
            .any(|(line, _)| line.0 == game_number)
    }

    pub fn add_move(&mut self, device: usize, line: GameLine, mover: String) {
        let entry = &mut self.games[line.0];
        if line.1.len() <= UNIQUE_OPENING_MOVES {
            entry.opening = line.1.clone();
        }
        let rules = Rules::STANDARD.with_first(entry.first_player);
        let game = Game::from_moves(rules, line.1.iter().copied()).unwrap();
        if let Some(outcome) = game.outcome() {
            self.add_ending(line.clone(), outcome);
        }
        self.known_lines[device].insert(line.clone());
        self.movers.insert(line, mover);
    }

    pub fn add_ending(&mut self, line: GameLine, outcome: Outcome) {
        self.endings.insert(line, outcome);
    }

    pub fn ending(&self, line: &GameLine) -> Option<Outcome> {
        self.endings.get(line).copied()
    }

    /// Records that `device` knows every move so far in the games of one match.
    pub fn mark_match_known(&mut self, device: usize, match_number: usize) {
        let lines = self.movers.keys();
        let of_match = lines.filter(|line| self.games[line.0].match_number == match_number);
        self.known_lines[device].extend(of_match.cloned());
    }

    /// Returns the wins of each of `players` over the other, and then their draws, in the games of
    /// one match that `device` knows.
    pub fn score(&self, device: usize, match_number: usize, players: &[String; 2]) -> [u32; 3] {
        let mut score = [0; 3];
        for (line, outcome) in self.endings_on(device) {
            let [red, black] = Player::BOTH.map(|side| self.last_mover(line, side));
            let is_theirs =
                [red, black] == players.each_ref() || [black, red] == players.each_ref();
            if is_theirs && self.match_of(line.0) == match_number {
                score[match outcome {
                    Outcome::Win(side) => usize::from(*self.last_mover(line, side) != players[0]),
                    Outcome::Draw => 2,
                }] += 1;
            }
        }
        score
    }

    /// Checks that each game that `device` knows is saved in `browser` once per ending, with the
    /// right moves, players and result. Returns the number of games.
    pub fn check_saved_games(&self, device: usize, browser: &Rc<Browser>) -> usize {
        let mut saved: BTreeMap<usize, Vec<GameRecord>> = BTreeMap::new();
        let (past_opening, mut within_opening): (Vec<_>, Vec<_>) = (stored_games(browser)
            .into_iter())
        .partition(|record| record.game().moves().len() >= UNIQUE_OPENING_MOVES);
        for record in past_opening {
            let game_number = self.game_with_opening(record.game().moves());
            saved.entry(game_number.unwrap()).or_default().push(record);
        }
        let games = BTreeSet::from_iter(self.known_lines[device].iter().map(|line| line.0));
        assert!(saved.keys().all(|game_number| games.contains(game_number)));
        for &game_number in &games {
            let lines = self.known_lines[device]
                .iter()
                .filter(|line| line.0 == game_number);
            let longest = lines.clone().max_by_key(|line| line.1.len()).unwrap();
            if longest.1.len() < UNIQUE_OPENING_MOVES {
                let has_same_moves = |record: &GameRecord| record.game().moves() == longest.1;
                let found = within_opening.iter().position(has_same_moves);
                within_opening.remove(found.unwrap_or_else(|| panic!("{longest:?} was lost")));
                continue;
            }
            let records = saved.remove(&game_number).unwrap_or_default();
            for line in lines {
                let is_saved = records
                    .iter()
                    .any(|record| record.tree.contains_visible(&line.1));
                assert!(is_saved, "{line:?} was lost");
            }
            self.check_results(device, game_number, &records);
        }
        let has_no_move = |record: &GameRecord| record.game().moves().is_empty();
        assert!(
            within_opening.iter().all(has_no_move),
            "a game was saved twice"
        );
        games.len()
    }

    fn check_results(&self, device: usize, game_number: usize, records: &[GameRecord]) {
        let endings = self
            .endings_on(device)
            .filter(|(line, _)| line.0 == game_number);
        let expected = Vec::from_iter(endings.map(|(line, outcome)| (&line.1[..], outcome)));
        let results = records.iter();
        let results = results.filter_map(|record| Some((record.game().moves(), record.outcome()?)));
        let mut results = Vec::from_iter(results);
        results.sort_by_key(|(moves, _)| *moves);
        assert_eq!(results, expected, "the results of game {game_number}");
        assert_eq!(
            records.len(),
            expected.len().max(1),
            "copies of {game_number}"
        );
        for record in records {
            for (mover, count) in record.main_line().movers.iter().zip(1..) {
                let line = (game_number, record.game().moves()[..count].to_vec());
                let saved = player_key(&mover.name, mover.to_participant().level);
                assert_eq!(Some(&saved), self.movers.get(&line), "who played {line:?}");
            }
        }
    }

    fn endings_on(&self, device: usize) -> impl Iterator<Item = (&GameLine, Outcome)> {
        let endings = self.endings.iter().map(|(line, outcome)| (line, *outcome));
        endings.filter(move |(line, _)| self.known_lines[device].contains(line))
    }

    fn last_mover(&self, (game_number, moves): &GameLine, side: Player) -> &String {
        let rules = Rules::STANDARD.with_first(self.games[*game_number].first_player);
        let last = (0..moves.len()).rfind(|&index| rules.side_to_move_after(index) == side);
        &self.movers[&(*game_number, moves[..=last.unwrap()].to_vec())]
    }
}
