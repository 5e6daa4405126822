//! Formats a match's results as text or as JSON.

use super::args::Entrant;
use super::results::{Forfeit, Results, few_different};
use crate::arena::{Elo, Score, Slip, SlipKind};
use crate::cli::records::{json_line, or_dash};
use crate::notation::{write_move_list, write_moves};
use crate::printable::only_printable;
use crate::rules::Game;
use crate::text::Numbering;
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::fmt::{self, Display};

impl Display for Entrant {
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
pub fn position(game: &Game) -> String {
    or_dash(write_move_list(game, Numbering::FromOne))
}

pub fn text(results: &Results) -> String {
    let (
        score,
        Results {
            rules,
            seed,
            player,
            ..
        },
    ) = (results.score(), results);
    let mut text = format!("{player}, on {rules}, with seed {seed}\n\n");
    let width = results
        .rounds
        .iter()
        .map(|(opponent, _)| opponent.to_string().chars().count())
        .fold(7, usize::max);
    text += &format!("{:width$}  Games   Wins  Draws  Losses  Score\n", "Against");
    let rows = results
        .rounds
        .iter()
        .map(|(opponent, games)| (opponent.to_string(), Score::of(games)));
    for (name, row) in rows.chain(results.ladder().map(|_| ("All".to_owned(), score))) {
        let (
            Score {
                wins,
                draws,
                losses,
            },
            percent,
        ) = (row, 100.0 * row.share());
        text += &format!(
            "{name:width$} {:6} {wins:6} {draws:6} {losses:7} {percent:5.0}%\n",
            row.games()
        );
    }
    let elo = match results.elo() {
        Elo::About(elo, margin) => format!("{:+} ± {margin:.0}", elo.round() as i64),
        Elo::Above(least) => format!("above {:+}", least.round() as i64),
        Elo::Below(most) => format!("below {:+}", most.round() as i64),
    };
    text += &match results.ladder() {
        Some(rating) => format!(
            "\nNearest: {}. Elo difference from it: {elo}",
            Entrant::Level(rating.nearest)
        ),
        None => format!("\nElo difference: {elo}"),
    };
    text + " (an estimate, 95% sure)\n" + &forfeits_text(results) + &review_text(results)
}

fn forfeits_text(results: &Results) -> String {
    let forfeits = results.forfeits();
    let shown = few_different(&forfeits, |forfeit| forfeit.cause);
    let lines = shown.iter().map(
        |Forfeit {
             number,
             by,
             played,
             cause,
         }| {
            format!(
                "  Game {number}, {by}, at {}: {cause}\n",
                position(&played.game)
            )
        },
    );
    match forfeits.len() {
        0 => String::new(),
        count => format!("\nGames forfeited: {count}\n{}", String::from_iter(lines)),
    }
}

fn review_text(results: &Results) -> String {
    let (reviewed, slips) = &results.reviewed;
    if slips.chances == [0; 3] && slips.unproven == 0 {
        return String::new();
    }
    let mut text = format!("\nThe moves of {reviewed}\n");
    for kind in SlipKind::ALL {
        let (made, chances) = (
            slips.made[kind as usize].len(),
            slips.chances[kind as usize],
        );
        text += &match kind {
            SlipKind::MissedWin => format!("Missed a win at once: {made} of {chances} chances\n"),
            SlipKind::MissedBlock => format!("Failed to block: {made} of {chances} threats\n"),
            SlipKind::GaveAway => {
                format!("Gave a win or a draw away: {made} of {chances} moves that had one\n")
            }
        };
        for Slip {
            before,
            played,
            better,
        } in results.examples(kind)
        {
            text += &format!(
                "  At {} it played {}, and {} was right\n",
                position(before),
                played + 1,
                better + 1
            );
        }
    }
    if slips.unproven > 0 {
        text += &format!(
            "That leaves out {} moves whose result could not be proven quickly.\n",
            slips.unproven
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
    more: Map<String, Value>,
}

pub fn json(results: &Results) -> String {
    let (score, forfeits, whole) = (results.score(), results.forfeits(), |elo: f64| {
        elo.round() as i64
    });
    let mut more = Map::new();
    let mut add = |name: &str, value| _ = more.insert(name.to_owned(), value);
    let mut estimate = None;
    match results.elo() {
        Elo::About(elo, margin) => estimate = Some((whole(elo), whole(margin))),
        Elo::Above(least) => add("elo_above", json!(whole(least))),
        Elo::Below(most) => add("elo_below", json!(whole(most))),
    }
    add("size", json!(results.rules.size_label()));
    add("connect", json!(results.rules.connect()));
    add("seed", json!(results.seed.to_string()));
    if let Some(rating) = results.ladder() {
        let levels = results.rounds.iter().zip(1..).map(|((_, games), level)| {
            let Score {
                wins,
                draws,
                losses,
            } = Score::of(games);
            json!({"level": level, "wins": wins, "draws": draws, "losses": losses})
        });
        add("nearest", json!(rating.nearest.number()));
        add("levels", levels.collect());
    }
    let forfeited = forfeits.iter().map(|Forfeit { number, played, cause, .. }| {
        json!({"game": number, "player": played.to_move() + 1, "moves": write_moves(&played.game), "cause": cause})
    });
    add("forfeited", forfeited.collect());
    let slips = &results.reviewed.1;
    for (kind, name) in
        SlipKind::ALL
            .into_iter()
            .zip(["missed_wins", "missed_blocks", "results_given_away"])
    {
        let example = |slip: &Slip| json!({"moves": write_moves(&slip.before), "played": slip.played + 1, "better": slip.better + 1});
        let examples = Vec::from_iter(results.examples(kind).into_iter().map(example));
        add(
            name,
            json!({"count": slips.made[kind as usize].len(), "chances": slips.chances[kind as usize], "examples": examples}),
        );
    }
    add("unproven", json!(slips.unproven));
    let (
        Score {
            wins,
            draws,
            losses,
        },
        (elo, elo_margin),
    ) = (score, estimate.unzip());
    json_line(&JsonMatch {
        games: score.games(),
        wins,
        draws,
        losses,
        forfeits: forfeits.len(),
        elo,
        elo_margin,
        more,
    })
}
