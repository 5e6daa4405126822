//! The runner as `assets/loader.js` sees it. The page speaks postcard, since reading JSON would
//! add much to its download.

use super::{Helper, Runner, WorkerMessage};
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
    runner: Runner,
    helper: Helper,
    speaks_json: bool,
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

    /// For scripts, such as the benchmarks. From then on, replies are JSON too.
    #[wasm_bindgen(js_name = submitJson)]
    pub fn submit_json(&mut self, request: &str) -> Result<(), JsError> {
        self.speaks_json = true;
        self.runner.submit(serde_json::from_str(request)?);
        Ok(())
    }

    /// Works for one slice, and returns a message for the page if there is news.
    pub fn step(&mut self) -> Result<JsValue, JsError> {
        let reply = self.runner.step(&clock);
        Ok(match reply {
            None => JsValue::NULL,
            Some(reply) if self.speaks_json => {
                serde_json::to_string(&WorkerMessage::Reply(reply))?.into()
            }
            Some(reply) => postcard::to_allocvec(&reply)?.into(),
        })
    }

    pub fn helpers(&self) -> usize {
        self.runner.helpers()
    }

    #[wasm_bindgen(js_name = doWithoutHelpers)]
    pub fn do_without_helpers(&mut self) {
        self.runner.allow_helpers(0);
    }

    pub fn errand(&mut self, helper: usize) -> Result<Option<Vec<u8>>, JsError> {
        let errand = self.runner.errand(helper);
        Ok(errand.as_ref().map(postcard::to_allocvec).transpose()?)
    }

    /// In a helper. The finding is for [`Self::learn`].
    #[wasm_bindgen(js_name = runErrand)]
    pub fn run_errand(&mut self, errand: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(postcard::to_allocvec(
            &self.helper.run(postcard::from_bytes(errand)?, &clock),
        )?)
    }

    pub fn learn(&mut self, finding: &[u8]) -> Result<(), JsError> {
        self.runner.learn(postcard::from_bytes(finding)?);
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

    #[wasm_bindgen(js_name = awaitBook)]
    pub fn await_book(&mut self, awaits: bool) {
        self.runner.awaits_book = awaits;
    }

    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.runner.set_book(bytes)?)
    }
}
