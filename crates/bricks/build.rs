//! Joins the files in `levels` into the campaign, so that adding a level is adding a file.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=levels");
    let mut paths = Vec::new();
    for entry in fs::read_dir("levels")? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    let texts = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("campaign.txt"), texts.join("\n"))?;
    Ok(())
}
