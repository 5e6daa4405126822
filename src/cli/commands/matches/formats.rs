//! Formats a match's results as text or as JSON.

use super::results::MatchReport;
use crate::arena::{EloDifference, MatchGame, Misplay, MisplayKind, WinDrawLoss};
use crate::cli::contest::{Contest, PlayerSpec, forfeits_text, format_game};
use crate::cli::records::json_line;
use crate::notation::write_moves;
use serde::Serialize;
use serde_json::{Map, Value, json};

pub fn to_text(report: &MatchReport) -> String {
    let Contest {
        rules,
        seed,
        entrants,
        ..
    } = report.contest;
    [
        format!("{}, on {rules}, with seed {seed}\n\n", entrants[0].spec),
        scores_text(report),
        forfeits_text(entrants, report.games),
        rating_text(report),
        review_text(report),
    ]
    .concat()
}

fn scores_text(report: &MatchReport) -> String {
    let mut rows = Vec::from_iter(
        report
            .scores
            .iter()
            .map(|(opponent, score)| (opponent.to_string(), *score)),
    );
    if rows.len() > 1 {
        rows.push(("All".to_owned(), report.total_score()));
    }
    let width = rows
        .iter()
        .map(|(name, _)| name.chars().count())
        .fold("Against".len(), usize::max);
    let mut text = format!("{:width$}  Games   Wins  Draws  Losses  Score\n", "Against");
    for (name, score) in rows {
        let WinDrawLoss {
            wins,
            draws,
            losses,
        } = score;
        let (games, percent) = (score.game_count(), 100.0 * score.points_fraction());
        text += &format!("{name:width$} {games:6} {wins:6} {draws:6} {losses:7} {percent:5.0}%\n");
    }
    text
}

fn rating_text(report: &MatchReport) -> String {
    let elo = match report.elo_difference() {
        EloDifference::About(elo, margin) => format!("{:+} ± {margin:.0}", elo.round() as i64),
        EloDifference::Above(lower_bound) => format!("above {:+}", lower_bound.round() as i64),
        EloDifference::Below(upper_bound) => format!("below {:+}", upper_bound.round() as i64),
    };
    let text = match report.ladder_rating() {
        Some(rating) => format!(
            "\nNearest: {}. Elo difference from it: {elo}",
            PlayerSpec::Level(rating.nearest_level)
        ),
        None => format!("\nElo difference: {elo}"),
    };
    text + " (an estimate, 95% sure)\n"
}

fn review_text(report: &MatchReport) -> String {
    let (reviewed, misplays) = (report.reviewed_player, &report.misplays);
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

fn json_forfeit(played: &MatchGame) -> Option<Value> {
    Some(json!({
        "game": played.number,
        "player": played.contestant_of(played.game.position().to_move()) + 1,
        "moves": write_moves(&played.game),
        "cause": played.forfeit.as_ref()?.cause,
    }))
}

fn json_misplays(report: &MatchReport, kind: MisplayKind) -> Value {
    let examples = report.misplay_examples(kind).into_iter().map(|misplay| {
        json!({
            "moves": write_moves(&misplay.game_before_move),
            "played": misplay.played_column + 1,
            "better": misplay.better_column + 1,
        })
    });
    json!({
        "count": report.misplays.misplays[kind as usize].len(),
        "chances": report.misplays.opportunities[kind as usize],
        "examples": Vec::from_iter(examples),
    })
}

pub fn to_json(report: &MatchReport) -> String {
    let (score, contest) = (report.total_score(), report.contest);
    let forfeits = Vec::from_iter(report.games.iter().filter_map(json_forfeit));
    let forfeit_count = forfeits.len();
    let rounded = |elo: f64| elo.round() as i64;
    let mut other_fields = Map::new();
    let mut add = |name: &str, value| _ = other_fields.insert(name.to_owned(), value);
    let mut estimate = None;
    match report.elo_difference() {
        _ if report.error.is_some() => add("error", json!(report.error)),
        EloDifference::About(elo, margin) => estimate = Some((rounded(elo), rounded(margin))),
        EloDifference::Above(lower_bound) => add("elo_above", json!(rounded(lower_bound))),
        EloDifference::Below(upper_bound) => add("elo_below", json!(rounded(upper_bound))),
    }
    add("size", json!(contest.rules.size_label()));
    add("connect", json!(contest.rules.connect()));
    add("seed", json!(contest.seed.to_string()));
    if let Some(rating) = report.ladder_rating() {
        let levels = report.scores.iter().zip(1..).map(|((_, score), level)| {
            json!({"level": level, "wins": score.wins, "draws": score.draws, "losses": score.losses})
        });
        add("nearest", json!(rating.nearest_level.number()));
        add("levels", levels.collect());
    }
    add("forfeited", forfeits.into());
    for (name, kind) in [
        ("missed_wins", MisplayKind::MissedWin),
        ("missed_blocks", MisplayKind::MissedBlock),
        ("results_given_away", MisplayKind::WorsenedOutcome),
    ] {
        add(name, json_misplays(report, kind));
    }
    add("unproven", json!(report.misplays.unproven_move_count));
    let (elo, elo_margin) = estimate.unzip();
    json_line(&JsonMatch {
        games: score.game_count(),
        wins: score.wins,
        draws: score.draws,
        losses: score.losses,
        forfeits: forfeit_count,
        elo,
        elo_margin,
        other_fields,
    })
}
