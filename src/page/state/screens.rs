//! The screens, and the addresses that lead to them.

use super::{Drill, Editor, Effect, Notice, Phase, State, WorkerId};
use crate::job::Kind;
use crate::notation::{self, link_value, write_link};
use crate::page::record::Letter;
use crate::page::storage::Order;
use crate::rules::Game;
use crate::text::Numbering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Game,
    SavedGames,
    Puzzles,
    Tree,
    Editor,
}

impl Screen {
    /// How the fragment of the page's address begins on this screen.
    pub const fn fragment(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::SavedGames => "#saved-games",
            Self::Puzzles => "#puzzles",
            Self::Tree => "#tree",
            Self::Editor => "#edit",
        }
    }

    fn at(address: &str) -> Self {
        let others = [Self::SavedGames, Self::Puzzles, Self::Tree, Self::Editor];
        others
            .into_iter()
            .find(|screen| address.contains(screen.fragment()))
            .unwrap_or(Self::Game)
    }
}

impl State {
    pub(super) fn visit(&mut self, address: &str, effects: &mut Vec<Effect>) {
        let has_switches = self.take_switches(address, effects);
        if let Some(link) = Drill::position_in(address) {
            return self.visit_puzzle(&link, effects);
        }
        let (letter, is_position) = (Letter::read(address), notation::names_position(address));
        let game = notation::read_link(if is_position { address } else { "?pos=" });
        match (Screen::at(address), game) {
            (screen @ (Screen::Tree | Screen::Editor), Ok(game)) => {
                self.set_screen(screen, effects);
                self.furnish(if is_position { game } else { self.game.clone() }, address);
                return effects.push(Effect::Navigate(self.fragment()));
            }
            (screen, _) if !is_position && !letter.has_names() => {
                effects.extend(
                    (has_switches && screen == Screen::Game).then_some(Effect::ClearAddress),
                );
                return self.set_screen(screen, effects);
            }
            (_, game) => {
                self.set_screen(Screen::Game, effects);
                match game {
                    Ok(game) => self.receive(game, letter, effects),
                    Err(error) => self.notice = Some(Notice::BadLink(error.to_string())),
                }
            }
        }
        effects.push(Effect::ClearAddress);
    }

    /// Sets what a link turns on or off, and returns whether it names anything of the kind.
    fn take_switches(&mut self, address: &str, effects: &mut Vec<Effect>) -> bool {
        let switch = |name| match link_value(address, name)?.as_str() {
            "1" => Some(true),
            "0" => Some(false),
            _ => None,
        };
        let switches @ [analyze, take_wins, from_one] =
            ["analyze", "take-wins", "columns-from"].map(switch);
        let mut settings = self.settings;
        settings.take_wins = take_wins.unwrap_or(settings.take_wins);
        if let Some(from_one) = from_one {
            settings.numbering = if from_one {
                Numbering::FromOne
            } else {
                Numbering::FromZero
            };
        }
        if settings != self.settings {
            self.configure(settings, effects);
        }
        self.analyzing = analyze.unwrap_or(self.analyzing);
        switches != [None; 3]
    }

    /// The query or fragment that opens the page as it is, with the same figures.
    pub fn link(&self) -> String {
        let numbering = match self.settings.numbering {
            Numbering::FromZero => "&columns-from=0",
            Numbering::FromOne => "",
        };
        match self.screen {
            Screen::Tree | Screen::Editor => self.fragment() + numbering,
            _ if self.shows_analysis() => format!(
                "{}&analyze=1&take-wins={}{numbering}",
                write_link(&self.game),
                u8::from(self.settings.take_wins)
            ),
            _ => write_link(&self.game),
        }
    }

    fn fragment(&self) -> String {
        match (&self.tree, &self.editor) {
            (Some(tree), _) => tree.fragment(),
            (_, Some(editor)) => editor.fragment(),
            _ => self.screen.fragment().to_owned(),
        }
    }

    pub(super) fn navigate(&mut self, screen: Screen, effects: &mut Vec<Effect>) {
        if screen != self.screen {
            let before = effects.len();
            self.set_screen(screen, effects);
            self.furnish(self.game.clone(), "");
            effects.insert(before, Effect::Navigate(self.fragment()));
        }
    }

    /// Gives the tree or the editor its start.
    fn furnish(&mut self, game: Game, address: &str) {
        match self.screen {
            Screen::Tree => self.plant_tree(game, address),
            Screen::Editor => self.editor = Some(Editor::new(&game, address)),
            _ => {}
        }
    }

    fn set_screen(&mut self, screen: Screen, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.screen, screen) == screen {
            return;
        }
        if self.tree.take().is_some() && !self.analyzing {
            self.jobs.forget(Kind::Count, effects);
            effects.push(Effect::Release(WorkerId::Count));
        }
        (self.saved_games, self.sheet, self.editor) = (None, None, None);
        self.puzzles.leave();
        self.until_next_move.dropped = false;
        self.notice
            .take_if(|notice| matches!(notice, Notice::Imported(_)));
        match screen {
            Screen::SavedGames => effects.push(Effect::Store(Order::List)),
            Screen::Puzzles => self.enter_puzzles(effects),
            Screen::Tree if self.phase(Kind::Count) == Some(Phase::Halted) => {
                self.jobs.forget(Kind::Count, effects)
            }
            _ => {}
        }
    }
}
