//! Explains one column: proves its score, plays out the best line after it, and finds the tactic
//! that decides it.

use super::explanation::{Explanation, Rank};
use super::outlook::Outlook;
use super::reason::{self, Idea, Reason, When};
use super::threats::{Threat, threats};
use crate::clock::Step;
use crate::rules::{Outcome, Position};
use crate::solve::{BestLine, Bounds, Goal, Proof, Solver};

pub struct Explainer {
    position: Position,
    column: usize,
    next: Position,
    at_once: Option<Reason>,
    outlook: Outlook,
    proof: Proof,
    line: Option<BestLine>,
    is_done: bool,
}

impl Explainer {
    /// Returns `None` if `column` cannot be played.
    pub fn new(position: &Position, column: usize) -> Option<Self> {
        let next = position.after(column).ok()?;
        Some(Self {
            position: *position,
            column,
            next,
            at_once: reason::of_move(position, column),
            outlook: Outlook::of(position, column),
            proof: Proof::new(next),
            line: None,
            is_done: false,
        })
    }

    /// Starts from bounds that are already known for the column's score, so that they are not
    /// proven again.
    #[must_use]
    pub fn knowing(mut self, bounds: Bounds) -> Self {
        self.proof.narrow(bounds.flipped());
        self
    }

    /// Does a few milliseconds of work.
    pub fn advance(&mut self, solver: &mut Solver) -> Step {
        match self.proof.bounds().score() {
            None => self.proof.advance(solver),
            Some(score) => {
                let line = self
                    .line
                    .get_or_insert_with(|| BestLine::new(self.next, score, clearest_first));
                self.is_done = line.advance(solver).is_finished();
            }
        }
        Step::finished_if(self.is_done)
    }

    /// Works until the score and the best line are proven, or until `stop` returns true.
    pub fn finish(mut self, solver: &mut Solver, mut stop: impl FnMut() -> bool) -> Explanation {
        while self.advance(solver).is_unfinished() && !stop() {}
        self.explanation()
    }

    /// Returns the explanation, as far as it has been proven.
    pub fn explanation(&self) -> Explanation {
        let bounds = self.proof.bounds().flipped();
        let verdict = bounds.verdict(&self.position);
        let result = verdict.outcome();
        let line: Vec<usize> = match &self.line {
            Some(line) if self.is_done => [&[self.column], line.moves()].concat(),
            _ => Vec::new(),
        };
        // A reason that guarantees only a draw is kept only if the result really is a draw.
        let at_once = self
            .at_once
            .clone()
            .filter(|reason| reason.assures != Some(Outcome::Draw) || result == reason.assures);
        let reason = at_once.or_else(|| along(&self.position, &line, result?));
        let zugzwang = reason
            .as_ref()
            .filter(|reason| reason.idea == Idea::Zugzwang && bounds.upper() < 0);
        let is_about = |threat: &Threat| {
            zugzwang.is_some_and(|reason| {
                reason.side == threat.side && reason.cells.contains(&threat.cell)
            })
        };
        let looming = threats(&self.next)
            .into_iter()
            .find(|threat| is_about(threat) && threat.poisoned.is_some());
        Explanation {
            looming: looming.map(|threat| threat.cell),
            column: self.column,
            bounds,
            verdict,
            reason,
            line,
            outlook: self.outlook,
            rank: Rank::default(),
        }
    }
}

/// Explains what playing `column` leads to, or returns `None` if that column cannot be played.
/// `stop` is called every few milliseconds; once it returns true, the explanation has only what is
/// proven so far.
pub fn explain_move(
    position: &Position,
    column: usize,
    solver: &mut Solver,
    stop: impl FnMut() -> bool,
) -> Option<Explanation> {
    Some(Explainer::new(position, column)?.finish(solver, stop))
}

/// Returns best moves for both sides, to the end of the game. `stop` is called every few
/// milliseconds, and if it returns true before every move is proven, the result is `None`.
pub fn best_line(
    position: &Position,
    solver: &mut Solver,
    mut stop: impl FnMut() -> bool,
) -> Option<Vec<usize>> {
    let score = solver.solve(position, Goal::Score, &mut stop).score()?;
    let mut line = BestLine::new(*position, score, clearest_first);
    while line.advance(solver).is_unfinished() {
        if stop() {
            return None;
        }
    }
    Some(line.moves().to_vec())
}

/// Plays through `line`, and returns the first tactic on the way that proves the win in `result`.
fn along(position: &Position, line: &[usize], result: Outcome) -> Option<Reason> {
    let mut position = *position;
    line.iter().zip(1..).find_map(|(&column, moves)| {
        position = position.after(column).ok()?;
        let reason = reason::assured(&position)
            .filter(|reason| reason.is_win() && reason.assures == Some(result))?;
        Some(Reason {
            when: When::Later(moves),
            ..reason
        })
    })
}

/// Orders the open columns so that, among equally good moves, the best line takes the easiest to
/// understand: a move in a threat's cell, then a move with a simple winning tactic, then a central
/// move.
fn clearest_first(position: &Position) -> Vec<usize> {
    let rules = position.rules();
    let threats = threats(position);
    let rank = |(column, next): (usize, Position)| {
        let landing = position.landing(column).ok();
        let blocks = threats.iter().any(|threat| Some(threat.cell) == landing);
        let idea = reason::assured(&next)
            .filter(Reason::is_win)
            .map(|reason| reason.idea);
        (
            !blocks,
            idea.is_none(),
            idea.unwrap_or(Idea::WinsNow),
            rules.off_centre(column),
            column,
        )
    };
    let mut ranked: Vec<_> = position.successors().map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., column)| column).collect()
}
