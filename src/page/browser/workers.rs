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

/// How long a worker may take to load before the page says so.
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
    /// Messages that come during one drawing reach `deliver` together, and share the next. With a
    /// drawing for each, a slow device would fall ever further behind its workers.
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
        let sent = slot.as_ref().and_then(|running| {
            let bytes = postcard::to_allocvec(&request).ok()?;
            running
                .worker
                .post_message(&Uint8Array::from(&bytes[..]))
                .ok()
        });
        if sent.is_none() {
            hear.emit(WorkerMessage::Failed(
                "the browser would not start it".into(),
            ));
        }
    }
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
            on_message.emit(
                message.unwrap_or_else(|| WorkerMessage::Failed("its reply made no sense".into())),
            );
        }),
        EventListener::new(&worker, "error", move |_| {
            on_error.emit(WorkerMessage::Failed("it could not be loaded".into()));
        }),
    ];
    Some(Running {
        worker,
        _listeners: listeners,
    })
}

/// The engine's replies come as bytes, and the loader's own news as JSON.
fn decode(data: &JsValue) -> Option<WorkerMessage> {
    if let Some(bytes) = data.dyn_ref::<Uint8Array>() {
        return postcard::from_bytes(&bytes.to_vec())
            .ok()
            .map(WorkerMessage::Reply);
    }
    let json: Value = serde_json::from_str(&data.as_string()?).ok()?;
    let text = |name: &str| json[name].as_str().map(str::to_owned);
    (json == "BookLoaded")
        .then_some(WorkerMessage::BookLoaded)
        .or((json == "Ready").then_some(WorkerMessage::Ready))
        .or(json["BookArriving"]
            .as_u64()
            .map(|percent| WorkerMessage::BookArriving(percent as u8)))
        .or(text("BookFailed").map(WorkerMessage::BookFailed))
        .or(text("Failed").map(WorkerMessage::Failed))
}
