//! The runner as `assets/loader.js` sees it: JSON in, JSON out.

use super::{Runner, WorkerMessage};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Engine(Runner);

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn submit(&mut self, request: &str) -> Result<(), JsError> {
        self.0.submit(serde_json::from_str(request)?);
        Ok(())
    }

    /// Works for one slice, and returns a message for the page if there is news.
    pub fn step(&mut self) -> Result<Option<String>, JsError> {
        let reply = self.0.step(&|| Duration::from_secs_f64(now() / 1000.0));
        Ok(reply
            .map(|reply| serde_json::to_string(&WorkerMessage::Reply(reply)))
            .transpose()?)
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    #[wasm_bindgen(js_name = wantsBook)]
    pub fn wants_book(&self) -> bool {
        self.0.wants_book()
    }

    #[wasm_bindgen(js_name = setBook)]
    pub fn set_book(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.0.set_book(bytes)?)
    }
}
