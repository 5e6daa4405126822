//! Draws the recursive count one call at a time: the current call's board, a description of the
//! last step, and the call stack.

use super::picture::picture;
use super::{Message, RecursionPlayback, TreeViewContext};
use crate::count::stepper::{PlayCall, RecursionStepper};
use crate::page::components::prelude::*;
use crate::page::shared::{describe_board, describe_turn_or_outcome};
use crate::text::{Wording, sums};

pub fn view(playback: &RecursionPlayback, context: &TreeViewContext) -> Html {
    let (stepper, is_playing) = (&playback.stepper, &playback.is_playing);
    let (screen, shared, dispatch, page) = context.parts();
    let (wording, call, steps) = (
        shared.settings.wording(),
        stepper.current_call(),
        stepper.step_count(),
    );
    let (has_begun, has_more_steps) = (steps > 0, !stepper.is_done());
    let frames = (stepper.stack().iter().zip(1..))
        .map(|(call, depth)| stack_frame(call, depth, depth < stepper.stack().len(), wording));
    let label = format!(
        "The running call. {}",
        describe_board(&call.position, wording)
    );
    html! {
        <div class="recursion">
            <div class="stack numbered">
                { picture(&call.position, call.column, &label, wording) }
                // Announcements are off during automatic playback, because a screen reader could
                // not keep up with the steps.
                <p class="told" aria-live={if *is_playing { "off" } else { "polite" }}>{ describe_step(stepper, wording) }</p>
                <div class="steps">
                    { button_enabled_if(has_begun, "Restart", "", dispatch.on_click(Message::GoToStep(0))) }
                    { button_enabled_if(has_begun, "Back", "repeats", dispatch.on_click(Message::GoToStep(steps.saturating_sub(1)))) }
                    { button_enabled_if(has_more_steps, "Step", "primary repeats", dispatch.on_click(Message::GoToStep(steps + 1))) }
                    { button_enabled_if(has_more_steps, "Finish call", "repeats", dispatch.on_click(Message::FinishCall)) }
                    { button(if *is_playing { "Pause" } else { "Play" }, "", dispatch.on_click(Message::TogglePlayback)) }
                </div>
                { text("p", "fine keys-hint", "Keys: → steps, ← goes back, F finishes the call, P plays.") }
            </div>
            <div class="stack">
                <div class="heading">
                    { text("h3", "", &format!("Calls so far: {}", stepper.call_count())) }
                    { button("Back to the tree", "small", dispatch.on_click(Message::OpenPath(screen.path.clone()))) }
                </div>
                <ol class="frames" aria-label="Call stack">{ for frames }</ol>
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
    let board_text = match call.column {
        Some(column) => format!("after {}", wording.column_number(column)),
        None if call.position.disc_count() == 0 => "the start".to_owned(),
        None => "this position".to_owned(),
    };
    let mut sum = sums::partial_sum_text(
        &call.returned_values,
        call.calls_left() + usize::from(is_waiting_for_child),
    );
    match call.return_value().filter(|_| !is_waiting_for_child) {
        Some(value) if call.returned_values.len() > 1 => sum += &format!(" = {value}"),
        Some(value) => sum = value.to_string(),
        None => {}
    }
    let name = format!(
        "Play({board_text}, {})",
        wording.colour_name(call.position.to_move())
    );
    html! { <li key={depth}>{ text("span", "", &name) }{ text("b", "", &format!(" = {sum}")) }</li> }
}

/// Describes what the recursion's last step did, and what its next step will do.
fn describe_step(stepper: &RecursionStepper, wording: Wording) -> String {
    let call = stepper.current_call();
    let position_status = describe_turn_or_outcome(&call.position, wording);
    let last_step_text = match (call.returned_values.last(), call.column) {
        (Some(value), _) => format!("That call returned {value}."),
        (None, Some(column)) => format!(
            "{} plays column {}. {position_status}.",
            wording.colour_name(call.position.to_move().opponent()),
            wording.column_number(column)
        ),
        (None, None) => format!("{position_status}."),
    };
    match call.return_value() {
        Some(value) if stepper.is_done() => {
            format!("{last_step_text} The first call returns {value}, and the count is done.")
        }
        Some(value) => format!("{last_step_text} This call returns {value}."),
        None => format!("{last_step_text} Moves left to try: {}.", call.calls_left()),
    }
}
