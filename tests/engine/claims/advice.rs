//! Parses what a hint or a review says about a move, and checks that it is true.

use super::Met;
use super::board::*;
use super::patterns::{Claim, check_among};
use super::reasons::after;
use super::sentences::Move;
use connect_four::explain::{Explanation, Tactic};
use connect_four::wording::Wording;

impl Move<'_> {
    /// Checks the clue that a hint gives for this move, which must be one of the best moves.
    pub fn check_nudge(&self, met: &mut Met) {
        let (position, column, mover) = (self.position, self.why.column, self.mover());
        let Some(nudge) = self.why.clue_text(Wording::default()) else {
            met.add("no nudge");
            let is_far = self.why.is_too_deep_to_explain() || self.why.bounds.sign() == Some(0);
            return assert!(is_far || self.may_win_in(mover.opponent(), None));
        };
        let makes = |idea| {
            self.may_win_in(mover, None)
                && self
                    .why
                    .stated_reason()
                    .is_some_and(|reason| (reason.tactic, reason.side) == (idea, mover))
        };
        let has_merit = |words: &str| self.check_merit(words, &mut Met::default());
        let next = after(position, &[column]);
        let made = || {
            next.open_columns()
                .flat_map(|at| threats_in(&next, mover, at))
                .filter(|&cell| !is_threat(position, mover, cell))
        };
        let stops = |aim: &str| {
            (1..=position.rules().width()).any(|start| {
                let words = format!("stops foe from playing column {start} {aim}");
                self.why
                    .sentence(Wording::default())
                    .contains(&format!("column {start} {aim}"))
                    && has_merit(&words)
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
            ("you can win at once", &|_| wins_with(position, column)),
            ("you can make two ways to win at once", &|_| {
                makes(Tactic::TwoThreats)
            }),
            (
                "you can get two winning cells, one above the other",
                &|_| makes(Tactic::StackedThreats),
            ),
            ("you can win with moves that each must be blocked", &|_| {
                makes(Tactic::ForcingMoves)
            }),
            ("you can make the other side run out of safe moves", &|_| {
                makes(Tactic::Zugzwang)
            }),
            ("you can win in # moves", &|n| {
                self.may_win_in(mover, Some(n[0]))
            }),
            (
                "you can set up a cell that would complete your line later",
                &|_| made().next().is_some(),
            ),
            (
                "keep out of column #, or foe can win just above you",
                &|n| {
                    n[0] - 1 != column
                        && is_under_threat(position, n[0] - 1)
                        && loses_with(position, n[0] - 1)
                },
            ),
            ("try a move that must be blocked", &|_| {
                made().any(|cell| next.landing(cell.column) == Ok(cell))
            }),
            ("look for the cell that is part of the most lines", &|_| {
                has_merit("is the centre, which is part of the most lines")
            }),
        ];
        assert!(
            check_among(&self.sentences(&nudge)[0], &claims, met),
            "unchecked: {nudge}"
        );
    }

    /// Checks `text`, which is what a review says about this move. `better` explains the move that
    /// the review recommends instead.
    pub fn check_judgement(&self, text: &str, better: Option<&Explanation>, met: &mut Met) {
        let better = better.map(|why| Move { why, ..*self });
        let is_better = |number: usize| {
            better
                .as_ref()
                .is_some_and(|better| better.why.column == number - 1)
                && self.score(number - 1).upper() > self.score(self.why.column).lower()
        };
        let wins_in = |moves| {
            better
                .as_ref()
                .unwrap()
                .may_win_in(self.mover(), Some(moves))
        };
        let is_open = |_: &[usize]| self.why.bounds.sign().is_none();
        let claims: [Claim; 13] = [
            (
                "this lets foe force a win in # moves, which is hard to see",
                &|n| self.may_win_in(self.mover().opponent(), Some(n[0])),
            ),
            ("column # was better: it takes that cell", &|n| {
                is_better(n[0])
                    && self.why.mentioned_moves()[1] == n[0] - 1
                    && n[0] - 1 != self.why.column
            }),
            ("column # was better: it prevents that", &|n| {
                is_better(n[0]) && !better.as_ref().unwrap().allows_quick_attack()
            }),
            ("me missed column #, which wins at once", &|n| {
                is_better(n[0]) && wins_with(self.position, n[0] - 1)
            }),
            ("me missed a win in # moves, starting in column #", &|n| {
                is_better(n[1]) && wins_in(n[0])
            }),
            ("column # was better", &|n| is_better(n[0])),
            ("no move was better", &|_| self.may_be_best()),
            ("this gives little away", &|_| {
                self.why.bounds.sign().is_some()
            }),
            ("too far ahead to prove", &is_open),
            ("as a guess, it favours me", &is_open),
            ("as a guess, it favours foe", &is_open),
            ("as a guess, it is unclear", &is_open),
            ("column # may be better", &is_open),
        ];
        for text in self.check(text, met) {
            let is_checked = check_among(&text, &claims, met)
                || text.split_once(": it ").is_some_and(|(start, merit)| {
                    check_among(start, &claims, met)
                        && better.as_ref().unwrap().check_merit(merit, met)
                });
            assert!(is_checked, "unchecked: {text}");
        }
    }
}
