//! The library for the solver page's worker: a request in JSON goes in, and a reply comes out.
//! `page/solver/protocol.ts` has the other side's types.

mod paste;
mod puzzle;
mod reporter;
mod request;
mod setup;

use fewest::{Error, Language};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use request::Request;

/// Answers `{"value": ...}`, or `{"fault": ...}` if the lock is bad input.
///
/// # Errors
/// If the request is not one that the page makes.
#[wasm_bindgen]
pub fn answer(request: &str) -> Result<String, String> {
    let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
    let reply = match request.answer() {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "fault": fault(&error) }),
    };
    Ok(reply.to_string())
}

fn fault(error: &Error) -> Value {
    let (message, hint) = error.in_language(Language::Chinese);
    // Unlike `Error::hint`, this names no option of the command.
    let (_, english_hint) = error.in_language(Language::English);
    json!({
        "messageZh": message,
        "hintZh": hint,
        "message": error.message(),
        "hint": english_hint,
        "source": error.file(),
        "line": error.line(),
        "column": error.column(),
        "excerpt": error.excerpt(),
    })
}
