//! Explains one column: proves its score, plays out the best line after it, and finds the tactic
//! that decides it.

use super::explanation::{ColumnRanking, Explanation};
use super::move_features::MoveFeatures;
use super::reason::{self, Reason, ReasonTiming, Tactic};
use super::threats::{Threat, threats};
use crate::clock::Step;
use crate::rules::{Outcome, Position};
use crate::solve::{BestLineSearch, Bounds, Goal, Proof, Solver};

pub struct Explainer {
    position: Position,
    column: usize,
    position_after_move: Position,
    reason_without_search: Option<Reason>,
    features: MoveFeatures,
    proof: Proof,
    best_line: Option<BestLineSearch>,
    is_done: bool,
}

impl Explainer {
    /// Returns `None` if `column` cannot be played.
    pub fn new(position: &Position, column: usize) -> Option<Self> {
        let position_after_move = position.after(column).ok()?;
        Some(Self {
            position: *position,
            column,
            position_after_move,
            reason_without_search: reason::reason_for_move(position, column),
            features: MoveFeatures::of_move(position, column),
            proof: Proof::new(position_after_move),
            best_line: None,
            is_done: false,
        })
    }

    /// Starts from bounds that are already known for the column's score, so that they are not
    /// proven again.
    #[must_use]
    pub fn with_known_bounds(mut self, bounds: Bounds) -> Self {
        self.proof.narrow_bounds(bounds.for_opponent());
        self
    }

    /// Does a few milliseconds of work.
    pub fn advance(&mut self, solver: &mut Solver) -> Step {
        match self.proof.bounds().score() {
            None => self.proof.advance(solver),
            Some(score) => {
                let line = self.best_line.get_or_insert_with(|| {
                    BestLineSearch::new(self.position_after_move, score, columns_clearest_first)
                });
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
        let bounds = self.proof.bounds().for_opponent();
        let verdict = bounds.verdict(&self.position);
        let outcome = verdict.outcome();
        let best_line: Vec<usize> = match &self.best_line {
            Some(best_line) if self.is_done => [&[self.column], best_line.moves()].concat(),
            _ => Vec::new(),
        };
        // A reason that guarantees only a draw is kept only if the outcome really is a draw.
        let reason_without_search = self.reason_without_search.clone().filter(|reason| {
            reason.guaranteed_outcome != Some(Outcome::Draw) || outcome == reason.guaranteed_outcome
        });
        let reason = reason_without_search
            .or_else(|| first_reason_along_line(&self.position, &best_line, outcome?));
        let zugzwang = reason
            .as_ref()
            .filter(|reason| reason.tactic == Tactic::Zugzwang && bounds.upper() < 0);
        let is_zugzwang_threat = |threat: &Threat| {
            zugzwang.is_some_and(|reason| {
                reason.side == threat.side && reason.cells.contains(&threat.cell)
            })
        };
        let zugzwang_threat = threats(&self.position_after_move)
            .into_iter()
            .find(|threat| is_zugzwang_threat(threat) && threat.poisoned.is_some());
        Explanation {
            zugzwang_threat: zugzwang_threat.map(|threat| threat.cell),
            column: self.column,
            bounds,
            verdict,
            reason,
            best_line,
            features: self.features,
            ranking: ColumnRanking::default(),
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
    let mut line = BestLineSearch::new(*position, score, columns_clearest_first);
    while line.advance(solver).is_unfinished() {
        if stop() {
            return None;
        }
    }
    Some(line.moves().to_vec())
}

/// Plays through `line`, and returns the first tactic on the way that proves the win in `outcome`.
fn first_reason_along_line(
    position: &Position,
    line: &[usize],
    outcome: Outcome,
) -> Option<Reason> {
    let mut position = *position;
    line.iter().zip(1..).find_map(|(&column, plies)| {
        position = position.after(column).ok()?;
        let reason = reason::reason_last_mover_cannot_lose(&position)
            .filter(|reason| reason.is_win() && reason.guaranteed_outcome == Some(outcome))?;
        Some(Reason {
            timing: ReasonTiming::AfterPlies(plies),
            ..reason
        })
    })
}

/// Orders the open columns so that, among equally good moves, the best line takes the easiest to
/// understand: a move in a threat's cell, then a move with a simple winning tactic, then a central
/// move.
fn columns_clearest_first(position: &Position) -> Vec<usize> {
    let rules = position.rules();
    let threats = threats(position);
    let rank = |(column, next): (usize, Position)| {
        let landing = position.landing(column).ok();
        let blocks = threats.iter().any(|threat| Some(threat.cell) == landing);
        let tactic = reason::reason_last_mover_cannot_lose(&next)
            .filter(Reason::is_win)
            .map(|reason| reason.tactic);
        (
            !blocks,
            tactic.is_none(),
            tactic.unwrap_or(Tactic::WinsNow),
            rules.distance_from_centre(column),
            column,
        )
    };
    let mut ranked: Vec<_> = position.successors().map(rank).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., column)| column).collect()
}
