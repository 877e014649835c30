//! Matches between two computer players.

use rayon::prelude::*;
use tilery_crossword::{Layout, Level, Position, Strength, Style};
use tilery_tiles::Rng;

use crate::confidence::Z_95;
use crate::position::{CompactRack, FullState, PublicState};
use crate::searcher::Searcher;
use crate::{Engine, Limits, Tactics, levels};

/// The win chances between which a game is close, and how many are played in search of one.
const CLOSE: std::ops::Range<f32> = 0.2..0.8;
const MOST_TRIES: usize = 50;

/// A match of two levels under tournament rules. Games come in pairs, which have the same order of
/// tiles and the seats swapped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The two sides.
    pub levels: [Level; 2],
    /// How many games to play. With an odd number, the last has no twin.
    pub games: u32,
    /// The premium squares.
    pub layout: Layout,
    /// The seed of the whole match, the bounds of each move, and a flag that ends the match.
    pub limits: Limits,
    /// How the two sides play, in place of their `levels`.
    pub tactics: Option<[Tactics; 2]>,
    /// Positions of two players to start from, one for each pair of games in turn. Racks that they leave
    /// out are dealt. With none, games start on an empty board.
    pub starts: Vec<Position>,
    /// Lets the expert play both sides until the bag holds no more than this, in a game that is still
    /// close then. That tests the last turns without the luck of the first.
    pub from_bag: Option<usize>,
}

/// How a [`Match`] went. Arrays are in the order of its levels.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MatchResult {
    /// How many games were finished.
    pub games: u32,
    /// How many each side won.
    pub wins: [u32; 2],
    /// How many were drawn.
    pub draws: u32,
    /// Each side's mean score.
    pub mean_score: [f64; 2],
    /// The first side's share of the games, with draws as halves.
    pub share: f64,
    /// The 95% confidence interval of that share.
    pub interval: [f64; 2],
}

impl Match {
    /// That many games on the standard board, with seed 0.
    pub fn new(levels: [Level; 2], games: u32) -> Self {
        Self {
            levels,
            games,
            layout: Default::default(),
            limits: Default::default(),
            tactics: None,
            starts: Vec::new(),
            from_bag: None,
        }
    }

    /// Plays the match on all of rayon's threads, and calls `game_over` after each game. Each side has
    /// its own engine, so that tables can be compared, but both must have the same words and tiles.
    pub fn play(&self, engines: [&Engine; 2], game_over: impl Fn() + Sync) -> MatchResult {
        let tactics =
            self.tactics.clone().unwrap_or(self.levels.map(|level| Strength::from(level).into()));
        if tactics.iter().any(|side| side.ranking) {
            // The boards are shared, and the second ranking reads what the index adds to them.
            engines[0].build_index();
        }
        let searchers = || [0, 1].map(|side| Searcher::new(&engines[side].data));
        let opening = Searcher::new(&engines[0].data).opening(&self.layout);
        let play_pair = |searchers: &mut [Searcher; 2], pair: u32| {
            let mut rng = Rng::stream(self.limits.seed, pair.into());
            let start = self.start(searchers, &opening, pair, &mut rng);
            let games = 0..(self.games - 2 * pair).min(2) as usize;
            let scores = games.map_while(|first| {
                self.play_game(searchers, &tactics, start.clone(), first, rng.clone())
            });
            Totals::of_pair(scores.inspect(|_| game_over()))
        };
        let pairs = 0..self.games.div_ceil(2);
        let is_timed =
            |side: &Tactics| side.simulates() && side.within(&self.limits).samples.is_none();
        let totals = if tactics.iter().any(is_timed) {
            // The champion uses every thread itself, and has less time if games share them.
            let mut searchers = searchers();
            pairs.map(|pair| play_pair(&mut searchers, pair)).fold(Totals::default(), Totals::add)
        } else {
            pairs
                .into_par_iter()
                .map_init(searchers, play_pair)
                .reduce(Totals::default, Totals::add)
        };
        totals.result()
    }

