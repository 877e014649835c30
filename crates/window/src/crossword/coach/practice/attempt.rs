//! One puzzle on the board, from the task to the answer.

use anyhow::Result;
use egui::{Rect, Ui};
use tilery_crossword::{Goal, Move, Play, Puzzle, SeatView, Square};
use tilery_engine::{Engine, Limits, Mark};
use tilery_session::coach;
use tilery_session::crossword::ListChoice;
use tilery_session::old_job::Job;
use tilery_session::wording::count;
use tilery_sound::Effect;

use crate::crossword::board::Places;
use crate::crossword::coach::waker;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::surface::{Gesture, Lay, Scene, Surface, Tray};
use crate::crossword::{legible, panels, unseen};
use crate::widgets::rack::RackView;
use crate::widgets::{label, layout};
use crate::{Shell, theme};

const HINTS: usize = 3;
/// The work that may go into the line that explains an endgame.
const LINE_SAMPLES: u64 = 50_000;

/// What came of an attempt in one frame.
pub enum Progress {
    /// It has just ended.
    Over { is_solved: bool },
    /// The player wants the next puzzle.
    Next,
}

pub struct Attempt {
    pub puzzle: Puzzle,
    engine: Engine,
    view: SeatView,
    rack: RackView,
    surface: Surface,
    hints: usize,
    marking: Option<(Play, Job<Mark>)>,
    outcome: Option<Outcome>,
}

