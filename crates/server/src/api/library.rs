//! Games, their rules, demonstrations, practice rounds and ladders, and the characters.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Message, Reader, Refusal, Setup, Stakes, message};
use garnet_match::Listing;
use garnet_room::Room;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::cache::AcceptsGzip;
use super::extract::{App, QueryString, RoomCode};
use super::responses::{JsonResult, json_from_room, write_json};
use crate::AppState;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use garnet_protocol::{RulePage, Rung};

pub(super) fn not_found(what: impl Into<Message>) -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, what)
}

pub(super) fn listing<'a>(app: &'a AppState, id: &str) -> Result<&'a Listing, ApiError> {
    Ok(app.rooms.settings.catalogue.find(id).map_err(|why| not_found(Refusal::from(why)))?.listing())
}

pub(super) async fn schema(State(app): App, gzip: AcceptsGzip) -> Result<Response, ApiError> {
    app.library_cache
        .respond("schema".to_owned(), gzip, |out| Ok(out.write_all(crate::SCHEMA.as_bytes())?))
        .await
}

pub(super) async fn games(
    State(app): App,
    language: AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    let catalogue = app.rooms.settings.catalogue.clone();
    let games = app.library_cache.respond(format!("games {}", language.0), gzip, move |out| {
        Ok(write_json(
            &language.reader(),
            &Vec::from_iter(catalogue.entries().map(|entry| entry.listing())),
            out,
        )?)
    });
    games.await
}

pub(super) async fn characters(
    State(app): App,
    language: AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    let characters = app.library_cache.respond(format!("characters {}", language.0), gzip, move |out| {
        Ok(write_json(&language.reader(), &garnet_room::characters(), out)?)
    });
    characters.await
}

pub(super) async fn ladder(State(app): App, Path(id): Path<String>) -> JsonResult<Vec<Rung>> {
    Ok(Json(garnet_room::ladder(listing(&app, &id)?)?))
}

pub(super) async fn own_games(
    State(app): App,
    RoomCode(code): RoomCode,
    language: AcceptsLanguage,
) -> Result<Response, ApiError> {
    json_from_room(&app, &code, None, language, |room, _| Ok(room.own_games().to_vec())).await
}

/// A query gives a set-up's options by their keys, and its variant as `variant`.
fn setup_of(mut options: BTreeMap<String, String>) -> Setup {
    Setup { variant: options.remove("variant"), options, ..Setup::default() }
}

pub(super) async fn rules(
    State(app): App,
    Path(id): Path<String>,
    language: AcceptsLanguage,
    query: QueryString<BTreeMap<String, String>>,
) -> JsonResult<RulePage> {
    let Query(options) = query?;
    Ok(Json(rule_page(language.reader().word(&listing(&app, &id)?.rules(&setup_of(options))))))
}

/// The room's own game has the room's variant and options, apart from any that the query gives.
pub(super) async fn own_rules(
    State(app): App,
    RoomCode(code): RoomCode,
    Path((_, id)): Path<(String, String)>,
    language: AcceptsLanguage,
    query: QueryString<BTreeMap<String, String>>,
) -> JsonResult<RulePage> {
    let Query(asked) = query?;
    let read = move |room: &mut Room, _| {
        let game = room.game(&id).ok_or_else(|| not_found(message!("no-such-game")))?;
        let mut options = BTreeMap::new();
        if game.id == room.game_id() {
            let terms = room.shown_terms();
            options.extend(terms.options);
            options.extend(terms.variant.map(|variant| ("variant".to_owned(), variant)));
        }
        options.extend(asked);
        Ok(game.rules(&setup_of(options)))
    };
    let rules = app.rooms.with_room(&code, read).await?;
    Ok(Json(rule_page(language.reader().word(&rules))))
}

/// Hosts write rule pages too, so HTML stays text, and links and pictures leave only their words.
fn rule_page(markdown: String) -> RulePage {
    let inert = Parser::new_ext(&markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        Event::SoftBreak => Some(Event::HardBreak),
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, inert);
    RulePage { markdown, html }
}

pub(super) async fn demonstration(
    State(app): App,
    Path(id): Path<String>,
    language: AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    let game = listing(&app, &id)?.clone();
    if game.stakes == Stakes::Season {
        return Err(not_found(message!("no-demonstration")));
    }
    let catalogue = app.rooms.settings.catalogue.clone();
    let frames =
        app.library_cache.respond(format!("{} demonstration {}", game.id, language.0), gzip, move |out| {
            Ok(write_json(&language.reader(), &garnet_room::demonstration(&catalogue, &game)?, out)?)
        });
    frames.await
}

pub(super) async fn practice_round(
    State(app): App,
    Path(id): Path<String>,
    language: AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    let catalogue = app.rooms.settings.catalogue.clone();
    let entry = catalogue.find(&id).map_err(|why| not_found(Refusal::from(why)))?;
    let Some(script) = entry.as_game().and_then(|game| game.definition.practice_script) else {
        return Err(not_found(message!("no-practice-round")));
    };
    let key = format!("{} practice round {}", entry.listing().id, language.0);
    let round = app.library_cache.respond(key, gzip, move |out| {
        let played = garnet_match::practice_round::play(&catalogue, script, language.0)
            .expect("the conformance suite plays every practice round");
        let round = garnet_room::practice_round(played);
        Ok(write_json(&Reader::new(language.0, Some(&round.learner)), &round, out)?)
    });
    round.await
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hosts_rules_cannot_link_load_or_run_anything() {
        let html = super::rule_page("[a](javascript:x) ![b](//example.org/b) <img src=c>".to_owned()).html;
        assert_eq!(html, "<p>a b &lt;img src=c&gt;</p>\n");
    }
}
