//! Draws the recursive count one call at a time: the current call's board, a description of the
//! last step, and the call stack.

use super::picture::picture;
use super::{Message, RecursionPlayback, TreeViewContext};
use crate::count::stepper::{PlayCall, RecursionStepper};
use crate::page::components::prelude::*;
use crate::page::shared::describe_board;
use crate::rules::Outcome;
use crate::text::sums;
use crate::wording::Wording;

pub fn view(playback: &RecursionPlayback, context: &TreeViewContext) -> Html {
    let (stepper, is_playing) = (&playback.stepper, playback.is_playing);
    let (screen, shared, dispatch, page) = context.parts();
    let wording = shared.settings.wording();
    let call = stepper.current_call();
    let steps = stepper.step_count();
    let (has_begun, has_more_steps) = (steps > 0, !stepper.is_done());
    let frames = (stepper.stack().iter().zip(1..))
        .map(|(call, depth)| stack_frame(call, depth, depth < stepper.stack().len(), wording));
    let board_description = describe_board(&call.position, wording);
    let label = format!("{} {board_description}", tr!(wording, "tree-running-call"));
    let go_to_step = |step| dispatch.on_click(Message::GoToStep(step));
    let step_back = go_to_step(steps.saturating_sub(1));
    let finish_call = dispatch.on_click(Message::FinishCall);
    let back_to_tree = dispatch.on_click(Message::OpenPath(screen.path.clone()));
    let playback_label = match is_playing {
        true => tr!(wording, "game-pause"),
        false => tr!(wording, "tree-play"),
    };
    html! {
        <div class="recursion">
            <div class="stack numbered">
                { picture(&call.position, call.column, &label, wording) }
                // Announcements are off during automatic playback, because a screen reader could
                // not keep up with the steps.
                <p class="step-description" aria-live={if is_playing { "off" } else { "polite" }}>{ describe_step(stepper, wording) }</p>
                <div class="steps">
                    { button_enabled_if(has_begun, &tr!(wording, "tree-restart"), "", go_to_step(0)) }
                    { button_enabled_if(has_begun, &tr!(wording, "tree-step-back"), "repeats", step_back) }
                    { button_enabled_if(has_more_steps, &tr!(wording, "tree-step"), "primary repeats", go_to_step(steps + 1)) }
                    { button_enabled_if(has_more_steps, &tr!(wording, "tree-finish-call"), "repeats", finish_call) }
                    { button(&playback_label, "", dispatch.on_click(Message::TogglePlayback)) }
                </div>
                { text("p", "fine keys-hint", &tr!(wording, "tree-keys")) }
            </div>
            <div class="stack">
                <div class="heading">
                    { text("h3", "", &tr!(wording, "tree-calls-so-far", count = stepper.call_count())) }
                    { button(&tr!(wording, "tree-back-to-tree"), "small", back_to_tree) }
                </div>
                <ol class="frames" aria-label={tr!(wording, "tree-call-stack")}>{ for frames }</ol>
                { pace_selector("recursion", shared.settings, page) }
            </div>
        </div>
    }
}

fn stack_frame(
    call: &PlayCall,
    depth: usize,
    is_waiting_for_child: bool,
    wording: Wording,
) -> Html {
    let colour = wording.colour(call.position.to_move());
    let name = match call.column.map(|column| wording.column_number(column)) {
        Some(column) => tr!(wording, "tree-call-after", column = column, colour = colour),
        None if call.position.disc_count() == 0 => tr!(wording, "tree-call-start", colour = colour),
        None => tr!(wording, "tree-call-this-position", colour = colour),
    };
    let mut sum = sums::partial_sum_text(
        &call.returned_values,
        call.calls_left() + usize::from(is_waiting_for_child),
        wording,
    );
    let return_value = call.return_value().filter(|_| !is_waiting_for_child);
    match return_value.map(|value| wording.language.number(value)) {
        Some(value) if call.returned_values.len() > 1 => sum += &format!(" = {value}"),
        Some(value) => sum = value,
        None => {}
    }
    html! { <li key={depth}>{ text("span", "", &name) }{ text("b", "", &format!(" = {sum}")) }</li> }
}

/// Describes what the recursion's last step did, and what its next step will do.
fn describe_step(stepper: &RecursionStepper, wording: Wording) -> String {
    let call = stepper.current_call();
    let to_move = call.position.to_move();
    let state = match call.position.outcome() {
        None => tr!(wording, "reader-to-move", colour = wording.colour(to_move)),
        Some(Outcome::Win(winner)) => tr!(
            wording,
            "tree-step-has-won",
            colour = wording.colour(winner)
        ),
        Some(Outcome::Draw) => tr!(wording, "tree-step-draw"),
    };
    let number = |value| wording.language.number(value);
    let last_step = match (call.returned_values.last(), call.column) {
        (Some(&value), _) => tr!(wording, "tree-step-returned", value = number(value)),
        (None, Some(column)) => {
            let colour = wording.colour(to_move.opponent());
            let column = wording.column_number(column);
            let played = tr!(wording, "tree-step-plays", colour = colour, column = column);
            format!("{played} {state}")
        }
        (None, None) => state,
    };
    let next_step = match call.return_value().map(number) {
        Some(value) if stepper.is_done() => tr!(wording, "tree-step-done", value = value),
        Some(value) => tr!(wording, "tree-step-returns", value = value),
        None => tr!(wording, "tree-step-moves-left", count = call.calls_left()),
    };
    format!("{last_step} {next_step}")
}
