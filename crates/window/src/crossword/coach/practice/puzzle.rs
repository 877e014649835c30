//! One puzzle on the board, from its question to its answer.

use egui::{Rect, Ui, vec2};
use tilery_lexicon::Lexicon;
use tilery_session::coach::practice::{Command, PuzzleSnapshot, WrongPlay};
use tilery_sound::Effect;

use crate::crossword::board::Places;
use crate::crossword::scoreboard::{self, Standing};
use crate::crossword::surface::{Gesture, Lay, Scene, Surface, Tray};
use crate::crossword::{legible, panels, unseen};
use crate::widgets::rack::RackView;
use crate::widgets::{keys, label, layout};
use crate::words::hide_link;
use crate::{Shell, theme};

const COMES_BACK: &str = "This one will come back under Missed.";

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
            self.surface.clear(&shell.ctx);
            self.is_open = false;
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
    pub fn show_wide(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        puzzle: &PuzzleSnapshot,
        words: &Lexicon,
        mut gestures: Vec<Gesture>,
        shell: &Shell,
    ) -> Vec<Command> {
        gestures.extend(self.show_surface(ui, places, puzzle, words));
        let (mut side, is_open) = (places.side, self.is_open);
        show_scores(ui, &mut side, puzzle);
        let buttons = [
            ("Recall", is_open),
            ("Shuffle", is_open),
            ("Hint", is_open && puzzle.has_more_hints),
            ("Answer", is_open),
            ("Skip", is_open),
        ];
        let [recall, shuffle, hint, answer, skip] = panels::buttons(ui, &mut side, buttons);
        gestures.extend(recall.then_some(Gesture::Lay(Lay::Recall)));
        gestures.extend(shuffle.then_some(Gesture::Shuffle));
        let mut commands = self.handle(gestures, puzzle, shell);
        commands.extend(hint.then_some(Command::Hint));
        commands.extend(answer.then_some(Command::ShowAnswer));
        commands.extend(skip.then_some(Command::Next));
        commands.extend(show_details(ui, side, puzzle));
        commands
    }

    /// The same in the `body` of a narrow window, with only the question above the board.
    pub fn show_upright(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        puzzle: &PuzzleSnapshot,
        words: &Lexicon,
        mut gestures: Vec<Gesture>,
        shell: &Shell,
    ) -> Vec<Command> {
        let (mut places, row) = Places::upright(body, [52.0, 76.0]);
        places.grid = places.grid.with_labels();
        let colors = theme::colors(ui.ctx());
        let text =
            legible::moves(puzzle.end.as_ref().map_or(&puzzle.question, |end| &end.explanation));
        let room = places.side.shrink2(vec2(6.0, 0.0));
        panels::passage(ui, room, &text, theme::regular(16.0), colors.text);

        gestures.extend(self.show_surface(ui, &places, puzzle, words));
        let (text, gesture) = match self.surface.play() {
            Some(_) => ("Recall", Gesture::Lay(Lay::Recall)),
            None => ("Shuffle", Gesture::Shuffle),
        };
        let is_open = self.is_open;
        let buttons =
            [(text, is_open), ("Hint", is_open && puzzle.has_more_hints), ("Answer", is_open)];
        let [for_rack, hint, answer] = panels::button_row(ui, row, buttons);
        gestures.extend(for_rack.then_some(gesture));
        let mut commands = self.handle(gestures, puzzle, shell);
        commands.extend(hint.then_some(Command::Hint));
        commands.extend(answer.then_some(Command::ShowAnswer));
        commands
    }

    fn show_surface(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        puzzle: &PuzzleSnapshot,
        words: &Lexicon,
    ) -> Vec<Gesture> {
        let advice = match &puzzle.end {
            Some(_) if keys::are_at_hand(ui.ctx()) => Some("Press Enter for the next puzzle."),
            Some(end) if end.is_solved => Some("Solved."),
            Some(_) => Some(COMES_BACK),
            // A wide window has all the hints beside the board.
            None => puzzle.hints.last().filter(|_| layout::is_narrow(ui.ctx())).map(String::as_str),
        };
        let scene = Scene {
            view: &puzzle.view,
            words,
            last_play: puzzle.end.as_ref().map(|end| (&end.play, f64::MIN)),
            ghost: None,
            turn: None,
            advice,
            primary: (!self.is_open).then_some("Next"),
        };
        let tray = Tray::FaceUp(&mut self.rack);
        ui.push_id("surface", |ui| self.surface.show(ui, places, &scene, tray)).inner
    }

    fn handle(
        &mut self,
        gestures: Vec<Gesture>,
        puzzle: &PuzzleSnapshot,
        shell: &Shell,
    ) -> Vec<Command> {
        if !self.is_open {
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
        commands
    }
}

/// Fills `side` with the question and the unseen tiles. Its only command hides the answer's word.
pub fn show_details(ui: &mut Ui, mut side: Rect, puzzle: &PuzzleSnapshot) -> Option<Command> {
    unseen::show(ui, &mut side, &puzzle.view.unseen, &puzzle.view.tiles);
    panels::card(ui, side, |ui| {
        layout::scrolling(ui, "task", |ui| {
            show_question(ui, puzzle);
            let word = puzzle.end.as_ref()?.word.clone()?;
            let (_, mut row) =
                ui.allocate_space(vec2(ui.available_width(), layout::touchable(ui.ctx(), 24.0)));
            hide_link(ui, &mut row, &word).then_some(Command::Hide(word))
        })
    })
}

pub fn show_scores(ui: &mut Ui, side: &mut Rect, puzzle: &PuzzleSnapshot) {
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
        label::quiet(ui, COMES_BACK);
    }
}
