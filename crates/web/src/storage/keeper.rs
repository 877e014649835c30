//! Decides what to store and when, and tells the store whether that worked.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::Context;
use js_sys::{Array, Uint8Array};
use tilery_store::Image;
use web_time::Instant;
use xxhash_rust::xxh3::xxh3_64;

/// Four of SQLite's pages. A turn changes a handful of blocks.
const BLOCK: usize = 16 << 10;
/// A write that takes longer than this counts as failed until it ends.
const PATIENCE: Duration = Duration::from_secs(3);
/// After a failure, how long until the next try, unless something changes first.
const RETRY_AFTER: Duration = Duration::from_secs(5);

pub struct Keeper {
    image: Image,
    ctx: Context,
    /// The hash of each block that is stored.
    hashes: RefCell<Vec<u64>>,
    /// The image's revision that is stored, if any is.
    revision: Cell<Option<u64>>,
    state: Cell<State>,
}

#[derive(Clone, Copy)]
enum State {
    Idle,
    Writing { since: Instant },
    Failed { revision: u64, at: Instant },
}

/// How the image differs from what is stored.
struct Difference {
    /// How many blocks the image has.
    count: usize,
    numbers: Vec<usize>,
    blocks: Array,
    hashes: Vec<u64>,
}

impl Keeper {
    /// `stored` are the bytes that the browser has now.
    pub fn new(image: Image, stored: &[u8], ctx: Context) -> Rc<Self> {
        let hashes: Vec<u64> = stored.chunks(BLOCK).map(xxh3_64).collect();
        let state = Cell::new(State::Idle);
        Rc::new(Self { image, ctx, hashes: RefCell::new(hashes), revision: Cell::new(None), state })
    }

    /// Whether a change is on its way to storage, and the player has not been warned of it.
    pub fn is_catching_up(&self) -> bool {
        self.is_behind() && self.image.store().unsaved_because().is_none()
    }

    fn is_behind(&self) -> bool {
        self.revision.get() != Some(self.image.revision())
    }

    /// Comes after each frame, and begins a write if one is due.
    pub fn store_changes(self: &Rc<Self>) {
        match self.state.get() {
            State::Writing { since } if since.elapsed() < PATIENCE => {
                self.ctx.request_repaint_after(PATIENCE.saturating_sub(since.elapsed()));
            }
            State::Writing { .. } if self.is_catching_up() => {
                self.image.set_unsaved_because(Some("the browser is slow to save".to_owned()));
                self.ctx.request_repaint();
            }
            State::Writing { .. } => {}
            State::Failed { revision, at }
                if revision == self.image.revision() && at.elapsed() < RETRY_AFTER =>
            {
                self.ctx.request_repaint_after(RETRY_AFTER.saturating_sub(at.elapsed()));
            }
            State::Idle | State::Failed { .. } if self.is_behind() => self.begin_write(),
            State::Idle | State::Failed { .. } => {}
        }
        super::set_at_risk(self.image.store().has_unsaved_changes());
    }

    fn begin_write(self: &Rc<Self>) {
        let (keeper, revision) = (self.clone(), self.image.revision());
        let difference = self.image.with_bytes(|bytes| self.difference(bytes));
        self.state.set(State::Writing { since: Instant::now() });
        wasm_bindgen_futures::spawn_local(async move {
            let written = match difference {
                Ok(difference) => keeper.write(difference, revision).await,
                Err(error) => Err(error.to_string()),
            };
            keeper.state.set(match written {
                Ok(()) => State::Idle,
                Err(_) => State::Failed { revision, at: Instant::now() },
            });
            // A warning stays until the storage has all that was shown under it.
            if written.is_err() || !keeper.is_behind() {
                keeper.image.set_unsaved_because(written.err());
            }
            keeper.store_changes();
            keeper.ctx.request_repaint();
        });
    }

    async fn write(&self, difference: Difference, revision: u64) -> Result<(), String> {
        let Difference { count, numbers, blocks, hashes } = difference;
        let answer = super::write(count, &numbers, blocks).await;
        if answer.map_err(|reason| reason.as_string().unwrap_or_default())?.is_truthy() {
            self.hashes.replace(hashes);
            self.revision.set(Some(revision));
        } else {
            // The site's data was cleared under us, so the next write has every block.
            self.hashes.take();
        }
        Ok(())
    }

    fn difference(&self, bytes: &[u8]) -> Difference {
        let (stored, blocks) = (self.hashes.borrow(), Array::new());
        let hashes: Vec<u64> = bytes.chunks(BLOCK).map(xxh3_64).collect();
        let mut numbers = Vec::new();
        for (number, block) in bytes.chunks(BLOCK).enumerate() {
            if stored.get(number) != Some(&hashes[number]) {
                numbers.push(number);
                blocks.push(&Uint8Array::from(block));
            }
        }
        Difference { count: hashes.len(), numbers, blocks, hashes }
    }
}
