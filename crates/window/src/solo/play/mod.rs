//! The screen of a game of Solo in progress. This file handles its commands; `view` draws it.

mod command;
mod draft;
mod edits;
mod flight;
mod keyboard;
mod letters;
mod message;
mod rows;
mod score;
mod view;

use egui::{Context, Id, Ui, vec2};
use tilery_session::solo::{self, Failure, Preview, Session, Snapshot};
use tilery_solo::{Grade, Refusal};
use tilery_sound::Effect;
use tilery_tiles::Tile;

use super::game_over::GameOver;
use super::{rules, turns};
use crate::theme::TOUCH_TARGET;
use crate::widgets::motion::Shake;
use crate::widgets::rack::{Piece, RackView};
use crate::widgets::{Answer, dialog, layout};
use crate::words::{Meaning, hide_word};
use crate::{Screen, Shell};
use command::{Command, Dialog};
use draft::{Draft, Source};
use flight::Flight;

pub struct Play {
    session: Session,
    snapshot: Snapshot,
    rack: RackView,
    /// The rack's order as the session last heard it.
    kept_order: Vec<Tile>,
    draft: Draft,
    /// The tiles chosen so far, while the player is choosing a swap.
    swap: Option<Vec<Piece>>,
    /// Why the last attempt failed, until the player changes something.
    failure: Option<Failure>,
    flight: Option<Flight>,
    /// When the latest perfect word was played.
    perfect_at: Option<f64>,
    shake: Shake,
    /// Names the score's animation. Each game has its own, so that none counts from another's score.
    score_id: Id,
    dialog: Option<Dialog>,
    meaning: Option<Meaning>,
}

impl Play {
    pub fn new(session: Session, snapshot: Snapshot, shell: &Shell) -> Self {
        let rack = restored_rack(&session, &snapshot);
        let mut dialog = None;
        if shell.services.solo.is_newcomer() {
            dialog = Some(Dialog::Rules);
            shell.services.solo.note_rules_shown();
        }
        Self {
            session,
            snapshot,
            kept_order: tiles_of(rack.pieces()),
            rack,
            draft: Draft::default(),
            swap: None,
            failure: None,
            flight: None,
            perfect_at: None,
            shake: Shake::default(),
            score_id: new_score_id(&shell.ctx),
            dialog,
            meaning: None,
        }
    }

    fn word(&self) -> String {
        self.snapshot.alphabet().word(&self.draft.letters())
    }

    fn preview(&self) -> Result<Preview, Refusal> {
        self.session.preview(&self.word(), self.draft.slot())
    }

    fn sources(&self) -> Vec<Source> {
        let slot = self.preview().ok().map(|preview| preview.slot);
        self.draft.sources(&self.snapshot.board, self.rack.pieces(), slot)
    }

    fn was_unknown_word(&self) -> bool {
        self.failure.as_ref().is_some_and(Failure::is_unknown_word)
    }

    fn handle(&mut self, command: Command, ctx: &Context, shell: &mut Shell) {
        let was_unknown_word = self.was_unknown_word();
        self.failure = None;
        match command {
            Command::Edit(edit) => {
                shell.sound.play(Effect::TilePicked);
                self.edit(edit);
            }
            Command::Shuffle => {
                self.rack.shuffle(shell.services.seeds.draw());
                shell.sound.play(Effect::Shuffle);
            }
            Command::Cancel => (self.draft, self.swap) = Default::default(),
            Command::StartSwap => (self.draft, self.swap) = (Draft::default(), Some(Vec::new())),
            Command::Hint if self.snapshot.is_hint_spent => {}
            Command::Hint => self.attempt(solo::Command::Hint, ctx, shell),
            Command::Finish => self.attempt(solo::Command::Finish, ctx, shell),
            Command::Submit => self.submit(ctx, shell),
            Command::AddAndPlay if was_unknown_word => {
                let (word, slot) = (self.word(), self.draft.slot());
                self.attempt(solo::Command::AddAndPlay { word, slot }, ctx, shell);
            }
            Command::AddAndPlay => {}
            Command::Define(word) => {
                self.meaning = Meaning::of(shell, &self.snapshot.word_list, &word)
            }
            Command::Hide(word) => {
                if hide_word(shell, &self.snapshot.word_list, &word) {
                    self.reload_words(shell);
                }
            }
            Command::Open(dialog) => self.dialog = Some(dialog),
        }
        ctx.request_repaint();
    }

    fn reload_words(&mut self, shell: &mut Shell) {
        shell.report(self.session.reload_words());
        self.snapshot = self.session.snapshot();
    }

    fn submit(&mut self, ctx: &Context, shell: &mut Shell) {
        if let Some(picked) = &self.swap {
            let letters = self.snapshot.alphabet().write_tiles(&tiles_of(picked));
            self.attempt(solo::Command::Swap(letters), ctx, shell);
        } else if !self.draft.is_empty() {
            let (word, slot) = (self.word(), self.draft.slot());
            self.attempt(solo::Command::Play { word, slot }, ctx, shell);
        } else if self.snapshot.is_stuck {
            self.handle(Command::StartSwap, ctx, shell);
        }
    }

