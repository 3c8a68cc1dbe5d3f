//! What must hold at the end of a run. The expectations come from the stored inputs, played again by a fresh referee.

use std::collections::{BTreeMap, HashSet};

use garnet_core::message::as_data;
use garnet_core::{Json, Message, Seat, Showing, Viewer};
use garnet_match::script::Script;
use garnet_match::{FeedEntry, Match, Scene, TextInput};
use garnet_room::Key;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::client::SimulatedClient;
use super::simulation::{CATALOGUE, CODE, Simulation};
use crate::store;

#[derive(Deserialize)]
struct StoredInput {
    input: TextInput,
    id: Option<String>,
}

fn stored<T: DeserializeOwned>(simulation: &Simulation, sql: &str) -> Vec<T> {
    let mut rows = simulation.database.connection.prepare(sql).unwrap();
    let rows = rows.query_map([], |row| row.get::<_, String>(0)).unwrap();
    rows.map(|row| serde_json::from_str(&row.unwrap()).unwrap()).collect()
}

pub(super) fn check(simulation: &Simulation) {
    let rows: Vec<StoredInput> = stored(simulation, "SELECT input FROM inputs ORDER BY id");
    let blocks = simulation.chat_blocks().into_values();
    let lines = blocks.flat_map(|lines| store::unpack::<Vec<Value>>(&lines).unwrap());
    let lines = lines.chain(stored(simulation, "SELECT line FROM chat ORDER BY id"));
    // A confession is said again at the end.
    let lines = lines.filter(|line| line["channel"] != "Confessional" || line["audience"] != "everyone");
    let line_ids =
        lines.filter_map(|line| Some(line["from"][1].as_str()?.to_owned())).filter(|id| !id.is_empty());
    check_requests(&simulation.clients, rows.iter().filter_map(|row| row.id.clone()).chain(line_ids));

    let script = store::script(&simulation.database.connection, CODE).expect("it has no replay");
    let script = Script::read(&script).unwrap();
    let (refereed, steps) = script.referee(&CATALOGUE).unwrap();
    assert_eq!(steps.iter().find_map(|step| step.result.as_ref().err()), None, "its script is refused");
    assert!(refereed.garnets_add_up(), "the garnets do not balance");
    let feed: Vec<FeedEntry> =
        steps.into_iter().flat_map(|step| step.result.unwrap()).filter(FeedEntry::is_for_feed).collect();

    let room = simulation.restore().room;
    for client in &simulation.clients {
        let key = client.token.as_deref().map(Key::of);
        let viewer = room.viewer(key.as_ref()).unwrap();
        check_feed(client, viewer, &feed);
        check_chat(
            client,
            &room.earlier_chat(key.as_ref(), garnet_core::Language::default(), usize::MAX).unwrap(),
        );
        let last = client.room.as_ref().unwrap();
        let stored = room.view(key.as_ref()).unwrap();
        assert_eq!(last.scene, stored.scene, "{viewer:?} ends with another scene than the disk has");
        assert_eq!(
            stored.scene.unwrap().verdict,
            refereed.scene(Viewer::Host).verdict,
            "a replay ends otherwise"
        );
        assert!(client.shown.iter().all(|room| room.seed.is_none()), "{viewer:?} was shown the seed");
    }
    check_views(&simulation.clients, &mut script.start(&CATALOGUE).unwrap(), &rows);
}

/// What was acknowledged is stored, and nothing is stored twice.
fn check_requests(clients: &[SimulatedClient], stored: impl Iterator<Item = String>) {
    let mut copies = BTreeMap::<String, u32>::new();
    for id in stored {
        *copies.entry(id).or_default() += 1;
    }
    assert_eq!(copies.iter().find(|(_, copies)| **copies > 1), None, "a request was applied twice");
    let lost = clients.iter().flat_map(|client| &client.acknowledged).find(|id| !copies.contains_key(*id));
    assert_eq!(lost, None, "an acknowledged request was lost");
}

