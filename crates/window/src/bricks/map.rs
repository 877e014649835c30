//! The map of the worlds: a path through each one's levels, with the player's bests.

use std::collections::BTreeMap;

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};
use tilery_bricks::{Difficulty, LevelSet, World};
use tilery_session::bricks::{Best, OpenLevels};
use tilery_session::wording::thousands;
use tilery_sound::Music;

use super::art::Picture;
use super::came_from::CameFrom;
use super::scenery::{self, Backdrop};
use super::start::Start;
use super::tally::{minutes, small_stars};
use super::wall;
use crate::theme::{self, DARK};
use crate::widgets::{Button, header, label, layout};
use crate::{Screen, Shell};

const LARGEST_STOP: egui::Vec2 = vec2(220.0, 200.0);

pub struct Map {
    came_from: CameFrom,
    world: World,
    difficulty: Difficulty,
    open_levels: OpenLevels,
    bests: BTreeMap<usize, Best>,
    start: Option<Start>,
}

/// The stars that `bests` hold in `set`, or in one world of it, out of all that there are.
pub fn stars_in(set: &LevelSet, world: Option<World>, bests: &BTreeMap<usize, Best>) -> String {
    let levels =
        (0..set.levels().len()).filter(|&it| world.is_none() || set.levels()[it].world == world);
    let earned: u32 =
        levels.clone().filter_map(|it| bests.get(&it)).map(|it| u32::from(it.stars)).sum();
    format!("★ {earned} of {}", 3 * levels.count())
}

impl Map {
    pub fn open(shell: &mut Shell, came_from: CameFrom) {
        let map = Self::new(shell, came_from);
        shell.open(map);
    }

    /// It shows the furthest world that the player has reached.
    fn new(shell: &mut Shell, came_from: CameFrom) -> Self {
        let (set, bricks) = (LevelSet::worlds(), shell.services.bricks.clone());
        let difficulty = bricks.options().unwrap_or_default().difficulty;
        let open_levels = shell.report(bricks.open_levels(set.name())).unwrap_or_default();
        let bests =
            shell.report(bricks.high_scores.bests(set.name(), difficulty)).unwrap_or_default();
        let furthest = (0..set.levels().len()).rfind(|&index| open_levels.contains(index));
        let world = set.levels()[furthest.unwrap_or(0)].world.unwrap_or(World::Harbour);
        Self { came_from, world, difficulty, open_levels, bests, start: None }
    }

    /// Returns the index of a level that was chosen.
    fn path(&self, ui: &mut Ui, room: Rect, set: &LevelSet) -> Option<usize> {
        let levels: Vec<usize> = (0..set.levels().len())
            .filter(|&it| set.levels()[it].world == Some(self.world))
            .collect();
        let across = if layout::is_narrow(ui.ctx()) { 2 } else { 4 };
        let rows = layout::rows(room, levels.len().div_ceil(across), 0.0).enumerate();
        // The path turns back at the end of each row.
        let stops: Vec<Rect> = (rows.flat_map(|(number, row)| {
            let mut cells: Vec<Rect> = layout::columns(row, across, 0.0).collect();
            cells.sort_by_key(|cell| cell.left() as i32 * if number % 2 == 0 { 1 } else { -1 });
            cells
        }))
        .map(|cell| layout::centered(cell.shrink2(vec2(12.0, 9.0)), LARGEST_STOP))
        .collect();
        for (ends, &next) in stops.windows(2).zip(&levels[1..]) {
            let is_open = self.open_levels.contains(next);
            let colour = if is_open {
                scenery::of(self.world).accent
            } else {
                Color32::from_white_alpha(60)
            };
            let way: [Pos2; 2] = [ends[0].clamp(ends[1].center()), ends[1].clamp(ends[0].center())];
            ui.painter().extend(Shape::dotted_line(&way, colour, 9.0, 2.5));
        }
        let mut chosen = None;
        for (&index, place) in levels.iter().zip(stops) {
            chosen = chosen.or(self.stop(ui, place, set, index).then_some(index));
        }
        chosen
    }

