//! The tutor's prompts and feedback, with the moves that illustrate them. The texts call the
//! learner "you" and the other side "the computer".

use super::course::loss_words;
use super::sight::{self, Way};
use super::{Aim, Danger, Prompt, Response, Ruling, WrongAnswer};
use crate::explain::{Explanation, Idea, Merit, Reason};
use crate::rules::{Cell, Player, Position};
use crate::solve::{Book, Bounds, ColumnBounds};
use crate::wording::{Wording, capitalised};

const LOST: &str = "The game is lost. Find a move that holds out as long as you can.";

/// Writes the tutor's prompts and feedback for one position.
pub(super) struct Script {
    position: Position,
    wording: Wording,
    /// The lesson's own comment on a right answer.
    note: String,
}

impl Script {
    pub fn new(position: &Position, wording: Wording, note: &str) -> Self {
        let you = Some(position.to_move());
        Self {
            position: *position,
            wording: Wording { you, ..wording },
            note: wording.fill(note),
        }
    }

    pub fn after(&self, moves: &[usize]) -> Position {
        let play = |position: Position, &column| position.after(column).unwrap_or(position);
        moves.iter().fold(self.position, play)
    }

    pub fn ask_for_win(&self, way: &Way) -> Prompt {
        let nudge = match way.idea() {
            idea if way.is_forcing => idea.nudge(),
            _ => "first make a quiet move, that sets up a win which cannot be stopped.",
        };
        prompt("Find the move that wins.", nudge, way.moves[0])
    }

    pub fn ask_for_defence(&self, column: usize, danger: &Danger) -> Prompt {
        let nudge = danger.idea.warning(self.other(), self.wording);
        prompt("You are in danger. Find the only defence.", &nudge, column)
    }

    pub fn ask_to_hold_out(&self, column: usize, is_hopeless: bool) -> Prompt {
        let task = match is_hopeless {
            true => "Every column loses here. Play one to see why.",
            false => LOST,
        };
        prompt(task, "stop the computer's quickest win.", column)
    }

    /// Returns the prompt for a position with no short tactic. `column` is a best move, and its
    /// score lies within `bounds`.
    pub fn ask_for_result(&self, column: usize, bounds: Bounds, aim: Aim) -> Prompt {
        let why = self.explain_best(column, bounds);
        let task = match (bounds.lower().signum(), aim) {
            (1, Aim::Opening(_)) if self.position.disc_count() == 0 => {
                "The first player can always win. Play each move so that you still can."
            }
            (1, Aim::Opening(_)) => "Find a move that keeps the win.",
            (1, Aim::Best) => "Find a move that wins in the end.",
            (0, _) => "Find a move that holds the draw.",
            _ if why.is_lost() => LOST,
            _ => "Find the strongest move.",
        };
        let nudge = why.nudge(self.wording);
        prompt(
            task,
            nudge.as_deref().unwrap_or("only the column can help here."),
            column,
        )
    }

    fn explain_best(&self, column: usize, bounds: Bounds) -> Explanation {
        Explanation::at_sight(&self.position, column, bounds)
            .among(&[ColumnBounds { column, bounds }])
    }

    pub fn won(&self, column: usize, reason: &Reason) -> Response {
        let words = match reason.idea {
            Idea::WinsNow => "That completes your line.".to_owned(),
            _ => format!("Now {}.", reason.gain(self.wording)),
        };
        respond(Ruling::Solved, "Solved!", [(column, words)]).about_win(reason)
    }

    pub fn saved(&self, column: usize, danger: &Danger) -> Response {
        let words = match danger.idea {
            Idea::MustBlock => "That blocks the computer's line.".to_owned(),
            Idea::UnderThreat => {
                let columns = Vec::from_iter(danger.cells.iter().map(|cell| cell.column));
                let columns = self.wording.columns(&columns);
                format!("In column{columns}, the computer would have won just above you.")
            }
            idea => {
                let stops = Merit::Stops(idea, danger.column);
                format!(
                    "That {}.",
                    stops.words(self.position.to_move(), self.wording)
                )
            }
        };
        respond(Ruling::Solved, "Solved!", [(column, words)]).about(&danger.cells, self.other())
    }

