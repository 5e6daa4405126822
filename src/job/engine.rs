//! The WebAssembly interface through which `assets/loader.js` drives a [`JobRunner`] or a
//! [`Helper`]. The page's requests and replies are encoded with postcard, which carries every
//! float exactly, as JSON does not.

use super::{BookFailure, Helper, JobRunner, WorkerMessage};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    runner: JobRunner,
    helper: Helper,
    replies_in_json: bool,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn submit(&mut self, request: &[u8]) -> Result<(), JsError> {
        self.runner.submit(postcard::from_bytes(request)?);
        Ok(())
    }

    /// Submits a request in JSON, for scripts such as the benchmarks. All later replies are JSON
    /// too.
    #[wasm_bindgen(js_name = submitJson)]
    pub fn submit_json(&mut self, request: &str) -> Result<(), JsError> {
        self.replies_in_json = true;
        self.runner.submit(serde_json::from_str(request)?);
        Ok(())
    }

    /// Works for one time slice. Returns an encoded reply for the page, or `null` if there is
    /// nothing new to report.
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        let reply = self.runner.step(&clock);
        Ok(match reply {
            None => JsValue::NULL,
            Some(reply) if self.replies_in_json => {
                serde_json::to_string(&WorkerMessage::Reply(reply))?.into()
            }
            Some(reply) => postcard::to_allocvec(&reply)?.into(),
        })
    }

    /// Returns the number of helpers that the running jobs have work for.
    #[wasm_bindgen(js_name = wantedHelperCount)]
    pub fn wanted_helper_count(&self) -> usize {
        self.runner.wanted_helper_count()
    }

    #[wasm_bindgen(js_name = disableHelpers)]
    pub fn disable_helpers(&mut self) {
        self.runner.set_max_helpers(0);
    }

    /// Returns the next encoded task for the helper with this index, if there is one.
    #[wasm_bindgen(js_name = nextHelperTask)]
    pub fn next_helper_task(&mut self, helper_index: usize) -> Result<Option<Vec<u8>>, JsError> {
        let task = self.runner.next_helper_task(helper_index);
        Ok(task.as_ref().map(postcard::to_allocvec).transpose()?)
    }

    /// Runs an encoded task in a helper. Returns the encoded result, which the loader passes to the
    /// worker that made the task.
    #[wasm_bindgen(js_name = runHelperTask)]
    pub fn run_helper_task(&mut self, task: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(postcard::to_allocvec(
            &self.helper.run(postcard::from_bytes(task)?, &clock),
        )?)
    }

    /// Merges the encoded result of a helper's task into its job.
    #[wasm_bindgen(js_name = mergeTaskResult)]
    pub fn merge_task_result(&mut self, task_result: &[u8]) -> Result<(), JsError> {
        self.runner
            .merge_task_result(postcard::from_bytes(task_result)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.runner.is_busy()
    }

    #[wasm_bindgen(js_name = wantsBook)]
    pub fn wants_book(&self) -> bool {
        self.runner.wants_book()
    }

    #[wasm_bindgen(js_name = setWaitingForBook)]
    pub fn set_waiting_for_book(&mut self, is_waiting: bool) {
        self.runner.is_waiting_for_book = is_waiting;
    }

    /// Takes the bytes of the opening book. If they are unusable, returns a [`BookFailure`] in JSON.
    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<Option<String>, JsError> {
        let failure = self.runner.set_book(bytes).err().map(BookFailure::from);
        Ok(failure.as_ref().map(serde_json::to_string).transpose()?)
    }
}
