//! The two background workers, each started when it is first needed.

use super::dom;
use crate::job::WorkerMessage;
use crate::page::jobs::{Command, WorkerId};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;

use serde_json::Value;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// If a worker takes longer than this to load, the page tells the user that it is still waiting.
const PATIENCE_MS: u32 = 10_000;

pub type Heard = (WorkerId, WorkerMessage);

pub struct Workers {
    running: [Option<Running>; 2],
    hear: Callback<Heard>,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Workers {
    /// Messages that arrive during one render are passed to `deliver` as a batch, and cause only
    /// one more render. With a render for each message, a slow device would fall further and
    /// further behind its workers.
    pub fn new(deliver: Callback<Vec<Heard>>) -> Self {
        let waiting = Rc::new(RefCell::new(Vec::new()));
        let hear = Callback::from(move |heard| {
            if waiting.borrow().is_empty() {
                let (waiting, deliver) = (waiting.clone(), deliver.clone());
                Timeout::new(0, move || deliver.emit(waiting.take())).forget();
            }
            waiting.borrow_mut().push(heard);
        });
        let running = [None, None];
        Self { running, hear }
    }

    pub fn carry_out(&mut self, command: Command) {
        let request = match command {
            Command::Release(worker) => return self.running[worker as usize] = None,
            Command::Send(request) => request,
        };
        let worker = WorkerId::of(request.kind());
        let hear = self.hear.reform(move |message| (worker, message));
        let slot = &mut self.running[worker as usize];
        *slot = slot.take().or_else(|| start(&hear));
        let bytes = postcard::to_allocvec(&request).expect("a request has a known length");
        let post = |running: &Running| running.worker.post_message(&Uint8Array::from(&bytes[..]));
        if slot.as_ref().is_none_or(|running| post(running).is_err()) {
            hear.emit(failure("the browser would not start it"));
        }
    }
}

fn failure(why: &str) -> WorkerMessage {
    WorkerMessage::Failed(why.to_owned())
}

fn start(hear: &Callback<WorkerMessage>) -> Option<Running> {
    let worker = Worker::new(&dom::worker_address()).ok()?;
    let (on_message, on_error, on_late) = (hear.clone(), hear.clone(), hear.clone());
    let patience = Cell::new(Some(Timeout::new(PATIENCE_MS, move || {
        on_late.emit(WorkerMessage::Late)
    })));
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            patience.take();
            let message = decode(&event.unchecked_ref::<MessageEvent>().data());
            on_message.emit(message.unwrap_or_else(|| failure("its reply made no sense")));
        }),
        EventListener::new(&worker, "error", move |_| {
            on_error.emit(failure("it could not be loaded"));
        }),
    ];
    Some(Running {
        worker,
        _listeners: listeners,
    })
}

/// Decodes a worker's message. The engine's replies are postcard bytes, and the status messages of
/// `assets/loader.js` are JSON.
fn decode(data: &JsValue) -> Option<WorkerMessage> {
    if let Some(bytes) = data.dyn_ref::<Uint8Array>() {
        return Some(WorkerMessage::Reply(
            postcard::from_bytes(&bytes.to_vec()).ok()?,
        ));
    }
    let json: Value = data.as_string()?.parse().ok()?;
    let (name, value) = match &json {
        Value::Object(fields) => fields.iter().next().map(|(name, value)| (&**name, value))?,
        name => (name.as_str()?, name),
    };
    Some(match name {
        "Ready" => WorkerMessage::Ready,
        "BookLoaded" => WorkerMessage::BookLoaded,
        "BookArriving" => WorkerMessage::BookArriving(value.as_u64()? as u8),
        "BookFailed" => WorkerMessage::BookFailed(value.as_str()?.to_owned()),
        _ => failure(value.as_str()?),
    })
}
