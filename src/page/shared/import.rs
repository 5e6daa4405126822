//! Text that a person pastes. A worker reads it, so the reader is in neither the first download nor the main thread.

use super::{Shared, Sheet};
use crate::job::{Answer, Kind, Task};
use crate::notation::{MAX_BYTES, write_link};
use crate::page::jobs::Question;
use crate::page::route::{Destination, LinkedGame, Route, TreeRoute, without_variations};
use crate::page::storage::is_export;
use crate::rules::Game;

/// In bytes. It holds a link with some 50,000 variations.
const MOST_KEPT: usize = 32 * MAX_BYTES;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportDraft {
    text: String,
    /// What the worker is asked about the text.
    question: Option<Box<Question>>,
    /// Import has been pressed, and the text is to be opened once it is read.
    pub is_submitted: bool,
}

/// A position and how it was read, or why it was not.
pub type Preview = Result<(LinkedGame, String), String>;

impl Shared {
    pub fn set_draft(&mut self, mut text: String, is_submitted: bool) {
        // Enough of a huge text is kept for it to be refused as too long.
        let end = (MOST_KEPT..text.len()).find(|&end| text.is_char_boundary(end));
        text.truncate(end.unwrap_or(text.len()));
        let question = match self.draft() {
            Some(draft) if draft.text == text => draft.question.clone(),
            _ => self.question_about(&text).map(Box::new),
        };
        if is_submitted {
            self.retry();
        }
        self.sheet = Some(Sheet::Share(ImportDraft {
            text,
            question,
            is_submitted,
        }));
    }

    pub fn draft(&self) -> Option<&ImportDraft> {
        match &self.sheet {
            Some(Sheet::Share(draft)) => Some(draft),
            _ => None,
        }
    }

    pub fn draft_question(&self) -> Option<&Question> {
        self.draft()?.question.as_deref()
    }

    /// `None` while there is nothing to say of the text.
    pub fn preview(&self) -> Option<Preview> {
        let draft = self.draft()?;
        let asked = self.draft_question();
        let why = match asked.and_then(|asked| self.jobs.answer(&asked.game, asked.task)) {
            Some(Answer::Read(Ok(read))) => {
                let made_up = if read.is_order_made_up {
                    read.game.moves().len()
                } else {
                    0
                };
                return Some(Ok((
                    LinkedGame::new(read.game.clone(), made_up),
                    read.account.clone(),
                )));
            }
            Some(Answer::Arranged(Ok(game))) => {
                let account = format!("{}. An edited board.", game.rules().words(self.wording()));
                return Some(Ok((
                    LinkedGame::new(game.clone(), game.moves().len()),
                    account,
                )));
            }
            Some(Answer::Read(Err(why)) | Answer::Arranged(Err((why, _)))) => why,
            _ if is_export(&draft.text) => {
                "these are exported games; open their file with Import games, in Saved games"
            }
            _ if asked.is_none() && draft.is_submitted => "there is nothing to import",
            _ if asked.is_some() && self.jobs.has_failed(Kind::Read) => {
                "the reader could not be loaded; press Import to try again"
            }
            _ => return None,
        };
        Some(Err(why.to_owned()))
    }

    /// Opens the position once Import has been pressed and the text has been read.
    pub fn import_if_ready(&mut self) {
        let submitted = self.draft().filter(|draft| draft.is_submitted);
        if let Some(draft) = submitted
            && let Some(Ok((read, account))) = self.preview()
        {
            let (route, _) = Route::parse(draft.text.trim());
            // A link may name the players and the game too.
            let linked = match route.to {
                Destination::Game(to) => to.opens.filter(|linked| linked.game == read.game),
                to @ Destination::Friend(_) => return self.go(to),
                _ => None,
            };
            self.go_to_game(linked.or(Some(read)), route.settings);
            self.say(format!("Position imported. {account}"));
        }
    }

    fn question_about(&mut self, text: &str) -> Option<Question> {
        let (wording, board) = (self.wording(), Game::new(self.record.game().rules()));
        let text = match Route::parse(text.trim()).0.to {
            _ if text.trim().is_empty() || is_export(text) => return None,
            Destination::Editor(Some(drawn)) => {
                let task = Task::Arrange(drawn.checkers, wording);
                return Some(Question::new(&Game::new(drawn.rules), task));
            }
            Destination::Learn(_, Some(game))
            | Destination::Tree(TreeRoute {
                root: Some(game), ..
            }) => write_link(&game),
            _ if text.len() < MOST_KEPT => without_variations(text).to_owned(),
            _ => text.to_owned(),
        };
        let question = Question::new(&board, Task::Read(self.jobs.ticket(), wording));
        Some(Question { text, ..question })
    }
}
