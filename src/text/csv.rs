//! Writes counts as CSV, for both the page and the terminal program. No field contains text that a
//! user typed, so none needs escaping.

use super::figure::Quantity;
use crate::computer::Guess;
use crate::count::{Report, Tally, play};
use crate::notation::write_moves;
use crate::rules::{Game, Player};
use crate::solve::{ColumnBounds, Verdict};
use crate::wording::{Language, Numbering, Wording};

const COMMON_HEADER: &str = "size,connect,take_wins,moves,column,exact,\
    net_wins,red_wins,black_wins,draws,calls,\
    margin,red_wins_margin,black_wins_margin,draws_margin,calls_margin,rough";

/// The most digits that a spreadsheet shows in full. It shows a longer number with an exponent, and
/// loses digits from a number of 16 digits or more.
const MAX_SPREADSHEET_DIGITS: usize = 11;

/// The options for the CSV that the terminal program writes.
#[derive(Clone, Copy, Default)]
pub struct CsvLayout {
    /// Whether the CSV has a `first` column, which says who moved first. The column is left out
    /// unless it is needed, for the sake of programs that expect only the other columns.
    pub has_first_player_column: bool,
    pub numbering: Numbering,
}

impl CsvLayout {
    /// Returns the layout with the fewest columns that can describe `game`. It has a `first` column
    /// only if Black moved first.
    pub fn for_game(game: &Game) -> Self {
        Self {
            has_first_player_column: game.rules().first() == Player::Black,
            ..Self::default()
        }
    }

    pub fn column_names(self) -> Vec<&'static str> {
        let first = self.has_first_player_column.then_some("first");
        COMMON_HEADER.split(',').chain(first).collect()
    }

    pub fn row_fields(
        self,
        game: &Game,
        take_wins: bool,
        column: usize,
        tally: Tally,
    ) -> Vec<String> {
        let column = self.numbering.column_number(column).to_string();
        let mut fields = common_row_fields(game, take_wins, self.numbering, column, Some(tally));
        fields.extend(
            self.has_first_player_column
                .then(|| game.rules().first().lowercase_name().to_owned()),
        );
        fields
    }
}

/// Returns one row's values for the columns of [`COMMON_HEADER`]. If `tally` is `None`, the columns
/// that hold counts are empty.
fn common_row_fields(
    game: &Game,
    take_wins: bool,
    numbering: Numbering,
    column: String,
    tally: Option<Tally>,
) -> Vec<String> {
    let rules = game.rules();
    let mut fields = vec![
        rules.size_label(),
        rules.connect().to_string(),
        take_wins.to_string(),
        numbering.moves_text(game.moves()),
        column,
    ];
    if let Some(tally) = tally {
        let figures = Quantity::ALL.map(|quantity| tally.figure(quantity));
        fields.push(tally.is_exact().to_string());
        fields.extend(figures.map(|figure| figure.machine_text()));
        fields.extend(figures.map(|figure| figure.margin_machine_text().unwrap_or_default()));
        fields.push(tally.is_rough().to_string());
    }
    fields.resize(COMMON_HEADER.split(',').count(), String::new());
    fields
}

/// The analysis of a position's columns, which the page exports as a CSV file for spreadsheets.
#[derive(Clone, Copy)]
pub struct SpreadsheetExport<'a> {
    pub game: &'a Game,
    pub take_wins: bool,
    pub count_report: Option<&'a Report>,
    pub column_bounds: &'a [ColumnBounds],
    pub guess: Option<&'a Guess>,
}

impl SpreadsheetExport<'_> {
    /// Returns the whole CSV file: a header, a row for each playable column, and a row for the
    /// total. Programs read the file, so it is in English whatever the language of `wording`.
    pub fn to_csv(self, wording: Wording) -> String {
        let wording = Wording {
            language: Language::ENGLISH,
            ..wording
        };
        let (game, position) = (self.game, self.game.position());
        let first_player = CsvLayout::for_game(game)
            .has_first_player_column
            .then(|| game.rules().first().lowercase_name());
        let row = |column_label: String,
                   tally,
                   [verdict, score, best, lean, choice]: [String; 5]| {
            let counted =
                common_row_fields(game, self.take_wins, wording.numbering, column_label, tally);
            let mut fields: Vec<_> = counted.into_iter().map(protect_from_spreadsheet).collect();
            fields.extend([verdict, score, best]);
            fields.extend(first_player.map(str::to_owned));
            fields.extend([lean, choice]);
            fields.join(",") + "\n"
        };
        let mut file = format!(
            "{COMMON_HEADER},verdict,score,best{},guess,guessed_best\n",
            first_player.map_or("", |_| ",first")
        );
        for (index, column) in position.open_columns().enumerate() {
            let tally = self.count_report.and_then(|report| report.tally(column));
            let verdict = self.verdict_fields(index, column, wording);
            file += &row(wording.column_number(column).to_string(), tally, verdict);
        }
        let total = self
            .count_report
            .and_then(|report| play::total_tally(position, self.take_wins, report));
        file + &row("total".to_owned(), total, Default::default())
    }

    /// Returns the fields `verdict`, `score`, `best`, `guess` and `guessed_best` for `column`.
    /// `index` is the column's index among the playable columns.
    fn verdict_fields(self, index: usize, column: usize, wording: Wording) -> [String; 5] {
        let entry = self
            .column_bounds
            .iter()
            .find(|entry| entry.column == column);
        let is_best = |entry: &ColumnBounds| entry.is_best(self.column_bounds);
        let verdict = entry.map_or(Verdict::NotProven, |entry| {
            entry.bounds.verdict(self.game.position())
        });
        let score = entry.and_then(|entry| entry.bounds.score());
        let lean = self
            .guess
            .and_then(|guess| guess.leans.get(index))
            .filter(|_| verdict == Verdict::NotProven);
        let guess = self
            .guess
            .filter(|_| !self.column_bounds.iter().any(is_best));
        [
            verdict.text(wording),
            score.map(|score| score.to_string()).unwrap_or_default(),
            entry.is_some_and(is_best).to_string(),
            lean.map(|lean| lean.text(wording)).unwrap_or_default(),
            guess
                .map(|guess| (guess.choice == column).to_string())
                .unwrap_or_default(),
        ]
    }
}

/// Puts a tab before a number that a spreadsheet would alter, and quotes it. A spreadsheet drops
/// leading zeros and the last digits of a long number, but the tab makes it keep the field as text.
/// Programs that trim the field still read a number.
fn protect_from_spreadsheet(field: String) -> String {
    let digits = field.trim_start_matches('-');
    let would_change =
        digits.len() > MAX_SPREADSHEET_DIGITS || digits.len() > 1 && digits.starts_with('0');
    if would_change && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("\"\t{field}\"")
    } else {
        field
    }
}

/// Returns the name for an exported CSV file, such as `connect-four-7x6-4453.csv`.
pub fn file_name(game: &Game, take_wins: bool) -> String {
    let rules = game.rules();
    let mut name = format!("connect-four-{}", rules.size_label());
    for (applies, part) in [
        (
            !rules.has_default_line(),
            format!("line{}", rules.connect()),
        ),
        (rules.first() == Player::Black, "black-first".to_owned()),
        (!game.moves().is_empty(), write_moves(game)),
        (take_wins, "take-wins".to_owned()),
    ] {
        if applies {
            name = format!("{name}-{part}");
        }
    }
    name + ".csv"
}
