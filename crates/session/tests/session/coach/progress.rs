//! Finished games in the background: their tallies, cards, puzzles and stored reviews.

use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{Game, Position, Seat, Setup, Strength};
use tilery_engine::{Engine, Limits};
use tilery_lexicon::Lexicon;
use tilery_session::coach::annotation::Annotation;
use tilery_session::coach::backlog::{self, Aim};
use tilery_session::coach::progress::{Cause, GameLine, claim_name, recent_losses};
use tilery_session::coach::{SearchState, practice, review, viewing};
use tilery_session::study::CardKind;
use tilery_session::study::quiz::{Answered, Command, Grade};
use tilery_store::Store;
use tilery_store::crossword::GameId;
use tilery_tiles::TileSet;

use super::{FINISHED, import, latest_sheet, progress_of, view};
use crate::machine::Machine;

/// Saves a game in which the person called `name` plays at `level` against level 11.
fn play(machine: &Machine, engine: &Engine, name: &str, level: i32, seed: u64) -> GameId {
    let (start, strengths) =
        (Position::new(Arc::new(TileSet::english()), 2), [level, 11].map(Strength::clamped));
    let seats = vec![Seat::person(name), Seat::numbered(strengths[1])];
    let mut game = Game::new(Setup::new(seats, None, &start, seed).unwrap()).unwrap();
    while !game.is_over() {
        let limits = Limits::seeded(seed * 100 + game.events().len() as u64);
        let mv = engine.choose_at(&game.view(), strengths[game.on_turn()], &limits);
        game.act(mv.into(), Duration::ZERO, engine.words()).unwrap();
    }
    machine.let_pass(Duration::from_secs(24 * 60 * 60));
    let store = Store::open(machine.folder.path()).unwrap();
    store.start_crossword_game(game, machine.services.clock.timestamp()).unwrap().id()
}

fn english() -> Engine {
    Engine::new(&Lexicon::english(), &TileSet::english())
}

/// Lets the backlog work until it sleeps. Returns how many jobs that took.
fn catch_up(machine: &Machine) -> usize {
    let (coach, mut jobs) = (&machine.services.coach, 0);
    backlog::wake(coach, Aim::Tallies).unwrap();
    while backlog::status(coach).is_awake {
        machine.run_jobs();
        backlog::poll(coach).unwrap();
        jobs += 1;
    }
    jobs
}

/// Gives up on each card that is due.
fn due_cards(machine: &Machine) -> Vec<Answered> {
    let (mut quiz, mut cards) = (machine.services.study.quiz_on_due(50).unwrap(), Vec::new());
    while quiz.snapshot().question.is_some() {
        quiz.act(Command::GiveUp).unwrap();
        cards.extend(quiz.snapshot().last.cloned());
    }
    cards
}

#[test]
fn a_player_who_improves_has_a_rising_rating_and_falling_losses() {
    let (machine, engine) = (Machine::new(), english());
    for game in 0..24 {
        play(&machine, &engine, "Ann", [6, 11, 16][game / 8], game as u64);
    }
    let games = progress_of(&machine, "ann").games;
    let stages: Vec<&[GameLine]> = games.chunks(8).collect();
    let ratings: Vec<u32> = stages.iter().map(|stage| stage[7].rating.unwrap()).collect();
    let losses: Vec<f32> =
        stages.iter().map(|stage| recent_losses(stage).per_turn().unwrap()).collect();
    assert!(
        ratings.is_sorted_by(|a, b| a + 100 < *b) && ratings[0].abs_diff(830) < 100,
        "{ratings:?}"
    );
    assert!(losses.is_sorted_by(|a, b| *a > b + 3.0), "{losses:?}");
    assert!(Cause::ALL.iter().all(|&cause| recent_losses(&games).lost_to(cause) > Some(0.0)));
    assert!(games.is_sorted_by_key(|game| game.date));
}

