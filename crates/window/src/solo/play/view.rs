//! How a game of Solo in progress looks.

use egui::{Align2, Rect, Ui, vec2};
use tilery_session::wording::thousands;

use super::Play;
use super::command::{Command, Dialog, Edit};
use super::draft::Source;
use super::rows::Rows;
use crate::Shell;
use crate::solo::{sparkles, turns};
use crate::theme::{self, CARD_RADIUS, GAP};
use crate::widgets::rack::{RackEvent, Whereabouts};
use crate::widgets::{Button, header, label, layout, motion};

impl Play {
    /// Draws the screen, and returns what was clicked.
    pub(super) fn view(&mut self, ui: &mut Ui, shell: &mut Shell) -> Vec<Command> {
        let mut commands = Vec::new();
        let title =
            self.snapshot.daily.map_or("Solo".into(), |it| format!("Daily game · {}", it.date));
        let mut page = header(ui, shell, "Menu", &title, "✓ Saved");
        if page.back {
            shell.back();
        }
        let side_width = (page.body.width() * 0.26).clamp(230.0, 320.0);
        let mut side = layout::cut_right(&mut page.body, side_width, GAP);
        ui.painter().rect_filled(page.body, CARD_RADIUS, theme::colors(ui.ctx()).card);

        let (rows, sources) = (Rows::within(page.body), self.sources());
        caption_above(ui, rows.board, "BOARD · USE EXACTLY ONE");
        self.show_letters(ui, &rows, &sources, &mut commands);
        self.show_message(ui, rows.message, &mut commands);
        self.show_rack(ui, &rows, &sources, &mut commands);
        self.show_buttons(ui, rows.buttons, &mut commands);
        if let Some(start) = self.perfect_at {
            sparkles::paint(ui.painter(), rows.tray.0.expand2(vec2(0.0, 60.0)), start);
        }
        self.show_score(ui, layout::cut_top(&mut side, 168.0, GAP));
        if let Some(word) = layout::card(ui, side, |ui| turns::so_far(ui, &self.snapshot.turns)) {
            commands.push(Command::Define(word));
        }
        let links = [(Dialog::Finish, "Finish game"), (Dialog::Rules, "How to play")];
        commands.extend(page.links(ui, &links).map(Command::Open));
        commands
    }

    fn show_rack(
        &mut self,
        ui: &mut Ui,
        rows: &Rows,
        sources: &[Source],
        commands: &mut Vec<Command>,
    ) {
        caption_above(ui, rows.rack, "YOUR RACK");
        let whereabouts = |piece| match &self.swap {
            Some(picked) if picked.contains(&piece) => Whereabouts::Picked,
            _ if sources.contains(&Source::Rack(piece)) => Whereabouts::Away,
            _ => Whereabouts::Resting,
        };
        match self.rack.show(ui, rows.rack, self.snapshot.tiles(), whereabouts) {
            Some(RackEvent::Clicked(piece)) => commands.push(Edit::ClickRack(piece).into()),
            Some(RackEvent::Dropped(piece, at)) => {
                if let Some(index) = rows.tray.index_at(at, sources.len()) {
                    commands.push(Edit::Insert(Source::Rack(piece), index).into());
                }
            }
            None => {}
        }
    }

    fn show_buttons(&self, ui: &mut Ui, mut rect: Rect, commands: &mut Vec<Command>) {
        let shuffle = (Button::new("Shuffle"), Command::Shuffle, "Space");
        let (others, primary) = match &self.swap {
            Some(picked) => (
                vec![
                    shuffle,
                    (Button::new("Pick all"), Edit::PickAll.into(), ""),
                    (Button::new("Cancel"), Command::Cancel, "Esc"),
                ],
                Button::primary(format!("Swap {} ↵", picked.len()))
                    .named("Swap")
                    .enabled(!picked.is_empty()),
            ),
            None if self.snapshot.is_stuck && self.draft.is_empty() => (
                vec![shuffle, (Button::new("Finish"), Command::Open(Dialog::Finish), "")],
                Button::primary("Swap… ↵").named("Swap…"),
            ),
            None => (
                vec![
                    shuffle,
                    (Button::new("Swap…"), Command::StartSwap, "-"),
                    (Button::new("Hint").enabled(!self.snapshot.is_hint_spent), Command::Hint, "?"),
                    (Button::new("Clear").enabled(!self.draft.is_empty()), Command::Cancel, "Esc"),
                ],
                Button::primary("Play ↵").named("Play"),
            ),
        };
        let width = rect.width() * 0.26;
        let primary_place = layout::cut_right(&mut rect, width, 24.0);
        for ((button, command, key), place) in others.into_iter().zip(layout::columns(rect, 4, 8.0))
        {
            if button.shortcut(key).at(ui, place).clicked() {
                commands.push(command);
            }
        }
        if primary.at(ui, primary_place).clicked() {
            commands.push(Command::Submit);
        }
    }

    fn show_score(&self, ui: &mut Ui, rect: Rect) {
        let (colors, game) = (theme::colors(ui.ctx()), &self.snapshot);
        let score = thousands(motion::count(ui.ctx(), self.score_id, game.score.into()));
        let turn = if game.is_over() { "Done".to_owned() } else { game.turn_title() };
        let pool = format!("{} in the pool", game.pool);
        layout::card(ui, rect, |ui| {
            let inner = ui.max_rect();
            let par = game.daily.map(|daily| format!(" · par {}", daily.par)).unwrap_or_default();
            let hints = if game.used_hints { " · hints" } else { "" };
            label::caption(ui, &format!("Score{par}{hints}"));
            let middle = inner.left_center() - vec2(0.0, 6.0);
            label::at(ui, middle, Align2::LEFT_CENTER, &score, theme::bold(54.0), colors.text);
            let small = theme::regular(if inner.width() < 220.0 { 13.0 } else { 15.0 });
            for (corner, text) in [(Align2::LEFT_BOTTOM, turn), (Align2::RIGHT_BOTTOM, pool)] {
                let at = corner.pos_in_rect(&inner);
                label::at(ui, at, corner, &text, small.clone(), colors.quiet);
            }
        });
    }
}

fn caption_above(ui: &mut Ui, rect: Rect, text: &str) {
    let quiet = theme::colors(ui.ctx()).quiet;
    label::at(
        ui,
        rect.center_top() - vec2(0.0, 17.0),
        Align2::CENTER_BOTTOM,
        text,
        theme::semibold(13.0),
        quiet,
    );
}
