//! Chat models, and all that their endpoints can do wrong.

use std::fs;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::endpoint::{Endpoint, Request, Response};
use crate::{Arena, KEY, TILES};

pub(crate) fn file(endpoint: &Endpoint, more: &str) -> String {
    let url = &endpoint.url;
    format!(
        "{TILES}[agents.chat]\nurl = '{url}'\nmodel = 'tiny'\nkey-env = 'TEST_KEY'\nback-off = '20ms'\n{more}"
    )
}

pub(crate) fn plays(request: &Request) -> Response {
    Response::Says(request.good_move())
}

#[test]
fn a_model_is_asked_with_its_key_and_its_tokens_are_counted() {
    let (arena, endpoint) = (Arena::new(), Endpoint::start(|_, request| plays(request)));
    let run = arena.run(&file(&endpoint, "request = { temperature = 0 }"));
    let (requests, chat) = (endpoint.requests(), run.of("chat"));
    assert_eq!(
        (run.status, &chat["overall"]["matches"], &chat["conduct"]["illegal"]),
        (0, &json!(6), &json!(0))
    );
    assert_eq!(chat["tokens"], json!({ "prompt": 100 * requests.len(), "completion": 10 * requests.len() }));
    let Request { head, body, .. } = &requests[0];
    assert!(head.starts_with("POST /v1/chat/completions ") && head.contains(&format!(": Bearer {KEY}\r\n")));
    assert_eq!((&body["model"], &body["temperature"]), (&json!("tiny"), &json!(0)));
    assert!(body["messages"][0]["content"].as_str().unwrap().starts_with("# Black and White"));
}

#[test]
fn passing_faults_are_retried_after_ever_longer_pauses() {
    let endpoint = Endpoint::start(|number, request| match number {
        0 => Response::Raw(429, "retry-after: 0.5\r\n", "slow down".into()),
        1 => Response::Raw(500, "", "oops".into()),
        2 => Response::Raw(503, "", String::new()),
        3 => Response::HangsUp,
        5 => Response::Raw(200, "", "<html>".into()),
        6 => Response::Says("x".repeat(2 << 20)),
        7 => Response::Hangs,
        _ => plays(request),
    });
    let run = Arena::new().run(&file(&endpoint, "timeout = '1s'"));
    let conduct = &run.of("chat")["conduct"];
    assert_eq!((run.status, &conduct["unanswered"], &conduct["illegal"]), (0, &json!(0), &json!(0)));
    let requests = endpoint.requests();
    for (pair, least) in requests.windows(2).zip([500, 40, 80, 160]) {
        assert!(pair[1].at - pair[0].at >= Duration::from_millis(least) && pair[0].body == pair[1].body);
    }
}

#[test]
fn a_fault_that_lasts_costs_the_turn_and_not_the_tournament() {
    let endpoint = Endpoint::start(|number, request| match number {
        1 | 2 => Response::Raw(502, "", json!({ "error": { "message": "overloaded" } }).to_string()),
        3 | 4 => Response::Hangs,
        5 => Response::Raw(400, "", "too long".into()),
        _ => plays(request),
    });
    let arena = Arena::new();
    let run = arena.run(&file(&endpoint, "attempts = 2\ntimeout = '1s'"));
    assert_eq!((run.status, &run.of("chat")["conduct"]["unanswered"]), (0, &json!(3)));
    let causes = format!("{:?}", arena.lines("no-reply"));
    assert!(
        ["502 Bad Gateway: overloaded", "within 1s", "too long"].iter().all(|cause| causes.contains(cause)),
        "{causes}"
    );
}

#[test]
fn an_endpoint_that_is_down_or_goes_down_leaves_its_matches_unplayed() {
    for (answers, requests) in [(0, 1), (1, 7)] {
        let endpoint = Endpoint::start(move |number, request| match number < answers {
            true => plays(request),
            false => Response::Raw(503, "", "loading".into()),
        });
        let run = Arena::new().run(&file(&endpoint, "attempts = 1"));
        assert_eq!((run.status, endpoint.requests().len()), (1, requests));
    }
}

