//! Tests the simulation of students' faulty rules and the search for their mistakes, against
//! `Student`, a plain program that makes the same mistakes.

use crate::common::counts_as_array;
use crate::student::Student;
use connect_four::count::Options;
use connect_four::internals::check::faulty::{FaultySweep, RuleFault, StudentProgram};
use connect_four::internals::check::{
    FeedbackPart, Findings, Frontend, ReportChecker, report, tic_tac_toe_counts,
};
use connect_four::internals::file::LineReader;
use connect_four::rules::{Game, Rules};
use connect_four::wording::Wording;
use std::time::Duration;

fn student<'a>(rules: Rules, mistakes: &'a [&'a str]) -> Student<'a> {
    let (width, height, connect) = (rules.width(), rules.height(), rules.connect());
    Student {
        width,
        height,
        connect,
        mistakes,
    }
}

fn game([width, height, connect]: [usize; 3], moves: &[usize]) -> Game {
    Game::from_moves(
        Rules::new(width, height, connect).unwrap(),
        moves.iter().copied(),
    )
    .unwrap()
}

/// Checks the report in `text` to the end and returns the findings. The clock is frozen, so the
/// check never runs out of time unless its limit is zero.
pub fn run_check(
    checker: &mut ReportChecker,
    game: &Game,
    text: &str,
    is_follow_up: bool,
) -> Findings {
    let report = report::read(LineReader::new(text.as_bytes()))
        .unwrap()
        .remove(0);
    let mut check = checker.begin(report, game, is_follow_up);
    let mut steps = std::iter::repeat_with(|| checker.step(&mut check, &|| Duration::ZERO));
    steps.find_map(|step| step.result()).unwrap().unwrap();
    check.into_findings()
}

fn check_first_report(checker: &mut ReportChecker, game: &Game, text: &str) -> Findings {
    run_check(checker, game, text, false)
}

pub fn unlimited_report_checker() -> ReportChecker {
    ReportChecker::new(Options::default(), Duration::MAX)
}

fn explanation_identifiers(findings: &Findings) -> Vec<Vec<&'static str>> {
    Vec::from_iter(
        findings
            .explanations
            .iter()
            .map(|found| found.identifiers(false)),
    )
}

/// Returns every single fault and every pair of faults.
fn fault_sets() -> impl Iterator<Item = Vec<RuleFault>> {
    let pairs = (0..RuleFault::ALL.len()).flat_map(|last| {
        (0..last).map(move |first| vec![RuleFault::ALL[first], RuleFault::ALL[last]])
    });
    RuleFault::ALL
        .into_iter()
        .map(|fault| vec![fault])
        .chain(pairs)
}

fn test_games() -> [Game; 4] {
    [
        game([4, 3, 3], &[1]),
        game([3, 3, 3], &[]),
        game([4, 4, 4], &[0, 1, 1, 3, 0, 3, 2]),
        game([5, 3, 4], &[0, 0, 1, 4, 2, 2]),
    ]
}

#[test]
fn the_faulty_sweep_counts_as_a_plain_program_with_the_same_faults_does() {
    for game in test_games() {
        for (faults, take_wins) in
            fault_sets().flat_map(|faults| [(faults.clone(), false), (faults, true)])
        {
            let mistakes = Vec::from_iter(
                faults
                    .iter()
                    .map(|fault| fault.identifier())
                    .chain(take_wins.then_some("takes-wins")),
            );
            let (program, position) = (StudentProgram { faults, take_wins }, game.position());
            let blocks = position.open_columns().map(|column| {
                let sweep =
                    FaultySweep::new(position, position.landing(column).unwrap(), &program, 16);
                (
                    column,
                    connect_four::count::Tally::Exact(sweep.unwrap().run_to_end().unwrap()),
                )
            });
            let expected = student(game.rules(), &mistakes).report(game.moves());
            assert_eq!(
                connect_four::internals::text::classic::exercise_output_text(blocks),
                expected,
                "{mistakes:?} in {game}"
            );
        }
    }
}

#[test]
fn the_real_mistakes_or_a_smaller_set_are_named_and_each_named_set_reproduces_the_report() {
    let mut distinguishing_test_count = 0;
    for game in test_games() {
        let mut checker = unlimited_report_checker();
        for faults in fault_sets() {
            let mistakes_made = Vec::from_iter(faults.iter().map(|fault| fault.identifier()));
            let report = student(game.rules(), &mistakes_made).report(game.moves());
            let findings = check_first_report(&mut checker, &game, &report);
            let (named, is_right) = (
                explanation_identifiers(&findings),
                report == student(game.rules(), &[]).report(game.moves()),
            );
            assert_eq!(findings.differences.is_empty(), is_right);
            // From the empty board, every wrong report gets an explanation. Other positions may
            // give too little evidence for one.
            assert!(
                named.is_empty() == is_right || !is_right && !game.moves().is_empty(),
                "{mistakes_made:?}"
            );
            assert!(
                named.contains(&mistakes_made)
                    || named.iter().all(|set| set.len() < mistakes_made.len()),
                "{mistakes_made:?}: {named:?}"
            );
            for set in &named {
                assert_eq!(
                    student(game.rules(), set).report(game.moves()),
                    report,
                    "{set:?}"
                );
            }
            if let Some(distinguishing_test) = findings.distinguishing_test {
                assert!(
                    distinguishing_test
                        .value_per_explanation
                        .iter()
                        .any(|&value| value != distinguishing_test.value_per_explanation[0])
                );
                for (set, value) in named.iter().zip(&distinguishing_test.value_per_explanation) {
                    let printed = student(distinguishing_test.game.rules(), set)
                        .report(distinguishing_test.game.moves());
                    let blocks = report::read(LineReader::new(printed.as_bytes()))
                        .unwrap()
                        .remove(0)
                        .columns;
                    let block = blocks
                        .iter()
                        .find(|block| block.column_number == distinguishing_test.column)
                        .unwrap();
                    assert_eq!(
                        block.figure(distinguishing_test.quantity),
                        Some(&*value.to_string())
                    );
                }
                distinguishing_test_count += 1;
            }
        }
    }
    assert!(distinguishing_test_count > 3, "{distinguishing_test_count}");
}

