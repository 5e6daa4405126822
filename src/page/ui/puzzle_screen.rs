//! The screen with a puzzle. It has the game's layout, so the board stays where it is.

use super::board::{Board, BoardEvent, Marks};
use super::controls::{self, Remarks};
use super::widgets::{button, button_if, segments, select, text};
use super::{Dispatch, address, fit, notice, share};
use crate::page::state::{
    Action, Drill, Lesson, Mark, PuzzleAction, Screen, Set, Sheet, Standing, State, Status,
};
use crate::rules::Game;
use crate::text::Wording;
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Dispatch) -> Html {
    let (drill, settings, puzzles) = (state.drill(), state.settings(), state.puzzles());
    let game = drill.map_or_else(|| Game::new(state.game().rules()), Drill::game);
    let is = |test: fn(&Drill) -> bool| drill.is_some_and(test);
    let (rest, remark) = state.puzzle_words();
    let remarks = Remarks {
        refusal: None,
        remark,
        aside: String::new(),
        arriving: state.book_arriving(),
    };
    let takes_tries = is(Drill::is_asking) || is(Drill::is_refuted);
    let marks = Marks {
        last_move: game.last_move(),
        is_falling: is(Drill::has_moved),
        previews: is(Drill::is_asking),
        hinted: state.hinted_column().filter(|_| is(Drill::is_asking)),
        refused: None,
        cells: match settings.threats && !is(Drill::is_refuted) {
            true => Mark::threats(game.position()),
            false => drill.map(Drill::marks).unwrap_or_default(),
        },
    };
    let on_event = dispatch.with(|event| match event {
        BoardEvent::Move(column) => Action::Puzzle(PuzzleAction::Drop(column)),
        BoardEvent::Read(words) => Action::Say(words),
    });
    let on = |action| dispatch.on(Action::Puzzle(action));
    let primary = |is_primary| if is_primary { "primary" } else { "" };
    let lesson = match (puzzles.set(), drill.and_then(|drill| drill.rating)) {
        (Set::Theme(theme), _) | (_, Some((theme, _)))
            if is(Drill::is_solved) || matches!(puzzles.set(), Set::Theme(_)) =>
        {
            theme
        }
        _ => 0,
    };
    let link = address::home() + &drill.map(Drill::link).unwrap_or_default();
    let leave = if puzzles.set() == Set::Review {
        "Back to the review"
    } else {
        "Back to the board"
    };
    html! {
        <div class="game puzzle">
            { standing(state.standing()) }
            { notice::view(state.notice(), state.game().rules(), settings.colours, dispatch) }
            { controls::status(&Status { name: String::new(), rest }, is(Drill::is_solved), game.rules(), &remarks, settings, dispatch) }
            <Board id="board" label="Board" position={*game.position()} {marks} {on_event} wording={settings.wording()} />
            <div class="context">{ sets(puzzles.set(), puzzles.lessons(), lesson, dispatch) }</div>
            <div class="heading footing">
                { button(leave, "quiet", dispatch.on(Action::Show(Screen::Game))) }
                { fit::line("fine", &state.puzzle_label()) }
                { share::copy_button("Copy link", "quiet", link, dispatch) }
            </div>
            <div class="controls">
                { button_if(takes_tries, "Hint", "", on(PuzzleAction::Hint)) }
                { button_if(is(Drill::has_moved), "Try again", primary(is(Drill::is_refuted)), on(PuzzleAction::Retry)) }
                { button(if state.is_last_of_review() { "Done" } else { "Next" }, primary(is(Drill::is_solved)), on(PuzzleAction::Next)) }
            </div>
        </div>
    }
}

fn standing(
    Standing {
        level,
        streak,
        days,
    }: Standing,
) -> Html {
    let figure = |name, value: String| html! { <div>{ text("dt", "", name) }{ text("dd", "", &value) }</div> };
    html! {
        <dl class="players progress">
            { figure("Level", format!("{level} of 5")) }
            { figure("Streak", streak.to_string()) }
            { figure("Days in a row", days.to_string()) }
        </dl>
    }
}

fn sets(set: Set, lessons: &[Lesson], lesson: usize, dispatch: &Dispatch) -> Html {
    let choose = dispatch.with(|set| Action::Puzzle(PuzzleAction::Choose(set)));
    let kinds = [
        ("For you", Set::Rated),
        ("Daily", Set::Daily),
        ("My mistakes", Set::Mistakes),
    ];
    let themes = lessons
        .iter()
        .zip(0..)
        .map(|(lesson, place)| (lesson.title.clone(), Set::Theme(place)));
    let theme = if matches!(set, Set::Theme(_)) {
        set
    } else {
        Set::Rated
    };
    html! {
        <div class="setup">
            { segments("puzzles", "Puzzles", &kinds, Some(set), choose.clone()) }
            <div class="pair">
                { select("Theme", [("Any theme".to_owned(), Set::Rated)].into_iter().chain(themes), theme, choose) }
                { button_if(!lessons.is_empty(), "Lessons", "small", dispatch.on(Action::ShowSheet(Some(Sheet::Lesson(lesson))))) }
            </div>
        </div>
    }
}

/// The lesson at `place`, with its example drawn.
pub fn lesson(
    lessons: &[Lesson],
    place: usize,
    wording: Wording,
    dispatch: &Dispatch,
) -> Option<Html> {
    let Lesson {
        example,
        text: words,
        ..
    } = lessons.get(place)?;
    let marks = Marks {
        last_move: example.last_move(),
        cells: Mark::threats(example.position()),
        ..Marks::default()
    };
    let titles = lessons
        .iter()
        .zip(0..)
        .map(|(lesson, place)| (lesson.title.clone(), place));
    Some(html! {
        <>
            { select("Lesson", titles, place, dispatch.with(|place| Action::ShowSheet(Some(Sheet::Lesson(place))))) }
            <Board position={*example.position()} {marks} label="The example that the lesson describes" />
            { text("p", "", &wording.fill(words)) }
            { button("Practise this", "primary", dispatch.on(Action::Puzzle(PuzzleAction::Choose(Set::Theme(place))))) }
        </>
    })
}
