//! Decides which exercise a position poses, and whether the learner's move solves it.

use super::script::Script;
use super::sight::{self, Sight, Way};
use super::{Advice, Aim, Danger, Prompt, Response, Ruling};
use crate::explain::{QUICK, chances};
use crate::rules::Position;
use crate::solve::{Book, Bounds, Goal, Proof, Solver};
use crate::wording::Wording;

/// The tutor asks for the opening book only after searching this many nodes. Every bundled puzzle
/// is proven within this number, and so needs no book.
pub(crate) const WITHOUT_BOOK: u64 = 2_000_000;
/// In the opening drill, the computer may choose any defence that scores at most this much below
/// its best.
const DEFENCE_SLACK: i32 = 1;

/// Computes a prompt or feedback in small steps.
///
/// The methods that make decisions are written as if every proof were available. A method that
/// needs a missing proof records it in `pending_proof` and returns `None`. [`Self::advance`] then
/// works on that proof, and calls the method again once it is complete.
pub struct Tutor {
    position: Position,
    aim: Aim,
    /// The column that the learner played, or `None` if a prompt is wanted.
    tried: Option<usize>,
    script: Script,
    sights: Vec<(usize, Sight)>,
    /// A short win for the learner, if the shallow search found one.
    way: Option<Way>,
    proofs: Vec<(Position, Proof)>,
    /// The index in `proofs` of the proof that a decision is waiting for, and what it must prove.
    lacking: Option<(usize, Goal)>,
}

impl Tutor {
    /// `right_answer_text` is the lesson's own comment on a right answer. Returns `None` if the
    /// game is over or `attempted_column` cannot be played.
    pub fn new(
        position: &Position,
        aim: Aim,
        tried: Option<usize>,
        wording: Wording,
        note: &str,
    ) -> Option<Self> {
        let is_open = |column| tried.is_none_or(|tried| tried == column);
        position.open_columns().any(is_open).then(|| Self {
            position: *position,
            aim,
            tried,
            script: Script::new(position, wording, note),
            sights: Sight::all(position),
            way: Way::find(position),
            proofs: Vec::new(),
            lacking: None,
        })
    }

    /// Does a few milliseconds of work, and returns the tutor's reply once it is known.
    pub fn advance(&mut self, solver: &mut Solver) -> Option<Advice> {
        if let Some((place, goal)) = self.lacking {
            let proof = &mut self.proofs[place].1;
            proof.advance(solver);
            proof.bounds().answer(goal)?;
        }
        self.lacking = None;
        match self.tried {
            None => self.prompt().map(Advice::Prompt),
            Some(column) => self.respond(column).map(Advice::Response),
        }
    }

    /// Whether the tutor is waiting for the proof of a position that the opening book covers.
    pub fn wants_book(&self) -> bool {
        self.lacking.is_some_and(|(place, _)| {
            let is_slow = self.nodes() > WITHOUT_BOOK || matches!(self.aim, Aim::Opening(_));
            is_slow && Book::covers(&self.proofs[place].0)
        })
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.proofs.iter().map(|(_, proof)| proof.nodes()).sum()
    }

    /// Returns the sign or the score of the position after `moves`, from the learner's side. If it
    /// is not yet proven, schedules the proof and returns `None`.
    fn proven(&mut self, moves: &[usize], goal: Goal) -> Option<i32> {
        let position = self.script.after(moves);
        let known = self.proofs.iter().position(|(at, _)| *at == position);
        let place = known.unwrap_or_else(|| {
            self.proofs.push((position, Proof::new(position)));
            self.proofs.len() - 1
        });
        let answer = self.proofs[place].1.bounds().answer(goal);
        self.lacking = answer.is_none().then_some((place, goal));
        answer.map(|answer| [answer, -answer][moves.len() % 2])
    }

    /// Returns what must be proven about a move whose score has this `sign`, to decide whether the
    /// move is good enough.
    fn goal(&self, sign: i32) -> Goal {
        match sign < 0 || self.aim == Aim::Mend {
            true => Goal::Score,
            false => Goal::Sign,
        }
    }

    /// Returns bounds on the score of `column`, whose sign is `sign`. They are only as tight as
    /// [`Self::required_goal`] demands.
    fn bounds(&mut self, column: usize, sign: i32) -> Option<Bounds> {
        Some(match self.goal(sign) {
            Goal::Score => Bounds::exactly(self.proven(&[column], Goal::Score)?),
            _ => Bounds::new(sign, sign * self.position.empty_count() as i32),
        })
    }

    fn sight(&self, column: usize) -> Sight {
        let seen = self.sights.iter().find(|(open, _)| *open == column);
        seen.map_or(Sight::Open, |&(_, sight)| sight)
    }

    /// Returns the best column by the shallow search, its result, and the number of columns that
    /// have that result.
    fn best(&self) -> (usize, Sight, usize) {
        let (column, best) = sight::best(&self.position, &self.sights).expect("a column is open");
        let equals = self.sights.iter().filter(|(_, sight)| *sight == best);
        (column, best, equals.count())
    }

    fn prompt(&mut self) -> Option<Prompt> {
        let (column, best, equals) = self.best();
        if let Some(way) = &self.way {
            return Some(self.script.ask_for_win(way));
        }
        if best < Sight::Open {
            let is_hopeless = equals == self.sights.len();
            return Some(self.script.ask_to_hold_out(column, is_hopeless));
        }
        if let Some(danger) = self.only_defence(column) {
            return Some(self.script.ask_for_defence(column, &danger));
        }
        let sign = self.proven(&[], Goal::Sign)?;
        let goal = self.goal(sign);
        let target = self.proven(&[], goal)?;
        let mut columns = Vec::from_iter(self.position.open_columns());
        columns.sort_by_key(|&column| self.position.rules().off_centre(column));
        for column in columns {
            if self.sight(column) == Sight::Open && self.proven(&[column], goal)? == target {
                let bounds = self.bounds(column, sign)?;
                return Some(self.script.ask_for_result(column, bounds, self.aim));
            }
        }
        unreachable!("some column has the position's own result");
    }

