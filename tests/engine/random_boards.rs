//! Prints random positions in random formats, with and without a typo, and reads them back. Set
//! `BOARD_CASES` to try another number of them.

use crate::common::{any_rules, seeded, unfinished_game};
use connect_four::notation::{Hints, Layout, Reading, interpret};
use connect_four::rules::{Cell, Game, Player, Position, Rules};
use proptest::prelude::*;

/// A way in which another program might print a board.
#[derive(Clone, Debug)]
struct BoardFormat {
    /// The symbols for an empty cell, Red and Black.
    symbols: [&'static str; 3],
    layout: Layout,
    syntax: Syntax,
    /// Whether every second row has a note beside it.
    has_row_notes: bool,
    /// Whether there is a caption under the board.
    has_caption: bool,
}

#[derive(Clone, Copy, Debug)]
enum Syntax {
    PackedPicture,
    SpacedPicture,
    PictureWithBars,
    NestedLists,
    CArray,
    DictionaryWithFlatList,
}

const SYMBOL_SETS: [[&str; 3]; 9] = [
    [".", "r", "b"],
    ["0", "1", "2"],
    ["0.", "1.", "-1."],
    ["None", "'X'", "'O'"],
    ["⚪", "🔴", "🟡"],
    ["_", "X", "O"],
    ["·", "●", "○"],
    ["null", "\"red\"", "\"yellow\""],
    [".", "R", "Y"],
];

impl BoardFormat {
    fn is_picture(&self) -> bool {
        matches!(
            self.syntax,
            Syntax::PackedPicture | Syntax::SpacedPicture | Syntax::PictureWithBars
        )
    }

    /// Returns the cells' symbols as one list for each row or column, in the order of this format's
    /// layout.
    fn cell_lists(&self, position: &Position) -> Vec<Vec<String>> {
        let (width, height) = (position.rules().width(), position.rules().height());
        let symbol = |column, row| {
            self.symbols[position
                .disc(Cell { column, row })
                .map_or(0, |side| 1 + side as usize)]
            .to_owned()
        };
        match self.layout {
            Layout::RowsFromBottom => (0..height)
                .map(|row| (0..width).map(|column| symbol(column, row)).collect())
                .collect(),
            Layout::ColumnsFromBottom if !self.is_picture() => (0..width)
                .map(|column| (0..height).map(|row| symbol(column, row)).collect())
                .collect(),
            _ => (0..height)
                .rev()
                .map(|row| (0..width).map(|column| symbol(column, row)).collect())
                .collect(),
        }
    }

    fn write(&self, lists: &[Vec<String>], rules: Rules) -> String {
        let is_packable = self
            .symbols
            .iter()
            .all(|symbol| symbol.chars().count() == 1);
        let joined = |separator: &str| {
            lists
                .iter()
                .map(|list| list.join(separator))
                .collect::<Vec<_>>()
        };
        let with_notes = |lines: Vec<String>, sign: &str| {
            let note = |(index, line): (usize, String)| {
                if self.has_row_notes && index % 2 == 1 {
                    format!("{line}  {sign} look here")
                } else {
                    line
                }
            };
            lines
                .into_iter()
                .enumerate()
                .map(note)
                .collect::<Vec<_>>()
                .join("\n")
        };
        let body = match self.syntax {
            Syntax::PackedPicture if is_packable => with_notes(joined(""), ""),
            Syntax::PackedPicture | Syntax::SpacedPicture => with_notes(joined(" "), "<-"),
            Syntax::PictureWithBars => with_notes(
                joined(" | ")
                    .iter()
                    .map(|row| format!("| {row} |"))
                    .collect(),
                "",
            ),
            Syntax::NestedLists => format!("[[{}]]", joined(", ").join("], [")),
            Syntax::CArray => format!(
                "state = {{\n{}\n}};",
                with_notes(
                    joined(",")
                        .iter()
                        .map(|list| format!("  {{{list}}},"))
                        .collect(),
                    "//"
                )
            ),
            Syntax::DictionaryWithFlatList => {
                return format!(
                    "{{'rows': {}, 'columns': {}, 'inarow': {}, 'board': [{}]}}",
                    rules.height(),
                    rules.width(),
                    rules.connect(),
                    joined(", ").join(", ")
                );
            }
        };
        let caption = if self.has_caption {
            "\nWhat would Ann play?"
        } else {
            ""
        };
        format!("Line of {}\n{body}{caption}", rules.connect())
    }
}

fn any_board_format() -> impl Strategy<Value = BoardFormat> {
    let layouts = [
        Layout::RowsFromTop,
        Layout::RowsFromBottom,
        Layout::ColumnsFromBottom,
    ];
    let syntaxes = [
        Syntax::PackedPicture,
        Syntax::SpacedPicture,
        Syntax::PictureWithBars,
        Syntax::NestedLists,
        Syntax::CArray,
        Syntax::DictionaryWithFlatList,
    ];
    (
        proptest::sample::select(&SYMBOL_SETS[..]),
        proptest::sample::select(layouts.to_vec()),
        proptest::sample::select(syntaxes.to_vec()),
        0..4_u8,
    )
        .prop_map(|(symbols, layout, syntax, note_flags)| BoardFormat {
            symbols,
            layout,
            syntax,
            has_row_notes: note_flags & 1 != 0,
            has_caption: note_flags & 2 != 0,
        })
}

fn any_game() -> impl Strategy<Value = Game> {
    (any_rules(), 1..=60_usize, any::<u64>()).prop_map(|(rules, percent_filled, seed)| {
        unfinished_game(
            rules.with_first(Player::Red),
            1 + rules.cells() * percent_filled / 100,
            seed,
        )
    })
}

/// Returns whether `reading` has the position of `game`, or else warns that the grid has another
/// possible layout.
fn is_correct_or_marked_ambiguous(reading: &Reading, game: &Game) -> bool {
    reading.game.position() == game.position()
        || reading
            .grid
            .as_ref()
            .is_some_and(|grid| grid.other_layout.is_some())
}

proptest! {
    #![proptest_config(seeded(std::env::var("BOARD_CASES").map_or(2000, |cases| cases.parse().unwrap())))]

    #[test]
    fn a_position_is_read_back_from_any_format_with_notes(game in any_game(), board_format in any_board_format()) {
        let text = board_format.write(&board_format.cell_lists(game.position()), game.rules());
        let reading = interpret(&text, Hints::default()).map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
        prop_assert!(is_correct_or_marked_ambiguous(&reading, &game), "{}\n{}", text, reading);
        prop_assert!(board_format.layout != Layout::RowsFromTop || reading.game.position() == game.position(), "{}", text);
    }

    #[test]
    fn a_typo_gives_an_error_or_the_same_position_and_never_another(
        game in any_game(), board_format in any_board_format(), list: prop::sample::Index, cell: prop::sample::Index, typo_kind in 0..5_usize, stray in "[qtz5789%&@?#]",
    ) {
        let mut lists = board_format.cell_lists(game.position());
        let list = list.get_mut(&mut lists);
        let at = cell.index(list.len());
        match typo_kind {
            0 => drop(list.remove(at)),
            1 => list.insert(at, list[at].clone()),
            2 => list[at] = stray,
            3 => list[at] += &stray,
            _ => list.insert(at, stray),
        }
        let text = board_format.write(&lists, game.rules());
        if let Ok(reading) = interpret(&text, Hints::default()) {
            prop_assert!(is_correct_or_marked_ambiguous(&reading, &game), "{}\n{}", text, reading);
        }
    }
}
