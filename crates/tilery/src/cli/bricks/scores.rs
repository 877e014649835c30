//! `tilery bricks scores`.

use anyhow::Result;
use serde_json::json;
use tilery_bricks::Difficulty;
use tilery_session::bricks::{HighScore, HighScores, set_title};
use tilery_session::wording::thousands;

use super::one_of;
use crate::text::{Align, Columns, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only those for this set of levels
    #[arg(long, value_name = "NAME")]
    set: Option<String>,
    /// Only those for this difficulty
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, |difficulty| difficulty.spec().name))]
    difficulty: Option<Difficulty>,
}

pub fn run(
    Arguments { set, difficulty }: &Arguments,
    high_scores: &HighScores,
    out: &Output,
) -> Result<()> {
    let mut scores = high_scores.all()?;
    scores.retain(|score| {
        let names = [&score.set, set_title(&score.set)];
        set.as_ref().is_none_or(|set| names.iter().any(|name| set.eq_ignore_ascii_case(name)))
            && difficulty.is_none_or(|difficulty| difficulty == score.difficulty)
    });
    let lines = scores.iter().map(|score| {
        json!({
            "name": score.name,
            "score": score.score,
            "level": score.level,
            "first_level": score.first_level,
            "rank": score.rank,
            "set": score.set,
            "difficulty": score.difficulty,
            "paddle": score.paddle,
            "bricks": score.bricks,
            "won": score.won,
            "ended_at": score.ended_at,
        })
    });
    out.answers(lines, || for_people(&scores))
}

fn for_people(scores: &[HighScore]) -> String {
    if scores.is_empty() {
        return "No high scores yet. Play with `tilery bricks`.".to_owned();
    }
    let headings = [
        ("Set", Align::Left),
        ("Difficulty", Align::Left),
        ("Rank", Align::Right),
        ("Name", Align::Left),
        ("Score", Align::Right),
        ("Level", Align::Right),
    ];
    let rows = scores.iter().map(|score| {
        [
            set_title(&score.set).to_owned(),
            score.difficulty.spec().name.to_owned(),
            score.rank.to_string(),
            score.name.clone(),
            thousands(score.score),
            match score.late_start() {
                Some(first) => format!("{} (from {first})", score.level),
                None => score.level.to_string(),
            },
        ]
    });
    Columns::new(headings, rows).to_string()
}
