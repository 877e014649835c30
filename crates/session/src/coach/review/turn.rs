//! One turn of a review in words and figures, for every place that shows one.

use serde::{Deserialize, Serialize};
use tilery_crossword::{EntryKind, Move, Player, Record, SeatView};
use tilery_engine::{Engine, Judgement, Turn, Weighed};

use crate::coach::figures::points;
use crate::crossword::{main_word, marked};
use crate::wording::{sentence, short_names};

#[derive(Clone, Serialize, Deserialize)]
pub struct ReviewedTurn {
    /// Its place among the turns, from 1.
    pub number: usize,
    /// Its index among the record's entries, which also count challenges and penalties.
    pub entry: usize,
    /// Whose turn it was, and what they are called in full and in a narrow column.
    pub player: usize,
    pub name: String,
    pub short_name: String,
    pub rack: String,
    /// What they did, unless that was an exchange of unknown tiles.
    pub mv: Option<Move>,
    /// The same for people to read, and as GCG writes it.
    pub played: String,
    pub notation: String,
    /// The points that the record gives it.
    pub score: i32,
    pub invalid_words: Vec<String>,
    /// The player's chance of winning, from 0 to 1.
    pub win_before: f32,
    pub win_after: f32,
    /// How it compares with the best move, or why that can't be said.
    comparison: Result<Comparison, String>,
    /// What went wrong, if the verdict is worse than good.
    pub reason: Option<Reason>,
}

/// The move that was made, beside the best.
#[derive(Clone, Serialize, Deserialize)]
pub struct Comparison {
    pub played: WeighedMove,
    pub best: WeighedMove,
    pub verdict: Verdict,
    pub equity_lost: f32,
    /// The final lead that was given away, in an endgame that was searched.
    pub endgame_lost: Option<i32>,
    /// That if there is one, and otherwise the equity lost.
    points_lost: f32,
    win_lost: f32,
    /// Whether `best` is anything but the move that was made.
    has_better: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WeighedMove {
    pub mv: Move,
    /// The move for people to read, and as GCG writes it.
    pub name: String,
    pub notation: String,
    /// The word along it, if it is a play.
    pub word: Option<String>,
    pub score: i32,
    /// The tiles that it keeps.
    pub leave: String,
    pub equity: f32,
    pub win_chance: f32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Reason {
    /// The kind of slip, in lower case: `missed bingo`.
    pub cause: String,
    pub text: String,
}

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    fn of(judgement: &Judgement) -> Self {
        match judgement.verdict() {
            tilery_engine::Verdict::Best => Self::Best,
            tilery_engine::Verdict::Good => Self::Good,
            tilery_engine::Verdict::Inaccuracy => Self::Inaccuracy,
            tilery_engine::Verdict::Mistake => Self::Mistake,
            tilery_engine::Verdict::Blunder => Self::Blunder,
        }
    }
}

impl WeighedMove {
    fn of(weighed: &Weighed, view: &SeatView) -> Self {
        Self {
            mv: weighed.mv.clone(),
            name: marked(&weighed.mv, view),
            notation: view.notation(&weighed.mv),
            word: main_word(&weighed.mv, view),
            score: weighed.score,
            leave: view.tiles.alphabet().write_tiles(&weighed.leave),
            equity: weighed.equity,
            win_chance: weighed.win_chance,
        }
    }
}

impl Comparison {
    fn of(judgement: &Judgement, view: &SeatView) -> Self {
        Self {
            played: WeighedMove::of(&judgement.played, view),
            best: WeighedMove::of(&judgement.best, view),
            verdict: Verdict::of(judgement),
            equity_lost: judgement.equity_lost(),
            endgame_lost: judgement.endgame_lost(),
            points_lost: judgement.points_lost(),
            win_lost: judgement.win_lost(),
            has_better: judgement.best != judgement.played,
        }
    }
}

impl ReviewedTurn {
    pub(super) fn of(turn: &Turn, record: &Record, engine: &Engine) -> Self {
        let (view, entry) = (&turn.view, &record.entries[turn.entry]);
        let (played, notation) = match (&turn.played, &entry.kind) {
            (Some(mv), _) => (marked(mv, view), view.notation(mv)),
            (None, EntryKind::HiddenExchange(tiles)) => ("exchange".into(), format!("-{tiles}")),
            (None, _) => ("exchange".into(), "-".into()),
        };
        let reason = engine.reason(turn);
        Self {
            number: turn.number,
            entry: turn.entry,
            player: turn.player,
            name: record.players[turn.player].name().to_owned(),
            short_name: short_names(record.players.iter().map(Player::name)).remove(turn.player),
            rack: view.tiles.alphabet().write_tiles(&view.rack.sorted()),
            mv: turn.played.clone(),
            played: if entry.is_lost_turn() { "lost challenge".to_owned() } else { played },
            notation,
            score: entry.points,
            invalid_words: turn.invalid_words.clone(),
            win_before: turn.win_before(),
            win_after: turn.win_after(),
            comparison: match &turn.judgement {
                Ok(judgement) => Ok(Comparison::of(judgement, view)),
                Err(why) => Err(why.to_string()),
            },
            reason: reason.map(|it| Reason { cause: it.cause.name().to_owned(), text: it.text }),
        }
    }