    fn respond(&mut self, column: usize) -> Option<Response> {
        let (seen, (_, best, equals)) = (self.sight(column), self.best());
        let plain = sight::plain(&self.position, column);
        if best == Sight::WINS_NOW && seen != best {
            return Some(self.script.missed_win(column));
        }
        if let Aim::Step(wrong) = self.aim {
            return Some(match wrong {
                None => {
                    self.script
                        .step_done(column, plain, Danger::of(&self.position, &self.sights))
                }
                Some(_) if seen <= Sight::Loses(QUICK) => self.script.punish(column, Ruling::Wrong),
                Some(wrong) => self.script.step_failed(column, wrong),
            });
        }
        if let Some(reason) = plain {
            return Some(self.script.won(column, &reason));
        }
        let is_drill = matches!(self.aim, Aim::Opening(_));
        Some(match seen {
            Sight::Wins(_) if seen == best || is_drill => self.script.press_on(column),
            Sight::Wins(_) => self.script.too_slow(column),
            Sight::Loses(_) if equals == self.sights.len() => {
                self.script.punish(column, Ruling::Aside)
            }
            Sight::Loses(_) if seen == best => {
                let bounds = self.bounds(column, -1)?;
                self.script.held(column, bounds)
            }
            // If the learner had a win, the feedback is about missing that win, unless the loss is
            // quick.
            Sight::Loses(moves) if moves <= QUICK || self.way.is_none() => {
                self.script.punish(column, Ruling::Wrong)
            }
            _ => match self.only_defence(column) {
                Some(danger) => self.script.saved(column, &danger),
                None => self.respond_by_proof(column)?,
            },
        })
    }

    /// Returns the attack that `column` stops, if every other column loses and the exercise is only
    /// to defend.
    fn only_defence(&self, column: usize) -> Option<Danger> {
        let is_only = self.best() == (column, Sight::Open, 1);
        (is_only && self.way.is_none() && matches!(self.aim, Aim::Best | Aim::Mend))
            .then_some(())?;
        Danger::of(&self.position, &self.sights)
    }

    fn respond_by_proof(&mut self, column: usize) -> Option<Response> {
        let sign = self.proven(&[column], Goal::Sign)?;
        let at_best = match sign > 0 || self.way.is_some() {
            true => 1,
            false => self.proven(&[], Goal::Sign)?,
        };
        if sign < at_best {
            let reply = self.refutation(column, sign)?;
            let keeping = match self.aim {
                Aim::Opening(_) => self.winning_columns()?,
                _ => Vec::new(),
            };
            return Some(self.script.let_go(column, reply, [at_best, sign], &keeping));
        }
        if let (Aim::Opening(seed), 1) = (self.aim, sign) {
            let reply = self.stubborn_defence(column, seed)?;
            return Some(self.script.kept_win(column, reply));
        } else if self.way.is_some() {
            return Some(self.script.too_slow(column));
        }
        let bounds = self.bounds(column, sign)?;
        let at_best = match self.goal(sign) {
            Goal::Score => Bounds::exactly(self.proven(&[], Goal::Score)?),
            _ => bounds,
        };
        let [best, kept] =
            [at_best, bounds].map(|bounds| chances::after_move(&self.position, bounds, None));
        Some(match best - kept < chances::SLACK {
            true => self.script.held(column, bounds),
            false => self.script.gave_ground(column, [best, kept]),
        })
    }

    fn winning_columns(&mut self) -> Option<Vec<usize>> {
        let mut winning = Vec::new();
        for column in self.position.open_columns() {
            winning.extend((self.proven(&[column], Goal::Sign)? > 0).then_some(column));
        }
        Some(winning)
    }

    /// Returns the easiest reply to understand among those that hold `column` to the outcome
    /// `sign`. The outer `None` means that a proof is pending, and the inner `None` that the board
    /// is full.
    fn refutation(&mut self, column: usize, sign: i32) -> Option<Option<usize>> {
        let next = self.script.after(&[column]);
        let (block, key) = (
            sight::to_block(&next),
            self.way.as_ref().map(|way| way.moves[0]),
        );
        let mut replies = Sight::all(&next);
        replies.retain(|&(_, sight)| sight >= Sight::Open);
        replies.sort_by_key(|&(reply, _)| {
            let off_centre = next.rules().off_centre(reply);
            (Some(reply) != block, Some(reply) != key, off_centre)
        });
        for (reply, _) in replies {
            if self.proven(&[column, reply], Goal::Sign)? == sign {
                return Some(Some(reply));
            }
        }
        Some(None)
    }

    fn stubborn_defence(&mut self, column: usize, seed: u32) -> Option<usize> {
        let most = self.proven(&[column], Goal::Score)? + DEFENCE_SLACK;
        let mut replies = Sight::all(&self.script.after(&[column]));
        replies.retain(|&(_, sight)| sight > Sight::Loses(QUICK));
        let seed = u64::from(seed) << 8 | self.position.disc_count() as u64;
        fastrand::Rng::with_seed(seed).shuffle(&mut replies);
        for (reply, _) in replies {
            if self.proven(&[column, reply], Goal::Score)? <= most {
                return Some(reply);
            }
        }
        unreachable!("the best defence is among them");
    }
}
