//! Trying other moves from a turn of a record. Nothing of it is saved.

use std::time::Duration;

use anyhow::{Result, ensure};
use tilery_crossword::{ChallengeRule, Entry, EntryKind, Game, Move, Record, Seat, Setup};
use tilery_lexicon::Lexicon;

use super::Snapshot;
use crate::coach::Coach;
use crate::crossword::marked;

pub(super) struct Variation {
    /// The record that was left, and after how many entries.
    pub game: Record,
    pub branch: usize,
    words: Lexicon,
    seed: u64,
}

impl Variation {
    pub fn begin(coach: &Coach, Snapshot { record, list, step, .. }: &Snapshot) -> Result<Self> {
        let words = coach.engine(list.required_name()?, &record.start)?.words.accepted().clone();
        Ok(Self { game: record.clone(), branch: *step, words, seed: coach.seeds.draw() })
    }

    /// That many `entries` of `record`, and then `mv`, with every rack filled. A move draws the same tiles
    /// however often it is tried, and so does any other of as many tiles.
    pub fn after(&self, record: &Record, entries: usize, mv: Option<Move>) -> Result<Record> {
        let mut start = record.clone();
        (start.start.rules.clock, start.start.rules.challenge) = (None, ChallengeRule::Void);
        // The game lists whoever moved first as its first player, so the seats carry their places as names.
        let seats = (0..record.players.len()).map(|at| Seat::person(&at.to_string())).collect();
        let mut game = Game::new(Setup::from_record(
            seats,
            &start,
            entries,
            self.seed.wrapping_add(entries as u64),
        )?)?;
        if let Some(mv) = mv {
            game.act(mv.into(), Duration::ZERO, &self.words)?;
        }
        let mut varied = game.record();
        for player in &mut varied.players {
            *player = record.players[player.full_name.parse::<usize>()?].clone();
        }
        (varied.start.words, varied.labels) = (record.start.words.clone(), record.labels.clone());
        Ok(varied)
    }

    /// `Variation: 8D QU(A)RT 48, H4 JOIN(T)LY 70.`
    pub fn note(&self, varied: &Record) -> Result<String> {
        let written = |(at, entry): (usize, &Entry)| match &entry.kind {
            EntryKind::Move(mv @ Move::Play(_)) => {
                Some(format!("{} {}", marked(mv, &varied.view(at)), entry.points))
            }
            EntryKind::Move(mv) => Some(marked(mv, &varied.view(at))),
            _ => None,
        };
        let moves: Vec<String> =
            varied.entries.iter().enumerate().skip(self.branch).filter_map(written).collect();
        ensure!(!moves.is_empty(), "the variation has no moves yet");
        Ok(format!("Variation: {}.", moves.join(", ")))
    }
}
