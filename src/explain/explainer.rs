//! Proves one column's score, plays out its best line, and finds its reason.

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
    /// `None` unless `column` can be played.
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

    /// Saves proving again what is known of the column's score.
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

    /// Works until all is proven, or `stop` returns true.
    pub fn finish(mut self, solver: &mut Solver, mut stop: impl FnMut() -> bool) -> Explanation {
        while self.advance(solver).is_unfinished() && !stop() {}
        self.explanation()
    }

    /// What is proven so far.
    pub fn explanation(&self) -> Explanation {
        let bounds = self.proof.bounds().flipped();
        let verdict = bounds.verdict(&self.position);
        let result = verdict.outcome();
        let line: Vec<usize> = match &self.line {
            Some(line) if self.is_done => [&[self.column], line.moves()].concat(),
            _ => Vec::new(),
        };
        // That a side cannot lose explains a draw, and nothing else.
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

/// Best moves for both sides, to the end of the game. `None` if `stop` returns true before all of
/// them are proven; it is asked every few milliseconds.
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

/// The first reason for the winner's win that `line` reaches.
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

/// Among equal moves, a line is clearest with one that has a reason of its own, and else a central one.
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
