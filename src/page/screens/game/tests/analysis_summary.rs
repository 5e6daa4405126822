//! Tests of the sentence that summarises an analysis.

use crate::page::testing::*;

fn analyzed_tab(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    tab.load_opening_book();
    tab.configure(|settings| settings.seconds = 2);
    tab.act_and_wait(Play::ToggleAnalysis);
    tab
}

#[test]
fn the_summary_names_the_top_column_and_says_where_perfect_play_differs() {
    for (address, summary) in [
        (
            "?size=3x3",
            "Columns 1 and 3 have the best net wins for Red. With perfect play it is a draw.",
        ),
        (
            "?pos=",
            "Black wins more games, but badly played ones count too. Red can force a win by playing column 4.",
        ),
        (
            "?size=4x4&connect=3&pos=1",
            "Column 1 has the best net wins for Black. Red can force a win after any column.",
        ),
        (
            "?pos=444443",
            "Column 4 seems to have the best net wins for Red. But it loses with perfect play. Red can force a win by playing any ★ column.",
        ),
        (
            "?pos=444444",
            "Columns 2 and 6 seem to have the best net wins for Red. But they only draw with perfect play. Red can force a win by playing any ★ column.",
        ),
        (
            "?pos=424434",
            "Column 4 seems to have the best net wins for Red. Black can force a win after any column.",
        ),
        ("?size=4x4&pos=121212", "Column 1 wins at once."),
    ] {
        let mut tab = analyzed_tab(address);
        assert_eq!(tab.fallback_remark(), summary, "{address}");
        tab.configure(|settings| settings.verdicts = false);
        assert!(
            !tab.fallback_remark().contains("perfect play")
                && !tab.fallback_remark().contains("force")
        );
    }
}

#[test]
fn against_the_computer_the_summary_says_you() {
    for (computers, summary) in [
        (
            [false, true],
            "The computer wins more games, but badly played ones count too. You can force a win by playing column 4.",
        ),
        (
            [true, false],
            "You win more games, but badly played ones count too. The computer can force a win by playing column 4.",
        ),
    ] {
        let mut tab = Tab::fresh("");
        tab.load_opening_book();
        tab.configure(|settings| settings.seconds = 2);
        tab.act(Play::SetComputerSides(computers));
        tab.act_and_wait(Play::ToggleAnalysis);
        assert_eq!(tab.fallback_remark(), summary);
    }
}

#[test]
fn a_published_loss_is_credited_and_gives_every_column_its_verdict() {
    let analyzed = |address: &str, shows_verdicts| {
        let mut tab = Tab::fresh(address);
        tab.worker_ticks_ms = [200; 2];
        tab.configure(|settings| (settings.seconds, settings.verdicts) = (2, shows_verdicts));
        tab.act_and_wait(Play::ToggleAnalysis);
        tab
    };
    for address in ["?size=8x8", "?size=9x6"] {
        let tab = analyzed(address, true);
        let analysis = tab.analysis().unwrap();
        assert!(
            analysis
                .verdicts
                .iter()
                .all(|open| open.bounds.sign().is_none())
        );
        assert!(tab.fallback_remark().ends_with(
            "Black can force a win after any column, by Tromp and Steininger's published result."
        ));
        for (_, result) in analysis.results.open_columns() {
            assert_eq!(result.ranked_verdict_text(Default::default()), "Black wins");
        }
    }
    assert!(
        !analyzed("?size=8x8", false)
            .fallback_remark()
            .contains("published")
    );
    assert!(
        !analyzed("?size=8x8&pos=4", true)
            .fallback_remark()
            .contains("published")
    );
}

#[test]
fn the_first_press_shows_exact_counts_before_any_worker_answers() {
    for address in ["", "?pos=4", "?size=6x5&pos=6"] {
        let mut tab = Tab::fresh(address);
        tab.act(Play::ToggleAnalysis);
        let analysis = tab.analysis().unwrap();
        assert_eq!(
            analysis.precision_text(Default::default()),
            "exact, then rounded"
        );
        assert!(
            !analysis.is_counting
                && analysis
                    .count_status_text(Default::default())
                    .contains("stored")
        );
    }
}

#[test]
fn an_estimate_is_the_same_on_every_visit() {
    let total = || {
        analyzed_tab("?pos=44")
            .analysis()
            .unwrap()
            .results
            .total
            .unwrap()
    };
    assert!(!total().tally.is_exact() && total() == total());
}
