//! What the next player does after a simulated move, in words.

use tilery_crossword::{Move, SeatView};
use tilery_engine::{Estimate, Reply};

use crate::coach::figures::percent;
use crate::crossword::marked;

/// `replies average 34 points, and 12% are bingos. Likeliest: H1 Z(A)P 42 (3%), ...`
pub fn phrase(estimate: &Estimate, view: &SeatView) -> Option<String> {
    let replies = estimate.replies.as_ref()?;
    let mut after = view.clone();
    if let Some(play) = estimate.mv.play() {
        after.board.put(play);
    }
    // A line of text breaks only between two of them.
    let written = |Reply { play, score, share, .. }: &Reply| {
        format!("{} {score} ({})", marked(&Move::Play(play.clone()), &after), percent(*share))
            .replace(' ', "\u{a0}")
    };
    let mut text = format!(
        "replies average {:.0} points, and {} are bingos.",
        replies.score,
        percent(replies.bingos)
    );
    if !replies.likeliest.is_empty() {
        text += &format!(
            " Likeliest: {}.",
            replies.likeliest.iter().map(written).collect::<Vec<_>>().join(", ")
        );
    }
    Some(text)
}
