//! Comparing the move that was made with the best one.

use std::fmt;

use tilery_crossword::{Move, SeatView};
use tilery_tiles::Rack;

use super::{Turn, Unjudged};
use crate::searcher::Searcher;
use crate::{Engine, Limits, Ranked};

/// How many of the moves with the most equity are simulated.
const CANDIDATES: usize = 10;
/// A move that wins this much more often is the better one, whatever its equity.
const CLEAR_EDGE: f32 = 0.005;
/// What a point weighs against a whole win, so that a game that is decided still has its lessons.
const POINT: f32 = 0.002;
/// The least cost of each verdict. With the game open, they come to about 5, 14 and 35 points.
const VERDICTS: [(f32, Verdict); 3] =
    [(0.18, Verdict::Blunder), (0.07, Verdict::Mistake), (0.025, Verdict::Inaccuracy)];

/// The move that was made, beside the best.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The move made. A play that came off counts as a pass.
    pub played: Weighed,
    /// The best move whose words are in the list.
    pub best: Weighed,
    /// Whether both are the proven results of an endgame.
    pub proven: bool,
}

/// A move with all that is known of its worth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weighed {
    /// The move.
    pub mv: Move,
    /// Its points.
    pub score: i32,
    /// The tiles that it keeps.
    pub leave: Rack,
    /// Its static equity, as in [`Ranked`].
    pub equity: f32,
    /// The chance of winning after it, from 0 to 1.
    pub win_chance: f32,
    /// The lead with which it ends the game, if it was searched as an endgame.
    pub final_lead: Option<i32>,
}

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Nothing was better.
    Best,
    /// Little was lost.
    Good,
    /// Something was.
    Inaccuracy,
    /// Much was.
    Mistake,
    /// Enough to turn a game.
    Blunder,
}

/// Writes the verdict's name in lower case.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

impl Judgement {
    /// How much more static equity the best move has, or 0.
    pub fn equity_lost(&self) -> f32 {
        (self.best.equity - self.played.equity).max(0.0)
    }

    /// How much further ahead the best move ends an endgame that was searched.
    pub fn endgame_lost(&self) -> Option<i32> {
        Some(self.best.final_lead?.saturating_sub(self.played.final_lead?).max(0))
    }

    /// The points lost in an endgame that was searched, and otherwise the equity lost.
    pub fn points_lost(&self) -> f32 {
        self.endgame_lost().map_or(self.equity_lost(), |points| points as f32)
    }

    /// How much more often the best move wins, from 0 to 1.
    pub fn win_lost(&self) -> f32 {
        (self.best.win_chance - self.played.win_chance).max(0.0)
    }

    /// The win chance and the points that were lost, in a word.
    pub fn verdict(&self) -> Verdict {
        let cost = self.cost();
        for (least, verdict) in VERDICTS {
            if cost >= least {
                return verdict;
            }
        }
        if cost == 0.0 { Verdict::Best } else { Verdict::Good }
    }

    /// All that was lost as one number, where a whole win is 1.
    pub(super) fn cost(&self) -> f32 {
        self.win_lost() + POINT * self.points_lost()
    }
}

impl Weighed {
    fn new(Ranked { mv, score, leave, equity }: Ranked, win_chance: f32) -> Self {
        Self { mv, score, leave, equity, win_chance, final_lead: None }
    }
}

impl Engine {
    /// Compares `mv` with the move of most equity.
    pub(super) fn judge(&self, view: &SeatView, mv: &Move) -> Result<Judgement, Unjudged> {
        let played = self.evaluate(view, mv).map_err(|_| Unjudged::Illegal)?;
        let top = self.top_moves(view, 1).pop().ok_or(Unjudged::NoChoice)?;
        let is_top = played.equity >= top.equity && view.check(mv, Some(self.words())).is_ok();
        let best = if is_top { played.clone() } else { top };
        let [mut played, best] = [played, best].map(|ranked| {
            let chance = self.chance_after(view, &ranked.mv, ranked.equity);
            Weighed::new(ranked, chance)
        });
        // Only a search can tell that an endgame was thrown away.
        if view.bag == 0 && !played.leave.is_empty() {
            played.win_chance = played.win_chance.max(best.win_chance);
        }
        Ok(Judgement { played, best, proven: false })
    }

