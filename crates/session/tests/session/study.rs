//! Searches, study lists and quizzes, under a false calendar.
#![cfg(test)]

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilery_lexicon::Lexicon;
use tilery_session::study::quiz::{Command, Grade, Quiz};
use tilery_session::study::{CardKind, Round, Search};
use tilery_tiles::TileSet;

use crate::machine::Machine;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn like(pattern: &str) -> Search {
    Search { pattern: pattern.to_owned(), ..Search::default() }
}

/// Each word that is found, with its ways.
fn found(machine: &Machine, search: &Search) -> Vec<(String, u64)> {
    let list = machine.services.words.open_usual().unwrap();
    let hits = machine.services.study.search(&list, search).unwrap();
    hits.iter().map(|hit| (list.spelled(&hit.word()), hit.ways())).collect()
}

fn quiz_on(machine: &Machine, search: &Search, kind: CardKind) -> Quiz {
    let round = Round { kind, skips_known: true, most_questions: 50 };
    machine
        .services
        .study
        .quiz_on(&machine.services.words.open_usual().unwrap(), search, round)
        .unwrap()
}

/// Returns the complaint, if there is one.
fn guess(quiz: &mut Quiz, typed: &str) -> String {
    quiz.act(Command::Guess(typed.to_owned())).err().map(|why| why.to_string()).unwrap_or_default()
}

/// Answers the anagram card of `word`, which has no other. Returns in how many days it is due.
fn answer(machine: &Machine, word: &str, grade: Grade) -> i32 {
    let mut quiz = quiz_on(machine, &like(word), CardKind::Anagrams);
    quiz.act(if grade == Grade::Known { Command::Guess(word.to_owned()) } else { Command::GiveUp })
        .unwrap();
    let last = quiz.snapshot().last.unwrap();
    assert_eq!(last.grade, grade);
    last.due_in_days
}

/// The one question that is due, or none.
fn due(machine: &Machine) -> Vec<String> {
    let quiz = machine.services.study.quiz_on_due(50).unwrap();
    let questions = Vec::from_iter(quiz.snapshot().question.map(|question| question.text.clone()));
    assert_eq!(machine.services.study.deck().unwrap().due as usize, questions.len());
    questions
}

#[test]
fn a_missed_card_returns_sooner_than_a_known_one() {
    let machine = Machine::new();
    let known = answer(&machine, "JACKET", Grade::Known);
    assert_eq!(answer(&machine, "QUARTZ", Grade::Missed), 0);
    assert_eq!(due(&machine), ["AQRTUZ"]);
    assert_eq!((answer(&machine, "QUARTZ", Grade::Known), known), (1, 3));
    assert!(due(&machine).is_empty());

    machine.let_pass(DAY);
    assert_eq!(due(&machine), ["AQRTUZ"]);
    let relearned = answer(&machine, "QUARTZ", Grade::Known);
    machine.let_pass(2 * DAY);
    assert!(answer(&machine, "JACKET", Grade::Known) > 2 * relearned);
}

#[test]
fn a_card_that_stays_known_stays_away_ever_longer_until_it_is_missed() {
    let (machine, mut rests) = (Machine::new(), Vec::new());
    for grade in
        [Grade::Known, Grade::Known, Grade::Known, Grade::Known, Grade::Missed, Grade::Known]
    {
        let days = answer(&machine, "JACKET", grade);
        if days > 0 {
            machine.let_pass(DAY * (days as u32 - 1));
            assert_eq!(machine.services.study.deck().unwrap().next_in_days, Some(1));
            assert!(
                quiz_on(&machine, &like("JACKET"), CardKind::Anagrams)
                    .snapshot()
                    .question
                    .is_none()
            );
            machine.let_pass(DAY);
        }
        rests.push(days);
    }
    assert!(rests[..4].is_sorted_by(|a, b| 2 * a < *b) && rests[5] < rests[2], "{rests:?}");
}

#[test]
fn a_phony_misses_the_card_and_a_slip_of_the_finger_does_not() {
    let machine = Machine::new();
    let mut quiz = quiz_on(&machine, &like("CAT"), CardKind::Anagrams);
    assert_eq!(guess(&mut quiz, "cot"), "COT doesn't use exactly the letters ACT");
    assert_eq!(guess(&mut quiz, "cat, CAT"), "you have found CAT already");
    assert_eq!(guess(&mut quiz, "act"), "");
    assert_eq!(quiz.snapshot().last.unwrap().grade, Grade::Known);

    let mut quiz = quiz_on(&machine, &like("DOG"), CardKind::Anagrams);
    assert_eq!(guess(&mut quiz, "ogd"), "OGD is not in the word list");
    guess(&mut quiz, "dog god");
    let last = quiz.snapshot().last.unwrap();
    assert_eq!(
        (last.grade, last.verdict.as_str()),
        (Grade::Missed, "All found, but you also tried OGD.")
    );
}

#[test]
fn half_an_answer_waits_for_the_next_start_on_that_day() {
    let machine = Machine::new();
    guess(&mut quiz_on(&machine, &like("CAT"), CardKind::Anagrams), "cat tca");
    let again = machine.another_copy();
    let quiz = again.services.study.quiz_on_due(1).unwrap();
    let question = quiz.snapshot().question.unwrap();
    assert_eq!((question.found.join(" "), question.wrong.join(" ")), ("CAT".into(), "TCA".into()));

    again.let_pass(DAY);
    assert!(
        again.services.study.quiz_on_due(1).unwrap().snapshot().question.unwrap().found.is_empty()
    );
}

