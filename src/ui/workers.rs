//! The two background workers, each started when it is first needed.

use super::browser;
use crate::job::{Request, WorkerMessage};
use crate::state::{Action, WorkerId};
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

pub struct Workers {
    running: [Option<Running>; 2],
    send: Callback<Action>,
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
            *slot = start(&hear);
        }
        let message = serde_json::to_string(request).ok();
        let sent = slot
            .as_ref()
            .zip(message)
            .map(|(running, text)| running.worker.post_message(&text.into()));
        if !matches!(sent, Some(Ok(()))) {
            hear.emit(WorkerMessage::Failed(
                "the browser would not start it".into(),
            ));
        }
    }

    pub fn release(&mut self, worker: WorkerId) {
        self.running[worker as usize] = None;
    }
}

fn start(hear: &Callback<WorkerMessage>) -> Option<Running> {
    let worker = Worker::new(&browser::worker_address()).ok()?;
    let (on_message, on_error) = (hear.clone(), hear.clone());
    let listeners = [
        EventListener::new(&worker, "message", move |event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            let post = text.and_then(|text| serde_json::from_str(&text).ok());
            on_message.emit(
                post.unwrap_or_else(|| WorkerMessage::Failed("its reply made no sense".into())),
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
