//! Every colour, size and typeface that the screens share.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock};

use egui::epaint::text::VariationCoords;
use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Shadow, Stroke,
    Style, TextStyle, Theme, Visuals, vec2,
};

/// Between the window's edge and its cards.
pub const MARGIN: f32 = 28.0;
/// Between two cards.
pub const GAP: f32 = 16.0;
/// Between a card's edge and what is in it.
pub const PADDING: f32 = 22.0;
pub const CARD_RADIUS: f32 = 16.0;
pub const CONTROL_RADIUS: f32 = 9.0;
pub const BUTTON_HEIGHT: f32 = 44.0;
/// The least that a control measures each way in a narrow layout, so that a finger hits it.
pub const TOUCH_TARGET: f32 = 44.0;
pub const TEXT_SIZE: f32 = 16.0;

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Tiles and what stands on the accent are the same in both themes.
pub const TILE_FACE: Color32 = hex(0xf3e3bf);
pub const TILE_EDGE: Color32 = hex(0xc9b183);
pub const INK: Color32 = hex(0x2b2417);
/// A letter on Solo's board.
pub const TILE_MINT: Color32 = hex(0xcfe6dc);
pub const TILE_MINT_EDGE: Color32 = hex(0x93b8a9);
/// A tile of the last play.
pub const TILE_GOLD: Color32 = hex(0xffd983);
pub const TILE_GOLD_EDGE: Color32 = hex(0xd1a545);
/// The letter that a blank stands for.
pub const BLANK_INK: Color32 = hex(0x9c2f2f);
/// The fill of a primary button, under [`INK`].
pub const ACCENT_FILL: Color32 = hex(0xf0a63c);

/// The colours that differ between the themes.
pub struct Colors {
    pub background: Color32,
    pub card: Color32,
    /// A hollow in a card, such as a text field or a tray of tiles.
    pub well: Color32,
    /// Dividers, empty squares and plain buttons.
    pub line: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub valid: Color32,
    pub invalid: Color32,
    pub triple_word: Color32,
    pub double_word: Color32,
    pub triple_letter: Color32,
    pub double_letter: Color32,
}

/// Scenery is dark in both themes, so these also serve over it.
pub const DARK: Colors = Colors {
    background: hex(0x14181f),
    card: hex(0x1d232d),
    well: hex(0x14181f),
    line: hex(0x2c3442),
    text: hex(0xeef1f5),
    quiet: hex(0x9aa5b4),
    accent: ACCENT_FILL,
    valid: hex(0x5cc98f),
    invalid: hex(0xe5605e),
    triple_word: hex(0xb8474a),
    double_word: hex(0x8a5560),
    triple_letter: hex(0x2f6fb3),
    double_letter: hex(0x38566f),
};

const LIGHT: Colors = Colors {
    background: hex(0xeceef2),
    card: hex(0xffffff),
    well: hex(0xeceef2),
    line: hex(0xd9dee6),
    text: hex(0x1d232d),
    quiet: hex(0x525d6d),
    accent: hex(0x955400),
    valid: hex(0x14703f),
    invalid: hex(0xb82b29),
    triple_word: hex(0xee9497),
    double_word: hex(0xf3c9cf),
    triple_letter: hex(0x86b8ea),
    double_letter: hex(0xbcd9f1),
};

impl Colors {
    pub fn of(visuals: &Visuals) -> &'static Self {
        if visuals.dark_mode { &DARK } else { &LIGHT }
    }

    /// `fill` as it looks under the pointer.
    pub fn hovered(&self, fill: Color32) -> Color32 {
        fill.lerp_to_gamma(self.text, 0.1)
    }
}

pub fn colors(ctx: &Context) -> &'static Colors {
    if ctx.theme() == Theme::Dark { &DARK } else { &LIGHT }
}

static SEMIBOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("semibold".into()));
static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

/// Inter 400, for text.
pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Inter 600, for labels.
pub fn semibold(size: f32) -> FontId {
    FontId::new(size, SEMIBOLD.clone())
}

