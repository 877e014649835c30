//! Runs, high scores, level files and the editor's drafts.
#![cfg(test)]

use std::sync::Arc;
use std::time::Duration;

use tilery_bricks::{
    Autopilot, CheatError, Difficulty, Draft, Input, Level, LevelSet, Options, Phase, Steer,
};
use tilery_session::bricks::{Beaten, Bricks, Command, Failure, Origin, Run};

use crate::machine::Machine;

const FRAME: Duration = Duration::from_millis(100);

fn first_start() -> (Bricks, Machine) {
    let machine = Machine::new();
    (machine.services.bricks.clone(), machine)
}

/// Another copy of the program, which shares only the disk.
fn other_copy(machine: &Machine) -> Bricks {
    machine.another_copy().services.bricks
}

fn set(name: &str, text: &str) -> Arc<LevelSet> {
    Arc::new(LevelSet::read(name, text).unwrap().set)
}

fn short_set() -> Arc<LevelSet> {
    set("Short", "1 1 1")
}

fn level(text: &str) -> Level {
    set("", text).levels()[0].clone()
}

/// Plays a frame with the launch key down, and returns how many steps that was.
fn play_frame(run: &mut Run) -> Result<u32, Failure> {
    let mut steps = 0;
    run.tick(FRAME, || Input::new(Steer::default(), true), |_, _| steps += 1)?;
    Ok(steps)
}

fn win(run: &mut Run) {
    let mut pilot = Autopilot::default();
    for _ in 0..100_000 {
        if run.snapshot().ending.is_some() {
            return assert_eq!(run.snapshot().game.phase(), Phase::Won);
        }
        if run.snapshot().game.tally().is_some() {
            run.act(Command::MoveOn).unwrap();
        }
        let input = pilot.input(run.snapshot().game);
        run.tick(Duration::from_millis(8), || input, |_, _| {}).unwrap();
    }
    panic!("the run never ends");
}

/// The state of the run that another copy would carry on with.
fn on_disk(machine: &Machine) -> String {
    other_copy(machine).resume(None).unwrap().snapshot().game.snapshot()
}

#[test]
fn a_run_saves_itself_every_two_seconds() {
    let (bricks, machine) = first_start();
    let mut run = bricks.start(LevelSet::campaign(), 0).unwrap();
    let mut states = Vec::new();
    for _ in 0..60 {
        states.push(run.snapshot().game.snapshot());
        let saved = on_disk(&machine);
        assert!(states.iter().rev().take(20).any(|state| *state == saved));
        play_frame(&mut run).unwrap();
    }
    assert_ne!(on_disk(&machine), states[0]);
}

#[test]
fn a_pause_saves_and_stands_still_and_a_ball_in_flight_gets_a_countdown() {
    let (bricks, machine) = first_start();
    let mut run = bricks.start(LevelSet::campaign(), 0).unwrap();
    assert!(run.snapshot().is_serving);
    for _ in 0..3 {
        play_frame(&mut run).unwrap();
    }
    assert!(!run.snapshot().is_serving && !run.snapshot().is_saved);

    run.act(Command::Pause).unwrap();
    assert_eq!(play_frame(&mut run).unwrap(), 0);
    assert!(run.snapshot().is_saved);
    assert_eq!(on_disk(&machine), run.snapshot().game.snapshot());
    assert_eq!(other_copy(&machine).resume(None).unwrap().snapshot().countdown, Some(3));

    run.act(Command::Resume).unwrap();
    let still_frames = (0..99).take_while(|_| play_frame(&mut run).unwrap() == 0).count();
    assert_eq!(still_frames, 15);
}

#[test]
fn a_win_is_ranked_at_once_and_can_then_be_named() {
    let (bricks, machine) = first_start();
    let mut run = bricks.start(short_set(), 0).unwrap();
    win(&mut run);
    let (points, other) = (run.snapshot().game.score(), other_copy(&machine));
    let recorded = || -> Vec<_> {
        other.high_scores.all().unwrap().into_iter().map(|high| (high.name, high.score)).collect()
    };
    assert_eq!(recorded(), [("Player".to_owned(), points)]);
    assert_eq!(other.high_scores.all().unwrap()[0].ended_at, machine.services.clock.timestamp());
    assert!(other.saved_run(None).unwrap().is_none());

    run.act(Command::NameScore("Ann".to_owned())).unwrap();
    run.act(Command::RecordAgain).unwrap();
    assert_eq!(recorded(), [("Ann".to_owned(), points)]);
    assert_eq!(run.snapshot().ending.unwrap().own_score().unwrap().name, "Ann");
    assert_eq!(bricks.start_again(&run).unwrap().snapshot().best, Some(points));
    assert_eq!(bricks.high_scores.campaign_best().unwrap(), None);
}

