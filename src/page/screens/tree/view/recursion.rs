//! Draws the recursive count one call at a time: the current call's board, a description of the
//! last step, and the call stack.

use super::picture::picture;
use super::{Message, Recursion, Scene};
use crate::count::stepper::{Call, Stepper};
use crate::page::components::prelude::*;
use crate::page::shared::{describe_board, describe_turn_or_outcome};
use crate::text::{Wording, sums};

pub fn view(run: &Recursion, scene: &Scene) -> Html {
    let (stepper, is_playing) = (&run.stepper, &run.is_playing);
    let (screen, shared, own, page) = scene.parts();
    let (wording, call, steps) = (
        shared.settings.wording(),
        stepper.current(),
        stepper.steps(),
    );
    let (has_begun, goes_on) = (steps > 0, !stepper.is_done());
    let frames = (stepper.stack().iter().zip(1..))
        .map(|(call, depth)| frame(call, depth, depth < stepper.stack().len(), wording));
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
                <p class="told" aria-live={if *is_playing { "off" } else { "polite" }}>{ words(stepper, wording) }</p>
                <div class="steps">
                    { button_if(has_begun, "Restart", "", own.on(Message::GoTo(0))) }
                    { button_if(has_begun, "Back", "repeats", own.on(Message::GoTo(steps.saturating_sub(1)))) }
                    { button_if(goes_on, "Step", "primary repeats", own.on(Message::GoTo(steps + 1))) }
                    { button_if(goes_on, "Finish call", "repeats", own.on(Message::FinishCall)) }
                    { button(if *is_playing { "Pause" } else { "Play" }, "", own.on(Message::TogglePlay)) }
                </div>
                { text("p", "fine keys-hint", "Keys: → steps, ← goes back, F finishes the call, P plays.") }
            </div>
            <div class="stack">
                <div class="heading">
                    { text("h3", "", &format!("Calls so far: {}", stepper.calls())) }
                    { button("Back to the tree", "small", own.on(Message::Open(screen.path.clone()))) }
                </div>
                <ol class="frames" aria-label="Call stack">{ for frames }</ol>
                { pace("recursion", shared.settings.get(), page) }
            </div>
        </div>
    }
}

fn frame(call: &Call, depth: usize, is_waiting: bool, wording: Wording) -> Html {
    let board = match call.column {
        Some(column) => format!("after {}", wording.column(column)),
        None if call.position.disc_count() == 0 => "the start".to_owned(),
        None => "this position".to_owned(),
    };
    let mut sum = sums::so_far(&call.returned, call.calls_left() + usize::from(is_waiting));
    match call.value().filter(|_| !is_waiting) {
        Some(value) if call.returned.len() > 1 => sum += &format!(" = {value}"),
        Some(value) => sum = value.to_string(),
        None => {}
    }
    let name = format!("Play({board}, {})", wording.name(call.position.to_move()));
    html! { <li key={depth}>{ text("span", "", &name) }{ text("b", "", &format!(" = {sum}")) }</li> }
}

/// Describes what the recursion's last step did, and what its next step will do.
fn words(stepper: &Stepper, wording: Wording) -> String {
    let call = stepper.current();
    let standing = describe_turn_or_outcome(&call.position, wording);
    let past = match (call.returned.last(), call.column) {
        (Some(value), _) => format!("That call returned {value}."),
        (None, Some(column)) => format!(
            "{} plays column {}. {standing}.",
            wording.name(call.position.to_move().opponent()),
            wording.column(column)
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
