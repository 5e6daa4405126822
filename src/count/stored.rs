//! Looks up exact counts that take too long to compute on demand. `scripts/build-counts` writes
//! their file, and docs/large-counts.md describes it.

use super::{ColumnCount, Counts, Method, Options, Report, Status, Tally};
use crate::rules::{Player, Position};

const STORED_COUNTS_TEXT: &str = include_str!("../../assets/counts.txt");

/// Returns a report of the stored counts of every column of `position`, if the file has them and
/// `options` allow their use.
pub(crate) fn stored_report(position: &Position, options: Options) -> Option<Report> {
    // A user picks the recursive or the estimating method to see it work, so those never use the
    // file. The file also has no counts with `take_wins`.
    let is_wanted = options.use_stored
        && matches!(options.method, Method::Auto | Method::Exact)
        && !options.take_wins;
    if !is_wanted || position.rules().connect() != 4 || position.disc_count() > 1 {
        return None;
    }
    let columns = 0..position.rules().width();
    let first_move = columns
        .clone()
        .find(|&candidate| position.column_height(candidate) > 0);
    let look_up = |column| {
        let moves = Vec::from_iter(first_move.into_iter().chain([column]));
        let tally = Some(Tally::Exact(stored_counts_after(position, &moves)?));
        Some(ColumnCount { column, tally })
    };
    Some(Report {
        columns: columns.map(look_up).collect::<Option<_>>()?,
        status: Status::Complete,
        progress: 1.0,
        stored: true,
    })
}

/// Returns the stored counts of the games that begin with `moves`, under the rules of `position`.
fn stored_counts_after(position: &Position, moves: &[usize]) -> Option<Counts> {
    let rules = position.rules();
    let as_played: String = moves
        .iter()
        .map(|column| (column + 1).to_string())
        .collect();
    let mirrored: String = moves
        .iter()
        .map(|column| (rules.width() - column).to_string())
        .collect();
    let key = format!("{} {} ", rules.size_label(), as_played.min(mirrored));
    let line = STORED_COUNTS_TEXT
        .lines()
        .find_map(|line| line.strip_prefix(&key))?;
    let mut figures = line.split(' ').map(|figure| figure.parse().ok());
    let mut counts = Counts {
        red_wins: figures.next()??,
        black_wins: figures.next()??,
        draws: figures.next()??,
        calls: figures.next()??,
    };
    // In the file, Red moves first.
    if rules.first() == Player::Black {
        std::mem::swap(&mut counts.red_wins, &mut counts.black_wins);
    }
    Some(counts)
}
