//! Decides what a position asks for, and whether a try gives it.

use super::script::Script;
use super::sight::{self, Sight, Way};
use super::{Advice, Aim, Danger, Prompt, Response, Ruling};
use crate::explain::{QUICK, chances};
use crate::rules::Position;
use crate::solve::{Book, Bounds, Goal, Proof, Solver};
use crate::wording::Wording;

/// Every puzzle of the pack is proven within this many nodes, and so needs no book.
pub(crate) const WITHOUT_BOOK: u64 = 2_000_000;
/// A stubborn defence scores at most this much below the best.
const DEFENCE_SLACK: i32 = 1;

/// Each decision is written as if the proofs were at hand. One that lacks a proof gives `None`, and
/// is made again once [`Self::advance`] has found it.
pub struct Tutor {
    position: Position,
    aim: Aim,
    /// `None` before a try.
    tried: Option<usize>,
    script: Script,
    sights: Vec<(usize, Sight)>,
    /// A win that is in sight.
    way: Option<Way>,
    proofs: Vec<(Position, Proof)>,
    /// The place of the proof that is lacking, and how far it must go.
    lacking: Option<(usize, Goal)>,
}

impl Tutor {
    /// `note` is what the course says of a right try. `None` if the game is over, or the try cannot be made.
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

    /// Does a few milliseconds of work, and gives the advice once it is known.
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

    /// Whether it is held up by a position that the book has.
    pub fn wants_book(&self) -> bool {
        self.lacking.is_some_and(|(place, _)| {
            let is_slow = self.nodes() > WITHOUT_BOOK || matches!(self.aim, Aim::Opening(_));
            is_slow && Book::covers(&self.proofs[place].0)
        })
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.proofs.iter().map(|(_, proof)| proof.nodes()).sum()
    }

    /// The sign or the score after `moves`, for the side that has the task.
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

    /// How much must be proven of a move with this `sign`, to tell whether it is good enough.
    fn goal(&self, sign: i32) -> Goal {
        match sign < 0 || self.aim == Aim::Mend {
            true => Goal::Score,
            false => Goal::Sign,
        }
    }

    /// The score of `column`, which has this `sign`, as far as it must be proven.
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

    /// The best column at sight, and how many are as good.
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
            // Beside a win of one's own, a distant loss is not the point.
            Sight::Loses(moves) if moves <= QUICK || self.way.is_none() => {
                self.script.punish(column, Ruling::Wrong)
            }
            _ => match self.only_defence(column) {
                Some(danger) => self.script.saved(column, &danger),
                None => self.respond_by_proof(column)?,
            },
        })
    }

    /// What the other columns lose to, if they all do and the task is only to stop that.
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

    /// A reply that holds `column` to its `sign`; the one that is easiest to understand. The inner
    /// `None` is for a full board.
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
