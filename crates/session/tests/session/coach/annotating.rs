//! Notes, the occasion, corrections and variations.

use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_crossword::Record;
use tilery_session::coach::annotation::{Annotation, Occasion, note_text};
use tilery_session::coach::recorder::{self, sheets};
use tilery_session::coach::viewing::{Command, Session};
use tilery_session::records::{read_record, write_record};

use super::{FINISHED, MISSED_BINGO, latest_sheet, progress_of, record, view};
use crate::machine::Machine;

fn note(entry: usize, text: &str) -> Command {
    Command::Annotate(Annotation::Note { entry, text: text.to_owned() })
}

fn notes(record: &Record) -> Vec<String> {
    record.entries.iter().map(note_text).collect()
}

fn vary(viewing: &mut Session, text: &str) -> anyhow::Result<()> {
    let snapshot = viewing.snapshot();
    viewing.act(Command::Vary(snapshot.record.view(snapshot.step).read_move(text)?))
}

/// Opens the file, corrects the score of its first play, and saves it as another file. Returns the two records.
fn correct_and_save(machine: &Machine, path: &Path) -> [Record; 2] {
    let services = &machine.services;
    let mut viewing = Session::of_file(&services.coach, path).unwrap();
    let before = viewing.snapshot().record.clone();
    let mut sheet = recorder::Session::open(&services.coach, viewing.sheet().unwrap());
    let at = before.entries.iter().position(|entry| entry.play().is_some()).unwrap();
    let mut turn = sheet.snapshot().typed_turn(at);
    turn.score = (before.entries[at].points + 1).to_string();
    sheet.act(recorder::Command::WriteTurn { place: at..at + 1, turn }).unwrap();

    let saved = machine.folder.path().join("saved.gcg");
    write_record(&services.files, &saved, latest_sheet(machine).record()).unwrap();
    let after = read_record(&services.files, &services.word_lists, &saved, None).unwrap().record;
    assert_eq!(after.entries[at].points, before.entries[at].points + 1, "{path:?}");
    [before, after]
}

/// `TILERY_GCG_DIR` may name a folder of other programs' records to try too.
#[test]
fn a_record_keeps_its_notes_through_opening_a_change_and_saving() {
    let machine = Machine::new();
    let own = machine.folder.path().join("own.gcg");
    let gcg = "#title Spring Open\n#note Before the first move\n>Ann: ACEJKST 8G CAT +10 10\n#note One\nand more\n#note Two\n\
               >Ben: - +0 0\n#note #unsuccessful-challenge\n";
    std::fs::write(&own, gcg).unwrap();
    let others = std::env::var_os("TILERY_GCG_DIR")
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let others = others
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "gcg"));
    for path in others.chain([own]) {
        let [before, after] = correct_and_save(&machine, &path);
        assert_eq!((notes(&after), after.labels), (notes(&before), before.labels), "{path:?}");
    }
}

#[test]
fn notes_and_the_occasion_go_out_in_the_gcg_and_the_page() {
    let machine = Machine::new();
    let mut viewing = view(&machine, record(MISSED_BINGO));
    assert!(sheets(&machine.services.coach).unwrap().is_empty());
    viewing.act(note(0, "  I saw <b>nothing</b>\n\nbetter ")).unwrap();
    let mut occasion =
        Occasion { event: "Spring Open".into(), round: "3".into(), date: "1 March".into() };
    let refused =
        viewing.act(Command::Annotate(Annotation::Occasion(occasion.clone()))).unwrap_err();
    assert_eq!(refused.to_string(), "\"1 March\" is not a date: write it as 2026-12-31");
    occasion.date = "2029-03-01".into();
    viewing.act(Command::Annotate(Annotation::Occasion(occasion.clone()))).unwrap();

    let gcg = latest_sheet(&machine.another_copy()).record().export().text;
    for line in [
        "#title Spring Open\n",
        "#description Round: 3 Date: 2029-03-01\n",
        "#note I saw <b>nothing</b>\nbetter\n",
    ] {
        assert!(gcg.contains(line), "{gcg}");
    }
    assert_eq!(Occasion::of(&record(&gcg)), occasion);

    let path = machine.folder.path().join("review.html");
    viewing.review(None).unwrap().write_page(&path, None).unwrap();
    let page = std::fs::read_to_string(path).unwrap();
    assert!(
        page.contains("Spring Open · Round 3 · 2029-03-01")
            && page.contains("I saw &#60;b&#62;nothing"),
        "{page}"
    );
}

