//! Playing through the routes.

use serde_json::{Value, json};

use super::{Host, Table};
use crate::computer::Computer;

#[test]
fn a_whole_game_is_the_text_modes_and_an_ordinary_saved_one() {
    let Table { ann, ben, watcher, computer, host: _host } = Table::new();
    let (mut lines, mut states) = (String::new(), Vec::new());
    while watcher.state()["over"] == false {
        let player = if watcher.state()["to_move"] == "Ann" { &ann } else { &ben };
        states.push(player.state());
        let line = player.best_line();
        player.act(&line).ok();
        lines += &format!("{line}\n");
    }
    let play = "crossword play --text --seed 7 --modern on --player Ann --player Ben";
    let typed = Computer::new().json(&play.split(' ').collect::<Vec<_>>(), &lines);
    for (served, typed) in states.iter().zip(&typed) {
        for field in ["to_move", "rack", "bag", "players", "over", "error", "can_challenge"] {
            assert_eq!(served[field], typed[field], "{field}");
        }
    }
    let end = ann.state();
    assert_eq!(end["players"], typed[states.len()]["players"]);
    ann.act("/pass").assert_refused(409, "over");
    ann.act("/undo").assert_refused(409, "over");

    assert_eq!(computer.json(&["crossword", "players"], "").len(), 2);
    computer.write("game.gcg", watcher.get("/record").text);
    let replayed = computer.json(&["crossword", "replay", "game.gcg"], "").remove(0);
    assert_eq!(replayed["players"][1]["score"], end["players"][1]["score"]);
}

