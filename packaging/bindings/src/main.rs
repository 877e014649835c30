//! `wasm-bindgen --target web`, without the test runner and web server that its command also builds.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("name a .wasm file and a folder") };
    Bindgen::new()
        .input_path(module)
        .out_name("tilery")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
