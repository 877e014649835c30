//! The browser's sound output.

use tilery_sound::{SAMPLE_RATE, Samples, Speakers};
use wasm_bindgen::prelude::*;

type Render = Closure<dyn FnMut(usize) -> Vec<f32>>;

#[wasm_bindgen(raw_module = "./speakers.js")]
extern "C" {
    /// Plays what `render` gives for a number of frames: left and right in turn.
    fn play(sample_rate: u32, render: &Render) -> bool;

    fn pause();
}

#[derive(Default)]
pub struct BrowserSpeakers(Option<Render>);

impl Speakers for BrowserSpeakers {
    fn open(&mut self, mut samples: Samples) -> bool {
        self.0 = Some(Render::new(move |frames| {
            let mut stereo = vec![0.0; 2 * frames];
            samples.fill(&mut stereo);
            stereo
        }));
        true
    }

    fn start(&mut self) -> bool {
        self.0.as_ref().is_some_and(|render| play(SAMPLE_RATE, render))
    }

    fn stop(&mut self) {
        pause();
    }

    fn close(&mut self) {
        pause();
        self.0 = None;
    }
}
