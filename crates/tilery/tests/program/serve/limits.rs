//! The limits on requests, and clients that would hold the others up.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use super::{Host, Table};
use crate::computer::Computer;

#[test]
fn a_long_body_or_head_is_refused() {
    let Table { ann, host: _host, computer: _computer, .. } = Table::new();
    ann.act(&"A".repeat(1 << 20)).assert_refused(413, "4096 bytes");
    let promised = [("Content-Length", "9999999999")];
    ann.request("POST", "/act", &promised, "").unwrap().assert_refused(413, "4096 bytes");
    let cookie = "a".repeat(64 << 10);
    assert_eq!(ann.request("GET", "/state", &[("Cookie", &cookie)], "").unwrap().status, 431);
    ann.act("/pass").ok();
}

#[test]
fn a_flood_on_one_link_is_refused_and_the_others_play_on() {
    let Table { ann, watcher, host: _host, computer: _computer, .. } = Table::new();
    let refusal = (0..50_000).map(|_| watcher.get("")).find(|answer| answer.status != 200);
    refusal.unwrap().assert_refused(429, "too many requests");
    ann.act("/pass").ok();
}

#[test]
fn one_page_too_many_puts_out_the_oldest() {
    let table = Table::new();
    let open = |_| {
        let mut stream = table.ann.events();
        stream.next().unwrap();
        stream
    };
    let mut pages: Vec<_> = (0..9).map(open).collect();
    pages.remove(0).for_each(drop);
    table.ann.act("/pass").ok();
    assert!(pages.iter_mut().all(|page| page.any(|state| state.contains(r#""revision":1"#))));
}

#[cfg(unix)]
#[test]
fn silent_clients_make_way_and_only_pages_can_fill_the_host() {
    // With so few files, the host has room for 20 connections.
    let computer = Computer::new();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -n 120; exec \"$@\"", "sh"]).arg(computer.command().get_program());
    shell.env("TILERY_DATA_DIR", computer.data_dir());
    let host = Host::start(shell, &[]);
    let [ann, watcher] = host.new_game(&json!({ "players": ["Ann"] })).try_into().unwrap();
    let mut page = ann.events();
    page.next().unwrap();

    let dawdle = |number: usize| {
        let mut stream = TcpStream::connect(&ann.address).unwrap();
        let starts = ["", "GET / HT", "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"];
        stream.write_all(starts[number % 3].as_bytes()).unwrap();
        stream
    };
    let _silent: Vec<_> = (0..100).map(dawdle).collect();
    ann.act("/pass").ok();
    assert!(page.any(|state| state.contains(r#""revision":1"#)));

    let watch = |_| Some(watcher.events()).and_then(|mut stream| stream.next().map(|_| stream));
    let watchers: Vec<_> = (0..19).filter_map(watch).collect();
    let refusal = std::io::read_to_string(TcpStream::connect(&ann.address).unwrap()).unwrap();
    assert!(watchers.len() == 19 && refusal.starts_with("HTTP/1.1 429"), "{refusal}");
}

#[test]
fn the_number_of_games_has_a_limit() {
    let computer = Computer::new();
    let host = Host::start(computer.command(), &[]);
    let (admin, options) = (host.admin(), json!({ "players": ["Ann"] }));
    let first = host.new_game(&options).remove(0);
    let answers = std::iter::repeat_with(|| admin.post("/games", &options)).take(5000);
    let mut answers = answers.filter(|answer| !answer.text.contains("too many requests"));
    assert!(answers.by_ref().take(999).all(|answer| answer.status == 200));
    answers.next().unwrap().assert_refused(429, "1000 shared games");
    first.act("/resign").ok();
    assert_eq!(answers.next().unwrap().status, 200);
}
