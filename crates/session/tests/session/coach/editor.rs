//! Setting up a position.

use tilery_crossword::Square;
use tilery_session::coach::editor::{Command, Session, TypedHand, kept_position};

use super::CAT;
use crate::machine::Machine;

fn editing(machine: &Machine) -> Session {
    let coach = &machine.services.coach;
    let mut editor = Session::new(coach, kept_position(coach).unwrap());
    editor.act(Command::RefreshList).unwrap();
    editor
}

fn cgp(editor: &Session) -> String {
    editor.snapshot().checked().unwrap().to_string()
}

#[test]
fn a_position_is_kept_for_the_next_time_unless_it_is_impossible() {
    let machine = Machine::new();
    let mut editor = editing(&machine);
    editor.load(&format!("{CAT} DOG/ 0/10 0")).unwrap();
    editor.act(Command::NextPlayer).unwrap();
    editor.leave().unwrap();
    let kept = format!("{CAT} /DOG 10/0 0");
    assert_eq!(cgp(&editing(&machine.another_copy())), kept);

    let hand = TypedHand { rack: "Z".to_owned(), score: String::new() };
    editor.act(Command::SetHands(vec![hand; 2])).unwrap();
    assert!(editor.snapshot().tiles_left().iter().any(|&(_, left)| left == -1));
    editor.leave().unwrap();
    assert_eq!(cgp(&editing(&machine.another_copy())), kept);
}

#[test]
fn a_word_that_the_list_lacks_is_named_and_allowed() {
    let mut editor = editing(&Machine::new());
    editor.load(&format!("{CAT} DOG/ 0/10 0")).unwrap();
    assert!(editor.snapshot().invalid_words.is_empty());

    let [c, t] = ["G8", "I8"].map(|square| square.parse::<Square>().unwrap());
    editor.act(Command::SetSquare(t, editor.snapshot().position.board.get(c))).unwrap();
    assert_eq!(editor.snapshot().invalid_words, ["CAC"]);
    assert!(editor.snapshot().checked().is_ok());
}
