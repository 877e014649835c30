//! A copy of this test program plays through the window, and is killed at a random moment.
//!
//! `TILERY_KILLS` sets how often.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tilery_session::wording::count;
use tilery_store::Store;
use tilery_tiles::Rng;

use super::*;

const LEVELS: &str = "Bricks:\n1*1\n121\nBricks:\n2*2\n*1*";
/// A frame of a test is a tenth of a second of play, so these are two seconds and the frame itself.
const MOST_FRAMES_LOST: usize = 21;
/// Set for the copy, and the start of each line that it prints.
const VICTIM: &str = "TILERY_VICTIM";

/// Plays to the win screen, and calls `look` at the start and after each frame.
fn play(mut look: impl FnMut(&mut Window)) -> Window {
    let mut window = Window::new(1);
    drop_file(&mut window, "short.txt", LEVELS);
    for frame in 0..2000 {
        look(&mut window);
        if window.shows("You win!") {
            return window;
        }
        play_frame(&mut window, frame, under_the_ball);
    }
    panic!("the game was not won");
}

/// All that a store holds of the game.
#[derive(Debug, PartialEq)]
struct Kept {
    run: Option<String>,
    scores: Vec<u64>,
}

impl Kept {
    fn by(store: &Store) -> Self {
        Self {
            run: store.bricks_run(None).unwrap().map(|(_, game)| game.snapshot()),
            scores: store.bricks_scores().unwrap().iter().map(|score| score.score).collect(),
        }
    }
}

/// What is kept after each frame of an undisturbed game, which never lags far behind the screen.
fn kept_after_each_frame() -> Vec<Kept> {
    let (mut kept, mut shown) = (Vec::new(), Vec::new());
    play(|window| {
        let store = &window.saved();
        let level = (1..=2).rfind(|level| window.shows(&format!("Level {level}")));
        let left = (0..=6).find(|&left| window.shows(&format!("{} left", count(left, "brick"))));
        shown.push(level.zip(left));
        match store.bricks_run(None).unwrap() {
            Some((_, game)) => {
                let saved = Some((game.level_index() + 1, game.bricks_left()));
                assert!(shown.iter().rev().take(MOST_FRAMES_LOST).any(|&shown| shown == saved));
            }
            None => assert_eq!(store.bricks_scores().unwrap()[0].bricks, 12),
        }
        kept.push(Kept::by(store));
    });
    kept
}

/// Kills a copy `delay` after its frame `frames`. Returns its data folder once for each frame shown.
fn kill_after(frames: usize, delay: Duration) -> Vec<PathBuf> {
    let mut copy = Command::new(std::env::current_exe().unwrap())
        .args(["a_kill_costs_at_most_two_seconds_of_play", "--nocapture"])
        .env(VICTIM, "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(copy.stdout.take().unwrap()).lines().map_while(Result::ok);
    let mut printed = lines.filter_map(|line| Some(line.split_once(VICTIM)?.1.into()));
    let mut shown: Vec<PathBuf> = printed.by_ref().take(frames).collect();
    std::thread::sleep(delay);
    copy.kill().unwrap();
    copy.wait().unwrap();
    shown.extend(printed);
    shown
}

#[test]
fn a_kill_costs_at_most_two_seconds_of_play() {
    if std::env::var_os(VICTIM).is_some() {
        let _open = play(|window| {
            println!("{VICTIM}{}", window.shell().services.files.data_folder().display())
        });
        // Ending by itself would remove the data folder.
        std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
        return;
    }
    let started = Instant::now();
    let kept = kept_after_each_frame();
    let frame = started.elapsed() / kept.len() as u32;
    let before_a_save: Vec<usize> = (1..kept.len()).filter(|&n| kept[n] != kept[n - 1]).collect();

    let kills = std::env::var("TILERY_KILLS").map_or(6, |count| count.parse().unwrap());
    for mut rng in (0..kills).map(Rng::from_seed) {
        // Few frames write, so half of the kills aim at one that does.
        let frames = match rng.below(2) {
            0 => *rng.pick(&before_a_save).unwrap(),
            _ => 1 + rng.below(kept.len()),
        };
        let shown = kill_after(frames, frame.mul_f64(2.0 * rng.fraction()));
        let store = Store::open(&shown[0]).unwrap();
        assert_eq!((store.rescue(), store.unsaved_because()), (None, None));
        store.back_up(jiff::civil::Date::MAX).expect("every page is sound");
        let found = Kept::by(&store);
        assert!(kept[shown.len() - 1..].iter().take(2).any(|kept| *kept == found), "{found:?}");
        drop(store);
        std::fs::remove_dir_all(&shown[0]).unwrap();
    }
}
