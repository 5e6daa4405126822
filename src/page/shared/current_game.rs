//! Putting another game in hand, and keeping that game and storage in step.

use super::{Notice, Shared, friend_route};
use crate::page::record::{Match, Mover, Place, Played, Players, Record, Score, Time, new_id};
use crate::page::route::LinkSettings;
use crate::page::storage::Board;
use crate::rules::{Player, Rules};

impl Shared {
    /// The board of the next new game.
    pub fn next_rules(&self) -> Rules {
        let rules = self.next_board.unwrap_or(self.record.game().rules());
        // Who begins is the visitor's own choice, and never that of a link or an edited board.
        rules.with_first(Player::BOTH[usize::from(self.own_settings.black_first)])
    }

    /// The board that is chosen, if it must wait for a new game.
    pub const fn next_board(&self) -> Option<Rules> {
        self.next_board
    }

    /// Between the two who are seated.
    pub fn score(&self) -> Score {
        self.storage.score(&self.record)
    }

    pub fn current_match(&self) -> Match {
        self.storage.match_with(&self.record.match_id)
    }

    /// Whether there is a move or a result, and so a difference from a new game.
    pub fn has_begun(&self) -> bool {
        !self.record.place.line.is_empty() || !self.current_match().is_empty()
    }

    /// Whether the next game of the match is played here. One with a friend is begun on their screen.
    pub fn can_rematch(&self) -> bool {
        self.record.outcome().is_some() && self.record.active_friend().is_none()
    }

    /// Those who are seated, unless they are guests.
    pub fn own_players(&self) -> &Players {
        match self.record.players().are_guests {
            true => &self.own_players,
            false => self.record.players(),
        }
    }

    /// Starts a new match.
    pub fn new_game(&mut self) {
        let (rules, players) = (
            self.next_rules(),
            self.own_players().clone().for_new_match(),
        );
        let match_id = new_id(&mut self.seeds);
        let record = Record::empty(new_id(&mut self.seeds), match_id, rules, players, self.now);
        (self.link_settings, self.next_board) = (LinkSettings::default(), None);
        self.take_up(record);
    }

    /// Goes on with the match after a finished game. The other side begins.
    pub fn next_game(&mut self, players: Players) {
        let last = self.record.game().rules();
        let rules = self.next_board.take().unwrap_or(last);
        let record = self.game_in_match(rules.with_first(last.first().opponent()), players);
        // A saved game is in Saved games, and its score goes on, so it needs no way back.
        let old = self.replace_record(record);
        self.left = Some(old).filter(|old| !old.is_saved());
    }

    /// Chooses the board of the next game. If nobody has moved yet, that game starts at once.
    pub fn choose_board(&mut self, rules: Rules) {
        let current = self.record.game().rules();
        self.next_board =
            Some(rules.colour_blind()).filter(|&rules| rules != current.colour_blind());
        if self.is_unplayed() && self.next_board.is_some() {
            self.link_settings = LinkSettings::default();
            self.restart(rules.with_first(current.first()));
        }
    }

    /// The same, by width, height and line length. A usual line stays the usual one.
    pub fn resize_board(&mut self, [width, height, line]: [usize; 3]) {
        let rules = self.next_rules();
        let resized = match line == rules.connect() && rules.has_usual_line() {
            true => Rules::with_default_line(width, height),
            false => Rules::new(width, height, line.min(width.max(height))),
        };
        self.choose_board(resized.unwrap_or(rules));
    }

    /// Chooses who begins a new game, and this one if nobody has moved yet.
    pub fn choose_first(&mut self, side: Player) {
        self.configure(
            self.settings()
                .with(|new| new.black_first = side == Player::Black),
        );
        let rules = self.record.game().rules();
        if self.is_unplayed() && rules.first() != side {
            self.restart(rules.with_first(side));
        }
    }

    /// Starts a game from the board in which the person has `side`, and the computer the other.
    pub fn play_on(&mut self, side: Player) {
        let computers = Player::BOTH.map(|other| other != side);
        let players = self.own_players().clone().for_next_game();
        let players = players.reseated(computers, false, &mut self.seeds);
        let (board, shared) = (self.record.board(), self.record.moves_shared());
        let (rules, movers) = (board.rules(), &self.record.played().movers);
        let played = Played::new(board, self.now, |index| match index < shared {
            true => movers[index].clone(),
            false => Mover::nobody_in(players.on(rules.side_after(index))),
        });
        let mut record = Record {
            is_played_on: true,
            ..Record::new(
                new_id(&mut self.seeds),
                self.record.match_id.clone(),
                played,
                players,
            )
        };
        // A computer that is seated after the last move waits for its level, even after a reload.
        if self.record.players().lone_person().is_none() {
            record.players.at = record.revise(self.now);
        }
        self.take_up(record);
    }

    /// Takes up a game again, even one that was deleted; or goes to the friend whom it is played with.
    pub fn open(&mut self, record: Record) {
        if record.id == self.record.id {
            return;
        }
        let mut record = self.storage.latest(record);
        record.set_deleted(false, self.now);
        if record.is_played_with_friend() {
            self.go(friend_route(&record));
            return self.store(record);
        }
        self.make_own(&mut record);
        self.take_up(record);
    }

    pub fn back_to_last_game(&mut self) {
        if let Some(left) = self.left.take() {
            self.open(left);
            (self.left, self.link_settings) = (None, LinkSettings::default());
        }
    }

