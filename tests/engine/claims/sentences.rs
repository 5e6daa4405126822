//! Parses the sentences that explain a move, and checks that each is true. A sentence that matches
//! no known pattern fails the test.

use super::ClaimCounts;
use super::board::*;
use super::patterns::{Claim, check_matching_claim, match_pattern};
use crate::common::position_after;
use connect_four::explain::{Explanation, Tactic};
use connect_four::rules::{Cell, Outcome, Player, Position};
use connect_four::solve::{Bounds, ColumnBounds, Verdict};
use connect_four::wording::Wording;

/// The longest explanation allowed, which is about three lines on a phone.
const MAX_TEXT_BYTES: usize = 165;

/// A move's explanation, with its position and the referee's scores for every open column.
pub struct ExplainedMove<'a> {
    pub position: &'a Position,
    pub columns: &'a [ColumnBounds],
    pub explanation: &'a Explanation,
}

impl ExplainedMove<'_> {
    /// Splits `text` into sentences in the form that the patterns use: in lower case, with `me` for
    /// the side to move and `foe` for its opponent.
    pub fn normalised_sentences(&self, text: &str) -> Vec<String> {
        assert!(
            text.len() <= MAX_TEXT_BYTES && text.ends_with('.'),
            "{text}"
        );
        let [own, other] = [self.mover(), self.mover().opponent()].map(|side| side.to_string());
        let text = text
            .replace(&own, "me")
            .replace(&other, "foe")
            .to_lowercase();
        text.trim_end_matches('.')
            .split(". ")
            .map(str::to_owned)
            .collect()
    }

    pub fn mover(&self) -> Player {
        self.position.to_move()
    }

    pub fn score(&self, column: usize) -> Bounds {
        self.columns
            .iter()
            .find(|open| open.column == column)
            .unwrap()
            .bounds
    }

    fn other_columns(&self) -> impl Iterator<Item = &ColumnBounds> {
        self.columns
            .iter()
            .filter(|open| open.column != self.explanation.column)
    }

    /// Returns whether the referee's score allows that `side` wins after this move, in `moves`
    /// moves if that is given. Whatever the referee has not proven is allowed.
    pub fn may_win_in(&self, side: Player, moves: Option<usize>) -> bool {
        let score = self.score(self.explanation.column);
        match score.verdict(self.position) {
            Verdict::Win {
                winner,
                moves: found,
            } => winner == side && moves.zip(found).is_none_or(|(a, b)| a == b),
            verdict => verdict == Verdict::NotProven,
        }
    }

    pub fn may_be_best(&self) -> bool {
        self.other_columns()
            .all(|open| open.bounds.lower() <= self.score(self.explanation.column).upper())
    }

    /// Returns whether the opponent can reply to this move with a win, or with a threat that wins
    /// on the move after.
    pub fn allows_quick_attack(&self) -> bool {
        let next = position_after(self.position, &[self.explanation.column]);
        can_win_at_once(&next)
            || next.open_columns().any(|reply| {
                let then = position_after(&next, &[reply]);
                every_move_loses_at_once(&then)
                    && then.open_columns().any(|column| {
                        is_threat(&then, next.to_move(), then.landing(column).unwrap())
                    })
            })
    }

    /// Checks a phrase that says what the move achieves, such as "makes foe block column 3".
    /// Returns whether the phrase matches a known pattern.
    pub fn check_benefit(&self, text: &str, claim_counts: &mut ClaimCounts) -> bool {
        let (position, column, mover) = (self.position, self.explanation.column, self.mover());
        let next = position_after(position, &[column]);
        let lines = || {
            position
                .open_columns()
                .map(|column| count_open_lines(position, column))
        };
        let has_most = |_: &[usize]| {
            lines().max() == Some(count_open_lines(position, column))
                && lines().min() < lines().max()
        };
        let is_new = |&cell: &Cell| !is_threat(position, mover, cell);
        let is_lasting =
            |cell: &Cell| cell.row > next.landing(cell.column).unwrap().row && is_new(cell);
        let is_central = (2 * column).abs_diff(position.rules().width() - 1) <= 1;
        let stops = |tactic, start| {
            opponent_threatens_tactic(position, tactic, start) && !self.allows_quick_attack()
        };
        let claims: [Claim; 6] = [
            (
                "gives me a winning cell in column #, which foe must not play under",
                &|n| {
                    threats_in_column(&next, mover, n[0] - 1)
                        .iter()
                        .any(is_lasting)
                },
            ),
            ("makes foe block column #", &|n| {
                !can_win_at_once(&next) && is_threat(&next, mover, next.landing(n[0] - 1).unwrap())
            }),
            (
                "stops foe from playing column # to get two ways to win at once",
                &|n| stops(Tactic::TwoThreats, n[0] - 1),
            ),
            (
                "stops foe from playing column # to get two winning cells, one above the other",
                &|n| stops(Tactic::StackedThreats, n[0] - 1),
            ),
            (
                "stops foe from playing column # to win with moves that each must be blocked",
                &|n| stops(Tactic::ForcingMoves, n[0] - 1),
            ),
            ("is the centre, which is part of the most lines", &|n| {
                is_central && has_most(n)
            }),
        ];
        check_matching_claim(text, &claims, claim_counts)
    }

    /// Checks a phrase about the winning threats of the side that has just moved in the position
    /// `at`. Returns whether the phrase matches a known pattern.
    fn check_winning_threat(
        &self,
        text: &str,
        at: &Position,
        claim_counts: &mut ClaimCounts,
    ) -> bool {
        let side = at.to_move().opponent();
        let [side_name, other] = if side == self.mover() {
            ["me", "foe"]
        } else {
            ["foe", "me"]
        };
        let text = text
            .replace(&format!("{side_name} can"), "A can")
            .replace(&format!("{other} must"), "B must");
        let is_playable_threat =
            |number: usize| is_threat(at, side, at.landing(number - 1).unwrap());
        // For forcing moves and zugzwang, it is enough that the explanation gives that reason,
        // because `reasons::check_reason` plays the reason out.
        let is_proven = |tactic| {
            self.explanation.stated_reason().is_some_and(|reason| {
                (reason.tactic, reason.side) == (tactic, side) && reason.is_win()
            })
        };
        let claims: [Claim; 5] = [
            (
                "A can win in column # or #, and only one can be blocked",
                &|n| {
                    n[0] != n[1]
                        && is_playable_threat(n[0])
                        && is_playable_threat(n[1])
                        && every_move_loses_at_once(at)
                },
            ),
            (
                "A can win in column #, and if that is blocked, just above it",
                &|n| {
                    is_playable_threat(n[0])
                        && is_under_threat(at, n[0] - 1)
                        && every_move_loses_at_once(at)
                },
            ),
            (
                "B must block column #, and keep blocking until it is too late",
                &|n| {
                    is_playable_threat(n[0])
                        && is_proven(Tactic::ForcingMoves)
                        && every_move_loses_at_once(&position_after(
                            self.position,
                            &self.explanation.mentioned_moves(),
                        ))
                },
            ),
            (
                "B must not play under the winning cell in column #, but will run out of other moves",
                &|n| {
                    !threats_in_column(at, side, n[0] - 1).is_empty() && is_proven(Tactic::Zugzwang)
                },
            ),
            ("B must play under a cell where A can win", &|_| {
                every_move_loses_at_once(at)
                    && at.open_columns().all(|column| is_under_threat(at, column))
            }),
        ];
        check_matching_claim(&text, &claims, claim_counts)
    }

    /// Checks each sentence of `text` that [`Explanation::sentence`] can produce, and returns the
    /// remaining sentences.
    pub fn check_known_sentences(&self, text: &str, claim_counts: &mut ClaimCounts) -> Vec<String> {
        let (position, column, mover) = (self.position, self.explanation.column, self.mover());
        let (opponent, next) = (mover.opponent(), position_after(position, &[column]));
        let (landing, score) = (position.landing(column).unwrap(), self.score(column));
        let may_draw = score.lower() <= 0 && score.upper() >= 0;
        let holds_out = self.may_be_best() && self.may_win_in(opponent, None);
        let starts_win = |number: usize| self.explanation.best_line[1] == number - 1;
        let claims: [Claim; 22] = [
            ("this holds out longest", &|_| holds_out),
            ("this completes a line, and wins", &|_| {
                next.outcome() == Some(Outcome::Win(mover))
            }),
            ("me had to block column #, where foe can now win", &|n| {
                n[0] - 1 != column && wins_at_once_with(&next, n[0] - 1)
            }),
            ("this blocks foe's line in column #", &|n| {
                n[0] - 1 == column && is_threat(position, opponent, landing)
            }),
            (
                "me had no safe move left, and foe can now win in column #",
                &|n| every_move_loses_at_once(position) && wins_at_once_with(&next, n[0] - 1),
            ),
            ("this lets foe win just above it, in column #", &|n| {
                n[0] - 1 == column && wins_at_once_with(&next, column)
            }),
            (
                "this wins in # moves, counting this one, however foe may answer",
                &|n| self.may_win_in(mover, Some(n[0])),
            ),
            (
                "me must not play under foe's winning cell in column #, and in the end will run out of other moves",
                &|n| {
                    // `reasons::check_reason` plays the zugzwang out, so only the named cell is
                    // checked here.
                    let later = self
                        .explanation
                        .reason
                        .as_ref()
                        .filter(|reason| reason.tactic == Tactic::Zugzwang);
                    let is_named = |cell: &Cell| later.unwrap().cells.contains(cell);
                    self.may_win_in(opponent, None)
                        && threats_in_column(&next, opponent, n[0] - 1)
                            .iter()
                            .any(is_named)
                },
            ),
            (
                "nothing holds out longer, but foe can still win in # moves",
                &|n| holds_out && self.may_win_in(opponent, Some(n[0])),
            ),
            ("this lets foe win in # moves", &|n| {
                self.may_win_in(opponent, Some(n[0]))
            }),
            ("this lets foe win in # moves, starting in column #", &|n| {
                self.may_win_in(opponent, Some(n[0])) && starts_win(n[1])
            }),
            ("only this holds the draw", &|_| {
                may_draw && self.other_columns().all(|open| open.bounds.lower() < 0)
            }),
            ("after any other column, foe can force a win", &|_| {
                self.other_columns().all(|open| open.bounds.lower() < 0)
            }),
            ("this holds the draw", &|_| may_draw && self.may_be_best()),
            ("start in the centre: it is part of the most lines", &|_| {
                position.disc_count() == 0
                    && self.check_benefit(
                        "is the centre, which is part of the most lines",
                        &mut ClaimCounts::default(),
                    )
            }),
            (
                "this lets foe take the cell above it in column #, where me would have won",
                &|n| {
                    n[0] - 1 == column && is_threat(position, mover, next.landing(column).unwrap())
                },
            ),
            (
                "this holds out longest, and foe can still go wrong",
                &|_| holds_out,
            ),
            (
                "after this, me can force a win, but the reason is many moves ahead",
                &|_| self.may_win_in(mover, None),
            ),
            (
                "after this, foe can force a win, but the reason is many moves ahead",
                &|_| self.may_win_in(opponent, None),
            ),
            (
                "after this, it is a draw if nobody makes a mistake",
                &|_| may_draw,
            ),
            ("where this leads is too far ahead to prove", &|_| {
                self.explanation.bounds.sign().is_none()
            }),
            ("this lets foe play column #", &|n| {
                next.landing(n[0] - 1).is_ok()
            }),
        ];
        let mut at = next;
        let mut sentences = self.normalised_sentences(text);
        sentences.retain(|text| {
            if let Some(reply) = match_pattern(text, "this lets foe play column #") {
                at = position_after(&next, &[reply[0] - 1]);
            }
            let rest = |start| text.strip_prefix(start);
            let is_checked = if check_matching_claim(text, &claims, claim_counts) {
                true
            } else if let Some(threat_text) = rest("now ").or(rest("then ")) {
                self.check_winning_threat(threat_text, &at, claim_counts)
            } else if let Some(threat_text) = rest("it is too late: ") {
                self.check_winning_threat(threat_text, position, claim_counts)
            } else if let Some(benefit) = rest("this holds out longest, and ") {
                holds_out && self.check_benefit(benefit, claim_counts)
            } else if let Some(list) =
                rest("after column").and_then(|text| text.strip_suffix(", foe can force a win"))
            {
                let listed = list
                    .split(|c: char| !c.is_ascii_digit())
                    .flat_map(str::parse::<usize>);
                claim_counts.add("the others lose");
                listed
                    .into_iter()
                    .all(|number| self.score(number - 1).lower() < 0)
            } else {
                rest("this ").is_some_and(|benefit| self.check_benefit(benefit, claim_counts))
            };
            !is_checked
        });
        sentences
    }

    pub fn check_explanation(&self, claim_counts: &mut ClaimCounts) {
        let unchecked = self
            .check_known_sentences(&self.explanation.sentence(Wording::default()), claim_counts);
        assert!(unchecked.is_empty(), "unchecked: {unchecked:?}");
        // Each threat that the explanation mentions must exist, either now or after the mentioned
        // moves, of which each side has at most three.
        let mentioned_moves = self.explanation.mentioned_moves();
        assert!(mentioned_moves.len() <= 6);
        let at = position_after(self.position, &mentioned_moves);
        for (cell, side) in self.explanation.mentioned_threats() {
            assert!(is_threat(&at, side, cell) || is_threat(self.position, side, cell));
        }
    }
}
