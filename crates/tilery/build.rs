//! Gives the Windows program its manifest.

use std::env;
use std::path::Path;

fn main() {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join("windows.manifest");
    println!("cargo::rerun-if-changed=assets/windows.manifest");
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", manifest.display());
    }
}