#[test]
fn each_refusal_has_its_status_and_changes_nothing() {
    let Table { ann, ben, watcher, host, computer: _computer } = Table::new();
    let before = ann.state();
    assert_eq!((&before["seat"], &before["revision"]), (&json!(0), &json!(0)));
    assert_eq!((&watcher.state()["seat"], &watcher.state()["rack"]), (&Value::Null, &json!("")));

    watcher.act("/pass").assert_refused(403, "watcher");
    watcher.act("/undo").assert_refused(403, "watcher");
    for line in ["/pass", "/resign", "/hint", "8H AT", "nonsense"] {
        ben.act(line).assert_refused(409, "not your turn");
    }
    ann.post("/act", &json!({ "revision": 1, "line": "/pass" })).assert_refused(409, "revision");
    ann.act("8H KMP").assert_refused(422, "KMP");
    ann.act("1A KEN").assert_refused(422, "H8");
    ann.act("/undo").assert_refused(422, "undo");
    ann.act("/dance").assert_refused(422, "no such command");
    ann.post("/act", &json!({ "line": "/pass" })).assert_refused(400, "revision");
    ann.get("0/state").assert_refused(404, "no game");
    assert_eq!(ann.state(), before);

    let refused = |options: Value, status, why| {
        host.admin().post("/games", &options).assert_refused(status, why)
    };
    refused(json!({ "players": [] }), 422, "1 to 4 players");
    refused(json!({ "players": ["Ann", "ann"] }), 422, "two players are called");
    refused(json!({ "players": ["Ann", "bot:wizard"] }), 422, "wizard");
    refused(json!({ "players": ["Ann"], "clock": 0 }), 422, "1 to 999");
    refused(json!({ "players": ["Ann"], "words": "klingon" }), 422, "klingon");
    refused(json!({ "players": ["Ann"], "clocks": 25 }), 400, "clocks");
    assert_eq!(host.admin().get("/games").ok()["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_move_that_is_sent_twice_is_played_once() {
    let computer = Computer::new();
    let host = Host::start(computer.command(), &[]);
    let alone = host.new_game(&json!({ "players": ["Ann"] })).remove(0);
    let pass = json!({ "revision": 0, "line": "/pass" });
    let mut statuses = std::thread::scope(|scope| {
        let sent = [(); 4].map(|()| scope.spawn(|| alone.post("/act", &pass).status));
        sent.map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!((statuses, &alone.state()["revision"]), ([200, 409, 409, 409], &json!(1)));
}

#[test]
fn others_are_told_of_moves_and_of_who_is_there() {
    let table = Table::new();
    let mut states = table.ben.events().map(|state| state.parse::<Value>().unwrap());
    let is_ann_there = |state: &Value| state["page"]["seats"][0]["is_connected"] == true;
    assert!(!is_ann_there(&states.next().unwrap()));
    let anns = table.ann.events();
    assert!(states.any(|state| is_ann_there(&state)));
    table.ann.act("8H KEN").ok();
    assert!(states.any(|state| state["to_move"] == "Ben" && state["players"][0]["score"] == 14));
    drop(anns);
    assert!(states.any(|state| !is_ann_there(&state)));
}

#[test]
fn computers_move_by_themselves_in_more_games_than_may_search_at_once() {
    let computer = Computer::new();
    let host = Host::start(computer.command(), &["--threads", "1"]);
    let options = json!({ "players": ["bot:club", "Ann", "bot:beginner"] });
    let games: Vec<_> = (0..10).map(|_| host.admin().post("/games", &options).ok()).collect();
    for game in games {
        assert!(game["seats"][0]["link"].is_null());
        host.link(&game["seats"][1]["link"]).wait_for(|state| state["to_move"] == "Ann");
    }
}

#[test]
fn an_undo_needs_everyones_consent() {
    let Table { ann, ben, host: _host, computer: _computer, .. } = Table::new();
    let score = |state: Value| state["players"][0]["score"].as_i64().unwrap();
    ann.act("8H KEN").ok();
    assert_eq!([score(ann.act("/undo").ok()), score(ann.act("/undo").ok())], [14, 14]);
    assert_eq!(ben.act("/refuse").ok()["page"]["undo"]["refused_by"], 1);
    // Ann's request is over, so this is a new one.
    assert_eq!(score(ben.act("/undo").ok()), 14);
    let undone = ann.act("/undo").ok();
    assert_eq!((&undone["rack"], &undone["revision"]), (&json!("EKLMNPS"), &json!(2)));

    // A request lapses with the next turn.
    ann.act("8H KEN").ok();
    ann.act("/undo").ok();
    ben.act("/pass").ok();
    assert_eq!(ben.act("/undo").ok()["revision"], 4);
}

#[test]
fn a_draft_is_scored_out_of_turn_and_judged_only_without_challenges() {
    let tiles = |word: &str| {
        let tile = |(square, letter)| json!({ "square": square, "letter": letter });
        let tiles: Vec<_> = ["H8", "I8", "J8"].into_iter().zip(word.chars()).map(tile).collect();
        json!({ "tiles": tiles })
    };
    let plain = Table::new();
    plain.ann.act("/pass").ok();
    let scored = plain.ann.post("/score", &tiles("KEN")).ok();
    assert_eq!(scored, json!({ "points": 14, "valid": true, "text": "KEN 14" }));
    assert_eq!(plain.ann.post("/score", &tiles("KNE")).ok()["valid"], false);
    plain.ann.post("/score", &tiles("ZEN")).assert_refused(422, "Z");

    let Table { ann, ben, host: _host, computer: _computer, .. } =
        Table::with(json!({ "challenge": "double" }));
    assert!(ann.post("/score", &tiles("KNE")).ok()["valid"].is_null());
    ann.act("8H KNE").ok();
    ben.get("/meanings/0").assert_refused(422, "can still be challenged");
    ben.act("/define KNE").assert_refused(422, "challenges");
    assert_eq!(ben.act("/challenge").ok()["players"][0]["score"], 0);
}

#[test]
fn a_clock_starts_when_its_player_is_shown_the_turn() {
    let table = Table::with(json!({ "clock": 1 }));
    let left = || table.watcher.state()["players"][0]["millis_left"].as_i64().unwrap();
    table.ben.state();
    std::thread::sleep(std::time::Duration::from_millis(20));
    assert_eq!(left(), 60_000);
    table.ann.state();
    std::thread::sleep(std::time::Duration::from_millis(20));
    assert!(left() < 60_000);
}

#[test]
fn guests_get_the_hosts_words_and_family_setting() {
    let Table { ann, computer, host: _host, .. } = Table::new();
    assert!(ann.act("/define KEN").ok()["message"].as_str().unwrap().contains("range"));
    assert_eq!(computer.run(&["words", "hide", "ken"], "").status, 0);
    ann.act("/define KEN").assert_refused(422, "family words");
    computer.json(&["words", "add", "kmp"], "");
    ann.act("8H KMP").ok();
}

#[test]
fn the_host_replaces_a_link_passes_for_its_seat_and_ends_the_sharing() {
    let Table { ann, ben, host, computer, .. } = Table::new();
    let mut stream = ann.events();
    stream.next().unwrap();
    let game = host.admin().post("/games/1/link", &json!({ "seat": 0 })).ok();
    stream.for_each(drop);
    ann.get("/state").assert_refused(404, "replaced");
    assert_eq!(host.link(&game["seats"][0]["link"]).state()["rack"], "EKLMNPS");

    host.admin().post("/games/1/link", &json!({ "seat": 2 })).assert_refused(422, "seat");
    for seat in [1, 9] {
        host.admin()
            .post("/games/1/pass", &json!({ "seat": seat }))
            .assert_refused(422, "not their turn");
    }
    host.admin().post("/games/1/pass", &json!({ "seat": 0 })).ok();
    assert_eq!(ben.state()["to_move"], "Ben");

    host.admin().post("/games/1/close", &json!({})).ok();
    ben.get("/state").assert_refused(404, "no game");
    host.admin().post("/games/1/link", &json!({ "seat": 0 })).assert_refused(404, "no game");
    assert_eq!(computer.json(&["crossword", "games"], "").len(), 1);
}

#[test]
fn a_finished_game_has_a_review_and_one_rematch() {
    let Table { ann, ben, watcher, host, computer: _computer } = Table::with(json!({ "clock": 5 }));
    for early in
        [ann.get("/record"), ann.post("/review", &json!({})), ann.post("/rematch", &json!({}))]
    {
        early.assert_refused(422, "not over");
    }
    ann.act("8H KEN").ok();
    ben.act("/resign").ok();
    ann.post("/review", &json!({})).ok();
    ben.wait_for(|state| state["page"]["result"]["review"]["is_ready"] == true);
    assert!(ann.get("/review").text.contains("KEMPS"));

    watcher.post("/rematch", &json!({})).assert_refused(403, "watcher");
    let next = [ann, ben].map(|link| {
        let secret = link.post("/rematch", &json!({})).ok()["page"]["result"]["rematch"].clone();
        host.link(&json!(format!("http://host/play/{}", secret.as_str().unwrap()))).state()
    });
    for (seat, state) in next.iter().enumerate() {
        assert_eq!(
            (&state["game"], &state["seat"], &state["to_move"]),
            (&json!(2), &json!(seat), &json!("Ben"))
        );
    }
    assert_eq!(next[0]["players"][0]["millis_left"], 300_000);
}
