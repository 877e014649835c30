//! Family words, newer words and hidden ones.
#![cfg(test)]

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{Game, Goal, Level, Move, Position, Puzzle, Seat, SeatView, Setup, Style};
use tilery_engine::{Limits, Verdict};
use tilery_session::coach::practice;
use tilery_session::crossword::{Choices, Command, Hint, Reply, Session};
use tilery_session::solo;
use tilery_session::vocabulary::{Hints, WordSettings};
use tilery_store::Store;
use tilery_tiles::TileSet;

use crate::machine::Machine;

/// The best play of the whole list for this rack is a slur, and GINGERS scores the same.
const RACK: &str = "EGGINRS";
const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

fn listed() -> HashSet<String> {
    let lines = include_str!("../../data/offensive-words.txt").lines();
    let lines = lines.filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(str::to_uppercase).collect()
}

fn position(racks: &str) -> Position {
    Position::from_cgp(&format!("{EMPTY} {racks} 0/0 0"), None).unwrap()
}

fn game(machine: &Machine, racks: &str, style: Style) -> Session {
    let mut position = position(racks);
    position.rules.style = style;
    let seats = vec![Seat::person("Ann"), Seat::computer(Level::Expert)];
    machine.services.crossword.start(Setup::new(seats, Some(0), &position, 1).unwrap()).unwrap()
}

fn view(session: &Session) -> SeatView {
    session.snapshot(session.viewer()).view
}

fn play(session: &mut Session, line: &str) -> bool {
    let made = view(session).read_move(line).unwrap();
    session.act(session.viewer(), Command::Move(made)).is_ok()
}

fn hint(session: &mut Session, command: Command) -> String {
    let Reply::Hint(hint) = session.act(session.viewer(), command).unwrap() else { panic!() };
    let view = view(session);
    hint.sentence(&view, |mv| view.describe(mv))
}

fn words_formed(mv: &Move, view: &SeatView) -> Vec<String> {
    let words = mv.play().into_iter().flat_map(|play| view.board.words(play));
    words.map(|word| view.tiles.alphabet().word(&word.letters())).collect()
}

/// The best play for [`RACK`] with nothing withheld.
fn the_slur(machine: &Machine) -> Move {
    let plain = machine.services.word_lists.open_for_computers().unwrap();
    let (engine, view) = (
        machine.services.engines.get(&plain, &TileSet::english()),
        position(&format!("{RACK}/")).view(),
    );
    let mut top = engine.top_moves(&view, 30).into_iter().map(|ranked| ranked.mv);
    top.find(|mv| mv.tiles().len() == 7 && listed().contains(&words_formed(mv, &view)[0])).unwrap()
}

#[test]
fn a_hint_comes_in_steps_and_the_next_best_word_takes_a_slurs_place() {
    let machine = Machine::new();
    let mut session = game(&machine, &format!("{RACK}/"), Style::Home);
    let steps = [(); 3].map(|()| hint(&mut session, Command::Hint));
    assert!(steps[0].starts_with("A word for 72 starts on ") && !steps[0].contains("with"));
    assert!(steps[1].contains(" with G"), "{}", steps[1]);
    assert_eq!(steps[2], "Try 8D GINGERS for 72.");
}

#[test]
fn a_hint_advises_an_exchange_only_if_that_is_the_best_move_of_all() {
    let machine = Machine::new();
    let whole_hint = |racks| hint(&mut game(&machine, racks, Style::Home), Command::WholeHint);
    // Keeping six of these letters is worth more than any everyday word that they make.
    let said = whole_hint("AEINORS/");
    assert!(said.starts_with("Try 8") && said.contains("The whole list has"), "{said}");
    assert!(!whole_hint("IIIUUVW/").contains(" for "));
}

