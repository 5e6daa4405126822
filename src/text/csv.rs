//! A count as CSV, for the page and the terminal. No field holds text that a person typed.

use super::figure::Quantity;
use super::{Colours, Numbering};
use crate::count::{Report, Tally};
use crate::notation::write_moves;
use crate::rules::{Game, Player};
use crate::solve::{ColumnBounds, Verdict};

const HEADER: &str = "size,connect,take_wins,moves,column,exact,\
    net_wins,red_wins,black_wins,draws,calls,\
    margin,red_wins_margin,black_wins_margin,draws_margin,calls_margin,rough";

/// A spreadsheet shows a longer number with an exponent, and from 16 digits it drops some.
const SAFE_DIGITS: usize = 11;

/// Which columns a file has, beyond those that every file has.
#[derive(Clone, Copy, Default)]
pub struct Layout<'a> {
    /// Who moved first. It is left out where it can be, so that a program that expects the
    /// other columns alone goes on working.
    pub names_first: bool,
    pub numbering: Numbering,
    /// Each column's verdict. Such a file is for a spreadsheet, so its long numbers are guarded.
    pub verdicts: Option<(&'a [ColumnBounds], Colours)>,
}

impl Layout<'_> {
    /// The least layout that describes `game`.
    pub fn of(game: &Game) -> Self {
        Self {
            names_first: game.rules().first() == Player::Black,
            ..Self::default()
        }
    }

    pub fn header(self) -> String {
        let verdicts = if self.verdicts.is_some() {
            ",verdict,score,best"
        } else {
            ""
        };
        format!(
            "{HEADER}{verdicts}{}\n",
            if self.names_first { ",first" } else { "" }
        )
    }

    /// One line for each column that has an answer.
    pub fn rows(self, game: &Game, take_wins: bool, report: &Report) -> String {
        let row = |(column, tally)| self.fields(game, take_wins, column, tally).join(",") + "\n";
        report.tallies().map(row).collect()
    }

    pub fn fields(self, game: &Game, take_wins: bool, column: usize, tally: Tally) -> Vec<String> {
        let rules = game.rules();
        let figures = Quantity::ALL.map(|quantity| tally.figure(quantity));
        let mut fields = vec![
            rules.size_label(),
            rules.connect().to_string(),
            take_wins.to_string(),
            self.guarded(self.numbering.moves(game.moves())),
            self.numbering.column(column).to_string(),
            tally.is_exact().to_string(),
        ];
        fields.extend(figures.map(|figure| self.guarded(figure.plain())));
        fields.extend(figures.map(|figure| figure.plain_margin().unwrap_or_default()));
        fields.push(tally.is_rough().to_string());
        if let Some((columns, colours)) = self.verdicts {
            let open = columns.iter().find(|open| open.column == column);
            let verdict = open.map_or(Verdict::NotProven, |open| {
                open.bounds.verdict(game.position())
            });
            fields.push(colours.recolour(&verdict.to_string()));
            fields.push(
                open.and_then(|open| open.bounds.score())
                    .map(|score| score.to_string())
                    .unwrap_or_default(),
            );
            fields.push(open.is_some_and(|open| open.is_best(columns)).to_string());
        }
        fields.extend(self.names_first.then(|| rules.first().key().to_owned()));
        fields
    }

    /// After a tab, a spreadsheet keeps digits as text, while programs read them as before.
    fn guarded(self, field: String) -> String {
        let digits = field.trim_start_matches('-');
        let is_long =
            digits.len() > SAFE_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
        if is_long && self.verdicts.is_some() {
            format!("\"\t{field}\"")
        } else {
            field
        }
    }
}

/// Such as `connect-four-7x6-4453.csv`.
pub fn file_name(game: &Game, take_wins: bool) -> String {
    let rules = game.rules();
    let mut name = format!("connect-four-{}", rules.size_label());
    for (applies, part) in [
        (!rules.has_usual_line(), format!("line{}", rules.connect())),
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
