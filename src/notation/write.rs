//! Writes games and positions as text that [`read`](super::read) accepts.

use crate::rules::{Cell, Game, Player, Position};
use crate::wording::Numbering;

/// The moves as digits counted from 1, such as `4453`, with `j` for column 10.
pub fn write_moves(game: &Game) -> String {
    write_columns(game.moves())
}

/// Writes each column as one character, like [`write_moves`]: `1` to `9`, or `j` for the tenth.
pub fn write_columns(columns: &[usize]) -> String {
    Numbering::FromOne.moves_text(columns)
}

/// Writes the moves in the given `numbering`, followed by the rules if they are not the standard
/// ones: `4453 (8x8, 4 in a row)`.
pub fn write_move_list(game: &Game, numbering: Numbering) -> String {
    let moves = numbering.moves_text(game.moves());
    match game.rules() {
        crate::rules::Rules::STANDARD => moves,
        rules if moves.is_empty() => format!("({rules})"),
        rules => format!("{moves} ({rules})"),
    }
}

/// Reads exactly what [`write_columns`] writes.
#[cfg(any(feature = "app", test))]
pub fn read_columns(text: &str) -> Option<Vec<usize>> {
    let column = |byte| b"123456789j".iter().position(|&symbol| symbol == byte);
    text.bytes().map(column).collect()
}

/// Writes the query string that opens the game on the page, such as `?pos=4453&size=7x6&connect=4`.
/// It ends with `&first=black` if Black moved first.
pub fn write_link(game: &Game) -> String {
    let (moves, rules) = (write_moves(game), game.rules());
    let first = match rules.first() {
        Player::Red => "",
        Player::Black => "&first=black",
    };
    format!(
        "?pos={moves}&size={}&connect={}{first}",
        rules.size_label(),
        rules.connect()
    )
}

/// Writes the board as rows of `r`, `b` and `.`, top row first. A title such as `Line of 5` comes
/// first if the line length is not the default, and `Black moved first` if Black did.
pub fn write_grid(position: &Position) -> String {
    let rules = position.rules();
    let mut title = match rules.has_default_line() {
        true => String::new(),
        false => format!("Line of {}\n", rules.connect()),
    };
    if rules.first() == Player::Black {
        title += "Black moved first\n";
    }
    title + &write_grid_with_symbols(position, ['r', 'b'])
}

/// Writes the board as rows of cells separated by spaces, top row first. `symbols` holds the
/// symbols for Red and for Black.
pub(crate) fn write_grid_with_symbols(position: &Position, symbols: [char; 2]) -> String {
    let rules = position.rules();
    let mut text = String::new();
    for row in (0..rules.height()).rev() {
        for column in 0..rules.width() {
            let checker = position.disc(Cell { column, row });
            text.push(checker.map_or('.', |side: Player| symbols[side.index()]));
            text.push(if column + 1 < rules.width() {
                ' '
            } else {
                '\n'
            });
        }
    }
    text
}
