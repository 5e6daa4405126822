//! Runs an import of files or of a pasted game, and tells the open screen what it has stored.

use super::{Page, Screen};
use crate::notation::pgn::PgnGame;
use crate::page::record::time_of_pgn_game;
use crate::page::route::LinkSettings;
use crate::page::shared::{PickedFile, retry_workers};
use crate::page::storage::SeenHashes;

impl Page {
    pub(super) fn import_files(&mut self, files: Vec<PickedFile>) {
        let shared = &mut self.shared;
        retry_workers(&mut shared.jobs, &mut shared.notices);
        shared.notices.clear_transient();
        shared.file_import.add_files(files, &mut shared.effects);
    }

    pub(super) fn continue_import(&mut self) {
        let shared = &mut self.shared;
        let (import, storage) = (&mut shared.file_import, &mut shared.storage);
        if !import.is_running() {
            return;
        }
        for record in import.advance(storage, &mut shared.jobs, &shared.env, &mut shared.effects) {
            match self.screen {
                // The list is loaded again at the end, because drawing new rows for each slice
                // would take longer than storing them.
                Screen::Saved(_) => _ = self.shared.game_switcher().merge_stored_game(&record),
                _ => self.handle_stored_game(record),
            }
        }
        let shared = &mut self.shared;
        if !shared.file_import.is_running() {
            let summary = shared
                .file_import
                .report()
                .summary(shared.settings.wording());
            shared.notices.notify(summary);
            shared.level_results.invalidate();
            if let Screen::Saved(screen) = &mut self.screen {
                screen.reload(&mut shared.for_saved_mut());
            }
        }
    }

    /// Saves a pasted game as if it had come in a file, and opens it.
    pub(super) fn open_pasted_game(&mut self, pgn: &PgnGame) {
        let shared = &mut self.shared;
        let now = shared.env.now();
        let played_at = time_of_pgn_game(pgn, now, shared.env.utc_offset());
        let (mut record, _) =
            (shared.storage).record_for_pgn(pgn, &mut SeenHashes::default(), played_at, now);
        shared.storage.save_game(&mut record);
        shared.navigation.go_to_game(None, LinkSettings::default());
        shared.game_switcher().merge_stored_game(&record);
        shared.game_switcher().open(record);
    }
}
