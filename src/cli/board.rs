//! Draws the board as text for the terminal.

use crate::notation::grid_with;
use crate::rules::{Cell, Game, Player};
use crate::text::Numbering;
use clap::ValueEnum;
use console::style;
use std::ffi::OsStr;
use std::io::IsTerminal;

/// The capabilities of the terminal on standard output.
#[derive(Clone, Copy)]
pub struct Screen {
    /// Whether standard output is a terminal that understands ANSI escape codes.
    pub live: bool,
    pub colour: bool,
}

impl Screen {
    pub fn detect() -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        // The classic Windows console obeys ANSI escape codes only after they are enabled.
        let obeys = enable_ansi_support::enable_ansi_support().is_ok();
        Self::of(
            std::io::stdout().is_terminal(),
            obeys,
            &variable("TERM"),
            &variable("NO_COLOR"),
        )
    }

    /// A terminal that sets `TERM`, as Git Bash does, obeys escape codes even if enabling them on
    /// the Windows console failed.
    fn of(is_terminal: bool, console_obeys: bool, term: &OsStr, no_color: &OsStr) -> Self {
        let live = is_terminal && term != "dumb" && (console_obeys || !term.is_empty());
        Self {
            live,
            colour: live && no_color.is_empty(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Style {
    Plain,
    Xo,
    Pretty,
}

impl Style {
    /// Returns the characters that stand for Red's and Black's checkers.
    pub const fn checkers(self) -> [char; 2] {
        match self {
            Self::Plain => ['r', 'b'],
            Self::Xo => ['X', 'O'],
            Self::Pretty => ['●', '○'],
        }
    }
}

pub fn column_numbers(game: &Game, gap: &str, numbering: Numbering) -> String {
    numbering.list(&Vec::from_iter(0..game.rules().width()), gap)
}

pub fn draw(game: &Game, style: Style, screen: Screen) -> String {
    let rows = grid_with(game.position(), style.checkers());
    match style {
        Style::Plain => format!(
            "{} column numbers\n{rows}",
            column_numbers(game, " ", Numbering::FromOne)
        ),
        Style::Xo => format!("{}\n{rows}", column_numbers(game, " ", Numbering::FromOne)),
        Style::Pretty => boxed(game, screen),
    }
}

/// Draws the board in a frame. Brackets mark the winning checkers and the last move, so that they
/// stand out even without colour.
fn boxed(game: &Game, screen: Screen) -> String {
    let (rules, position) = (game.rules(), game.position());
    let mut marked = position.winning_cells();
    marked.extend(game.last_move());
    let rule = "───".repeat(rules.width());
    let mut text = format!(
        "  {}\n┌{rule}┐\n",
        column_numbers(game, "  ", Numbering::FromOne)
    );
    for row in (0..rules.height()).rev() {
        text.push('│');
        for cell in (0..rules.width()).map(|column| Cell { column, row }) {
            let checker = position.disc(cell);
            let mark = checker.map_or('·', |side| Style::Pretty.checkers()[side.index()]);
            let mark = match checker.filter(|_| screen.colour) {
                Some(Player::Red) => style(mark).red().bold().force_styling(true).to_string(),
                Some(Player::Black) => style(mark).bold().force_styling(true).to_string(),
                None => mark.into(),
            };
            text += &if marked.contains(&cell) {
                format!("[{mark}]")
            } else {
                format!(" {mark} ")
            };
        }
        text += "│\n";
    }
    text + &format!("└{rule}┘\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_color_takes_only_the_colour_from_a_windows_terminal() {
        let screen = |console_obeys, term: &str, no_color: &str| {
            let screen = Screen::of(true, console_obeys, term.as_ref(), no_color.as_ref());
            (screen.live, screen.colour)
        };
        assert_eq!(screen(true, "", ""), (true, true));
        assert_eq!(screen(true, "", "1"), (true, false));
        assert_eq!(screen(false, "xterm", "1"), (true, false));
        assert_eq!(screen(false, "", ""), (false, false));
    }
}
