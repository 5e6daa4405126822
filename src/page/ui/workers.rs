//! The two background workers, each started when it is first needed.

use super::browser;
use crate::job::{Request, WorkerMessage};
use crate::page::state::{Action, WorkerId};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use serde_json::Value;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// How long a worker may take to load before the page goes on without it.
const PATIENCE_MS: u32 = 10_000;

pub struct Workers {
    running: [Option<Running>; 2],
    send: Callback<Action>,
}

struct Running {
    worker: Worker,
    loading: Rc<Cell<Loading>>,
    _patience: Timeout,
    _listeners: [EventListener; 2],
}

#[derive(Clone, Copy, PartialEq)]
enum Loading {
    UnderWay,
    Late,
    Done,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Workers {
    pub fn new(send: Callback<Action>) -> Self {
        Self {
            running: [None, None],
            send,
        }
    }

    pub fn send(&mut self, request: &Request) {
        let worker = WorkerId::of(request.kind());
        let hear = self
            .send
            .reform(move |post| Action::FromWorker(worker, post));
        let slot = &mut self.running[worker as usize];
        if slot.is_none() {
            if matches!(request, Request::Cancel(_)) {
                return;
            }
            *slot = start(&hear);
        }
        let message = postcard::to_allocvec(request).ok();
        let sent = slot
            .as_ref()
            .zip(message)
            .map(|(running, bytes)| running.worker.post_message(&Uint8Array::from(&bytes[..])));
        if !matches!(sent, Some(Ok(()))) {
            hear.emit(WorkerMessage::Failed(
                "the browser would not start it".into(),
            ));
        } else if matches!(request, Request::Start { .. })
            && slot
                .as_ref()
                .is_some_and(|running| running.loading.get() == Loading::Late)
        {
            hear.emit(WorkerMessage::Late);
        }
    }

    pub fn release(&mut self, worker: WorkerId) {
        self.running[worker as usize] = None;
    }
}

fn start(hear: &Callback<WorkerMessage>) -> Option<Running> {
    let worker = Worker::new(&browser::worker_address()).ok()?;
    let (on_message, on_error, on_late) = (hear.clone(), hear.clone(), hear.clone());
    let loading = Rc::new(Cell::new(Loading::UnderWay));
    let (when_ready, when_late) = (loading.clone(), loading.clone());
    let patience = Timeout::new(PATIENCE_MS, move || {
        if when_late.get() == Loading::UnderWay {
            when_late.set(Loading::Late);
            on_late.emit(WorkerMessage::Late);
        }
    });
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            if data == "\"Ready\"" {
                return when_ready.set(Loading::Done);
            }
            let message = decode(&data);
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
        loading,
        _patience: patience,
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
        .or(json["BookArriving"]
            .as_u64()
            .map(|percent| WorkerMessage::BookArriving(percent as u8)))
        .or(text("BookFailed").map(WorkerMessage::BookFailed))
        .or(text("Failed").map(WorkerMessage::Failed))
}