    /// Stores a game that need not be the one in hand, and has the screens follow it.
    pub fn store(&mut self, mut record: Record) {
        self.storage.put(&mut record);
        self.changed_games.push(record);
    }

    /// Takes in a game as it is now stored. Returns whether that changes the game in hand.
    pub fn absorb(&mut self, stored: &Record) -> bool {
        if let Some(left) = &mut self.left {
            let was_deleted = left.is_deleted();
            if left.absorb(stored) && was_deleted && !left.is_deleted() && !self.record.is_saved() {
                self.back_to_last_game();
            }
        }
        if stored.id == self.record.id && stored.conflicts_with(&self.record) {
            // Saving it again makes it a game of its own.
            self.stored = None;
            return false;
        }
        let is_news = self.record.absorb(stored);
        if self.record.is_deleted() {
            self.new_game();
            self.notice = Some(Notice::GameDeleted);
        } else if self.record.is_played_with_friend() {
            self.new_game();
        } else if is_news && stored.clone().absorb(&self.record) {
            // This tab knows something that the stored game does not.
            self.stored = None;
        } else if is_news {
            // The tab that made the change has stored it for all but this tab's reload.
            self.note_stored();
            self.storage.remember_board(&self.board());
        }
        is_news
    }

    /// Stores the game in hand if it has changed. Returns the stored game if that had more to it.
    pub fn save(&mut self) -> Option<Record> {
        self.known_problem
            .take_if(|_| self.storage.problem().is_none());
        if !self.note_stored() {
            return None;
        }
        let mut merged = self.record.clone();
        let is_news = merged.is_saved() && self.storage.put(&mut merged);
        if merged.id != self.record.id {
            self.record.id.clone_from(&merged.id);
            self.note_stored();
        } else if !merged.is_saved() {
            self.storage.index_game(&merged);
        }
        let board = self.board();
        self.storage.remember_board(&board);
        self.storage.share_board(board);
        is_news.then_some(merged)
    }

    /// Goes on from the board that a reload or a new tab finds.
    pub(super) fn restore(&mut self, board: Board) {
        let Board {
            mut record, left, ..
        } = board;
        (self.next_board, self.latest_friend_game) = (board.next_board, board.friend_game);
        self.left = left.filter(|left| !left.is_played_with_friend());
        if let Some(players) = board.own_players {
            self.own_players = players.clone();
            self.record.players.value = players.for_new_match();
        }
        if record.is_played_with_friend() {
            self.latest_friend_game = Some(record.id);
        } else if !record.is_deleted() {
            self.make_own(&mut record);
            self.record = record;
        }
    }

    /// Puts `record` in hand. What was there can be gone back to, if there is anything to it.
    pub(super) fn take_up(&mut self, record: Record) {
        let leaves_score =
            record.match_id != self.record.match_id && !self.current_match().is_empty();
        let has_play = !self.is_unplayed() || leaves_score;
        let old = self.replace_record(record);
        if old.id != self.record.id && has_play {
            self.left = Some(old);
        }
        self.left.take_if(|left| left.id == self.record.id);
        self.notice
            .take_if(|notice| notice.passes() || *notice == Notice::GameDeleted);
    }

    /// Another tab may hold the same unsaved board. What is played on each is a game of its own.
    fn make_own(&mut self, record: &mut Record) {
        if !record.is_saved() && record.outcome().is_none() {
            record.id = new_id(&mut self.seeds);
            record.origin.clone_from(&record.id);
        }
    }

    /// The computer's opening move does not count, since it is made before anyone can choose.
    fn is_unplayed(&self) -> bool {
        !self.record.is_saved() && self.record.game().moves().len() <= 1
    }

    fn restart(&mut self, rules: Rules) {
        let record = self.game_in_match(rules, self.record.players().clone());
        self.next_board = None;
        self.take_up(record);
    }

    fn game_in_match(&mut self, rules: Rules, players: Players) -> Record {
        let (id, match_id) = (new_id(&mut self.seeds), self.record.match_id.clone());
        Record::empty(id, match_id, rules, players.for_next_game(), self.now)
    }

    fn replace_record(&mut self, record: Record) -> Record {
        self.own_players = self.own_players().clone();
        std::mem::replace(&mut self.record, record)
    }

    fn board(&self) -> Board {
        Board {
            record: self.record.clone(),
            left: self.left.clone(),
            own_players: (self.record.players().are_guests).then(|| self.own_players.clone()),
            next_board: self.next_board,
            friend_game: self.latest_friend_game.clone(),
        }
    }

    /// Returns whether the board had changed since the last call.
    fn note_stored(&mut self) -> bool {
        let record = &self.record;
        let now = BoardVersion {
            game: (record.id.clone(), record.updated, record.revision),
            place: record.place.clone(),
            left: self.left.as_ref().map(|left| left.id.clone()),
            next_board: self.next_board,
            friend_game: self.latest_friend_game.clone(),
        };
        self.stored.replace(now.clone()) != Some(now)
    }
}

/// Enough of a [`Board`] to tell that it has changed.
#[derive(Clone, PartialEq)]
pub(super) struct BoardVersion {
    game: (String, Time, u64),
    place: Place,
    left: Option<String>,
    next_board: Option<Rules>,
    friend_game: Option<String>,
}
