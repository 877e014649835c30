//! `tilery manual`: the help of every command, as manual pages.

use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::json;
use tilery_session::files::Files;
use tilery_session::platform::FileKind;
use tilery_session::wording::plain;

use crate::text::Output;

/// The manual's section for games.
const SECTION: &str = "6";

pub fn run(program: clap::Command, folder: &Path, files: &Files, out: &Output) -> Result<()> {
    files
        .make_folder(folder)
        .map_err(|error| anyhow!("{}: {}", folder.display(), error.root_cause()))?;
    let mut program = program.disable_help_subcommand(true);
    program.build();
    write_pages(&program, folder, files, out)
}

fn write_pages(command: &clap::Command, folder: &Path, files: &Files, out: &Output) -> Result<()> {
    let page = clap_mangen::Man::new(command.clone()).section(SECTION).manual("Games");
    let (path, mut roff) = (folder.join(page.get_filename()), Vec::new());
    page.source(concat!("Tilery ", env!("CARGO_PKG_VERSION"))).render(&mut roff)?;
    files.write(&path, FileKind::Report, &roff)?;
    let path = path.display().to_string();
    out.answer(&json!({ "page": path }), || plain(&path))?;
    for inner in command.get_subcommands() {
        write_pages(inner, folder, files, out)?;
    }
    Ok(())
}
