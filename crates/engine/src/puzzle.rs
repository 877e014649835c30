//! Puzzles: finding them in games, and marking the answers.

use std::sync::Arc;
use std::time::Duration;

use tilery_crossword::{
    Game, Goal, Level, Move, Position, Puzzle, Record, Seat, SeatView, Setup, Word,
};
use tilery_lexicon::Familiarity;
use tilery_tiles::{Rack, Rng, Tile};

use crate::vocabulary::Vocabulary;
use crate::{Engine, Judgement, Limits, Ranked, Review, Turn, Verdict};

/// How far the next best move is behind the answer to a bingo puzzle, in equity.
const CLEAR_BINGO: f32 = 10.0;
/// The same for a leave and for a spot.
const CLEAR_CHOICE: f32 = 6.0;
/// The same for an endgame, in points at the end.
const CLEAR_ENDGAME: i32 = 4;
/// How many points the answer to a leave puzzle gives up, at least.
const LEAVE_SACRIFICE: i32 = 6;
/// The least that the answer to a spot puzzle scores, in points of the English tiles.
const SPOT_SCORE: f32 = 30.0;
/// The most tiles on both racks of an endgame puzzle, which a person must be able to think through.
const ENDGAME_TILES: usize = 9;
/// The work that may go into proving one endgame, or marking an answer to one.
const SAMPLES: u64 = 20_000;
/// A missed play becomes a puzzle if it was better by this many points.
const WORTH_PRACTICE: f32 = 10.0;
/// Two moves whose chances differ by no more than this are of a game that is decided, where only the
/// points can teach anything.
const DECIDED_MARGIN: f32 = 0.001;
/// An answer that is this few points from the best one is as good.
const NEAR_ENOUGH: f32 = 2.0;
/// The first turns of a game make no bingo puzzle, since the board is nearly empty.
const OPENING_TURNS: usize = 4;
/// How many games are searched before it is clear that a word list yields no puzzle.
const MOST_GAMES: u64 = 300;

/// How an answer to a puzzle measures up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// It is the answer, or as good.
    Solved,
    /// It is about this many points worse.
    Short(f32),
}