#[test]
fn a_cheat_costs_the_ranking_unless_it_is_refused() {
    let (bricks, _machine) = first_start();
    let mut run = bricks.start(short_set(), 0).unwrap();
    let refused = run.act(Command::Cheat('9'));
    assert!(matches!(refused, Err(Failure::Cheat(CheatError::NoSuchLevel(9)))));
    assert!(!run.snapshot().game.cheated());

    run.act(Command::Cheat('L')).unwrap();
    win(&mut run);
    assert!(run.snapshot().ending.unwrap().own_score().is_none());
    assert_eq!(bricks.high_scores.all().unwrap(), []);
}

#[test]
fn only_the_campaign_has_levels_that_must_be_earned() {
    let (bricks, _machine) = first_start();
    assert!(bricks.start(LevelSet::campaign(), 2).unwrap().snapshot().game.cheated());
    let open = bricks.open_levels("Campaign").unwrap();
    assert!(open.contains(0) && !open.contains(2));
    let two_levels = set("Two", "Bricks:\n11\nBricks:\n22");
    assert!(!bricks.start(two_levels, 1).unwrap().snapshot().game.cheated());
}

#[test]
fn a_play_test_leaves_nothing_behind() {
    let (bricks, _machine) = first_start();
    let mut run = bricks.play_test(level("1 1 1"));
    run.act(Command::Pause).unwrap();
    assert!(run.snapshot().is_trial && bricks.saved_run(None).unwrap().is_none());
    run.act(Command::Resume).unwrap();
    win(&mut run);
    assert_eq!(bricks.high_scores.all().unwrap(), []);
}

#[test]
fn a_run_gives_way_to_the_one_that_another_copy_has_started() {
    let (bricks, machine) = first_start();
    let mut run = bricks.start(short_set(), 0).unwrap();
    play_frame(&mut run).unwrap();
    let (other, mut hard) = (other_copy(&machine), Options::default());
    hard.difficulty = Difficulty::Hard;
    other.set_options(hard).unwrap();
    other.start(short_set(), 0).unwrap();

    play_frame(&mut run).unwrap();
    assert!(matches!(run.act(Command::Pause), Err(Failure::Replaced)));
    assert!(run.snapshot().is_paused && run.snapshot().is_saved);
    assert_eq!(run.snapshot().game.options(), hard);
}

#[test]
fn a_run_that_another_copy_has_ended_is_not_brought_back() {
    let (bricks, machine) = first_start();
    let mut run = bricks.start(short_set(), 0).unwrap();
    win(&mut other_copy(&machine).resume(None).unwrap());

    run.act(Command::Cheat('L')).unwrap();
    assert!(matches!(play_frame(&mut run), Err(Failure::EndedElsewhere)));
    run.act(Command::Pause).unwrap();
    assert!(bricks.resume(Some("Short")).is_err_and(|error| error.to_string().contains("ended")));
}

#[test]
fn a_run_that_cannot_reach_the_disk_says_so_until_it_can() {
    let (bricks, machine) = first_start();
    // With a folder in its place, the lock that every start takes can't be written.
    let lock = machine.folder.path().join("tilery.lock");
    std::fs::create_dir(&lock).unwrap();
    let mut run = bricks.start(LevelSet::campaign(), 0).unwrap();
    play_frame(&mut run).unwrap();
    assert!(matches!(run.act(Command::Pause), Err(Failure::Database(_))));
    assert!(run.snapshot().is_paused && !run.snapshot().is_saved);

    std::fs::remove_dir(lock).unwrap();
    run.act(Command::Pause).unwrap();
    assert!(run.snapshot().is_saved);
    assert_eq!(on_disk(&machine), run.snapshot().game.snapshot());
}

