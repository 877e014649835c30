//! What the network is told about a move. None of it names a letter or a square, so what is learned
//! with one language and board serves any other.

use tilery_tiles::Tile;

use super::bingo_odds::BingoOdds;
use super::openings::{ByHeight, FIRST_BINGO, HEIGHTS, Openings, Scout};
use super::points_scale;
use super::prospect::Prospect;
use crate::data::EngineData;
use crate::equity::EquityTable;
use crate::generate::BestMove;
use crate::position::{
    ALL_LINES, BLANK, CompactBoard, CompactMove, CompactRack, LINES, PublicState, RACK_SIZE,
    RatedMove, SUBSETS, bits,
};
use crate::searcher::Searcher;
use crate::tables::{EIGHTHS, INPUTS, Inputs};

/// The height of a play that the opponent is likely to make if they have it.
const TEMPTING: usize = 3;
/// The smallest bags have an input each, since one tile more or less matters there.
const BAG_SIZES: usize = 12;

/// Describes the moves of one turn in a game of two.
pub(crate) struct Describer<'a> {
    data: &'a EngineData,
    state: &'a PublicState,
    rack: CompactRack,
    equities: EquityTable,
    /// The tiles that could be anywhere.
    pool: [u16; Tile::KINDS],
    /// What a point counts for, so that any set of tiles scores about as the English do.
    point: f32,
    opponent: Scout<'a>,
    /// What each line offers to the opponent before the move.
    before: [Openings; LINES],
    bingo_odds: BingoOdds<'a>,
}

impl<'a> Describer<'a> {
    pub(crate) fn new(data: &'a EngineData, state: &'a PublicState, rack: CompactRack) -> Self {
        let (hidden, next) = (state.hidden(rack), state.next_seat(state.mover));
        let mut pool = [0; Tile::KINDS];
        for &tile in &hidden {
            pool[usize::from(tile)] += 1;
        }
        let (known, point) = (state.known[next], 1.0 / points_scale(data));
        let draws = state.rack_sizes[next].saturating_sub(known.len());
        let mut opponent = Scout::new(Prospect::new(data, known, draws, &pool), point);
        Self {
            before: state.board.lines.each_ref().map(|line| opponent.read(line)),
            equities: EquityTable::new(data, state, rack),
            bingo_odds: BingoOdds::new(data.index_or_build(), hidden),
            data,
            state,
            rack,
            pool,
            point,
            opponent,
        }
    }

    pub(crate) fn describe(&mut self, rated: &RatedMove, searcher: &mut Searcher) -> Inputs {
        let (mv, mut board, mut theirs) = (&rated.mv, self.state.board.clone(), self.before);
        if mv.is_play() {
            for line in bits(board.place(mv, &self.data.points, &mut searcher.cross_checks)) {
                theirs[line] = self.opponent.read(&board.lines[line]);
            }
        }
        // A line that tempts the opponent is seldom still there a turn later.
        let stays = theirs.map(|line| 1.0 - line.best[TEMPTING]);
        let leave = self.rack.without(mv.used);
        let draws = (mv.used.count_ones() as usize).min(self.state.bag);
        let mut own = Scout::new(Prospect::new(self.data, leave, draws, &self.pool), self.point);
        let ours = board.lines.each_ref().map(|line| own.read(line));
        let by_height = [
            anywhere(theirs.map(|line| line.best)),
            anywhere(theirs.map(|line| line.heavy)),
            plenty(theirs.map(|line| line.total)),
            anywhere(ours.map(|line| line.best)),
            anywhere(std::array::from_fn(|at| ours[at].best.map(|chance| chance * stays[at]))),
            plenty(ours.map(|line| line.total)),
        ];
        let bag = self.state.bag.saturating_sub(mv.tiles().count());
        let ([seven, eight], lanes) = (self.bingo_odds.of(leave), by_height[0][FIRST_BINGO]);
        let parts = [
            by_height.as_flattened(),
            &std::array::from_fn::<_, BAG_SIZES, _>(|size| f32::from(size == bag)),
            &self.standing(rated, bag),
            &self.kept(mv),
            &self.to_come(),
            &[seven, eight, seven * lanes, eight * lanes],
            &self.set_up(leave, &board, &stays, searcher),
        ];
        debug_assert_eq!(parts.iter().map(|part| part.len()).sum::<usize>(), INPUTS);
        let mut inputs = parts.into_iter().flatten().copied();
        std::array::from_fn(|_| inputs.next().unwrap_or_default())
    }

