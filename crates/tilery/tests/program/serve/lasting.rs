//! No move that was acknowledged is lost, and links outlive the host.

use std::time::Duration;

use serde_json::{Value, json};
use tilery_tiles::Rng;

use super::{Host, Link, Table};
use crate::computer::Computer;

/// Plays and undoes until the host is gone. Returns the last state that it acknowledged.
fn play_until_killed(alone: &Link, mut state: Value) -> Value {
    loop {
        let is_start = state["page"]["moves"].as_array().is_some_and(Vec::is_empty);
        let act = json!({ "revision": state["revision"], "line": if is_start { "8H KEN" } else { "/undo" } });
        let answer = alone.request("POST", "/act", &[], &act.to_string());
        match answer.map(|answer| (answer.status, answer.text.parse())) {
            Ok((200, Ok(next))) => state = next,
            Ok((200, Err(_))) | Err(_) => return state,
            Ok((status, body)) => panic!("{status}: {body:?}"),
        }
    }
}

/// `TILERY_KILLS` sets how often.
#[test]
fn a_killed_host_has_every_move_that_it_acknowledged() {
    let kills = std::env::var("TILERY_KILLS").map_or(6, |count| count.parse().expect("a number"));
    let computer = Computer::new();
    let mut host = Host::start(computer.command(), &[]);
    let admin = host.admin().path;
    let game = host.admin().post("/games", &json!({ "players": ["Ann"], "seed": 7 })).ok();
    let mut revision = 0;
    for mut rng in (0..kills).map(Rng::from_seed) {
        let alone = host.link(&game["seats"][0]["link"]);
        let first = alone.act(if revision % 2 == 0 { "8H KEN" } else { "/undo" }).ok();
        let player = std::thread::spawn(move || play_until_killed(&alone, first));
        std::thread::sleep(Duration::from_millis(30).mul_f64(rng.fraction()));
        drop(host);
        let acknowledged = player.join().unwrap()["revision"].as_i64().unwrap();

        host = Host::start(computer.command(), &[]);
        let found = host.link(&game["seats"][0]["link"]).state();
        revision = found["revision"].as_i64().unwrap();
        assert!([acknowledged, acknowledged + 1].contains(&revision), "{acknowledged}: {revision}");
        assert_eq!(found["players"][0]["score"], revision % 2 * 14);
    }
    assert_eq!(host.admin().path, admin);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_acknowledges_nothing_and_play_goes_on_once_it_is_freed() {
    use crate::full_disk::{set_room, with_room};

    let computer = Computer::new();
    let host = Host::start(with_room(&computer, "unlimited"), &[]);
    let options = json!({ "players": ["Ann", "bot:club"], "seed": 7 });
    let game = host.admin().post("/games", &options).ok();
    let ann = host.link(&game["seats"][0]["link"]);
    set_room(&host.child, Some(0));
    for _ in 0..3 {
        ann.act("8H KEN").assert_refused(507, "not saved");
    }
    host.admin().post("/games", &options).assert_refused(507, "not saved");
    // With a page open, the computer takes long enough for the disk to fill again.
    let mut states = ann.events().map(|state| state.parse::<Value>().unwrap());
    assert_eq!(states.next().unwrap()["revision"], 0);

    set_room(&host.child, None);
    ann.act("8H KEN").ok();
    set_room(&host.child, Some(0));
    let is_stuck = |state: &Value| state["page"]["trouble"].to_string().contains("disk");
    states.find(|state| is_stuck(state) || state["revision"] == 2).unwrap();
    set_room(&host.child, None);
    let shown = ann.wait_for(|state| state["revision"] == 2);

    drop(host);
    let host = Host::start(computer.command(), &[]);
    assert_eq!(host.link(&game["seats"][0]["link"]).state()["cgp"], shown["cgp"]);
}

#[test]
fn what_another_copy_does_to_a_game_is_noticed() {
    let Table { ann, ben, computer, host: _host, .. } = Table::new();
    ann.state();
    computer.json(&["crossword", "play", "--text", "--game", "1"], "8H KEN\n");
    ann.post("/act", &json!({ "revision": 0, "line": "/pass" })).assert_refused(409, "revision");
    assert_eq!(ben.act("/pass").ok()["players"][0]["score"], 14);
}

#[test]
fn a_busy_port_is_named_and_the_hosts_own_link_can_be_replaced() {
    let Table { host, computer, .. } = Table::new();
    let busy = computer.run(&["serve", "--listen", &host.admin().address], "");
    assert!(busy.status == 1 && busy.stderr.contains("another program listens"), "{}", busy.stderr);

    let old = host.announced["admin"].clone();
    drop(host);
    let host = Host::start(computer.command(), &["--new-admin-link"]);
    host.link(&old).get("/games").assert_refused(404, "no game");
    host.admin().get("/games").ok();
}
