//! The page's entry point: puts the platform together, and starts the window on a canvas.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::Context;
use eframe::{WebOptions, WebRunner};
use tilery_session::platform::{Dictionary, Platform};
use tilery_session::wording::sentence;
use tilery_session::{EngineCache, Options, Services};
use tilery_sound::Sound;
use tilery_store::Image;
use tilery_window::App;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::chooser::BrowserChooser;
use crate::disk::BrowserDisk;
use crate::files::OpenedFiles;
use crate::frame::Frames;
use crate::inspection;
use crate::jobs::Workers;
use crate::page::{self, Page};
use crate::speakers::BrowserSpeakers;
use crate::storage::{self, Keeper};
use crate::system::System;
use crate::text_box::TextBox;

type Meanings = Rc<OnceCell<Dictionary>>;

/// The program, once it runs.
#[wasm_bindgen]
pub struct Tilery {
    meanings: Meanings,
}

#[wasm_bindgen]
impl Tilery {
    /// `stored` is the database that the browser has. `seed` does what `--seed` does.
    pub async fn start(
        canvas: HtmlCanvasElement,
        stored: Vec<u8>,
        seed: Option<u64>,
    ) -> Result<Self, JsValue> {
        std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
        let image = storage::open(&stored).map_err(|error| JsError::new(&sentence(error)))?;
        let meanings = Meanings::default();
        let for_session = meanings.clone();
        let create = move |creation: &eframe::CreationContext| {
            let keeper = Keeper::new(image.clone(), &stored, creation.egui_ctx.clone());
            let frames = frames(&creation.egui_ctx, &image, keeper, for_session, seed)?;
            Ok(Box::new(frames) as Box<dyn eframe::App>)
        };
        // Dithering costs a fifth of the frame rate where there is no graphics card.
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        WebRunner::new().start(canvas, options, Box::new(create)).await?;
        Ok(Self { meanings })
    }

    /// Takes the file of meanings, which is loaded after the rest.
    #[wasm_bindgen(js_name = setMeanings)]
    pub fn set_meanings(&self, bytes: Vec<u8>) -> Result<(), JsError> {
        self.meanings.set(Dictionary::from_bytes(bytes)?).ok();
        Ok(())
    }
}

fn frames(
    ctx: &Context,
    image: &Image,
    keeper: Rc<Keeper>,
    dictionary: Meanings,
    seed: Option<u64>,
) -> anyhow::Result<Frames> {
    let (opened, system) = (OpenedFiles::default(), Rc::new(System::new()));
    let disk = Arc::new(BrowserDisk::new(image.clone(), opened.clone()));
    let platform = Platform {
        storage: disk.clone(),
        disk,
        clock: system.clone(),
        entropy: system,
        runner: Rc::new(Workers::new(image.clone(), opened.clone())),
        dictionary,
    };
    let options = Options { seed, ..Options::default() };
    let services = Services::new(platform, EngineCache::default(), options);
    let (sound, requests) = Sound::new();
    let chooser = Arc::new(BrowserChooser::new(opened.clone()));
    inspection::prepare(ctx);
    page::wake_with(ctx);
    Ok(Frames {
        app: App::new(ctx, services, sound, chooser, |_| {})?,
        keeper,
        player: requests.play_on(BrowserSpeakers::default()),
        page: Page::new(opened),
        text_box: TextBox::default(),
        shown: Vec::new(),
    })
}
