//! The plays of both players throughout an endgame, cached line by line.
//!
//! A move changes a few lines, and the same changes recur all over the tree. So each line has a
//! key, a hash of all that its plays depend on, and the plays are generated once for each key. A
//! position takes over its parent's plays, and asks the cache only for the lines that have changed.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::data::EngineData;
use crate::generate::MoveGenerator;
use crate::hash::{GOLDEN_RATIO, splitmix64};
use crate::position::{
    ALL_LINES, BLANK, CompactBoard, CompactMove, CompactRack, CrossChecks, Line, SUBSETS, bits,
};

/// So few tiles have keys of their own, which far more states of a line share than those of a whole rack.
const FEW_TILES: u32 = 2;

/// A board, with the plays that each side was last found to have on the way to it.
#[derive(Clone)]
pub(super) struct ListedBoard {
    pub board: CompactBoard,
    /// Where those are in [`PlayCache::listed`].
    listed: [Range<usize>; 2],
    /// The lines that have changed since.
    changed: [u32; 2],
}

/// The tiles that one player had at the start. What they hold later is a canonical mask of those.
pub(super) struct StartingRack {
    /// The points of each subset.
    pub points: [i32; SUBSETS],
    /// The canonical mask of the same tiles as each mask.
    canonical: [u8; SUBSETS],
    /// The letters that each subset can play.
    letters: [u64; SUBSETS],
    /// A hash of its tiles, so that other endgames with the same rack can share its plays.
    salt: u64,
}

impl StartingRack {
    fn new(rack: CompactRack, data: &EngineData) -> Self {
        let letter = |&tile: &u8| if tile == BLANK { u64::MAX } else { 1 << tile };
        let subset = |mask: usize| rack.only(mask as u8);
        Self {
            points: std::array::from_fn(|mask| subset(mask).points(&data.points)),
            canonical: std::array::from_fn(|mask| rack.mask_of(&subset(mask)).unwrap_or(0)),
            letters: std::array::from_fn(|mask| {
                subset(mask).iter().fold(0, |all, tile| all | letter(tile))
            }),
            salt: rack.iter().fold(0, |tiles, &tile| tiles << 8 | (u64::from(tile) + 1)) << 8,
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

    /// A hash of all that the plays of `tiles` along a line depend on, or 0 if they have none. Letters
    /// that they lack are left out of the cross-sets, so that fewer keys differ.
    #[inline]
    fn line_key(&self, tiles: u8, number: usize, line: &Line) -> u64 {
        let mix = |key: u64, part: u64| {
            let wide = u128::from(key ^ part) * u128::from(GOLDEN_RATIO);
            wide as u64 ^ (wide >> 64) as u64
        };
        let letters = u128::from_le_bytes(line.letters);
        let mut key = mix(
            mix(
                splitmix64(splitmix64(self.salt + u64::from(tiles)) ^ number as u64),
                letters as u64,
            ),
            (letters >> 64) as u64,
        );
        let (mut open, mut blanks) = (line.anchors, 0);
        for at in bits(line.occupied) {
            blanks |= u64::from(line.points[at] == 0) << at;
        }
        for at in bits(line.crossed) {
            let fitting = line.cross_sets[at] & self.letters[usize::from(tiles) % SUBSETS];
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
    /// A stack of the plays of the positions on the way to the present one.
    pub listed: Vec<CompactMove>,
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
            cross_checks: CrossChecks::new(data),
            bingo_bonus: 0,
            by_key: FxHashMap::default(),
            plays: Vec::new(),
            listed: Vec::new(),
            capacity: bytes / size_of::<CompactMove>() / 2,
        }
    }

    /// Starts on a new endgame, and returns its first board. It must have the premiums of those before.
    pub(super) fn start(
        &mut self,
        board: &CompactBoard,
        racks: [CompactRack; 2],
        bingo_bonus: u16,
    ) -> ListedBoard {
        self.bingo_bonus = bingo_bonus;
        self.racks = racks.map(|rack| StartingRack::new(rack, self.data));
        for (generator, rack) in self.generators.iter_mut().zip(racks) {
            generator.set_rack(rack, &[0; SUBSETS]);
        }
        ListedBoard { board: board.clone(), listed: [0..0, 0..0], changed: [ALL_LINES; 2] }
    }

    #[inline]
    pub(super) fn place(&mut self, board: &mut ListedBoard, play: &CompactMove) {
        let changed = board.board.place(play, &self.data.points, &mut self.cross_checks);
        board.changed = board.changed.map(|lines| lines | changed);
    }

    /// Every play that `side` can make from the tiles `held`. They are put on the stack, where they must
    /// stay for as long as `board` or a copy is in use.
    #[inline]
    pub(super) fn list(
        &mut self,
        board: &mut ListedBoard,
        side: usize,
        held: u8,
    ) -> &[CompactMove] {
        let (start, changed) = (self.listed.len(), std::mem::take(&mut board.changed[side]));
        self.listed.extend_from_within(board.listed[side].clone());
        keep_from(&mut self.listed, start, |play| {
            (play.used & !held == 0) & (changed >> play.line & 1 == 0)
        });
        let keyed_for = if held.count_ones() <= FEW_TILES { held } else { (SUBSETS - 1) as u8 };
        let from_cache = self.listed.len();
        for line in bits(changed) {
            let key = self.racks[side].line_key(keyed_for, line, &board.board.lines[line]);
            if key == 0 {
                continue;
            }
            let cached = match self.by_key.get(&key).copied() {
                Some(cached) if held & !cached.held == 0 => cached,
                // Generated again for the old tiles and the new together, so that it serves both.
                cached => self.generate(
                    &board.board,
                    key,
                    side,
                    line,
                    held | cached.map_or(0, |it| it.held),
                ),
            };
            self.listed.extend_from_slice(&self.plays[cached.start as usize..cached.end as usize]);
        }
        keep_from(&mut self.listed, from_cache, |play| play.used & !held == 0);
        board.listed[side] = start..self.listed.len();
        &self.listed[start..]
    }

    fn generate(
        &mut self,
        board: &CompactBoard,
        key: u64,
        side: usize,
        line: usize,
        held: u8,
    ) -> CachedPlays {
        if self.plays.len() + 4 * self.by_key.len() > self.capacity {
            self.clear();
        }
        let start = self.plays.len() as u32;
        self.generators[side].generate(board, 1 << line, held, self.bingo_bonus, &mut self.plays);
        let cached = CachedPlays { start, end: self.plays.len() as u32, held };
        self.by_key.insert(key, cached);
        cached
    }

    fn clear(&mut self) {
        self.by_key.clear();
        self.plays.clear();
    }
}

/// Like `Vec::retain` from `start` on, but with no branch to mispredict.
#[inline]
fn keep_from(plays: &mut Vec<CompactMove>, start: usize, keeps: impl Fn(&CompactMove) -> bool) {
    let (rest, mut kept) = (&mut plays[start..], 0);
    for at in 0..rest.len() {
        let play = rest[at];
        rest[kept] = play;
        kept += usize::from(keeps(&play));
    }
    plays.truncate(start + kept);
}
