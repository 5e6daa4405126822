//! Draws the Learn screen, in the same layout as the game's screen so that the board does not move
//! between them.

use super::{Exercise, Message, Screen, course, pack};
use crate::explain::Idea;
use crate::page::components::prelude::*;
use crate::page::route::Mode;
use crate::page::shared::Mark;

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message, super::Context<'a>>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (exercise, game, [headline, news]) = (
        screen.exercise.as_ref(),
        screen.board(),
        screen.words(shared),
    );
    let is = |test: fn(&Exercise) -> bool| exercise.is_some_and(test);
    let mut cells = exercise.map(Exercise::marks).unwrap_or_default();
    if shared.settings.get().threats && cells.is_empty() {
        cells = Mark::for_threats(game.position());
    }
    let marks = Marks {
        is_unsent: false,
        last_move: game.last_move(),
        is_falling: is(Exercise::has_moved),
        previews: is(Exercise::is_asking),
        hinted: screen.hinted_column(shared),
        refused: None,
        cells,
    };
    let primary = |test| if is(test) { "primary" } else { "" };
    let next = if screen.is_last_of_review() {
        "Done"
    } else {
        "Next"
    };
    let figures = screen.step(shared).map_or("", |step| step.figures);
    let figures = figures
        .split_terminator(',')
        .map(|figure| text("span", "", figure));
    Frame {
        class: "learn",
        // The status is given the exercise's starting position, so that its checker icon always has
        // the user's colour.
        headline: status(&[String::new(), headline], exercise.map_or(&game, |exercise| &exercise.start).position(), false),
        stage: html! {
            <>
                <Board id="board" label="Board" position={*game.position()} {marks} wording={shared.settings.wording()}
                    on_move={own.with(Message::Drop)} on_read={page.with(Action::Announce)} />
                { block("p", "net-wins", figures.collect()) }
            </>
        },
        controls: html! {
            <>
                { button_if(is(Exercise::takes_tries), "Hint", "", own.on(Message::Hint)) }
                { button_if(is(Exercise::has_moved), "Try again", primary(Exercise::is_refused), own.on(Message::Retry)) }
                { button(next, primary(Exercise::is_solved), own.on(Message::Next)) }
            </>
        },
        beside: html! {
            <>
                { remark(Remark { news, ..Remark::default() }, scene.banners, page) }
                { block("div", "setup", vec![modes(scene), block("div", "pair", vec![detail(scene), threats(shared.settings.get(), page)])]) }
                { footing(scene) }
                { standing(scene) }
            </>
        },
    }
    .view()
}

fn modes(scene: &Scene) -> Html {
    const MODES: [Mode; 5] = [
        Mode::COURSE,
        Mode::Puzzles,
        Mode::Daily(0),
        Mode::Opening,
        Mode::Mistakes,
    ];
    let (screen, shared, own, _) = scene.parts();
    let daily = if screen.progress.has_daily(shared.env.today()) {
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
        Mode::Course(..) | Mode::Latest => 0,
        Mode::Puzzles | Mode::Theme(_) => 1,
        Mode::Daily(_) => 2,
        Mode::Opening => 3,
        Mode::Mistakes | Mode::Review(_) => 4,
    };
    let choose = own.with(|place: usize| Message::Choose(MODES[place].clone()));
    segments("learn", "Learn", &names, Some(current), choose)
}

fn previous(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let go = screen
        .step_beside(-1, shared)
        .map(|_| own.on(Message::Previous));
    html! { if let Mode::Course(..) = screen.mode { { icons::button(icons::BACK, "Previous step", "repeats", go) } } }
}

/// Draws the control under the mode selector: a list of the course's chapters, a list of puzzle
/// themes (titled after their chapters), or a button that restores a removed mistake.
fn detail(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let (mut titles, mut modes) = (Vec::new(), Vec::new());
    let mut offer = |title: String, mode| {
        titles.push(AttrValue::from(title));
        modes.push(mode);
    };
    let (label, current) = match &screen.mode {
        Mode::Course(chapter, _) => ("Chapter", Mode::Course(chapter.clone(), 0)),
        Mode::Puzzles | Mode::Theme(_) => {
            offer("Any theme".to_owned(), Mode::Puzzles);
            ("Theme", screen.mode.clone())
        }
        _ if screen.can_put_back() => {
            return button(
                "Put back the removed mistake",
                "quiet",
                own.on(Message::PutBack),
            );
        }
        _ => return Html::default(),
    };
    let steps = course::steps(shared.downloads);
    for (number, chapter) in (1_usize..).zip(steps.chunk_by(|a, b| a.chapter == b.chapter)) {
        let first = &chapter[0];
        let is_done = chapter.iter().all(|step| screen.progress.has_done(step));
        let tick = if is_done { " ✓" } else { "" };
        if let Mode::Course(..) = current {
            offer(format!("{number}. {}{tick}", first.title), first.mode());
        } else if let Some(theme) = theme_of(first.chapter) {
            offer(first.title.to_owned(), theme);
        }
    }
    let chosen = modes.iter().position(|mode| *mode == current);
    let choose = own.with(move |place: usize| Message::Choose(modes[place].clone()));
    select_by_place(label.into(), titles, chosen, choose)
}

fn theme_of(chapter: &str) -> Option<Mode> {
    Idea::ALL
        .iter()
        .position(|idea| idea.key() == chapter)
        .map(Mode::Theme)
}

fn footing(scene: &Scene) -> Html {
    let (screen, shared, own, _) = scene.parts();
    let leave = match screen.came_from_review(shared) {
        true => "Back to the review",
        false => "Back to the board",
    };
    let offer = screen
        .exercise
        .as_ref()
        .and_then(|exercise| match &screen.mode {
            Mode::Mistakes => Some(("Remove", Message::Remove)),
            Mode::Course(chapter, _) => Some(("Practise", Message::Choose(theme_of(chapter)?))),
            // Offer a puzzle's lesson only after it is solved, because the lesson would give away
            // the answer.
            _ => {
                let entry = pack::find(shared.downloads, &exercise.start)
                    .filter(|_| exercise.is_solved())?;
                let chapter = Idea::ALL[entry.theme].key().to_owned();
                Some(("Lesson", Message::Choose(Mode::Course(chapter, 0))))
            }
        });
    let parts = vec![
        button(leave, "quiet", own.on(Message::Leave)),
        block(
            "div",
            "place",
            vec![previous(scene), text("p", "fine", &screen.label(shared))],
        ),
        offer.map_or(Html::default(), |(label, message)| {
            button(label, "quiet", own.on(message))
        }),
    ];
    block("div", "heading footing", parts)
}

fn standing(scene: &Scene) -> Html {
    if !scene.screen.is_rated() {
        return Html::default();
    }
    let standing = scene.screen.progress.standing(scene.shared);
    let figure = |name, value: String| {
        block(
            "div",
            "",
            vec![text("dt", "", name), text("dd", "", &value)],
        )
    };
    let figures = vec![
        figure(
            "Your rating",
            format!("about {}", (standing.rating + 5) / 10 * 10),
        ),
        figure("Streak", standing.streak.to_string()),
        figure("Days in a row", standing.days.to_string()),
    ];
    block("dl", "progress", figures)
}
