//! `tilery solo`.

use anyhow::Result;

use crate::env::Env;
use crate::text::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(Arguments {}: Arguments, env: &Env, out: &mut Output) -> Result<()> {
    super::open_window(env, out, |_| {}, text::main_menu)
}
