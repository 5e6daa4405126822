//! Putting another game in hand, and keeping that game and storage in step.

use super::{Notice, Shared};
use crate::page::record::{Friend, Match, Mover, Played, Players, Record, Role, Time};
use crate::page::route::{Handover, LinkSettings, LinkedGame};
use crate::page::storage::{Arrival, Settings};
use crate::rules::{Player, Rules};

/// Ends the id of a game that goes on from a position in another.
pub(super) const PLAYED_ON: &str = "-on";

pub(super) fn new_id(seeds: &mut fastrand::Rng) -> String {
    format!("{:016x}", seeds.u64(..))
}

/// Who begins is the visitor's own choice, and never that of a link or an edited board.
fn own_rules(rules: Rules, settings: Settings) -> Rules {
    rules.with_first(Player::BOTH[usize::from(settings.black_first)])
}

/// The game to open with, from what was `stored` of it.
pub(super) fn to_open(stored: Option<Record>, settings: Settings, id: String, now: Time) -> Record {
    let rules = own_rules(Rules::STANDARD, settings);
    match stored.filter(|record| !record.is_deleted()) {
        None => Record::empty(id, rules, Players::default(), now),
        // Another tab may hold the same board. Each starts its own game, unless they share a match.
        Some(record) if !record.is_saved() && record.earlier.0.is_empty() => {
            Record { id, ..record }
        }
        Some(record) => record,
    }
}

impl Shared {
    pub fn new_game(&mut self, rules: Option<Rules>) {
        let rules = rules.unwrap_or(self.record.game().rules());
        let rules = own_rules(rules, self.own_settings);
        let players = self.record.players().without_guests();
        let record = Record::empty(new_id(&mut self.seeds), rules, players, self.now);
        self.link_settings = LinkSettings::default();
        self.take_up(record);
    }

    /// Goes on with the match after a finished game, from wherever any tab has taken it.
    pub fn next_game(&mut self, players: Players) {
        let mut last = self.record.clone();
        while let Some(next) = last.next_id().and_then(|id| self.storage.game(&id)) {
            last = next;
        }
        let is_open = last.outcome().is_none() && !last.is_deleted();
        let is_by_link = players.friend.is_some();
        let mut record = if is_open && (is_by_link || last.players().seated == players.seated) {
            last
        } else {
            let id = last.next_id().unwrap_or_else(|| new_id(&mut self.seeds));
            let (so_far, rules) = (last.earlier.with(last.played()), last.game().rules());
            let turn_about = rules.with_first(rules.first().opponent());
            Record {
                earlier: match is_by_link {
                    true => Match::between(&players.seated, last.score()),
                    false => so_far.claimed_by(&self.record.players().seated),
                },
                ..Record::empty(id, turn_about, players, self.now)
            }
        };
        if is_by_link {
            record.keep();
        }
        // A saved game is in Saved games, and its score goes on, so it needs no way back.
        self.left = Some(std::mem::replace(&mut self.record, record)).filter(|old| !old.is_saved());
    }

    /// Starts a game from the board in which the person has `side`, and the computer the other.
    pub fn play_on(&mut self, side: Player) {
        let (board, played) = (self.record.board(), self.record.played());
        let computers = Player::BOTH.map(|other| other != side);
        let players = self.record.players().without_guests().reseated(computers);
        let shared = self.record.moves_shared();
        let played = Played::new(board, self.now, |index| match index < shared {
            true => played.movers[index].clone(),
            false => Mover::NOBODY,
        });
        let id = new_id(&mut self.seeds) + PLAYED_ON;
        let mut record = Record::new(id, played, players);
        // A computer that is seated after the last move waits for its level, even after a reload.
        if self.record.players().lone_person().is_none() {
            record.players.at = record.revise(self.now);
        }
        self.take_up_in_match(record);
    }

    /// Starts a game by links, in which the visitor has `side`.
    pub fn start_by_link(&mut self, side: Player) {
        let (mut players, tag) = (self.players_for_guests(), String::new());
        players.seat_guest(side, &self.storage.own_name());
        players.seat_guest(side.opponent(), "");
        let side = side.opponent();
        players.friend = Some(Friend { side, tag });
        let rules = self.record.game().rules().colour_blind();
        let mut record = Record::empty(new_id(&mut self.seeds), rules, players, self.now);
        record.keep();
        self.take_up(record);
    }

    /// Two people, who keep the visitor's own choice of players for after their game.
    pub fn players_for_guests(&self) -> Players {
        self.record.players().without_guests().reseated([false; 2])
    }

    /// Starts a game that the other side begins.
    pub fn swap_first(&mut self) {
        let (rules, players) = (self.record.game().rules(), self.record.players().clone());
        let rules = rules.with_first(rules.first().opponent());
        let id = new_id(&mut self.seeds);
        self.take_up_in_match(Record::empty(id, rules, players, self.now));
    }

    /// Gives `record` the score so far.
    fn take_up_in_match(&mut self, record: Record) {
        let earlier = self.record.earlier.with(self.record.played());
        self.take_up(Record { earlier, ..record });
    }

    /// Opens a position from outside, for two people. Says how it stands to a game that it names.
    pub fn receive(&mut self, mut linked: LinkedGame) -> Option<Arrival> {
        let (lines, shown) = (
            std::mem::take(&mut linked.lines),
            linked.game.moves().to_vec(),
        );
        let is_elsewhere = lines.played.is_some();
        linked.game = lines.played.unwrap_or(linked.game);
        let arrival = self.receive_game(linked);
        let record = &mut self.record;
        for moves in lines
            .variations
            .iter()
            .chain(is_elsewhere.then_some(&shown))
        {
            record.add_variation(moves, self.now);
            record.keep();
        }
        if is_elsewhere {
            record.place = record.place_at(&shown);
        }
        if lines.is_damaged {
            self.tell("Part of this link is damaged, so some of its variations are missing.");
        }
        arrival
    }

