//! Writes the JavaScript glue for a WebAssembly file: `bind FILE FOLDER`.
//!
//! This is the `wasm-bindgen` command's own library. Built here, it comes from the same `Cargo.lock`
//! as the bindings, whose version it must match, and there is nothing to install.

mod order;
mod shrink;

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bind FILE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(file)
        .demangle(false)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true);
    bindgen.out_name("fewest_web").generate(folder)?;
    let bound = Path::new(folder).join("fewest_web_bg.wasm");
    Ok(std::fs::write(&bound, shrink::shrunk(&std::fs::read(&bound)?)?)?)
}
