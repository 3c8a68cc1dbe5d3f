//! A server with a language model, which is a mock on loopback.

#[expect(dead_code, reason = "the arena's tests use the rest of it")]
#[path = "../arena/endpoint.rs"]
mod endpoint;

use std::net::TcpListener;
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use self::endpoint::{Endpoint, Request, Response};
use crate::rig::{Client, MODEL_KEY, Server};

/// It starts each of the mock's good rewordings.
const MARK: &str = "Ahem, ";
const ACTS: [&str; 6] = ["ask side", "greet", "flatter", "thank", "apologise", "ask why"];
const BOTS: usize = 3;

fn written_line(request: &Request) -> &str {
    request.body["messages"][1]["content"].as_str().unwrap()
}

fn reword(_: usize, request: &Request) -> Response {
    Response::Says(format!("{MARK}{}", written_line(request)))
}

fn serve(url: &str, flags: &[&str]) -> Server {
    let mut flags = [&["--model-url", url, "--model", "tiny"], flags].concat();
    if !flags.contains(&"--model-timeout") {
        flags.extend(["--model-timeout", "20s"]);
    }
    Server::on(tempfile::tempdir().unwrap(), &flags)
}

/// How many jobs have had one of these outcomes.
fn jobs(server: &Server, outcomes: &[&str]) -> u64 {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let metrics = agent.get(&server.metrics).call().unwrap().body_mut().read_to_string().unwrap();
    let count = |outcome| {
        let name = format!("garnet_model_jobs_total{{outcome=\"{outcome}\"}} ");
        metrics.lines().find_map(|line| line.strip_prefix(&name)?.parse::<u64>().ok())
    };
    outcomes.iter().filter_map(count).sum()
}

/// Ann, alone with some bots.
struct SoloRoom {
    code: String,
    ann: Client,
    lines_said: usize,
}

impl SoloRoom {
    fn start(server: &Server) -> Self {
        let ticket = server.api("/rooms", Some(json!({ "game": "one-two-three", "name": "Ann" })));
        let code = ticket["code"].as_str().unwrap().to_owned();
        let mut ann = server.connect(&code, &ticket["token"]);
        let fill = json!({ "type": "fill", "seats": BOTS + 1, "bot": "casual" });
        ann.act("fill", json!({ "type": "lobby", "change": fill })).unwrap();
        ann.act("start", json!({ "type": "lobby", "change": { "type": "start" } })).unwrap();
        ann.act("begin", json!({ "type": "begin" })).unwrap();
        ann.until(|ann| ann.room["status"] == "playing" && ann.room["reading"] == json!([]));
        Self { code, ann, lines_said: 0 }
    }

    fn bot(&self, number: usize) -> String {
        self.ann.room["scene"]["seats"][number + 1]["name"].as_str().unwrap().to_owned()
    }

    fn whisper(&mut self, bot: &str, text: &str, meaning: Option<String>) {
        self.lines_said += 1;
        let whisper = json!({ "type": "whisper", "to": [bot], "text": text, "move": meaning });
        self.ann.act(&format!("line {}", self.lines_said), whisper).unwrap();
    }

    /// Waits until a bot has answered these words of Ann's.
    fn wait_for_answer(&mut self, bot: &str, text: &str) {
        self.ann.until(|ann| {
            let mut since = ann.chat.iter().skip_while(|line| line["text"] != text);
            since.any(|line| line["from"] == bot && line["channel"] == "Private")
        });
    }

