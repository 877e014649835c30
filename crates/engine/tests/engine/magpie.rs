//! Exports, loaded by MAGPIE itself.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tilery_crossword::{
    Action, ChallengeRule, Clock, Face, Game, Move, Position, Record, Rules, Seat, Setup, Style,
};
use tilery_engine::Engine;
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rng, TileSet};

const GAMES: u64 = 200;
/// Each tile set, with a word list that MAGPIE has for it. It loads a game whatever its words are.
const LANGUAGES: [(&str, &str); 3] =
    [("english", "TWL06"), ("french", "FRA20"), ("catalan", "DISC2")];
const NAMES: [&str; 6] = ["Ann", "Zoë Lee", "#title", ">Ben: 8H", "100% | sure", "Computer (club)"];

/// An engine that plays English words with the tiles of `language`.
fn engine_for(language: &str) -> Engine {
    let tiles = TileSet::built_in(language).unwrap();
    Engine::new(&Lexicon::english().respelled(tiles.alphabet()), &tiles)
}

fn new_game(seed: u64, engine: &Engine, rng: &mut Rng) -> Game {
    let mut position = Position::new(engine.tiles().clone().into(), 2);
    position.rules = Rules::new(*rng.pick(Style::ALL).unwrap(), engine.tiles());
    position.rules.challenge = *rng.pick(ChallengeRule::ALL).unwrap();
    position.rules.clock = (rng.below(2) == 0).then(|| {
        let mut clock = Clock::new(5);
        clock.overtime_limit = (rng.below(3) == 0).then_some(2);
        clock
    });
    let first = rng.below(NAMES.len());
    let seats = [first, first + 1].map(|name| Seat::person(NAMES[name % NAMES.len()]));
    Game::new(Setup::new(seats.to_vec(), None, &position, seed).unwrap()).unwrap()
}

/// Mostly the best play, with challenges, phonies, exchanges and passes among them.
fn action(game: &Game, engine: &Engine, rng: &mut Rng) -> Action {
    let view = game.view();
    // A rack has at most 127 exchanges, and preferring them would end most games early.
    let mut moves = engine.top_moves(&view, 130).into_iter().map(|ranked| ranked.mv);
    let best = moves.find(|mv| mv.play().is_some()).unwrap_or(Move::Pass);
    match (rng.below(300), &best) {
        (0, _) => Action::Resign,
        (1..80, _) if game.can_challenge() => Action::Challenge,
        _ if game.awaits_acceptance() => Action::Accept,
        (80..90, _) => Move::Pass.into(),
        (90..105, _) => Move::Exchange(view.rack[..=rng.below(view.rack.len())].to_vec()).into(),
        (105..150, Move::Play(play)) => {
            let faces: Vec<Face> = play.placed().iter().rev().map(|&(_, face)| face).collect();
            Move::Play(play.placed().iter().map(|&(square, _)| square).zip(faces).collect()).into()
        }
        _ => best.into(),
    }
}

/// A game that is finished, broken off or passed out, with every rack, one seat's or none.
fn record(seed: u64, engine: &Engine) -> Record {
    let mut rng = Rng::from_seed(seed);
    let mut game = new_game(seed, engine, &mut rng);
    let (fate, turn) = (rng.below(8), rng.below(30));
    while !game.is_over() && (fate != 0 || game.events().len() < turn) {
        let is_stalling = fate == 1 && game.events().len() >= turn;
        let action = if is_stalling { Move::Pass.into() } else { action(&game, engine, &mut rng) };
        // An action that the rules refuse is simply not taken.
        game.act(action, Duration::from_secs(rng.below(50) as u64), engine.words()).ok();
    }
    let mut record = match rng.below(6) {
        0 => game.record_seen_by(Some(0)),
        1 => game.record_seen_by(None),
        _ => game.record(),
    };
    if let Some(entry) = record.entries.first_mut().filter(|_| rng.below(4) == 0) {
        entry.notes.push("Not #title material:\n>Ann: ACT 8G CAT +10 10\n#rack1 QI".to_owned());
        let labels = [("note", "Windy"), ("description", "Round 3,\nboard 1"), ("id", "17")];
        record.labels = labels.map(|(name, text)| (name.to_owned(), text.to_owned())).to_vec();
    }
    record
}

/// The scores that MAGPIE has after the last event, or else its complaint.
fn magpies_scores(folder: &Path, file: &Path, list: &str) -> Result<Vec<i32>, String> {
    let options = "-wmp false -threads 1 -hr false -savesettings false -shprompt false -mode sync";
    let script = folder.join("exports/commands");
    std::fs::write(&script, format!("load {}\ngoto end\n", file.display())).unwrap();
    let output = Command::new(folder.join("bin/magpie"))
        .current_dir(folder)
        .args(format!("set -lex {list} {options}").split(' '))
        .stdin(std::fs::File::open(script).unwrap())
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if let Some(error) = printed.find("(error") {
        return Err(printed[error..].lines().take(3).collect());
    }
    // Each board has the players beside its first two lines, of which the first names the columns.
    let last_board = printed.rfind("ＡＢＣＤＥＦ").unwrap_or(0);
    let score = |line: &str| line.split_whitespace().last()?.parse().ok();
    let scores = printed[last_board..].lines().take(2).map(score);
    scores.collect::<Option<_>>().ok_or(printed)
}

/// The folder has `bin/magpie` and its `data`. The exports are left in `exports` there.
#[test]
#[ignore = "needs MAGPIE's folder in TILERY_MAGPIE_DIR"]
fn magpie_loads_games_under_every_rule_to_their_final_scores() {
    let folder =
        PathBuf::from(std::env::var_os("TILERY_MAGPIE_DIR").unwrap()).canonicalize().unwrap();
    std::fs::create_dir_all(folder.join("exports")).unwrap();
    let engines = LANGUAGES.map(|(language, _)| engine_for(language));
    let mut failures = Vec::new();
    for seed in 0..GAMES {
        let language = (seed as usize % 10).saturating_sub(7);
        let record = record(seed, &engines[language]);
        let (exported, file) = (record.export(), folder.join(format!("exports/{seed}.gcg")));
        assert_eq!(Record::from_gcg(&exported.text, None).unwrap().record, record);
        assert!(exported.caveats.iter().all(|caveat| !caveat.contains("MAGPIE refuses")));
        std::fs::write(&file, exported.text).unwrap();
        let found = magpies_scores(&folder, &file, LANGUAGES[language].1);
        if found != Ok(record.scores()) {
            failures.push(format!("game {seed} ends {:?}: {found:?}", record.scores()));
        }
    }
    assert!(failures.is_empty(), "{} differ:\n{}", failures.len(), failures.join("\n"));
}
