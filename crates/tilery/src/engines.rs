//! The engines that this run of the program has made ready.

#[derive(Default)]
pub struct Engines {}
