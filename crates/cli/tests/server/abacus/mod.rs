//! A server whose rules change under its matches. It runs in this process, with a game of its own.

use garnet_bots::prelude::*;
use garnet_match::script::Script;
use garnet_match::{Catalogue, GameEntry};
use serde_json::json;

use crate::reason;
use crate::rig::Server;

garnet_core::catalogues!();

#[options]
struct Options {}

#[notation]
enum Move {
    Count,
    Trip,
}

#[events]
enum Event {
    Counted { count: u8 },
}

/// Revision 1 counts in twos, which revision 2 corrects to ones.
#[view]
struct Abacus<const REVISION: u32> {
    count: u8,
}

impl<const REVISION: u32> Narrate for Abacus<REVISION> {
    fn message(&self, _: &Cast) -> Message {
        self.count.into()
    }
}

impl<const REVISION: u32> Explain for Abacus<REVISION> {
    fn cause(&self, _: &MatchEnd) -> Message {
        "The last move ended the match.".into()
    }

    fn reason(&self, seat: Seat, end: &MatchEnd) -> Message {
        Message::spaced([end.cast.people(seat), "played to the end.".into()])
    }
}

impl<const REVISION: u32> Game for Abacus<REVISION> {
    const INFO: Info = Info {
        revision: REVISION,
        variants: &[Variant::duel("only", label!("variant-only"))],
        ..Info::DEATH_MATCH
    };

    type Options = Options;
    type Move = Move;
    type Fact = NoFacts;
    type Event = Event;
    type View = Self;

    fn start(_: &Options, _: &mut Table) -> Self {
        Self { count: 0 }
    }

    fn awaited(&self) -> Seats {
        Seats::DUEL
    }

    fn prompt(&self, _: Seat, prompt: &mut Prompt<Move>) {
        prompt.fallback(Move::Count);
        prompt.allow(Move::Trip);
    }

    fn play(&mut self, _: Seat, action: Move, table: &mut Table) {
        assert_eq!(action, Move::Count, "a mistake in the rules' code");
        self.count += if REVISION < 2 || table.began_before(2) { 2 } else { 1 };
        table.announce(Event::Counted { count: self.count });
    }

    fn score(&self, _: Seat) -> i32 {
        0
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn redeal(&mut self, _: Seat, _: &mut Chance) {}
}

impl<const REVISION: u32> Bots for Abacus<REVISION> {
    fn casual(_: &BotSeat<Self>, _: &mut Chance) -> Option<Move> {
        Some(Move::Count)
    }
}

impl<const REVISION: u32> Bargaining for Abacus<REVISION> {}

fn release<const REVISION: u32>() -> Catalogue {
    let games = garnet_match::Catalogue::of(garnet_games::all())
        .with(GameEntry::from(garnet_bots::GameDefinition::of::<Abacus<REVISION>>("abacus")));
    garnet_season::with_seasons(games).unwrap()
}

#[test]
fn a_corrected_rule_holds_for_new_matches_and_not_for_one_under_way() {
    let mut server = Server::within(release::<1>());
    let (code, mut old) = server.room("abacus", &["Ann", "Bo"], json!({}));
    old[0].play("first", "count");
    server.upgrade(release::<2>());
    let mut ann = server.connect(&code, &old[0].token);
    let (_, mut new) = server.room("abacus", &["Cy", "Di"], json!({}));
    ann.play("second", "count");
    new[0].play("first", "count");
    ann.until(|ann| ann.view()["count"] == 4);
    new[0].until(|cy| cy.view()["count"] == 1);
    ann.play("end", "resign");
    let script = server.http(&format!("/api/v1/rooms/{code}/script"), &[], None).into_body();
    let (replayed, _) = Script::read(&script).unwrap().referee(&release::<2>()).unwrap();
    assert_eq!(replayed.scene(Viewer::Host).description.to_string(), "4");
}

#[test]
fn a_season_keeps_the_rules_that_it_began_under_in_every_game() {
    let plan = json!({ "id": "x", "name": "X", "seats": 3, "garnets": 1, "episodes": [
        { "main": { "game": "one-two-three" }, "death": { "game": "abacus" } },
    ]});
    let revision = release::<2>().find("custom").unwrap().listing().revision;
    for (began, first) in [(1, "The count is 2."), (revision, "The count is 1.")] {
        let script = format!(
            "game: custom\nrevision: {began}\nseats: A, B, C\ntempo: show\nplan: {plan}\n---\nwait 99h"
        );
        let (_, steps) = Script::read(&script).unwrap().referee(&release::<2>()).unwrap();
        let mut story =
            steps.into_iter().flat_map(|step| step.result.unwrap()).map(|told| told.text.to_string());
        assert_eq!(story.find(|text| text.starts_with("The count")).unwrap(), first);
    }
}

#[test]
fn a_panic_stops_that_match_alone_and_tells_its_players() {
    let mut server = Server::within(release::<1>());
    let (code, mut faulty) = server.room("abacus", &["Ann", "Bo"], json!({}));
    let (_, mut sound) = server.room("abacus", &["Ann", "Bo"], json!({}));
    faulty[0].play("kept", "count");
    faulty[0].until(|ann| ann.view()["count"] == 2);
    let trip = faulty[0].answer("trip");
    for told in [faulty[0].act("trip", trip).unwrap_err(), faulty[1].reply()] {
        assert!(told["status"] == 500 && reason(&told).contains("has stopped this match"), "{told}");
    }
    assert_eq!(server.http(&format!("/api/v1/rooms/{code}"), &[], None).status(), 500);
    sound[0].play("fine", "count");
    server.upgrade(release::<1>());
    assert_eq!(server.connect(&code, &faulty[1].token).view()["count"], 2);
}
