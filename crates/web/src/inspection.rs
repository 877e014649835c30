//! What the tests and the benchmark see of a page that was opened with `?inspect`.

use eframe::egui::accesskit::Node;
use eframe::egui::{Context, FullOutput};
use serde_json::{Value, json};
use tilery_bricks::{Autopilot, LevelSet, Options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./inspection.js")]
extern "C" {
    #[wasm_bindgen(js_name = isInspected)]
    fn is_inspected() -> bool;

    #[wasm_bindgen(js_name = setControls)]
    fn set_controls(json: &str);
}

pub fn prepare(ctx: &Context) {
    if is_inspected() {
        ctx.enable_accesskit();
    }
}

/// Gives the name and the place of each control and text in a frame that is shown.
pub fn report(ctx: &Context, output: &FullOutput) {
    if let Some(tree) = output.platform_output.accesskit_update.as_ref().filter(|_| is_inspected())
    {
        let zoom = f64::from(ctx.zoom_factor());
        let controls: Value =
            tree.nodes.iter().filter_map(|(_, node)| control(node, zoom)).collect();
        set_controls(&controls.to_string());
    }
}

fn control(node: &Node, zoom: f64) -> Option<Value> {
    let place = node.bounds()?;
    Some(json!({
        "name": node.label().or(node.value())?,
        "value": node.value(),
        "role": format!("{:?}", node.role()),
        "isEnabled": !node.is_disabled(),
        "x": place.x0 * zoom,
        "y": place.y0 * zoom,
        "width": place.width() * zoom,
        "height": place.height() * zoom,
    }))
}

/// For each level of both campaigns, the seconds that the autopilot takes and the balls that it loses.
/// One wrong bit in a bounce would change them.
#[wasm_bindgen]
pub fn autoplay(seed: u32) -> String {
    let sets = [LevelSet::campaign(), LevelSet::worlds()];
    let levels = sets.iter().flat_map(|set| (0..set.levels().len()).map(move |level| (set, level)));
    let play = |(set, level)| {
        let trial = Autopilot::try_level(set, level, Options::default(), seed.into());
        json!({ "seconds": trial.seconds, "ballsLost": trial.lives_lost })
    };
    levels.map(play).collect::<Value>().to_string()
}
