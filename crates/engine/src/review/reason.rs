//! Why a turn was costly, in words that a beginner can follow.

use tilery_crossword::{Move, SeatView};
use tilery_tiles::{Rack, Tile};

use super::{Judgement, Turn, Verdict, Weighed, triples};
use crate::Engine;

/// A leave is to blame only if it is this many points worse.
const POOR_LEAVE: f32 = 3.0;

/// What went wrong on a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The kind of slip.
    pub cause: Cause,
    /// A sentence or two about this one.
    pub text: String,
}

/// The kinds of [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The play was challenged off.
    CameOff,
    /// An endgame that could have been won or drawn was not.
    LostEndgame,
    /// An endgame had more points in it.
    EndgamePoints,
    /// All seven tiles could have been played.
    MissedBingo,
    /// The play brought a triple-word square within the opponent's reach.
    OpenedTriple,
    /// The tiles kept are worse than they could be.
    PoorLeave,
    /// Another play scores more.
    FewPoints,
    /// Another move does better against the replies.
    Outlook,
}

impl Cause {
    /// The cause as a heading, in lower case: `missed bingo`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CameOff => "challenged off",
            Self::LostEndgame => "lost endgame",
            Self::EndgamePoints => "endgame points",
            Self::MissedBingo => "missed bingo",
            Self::OpenedTriple => "opened triple",
            Self::PoorLeave => "poor leave",
            Self::FewPoints => "missed points",
            Self::Outlook => "weaker position",
        }
    }
}

impl Engine {
    /// Why `turn` was costly, if it was worse than [`Verdict::Good`].
    pub fn reason(&self, turn: &Turn) -> Option<Reason> {
        let judgement = turn.judgement.as_ref().ok().filter(|it| it.verdict() > Verdict::Good)?;
        let (view, best) = (&turn.view, &judgement.best);
        let (cause, text) = if turn.came_off && best.mv == Move::Pass {
            (Cause::CameOff, "The play came off. A pass was best, and shows no tiles.".to_owned())
        } else if turn.came_off {
            let instead = format!("{} {}", subject(best, view), scoring(best));
            (Cause::CameOff, format!("The play came off and the turn was lost, where {instead}."))
        } else if let Some(text) = scoreless_end(judgement, view) {
            (Cause::LostEndgame, text)
        } else if let Some(leads) = best.final_lead.zip(judgement.played.final_lead) {
            endgame(leads, judgement, view)
        } else if is_bingo(best) && !is_bingo(&judgement.played) {
            (
                Cause::MissedBingo,
                format!("{} uses all seven tiles for {}.", subject(best, view), best.score),
            )
        } else {
            self.middle_game(judgement, view)
        };
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        Some(Reason { cause, text: capital.chain(letters).collect() })
    }

    /// The likeliest cause, where no search gave final scores and no bingo was missed.
    fn middle_game(&self, judgement: &Judgement, view: &SeatView) -> (Cause, String) {
        let Judgement { played, best, .. } = judgement;
        let points = (best.score - played.score) as f32;
        let leave = best.equity - played.equity - points;
        let (better, scoring) = (subject(best, view), scoring(best));

        let opens = |weighed: &Weighed| triples::opened_by(&weighed.mv, view, self.words());
        let triple = opens(played).first().copied().filter(|_| opens(best).is_empty());
        let foreseen = self.chance_after(view, &best.mv, best.equity)
            - self.chance_after(view, &played.mv, played.equity);
        // Static evaluation doesn't look at the board, so what it can't foresee lies there.
        let is_the_board = judgement.win_lost() > 2.0 * foreseen;
        if let Some(square) = triple
            && is_the_board
        {
            let opened = format!("The play lets the opponent reach the triple word on {square}");
            return (Cause::OpenedTriple, format!("{opened}. {better} {scoring} and opens none."));
        }
        // With a lower bag, equity has as much to do with timing as with the tiles kept. That of a pass
        // only ranks it last.
        let has_a_value = view.bag >= Rack::SIZE && played.mv != Move::Pass;
        let is_the_leave = has_a_value && leave >= POOR_LEAVE && leave > points;
        let (cause, text) = if is_the_leave {
            let (kept, keeps) = (kept(&played.leave, view), kept(&best.leave, view));
            let flaw = flaw(played, best, view);
            let worth = format!("which is worth {leave:.0} more on the turns to come");
            let instead = format!("{better} {scoring} and keeps {keeps}, {worth}");
            (Cause::PoorLeave, format!("This keeps {kept}{flaw}; {instead}."))
        } else if played.score == 0 && points > 0.0 {
            (Cause::FewPoints, format!("This scores nothing, where {better} {scoring}."))
        } else if points > 0.0 && !(is_the_board && points < POOR_LEAVE) {
            (Cause::FewPoints, format!("{better} {scoring}, which is {points} more."))
        } else if view.bag == 0 && best.leave.is_empty() {
            (Cause::EndgamePoints, format!("{better} goes out, while the other racks still count."))
        } else if view.bag == 0 && best.win_chance <= played.win_chance {
            (Cause::EndgamePoints, format!("{better} leaves fewer points on the rack."))
        } else {
            let [more, less] = [best, played].map(|weighed| weighed.win_chance * 100.0);
            let wins = format!("wins {more:.0}% of games, and this move {less:.0}%");
            (Cause::Outlook, format!("Against the likely replies {better} {wins}."))
        };
        let also =
            triple.map(|square| format!(" The play also opens the triple word on {square}."));
        (cause, text + &also.unwrap_or_default())
    }
}

