//! Guests of the window's host. They reach its hall directly, where a phone's requests would.

use std::net::TcpStream;

use tilery_session::crossword::GameId;
use tilery_session::crossword::shared::{Guest, Hall, Order};

use super::Window;

impl Window {
    /// From the home screen: a new game with these names, of which `on_devices` are there.
    pub fn start_shared_game(&mut self, names: &[&str], on_devices: &[usize]) {
        self.click("Crossword: New game");
        self.click("Remove Player 2");
        for (seat, name) in names.iter().enumerate() {
            let player = format!("Player {}", seat + 1);
            if seat > 0 {
                self.click("Add a player");
            }
            self.fill(&player, name);
            if on_devices.contains(&seat) {
                self.click(&format!("{player} is"));
                self.click("On another device");
            }
        }
        self.click("Start game");
    }

    /// The secret of a seat in the latest game, if it is on a device.
    pub fn secret_of(&self, seat: u8) -> Option<String> {
        let links = self.saved().crossword_links(self.latest_game()).unwrap();
        links.into_iter().find(|link| link.seat == Some(seat)).map(|link| link.secret)
    }

    pub fn latest_game(&self) -> GameId {
        self.saved().crossword_games().unwrap().iter().map(|game| game.id).max().unwrap()
    }

    /// Opens the seat's link, and leaves it open.
    pub fn join(&mut self, seat: u8) {
        self.as_guest(seat, |hall, guest| _ = hall.listen(guest, drop).unwrap());
    }

    pub fn guest_sends(&mut self, seat: u8, line: &str) {
        let revision = self.saved().crossword_game(self.latest_game()).unwrap().revision();
        let order = Order::Line(line.to_owned());
        self.as_guest(seat, move |hall, guest| drop(hall.act(guest, revision, &order).unwrap()));
    }

    /// Where the host listens, if it does.
    pub fn host_address(&mut self) -> Option<(std::net::IpAddr, u16)> {
        let network = self.shell().services.host.as_ref()?.network()?;
        TcpStream::connect((network.address, network.port)).expect("it listens");
        Some((network.address, network.port))
    }

    fn as_guest(&mut self, seat: u8, visit: impl FnOnce(&mut Hall, &Guest) + Send + 'static) {
        let (secret, host) = (self.secret_of(seat).unwrap(), self.shell().services.host.clone());
        let errand = move |hall: &mut Hall| hall.guest(&secret).map(|guest| visit(hall, &guest));
        host.unwrap().ask(errand).unwrap().unwrap();
        self.settle();
    }
}