#[test]
fn a_saved_level_is_listed_and_never_takes_the_name_of_another_set() {
    let (Bricks { library, own_levels, .. }, _machine) = first_start();
    let (path, wall) = (own_levels.unused_path("Up/down"), level("1 2 1"));
    assert!(path.ends_with("My levels/Up-down.txt"));
    assert!(library.save(&path, &Level::empty(3, 3)).is_err() && !path.exists());
    library.save(&path, &wall).unwrap();
    for file in ["Campaign.txt", "Four Worlds.txt", "wall10.txt", "wall2.txt", "wall2.lvl"] {
        library.save(&library.folder().join(file), &wall).unwrap();
    }

    let mut sets = library.sets();
    sets.retain(|set| set.origin != Origin::LBreakout);
    let names: Vec<&str> = sets.iter().map(|set| set.name.as_str()).collect();
    let own = ["Campaign 2", "Four Worlds 2", "My levels", "wall2", "wall2 2", "wall10"];
    assert_eq!(names.split_at(2), (&["Campaign", "Four Worlds"][..], &own[..]));
    assert_eq!(sets[4].loaded().as_ref().unwrap().set.levels()[0].grid, wall.grid);
}

#[test]
fn an_own_set_called_classic_is_told_from_the_built_in_one() {
    let (Bricks { library, .. }, _machine) = first_start();
    library.save(&library.folder().join("Classic.txt"), &level("1")).unwrap();
    let sets = library.sets();
    let titles = sets.iter().map(|set| tilery_session::bricks::set_title(&set.name));
    let classics: Vec<_> = titles.filter(|title| title.starts_with("Classic")).take(2).collect();
    assert_eq!(classics, ["Classic", "Classic (yours)"]);
}

#[test]
fn a_draft_outlasts_the_program_until_it_is_saved_or_discarded() {
    let (bricks, machine) = first_start();
    let mut keeper = bricks.drafts.keeper();
    keeper.follow(&Draft::new(level("1"))).unwrap();
    assert!(bricks.drafts.latest().unwrap().is_none());
    keeper.follow(&Draft::unsaved(level("1 1"))).unwrap();
    keeper.follow(&Draft::unsaved(level("1 2"))).unwrap();

    let drafts = other_copy(&machine).drafts;
    let (mut draft, mut keeper) = drafts.carry_on(drafts.latest().unwrap().unwrap());
    assert_eq!(draft.level().grid, level("1 2").grid);
    draft.mark_saved();
    keeper.finish(&draft).unwrap();
    assert!(drafts.latest().unwrap().is_none());

    keeper.finish(&Draft::unsaved(level("3"))).unwrap();
    drafts.discard(&drafts.latest().unwrap().unwrap()).unwrap();
    assert!(drafts.latest().unwrap().is_none());
}

#[test]
fn each_best_of_a_level_is_kept_by_itself_and_a_cheat_earns_none() {
    let (bricks, _machine) = first_start();
    let bests = |difficulty| bricks.high_scores.bests("Four Worlds", difficulty).unwrap();
    let mut tallies = Vec::new();
    for try_number in 0..6 {
        let (mut run, mut pilot) =
            (bricks.start(LevelSet::worlds(), 0).unwrap(), Autopilot::default());
        let before = bests(Difficulty::Normal).remove(&0);
        if try_number == 0 {
            run.act(Command::Cheat('L')).unwrap();
        }
        while run.snapshot().game.tally().is_none() {
            let input = pilot.input(run.snapshot().game);
            run.tick(Duration::from_millis(8), || input, |_, _| {}).unwrap();
        }
        let tally = run.snapshot().game.tally().unwrap();
        let beaten = before.map(|best| Beaten {
            score: tally.score > best.score,
            time: tally.seconds < best.seconds,
        });
        assert_eq!(
            (run.snapshot().beaten, before.is_some()),
            (beaten.unwrap_or_default(), try_number > 1)
        );
        tallies.extend((try_number > 0).then_some(tally));
    }
    let best = bests(Difficulty::Normal)[&0];
    assert_eq!(Some(best.score), tallies.iter().map(|tally| tally.score).max());
    assert_eq!(Some(best.seconds), tallies.iter().map(|tally| tally.seconds).reduce(f32::min));
    assert!(bests(Difficulty::Easy).is_empty());
}

#[test]
fn a_level_that_was_typed_by_hand_can_be_moved_but_is_never_rewritten() {
    let (Bricks { own_levels, .. }, _machine) = first_start();
    let made = own_levels.add(&level("1 1")).unwrap();
    let (typed, text) = (made.with_file_name("a.txt"), "// Keep me\nBricks:\nr\n");
    std::fs::write(&typed, text).unwrap();
    let paths = || Vec::from_iter(own_levels.all().into_iter().map(|own| own.path));
    assert_eq!(paths(), [made.clone(), typed.clone()]);
    own_levels.shift(&typed, -5).unwrap();
    assert_eq!(paths(), [typed.clone(), made]);
    assert!(own_levels.rename(&typed, "Other").is_err());
    assert_eq!(std::fs::read_to_string(typed).unwrap(), text);
}