#[test]
fn a_lost_challenge_stays_one_whatever_is_written_on_it() {
    let machine = Machine::new();
    let mut viewing = view(
        &machine,
        record(">Ann: ACT 8G CAT +10 10\n>Ben: - +0 0\n#note #unsuccessful-challenge\n"),
    );
    for text in ["Silly of me", ""] {
        viewing.act(note(1, text)).unwrap();
        assert!(latest_sheet(&machine).record().entries[1].is_lost_turn());
    }
}

#[test]
fn a_game_that_was_played_here_opens_with_its_notes_and_counts_once() {
    let machine = Machine::new();
    Session::of_game(&machine.services.coach, record(FINISHED)).act(note(1, "A phony")).unwrap();
    let again = Session::of_game(&machine.another_copy().services.coach, record(FINISHED));
    assert_eq!(notes(&again.snapshot().record), ["", "A phony", ""]);
    assert!(progress_of(&machine, "Ann").games.is_empty(), "the game itself is what counts");
}

#[test]
fn a_variation_leaves_the_game_as_it_was() {
    let machine = Machine::new();
    let mut viewing = view(&machine, record(FINISHED));
    viewing.act(Command::BeginVariation).unwrap();
    assert!(vary(&mut viewing, "8G KJT").unwrap_err().to_string().contains("KJT"));
    vary(&mut viewing, "8D JACKETS").unwrap();
    let rack = viewing.snapshot().position.hands[0].rack.clone();
    assert_eq!((viewing.snapshot().scores(), rack.len()), (vec![106, 0], 7));
    vary(&mut viewing, "-").unwrap();

    // Another move from the same turn replaces those.
    viewing.act(Command::GoTo(0)).unwrap();
    vary(&mut viewing, "8G JET").unwrap();
    assert_eq!(
        (viewing.snapshot().record.entries.len(), &viewing.snapshot().position.hands[0].rack),
        (1, &rack)
    );
    viewing.act(Command::EndVariation).unwrap();
    assert_eq!((&viewing.snapshot().record, viewing.snapshot().step), (&record(FINISHED), 0));
    assert!(sheets(&machine.services.coach).unwrap().is_empty());
}

#[test]
fn a_variation_can_be_kept_as_a_note() {
    let machine = Machine::new();
    let mut viewing = view(&machine, record(FINISHED));
    viewing.act(Command::GoTo(1)).unwrap();
    viewing.act(Command::BeginVariation).unwrap();
    vary(&mut viewing, "I8 TOP").unwrap();
    viewing.act(Command::GoTo(0)).unwrap();
    assert_eq!(viewing.snapshot().step, 1);
    viewing.act(Command::KeepVariation).unwrap();
    assert_eq!(notes(latest_sheet(&machine).record()), ["", "Variation: I8 (T)OP 6.", ""]);
    assert_eq!(&viewing.snapshot().record, latest_sheet(&machine).record());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_reads_back_as_it_is_shown(text in "(#note|>Ann: A 8A A \\+1 1|#player1|Date: |[ \n\r\t|%é#>a]){0,9}") {
        let noted = Annotation::Note { entry: 0, text: text.clone() }.on(&record(FINISHED)).unwrap();
        let occasion = Occasion { event: text.clone(), round: text, date: String::new() };
        let written = Annotation::Occasion(occasion).on(&noted).unwrap();
        for gcg in [written.to_string(), written.export().text] {
            let read = record(&gcg);
            prop_assert_eq!((&read.entries, &read.labels), (&written.entries, &written.labels), "{}", gcg);
        }
    }
}
