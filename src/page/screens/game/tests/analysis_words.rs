//! The sentence that sums up an analysis.

use crate::page::screens::game;
use crate::page::testing::*;
use crate::rules::Outcome;
use crate::text::figure::Quantity;

#[test]
fn one_sentence_names_the_highest_column_and_says_why_perfect_play_differs() {
    for (address, sentence) in [
        (
            "size=3x3",
            "Columns 1 and 3 favour Red most in net wins. With perfect play, it is a draw.",
        ),
        (
            "pos=",
            "Black wins more games because most fill the board, where Black moves last. But Red can force a win.",
        ),
        (
            "pos=444443",
            "Column 4 favours Red most only because badly played games count too. With perfect play, it loses.",
        ),
        (
            "pos=44444326551",
            "Column 5 seems to favour Black most in net wins. The ★ shows the quickest sure win.",
        ),
    ] {
        let mut tab = Tab::fresh(&format!("?{address}"));
        tab.give_book();
        tab.configure(|settings| settings.seconds = 2);
        tab.run(Play::ToggleAnalysis);
        assert_eq!(tab.aside(), sentence);
        tab.configure(|settings| settings.verdicts = false);
        assert!(tab.aside().ends_with("count alike."));
    }
}

#[test]
fn against_the_computer_that_sentence_says_you() {
    for (computers, sentence) in [
        (
            [false, true],
            "The computer wins more games because most fill the board, where the computer moves last. But you can force a win.",
        ),
        (
            [true, false],
            "You win more games because most fill the board, where you move last. But the computer can force a win.",
        ),
    ] {
        let mut tab = Tab::fresh("");
        tab.give_book();
        tab.configure(|settings| settings.seconds = 2);
        tab.act(Play::SetMode(computers));
        tab.run(Play::ToggleAnalysis);
        assert_eq!(tab.aside(), sentence);
    }
}

#[test]
fn the_sentence_is_true_of_every_position_of_a_few_small_games() {
    let mut random = fastrand::Rng::with_seed(20);
    let mut kinds = [0; 4];
    for _ in 0..40 {
        let mut tab = Tab::settled("?size=4x4&connect=3&analyze=1");
        while let Some(analysis) = tab.analysis() {
            let (side, said) = (tab.board().position().to_move(), tab.aside());
            let open = Vec::from_iter(
                (0..)
                    .zip(&analysis.columns)
                    .filter_map(|(at, result)| Some((at, (*result)?))),
            );
            let net = |result: &game::ColumnResult| {
                result.tally.unwrap().figure(Quantity::NetWins).to_f64() * [1.0, -1.0][side.index()]
            };
            let most = open
                .iter()
                .map(|(_, result)| net(result))
                .fold(f64::MIN, f64::max);
            let highest = open.iter().filter(|(_, result)| net(result) == most);
            assert_eq!(
                analysis.highest,
                Vec::from_iter(highest.clone().map(|&(at, _)| at))
            );

            let all_lose = open.iter().all(|(_, result)| result.is_lost);
            let can_win = open
                .iter()
                .any(|(_, result)| result.verdict.unwrap().outcome() == Some(Outcome::Win(side)));
            let claims = [
                (format!("{side} can force a win"), can_win),
                (format!("{} can force a win", side.opponent()), all_lose),
                (
                    "it loses".to_owned(),
                    !all_lose && highest.clone().any(|(_, result)| result.is_lost),
                ),
                (
                    "perfect play agrees".to_owned(),
                    highest.clone().any(|(_, result)| result.is_best),
                ),
            ];
            for (seen, (claim, is_true)) in kinds.iter_mut().zip(claims) {
                assert!(is_true || !said.contains(&claim), "{}: {said}", tab.moves());
                *seen += usize::from(said.contains(&claim));
            }
            tab.click(&(open[random.usize(..open.len())].0 + 1).to_string());
            tab.settle();
        }
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

#[test]
fn a_published_result_has_its_credit_and_is_no_verdict() {
    let sentence = |address: &str, shows_verdicts| {
        let mut tab = Tab::fresh(address);
        tab.ticks_ms = [200; 2];
        tab.configure(|settings| (settings.seconds, settings.verdicts) = (2, shows_verdicts));
        tab.run(game::Message::ToggleAnalysis);
        let (shared, analysis) = (tab.shared(), tab.game().analysis(tab.shared()).unwrap());
        assert!(
            analysis
                .verdicts
                .iter()
                .all(|open| open.bounds.sign().is_none())
        );
        analysis.lesson(tab.board().position(), shared.settings(), shared.wording())
    };
    assert_eq!(
        sentence("?size=8x8", true),
        "With perfect play Black wins, by Tromp and Steininger's published result."
    );
    assert!(!sentence("?size=8x8", false).contains("published"));
    assert!(!sentence("?size=8x8&pos=4", true).contains("published"));
}
