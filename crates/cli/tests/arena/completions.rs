//! Responses that arrive whole, and yet hold no reply to play: cut off, filtered, failed or from a shortened prompt.

use std::fs;

use serde_json::{Value, json};

use crate::Arena;
use crate::endpoint::{Endpoint, Request, Response};
use crate::models::{file, plays};

/// A move that would count as illegal if it were read.
const UNFINISHED: &str = "SAY: my secret\nMOVE: play 77";

fn ok(body: &Value) -> Response {
    Response::Raw(200, "", body.to_string())
}

fn ends(content: &str, finish_reason: &str) -> Response {
    let choice = json!({ "message": { "content": content }, "finish_reason": finish_reason });
    ok(&json!({ "choices": [choice], "usage": { "prompt_tokens": 100, "completion_tokens": 10 } }))
}

fn plays_with_usage(request: &Request, usage: &Value) -> Response {
    ok(&json!({ "choices": [{ "message": { "content": request.good_move() } }], "usage": usage }))
}

fn prompt_length(request: &Request) -> usize {
    let messages = request.body["messages"].as_array().unwrap();
    messages.iter().map(|message| message["content"].as_str().unwrap().len()).sum()
}

#[test]
fn a_reply_that_is_cut_off_is_paid_for_and_asked_for_again() {
    let endpoint = Endpoint::start(|number, request| match number {
        0 => ends(UNFINISHED, "length"),
        1 => ends("", "length"),
        2 => ends(&format!("<think>\n{UNFINISHED}"), "stop"),
        _ => plays(request),
    });
    let arena = Arena::new();
    let run = arena.run(&file(&endpoint, ""));
    let chat = run.of("chat");
    assert_eq!(run.status, 0);
    assert_eq!([&chat["conduct"]["illegal"], &chat["clean"]["matches"]], [0, 6]);
    assert_eq!(chat["tokens"]["prompt"], 100 * endpoint.requests().len());
    assert!(arena.lines("chat").is_empty());
}

#[test]
fn a_match_in_which_every_attempt_is_cut_off_is_not_rated_until_it_is_played_again() {
    let endpoint = Endpoint::start(|number, request| match number {
        1 | 2 => ends(UNFINISHED, "length"),
        _ => plays(request),
    });
    let arena = Arena::new();
    let run = arena.run(&file(&endpoint, "attempts = 2"));
    let chat = run.of("chat");
    assert_eq!(run.status, 1);
    assert_eq!(
        [&chat["overall"]["matches"], &chat["conduct"]["illegal"], &chat["conduct"]["unanswered"]],
        [5, 0, 0]
    );
    assert!(run.errors.contains("raise max_completion_tokens"), "{}", run.errors);
    assert!(fs::read_to_string(arena.path("report.html")).unwrap().contains("raise max_completion_tokens"));

    let again = arena.run(&file(&endpoint, "attempts = 2"));
    assert_eq!((again.status, &again.of("chat")["clean"]["matches"]), (0, &json!(6)));
}

#[test]
fn a_model_that_is_always_cut_off_stops_with_no_rating() {
    let endpoint = Endpoint::start(|_, _| ends("", "length"));
    let run = Arena::new().run(&file(&endpoint, "attempts = 2"));
    assert_eq!((run.status, endpoint.requests().len()), (1, 6));
    assert!(
        run.of("chat")["rating"].is_null()
            && run.errors.contains("chat stops playing. Its reply was cut off.")
    );
}

#[test]
fn the_budget_stops_further_attempts_and_remembers_them() {
    let endpoint = Endpoint::start(|_, _| ends("", "length"));
    let arena = Arena::new();
    for _ in 0..2 {
        let run = arena.run(&file(&endpoint, "budget = 200"));
        assert_eq!(run.of("chat")["retired"], "Its budget of 200 tokens is spent.");
        assert_eq!(endpoint.requests().len(), 2);
    }
}