/// Inter 700, for tiles and scores.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(Theme::Light, |style| restyle(style, &LIGHT));
    ctx.options_mut(|options| {
        // The window's size and the text size setting decide the scale.
        options.zoom_with_keyboard = false;
        // A slow click is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
        // A fingertip rolls a little as it taps.
        options.input_options.max_click_dist = 9.0;
        // One to take a click, one to measure the dialog that it opens, and one to show that.
        options.max_passes = const { NonZeroUsize::new(3).unwrap() };
    });
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let weights =
        [(FontFamily::Proportional, 400.0), (SEMIBOLD.clone(), 600.0), (BOLD.clone(), 700.0)];
    for (family, weight) in weights {
        let name = format!("Inter {weight}");
        let tweak =
            FontTweak { coords: VariationCoords::new([("wght", weight)]), ..Default::default() };
        let data = FontData::from_static(ttf_inter::REGULAR).tweak(tweak);
        fonts.font_data.insert(name.clone(), Arc::new(data));
        fonts.families.insert(family, [&[name], &fallbacks[..]].concat());
    }
    fonts
}

/// Makes egui's own widgets match ours.
fn restyle(style: &mut Style, colors: &Colors) {
    style.text_styles = [
        (TextStyle::Small, regular(13.0)),
        (TextStyle::Body, regular(TEXT_SIZE)),
        (TextStyle::Button, regular(TEXT_SIZE)),
        (TextStyle::Heading, bold(22.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    #[cfg(debug_assertions)]
    {
        // Fast typing lays out several frames in a row twice, on purpose.
        style.debug.consecutive_multipass_warning_cutoff = None;
    }

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(10.0, 10.0);
    spacing.extra_text_line_spacing = 3.0;
    spacing.button_padding = vec2(12.0, 7.0);
    spacing.interact_size = vec2(40.0, 24.0);
    spacing.menu_margin = 10.into();
    spacing.icon_width = 20.0;
    spacing.icon_spacing = 8.0;
    spacing.combo_height = 360.0;
    spacing.scroll =
        ScrollStyle { bar_width: 8.0, foreground_color: false, ..ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    let widget = |fill: Color32, edge: Stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: edge,
        corner_radius: CONTROL_RADIUS.into(),
        fg_stroke: Stroke::new(1.5, colors.text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(colors.card, Stroke::new(1.0, colors.line));
    visuals.widgets.inactive = widget(colors.line, Stroke::new(1.0, colors.line));
    visuals.widgets.hovered = widget(colors.hovered(colors.line), Stroke::new(1.0, colors.line));
    visuals.widgets.active = widget(colors.hovered(colors.line), Stroke::new(1.5, colors.accent));
    visuals.widgets.open = visuals.widgets.hovered;
    visuals.selection.bg_fill = colors.card.lerp_to_gamma(ACCENT_FILL, 0.35);
    visuals.selection.stroke = Stroke::new(1.5, colors.text);
    visuals.weak_text_color = Some(colors.quiet);
    visuals.extreme_bg_color = colors.well;
    visuals.panel_fill = colors.background;
    visuals.window_fill = colors.card;
    visuals.window_stroke = Stroke::new(1.0, colors.line);
    visuals.window_corner_radius = CARD_RADIUS.into();
    visuals.menu_corner_radius = CONTROL_RADIUS.into();
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.hyperlink_color = colors.accent;
    visuals.error_fg_color = colors.invalid;
    visuals.slider_trailing_fill = true;
    // A blinking cursor would repaint a screen on which nothing moves.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colors.accent);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color32, b: Color32) -> f32 {
        let light = |color: Color32| {
            let linear = egui::Rgba::from(color);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        (light(a) / light(b)).max(light(b) / light(a))
    }

    #[test]
    fn text_has_a_contrast_of_4_5_in_both_themes() {
        let mut pairs = vec![(INK, ACCENT_FILL)];
        for face in [TILE_FACE, TILE_MINT, TILE_GOLD] {
            pairs.extend([(INK, face), (BLANK_INK, face)]);
        }
        for c in [&DARK, &LIGHT] {
            let premiums = [c.triple_word, c.double_word, c.triple_letter, c.double_letter];
            pairs.extend(premiums.map(|premium| (c.text, premium)));
            pairs.extend([(c.text, c.line), (c.quiet, c.line)]);
            for ink in [c.text, c.quiet, c.accent, c.valid, c.invalid] {
                pairs.extend([c.background, c.card, c.well].map(|ground| (ink, ground)));
            }
        }
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
