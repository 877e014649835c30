//! The window's way to the hall and the network. A browser has none.

use std::net::IpAddr;
use std::sync::mpsc;

use anyhow::{Context, Result};

use super::hall::Hall;
use crate::platform::Wake;

/// Something to do on the hall's thread.
pub type Errand = Box<dyn FnOnce(&mut Hall) + Send>;

pub trait Host {
    /// Where it listens, if it does.
    fn network(&self) -> Option<Network>;

    /// Begins to listen, unless it does. `wake` is called when the window's game has news.
    fn start(&self, wake: Wake) -> Result<()>;

    /// Listens at another of this computer's addresses.
    fn move_to(&self, address: IpAddr) -> Result<()>;

    /// Saves the clocks, and stops listening.
    fn stop(&self);

    /// The errand is dropped if there is no hall.
    fn send(&self, errand: Errand);

    /// `text` as a QR code.
    fn code(&self, text: &str) -> Result<Code>;
}

impl dyn Host {
    /// Has the hall do `work`, and waits for its answer.
    pub fn ask<R: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Hall) -> R + Send + 'static,
    ) -> Result<R> {
        let (reply, answer) = mpsc::channel();
        self.send(Box::new(move |hall| drop(reply.send(work(hall)))));
        answer.recv().ok().context("sharing has stopped")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// What a link has before its secret.
    pub link_start: String,
    pub address: IpAddr,
    pub port: u16,
    /// The port that was wanted, if another program has it.
    pub busy_port: Option<u16>,
    /// All that this computer has, the likeliest first.
    pub addresses: Vec<Address>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub ip: IpAddr,
    /// The system's name for the connection, such as `wlan0`.
    pub interface: String,
}

/// A square of dark and light cells, in reading order and without its margin.
pub struct Code {
    pub side: usize,
    pub is_dark: Vec<bool>,
}