#[test]
fn one_who_gives_up_while_ahead_has_not_won() {
    let machine = Machine::new();
    let start = "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DEIORUV/ 90/10 0";
    let (start, seats) =
        (Position::from_cgp(start, None).unwrap(), ["Ann", "Ben"].map(Seat::person));
    let mut game = Game::new(Setup::new(seats.into(), Some(0), &start, 1).unwrap()).unwrap();
    game.act(tilery_crossword::Action::Resign, Duration::ZERO, &Lexicon::english()).unwrap();
    let store = Store::open(machine.folder.path()).unwrap();
    store.start_crossword_game(game, machine.services.clock.timestamp()).unwrap();
    import(
        &machine,
        &[(
            "1.gcg",
            "#player1 Cy Cy\n#player2 Di Di\n>Cy: ACT 8G CAT +10 10\n#tilery-conceded Cy\n",
        )],
    );
    let results = ["Ann", "Ben", "Cy", "Di"].map(|name| {
        let progress = progress_of(&machine, name);
        let game = progress.games.iter().chain(&progress.kept_apart).next().unwrap();
        (game.spread, game.is_won)
    });
    assert_eq!(results, [(80, false), (-80, true), (10, false), (-10, true)]);
}

#[test]
fn a_game_with_help_is_kept_apart_and_moves_no_rating() {
    let (machine, engine) = (Machine::new(), english());
    play(&machine, &engine, "You", 5, 1);
    let rating = progress_of(&machine, "You").rating();
    let helped = play(&machine, &engine, "You", 17, 2);
    Store::open(machine.folder.path()).unwrap().mark_crossword_game_assisted(helped).unwrap();
    // The first person's games are still theirs once they have a name.
    let first = machine.services.people.all().unwrap()[0].id;
    machine.services.people.rename(first, "Ann").unwrap();
    let progress = progress_of(&machine, "Ann");
    assert_eq!(
        (progress.games.len(), progress.kept_apart.len(), progress.rating()),
        (1, 1, rating)
    );
    assert_eq!(progress.kept_apart[0].rating, None);
}

#[test]
fn each_loss_goes_to_its_cause() {
    let end = ">Ann: (Q) +20 999\n";
    let cases = [
        (">Ann: ACEJKST 8G CAT +10 10\n", Cause::Words),
        (">Ann: ?AIIUUV 8G VAt +10 10\n", Cause::Leave),
        (">Ann: CIKQUVW 8G QUICK +40 40\n", Cause::Board),
    ];
    for (turns, cause) in cases {
        let machine = Machine::new();
        import(
            &machine,
            &[("game.gcg", &format!("#player1 Ann Ann\n#player2 Ben Ben\n{turns}{end}"))],
        );
        assert_eq!(progress_of(&machine, "Ann").games[0].losses.largest(), Some(cause), "{turns}");
    }
}

#[test]
fn missed_words_and_phonies_become_cards_with_their_positions() {
    let machine = Machine::new();
    machine.services.people.add("Ben").unwrap();
    import(&machine, &[("2029-03-01.gcg", FINISHED)]);
    progress_of(&machine, "Ann");
    assert!(due_cards(&machine).is_empty(), "Ann is nobody here yet");

    claim_name(&machine.services.coach, "Ann").unwrap();
    progress_of(&machine, "Ann");
    let [bingo, phony] = <[_; 2]>::try_from(due_cards(&machine)).ok().unwrap();
    assert_eq!(
        (bingo.question.kind, bingo.question.text.as_str()),
        (CardKind::Anagrams, "ACEJKST")
    );
    assert!(bingo.story.unwrap().1.starts_with("You played 8G CAT for 10, where 8"));
    assert_eq!(phony.verdict, "OTP is not a word.");
    assert_eq!(phony.story.unwrap().1, "Ben played I7 OTP, and you let it stand.");
    let scene = phony.question.scene.unwrap();
    assert_eq!(
        (scene.game.as_str(), scene.position.board.placed().count()),
        ("From your game of 2029-03-01 against Ben", 3)
    );

    machine.services.people.choose(machine.services.people.called("Ben").unwrap().id).unwrap();
    let mut quiz = machine.services.study.quiz_on_due(9).unwrap();
    quiz.act(Command::Guess("No".into())).unwrap();
    let played = quiz.snapshot().last.unwrap();
    assert_eq!((played.grade, quiz.snapshot().question.is_none()), (Grade::Known, true));
    assert_eq!(played.story.as_ref().unwrap().1, "You played I7 OTP, and got away with it.");
}

