//! Imports a position from text that the user pastes. A worker parses the text, which keeps the
//! parser out of the page's first download and off the main thread.

use super::{DialogKind, Navigation, Notices, retry_workers};
use crate::job::{Answer, JobKind, JobSpec};
use crate::notation::{MAX_BYTES, write_link};
use crate::page::jobs::{Jobs, WantedJob};
use crate::page::route::{Destination, LinkedGame, Route, TreeRoute, without_variations};
use crate::page::storage::is_export;
use crate::rules::{Game, Rules};
use crate::text::Wording;

/// Text in the import field is cut off at this length, which is enough for a link with about 50,000
/// variations.
const MAX_IMPORT_TEXT_BYTES: usize = 32 * MAX_BYTES;

/// The text in the Share dialog's import field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportDraft {
    text: String,
    parsing_job: Option<Box<WantedJob>>,
    is_submitted: bool,
}

/// The parsed position with a description of how the text was understood, or an error message.
pub type ImportPreview = Result<(LinkedGame, String), String>;

impl ImportDraft {
    /// Returns the job that parses the text, if there is anything to parse.
    pub fn wanted_job(&self) -> Option<&WantedJob> {
        self.parsing_job.as_deref()
    }

    /// Returns whether the user has pressed Import. The position then opens as soon as it is
    /// parsed.
    pub const fn is_submitted(&self) -> bool {
        self.is_submitted
    }

    /// Returns what the text would import, or `None` while the text is blank or still being parsed.
    pub fn preview(&self, jobs: &Jobs, wording: Wording) -> Option<ImportPreview> {
        let job = self.wanted_job();
        match job.and_then(|job| jobs.answer(&job.game, job.spec)) {
            Some(Answer::ParsedPosition(Ok(parsed))) => {
                let setup_moves = if parsed.is_move_order_generated {
                    parsed.game.moves().len()
                } else {
                    0
                };
                let linked = LinkedGame::new(parsed.game.clone(), setup_moves);
                Some(Ok((linked, parsed.description.clone())))
            }
            Some(Answer::MoveOrder(Ok(game))) => {
                let description = format!("{}. An edited board.", game.rules().describe(wording));
                let linked = LinkedGame::new(game.clone(), game.moves().len());
                Some(Ok((linked, description)))
            }
            Some(Answer::ParsedPosition(Err(error)) | Answer::MoveOrder(Err((error, _)))) => {
                Some(Err(error.clone()))
            }
            _ => Some(Err(self.reason_for_no_answer(jobs)?.to_owned())),
        }
    }

    /// Returns why no worker has parsed the text, or `None` if that is not an error.
    fn reason_for_no_answer(&self, jobs: &Jobs) -> Option<&'static str> {
        let has_job = self.wanted_job().is_some();
        if is_export(&self.text) {
            Some("these are exported games; open their file with Import games, in Saved games")
        } else if !has_job && self.is_submitted {
            Some("there is nothing to import")
        } else if has_job && jobs.has_failed(JobKind::Immediate) {
            Some("the reader could not be loaded; press Import to try again")
        } else {
            None
        }
    }
}

/// Opens the Share dialog with `text` in its import field. If the text does not give the board's
/// size, it is parsed with `default_rules`.
pub fn set_import_text(
    mut text: String,
    is_submitted: bool,
    default_rules: Rules,
    wording: Wording,
    jobs: &mut Jobs,
    notices: &mut Notices,
) {
    // What remains of a huge text is still long enough for the parser to refuse it as too long.
    let end = (MAX_IMPORT_TEXT_BYTES..text.len()).find(|&end| text.is_char_boundary(end));
    text.truncate(end.unwrap_or(text.len()));
    let job = match notices.import_draft() {
        Some(draft) if draft.text == text => draft.parsing_job.clone(),
        _ => parsing_job(&text, default_rules, wording, jobs).map(Box::new),
    };
    if is_submitted {
        retry_workers(jobs, notices);
    }
    notices.open_dialog(DialogKind::Share(ImportDraft {
        text,
        parsing_job: job,
        is_submitted,
    }));
}

/// Opens the imported position, once the user has pressed Import and the text has been parsed.
pub fn import_if_ready(
    wording: Wording,
    jobs: &Jobs,
    notices: &mut Notices,
    navigation: &mut Navigation,
) {
    if let Some(draft) = notices.import_draft().filter(|draft| draft.is_submitted)
        && let Some(Ok((parsed, description))) = draft.preview(jobs, wording)
    {
        let (route, _) = Route::parse(draft.text.trim());
        // If the text is a link, it may also carry the players' names and the game's id.
        let linked = match route.destination {
            Destination::Game(to) => to.linked_game.filter(|linked| linked.game == parsed.game),
            to @ Destination::Friend(_) => return navigation.go_to(to),
            _ => None,
        };
        navigation.go_to_game(linked.or(Some(parsed)), route.settings);
        notices.announce(format!("Position imported. {description}"));
    }
}

fn parsing_job(
    text: &str,
    default_rules: Rules,
    wording: Wording,
    jobs: &mut Jobs,
) -> Option<WantedJob> {
    let text = match Route::parse(text.trim()).0.destination {
        _ if text.trim().is_empty() || is_export(text) => return None,
        Destination::Editor(Some(drawn)) => {
            let spec = JobSpec::FindMoveOrder(drawn.checkers, wording);
            return Some(WantedJob::new(&Game::new(drawn.rules), spec));
        }
        Destination::Learn(_, Some(game))
        | Destination::Tree(TreeRoute {
            root: Some(game), ..
        }) => write_link(&game),
        _ if text.len() < MAX_IMPORT_TEXT_BYTES => without_variations(text).to_owned(),
        _ => text.to_owned(),
    };
    let spec = JobSpec::ParsePosition(jobs.next_ticket(), wording);
    let job = WantedJob::new(&Game::new(default_rules), spec);
    Some(WantedJob { text, ..job })
}
