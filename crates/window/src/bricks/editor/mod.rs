//! The level editor.

mod canvas;
mod palette;
mod placing;
mod recovery;
mod saving;

use std::path::{Path, PathBuf};

use egui::{Align2, Key, Modifiers, Rect, Ui};
use tilery_bricks::{BrickKind, Brush, Cell, Draft, Level, LevelSet, MAX_SIDE, Reach};
use tilery_session::bricks::{DraftKeeper, KeptDraft, OwnLevel, OwnLevels};
use tilery_session::wording::count;

use self::placing::Placing;
use super::came_from::CameFrom;
use crate::theme::{self, BUTTON_HEIGHT, GAP};
use crate::widgets::{Button, FilePicker, header, input, keys, label, layout};
use crate::{Screen, Shell};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Paint,
    Erase,
    Fill,
}

/// What the palette offers, and what erasing takes away.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Bricks,
    PowerUps,
    Things,
}

/// Where the player was going when unsaved work stopped them.
#[derive(Clone, Copy)]
enum Exit {
    Back,
    Quit,
    NewLevel,
}

pub struct Editor {
    came_from: CameFrom,
    draft: Draft,
    keeper: DraftKeeper,
    /// Unsaved work from an earlier time, until the player has said what to do with it.
    offer: Option<KeptDraft>,
    name: String,
    tool: Tool,
    brush: Brush,
    layer: Layer,
    placing: Placing,
    /// The cell that the keyboard is on, once an arrow has been pressed.
    cursor: Option<Cell>,
    /// The cell that the pointer last painted, while its button is down.
    stroke: Option<Cell>,
    path: Option<PathBuf>,
    /// The name being typed for a level that is to be saved, and has none.
    naming: Option<String>,
    picker: Option<FilePicker>,
    exit: Option<Exit>,
}

impl Editor {
    /// Opens on an empty level, and offers any unsaved one instead.
    pub fn open(shell: &mut Shell, came_from: CameFrom) {
        let offer = recovery::latest_draft(shell);
        shell.open(Self { offer, ..Self::empty(shell, came_from) });
    }

    /// Opens one of the player's own, which is saved in its place unless that would lose something.
    pub fn open_own(shell: &mut Shell, own: &OwnLevel) {
        if let Some(level) = &own.level {
            let path = own.is_rewritable.then(|| own.path.clone());
            shell.open(Self { path, ..Self::of(shell, CameFrom::MyLevels, level.clone()) });
        }
    }

    /// Opens a level of `set`: itself if it is one of the player's own, and otherwise a copy.
    pub fn open_listed(shell: &mut Shell, set: &LevelSet, level: &Level) {
        let all = (set.name() == OwnLevels::SET).then(|| shell.services.bricks.own_levels.all());
        let is_it = |own: &OwnLevel| own.is_rewritable && own.level.as_ref() == Some(level);
        let path = all.into_iter().flatten().find(is_it).map(|own| own.path);
        shell.open(Self { path, ..Self::of(shell, CameFrom::Chooser, level.clone()) });
    }

    fn empty(shell: &Shell, came_from: CameFrom) -> Self {
        Self::of(shell, came_from, Level::empty(14, 14))
    }

