//! Writes the JavaScript glue for a WebAssembly file: `bind FILE FOLDER`.
//!
//! This is the `wasm-bindgen` command's own library. Built here, it comes from the same `Cargo.lock`
//! as the bindings, whose version it must match, and there is nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bind FILE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(file).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
