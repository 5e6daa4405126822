//! Turns a grid's symbols into a game, by deciding the order of the cells, which symbol belongs to
//! which side, and who moved first.

use super::order;
use super::symbols::{self, Alphabet};
use crate::notation::captions::PositionCaptions;
use crate::notation::error::ErrorCause;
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

impl CandidateReading {
    fn has_same_board_as(&self, other: &Self) -> bool {
        self.rules == other.rules && self.bitboards == other.bitboards
    }
}

/// A candidate reading for which no game was found.
struct FailedCandidate<'a> {
    candidate: &'a CandidateReading,
    cause: ErrorCause,
}

impl FailedCandidate<'_> {
    /// Whether `other` need not be tried, because its board has already failed. A wrong side to
    /// move does not count, because that also depends on the alphabet.
    fn rules_out(&self, other: &CandidateReading) -> bool {
        self.candidate.has_same_board_as(other)
            && !matches!(self.cause, ErrorCause::WrongSideToMove(_))
    }
}

/// A game that leads to a candidate reading's board.
struct FoundGame {
    game: Game,
    /// The grid's symbols for Red and for Black.
    symbols: [char; 2],
    is_turn_assumed: bool,
}

pub(super) fn resolve_cells(
    cells: &WrittenCells,
    captions: PositionCaptions,
    hints: Hints,
) -> Result<Reading, ErrorCause> {
    let layouts = layouts_to_try(cells, hints);
    let mut alphabets = alphabets_that_fit(cells);
    // Keep the most balanced pair of checker counts, for the error message in case every alphabet
    // gives unbalanced counts.
    let counts = alphabets
        .iter()
        .map(|alphabet| checker_counts(cells, alphabet))
        .min_by_key(|[a, b]| a.abs_diff(*b))
        .ok_or(ErrorCause::NoGrid)?;
    alphabets.retain(|alphabet| {
        let [a, b] = checker_counts(cells, alphabet);
        a.abs_diff(b) <= 1
    });

    let mut candidates = Vec::new();
    let mut first_error = None;
    for &alphabet in &alphabets {
        for &layout in &layouts {
            match candidate_reading(cells, layout, alphabet, &captions, hints) {
                Ok(candidate) => candidates.push(candidate),
                Err(cause) => first_error = first_error.or(Some(cause)),
            }
        }
    }
    read_first_playable(&candidates, cells.is_array, &captions, hints).unwrap_or_else(|| {
        Err(first_error.unwrap_or(ErrorCause::UnbalancedCheckerCounts(counts[0], counts[1])))
    })
}

/// Returns the layouts that the cells may be in, most likely first.
fn layouts_to_try(cells: &WrittenCells, hints: Hints) -> Vec<Layout> {
    if let Some(layout) = hints.layout {
        return vec![layout];
    }
    let mut layouts = Layout::ALL.to_vec();
    if cells.is_array {
        layouts.sort_by_key(|&layout| Some(layout) != hints.preferred_layout);
    } else {
        layouts.retain(|layout| !layout.is_by_columns());
    }
    layouts
}

/// Returns the alphabets that have every symbol that the cells use, most likely first.
fn alphabets_that_fit(cells: &WrittenCells) -> Vec<Alphabet> {
    let used_symbols = symbols::distinct_symbols(&cells.symbols);
    let fits = |alphabet: &Alphabet| used_symbols.iter().all(|&symbol| alphabet.contains(symbol));
    let mut alphabets: Vec<Alphabet> = match cells.custom_alphabet {
        Some(custom) => [custom].into_iter().filter(fits).collect(),
        None => Alphabet::all_standard().filter(fits).collect(),
    };
    // If empty cells are written as 0, prefer an alphabet whose checkers are numbers too. This
    // matters when the grid has no checkers to show which alphabet it uses.
    alphabets
        .sort_by_key(|alphabet| alphabet.is_empty_cell('0') && alphabet.checker_symbols[0] != '1');
    alphabets
}

fn checker_counts(cells: &WrittenCells, alphabet: &Alphabet) -> [usize; 2] {
    alphabet.checker_symbols.map(|checker| {
        cells
            .symbols
            .iter()
            .filter(|&&symbol| symbol == checker)
            .count()
    })
}

/// Reads the first of `candidates` that a game can lead to. If they all fail, returns the first
/// one's error. Returns `None` if there are no candidates.
fn read_first_playable(
    candidates: &[CandidateReading],
    is_array: bool,
    captions: &PositionCaptions,
    hints: Hints,
) -> Option<Result<Reading, ErrorCause>> {
    let first_layout = candidates.first()?.layout;
    let mut failures: Vec<FailedCandidate> = Vec::new();
    for candidate in candidates {
        // For a picture, try only the first layout in which no checker floats. Turning the picture
        // upside down could hide a real error in it.
        if !is_array && candidate.layout != first_layout {
            continue;
        }
        if failures.iter().any(|failure| failure.rules_out(candidate)) {
            continue;
        }
        match game_for_candidate(candidate, captions, hints) {
            Ok(found) => {
                let other_layout = other_possible_layout(candidate, candidates, &failures);
                return Some(checked_reading(
                    found,
                    candidate.layout,
                    other_layout,
                    captions,
                    hints,
                ));
            }
            Err(cause @ ErrorCause::MoveOrderSearchTooLong) => return Some(Err(cause)),
            Err(cause) => failures.push(FailedCandidate { candidate, cause }),
        }
    }
    failures
        .into_iter()
        .next()
        .map(|failure| Err(failure.cause))
}