#[test]
fn a_hook_is_a_longer_word_or_a_letter_with_a_dash() {
    let machine = Machine::new();
    let mut quiz = quiz_on(&machine, &like("QUART"), CardKind::Hooks);
    assert_eq!(quiz.snapshot().question.unwrap().prompt(), "Find 4 hooks");
    assert!(guess(&mut quiz, "quarter").contains("with a letter before or after it"));
    assert_eq!(guess(&mut quiz, "quartz -s -[E] -o"), "");
    assert_eq!(quiz.snapshot().last.unwrap().grade, Grade::Known);
    // A word with no hook makes no card.
    assert!(quiz_on(&machine, &like("JACKETS"), CardKind::Hooks).snapshot().question.is_none());
}

#[test]
fn each_person_has_their_own_cards_and_lists() {
    let machine = Machine::new();
    let (services, list) = (&machine.services, machine.services.words.open_usual().unwrap());
    answer(&machine, "JACKET", Grade::Missed);
    services.study.save_list(" Jays ", &like("J*"), &list).unwrap();
    let refused = services.study.save_list("TWOS", &like("??"), &list).unwrap_err();
    assert_eq!(refused.to_string(), "there is already a study list called TWOS");
    assert_eq!(services.study.list_called("jays", &list).unwrap().unwrap().search, like("J*"));

    let ben = services.people.add("Ben").unwrap().id;
    services.people.choose(ben).unwrap();
    assert!(
        services.study.deck().unwrap().cards == 0
            && services.study.list_called("jays", &list).unwrap().is_none()
    );
    answer(&machine, "QUARTZ", Grade::Missed);
    services.people.remove(ben).unwrap();
    assert_eq!(due(&machine), ["ACEJKT"]);
}

#[test]
fn a_hidden_word_is_neither_asked_for_nor_held_against_the_player() {
    let machine = Machine::new();
    answer(&machine, "JACKET", Grade::Missed);
    for word in ["JACKET", "ACT"] {
        machine.services.words.hide("english", word).unwrap();
    }
    assert!(machine.services.study.quiz_on_due(9).unwrap().snapshot().question.is_none());
    assert_eq!(machine.services.study.deck().unwrap().due, 0);

    let mut quiz = quiz_on(&machine, &like("CAT"), CardKind::Anagrams);
    assert!(guess(&mut quiz, "act").contains("is not asked for"));
    guess(&mut quiz, "cat");
    assert_eq!(quiz.snapshot().last.unwrap().grade, Grade::Known);
}

#[test]
fn the_ready_made_lists_hold_what_their_names_say() {
    let machine = Machine::new();
    let list = machine.services.words.open_usual().unwrap();
    let words = |name| {
        let search = machine.services.study.list_called(name, &list).unwrap().unwrap().search;
        found(&machine, &search).into_iter().map(|(word, _)| word).collect::<Vec<_>>()
    };
    assert_eq!(words("Twos").len(), list.two_letter_words().len());
    for (name, member) in [
        ("Threes", "ZAX"),
        ("Q without U", "QAT"),
        ("Likeliest sevens", "ANEROID"),
        ("Likeliest eights", "ORDINATE"),
    ] {
        assert!(words(name).iter().any(|word| word == member), "{name}");
    }
    assert!(words("Q without U").iter().all(|word| word.contains('Q') && !word.contains('U')));
}

/// The draws of `word` from a full bag, counted tile by tile.
fn plain_ways(word: &str, tiles: &TileSet) -> u64 {
    let (mut ordered, mut orders) = (1_u128, 1_u128);
    for (at, letter) in word.char_indices() {
        let before = word[..at].matches(letter).count() as u128;
        let count = tiles.count(tiles.alphabet().letter(&letter.to_string()).unwrap());
        ordered *= u128::from(count).saturating_sub(before);
        orders *= before + 1;
    }
    (ordered / orders) as u64
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_search_finds_what_a_plain_one_does(length in 2..9_usize, contains in "[A-Z]{1,2}", without in "[A-Z]{0,2}", from in 1..4_usize, top in 1..60_usize) {
        let (machine, english, tiles) = (Machine::new(), Lexicon::english(), TileSet::english());
        machine.services.words.set_settings(tilery_session::vocabulary::WordSettings::PLAIN).unwrap();
        let mut expected = Vec::new();
        english.for_each_word(|letters| {
            if letters.len() != length {
                return;
            }
            let word = english.alphabet().word(letters);
            let has = |letter| word.matches(letter).count() >= contains.matches(letter).count();
            if contains.chars().all(has) && !word.contains(|letter| without.contains(letter)) {
                let mut alphagram: Vec<char> = word.chars().collect();
                alphagram.sort_unstable();
                expected.push((std::cmp::Reverse(plain_ways(&word, &tiles)), alphagram, word));
            }
        });
        expected.sort();
        let kept = expected.chunk_by(|a, b| a.1 == b.1).take(top).skip(from - 1).flatten();
        let expected: Vec<_> = kept.map(|(ways, _, word)| (word.clone(), ways.0)).collect();
        let search = Search { length: Some(length), contains, without, from: Some(from), top: Some(top), ..Search::default() };
        prop_assert_eq!(found(&machine, &search), expected);
    }
}