    /// The lead after the move, and how much of the game is left with that many in the `bag`.
    fn standing(&self, RatedMove { equity, mv }: &RatedMove, bag: usize) -> [f32; 8] {
        let state = self.state;
        let lead = state.lead(state.mover) as f32 + *equity as f32 / EIGHTHS as f32;
        let chance = 1.0 - self.data.tables.win_chances.chance(-lead, state.unseen_count());
        [
            chance,
            4.0 * chance * (1.0 - chance),
            (lead * self.point / 100.0).clamp(-3.0, 3.0),
            bag.min(100) as f32 / 50.0,
            8.0 / (8.0 + bag as f32),
            (mv.score as f32 * self.point / 40.0).min(4.0),
            f32::from(!mv.is_play()),
            f32::from(mv.used == 0),
        ]
    }

    /// What sort of leave `mv` has.
    fn kept(&self, mv: &CompactMove) -> [f32; 9] {
        let (leave, singles) = (self.rack.without(mv.used), self.data.tables.leaves.singles());
        let worth = |eighths: i32| eighths as f32 / EIGHTHS as f32 * self.point / 20.0;
        let (value, kept) = (worth(self.equities.leave[usize::from(mv.used)]), leave.len() as f32);
        let points = leave.iter().map(|&tile| self.data.points[usize::from(tile)]);
        [
            value,
            value * kept / 5.0,
            worth(leave.iter().map(|&tile| i32::from(singles[usize::from(tile)])).sum()),
            kept / 4.0,
            kept * kept / 20.0,
            leave.copies(BLANK).count_ones() as f32,
            leave.repeats().count_ones() as f32,
            points.clone().sum::<i32>() as f32 * self.point / 10.0,
            points.max().unwrap_or(0) as f32 * self.point / 10.0,
        ]
    }

    /// What the unseen tiles are worth to keep, what they score, and how many are blanks.
    fn to_come(&self) -> [f32; 3] {
        let size = f32::from(self.pool.iter().sum::<u16>().max(1));
        let mean = |of: &dyn Fn(usize) -> i32| {
            (0..Tile::KINDS).map(|tile| i32::from(self.pool[tile]) * of(tile)).sum::<i32>() as f32
                / size
        };
        let singles = self.data.tables.leaves.singles();
        [
            mean(&|tile| singles[tile].into()) / EIGHTHS as f32 * self.point,
            mean(&|tile| self.data.points[tile]) / self.data.scale,
            mean(&|tile| (tile == usize::from(BLANK)).into()) * RACK_SIZE as f32,
        ]
    }

    /// The best play that `leave` has by itself on `board`, such as a hook that the move made for it.
    /// `stays` has the chance that each line is left alone.
    fn set_up(
        &self,
        leave: CompactRack,
        board: &CompactBoard,
        stays: &[f32; LINES],
        searcher: &mut Searcher,
    ) -> [f32; 4] {
        let mut best = BestMove::new(RatedMove { equity: 0, mv: CompactMove::PASS }, |_| true);
        searcher.generator.set_rack(leave, &[0; SUBSETS]);
        searcher.generator.generate(board, ALL_LINES, leave.all(), 0, &mut best);
        let play = best.rated.mv;
        let score = (play.score as f32 * self.point / 30.0).min(5.0);
        let stays = stays[usize::from(play.line)];
        [score, score * stays, (score - 0.7).max(0.0) * stays, play.tiles().count() as f32 / 3.0]
    }
}

/// The chance of a play on any of the lines, if they are independent.
fn anywhere(lines: [ByHeight; LINES]) -> ByHeight {
    let missed =
        |missed: ByHeight, line: &ByHeight| std::array::from_fn(|at| missed[at] * (1.0 - line[at]));
    lines.iter().fold([1.0; HEIGHTS], missed).map(|missed| 1.0 - missed)
}

/// How many plays there are on all the lines, on a scale that flattens.
fn plenty(lines: [ByHeight; LINES]) -> ByHeight {
    let add = |sum: ByHeight, line: &ByHeight| std::array::from_fn(|at| sum[at] + line[at]);
    lines.iter().fold([0.0; HEIGHTS], add).map(|plays| libm::logf(1.0 + 2.0 * plays) / 4.0)
}
