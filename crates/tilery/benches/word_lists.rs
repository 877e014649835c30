//! How long the real program takes to import the built-in words from each layout, beside the time
//! for one word a line. It fails if a layout gives any other list.
//!
//! ```text
//! cargo bench --bench word_lists
//! ```

#[path = "../tests/program/words/layouts.rs"]
mod layouts;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use tilery_lexicon::Lexicon;
use tilery_session::Options;
use tilery_tiles::TileSet;

use layouts::Layout;

/// Each import is timed this many times, in turn with the plain one, and the fastest counts.
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let english = Lexicon::english();
    let mut words = Vec::new();
    english.for_each_word(|word| words.push(english.alphabet().word(word)));
    let layouts = layouts::all(&words);
    println!("{} words", words.len());
    println!("{:28}{:>7}{:>9}{:>9}{:>7}", "layout", "MB", "seconds", "plain", "ratio");
    for layout in &layouts[1..] {
        let (mut own, mut plain) = (f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            plain = plain.min(seconds_to_import(&layouts[0])?);
            own = own.min(seconds_to_import(layout)?);
        }
        let megabytes = layout.bytes.len() as f64 / 1e6;
        println!("{:28}{megabytes:7.1}{own:9.3}{plain:9.3}{:7.2}", layout.name, own / plain);
    }
    Ok(())
}

fn seconds_to_import(layout: &Layout) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let path = |name| Path::join(folder.path(), name);
    std::fs::write(path(layout.name), &layout.bytes)?;
    std::fs::write(path("tiles"), format!("{}{}", TileSet::english(), layout.more_tiles))?;
    // Making the database is no part of an import.
    let services = || tilery_desktop::services(&path("data"), 1, Options::default());
    services().database.open()?;

    let mut import = Command::new(env!("CARGO_BIN_EXE_tilery"));
    import.current_dir(&folder).args(["--data-dir=data", "words", "import", layout.name]);
    let start = Instant::now();
    let output = import.args(["--name=list", "--tiles=tiles"]).output()?;
    let seconds = start.elapsed().as_secs_f64();

    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success() && complaint.is_empty(), "{}: {complaint}", layout.name);
    let list = services().word_lists.open("list")?;
    ensure!(
        list.accepted().fingerprint() == Lexicon::english().fingerprint(),
        "{} gave other words",
        layout.name
    );
    Ok(seconds)
}
