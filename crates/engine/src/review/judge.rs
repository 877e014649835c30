//! Comparing the move that was made with the best one.

use std::fmt;

use tilery_crossword::{Level, Move, SeatView};
use tilery_tiles::Rack;

use super::{Turn, Unjudged};
use crate::equity::EquityTable;
use crate::limits::Budget;
use crate::position::{CompactMove, RatedMove};
use crate::searcher::Searcher;
use crate::simulate::{Aim, Decision, Standing};
use crate::{Engine, Limits, Ranked, Tactics};

/// The most samples that go into comparing two moves. The margin of their difference is then about a
/// tenth of the least cost of an inaccuracy.
const MOST_TO_COMPARE: u64 = 20_000;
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
    /// How far the difference of their win chances may be off, 19 times in 20. Without a search it is 0.
    pub margin: f32,
    /// The best verdict that the move can have, whatever it cost. A play that came off is never good, and
    /// one with a word that the list lacks is never the best.
    pub(super) at_best: Verdict,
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

    /// The win chance and the points that were lost, in a word. The player has the benefit of the doubt:
    /// only the chance that was lost beyond the [`margin`](Self::margin) counts.
    pub fn verdict(&self) -> Verdict {
        let cost = self.cost();
        for (least, verdict) in VERDICTS {
            if cost >= least {
                return verdict.max(self.at_best);
            }
        }
        self.at_best.max(if self.played.mv == self.best.mv { Verdict::Best } else { Verdict::Good })
    }

    /// All that was lost as one number, where a whole win is 1.
    pub(super) fn cost(&self) -> f32 {
        (self.win_lost() - self.margin).max(0.0) + POINT * self.points_lost()
    }
}

impl Weighed {
    fn new(Ranked { mv, score, leave, equity }: Ranked, win_chance: f32) -> Self {
        Self { mv, score, leave, equity, win_chance, final_lead: None }
    }
}

impl Engine {
    /// Compares `mv` with the expert's move.
    pub(super) fn judge(
        &self,
        view: &SeatView,
        mv: &Move,
        at_best: Verdict,
    ) -> Result<Judgement, Unjudged> {
        let played = self.evaluate(view, mv).map_err(|_| Unjudged::Illegal)?;
        let top = self.choose(view, Level::Expert, &Limits::default());
        let top = self.evaluate(view, &top).map_err(|_| Unjudged::NoChoice)?;
        // Where a scoreless turn can end the game, equity can't compare it with a play.
        let is_alike = top.mv.play().is_some() == mv.play().is_some() || view.scoreless_turns == 0;
        let is_top =
            played.equity >= top.equity && is_alike && view.check(mv, Some(self.words())).is_ok();
        let best = if is_top { played.clone() } else { top };
        let [mut played, best] = [played, best].map(|ranked| {
            let chance = self.chance_after(view, &ranked.mv, ranked.equity);
            Weighed::new(ranked, chance)
        });
        // Only a search can tell that an endgame was thrown away.
        let was_there_to_take = best.mv == Move::Pass && view.is_last_chance();
        if view.bag == 0 && !played.leave.is_empty() && !was_there_to_take {
            played.win_chance = played.win_chance.max(best.win_chance);
        }
        Ok(Judgement { played, best, proven: false, margin: 0.0, at_best })
    }

    /// The chance of winning, if the whole equity of a move were points on the board.
    pub(super) fn chance_after(&self, view: &SeatView, mv: &Move, equity: f32) -> f32 {
        let (mut state, rack) = Searcher::new(&self.data).read_view(view);
        if let Ok(mv) = CompactMove::checked(view, mv)
            && !mv.is_play()
            && view.is_last_chance()
        {
            let decision =
                Decision { data: &self.data, state: &state, rack, tactics: &Tactics::CHAMPION };
            return decision.static_payoff(&RatedMove { equity: 0, mv }).chance as f32;
        }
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
            && let Some(deeper) = self.judge_by_search(&turn.view, judgement, limits)
        {
            *judgement = deeper;
        }
    }

    /// The judgement of the move that was `judged`, unless the limits allow not one look at it.
    fn judge_by_search(
        &self,
        view: &SeatView,
        judged: &Judgement,
        limits: &Limits,
    ) -> Option<Judgement> {
        let (mv, solution) = (&judged.played.mv, self.solve(view, limits).ok());
        let rival = match &solution {
            Some(solution) => solution.line.first()?.clone(),
            None => {
                let mut unhurried = view.clone();
                unhurried.millis_left = None;
                self.choose(&unhurried, Level::Champion, limits)
            }
        };
        let [top, played] = self.compare(view, [&rival, mv], limits)?;
        let proven = solution.as_ref().is_some_and(|solution| solution.proven)
            && !played.in_doubt
            && !top.in_doubt;
        let margin =
            if rival == *mv { 0.0 } else { (top.margin_behind + played.margin_behind) as f32 };
        let [played, best] = [(mv, played), (&rival, top)].map(|(mv, Standing { payoff, .. })| {
            let final_lead = solution.as_ref().map(|_| payoff.lead.round() as i32);
            let chance = payoff.chance.clamp(0.0, 1.0) as f32;
            Some(Weighed { final_lead, ..Weighed::new(self.evaluate(view, mv).ok()?, chance) })
        });
        let mut judgement = Judgement { played: played?, best: best?, proven, margin, ..*judged };
        let is_valid = view.check(mv, Some(self.words())).is_ok();
        let edge = judgement.played.win_chance - judgement.best.win_chance;
        let loses_nothing = edge >= 0.0 && judgement.points_lost() == 0.0;
        if is_valid && (edge > CLEAR_EDGE || loses_nothing) {
            judgement.best = judgement.played.clone();
        } else if is_valid && edge > 0.0 {
            judgement.best.win_chance = judgement.played.win_chance;
        }
        Some(judgement)
    }

    /// Tries two moves on the same deals. The winner of a race owes something to luck, so these are new
    /// ones. Neither drops out early, since it matters how far behind it is.
    fn compare(
        &self,
        view: &SeatView,
        moves: [&Move; 2],
        limits: &Limits,
    ) -> Option<[Standing; 2]> {
        let mut afresh = limits.clone();
        afresh.seed = !limits.seed;
        if view.bag > Tactics::MOST_SOLVED {
            afresh.samples =
                Some(limits.samples.map_or(MOST_TO_COMPARE, |most| most.min(MOST_TO_COMPARE)));
        }
        let (state, rack) = Searcher::new(&self.data).read_view(view);
        let equities = EquityTable::new(&self.data, &state, rack);
        let rate = |mv| CompactMove::checked(view, mv).ok().map(|mv| equities.rate(mv));
        let mut pair = vec![rate(moves[0])?, rate(moves[1])?];
        pair.dedup();
        // One move alone needs only its chance, for the chart.
        afresh.samples = afresh
            .samples
            .map(|samples| if pair.len() == 1 { samples.div_ceil(4) } else { samples });
        let tactics = Tactics { patience: f64::INFINITY, ..Tactics::CHAMPION };
        let decision = Decision { data: &self.data, state: &state, rack, tactics: &tactics };
        let aim = Aim::Show { first: pair.len(), best: 0 };
        let standings = decision.rank(&pair, aim, Budget::start(&afresh), &mut |_| {});
        let sampled =
            |at: usize| standings.iter().find(|it| it.candidate == at && it.samples > 0).cloned();
        Some([sampled(0)?, sampled(pair.len() - 1)?])
    }
}
