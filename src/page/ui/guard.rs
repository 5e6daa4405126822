//! Makes a double click one action, even where the first click put another control in its place.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

/// The second click of a double click comes within this many milliseconds,
const SOON_MS: f64 = 350.0;
/// and a second tap within this many pixels of the first.
const NEAR: i32 = 24;

/// Controls that are meant to be pressed quickly again and again.
const REPEATABLE: &str = ".repeats, input, textarea";

pub fn listen() -> EventListener {
    let mut first: Option<(MouseEvent, Option<Element>, Option<String>)> = None;
    let before_all = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), "click", before_all, move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        // Keys and programs make clicks with no count.
        let Some(target) = click.target().filter(|_| click.detail() > 0) else {
            return;
        };
        let target: Element = target.unchecked_into();
        let control = target.closest("button, summary, label, a").ok().flatten();
        let label = control.as_ref().and_then(|control| control.text_content());
        let is_second = first
            .as_ref()
            .is_some_and(|(earlier, earlier_control, earlier_label)| {
                let is_same = control == *earlier_control && label == *earlier_label;
                // Some phones count every tap as the first.
                let is_tap = click
                    .dyn_ref::<PointerEvent>()
                    .is_some_and(|click| click.pointer_type() == "touch");
                let distance = (click.client_x() - earlier.client_x()).abs()
                    + (click.client_y() - earlier.client_y()).abs();
                let repeats = is_same
                    && target
                        .closest(REPEATABLE)
                        .is_ok_and(|found| found.is_some());
                click.time_stamp() - earlier.time_stamp() < SOON_MS
                    && (click.detail() > 1 || is_tap && !is_same && distance < NEAR)
                    && !repeats
            });
        if is_second {
            event.prevent_default();
            event.stop_propagation();
        } else {
            first = Some((click.clone(), control, label));
        }
    })
}
