//! A worker's end of a job. It keeps its engines from one job to the next, and nothing else.

use std::path::Path;
use std::sync::Arc;

use js_sys::{Array, Function, Uint8Array};
use tilery_engine::Stop;
use tilery_session::platform::{Message, Request};
use tilery_session::{EngineCache, Worker};
use tilery_store::Image;
use wasm_bindgen::prelude::*;

use crate::disk::BrowserDisk;
use crate::files::{OpenedFile, OpenedFiles};

/// Serves one job at a time.
#[wasm_bindgen]
pub struct JobServer {
    engines: EngineCache,
    /// What a job gets if it needs no data.
    empty: Image,
}

#[wasm_bindgen]
impl JobServer {
    /// With no engine yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        Ok(Self { engines: EngineCache::default(), empty: Image::empty()? })
    }

    /// Whether the page must send the player's data first. Most jobs need only an engine.
    #[wasm_bindgen(js_name = needsData)]
    pub fn needs_data(&self, task: String, json: String) -> bool {
        Worker::needs_data(&self.engines, &Request { task, json })
    }

    /// Does the job, and calls `send` with the kind and the text of each message. Only ending the
    /// worker can stop it.
    pub fn serve(
        &self,
        task: String,
        json: String,
        data: Option<Array>,
        send: &Function,
    ) -> Result<(), JsError> {
        let disk = Arc::new(match data {
            Some(data) => disk_with(&data)?,
            None => BrowserDisk::new(self.empty.clone(), OpenedFiles::default()),
        });
        let worker = Worker::new(disk.clone(), disk, self.engines.clone());
        worker.serve(&Request { task, json }, Stop::default(), &|message| {
            let (kind, text) = match message {
                Message::Reply(json) => ("reply", json),
                Message::Finished => ("finished", String::new()),
                Message::Failed(reason) => ("failed", reason),
            };
            send.call2(&JsValue::NULL, &kind.into(), &text.into()).ok();
        });
        Ok(())
    }
}

/// Undoes `data_for_worker`.
fn disk_with(data: &Array) -> tilery_store::Result<BrowserDisk> {
    let image = data.shift().unchecked_into::<Uint8Array>().to_vec();
    let opened = OpenedFiles::default();
    for file in data.iter().map(Array::unchecked_from_js) {
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        opened.add(OpenedFile {
            name: text(file.get(0)),
            bytes: file.get(1).dyn_into().map_err(text),
        });
    }
    Ok(BrowserDisk::new(Image::open(Path::new("the page's data"), &image)?, opened))
}
