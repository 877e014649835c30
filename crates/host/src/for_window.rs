//! The host as the window has it: nothing runs or listens until the player asks.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};

use anyhow::{Context, Result, bail};
use tilery_session::crossword::shared::{Address, Code, Errand, Host, Network};
use tilery_session::platform::Wake;

use crate::hall_thread::{HallThread, Opener};
use crate::server::Server;
use crate::{USUAL_PORT, addresses, code};

/// How many ports after a busy one are tried.
const SPARE_PORTS: u16 = 20;

pub struct HostForWindow {
    opener: Opener,
    /// Where to listen, in place of an address of the home network and the last port.
    asked_for: Option<SocketAddr>,
    running: RefCell<Option<Running>>,
}

struct Running {
    // It is dropped first, so that no request finds the hall closed.
    server: Server,
    hall: HallThread,
    busy_port: Option<u16>,
    addresses: Vec<Address>,
}

impl HostForWindow {
    pub fn new(opener: Opener, asked_for: Option<SocketAddr>) -> Self {
        Self { opener, asked_for, running: RefCell::default() }
    }

    fn addresses(&self) -> Vec<Address> {
        match self.asked_for {
            Some(asked) => vec![Address { ip: asked.ip(), interface: "as asked".to_owned() }],
            None => addresses::of_this_computer(),
        }
    }
}

/// Listens at `wanted`, or else at the next port that is free. The links are kept working by
/// remembering where.
fn listen(wanted: SocketAddr, hall: &HallThread) -> Result<(Server, Option<u16>)> {
    for port in wanted.port()..=wanted.port().saturating_add(SPARE_PORTS) {
        match Server::start(SocketAddr::new(wanted.ip(), port), None, hall) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            started => {
                let server = started.with_context(|| format!("Tilery can't listen at {wanted}"))?;
                let address = server.address;
                hall.ask(move |hall| hall.remember_address(address))?;
                return Ok((server, (port != wanted.port()).then_some(wanted.port())));
            }
        }
    }
    bail!("other programs use port {} and the {SPARE_PORTS} after it", wanted.port())
}

impl Host for HostForWindow {
    fn network(&self) -> Option<Network> {
        self.running.borrow().as_ref().map(|running| Network {
            link_start: running.server.site.guest_link(""),
            address: running.server.address.ip(),
            port: running.server.address.port(),
            busy_port: running.busy_port,
            addresses: running.addresses.clone(),
        })
    }

    fn start(&self, wake: Wake) -> Result<()> {
        if self.running.borrow().is_some() {
            return Ok(());
        }
        let (hall, addresses) = (HallThread::start(&self.opener)?, self.addresses());
        let last = hall.ask(|hall| {
            hall.wake_screen_with(wake);
            hall.last_address()
        })?;
        let known = addresses.iter().find(|it| last.is_some_and(|last| last.ip() == it.ip));
        let port = last.map_or(USUAL_PORT, |last| last.port());
        let usual = SocketAddr::new(known.unwrap_or(&addresses[0]).ip, port);
        // Port 0 asks for any, so the last one is as good, and keeps the links.
        let asked_for = self.asked_for.filter(|asked| asked.port() != 0 || last.is_none());
        let (server, busy_port) = listen(asked_for.unwrap_or(usual), &hall)?;
        self.running.replace(Some(Running { server, hall, busy_port, addresses }));
        Ok(())
    }

    fn move_to(&self, address: IpAddr) -> Result<()> {
        let mut running = self.running.borrow_mut();
        let running = running.as_mut().context("nothing is being shared")?;
        let wanted = SocketAddr::new(address, running.server.address.port());
        (running.server, running.busy_port) = listen(wanted, &running.hall)?;
        Ok(())
    }

    fn stop(&self) {
        self.running.take();
    }

    fn send(&self, errand: Errand) {
        if let Some(running) = &*self.running.borrow() {
            running.hall.door.send(errand);
        }
    }

    fn code(&self, text: &str) -> Result<Code> {
        code::cells(text)
    }
}
