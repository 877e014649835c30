//! The parts that screens are made of. Each has a name for screen readers, and works by keyboard,
//! by mouse and by touch.

pub mod chart;
pub mod dialog;
pub mod input;
pub mod keys;
pub mod label;
pub mod layout;
pub mod motion;
pub mod rack;
pub mod tile;

mod button;
mod file_picker;
mod header;
mod table;
mod wider;

pub use button::Button;
pub use dialog::Answer;
pub use file_picker::FilePicker;
pub use header::{Page, header};
pub use table::{Cell, Column, Table};
pub use wider::ask_for_wider;
