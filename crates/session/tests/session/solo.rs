//! Solo's games, settings and statistics.
#![cfg(test)]

use tilery_session::solo::export::{self, WordRow};
use tilery_session::solo::{Command, Failure, Session, Snapshot, Solo, Waiting};
use tilery_solo::{Refusal, Settings};

use crate::machine::Machine;

/// Deals the board EOES and the rack AVLOTSL.
const SEED: u64 = 7;

/// Solo as another copy of the program has it.
fn other_copy(machine: &Machine) -> Solo {
    machine.another_copy().services.solo
}

fn play(session: &mut Session, word: &str) -> Result<(), Failure> {
    session.act(Command::Play { word: word.to_owned(), slot: None })
}

#[test]
fn a_turn_is_saved_and_a_refused_one_changes_nothing() {
    let machine = Machine::with_seed(SEED);
    assert_eq!(machine.services.solo.waiting(), Waiting::Nothing);
    let mut session = machine.services.solo.resume_or_start().unwrap();
    let dealt = session.snapshot();
    assert_eq!(play(&mut session, "vat"), Err(Refusal::NoBoardLetter.into()));
    let preview = session.preview("lots", None).unwrap();
    assert!(preview.points == 4 && preview.has_other_board_letter);
    assert_eq!(session.snapshot(), dealt);

    play(&mut session, "lots").unwrap();
    assert_eq!(session.snapshot().last_word.unwrap().slot, preview.slot);
    assert_eq!(other_copy(&machine).waiting(), Waiting::Game { turn: 2, score: 4 });
    assert_eq!(other_copy(&machine).resume_or_start().unwrap().snapshot(), session.snapshot());
}

#[test]
fn a_snapshot_holds_no_seed_and_no_best_word_until_the_end() {
    const TELLING_SEED: u64 = 987_654_321;
    let machine = Machine::with_seed(TELLING_SEED);
    let mut session = machine.services.solo.start().unwrap();
    let dealt = session.snapshot();
    session.act(Command::Swap(dealt.alphabet().notation(dealt.rack[0]))).unwrap();
    let in_play = serde_json::to_string(&session.snapshot()).unwrap();

    session.act(Command::Finish).unwrap();
    let summary = session.snapshot().summary.unwrap();
    assert!(!in_play.contains(&summary.turns[0].missed().unwrap().word));
    assert!(!in_play.contains(&TELLING_SEED.to_string()));
}

#[test]
fn a_snapshot_survives_being_sent() {
    let machine = Machine::with_seed(SEED);
    let mut session = machine.services.solo.daily().unwrap();
    let rack = session.snapshot().alphabet().write_tiles(&session.snapshot().rack);
    for command in [Command::Hint, Command::Swap(rack), Command::Finish] {
        session.act(command).unwrap();
        let sent = serde_json::to_string(&session.snapshot()).unwrap();
        assert_eq!(serde_json::from_str::<Snapshot>(&sent).unwrap(), session.snapshot());
    }
}

#[test]
fn only_a_word_that_would_otherwise_be_played_is_added() {
    let machine = Machine::with_seed(SEED);
    let services = &machine.services;
    let mut session = services.solo.start().unwrap();
    let add = |word: &str| Command::AddAndPlay { word: word.to_owned(), slot: None };
    assert!(play(&mut session, "vle").unwrap_err().is_unknown_word());
    assert!(!session.act(add("zle")).unwrap_err().is_unknown_word());
    session.act(add("vle")).unwrap();
    let words = services.word_lists.open("english").unwrap().accepted().clone();
    assert!(words.contains_text("vle") && !words.contains_text("zle"));
}

#[test]
fn a_session_catches_up_with_another_copy() {
    let machine = Machine::with_seed(SEED);
    let mut ours = machine.services.solo.start().unwrap();
    let mut theirs = other_copy(&machine).resume_or_start().unwrap();
    play(&mut theirs, "lots").unwrap();
    assert_eq!(ours.act(Command::Hint), Err(Failure::Overtaken));
    assert_eq!(ours.snapshot(), theirs.snapshot());

    let replacement = other_copy(&machine).start().unwrap();
    assert_eq!(ours.act(Command::Hint), Err(Failure::Replaced));
    assert_eq!(ours.snapshot(), replacement.snapshot());
}

#[test]
fn asking_whether_the_player_is_new_changes_nothing() {
    let machine = Machine::with_seed(SEED);
    assert!(machine.services.solo.is_newcomer());
    assert!(machine.services.solo.is_newcomer());
    machine.services.solo.note_rules_shown();
    assert!(!other_copy(&machine).is_newcomer());
}

#[test]
fn a_racks_order_is_kept_for_its_own_game_only() {
    let machine = Machine::with_seed(SEED);
    let solo = &machine.services.solo;
    let session = solo.start().unwrap();
    let reversed: Vec<_> = session.snapshot().rack.iter().rev().copied().collect();
    session.keep_rack_order(&reversed).unwrap();
    assert_eq!(solo.daily().unwrap().kept_rack_order(), None);
    assert_eq!(solo.resume_or_start().unwrap().kept_rack_order(), Some(reversed));
    assert_eq!(solo.start().unwrap().kept_rack_order(), None);
}

#[test]
fn refused_settings_stay_in_the_form_until_they_are_mended() {
    let machine = Machine::with_seed(SEED);
    let solo = &machine.services.solo;
    let mut editor = solo.edit_settings().unwrap();
    (editor.form.limited, editor.form.turns) = (true, 0);
    assert!(editor.save().is_err());
    editor.keep_changes().unwrap();
    assert_eq!(solo.settings().unwrap(), Settings::default());

    let mut editor = solo.edit_settings().unwrap();
    assert!(editor.has_kept_changes() && editor.form.turns == 0);
    editor.form.turns = 3;
    editor.save().unwrap();
    editor.keep_changes().unwrap();
    assert_eq!(solo.settings().unwrap().max_turns(), Some(3));
    assert!(!solo.edit_settings().unwrap().has_kept_changes());
}

#[test]
fn a_daily_game_stays_over_until_the_statistics_are_cleared() {
    let machine = Machine::with_seed(SEED);
    let solo = &machine.services.solo;
    solo.daily().unwrap().act(Command::Finish).unwrap();
    assert!(solo.daily().unwrap().snapshot().is_over());
    solo.statistics().clear().unwrap();
    assert!(solo.statistics().scores().unwrap().is_empty());
}

#[test]
fn the_tables_of_statistics_are_exported_with_their_headings() {
    let machine = Machine::with_seed(SEED);
    let statistics = machine.services.solo.statistics();
    let words = || export::csv(statistics.words("").unwrap().iter().map(WordRow::from)).unwrap();
    assert_eq!(words(), b"word,times\n");
    play(&mut machine.services.solo.start().unwrap(), "lots").unwrap();
    assert_eq!(words(), b"word,times\nLOTS,1\n");
}
