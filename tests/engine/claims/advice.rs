//! Parses what a hint or a review says about a move, and checks that it is true.

use super::ClaimCounts;
use super::board::*;
use super::patterns::{Claim, check_matching_claim};
use super::sentences::ExplainedMove;
use crate::common::position_after;
use connect_four::explain::{Explanation, Tactic};
use connect_four::wording::Wording;

impl ExplainedMove<'_> {
    /// Checks the clue that a hint gives for this move, which must be one of the best moves.
    pub fn check_clue(&self, claim_counts: &mut ClaimCounts) {
        let (position, column, mover) = (self.position, self.explanation.column, self.mover());
        let Some(clue) = self.explanation.clue_text(Wording::default()) else {
            claim_counts.add("no clue");
            let is_deep_or_drawn = self.explanation.is_too_deep_to_explain()
                || self.explanation.bounds.sign() == Some(0);
            return assert!(is_deep_or_drawn || self.may_win_in(mover.opponent(), None));
        };
        let wins_by = |tactic| {
            self.may_win_in(mover, None)
                && self
                    .explanation
                    .stated_reason()
                    .is_some_and(|reason| (reason.tactic, reason.side) == (tactic, mover))
        };
        let has_benefit = |benefit: &str| self.check_benefit(benefit, &mut ClaimCounts::default());
        let next = position_after(position, &[column]);
        let new_threats = || {
            next.open_columns()
                .flat_map(|at| threats_in_column(&next, mover, at))
                .filter(|&cell| !is_threat(position, mover, cell))
        };
        let stops = |attack: &str| {
            (1..=position.rules().width()).any(|start| {
                let benefit = format!("stops foe from playing column {start} {attack}");
                self.explanation
                    .sentence(Wording::default())
                    .contains(&format!("column {start} {attack}"))
                    && has_benefit(&benefit)
            })
        };
        let claims: [Claim; 14] = [
            ("foe is about to get two ways to win at once", &|_| {
                stops("to get two ways to win at once")
            }),
            (
                "foe is about to get two winning cells, one above the other",
                &|_| stops("to get two winning cells, one above the other"),
            ),
            (
                "foe is about to win with moves that each must be blocked",
                &|_| stops("to win with moves that each must be blocked"),
            ),
            ("look for where foe could win next, and block it", &|_| {
                is_threat(
                    position,
                    mover.opponent(),
                    position.landing(column).unwrap(),
                )
            }),
            ("you can win at once", &|_| {
                wins_at_once_with(position, column)
            }),
            ("you can make two ways to win at once", &|_| {
                wins_by(Tactic::TwoThreats)
            }),
            (
                "you can get two winning cells, one above the other",
                &|_| wins_by(Tactic::StackedThreats),
            ),
            ("you can win with moves that each must be blocked", &|_| {
                wins_by(Tactic::ForcingMoves)
            }),
            ("you can make the other side run out of safe moves", &|_| {
                wins_by(Tactic::Zugzwang)
            }),
            ("you can win in # moves", &|n| {
                self.may_win_in(mover, Some(n[0]))
            }),
            (
                "you can set up a cell that would complete your line later",
                &|_| new_threats().next().is_some(),
            ),
            (
                "keep out of column #, or foe can win just above you",
                &|n| {
                    n[0] - 1 != column
                        && is_under_threat(position, n[0] - 1)
                        && loses_at_once_with(position, n[0] - 1)
                },
            ),
            ("try a move that must be blocked", &|_| {
                new_threats().any(|cell| next.landing(cell.column) == Ok(cell))
            }),
            ("look for the cell that is part of the most lines", &|_| {
                has_benefit("is the centre, which is part of the most lines")
            }),
        ];
        assert!(
            check_matching_claim(&self.normalised_sentences(&clue)[0], &claims, claim_counts),
            "unchecked: {clue}"
        );
    }

    /// Checks `text`, which is what a review says about this move. `better` explains the move that
    /// the review recommends instead.
    pub fn check_judgement(
        &self,
        text: &str,
        better: Option<&Explanation>,
        claim_counts: &mut ClaimCounts,
    ) {
        let better = better.map(|explanation| ExplainedMove {
            explanation,
            ..*self
        });
        let is_better = |number: usize| {
            better
                .as_ref()
                .is_some_and(|better| better.explanation.column == number - 1)
                && self.score(number - 1).upper() > self.score(self.explanation.column).lower()
        };
        let wins_in = |moves| {
            better
                .as_ref()
                .unwrap()
                .may_win_in(self.mover(), Some(moves))
        };
        let is_unproven = |_: &[usize]| self.explanation.bounds.sign().is_none();
        let claims: [Claim; 13] = [
            (
                "this lets foe force a win in # moves, which is hard to see",
                &|n| self.may_win_in(self.mover().opponent(), Some(n[0])),
            ),
            ("column # was better: it takes that cell", &|n| {
                is_better(n[0])
                    && self.explanation.mentioned_moves()[1] == n[0] - 1
                    && n[0] - 1 != self.explanation.column
            }),
            ("column # was better: it prevents that", &|n| {
                is_better(n[0]) && !better.as_ref().unwrap().allows_quick_attack()
            }),
            ("me missed column #, which wins at once", &|n| {
                is_better(n[0]) && wins_at_once_with(self.position, n[0] - 1)
            }),
            ("me missed a win in # moves, starting in column #", &|n| {
                is_better(n[1]) && wins_in(n[0])
            }),
            ("column # was better", &|n| is_better(n[0])),
            ("no move was better", &|_| self.may_be_best()),
            ("this gives little away", &|_| {
                self.explanation.bounds.sign().is_some()
            }),
            ("too far ahead to prove", &is_unproven),
            ("as a guess, it favours me", &is_unproven),
            ("as a guess, it favours foe", &is_unproven),
            ("as a guess, it is unclear", &is_unproven),
            ("column # may be better", &is_unproven),
        ];
        for text in self.check_known_sentences(text, claim_counts) {
            let is_checked = check_matching_claim(&text, &claims, claim_counts)
                || text.split_once(": it ").is_some_and(|(start, benefit)| {
                    check_matching_claim(start, &claims, claim_counts)
                        && better
                            .as_ref()
                            .unwrap()
                            .check_benefit(benefit, claim_counts)
                });
            assert!(is_checked, "unchecked: {text}");
        }
    }
}
