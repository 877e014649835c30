//! Games to test on: English ones, and ones with random tiles, words and boards.

use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{Game, Layout, Level, Move, Position, Seat, Setup, Square, Style};
use tilery_engine::{Engine, Limits};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rng, TileKind, TileSet};

use crate::ENGLISH;

/// An engine, and the board that it plays on.
pub struct World {
    pub engine: Engine,
    pub layout: Layout,
}

impl World {
    pub fn english() -> Self {
        Self { engine: ENGLISH.clone(), layout: Layout::default() }
    }

    /// From 4 to 63 letters, up to 5 blanks, and points and premiums up to their limits.
    pub fn random(rng: &mut Rng) -> Self {
        let letters = [4, 7, 12, 26, 40, 63][rng.below(6)];
        let most_points = [1, 10, 10, TileSet::MAX_POINTS as usize][rng.below(4)];
        let spellings = ('A'..='Z').chain('А'..='Я').chain('Ա'..='Ֆ').take(letters);
        let kind = |letter: char| TileKind {
            letter: letter.into(),
            count: (50 / letters + rng.below(3)) as u32,
            points: rng.below(most_points + 1) as u32,
        };
        let kinds: Vec<_> = spellings.map(kind).collect();
        let tiles = TileSet::new("random", &kinds, rng.below(6) as u32).expect("a sound set");

        let mut words = Vec::new();
        for (length, count) in (2..=15).zip([letters * letters / 4, 300, 200].into_iter().cycle()) {
            let mut letter = |_| kinds[rng.below(letters)].letter.as_str();
            let count = count.min(letters.saturating_pow(length) / 3).min(30 * letters);
            words.extend((0..count).map(|_| (0..length).map(&mut letter).collect::<String>()));
        }
        let words = Lexicon::from_words("random", tiles.alphabet(), words);

        let marks = [&b"........dtqDTQ"[..], b"...........dD", b".", b"QQQq"][rng.below(4)];
        let mut mark = |_| char::from(marks[rng.below(marks.len())]);
        let row = |_| (0..Square::SIDE).map(&mut mark).chain(['\n']).collect::<String>();
        let layout = (0..Square::SIDE).map(row).collect::<String>().parse().expect("a layout");
        Self { engine: Engine::new(&words, &tiles), layout }
    }

    pub fn start(&self, players: usize, seed: u64) -> Game {
        let mut position = Position::new(Arc::new(self.engine.tiles().clone()), players);
        (position.layout, position.rules.style) = (self.layout.clone(), Style::Tournament);
        resume(&position, seed)
    }

    /// Makes a move, which must be legal.
    pub fn act(&self, game: &mut Game, mv: &Move) {
        let position = game.position();
        if let Err(refusal) = game.act(mv.clone().into(), Duration::ZERO, self.engine.words()) {
            panic!("{mv:?} in {position}: {refusal}");
        }
    }

    /// The position before each turn of a game between two experts.
    pub fn positions(&self, seed: u64) -> Vec<Position> {
        let (mut game, mut positions) = (self.start(2, seed), Vec::new());
        while !game.is_over() {
            positions.push(game.position());
            let best = self.engine.choose(&game.view(), Level::Expert, &Limits::default());
            self.act(&mut game, &best);
        }
        positions
    }

    /// Positions from such games that have that many tiles in the bag.
    pub fn with_bag(&self, bag: usize) -> impl Iterator<Item = Position> {
        let found = move |position: &Position| position.view().bag == bag;
        (0..).filter_map(move |seed| self.positions(seed).into_iter().find(found))
    }
}

/// A game that goes on from `position`, and draws as `seed` says.
pub fn resume(position: &Position, seed: u64) -> Game {
    let seats = vec![Seat::computer(Level::Expert); position.hands.len()];
    Game::new(Setup::new(seats, Some(0), position, seed).expect("enough tiles")).expect("a setup")
}
