//! Tells the student what to try next: run the program one move deeper, in the smallest subtree
//! whose counts are wrong. Repeating that leads to a single position that the program misjudges.

use super::names::{exercise_colour, move_list};
use super::{FeedbackPart, Frontend};
use crate::catalogue::tr;
use crate::check::{Findings, ReportDifference};
use crate::rules::{Game, Player};
use crate::wording::{Numbering, Wording};

impl Findings {
    pub(super) fn next_step_advice(&self, frontend: Frontend) -> Vec<FeedbackPart> {
        let wording = frontend.wording();
        let paragraph = |text| vec![FeedbackPart::Paragraph(text)];
        if self.is_follow_up && self.is_correct_as_asked() {
            return paragraph(tr!(wording, "check-advice-this-call"));
        }
        let is_partial = self
            .matching_setup
            .as_ref()
            .is_some_and(|setup| setup.is_partial);
        if self.is_follow_up && is_partial {
            return paragraph(tr!(wording, "check-advice-untried-columns"));
        }
        // Going deeper does not help if the report is correct for some setup or has a reporting
        // mistake, because the same difference would appear at every depth.
        if self.matching_setup.is_some() || self.has_reporting_mistake() {
            return Vec::new();
        }
        let smallest_wrong_column = self
            .true_counts
            .iter()
            .filter(|(column, _)| self.has_wrong_figure_in(*column))
            .min_by_key(|(_, counts)| counts.calls);
        let Some(&(column, counts)) = smallest_wrong_column else {
            return paragraph(tr!(wording, "check-advice-board-size"));
        };
        if counts.calls == 1 {
            let value = counts.net_wins().to_string();
            let lines = [
                tr!(
                    wording,
                    "check-advice-game-ends",
                    column = column,
                    value = value
                ),
                tr!(wording, "check-advice-judge-board"),
            ];
            return paragraph(lines.join("\n"));
        }
        let mut game = self.game.clone();
        game.play(column).expect("the column is open");
        match frontend {
            Frontend::Page(_) => vec![FeedbackPart::FollowUpPosition(game)],
            Frontend::Terminal => paragraph(format!(
                "To go one level deeper, start your program {}.\nSave its report as deeper.txt, and run:\n  {}",
                describe_start_position(&game, wording),
                self.follow_up_command(&game)
            )),
        }
    }

    fn has_reporting_mistake(&self) -> bool {
        self.explanations
            .iter()
            .any(|explanation| !explanation.reporting_mistakes.is_empty())
    }

    fn has_wrong_figure_in(&self, column: usize) -> bool {
        self.differences.iter().any(|difference| {
            matches!(difference, ReportDifference::WrongFigure { .. })
                && difference.column() == column
        })
    }

    fn follow_up_command(&self, game: &Game) -> String {
        let rules = game.rules();
        let mut command = format!("connect4 analyze --size {}", rules.size_label());
        if !rules.has_default_line() {
            command += &format!(" --connect {}", rules.connect());
        }
        if rules.first() == Player::Black {
            command += " --first black";
        }
        if self.take_wins {
            command += " --take-wins";
        }
        format!(
            "{command} --deeper --columns-from 0 {} --check deeper.txt",
            Numbering::FromZero.moves_text(game.moves())
        )
    }
}

/// Returns the sentence that asks the student to start the program from `game`.
pub fn start_instruction(game: &Game, wording: Wording) -> String {
    let position = describe_start_position(game, wording);
    tr!(wording, "check-start-instruction", position = position)
}

/// Describes the position from which the student should start the program, such as `after the moves
/// 0, 2, with Red to move`.
fn describe_start_position(game: &Game, wording: Wording) -> String {
    let (moves, count) = (move_list(game), game.moves().len());
    let colour = exercise_colour(game.position().to_move(), wording);
    tr!(
        wording,
        "check-start-position",
        moves = moves,
        count = count,
        colour = colour
    )
}
