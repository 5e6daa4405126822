//! Makes a double click or tap one action, even where the first put another control in its place.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

/// A second click on the same control is part of the first within this many milliseconds,
const SAME_MS: f64 = 350.0;
/// and one on whatever has taken its place within this many.
const REPLACED_MS: f64 = 800.0;
/// How many pixels a finger may stray and still be in the same place, and a mouse.
const NEAR: [i32; 2] = [24, 4];

/// Controls that are meant to be pressed quickly again and again.
const REPEATABLE: &str = ".repeats, input, textarea";

struct Click {
    event: MouseEvent,
    control: Option<Element>,
    label: Option<String>,
}

pub fn listen() -> [EventListener; 2] {
    let before_all = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    // Older iPhones count every tap as a first click, made with a mouse. The press before it is right.
    let pointer = Rc::new(Cell::new(None));
    let pressed = pointer.clone();
    let on_press =
        EventListener::new_with_options(&window(), "pointerdown", before_all, move |event| {
            pressed.set(Some(
                event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse",
            ));
        });
    let mut first: Option<Click> = None;
    let on_click = EventListener::new_with_options(&window(), "click", before_all, move |event| {
        let event: &MouseEvent = event.unchecked_ref();
        // Keys and programs make clicks with no press.
        let (Some(is_tap), Some(target)) = (
            pointer.take().filter(|_| event.detail() > 0),
            event.target(),
        ) else {
            return;
        };
        let target: Element = target.unchecked_into();
        let control = target.closest("button, summary, label, a").ok().flatten();
        let label = control.as_ref().and_then(|control| control.text_content());
        let click = Click {
            event: event.clone(),
            control,
            label,
        };
        let repeats = target
            .closest(REPEATABLE)
            .is_ok_and(|found| found.is_some());
        if first
            .as_ref()
            .is_some_and(|first| click.is_part_of(first, is_tap, repeats))
        {
            event.prevent_default();
            event.stop_propagation();
        } else {
            first = Some(click);
        }
    });
    [on_press, on_click]
}

impl Click {
    fn is_part_of(&self, first: &Self, is_tap: bool, repeats: bool) -> bool {
        let (now, then) = (&self.event, &first.event);
        let gap = now.time_stamp() - then.time_stamp();
        let distance =
            (now.client_x() - then.client_x()).abs() + (now.client_y() - then.client_y()).abs();
        let (is_counted, is_near) = (now.detail() > 1, distance < NEAR[usize::from(!is_tap)]);
        if self.control == first.control {
            let is_relabelled = self.label != first.label;
            return gap < SAME_MS
                && (is_counted && !repeats || is_relabelled && (is_counted || is_tap));
        }
        let is_gone = first
            .control
            .as_ref()
            .is_some_and(|control| !control.is_connected());
        gap < REPLACED_MS && (is_counted || is_near && is_gone)
            || gap < SAME_MS && is_near && is_tap
    }
}
