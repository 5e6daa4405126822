//! Ignores the second click of a double click or double tap, even if the first click has replaced
//! the control under the pointer.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

/// A second click on the same control within this time can count as part of a double click.
const SAME_CONTROL_WINDOW_MS: f64 = 350.0;
/// A click on a control that has replaced the clicked one within this time can count as part of a
/// double click.
const REPLACED_CONTROL_WINDOW_MS: f64 = 800.0;
/// Two taps that are closer than this count as being in the same place.
const TOUCH_TOLERANCE_PX: i32 = 24;
/// Two mouse clicks that are closer than this count as being in the same place.
const MOUSE_TOLERANCE_PX: i32 = 4;

/// Matches the controls that are meant to be pressed quickly and repeatedly, such as Undo.
const REPEATABLE_CONTROLS_SELECTOR: &str = ".repeats, input, textarea";

struct Click {
    event: MouseEvent,
    control: Option<Element>,
    /// The control's text and its `aria-pressed` attribute at the time of the click.
    text_and_pressed_state: Option<[Option<String>; 2]>,
}

/// Installs the listeners that cancel the second click of a double click. They work until they are
/// dropped.
pub fn suppress_double_clicks() -> [EventListener; 2] {
    let capture_phase = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    // Older iPhones report every tap as a single mouse click. Their `pointerdown` event has the
    // correct pointer type, so the type is taken from that event.
    let was_touch = Rc::new(Cell::new(None));
    let was_touch_setter = was_touch.clone();
    let on_press =
        EventListener::new_with_options(&window(), "pointerdown", capture_phase, move |event| {
            was_touch_setter.set(Some(
                event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse",
            ));
        });
    let mut first: Option<Click> = None;
    let on_click =
        EventListener::new_with_options(&window(), "click", capture_phase, move |event| {
            let event: &MouseEvent = event.unchecked_ref();
            // Ignore clicks from the keyboard or from scripts, which have no `pointerdown` and a click
            // count of 0.
            let is_tap = was_touch.take().filter(|_| event.detail() > 0);
            let (Some(is_tap), Some(target)) = (is_tap, event.target()) else {
                return;
            };
            let target: Element = target.unchecked_into();
            let control = target.closest("button, summary, label, a").ok().flatten();
            let text_and_pressed_state = control.as_ref().map(|control| {
                [
                    control.text_content(),
                    control.get_attribute("aria-pressed"),
                ]
            });
            let (event, is_repeatable) = (
                event.clone(),
                target.closest(REPEATABLE_CONTROLS_SELECTOR) != Ok(None),
            );
            let click = Click {
                event,
                control,
                text_and_pressed_state,
            };
            match &first {
                Some(first) if click.completes_double_click(first, is_tap, is_repeatable) => {
                    click.event.prevent_default();
                    click.event.stop_propagation();
                }
                _ => first = Some(click),
            }
        });
    [on_press, on_click]
}

impl Click {
    fn completes_double_click(&self, first: &Self, is_tap: bool, is_repeatable: bool) -> bool {
        let gap_ms = self.event.time_stamp() - first.event.time_stamp();
        let is_quick = gap_ms < SAME_CONTROL_WINDOW_MS;
        // `detail` is the browser's own count of consecutive clicks.
        let is_multi_click = self.event.detail() > 1;
        if self.control == first.control {
            let is_relabelled = self.text_and_pressed_state != first.text_and_pressed_state;
            let looks_accidental = if is_relabelled {
                is_multi_click || is_tap
            } else {
                is_multi_click && !is_repeatable
            };
            return is_quick && looks_accidental;
        }
        let is_near = self.is_near(first, is_tap);
        if is_tap && is_quick && is_near {
            return true;
        }
        let was_control_removed =
            matches!(&first.control, Some(control) if !control.is_connected());
        let hits_replacement = is_near && was_control_removed;
        gap_ms < REPLACED_CONTROL_WINDOW_MS && (is_multi_click || hits_replacement)
    }

    fn is_near(&self, other: &Self, is_tap: bool) -> bool {
        let distance_px = (self.event.client_x() - other.event.client_x()).abs()
            + (self.event.client_y() - other.event.client_y()).abs();
        let tolerance_px = if is_tap {
            TOUCH_TOLERANCE_PX
        } else {
            MOUSE_TOLERANCE_PX
        };
        distance_px < tolerance_px
    }
}
