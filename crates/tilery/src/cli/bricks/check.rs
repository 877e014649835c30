//! `tilery bricks check`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use tilery_bricks::{Level, Reach};
use tilery_session::bricks::{Library, Loaded};
use tilery_session::wording::{count, plain};

use crate::text::Output;

#[derive(Serialize)]
struct Report {
    file: String,
    levels: usize,
    bricks: usize,
    warnings: Vec<String>,
    /// Those of the largest level.
    rows: usize,
    columns: usize,
    /// The numbers of the levels where steel shuts in a brick.
    sealed_levels: Vec<usize>,
}

pub fn run(files: &[PathBuf], library: &Library, out: &mut Output) -> Result<()> {
    for path in files {
        match library.load(path) {
            Ok(loaded) => {
                let report = Report::new(path.display().to_string(), loaded);
                out.answer(&report, || report.for_people())?;
            }
            Err(error) => out.refuse(error)?,
        }
    }
    Ok(())
}

impl Report {
    fn new(file: String, Loaded { set, warnings }: Loaded) -> Self {
        let levels = set.levels();
        let sizes = levels.iter().map(|level| (level.grid.rows(), level.grid.columns()));
        let (rows, columns) =
            sizes.max_by_key(|(rows, columns)| rows * columns).unwrap_or_default();
        let is_sealed =
            |level: &Level| level.reach().iter().any(|(_, &reach)| reach == Some(Reach::Sealed));
        Self {
            file,
            levels: levels.len(),
            bricks: levels.iter().flat_map(Level::bricks).count(),
            warnings,
            rows,
            columns,
            sealed_levels: (1..)
                .zip(levels)
                .filter(|(_, level)| is_sealed(level))
                .map(|(number, _)| number)
                .collect(),
        }
    }

    fn for_people(&self) -> String {
        let (levels, bricks) = (count(self.levels, "level"), count(self.bricks, "brick"));
        let mut text = format!("{}: {levels}, {bricks}", plain(&self.file));
        for warning in &self.warnings {
            write!(text, "\n  {}", plain(warning)).ok();
        }
        for level in &self.sealed_levels {
            write!(text, "\n  level {level} has bricks sealed in steel").ok();
        }
        text
    }
}
