//! How to play. The lists come from the tables of the rules, so they can't fall behind.

use egui::{Align2, Painter, Rect, Ui, vec2};
use tilery_bricks::{Behaviour, BrickKind, Cheat, PowerUp, ThingKind};

use super::art::Picture;
use super::bindings::{Action, Bindings};
use super::came_from::CameFrom;
use super::look::BrickLook;
use super::wall;
use crate::widgets::{header, keys, label, layout};
use crate::{Screen, Shell, theme};

const BRICKS: [(BrickKind, &str, &str); 9] = [
    (BrickKind::Red, "Plain", "Breaks at one hit, in any colour"),
    (BrickKind::Four, "Armoured", "A dot for each hit left, up to ten"),
    (BrickKind::Explosive, "Explosive", "Takes its eight neighbours along"),
    (BrickKind::HealingThree, "Healing", "Gains a hit every 4 seconds, up to three"),
    (BrickKind::Seed, "Seed", "Leaves new bricks around it"),
    (BrickKind::Unseen, "Unseen", "Appears at the first of four hits"),
    (BrickKind::Stone, "Stone", "A wall; only a fireball breaks it"),
    (BrickKind::Bumper, "Bumper", "Stone with a random bounce"),
    (BrickKind::Steel, "Steel", "A wall that nothing breaks"),
];

const TOUCHES: [(&str, &str); 4] = [
    ("Slide", "Below the field, to move the paddle without hiding it"),
    ("Tap", "To launch the ball. A second finger can, while the first steers"),
    ("Hold", "A second finger, for a faster ball"),
    ("Laser", "It fires by itself"),
];

/// The line that the help has for `kind`.
pub fn about(kind: BrickKind) -> &'static str {
    let family = |kind: BrickKind| match kind.spec() {
        spec if spec.behaviour == Behaviour::Plain => (spec.behaviour, spec.hits > 1),
        spec => (spec.behaviour, false),
    };
    let row = BRICKS.iter().find(|&&(example, ..)| family(example) == family(kind));
    row.map_or("", |&(.., help)| help)
}

/// What a player should know of a kind of thing.
pub fn advice(kind: ThingKind) -> &'static str {
    match kind {
        ThingKind::Slide => "Some bricks sail from side to side",
        ThingKind::Lift => "Some bricks rise and fall",
        ThingKind::Windmill => "Turning bricks send the ball off at a slant",
        ThingKind::Wheel => "Get the ball inside a ring, and it does the rest",
        ThingKind::Descent => "The wall is coming down: stop it before the red line",
        ThingKind::Creature => "Creatures knock the ball anywhere",
        ThingKind::Bumper => "Bumpers kick the ball away fast",
        ThingKind::Portal => "The ball flies on from the other hole of the same colour",
        ThingKind::Gate => "Gates open and shut: pick your moment",
        ThingKind::Switch => "Hit a switch to open its gate",
        ThingKind::Boss => "Hit the boss, and keep out of the red zones",
        _ => kind.spec().help,
    }
}

pub struct Help(pub CameFrom);

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, self.0.name(), "How to play", "");
        let bindings = Bindings::load(shell);
        layout::card(ui, page.body, |ui| layout::scrolling(ui, "help", |ui| rules(ui, &bindings)));
        if page.back {
            shell.back();
        }
    }
}