    /// The game from which both games of a `pair` start.
    fn start(
        &self,
        searchers: &mut [Searcher; 2],
        opening: &PublicState,
        pair: u32,
        rng: &mut Rng,
    ) -> FullState {
        let searcher = &mut searchers[0];
        let position =
            pair.checked_rem(self.starts.len() as u32).map(|at| &self.starts[at as usize]);
        let mut tries = 0;
        loop {
            let mut game = match position {
                Some(position) => self.dealt_from(position, searcher, rng),
                None => FullState::dealt(opening, rng),
            };
            let Some(bag) = self.from_bag else { return game };
            while !game.is_over && game.state.bag > bag {
                let mv = searcher.best(&game.state, game.rack()).mv;
                searcher.apply(&mut game, &mv, rng);
            }
            let (state, win_chances) = (&game.state, &searcher.data.tables.win_chances);
            let chance = win_chances.chance(state.lead(state.mover) as f32, state.unseen_count());
            let is_skipped = state.bag == 0 && bag > 0;
            tries += 1;
            if CLOSE.contains(&chance) && !is_skipped || tries == MOST_TRIES {
                return game;
            }
        }
    }

    fn dealt_from(&self, position: &Position, searcher: &mut Searcher, rng: &mut Rng) -> FullState {
        let mut position = position.clone();
        position.hands.resize_with(2, Default::default);
        (position.layout, position.rules.style) = (self.layout.clone(), Style::Tournament);
        let (state, _) = searcher.read_view(&position.view());
        let racks = [0, 1].map(|seat| CompactRack::of(&position.hands[seat].rack));
        FullState::dealt_with(&state, &racks, rng)
    }

    /// The sides' scores once `game` is over, if side `first` has its first seat, unless the match was
    /// stopped.
    fn play_game(
        &self,
        searchers: &mut [Searcher; 2],
        tactics: &[Tactics; 2],
        mut game: FullState,
        first: usize,
        mut rng: Rng,
    ) -> Option<[i64; 2]> {
        let mut limits = self.limits.clone();
        while !game.is_over {
            if limits.stop.is_raised() {
                return None;
            }
            let side = game.state.mover ^ first;
            limits.seed = rng.bits();
            let mv = levels::choose(
                &mut searchers[side],
                &game.state,
                game.rack(),
                &tactics[side],
                &limits,
            );
            searchers[0].apply(&mut game, &mv, &mut rng);
        }
        Some([game.state.scores[first], game.state.scores[first ^ 1]])
    }
}

/// The sums over some games. They are whole numbers, so the order in which threads add them makes
/// no difference.
#[derive(Clone, Copy, Default)]
struct Totals {
    wins: [u32; 2],
    draws: u32,
    scores: [i64; 2],
    pairs: u32,
    /// The sum over pairs of the square of the first side's wins less its losses.
    squares: u64,
}

impl Totals {
    fn of_pair(games: impl Iterator<Item = [i64; 2]>) -> Self {
        let game = |scores @ [a, b]: [i64; 2]| Self {
            wins: [(a > b).into(), (b > a).into()],
            draws: (a == b).into(),
            scores,
            ..Self::default()
        };
        let pair = games.map(game).fold(Self::default(), Self::add);
        let margin = u64::from(pair.wins[0].abs_diff(pair.wins[1]));
        Self { pairs: pair.games().min(1), squares: margin * margin, ..pair }
    }

    fn add(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|side| self.wins[side] + other.wins[side]),
            draws: self.draws + other.draws,
            scores: [0, 1].map(|side| self.scores[side] + other.scores[side]),
            pairs: self.pairs + other.pairs,
            squares: self.squares + other.squares,
        }
    }

    fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    fn result(self) -> MatchResult {
        let (games, pairs) = (f64::from(self.games().max(1)), f64::from(self.pairs));
        let margin = f64::from(self.wins[0]) - f64::from(self.wins[1]);
        let share = 0.5 + margin / games / 2.0;
        // The games of a pair are not independent, so the pair is the sample. One more pair won and
        // one more lost keep a short or one-sided match from looking certain.
        let variance =
            (self.squares as f64 + 8.0 - margin * margin / (pairs + 2.0)) / (pairs + 1.0);
        let error = Z_95 * (variance / pairs.max(1.0)).sqrt() / 4.0;
        MatchResult {
            games: self.games(),
            wins: self.wins,
            draws: self.draws,
            mean_score: self.scores.map(|score| score as f64 / games),
            share,
            interval: [(share - error).max(0.0), (share + error).min(1.0)],
        }
    }
}
