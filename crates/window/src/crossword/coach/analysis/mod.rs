//! The analysis panel: the best moves of a position, their win chances, and its endgame.

mod list;
mod plan;

use anyhow::Result;
use egui::{Align2, Rect, Ui};
use tilery_crossword::{Move, Play, SeatView};
use tilery_session::coach::SearchState;
use tilery_session::coach::analysis::{
    BestLine, Candidate, Command, Outlook, Plan, Session, Snapshot,
};
use tilery_session::crossword::{main_word, marked};
use tilery_session::vocabulary::Vocabulary;
use tilery_session::wording::{sentence, thousands};

use crate::crossword::{legible, panels};
use crate::widgets::{Button, input, label, layout};
use crate::words::{hide_link, tell_hidden};
use crate::{Shell, theme};

pub struct Analysis {
    session: Session,
    /// The move under the pointer, and the one that was clicked.
    pointed: Option<Move>,
    chosen: Option<Move>,
    typed: String,
    /// Why the move that was typed is not listed.
    problem: Option<String>,
    /// While the player is asked how to simulate.
    plan: Option<Plan>,
    has_hidden_a_word: bool,
}

impl Analysis {
    /// A shorter column has no room for the unseen tiles under the panel.
    pub fn room_with_unseen(ui: &Ui) -> f32 {
        if layout::is_narrow(ui.ctx()) { 540.0 } else { 360.0 }
    }

    pub fn new(session: Session) -> Self {
        Self {
            session,
            pointed: Default::default(),
            chosen: Default::default(),
            typed: Default::default(),
            problem: Default::default(),
            plan: None,
            has_hidden_a_word: false,
        }
    }

    /// Starts on what a player sees in a game that has those `words`.
    pub fn for_game(view: SeatView, words: &Vocabulary, shell: &Shell) -> Self {
        Self::new(Session::for_game(&shell.services.coach, view, words))
    }

    pub fn has_hidden_a_word(&self) -> bool {
        self.has_hidden_a_word
    }

    pub fn view(&self) -> &SeatView {
        &self.session.snapshot().view
    }

    /// The play under the pointer.
    pub fn pointed(&self) -> Option<&Play> {
        self.pointed.as_ref()?.play()
    }

    /// That play, or else the one that was clicked.
    pub fn ghost(&self) -> Option<&Play> {
        self.pointed.as_ref().or(self.chosen.as_ref())?.play()
    }

    /// The move that was clicked.
    pub fn chosen(&self) -> Option<&Move> {
        self.chosen.as_ref()
    }

    /// That, or else the best one.
    pub fn chosen_or_best(&self) -> Option<&Move> {
        self.chosen().or(self
            .session
            .snapshot()
            .candidates
            .iter()
            .find(|it| it.is_valid)
            .map(|best| &best.mv))
    }

    /// Fills `ui`. `laid` is the play that the player has on the board. Returns a move just clicked.
    pub fn show(&mut self, ui: &mut Ui, laid: Option<Play>, shell: &mut Shell) -> Option<Move> {
        self.session.poll();
        let snapshot = self.session.snapshot();
        if snapshot.view.rack.is_empty() {
            label::empty(ui, "The rack is not known", "Give it some tiles with Edit position.");
            return None;
        }
        if let Some(line) = &snapshot.best_line {
            show_best_line(ui, line, snapshot.search);
        }
        let mut body = ui.available_rect_before_wrap();
        let controls = layout::cut_bottom(&mut body, input::height(ui.ctx()), 2.0);
        let mut status = layout::cut_bottom(&mut body, layout::touchable(ui.ctx(), 28.0), 1.0);
        self.show_outlook(ui, &mut body);
        let clicked = layout::within(ui, body, |ui| self.show_list(ui));
        self.offer_plan(ui, &mut status);
        self.offer_to_hide(ui, &mut status, shell);
        self.show_status(ui, status);
        self.show_controls(ui, controls, laid);
        self.ask_for_plan(ui);
        clicked
    }

    /// What follows the move that was clicked, or else the best one: the last tiles that it wins with, or
    /// the replies.
    fn show_outlook(&self, ui: &mut Ui, body: &mut Rect) {
        let candidates = &self.session.snapshot().candidates;
        let chosen = candidates.iter().find(|it| Some(&it.mv) == self.chosen_or_best());
        let Some(Candidate { mv, outlook: Some(Outlook { draws, replies, .. }), .. }) = chosen
        else {
            return;
        };
        let name = marked(mv, self.view());
        let text = legible::moves(&match (draws, replies) {
            (Some(draws), _) => sentence(format!("{name} {draws}.")),
            (None, Some(replies)) => format!("After {name}, {replies}"),
            (None, None) => return,
        });
        let place = layout::cut_bottom(body, (body.height() / 3.0).min(56.0), 4.0);
        label::fitted(
            ui,
            place,
            Align2::LEFT_CENTER,
            &text,
            theme::regular(14.0),
            theme::colors(ui.ctx()).text,
        );
    }