/// A client has each event that was for it, once and in order, and no other.
fn check_feed(client: &SimulatedClient, viewer: Viewer, feed: &[FeedEntry]) {
    let own = Vec::from_iter(feed.iter().filter(|entry| entry.audience.includes(viewer)));
    assert_eq!(client.events.len(), own.len(), "{viewer:?} was told too much or too little");
    for (n, (item, entry)) in (1..).zip(client.events.iter().zip(own)) {
        let is_withheld = entry.showing == Showing::Once && item.event.is_null();
        let is_right = item.text == entry.text && item.event == entry.event.clone().unwrap_or_default();
        assert!(item.n == n && (is_right || is_withheld), "{viewer:?} was told {item:?}, and not {entry:?}");
    }
}

/// A client has the chat that the disk has for it, numbered in order, and no whisper between two others.
fn check_chat(client: &SimulatedClient, latest: &[garnet_protocol::ChatItem]) {
    assert!(client.chat.ends_with(latest), "{:?} has other chat than the disk", client.token);
    for (n, line) in (1..).zip(&client.chat) {
        let speaker = line.from.as_ref().and_then(Message::as_verbatim);
        let is_party = |hearer| [Some(hearer), speaker].contains(&client.token.as_deref());
        assert_eq!(line.n, n, "{line:?}");
        if line.channel != "Private" {
            continue;
        }
        // A client's own whisper says whom it is to. Any other line there is a bot's, a deal's or the referee's.
        match line.text.as_verbatim().and_then(|text| text.split_once(" to ")) {
            Some((_, to)) => assert!(is_party(to), "{line:?}"),
            None => assert!(line.members.iter().any(|name| client.token.as_ref() == Some(name)), "{line:?}"),
        }
    }
}

/// Whom a scene was shown to.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct SceneReceiver {
    seat: Option<Seat>,
    /// Whether a bot was playing the seat for its absent player.
    is_minded: bool,
}

/// The parts of a scene that come from the rules, as JSON.
fn print(scene: &Scene) -> String {
    let Scene { view, description, prompt, deals, seats, .. } = scene;
    as_data(|| serde_json::to_string(&(view, description, prompt, deals, seats))).unwrap()
}

/// Each view, prompt and deal that a client was shown is one that the rules give its seat at that step. The
/// conformance suite shows that those depend on nothing that the seat may not know.
fn check_views(clients: &[SimulatedClient], contest: &mut Match, rows: &[StoredInput]) {
    let mut unexplained: BTreeMap<SceneReceiver, HashSet<String>> = BTreeMap::new();
    for room in clients.iter().flat_map(|client| &client.shown) {
        let scene = room.scene.as_ref().unwrap();
        if room.reading.is_empty() {
            let is_minded = room.you.is_some_and(|seat| room.minded.contains(seat));
            unexplained.entry(SceneReceiver { seat: room.you, is_minded }).or_default().insert(print(scene));
        } else {
            assert_eq!(scene.view, Json::default(), "the board was uncovered early");
        }
    }
    let mut explain = |contest: &Match| {
        for (receiver, prints) in unexplained.iter_mut().filter(|(_, prints)| !prints.is_empty()) {
            let mut scene = contest.scene(receiver.seat.map_or(Viewer::Spectator, Viewer::Seat));
            prints.remove(&print(&scene));
            // The room, and not the rules, can offer `here` to a seat that a bot is minding.
            if receiver.is_minded
                && let Some(prompt) = &mut scene.prompt
            {
                prompt.offer_return();
                prints.remove(&print(&scene));
            }
        }
    };
    explain(contest);
    for row in rows {
        contest.apply_text(&row.input).unwrap();
        explain(contest);
    }
    let stray = unexplained.iter().find_map(|(receiver, prints)| Some((receiver, prints.iter().next()?)));
    assert_eq!(stray, None, "a viewer was shown what the rules never gave them");
}