/// Returns a layout that has not failed, and in which the alphabet of `chosen` gives another board.
fn other_possible_layout(
    chosen: &CandidateReading,
    candidates: &[CandidateReading],
    failures: &[FailedCandidate],
) -> Option<Layout> {
    let has_failed = |layout: Layout| {
        failures
            .iter()
            .any(|failure| failure.candidate.layout == layout)
    };
    candidates
        .iter()
        .filter(|other| other.alphabet == chosen.alphabet && !other.has_same_board_as(chosen))
        .map(|other| other.layout)
        .find(|&layout| !has_failed(layout))
}

/// Builds the reading for `found`. Returns an error if a caption contradicts it, or casts doubt on
/// a side to move that was only assumed.
fn checked_reading(
    found: FoundGame,
    layout: Layout,
    other_layout: Option<Layout>,
    captions: &PositionCaptions,
    hints: Hints,
) -> Result<Reading, ErrorCause> {
    if found.is_turn_assumed
        && hints.first.is_none()
        && let Some(caption) = captions.caption_suggesting_black_to_move(found.symbols)
    {
        return Err(ErrorCause::AmbiguousTurnCaption {
            caption: caption.into(),
            side: symbols::symbol_text(found.symbols[Player::Black.index()]),
        });
    }
    let reading = Reading {
        game: found.game,
        grid: Some(GridReading {
            layout,
            other_layout,
            symbols: found.symbols.map(symbols::symbol_text),
            is_turn_assumed: found.is_turn_assumed,
        }),
        ignored: captions.ignored_captions.clone(),
    };
    captions.check_consistent_with(&reading, hints)?;
    Ok(reading)
}

fn candidate_reading(
    cells: &WrittenCells,
    layout: Layout,
    alphabet: Alphabet,
    captions: &PositionCaptions,
    hints: Hints,
) -> Result<CandidateReading, ErrorCause> {
    let count = cells.symbols.len();
    let size = match cells.row_length {
        Some(row_length) if layout.is_by_columns() => Some((count / row_length, row_length)),
        Some(row_length) => Some((row_length, count / row_length)),
        None => captions.size,
    };
    let rules = hints.merge_with_stated_rules(size, captions.connect)?;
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

pub(super) fn check_no_floating_checkers(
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
fn game_for_candidate(
    candidate: &CandidateReading,
    captions: &PositionCaptions,
    hints: Hints,
) -> Result<FoundGame, ErrorCause> {
    let stated_turn = hints.to_move.or(captions.to_move);
    let black_moved_first = captions.black_moved_first || hints.first == Some(Player::Black);
    let choices = side_choices(
        &candidate.alphabet,
        black_moved_first,
        stated_turn.is_some(),
    );
    let mut error = None;
    for SideChoice {
        swaps_symbols,
        first,
    } in choices
    {
        let mut bitboards = candidate.bitboards;
        let mut symbols = candidate.alphabet.checker_symbols;
        if swaps_symbols {
            bitboards.swap(0, 1);
            symbols.swap(0, 1);
        }
        let first_count = bitboards[first.index()].count_ones();
        let second_count = bitboards[first.opponent().index()].count_ones();
        if first_count < second_count {
            continue;
        }
        let rules = candidate.rules.with_first(first);
        let game = match order::find_move_order(rules, bitboards) {
            Ok(game) => game,
            Err(cause @ ErrorCause::MoveOrderSearchTooLong) => return Err(cause),
            Err(cause) => {
                error = error.or(Some(cause));
                continue;
            }
        };
        let to_move = rules.side_to_move_after((first_count + second_count) as usize);
        let symbol_to_move = symbols[to_move.index()];
        let contradicts_stated_turn = stated_turn.is_some_and(|turn| {
            turn != Turn::Side(to_move) && turn != Turn::Symbol(symbol_to_move)
        });
        // Ignore the stated turn if the game is over, because some programs then still name the
        // side that moved last.
        let is_over = game.outcome().is_some();
        if contradicts_stated_turn && !is_over {
            let side = symbols::symbol_text(symbol_to_move);
            error = Some(ErrorCause::WrongSideToMove(side.as_str().into()));
            continue;
        }
        let is_turn_assumed = first_count == second_count
            && stated_turn.is_none()
            && !black_moved_first
            && error.is_none()
            && !is_over;
        return Ok(FoundGame {
            game,
            symbols,
            is_turn_assumed,
        });
    }
    Err(error.unwrap_or(ErrorCause::BlackCannotHaveMovedFirst))
}

/// A choice of the colours that an alphabet's symbols stand for, and of who moved first.
struct SideChoice {
    /// Whether the alphabet's first checker symbol is Black rather than Red.
    swaps_symbols: bool,
    first: Player,
}

/// Iterates over the choices that are allowed, in order of preference. Symbols such as `x` and `o`
/// keep their usual colours if possible. But unless the text or the hints say whose turn it is, the
/// symbol that moved first becomes Red.
fn side_choices(
    alphabet: &Alphabet,
    black_moved_first: bool,
    is_turn_stated: bool,
) -> impl Iterator<Item = SideChoice> {
    let may_swap = !alphabet.symbols_name_colours;
    let black_may_be_first = black_moved_first || is_turn_stated || alphabet.symbols_name_colours;
    [false, true]
        .into_iter()
        .filter(move |&swaps_symbols| may_swap || !swaps_symbols)
        .flat_map(|swaps_symbols| {
            [Player::Red, Player::Black].map(|first| SideChoice {
                swaps_symbols,
                first,
            })
        })
        .filter(move |choice| match choice.first {
            Player::Red => !black_moved_first,
            Player::Black => black_may_be_first,
        })
}