    /// For the word of the move that was clicked.
    fn offer_to_hide(&mut self, ui: &mut Ui, row: &mut Rect, shell: &mut Shell) {
        let Some(word) = self.chosen.as_ref().and_then(|mv| main_word(mv, self.view())) else {
            return;
        };
        if hide_link(ui, row, &word)
            && shell.report(self.session.act(Command::Hide(word.clone()))).is_some()
        {
            (self.chosen, self.pointed, self.has_hidden_a_word) = (None, None, true);
            tell_hidden(shell, &word);
        }
    }

    fn show_status(&self, ui: &mut Ui, place: Rect) {
        let (snapshot, colors) = (self.session.snapshot(), theme::colors(ui.ctx()));
        let (text, color) = if let Some(problem) = &self.problem {
            (problem.clone(), colors.invalid)
        } else if [snapshot.search, snapshot.simulation].contains(&SearchState::Failed) {
            ("The search failed before its end.".to_owned(), colors.invalid)
        } else {
            (explain_list(snapshot), colors.quiet)
        };
        label::fitted(ui, place, Align2::LEFT_CENTER, &text, theme::regular(13.0), color);
    }

    fn show_controls(&mut self, ui: &mut Ui, mut row: Rect, laid: Option<Play>) {
        let [run, add] = [96.0, 58.0].map(|width| layout::cut_right(&mut row, width, 6.0));
        let field = panels::move_field(ui, row, "Your play: 8H WORD", &mut self.typed);
        if field.changed() {
            self.problem = None;
        }
        let is_typed = !self.typed.trim().is_empty();
        let add = Button::new("Add").enabled(is_typed || laid.is_some()).at(ui, add);
        if add.clicked() || input::entered(&field) && is_typed {
            self.problem = self.add_own_move(laid).err().map(sentence);
            ui.ctx().request_repaint();
        }

        let snapshot = self.session.snapshot();
        let (verb, command) = if snapshot.simulation == SearchState::Running {
            ("Stop", Command::StopSimulation)
        } else if snapshot.best_line.is_some() {
            ("Solve all", Command::Simulate)
        } else {
            ("Simulate", Command::Simulate)
        };
        if Button::new(verb).enabled(!snapshot.candidates.is_empty()).at(ui, run).clicked() {
            if let Err(problem) = self.session.act(command) {
                self.problem = Some(sentence(problem));
            }
            ui.ctx().request_repaint();
        }
    }

    /// Lists and chooses the move that is typed, or else the one that is `laid` on the board.
    fn add_own_move(&mut self, laid: Option<Play>) -> Result<()> {
        let mv = match laid {
            Some(play) if self.typed.trim().is_empty() => Move::Play(play),
            _ => self.view().read_move(&self.typed)?,
        };
        self.session.act(Command::Add(mv.clone()))?;
        self.chosen = Some(mv);
        self.typed.clear();
        Ok(())
    }
}

fn show_best_line(ui: &mut Ui, line: &BestLine, search: SearchState) {
    let colors = theme::colors(ui.ctx());
    let (proof, color) = if line.is_proven {
        ("Proven", colors.valid)
    } else if search == SearchState::Running {
        ("Searching, not proven", colors.accent)
    } else {
        ("Not proven", colors.accent)
    };
    let title = format!("{proof}: the best line {}", line.result);
    label::styled(ui, title, theme::semibold(15.0), color);
    label::styled(ui, legible::moves(&line.moves), theme::regular(14.0), colors.text);
}

/// The one thing that is most worth knowing about the figures in the list.
fn explain_list(snapshot: &Snapshot) -> String {
    let (view, samples) = (&snapshot.view, snapshot.samples());
    if samples > 0 {
        if snapshot.best_line.is_some() {
            "Ends is the final lead; ? is not yet proven.".to_owned()
        } else if view.bag <= 4 && view.opponents.len() == 1 {
            "Every move is tried with the draws, to the end.".to_owned()
        } else {
            format!("{} samples; ± holds 19 times in 20.", thousands(samples))
        }
    } else if snapshot.simulation == SearchState::Running {
        "Simulating…".to_owned()
    } else if snapshot.candidates.iter().any(|candidate| !candidate.is_valid) {
        "* is not in the word list.".to_owned()
    } else if let Some(known) = view.known.first().filter(|tiles| !tiles.is_empty() && view.bag > 0)
    {
        format!("The next player is known to hold {}.", view.tiles.alphabet().write_tiles(known))
    } else if snapshot.unknown_tiles > 0 {
        format!("Only {} of the rack's tiles are known.", view.rack.len())
    } else {
        "Equity is the score plus the worth of the tiles kept.".to_owned()
    }
}
