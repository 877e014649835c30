//! What a cleared level came to, with its stars.

use egui::{Align2, Color32, Key, Painter, Rect, Ui, vec2};
use tilery_bricks::{Phase, Tally};
use tilery_session::bricks::Snapshot;
use tilery_session::wording::thousands;
use tilery_sound::Effect;

use super::art::Picture;
use super::bindings::{Action, Bindings};
use super::look::GOLD;
use crate::widgets::{dialog, keys, label, layout, motion};
use crate::{Shell, theme};

/// The last brick's pieces are seen to fall first, until this many steps of the rest are left.
const APPEARS_AT: u32 = 130;
const SECONDS_A_STAR: f32 = 0.4;

pub struct TallyDialog {
    opened_at: f64,
    stars_heard: u8,
}

/// The tally of `run`, once it is time to show it.
pub fn due(run: Snapshot) -> Option<Tally> {
    let Phase::Cleared { steps_left, .. } = run.game.phase() else { return None };
    let at = if run.game.level().has_boss() { 0 } else { APPEARS_AT };
    run.game.tally().filter(|_| steps_left <= at)
}

impl TallyDialog {
    pub fn new(ui: &Ui) -> Self {
        Self { opened_at: ui.ctx().time(), stars_heard: 0 }
    }

    /// Returns whether the player wants to go on.
    pub fn show(
        &mut self,
        ui: &Ui,
        shell: &Shell,
        run: Snapshot,
        tally: Tally,
        bindings: &Bindings,
    ) -> bool {
        let earned = [
            (true, "Cleared".to_owned()),
            (tally.lives_lost == 0, "No life lost".to_owned()),
            (tally.is_swift(), format!("Within {}", minutes(tally.par_seconds as f32))),
        ];
        let shown = 3.0 * motion::progress(ui.ctx(), self.opened_at, 3.0 * SECONDS_A_STAR);
        let landed =
            earned.iter().take(shown as usize).filter(|(is_earned, _)| *is_earned).count() as u8;
        if landed > std::mem::replace(&mut self.stars_heard, landed) {
            shell.sound.play_raised(Effect::Star, 2 * u32::from(landed - 1));
        }
        let best = |is_best| if is_best { "Your best!" } else { "" };
        let rows = [
            ("Time", minutes(tally.seconds), best(run.beaten.time)),
            ("Longest combo", tally.best_combo.to_string(), ""),
            ("Bonus", format!("+{}", thousands(tally.bonus)), ""),
            ("Level score", thousands(tally.score), best(run.beaten.score)),
        ];
        let title = match run.game.level().has_boss() && !run.game.level().name.is_empty() {
            true => format!("{} is beaten!", run.game.level().name),
            false => "Level cleared".to_owned(),
        };
        let mut goes_on = false;
        let dismissed = dialog::show(ui, &title, 380.0, |ui| {
            stars(ui, &earned, shown);
            rows.iter().for_each(|(name, figure, praise)| row(ui, name, figure, praise));
            let mut launch_keys = bindings.keys(Action::Launch).into_iter().chain([Key::Space]);
            goes_on = dialog::buttons(ui, "Go on", None).is_some()
                || launch_keys.any(|key| keys::pressed(ui, key));
        });
        // A click or a key that was meant for the ball must not take the tally away unread.
        (goes_on || dismissed) && ui.ctx().time() - self.opened_at > 0.3
    }
}

/// `shown` counts those that have landed, and the share of its way that the next has come.
fn stars(ui: &mut Ui, earned: &[(bool, String); 3], shown: f32) {
    let colors = theme::colors(ui.ctx());
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), 104.0));
    let number = earned.iter().filter(|(is_earned, _)| *is_earned).count();
    label::announce(ui, strip, &format!("{number} of 3 stars"));
    for (index, ((is_earned, name), mut place)) in
        earned.iter().zip(layout::columns(strip, 3, 4.0)).enumerate()
    {
        let (caption, ink) = (
            layout::cut_bottom(&mut place, 28.0, 4.0),
            if *is_earned { colors.text } else { colors.quiet },
        );
        label::fitted(ui, caption, Align2::CENTER_TOP, name, theme::semibold(14.0), ink);
        Picture::Star.within(place).tinted(colors.line).paint(ui.painter());
        let come = if *is_earned { (shown - index as f32).clamp(0.0, 1.0) } else { 0.0 };
        let size = egui::emath::easing::back_out(come);
        Picture::Star
            .within(place)
            .stretched(size, size)
            .turned(come - 1.0)
            .tinted(GOLD)
            .paint(ui.painter());
    }
}

fn row(ui: &mut Ui, name: &str, figure: &str, praise: &str) {
    let (colors, (_, mut row)) =
        (theme::colors(ui.ctx()), ui.allocate_space(vec2(ui.available_width(), 22.0)));
    label::fitted(ui, row, Align2::LEFT_CENTER, name, theme::regular(16.0), colors.quiet);
    row.max.x =
        label::fitted(ui, row, Align2::RIGHT_CENTER, figure, theme::bold(18.0), colors.text).left()
            - 10.0;
    label::fitted(ui, row, Align2::RIGHT_CENTER, praise, theme::semibold(14.0), colors.valid);
}

/// Paints three small stars that fill `rect`, of which `earned` are lit.
pub fn small_stars(painter: &Painter, rect: Rect, earned: u8) {
    for (index, place) in (0..).zip(layout::columns(rect, 3, 0.0)) {
        let tint = if index < earned { GOLD } else { Color32::from_white_alpha(46) };
        Picture::Star.within(place).tinted(tint).paint(painter);
    }
}

/// As `1:05`. It is rounded up, so that a time over the par never reads as the par.
pub fn minutes(seconds: f32) -> String {
    let whole = seconds.ceil() as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}
