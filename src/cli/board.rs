//! Draws the board as text for the terminal.

use crate::notation::write_grid_with_symbols;
use crate::rules::{Cell, Game, Player};
use crate::wording::Numbering;
use clap::ValueEnum;
use console::style;
use std::ffi::OsStr;
use std::io::IsTerminal;

/// The capabilities of the terminal on standard output.
#[derive(Clone, Copy)]
pub struct TerminalCapabilities {
    /// Whether standard output is a terminal that understands ANSI escape codes.
    pub supports_escapes: bool,
    pub uses_colour: bool,
}

impl TerminalCapabilities {
    pub fn detect() -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        // The classic Windows console obeys ANSI escape codes only after they are enabled.
        let console_obeys_escapes = enable_ansi_support::enable_ansi_support().is_ok();
        Self::from_environment(
            std::io::stdout().is_terminal(),
            console_obeys_escapes,
            &variable("TERM"),
            &variable("NO_COLOR"),
        )
    }

    /// A terminal that sets `TERM`, as Git Bash does, obeys escape codes even if enabling them on
    /// the Windows console failed.
    fn from_environment(
        is_terminal: bool,
        console_obeys_escapes: bool,
        term: &OsStr,
        no_color: &OsStr,
    ) -> Self {
        let supports_escapes =
            is_terminal && term != "dumb" && (console_obeys_escapes || !term.is_empty());
        Self {
            supports_escapes,
            uses_colour: supports_escapes && no_color.is_empty(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum BoardStyle {
    Plain,
    Xo,
    Pretty,
}

impl BoardStyle {
    /// Returns the characters that stand for Red's and Black's checkers.
    pub const fn checker_symbols(self) -> [char; 2] {
        match self {
            Self::Plain => ['r', 'b'],
            Self::Xo => ['X', 'O'],
            Self::Pretty => ['●', '○'],
        }
    }
}

pub fn column_numbers_text(game: &Game, separator: &str, numbering: Numbering) -> String {
    numbering.join_columns(&Vec::from_iter(0..game.rules().width()), separator)
}

pub fn draw_board(game: &Game, style: BoardStyle, terminal: TerminalCapabilities) -> String {
    let rows = write_grid_with_symbols(game.position(), style.checker_symbols());
    match style {
        BoardStyle::Plain => format!(
            "{} column numbers\n{rows}",
            column_numbers_text(game, " ", Numbering::FromOne)
        ),
        BoardStyle::Xo => format!(
            "{}\n{rows}",
            column_numbers_text(game, " ", Numbering::FromOne)
        ),
        BoardStyle::Pretty => draw_framed_board(game, terminal),
    }
}

/// Draws the board in a frame. Brackets mark the winning checkers and the last move, so that they
/// stand out even without colour.
fn draw_framed_board(game: &Game, terminal: TerminalCapabilities) -> String {
    let (rules, position) = (game.rules(), game.position());
    let mut marked = position.winning_cells();
    marked.extend(game.last_move());
    let border = "───".repeat(rules.width());
    let mut text = format!(
        "  {}\n┌{border}┐\n",
        column_numbers_text(game, "  ", Numbering::FromOne)
    );
    for row in (0..rules.height()).rev() {
        text.push('│');
        for cell in (0..rules.width()).map(|column| Cell { column, row }) {
            let checker = position.disc(cell);
            let mark = checker.map_or('·', |side| {
                BoardStyle::Pretty.checker_symbols()[side.index()]
            });
            let mark = match checker.filter(|_| terminal.uses_colour) {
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
    text + &format!("└{border}┘\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_color_disables_colour_but_not_escape_codes() {
        let terminal = |console_obeys_escapes, term: &str, no_color: &str| {
            let terminal = TerminalCapabilities::from_environment(
                true,
                console_obeys_escapes,
                term.as_ref(),
                no_color.as_ref(),
            );
            (terminal.supports_escapes, terminal.uses_colour)
        };
        assert_eq!(terminal(true, "", ""), (true, true));
        assert_eq!(terminal(true, "", "1"), (true, false));
        assert_eq!(terminal(false, "xterm", "1"), (true, false));
        assert_eq!(terminal(false, "", ""), (false, false));
    }
}
