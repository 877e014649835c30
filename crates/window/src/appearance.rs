//! The screen for sound and appearance.

use egui::{Slider, ThemePreference, Ui, vec2};
use tilery_sound::{Effect, Music, Sound, Volumes};

use super::preferences::{Preferences, Theme};
use super::theme::{ACCENT_FILL, GAP};
use super::widgets::motion::{self, Motion};
use super::widgets::{header, input, keys, label, layout};
use super::{Screen, Shell, placement};

#[derive(Default)]
struct Appearance {
    /// A change that is not stored yet: a slider's is, once it is let go.
    unsaved: bool,
    /// Music plays once the player touches its volume, so that they can hear it.
    sampling_music: bool,
}

pub fn open(shell: &mut Shell) {
    shell.open(Appearance::default());
}

/// Makes the window look and sound as its preferences say.
pub fn apply(shell: &Shell) {
    shell.ctx.set_theme(match shell.preferences.theme {
        Theme::Dark => ThemePreference::Dark,
        Theme::Light => ThemePreference::Light,
        Theme::System => ThemePreference::System,
    });
    motion::set(
        &shell.ctx,
        if shell.preferences.reduce_motion { Motion::Reduced } else { Motion::Full },
    );
    shell.sound.set_volumes(shell.preferences.volumes);
}

pub fn toggle_mute(shell: &mut Shell) {
    shell.preferences.volumes.muted = !shell.preferences.volumes.muted;
    shell.tell(if shell.preferences.volumes.muted { "Sound off" } else { "Sound on" });
    apply(shell);
    shell.save_preferences();
}

impl Screen for Appearance {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let page = header(ui, shell, "Back", "Sound and appearance", "");
        if page.back {
            shell.back();
        }
        let before = shell.preferences;
        if layout::is_narrow(ui.ctx()) {
            layout::stack(ui, page.body, "appearance", |ui| {
                layout::next_card(ui, |ui| {
                    show_sound(ui, &mut shell.preferences.volumes, &shell.sound)
                });
                layout::next_card(ui, |ui| show_appearance(ui, &mut shell.preferences));
            });
        } else {
            let mut cards = layout::centered(page.body, vec2(620.0, 520.0));
            let sound = layout::cut_top(&mut cards, 226.0, GAP);
            layout::card(ui, sound, |ui| {
                show_sound(ui, &mut shell.preferences.volumes, &shell.sound)
            });
            layout::card(ui, cards, |ui| show_appearance(ui, &mut shell.preferences));
        }

        if shell.preferences != before {
            apply(shell);
            self.unsaved = true;
            self.sampling_music |= shell.preferences.volumes.music != before.volumes.music;
            if shell.preferences.volumes.effects != before.volumes.effects {
                shell.sound.play(Effect::Paddle);
            }
        }
        if self.unsaved && !ui.input(|input| input.pointer.any_down()) {
            shell.save_preferences();
            self.unsaved = false;
        }
    }

    fn tune(&self) -> Option<Music> {
        self.sampling_music.then_some(Music::FirstServe)
    }
}

fn show_sound(ui: &mut Ui, volumes: &mut Volumes, sound: &Sound) {
    let heading = |ui: &mut Ui| {
        label::caption(ui, "Sound");
        if !sound.has_device() {
            label::quiet(ui, "No sound device was found, so Tilery is silent.");
        }
    };
    if layout::is_narrow(ui.ctx()) {
        heading(ui);
    } else {
        ui.horizontal(heading);
    }
    show_volumes(ui, volumes);
}

/// The sliders alone, for another screen. A change is heard at once, and stored once it is let go.
pub fn adjust_volumes(ui: &mut Ui, shell: &mut Shell, unsaved: &mut bool) {
    let before = shell.preferences.volumes;
    show_volumes(ui, &mut shell.preferences.volumes);
    if shell.preferences.volumes != before {
        apply(shell);
        *unsaved = true;
        if shell.preferences.volumes.effects != before.effects {
            shell.sound.play(Effect::Paddle);
        }
    }
    if *unsaved && !ui.input(|input| input.pointer.any_down()) {
        shell.save_preferences();
        *unsaved = false;
    }
}

fn show_volumes(ui: &mut Ui, volumes: &mut Volumes) {
    ui.spacing_mut().slider_width = (ui.available_width() - 130.0).min(300.0);
    ui.spacing_mut().interact_size.y = layout::touchable(ui.ctx(), ui.spacing().interact_size.y);
    ui.visuals_mut().selection.bg_fill = ACCENT_FILL;
    for (name, volume) in [("Music", &mut volumes.music), ("Effects", &mut volumes.effects)] {
        input::setting(ui, &format!("{name} · {volume}%"), |ui| {
            ui.add(Slider::new(volume, 0..=100).step_by(5.0).show_value(false))
                .accessible_name(format!("{name} volume"));
        });
    }
    input::switch(ui, &keys::with_key(ui.ctx(), "Mute", &keys::command("M")), &mut volumes.muted);
}

fn show_appearance(ui: &mut Ui, preferences: &mut Preferences) {
    label::caption(ui, "Theme");
    let themes = [(Theme::Dark, "Dark"), (Theme::Light, "Light"), (Theme::System, "Automatic")];
    input::choice(ui, &mut preferences.theme, &themes);
    ui.add_space(4.0);
    label::caption(ui, "Text size, as far as the window has room");
    input::choice(
        ui,
        &mut preferences.text_percent,
        &[(85, "Small"), (100, "Usual"), (115, "Large"), (135, "Largest")],
    );
    ui.add_space(4.0);
    if layout::is_narrow(ui.ctx()) {
        input::switch(ui, "Reduce motion", &mut preferences.reduce_motion);
        show_full_screen(ui);
    } else {
        ui.spacing_mut().item_spacing.x = 40.0;
        ui.columns_const(|[left, right]| {
            input::switch(left, "Reduce motion", &mut preferences.reduce_motion);
            show_full_screen(right);
        });
    }
}

fn show_full_screen(ui: &mut Ui) {
    let mut full_screen = placement::is_full_screen(ui.ctx());
    if input::switch(ui, &keys::with_key(ui.ctx(), "Full screen", "F11"), &mut full_screen) {
        placement::toggle_full_screen(ui.ctx());
    }
}
