//! Turns a grid's symbols into a game, by deciding the order of the cells, which symbol belongs to
//! which side, and who moved first.

use super::order;
use super::symbols::{self, Alphabet};
use crate::notation::error::ErrorCause;
use crate::notation::notes::PositionNotes;
use crate::notation::{GridReading, Hints, Layout, Reading, Turn};
use crate::rules::{Cell, Game, Geometry, Player, Rules};

/// The cells of a grid, in the order in which they were written.
pub(super) struct WrittenCells {
    pub symbols: Vec<char>,
    /// The number of cells in each written row or inner list, or `None` if the grid is one flat
    /// list.
    pub row_length: Option<usize>,
    /// Whether the grid was written as an array. An array's inner lists may be columns, whereas the
    /// lines of a picture are taken as rows.
    pub is_array: bool,
    /// The alphabet that was inferred for these cells, or `None` if they use a standard alphabet.
    pub custom_alphabet: Option<Alphabet>,
}

/// One way to interpret a grid's cells, with a layout and an alphabet, in which no checker floats.
struct CandidateReading {
    layout: Layout,
    alphabet: Alphabet,
    rules: Rules,
    /// A bitboard for each of the alphabet's two checker symbols.
    bitboards: [u128; 2],
}

pub(super) fn resolve_cells(
    cells: &WrittenCells,
    notes: PositionNotes,
    hints: Hints,
) -> Result<Reading, ErrorCause> {
    let mut layouts = hints
        .layout
        .map_or(Layout::ALL.to_vec(), |layout| vec![layout]);
    layouts.retain(|layout| cells.is_array || !layout.is_by_columns() || hints.layout.is_some());
    layouts
        .sort_by_key(|&layout| Some(layout) != hints.preferred_layout.filter(|_| cells.is_array));
    let used_symbols = symbols::distinct_symbols(&cells.symbols);
    let mut alphabets: Vec<Alphabet> = Alphabet::all_standard()
        .filter(|_| cells.custom_alphabet.is_none())
        .chain(cells.custom_alphabet)
        .filter(|alphabet| used_symbols.iter().all(|&symbol| alphabet.contains(symbol)))
        .collect();
    // If empty cells are written as 0, prefer an alphabet whose checkers are numbers too. This
    // matters when the grid has no checkers to show which alphabet it uses.
    alphabets
        .sort_by_key(|alphabet| alphabet.is_empty_cell('0') && alphabet.checker_symbols[0] != '1');
    // Keep the most balanced pair of checker counts, for the error message in case every alphabet
    // gives unbalanced counts.
    let count = |side| {
        cells
            .symbols
            .iter()
            .filter(|&&symbol| symbol == side)
            .count()
    };
    let counts = alphabets
        .iter()
        .map(|alphabet| alphabet.checker_symbols.map(count))
        .min_by_key(|[a, b]| a.abs_diff(*b))
        .ok_or(ErrorCause::NoGrid)?;
    alphabets.retain(|alphabet| {
        count(alphabet.checker_symbols[0]).abs_diff(count(alphabet.checker_symbols[1])) <= 1
    });

    let (mut candidates, mut first_error) = (Vec::new(), None);
    for &alphabet in &alphabets {
        for &layout in &layouts {
            match candidate_reading(cells, layout, alphabet, &notes, hints) {
                Ok(candidate) => candidates.push(candidate),
                Err(cause) => _ = first_error.get_or_insert(cause),
            }
        }
    }
    let mut failed: Vec<(&CandidateReading, ErrorCause)> = Vec::new();
    // For a picture, try only the first layout in which no checker floats. Turning the picture
    // upside down could hide a real error in it.
    for candidate in candidates
        .iter()
        .filter(|candidate| cells.is_array || candidate.layout == candidates[0].layout)
    {
        let is_same = |other: &CandidateReading| {
            (other.rules, other.bitboards) == (candidate.rules, candidate.bitboards)
        };
        let has_failed = |(other, cause): &(&CandidateReading, ErrorCause)| {
            is_same(other) && !matches!(cause, ErrorCause::WrongSideToMove(_))
        };
        if failed.iter().any(has_failed) {
            continue;
        }
        match game_for_candidate(candidate, &notes, hints) {
            Ok((game, symbols, is_turn_assumed)) => {
                if is_turn_assumed
                    && hints.first.is_none()
                    && let Some(note) = notes.note_suggesting_black_to_move(symbols)
                {
                    let (note, side) = (note.into(), symbols::symbol_text(symbols[1]));
                    return Err(ErrorCause::AmbiguousTurnNote { note, side });
                }
                let other = candidates.iter().find(|other| {
                    other.alphabet == candidate.alphabet
                        && !is_same(other)
                        && failed
                            .iter()
                            .all(|(failed, _)| failed.layout != other.layout)
                });
                let (layout, other_layout) = (candidate.layout, other.map(|other| other.layout));
                let reading = Reading {
                    game,
                    grid: Some(GridReading {
                        layout,
                        other_layout,
                        symbols: symbols.map(symbols::symbol_text),
                        is_turn_assumed,
                    }),
                    ignored: notes.ignored_notes.clone(),
                };
                return notes
                    .check_consistent_with(&reading, hints)
                    .map(|()| reading);
            }
            Err(ErrorCause::MoveOrderSearchTooLong) => {
                return Err(ErrorCause::MoveOrderSearchTooLong);
            }
            Err(cause) => failed.push((candidate, cause)),
        }
    }
    let first_failure = failed.into_iter().next().map(|(_, cause)| cause);
    Err(first_failure
        .or(first_error)
        .unwrap_or(ErrorCause::UnbalancedCheckerCounts(counts[0], counts[1])))
}

