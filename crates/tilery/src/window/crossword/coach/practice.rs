//! Practice: the plays that were missed, and new puzzles from the computer's own games.

use anyhow::Result;
use eframe::egui::{Rect, Ui};
use jiff::Timestamp;
use tilery_crossword::{Goal, Move, Play, Puzzle, SeatView};
use tilery_engine::{Engine, Limits, Mark};
use tilery_store::crossword::PuzzleCounts;

use super::waker;
use crate::coach::{self, practice};
use crate::sound::Effect;
use crate::table::crossword::{Job, default_tiles};
use crate::window::crossword::board::Places;
use crate::window::crossword::panels::{self, Standing};
use crate::window::crossword::surface::{Gesture, Lay, Scene, Surface, Tray};
use crate::window::widgets::rack::RackView;
use crate::window::widgets::{header, label, layout};
use crate::window::{Screen, Shell, theme};
use crate::wording::count;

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

/// One puzzle, and how far the player has come with it.
struct Attempt {
    puzzle: Puzzle,
    engine: Engine,
    view: SeatView,
    rack: RackView,
    surface: Surface,
    hints: usize,
    marking: Option<(Play, Job<Mark>)>,
    /// Once it is over: the play on the board, whether the player found it, and what is said of it.
    outcome: Option<(Play, bool, String)>,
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
        let Some(attempt) = &mut self.attempt else { return };
        let Some(mark) = attempt.marking.as_mut().and_then(|(_, job)| job.poll()) else { return };
        let Some((play, _)) = attempt.marking.take() else { return };
        match mark {
            Mark::Solved => {
                shell.sound.play(Effect::WordPlayed);
                self.close(Some(play), shell);
            }
            Mark::Short(points) => {
                let text = attempt.shortfall(&play, points);
                attempt.surface.refuse(&text, shell);
            }
        }
    }

    /// Ends the attempt with the play that solved it, or else with the answer. Then it comes back.
    fn close(&mut self, found: Option<Play>, shell: &mut Shell) {
        let Some(attempt) = &mut self.attempt else { return };
        let is_solved = found.is_some();
        let play = found.or(attempt.puzzle.answer.play().cloned()).unwrap_or_default();
        let text = attempt.explain(&play);
        attempt.rack.follow(
            &attempt.view.leave(&play.tiles()).unwrap_or_default(),
            &attempt.surface.pieces(),
        );
        attempt.view.board.put(&play);
        (attempt.surface, attempt.outcome) = (Surface::default(), Some((play, is_solved, text)));

        let store = shell.store.clone();
        let saved = store.add_crossword_puzzle(&attempt.puzzle);
        shell.report(
            saved.and_then(|id| store.try_crossword_puzzle(id, is_solved, Timestamp::now())),
        );
        self.counts = shell.report(store.crossword_puzzle_counts()).unwrap_or_default();
        shell.ctx.request_repaint();
    }

    fn grant(&mut self, gesture: Gesture, shell: &mut Shell) {
        shell.ctx.request_repaint();
        let Some(attempt) = &mut self.attempt else { return };
        match gesture {
            Gesture::Shuffle => attempt.rack.shuffle(shell.env.next_seed()),
            Gesture::Sort => attempt.rack.sort(),
            Gesture::Proceed if attempt.outcome.is_some() => self.next(shell),
            Gesture::Proceed => attempt.submit(shell),
            Gesture::Lay(_) if attempt.outcome.is_some() => {}
            Gesture::Lay(lay) => {
                attempt.surface.lay(lay, attempt.rack.pieces(), &attempt.view, shell)
            }
        }
    }

    fn show_attempt(&mut self, ui: &mut Ui, body: Rect, shell: &mut Shell) {
        let Some(attempt) = &mut self.attempt else { return };
        let places = Places::within(ui, body);
        let scene = Scene {
            view: &attempt.view,
            words: attempt.engine.words(),
            last_play: attempt.outcome.as_ref().map(|(play, ..)| (play, f64::MIN)),
            ghost: None,
            advice: attempt.outcome.as_ref().map(|_| "Press Enter for the next puzzle."),
            prefix: String::new(),
            primary: attempt.outcome.as_ref().map(|_| "Next"),
        };
        let tray = Tray::FaceUp(&mut attempt.rack);
        let mut gestures =
            ui.push_id("surface", |ui| attempt.surface.show(ui, &places, &scene, tray)).inner;

        let (mut side, is_open) = (places.side, attempt.outcome.is_none());
        attempt.show_scores(ui, &mut side);
        let buttons = [
            ("Recall", is_open),
            ("Shuffle", true),
            ("Hint", is_open && attempt.hints < 3),
            ("Answer", is_open),
            ("Skip", is_open),
        ];
        let [recall, shuffle, hint, answer, skip] = panels::buttons(ui, &mut side, buttons);
        panels::unseen(ui, &mut side, &attempt.view.unseen, &attempt.view.tiles);
        panels::card(ui, side, |ui| layout::scrolling(ui, "task", |ui| attempt.show_task(ui)));

        attempt.hints += usize::from(hint);
        gestures.extend(
            recall
                .then_some(Gesture::Lay(Lay::Recall))
                .into_iter()
                .chain(shuffle.then_some(Gesture::Shuffle)),
        );
        gestures.into_iter().for_each(|gesture| self.grant(gesture, shell));
        if answer {
            self.close(None, shell);
        } else if skip {
            self.next(shell);
        }
    }
}