struct Outcome {
    /// The play that solved the puzzle, or else the answer.
    play: Play,
    is_solved: bool,
    text: String,
    /// Sends the best line of an endgame, in words.
    line: Job<String>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, list: &ListChoice, shell: &Shell) -> Result<Self> {
        let env = list.applied_to(&shell.env)?;
        let (engine, view) = (coach::engine_for(&puzzle.position, &env)?, puzzle.position.view());
        let mut rack = RackView::default();
        rack.follow(&view.rack, &[]);
        let surface = Surface::default();
        Ok(Self { puzzle, engine, view, rack, surface, hints: 0, marking: None, outcome: None })
    }

    /// Esc takes tiles back before it leaves, so this comes before the header.
    pub fn read_keys(&self, ui: &Ui) -> Vec<Gesture> {
        self.surface.read_keys(ui)
    }

    /// Fills `places`, and carries out `gestures` and those made there.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        mut gestures: Vec<Gesture>,
        shell: &Shell,
    ) -> Option<Progress> {
        if let Some(outcome) = &mut self.outcome {
            outcome.text.extend(outcome.line.poll());
        }
        let is_open = self.outcome.is_none();
        let scene = Scene {
            view: &self.view,
            words: self.engine.words(),
            last_play: self.outcome.as_ref().map(|outcome| (&outcome.play, f64::MIN)),
            ghost: None,
            prefix: String::new(),
            advice: (!is_open).then_some("Press Enter for the next puzzle."),
            primary: (!is_open).then_some("Next"),
        };
        let tray = Tray::FaceUp(&mut self.rack);
        gestures
            .extend(ui.push_id("surface", |ui| self.surface.show(ui, places, &scene, tray)).inner);

        let mut side = places.side;
        self.show_scores(ui, &mut side);
        let buttons = [
            ("Recall", is_open),
            ("Shuffle", is_open),
            ("Hint", is_open && self.hints < HINTS),
            ("Answer", is_open),
            ("Skip", is_open),
        ];
        let [recall, shuffle, hint, answer, skip] = panels::buttons(ui, &mut side, buttons);
        unseen::show(ui, &mut side, &self.view.unseen, &self.view.tiles);
        panels::card(ui, side, |ui| layout::scrolling(ui, "task", |ui| self.show_task(ui)));
        self.hints += usize::from(hint);
        gestures.extend(recall.then_some(Gesture::Lay(Lay::Recall)));
        gestures.extend(shuffle.then_some(Gesture::Shuffle));

        for gesture in gestures {
            shell.ctx.request_repaint();
            match gesture {
                Gesture::Proceed if !is_open => return Some(Progress::Next),
                _ if !is_open => {}
                Gesture::Proceed => self.submit(shell),
                Gesture::Shuffle => self.rack.shuffle(shell.env.next_seed()),
                Gesture::Sort => self.rack.sort(),
                Gesture::Lay(lay) => self.surface.lay(lay, self.rack.pieces(), &self.view, shell),
            }
        }
        if answer {
            Some(self.close(None, shell))
        } else if skip {
            Some(Progress::Next)
        } else {
            self.hear_mark(shell)
        }
    }

    fn hear_mark(&mut self, shell: &Shell) -> Option<Progress> {
        let (_, job) = self.marking.as_mut()?;
        let Some(mark) = job.poll() else {
            if self.marking.take_if(|(_, job)| job.has_died()).is_some() {
                self.surface.refuse(&"the search that judges the play failed", shell);
            }
            return None;
        };
        let (play, _) = self.marking.take()?;
        if let Mark::Short(points) = mark {
            self.surface.refuse(&self.shortfall(&play, points), shell);
            return None;
        }
        shell.sound.play(Effect::WordPlayed);
        Some(self.close(Some(play), shell))
    }

    /// Ends the attempt with the play that solved it, or else with the answer.
    fn close(&mut self, found: Option<Play>, shell: &Shell) -> Progress {
        let is_solved = found.is_some();
        let play = found.or(self.puzzle.answer.play().cloned()).unwrap_or_default();
        let (text, engine, view) = (self.explain(&play), self.engine.clone(), self.view.clone());
        let line = Job::start(waker(shell), move |stop, send| {
            let limits = Limits::default().with_samples(LINE_SAMPLES).with_stop(stop);
            if let Some(solution) = engine.solve(&view, &limits).ok().filter(|it| it.proven) {
                let (outcome, line) =
                    (coach::outcome(&solution, &view), coach::best_line(&solution, &view));
                send(format!(" The best line {outcome}: {line}."));
            }
        });
        self.rack
            .follow(&self.view.leave(&play.tiles()).unwrap_or_default(), &self.surface.pieces());
        self.view.board.put(&play);
        (self.surface, self.marking) = (Surface::default(), None);
        self.outcome = Some(Outcome { play, is_solved, text, line });
        Progress::Over { is_solved }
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
        scoreboard::show(ui, side, &Standing::by_score(&scores, Some(0)));
    }

    fn show_task(&self, ui: &mut Ui) {
        let (view, colors) = (self.puzzle.position.view(), theme::colors(ui.ctx()));
        let (title, task) = match &self.puzzle.goal {
            Goal::Missed { player, played } => {
                let made = match played {
                    Move::Play(play) => {
                        format!("played {} for {}", view.describe(played), view.score(play).total())
                    }
                    Move::Exchange(tiles) => {
                        format!("exchanged {}", view.tiles.alphabet().write_tiles(tiles))
                    }
                    Move::Pass => "passed".to_owned(),
                };
                ("Find the better play", format!("{player} {made} here. What was missed?"))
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
        label::quiet(ui, legible::moves(&task));
        ui.add_space(4.0);
        match (&self.outcome, self.puzzle.answer.play()) {
            (Some(Outcome { is_solved, text, .. }), _) => {
                let (verdict, color) = if *is_solved {
                    ("Solved", colors.valid)
                } else {
                    ("The answer", colors.accent)
                };
                label::styled(ui, verdict, theme::bold(18.0), color);
                label::body(ui, legible::moves(text));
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

fn hints(answer: &Play, view: &SeatView) -> [String; HINTS] {
    let (start, word) = answer.spelled_out(&view.board, view.tiles.alphabet());
    let way = if start.starts_with(char::is_numeric) { "across" } else { "down" };
    let square = start.parse::<Square>().map_or(start, |square| square.to_string());
    let opening: String = word.chars().take((word.chars().count() / 3).max(1)).collect();
    [
        format!(
            "It scores {} with {}.",
            view.score(answer).total(),
            count(answer.placed().len(), "tile")
        ),
        format!("Its word starts on {square} and runs {way}."),
        format!("The word begins {}…", view.tiles.alphabet().upper_case(&opening)),
    ]
}
