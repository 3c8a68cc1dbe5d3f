//! What a room is sent: clients' actions, and files to import.

use garnet_core::{Millis, Seed, Tempo};
use garnet_match::Bot;
use garnet_protocol::{Action, HostOrder, LobbyChange, NewRoom, RoomTerms};
use garnet_room::{Arrival, Key, Pace, ReportFormat, Room, RoomExport, RoomServices, Subscriber};
use serde_json::json;

use crate::CATALOGUE;

const PEOPLE: [&str; 3] = ["Host", "Ann", "Bo"];

fn services() -> RoomServices {
    RoomServices { catalogue: CATALOGUE.clone(), pace: Pace(0), epoch: Millis::seconds(1_800_000_000) }
}

fn lobby(game: &str, tempo: Tempo) -> Option<Room> {
    let terms = RoomTerms { tempo, ..RoomTerms::default() };
    let request = NewRoom {
        rung: None,
        game: game.to_owned(),
        name: PEOPLE[0].to_owned(),
        terms,
        against: None,
        hosting: true,
        lang: None,
        portrait: None,
        draws_bots: false,
    };
    let mut room =
        Room::create(services(), request, Key::of(PEOPLE[0]), Seed::default(), Millis::ZERO).ok()?;
    PEOPLE[1..].iter().try_for_each(|name| room.join(name, Key::of(name))).ok()?;
    Some(room)
}

/// Lets bots and clocks go on for a few steps, and shows everyone the result.
fn carry_on(room: &mut Room, now: &mut Millis, steps: usize) {
    for _ in 0..steps {
        let Some(next) = room.next_tick() else { break };
        *now = next.max(*now);
        for job in room.tick(*now) {
            room.take_reply(job.run(), *now);
        }
    }
    for name in PEOPLE {
        // Someone who has lost their seat is refused.
        let _ = room.poll(&mut Subscriber::new(Some(Key::of(name)), 0, 0), *now);
    }
}

/// Plays a text that has a game's id, and then lines of a person's number and an action. Any other line lets time pass.
pub(crate) fn socket(text: &str) {
    let mut lines = text.lines();
    let mut now = Millis::ZERO;
    let Some(mut room) = lines.next().and_then(|game| lobby(game, Tempo::Evening)) else { return };
    for (id, line) in lines.take(30).enumerate() {
        match read_request(line) {
            Some((name, action)) => {
                room.submit(0, &Key::of(name), id.to_string(), action, Arrival { now, lag: Millis::ZERO })
            }
            None => carry_on(&mut room, &mut now, 3),
        }
    }
    carry_on(&mut room, &mut now, 1);
}

fn read_request(line: &str) -> Option<(&'static str, Action)> {
    let (number, action) = line.split_once(' ')?;
    let name = PEOPLE.get(number.parse::<usize>().ok()?)?;
    Some((name, serde_json::from_str(action).ok()?))
}

pub(crate) fn socket_seeds() -> Vec<String> {
    let lobby = |change| format!("0 {}", json!({ "type": "lobby", "change": change }));
    let host = |order| format!("0 {}", json!({ "type": "host", "order": order }));
    let placing = json!({ "winners": [0], "losers": [1] });
    let seed = |game: &str, seats: u8, tempo: &str| {
        [
            game.to_owned(),
            lobby(json!({ "type": "terms", "terms": { "tempo": tempo, "options": { "garnets": "2 each" }, "calendar": { "zone": "Asia/Seoul", "hours": ["21:00"] } } })),
            lobby(json!({ "type": "fill", "seats": seats, "bot": "casual" })),
            lobby(json!({ "type": "promote", "name": "Bo" })),
            lobby(json!({ "type": "start" })),
            r#"1 {"type":"begin"}"#.to_owned(),
            r#"2 {"type":"begin"}"#.to_owned(),
            r#"1 {"type":"whisper","to":["Bo"],"text":"hi"}"#.to_owned(),
            r#"2 {"type":"move","prompt":1,"text":"ready"}"#.to_owned(),
            host(json!({ "type": "extend", "prompt": 1, "by": 30000 })),
            host(json!({ "type": "close", "prompt": 1 })),
            "later".to_owned(),
            host(json!({ "type": "correct", "name": "Ann", "change": -1, "reason": "x" })),
            host(json!({ "type": "secrets", "on": true })),
            host(json!({ "type": "result", "stage": 1, "placing": placing, "reason": "x" })),
            host(json!({ "type": "reverse", "correction": 0 })),
            host(json!({ "type": "substitute", "name": "Bo", "by": "bot" })),
            host(json!({ "type": "pause", "on": false })),
            host(json!({ "type": "remove", "name": "Ann" })),
        ]
        .join("\n")
    };
    let games = [("dog", 2), ("election", 4), ("party", 3), ("best-of", 2), ("five-five", 12)];
    games
        .into_iter()
        .flat_map(|(game, seats)| ["evening", "daily"].map(|tempo| seed(game, seats, tempo)))
        .collect()
}

/// Imports a text as an exported room that has been unzipped, and plays on in it.
pub(crate) fn import(text: &str) {
    let host = Key::of(PEOPLE[0]);
    let mut now = Millis::ZERO;
    let Ok(mut room) = Room::import_file(services(), text.as_bytes(), host.clone(), Seed::default(), now)
    else {
        return;
    };
    for format in [ReportFormat::Ledger, ReportFormat::Markdown] {
        room.report(format, garnet_core::Language::ENGLISH).expect("an imported room has started");
    }
    // A room that has finished refuses this.
    let _ = room.act(&host, "resume", Action::Host { order: HostOrder::Pause { on: false } }, now);
    carry_on(&mut room, &mut now, 6);
}

pub(crate) fn import_seeds() -> Vec<String> {
    let seed = |(game, seats, tempo, steps)| {
        let mut room = lobby(game, tempo)?;
        let mut now = Millis::ZERO;
        for change in [LobbyChange::Fill { seats, bot: Bot::Casual }, LobbyChange::Start] {
            room.act(&Key::of(PEOPLE[0]), "lobby", Action::Lobby { change }, now).ok()?;
        }
        carry_on(&mut room, &mut now, steps);
        let mut export = RoomExport::of(room.take_changes())?;
        export.segments.iter_mut().for_each(|(_, frames)| frames.clear());
        // A digest would turn every mutation away before the later checks, and version 1 has none.
        serde_json::to_string(&RoomExport { version: 1, ..export }).ok()
    };
    let rooms = [
        ("wishing-well", 2, Tempo::Evening, 3),
        ("black-and-white", 2, Tempo::Evening, 20),
        ("election", 3, Tempo::Daily, 4),
        ("party", 3, Tempo::Evening, 30),
        ("best-of", 2, Tempo::Evening, 12),
    ];
    rooms.into_iter().filter_map(seed).collect()
}