impl Attempt {
    fn new(puzzle: Puzzle, shell: &Shell) -> Result<Self> {
        let (engine, view) =
            (coach::engine_for(&puzzle.position, &shell.env)?, puzzle.position.view());
        let mut rack = RackView::default();
        rack.follow(&view.rack, &[]);
        let surface = Surface::default();
        Ok(Self { puzzle, engine, view, rack, surface, hints: 0, marking: None, outcome: None })
    }

    fn submit(&mut self, shell: &Shell) {
        let Some(play) = self.surface.play() else { return };
        let mv = Move::Play(play.clone());
        if let Err(illegal) = self.view.check(&mv, Some(self.engine.words())) {
            return self.surface.refuse(&illegal, shell);
        }
        let (engine, puzzle) = (self.engine.clone(), self.puzzle.clone());
        let job = Job::start(waker(shell), move |_, send| send(engine.mark(&puzzle, &mv)));
        self.marking = Some((play, job));
    }

    fn shortfall(&self, play: &Play, points: f32) -> String {
        let points = count(points.round(), "point");
        match self.puzzle.goal {
            Goal::Bingo if play.placed().len() < self.view.rack.len() => {
                "that is a word, but a bingo uses all seven tiles".to_owned()
            }
            Goal::Endgame => format!("that doesn't win: it ends {points} worse than the best move"),
            _ => format!("that is a word, but the best play is worth {points} more"),
        }
    }

    fn explain(&self, play: &Play) -> String {
        let name = |play: &Play| {
            let (name, score) =
                (self.view.describe(&Move::Play(play.clone())), self.view.score(play).total());
            format!("{name} scores {score}")
        };
        let leave = self
            .view
            .tiles
            .alphabet()
            .write_tiles(&self.view.leave(&play.tiles()).unwrap_or_default());
        let keeps = if leave.is_empty() { String::new() } else { format!(" and keeps {leave}") };
        match self.puzzle.answer.play().filter(|&answer| answer != play) {
            Some(answer) => {
                format!("{}{keeps}. That is as good as the answer: {}.", name(play), name(answer))
            }
            None => format!("{}{keeps}.", name(play)),
        }
    }

    fn show_scores(&self, ui: &mut Ui, side: &mut Rect) {
        let hands = self.puzzle.position.hands.iter().zip(["You", "Opponent", "Third", "Fourth"]);
        let scores: Vec<_> = hands.map(|(hand, name)| (name, hand.score)).collect();
        panels::scoreboard(ui, side, &Standing::by_score(&scores, Some(0)));
    }

    fn show_task(&self, ui: &mut Ui) {
        let (view, colors) = (self.puzzle.position.view(), theme::colors(ui.ctx()));
        let (title, task) = match &self.puzzle.goal {
            Goal::Missed { player, played } => {
                let score = played.play().map_or(0, |play| view.score(play).total());
                let played = format!("{player} chose {} for {score} here.", view.describe(played));
                ("Find the better play", format!("{played} What was missed?"))
            }
            Goal::Endgame => {
                let rack =
                    view.tiles.alphabet().write_tiles(&view.unseen.tiles().collect::<Vec<_>>());
                let task =
                    "Only one first move wins against best play, and it is not the highest score.";
                (
                    "Win the endgame",
                    format!("The bag is empty, and your opponent holds {rack}. {task}"),
                )
            }
            _ => (
                "Find the bingo",
                "One play uses all seven tiles. Find the word and its place.".to_owned(),
            ),
        };
        label::heading(ui, title);
        label::quiet(ui, task);
        ui.add_space(4.0);
        match (&self.outcome, self.puzzle.answer.play()) {
            (Some((_, is_solved, text)), _) => {
                let (verdict, color) = if *is_solved {
                    ("Solved", colors.valid)
                } else {
                    ("The answer", colors.accent)
                };
                label::styled(ui, verdict, theme::bold(18.0), color);
                label::body(ui, text);
                if !is_solved {
                    label::quiet(ui, "This one will come back under Missed.");
                }
            }
            (None, Some(answer)) => {
                for hint in hints(answer, &view).into_iter().take(self.hints) {
                    label::body(ui, hint);
                }
            }
            (None, None) => {}
        }
    }
}

fn hints(answer: &Play, view: &SeatView) -> [String; 3] {
    let (start, word) = answer.spelled_out(&view.board, view.tiles.alphabet());
    let way = if start.starts_with(char::is_numeric) { "across" } else { "down" };
    let square =
        start.parse::<tilery_crossword::Square>().map_or(start, |square| square.to_string());
    let opening: String = word.chars().take((word.chars().count() / 3).max(1)).collect();
    [
        format!(
            "It scores {} with {}.",
            view.score(answer).total(),
            count(answer.placed().len(), "tile")
        ),
        format!("Its word starts on {square} and runs {way}."),
        format!("The word begins {}…", opening.to_uppercase()),
    ]
}

impl Screen for PracticeScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.hear_news(shell);
        // Esc takes tiles back before it leaves, so the surface hears the keys first.
        let keyed = self.attempt.as_ref().map(|attempt| attempt.surface.read_keys(ui));
        keyed.into_iter().flatten().for_each(|gesture| self.grant(gesture, shell));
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
        if self.attempt.is_some() {
            self.show_attempt(ui, page.body, shell);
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
