//! The columns of a list's file, described so that the player can choose one.

use serde::{Deserialize, Serialize};
use tilery_lexicon::{Column, ColumnSample};

use crate::wording::quoted;

/// The most characters that are quoted of a cell.
const QUOTED_CELL: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribedColumn {
    /// As `--column` takes it.
    typed: String,
    /// How it begins: `column 2 (lemma: apple, run, dog)`.
    pub description: String,
}

impl DescribedColumn {
    pub(super) fn new(column: &Column, samples: &[ColumnSample]) -> Self {
        let sample = samples.iter().find(|sample| *column == Column::Number(sample.number));
        let description = match sample {
            Some(sample) => format!("column {column} ({})", beginning(sample)),
            None if *column == Column::All => "every word of each line".to_owned(),
            None => format!("column {column}"),
        };
        Self { typed: as_typed(column), description }
    }

    /// The choice that takes all the columns at once.
    pub fn every_word() -> Self {
        Self::new(&Column::All, &[])
    }

    pub fn column(&self) -> Column {
        Column::from(self.typed.as_str())
    }
}

/// The text that `Column::from` reads as `column`. This is how one is sent to a job and back.
pub(super) fn as_typed(column: &Column) -> String {
    match column {
        Column::Heading(heading) => heading.clone(),
        _ => column.to_string(),
    }
}

fn beginning(sample: &ColumnSample) -> String {
    let heading = sample.heading.as_ref().map(|heading| quoted(heading, QUOTED_CELL) + ": ");
    let cells: Vec<String> = sample.cells.iter().map(|cell| quoted(cell, QUOTED_CELL)).collect();
    heading.unwrap_or_default() + &cells.join(", ")
}