/// The rules and controls.
pub fn rules(ui: &mut Ui, bindings: &Bindings) {
    label::body(
        ui,
        "Break every brick, and keep the ball off the bottom. The nearer the paddle's end it \
         lands, the wider it flies. Bricks broken before it returns make a combo, worth up to eight \
         times the points. After a while without a hit, help falls. A level gives a star for \
         clearing it, one for losing no life, and one for speed.",
    );
    if keys::are_at_hand(ui.ctx()) {
        show_keys(ui, bindings);
    } else {
        heading(ui, "By touch");
        label::glossary(ui, &TOUCHES);
    }
    heading(ui, "Power-ups: round ones are good, and spiky red ones are bad");
    legend(ui, PowerUp::ALL, |painter, icon, &power_up| {
        Picture::Capsule(power_up).within(icon.expand(8.0)).paint(painter);
        match power_up.spec() {
            spec if spec.seconds == 0 => (spec.name.to_owned(), spec.help),
            spec => (format!("{} · {} s", spec.name, spec.seconds), spec.help),
        }
    });
    heading(ui, "Bricks");
    legend(ui, &BRICKS, |painter, icon, &(kind, name, help)| {
        wall::brick(painter, icon.expand(2.0), BrickLook::fresh(kind, 0));
        (name.to_owned(), help)
    });
    heading(ui, "Things in the worlds");
    let things: Vec<_> =
        ThingKind::ALL.iter().map(|&kind| (kind.spec().name, advice(kind))).collect();
    label::glossary(ui, &things);
}

fn show_keys(ui: &mut Ui, bindings: &Bindings) {
    ui.columns(2, |columns| {
        heading(&mut columns[0], "Controls");
        let mute = keys::command("M");
        let [left, right, launch, hurry, pause] = Action::ALL.map(|action| bindings.names(action));
        let (launch, pause) = (format!("Click, {launch}"), format!("Esc, {pause}, right click"));
        let controls = [
            ("Mouse", "Move the paddle"),
            (&left, Action::Left.name()),
            (&right, Action::Right.name()),
            (&launch, Action::Launch.name()),
            (&hurry, Action::Hurry.name()),
            (&pause, Action::Pause.name()),
            ("Enter", "Move on, if the last bricks are walled in"),
            (&mute, "Mute"),
        ];
        label::glossary(&mut columns[0], &controls);
        heading(&mut columns[1], "Cheats: the run is marked and not ranked");
        let names: Vec<String> =
            Cheat::ALL.iter().map(|cheat| shortcut(cheat.spec().keys)).collect();
        let rows = names.iter().zip(Cheat::ALL).map(|(keys, cheat)| (&**keys, cheat.spec().help));
        label::glossary(&mut columns[1], &rows.collect::<Vec<_>>());
    });
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(10.0);
    label::caption(ui, text);
}

fn shortcut(keys: &str) -> String {
    match keys.as_bytes() {
        [first, .., last] => format!("Shift+{} to {}", char::from(*first), char::from(*last)),
        _ => format!("Shift+{keys}"),
    }
}

/// Lays out `items` in as many columns as fit. `entry` paints an item's icon and gives its words.
fn legend<T>(
    ui: &mut Ui,
    items: &[T],
    entry: impl Fn(&Painter, Rect, &T) -> (String, &'static str),
) {
    let colors = theme::colors(ui.ctx());
    if layout::is_narrow(ui.ctx()) {
        return narrow_legend(ui, items, entry);
    }
    let across = ((ui.available_width() / 370.0) as usize).max(1);
    for row in items.chunks(across) {
        let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 40.0));
        for (item, mut rect) in row.iter().zip(layout::columns(strip, across, 10.0)) {
            let icon = layout::centered(layout::cut_left(&mut rect, 56.0, 10.0), vec2(52.0, 24.0));
            let (name, help) = entry(ui.painter(), icon, item);
            label::fitted(ui, rect, Align2::LEFT_TOP, &name, theme::semibold(15.0), colors.text);
            label::fitted(ui, rect, Align2::LEFT_BOTTOM, help, theme::regular(14.0), colors.quiet);
        }
    }
}

/// The same in one column, where the words take as many lines as they need.
fn narrow_legend<T>(
    ui: &mut Ui,
    items: &[T],
    entry: impl Fn(&Painter, Rect, &T) -> (String, &'static str),
) {
    let colors = theme::colors(ui.ctx());
    for item in items {
        ui.horizontal_top(|ui| {
            let (_, place) = ui.allocate_space(vec2(56.0, 36.0));
            let (name, help) = entry(ui.painter(), layout::centered(place, vec2(52.0, 24.0)), item);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                label::styled(ui, name, theme::semibold(15.0), colors.text);
                label::styled(ui, help, theme::regular(14.0), colors.quiet);
            });
        });
    }
}