impl Engine {
    /// A new puzzle with one clearly best answer, from games that the computer plays against itself:
    /// one for that `goal`, where a missed play stands for a bingo. There is none if
    /// `limits` stop the search, or the word list is too small.
    pub fn puzzle(&self, goal: &Goal, limits: &Limits) -> Option<Puzzle> {
        let seeds = (0..MOST_GAMES).map(|game| Rng::stream(limits.seed, game).bits());
        for seed in seeds.take_while(|_| !limits.stop.is_raised()) {
            let mut positions = self.self_play(seed).into_iter();
            let puzzle = match goal {
                Goal::Endgame => {
                    positions.find_map(|position| self.endgame_puzzle(position, limits))
                }
                Goal::Leave | Goal::Spot => positions
                    .skip(OPENING_TURNS)
                    .find_map(|position| self.choice_puzzle(position, goal)),
                _ => positions.skip(OPENING_TURNS).find_map(|position| self.bingo_puzzle(position)),
            };
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }

    /// The positions of a game between two club players, with only the mover's rack known.
    fn self_play(&self, seed: u64) -> Vec<Position> {
        let mut start = Position::new(Arc::new(self.tiles().clone()), 2);
        start.words = Some(self.words().name().to_owned());
        let setup = Setup::new(vec![Seat::computer(Level::Club); 2], Some(0), &start, seed);
        let Ok(mut game) = setup.and_then(Game::new) else { return Vec::new() };
        let mut positions = Vec::new();
        loop {
            let position = game.position();
            let mv = self.choose(&game.view(), Level::Club, &Limits::seeded(seed));
            if game.act(mv.into(), Duration::ZERO, self.words()).is_err() {
                return positions;
            }
            positions.push(puzzle_position(position));
        }
    }

    fn bingo_puzzle(&self, position: Position) -> Option<Puzzle> {
        let view = position.view();
        let [best, next] = <[_; 2]>::try_from(self.top_moves(&view, 2)).ok()?;
        let is_bingo = |mv: &Move| matches!(mv, Move::Play(_)) && mv.tiles().len() == Rack::SIZE;
        let is_clear = view.bag > 0
            && view.rack.count(Tile::Blank) == 0
            && is_bingo(&best.mv)
            && !is_bingo(&next.mv)
            && best.equity - next.equity >= CLEAR_BINGO;
        is_clear.then(|| Puzzle::new(position, Goal::Bingo, best.mv))
    }

    /// A leave or a spot. Either takes only words that most people know, so that it teaches one thing.
    fn choice_puzzle(&self, position: Position, goal: &Goal) -> Option<Puzzle> {
        let view = position.view();
        let moves = self.all_moves(&view);
        let (best, play) = (moves.first()?, moves.first()?.mv.play()?);
        let is_near = |other: &&Ranked| best.equity - other.equity < CLEAR_CHOICE;
        let mut near = moves.iter().take_while(is_near);
        let top_score = moves.iter().map(|ranked| ranked.score).max()?;
        let is_clear = if *goal == Goal::Leave {
            top_score - best.score >= LEAVE_SACRIFICE && near.all(|other| other.leave == best.leave)
        } else {
            let is_high =
                best.score == top_score && best.score as f32 >= SPOT_SCORE * self.data.scale;
            is_high && near.count() == 1 && !best.leave.is_empty()
        };
        let is_known = |word: &Word| match self.data.vocabulary() {
            Vocabulary::English(words) => words.familiarity(word.letters()) <= Familiarity::Common,
            Vocabulary::Unknown => true,
        };
        let is_plain = view.bag >= Rack::SIZE
            && view.rack.count(Tile::Blank) == 0
            && view.board.words(play).iter().all(is_known);
        (is_clear && is_plain).then(|| Puzzle::new(position, goal.clone(), best.mv.clone()))
    }

    /// Every move is solved. The scores are then set so that only the best one wins.
    fn endgame_puzzle(&self, mut position: Position, limits: &Limits) -> Option<Puzzle> {
        let view = position.view();
        let (own, others) = (view.rack.len(), view.unseen.len());
        if view.bag > 0
            || own < 3
            || own + others > ENDGAME_TILES
            || view.rack.contains(&Tile::Blank)
        {
            return None;
        }
        let all = self.all_moves(&view);
        let moves: Vec<Move> = all.iter().map(|ranked| ranked.mv.clone()).collect();
        let limits = Limits::default().with_samples(SAMPLES).with_stop(limits.stop.clone());
        let mut solved = self.simulate(&view, &moves, &limits, |_| {}).ok()?;
        solved.sort_by(|a, b| b.lead.total_cmp(&a.lead));
        let [best, next, ..] = solved.as_slice() else { return None };
        let [lead, next_lead] = [best, next].map(|estimate| estimate.lead.round() as i32);
        // A puzzle whose answer is simply the highest score teaches nothing.
        let is_greedy = all.iter().max_by_key(|ranked| ranked.score)?.score
            == all.iter().find(|ranked| ranked.mv == best.mv)?.score;
        let is_clear = lead - next_lead >= CLEAR_ENDGAME && solved.iter().all(|it| !it.in_doubt);
        if is_greedy || !is_clear || best.mv == Move::Pass {
            return None;
        }
        // Taking off the lead halfway between the best move's and the next one's leaves one winner.
        let surplus = (lead + next_lead).div_euclid(2);
        position.hands[0].score -= surplus / 2;
        position.hands[1].score += surplus - surplus / 2;
        Some(Puzzle::new(position, Goal::Endgame, best.mv.clone()))
    }

    /// Marks `mv`, which must be legal and valid. For an endgame that takes a short search.
    pub fn mark(&self, puzzle: &Puzzle, mv: &Move) -> Mark {
        let view = puzzle.position.view();
        let equity = |mv| self.evaluate(&view, mv).map_or(f32::MIN, |ranked| ranked.equity);
        let short = match self.endgame_shortfall(&view, &puzzle.answer, mv) {
            Some(points) => points,
            None => equity(&puzzle.answer) - equity(mv),
        };
        let is_as_good = match puzzle.goal {
            Goal::Missed { .. } => short <= NEAR_ENOUGH,
            // Only a play that keeps the same tiles comes this near.
            Goal::Leave => short < CLEAR_CHOICE,
            _ => false,
        };
        if *mv == puzzle.answer || is_as_good { Mark::Solved } else { Mark::Short(short.max(1.0)) }
    }

    /// How many points worse than `answer` the game ends after `mv`, if this is an endgame of two.
    fn endgame_shortfall(&self, view: &SeatView, answer: &Move, mv: &Move) -> Option<f32> {
        if view.bag > 0 || view.opponents.len() != 1 {
            return None;
        }
        let (both, limits) =
            ([answer.clone(), mv.clone()], Limits::default().with_samples(SAMPLES));
        let solved = self.simulate(view, &both, &limits, |_| {}).ok()?;
        let lead = |mv: &Move| solved.iter().find(|it| it.mv == *mv).map(|it| it.lead);
        Some(lead(answer)? - lead(mv)?)
    }
}

impl Review {
    /// The turns on which `player` missed a play at a real cost, from the costliest down.
    pub fn lessons(&self, player: usize) -> impl Iterator<Item = (&Turn, &Judgement)> {
        self.costliest(Some(player)).into_iter().filter(|(turn, judgement)| {
            let lost_endgame = judgement.proven && judgement.verdict() == Verdict::Blunder;
            let is_sure = turn.view.bag > 0 || judgement.proven;
            // An answer that wins less often than the move made would teach the wrong thing.
            let wins_more = judgement.win_lost() > judgement.margin
                || judgement.proven
                || judgement.margin < DECIDED_MARGIN
                    && judgement.best.win_chance >= judgement.played.win_chance;
            // A puzzle doesn't tell what the player knew of another rack.
            let is_fair =
                turn.view.bag == 0 || turn.view.known.iter().all(|tiles| tiles.is_empty());
            judgement.best.mv.play().is_some()
                && is_fair
                && wins_more
                && (lost_endgame || is_sure && judgement.points_lost() >= WORTH_PRACTICE)
        })
    }

