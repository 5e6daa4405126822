//! Draws the Learn screen, in the same layout as the game's screen so that the board does not move
//! between them.

use super::{Exercise, Message, Screen, course, pack};
use crate::explain::Tactic;
use crate::page::components::prelude::*;
use crate::page::route::LearnMode;
use crate::page::shared::Mark;

type LearnViewContext<'a> =
    crate::page::components::ViewContext<'a, Screen, Message, super::Context<'a>>;

pub fn view(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, page) = context.parts();
    let (exercise, game, [headline, announced_text]) = (
        screen.exercise.as_ref(),
        screen.game_on_board(),
        screen.status_and_remark(shared),
    );
    let exercise_is = |test: fn(&Exercise) -> bool| exercise.is_some_and(test);
    let mut cell_marks = exercise.map(Exercise::marks).unwrap_or_default();
    if shared.settings.get().threats && cell_marks.is_empty() {
        cell_marks = Mark::for_threats(game.position());
    }
    let marks = BoardMarks {
        is_last_move_unsent: false,
        last_move: game.last_move(),
        is_checker_falling: exercise_is(Exercise::has_moved),
        shows_drop_preview: exercise_is(Exercise::awaits_attempt),
        hinted_column: screen.hinted_column(shared),
        refused_column: None,
        cell_marks,
    };
    let primary_if = |test| if exercise_is(test) { "primary" } else { "" };
    let next_label = if screen.is_last_review_mistake() {
        "Done"
    } else {
        "Next"
    };
    let figures = screen
        .current_step(shared)
        .map_or("", |step| step.column_figures);
    let figures = figures
        .split_terminator(',')
        .map(|figure| text("span", "", figure));
    BoardLayout {
        class: "learn",
        // The status is given the exercise's starting position, so that its checker icon always has
        // the user's colour.
        headline: status_line(&headline.into(), exercise.map_or(&game, |exercise| &exercise.starting_game).position(), false, shared.settings.wording()),
        board_area: html! {
            <>
                <Board id="board" label="Board" position={*game.position()} {marks} wording={shared.settings.wording()}
                    on_move={dispatch.callback(Message::DropChecker)} on_announce_cell={page.callback(Action::Announce)} />
                { container("p", "net-wins", figures.collect()) }
            </>
        },
        controls: html! {
            <>
                { button_enabled_if(exercise_is(Exercise::accepts_attempts), "Hint", "", dispatch.on_click(Message::Hint)) }
                { button_enabled_if(exercise_is(Exercise::has_moved), "Try again", primary_if(Exercise::is_attempt_rejected), dispatch.on_click(Message::Retry)) }
                { button(next_label, primary_if(Exercise::is_solved), dispatch.on_click(Message::NextExercise)) }
            </>
        },
        side_panel: html! {
            <>
                { remark_area(Remark { announced_text, ..Remark::default() }, context.banners, page) }
                { container("div", "setup", vec![learn_mode_selector(context), container("div", "pair", vec![mode_options(context), threats_toggle(shared.settings, page)])]) }
                { footer(context) }
                { rating_and_streaks(context) }
            </>
        },
    }
    .view()
}

fn learn_mode_selector(context: &LearnViewContext) -> Html {
    const MODES: [LearnMode; 5] = [
        LearnMode::RESUME_COURSE,
        LearnMode::Puzzles,
        LearnMode::DailyPuzzle(0),
        LearnMode::OpeningDrill,
        LearnMode::Mistakes,
    ];
    let (screen, shared, dispatch, _) = context.parts();
    let daily = if screen.progress.has_solved_daily(shared.env.today()) {
        "Daily ✓"
    } else {
        "Daily"
    };
    let names = [
        ("Course", 0),
        ("Puzzles", 1),
        (daily, 2),
        ("Opening", 3),
        ("Mistakes", 4),
    ];
    let current: usize = match screen.mode {
        LearnMode::Course(..) | LearnMode::LastUsed => 0,
        LearnMode::Puzzles | LearnMode::TacticPuzzles(_) => 1,
        LearnMode::DailyPuzzle(_) => 2,
        LearnMode::OpeningDrill => 3,
        LearnMode::Mistakes | LearnMode::ReviewMistakes(_) => 4,
    };
    let choose = dispatch.callback(|index: usize| Message::SetMode(MODES[index].clone()));
    radio_group("learn", "Learn", &names, Some(current), choose)
}

