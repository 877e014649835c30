//! Practice: the plays that were missed, and new puzzles from the computer's own games.

mod attempt;

use anyhow::Result;
use eframe::egui::Ui;
use jiff::Timestamp;
use tilery_crossword::{Goal, Puzzle};
use tilery_engine::Limits;
use tilery_store::crossword::PuzzleCounts;

use super::waker;
use crate::coach::practice;
use crate::table::crossword::{Job, default_tiles};
use crate::window::widgets::{header, label, layout};
use crate::window::{Screen, Shell};
use attempt::{Attempt, Progress};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// The puzzles that wait in the store.
    Missed,
    Bingos,
    Endgames,
}

pub struct PracticeScreen {
    source: Source,
    attempt: Option<Attempt>,
    /// The search for a new puzzle.
    finding: Option<Job<Puzzle>>,
    counts: PuzzleCounts,
}

impl PracticeScreen {
    pub fn open(shell: &mut Shell) {
        shell.report(practice::collect(&shell.env));
        let counts = shell.report(shell.store.crossword_puzzle_counts()).unwrap_or_default();
        let source = if counts.waiting > 0 { Source::Missed } else { Source::Bingos };
        let mut screen = Self { source, attempt: None, finding: None, counts };
        screen.next(shell);
        shell.open(screen);
    }

    fn next(&mut self, shell: &mut Shell) {
        (self.attempt, self.finding) = (None, None);
        let started = match self.source {
            Source::Missed => self.take_waiting(shell),
            Source::Bingos => self.find(Goal::Bingo, shell),
            Source::Endgames => self.find(Goal::Endgame, shell),
        };
        shell.report(started);
        shell.ctx.request_repaint();
    }

    fn take_waiting(&mut self, shell: &Shell) -> Result<()> {
        let Some((id, puzzle)) = shell.store.waiting_crossword_puzzles(1)?.pop() else {
            return Ok(());
        };
        // To the back of the queue, so that one that is skipped or can't be opened holds up no other.
        shell.store.try_crossword_puzzle(id, false, Timestamp::now())?;
        self.attempt = Some(Attempt::new(puzzle, shell)?);
        Ok(())
    }

    fn find(&mut self, goal: Goal, shell: &Shell) -> Result<()> {
        let env = &shell.env;
        let engine = env.engine(&env.lexicon()?, &default_tiles(env, env.word_list())?);
        let limits = Limits::seeded(env.next_seed());
        self.finding = Some(Job::start(waker(shell), move |stop, send| {
            engine.puzzle(&goal, &limits.with_stop(stop)).map(send);
        }));
        Ok(())
    }

    fn hear_news(&mut self, shell: &mut Shell) {
        if let Some(puzzle) = self.finding.as_mut().and_then(Job::poll) {
            self.attempt = shell.report(Attempt::new(puzzle, shell));
        }
        self.finding.take_if(|finding| finding.is_done());
    }

    /// Notes the try. A new puzzle that was not solved joins those that come back.
    fn note(&mut self, is_solved: bool, shell: &mut Shell) {
        let Some(attempt) = &self.attempt else { return };
        let store = shell.store.clone();
        let saved = store.add_crossword_puzzle(&attempt.puzzle);
        shell.report(
            saved.and_then(|id| store.try_crossword_puzzle(id, is_solved, Timestamp::now())),
        );
        self.counts = shell.report(store.crossword_puzzle_counts()).unwrap_or_default();
        shell.ctx.request_repaint();
    }
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.hear_news(shell);
        let keyed = self.attempt.as_ref().map(|attempt| attempt.read_keys(ui)).unwrap_or_default();
        let status = format!("{} waiting · {} solved", self.counts.waiting, self.counts.solved);
        let mut page = header(ui, shell, "Back", "Practice", &status);
        let sources = [
            (Source::Missed, "Missed"),
            (Source::Bingos, "Bingos"),
            (Source::Endgames, "Endgames"),
        ];
        if page.tabs(ui, &mut self.source, &sources) {
            ui.memory_mut(eframe::egui::Memory::stop_text_input);
            self.next(shell);
        }
        if let Some(attempt) = &mut self.attempt {
            match attempt.show(ui, page.body, keyed, shell) {
                Some(Progress::Over { is_solved }) => self.note(is_solved, shell),
                Some(Progress::Next) => self.next(shell),
                None => {}
            }
        } else {
            let (title, how) = match self.source {
                Source::Missed => (
                    "No missed plays are waiting",
                    "Finish a game, and the best plays that you missed come here until you find them.",
                ),
                _ if self.finding.is_some() => {
                    ("Finding a puzzle…", "The computer is playing itself.")
                }
                _ => ("No puzzle was found", "The word list may be too small for one."),
            };
            layout::card(ui, page.body, |ui| label::empty(ui, title, how));
        }
        if page.back {
            shell.back();
        }
    }
}
