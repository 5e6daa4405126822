//! The file of lessons and puzzles. `docs/puzzles.md` gives its format.

use crate::notation::read_columns;
use crate::rules::{Game, Rules};

#[derive(Default)]
pub(super) struct Pack {
    pub lessons: Vec<Lesson>,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    key: String,
    pub title: String,
    pub text: String,
    /// A game whose last move shows the idea.
    pub example: Game,
}

pub(super) struct Entry {
    pub moves: Vec<usize>,
    /// The place of its lesson.
    pub theme: usize,
    pub difficulty: u8,
}

impl Pack {
    /// `None` unless the file holds a puzzle. A line that this release cannot read is passed over.
    pub fn read(text: &str) -> Option<Self> {
        let mut pack = Self::default();
        text.lines().for_each(|line| _ = pack.add(line));
        (!pack.entries.is_empty()).then_some(pack)
    }

    fn add(&mut self, line: &str) -> Option<()> {
        match line.split('|').collect::<Vec<_>>()[..] {
            ["lesson", key, title, moves, text] => {
                let example = Game::from_moves(Rules::STANDARD, read_columns(moves)?).ok()?;
                self.lessons.push(Lesson {
                    key: key.to_owned(),
                    title: title.to_owned(),
                    text: text.to_owned(),
                    example,
                });
            }
            [moves, theme, difficulty] => self.entries.push(Entry {
                moves: read_columns(moves)?,
                theme: self.lessons.iter().position(|lesson| lesson.key == theme)?,
                difficulty: difficulty.parse().ok()?,
            }),
            _ => {}
        }
        Some(())
    }

    /// A puzzle's theme and difficulty, if it is here.
    pub fn rating(&self, game: &Game) -> Option<(usize, u8)> {
        let is_it = |entry: &&Entry| entry.moves == game.moves() && game.rules() == Rules::STANDARD;
        let entry = self.entries.iter().find(is_it)?;
        Some((entry.theme, entry.difficulty))
    }

    /// The puzzle of the day with this number, of middling difficulty. It depends on nothing else.
    pub fn daily(&self, day: u64) -> Option<&Entry> {
        let is_middling = |entry: &&Entry| (2..=4).contains(&entry.difficulty);
        let mut middling = self.entries.iter().filter(is_middling);
        // A prime stride visits every puzzle before any comes again.
        middling.nth((day * 7919).checked_rem(middling.clone().count() as u64)? as usize)
    }
}

impl Entry {
    pub fn game(&self) -> Option<Game> {
        Game::from_moves(Rules::STANDARD, self.moves.clone()).ok()
    }
}
