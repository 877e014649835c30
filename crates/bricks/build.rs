//! Joins the files in `levels` and in `worlds` into two sets, so that adding a level is adding a file.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["levels", "worlds"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            paths.push(entry?.path());
        }
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        let texts = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        let joined = PathBuf::from(env::var("OUT_DIR")?).join(folder).with_extension("txt");
        fs::write(joined, texts.join("\n"))?;
    }
    Ok(())
}
