//! A game with a move a line, each read both as notation and as a player types it.
#![no_main]

use std::sync::LazyLock;
use std::time::Duration;

use tilery_crossword::{Game, Move, Position, Typed};
use tilery_fuzz::{accepted, crossword};

/// Any word stands until it is challenged, so most moves that can be read are also played.
static GAMES: LazyLock<[Game; 3]> = LazyLock::new(|| {
    [("AEINST?", "english"), ("AC[CH]HÑ??", "spanish"), ("AL[L·L]N[NY]Ç?", "catalan")].map(
        |(rack, tiles)| {
            let cgp = format!("{}15 {rack}/ 0/0 0 ld {tiles}; cr double;", "15/".repeat(14));
            crossword::start(&Position::from_cgp(&cgp, None).unwrap(), 1).unwrap()
        },
    )
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut game = GAMES[text.len() % GAMES.len()].clone();
    let engine = crossword::engine(game.setup().tiles()).unwrap();
    for line in text.lines().take(12) {
        let view = game.view();
        let alphabet = view.tiles.alphabet();
        let typed = accepted(Typed::parse(line, &view)).map(|typed| match typed {
            Typed::Play(play) => Move::Play(play),
            Typed::Tile(square, face) => Move::Play(vec![(square, face)].into()),
        });
        for mv in typed.into_iter().chain(accepted(Move::parse(line, &view.board, alphabet))) {
            let written = view.notation(&mv);
            if accepted(view.check(&mv, None)).is_some() {
                assert_eq!(Move::parse(&written, &view.board, alphabet).as_ref(), Ok(&mv));
                accepted(game.act(mv.into(), Duration::ZERO, engine.words()));
            }
        }
    }
    crossword::export(&game.record());
});
