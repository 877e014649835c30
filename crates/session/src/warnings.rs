//! What the player should hear of, though nothing has failed.

use std::cell::RefCell;
use std::rc::Rc;

/// Warnings that arise on the way to something else, and wait for the front end to take them.
#[derive(Clone, Default)]
pub struct Warnings(Rc<RefCell<Vec<String>>>);

impl Warnings {
    pub fn add(&self, warning: String) {
        self.0.borrow_mut().push(warning);
    }

    /// Those that have not been taken, the oldest first.
    pub fn take(&self) -> Vec<String> {
        self.0.take()
    }
}
