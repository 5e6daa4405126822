//! Text that a person pastes. A worker reads it, so the reader is in neither the first download nor the main thread.

use super::{Effect, Phase, Screen, State};
use crate::job::{Answer, Kind, Task};
use crate::notation::MAX_BYTES;
use crate::page::record::Letter;
use crate::rules::Game;
use crate::text::Numbering;

#[derive(Default)]
pub(super) struct Draft {
    pub text: String,
    changes: u32,
    /// Import has been pressed, and the text is to be opened once it is read.
    is_submitted: bool,
}

impl Draft {
    pub fn task(&self, numbering: Numbering) -> Option<Task> {
        (!self.text.trim().is_empty()).then_some(Task::Read(self.changes, numbering.into()))
    }

    pub fn set(&mut self, mut text: String) {
        // Enough of a huge text is kept for it to be refused as too long.
        text.truncate(
            (MAX_BYTES + 1..text.len())
                .find(|&end| text.is_char_boundary(end))
                .unwrap_or(text.len()),
        );
        self.changes = self.changes.wrapping_add(u32::from(text != self.text));
        (self.text, self.is_submitted) = (text, false);
    }
}

impl State {
    pub(super) fn import(&mut self, text: String, effects: &mut Vec<Effect>) {
        let is_read = text == self.draft.text && self.phase(Kind::Read) == Some(Phase::Done);
        self.draft.set(text);
        self.draft.is_submitted = true;
        if is_read {
            self.import_if_asked(effects);
        } else if self.phase(Kind::Read) == Some(Phase::Halted) {
            self.retry(effects);
        }
    }

    pub(super) fn import_if_asked(&mut self, effects: &mut Vec<Effect>) {
        let Some(Ok((game, account))) = self.preview().filter(|_| self.draft.is_submitted) else {
            return;
        };
        let (game, account) = (game.clone(), self.settings.colours.recolour(account));
        let letter = Letter::read(self.draft.text.trim());
        self.draft.set(String::new());
        self.receive(game, letter, effects);
        self.navigate(Screen::Game, effects);
        self.say(format!("Position imported. {account}"));
    }

    /// The position in the text and how it was read, or why it was not.
    pub fn preview(&self) -> Option<Result<(&Game, &str), &str>> {
        match self.answer(Kind::Read) {
            Some(Answer::Read(Ok(read))) => Some(Ok((&read.game, &read.account))),
            Some(Answer::Read(Err(why))) => Some(Err(why)),
            _ if self.phase(Kind::Read) == Some(Phase::Halted) && !self.draft.text.is_empty() => {
                Some(Err(
                    "the reader could not be loaded; press Import to try again",
                ))
            }
            _ => (self.draft.is_submitted && self.draft.text.trim().is_empty())
                .then_some(Err("there is nothing to import")),
        }
    }

    /// Why the text was not imported, once Import has been pressed.
    pub fn import_error(&self) -> Option<&str> {
        self.preview()?.err().filter(|_| self.draft.is_submitted)
    }
}
