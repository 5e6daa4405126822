//! The plain recursion, a call at a time: its board, what has just happened, and the call stack.

use super::widgets::{block, button, button_if, text};
use super::{Dispatch, sheets, tree_screen};
use crate::count::stepper::{Call, Stepper};
use crate::page::state::{Action, TreeAction, board_words, standing_words};
use crate::page::storage::Settings;
use crate::text::{Wording, sums};
use yew::prelude::*;

/// `path` leads to the first call.
pub fn view(
    stepper: &Stepper,
    is_playing: bool,
    path: &[usize],
    settings: Settings,
    dispatch: &Dispatch,
) -> Html {
    let (wording, call, steps) = (settings.wording(), stepper.current(), stepper.steps());
    let on = |action| dispatch.on(Action::Tree(action));
    let (has_begun, goes_on) = (steps > 0, !stepper.is_done());
    let controls = vec![
        button_if(has_begun, "Restart", "", on(TreeAction::GoTo(0))),
        button_if(
            has_begun,
            "Back",
            "repeats",
            on(TreeAction::GoTo(steps.saturating_sub(1))),
        ),
        button_if(
            goes_on,
            "Step",
            "primary repeats",
            on(TreeAction::GoTo(steps + 1)),
        ),
        button_if(
            goes_on,
            "Finish call",
            "repeats",
            on(TreeAction::FinishCall),
        ),
        button(
            if is_playing { "Pause" } else { "Play" },
            "",
            on(TreeAction::TogglePlay),
        ),
    ];
    let frames = stepper
        .stack()
        .iter()
        .zip(1..)
        .map(|(call, depth)| frame(call, depth < stepper.stack().len(), wording));
    // A reader could not keep up with the steps as they play.
    let told = html! { <p class="told" aria-live={if is_playing { "off" } else { "polite" }}>{ wording.reword(&words(stepper)) }</p> };
    block(
        "div",
        "recursion",
        vec![
            block(
                "div",
                "stack",
                vec![
                    tree_screen::picture(
                        &call.position,
                        call.column,
                        &format!("The running call. {}", board_words(&call.position, wording)),
                    ),
                    told,
                    block("div", "steps", controls),
                ],
            ),
            block(
                "div",
                "stack",
                vec![
                    block(
                        "div",
                        "heading",
                        vec![
                            text("h3", "", &format!("Calls so far: {}", stepper.calls())),
                            button(
                                "Back to the tree",
                                "small",
                                on(TreeAction::Open(path.to_vec())),
                            ),
                        ],
                    ),
                    html! { <ol class="frames" aria-label="Call stack">{ for frames }</ol> },
                    sheets::pace("recursion", settings, dispatch),
                ],
            ),
        ],
    )
}

fn frame(call: &Call, is_waiting: bool, wording: Wording) -> Html {
    let board = call.column.map_or("the start".to_owned(), |column| {
        format!("after {}", wording.column(column))
    });
    let mut sum = sums::so_far(&call.returned, call.calls_left() + usize::from(is_waiting));
    match call.value().filter(|_| !is_waiting) {
        Some(value) if call.returned.len() > 1 => sum += &format!(" = {value}"),
        Some(value) => sum = value.to_string(),
        None => {}
    }
    let name = format!("Play({board}, {})", wording.name(call.position.to_move()));
    block(
        "li",
        "",
        vec![text("span", "", &name), text("b", "", &format!(" = {sum}"))],
    )
}

/// What the last step did, and what the next will.
fn words(stepper: &Stepper) -> String {
    let call = stepper.current();
    let standing = standing_words(&call.position);
    let past = match (call.returned.last(), call.column) {
        (Some(value), _) => format!("That call returned {value}."),
        (None, Some(column)) => format!(
            "{} plays column {}. {standing}.",
            call.position.to_move().opponent(),
            column + 1
        ),
        (None, None) => format!("{standing}."),
    };
    match call.value() {
        Some(value) if stepper.is_done() => {
            format!("{past} The first call returns {value}, and the count is done.")
        }
        Some(value) => format!("{past} This call returns {value}."),
        None => format!("{past} Moves left to try: {}.", call.calls_left()),
    }
}
