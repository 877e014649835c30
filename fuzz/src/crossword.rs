//! Using positions, records and games of Crossword as the program does.

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use tilery_crossword::{Action, Event, Game, Position, Record, Seat, Setup};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_tiles::{Letter, TileSet};

use crate::accepted;

/// An engine that knows every word of two letters, and a few long ones, in any alphabet.
pub fn new_engine(tiles: &TileSet) -> Engine {
    let letters: Vec<Letter> = tiles.alphabet().letters().collect();
    let pairs = letters.iter().flat_map(|&a| letters.iter().map(move |&b| vec![a, b]));
    let long = (3..=15).map(|length| letters.iter().copied().cycle().take(length).collect());
    let words = pairs.chain(long).map(|word| tiles.alphabet().word(&word));
    Engine::new(&Lexicon::from_words("short", tiles.alphabet(), words), tiles)
}

/// An engine for `tiles`, unless making one would take most of the fuzzer's time.
pub fn engine(tiles: &TileSet) -> Option<Engine> {
    static BUILT_IN: LazyLock<Vec<TileSet>> =
        LazyLock::new(|| TileSet::languages().filter_map(TileSet::built_in).collect());
    static MADE: Mutex<Vec<Engine>> = Mutex::new(Vec::new());
    if !BUILT_IN.contains(tiles) {
        return (tiles.alphabet().letters().len() <= 5).then(|| new_engine(tiles));
    }
    let mut made = MADE.lock().unwrap();
    let known = made.iter().find(|engine| engine.tiles() == tiles).cloned();
    known.or_else(|| Some(made.push_mut(new_engine(tiles)).clone()))
}

pub fn seats(count: usize) -> Vec<Seat> {
    (0..count).map(|seat| Seat::person(&format!("Player {seat}"))).collect()
}

/// The game that begins at `position`, if one can.
pub fn start(position: &Position, seed: u64) -> Option<Game> {
    let setup = accepted(Setup::new(seats(position.hands.len()), None, position, seed))?;
    Some(Game::new(setup).expect("a new setup is sound"))
}

/// Plays some turns, and requires that the game can be saved, exported and taken back.
pub fn play(game: &mut Game, turns: usize) {
    if let Some(engine) = engine(game.setup().tiles()) {
        for _ in 0..turns {
            if game.is_over() {
                break;
            }
            let view = game.view();
            engine.win_chance(&view);
            let action = match game.awaits_acceptance() {
                true => Action::Challenge,
                false => engine.top_moves(&view, 1).remove(0).mv.into(),
            };
            game.act(action, Duration::from_secs(70), engine.words()).expect("its move is legal");
        }
    }
    assert!(game.ranks().contains(&1));
    game.best_play(0);
    assert_eq!(load(&save(game)).as_ref(), Some(&*game));
    let tiles = Some(&**game.setup().tiles());
    accepted(Position::from_cgp(&game.position().to_string(), tiles));
    accepted(Record::from_gcg(&game.record().to_string(), tiles));
    export(&game.record());
    export(&game.record_seen_by(Some(game.on_turn())));
    assert_eq!(game.can_undo(), game.clone().undo().is_ok());
}

/// Requires that an export gives back all that the stored form does. That may be nothing, for the
/// record of a damaged save.
pub fn export(record: &Record) {
    let read = |text: &str| accepted(Record::from_gcg(text, None)).map(|imported| imported.record);
    let exported = record.export().text;
    if let Some(stored) = read(&record.to_string()).filter(|stored| stored == record) {
        assert_eq!(read(&exported), Some(stored), "{exported}");
    }
}

/// The setup and the events that the store keeps, as one JSON text.
pub fn save(game: &Game) -> Vec<u8> {
    serde_json::to_vec(&(game.setup(), game.events())).unwrap()
}

pub fn load(save: &[u8]) -> Option<Game> {
    let (setup, events): (Setup, Vec<Event>) = accepted(serde_json::from_slice(save))?;
    let mut game = accepted(Game::new(setup))?;
    events.into_iter().try_for_each(|event| accepted(game.replay(event)))?;
    Some(game)
}
