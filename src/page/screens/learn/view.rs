//! Draws the puzzle screen. It has the game's layout, so the board stays where it is.

use super::{Exercise, Message, Screen};
use crate::page::components::prelude::*;
use crate::page::route::Mode;
use crate::page::shared::{Mark, Standing};

type Scene<'a> = crate::page::components::Scene<'a, Screen, Message>;

pub fn view(scene: &Scene) -> Html {
    let (screen, shared, own, page) = scene.parts();
    let (exercise, game, [headline, news]) = (
        screen.exercise.as_ref(),
        screen.board(),
        screen.words(shared),
    );
    let is = |test: fn(&Exercise) -> bool| exercise.is_some_and(test);
    let marks = Marks {
        last_move: game.last_move(),
        is_falling: is(Exercise::has_moved),
        previews: is(Exercise::is_asking),
        hinted: screen.hinted_column(shared),
        refused: None,
        cells: match shared.settings().threats && !is(Exercise::is_refuted) {
            true => Mark::threats(game.position()),
            false => exercise.map(Exercise::marks).unwrap_or_default(),
        },
    };
    let primary = |test| if is(test) { "primary" } else { "" };
    let leave = match screen.set {
        Mode::Review(_) => "Back to the review",
        _ => "Back to the board",
    };
    Frame {
        class: "puzzle",
        headline: status(&[String::new(), headline], game.position(), false),
        stage: html! {
            <Board id="board" label="Board" position={*game.position()} {marks} wording={shared.wording()}
                on_move={own.with(Message::Drop)} on_read={page.with(Action::Say)} />
        },
        controls: html! {
            <>
                { button_if(is(Exercise::takes_tries), "Hint", "", own.on(Message::Hint)) }
                { button_if(is(Exercise::has_moved), "Try again", primary(Exercise::is_refuted), own.on(Message::Retry)) }
                { button(if screen.is_last_of_review() { "Done" } else { "Next" }, primary(Exercise::is_solved), own.on(Message::Next)) }
            </>
        },
        beside: html! {
            <>
                { remark(Remark { news, ..Remark::default() }, shared, page) }
                { sets(scene) }
                <div class="heading footing">
                    { button(leave, "quiet", own.on(Message::Leave)) }
                    { text("p", "fine", &screen.label()) }
                    if screen.set == Mode::Mistakes && exercise.is_some() { { button("Remove", "quiet", own.on(Message::Remove)) } }
                </div>
                { standing(screen.progress.standing(shared.now)) }
            </>
        },
    }
    .view()
}

fn standing(standing: Standing) -> Html {
    let figure = |name, value: String| html! { <div>{ text("dt", "", name) }{ text("dd", "", &value) }</div> };
    html! {
        <dl class="progress">
            { figure("Level", format!("{} of 5", standing.level)) }
            { figure("Streak", standing.streak.to_string()) }
            { figure("Days in a row", standing.days.to_string()) }
        </dl>
    }
}

fn sets(scene: &Scene) -> Html {
    let (screen, _, own, page) = scene.parts();
    const KINDS: [Mode; 3] = [Mode::Rated, Mode::Daily, Mode::Mistakes];
    let kinds = [("For you", 0), ("Daily", 1), ("My mistakes", 2)];
    let kind = KINDS.iter().position(|kind| *kind == screen.set);
    let theme = match screen.set {
        Mode::Theme(place) => Some(place),
        _ => None,
    };
    let titles = screen.lessons().iter().map(|lesson| lesson.title.clone());
    let any = [("Any theme".to_owned(), None)].into_iter();
    let themes = any.chain(titles.zip((0..).map(Some)));
    let set = |theme: Option<usize>| theme.map_or(Mode::Rated, Mode::Theme);
    let choose_theme = own.with(move |theme| Message::Choose(set(theme)));
    // The theme of a puzzle would give it away until it is solved.
    let solved = screen
        .exercise
        .as_ref()
        .filter(|exercise| exercise.is_solved());
    let lesson = theme
        .or(solved.and_then(|exercise| Some(exercise.rating?.0)))
        .unwrap_or(0);
    html! {
        <div class="setup">
            { segments("puzzles", "Puzzles", &kinds, kind, own.with(|kind: usize| Message::Choose(KINDS[kind].clone()))) }
            <div class="pair">
                { select("Theme", themes, theme, choose_theme) }
                { threats(scene.shared, page) }
                { button_if(lesson < screen.lessons().len(), "Lessons", "small", page.on(Action::ShowSheet(Some(Sheet::Help(lesson))))) }
            </div>
        </div>
    }
}

/// The lesson at `place`, with its example drawn.
pub fn lesson(scene: &Scene, place: usize) -> Option<Html> {
    let (screen, shared, own, page) = scene.parts();
    let lesson = screen.lessons().get(place)?;
    let (example, words) = (&lesson.example, &lesson.text);
    let marks = Marks {
        last_move: example.last_move(),
        cells: Mark::threats(example.position()),
        ..Marks::default()
    };
    let titles = screen.lessons().iter().map(|lesson| lesson.title.clone());
    Some(html! {
        <>
            { select("Lesson", titles.zip(0..), place, page.with(|place| Action::ShowSheet(Some(Sheet::Help(place))))) }
            <Board position={*example.position()} {marks} label="The example that the lesson describes" />
            { text("p", "", &shared.wording().fill(words)) }
            { button("Practise this", "primary", own.on(Message::Choose(Mode::Theme(place)))) }
        </>
    })
}