fn previous_step_button(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let onclick = screen
        .step_at_offset(-1, shared)
        .map(|_| dispatch.on_click(Message::PreviousStep));
    html! { if let LearnMode::Course(..) = screen.mode { { icons::button(icons::BACK, "Previous step", "repeats", onclick) } } }
}

/// Draws the control under the mode selector: a list of the course's chapters, a list of puzzle
/// themes (titled after their chapters), or a button that restores a removed mistake.
fn mode_options(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let (mut titles, mut modes) = (Vec::new(), Vec::new());
    let mut add_option = |title: String, mode| {
        titles.push(AttrValue::from(title));
        modes.push(mode);
    };
    let (label, current) = match &screen.mode {
        LearnMode::Course(chapter, _) => ("Chapter", LearnMode::Course(chapter.clone(), 0)),
        LearnMode::Puzzles | LearnMode::TacticPuzzles(_) => {
            add_option("Any theme".to_owned(), LearnMode::Puzzles);
            ("Theme", screen.mode.clone())
        }
        _ if screen.can_restore_mistake() => {
            return button(
                "Put back the removed mistake",
                "quiet",
                dispatch.on_click(Message::RestoreMistake),
            );
        }
        _ => return Html::default(),
    };
    let steps = course::parse_steps(shared.downloads);
    for (number, chapter) in (1_usize..).zip(steps.chunk_by(|a, b| a.chapter_key == b.chapter_key))
    {
        let first = &chapter[0];
        let is_done = chapter
            .iter()
            .all(|step| screen.progress.has_completed_step(step));
        let tick = if is_done { " ✓" } else { "" };
        if let LearnMode::Course(..) = current {
            add_option(
                format!("{number}. {}{tick}", first.chapter_title),
                first.learn_mode(),
            );
        } else if let Some(theme) = theme_for_chapter(first.chapter_key) {
            add_option(first.chapter_title.to_owned(), theme);
        }
    }
    let chosen = modes.iter().position(|mode| *mode == current);
    let choose = dispatch.callback(move |index: usize| Message::SetMode(modes[index].clone()));
    select_by_index(label.into(), titles, chosen, choose)
}

fn theme_for_chapter(chapter_key: &str) -> Option<LearnMode> {
    Tactic::ALL
        .iter()
        .position(|tactic| tactic.key() == chapter_key)
        .map(LearnMode::TacticPuzzles)
}

fn footer(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let leave_label = match screen.came_from_review(shared) {
        true => "Back to the review",
        false => "Back to the board",
    };
    let extra_button = screen
        .exercise
        .as_ref()
        .and_then(|exercise| match &screen.mode {
            LearnMode::Mistakes => Some(("Remove", Message::RemoveMistake)),
            LearnMode::Course(chapter_key, _) => Some((
                "Practise",
                Message::SetMode(theme_for_chapter(chapter_key)?),
            )),
            // Offer a puzzle's lesson only after it is solved, because the lesson would give away
            // the answer.
            _ => {
                let entry = pack::find_entry(shared.downloads, &exercise.starting_game)
                    .filter(|_| exercise.is_solved())?;
                let chapter_key = Tactic::ALL[entry.theme_index].key().to_owned();
                Some((
                    "Lesson",
                    Message::SetMode(LearnMode::Course(chapter_key, 0)),
                ))
            }
        });
    let parts = vec![
        button(leave_label, "quiet", dispatch.on_click(Message::Leave)),
        container(
            "div",
            "place",
            vec![
                previous_step_button(context),
                text("p", "fine", &screen.exercise_label(shared)),
            ],
        ),
        extra_button.map_or(Html::default(), |(label, message)| {
            button(label, "quiet", dispatch.on_click(message))
        }),
    ];
    container("div", "heading footing", parts)
}

fn rating_and_streaks(context: &LearnViewContext) -> Html {
    if !context.screen.is_rated() {
        return Html::default();
    }
    let stats = context.screen.progress.puzzle_stats(context.shared);
    let figure = |name, value: String| {
        container(
            "div",
            "",
            vec![text("dt", "", name), text("dd", "", &value)],
        )
    };
    let figures = vec![
        figure(
            "Your rating",
            format!("about {}", (stats.rating + 5) / 10 * 10),
        ),
        figure("Streak", stats.solved_streak.to_string()),
        figure("Days in a row", stats.daily_streak.to_string()),
    ];
    container("dl", "progress", figures)
}