    /// The turns of `player` that a search could show to be [lessons](Self::lessons), so that a caller who
    /// wants only those need [deepen](Engine::deepen) no others.
    #[doc(hidden)]
    pub fn may_teach(&self, player: usize) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| {
            let may_cost =
                |it: &Judgement| turn.view.bag == 0 || it.equity_lost() >= WORTH_PRACTICE;
            turn.player == player && turn.judgement.as_ref().is_ok_and(may_cost)
        })
    }

    /// Those [lessons](Self::lessons) as puzzles. `record` is the one that was reviewed.
    pub fn puzzles(&self, record: &Record, player: usize) -> Vec<Puzzle> {
        let puzzles = self.lessons(player).filter_map(|(turn, judgement)| {
            let player = record.players.get(player)?.name().to_owned();
            let goal = Goal::Missed { player, played: turn.played.clone()? };
            Some(Puzzle::new(
                puzzle_position(record.position(turn.entry)),
                goal,
                judgement.best.mv.clone(),
            ))
        });
        puzzles.collect()
    }
}

/// `position` as a puzzle sets it: with the other racks unknown, no clocks, and no challenges.
fn puzzle_position(mut position: Position) -> Position {
    for other in &mut position.hands[1..] {
        (other.rack, other.shown) = Default::default();
    }
    position.hands[0].shown = Rack::default();
    position.hands[0].rack = position.hands[0].rack.sorted();
    (position.rules.clock, position.rules.challenge) = Default::default();
    position
}
