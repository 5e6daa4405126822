//! Tells the student what to try next: run the program one move deeper, in the smallest subtree
//! whose counts are wrong. Repeating that leads to a single position that the program misjudges.

use super::{Part, Reader, colour, moves};
use crate::check::{Difference, Findings};
use crate::rules::{Game, Player};
use crate::text::Numbering;

impl Findings {
    pub(super) fn next_step(&self, reader: Reader) -> Vec<Part> {
        let say = |words: &str| vec![Part::Words(words.to_owned())];
        if self.is_deeper && self.is_as_asked() {
            return say(
                "So the mistake is in the call of Play for this board itself. See whether \
                it ends the game here, and how it adds up its own calls.",
            );
        }
        if self.is_deeper
            && self
                .right_for
                .as_ref()
                .is_some_and(|right| right.is_partial)
        {
            return say("If your program tries no other column here, see how it finds a full one.");
        }
        // Going deeper does not help if the report is correct for some setup or has a reporting
        // mistake, because the same difference would appear at every depth.
        if self.right_for.is_some()
            || self
                .explanations
                .iter()
                .any(|found| !found.habits.is_empty())
        {
            return Vec::new();
        }
        let differs = |column| {
            let mut differences = self.differences.iter();
            differences
                .any(|found| matches!(found, Difference::Figure { .. }) && found.column() == column)
        };
        let wrong = self.truth.iter().filter(|(column, _)| differs(*column));
        let Some(&(column, counts)) = wrong.min_by_key(|(_, counts)| counts.calls) else {
            return say("Check the board's size, and how your program finds a full column.");
        };
        if counts.calls == 1 {
            return say(&format!(
                "Column {column} ends the game, so there is no deeper level: Play should return {} at once.\n\
                 Look at how your program judges the board after that move.",
                counts.net_wins()
            ));
        }
        let mut game = self.game.clone();
        game.play(column).expect("the column is open");
        match reader {
            Reader::Page => vec![Part::Deeper(game)],
            Reader::Terminal => say(&format!(
                "To go one level deeper, start your program {}.\nSave its report as deeper.txt, and run:\n  {}",
                start_words(&game),
                self.command(&game)
            )),
        }
    }

    fn command(&self, game: &Game) -> String {
        let rules = game.rules();
        let mut command = format!("connect4 analyze --size {}", rules.size_label());
        for (applies, option) in [
            (
                !rules.has_usual_line(),
                format!(" --connect {}", rules.connect()),
            ),
            (rules.first() == Player::Black, " --first black".to_owned()),
            (self.take_wins, " --take-wins".to_owned()),
        ] {
            command.extend(applies.then_some(option));
        }
        format!(
            "{command} --deeper --columns-from 0 {} --check deeper.txt",
            Numbering::FromZero.moves(game.moves())
        )
    }
}

/// Describes the position from which the student should start the program, such as `after the moves
/// 0, 2, with Red to move`.
pub fn start_words(game: &Game) -> String {
    format!(
        "after {}, with {} to move",
        moves(game),
        colour(game.position().to_move())
    )
}