#[test]
fn illegal_replies_are_counted_apart_from_the_clean_score() {
    let endpoint = Endpoint::start(|number, request| match number {
        0..4 => Response::Says("MOVE: play 77".into()),
        _ => plays(request),
    });
    let run = Arena::new().run(&file(&endpoint, ""));
    let chat = run.of("chat");
    assert_eq!([&chat["conduct"]["illegal"], &chat["conduct"]["lost"], &chat["clean"]["matches"]], [4, 1, 5]);
    assert!(
        endpoint.requests()[1].body["messages"][1]["content"]
            .as_str()
            .unwrap()
            .contains("TILE must be 0, 1 or 2")
    );
}

#[test]
fn a_key_that_the_server_repeats_is_written_nowhere() {
    let endpoint = Endpoint::start(|number, request| match number {
        0 => Response::Says(format!("SAY: {KEY}\n{}", request.good_move())),
        _ => Response::Raw(401, "", format!("Incorrect key: {KEY}")),
    });
    let arena = Arena::new();
    let run = arena.run(&file(&endpoint, ""));
    assert_eq!((run.status, &run.standings["finished"], endpoint.requests().len()), (1, &json!(6), 2));
    assert!(
        run.errors
            .contains("chat stops playing. The endpoint answered 401 Unauthorized: Incorrect key: (the key)")
    );
    assert!(arena.files().iter().all(|path| !fs::read_to_string(path).unwrap().contains(KEY)));
}

#[test]
fn a_redirect_is_not_followed() {
    let endpoint = Endpoint::start(|_, _| Response::Raw(307, "location: /elsewhere\r\n", String::new()));
    assert_eq!((Arena::new().run(&file(&endpoint, "")).status, endpoint.requests().len()), (1, 1));
}

#[test]
fn a_budget_holds_across_runs_and_a_larger_one_goes_on() {
    let (arena, endpoint) = (Arena::new(), Endpoint::start(|_, request| plays(request)));
    for _ in 0..2 {
        let run = arena.run(&file(&endpoint, "budget = 500"));
        assert_eq!((run.status, endpoint.requests().len()), (1, 5));
        assert_eq!(run.of("chat")["retired"], "Its budget of 500 tokens is spent.");
    }
    assert_eq!(arena.run(&file(&endpoint, "budget = 1_000_000")).status, 0);
}

#[test]
fn a_killed_tournament_goes_on_without_repeating_a_match() {
    let (reached, is_reached) = mpsc::channel();
    let endpoint = Endpoint::start(move |number, request| match number {
        20 => reached.send(()).map(|()| Response::Hangs).unwrap(),
        _ => plays(request),
    });
    let (arena, file) = (Arena::new(), file(&endpoint, "").replace("deals = 1", "deals = 3"));
    let mut first = arena.command(&file).stderr(Stdio::null()).spawn().unwrap();
    is_reached.recv().unwrap();
    assert!(arena.run(&file).errors.contains("Another tournament is running"));
    first.kill().and_then(|()| first.wait()).unwrap();
    let journal = fs::read_to_string(arena.path("journal.jsonl")).unwrap();
    let finished = journal.matches("\"result\"").count();
    fs::write(arena.path("journal.jsonl"), journal + "{\"type\":\"res").unwrap();

    let run = arena.run(&file);
    assert!(
        finished > 0 && run.errors.contains(&format!("Playing {} of the 36", 36 - finished)),
        "{}",
        run.errors
    );
    assert_eq!(fs::read_to_string(arena.path("journal.jsonl")).unwrap().matches("\"result\"").count(), 36);
    assert_eq!(run.of("chat")["games"], Arena::new().run(&file).of("chat")["games"]);
}