    /// The chance of winning, if the whole equity of a move were points on the board.
    pub(super) fn chance_after(&self, view: &SeatView, mv: &Move, equity: f32) -> f32 {
        let (mut state, _) = Searcher::new(&self.data).read_view(view);
        let mut scores = state.scores.map(|score| score as f32);
        scores[0] += equity;
        if let Move::Play(play) = mv {
            let kept = view.rack.len().saturating_sub(play.placed().len());
            if view.bag == 0 && kept == 0 {
                // Going out ends the game: 1 for a win, a half for a draw and 0 for a loss.
                let ahead = scores[1..state.players].iter().map(|&other| scores[0] - other);
                return (0.5 + ahead.fold(1.0, f32::min)).clamp(0.0, 1.0);
            }
            let drawn = play.placed().len().min(view.bag);
            (state.bag, state.rack_sizes[0]) = (view.bag - drawn, kept + drawn);
        }
        state.mover = state.next_seat(0);
        self.data.tables.win_chances.chance_of(0, &state, &scores)
    }

    /// Judges `turn` again, by simulation or as an endgame. Finding the best move and comparing it
    /// with the one made may each take all of `limits`. A turn that is not judged stays as it is.
    pub fn deepen(&self, turn: &mut Turn, limits: &Limits) {
        if let Ok(judgement) = &mut turn.judgement
            && let Some(deeper) = self.judge_by_search(&turn.view, &judgement.played.mv, limits)
        {
            *judgement = deeper;
        }
    }

    /// The judgement of `mv`, unless the limits allow not one look at it.
    fn judge_by_search(&self, view: &SeatView, mv: &Move, limits: &Limits) -> Option<Judgement> {
        let is_valid = |mv: &Move| view.check(mv, Some(self.words())).is_ok();
        let solution = self.solve(view, limits).ok();
        let rival = match &solution {
            Some(solution) => solution.line.first()?.clone(),
            None => {
                let top = self.top_moves(view, CANDIDATES).into_iter().map(|top| top.mv);
                let raced = self.simulate(view, &top.collect::<Vec<_>>(), limits, |_| {}).ok()?;
                raced.into_iter().next().filter(|winner| winner.samples > 0)?.mv
            }
        };
        // The winner of a race owes something to luck, so the comparison gets deals of its own.
        let mut afresh = limits.clone();
        afresh.seed = !limits.seed;
        let mut pair = vec![rival, mv.clone()];
        pair.dedup();
        let estimates = self.simulate(view, &pair, &afresh, |_| {}).ok()?;
        let sampled = |mv: &Move| estimates.iter().find(|it| it.mv == *mv && it.samples > 0);
        let (top, played) = (sampled(&pair[0])?, sampled(mv)?);
        let proven = solution.as_ref().is_some_and(|solution| solution.proven)
            && !played.in_doubt
            && !top.in_doubt;
        let [played, best] = [played, top].map(|estimate| {
            let ranked = self.evaluate(view, &estimate.mv).ok()?;
            let final_lead = solution.as_ref().map(|_| estimate.lead.round() as i32);
            Some(Weighed { final_lead, ..Weighed::new(ranked, estimate.win_chance) })
        });
        let mut judgement = Judgement { played: played?, best: best?, proven };
        let edge = judgement.played.win_chance - judgement.best.win_chance;
        if is_valid(mv) && (edge > CLEAR_EDGE || judgement.cost() == 0.0) {
            judgement.best = judgement.played.clone();
        } else if is_valid(mv) && edge > 0.0 {
            judgement.best.win_chance = judgement.played.win_chance;
        }
        Some(judgement)
    }
}
