//! Imports a position from text that the user pastes. A worker parses the text, which keeps the
//! parser out of the page's first download and off the main thread.

use super::{DialogKind, Navigation, Notices, retry_workers};
use crate::catalogue::tr;
use crate::job::{Answer, ImportedGame, JobKind, JobSpec};
use crate::notation::pgn::PgnGame;
use crate::notation::{MAX_BYTES, write_link};
use crate::page::jobs::{Jobs, WantedJob};
use crate::page::route::{Destination, LinkedGame, Route, TreeRoute, without_variations_and_notes};
use crate::page::storage::is_export;
use crate::rules::{Game, Rules};
use crate::wording::{Numbering, Wording};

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
            Some(Answer::ParsedPosition(Ok(imported))) => {
                let game = &imported.reading.game;
                // A grid gives no order of moves, so the parser generated one.
                let setup_moves = match imported.reading.grid {
                    Some(_) => game.moves().len(),
                    None => 0,
                };
                let linked = LinkedGame::new(game.clone(), setup_moves);
                Some(Ok((linked, describe_import(imported, wording))))
            }
            Some(Answer::MoveOrder(Ok(game))) => {
                let sentences = [
                    rules_sentence(game.rules(), wording),
                    tr!(wording, "reader-import-edited"),
                ];
                let linked = LinkedGame::new(game.clone(), game.moves().len());
                Some(Ok((linked, sentences.join(" "))))
            }
            Some(Answer::ParsedPosition(Err(error))) if error.is_several_positions() => {
                Some(Err(tr!(wording, "reader-import-several-games")))
            }
            Some(Answer::ParsedPosition(Err(error))) => Some(Err(error.describe(wording))),
            Some(Answer::MoveOrder(Err(error))) => Some(Err(error.describe_for_board(wording))),
            _ => self.reason_for_no_answer(jobs, wording).map(Err),
        }
    }

    fn whole_game(&self, jobs: &Jobs) -> Option<PgnGame> {
        let job = self.wanted_job()?;
        match jobs.answer(&job.game, job.spec)? {
            Answer::ParsedPosition(Ok(imported)) => imported.whole_game.as_deref().cloned(),
            _ => None,
        }
    }

    /// Returns why no worker has parsed the text, or `None` if that is not an error.
    fn reason_for_no_answer(&self, jobs: &Jobs, wording: Wording) -> Option<String> {
        let has_job = self.wanted_job().is_some();
        if is_export(&self.text) {
            Some(tr!(wording, "reader-import-is-export"))
        } else if !has_job && self.is_submitted {
            Some(tr!(wording, "reader-import-nothing"))
        } else if has_job && jobs.has_failed(JobKind::Immediate) {
            Some(tr!(wording, "reader-import-not-loaded"))
        } else {
            None
        }
    }
}

/// Returns the sentences that tell the user how the text was understood.
fn describe_import(imported: &ImportedGame, wording: Wording) -> String {
    let mut sentences = Vec::new();
    // The description of a grid already states its rules.
    if imported.reading.grid.is_none() {
        sentences.push(rules_sentence(imported.reading.game.rules(), wording));
    }
    if imported.is_zero_based_list {
        sentences.push(tr!(wording, "reader-import-from-zero"));
    }
    sentences.extend(imported.reading.sentences(wording));
    sentences.join(" ")
}

fn rules_sentence(rules: Rules, wording: Wording) -> String {
    tr!(
        wording,
        "reader-import-rules",
        rules = rules.describe(wording)
    )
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
        _ => parsing_job(&text, default_rules, wording.numbering, jobs).map(Box::new),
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

/// Opens the imported position, once the user has pressed Import and the text has been parsed. If
/// the text is a whole game, with names or notes, it is returned for the caller to save and open.
pub fn import_if_ready(
    wording: Wording,
    jobs: &Jobs,
    notices: &mut Notices,
    navigation: &mut Navigation,
) -> Option<PgnGame> {
    let draft = notices.import_draft().filter(|draft| draft.is_submitted)?;
    let (parsed, description) = draft.preview(jobs, wording)?.ok()?;
    let whole_game = draft.whole_game(jobs);
    if whole_game.is_none() {
        let (route, _) = Route::parse(draft.text.trim());
        // If the text is a link, it may also carry the players' names and the game's id.
        let linked = match route.destination {
            Destination::Game(to) => to.linked_game.filter(|linked| linked.game == parsed.game),
            to @ Destination::Friend(_) => {
                navigation.go_to(to);
                return None;
            }
            _ => None,
        };
        navigation.go_to_game(linked.or(Some(parsed)), route.settings);
    }
    notices.announce([tr!(wording, "reader-imported"), description].join(" "));
    whole_game
}

fn parsing_job(
    text: &str,
    default_rules: Rules,
    numbering: Numbering,
    jobs: &mut Jobs,
) -> Option<WantedJob> {
    let text = match Route::parse(text.trim()).0.destination {
        _ if text.trim().is_empty() || is_export(text) => return None,
        // A link in a tag or a note of a PGN game is not what the user wants to open.
        _ if text.contains(['[', '{']) => text.to_owned(),
        Destination::Editor(Some(drawn)) => {
            let spec = JobSpec::FindMoveOrder(drawn.checkers);
            return Some(WantedJob::new(&Game::new(drawn.rules), spec));
        }
        Destination::Learn(_, Some(game))
        | Destination::Tree(TreeRoute {
            root: Some(game), ..
        }) => write_link(&game),
        _ if text.len() < MAX_IMPORT_TEXT_BYTES => without_variations_and_notes(text).to_owned(),
        _ => text.to_owned(),
    };
    let spec = JobSpec::ParsePosition(jobs.next_ticket(), numbering);
    let job = WantedJob::new(&Game::new(default_rules), spec);
    Some(WantedJob { text, ..job })
}
