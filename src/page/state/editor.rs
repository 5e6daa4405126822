//! The board editor's screen. A worker finds a game that leads to its checkers, or why none does.

use super::{Effect, Phase, Screen, State};
use crate::job::{Answer, Kind, Task};
use crate::notation::{link_value, write_link};
use crate::page::record::Letter;
use crate::rules::{Cell, Checkers, Game, Player, Rules};

#[derive(Clone, Copy, Debug)]
pub enum EditAction {
    /// What a tap is to put in a cell; `None` erases.
    Take(Option<Player>),
    Tap(Cell),
    SetToMove(Player),
    Resize(Rules),
    Clear,
    Use,
}

#[derive(Clone, Copy)]
pub struct Editor {
    /// The side that they name as first is the one to move.
    pub rules: Rules,
    pub checkers: Checkers,
    pub tool: Option<Player>,
}

/// For an empty cell, Red and Black.
const SYMBOLS: [char; 3] = ['-', 'r', 'b'];

impl Editor {
    /// The board of `game`, unless `address` has cells of its own.
    pub(super) fn new(game: &Game, address: &str) -> Self {
        let cells = link_value(address, "edit");
        let mut symbols = cells.as_deref().map(str::chars);
        let checkers = Checkers::of(game.rules(), &mut |cell| match &mut symbols {
            None => game.position().disc(cell),
            Some(symbols) => {
                let symbol = symbols.next();
                Player::BOTH
                    .into_iter()
                    .find(|side| symbol == Some(SYMBOLS[side.index() + 1]))
            }
        });
        let named = link_value(address, "to-move").and_then(|side| side.parse().ok());
        let to_move = named.unwrap_or(game.position().to_move());
        Self {
            rules: game.rules().with_first(to_move),
            checkers,
            tool: Some(to_move),
        }
    }

    pub(super) fn fragment(&self) -> String {
        let symbol = |cell| SYMBOLS[self.checkers.at(cell).map_or(0, |side| side.index() + 1)];
        let cells: String = Checkers::cells(self.rules).map(symbol).collect();
        let rules = write_link(&Game::new(self.rules.with_first(Player::Red)));
        format!(
            "#edit={}{}&to-move={}",
            cells.trim_end_matches(SYMBOLS[0]),
            &rules["?pos=".len()..],
            self.rules.first().key()
        )
    }

    pub(super) fn job(&self) -> (Game, Task) {
        (
            Game::new(self.rules),
            Task::Arrange(self.checkers, crate::text::Wording::default()),
        )
    }

    /// Changes the cells, and gives the move to a side that then has fewer checkers.
    fn redraw(&mut self, checker: &mut dyn FnMut(Cell) -> Option<Player>) {
        self.checkers = Checkers::of(self.rules, checker);
        for side in Player::BOTH {
            if self.checkers.count(side) < self.checkers.count(side.opponent()) {
                self.rules = self.rules.with_first(side);
            }
        }
    }
}

impl State {
    pub(super) fn edit(&mut self, action: EditAction, effects: &mut Vec<Effect>) {
        let Some(editor) = &mut self.editor else {
            return;
        };
        let Editor {
            rules,
            checkers,
            tool,
        } = *editor;
        match action {
            EditAction::Take(tool) => editor.tool = tool,
            // A second tap takes the checker off again.
            EditAction::Tap(tapped) => editor.redraw(&mut |cell| match checkers.at(cell) {
                checker if cell == tapped => tool.filter(|_| tool != checker),
                checker => checker,
            }),
            EditAction::SetToMove(side) => editor.rules = rules.with_first(side),
            EditAction::Resize(size) => {
                editor.rules = size.with_first(rules.first());
                editor.redraw(&mut |cell| checkers.at(cell));
            }
            EditAction::Clear => editor.checkers = Checkers::default(),
            EditAction::Use => return self.use_edited(effects),
        }
        effects.push(Effect::Navigate(editor.fragment()));
    }

    fn use_edited(&mut self, effects: &mut Vec<Effect>) {
        if let Some(Answer::Arranged(Ok(game))) = self.answer(Kind::Read) {
            // An unchanged board keeps its game, with the order of its moves.
            if game.position() != self.game.position() {
                self.receive(game.clone(), Letter::default(), effects);
            }
            self.navigate(Screen::Game, effects);
        }
    }

    pub const fn editor(&self) -> Option<Editor> {
        self.editor
    }

    /// How the edited board stands: words for one that can arise, or else for the fault and its cell.
    pub fn edited(&self) -> Option<Result<String, (String, Option<Cell>)>> {
        let wording = self.settings.wording();
        Some(match self.answer(Kind::Read) {
            Some(Answer::Arranged(Ok(game))) => Ok(wording.reword(&format!(
                "This board can arise. {}.",
                super::words::standing_words(game.position())
            ))),
            Some(Answer::Arranged(Err((why, cell)))) => Err((
                wording.reword(&format!("This board cannot be used: {why}.")),
                *cell,
            )),
            _ if self.phase(Kind::Read) == Some(Phase::Halted) => {
                Err(("This board could not be checked.".to_owned(), None))
            }
            _ => return None,
        })
    }
}
