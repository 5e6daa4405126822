//! The text that the Openings screen shows.

use super::index::IndexedPlayer;
use super::selection::GameResult;
use super::statistics::ResultCounts;
use super::{Context, Screen};
use crate::catalogue::tr;
use crate::job::{CommonMistake, EARLY_MOVE_COUNT, JobKind};
use crate::page::record::PlayerLabel;
use crate::page::route::PlayerFilter;
use crate::wording::Wording;

impl Screen {
    /// Says how many games reached the position, and how they went.
    pub fn summary_text(&self, wording: Wording) -> String {
        let (selection, statistics) = (&self.selection, &self.statistics);
        let mut sentences = match statistics.results.total() {
            0 if !selection.games.is_empty() => vec![tr!(wording, "openings-none-here")],
            0 if selection.left_out_count > 0 => vec![tr!(wording, "openings-none-pass")],
            0 => vec![tr!(wording, "openings-none-saved")],
            count => vec![
                tr!(wording, "openings-reached", count = count),
                results_text(statistics.results, wording),
            ],
        };
        if let count @ 1.. = statistics.stopped_count {
            sentences.push(tr!(wording, "openings-stopped", count = count));
        }
        if self.index.is_move_awaited_in(self.board.position()) {
            sentences.push(tr!(wording, "openings-friend-waiting"));
        }
        sentences.join(" ")
    }

    /// Says which games the filters leave out, and how the others are counted.
    pub fn filters_text(&self, wording: Wording) -> String {
        let mut sentences = Vec::new();
        if let count @ 1.. = self.selection.left_out_count {
            sentences.push(tr!(wording, "openings-left-out", count = count));
        }
        if self.selection.has_game_with_both_sides {
            sentences.push(tr!(wording, "openings-both-sides"));
        }
        let colour = wording.colour(self.board.rules().first());
        sentences.push(tr!(wording, "openings-counting", colour = colour));
        sentences.join(" ")
    }

    /// Says whose games the figures count.
    pub fn games_label(&self, wording: Wording) -> String {
        match &self.selection.player {
            PlayerFilter::You => tr!(wording, "openings-your-games"),
            PlayerFilter::Name(name) => tr!(wording, "openings-games-of", name = name.as_str()),
            _ => tr!(wording, "openings-games"),
        }
    }

    /// Describes a column's games, for a tooltip and for screen readers.
    pub fn column_text(&self, column: usize, wording: Wording) -> String {
        let number = wording.column_number(column);
        let counted_column = self.board.position().canonical_column(column);
        if counted_column != column {
            let other = wording.column_number(counted_column);
            return tr!(
                wording,
                "openings-column-mirrored",
                column = number,
                other = other
            );
        }
        let counts = self.statistics.columns[column];
        let games = tr!(
            wording,
            "openings-column",
            column = number,
            count = counts.total()
        );
        match counts.total() {
            0 => games,
            _ => format!("{games} {}", results_text(counts, wording)),
        }
    }

    /// Says how far the search for common mistakes has come, and what it has looked at.
    pub fn mistakes_text(&self, shared: Context) -> String {
        let (wording, count) = (shared.settings.wording(), EARLY_MOVE_COUNT);
        match self.common_mistakes(shared) {
            None if shared.jobs.has_failed(JobKind::Review) => {
                tr!(wording, "openings-mistakes-failed")
            }
            None => tr!(wording, "openings-mistakes-working"),
            Some(found) if !found.is_complete => {
                tr!(wording, "openings-mistakes-unproven", count = count)
            }
            Some(found) if found.mistakes.is_empty() => {
                tr!(wording, "openings-mistakes-none", count = count)
            }
            Some(_) if self.selection.player == PlayerFilter::You => {
                tr!(wording, "openings-mistakes-yours", count = count)
            }
            Some(_) => tr!(wording, "openings-mistakes-found", count = count),
        }
    }
}

fn results_text(counts: ResultCounts, wording: Wording) -> String {
    match counts.0 {
        [won, drawn, lost, 0] => tr!(
            wording,
            "openings-results",
            won = won,
            drawn = drawn,
            lost = lost
        ),
        [won, drawn, lost, unfinished] => tr!(
            wording,
            "openings-results-with-unfinished",
            won = won,
            drawn = drawn,
            lost = lost,
            unfinished = unfinished
        ),
    }
}

pub fn mistake_text(mistake: &CommonMistake, wording: Wording) -> String {
    let (count, total) = (mistake.count, mistake.game_count);
    let column = wording.column_number(mistake.played_column);
    let better = wording.column_number(mistake.better_column);
    let sentences = [
        tr!(
            wording,
            "openings-mistake-count",
            count = count,
            total = total
        ),
        tr!(wording, "openings-mistake-played", column = column),
        match mistake.was_win {
            true => tr!(wording, "openings-mistake-keeps-win", column = better),
            false => tr!(wording, "openings-mistake-holds-draw", column = better),
        },
    ];
    sentences.join(" ")
}

impl GameResult {
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::Won => tr!(wording, "openings-won"),
            Self::Drawn => tr!(wording, "openings-drawn"),
            Self::Lost => tr!(wording, "openings-lost"),
            Self::Unfinished => tr!(wording, "friend-status-unfinished"),
        }
    }
}

impl IndexedPlayer {
    pub fn text(&self, wording: Wording) -> String {
        match &self.identity {
            PlayerFilter::Unnamed if self.is_user => PlayerLabel::You.text(wording),
            identity => player_filter_text(identity, wording),
        }
    }
}

pub fn player_filter_text(filter: &PlayerFilter, wording: Wording) -> String {
    match filter {
        PlayerFilter::Anyone => tr!(wording, "openings-anyone"),
        PlayerFilter::You => PlayerLabel::You.text(wording),
        PlayerFilter::Computer(level) => PlayerLabel::Computer(*level).text(wording),
        PlayerFilter::Name(name) => name.clone(),
        PlayerFilter::Unnamed => tr!(wording, "openings-unnamed"),
    }
}