#[test]
fn each_counterexample_is_a_shortest_game_that_the_program_misjudges() {
    for size in [[3, 3, 3], [4, 4, 4]] {
        let (start, mut example_count) = (game(size, &[]), 0);
        let mut checker = unlimited_report_checker();
        // The last three faults are illegal moves, and not misjudged boards.
        for fault in &RuleFault::ALL[..10] {
            let mistakes = [fault.identifier()];
            let faulty = student(start.rules(), &mistakes);
            let is_misjudged = |game: &Game| {
                let board = faulty.board_after(game.moves()).unwrap();
                let is_excused = *fault == RuleFault::ChecksDrawBeforeWin
                    && game.moves().len() == size[0] * size[1];
                let sees_win =
                    !is_excused && [1, -1].iter().any(|&colour| faulty.has_won(&board, colour));
                sees_win == game.position().winning_cells().is_empty()
            };
            let mut games = vec![start.clone()];
            while !games.is_empty() && !games.iter().any(is_misjudged) {
                let mut seen = std::collections::HashSet::new();
                let longer = games.iter().flat_map(|game| {
                    game.position()
                        .open_columns()
                        .map(move |column| (game.clone(), column))
                });
                let played =
                    longer.map(|(mut game, column)| game.play(column).map(|()| game).unwrap());
                games = played
                    .filter(|game| seen.insert(*game.position()))
                    .collect();
            }
            let findings = check_first_report(&mut checker, &start, &faulty.report(&[]));
            let example = findings
                .counterexamples
                .iter()
                .find(|(named, _)| named == fault)
                .and_then(|(_, example)| example.as_ref());
            let length = |game: &Game| game.moves().len();
            assert_eq!(
                example.map(|example| length(&example.game)),
                games.first().map(length),
                "{fault:?}"
            );
            if let Some(example) = example {
                let last = example
                    .game
                    .position()
                    .disc(example.game.last_move().unwrap());
                assert!(
                    is_misjudged(&example.game)
                        && example
                            .line
                            .iter()
                            .all(|&cell| example.game.position().disc(cell) == last)
                );
                example_count += 1;
            }
        }
        assert!(example_count >= 9);
    }
}

#[test]
fn rule_faults_combine_with_reporting_mistakes_and_an_unexplained_report_gets_no_explanation() {
    let start = game([3, 3, 3], &[]);
    let report = student(
        start.rules(),
        &["no-columns", "draw-before-win", "takes-wins"],
    )
    .report(&[]);
    let from_one = report
        .replace("column 2", "column 3")
        .replace("column 1", "column 2")
        .replace("column 0", "column 1");
    let mut checker = unlimited_report_checker();
    assert_eq!(
        explanation_identifiers(&check_first_report(&mut checker, &start, &from_one)),
        [[
            "no-columns",
            "draw-before-win",
            "takes-wins",
            "columns-from-one"
        ]]
    );
    let findings = check_first_report(
        &mut checker,
        &start,
        &report.replacen("calls: ", "calls: 1", 1),
    );
    assert!(findings.explanations.is_empty() && findings.unchecked_explanations.is_empty());
    assert!(
        matches!(&findings.feedback_parts(Frontend::Page(Wording::default()))[1], FeedbackPart::Heading(heading) if heading.starts_with("No known mistake"))
    );
}

#[test]
fn explanations_beyond_the_time_or_memory_limit_are_listed_as_unchecked() {
    let start = game([3, 3, 3], &[]);
    let report = student(start.rules(), &["no-rows"]).report(&[]);
    let findings = check_first_report(
        &mut ReportChecker::new(Options::default(), Duration::ZERO),
        &start,
        &report,
    );
    assert_eq!(
        (
            findings.explanations.len(),
            findings.unchecked_explanations.len()
        ),
        (0, 2 * (13 + 78) + 1)
    );

    let (start, mut options) = (game([4, 4, 4], &[]), Options::default());
    options.memory_mb = 2;
    let findings = check_first_report(
        &mut ReportChecker::new(options, Duration::MAX),
        &start,
        &student(start.rules(), &["line-of-three"]).report(&[]),
    );
    assert_eq!(explanation_identifiers(&findings), [["line-of-three"]]);
    assert!(
        findings
            .unchecked_explanations
            .iter()
            .any(|unchecked| unchecked.faults == [RuleFault::NoGravity])
    );
}

#[test]
fn tic_tac_toe_has_the_known_counts() {
    let figures = tic_tac_toe_counts().map(|counts| counts_as_array(&counts));
    let (corner, centre) = (
        [14_652, 7_896, 5_184, 59_705],
        [15_648, 5_616, 4_608, 55_505],
    );
    assert_eq!(figures, [corner, centre, corner]);
}