    /// Returns the feedback for a move that is good enough, for a reason too deep to show. Its
    /// score lies within `bounds`.
    pub fn held(&self, column: usize, bounds: Bounds) -> Response {
        let why = self.explain_best(column, bounds);
        let result = match bounds.lower().signum() {
            1 => "From here you can force a win, though it is many moves ahead.",
            0 => "From here it is a draw, if nobody slips.",
            _ if why.is_lost() => "That holds out well, and the computer can still go wrong.",
            _ => "No move is much better.",
        };
        let merit = why
            .merit_words(self.wording)
            .map(|merit| format!("That {merit}."));
        let headline = if why.is_lost() {
            "Well defended"
        } else {
            "Solved!"
        };
        respond(
            Ruling::Solved,
            headline,
            [(column, merit.unwrap_or(result.to_owned()))],
        )
    }

    /// Returns the feedback for a move that starts a short win which is not yet obvious. The
    /// computer replies, and the exercise continues.
    pub fn press_on(&self, column: usize) -> Response {
        let next = self.after(&[column]);
        let way = Way::from(&self.position, column).expect("a win in sight has a way");
        let rest = Way::find(&self.after(&way.moves[..2]));
        let task = match rest.is_some_and(|rest| rest.moves.len() == 1) {
            true => "Now find the move that cannot be answered.",
            false => "Keep up the attack.",
        };
        let words = format!("{} {task}", self.move_words(&next, way.moves[1]));
        let beats = [(column, "Right.".to_owned()), (way.moves[1], words)];
        respond(Ruling::GoesOn, "Right", beats)
    }

    pub fn kept_win(&self, column: usize, reply: usize) -> Response {
        let task = match self.position.disc_count() + 2 {
            Book::CHECKERS => "You have kept the win through the opening! Play on, or press Next.",
            _ => "Find a move that keeps the win.",
        };
        let words = format!("{} {task}", self.move_words(&self.after(&[column]), reply));
        let beats = [(column, "That keeps the win.".to_owned()), (reply, words)];
        respond(Ruling::GoesOn, "Right", beats)
    }

    pub fn too_slow(&self, column: usize) -> Response {
        let words = "That wins too, so it does not count against you. Now find the quick way.";
        respond(
            Ruling::Aside,
            "There is a quicker win",
            [(column, words.to_owned())],
        )
    }

    pub fn missed_win(&self, column: usize) -> Response {
        let (next, lead) = (self.after(&[column]), "You could have won at once.");
        let win = Way::find(&next).filter(|way| way.reason.idea == Idea::WinsNow);
        let reply = win.map(|way| way.moves[0]).or(sight::to_block(&next));
        let reply = reply.map(|reply| (reply, format!("{lead} {}", self.move_words(&next, reply))));
        let beats = [(column, lead.to_owned())].into_iter().chain(reply);
        respond(Ruling::Wrong, "You missed a win", beats)
    }

    /// Returns feedback that plays out the computer's win after `column`, which the shallow search
    /// must have found to lose.
    pub fn punish(&self, column: usize, ruling: Ruling) -> Response {
        let mut position = self.after(&[column]);
        let way = Way::find(&position).expect("a loss in sight has a way");
        let mut beats = vec![(column, String::new())];
        for &column in &way.moves {
            beats.push((column, self.move_words(&position, column)));
            position = position.after(column).unwrap_or(position);
        }
        let last = &mut beats[way.moves.len()].1;
        match way.reason.idea {
            Idea::WinsNow if way.moves == [column] => {
                *last = "That lets the computer win just above you.".to_owned()
            }
            Idea::WinsNow => {}
            _ => *last += &format!(" Now {}.", way.reason.gain(self.wording)),
        }
        let headline = match ruling {
            Ruling::Aside => "Every column loses".to_owned(),
            _ => format!("Column {} loses", self.wording.column(column)),
        };
        respond(ruling, &headline, beats).about_win(&way.reason)
    }

