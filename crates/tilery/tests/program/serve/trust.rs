//! What a guest, or another site's page, can't learn or do.

use std::collections::BTreeSet;
use std::io::Read;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};
use tilery_crossword::{Game, Move, Position, Seat, Setup};
use tilery_lexicon::Lexicon;
use tilery_store::Store;
use tilery_store::crossword::Link as SavedLink;

use super::{Host, Link, Table};
use crate::computer::Computer;

/// All that Ann and a watcher are told of a game in which Ben has that rack, and exchanges it.
fn told_with(bens_rack: &str, seed: u64) -> Vec<String> {
    let computer = Computer::new();
    let cgp = format!("{} EKLMNPS/{bens_rack} 0/0 0", ["15"; 15].join("/"));
    let seats = vec![Seat::person("Ann"), Seat::person("Ben")];
    let position = Position::from_cgp(&cgp, None).expect("a position");
    let mut game =
        Game::new(Setup::new(seats, Some(0), &position, seed).expect("a setup")).expect("a game");
    game.act(Move::Pass.into(), Duration::ZERO, &Lexicon::english()).expect("a pass");
    let store = Store::open(&computer.data_dir()).expect("a store");
    let id = store.start_crossword_game(game, Timestamp::UNIX_EPOCH).expect("room").id();
    let link = |(secret, seat): (&str, _)| SavedLink {
        secret: secret.into(),
        seat,
        is_taken: true,
        rematch: None,
    };
    let links = [("ann", Some(0)), ("ben", Some(1)), ("watcher", None)].map(link);
    store.set_crossword_links(id, &links).expect("room");

    let host = Host::start(computer.command(), &[]);
    let [ann, ben, watcher] =
        links.map(|it| host.link(&json!(format!("http://host/play/{}", it.secret))));
    let mut told = Vec::new();
    for turn in 0..2 {
        if turn == 1 {
            ben.act(&format!("/exchange {bens_rack}")).ok();
        }
        for link in [&ann, &watcher] {
            told.extend(
                ["", "/state", "/record", "/review", "/meanings/1"].map(|path| link.get(path).text),
            );
            let lines =
                ["/unseen", "/moves", "/hint", "/exchange Q", "8H QUIZ", "/export game.gcg"];
            told.extend(lines.map(|line| link.act(line).text));
        }
    }
    told.extend(ann.events().next());
    told
}

#[test]
fn no_reply_depends_on_another_seats_rack_or_the_seed() {
    let told = told_with("QUIZ?AB", 1);
    assert_eq!(told, told_with("DEGORTV", 987_654_321));
    assert!(told[1].contains(" /EKLMNPS 0/0 "), "{}", told[1]);
}

#[test]
fn links_are_long_and_random_whatever_the_seed_and_are_never_logged() {
    let mut secrets = BTreeSet::new();
    for _ in 0..2 {
        let computer = Computer::new();
        let mut host = Host::start(computer.command(), &["--seed", "1"]);
        let mut links = host.new_game(&json!({ "players": ["Ann", "Ben"], "seed": 1 }));
        links[0].act("nonsense").assert_refused(422, "");
        links.push(host.admin());
        secrets.extend(links.iter().map(|link| link.path.rsplit('/').next().unwrap().to_owned()));

        host.child.kill().unwrap();
        let (stdout, stderr) = host.child.stdout.take().zip(host.child.stderr.take()).unwrap();
        assert_eq!(std::io::read_to_string(stdout.chain(stderr)).unwrap(), "");
    }
    assert_eq!(secrets.len(), 8);
    assert!(
        secrets.iter().all(|secret| secret.len() == 32 && u128::from_str_radix(secret, 16).is_ok())
    );
}

#[test]
fn another_site_can_neither_act_nor_read() {
    let Table { ann, host, computer: _computer, .. } = Table::new();
    let pass = json!({ "revision": 0, "line": "/pass" }).to_string();
    let port = ann.address.rsplit(':').next().unwrap();
    let (rebound, own) = (format!("other.example:{port}"), format!("http://{}", ann.address));
    let foreign: [&[(&str, &str)]; 6] = [
        &[("Origin", "http://other.example")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Origin", "null")],
        &[("Host", &rebound)],
        &[("Host", &rebound), ("Origin", &format!("http://{rebound}"))],
        &[("Sec-Fetch-Site", "cross-site"), ("Sec-Fetch-Dest", "script")],
    ];
    for headers in foreign {
        ann.request("POST", "/act", headers, &pass).unwrap().assert_refused(403, "");
        ann.request("GET", "/state", headers, "").unwrap().assert_refused(403, "");
        host.admin().request("GET", "/games", headers, "").unwrap().assert_refused(403, "");
    }
    let as_form = [("Content-Type", "text/plain")];
    ann.request("POST", "/act", &as_form, &pass).unwrap().assert_refused(415, "application/json");
    assert_eq!(
        ann.request("POST", "/act", &[("Origin", &own)], &pass).unwrap().ok()["revision"],
        1
    );

    let by_link = [("Sec-Fetch-Site", "cross-site"), ("Sec-Fetch-Dest", "document")];
    let page = ann.request("GET", "", &by_link, "").unwrap();
    assert_eq!(page.status, 200);
    for header in
        ["default-src 'none'", "frame-ancestors 'none'", "referrer-policy: no-referrer", "no-store"]
    {
        assert!(page.head.contains(header), "{header}");
    }
    assert!(!page.head.contains("unsafe") && !page.head.contains("access-control"));
}

#[test]
fn a_guests_link_is_not_the_hosts_and_nothing_reaches_a_file() {
    let Table { ann, computer, host: _host, .. } = Table::new();
    let as_admin = Link { path: ann.path.replace("/play/", "/host/"), ..ann.clone() };
    as_admin.get("/games").assert_refused(404, "no game");

    let root = Link { path: String::new(), ..ann.clone() };
    for path in [
        "/static/../data/tilery.db",
        "/static/%2e%2e%2fdata%2ftilery.db",
        "/data/tilery.db",
        "/host/",
    ] {
        root.get(path).assert_refused(404, "");
    }
    for line in ["/export game.gcg", "/hide KEN", "/add"] {
        ann.act(line).assert_refused(422, "the host's words or files");
    }
    assert!(!computer.path("game.gcg").exists());
}

#[test]
fn behind_a_proxy_links_have_the_public_url_and_only_its_name_is_let_in() {
    let computer = Computer::new();
    let host = Host::start(computer.command(), &["--public-url", "https://Club.example:443/games"]);
    assert_eq!(host.announced["url"], "https://club.example/games/");
    let game: Value = host.admin().post("/games", &json!({ "players": ["Ann"] })).ok();
    assert!(game["watch"].as_str().unwrap().starts_with("https://club.example/games/play/"));

    let whole = host.link(&game["watch"]);
    let stripped = Link { path: whole.path["/games".len()..].to_owned(), ..whole.clone() };
    for link in [whole, stripped] {
        let status = |origin| {
            let headers = [("Host", "club.example"), ("Origin", origin)];
            link.request("GET", "/state", &headers, "").unwrap().status
        };
        assert_eq!([status("https://club.example"), status("https://other.example")], [200, 403]);
    }
    assert_eq!(computer.run(&["serve", "--public-url", "club.example"], "").status, 2);
}