#[test]
fn a_valid_word_that_was_challenged_becomes_a_card() {
    let machine = Machine::new();
    let gcg = ">Ben: AQT 8G QAT +24 24\n>Ben: (challenge) +5 29\n>You: - +0 0\n>You: (Q) +20 20\n";
    import(&machine, &[("game.gcg", gcg)]);
    progress_of(&machine, "You");
    assert_eq!(due_cards(&machine).pop().unwrap().verdict, "QAT is a word.");
}

#[test]
fn a_list_that_stands_in_makes_no_cards_until_the_real_one_comes() {
    let machine = Machine::new();
    import(&machine, &[("game.gcg", &format!("#lexicon Club\n{FINISHED}"))]);
    claim_name(&machine.services.coach, "Ann").unwrap();
    assert_eq!((progress_of(&machine, "Ann").games.len(), due_cards(&machine).len()), (1, 0));

    let tiles = TileSet::english();
    let club = Lexicon::from_words("Club", tiles.alphabet(), ["CAT", "OTP", "JACKETS"]);
    Store::open(machine.folder.path())
        .unwrap()
        .save_word_list_with_tiles(&club, &tiles, &[])
        .unwrap();
    progress_of(&machine, "Ann");
    let cards: Vec<_> = due_cards(&machine)
        .into_iter()
        .map(|card| (card.question.list, card.question.text))
        .collect();
    assert_eq!(cards, [("Club".to_owned(), "ACEJKST".to_owned())]);
}

#[test]
fn a_finished_game_is_reviewed_once_and_its_review_then_opens_whole() {
    let machine = Machine::new();
    import(&machine, &[("game.gcg", FINISHED)]);
    claim_name(&machine.services.coach, "Ann").unwrap();
    assert_eq!(catch_up(&machine), 3, "its tally, its puzzles and its review");
    assert_eq!(practice::tally(&machine.services.coach).unwrap().waiting, 1);

    let machine = machine.another_copy();
    assert_eq!(catch_up(&machine), 0);
    let mut viewing = viewing::Session::of_sheet(&machine.services.coach, latest_sheet(&machine));
    viewing.act(viewing::Command::Refresh).unwrap();
    let note = Annotation::Note { entry: 0, text: "Oh dear".into() };
    viewing.act(viewing::Command::Annotate(note)).unwrap();
    assert_eq!(catch_up(&machine), 1, "a note needs no new review");
    let stored = viewing.review(None).unwrap();
    assert_eq!(
        (stored.snapshot().search, stored.snapshot().deepened_turns),
        (SearchState::Idle, 2)
    );

    let elsewhere = Machine::new();
    let mut fresh = view(&elsewhere, super::record(FINISHED)).review(None).unwrap();
    elsewhere.run_jobs();
    fresh.poll();
    let json = |review: &review::Session| serde_json::to_string(&review.snapshot().report).unwrap();
    assert_eq!(json(&stored), json(&fresh));
}

#[test]
fn a_search_that_crashes_is_reported_and_made_again_later() {
    let machine = Machine::new();
    import(&machine, &[("game.gcg", FINISHED)]);
    backlog::wake(&machine.services.coach, Aim::Tallies).unwrap();
    machine.crash_jobs();
    assert!(backlog::poll(&machine.services.coach).is_err());
    assert!(!backlog::status(&machine.services.coach).is_awake);
    assert_eq!(catch_up(&machine), 3);
}

#[test]
fn a_game_that_no_word_list_suits_still_counts() {
    let machine = Machine::new();
    import(
        &machine,
        &[("game.gcg", "#tile-distribution french\n>Ann: ACT 8G CAT +10 10\n>Ann: (Q) +16 26\n")],
    );
    assert_eq!(catch_up(&machine), 1);
    let games = progress_of(&machine, "Ann").games;
    assert_eq!((games[0].score, games[0].losses.total()), (26, None));
}