#[test]
fn reasoning_is_counted_once_wherever_it_is_reported() {
    let details = json!({ "reasoning_tokens": 400 });
    for usage in [
        json!({ "prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 510 }),
        json!({ "prompt_tokens": 100, "completion_tokens": 10, "completion_tokens_details": details }),
        json!({ "prompt_tokens": 100, "completion_tokens": 410, "total_tokens": 510, "completion_tokens_details": details }),
    ] {
        let endpoint = Endpoint::start(move |_, request| plays_with_usage(request, &usage));
        let run = Arena::new().run(&file(&endpoint, "budget = 1000"));
        assert_eq!(run.of("chat")["tokens"], json!({ "prompt": 200, "completion": 820 }));
    }
}

#[test]
fn tokens_that_are_not_reported_are_estimated() {
    let endpoint = Endpoint::start(|number, _| match number {
        0 => Response::Hangs,
        _ => ok(
            &json!({ "choices": [{ "message": { "content": "wait", "reasoning": "hmm ".repeat(5000) } }] }),
        ),
    });
    let run = Arena::new().run(&file(&endpoint, "budget = 5000\ntimeout = '1s'"));
    let prompts: usize = endpoint.requests().iter().map(|request| prompt_length(request).div_ceil(4)).sum();
    assert_eq!(run.of("chat")["tokens"], json!({ "prompt": prompts, "completion": 5001 }));
}

#[test]
fn reasoning_in_a_part_of_its_own_is_not_read() {
    let endpoint = Endpoint::start(|_, request| {
        let parts = json!([
            { "type": "reasoning", "text": "SAY: my secret\n" },
            { "type": "text", "text": request.good_move() },
        ]);
        ok(&json!({ "choices": [{ "message": { "content": parts } }] }))
    });
    let arena = Arena::new();
    assert_eq!(arena.run(&file(&endpoint, "")).of("chat")["clean"]["matches"], 6);
    assert!(arena.lines("chat").is_empty());
}

#[test]
fn an_error_inside_a_success_is_handled_by_its_own_code() {
    let endpoint = Endpoint::start(|number, request| {
        let error = json!({ "code": 502, "message": "The provider went away" });
        match number {
            0 => ok(&json!({ "choices": [{ "message": { "content": UNFINISHED }, "error": error }] })),
            1 => ends(UNFINISHED, "error"),
            _ => plays(request),
        }
    });
    let run = Arena::new().run(&file(&endpoint, ""));
    assert_eq!((run.status, &run.of("chat")["conduct"]["illegal"]), (0, &json!(0)));

    let endpoint = Endpoint::start(|_, _| ok(&json!({ "error": { "code": 402, "message": "No credit" } })));
    let run = Arena::new().run(&file(&endpoint, ""));
    assert_eq!(endpoint.requests().len(), 1);
    assert!(run.errors.contains("No credit"), "{}", run.errors);
}

#[test]
fn a_flagged_prompt_or_reply_costs_only_its_turn() {
    let endpoint = Endpoint::start(|number, request| {
        let error = json!({ "code": 403, "message": "Flagged", "metadata": { "reasons": ["violence"] } });
        match number {
            0 => Response::Raw(403, "", json!({ "error": error }).to_string()),
            5 => ends(UNFINISHED, "content_filter"),
            _ => plays(request),
        }
    });
    let run = Arena::new().run(&file(&endpoint, ""));
    let conduct = &run.of("chat")["conduct"];
    assert_eq!(run.status, 0);
    assert_eq!([&conduct["unanswered"], &conduct["illegal"]], [2, 0]);
}

#[test]
fn any_other_403_leaves_its_match_unrated_and_stops_the_model_if_it_lasts() {
    for (refusals, rated) in [(1, 5), (usize::MAX, 0)] {
        let endpoint = Endpoint::start(move |number, request| {
            if number < refusals { Response::Raw(403, "", "Forbidden".into()) } else { plays(request) }
        });
        let run = Arena::new().run(&file(&endpoint, ""));
        assert_eq!(run.of("chat")["overall"]["matches"], rated);
        assert_eq!(run.errors.contains("stops playing"), rated == 0);
    }
}

#[test]
fn a_server_that_shortens_the_prompt_is_found_out() {
    let endpoint = Endpoint::start(|_, request| {
        plays_with_usage(request, &json!({ "prompt_tokens": prompt_length(request).min(1026) }))
    });
    let arena = Arena::new();
    let run = arena.run(&file(&endpoint, ""));
    assert_eq!(run.status, 1);
    assert!(run.errors.contains("read only 1026 tokens") && run.errors.contains("OLLAMA_CONTEXT_LENGTH"));
    assert!(arena.lines("reply").is_empty());
}

#[test]
fn a_prompt_that_happens_to_be_as_long_as_a_window_is_played() {
    let endpoint = Endpoint::start(|number, request| {
        plays_with_usage(request, &json!({ "prompt_tokens": if number == 0 { 1024 } else { 1056 } }))
    });
    let run = Arena::new().run(&file(&endpoint, ""));
    assert_eq!((run.status, &run.of("chat")["clean"]["matches"]), (0, &json!(6)));
}
