//! The coach's sessions. Every search goes through a worker that shares no memory with them.
#![cfg(test)]

mod analysis;
mod annotating;
mod editor;
mod importing;
mod practice;
mod progress;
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
/// The same to its end. Ben's OTP is no word, and Ann lets it stand.
const FINISHED: &str = ">Ann: ACEJKST 8G CAT +10 10\n>Ben: OP I7 O.P +7 7\n>Ben: (Q) +20 27\n";

fn position(board: &str, rest: &str) -> Position {
    Position::from_cgp(&format!("{board} {rest}"), None).unwrap()
}

fn record(gcg: &str) -> Record {
    Record::from_gcg(gcg, None).unwrap().record
}

/// At the start of `record`, with its word list settled.
fn view(machine: &Machine, record: Record) -> coach::viewing::Session {
    let mut viewing = coach::viewing::Session::new(&machine.services.coach, record);
    viewing.act(coach::viewing::Command::Refresh).unwrap();
    viewing
}

fn latest_sheet(machine: &Machine) -> coach::recorder::SavedSheet {
    let latest = coach::recorder::sheets(&machine.services.coach).unwrap()[0].id;
    coach::recorder::sheet(&machine.services.coach, latest).unwrap()
}

/// Imports these files, as a folder.
fn import(machine: &Machine, files: &[(&str, &str)]) -> coach::progress::import::Import {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let mut import =
        coach::progress::import::Import::start(&machine.services.coach, folder.path()).unwrap();
    while !import.is_done() {
        import.step().unwrap();
    }
    import
}

/// That of `name`, once every game has its tally.
fn progress_of(machine: &Machine, name: &str) -> coach::progress::Progress {
    coach::backlog::tally_all(&machine.services.coach, |_, _| {}).unwrap();
    coach::progress::Progress::of(&machine.services.coach, Some(name)).unwrap()
}

/// The review of `gcg`, once it has ended.
fn finished_review(machine: &Machine, gcg: &str) -> coach::review::Session {
    let mut review = view(machine, record(gcg)).review(None).unwrap();
    machine.run_jobs();
    review.poll();
    review
}
