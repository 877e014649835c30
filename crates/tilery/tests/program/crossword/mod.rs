//! `tilery crossword`: playing by typing, and records.

mod exports;
mod faults;
mod foreign_files;
mod history;
mod play;
mod records;
mod review;
mod running;
mod saving;
mod word_lists;

use serde_json::Value;

use crate::computer::Computer;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
/// `8G CAT`.
const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";

/// Plays `lines` between Ann and Ben from `cgp`, and returns the state after each.
fn play_on(computer: &Computer, cgp: &str, options: &[&str], lines: &[&str]) -> Vec<Value> {
    let start = ["--new", "--player", "Ann", "--player", "Ben", "--seed", "1", "--position", cgp];
    resume(computer, &[&start, options].concat(), lines).split_off(1)
}

fn play(board: &str, rest: &str, lines: &[&str]) -> Vec<Value> {
    play_on(&Computer::new(), &format!("{board} {rest}"), &[], lines)
}

/// The state at the start and after each of `lines`.
fn resume(computer: &Computer, options: &[&str], lines: &[&str]) -> Vec<Value> {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    computer.json(&[&["crossword", "play", "--text"], options].concat(), &input)
}

fn scores(state: &Value) -> Vec<i64> {
    let players = state["players"].as_array().into_iter().flatten();
    players.filter_map(|player| player["score"].as_i64()).collect()
}

/// The board, racks, scores or scoreless turns of a state's position.
fn cgp_field(state: &Value, index: usize) -> &str {
    state["cgp"].as_str().and_then(|cgp| cgp.split(' ').nth(index)).unwrap_or_default()
}

fn error(state: &Value) -> &str {
    state["error"].as_str().unwrap_or_default()
}