#[test]
fn a_person_may_play_any_word_and_is_marked_down_neither_for_that_nor_for_avoiding_it() {
    let machine = Machine::new();
    let words = machine.services.word_lists.open("english").unwrap();
    let engine = machine.services.engines.get(&words, &TileSet::english());
    let start = position(&format!("{RACK}/"));
    for made in [the_slur(&machine), engine.top_moves(&start.view(), 1).remove(0).mv] {
        let mut session = game(&machine, &format!("{RACK}/"), Style::Home);
        session.act(session.viewer(), Command::Move(made)).unwrap();
        let turn = engine.review(&session.record_for(session.viewer())).turns.remove(0);
        assert!(turn.invalid_words.is_empty());
        assert_eq!(turn.judgement.unwrap().verdict(), Verdict::Best);
    }
}

#[test]
fn a_puzzle_that_was_saved_with_a_slur_gets_another_answer() {
    let machine = Machine::new();
    let (start, slur) = (position(&format!("{RACK}/")), the_slur(&machine));
    let store = Store::open(machine.folder.path()).unwrap();
    let missed = Goal::Missed { player: "Ann".to_owned(), played: Move::Pass };
    store.add_crossword_puzzle(&Puzzle::new(start.clone(), missed, slur.clone())).unwrap();
    let other = position(&format!("{RACK}/A"));
    store.add_crossword_puzzle(&Puzzle::new(other, Goal::Bingo, slur)).unwrap();

    let mut practice = practice::Session::new(&machine.services.coach).unwrap();
    practice.act(practice::Command::Next).unwrap();
    practice.act(practice::Command::ShowAnswer).unwrap();
    let puzzle = practice.snapshot().puzzle.unwrap();
    let answer = puzzle.end.as_ref().unwrap().word.clone().unwrap();
    assert!(
        puzzle.question.starts_with("Ann passed")
            && answer.len() == 7
            && !listed().contains(&answer)
    );
}

#[test]
fn a_tournament_starts_with_the_list_as_it_is_unless_that_game_is_told_otherwise() {
    let machine = Machine::new();
    assert!(play(&mut game(&machine, "EMOJIST/", Style::Home), "8H EMOJI"));
    let mut tournament = game(&machine, "EMOJIST/", Style::Tournament);
    assert!(!play(&mut tournament, "8H EMOJI") && !tournament.words().settings().family);

    let mut form = machine.services.crossword.new_game(Choices::default(), None).unwrap();
    assert!(form.has_family_words());
    form.use_preset(Style::Tournament);
    assert!(!form.has_family_words());
    form.set_family_words(true);
    let id = form.start().unwrap().id();
    assert!(
        machine.another_copy().services.crossword.resume(id).unwrap().words().settings().family
    );
}

#[test]
fn a_refused_word_can_be_added_and_played() {
    let machine = Machine::new();
    let mut session = game(&machine, "TILORYS/", Style::Home);
    let made = view(&session).read_move("8H TILORY").unwrap();
    assert!(
        session.act(session.viewer(), Command::Move(made.clone())).unwrap_err().is_unknown_word()
    );
    session.act(session.viewer(), Command::AddAndPlay(made.play().unwrap().clone())).unwrap();
    assert!(machine.services.words.open_usual().unwrap().check("tilory").is_valid);
}

#[test]
fn a_hidden_word_leaves_hints_and_the_computers_play_but_stays_valid() {
    let machine = Machine::new();
    let mut session = game(&machine, "ACEJKST/ACEHQTU", Style::Home);
    assert!(hint(&mut session, Command::WholeHint).contains("JACKETS"));
    machine.services.words.hide("english", "jackets").unwrap();
    session.reload_words().unwrap();
    assert!(!hint(&mut session, Command::WholeHint).contains("JACKETS"));
    assert!(play(&mut session, "8D JACKETS"));

    let mut computers_word = || {
        session.wait_for_computer().unwrap();
        let word = session.snapshot(session.viewer()).sheet.lines[1].words[0].clone();
        session.act(session.viewer(), Command::Undo).unwrap();
        machine.services.words.hide("english", &word).unwrap();
        session.reload_words().unwrap();
        assert!(play(&mut session, "8D JACKETS"));
        word
    };
    assert_ne!(computers_word(), computers_word());
}