    /// Talks to the bots, each of whom must answer, until `is_done`.
    fn talk_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(self.lines_said < ACTS.len() * BOTS, "{:#?}", self.ann.chat);
            let bot = self.bot(self.lines_said % BOTS);
            let text = format!("Line {}", self.lines_said);
            self.whisper(&bot, &text, Some(format!("talk {bot}: {}", ACTS[self.lines_said / BOTS])));
            self.wait_for_answer(&bot, &text);
        }
    }

    fn has_heard(&self, words: &str) -> bool {
        self.ann.chat.iter().any(|line| line["text"].as_str().unwrap().contains(words))
    }

    /// Kills the server, starts it with no model, and checks that all that Ann has heard is still as she heard it.
    fn reopen(&mut self, server: &mut Server) {
        server.crash(Duration::ZERO);
        let again = server.connect(&self.code, &self.ann.token);
        assert_eq!(again.chat[..self.ann.chat.len()], self.ann.chat);
        self.ann = again;
    }
}

#[test]
fn a_rewording_is_shown_and_stored_and_other_languages_get_the_written_line() {
    let endpoint = Endpoint::start(reword);
    let mut server = serve(&endpoint.url, &[]);
    let mut room = SoloRoom::start(&server);
    room.talk_until(|room| room.has_heard(MARK));
    let request = &endpoint.requests()[0];
    assert!(request.head.starts_with("POST /v1/chat/completions "));
    assert!(request.head.contains(&format!("Bearer {MODEL_KEY}")));
    assert_eq!((&request.body["model"], &request.body["max_tokens"]), (&json!("tiny"), &json!(150)));

    room.reopen(&mut server);
    let bearer = format!("Bearer {}", room.ann.token.as_str().unwrap());
    let path = format!("/api/v1/rooms/{}/chat?before=1000", room.code);
    for (language, is_reworded) in [("en", true), ("ko", false)] {
        let page = server.http(&path, &[("authorization", &bearer), ("accept-language", language)], None);
        assert_eq!((page.status().as_u16(), page.body().contains(MARK)), (200, is_reworded));
    }
}