    /// Returns the feedback for a move that worsens the outcome, from `best_sign` to `sign` (1 is a
    /// win, 0 a draw and -1 a loss). `winning_columns` are named in the text, unless the list is
    /// empty.
    pub fn let_go(
        &self,
        column: usize,
        reply: Option<usize>,
        [at_best, sign]: [i32; 2],
        keeping: &[usize],
    ) -> Response {
        let (next, number) = (self.after(&[column]), self.wording.column(column));
        let headline = match sign {
            0 => format!("Column {number} only draws"),
            _ => format!("Column {number} loses"),
        };
        let Some(reply) = reply else {
            return respond(Ruling::Wrong, &headline, [(column, String::new())]);
        };
        let takes_key = Way::find(&self.position)
            .is_some_and(|way| self.position.landing(way.moves[0]) == next.landing(reply));
        let kept = format!(
            "The win is gone. Column{} would have kept it.",
            self.wording.columns(keeping)
        );
        let result = match (at_best, sign) {
            _ if !keeping.is_empty() => &kept,
            _ if takes_key => "That was the cell that you needed.",
            (1, 0) => "You can no longer force a win.",
            (1, _) => "Your win is gone, and in the end the computer can force one.",
            _ => "From here it can force a win, though that is many moves ahead.",
        };
        let words = format!("{} {result}", self.move_words(&next, reply));
        respond(
            Ruling::Wrong,
            &headline,
            [(column, String::new()), (reply, words)],
        )
    }

    /// Returns the feedback for a move that keeps the outcome but lowers the winning chances enough
    /// for a review to call it an error.
    pub fn gave_ground(&self, column: usize, [best, kept]: [u8; 2]) -> Response {
        let words =
            format!("Your chances are now about {kept}%, and another column keeps {best}%.");
        let headline = format!("Column {} is weaker", self.wording.column(column));
        respond(Ruling::Wrong, &headline, [(column, words)])
    }

    pub fn step_done(
        &self,
        column: usize,
        win: Option<Reason>,
        danger: Option<Danger>,
    ) -> Response {
        let done = respond(Ruling::Solved, "Right!", [(column, self.note.clone())]);
        match (win, danger) {
            (Some(reason), _) => done.about_win(&reason),
            (_, Some(danger)) => done.about(&danger.cells, self.other()),
            _ => done,
        }
    }

    pub fn step_failed(&self, column: usize, wrong: WrongAnswer) -> Response {
        let (next, number) = (self.after(&[column]), self.wording.column(wrong.reply));
        let reply = match self.position.landing(wrong.best_column) == next.landing(wrong.reply) {
            true => format!("The computer takes the best cell, in column {number}."),
            false => self.move_words(&next, wrong.reply),
        };
        let words = format!("{reply} {}", loss_words(&self.position, column, wrong));
        let headline = format!("Not column {}", self.wording.column(column));
        respond(
            Ruling::Wrong,
            &headline,
            [(column, String::new()), (wrong.reply, words)],
        )
    }

    fn other(&self) -> Player {
        self.position.to_move().opponent()
    }

    fn move_words(&self, position: &Position, column: usize) -> String {
        let (side, number) = (position.to_move(), self.wording.column(column));
        let has_won = (position.after(column)).is_ok_and(|next| !next.winning_cells().is_empty());
        let verb = match sight::to_block(position) == Some(column) {
            _ if has_won => "win",
            true => "block",
            false => "play",
        };
        let place = if has_won { "in column" } else { "column" };
        capitalised(format!(
            "{} {place} {number}.",
            self.wording.does(side, verb)
        ))
    }
}

fn prompt(task: &str, nudge: &str, column: usize) -> Prompt {
    Prompt {
        task: task.to_owned(),
        nudge: nudge.to_owned(),
        column,
    }
}

fn respond(
    ruling: Ruling,
    headline: &str,
    beats: impl IntoIterator<Item = (usize, String)>,
) -> Response {
    Response {
        ruling,
        headline: headline.to_owned(),
        beats: beats.into_iter().collect(),
        cells: Vec::new(),
    }
}

impl Response {
    fn about(self, cells: &[Cell], side: Player) -> Self {
        let cells = cells.iter().map(|&cell| (cell, side)).collect();
        Self { cells, ..self }
    }

    /// Highlights the threats that win. A completed line needs no highlight, because the board
    /// draws it.
    fn about_win(self, reason: &Reason) -> Self {
        match reason.idea {
            Idea::WinsNow => self,
            _ => self.about(&reason.cells, reason.side),
        }
    }
}
