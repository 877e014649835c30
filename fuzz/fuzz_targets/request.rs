//! A request to the host: read, and then answered by a real hall with a game in it.
//!
//! The input is a request as it is sent. `@A`, `@B`, `@W` and `@H` stand for the secrets of Ann, Ben,
//! the watchers and the host, and `@R` for the latest revision.
#![no_main]

use std::sync::{Arc, LazyLock, Mutex};

use tilery_crossword::Seat;
use tilery_host::{Call, HallThread, Opener, Site};
use tilery_session::crossword::GameOptions;
use tilery_session::crossword::shared::{Hall, Invitation, SharedGame};

/// How many requests a data folder takes, so that games don't pile up.
const FRESH_EVERY: usize = 20_000;

struct Host {
    hall: HallThread,
    game: SharedGame,
    requests: usize,
    _folder: tempfile::TempDir,
}

static HOST: LazyLock<Mutex<Host>> = LazyLock::new(|| Mutex::new(Host::new()));

impl Host {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let make = tilery_desktop::services_maker(folder.path().to_owned(), 1);
        let opener = Opener { services: Arc::new(move || make(Default::default())), warn: |_| {} };
        let hall = HallThread::start(&opener).unwrap();
        Self {
            game: hall.ask(|hall| Ok(new_game(hall))).unwrap(),
            hall,
            requests: 0,
            _folder: folder,
        }
    }

    /// `text` with the secrets filled in. A game that has ended or lost a link is replaced first.
    fn fill_in(&mut self, text: &str) -> String {
        let id = self.game.summary.id;
        let (game, admin, revision) = (self.hall)
            .ask(move |hall| {
                let old = hall.shared_game(id).ok().filter(|game| game.summary.on_turn.is_some());
                let game = old.unwrap_or_else(|| new_game(hall));
                let guest = hall.guest(secret(&game.watchers))?;
                let revision = serde_json::to_value(hall.state(&guest)?)?["revision"].to_string();
                Ok((game, hall.admin_secret()?, revision))
            })
            .unwrap();
        self.game = game;
        let SharedGame { seats, watchers, .. } = &self.game;
        let marks =
            [("@A", secret(&seats[0])), ("@B", secret(&seats[1])), ("@W", secret(watchers))];
        let marks = marks.into_iter().chain([("@H", &*admin), ("@R", &revision)]);
        marks.fold(text.to_owned(), |text, (mark, value)| text.replace(mark, value))
    }
}

fn secret(invitation: &Option<Invitation>) -> &str {
    &invitation.as_ref().unwrap().secret
}

fn new_game(hall: &mut Hall) -> SharedGame {
    let seats = vec![Seat::person("Ann"), Seat::person("Ben")];
    hall.start_game(&GameOptions { seats, seed: Some(7), ..Default::default() }).unwrap()
}

/// As hyper, which uses the same parser, hands it over.
fn parse(request: &[u8]) -> Option<(http::request::Parts, &[u8])> {
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut parsed = httparse::Request::new(&mut headers);
    let httparse::Status::Complete(length) = parsed.parse(request).ok()? else { return None };
    let start = http::Request::builder().method(parsed.method?).uri(parsed.path?);
    let head = parsed.headers.iter().fold(start, |head, it| head.header(it.name, it.value));
    Some((head.body(()).ok()?.into_parts().0, &request[length..]))
}

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    let site = Site::new(([127, 0, 0, 1], 7878).into(), "https://club.example/games".parse().ok());
    // Most inputs end here, with no need of the hall.
    let Some((head, body)) = parse(request) else { return };
    if Call::read(&head, body, &site).is_err() && !request.contains(&b'@') {
        return;
    }
    let mut host = HOST.lock().unwrap();
    host.requests += 1;
    if host.requests > FRESH_EVERY {
        *host = Host::new();
    }
    let request = host.fill_in(&String::from_utf8_lossy(request));
    let Some((head, body)) = parse(request.as_bytes()) else { return };
    let door = host.hall.door.clone();
    let status = match Call::read(&head, body, &site) {
        Ok(call) => {
            host.hall.ask(move |hall| Ok(call.answer(hall, &door, &site).status())).unwrap()
        }
        Err(reply) => reply.status(),
    };
    assert!(!status.is_server_error());
});
