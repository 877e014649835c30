//! Missed plays and new puzzles.

use tilery_session::coach::SearchState;
use tilery_session::coach::practice::{
    Command, PracticeError, PracticeScore, PuzzleSnapshot, PuzzleSource, Session,
};

use super::{MISSED_BINGO, finished_review};
use crate::machine::Machine;

fn practise(machine: &Machine) -> Session {
    let mut practice = Session::new(&machine.services.coach).unwrap();
    practice.act(Command::Next).unwrap();
    practice
}

fn with_a_missed_play() -> Machine {
    let machine = Machine::new();
    finished_review(&machine, MISSED_BINGO).practise_missed_plays(None).unwrap();
    machine
}

fn puzzle(practice: &Session) -> &PuzzleSnapshot {
    practice.snapshot().puzzle.unwrap()
}

/// Submits a play, and takes in its mark.
fn try_play(machine: &Machine, practice: &mut Session, text: &str) -> Result<(), PracticeError> {
    let mv = puzzle(practice).view.read_move(text).unwrap();
    practice.act(Command::Submit(mv.play().unwrap().clone()))?;
    machine.run_jobs();
    practice.poll()
}

#[test]
fn a_missed_play_comes_back_until_it_is_solved() {
    let machine = with_a_missed_play();
    let mut practice = practise(&machine);
    assert_eq!(puzzle(&practice).question, "Ann played 8G CAT for 10 here. What was missed?");
    practice.act(Command::ShowAnswer).unwrap();
    assert!(!puzzle(&practice).end.as_ref().unwrap().is_solved);
    assert_eq!(practice.snapshot().tally, PracticeScore { waiting: 1, solved: 0 });

    let machine = machine.another_copy();
    let mut practice = practise(&machine);
    try_play(&machine, &mut practice, "8D JACKETS").unwrap();
    assert!(puzzle(&practice).end.as_ref().unwrap().is_solved);
    assert_eq!(practice.snapshot().tally, PracticeScore { waiting: 0, solved: 1 });
    practice.act(Command::Next).unwrap();
    assert!(practice.snapshot().puzzle.is_none());
}

#[test]
fn a_wrong_play_leaves_the_puzzle_open() {
    let machine = with_a_missed_play();
    let mut practice = practise(&machine);
    for (play, why) in [("8G KJT", "KJT"), ("8D JACKET", "the best play is worth")] {
        let Err(PracticeError::WrongPlay(wrong)) = try_play(&machine, &mut practice, play) else {
            panic!("{play} is not refused");
        };
        assert!(wrong.to_string().contains(why), "{wrong}");
        assert!(puzzle(&practice).end.is_none());
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let mut practice = practise(&with_a_missed_play());
    for given in 0..3 {
        assert!(puzzle(&practice).has_more_hints && puzzle(&practice).hints.len() == given);
        practice.act(Command::Hint).unwrap();
    }
    assert!(!puzzle(&practice).has_more_hints);
    assert_eq!(puzzle(&practice).hints[2], "The word begins JA…");
}

#[test]
fn a_new_puzzle_that_is_given_up_joins_the_missed_plays() {
    let machine = Machine::new();
    let mut practice = practise(&machine);
    let waiting = practice.snapshot();
    assert_eq!((waiting.source, waiting.search), (PuzzleSource::Bingos, SearchState::Running));
    machine.run_jobs();
    practice.poll().unwrap();
    assert_eq!(puzzle(&practice).title, "Find the bingo");
    let rack = puzzle(&practice).view.rack.clone();

    practice.act(Command::ShowAnswer).unwrap();
    assert_eq!(puzzle(&practice).end.as_ref().unwrap().play.placed().len(), 7);
    practice.act(Command::ChooseSource(PuzzleSource::Missed)).unwrap();
    assert!(puzzle(&practice).end.is_none() && puzzle(&practice).view.rack == rack);
}
