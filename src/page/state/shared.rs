//! Holds all the parts of the page's state that outlive a screen.

use crate::job::JobKind;
use crate::page::jobs::{Jobs, WantedJob, WorkerId};
use crate::page::record::{GameRecord, Millis};
use crate::page::shared::{
    ActiveSettings, CurrentGame, Device, Downloads, Effects, Environment, FileImport, FriendGames,
    FriendNews, ImportDraft, Languages, LevelResultsCache, Navigation, Notice, Notices, Rooms,
};
use crate::page::storage::Storage;

/// Every part of the state that outlives a screen. Only the `Page` can change the parts through
/// this struct. Screens cannot name it, because they may not import `page::state`.
pub struct Shared {
    pub game: CurrentGame,
    pub settings: ActiveSettings,
    pub notices: Notices,
    pub navigation: Navigation,
    pub effects: Effects,
    pub friends: FriendGames,
    pub rooms: Rooms,
    pub jobs: Jobs,
    pub storage: Storage,
    pub level_results: LevelResultsCache,
    pub downloads: Downloads,
    pub file_import: FileImport,
    pub env: Environment,
}

impl Shared {
    /// Migrates what earlier releases have stored, and loads the settings and the current game.
    pub(super) fn load(
        mut storage: Storage,
        device: Device,
        languages: Languages,
        seed: u64,
        now: Millis,
    ) -> Self {
        if storage.may_have_version_2_games() {
            storage.migrate_version_2_games();
        }
        let (migrated_game, has_damaged_games) = storage.migrate_version_1(now);
        let (board, settings) = (
            storage.load_board(),
            ActiveSettings::load(&storage, languages),
        );
        storage.finish_version_2_migration();

        let mut env = Environment::new(device, seed, now);
        let mut notices = Notices::default();
        if has_damaged_games {
            notices.show(Notice::OldGamesDamaged);
        }
        Self {
            game: CurrentGame::at_startup(migrated_game, board, &settings, &mut env),
            settings,
            notices,
            navigation: Navigation::default(),
            effects: Effects::default(),
            friends: FriendGames::default(),
            rooms: Rooms::default(),
            jobs: Jobs::default(),
            storage,
            level_results: LevelResultsCache::default(),
            downloads: Downloads::default(),
            file_import: FileImport::default(),
            env,
        }
    }

    pub fn visible_notice(&self) -> Option<Notice> {
        self.notices.visible_notice(&self.storage)
    }

    pub fn friend_news(&self) -> Option<FriendNews> {
        self.friends.news(
            self.game.record(),
            &self.storage,
            &self.rooms,
            self.settings.wording(),
        )
    }

    /// Stores the current game if it has changed. If storage held changes that this tab lacks,
    /// returns the merged game.
    pub(super) fn save_current_game(&mut self) -> Option<GameRecord> {
        self.notices.forget_solved_storage_problem(&self.storage);
        self.game.save(&mut self.storage)
    }

    /// Starts the jobs that the imports and the screen want, and cancels all others.
    pub(super) fn sync_jobs(&mut self, screen_jobs: Vec<WantedJob>) {
        let import_job = self
            .notices
            .import_draft()
            .and_then(ImportDraft::wanted_job);
        let mut wanted_jobs = Vec::from_iter(import_job.cloned());
        wanted_jobs.extend(screen_jobs);
        self.file_import.check_worker(&self.jobs, &mut self.effects);
        wanted_jobs.extend(self.file_import.wanted_job().cloned());
        self.jobs.sync_jobs(&wanted_jobs, self.env.rng());
        self.jobs.allot_helpers(self.env.device().hardware);
        // Without a counting job, the page is not waiting for the counting worker to load.
        if !self.jobs.is_running(JobKind::Count) {
            self.notices
                .clear_if(|notice| *notice == Notice::WorkerSlowToLoad(WorkerId::Count));
        }
    }
}
