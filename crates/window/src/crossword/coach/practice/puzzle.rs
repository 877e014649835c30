//! One puzzle on the board, from its question to its answer.

use egui::{Rect, Ui};
use tilery_lexicon::Lexicon;
use tilery_session::coach::practice::{Command, PuzzleSnapshot, WrongPlay};
use tilery_sound::Effect;

use crate::crossword::board::Places;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::surface::{Gesture, Lay, Scene, Surface, Tray};
use crate::crossword::{legible, panels, unseen};
use crate::widgets::rack::RackView;
use crate::widgets::{label, layout};
use crate::words::hide_link;
use crate::{Shell, theme};

/// What only the window knows of a puzzle: the order of the rack, and the tiles that are down.
pub struct PuzzleBoard {
    serial: u64,
    is_open: bool,
    rack: RackView,
    surface: Surface,
}

impl PuzzleBoard {
    pub fn new(puzzle: &PuzzleSnapshot) -> Self {
        let mut rack = RackView::default();
        rack.follow(&puzzle.view.rack, &[]);
        Self { serial: puzzle.serial, is_open: true, rack, surface: Surface::default() }
    }

    pub fn is_for(&self, puzzle: &PuzzleSnapshot) -> bool {
        self.serial == puzzle.serial
    }

    /// Takes the answer's tiles off the rack, if the puzzle has just ended.
    pub fn follow(&mut self, puzzle: &PuzzleSnapshot, shell: &Shell) {
        if let Some(end) = &puzzle.end
            && self.is_open
        {
            let leave = puzzle.view.leave(&end.play.tiles()).unwrap_or_default();
            self.rack.follow(&leave, &self.surface.pieces());
            (self.surface, self.is_open) = (Surface::default(), false);
            if end.is_solved {
                shell.sound.play(Effect::WordPlayed);
            }
        }
    }

    pub fn refuse(&mut self, why: &WrongPlay, shell: &Shell) {
        self.surface.refuse(why, shell);
    }

    pub fn read_keys(&self, ui: &Ui) -> Vec<Gesture> {
        self.surface.read_keys(ui)
    }

    /// Fills `places`, and carries out `gestures` and those made there. Returns what they leave for
    /// the session to do.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        puzzle: &PuzzleSnapshot,
        words: &Lexicon,
        mut gestures: Vec<Gesture>,
        shell: &Shell,
    ) -> Vec<Command> {
        let is_open = self.is_open;
        let scene = Scene {
            view: &puzzle.view,
            words,
            last_play: puzzle.end.as_ref().map(|end| (&end.play, f64::MIN)),
            ghost: None,
            prefix: String::new(),
            advice: (!is_open).then_some("Press Enter for the next puzzle."),
            primary: (!is_open).then_some("Next"),
        };
        let tray = Tray::FaceUp(&mut self.rack);
        let made = ui.push_id("surface", |ui| self.surface.show(ui, places, &scene, tray));
        gestures.extend(made.inner);

        let mut side = places.side;
        show_scores(ui, &mut side, puzzle);
        let buttons = [
            ("Recall", is_open),
            ("Shuffle", is_open),
            ("Hint", is_open && puzzle.has_more_hints),
            ("Answer", is_open),
            ("Skip", is_open),
        ];
        let [recall, shuffle, hint, answer, skip] = panels::buttons(ui, &mut side, buttons);
        unseen::show(ui, &mut side, &puzzle.view.unseen, &puzzle.view.tiles);
        let to_hide = panels::card(ui, side, |ui| {
            layout::scrolling(ui, "task", |ui| {
                show_question(ui, puzzle);
                let word = puzzle.end.as_ref()?.word.clone()?;
                let (_, mut row) = ui.allocate_space(egui::vec2(ui.available_width(), 24.0));
                hide_link(ui, &mut row, &word).then_some(word)
            })
        });
        if let Some(word) = to_hide {
            return vec![Command::Hide(word)];
        }

        gestures.extend(recall.then_some(Gesture::Lay(Lay::Recall)));
        gestures.extend(shuffle.then_some(Gesture::Shuffle));
        if !is_open {
            let proceeds = gestures.iter().any(|gesture| matches!(gesture, Gesture::Proceed));
            return if proceeds { vec![Command::Next] } else { Vec::new() };
        }
        let mut commands = Vec::new();
        for gesture in gestures {
            shell.ctx.request_repaint();
            match gesture {
                Gesture::Proceed => commands.extend(self.surface.play().map(Command::Submit)),
                Gesture::Shuffle => self.rack.shuffle(shell.services.seeds.draw()),
                Gesture::Sort => self.rack.sort(),
                Gesture::Lay(lay) => self.surface.lay(lay, self.rack.pieces(), &puzzle.view, shell),
            }
        }
        commands.extend(hint.then_some(Command::Hint));
        commands.extend(answer.then_some(Command::ShowAnswer));
        commands.extend(skip.then_some(Command::Next));
        commands
    }
}

fn show_scores(ui: &mut Ui, side: &mut Rect, puzzle: &PuzzleSnapshot) {
    let names = ["You", "Opponent", "Third", "Fourth"];
    let scores: Vec<_> = names.into_iter().zip(puzzle.scores.iter().copied()).collect();
    scoreboard::show(ui, side, &Standing::by_score(&scores, Some(0)));
}

/// The question, and under it the hints so far or the answer.
fn show_question(ui: &mut Ui, puzzle: &PuzzleSnapshot) {
    label::heading(ui, puzzle.title);
    label::quiet(ui, legible::moves(&puzzle.question));
    ui.add_space(4.0);
    let Some(end) = &puzzle.end else {
        for hint in &puzzle.hints {
            label::body(ui, hint);
        }
        return;
    };
    let colors = theme::colors(ui.ctx());
    let (title, color) =
        if end.is_solved { ("Solved", colors.valid) } else { ("The answer", colors.accent) };
    label::styled(ui, title, theme::bold(18.0), color);
    label::body(ui, legible::moves(&end.explanation));
    if !end.is_solved {
        label::quiet(ui, "This one will come back under Missed.");
    }
}