    fn of(shell: &Shell, came_from: CameFrom, mut level: Level) -> Self {
        level.hidden = false;
        Self {
            came_from,
            name: level.name.clone(),
            draft: Draft::new(level),
            keeper: shell.services.bricks.drafts.keeper(),
            offer: None,
            tool: Tool::Paint,
            brush: Brush::Brick(BrickKind::Red),
            layer: Layer::Bricks,
            placing: Placing::default(),
            cursor: None,
            stroke: None,
            path: None,
            naming: None,
            picker: None,
            exit: None,
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, rect: Rect) {
        let mut places = layout::columns(rect, 6, 8.0);
        let mut next = || places.next().unwrap_or(rect);
        let tools = [
            (Tool::Paint, "Paint", Key::P),
            (Tool::Erase, "Erase", Key::E),
            (Tool::Fill, "Fill", Key::F),
        ];
        for (tool, name, key) in tools {
            let button = Button::new(name).selected(self.tool == tool).at(ui, next());
            if button.on_hover_text(key.name()).clicked() || keys::pressed(ui, key) {
                self.tool = tool;
            }
        }
        let mirror = Button::new("Mirror").at(ui, next());
        if mirror.on_hover_text("Copy the left half onto the right (M)").clicked()
            || keys::pressed(ui, Key::M)
        {
            self.draft.mirror();
        }
        let redo_key = keys::pressed_with(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || keys::pressed_with(ui, Modifiers::COMMAND, Key::Y);
        let undo = Button::new("Undo").enabled(self.draft.can_undo()).at(ui, next());
        if undo.on_hover_text(keys::command("Z")).clicked()
            || keys::pressed_with(ui, Modifiers::COMMAND, Key::Z)
        {
            self.draft.undo();
        }
        let redo = Button::new("Redo").enabled(self.draft.can_redo()).at(ui, next());
        if redo.on_hover_text(keys::command("Y")).clicked() || redo_key {
            self.draft.redo();
        }
    }

    /// The name and the size.
    fn properties(&mut self, ui: &mut Ui, mut row: Rect) {
        let colors = theme::colors(ui.ctx());
        let grid = &self.draft.level().grid;
        let mut size = [grid.columns() as u32, grid.rows() as u32];
        let name_width = (row.width() - 372.0).max(120.0);
        let name = layout::cut_left(&mut row, name_width, 12.0);
        let field = layout::within(ui, name, |ui| {
            input::text(ui, "Name of the level", &mut self.name, Level::MAX_NAME)
        });
        if field.changed() {
            self.draft.rename(&self.name);
        }
        let mut resized = false;
        for ((name, value), mut rect) in
            ["Columns", "Rows"].into_iter().zip(&mut size).zip(layout::columns(row, 2, 0.0))
        {
            let field = layout::cut_right(&mut rect, 104.0, 4.0);
            ui.painter().text(
                rect.right_center(),
                Align2::RIGHT_CENTER,
                name,
                theme::regular(15.0),
                colors.quiet,
            );
            resized |= input::number_at(ui, field, name, value, 1..=MAX_SIDE as u32);
        }
        if resized {
            self.draft.resize(size[0] as usize, size[1] as usize);
        }
    }

    /// Whether the level can be cleared, and what the keyboard is on.
    fn verdict(&self, ui: &mut Ui, mut row: Rect) {
        let colors = theme::colors(ui.ctx());
        if let Some(cell) = self.cursor {
            let slot = self.draft.level().grid[cell];
            let brick = slot.brick.map_or("empty", |kind| kind.spec().name);
            let hidden = slot.power_up.map(|it| format!(" + {}", it.spec().name));
            let place = format!("Row {}, column {}", cell.row + 1, cell.column + 1);
            let text = format!("{place}: {brick}{}", hidden.unwrap_or_default());
            let font = theme::regular(15.0);
            row.max.x =
                label::fitted(ui, row, Align2::RIGHT_CENTER, &text, font, colors.quiet).left();
        }
        let reach = self.draft.level().reach();
        let number = |wanted| reach.iter().filter(|&(_, &reach)| reach == Some(wanted)).count();
        let (text, colour) = match [Reach::Sealed, Reach::BehindStone, Reach::Open].map(number) {
            [0, 0, 0] => (
                "Drag to paint; the right button erases. Or use the arrows and Space.".to_owned(),
                colors.quiet,
            ),
            [0, 0, open] => {
                (format!("✓ {} to break, all within reach", count(open, "brick")), colors.valid)
            }
            [0, stone, _] => (
                format!("⚠ {} can't be reached without a fireball", count(stone, "brick")),
                colors.accent,
            ),
            [sealed, ..] => (
                format!("⚠ {} can't be reached: steel is in the way", count(sealed, "brick")),
                colors.invalid,
            ),
        };
        label::fitted(ui, row, Align2::LEFT_CENTER, &text, theme::regular(15.0), colour);
    }

    fn actions(&mut self, ui: &mut Ui, shell: &mut Shell, mut row: Rect) {
        let has_bricks = self.draft.level().bricks().next().is_some();
        let half = row.width() / 2.0 - 4.0;
        let test = Button::new("Play-test")
            .enabled(has_bricks)
            .at(ui, layout::cut_left(&mut row, half, 8.0));
        if test.on_hover_text("T").clicked() || has_bricks && keys::pressed(ui, Key::T) {
            let trial = shell.services.bricks.play_test(self.draft.level().clone());
            super::open_trial(shell, trial);
        }
        let save = Button::primary("Save")
            .enabled(has_bricks)
            .at(ui, row)
            .on_hover_text(keys::command("S"));
        if save.clicked() || has_bricks && keys::pressed_with(ui, Modifiers::COMMAND, Key::S) {
            self.save(shell);
        }
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if layout::is_narrow(ui.ctx()) {
            if crate::widgets::ask_for_wider(ui, shell, "Level editor") {
                self.exit = Some(Exit::Back);
            }
            return self.dialogs(ui, shell);
        }
        let status = if self.draft.is_unsaved() { "Unsaved changes" } else { "" };
        let mut page = header(ui, shell, self.came_from.name(), "Level editor", status);
        let new = Button::link("New level");
        let place = layout::cut_left(&mut page.bar, new.natural_width(ui), 0.0);
        if new.at(ui, place).clicked() {
            self.exit = Some(Exit::NewLevel);
        }
        self.offer_file(ui, shell, page.bar);
        let mut body = page.body;
        let mut side = layout::cut_right(&mut body, 290.0, GAP);
        self.toolbar(ui, layout::cut_top(&mut body, 40.0, 12.0));
        let properties = layout::cut_bottom(&mut body, BUTTON_HEIGHT, 8.0);
        let verdict = layout::cut_bottom(&mut body, 24.0, 8.0);
        self.canvas(ui, shell, body);
        self.verdict(ui, verdict);
        self.properties(ui, properties.shrink2(egui::vec2(0.0, 4.0)));
        let actions = layout::cut_bottom(&mut side, BUTTON_HEIGHT, 12.0);
        layout::card(ui, side, |ui| self.palette(ui));
        self.actions(ui, shell, actions);

        self.show_offer(ui, shell);
        self.dialogs(ui, shell);
        // A stroke is kept once, as it ends.
        if self.stroke.is_none() {
            shell.report(self.keeper.follow(&self.draft));
        }
        if page.back {
            self.exit = Some(Exit::Back);
            ui.ctx().request_repaint();
        }
    }

    fn hidden(&mut self, shell: &mut Shell) {
        shell.report(self.keeper.finish(&self.draft));
    }

    fn may_quit(&mut self) -> bool {
        self.exit = Some(Exit::Quit).filter(|_| self.draft.is_unsaved());
        self.exit.is_none()
    }

    fn take_dropped(&mut self, shell: &mut Shell, path: &Path) -> bool {
        if self.draft.is_unsaved() {
            shell.tell("Save this level before opening another");
        } else if let Some(file) = shell.report(shell.services.bricks.library.load(path)) {
            super::tell_warnings(shell, &file);
            if let levels @ 2.. = file.set.levels().len() {
                shell.tell(format!("This is the first of the file's {levels} levels"));
            }
            shell.replace(Self::of(shell, self.came_from, file.set.levels()[0].clone()));
        }
        true
    }
}
