//! The cost of a frame of Bricks, from input to triangles, and of opening the level chooser.

use divan::Bencher;
use tempfile::TempDir;
use tilery::bricks_bench::Headless;

fn main() {
    divan::main();
}

fn window() -> (Headless, TempDir) {
    let folder = TempDir::new().expect("a temporary folder");
    (Headless::new(folder.path()).expect("a new database"), folder)
}

fn crowded_game() -> (Headless, TempDir) {
    let (mut window, folder) = window();
    window.open_crowded_game().expect("the level is well formed");
    (window, folder)
}

/// The screen's first frame also draws each of its glyphs for the first time.
#[divan::bench(sample_count = 20, sample_size = 1)]
fn first_frame_of_the_screen(bencher: Bencher) {
    bencher.with_inputs(crowded_game).bench_local_refs(|(window, _)| window.frame());
}

/// Each sample is one of the next 300 frames: five seconds of play.
#[divan::bench(sample_count = 300, sample_size = 1)]
fn frame_with_50_balls_and_1000_bricks(bencher: Bencher) {
    let (mut window, _folder) = crowded_game();
    window.frame();
    bencher.bench_local(|| window.frame());
}

#[divan::bench(sample_count = 20, sample_size = 1)]
fn opening_the_chooser(bencher: Bencher) {
    bencher.with_inputs(window).bench_local_refs(|(window, _)| {
        window.open_chooser();
        window.frame()
    });
}
