//! The page's end of a job, which runs in a worker.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use tilery_session::platform::{Message, Request, Runner, Running, Wake};
use tilery_store::Image;
use wasm_bindgen::prelude::*;

use crate::files::{OpenedFile, OpenedFiles};

type Tell = Closure<dyn Fn(String, String)>;
type Supply = Closure<dyn Fn() -> Array>;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    type Job;

    /// `tell` gets each message's kind and text. `supply` is called if the worker needs the data.
    #[wasm_bindgen(constructor)]
    fn new(task: &str, json: &str, tell: &Tell, supply: &Supply) -> Job;

    /// Neither function is called after this.
    #[wasm_bindgen(method)]
    fn stop(this: &Job);
}

pub struct Workers {
    image: Image,
    opened: OpenedFiles,
    wake: RefCell<Wake>,
}

impl Workers {
    pub fn new(image: Image, opened: OpenedFiles) -> Self {
        Self { image, opened, wake: RefCell::new(Arc::new(|| {})) }
    }
}

impl Runner for Workers {
    fn start(&self, request: Request) -> Box<dyn Running> {
        let messages = Rc::new(RefCell::new(VecDeque::new()));
        let (inbox, wake) = (messages.clone(), self.wake.borrow().clone());
        let tell = Tell::new(move |kind: String, text| {
            inbox.borrow_mut().push_back(match kind.as_str() {
                "reply" => Message::Reply(text),
                "finished" => Message::Finished,
                _ => Message::Failed(text),
            });
            wake();
        });
        let (image, opened) = (self.image.clone(), self.opened.clone());
        let supply = Supply::new(move || data_for_worker(&image, &opened));
        let job = Job::new(&request.task, &request.json, &tell, &supply);
        Box::new(RunningJob { job, messages, _callbacks: (tell, supply) })
    }

    fn wake_with(&self, wake: Wake) {
        self.wake.replace(wake);
    }

    /// Threads need shared memory, which needs headers that a static host may not send.
    fn shares_engines(&self) -> bool {
        false
    }

    fn threads(&self) -> usize {
        1
    }
}

/// The image's bytes, and then a name with its bytes, or the reason for none, for each opened file.
fn data_for_worker(image: &Image, opened: &OpenedFiles) -> Array {
    let image = image.with_bytes(|bytes| Uint8Array::from(bytes)).unwrap_or_default();
    let data = Array::of1(&image);
    for OpenedFile { name, bytes } in opened.all() {
        data.push(&Array::of2(&name.into(), &bytes.map_or_else(JsValue::from, JsValue::from)));
    }
    data
}

struct RunningJob {
    job: Job,
    messages: Rc<RefCell<VecDeque<Message>>>,
    _callbacks: (Tell, Supply),
}

impl Running for RunningJob {
    fn poll(&mut self) -> Option<Message> {
        self.messages.borrow_mut().pop_front()
    }

    /// Only the terminal waits. Here no message could arrive meanwhile.
    fn wait(&mut self) -> Message {
        self.poll().unwrap_or_else(|| Message::Failed("a page can't wait for a job".to_owned()))
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.job.stop();
    }
}
