//! Formats a tournament's standings as text or as JSON.

use super::standings::{Standing, Standings};
use crate::arena::WinDrawLoss;
use crate::cli::contest::{Contest, forfeits_text};
use crate::cli::records::json_line;
use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;

pub fn to_text(standings: &Standings) -> String {
    let Contest {
        rules,
        seed,
        entrants,
        ..
    } = standings.contest;
    let mut text = [
        format!("A round robin on {rules}, with seed {seed}\n\n"),
        cross_table(&standings.rows),
        "Each cell has the row's points against the column, and their games. A draw is half a point.\n".to_owned(),
        forfeits_text(entrants, standings.games),
        "\n".to_owned(),
        ranking_table(&standings.rows),
    ]
    .concat();
    if standings.rows.iter().any(|row| row.rating.is_some()) {
        text += "Ratings are estimates, with 95% margins. The average rating is 0.\n";
        if standings.rows.iter().any(|row| row.error.is_some()) {
            text += "They leave out the games of a player who never made a legal move.\n";
        }
    }
    text
}

fn cross_table(rows: &[Standing]) -> String {
    let headings = Vec::from_iter((1..=rows.len()).map(|rank| rank.to_string()));
    table(rows, headings, |row| {
        let cell = |opponent: &Standing| match row.scores[opponent.index] {
            score if score.game_count() == 0 => "-".to_owned(),
            score => format!("{}/{}", score.points(), score.game_count()),
        };
        rows.iter().map(cell).collect()
    })
}

fn ranking_table(rows: &[Standing]) -> String {
    let headings = [
        "Games", "Wins", "Draws", "Losses", "Forfeits", "Elo", "Margin",
    ];
    table(rows, headings.map(String::from).into(), |row| {
        let WinDrawLoss {
            wins,
            draws,
            losses,
        } = row.total;
        let counts = [
            row.total.game_count(),
            wins,
            draws,
            losses,
            row.forfeit_count,
        ];
        let rating = match rounded_rating(row) {
            Some((elo, margin)) => [format!("{elo:+}"), format!("± {margin}")],
            None => ["-".to_owned(), "-".to_owned()],
        };
        counts.iter().map(usize::to_string).chain(rating).collect()
    })
}

/// Writes a line for each player, with its rank, its name, and its `cells` under `headings`.
fn table(
    rows: &[Standing],
    headings: Vec<String>,
    cells: impl Fn(&Standing) -> Vec<String>,
) -> String {
    const NAME_COLUMN: usize = 1;
    let mut lines = vec![[vec![String::new(), "Player".to_owned()], headings].concat()];
    for (row, rank) in rows.iter().zip(1_usize..) {
        lines.push([vec![rank.to_string(), row.spec.to_string()], cells(row)].concat());
    }
    let width_of = |column: usize| {
        let widths = lines.iter().map(|line| measure_text_width(&line[column]));
        widths.fold(0, usize::max)
    };
    let widths = Vec::from_iter((0..lines[0].len()).map(width_of));
    let write_line = |line: &Vec<String>| {
        let padded = line.iter().enumerate().map(|(column, cell)| match column {
            NAME_COLUMN => pad_str(cell, widths[column], Alignment::Left, None),
            _ => pad_str(cell, widths[column], Alignment::Right, None),
        });
        Vec::from_iter(padded).join("  ") + "\n"
    };
    lines.iter().map(write_line).collect()
}

fn rounded_rating(row: &Standing) -> Option<(i64, i64)> {
    row.rating
        .map(|rating| (rating.elo.round() as i64, rating.margin.round() as i64))
}

#[derive(Serialize)]
struct JsonScore {
    player: String,
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
}

impl JsonScore {
    fn new(named: &Standing, score: WinDrawLoss) -> Self {
        Self {
            player: named.spec.argument(),
            games: score.game_count(),
            wins: score.wins,
            draws: score.draws,
            losses: score.losses,
        }
    }
}

#[derive(Serialize)]
struct JsonStanding<'a> {
    #[serde(flatten)]
    total: JsonScore,
    forfeits: usize,
    elo: Option<i64>,
    elo_margin: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    against: Vec<JsonScore>,
    seed: String,
}

pub fn to_json(standings: &Standings) -> String {
    let record = |row: &Standing| {
        let opponents = standings
            .rows
            .iter()
            .filter(|other| other.index != row.index);
        let against =
            opponents.map(|opponent| JsonScore::new(opponent, row.scores[opponent.index]));
        let (elo, elo_margin) = rounded_rating(row).unzip();
        json_line(&JsonStanding {
            total: JsonScore::new(row, row.total),
            forfeits: row.forfeit_count,
            elo,
            elo_margin,
            error: row.error.as_deref(),
            against: against.collect(),
            seed: standings.contest.seed.to_string(),
        })
    };
    standings.rows.iter().map(record).collect()
}
