//! How a game of Solo in progress looks.

use egui::{Align2, Rect, Ui, vec2};

use super::Play;
use super::command::{Command, Dialog, Edit};
use super::draft::Source;
use super::rows::Rows;
use crate::Shell;
use crate::solo::{sparkles, turns};
use crate::theme::{self, BUTTON_HEIGHT, CARD_RADIUS, GAP};
use crate::widgets::rack::{RackEvent, Whereabouts};
use crate::widgets::{Button, header, keys, label, layout};

/// The least height of the list of turns in a narrow layout. With less room it is only in the menu.
const LEAST_FOR_TURNS: f32 = 110.0;

/// Where the parts of the screen are.
struct Places {
    rows: Rows,
    score: Rect,
    turns: Option<Rect>,
}

impl Places {
    /// Paints the card that the tiles are on.
    fn wide(ui: &Ui, mut body: Rect) -> Self {
        let side_width = (body.width() * 0.26).clamp(230.0, 320.0);
        let mut side = layout::cut_right(&mut body, side_width, GAP);
        ui.painter().rect_filled(body, CARD_RADIUS, theme::colors(ui.ctx()).card);
        let score = layout::cut_top(&mut side, 168.0, GAP);
        Self { rows: Rows::within(body), score, turns: Some(side) }
    }

    fn narrow(mut body: Rect) -> Self {
        let score = layout::cut_top(&mut body, 64.0, 8.0);
        let spare = body.height() - Rows::LEAST_NARROW - 90.0;
        let turns = (spare >= LEAST_FOR_TURNS).then(|| layout::cut_top(&mut body, spare, 8.0));
        Self { rows: Rows::narrow(body), score, turns }
    }
}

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
        let is_narrow = layout::is_narrow(ui.ctx());
        let Places { rows, score, turns } =
            if is_narrow { Places::narrow(page.body) } else { Places::wide(ui, page.body) };
        let sources = self.sources();
        caption_above(ui, rows.board, "BOARD · USE EXACTLY ONE");
        self.show_letters(ui, &rows, &sources, &mut commands);
        self.show_message(ui, rows.message, &mut commands);
        self.show_rack(ui, &rows, &sources, &mut commands);
        self.show_buttons(ui, rows.buttons, &mut commands);
        if let Some(start) = self.perfect_at {
            sparkles::paint(ui.painter(), rows.tray.0.expand2(vec2(0.0, 60.0)), start);
        }
        self.show_score(ui, score);
        if let Some(place) = turns {
            let clicked = layout::card(ui, place, |ui| {
                label::caption(ui, "This game");
                turns::so_far(ui, &self.snapshot.turns)
            });
            commands.extend(clicked.map(Command::Define));
        }
        let links = self.links(ui);
        let texts: Vec<_> = links.iter().map(|(_, text)| text.as_str()).enumerate().collect();
        commands.extend(page.links(ui, &texts).map(|chosen| links[chosen].0.clone()));
        commands
    }

    /// The header's links. In a narrow layout they take in what has no room on the screen.
    fn links(&self, ui: &Ui) -> Vec<(Command, String)> {
        let open = |dialog, text: &str| (Command::Open(dialog), text.to_owned());
        let (finish, rules) =
            (open(Dialog::Finish, "Finish game"), open(Dialog::Rules, "How to play"));
        if !layout::is_narrow(ui.ctx()) {
            return vec![finish, rules];
        }
        let hide = |word: &String| (Command::Hide(word.clone()), format!("Hide {word}"));
        let mut links = vec![open(Dialog::Turns, "Words so far"), rules];
        links.extend(self.snapshot.hinted_words.iter().map(hide));
        links.push(finish);
        links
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
        let primary = |text: &str| Button::primary(keys::with_enter(ui.ctx(), text));
        let shuffle = (Button::new("Shuffle"), Command::Shuffle, "Space");
        let (others, primary) = match &self.swap {
            Some(picked) => (
                vec![
                    shuffle,
                    (Button::new("Pick all"), Edit::PickAll.into(), ""),
                    (Button::new("Cancel"), Command::Cancel, "Esc"),
                ],
                primary(&format!("Swap {}", picked.len()))
                    .named("Swap")
                    .enabled(!picked.is_empty()),
            ),
            None if self.snapshot.is_stuck && self.draft.is_empty() => (
                vec![shuffle, (Button::new("Finish"), Command::Open(Dialog::Finish), "")],
                primary("Swap…").named("Swap…"),
            ),
            None => (
                vec![
                    shuffle,
                    (Button::new("Swap…"), Command::StartSwap, "-"),
                    (Button::new("Hint").enabled(!self.snapshot.is_hint_spent), Command::Hint, "?"),
                    (Button::new("Clear").enabled(!self.draft.is_empty()), Command::Cancel, "Esc"),
                ],
                primary("Play").named("Play"),
            ),
        };
        let (primary_place, across) = if layout::is_narrow(ui.ctx()) {
            (layout::cut_bottom(&mut rect, BUTTON_HEIGHT + 6.0, 8.0), others.len())
        } else {
            let width = rect.width() * 0.26;
            (layout::cut_right(&mut rect, width, 24.0), 4)
        };
        for ((button, command, key), place) in
            others.into_iter().zip(layout::columns(rect, across, 8.0))
        {
            if button.shortcut(key).at(ui, place).clicked() {
                commands.push(command);
            }
        }
        if primary.at(ui, primary_place).clicked() {
            commands.push(Command::Submit);
        }
    }
}

fn caption_above(ui: &mut Ui, rect: Rect, text: &str) {
    let quiet = theme::colors(ui.ctx()).quiet;
    let gap = if layout::is_narrow(ui.ctx()) { 9.0 } else { 17.0 };
    label::at(
        ui,
        rect.center_top() - vec2(0.0, gap),
        Align2::CENTER_BOTTOM,
        text,
        theme::semibold(13.0),
        quiet,
    );
}
