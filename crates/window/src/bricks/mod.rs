//! Bricks in the window.

mod art;
mod banner;
mod bindings;
mod came_from;
mod choices;
mod chooser;
mod controls;
mod editor;
mod ending;
mod endless;
mod epilogue;
mod field;
mod fingers;
mod help;
mod hud;
mod level_tiles;
mod lights;
mod look;
mod map;
mod my_levels;
mod name_field;
mod pad;
mod pause_menu;
mod play;
mod projection;
mod rebinding;
mod scenery;
mod scores;
mod sounds;
mod sparks;
mod stage;
mod start;
mod tally;
#[cfg(test)]
mod tests;
mod things;
mod title;
mod waiting;
mod wall;

use std::path::Path;
use std::time::Duration;

use egui::{Painter, Rect, Ui, pos2, vec2};
use tilery_bricks::{BrickKind, LevelSet};
use tilery_session::bricks::{Loaded, Run};
use tilery_session::wording::{count, thousands};

use self::bindings::Bindings;
use self::came_from::CameFrom;
use self::chooser::Chooser;
use self::editor::Editor;
use self::look::BrickLook;
use self::play::Play;
use self::scores::Scores;
use self::start::Start;
use self::title::Title;
use self::wall::Wall;
use super::{Card, Shell, theme};

/// What the home screen shows of Bricks.
pub fn card(shell: &mut Shell) -> Card {
    let bricks = &shell.services.bricks;
    let best = bricks.high_scores.campaign_best().unwrap_or_default();
    let mut card = Card {
        title: "Bricks",
        blurb: "Clear the wall, catch the power-ups.",
        record: best.map(|best| format!("Best {}", thousands(best))).unwrap_or_default(),
        picture,
        primary: ("Play".to_owned(), |shell| open(shell, None)),
        secondary: vec![
            ("Levels".to_owned(), open_chooser),
            ("Scores".to_owned(), |shell| Scores::open(shell, CameFrom::Home)),
        ],
    };
    if let Ok(Some(_)) = bricks.drafts.latest() {
        card.blurb = "Your unsaved level is waiting in the level editor.";
    }
    if let Ok(Some(run)) = bricks.saved_run(None) {
        card.secondary.insert(0, ("New game".to_owned(), card.primary.1));
        card.primary = (waiting::heading(&run), |shell| Play::resume(shell, CameFrom::Home, None));
    }
    card
}

/// The rules, with the usual keys.
pub fn help(ui: &mut Ui) {
    help::rules(ui, &Bindings::default());
}

/// Opens the title screen, and over it the levels of `file`.
pub fn open(shell: &mut Shell, file: Option<Loaded>) {
    let title = Title::new(shell);
    shell.open(title);
    if let Some(file) = file {
        play_file(shell, CameFrom::Title, file);
    }
}

/// Plays a file that was dropped on the window, or says why it is not a set of levels.
pub fn open_dropped(shell: &mut Shell, path: &Path) -> bool {
    if let Some(file) = shell.report(shell.services.bricks.library.load(path)) {
        play_file(shell, CameFrom::Anywhere, file);
    }
    true
}

/// Carries on with a run through the same levels if there is one, and otherwise starts one.
fn play_file(shell: &mut Shell, came_from: CameFrom, file: Loaded) {
    tell_warnings(shell, &file);
    let set = file.set;
    let waiting = shell.services.bricks.saved_run(Some(set.name())).ok().flatten();
    if waiting.is_some_and(|run| run.set == set) {
        Play::resume(shell, came_from, Some(set.name()));
    } else if let Some(question) = Start::request(shell, came_from, set, 0) {
        shell.open(question);
    }
}

fn tell_warnings(shell: &mut Shell, Loaded { set, warnings }: &Loaded) {
    match &warnings[..] {
        [] => {}
        [only] => shell.tell(format!("{}: {only}", set.name())),
        [first, rest @ ..] => {
            shell.tell(format!(
                "{}: {first}, and {}",
                set.name(),
                count(rest.len(), "more warning")
            ));
        }
    }
}

/// Opens the level editor from the home screen.
pub fn open_editor(shell: &mut Shell) {
    Editor::open(shell, CameFrom::Home);
}

/// Opens the level chooser from the home screen.
pub(crate) fn open_chooser(shell: &mut Shell) {
    Chooser::open(shell, CameFrom::Home);
}

/// Plays a run that is neither saved nor ranked, as the editor would.
pub(crate) fn open_trial(shell: &mut Shell, trial: Run) {
    shell.open(Play::new(shell, CameFrom::Editor, trial));
}

/// The time that this frame stands for. One that is laid out twice counts once.
fn frame_time(ui: &Ui) -> Duration {
    let elapsed = Duration::try_from_secs_f32(ui.input(|input| input.stable_dt));
    elapsed.ok().filter(|_| ui.ctx().current_pass_index() == 0).unwrap_or_default()
}

/// What a level is called in lists and headings.
fn level_title(set: &LevelSet, index: usize) -> String {
    match set.levels()[index].name.as_str() {
        "" => format!("Level {}", index + 1),
        name => name.to_owned(),
    }
}

/// Where a level is in its set: its number, and its world if it has one.
fn level_place(set: &LevelSet, index: usize) -> String {
    let world = set.levels()[index].world.map(|world| format!(" · {}", world.spec().name));
    format!("Level {}{}", index + 1, world.unwrap_or_default())
}

fn picture(painter: &Painter, rect: Rect) {
    use BrickKind::{Cyan, Explosive, Green, Orange, Red, Three, Yellow};

    let colors = theme::colors(painter.ctx());
    // A thumbnail has a smaller margin, paddle and ball.
    let scale = (rect.width() / 220.0).min(1.0);
    let inner = rect.shrink(16.0 * scale);
    let cell = vec2(inner.width() / 7.0, (inner.height() / 10.0).min(22.0));
    let mut wall = Wall::new(painter, cell);
    for (row, kind) in [Red, Orange, Yellow, Green, Cyan].into_iter().enumerate() {
        for column in 0..7 {
            let kind = match (column, row) {
                (3 | 4, 4) | (4, 3) => continue,
                (1 | 5, 1) => Three,
                (3, 2) => Explosive,
                _ => kind,
            };
            wall.add(
                BrickLook::fresh(kind, row),
                inner.min + cell * vec2(column as f32, row as f32),
                1.0,
            );
        }
    }
    wall.paint();
    let paddle = pos2(inner.center().x - cell.x * 0.7, inner.bottom() - 6.0 * scale);
    painter.rect_filled(
        Rect::from_center_size(paddle, vec2(cell.x * 1.8, 10.0 * scale)),
        5.0,
        colors.text,
    );
    let ball = pos2(inner.center().x + cell.x * 0.5, inner.top() + cell.y * 6.0);
    for behind in 0..5 {
        let fade = 1.0 - behind as f32 * 0.18;
        let colour = colors.text.gamma_multiply(if behind == 0 { 1.0 } else { fade * 0.3 });
        painter.circle_filled(ball.lerp(paddle, behind as f32 * 0.13), 6.5 * scale * fade, colour);
    }
}