    /// Returns whether it was chosen.
    fn stop(&self, ui: &mut Ui, place: Rect, set: &LevelSet, index: usize) -> bool {
        let (level, best) = (&set.levels()[index], self.bests.get(&index));
        let is_open = self.open_levels.contains(index);
        let record = match best {
            Some(best) => format!("{} · {}", thousands(best.score), minutes(best.seconds)),
            None if is_open => "Not cleared yet".to_owned(),
            None => "Not reached".to_owned(),
        };
        let stars = best.map_or(0, |best| best.stars);
        let name = format!("Level {}: {}, {stars} of 3 stars", index + 1, level.name);
        ui.painter().rect_filled(place, theme::CONTROL_RADIUS, Color32::from_black_alpha(195));
        let is_chosen = Button::glass("").named(name).enabled(is_open).at(ui, place).clicked();
        if is_open && best.is_none() {
            let stroke = Stroke::new(2.0, scenery::of(self.world).accent);
            ui.painter().rect_stroke(
                place,
                theme::CONTROL_RADIUS,
                stroke,
                egui::StrokeKind::Inside,
            );
        }
        let mut rest = place.shrink2(vec2(8.0, 6.0));
        let (title, ink) = (
            format!("{}  {}", index + 1, level.name),
            if is_open { DARK.text } else { DARK.quiet },
        );
        let line = layout::cut_top(&mut rest, 22.0, 2.0);
        label::fitted(ui, line, Align2::CENTER_CENTER, &title, theme::semibold(15.0), ink);
        let line = layout::cut_bottom(&mut rest, 20.0, 0.0);
        label::fitted(ui, line, Align2::CENTER_CENTER, &record, theme::regular(14.0), DARK.quiet);
        small_stars(
            ui.painter(),
            layout::narrowed(layout::cut_bottom(&mut rest, 24.0, 4.0), 78.0),
            stars,
        );
        let opacity = if is_open { 1.0 } else { 0.25 };
        if level.has_boss() {
            let shade = if is_open { Color32::WHITE } else { Color32::from_gray(40) };
            Picture::Boss(self.world).within(rest).tinted(shade).paint(ui.painter());
        } else {
            wall::preview(
                ui.painter(),
                layout::narrowed(rest, 2.2 * rest.height().max(1.0)),
                level,
                opacity,
            );
        }
        is_chosen
    }
}

impl Screen for Map {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let set = LevelSet::worlds();
        let status =
            format!("{} · {}", self.difficulty.spec().name, stars_in(&set, None, &self.bests));
        let mut page = header(ui, shell, self.came_from.name(), "World map", &status);
        let tabs: Vec<_> = World::ALL.iter().map(|&world| (world, world.spec().name)).collect();
        page.tabs(ui, &mut self.world, &tabs);
        Backdrop::filling(ui.max_rect().with_min_y(page.body.top()), self.world)
            .paint(ui.painter(), 2.0);

        let about = format!(
            "{} · {}",
            self.world.spec().help,
            stars_in(&set, Some(self.world), &self.bests)
        );
        let line = layout::cut_top(
            &mut page.body,
            if layout::is_narrow(ui.ctx()) { 36.0 } else { 56.0 },
            0.0,
        );
        label::fitted(ui, line, Align2::CENTER_CENTER, &about, theme::semibold(17.0), DARK.text);
        if let Some(level) = self.path(ui, page.body, &set) {
            self.start = Start::request(shell, CameFrom::Map, set, level);
        }
        Start::confirm(&mut self.start, ui, shell);
        if page.back {
            shell.back();
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        *self = Self::new(shell, self.came_from);
    }

    fn tune(&self) -> Option<Music> {
        Some(scenery::of(self.world).music)
    }
}
