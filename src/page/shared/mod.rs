//! What outlives a screen: the game in hand, the settings, storage and the workers; and the sheet
//! and the notice, which stand over any screen.

mod action;
mod current_game;
mod downloads;
mod friend_games;
mod game_links;
mod import;
mod level_results;
mod marks;
mod notice;
mod qr_code;
mod rooms;
mod words;

pub use crate::live::limits::DAY;
pub use action::{Action, Effect, GameEnding, Sheet, SocketEvent, Sound};
pub use downloads::AssetFile;
pub use friend_games::{FriendNews, friend_route, own_result_text};
pub use import::ImportDraft;
pub use marks::Mark;
pub use notice::Notice;
pub use qr_code::qr_question;
pub use rooms::{Connection, ConnectionProblem, Host};
pub use words::{describe_board, describe_cell, describe_move, describe_turn_or_outcome};

use crate::count;
use crate::job::{Answer, WorkerMessage};
use crate::page::jobs::{Jobs, Means, WorkerId};
use crate::page::record::{Players, Record, Time, new_id};
use crate::page::route::{Destination, LinkSettings, LinkedGame, Route};
use crate::page::storage::{Problem, Settings, Storage};
use crate::rules::{Game, Outcome, Player, Rules};
use crate::text::Wording;
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::time::Duration;

pub struct Shared {
    /// The game in hand.
    pub record: Record,
    /// The game that made way for it, until a person moves.
    pub left: Option<Record>,
    /// The last players who were not guests.
    own_players: Players,
    next_board: Option<Rules>,
    /// What storage last had of the board.
    stored: Option<current_game::BoardVersion>,
    /// Games that this tab has stored, which the screen has yet to follow.
    pub changed_games: Vec<Record>,
    pub rooms: rooms::Rooms,
    /// The address of the friend's screen, while that is on show.
    pub friend_on_show: Option<Destination>,
    /// The id of the game that it last showed, unless the visitor's own board has been shown since.
    pub latest_friend_game: Option<String>,
    dismissed_news: BTreeSet<String>,
    /// Reading them takes a look at every stored key.
    level_results: OnceCell<level_results::LevelResults>,
    pub storage: Storage,
    pub own_settings: Settings,
    pub link_settings: LinkSettings,
    pub jobs: Jobs,
    pub sheet: Option<Sheet>,
    pub notice: Option<Notice>,
    /// That saving fails for this reason has been dismissed.
    known_problem: Option<Problem>,
    /// The latest words for a screen reader, numbered so that a repeat is read again.
    pub speech: (u32, String),
    files: [downloads::Download; 2],
    /// The game's screen, or the friend's, as it was last left.
    pub board_route: Route,
    /// Where the action in hand leads.
    pub next: Option<Route>,
    /// The ticket of the wait that a screen has asked for.
    pub timer: Option<u32>,
    pub effects: Vec<Effect>,
    pub seeds: fastrand::Rng,
    /// The time of the action in hand.
    pub now: Time,
    pub device: Device,
}

/// What the browser has told of itself.
pub struct Device {
    /// The page's address, without a query or a fragment.
    pub site_url: String,
    /// 128 bits that nobody can guess, in hexadecimal.
    pub new_secret: fn() -> String,
    pub means: Means,
    /// An iPhone or iPad, where an installed page has storage of its own.
    pub is_ios: bool,
    /// Whether it has promised not to clear the storage, once it has been asked.
    pub is_storage_persistent: Option<bool>,
    /// How far its clock is ahead of UTC.
    pub utc_offset_minutes: i32,
    /// The day of a time, and its time of day if that is asked for, in the visitor's own way.
    pub format_date: fn(Time, bool) -> String,
}

const fn link_to(settings: Settings) -> LinkSettings {
    LinkSettings {
        take_wins: Some(settings.take_wins),
        numbering: Some(settings.numbering),
    }
}

impl Shared {
    pub fn new(mut storage: Storage, device: Device, seed: u64, now: Time) -> Self {
        let mut seeds = fastrand::Rng::with_seed(seed);
        if storage.may_have_version_2() {
            storage.move_version_2();
        }
        let (taken_over, is_damaged) = storage.take_over(now);
        let (board, own_settings) = (storage.board(), storage.settings());
        storage.finish_version_2();
        let (own_players, match_id) = (Players::new(&mut seeds), new_id(&mut seeds));
        let first = Player::BOTH[usize::from(own_settings.black_first)];
        let rules = Rules::STANDARD.with_first(first);
        let mut shared = Self {
            record: Record::empty(
                new_id(&mut seeds),
                match_id,
                rules,
                own_players.clone(),
                now,
            ),
            left: None,
            own_players,
            next_board: None,
            stored: None,
            changed_games: Vec::new(),
            rooms: Default::default(),
            friend_on_show: None,
            latest_friend_game: None,
            dismissed_news: BTreeSet::new(),
            level_results: OnceCell::new(),
            storage,
            own_settings,
            link_settings: LinkSettings::default(),
            jobs: Jobs::default(),
            sheet: None,
            notice: is_damaged.then_some(Notice::Damaged),
            known_problem: None,
            speech: Default::default(),
            files: Default::default(),
            board_route: Route::default(),
            next: None,
            timer: None,
            effects: Vec::new(),
            seeds,
            now,
            device,
        };
        match (taken_over, board) {
            (Some(record), _) => shared.record = record,
            (None, Some(board)) => shared.restore(board),
            (None, None) => {}
        }
        shared
    }

