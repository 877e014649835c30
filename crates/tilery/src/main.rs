//! The `tilery` program.
fn main() {}