fn candidate_reading(
    cells: &WrittenCells,
    layout: Layout,
    alphabet: Alphabet,
    notes: &PositionNotes,
    hints: Hints,
) -> Result<CandidateReading, ErrorCause> {
    let count = cells.symbols.len();
    let size = match cells.row_length {
        Some(row_length) if layout.is_by_columns() => Some((count / row_length, row_length)),
        Some(row_length) => Some((row_length, count / row_length)),
        None => notes.size,
    };
    let rules = hints.merge_with_stated_rules(size, notes.connect)?;
    let (width, height) = (rules.width(), rules.height());
    if count != rules.cells() {
        return Err(ErrorCause::WrongCellCount {
            count,
            width,
            height,
        });
    }
    let geometry = Geometry::<u128>::new(rules);
    let mut bitboards = [0_u128; 2];
    for (index, symbol) in cells.symbols.iter().enumerate() {
        if let Some(side) = alphabet
            .checker_symbols
            .iter()
            .position(|side| side == symbol)
        {
            let Cell { column, row } = layout.cell_at_index(index, rules);
            bitboards[side] |= geometry.cell_bit(column, row);
        }
    }
    check_no_floating_checkers(&geometry, bitboards).map(|()| CandidateReading {
        layout,
        alphabet,
        rules,
        bitboards,
    })
}

pub(in crate::notation) fn check_no_floating_checkers(
    geometry: &Geometry<u128>,
    bitboards: [u128; 2],
) -> Result<(), ErrorCause> {
    let filled = bitboards[0] | bitboards[1];
    match filled & !(filled << 1) & !geometry.bottom_row {
        0 => Ok(()),
        floating => Err(ErrorCause::FloatingChecker(geometry.first_cell(floating))),
    }
}

/// Chooses the colours and the first player for a candidate reading, and finds an order of moves.
/// Returns the game, the symbols for Red and Black, and whether the side to move was only assumed.
fn game_for_candidate(
    candidate: &CandidateReading,
    notes: &PositionNotes,
    hints: Hints,
) -> Result<(Game, [char; 2], bool), ErrorCause> {
    let stated_turn = hints.to_move.or(notes.to_move);
    let black_moved_first = notes.black_moved_first || hints.first == Some(Player::Black);
    // Each choice says whether the two symbols swap colours, and who moved first. Symbols such as
    // `x` and `o` keep their usual colours if possible. But unless the text or the hints say whose
    // turn it is, the symbol that moved first becomes Red.
    let choices = [
        (false, Player::Red),
        (false, Player::Black),
        (true, Player::Red),
        (true, Player::Black),
    ];
    let is_allowed =
        |&(swapped, first): &(bool, Player)| match candidate.alphabet.symbols_name_colours {
            true => !swapped && (first == Player::Black || !black_moved_first),
            false if black_moved_first => first == Player::Black,
            false => first == Player::Red || stated_turn.is_some(),
        };
    let mut error = None;
    for (swapped, first) in choices.into_iter().filter(is_allowed) {
        let (mut bitboards, mut symbols) =
            (candidate.bitboards, candidate.alphabet.checker_symbols);
        if swapped {
            bitboards.swap(0, 1);
            symbols.swap(0, 1);
        }
        let [first_count, second_count] =
            [first, first.opponent()].map(|side| bitboards[side.index()].count_ones());
        if first_count < second_count {
            continue;
        }
        let rules = candidate.rules.with_first(first);
        let to_move = rules.side_to_move_after((first_count + second_count) as usize);
        let agrees = stated_turn.is_none_or(|stated_turn| {
            stated_turn == Turn::Side(to_move)
                || stated_turn == Turn::Symbol(symbols[to_move.index()])
        });
        match order::find_move_order(rules, bitboards) {
            // Ignore the stated turn if the game is over, because some programs then still name the
            // side that moved last.
            Ok(game) if agrees || game.outcome().is_some() => {
                let is_assumed = first_count == second_count
                    && stated_turn.is_none()
                    && !black_moved_first
                    && error.is_none()
                    && game.outcome().is_none();
                return Ok((game, symbols, is_assumed));
            }
            Ok(_) => {
                error = Some(ErrorCause::WrongSideToMove(
                    symbols::symbol_text(symbols[to_move.index()])
                        .as_str()
                        .into(),
                ))
            }
            Err(ErrorCause::MoveOrderSearchTooLong) => {
                return Err(ErrorCause::MoveOrderSearchTooLong);
            }
            Err(cause) => _ = error.get_or_insert(cause),
        }
    }
    Err(error.unwrap_or(ErrorCause::BlackCannotHaveMovedFirst))
}
