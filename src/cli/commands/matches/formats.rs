//! Formats a match's results as text or as JSON.

use super::args::PlayerSpec;
use super::results::{ForfeitedGame, MatchReport, distinct_examples};
use crate::arena::{EloDifference, Misplay, MisplayKind, WinDrawLoss};
use crate::cli::records::{dash_if_empty, json_line};
use crate::notation::{write_move_list, write_moves};
use crate::printable::only_printable;
use crate::rules::Game;
use crate::text::Numbering;
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::fmt::{self, Display};

impl Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) if level.name().starts_with("Level") => level.fmt(f),
            Self::Level(level) => f.pad(&format!("Level {} ({level})", level.number())),
            Self::Command(command) => f.pad(&only_printable(command)),
        }
    }
}

/// Writes a game's moves as a program receives them, together with the rules if the board is not
/// the standard one.
pub fn format_game(game: &Game) -> String {
    dash_if_empty(write_move_list(game, Numbering::FromOne))
}

pub fn to_text(report: &MatchReport) -> String {
    let (
        score,
        MatchReport {
            rules,
            seed,
            player,
            ..
        },
    ) = (report.total_score(), report);
    let mut text = format!("{player}, on {rules}, with seed {seed}\n\n");
    let width = report
        .games_by_opponent
        .iter()
        .map(|(opponent, _)| opponent.to_string().chars().count())
        .fold(7, usize::max);
    text += &format!("{:width$}  Games   Wins  Draws  Losses  Score\n", "Against");
    let rows = report
        .games_by_opponent
        .iter()
        .map(|(opponent, games)| (opponent.to_string(), WinDrawLoss::from_games(games)));
    for (name, row) in rows.chain(report.ladder_rating().map(|_| ("All".to_owned(), score))) {
        let (
            WinDrawLoss {
                wins,
                draws,
                losses,
            },
            percent,
        ) = (row, 100.0 * row.points_fraction());
        text += &format!(
            "{name:width$} {:6} {wins:6} {draws:6} {losses:7} {percent:5.0}%\n",
            row.game_count()
        );
    }
    let elo = match report.elo_difference() {
        EloDifference::About(elo, margin) => format!("{:+} ± {margin:.0}", elo.round() as i64),
        EloDifference::Above(lower_bound) => format!("above {:+}", lower_bound.round() as i64),
        EloDifference::Below(upper_bound) => format!("below {:+}", upper_bound.round() as i64),
    };
    text += &match report.ladder_rating() {
        Some(rating) => format!(
            "\nNearest: {}. Elo difference from it: {elo}",
            PlayerSpec::Level(rating.nearest_level)
        ),
        None => format!("\nElo difference: {elo}"),
    };
    text + " (an estimate, 95% sure)\n" + &forfeits_text(report) + &review_text(report)
}

fn forfeits_text(report: &MatchReport) -> String {
    let forfeits = report.forfeits();
    let shown = distinct_examples(&forfeits, |forfeit| forfeit.cause);
    let lines = shown.iter().map(
        |ForfeitedGame {
             game_number,
             forfeited_by,
             match_game,
             cause,
         }| {
            format!(
                "  Game {game_number}, {forfeited_by}, at {}: {cause}\n",
                format_game(&match_game.game)
            )
        },
    );
    match forfeits.len() {
        0 => String::new(),
        count => format!("\nGames forfeited: {count}\n{}", String::from_iter(lines)),
    }
}

fn review_text(report: &MatchReport) -> String {
    let (reviewed, misplays) = &report.reviewed_player_and_misplays;
    if misplays.opportunities == [0; 3] && misplays.unproven_move_count == 0 {
        return String::new();
    }
    let mut text = format!("\nThe moves of {reviewed}\n");
    for kind in MisplayKind::ALL {
        let (misplay_count, opportunities) = (
            misplays.misplays[kind as usize].len(),
            misplays.opportunities[kind as usize],
        );
        text += &match kind {
            MisplayKind::MissedWin => {
                format!("Missed a win at once: {misplay_count} of {opportunities} chances\n")
            }
            MisplayKind::MissedBlock => {
                format!("Failed to block: {misplay_count} of {opportunities} threats\n")
            }
            MisplayKind::WorsenedOutcome => {
                format!(
                    "Gave a win or a draw away: {misplay_count} of {opportunities} moves that had one\n"
                )
            }
        };
        for Misplay {
            game_before_move,
            played_column,
            better_column,
        } in report.misplay_examples(kind)
        {
            text += &format!(
                "  At {} it played {}, and {} was right\n",
                format_game(game_before_move),
                played_column + 1,
                better_column + 1
            );
        }
    }
    if misplays.unproven_move_count > 0 {
        text += &format!(
            "That leaves out {} moves whose result could not be proven quickly.\n",
            misplays.unproven_move_count
        );
    }
    text
}

#[derive(Serialize)]
struct JsonMatch {
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: usize,
    elo: Option<i64>,
    elo_margin: Option<i64>,
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

pub fn to_json(report: &MatchReport) -> String {
    let (score, forfeits, rounded) = (report.total_score(), report.forfeits(), |elo: f64| {
        elo.round() as i64
    });
    let mut other_fields = Map::new();
    let mut add = |name: &str, value| _ = other_fields.insert(name.to_owned(), value);
    let mut estimate = None;
    match report.elo_difference() {
        EloDifference::About(elo, margin) => estimate = Some((rounded(elo), rounded(margin))),
        EloDifference::Above(lower_bound) => add("elo_above", json!(rounded(lower_bound))),
        EloDifference::Below(upper_bound) => add("elo_below", json!(rounded(upper_bound))),
    }
    add("size", json!(report.rules.size_label()));
    add("connect", json!(report.rules.connect()));
    add("seed", json!(report.seed.to_string()));
    if let Some(rating) = report.ladder_rating() {
        let levels = report
            .games_by_opponent
            .iter()
            .zip(1..)
            .map(|((_, games), level)| {
                let WinDrawLoss {
                    wins,
                    draws,
                    losses,
                } = WinDrawLoss::from_games(games);
                json!({"level": level, "wins": wins, "draws": draws, "losses": losses})
            });
        add("nearest", json!(rating.nearest_level.number()));
        add("levels", levels.collect());
    }
    let forfeited = forfeits.iter().map(|ForfeitedGame { game_number, match_game, cause, .. }| {
        json!({"game": game_number, "player": match_game.contestant_to_move() + 1, "moves": write_moves(&match_game.game), "cause": cause})
    });
    add("forfeited", forfeited.collect());
    let misplays = &report.reviewed_player_and_misplays.1;
    for (kind, name) in
        MisplayKind::ALL
            .into_iter()
            .zip(["missed_wins", "missed_blocks", "results_given_away"])
    {
        let example = |misplay: &Misplay| json!({"moves": write_moves(&misplay.game_before_move), "played": misplay.played_column + 1, "better": misplay.better_column + 1});
        let examples = Vec::from_iter(report.misplay_examples(kind).into_iter().map(example));
        add(
            name,
            json!({"count": misplays.misplays[kind as usize].len(), "chances": misplays.opportunities[kind as usize], "examples": examples}),
        );
    }
    add("unproven", json!(misplays.unproven_move_count));
    let (
        WinDrawLoss {
            wins,
            draws,
            losses,
        },
        (elo, elo_margin),
    ) = (score, estimate.unzip());
    json_line(&JsonMatch {
        games: score.game_count(),
        wins,
        draws,
        losses,
        forfeits: forfeits.len(),
        elo,
        elo_margin,
        other_fields,
    })
}
