//! The two background workers, each started when it is first needed.

use super::dom;
use crate::job::{WorkerFailure, WorkerMessage};
use crate::page::jobs::{WorkerCommand, WorkerId};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// If a worker takes longer than this to load, the page tells the user that it is still waiting.
const SLOW_LOAD_WARNING_MS: u32 = 10_000;

pub type WorkerEvent = (WorkerId, WorkerMessage);

pub struct Workers {
    running: [Option<RunningWorker>; 2],
    on_message: Callback<WorkerEvent>,
}

struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Workers {
    /// The workers' messages are passed to `deliver` in batches.
    pub fn new(deliver: Callback<Vec<WorkerEvent>>) -> Self {
        Self {
            running: [None, None],
            on_message: super::batching::in_batches(deliver),
        }
    }

    pub fn execute(&mut self, command: WorkerCommand) {
        let request = match command {
            WorkerCommand::Terminate(worker) => {
                self.running[worker as usize] = None;
                return;
            }
            WorkerCommand::Send(request) => request,
        };
        let worker = WorkerId::for_kind(request.kind());
        let on_message = self.on_message.reform(move |message| (worker, message));
        let slot = &mut self.running[worker as usize];
        *slot = slot.take().or_else(|| start_worker(&on_message));
        let bytes = postcard::to_allocvec(&request).expect("a request has a known length");
        let post =
            |running: &RunningWorker| running.worker.post_message(&Uint8Array::from(&bytes[..]));
        if slot.as_ref().is_none_or(|running| post(running).is_err()) {
            on_message.emit(WorkerMessage::Failed(WorkerFailure::NotStarted));
        }
    }
}

fn start_worker(send_message: &Callback<WorkerMessage>) -> Option<RunningWorker> {
    let worker = Worker::new(&dom::worker_script_url()).ok()?;
    let (on_message, on_error, on_slow_load) = (
        send_message.clone(),
        send_message.clone(),
        send_message.clone(),
    );
    let slow_load_timer = Cell::new(Some(Timeout::new(SLOW_LOAD_WARNING_MS, move || {
        on_slow_load.emit(WorkerMessage::LoadOverdue)
    })));
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            slow_load_timer.take();
            let message = decode_message(&event.unchecked_ref::<MessageEvent>().data());
            on_message
                .emit(message.unwrap_or(WorkerMessage::Failed(WorkerFailure::UnreadableReply)));
        }),
        EventListener::new(&worker, "error", move |_| {
            on_error.emit(WorkerMessage::Failed(WorkerFailure::NotLoaded));
        }),
    ];
    Some(RunningWorker {
        worker,
        _listeners: listeners,
    })
}

/// Decodes a worker's message. The engine's replies are postcard bytes, and the status messages of
/// `assets/loader.js` are JSON.
fn decode_message(data: &JsValue) -> Option<WorkerMessage> {
    if let Some(bytes) = data.dyn_ref::<Uint8Array>() {
        return Some(WorkerMessage::Reply(
            postcard::from_bytes(&bytes.to_vec()).ok()?,
        ));
    }
    serde_json::from_str(&data.as_string()?).ok()
}