    /// The settings in force: the visitor's own, under those of the link that opened this screen.
    pub fn settings(&self) -> Settings {
        let (own, link) = (self.own_settings, self.link_settings);
        Settings {
            take_wins: link.take_wins.unwrap_or(own.take_wins),
            numbering: link.numbering.unwrap_or(own.numbering),
            ..own
        }
    }

    pub fn wording(&self) -> Wording {
        self.settings().wording()
    }

    /// The number of the person's own date, counted from 1 January 1970.
    pub fn today(&self) -> u64 {
        let ahead = i64::from(self.device.utc_offset_minutes) * 60_000;
        self.now.saturating_add_signed(ahead) / DAY
    }

    pub fn count_options(&self) -> count::Options {
        let mut options = self.settings().count_options();
        options.memory_mb = self.device.means.count_mb();
        options
    }

    /// What a link must say to show others the same figures.
    pub fn settings_for_link(&self) -> LinkSettings {
        link_to(self.settings())
    }

    /// Takes up those of a link's settings that differ from the visitor's.
    pub fn follow_link_settings(&mut self, mut link: LinkSettings) {
        link.take_wins
            .take_if(|on| *on == self.own_settings.take_wins);
        link.numbering
            .take_if(|from| *from == self.own_settings.numbering);
        self.link_settings = link;
    }

    /// Only what the visitor has changed becomes their own.
    pub fn configure(&mut self, settings: Settings) {
        let changes = settings.changes_from(self.settings());
        self.own_settings.set(&changes);
        self.storage.set(&changes);
        self.follow_link_settings(link_to(settings));
    }

    /// Leaves for another screen. One about the same board keeps the link's settings.
    pub fn go(&mut self, to: Destination) {
        let settings = match to {
            Destination::Tree(_) | Destination::Editor(_) => self.link_settings,
            _ => LinkSettings::default(),
        };
        self.next = Some(Route { to, settings });
    }

    /// Leaves for the game's screen, with Analyze as it was there.
    pub fn go_to_game(&mut self, opens: Option<LinkedGame>, settings: LinkSettings) {
        let analyze = matches!(&self.board_route.to, Destination::Game(game) if game.analyze);
        self.next = Some(Destination::game(opens, analyze, false).with(settings));
    }

    pub fn say(&mut self, words: String) {
        self.speech = (self.speech.0.wrapping_add(1), words);
    }

    pub fn tell(&mut self, words: impl Into<String>) {
        self.notice = Some(Notice::Transient(words.into()));
    }

    pub fn warn(&mut self, words: String) {
        self.notice = Some(Notice::Warning(words));
    }

    /// Removes a notice that was about the board or the screen as it was.
    pub fn clear_passing(&mut self) {
        self.notice.take_if(|notice| notice.passes());
    }

    pub fn sound(&mut self, cue: Sound) {
        self.effects
            .extend(self.own_settings.sound.then_some(Effect::PlaySound(cue)));
    }

    /// The sound of the last move of `game`, for one who has the side `own`, or neither.
    pub fn sound_move(&mut self, game: &Game, own: Option<Player>) {
        let ending = game.outcome().map(|outcome| match outcome {
            Outcome::Win(winner) if own == Some(winner.opponent()) => GameEnding::Loss,
            Outcome::Win(_) => GameEnding::Win,
            Outcome::Draw => GameEnding::Draw,
        });
        self.sound(Sound::last_move(game, ending));
    }

    /// Wakes the screen after `time`, in place of any earlier wait.
    pub fn wait(&mut self, time: Duration) {
        let ticket = *self.timer.insert(self.jobs.ticket());
        self.effects.push(Effect::StartTimer(ticket, time));
    }

    /// The notice on show. That saving fails waits behind any other.
    pub fn notice(&self) -> Option<Notice> {
        let problem = self.storage.problem();
        let warning = problem.filter(|_| problem != self.known_problem);
        self.notice.clone().or(warning.map(Notice::Storage))
    }

    pub fn dismiss(&mut self) {
        if self.notice.take().is_none() {
            self.known_problem = self.storage.problem();
        }
    }

    /// Lets a worker that has failed start again, as when a person asks for something new.
    pub fn retry(&mut self) {
        self.jobs.retry();
        self.notice
            .take_if(|notice| matches!(notice, Notice::WorkerFailed(..)));
    }

    /// Takes in a worker's message. Returns the answer of a job that it ends.
    pub fn hear(&mut self, worker: WorkerId, message: WorkerMessage) -> Option<Answer> {
        let is_mended = |notice: &Notice| match notice {
            Notice::WorkerLate(late) => *late == worker,
            Notice::BookFailed(_) => message == WorkerMessage::BookLoaded,
            _ => false,
        };

        let notice = self.notice.take();
        self.notice = match &message {
            WorkerMessage::Late => Some(Notice::WorkerLate(worker)),
            WorkerMessage::Failed(why) => Some(Notice::WorkerFailed(worker, why.clone())),
            WorkerMessage::BookFailed(why) => notice.or(Some(Notice::BookFailed(why.clone()))),
            _ => notice.filter(|notice| !is_mended(notice)),
        };
        self.jobs.hear(worker, message)
    }
}
