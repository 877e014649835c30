//! The browser's own file chooser.

use send_wrapper::SendWrapper;
use tilery_window::{FileAnswer, FileChooser, FilePurpose, FileRequest, FileStyle};
use wasm_bindgen::JsCast;
use web_sys::File;

use crate::files::{self, OpenedFiles};

pub struct BrowserChooser(SendWrapper<OpenedFiles>);

impl BrowserChooser {
    pub fn new(opened: OpenedFiles) -> Self {
        Self(SendWrapper::new(opened))
    }
}

impl FileChooser for BrowserChooser {
    fn browse(&self, request: FileRequest, answer: Box<dyn FnOnce(FileAnswer) + Send>) {
        let opened = OpenedFiles::clone(&self.0);
        wasm_bindgen_futures::spawn_local(async move {
            if request.purpose == FilePurpose::OpenFolder {
                let folder =
                    opened.open_folder(&files::choose_records().await.unchecked_into()).await;
                return answer(folder.map_or(FileAnswer::Cancelled, FileAnswer::Chosen));
            }
            let Ok(file) = files::choose_file().await.dyn_into::<File>() else {
                return answer(FileAnswer::Cancelled);
            };
            opened.open(&file).await;
            answer(FileAnswer::Chosen(file.name().into()));
        });
    }

    fn takes_dropped_files(&self) -> bool {
        true
    }

    fn style(&self) -> FileStyle {
        FileStyle::Downloads
    }
}