/// The sentence for a game that a scoreless turn ended badly, or could have ended well.
fn scoreless_end(judgement: &Judgement, view: &SeatView) -> Option<String> {
    let Judgement { played, best, .. } = judgement;
    if !view.is_last_chance() || judgement.win_lost() <= judgement.margin {
        None
    } else if played.mv.play().is_none() {
        let does = match best.mv.play() {
            Some(_) => "keeps it going",
            None => "is likely to leave fewer points on the rack",
        };
        let better = subject(best, view);
        Some(format!("One more scoreless turn ends the game, where {better} {does}."))
    } else {
        let ends =
            format!("{} would have ended the game, and more often in a win.", subject(best, view));
        best.mv.play().is_none().then_some(ends)
    }
}

/// The cause, given the leads with which the best move and the one played end the game.
fn endgame((best, played): (i32, i32), judgement: &Judgement, view: &SeatView) -> (Cause, String) {
    let result = |lead: i32| match lead {
        0 => "draws".to_owned(),
        1.. => format!("wins by {lead}"),
        _ => format!("loses by {}", lead.unsigned_abs()),
    };
    let cause =
        if best.signum() > played.signum() { Cause::LostEndgame } else { Cause::EndgamePoints };
    let basis = if judgement.proven { "With best play" } else { "As far as the search went," };
    let better = subject(&judgement.best, view);
    (cause, format!("{basis} {better} {}, and this move {}.", result(best), result(played)))
}

fn is_bingo(weighed: &Weighed) -> bool {
    matches!(&weighed.mv, Move::Play(play) if play.placed().len() == Rack::SIZE)
}

/// A move as the subject of a sentence.
fn subject(weighed: &Weighed, view: &SeatView) -> String {
    match &weighed.mv {
        Move::Play(_) => view.describe(&weighed.mv),
        Move::Exchange(tiles) => {
            format!("an exchange of {}", view.tiles.alphabet().write_tiles(tiles))
        }
        Move::Pass => "a pass".to_owned(),
    }
}

fn scoring(weighed: &Weighed) -> String {
    match weighed.score {
        0 => "scores nothing".to_owned(),
        score => format!("scores {score}"),
    }
}

fn kept(leave: &Rack, view: &SeatView) -> String {
    if leave.is_empty() { "nothing".to_owned() } else { view.tiles.alphabet().write_tiles(leave) }
}

/// What is wrong with the leave of `played`, as a clause, if anything plain is.
fn flaw(played: &Weighed, best: &Weighed, view: &SeatView) -> String {
    let (leave, alphabet) = (&played.leave, view.tiles.alphabet());
    let spellings = || leave.iter().filter_map(|tile| tile.letter()).map(|l| alphabet.spelling(l));
    let count = |spelling: &str| spellings().filter(|&other| other == spelling).count();
    let vowels = spellings().filter(|letter| letter.starts_with(|c| "AEIOUÄÖÜĄĘÓÆØÅ".contains(c)));
    let (vowels, letters) = (vowels.count(), spellings().count());
    let is_latin = alphabet.letter("E").is_some();
    let repeated = spellings().find(|&letter| count(letter) > 1 && letter != "E");
    if leave.count(Tile::Blank) < best.leave.count(Tile::Blank) {
        " and spends a blank".to_owned()
    } else if count("Q") > count("U") {
        ", with a Q and no U".to_owned()
    } else if is_latin && letters >= 3 && vowels == 0 {
        ", with no vowel".to_owned()
    } else if letters >= 3 && 3 * vowels > 2 * letters {
        ", with too many vowels".to_owned()
    } else {
        repeated.map(|letter| format!(", with more than one {letter}")).unwrap_or_default()
    }
}
