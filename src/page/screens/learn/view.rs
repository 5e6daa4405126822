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
    let wording = shared.settings.wording();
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
    let next_label = match screen.is_last_review_mistake() {
        true => tr!(wording, "learn-done"),
        false => tr!(wording, "learn-next"),
    };
    let (hint_label, retry_label) = (tr!(wording, "game-hint"), tr!(wording, "learn-try-again"));
    let figures = screen.column_figures(shared);
    let figures = figures.iter().map(|figure| text("span", "", figure));
    BoardLayout {
        class: "learn",
        // The status is given the exercise's starting position, so that its checker icon always has
        // the user's colour.
        headline: status_line(&headline.into(), exercise.map_or(&game, |exercise| &exercise.starting_game).position(), false, wording),
        board_area: html! {
            <>
                <Board id="board" label={tr!(wording, "game-board")} position={*game.position()} {marks} {wording}
                    on_move={dispatch.callback(Message::DropChecker)} on_announce_cell={page.callback(Action::Announce)} />
                { container("p", "net-wins", figures.collect()) }
            </>
        },
        controls: html! {
            <>
                { button_enabled_if(exercise_is(Exercise::accepts_attempts), &hint_label, "", dispatch.on_click(Message::Hint)) }
                { button_enabled_if(exercise_is(Exercise::has_moved), &retry_label, primary_if(Exercise::is_attempt_rejected),
                    dispatch.on_click(Message::Retry)) }
                { button(&next_label, primary_if(Exercise::is_solved), dispatch.on_click(Message::NextExercise)) }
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
        LearnMode::OpeningDrill(None),
        LearnMode::Mistakes,
    ];
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let daily = match screen.progress.has_solved_daily(shared.env.today()) {
        true => tr!(wording, "learn-mode-daily-solved"),
        false => tr!(wording, "learn-mode-daily"),
    };
    let names = [
        (tr!(wording, "learn-mode-course"), 0),
        (tr!(wording, "learn-mode-puzzles"), 1),
        (daily, 2),
        (tr!(wording, "learn-mode-opening"), 3),
        (tr!(wording, "learn-mode-mistakes"), 4),
    ];
    let current: usize = match screen.mode {
        LearnMode::Course(..) | LearnMode::LastUsed => 0,
        LearnMode::Puzzles | LearnMode::TacticPuzzles(_) => 1,
        LearnMode::DailyPuzzle(_) => 2,
        LearnMode::OpeningDrill(_) => 3,
        LearnMode::Mistakes | LearnMode::ReviewMistakes(_) => 4,
    };
    let choose = dispatch.callback(|index: usize| Message::SetMode(MODES[index].clone()));
    let label = tr!(wording, "header-learn");
    radio_group("learn", &label, &names, Some(current), choose)
}

fn previous_step_button(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let onclick = screen
        .step_at_offset(-1, shared)
        .map(|_| dispatch.on_click(Message::PreviousStep));
    let label = tr!(shared.settings.wording(), "learn-previous-step");
    html! { if let LearnMode::Course(..) = screen.mode { { icons::button(icons::BACK, &label, "repeats", onclick) } } }
}

/// Draws the control under the mode selector: a list of the course's chapters, a list of puzzle
/// themes (titled after their chapters), or a button that restores a removed mistake.
fn mode_options(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let (mut titles, mut modes) = (Vec::new(), Vec::new());
    let mut add_option = |title: String, mode| {
        titles.push(AttrValue::from(title));
        modes.push(mode);
    };
    let (label, current) = match &screen.mode {
        LearnMode::Course(chapter, _) => (
            tr!(wording, "learn-chapter"),
            LearnMode::Course(chapter.clone(), 0),
        ),
        LearnMode::Puzzles | LearnMode::TacticPuzzles(_) => {
            add_option(tr!(wording, "learn-any-theme"), LearnMode::Puzzles);
            (tr!(wording, "learn-theme"), screen.mode.clone())
        }
        _ if screen.can_restore_mistake() => {
            return button(
                &tr!(wording, "learn-restore-mistake"),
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
        let title = first.chapter_title(wording);
        if let LearnMode::Course(..) = current {
            let entry = match is_done {
                true => tr!(
                    wording,
                    "learn-chapter-entry-done",
                    number = number,
                    title = title
                ),
                false => tr!(
                    wording,
                    "learn-chapter-entry",
                    number = number,
                    title = title
                ),
            };
            add_option(entry, first.learn_mode());
        } else if let Some(theme) = theme_for_chapter(first.chapter_key) {
            add_option(title, theme);
        }
    }
    let chosen = modes.iter().position(|mode| *mode == current);
    let choose = dispatch.callback(move |index: usize| Message::SetMode(modes[index].clone()));
    select_by_index(label.into(), titles, chosen, choose)
}

fn theme_for_chapter(chapter_key: &str) -> Option<LearnMode> {
    pack::theme_index(chapter_key).map(LearnMode::TacticPuzzles)
}

fn footer(context: &LearnViewContext) -> Html {
    let (screen, shared, dispatch, _) = context.parts();
    let wording = shared.settings.wording();
    let leave_label = match screen.came_from_review(shared) {
        _ if screen.drill_start().is_some() => tr!(wording, "learn-back-to-openings"),
        true => tr!(wording, "learn-back-to-review"),
        false => tr!(wording, "saved-back"),
    };
    let extra_button = screen
        .exercise
        .as_ref()
        .and_then(|exercise| match &screen.mode {
            LearnMode::Mistakes => {
                Some((tr!(wording, "learn-remove-mistake"), Message::RemoveMistake))
            }
            LearnMode::Course(chapter_key, _) => Some((
                tr!(wording, "learn-practise"),
                Message::SetMode(theme_for_chapter(chapter_key)?),
            )),
            // Offer a puzzle's lesson only after it is solved, because the lesson would give away
            // the answer.
            _ => {
                let entry = pack::find_entry(shared.downloads, &exercise.starting_game)
                    .filter(|_| exercise.is_solved())?;
                let chapter_key = Tactic::ALL[entry.theme_index].key().to_owned();
                Some((
                    tr!(wording, "game-lesson"),
                    Message::SetMode(LearnMode::Course(chapter_key, 0)),
                ))
            }
        });
    let parts = vec![
        button(&leave_label, "quiet", dispatch.on_click(Message::Leave)),
        container(
            "div",
            "place",
            vec![
                previous_step_button(context),
                text("p", "fine", &screen.exercise_label(shared)),
            ],
        ),
        extra_button.map_or(Html::default(), |(label, message)| {
            button(&label, "quiet", dispatch.on_click(message))
        }),
    ];
    container("div", "heading learn-footer", parts)
}

fn rating_and_streaks(context: &LearnViewContext) -> Html {
    if !context.screen.is_rated() {
        return Html::default();
    }
    let stats = context.screen.progress.puzzle_stats(context.shared);
    let wording = context.shared.settings.wording();
    let figure = |name: String, value: String| {
        container(
            "div",
            "",
            vec![text("dt", "", &name), text("dd", "", &value)],
        )
    };
    let count = |count: usize| wording.language.number(count as i128);
    // An Elo rating is written without a thousands separator.
    let rating = ((stats.rating + 5) / 10 * 10).to_string();
    let figures = vec![
        figure(
            tr!(wording, "learn-your-rating"),
            tr!(wording, "learn-approximate-rating", rating = rating),
        ),
        figure(tr!(wording, "learn-streak"), count(stats.solved_streak)),
        figure(
            tr!(wording, "learn-daily-streak"),
            count(stats.daily_streak),
        ),
    ];
    container("dl", "progress", figures)
}
