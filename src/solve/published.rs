//! The published perfect-play outcomes of empty boards, from Christophe Steininger's table, which
//! extends John Tromp's.

use super::{Bounds, ColumnBounds};
use crate::rules::{Outcome, Position};

/// The sizes (width, height) on which the first player wins, with four in a row.
const FIRST_PLAYER_WIN_SIZES: &[(u8, u8)] = &[
    (7, 6),
    (8, 5),
    (9, 5),
    (10, 5),
    (10, 6),
    (6, 7),
    (8, 7),
    (9, 7),
    (7, 8),
    (6, 9),
    (8, 9),
    (7, 10),
];
const SECOND_PLAYER_WIN_SIZES: &[(u8, u8)] = &[
    (6, 4),
    (6, 6),
    (8, 4),
    (9, 4),
    (10, 4),
    (8, 6),
    (9, 6),
    (6, 8),
    (8, 8),
    (6, 10),
];
const DRAWN_SIZES: &[(u8, u8)] = &[
    (4, 4),
    (5, 4),
    (7, 4),
    (4, 5),
    (5, 5),
    (6, 5),
    (7, 5),
    (4, 6),
    (5, 6),
    (7, 7),
    (7, 9),
];

/// Returns the published outcome of perfect play, if `position` is an empty board that has one. The
/// solver never relies on these outcomes.
pub fn published_result(position: &Position) -> Option<Outcome> {
    let (rules, first) = (position.rules(), position.to_move());
    let size = (rules.width() as u8, rules.height() as u8);
    let results = [
        (FIRST_PLAYER_WIN_SIZES, Outcome::Win(first)),
        (SECOND_PLAYER_WIN_SIZES, Outcome::Win(first.opponent())),
        (DRAWN_SIZES, Outcome::Draw),
    ];
    let (_, result) = results
        .into_iter()
        .find(|(sizes, _)| sizes.contains(&size))?;
    (rules.connect() == 4 && position.disc_count() == 0).then_some(result)
}

/// Returns the published outcome for the terminal, such as `Black wins, by … published result`.
#[cfg(feature = "cli")]
pub(crate) fn published_result_text(position: &Position) -> Option<String> {
    let credit = "Tromp and Steininger's published result";
    Some(match published_result(position)? {
        Outcome::Win(winner) => format!("{winner} wins, by {credit}"),
        Outcome::Draw => format!("Draw, by {credit}"),
    })
}

/// Returns whether the published outcome is a loss for the side to move, in which case every column
/// loses too.
pub(crate) fn is_published_loss(position: &Position) -> bool {
    published_result(position) == Some(Outcome::Win(position.to_move().opponent()))
}

/// Returns `columns` with their upper bounds lowered, since no column can do better than the
/// position's published outcome. If that outcome is a loss, every column becomes a loss.
pub(crate) fn narrowed_by_published(
    position: &Position,
    columns: &[ColumnBounds],
) -> Vec<ColumnBounds> {
    let ceiling = match published_result(position) {
        _ if is_published_loss(position) => -1,
        Some(Outcome::Draw) => 0,
        _ => i32::MAX,
    };
    let narrowed = |column: &ColumnBounds| ColumnBounds {
        bounds: column.bounds.intersect(Bounds::new(i32::MIN, ceiling)),
        ..*column
    };
    columns.iter().map(narrowed).collect()
}
