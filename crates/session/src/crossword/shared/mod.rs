//! Games whose players are on several devices, without the network that joins them.
//!
//! The [`Hall`] has a table for each such game. It lives on a thread of its own, where both a guest's
//! requests and this computer's window reach it. Each module adds what one of them may ask.

mod afterwards;
mod at_screen;
mod guest_state;
mod guests;
mod hall;
mod host;
mod hosting;
mod refusal;
mod screen;
mod table;
mod undo;

pub use at_screen::GameAtScreen;
pub use guest_state::{GuestState, labels};
pub use guests::{Guest, LaidTile, Order, Scored, WordMeaning};
pub use hall::{Hall, NewSecret};
pub use host::{Address, Code, Errand, Host, Network};
pub use hosting::{Invitation, MOST_GAMES, SharedGame};
pub use refusal::Refusal;
pub use screen::{ScreenShows, ScreenView};
pub use table::{ListenerId, MOST_PAGES_FOR_A_SEAT, MOST_WATCHERS};
pub use undo::UndoRequest;