    /// Its place among the turns, from 0.
    pub fn index(&self) -> usize {
        self.number - 1
    }

    /// Whether it is a turn of `player`. With none, everyone's turns count.
    pub fn is_by(&self, player: Option<usize>) -> bool {
        player.is_none_or(|player| player == self.player)
    }

    /// There is none if the turn could not be judged.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.comparison()?.verdict)
    }

    /// `Mistake`, or `Not judged`.
    pub fn verdict_name(&self) -> String {
        sentence(self.verdict().map_or("not judged", Verdict::name))
    }

    /// The name of the best move, or nothing if the turn is not judged.
    pub fn best_name(&self) -> &str {
        self.comparison().map_or("", |comparison| &comparison.best.name)
    }

    /// The best move, unless that is the one made or no better.
    pub fn better(&self) -> Option<&WeighedMove> {
        self.comparison().filter(|it| it.has_better).map(|comparison| &comparison.best)
    }

    /// The points lost, if the turn is judged.
    pub fn points_lost(&self) -> Option<String> {
        Some(points(self.comparison()?.points_lost))
    }

    /// The win chance lost, if the turn is judged: `12.5%`.
    pub(super) fn win_lost(&self) -> Option<String> {
        Some(format!("{:.1}%", self.comparison()?.win_lost * 100.0))
    }

    /// What the turn lost, the win chance first: `−12.5%`, `−8.0 pts`. A loss that rounds to nothing
    /// is left out.
    pub fn losses(&self) -> Vec<String> {
        let losses = [self.win_lost(), self.points_lost().map(|points| points + " pts")];
        let real = losses.into_iter().flatten().filter(|lost| !lost.starts_with("0.0"));
        real.map(|lost| format!("−{lost}")).collect()
    }

    /// `Turn 7 · Ann Smith · Missed bingo`.
    pub fn heading(&self) -> String {
        self.heading_with(&self.name)
    }

    /// The same with the short name.
    pub fn short_heading(&self) -> String {
        self.heading_with(&self.short_name)
    }

    fn heading_with(&self, name: &str) -> String {
        let what = match &self.reason {
            Some(reason) => sentence(&reason.cause),
            None => self.verdict_name(),
        };
        format!("Turn {} · {name} · {what}", self.number)
    }

    /// The words of the play that the list lacks, as a sentence.
    pub fn flag(&self) -> Option<String> {
        let verb = match self.invalid_words.len() {
            0 => return None,
            1 => "is",
            _ => "are",
        };
        Some(format!("{} {verb} not in the word list.", self.invalid_words.join(" and ")))
    }

    /// What there is to say about the turn, its [flag](Self::flag) aside.
    pub fn comment(&self) -> String {
        if let Some(reason) = &self.reason {
            return reason.text.clone();
        }
        match &self.comparison {
            Ok(Comparison { verdict: Verdict::Best, .. }) => "Nothing was better.".to_owned(),
            Ok(Comparison { best, .. }) => format!("Nearly as good as {}.", best.name),
            Err(why) => format!("{}, so the turn is not judged.", sentence(why)),
        }
    }
}
