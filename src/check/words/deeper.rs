//! Tells the student what to try next: run the program one move deeper, in the smallest subtree
//! whose counts are wrong. Repeating that leads to a single position that the program misjudges.

use super::{FeedbackPart, Frontend, describe_moves, exercise_colour_name};
use crate::check::{Findings, ReportDifference};
use crate::rules::{Game, Player};
use crate::text::Numbering;

impl Findings {
    pub(super) fn next_step_advice(&self, frontend: Frontend) -> Vec<FeedbackPart> {
        let paragraph = |text: &str| vec![FeedbackPart::Paragraph(text.to_owned())];
        if self.is_follow_up && self.is_correct_as_asked() {
            return paragraph(
                "So the mistake is in the call of Play for this board itself. See whether \
                it ends the game here, and how it adds up its own calls.",
            );
        }
        let is_partial = self
            .matching_setup
            .as_ref()
            .is_some_and(|setup| setup.is_partial);
        if self.is_follow_up && is_partial {
            return paragraph(
                "If your program tries no other column here, see how it finds a full one.",
            );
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
            return paragraph("Check the board's size, and how your program finds a full column.");
        };
        if counts.calls == 1 {
            return paragraph(&format!(
                "Column {column} ends the game, so there is no deeper level: Play should return {} at once.\n\
                 Look at how your program judges the board after that move.",
                counts.net_wins()
            ));
        }
        let mut game = self.game.clone();
        game.play(column).expect("the column is open");
        match frontend {
            Frontend::Page => vec![FeedbackPart::FollowUpPosition(game)],
            Frontend::Terminal => paragraph(&format!(
                "To go one level deeper, start your program {}.\nSave its report as deeper.txt, and run:\n  {}",
                describe_start_position(&game),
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

/// Describes the position from which the student should start the program, such as `after the moves
/// 0, 2, with Red to move`.
pub fn describe_start_position(game: &Game) -> String {
    format!(
        "after {}, with {} to move",
        describe_moves(game),
        exercise_colour_name(game.position().to_move())
    )
}