    fn receive_game(&mut self, linked: LinkedGame) -> Option<Arrival> {
        let (game, made_up, names, id) = (linked.game, linked.made_up, linked.names, linked.id);
        let (here, has_names) = (&self.record, names.iter().any(|name| !name.is_empty()));
        let may_begin =
            !here.is_saved() && game.rules().colour_blind() == here.game().rules().colour_blind();
        // A link written by hand names no game, but its players may be those in hand.
        let is_theirs = has_names
            && Player::BOTH.map(|side| here.players().on(side).name()) == names.each_ref()
            && (!linked.has_board || game.rules() == here.game().rules() || may_begin);
        if is_theirs && id.is_none() && game.moves().is_empty() {
            return None;
        }
        let goes_on = is_theirs && game.moves().starts_with(here.game().moves());
        let (is_by_link, rules) = (id.is_some(), game.rules());
        let id = id.or(goes_on.then(|| here.id_in_links().to_owned()));

        let mut players = self.players_for_guests();
        for (side, name) in Player::BOTH.into_iter().zip(&names) {
            if game.moves().len() > made_up || is_by_link {
                players.seat_guest(side, name);
            } else if has_names {
                players.rename(side, name.clone());
            }
        }
        let Handover { you, tag, score } = *linked.handover;
        let own = you.unwrap_or(rules.side_after(game.moves().len()));
        let side = own.opponent();
        players.friend = is_by_link.then_some(Friend { side, tag });
        let played = Played::new(game, self.now, |index| match index < made_up {
            true => Mover::NOBODY,
            false => Mover {
                role: Role::Friend,
                name: names[rules.side_after(index).index()].clone(),
            },
        });
        let sent = Record::new(new_id(&mut self.seeds), played, players);
        let Some(id) = id else {
            self.take_up(self.storage.receive_position(sent));
            return None;
        };
        let is_invited = self.storage.game(&id).is_none();
        let (mut record, arrival) = self.storage.receive_game(&id, sent, self.now);
        if let Some(friend) = &mut record.players.value.friend {
            if is_invited && friend.tag.is_empty() {
                friend.tag = new_id(&mut self.seeds)[..6].to_owned();
            }
            record.keep();
        }
        // A rematch with no move yet is not saved, so only the game in hand has its score.
        if record.id == self.record.id {
            record.earlier = self.record.earlier.clone();
        }
        if record.earlier.0.is_empty() {
            record.earlier = Match::between(&record.players().seated, score);
        }
        self.take_up(record);
        match arrival {
            Arrival::Older => self.tell("That link is older than this game, which has gone on."),
            Arrival::Contradicts => {
                self.tell("That link contradicts your saved game, so it is a separate game.")
            }
            Arrival::OtherFriend => self
                .tell("Another friend has answered your invitation, so this is a separate game."),
            Arrival::MovesForYou => {
                self.tell("That link has moves for your side that were not made in this browser.")
            }
            Arrival::NewMoves | Arrival::Same => {}
        }
        Some(arrival)
    }

    /// Takes up a game again, even one that was deleted.
    pub fn open(&mut self, record: Record) {
        if record.id != self.record.id {
            let mut record = self.storage.latest(record);
            record.set_deleted(false, self.now);
            self.take_up(record);
        }
    }

    pub fn back_to_last_game(&mut self) {
        if let Some(left) = self.left.take() {
            self.open(left);
            (self.left, self.link_settings) = (None, LinkSettings::default());
        }
    }

    /// Puts `record` in hand. What was there can be gone back to, if there is anything to it.
    fn take_up(&mut self, record: Record) {
        let old = std::mem::replace(&mut self.record, record);
        let has_play = old.is_saved() || old.game().moves().len() > 1 || !old.earlier.0.is_empty();
        if old.id != self.record.id && has_play {
            self.left = Some(old);
        }
        self.left.take_if(|left| left.id == self.record.id);
        self.notice
            .take_if(|notice| notice.passes() || *notice == Notice::Deleted);
    }

    /// Takes in a game as it is now stored. Returns whether that changes the game in hand.
    pub fn absorb(&mut self, stored: &Record) -> bool {
        if let Some(left) = &mut self.left {
            let was_deleted = left.is_deleted();
            if left.absorb(stored) && was_deleted && !left.is_deleted() && !self.record.is_saved() {
                self.back_to_last_game();
            }
        }
        let is_news = self.record.absorb(stored);
        if self.record.is_deleted() {
            self.new_game(None);
            self.notice = Some(Notice::Deleted);
        } else if is_news && stored.clone().absorb(&self.record) {
            // Two tabs shared an unsaved rematch, and this one's seats are the later.
            self.stored = None;
        } else if is_news {
            // The tab that made the change has stored it for all but this tab's reload.
            self.note_stored();
            self.storage
                .remember_board(&self.record, self.left.as_ref());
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
        let (record, left) = (&self.record, self.left.as_ref());
        self.storage.remember_board(record, left);
        self.storage.share_board(record, left);
        is_news.then_some(merged)
    }

    /// Returns whether the game had changed since the last call.
    fn note_stored(&mut self) -> bool {
        let (record, left) = (&self.record, self.left.as_ref().map(|left| left.id.clone()));
        let change = [record.updated, record.revision];
        let now = (record.id.clone(), change, record.place.clone(), left);
        self.stored.replace(now.clone()) != Some(now)
    }
}
