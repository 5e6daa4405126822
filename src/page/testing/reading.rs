//! Accessors through which a test reads the state of a tab's page.

use super::*;
use crate::notation::write_columns;
use crate::page::record::Players;
use crate::page::screens::{editor, friend, game, learn, openings, saved, tree};
use crate::page::shared::{ImportPreview, ResultsByLevel};
use crate::page::state::Shared;

macro_rules! screens {
    ($($name:ident: $variant:ident, $screen:ty;)*) => {
        $(pub fn $name(&self) -> &$screen {
            let Screen::$variant(screen) = &self.page.screen else {
                panic!("the page is at {:?}", self.address());
            };
            screen
        })*
    };
}

impl Shared {
    pub fn own_players(&self) -> &Players {
        self.game.own_players()
    }

    pub fn results_by_level(&self) -> ResultsByLevel {
        self.level_results.get(&self.storage)
    }

    /// Returns what the Share dialog says about the text to import.
    pub fn import_preview(&self) -> Option<ImportPreview> {
        self.notices
            .import_draft()?
            .preview(&self.jobs, self.settings.wording())
    }
}

impl Tab {
    screens! {
        game: Game, game::Screen;
        friend: Friend, friend::Screen;
        saved_screen: Saved, saved::Screen;
        openings: Openings, openings::Screen;
        learn: Learn, learn::Screen;
        tree: Tree, tree::Screen;
        editor: Editor, editor::Screen;
    }

    pub const fn shared(&self) -> &Shared {
        self.page.shared()
    }

    pub const fn record(&self) -> &GameRecord {
        self.shared().game.record()
    }

    pub fn settings(&self) -> Settings {
        self.shared().settings.get()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.shared().visible_notice()
    }

    pub fn status_text(&self) -> String {
        match &self.page.screen {
            Screen::Friend(screen) => screen.status_text(self.shared().for_friend()).to_string(),
            _ => self
                .game()
                .status_text(self.shared().for_game())
                .to_string(),
        }
    }

    pub fn remark_text(&self) -> String {
        match &self.page.screen {
            Screen::Friend(screen) => screen.remark_text(self.shared().for_friend()),
            _ => self.game().remark_text(self.shared().for_game()),
        }
    }

    /// Returns the text of the visible notice, or an empty string.
    pub fn notice_text(&self) -> String {
        self.notice()
            .map(|notice| notice.describe(self.shared().settings.wording()))
            .unwrap_or_default()
    }

    /// Returns why the Share dialog cannot import its text.
    pub fn import_error(&self) -> String {
        self.shared().import_preview().unwrap().unwrap_err()
    }

    /// Returns the score of the match on the user's own board: Red's wins, Black's wins and the
    /// draws.
    pub fn match_score(&self) -> [u32; 3] {
        self.shared().game.match_score(&self.shared().storage)
    }

    pub fn fallback_remark(&self) -> String {
        self.game()
            .fallback_remark_text(self.analysis().as_ref(), self.shared().for_game())
    }

    pub fn computer_wait(&self) -> Option<ComputerWait> {
        self.game().computer_wait(self.shared().for_game())
    }

    pub fn analysis(&self) -> Option<game::AnalysisState> {
        self.game().analysis(self.shared().for_game())
    }

    /// Returns the link that the Copy link button gives.
    pub fn share_link(&self) -> String {
        self.page.link_and_game_to_share().unwrap().0.to_string()
    }

    pub fn board(&self) -> Game {
        match &self.page.screen {
            Screen::Friend(screen) => screen.board.clone(),
            _ => self.record().game_at_cursor(),
        }
    }

    /// Returns the moves on the visible board, such as "4453".
    pub fn moves(&self) -> String {
        write_moves(&self.board())
    }

    /// Returns the names of the current players of Red and Black.
    pub fn player_names(&self) -> [&str; 2] {
        Player::BOTH.map(|side| self.record().players().on_side(side).name())
    }

    /// Returns the moves of the main line and then of each variation, in the order of the move
    /// list.
    pub fn move_lines(&self) -> Vec<String> {
        let outline = self.record().tree.outline();
        outline
            .flatten()
            .iter()
            .map(|branch| write_columns(&branch.moves))
            .collect()
    }

    /// Returns the moves of each stored game that is not deleted, with the most recently played
    /// first.
    pub fn saved_game_moves(&self) -> Vec<String> {
        let kept = stored_games(&self.browser)
            .into_iter()
            .filter(|record| !record.is_deleted());
        kept.map(|record| write_moves(record.game())).collect()
    }

    /// Returns the user's mistakes that have not yet been corrected.
    pub fn uncorrected_mistakes(&self) -> Vec<Game> {
        learn::LearnProgress::load(&self.shared().storage).uncorrected_mistakes()
    }

    /// Returns the row text of each stored game, including the deleted games.
    pub fn saved_game_rows(&self) -> Vec<String> {
        stored_games(&self.browser).iter().map(row_text).collect()
    }
}
