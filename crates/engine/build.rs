//! Parts the built-in tables into their even and their odd bytes. They are mostly small numbers of two bytes,
//! and so they pack a fifth smaller for a download.

use std::path::PathBuf;
use std::{env, fs, io};

const TABLES: &str = "data/english.tables";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TABLES}");
    let (bytes, out) = (fs::read(TABLES)?, env::var_os("OUT_DIR").unwrap_or_default());
    let [even, odd] = [0, 1].map(|first| bytes.iter().copied().skip(first).step_by(2));
    fs::write(PathBuf::from(out).join("english.parted"), even.chain(odd).collect::<Vec<_>>())
}
