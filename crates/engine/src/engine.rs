//! The engine itself: what it is made from, and its answers that need no search.

use std::fmt;
use std::sync::Arc;

use tilery_crossword::{Illegal, Move, SeatView};
use tilery_lexicon::Lexicon;
use tilery_tiles::{Rack, TileSet};

use crate::Damaged;
use crate::data::EngineData;
use crate::equity::EquityTable;
use crate::index::AnagramIndex;
use crate::position::{ALL_LINES, CompactMove, CompactRack, RatedMove};
use crate::searcher::Searcher;
use crate::tables::{self, EIGHTHS, Tables};

/// The computer player for one word list and tile set. Clones share everything, and any number of
/// threads can use one at once.
///
/// Every [`SeatView`] that it is given must be of a game with those tiles.
#[derive(Clone)]
pub struct Engine {
    pub(crate) data: Arc<EngineData>,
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
    fn new(RatedMove { equity, mv }: RatedMove, rack: CompactRack) -> Self {
        Self {
            mv: mv.to_move(rack),
            score: mv.score,
            leave: rack.without(mv.used).to_tiles().into(),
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
        Self { data: Arc::new(EngineData::new(words, tiles)) }
    }

    /// Builds the index of words by their letters, unless it is there, for this engine and its clones.
    pub fn build_index(&self) {
        self.data.index_or_build();
    }

    /// The index as bytes to cache. It is built first if need be.
    pub fn index_bytes(&self) -> Vec<u8> {
        self.data.index_or_build().to_bytes(&self.data.words)
    }

    /// Takes the index from what [`Self::index_bytes`] gave for the same words.
    pub fn load_index(&self, bytes: &[u8]) -> Result<(), Damaged> {
        let index = AnagramIndex::from_bytes(bytes, &self.data.words)?;
        self.data.index.get_or_init(|| index);
        Ok(())
    }

    /// This engine with the tables of a [`Training`](crate::Training) on the same tiles.
    pub fn with_tables(&self, bytes: &[u8]) -> Result<Self, Damaged> {
        Ok(self.using(Tables::from_bytes(bytes, &self.data.tiles)?))
    }

    pub(crate) fn using(&self, tables: Tables) -> Self {
        Self { data: Arc::new(self.data.with_tables(tables)) }
    }

    /// This engine for games in which all of `words` are valid, though it was made with only some of
    /// them. It still plays, advises and expects no others, but a review accepts them all.
    #[must_use]
    pub fn accepting(&self, words: &Lexicon) -> Self {
        let mut data = EngineData::clone(&self.data);
        data.accepted = Some(words.respelled(data.tiles.alphabet()));
        Self { data: Arc::new(data) }
    }

    /// The words that are valid, spelled in the engine's tiles.
    pub fn words(&self) -> &Lexicon {
        self.data.accepted.as_ref().unwrap_or(&self.data.words)
    }

    /// The tile set.
    pub fn tiles(&self) -> &TileSet {
        &self.data.tiles
    }

    /// A number that differs between tile sets that need different tables, to name a file by.
    pub fn tiles_fingerprint(&self) -> u64 {
        tables::fingerprint(&self.data.tiles)
    }

    /// The best `count` moves by equity, best first. Of two first plays that mirror each other, only
    /// the one across is listed.
    pub fn top_moves(&self, view: &SeatView, count: usize) -> Vec<Ranked> {
        let mut searcher = Searcher::new(&self.data);
        let (state, rack) = searcher.read_view(view);
        let top = searcher.top(&state, state.board.distinct_lines(), rack, count);
        top.into_iter().map(|rated| Ranked::new(rated, rack)).collect()
    }

    /// Every legal move once: the plays, then the exchanges, each best first, and last the pass.
    pub fn all_moves(&self, view: &SeatView) -> Vec<Ranked> {
        let mut searcher = Searcher::new(&self.data);
        let (state, rack) = searcher.read_view(view);
        let mut all = searcher.top(&state, ALL_LINES, rack, usize::MAX);
        all.sort_by_key(|RatedMove { mv, .. }| (!mv.is_play(), mv.used == 0));
        all.into_iter().map(|rated| Ranked::new(rated, rack)).collect()
    }

    /// The evaluation of any move that the rules allow, whether or not its words are in the list.
    pub fn evaluate(&self, view: &SeatView, mv: &Move) -> Result<Ranked, Illegal> {
        let mv = CompactMove::checked(view, mv)?;
        let (state, rack) = Searcher::new(&self.data).read_view(view);
        Ok(Ranked::new(EquityTable::new(&self.data, &state, rack).rate(mv), rack))
    }

    /// The chance, from 0 to 1, that the player on turn wins, by the scores and the number of tiles
    /// unseen. A draw counts as half. The rack and the board are not looked at.
    pub fn win_chance(&self, view: &SeatView) -> f32 {
        let (state, _) = Searcher::new(&self.data).read_view(view);
        self.data.tables.win_chances.chance_of(0, &state, &state.scores.map(|score| score as f32))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Engine").field(&self.data.words).field(&self.data.tiles.name()).finish()
    }
}