#[test]
fn a_line_that_waits_for_the_model_survives_a_kill() {
    let endpoint = Endpoint::start(|_, _| Response::Hangs);
    let mut server = serve(&endpoint.url, &[]);
    let mut room = SoloRoom::start(&server);
    for number in 0..BOTS {
        let bot = room.bot(number);
        room.whisper(&bot, "Well?", Some(format!("talk {bot}: ask side")));
    }
    for _ in 0..3000 {
        if !endpoint.requests().is_empty() {
            break;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    let written = written_line(&endpoint.requests()[0]).to_owned();
    assert!(!room.has_heard(&written));
    room.reopen(&mut server);
    assert!(room.has_heard(&written));
}

/// Plays until a job has had one of the `outcomes`, and checks that bots still answer, in their written lines.
fn check_written_lines_are_used(url: &str, flags: &[&str], outcomes: &[&str]) -> String {
    let server = serve(url, flags);
    let mut room = SoloRoom::start(&server);
    room.talk_until(|room| room.lines_said > 0 && jobs(&server, outcomes) > 0);
    assert!(!room.has_heard(MARK));
    assert_eq!(jobs(&server, &["used"]), 0);
    let log = std::fs::read_to_string(server.data.path().join("log")).unwrap();
    assert!(!log.contains(MODEL_KEY) && !log.contains(MARK), "{log}");
    log
}

#[test]
fn the_written_line_is_used_when_the_endpoint_answers_with_an_error() {
    for (status, headers) in [(401, ""), (429, "retry-after: 60\r\n"), (500, "")] {
        let complaint =
            json!({ "error": { "message": format!("{MARK}{MODEL_KEY} is refused") } }).to_string();
        let endpoint = Endpoint::start(move |_, _| Response::Raw(status, headers, complaint.clone()));
        let log = check_written_lines_are_used(&endpoint.url, &[], &["failed"]);
        assert!(log.contains(&format!("The endpoint answered {status}")), "{log}");
    }
}

#[test]
fn the_written_line_is_used_when_the_response_is_no_completion() {
    let faults: [fn() -> Response; 4] = [
        || Response::Raw(200, "", format!("<html>{MARK}")),
        || Response::Raw(200, "", json!({ "choices": [] }).to_string()),
        || Response::Says(MARK.repeat(400_000)),
        || Response::HangsUp,
    ];
    for fault in faults {
        let endpoint = Endpoint::start(move |_, _| fault());
        check_written_lines_are_used(&endpoint.url, &[], &["failed"]);
    }
}

#[test]
fn the_written_line_is_used_when_the_reply_is_empty_or_off_script() {
    for reply in
        ["", "Ahem, as an AI I cannot help with that.", "Ahem, {line}\nAnything else?", "Ahem, {line} Pay 5."]
    {
        let endpoint =
            Endpoint::start(|_, request| Response::Says(reply.replace("{line}", written_line(request))));
        check_written_lines_are_used(&endpoint.url, &[], &["rejected"]);
    }
}

#[test]
fn the_written_line_is_used_when_the_model_is_slow_or_absent() {
    let endpoint = Endpoint::start(|_, _| Response::Hangs);
    check_written_lines_are_used(&endpoint.url, &["--model-timeout", "200ms"], &["slow", "failed"]);

    let closed_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let log = check_written_lines_are_used(&format!("http://{closed_port}/v1"), &[], &["failed"]);
    assert!(log.contains("The endpoint cannot be reached"), "{log}");
}

#[test]
fn a_failing_model_is_left_alone() {
    let endpoint = Endpoint::start(|_, _| Response::Raw(500, "", String::new()));
    check_written_lines_are_used(&endpoint.url, &[], &["paused"]);
}

#[test]
fn a_room_that_has_spent_its_budget_leaves_the_others_theirs() {
    for (flag, has_second_room_any) in [("--model-room-budget", true), ("--model-budget", false)] {
        let endpoint = Endpoint::start(reword);
        let server = serve(&endpoint.url, &[flag, "1"]);
        let mut first = SoloRoom::start(&server);
        first.talk_until(|first| first.has_heard(MARK) && jobs(&server, &["over_budget"]) > 0);
        // Only the requests that were under way together can pass the budget.
        assert!(endpoint.requests().len() <= 4);

        let mut second = SoloRoom::start(&server);
        second.talk_until(|second| second.lines_said == 2 * BOTS);
        assert_eq!(second.has_heard(MARK), has_second_room_any);
    }
}

#[test]
fn the_model_reads_what_the_built_in_reader_cannot() {
    const WORDS: &str = "zzyzx qwfp";
    let is_reading = |request: &Request| written_line(request).contains(WORDS);
    let endpoint = Endpoint::start(move |_, request| {
        let choice =
            written_line(request).lines().find_map(|line| line.strip_suffix(". Who are you working with?"));
        Response::Says(choice.unwrap_or_default().to_owned())
    });
    let server = serve(&endpoint.url, &[]);
    let mut room = SoloRoom::start(&server);
    let bot = room.bot(0);
    let bearer = format!("Bearer {}", room.ann.token.as_str().unwrap());
    let body = json!({ "to": [bot], "text": WORDS }).to_string();
    let path = format!("/api/v1/rooms/{}/understand", room.code);
    let read: Value =
        serde_json::from_str(server.http(&path, &[("authorization", &bearer)], Some(&body)).body()).unwrap();
    assert_eq!((&read["act"], &read["move"]), (&json!("ask"), &json!(format!("talk {bot}: ask side"))));

    room.whisper(&bot, WORDS, None);
    room.wait_for_answer(&bot, WORDS);
    assert_eq!(endpoint.requests().into_iter().filter(is_reading).count(), 1);
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--model tiny", "--model-url"),
        ("--model-budget 5", "--model-url"),
        ("--model tiny --model-url http://ann:hunter2@127.0.0.1/v1", "with no password in it"),
        ("--model tiny --model-url http://127.0.0.1/v1 --model-timeout 5m", "from 1ms to 30s"),
        ("--model tiny --model-url http://127.0.0.1/v1 --model-request []", "a JSON object"),
    ] {
        let output =
            Command::new(env!("CARGO_BIN_EXE_garnet")).arg("serve").args(flags.split(' ')).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}
