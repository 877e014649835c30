//! The screen where the keys and the paddle's speed are chosen.

use egui::{Event, Key, Ui, vec2};

use super::bindings::{Action, Bindings};
use super::came_from::CameFrom;
use crate::widgets::{Button, header, input, label, layout};
use crate::{Screen, Shell};

const SPEEDS: [(i8, &str); 4] = [(-30, "Slow"), (0, "Usual"), (35, "Fast"), (70, "Fastest")];

pub struct Rebinding {
    came_from: CameFrom,
    bindings: Bindings,
    /// The next key that is pressed is for this.
    listening: Option<Action>,
}

impl Rebinding {
    pub fn open(shell: &mut Shell, came_from: CameFrom) {
        shell.open(Self { came_from, bindings: Bindings::load(shell), listening: None });
    }

    fn listen(&mut self, ui: &Ui, shell: &mut Shell) {
        let Some(action) = self.listening else { return };
        let is_press = |event: &mut Event| matches!(event, Event::Key { pressed: true, .. });
        let presses: Vec<Event> =
            ui.input_mut(|input| input.events.extract_if(.., is_press).collect());
        match presses.first() {
            Some(Event::Key { key: Key::Escape, .. }) => self.listening = None,
            Some(Event::Key { key, modifiers, .. })
                if Bindings::RESERVED.contains(key) || modifiers.any() =>
            {
                shell.tell("That key has another use. Choose a different one");
            }
            Some(&Event::Key { key, .. }) => {
                self.bindings.bind(action, key);
                self.listening = None;
            }
            _ => {}
        }
    }

    fn settings(&mut self, ui: &mut Ui) {
        label::caption(ui, "Keys");
        for action in Action::ALL {
            let is_listening = self.listening == Some(action);
            let text = if is_listening {
                "Press a key…".to_owned()
            } else {
                self.bindings.names(action)
            };
            let button = Button::new(&text)
                .named(format!("{}: {text}", action.name()))
                .selected(is_listening);
            let size = vec2(130.0, input::height(ui.ctx()));
            let response = input::setting(ui, action.name(), |ui| {
                let (_, place) = ui.allocate_space(size);
                button.at(ui, place)
            });
            if response.clicked() {
                self.listening = Some(action).filter(|_| !is_listening);
                response.surrender_focus();
            }
        }
        label::quiet(ui, "Choose one to change it. The mouse steers too, and Esc always pauses.");
        label::caption(ui, "Paddle speed, by keys");
        input::choice(ui, &mut self.bindings.key_boost, &SPEEDS);
        if Button::new("Put everything back")
            .enabled(self.bindings != Bindings::default())
            .wide(ui)
            .clicked()
        {
            self.bindings = Bindings::default();
        }
    }
}

impl Screen for Rebinding {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let before = self.bindings.clone();
        self.listen(ui, shell);
        let page = header(ui, shell, self.came_from.name(), "Controls", "");
        layout::stack(ui, layout::narrowed(page.body, 560.0), "controls", |ui| {
            layout::next_card(ui, |ui| self.settings(ui));
        });
        if self.bindings != before {
            self.bindings.save(shell);
        }
        if page.back {
            shell.back();
        }
    }
}