    /// Gives the session a command, and shows what came of it.
    fn attempt(&mut self, command: solo::Command, ctx: &Context, shell: &mut Shell) {
        let acted = self.session.act(command);
        let before = std::mem::replace(&mut self.snapshot, self.session.snapshot());
        match acted {
            Ok(()) if self.snapshot.turns != before.turns => self.show_turn(&before, ctx, shell),
            Ok(()) => {}
            Err(failure) => self.show_failure(failure, ctx, shell),
        }
    }

    /// Moves the tiles of the turn that was just played on the board of `before`.
    fn show_turn(&mut self, before: &Snapshot, ctx: &Context, shell: &mut Shell) {
        let played = self.snapshot.last_word.as_ref();
        let (draft, rack) = (std::mem::take(&mut self.draft), self.rack.pieces());
        let sources = draft.sources(&before.board, rack, played.map(|word| word.slot));
        let mut spent = self.swap.take().unwrap_or_default();
        spent.extend(rack.iter().filter(|&&piece| sources.contains(&Source::Rack(piece))));
        self.rack.follow(&self.snapshot.rack, &spent);
        self.flight = played.and_then(|word| Flight::after(word, &sources, ctx.time()));
        let is_perfect =
            self.snapshot.verdict.as_ref().is_some_and(|it| it.grade == Grade::Perfect);
        self.perfect_at = is_perfect.then(|| ctx.time());
        shell.sound.play(match played {
            Some(_) if is_perfect => Effect::PowerUp,
            Some(_) => Effect::WordPlayed,
            None => Effect::Shuffle,
        });
    }

    fn show_failure(&mut self, failure: Failure, ctx: &Context, shell: &mut Shell) {
        if matches!(failure, Failure::Lost(_)) {
            shell.warn(&failure);
            shell.back();
        } else if failure.has_caught_up() {
            (self.draft, self.swap, self.flight) = Default::default();
            self.rack = restored_rack(&self.session, &self.snapshot);
            self.kept_order = tiles_of(self.rack.pieces());
            if failure == Failure::Replaced {
                self.score_id = new_score_id(ctx);
            }
            // This screen is then about to close, and its message with it.
            if self.snapshot.is_over() {
                shell.warn(&failure);
            }
        }
        self.failure = Some(failure);
        self.shake.start(ctx);
        shell.sound.play(Effect::Refused);
    }

    /// Keeps the rack's order whenever it has changed, so that no way of closing loses it.
    fn keep_order(&mut self, shell: &mut Shell) {
        let order = tiles_of(self.rack.pieces());
        if order != self.kept_order {
            shell.report(self.session.keep_rack_order(&order));
            self.kept_order = order;
        }
    }

    fn show_dialog(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Command> {
        if Meaning::show(&mut self.meaning, ui, shell) {
            self.reload_words(shell);
        }
        match self.dialog? {
            Dialog::Rules => {
                if rules::dialog(ui) {
                    self.dialog = None;
                }
                None
            }
            Dialog::Turns => {
                let mut word = None;
                let is_closed = dialog::note(ui, "This game", |ui| {
                    let rows = self.snapshot.turns.len().clamp(1, 7) as f32;
                    let (_, place) =
                        ui.allocate_space(vec2(ui.available_width(), rows * TOUCH_TARGET));
                    // A table's rows reach a little beyond their place.
                    let place = place.shrink2(vec2(8.0, 0.0));
                    word = layout::within(ui, place, |ui| turns::so_far(ui, &self.snapshot.turns));
                });
                if is_closed || word.is_some() {
                    self.dialog = None;
                }
                word.map(Command::Define)
            }
            Dialog::Finish => {
                let consequence = match self.snapshot.daily {
                    Some(_) => "Today's game ends now, and it won't count for your streak.",
                    None => "The game ends now with the score that you have, and no bonus.",
                };
                let answer = dialog::confirm(ui, "Finish this game?", consequence, "Finish")?;
                self.dialog = None;
                (answer == Answer::Accept).then_some(Command::Finish)
            }
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = ui.ctx().clone();
        for command in self.keyboard(ui) {
            self.handle(command, &ctx, shell);
        }
        let mut commands = self.view(ui, shell);
        commands.extend(self.show_dialog(ui, shell));
        for command in commands {
            self.handle(command, &ctx, shell);
        }
        if ctx.dragged_id().is_none() {
            self.keep_order(shell);
        }
        if self.flight.as_ref().is_some_and(|flight| flight.has_landed(&ctx)) {
            self.flight = None;
        }
        if self.flight.is_none()
            && let Some(summary) = self.snapshot.summary.clone()
        {
            let game_over = GameOver::new(self.session.clone(), &self.snapshot, summary, shell);
            shell.replace(game_over);
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        self.keep_order(shell);
        shell.report(shell.services.database.save_now());
    }
}

/// The rack as it was left. Tiles drawn since, as in the terminal, fill its gaps.
fn restored_rack(session: &Session, snapshot: &Snapshot) -> RackView {
    let mut rack = RackView::default();
    if let Some(kept) = session.kept_rack_order() {
        rack.follow(&kept, &[]);
    }
    rack.follow(&snapshot.rack, &[]);
    rack
}

fn tiles_of(pieces: &[Piece]) -> Vec<Tile> {
    pieces.iter().map(|piece| piece.tile).collect()
}

fn new_score_id(ctx: &Context) -> Id {
    Id::unique(("score", ctx.cumulative_pass_nr()))
}
