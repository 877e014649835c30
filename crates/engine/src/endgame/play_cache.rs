//! The plays of both players throughout an endgame, cached line by line.
//!
//! A move changes a few lines, and the same changes recur all over the tree. So each line has a
//! key, a hash of all that its plays depend on. The plays are generated once for each key, and a
//! position's plays are gathered from the cache.

use rustc_hash::FxHashMap;

use crate::data::EngineData;
use crate::generate::MoveGenerator;
use crate::hash::{GOLDEN_RATIO, splitmix64};
use crate::position::{
    ALL_LINES, BLANK, CompactBoard, CompactMove, CompactRack, CrossChecks, LINES, Line, SUBSETS,
    bits,
};

/// A board, with the key of each line for each side. Key 0 means that there are no plays.
#[derive(Clone)]
pub(super) struct KeyedBoard {
    pub board: CompactBoard,
    line_keys: [[u64; LINES]; 2],
}

/// The tiles that one player had at the start. What they hold later is a canonical mask of those.
pub(super) struct StartingRack {
    /// The points of each subset.
    pub points: [i32; SUBSETS],
    /// The canonical mask of the same tiles as each mask.
    canonical: [u8; SUBSETS],
    /// The letters that the rack can play.
    letters: u64,
}

impl StartingRack {
    fn new(rack: CompactRack, data: &EngineData) -> Self {
        let letter = |&tile: &u8| if tile == BLANK { u64::MAX } else { 1 << tile };
        let subset = |mask: usize| rack.only(mask as u8);
        Self {
            points: std::array::from_fn(|mask| subset(mask).points(&data.points)),
            canonical: std::array::from_fn(|mask| rack.mask_of(&subset(mask)).unwrap_or(0)),
            letters: rack.iter().map(letter).fold(0, |letters, more| letters | more),
        }
    }

    /// What is left of `held` without the tiles of `used`.
    #[inline]
    pub(super) fn left(&self, held: u8, used: u8) -> u8 {
        self.canonical[usize::from(held ^ used) % SUBSETS]
    }

    #[inline]
    pub(super) fn points(&self, held: u8) -> i32 {
        self.points[usize::from(held) % SUBSETS]
    }

    /// A hash of all that this rack's plays along a line depend on. `salt` tells the lines and the
    /// sides apart. Letters that the rack lacks are left out of the cross-sets, so that fewer keys
    /// differ.
    #[inline]
    fn line_key(&self, salt: usize, line: &Line) -> u64 {
        let mix = |key: u64, part: u64| {
            let wide = u128::from(key ^ part) * u128::from(GOLDEN_RATIO);
            wide as u64 ^ (wide >> 64) as u64
        };
        let letters = u128::from_le_bytes(line.letters);
        let mut key = mix(mix(splitmix64(salt as u64 + 1), letters as u64), (letters >> 64) as u64);
        let (mut open, mut blanks) = (line.anchors, 0);
        for at in bits(line.occupied) {
            blanks |= u64::from(line.points[at] == 0) << at;
        }
        for at in bits(line.crossed) {
            let fitting = line.cross_sets[at] & self.letters;
            let points = if fitting == 0 { 0 } else { line.points[at] as u64 };
            open &= !(u16::from(fitting == 0) << at);
            key = mix(mix(key, fitting), points);
        }
        let shape = u64::from(line.crossed) << 32 | u64::from(line.anchors) << 16 | blanks;
        if open == 0 { 0 } else { mix(key, shape) }
    }
}

/// Where the plays for one key are, and which tiles they were generated for. They serve any part of
/// those.
#[derive(Clone, Copy)]
struct CachedPlays {
    start: u32,
    end: u32,
    held: u8,
}

pub(super) struct PlayCache<'a> {
    data: &'a EngineData,
    pub racks: [StartingRack; 2],
    generators: [MoveGenerator<'a>; 2],
    cross_checks: CrossChecks<'a>,
    bingo_bonus: u16,
    by_key: FxHashMap<u64, CachedPlays>,
    plays: Vec<CompactMove>,
    /// Past this many plays, all are forgotten.
    capacity: usize,
}

impl<'a> PlayCache<'a> {
    /// Keeps about `bytes` of plays.
    pub(super) fn new(data: &'a EngineData, bytes: usize) -> Self {
        Self {
            data,
            racks: [(); 2].map(|()| StartingRack::new(CompactRack::default(), data)),
            generators: [(); 2].map(|()| MoveGenerator::new(data)),
            cross_checks: CrossChecks::new(&data.words),
            bingo_bonus: 0,
            by_key: FxHashMap::default(),
            plays: Vec::new(),
            capacity: bytes / size_of::<CompactMove>() / 2,
        }
    }

    /// Starts on a new endgame, and returns its first board.
    pub(super) fn start(
        &mut self,
        board: &CompactBoard,
        racks: [CompactRack; 2],
        bingo_bonus: u16,
    ) -> KeyedBoard {
        self.clear();
        self.bingo_bonus = bingo_bonus;
        self.racks = racks.map(|rack| StartingRack::new(rack, self.data));
        for (generator, rack) in self.generators.iter_mut().zip(racks) {
            generator.set_rack(rack, &[0; SUBSETS]);
        }
        let mut keyed = KeyedBoard { board: board.clone(), line_keys: [[0; LINES]; 2] };
        self.update_keys(&mut keyed, ALL_LINES);
        keyed
    }

    #[inline]
    pub(super) fn place(&mut self, keyed: &mut KeyedBoard, play: &CompactMove) {
        let changed = keyed.board.place(play, &self.data.points, &mut self.cross_checks);
        self.update_keys(keyed, changed);
    }

    #[inline]
    fn update_keys(&self, keyed: &mut KeyedBoard, lines: u32) {
        for line in bits(lines) {
            for (side, rack) in self.racks.iter().enumerate() {
                keyed.line_keys[side][line] =
                    rack.line_key(side * LINES + line, &keyed.board.lines[line]);
            }
        }
    }

    /// Calls `visit` with every play that `side` can make from the tiles `held`.
    #[inline]
    pub(super) fn for_each(
        &mut self,
        keyed: &KeyedBoard,
        side: usize,
        held: u8,
        mut visit: impl FnMut(&CompactMove),
    ) {
        for (line, &key) in keyed.line_keys[side].iter().enumerate() {
            if key == 0 {
                continue;
            }
            let cached = match self.by_key.get(&key) {
                Some(&cached) if held & !cached.held == 0 => cached,
                // Generated again for the old tiles and the new together, so that it serves both.
                Some(&cached) => self.generate(keyed, side, line, held | cached.held),
                None => self.generate(keyed, side, line, held),
            };
            for play in &self.plays[cached.start as usize..cached.end as usize] {
                if play.used & !held == 0 {
                    visit(play);
                }
            }
        }
    }

    fn generate(&mut self, keyed: &KeyedBoard, side: usize, line: usize, held: u8) -> CachedPlays {
        if self.plays.len() + 4 * self.by_key.len() > self.capacity {
            self.clear();
        }
        let start = self.plays.len() as u32;
        self.generators[side].generate(
            &keyed.board,
            1 << line,
            held,
            self.bingo_bonus,
            &mut self.plays,
        );
        let cached = CachedPlays { start, end: self.plays.len() as u32, held };
        self.by_key.insert(keyed.line_keys[side][line], cached);
        cached
    }

    fn clear(&mut self) {
        self.by_key.clear();
        self.plays.clear();
    }
}
