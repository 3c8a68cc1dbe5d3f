//! What must hold at the end of a run. The expectations come from the stored inputs, played again by a fresh referee.

use std::collections::{BTreeMap, HashSet};

use garnet_core::script::Script;
use garnet_core::{FeedEntry, Json, Match, Scene, Seat, Showing, TextInput, Viewer};
use garnet_room::Key;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::client::Client;
use super::world::{CATALOGUE, CODE, World};
use crate::store;

#[derive(Deserialize)]
struct Row {
    input: TextInput,
    id: Option<String>,
}

fn stored<T: DeserializeOwned>(world: &World, sql: &str) -> Vec<T> {
    let mut rows = world.disk.0.prepare(sql).unwrap();
    let rows = rows.query_map([], |row| row.get::<_, String>(0)).unwrap();
    rows.map(|row| serde_json::from_str(&row.unwrap()).unwrap()).collect()
}

pub(super) fn check(world: &World) {
    let rows: Vec<Row> = stored(world, "SELECT input FROM inputs ORDER BY id");
    let bound = world.volumes().into_values().flat_map(|lines| store::unpack::<Vec<Value>>(&lines).unwrap());
    let lines = bound.chain(stored(world, "SELECT line FROM chat ORDER BY id"));
    // A confession is said again at the end.
    let lines = lines.filter(|line| line["channel"] != "Confessional" || line["audience"] != "everyone");
    let lines = lines.filter_map(|line| Some(line["from"][1].as_str()?.to_owned()));
    check_requests(&world.clients, rows.iter().filter_map(|row| row.id.clone()).chain(lines));

    let script = store::script(&world.disk.0, CODE).expect("it has no replay");
    let script = Script::read(&script).unwrap();
    let (refereed, steps) = script.referee(&CATALOGUE).unwrap();
    assert_eq!(steps.iter().find_map(|step| step.result.as_ref().err()), None, "its script is refused");
    assert!(garnet_core::garnets_add_up(&*refereed), "the garnets do not balance");
    let story: Vec<FeedEntry> = steps.into_iter().flat_map(|step| step.result.unwrap()).collect();

    let room = world.restore().room;
    for client in &world.clients {
        let key = client.token.as_deref().map(Key::of);
        let viewer = room.viewer(key.as_ref()).unwrap();
        check_story(client, viewer, &story);
        check_chat(client, &room.earlier_chat(key.as_ref(), usize::MAX).unwrap());
        let (last, stored) = (client.room.as_ref().unwrap(), room.view(key.as_ref()).unwrap());
        assert_eq!(last.scene, stored.scene, "{viewer:?} ends with another scene than the disk has");
        assert_eq!(
            stored.scene.unwrap().verdict,
            refereed.scene(Viewer::Host).verdict,
            "a replay ends otherwise"
        );
        assert!(client.shown.iter().all(|room| room.seed.is_none()), "{viewer:?} was shown the seed");
    }
    check_views(&world.clients, &mut *script.start(&CATALOGUE).unwrap(), &rows);
}

/// What was acknowledged is stored, and nothing is stored twice.
fn check_requests(clients: &[Client], stored: impl Iterator<Item = String>) {
    let mut copies = BTreeMap::<String, u32>::new();
    stored.for_each(|id| *copies.entry(id).or_default() += 1);
    assert_eq!(copies.iter().find(|(_, copies)| **copies > 1), None, "a request was applied twice");
    let lost = clients.iter().flat_map(|client| &client.acknowledged).find(|id| !copies.contains_key(*id));
    assert_eq!(lost, None, "an acknowledged request was lost");
}

/// A client has each event that was for it, once and in order, and no other.
fn check_story(client: &Client, viewer: Viewer, story: &[FeedEntry]) {
    let own = Vec::from_iter(story.iter().filter(|told| told.audience.includes(viewer)));
    assert_eq!(client.events.len(), own.len(), "{viewer:?} was told too much or too little");
    for (n, (item, told)) in (1..).zip(client.events.iter().zip(own)) {
        let is_withheld = told.showing == Showing::Once && item.event.is_null();
        let is_right = (&item.text, &item.event) == (&told.text, &told.event.clone().unwrap_or_default());
        assert!(item.n == n && (is_right || is_withheld), "{viewer:?} was told {item:?}, and not {told:?}");
    }
}

fn check_chat(client: &Client, latest: &[garnet_room::protocol::ChatItem]) {
    assert!(client.chat.ends_with(latest), "{:?} has other chat than the disk", client.token);
    for (n, line) in (1..).zip(&client.chat) {
        let is_party = |hearer| [Some(hearer), line.from.as_deref()].contains(&client.token.as_deref());
        let is_whisper = line.channel == "Private";
        assert!(
            line.n == n && (!is_whisper || line.text.split_once(" to ").is_some_and(|(_, to)| is_party(to))),
            "{line:?}"
        );
    }
}

/// Each view, prompt and deal that a client was shown is one that the rules give its seat at that step. The
/// conformance suite shows that those depend on nothing that the seat may not know.
fn check_views(clients: &[Client], contest: &mut dyn Match, rows: &[Row]) {
    let print = |Scene { view, description, prompt, deals, seats, .. }: &Scene| {
        serde_json::to_string(&(view, description, prompt, deals, seats)).unwrap()
    };
    let mut unexplained: BTreeMap<Option<Seat>, HashSet<String>> = BTreeMap::new();
    for room in clients.iter().flat_map(|client| &client.shown) {
        let scene = room.scene.as_ref().unwrap();
        match room.reading.is_empty() {
            true => drop(unexplained.entry(room.you).or_default().insert(print(scene))),
            false => assert_eq!(scene.view, Json::default(), "the board was uncovered early"),
        }
    }
    for row in rows.iter().map(Some).chain([None]) {
        for (seat, prints) in unexplained.iter_mut().filter(|(_, prints)| !prints.is_empty()) {
            prints.remove(&print(&contest.scene(seat.map_or(Viewer::Spectator, Viewer::Seat))));
        }
        row.into_iter().for_each(|row| contest.apply(&row.input).unwrap());
    }
    let stray = unexplained.iter().find_map(|(seat, prints)| Some((seat, prints.iter().next()?)));
    assert_eq!(stray, None, "a viewer was shown what the rules never gave them");
}
