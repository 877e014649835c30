//! The coach's sessions. Every search goes through a worker that shares no memory with them.
#![cfg(test)]

mod analysis;
mod editor;
mod practice;
mod recorder;
mod review;
mod viewing;

use tilery_crossword::{Position, Record};
use tilery_session::coach;

use crate::machine::Machine;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
/// `8G CAT`.
const CAT: &str = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15";
/// Ann misses `8D JACKETS`, and Ben's rack is not known.
const MISSED_BINGO: &str = ">Ann: ACEJKST 8G CAT +10 10\n>Ben: OP I8 .OP +6 6\n";

fn position(board: &str, rest: &str) -> Position {
    Position::from_cgp(&format!("{board} {rest}"), None).unwrap()
}

fn record(gcg: &str) -> Record {
    Record::from_gcg(gcg, None).unwrap().record
}

/// At the start of `record`, with its word list settled.
fn view(machine: &Machine, record: Record) -> coach::viewing::Session {
    let mut viewing = coach::viewing::Session::new(&machine.services.coach, record);
    viewing.act(coach::viewing::Command::RefreshList).unwrap();
    viewing
}

/// The review of `gcg`, once it has ended.
fn finished_review(machine: &Machine, gcg: &str) -> coach::review::Session {
    let mut review = view(machine, record(gcg)).review(None).unwrap();
    machine.run_jobs();
    review.poll();
    review
}
