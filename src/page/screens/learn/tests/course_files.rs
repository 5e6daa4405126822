//! Checks the course's files: the answers and figures in `course.txt`, and the English messages.

use super::super::course::{CourseStep, StepText, parse_steps};
use super::*;
use crate::explain::Tactic;
use crate::rules::{Outcome, Position};
use crate::tutor::{Objective, WrongAnswer};
use crate::wording::{Colours, Numbering, Wording};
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
