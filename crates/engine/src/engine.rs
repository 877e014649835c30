//! The engine itself: what it is made from, and its answers that need no search.

use std::fmt;
use std::sync::{Arc, OnceLock};

use tilery_crossword::{Illegal, Move, SeatView};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, Tile, TileSet};

use crate::Damaged;
use crate::board::{ALL_LINES, Action, Choice, Hand};
use crate::index::Index;
use crate::levels::Vocabulary;
use crate::searcher::Searcher;
use crate::value::{self, EIGHTHS, Tables, Worths};

/// The computer player for one word list and tile set. Clones share everything, and any number of
/// threads can use one at once.
///
/// Every [`SeatView`] that it is given must be of a game with those tiles.
#[derive(Clone)]
pub struct Engine {
    pub(crate) kit: Arc<Kit>,
}

/// What all searches share.
#[derive(Clone)]
pub(crate) struct Kit {
    pub words: Lexicon,
    pub tiles: Arc<TileSet>,
    pub points: [i32; Tile::KINDS],
    pub counts: [u16; Tile::KINDS],
    pub tables: Tables,
    pub index: Arc<OnceLock<Index>>,
    pub vocabulary: Arc<OnceLock<Vocabulary>>,
}

/// A move with its static evaluation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ranked {
    /// The move.
    pub mv: Move,
    /// Its points.
    pub score: i32,
    /// The tiles that it keeps, in order.
    pub leave: Rack,
    /// Its points plus what it does for the turns to come, which is mostly the value of its leave.
    pub equity: f32,
}

impl Ranked {
    fn new(Choice { equity, action }: Choice, hand: Hand) -> Self {
        Self {
            mv: action.to_move(hand),
            score: action.score,
            leave: hand.without(action.used).to_tiles().into(),
            equity: equity as f32 / EIGHTHS as f32,
        }
    }
}

impl Engine {
    /// An engine at full speed. The English tiles get the trained tables that are built in, and any
    /// others get general ones.
    pub fn new(words: &Lexicon, tiles: &TileSet) -> Self {
        let engine = Self::without_index(words, tiles);
        engine.build_index();
        engine
    }

    /// An engine that is ready at once, however long the list. It makes the same moves, but more
    /// slowly until it gets its index from [`Self::build_index`] or [`Self::load_index`].
    pub fn without_index(words: &Lexicon, tiles: &TileSet) -> Self {
        let words = words.respelled(tiles.alphabet());
        let kit = Kit {
            points: std::array::from_fn(|tile| tiles.points(Tile::from_index(tile)) as i32),
            counts: std::array::from_fn(|tile| tiles.count(Tile::from_index(tile)) as u16),
            tables: Tables::built_in(&words, tiles),
            tiles: Arc::new(tiles.clone()),
            index: Arc::default(),
            vocabulary: Arc::default(),
            words,
        };
        Self { kit: Arc::new(kit) }
    }

    /// Builds the index of words by their letters, unless it is there, for this engine and its clones.
    pub fn build_index(&self) {
        self.index();
    }

    /// The index as bytes to cache. It is built first if need be.
    pub fn index_bytes(&self) -> Vec<u8> {
        self.index().to_bytes(&self.kit.words)
    }

    /// Takes the index from what [`Self::index_bytes`] gave for the same words.
    pub fn load_index(&self, bytes: &[u8]) -> Result<(), Damaged> {
        let index = Index::from_bytes(bytes, &self.kit.words)?;
        self.kit.index.get_or_init(|| index);
        Ok(())
    }

    fn index(&self) -> &Index {
        self.kit.index.get_or_init(|| Index::of(&self.kit.words))
    }

    /// This engine with the tables of a [`Training`](crate::Training) on the same tiles.
    pub fn with_tables(&self, bytes: &[u8]) -> Result<Self, Damaged> {
        Ok(self.using(Tables::from_bytes(bytes, &self.kit.tiles)?))
    }

    pub(crate) fn using(&self, tables: Tables) -> Self {
        Self { kit: Arc::new(Kit { tables, ..Kit::clone(&self.kit) }) }
    }

    /// The word list, spelled in the engine's tiles.
    pub fn words(&self) -> &Lexicon {
        &self.kit.words
    }

    /// The tile set.
    pub fn tiles(&self) -> &TileSet {
        &self.kit.tiles
    }

    /// A number that differs between tile sets that need different tables, to name a file by.
    pub fn tiles_fingerprint(&self) -> u64 {
        value::fingerprint(&self.kit.tiles)
    }

    /// The best `count` moves by equity, best first. Of two first plays that mirror each other, only
    /// the one across is listed.
    pub fn top_moves(&self, view: &SeatView, count: usize) -> Vec<Ranked> {
        let mut searcher = Searcher::new(&self.kit);
        let (scene, hand) = searcher.scene(view);
        let top = searcher.top(&scene, scene.grid.distinct_lines(), hand, count);
        top.into_iter().map(|choice| Ranked::new(choice, hand)).collect()
    }

    /// Every legal move once: the plays, then the exchanges, each best first, and last the pass.
    pub fn all_moves(&self, view: &SeatView) -> Vec<Ranked> {
        let mut searcher = Searcher::new(&self.kit);
        let (scene, hand) = searcher.scene(view);
        let mut all = searcher.top(&scene, ALL_LINES, hand, usize::MAX);
        all.sort_by_key(|Choice { action, .. }| (!action.is_play(), action.used == 0));
        all.into_iter().map(|choice| Ranked::new(choice, hand)).collect()
    }

    /// The evaluation of any move that the rules allow, whether or not its words are in the list.
    pub fn evaluate(&self, view: &SeatView, mv: &Move) -> Result<Ranked, Illegal> {
        let action = action(view, mv)?;
        let (scene, hand) = Searcher::new(&self.kit).scene(view);
        Ok(Ranked::new(Worths::new(&self.kit, &scene, hand).choice(action), hand))
    }

    /// The chance, from 0 to 1, that the player on turn wins, by the scores and the number of tiles
    /// unseen. A draw counts as half. The rack and the board are not looked at.
    pub fn win_chance(&self, view: &SeatView) -> f32 {
        let (scene, _) = Searcher::new(&self.kit).scene(view);
        self.kit.tables.wins.chance_of(0, &scene, &scene.scores.map(|score| score as f32))
    }
}

/// A move of the player of `view`, once the rules have checked all but its words.
pub(crate) fn action(view: &SeatView, mv: &Move) -> Result<Action, Illegal> {
    let score = view.check(mv, None)?.total();
    let used = Hand::of(&view.rack).mask_of(&Hand::of(&mv.tiles())).unwrap_or_default();
    Ok(match mv {
        Move::Play(play) => Action { used, score, ..Action::placing(play, &view.board) },
        Move::Exchange(_) | Move::Pass => Action::exchange(used),
    })
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Engine").field(&self.kit.words).field(&self.kit.tiles.name()).finish()
    }
}
