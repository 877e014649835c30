//! Finds the text that can't be read whole, among the shapes that a frame painted, and the controls
//! that a finger would miss.

use egui::epaint::TextShape;
use egui::{Rect, Role, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::testing::Window;
use crate::theme::TOUCH_TARGET;
use crate::widgets::layout;

/// For rounding, in points.
const SLACK: f32 = 1.0;
/// A fill with more alpha than this hides what is under it, as a dialog's backdrop does.
const COVERING_ALPHA: u8 = 100;

const CONTROLS: [Role; 7] = [
    Role::Button,
    Role::CheckBox,
    Role::ComboBox,
    Role::Slider,
    Role::SpinButton,
    Role::Tab,
    Role::TextInput,
];

/// A sentence for each fault.
pub fn find(window: &Window) -> Vec<String> {
    let whole = window.harness.ctx.viewport_rect();
    // What is typed into a field scrolls sideways when there is much of it.
    let typed: Vec<String> = (window.harness.query_all_by_role(Role::TextInput))
        .filter_map(|field| field.accesskit_node().value())
        .collect();
    let mut canvas = Canvas { whole, fills: Vec::new(), texts: Vec::new() };
    let mut faults = Vec::new();
    for (shape, clip) in painted(window) {
        match shape {
            Shape::Rect(fill) if fill.fill.a() > COVERING_ALPHA && fill.blur_width == 0.0 => {
                canvas.fill(fill.rect, clip);
            }
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let words = text.galley.text();
                if !typed.iter().any(|typed| typed == words)
                    && let Some(fault) = canvas.write(text, clip)
                {
                    faults.push(format!("{words:?} {fault}"));
                }
            }
            _ => {}
        }
    }
    for button in window.harness.query_all_by_role(Role::Button) {
        // Above and below, it may be in a list that scrolls.
        if !whole.x_range().contains(button.rect().left())
            || !whole.x_range().contains(button.rect().right())
        {
            let name = button.accesskit_node().label().unwrap_or_default();
            faults.push(format!("the button {name:?} is outside the window"));
        }
    }
    if layout::is_narrow(&window.harness.ctx) {
        faults.extend(small_targets(window));
    }
    faults
}

fn small_targets(window: &Window) -> Vec<String> {
    let mut faults = Vec::new();
    for control in CONTROLS.iter().flat_map(|&role| window.harness.query_all_by_role(role)) {
        let name = control.accesskit_node().label().unwrap_or_default();
        if control.rect().size().min_elem() < TOUCH_TARGET - 0.5 && !is_on_a_board(&name) {
            faults.push(format!("the control {name:?} is too small to touch"));
        }
    }
    faults
}

/// A board's squares and the tiles laid on them are as large as the board lets them be.
fn is_on_a_board(name: &str) -> bool {
    let is_in_solo_word = name.strip_prefix("Word ").is_some_and(|rest| rest.chars().count() == 1);
    let is_square = |start: &str| start.len() <= 3 && start.contains(|c: char| c.is_ascii_digit());
    is_in_solo_word || name.split_once(", ").is_some_and(|(start, _)| is_square(start))
}

pub fn painted_texts(window: &Window) -> impl Iterator<Item = String> {
    painted(window).into_iter().filter_map(|(shape, _)| match shape {
        Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    })
}

/// The last frame's shapes from the lowest up, each with the rectangle that clips it.
fn painted(window: &Window) -> Vec<(&Shape, Rect)> {
    fn flatten<'a>(shape: &'a Shape, clip: Rect, flat: &mut Vec<(&'a Shape, Rect)>) {
        let Shape::Vec(parts) = shape else { return flat.push((shape, clip)) };
        for part in parts {
            flatten(part, clip, flat);
        }
    }
    let mut flat = Vec::new();
    for clipped in &window.harness.output().shapes {
        flatten(&clipped.shape, clipped.clip_rect, &mut flat);
    }
    flat
}

/// What has been painted so far.
struct Canvas<'a> {
    whole: Rect,
    /// Cards, buttons, tiles and the like, the topmost last.
    fills: Vec<Rect>,
    /// The texts that nothing covers.
    texts: Vec<(Rect, &'a str)>,
}

