//! `tilery serve` with 200 games and 600 connected guests, on the loopback address. It needs Linux.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/serve/client.rs"]
mod client;

use std::collections::HashMap;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use client::{Host, Link};
use serde_json::json;
use tilery_crossword::Position;
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_session::crossword::Line;
use tilery_tiles::{Rng, TileSet};

const GAMES: usize = 200;
const PLAYERS: [&str; 3] = ["Ann", "Ben", "Cy"];
const TURNS: usize = 18;
/// Each game has a move this often, on average. People take a minute.
const PACE: Duration = Duration::from_secs(2);
const IDLE: Duration = Duration::from_secs(30);

/// A game, and one of its revisions.
type Moment = (usize, usize);

fn main() {
    let folder = tempfile::tempdir().expect("a folder");
    let mut program = Command::new(env!("CARGO_BIN_EXE_tilery"));
    program.env("TILERY_DATA_DIR", folder.path());
    let host = Host::start(program, &[]);
    let new_game = |seed| host.new_game(&json!({ "players": PLAYERS, "seed": seed }));
    let games: Vec<Vec<Link>> = (0..GAMES).map(new_game).collect();
    let alone = idle_percent(&host);

    let (arrived, arrivals) = mpsc::channel();
    for (game, links) in games.iter().enumerate() {
        for (seat, link) in links[..PLAYERS.len()].iter().enumerate() {
            let (mut states, arrived) = (link.events(), arrived.clone());
            states.next().expect("a first state");
            thread::spawn(move || {
                states.try_for_each(|state| {
                    arrived.send(((game, revision(&state)), seat, Instant::now()))
                })
            });
        }
    }

    let engine = Engine::new(&Lexicon::english(), &TileSet::english());
    let sent: HashMap<Moment, Instant> = thread::scope(|scope| {
        let engine = &engine;
        let playing = games
            .iter()
            .enumerate()
            .map(|(game, links)| scope.spawn(move || play(game, links, engine)));
        let playing: Vec<_> = playing.collect();
        playing.into_iter().flat_map(|game| game.join().expect("it was played")).collect()
    });

    let with_guests = idle_percent(&host);

    let to_others =
        arrivals.try_iter().filter(|&((_, revision), seat, _)| (seat + 1) % 3 != revision % 3);
    let mut delays: Vec<_> =
        to_others.filter_map(|(moment, _, at)| Some(at - *sent.get(&moment)?)).collect();
    assert_eq!(delays.len(), 2 * sent.len(), "each move reached both others once");
    delays.sort_unstable();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize];
    println!("{} moves in {GAMES} games, from sending one until another guest has it:", sent.len());
    println!("  median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}", at(0.5), at(0.99), at(1.0));
    println!("The host's peak memory: {} MB", peak_kilobytes(&host) * 1024 / 1_000_000);
    println!(
        "Its processor when idle: {alone:.2}%, or {with_guests:.2}% with every guest connected"
    );
}

/// Makes the best move for each player in turn. Returns when each was sent.
fn play(game: usize, links: &[Link], engine: &Engine) -> Vec<(Moment, Instant)> {
    let (mut rng, mut sent) = (Rng::from_seed(game as u64), Vec::new());
    for turn in 0..TURNS {
        let link = &links[turn % PLAYERS.len()];
        thread::sleep(PACE.mul_f64(2.0 * rng.fraction()));
        let state = link.state();
        if state["over"] == true {
            break;
        }
        let view =
            Position::from_cgp(state["cgp"].as_str().expect("text"), None).expect("CGP").view();
        let line = Line::of_move(&engine.top_moves(&view, 1)[0].mv, &view);
        sent.push(((game, turn + 1), Instant::now()));
        link.post("/act", &json!({ "revision": turn, "line": line })).ok();
    }
    sent
}

/// Parsing all 600 streams would take the processor from the host.
fn revision(state: &str) -> usize {
    let (_, rest) = state.split_once(r#""revision":"#).expect("a revision");
    rest[..rest.find(',').expect("more")].parse().expect("a number")
}

fn about(host: &Host, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", host.child.id())).expect("Linux")
}

fn idle_percent(host: &Host) -> f64 {
    thread::sleep(Duration::from_secs(1));
    let before = processor_time(host);
    thread::sleep(IDLE);
    100.0 * (processor_time(host) - before).as_secs_f64() / IDLE.as_secs_f64()
}

fn processor_time(host: &Host) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = about(host, "stat");
    let ticks =
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u32>().expect("a number"));
    TICK * ticks.sum()
}

fn peak_kilobytes(host: &Host) -> u64 {
    let status = about(host, "status");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("a peak");
    peak.trim_end_matches("kB").trim().parse().expect("a number")
}
