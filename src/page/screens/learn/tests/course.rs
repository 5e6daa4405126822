//! Tests of the course's answers, and of moving through its steps.

use super::super::course::{CourseStep, StepText, parse_steps};
use super::*;
use crate::explain::{Tactic, count_lines_through};
use crate::rules::{Outcome, Position};
use crate::solve::Verdict;
use crate::text::{Colours, Numbering, Wording};
use crate::tutor::{Objective, WrongAnswer};
use fluent_syntax::ast::Entry;
use std::collections::BTreeSet;
use std::fs;

pub const STEP_TEXTS: [StepText; 4] = [
    StepText::Task,
    StepText::Teaching,
    StepText::Success,
    StepText::Hint,
];

pub fn right_columns(step: &CourseStep) -> Vec<usize> {
    let is_right =
        |&column: &usize| step.objective_for(column) == Some(Objective::LessonStep(None));
    (0..7).filter(is_right).collect()
}

#[test]
fn the_solver_proves_every_answer() {
    let tab = Tab::fresh_and_idle("#course");
    let mut positions = Vec::new();
    for step in parse_steps(&tab.shared().downloads) {
        let (game, right) = (step.game().unwrap(), right_columns(&step));
        let columns = scored_columns(&game);
        let (wrong, best) = columns.split_at(columns.len() - right.len());
        let score = |open: &ColumnBounds| open.bounds.score().unwrap();
        let at = format!("{} {}", step.chapter_key, step.index_in_chapter + 1);
        assert!(best.iter().all(|open| right.contains(&open.column)), "{at}");
        assert!(score(&best[0]) > score(wrong.last().unwrap()), "{at}");
        assert_eq!(
            score(&best[0]).signum(),
            score(best.last().unwrap()).signum(),
            "{at}"
        );

        for open in &columns {
            assert_eq!(step.score(open.column), Some(score(open)), "{at}");
        }
        for open in wrong {
            let Some(Objective::LessonStep(Some(WrongAnswer { reply_column, .. }))) =
                step.objective_for(open.column)
            else {
                panic!("{at}: no reply to {open:?}");
            };
            let mut next = game.clone();
            next.play(open.column).unwrap();
            let reply_column = scored_columns(&next)
                .into_iter()
                .find(|open| open.column == reply_column);
            assert_eq!(
                score(&reply_column.unwrap()).signum(),
                -score(open).signum(),
                "{at}"
            );
        }
        // No two steps may share a position, because the tutor's feedback is cached by position.
        assert!(!positions.contains(game.position()), "{at}");
        positions.push(*game.position());
    }
    assert!(positions.len() >= 30);
}

#[test]
fn the_figures_under_a_step_are_its_net_wins() {
    fn net_wins(position: &Position) -> i128 {
        match position.outcome() {
            Some(Outcome::Win(side)) => [1, -1][side.index()],
            _ => position.successors().map(|(_, next)| net_wins(&next)).sum(),
        }
    }
    let tab = Tab::fresh_and_idle("#course");
    let mut highest_is_right = Vec::new();
    for step in parse_steps(&tab.shared().downloads)
        .iter()
        .filter(|step| !step.net_wins().is_empty())
    {
        let position = *step.game().unwrap().position();
        let counted = (0..7).map(|column| position.after(column).ok().map(|next| net_wins(&next)));
        let shown = step.net_wins();
        assert_eq!(shown, Vec::from_iter(counted));
        highest_is_right.push(shown[step.best_column().unwrap()] == *shown.iter().max().unwrap());
    }
    assert_eq!(highest_is_right, [true, false, false]);
}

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
fn the_steps_and_the_english_course_messages_match_exactly() {
    let tab = Tab::fresh_and_idle("#course");
    let mut used_ids = BTreeSet::new();
    for step in parse_steps(&tab.shared().downloads) {
        let wording = Wording::default();
        let title = (step.chapter_title_id(), step.chapter_title(wording));
        let texts = STEP_TEXTS.map(|text| (step.text_id(text), step.text(text, wording)));
        for (id, text) in texts.into_iter().chain([title]) {
            // A message that cannot be formatted comes back as its id.
            assert_ne!(text, id);
            used_ids.insert(id);
        }
    }

    let mut english_ids = BTreeSet::new();
    for file in fs::read_dir("locales/en").unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            if let Entry::Message(message) = entry
                && message.id.name.starts_with("course-")
            {
                english_ids.insert(message.id.name);
            }
        }
    }
    assert_eq!(used_ids, english_ids);
}

#[test]
fn the_course_names_colours_and_columns_only_through_its_arguments() {
    let source = include_str!("../../../../../locales/en/course.ftl");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        assert!(!line.contains("Red") && !line.contains("Black"), "{line}");
        let mut after_column = line.split("olumn ").skip(1);
        assert!(
            !after_column.any(|rest| rest.starts_with(char::is_numeric)),
            "{line}"
        );
    }

    let tab = Tab::fresh_and_idle("#course");
    let steps = parse_steps(&tab.shared().downloads);
    let wording = Wording {
        colours: Colours::Yellow,
        numbering: Numbering::FromZero,
        ..Wording::default()
    };
    let [teaching, hint] =
        [StepText::Teaching, StepText::Hint].map(|text| steps[0].text(text, wording));
    assert!(teaching.starts_with("You are Red, and the computer is Yellow."));
    assert!(hint.ends_with("column 3."));
}

#[test]
fn each_step_is_short_and_each_tactic_has_a_chapter() {
    let tab = Tab::fresh_and_idle("#course");
    let all = parse_steps(&tab.shared().downloads);
    for step in &all {
        for text in [StepText::Teaching, StepText::Success, StepText::Hint] {
            let text = step.text(text, Wording::default());
            assert!(
                (1..=2).contains(&text.matches(['.', '?']).count()),
                "{text}"
            );
            // The course calls the other side "the computer", as the tutor does. Only a sentence
            // that is about the colours may name Red or Black.
            let is_on_colours = [
                "ou are Red",
                "ou are Black",
                "player, Red",
                "player, Black",
                "net wins under",
            ]
            .iter()
            .any(|words| text.contains(words));
            assert!(
                is_on_colours || !text.contains("Red") && !text.contains("Black"),
                "{text}"
            );
            assert!(!text.contains('{'), "{text}");
        }
    }
    let linked = Tactic::ALL.map(Tactic::key).into_iter();
    for key in linked.chain(["centre", "odd-and-even", "opening"]) {
        assert!(all.iter().any(|step| step.chapter_key == key), "{key}");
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