impl<'a> Canvas<'a> {
    fn fill(&mut self, rect: Rect, clip: Rect) {
        let seen = rect.intersect(clip);
        if seen.is_positive() {
            self.texts.retain(|(text, _)| !seen.intersects(*text));
            self.fills.push(seen);
        }
    }

    /// Adds `text`, and says what is wrong with it, if anything is.
    fn write(&mut self, text: &'a TextShape, clip: Rect) -> Option<String> {
        let rect = text.visual_bounding_rect().shrink(SLACK);
        if text.galley.elided {
            return Some("is cut short".to_owned());
        }
        if !self.room_within(clip).contains_rect(rect) {
            return Some("is clipped".to_owned());
        }
        let seen = rect.intersect(clip);
        if !seen.is_positive() {
            return None;
        }
        for point in [seen.min, seen.center()] {
            let ground = self.fills.iter().rfind(|fill| fill.contains(point));
            if ground.is_some_and(|ground| !ground.contains_rect(seen)) {
                return Some("runs over the edge of what it stands on".to_owned());
            }
        }
        // A tile's letter and its points share a corner.
        let words = text.galley.text();
        if words.chars().count() <= 2 {
            return None;
        }
        let hit = self.texts.iter().find(|(other, _)| other.intersects(seen));
        let fault = hit.map(|(_, other)| format!("runs into {other:?}"));
        self.texts.push((seen, words));
        fault
    }

    /// Where text under `clip` can be read. A top or bottom edge inside the window belongs to a list
    /// that scrolls, so what is beyond it can be brought into view.
    fn room_within(&self, clip: Rect) -> Rect {
        let mut room = clip.intersect(self.whole);
        if room.top() > self.whole.top() {
            room.min.y = f32::NEG_INFINITY;
        }
        if room.bottom() < self.whole.bottom() {
            room.max.y = f32::INFINITY;
        }
        room
    }
}

mod tests {
    use egui::{Align2, Color32, Ui, pos2, vec2};

    use super::*;
    use crate::widgets::{Button, label, layout};
    use crate::{Screen, Shell, theme};

    const TEXT: &str = "More words than there is room for";
    const BOX: Rect = Rect::from_min_max(pos2(100.0, 100.0), pos2(160.0, 116.0));

    struct Drawn(fn(&mut Ui));

    impl Screen for Drawn {
        fn show(&mut self, ui: &mut Ui, _shell: &mut Shell) {
            self.0(ui);
        }
    }

    fn write(ui: &Ui, at: egui::Pos2) {
        ui.painter().text(at, Align2::LEFT_TOP, TEXT, theme::regular(16.0), Color32::WHITE);
    }

    #[track_caller]
    fn assert_found(draw: fn(&mut Ui), expected: &[&str]) {
        let mut window = Window::opened(1, |shell| shell.open(Drawn(draw)));
        window.settle();
        let expected: Vec<_> = expected.iter().map(|fault| format!("{TEXT:?} {fault}")).collect();
        assert_eq!(find(&window), expected);
    }

    #[test]
    fn each_way_of_losing_text_is_found() {
        assert_found(|ui| write(ui, BOX.min), &[]);
        assert_found(
            |ui| {
                label::fitted(ui, BOX, Align2::LEFT_TOP, TEXT, theme::regular(16.0), theme::INK);
            },
            &["is cut short"],
        );
        assert_found(
            |ui| {
                ui.set_clip_rect(BOX);
                write(ui, BOX.min);
            },
            &["is clipped"],
        );
        assert_found(|ui| write(ui, ui.max_rect().left_bottom() - vec2(0.0, 8.0)), &["is clipped"]);
        let overflows = ["runs over the edge of what it stands on"];
        assert_found(|ui| layout::card(ui, BOX, |ui| write(ui, BOX.min)), &overflows);
        assert_found(|ui| _ = Button::new(TEXT).at(ui, BOX), &overflows);
        assert_found(
            |ui| {
                write(ui, BOX.min);
                write(ui, BOX.center());
            },
            &[&format!("runs into {TEXT:?}")],
        );
    }
}
