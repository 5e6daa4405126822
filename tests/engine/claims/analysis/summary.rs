//! Parses the sentences of Analyze's summary, and checks that each is true. A sentence that matches
//! no known pattern fails the test.

use super::{AnalysisUnderTest, parse_figure};
use crate::claims::ClaimCounts;
use crate::claims::patterns::{Claim, check_matching_claim};
use connect_four::internals::analysis::ColumnResult;
use connect_four::internals::text::figure::Quantity;
use connect_four::rules::{Outcome, Player};
use connect_four::solve::published_result;

/// The longest summary allowed, which is about three lines on a phone.
const MAX_SUMMARY_BYTES: usize = 165;

impl AnalysisUnderTest<'_> {
    pub(super) fn check_summary(&self, claim_counts: &mut ClaimCounts) {
        let text = self.analysis.summary(self.wording);
        assert!(text.len() <= MAX_SUMMARY_BYTES, "{text}");
        for sentence in self.normalise(&text).split_terminator(". ") {
            assert!(
                self.check_sentence(sentence, claim_counts),
                "unknown: {sentence}"
            );
        }
    }

    /// Returns `text` in the form that the patterns use: in lower case, with `me` for the side to
    /// move and `foe` for its opponent, and with verbs in one form ("wins more" becomes "win
    /// more"). A warning that begins with "But" is joined to the sentence that it is about.
    fn normalise(&self, text: &str) -> String {
        let name = |side: Player| match self.wording.user_side {
            Some(you) if you == side => "you".to_owned(),
            Some(_) => "the computer".to_owned(),
            None => side.to_string().to_lowercase(),
        };
        let text = text.to_lowercase() + if text.is_empty() { "" } else { " " };
        let text = (text.replace(&name(self.mover()), "me"))
            .replace(&name(self.mover().opponent()), "foe");
        let text = text.replace(" for me. but ", " for me, but ");
        let verbs = [
            ("wins more", "win more"),
            ("wins at", "win at"),
            (" has ", " have "),
            ("seems", "seem"),
        ];
        verbs
            .into_iter()
            .fold(text, |text, (from, to)| text.replace(from, to))
    }

    fn check_sentence(&self, sentence: &str, claim_counts: &mut ClaimCounts) -> bool {
        // Replace an opening list of columns, such as "columns 1 and 2", with "they", and keep the
        // columns in `named_columns`.
        let is_listed =
            |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) || *word == "and";
        let words = Vec::from_iter(sentence.split(' '));
        let (mut named_columns, mut sentence) = (Vec::new(), sentence.to_owned());
        if words[0].starts_with("column") {
            let list = Vec::from_iter(words[1..].iter().copied().take_while(is_listed));
            let numbers = list
                .iter()
                .filter_map(|word| word.trim_end_matches(',').parse::<usize>().ok());
            named_columns = numbers.map(|number| number - 1).collect();
            assert_eq!(words[0] == "columns", named_columns.len() > 1);
            sentence = format!("they {}", words[1 + list.len()..].join(" "));
        }
        let (sentence, warning) = match sentence.split_once(" for me, but ") {
            Some((first, warning)) => (format!("{first} for me"), Some(warning)),
            None => (sentence.clone(), None),
        };
        let is_warned = warning
            .is_some_and(|warning| self.check_warning(warning, &named_columns, claim_counts));
        let has_mistake = named_columns
            .iter()
            .any(|&at| self.is_mistake(at, -1) || self.is_mistake(at, 0));
        assert_eq!(
            (is_warned, warning.is_some()),
            (has_mistake, has_mistake),
            "{sentence}"
        );
        self.check_sentence_about_figures(&sentence, &named_columns, claim_counts)
            || self.check_sentence_about_perfect_play(&sentence, claim_counts)
    }

    fn check_warning(
        &self,
        warning: &str,
        named_columns: &[usize],
        claim_counts: &mut ClaimCounts,
    ) -> bool {
        let holds = |number: usize, sign| {
            named_columns.contains(&(number - 1)) && self.is_mistake(number - 1, sign)
        };
        let is_only = |sign| named_columns.len() == 1 && holds(named_columns[0] + 1, sign);
        let are_all =
            |sign| named_columns.len() > 1 && named_columns.iter().all(|at| holds(at + 1, sign));
        let claims: [Claim; 6] = [
            ("they lose with perfect play", &|_| are_all(-1)),
            ("they only draw with perfect play", &|_| are_all(0)),
            ("it loses with perfect play", &|_| is_only(-1)),
            ("it only draws with perfect play", &|_| is_only(0)),
            ("column # loses with perfect play", &|n| holds(n[0], -1)),
            ("column # only draws with perfect play", &|n| holds(n[0], 0)),
        ];
        check_matching_claim(warning, &claims, claim_counts)
    }

    fn check_sentence_about_figures(
        &self,
        sentence: &str,
        named_columns: &[usize],
        claim_counts: &mut ClaimCounts,
    ) -> bool {
        let (position, row) = (&self.analysis.position, self.displayed_net_wins());
        let is_exact = self.report.is_exact();
        let is_sound_estimate = !is_exact && !self.report.is_rough();
        let total = self
            .analysis
            .total
            .map(|total| self.for_mover(parse_figure(&total.net_wins.text(self.wording))));
        let wins_more = |sign: f64| {
            let counted = self
                .analysis
                .total
                .unwrap()
                .tally
                .figure(Quantity::NetWins)
                .to_f64();
            let counted = counted * self.mover_sign();
            total.is_some_and(|total| sign * total.value > total.margin) && sign * counted > 0.0
        };
        let wins_at_once =
            |&at: &usize| position.after(at).unwrap().outcome() == Some(Outcome::Win(self.mover()));
        let has_leader = || (row.iter()).any(|&(at, _)| self.are_clear_leaders(&[at]));
        let claims: [Claim; 9] = [
            ("they win at once", &|_| {
                position
                    .open_columns()
                    .filter(wins_at_once)
                    .eq(named_columns.iter().copied())
            }),
            ("they have the best net wins for me", &|_| {
                is_exact && self.are_clear_leaders(named_columns)
            }),
            ("they seem to have the best net wins for me", &|_| {
                is_sound_estimate && self.are_clear_leaders(named_columns)
            }),
            (
                "me win more games, but badly played ones count too",
                &|_| is_exact && wins_more(1.0),
            ),
            (
                "foe win more games, but badly played ones count too",
                &|_| is_exact && wins_more(-1.0),
            ),
            (
                "me seem to win more games, but badly played ones count too",
                &|_| is_sound_estimate && wins_more(1.0),
            ),
            (
                "foe seem to win more games, but badly played ones count too",
                &|_| is_sound_estimate && wins_more(-1.0),
            ),
            ("these estimates are too rough to compare", &|_| {
                self.report.is_rough()
            }),
            ("the leading estimates are too close to compare", &|_| {
                is_sound_estimate && !has_leader()
            }),
        ];
        check_matching_claim(sentence, &claims, claim_counts)
    }

    fn check_sentence_about_perfect_play(
        &self,
        sentence: &str,
        claim_counts: &mut ClaimCounts,
    ) -> bool {
        let is_published = |outcome| published_result(&self.analysis.position) == Some(outcome);
        let never_wins = self.scores.iter().all(|open| open.bounds.upper() <= 0);
        let draws = self.scores.iter().any(|open| open.bounds.lower() >= 0) && never_wins;
        let credit = "by tromp and steininger's published result";
        let claims: [Claim; 8] = [
            ("me can force a win by playing any ★ column", &|_| {
                let stars = self.analysis.columns_where(ColumnResult::has_star);
                stars.len() > 1 && stars.iter().all(|&at| self.proven_sign(at) == Some(1))
            }),
            ("me can force a win by playing column #", &|n| {
                self.proven_sign(n[0] - 1) == Some(1)
            }),
            ("foe can force a win after any column", &|_| {
                self.proven_signs().all(|sign| sign == Some(-1))
            }),
            ("with perfect play it is a draw", &|_| draws),
            (&format!("me can force a win, {credit}"), &|_| {
                is_published(Outcome::Win(self.mover()))
            }),
            (
                &format!("foe can force a win after any column, {credit}"),
                &|_| is_published(Outcome::Win(self.mover().opponent())),
            ),
            (
                &format!("with perfect play it is a draw, {credit}"),
                &|_| is_published(Outcome::Draw),
            ),
            ("that need not be the best move", &|_| {
                !self.analysis.best_net_wins_columns.is_empty()
            }),
        ];
        check_matching_claim(sentence, &claims, claim_counts)
    }
}
