//! Tests of taking the course: its feedback, and moving through its steps.

use super::super::course::parse_steps;
use super::course_files::right_columns;
use super::*;
use crate::explain::count_lines_through;
use crate::solve::Verdict;
use crate::wording::Numbering;

#[test]
fn the_figures_under_a_step_are_shown_with_their_signs() {
    for (address, figures) in [
        ("#course=net-wins", &["", "+1", "", "", "0", "", ""][..]),
        (
            "#course=net-wins&step=3",
            &["−3", "", "", "", "", "−8", "−4"],
        ),
        ("#course=centre", &[]),
    ] {
        let tab = Tab::fresh_and_idle(address);
        assert_eq!(
            tab.learn().column_figures(tab.shared().for_learn()),
            figures
        );
    }
}

#[test]
fn a_new_user_can_finish_the_course_and_each_wrong_move_is_refuted_on_the_board() {
    let mut tab = Tab::fresh("");
    tab.act_and_wait(LEARN);
    assert_eq!(
        [&status_and_remark(&tab)[0], &exercise_label(&tab)],
        ["Get four in a row", "Step 1 of 3"]
    );
    for _ in 0..parse_steps(&tab.shared().downloads).len() {
        let right = right_columns(&tab.learn().current_step(tab.shared().for_learn()).unwrap());
        let start = exercise(&tab).starting_game.clone();
        for column in start.position().open_columns() {
            tab.act_and_wait(Learn::DropChecker(column));
            let (added, [headline, why]) = (
                exercise_board(&tab).moves().len() - start.moves().len(),
                status_and_remark(&tab),
            );
            assert_eq!(exercise(&tab).is_solved(), right.contains(&column));
            assert!(
                right.contains(&column) || (2..=6).contains(&added),
                "{headline} {why}"
            );
            assert!(why.ends_with('.') && !why.contains('{'), "{why}");
            tab.act_and_wait(Learn::Retry);
        }
        assert!(!tab.workers[WorkerId::Solve as usize].wants_book());
        tab.act_and_wait(Learn::NextExercise);
    }
    assert_eq!(tab.learn().mode, LearnMode::Puzzles);
    assert!(
        parse_steps(&tab.shared().downloads)
            .iter()
            .all(|step| tab.learn().progress.has_completed_step(step))
    );
    assert_eq!(puzzle_stats(&tab).solved_streak, 0);
}

#[test]
fn the_feedback_on_every_wrong_answer_says_truly_what_the_move_lost() {
    let mut tab = Tab::fresh_and_idle("#course");
    let mut checked_count = 0;
    for _ in 0..parse_steps(&tab.shared().downloads).len() {
        let right = right_columns(&tab.learn().current_step(tab.shared().for_learn()).unwrap());
        let start = exercise(&tab).starting_game.clone();
        let columns = scored_columns(&start);
        let best = columns.last().unwrap();
        for open in columns.iter().filter(|open| !right.contains(&open.column)) {
            tab.act_and_wait(Learn::DropChecker(open.column));
            let ([headline, why], (end, position)) = (
                status_and_remark(&tab),
                (exercise_board(&tab), start.position()),
            );
            let [best_sign, chosen_sign] = [best, open].map(|open| open.bounds.lower().signum());
            let [needed, needs] = [best, open].map(|open| match open.bounds.verdict(position) {
                Verdict::Win { moves, .. } => moves.unwrap(),
                _ => 0,
            });
            let [most, lines] = [best, open].map(|open| count_lines_through(position, open.column));
            let says = |words: &str| why.ends_with(words);
            let is_true = if headline == "You missed a win" {
                (best_sign, needed) == (1, 1)
            } else if headline.ends_with("loses") {
                chosen_sign < 0 && (end.outcome().is_some() || why.contains("Now "))
            } else {
                match (best_sign, chosen_sign) {
                    (1, 0) => {
                        says("You could have forced a win, and now perfect play leads to a draw.")
                    }
                    (1, -1) => says("You could have forced a win, and now the computer can."),
                    (0, -1) => {
                        says("You could have held a draw, and now the computer can force a win.")
                    }
                    (1, 1) => says(&format!("in {needs} moves where {needed} would have done.")),
                    _ => {
                        lines < most
                            && says(&format!(
                                "{lines} lines, and the best cell is part of {most}."
                            ))
                    }
                }
            };
            assert!(is_true, "{start} {open:?}: {headline}. {why}");
            checked_count += 1;
            tab.act_and_wait(Learn::Retry);
        }
        tab.act_and_wait(Learn::NextExercise);
    }
    assert!(checked_count >= 140, "{checked_count}");
}

