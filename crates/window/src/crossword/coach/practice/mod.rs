//! Practice: the plays that were missed, and new puzzles from the computer's own games.

mod attempt;

use anyhow::Result;
use egui::{Ui, vec2};
use jiff::Timestamp;
use tilery_crossword::{Goal, Position, Puzzle};
use tilery_engine::Limits;
use tilery_session::coach::{self, practice};
use tilery_session::crossword::{ListChoice, empty_position, fresh_position};
use tilery_session::old_job::Job;
use tilery_store::crossword::PuzzleCounts;

use super::waker;
use crate::crossword::board::Places;
use crate::crossword::list_menu;
use crate::widgets::{header, label, layout};
use crate::{Screen, Shell};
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
    /// An empty board with the words and tiles for new puzzles.
    fresh: Position,
    /// The list of the puzzle on the screen, or else the one for new puzzles.
    list: ListChoice,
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
        let Some(fresh) = shell.report(fresh_position(&shell.env)) else { return };
        let list = ListChoice::default();
        let mut screen = Self { source, fresh, list, attempt: None, finding: None, counts };
        screen.next(shell);
        shell.open(screen);
    }

    fn next(&mut self, shell: &mut Shell) {
        (self.attempt, self.finding) = (None, None);
        self.list = list_menu::choice_for(&self.fresh, shell);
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
        self.list = ListChoice::for_position(&puzzle.position, &shell.env)?;
        self.attempt = Some(Attempt::new(puzzle, &self.list, shell)?);
        Ok(())
    }

    /// New puzzles come from that list from now on. A missed play stays, and is judged by it.
    fn pick_list(&mut self, list: &str, shell: &mut Shell) -> Result<()> {
        self.fresh = empty_position(list, &shell.env)?;
        shell.report(self.list.pick(list, &shell.env));
        match self.attempt.take().filter(|_| self.source == Source::Missed) {
            Some(missed) => self.attempt = Some(Attempt::new(missed.puzzle, &self.list, shell)?),
            None => self.next(shell),
        }
        Ok(())
    }

    fn find(&mut self, goal: Goal, shell: &Shell) -> Result<()> {
        let env = self.list.applied_to(&shell.env)?;
        let engine = coach::engine_for(&self.fresh, &env)?;
        let limits = Limits::seeded(env.next_seed());
        self.finding = Some(Job::start(waker(shell), move |stop, send| {
            engine.puzzle(&goal, &limits.with_stop(stop)).map(send);
        }));
        Ok(())
    }

    fn hear_news(&mut self, shell: &mut Shell) {
        if let Some(puzzle) = self.finding.as_mut().and_then(Job::poll) {
            self.attempt = shell.report(Attempt::new(puzzle, &self.list, shell));
        }
        self.finding.take_if(|finding| finding.is_done() && !finding.has_died());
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
            ui.memory_mut(egui::Memory::stop_text_input);
            self.next(shell);
        }
        let picked;
        if let Some(attempt) = &mut self.attempt {
            let mut places = Places::within(ui, page.body);
            picked = list_menu::show(ui, &mut places.side, &self.list, shell);
            match attempt.show(ui, &places, keyed, shell) {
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
                _ if self.finding.as_ref().is_some_and(Job::has_died) => {
                    ("The search failed", "Go back and open Practice again for another try.")
                }
                _ if self.finding.is_some() => {
                    ("Finding a puzzle…", "The computer is playing itself.")
                }
                _ => ("No puzzle was found", "The word list may be too small for one."),
            };
            let mut body = layout::centered(page.body, vec2(560.0, 320.0));
            picked = list_menu::show(ui, &mut body, &self.list, shell);
            layout::card(ui, body, |ui| label::empty(ui, title, how));
        }
        if let Some(list) = picked {
            let outcome = self.pick_list(&list, shell);
            shell.report(outcome);
        }
        if page.back {
            shell.back();
        }
    }

    /// A list may have been imported, which is then on offer.
    fn uncovered(&mut self, shell: &mut Shell) {
        let position = self.attempt.as_ref().map_or(&self.fresh, |it| &it.puzzle.position);
        if shell.report(self.list.refresh(position, &shell.env)) == Some(true) {
            self.next(shell);
        }
    }
}
