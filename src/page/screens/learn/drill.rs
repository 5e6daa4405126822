//! Starts the opening drill from a position in Openings. If the side that the user has chosen is
//! not to move there, the computer first plays the move that a hint would give.

use super::{Context, Screen};
use crate::job::JobSpec;
use crate::page::jobs::WantedJob;
use crate::page::route::{DrillStart, LearnMode};
use crate::rules::Game;

impl Screen {
    pub(super) fn drill_start(&self) -> Option<&DrillStart> {
        match &self.mode {
            LearnMode::OpeningDrill(start) => start.as_deref(),
            _ => None,
        }
    }

    /// Returns the job that chooses the computer's move, if the computer moves first.
    pub(super) fn first_drill_move_job(&self) -> Option<WantedJob> {
        let start = self
            .drill_start()
            .filter(|start| does_computer_begin(start))?;
        Some(WantedJob::new(&start.board, JobSpec::Hint { seed: 0 }))
    }

    /// Returns the position of the user's first move, or `None` while the computer is choosing its
    /// own. The game may be over in that position.
    pub(super) fn first_drill_position(&self, shared: Context) -> Option<Game> {
        let start = self.drill_start()?;
        let mut game = start.board.clone();
        if does_computer_begin(start) {
            let (choice, _) = shared.jobs.hint(&game)?;
            game.play(choice.column).ok()?;
        }
        Some(game)
    }
}

fn does_computer_begin(start: &DrillStart) -> bool {
    start.board.outcome().is_none() && start.board.position().to_move() != start.side
}
