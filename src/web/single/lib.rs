//! The program inside the single file, as `worker.js` sees it.

#![forbid(unsafe_code)]

use fogpost::internals::BrowserHost;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub struct Handler(BrowserHost);

#[wasm_bindgen]
impl Handler {
    #[wasm_bindgen(constructor)]
    pub fn new(texts: &str) -> Result<Self, JsError> {
        // Otherwise a panic would say only "unreachable".
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Ok(Self(BrowserHost::holding(texts)?))
    }

    pub fn reload(&mut self, texts: &str) -> Result<(), JsError> {
        self.0 = self.0.reloaded(texts)?;
        Ok(())
    }

    pub fn answer(&mut self, call: &str, milliseconds: f64) -> String {
        self.0.answer(call, milliseconds as i64)
    }
}