#[test]
fn learn_remembers_its_chapter_and_can_go_back_a_step() {
    let mut tab = Tab::fresh_and_idle("#course=centre&step=2");
    tab.act_and_wait(Learn::SetMode(LearnMode::OpeningDrill(None)));
    tab.act_and_wait(Learn::SetMode(LearnMode::RESUME_COURSE));
    assert_eq!(tab.address(), "#course=centre&step=2");
    tab = Tab::open(&tab.browser, "#learn");
    tab.run_until_idle();
    for address in [
        "#course=centre&step=2",
        "#course=centre",
        "#course=forcing-moves&step=3",
    ] {
        assert_eq!(tab.address().trim_end_matches("&step=1"), address);
        tab.act_and_wait(Learn::PreviousStep);
    }
}

#[test]
fn a_lesson_leads_back_to_the_review_after_a_reload() {
    let mut tab = Tab::fresh("?pos=4545454");
    tab.load_opening_book();
    tab.act_and_wait(Play::ToggleReview);
    let turning_point = tab.board();
    tab.act_and_wait(Action::GoTo(Destination::Learn(
        LearnMode::Course("must-block".into(), 0),
        None,
    )));
    tab = tab.reload();
    assert!(tab.learn().came_from_review(tab.shared().for_learn()));
    tab.act_and_wait(Learn::Leave);
    assert!(tab.game().is_reviewing() && tab.board() == turning_point);
}

#[test]
fn learn_opens_where_the_person_left_off() {
    let mut tab = Tab::fresh_and_idle("#learn");
    solve_exercise(&mut tab);
    let reopened = |tab: &Tab| {
        let mut other = Tab::open(&tab.browser, "#learn");
        other.run_until_idle();
        other.address().to_owned()
    };
    assert_eq!(reopened(&tab), "#course=wins-now&step=2");
    tab.act_and_wait(Learn::SetMode(LearnMode::Puzzles));
    solve_exercise(&mut tab);
    assert!(reopened(&tab).starts_with("#puzzle="));
    tab.visit("#course=no-such-chapter&step=9");
    assert_eq!(tab.address(), "#course=wins-now&step=2");
    solve_exercise(&mut tab);
    assert_eq!(reopened(&tab), "#course=wins-now&step=3");
}

#[test]
fn the_course_uses_the_column_numbering_and_its_hints_have_no_penalty() {
    let mut tab = Tab::fresh_and_idle("#course=wins-now&columns-from=0");
    tab.act_and_wait(Learn::Hint);
    assert_eq!(
        status_and_remark(&tab)[1],
        "Your three checkers are stacked in column 3."
    );
    tab.act_and_wait(Learn::Hint);
    assert_eq!(tab.learn().hinted_column(tab.shared().for_learn()), Some(3));
    assert!(tab.shared().storage.progress_facts().is_empty());
}

#[test]
fn feedback_that_is_on_show_follows_a_change_of_wording() {
    let mut tab = Tab::fresh_and_idle("#course=must-block");
    tab.act_and_wait(Learn::DropChecker(0));
    assert_eq!(
        status_and_remark(&tab),
        ["Column 1 loses", "The computer wins in column 5."]
    );
    let settings = tab.shared().settings.get();
    tab.act_and_wait(Action::SetSettings(
        settings.with(|new| new.numbering = Numbering::FromZero),
    ));
    assert_eq!(
        status_and_remark(&tab),
        ["Column 0 loses", "The computer wins in column 4."]
    );
}

#[test]
fn a_late_or_missing_course_file_keeps_the_step_in_the_address() {
    let address = "#course=centre&step=2";
    let mut tab = tab_without_asset_files(&Rc::default(), address);
    assert_eq!(status_and_remark(&tab)[0], "Loading…");
    tab.act_and_wait(Action::FileFetched(
        AssetFile::Course,
        "<p>Log in || register</p>".into(),
    ));
    assert_eq!(
        (status_and_remark(&tab)[0].as_str(), tab.address()),
        ("Nothing to show", address)
    );
    tab.act_and_wait(Learn::NextExercise);
    assert_eq!(
        (exercise_board(&tab).moves(), tab.address()),
        (&[3][..], address)
    );
}

#[test]
fn a_reviews_mistake_leads_to_its_chapter() {
    for (moves, index, chapter) in [
        ("4545454", 5, "must-block"),
        ("44556", 3, "two-threats"),
        ("4342415", 6, "wins-now"),
        ("566544435322", 10, "under-threat"),
        ("14", 0, "centre"),
    ] {
        let mut tab = Tab::fresh(&format!("?pos={moves}"));
        tab.load_opening_book();
        tab.act_and_wait(Play::ToggleReview);
        let judged = tab
            .game()
            .review_results(tab.shared().for_game())
            .unwrap()
            .judgements[index]
            .as_ref();
        assert_eq!(
            judged.unwrap().course_chapter_key(index),
            chapter,
            "{moves}"
        );
    }
}

#[test]
fn threats_that_a_defence_has_prevented_are_not_drawn_as_threats() {
    let mut tab = Tab::fresh_and_idle("#course=two-threats&step=2");
    tab.act_and_wait(Learn::DropChecker(2));
    let marks = Vec::from_iter(exercise(&tab).marks().into_iter().map(|(_, mark)| mark));
    assert_eq!(marks, [Mark::Highlighted; 2]);
}
