//! Reviews, as a job and as a command makes them.

use tilery_session::coach::SearchState;
use tilery_session::coach::review::{Reviewer, Verdict};

use super::{MISSED_BINGO, finished_review, record, view};
use crate::machine::Machine;

#[test]
fn a_review_judges_the_turns_whose_racks_are_known() {
    let review = finished_review(&Machine::new(), MISSED_BINGO);
    let snapshot = review.snapshot();
    assert_eq!((snapshot.search, snapshot.deepened_turns), (SearchState::Idle, 2));

    let report = snapshot.report.as_ref().unwrap();
    let [ann, ben] = &report.turns[..] else { panic!("there are two turns") };
    assert_eq!(ann.heading(), "Turn 1 · Ann · Missed bingo");
    assert_eq!(ann.verdict(), Some(Verdict::Blunder));
    assert!(ann.better().unwrap().name.ends_with("JACKETS"));
    assert_eq!(ben.comment(), "The rack is not known, so the turn is not judged.");
    assert_eq!(report.costliest(None).map(|turn| turn.number).collect::<Vec<_>>(), [1]);
    assert!(report.has_missed_plays(Some(0)) && !report.has_missed_plays(Some(1)));
    assert_eq!(report.summaries()[1].sentence(), "Ben: no turn could be judged.");
}

#[test]
fn a_worker_and_a_command_give_the_same_review() {
    let (machine, record) = (Machine::new(), record(MISSED_BINGO));
    let mut reviewer = Reviewer::new(&machine.services.coach, &record).unwrap();
    for turn in 0..reviewer.turn_count() {
        reviewer.deepen(turn);
    }
    let by_worker = finished_review(&Machine::new(), MISSED_BINGO);
    assert_eq!(
        serde_json::to_string(&by_worker.snapshot().report).unwrap(),
        serde_json::to_string(&reviewer.report()).unwrap()
    );
}

#[test]
fn no_puzzle_comes_from_the_first_pass() {
    let (machine, record) = (Machine::new(), record(MISSED_BINGO));
    let mut reviewer = Reviewer::new(&machine.services.coach, &record).unwrap();
    assert!(!reviewer.report().has_missed_plays(None));
    reviewer.deepen(0);
    assert!(reviewer.report().has_missed_plays(None));
}

#[test]
fn the_page_is_written_even_if_the_search_has_crashed() {
    let machine = Machine::new();
    let mut review = view(&machine, record(MISSED_BINGO)).review(None).unwrap();
    machine.crash_jobs();
    review.poll();
    assert_eq!(review.snapshot().search, SearchState::Failed);

    let page = machine.folder.path().join("review.html");
    review.write_page(&page, None).unwrap();
    assert!(std::fs::read_to_string(page).unwrap().contains("8D JACKETS"));
}
