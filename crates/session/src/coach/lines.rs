//! A review in words and figures, for every place that shows one.

use tilery_crossword::{Move, Record, SeatView};
use tilery_engine::{Engine, Judgement, Reason, Review, Solution, Turn, Verdict, Weighed};

use crate::wording::{count, sentence};

/// A chance from 0 to 1, as `61%`. Only certainty is rounded to 0 or 100.
pub fn percent(chance: f32) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

/// Points of equity to one decimal, and never a negative zero.
pub fn points(equity: f32) -> String {
    format!("{:.1}", (equity * 10.0).round() / 10.0 + 0.0)
}

/// How the best line of an endgame ends for the player on turn: `wins by 12`.
pub fn outcome(solution: &Solution, view: &SeatView) -> String {
    let others = view.opponents.iter().map(|other| other.score).sum::<i32>();
    match view.score - others + solution.spread {
        0 => "draws".to_owned(),
        lead @ 1.. => format!("wins by {lead}"),
        lead => format!("loses by {}", -lead),
    }
}

/// Its moves with their scores. A line of text breaks only between them.
pub fn best_line(solution: &Solution, view: &SeatView) -> String {
    let mut view = view.clone();
    let describe = |mv: &Move| {
        let name = view.describe(mv).replace(' ', "\u{a0}");
        let Some(play) = mv.play() else { return name };
        let score = view.score(play).total();
        view.board.put(play);
        format!("{name}\u{a0}{score}")
    };
    solution.line.iter().map(describe).collect::<Vec<_>>().join(" → ")
}

/// One turn of a review.
pub struct Line {
    pub turn: Turn,
    pub player: String,
    pub rack: String,
    pub played: String,
    /// The points that the record gives it.
    pub score: i32,
    pub best: Option<String>,
    pub verdict: Option<Verdict>,
    pub reason: Option<Reason>,
}

impl Line {
    pub fn of(turn: &Turn, record: &Record, engine: &Engine) -> Self {
        let (view, judgement) = (&turn.view, turn.judgement.as_ref().ok());
        Self {
            player: record.players[turn.player].name().to_owned(),
            rack: view.tiles.alphabet().write_tiles(&view.rack.sorted()),
            played: match &turn.played {
                _ if record.entries[turn.entry].is_lost_turn() => "lost challenge".to_owned(),
                Some(mv) => view.describe(mv),
                None => "exchange".to_owned(),
            },
            score: record.entries[turn.entry].points,
            best: judgement.map(|judgement| view.describe(&judgement.best.mv)),
            verdict: judgement.map(Judgement::verdict),
            reason: engine.reason(turn),
            turn: turn.clone(),
        }
    }

    /// The best move and its name, unless that is the one made or no better.
    pub fn better(&self) -> Option<(&str, &Weighed)> {
        let judgement = self.turn.judgement.as_ref().ok().filter(|it| it.best != it.played)?;
        Some((self.best.as_deref()?, &judgement.best))
    }

    /// `Mistake`, or `Not judged`.
    pub fn verdict_name(&self) -> String {
        self.verdict.map_or("Not judged".to_owned(), sentence)
    }

    /// The points lost, if the turn is judged.
    pub fn points_lost(&self) -> Option<String> {
        self.turn.judgement.as_ref().ok().map(|judgement| points(judgement.points_lost()))
    }

    /// The win chance lost, if the turn is judged: `12.5%`.
    pub fn win_lost(&self) -> Option<String> {
        let judgement = self.turn.judgement.as_ref().ok()?;
        Some(format!("{:.1}%", judgement.win_lost() * 100.0))
    }

    /// What the turn lost, the win chance first: `−12.5%`, `−8.0 pts`. A loss that rounds to nothing
    /// is left out.
    pub fn losses(&self) -> Vec<String> {
        let losses = [self.win_lost(), self.points_lost().map(|points| points + " pts")];
        let real = losses.into_iter().flatten().filter(|lost| !lost.starts_with("0.0"));
        real.map(|lost| format!("−{lost}")).collect()
    }

    /// `Turn 7 · Ann · Missed bingo`.
    pub fn heading(&self) -> String {
        let what = self.reason.as_ref().map(|reason| sentence(reason.cause.name()));
        let what = what.unwrap_or_else(|| self.verdict_name());
        format!("Turn {} · {} · {what}", self.turn.number, self.player)
    }

    /// The words of the play that the list lacks, as a sentence.
    pub fn flag(&self) -> Option<String> {
        let words = Some(&self.turn.invalid_words).filter(|words| !words.is_empty())?;
        let verb = if words.len() == 1 { "is" } else { "are" };
        Some(format!("{} {verb} not in the word list.", words.join(" and ")))
    }

    /// What there is to say about the turn, its [flag](Self::flag) aside.
    pub fn comment(&self) -> String {
        match (&self.reason, &self.turn.judgement) {
            (Some(reason), _) => reason.text.clone(),
            (None, Err(why)) => format!("{}, so the turn is not judged.", sentence(why)),
            (None, Ok(_)) if self.verdict == Some(Verdict::Best) => {
                "Nothing was better.".to_owned()
            }
            (None, Ok(_)) => format!("Nearly as good as {}.", self.best.as_deref().unwrap_or("")),
        }
    }
}

/// How one player did over the turns that were judged.
pub struct Summary {
    pub player: String,
    judged: usize,
    best: usize,
    points_lost: f32,
}

impl Summary {
    pub fn of(review: &Review, record: &Record, player: usize) -> Self {
        let own = review.turns.iter().filter(|turn| turn.player == player);
        let judged: Vec<_> = own.filter_map(|turn| turn.judgement.as_ref().ok()).collect();
        Self {
            player: record.players[player].name().to_owned(),
            judged: judged.len(),
            best: judged.iter().filter(|judgement| judgement.verdict() == Verdict::Best).count(),
            points_lost: judged.iter().map(|judgement| judgement.points_lost()).sum(),
        }
    }

    pub fn text(&self) -> String {
        if self.judged == 0 {
            return "no turn could be judged".to_owned();
        }
        let (turns, lost) =
            (count(self.judged, "turn"), points(self.points_lost / self.judged as f32));
        format!("the best move in {} of {turns}, and {lost} points lost a turn", self.best)
    }
}