#[test]
fn a_hint_is_an_everyday_word_with_the_best_of_the_whole_list_beside_it() {
    let machine = Machine::new();
    let said = hint(&mut game(&machine, "VOZHDEE/", Style::Home), Command::WholeHint);
    let (everyday, extra) = said.split_once("The whole list has").unwrap();
    assert!(!everyday.contains("VOZHD") && extra.contains("VOZHD"), "{said}");
    machine
        .services
        .words
        .set_settings(WordSettings { hints: Hints::All, ..Default::default() })
        .unwrap();
    let said = hint(&mut game(&machine, "VOZHDEE/", Style::Home), Command::WholeHint);
    assert!(said.contains("VOZHD") && !said.contains("whole list"), "{said}");
}

/// How often each word is offered in that many seeded games of Crossword, with their hints and
/// reviews, and in a tenth as many of Solo.
fn offered_in(games: u64, settings: WordSettings) -> HashMap<String, u32> {
    let (machine, mut offered) = (Machine::new(), Vec::new());
    machine.services.words.set_settings(settings).unwrap();
    let words = machine.services.word_lists.open("english").unwrap();
    let engine = machine.services.engines.get_indexed(&words, &TileSet::english());
    engine.build_index();
    let start = Position::new(Arc::new(TileSet::english()), 2);
    for (seed, &level) in (0..games).zip(Level::ALL.iter().cycle()) {
        let mut game =
            Game::new(Setup::new(vec![Seat::computer(level); 2], None, &start, seed).unwrap())
                .unwrap();
        let limits = Limits::seeded(seed).with_samples(40);
        while !game.is_over() {
            let (view, made) = (game.view(), engine.choose(&game.view(), level, &limits));
            let Hint::Move { best, beyond } = Hint::of(&view, &engine, &words, Hint::LAST_STEP)
            else {
                panic!()
            };
            offered.extend(
                [&made, &best].into_iter().chain(&beyond).flat_map(|mv| words_formed(mv, &view)),
            );
            game.act(made.into(), Duration::ZERO, words.accepted()).unwrap();
        }
        for mut turn in engine.review(&game.record()).turns {
            if seed % 25 == 0 {
                engine.deepen(&mut turn, &limits);
            }
            offered
                .extend(turn.judgement.iter().flat_map(|it| words_formed(&it.best.mv, &turn.view)));
        }
    }
    for game in 0..games / 10 {
        machine.services.solo.choose_length(solo::LENGTHS[game as usize % 3]).unwrap();
        let summary = crate::solo_advice::follow_hints(machine.services.solo.start().unwrap());
        let best = summary.turns.into_iter().flat_map(|turn| [turn.best, turn.beyond]);
        offered.extend(best.flatten().map(|best| best.word));
    }
    let mut counts = HashMap::new();
    for word in offered {
        *counts.entry(word).or_default() += 1;
    }
    counts
}

#[test]
fn seeded_games_offer_no_word_of_the_list_though_without_the_setting_they_do() {
    let offends = |family| {
        let offered = offered_in(20, WordSettings { family, ..WordSettings::default() });
        listed().iter().any(|word| offered.contains_key(word))
    };
    assert!(!offends(true) && offends(false));
}

#[test]
#[ignore = "it takes minutes; with --nocapture it prints the likeliest words, to be read"]
#[expect(clippy::disallowed_macros, reason = "the words are for a person to read")]
fn nor_do_five_thousand() {
    let (mut offered, listed) =
        (Vec::from_iter(offered_in(5000, WordSettings::default())), listed());
    offered.sort_by(|(word, count), (other, other_count)| {
        other_count.cmp(count).then(word.cmp(other))
    });
    let words: Vec<&str> = offered.iter().map(|(word, _)| word.as_str()).collect();
    println!("{} different words. The likeliest: {}", words.len(), words[..1000].join(" "));
    assert!(!words.iter().any(|&word| listed.contains(word)));
}
