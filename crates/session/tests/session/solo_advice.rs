//! Solo's hints and grades, the daily game, and personal records.
#![cfg(test)]

use std::time::Duration;

use tilery_session::solo::{Command, Failure, Length, Session, Streak, Summary};
use tilery_session::vocabulary::{Hints, WordSettings};
use tilery_session::words::Change;
use tilery_solo::Grade;

use crate::machine::Machine;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Deals the board EOES and the rack AVLOTSL.
const SEED: u64 = 7;

fn play(session: &mut Session, word: &str) -> Result<(), Failure> {
    session.act(Command::Play { word: word.to_owned(), slot: None })
}

fn hinted_word(session: &mut Session) -> Option<String> {
    for _ in 0..3 {
        session.act(Command::Hint).unwrap();
    }
    session.snapshot().hinted_words.into_iter().next()
}

/// Plays each hint's word to the end, and swaps where there is none.
pub fn follow_hints(mut session: Session) -> Summary {
    loop {
        let word = hinted_word(&mut session);
        let game = session.snapshot();
        let letters = game.alphabet().write_tiles(&game.rack[..game.pool.min(7)]);
        let command = match word {
            Some(word) => Command::Play { word, slot: None },
            None if letters.is_empty() || game.turns.len() > 200 => Command::Finish,
            None => Command::Swap(letters),
        };
        session.act(command).unwrap();
        if let Some(summary) = session.snapshot().summary {
            return summary;
        }
    }
}

fn with_length(max_turns: Option<u32>) -> Machine {
    let machine = Machine::with_seed(SEED);
    assert!(machine.services.solo.needs_length());
    machine.services.solo.choose_length(max_turns).unwrap();
    assert!(!machine.services.solo.needs_length());
    machine
}

#[test]
fn a_word_is_graded_by_what_wins_in_its_game() {
    let grade = |max_turns, word| {
        let mut session = with_length(max_turns).services.solo.start().unwrap();
        play(&mut session, word).unwrap();
        session.snapshot().verdict.unwrap().grade
    };
    assert_eq!([grade(Some(15), "solvate"), grade(None, "solvate")], [Grade::Perfect, Grade::Fair]);
    assert_eq!([grade(Some(15), "so"), grade(None, "so")], [Grade::Fair, Grade::Perfect]);
}

#[test]
fn a_hinted_word_is_perfect_and_nine_in_ten_have_a_meaning() {
    for max_turns in [Some(15), None] {
        let machine = with_length(max_turns);
        let turns = follow_hints(machine.services.solo.start().unwrap()).turns;
        let words: Vec<_> =
            turns.iter().filter_map(|turn| Some((turn.played.word()?, turn.grade?))).collect();
        assert!(words.iter().all(|&(_, grade)| grade == Grade::Perfect));
        let explained = words
            .iter()
            .filter(|(word, _)| machine.services.words.meaning("english", word).is_ok());
        assert!(explained.count() * 10 >= words.len() * 9);
    }
}

#[test]
fn a_best_word_in_a_save_gives_way_once_it_is_hidden() {
    let machine = with_length(Some(1));
    let words = &machine.services.words;
    words.set_settings(WordSettings { hints: Hints::All, ..WordSettings::default() }).unwrap();
    let mut session = machine.services.solo.start().unwrap();
    play(&mut session, "lots").unwrap();
    let best = || {
        machine.services.solo.statistics().game(session.id()).unwrap().turns.remove(0).best.unwrap()
    };
    assert_eq!(best().word, "SOLVATE");
    words.hide("english", "solvate").unwrap();
    assert!(best().word != "SOLVATE" && best().points > 4);
}

#[test]
fn the_daily_game_has_one_par_for_everyone_and_takes_no_own_word() {
    let (machine, other) = (Machine::new(), Machine::new());
    let mut session = other.services.solo.daily().unwrap();
    let (dealt, best) = (session.snapshot(), hinted_word(&mut session).unwrap());
    let own = dealt.alphabet().write_tiles(&[&dealt.rack[..], &[dealt.board[0].into()]].concat());
    let words = &machine.services.words;
    words.change(&mut words.open_usual().unwrap(), &own, Change::Add).unwrap();
    words.change(&mut words.open_usual().unwrap(), &best, Change::Remove).unwrap();
    words.hide("english", &best).unwrap();

    let mut session = machine.services.solo.daily().unwrap();
    assert_eq!(session.snapshot().daily, dealt.daily);
    let add = Command::AddAndPlay { word: own.clone(), slot: None };
    assert_eq!(session.act(add), Err(Failure::NotInDaily(own)));
    play(&mut session, &best).unwrap();
}

#[test]
fn a_shared_result_gives_no_word_away() {
    let machine = Machine::new();
    let session = machine.services.solo.daily().unwrap();
    let (daily, summary) = (session.snapshot().daily.unwrap(), follow_hints(session));
    let result =
        format!("{} points, par {}: Genius, with hints", summary.score, summary.score * 3 / 4);
    assert_eq!(
        daily.to_share(&summary),
        format!("Tilery daily 2030-01-01\n{result}\n{}", "🟩".repeat(10))
    );
    assert_eq!(machine.services.solo.daily_score(), Some(summary.score));
}

#[test]
fn a_streak_needs_whole_games_and_the_longest_is_kept() {
    let machine = Machine::new();
    let (solo, streak) = (&machine.services.solo, |days, longest| Streak { days, longest });
    for days in 1..=2 {
        follow_hints(solo.daily().unwrap());
        assert_eq!(solo.statistics().streak().unwrap(), streak(days, days));
        machine.let_pass(DAY);
    }
    solo.daily().unwrap().act(Command::Finish).unwrap();
    machine.let_pass(DAY);
    assert_eq!(solo.statistics().streak().unwrap(), streak(0, 2));
    follow_hints(solo.daily().unwrap());
    assert_eq!(solo.statistics().streak().unwrap(), streak(1, 2));
}

#[test]
fn records_keep_lengths_dailies_and_hinted_games_apart() {
    let machine = with_length(Some(1));
    let one_turn = |word| {
        let mut session = machine.copy_with_seed(SEED).services.solo.start().unwrap();
        play(&mut session, word).unwrap();
        machine.services.solo.statistics().records_held_by(session.id()).unwrap()
    };
    assert!(one_turn("lots").is_empty());
    follow_hints(machine.services.solo.daily().unwrap());
    follow_hints(machine.services.solo.start().unwrap());
    assert_eq!(one_turn("vote"), ["Your best game", "Your best turn: VOTE for 7"]);
    assert_eq!(one_turn("stall"), ["Your longest word: STALL"]);

    let records = machine.services.solo.statistics().records().unwrap();
    let kinds: Vec<_> =
        records.iter().map(|it| (it.kind.length, it.kind.is_hinted, it.games.len())).collect();
    assert_eq!(
        kinds,
        [(Length::Turns(1), false, 3), (Length::Daily, true, 1), (Length::Turns(1), true, 1)]
    );
    assert_eq!(machine.services.solo.statistics().score_to_beat().unwrap(), Some(7));
}
