//! Games, their rules, and seasons' files.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use garnet_core::{Listing, Refusal, Stakes};
use garnet_room::protocol::Frame;
use garnet_season::Review;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use tokio::sync::Mutex;

use super::{Answer, App, Code, Upload, aside, text};
use crate::Shared;
use crate::error::ApiError;
use crate::messages::{self, Rules};

/// By game. Each is played once.
pub(crate) type Demonstrations = Mutex<HashMap<String, Arc<Vec<Frame>>>>;

fn missing(what: impl ToString) -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, what.to_string())
}

fn listing<'a>(app: &'a Shared, id: &str) -> Result<&'a Listing, ApiError> {
    Ok(app.hub.venue.catalogue.find(id).map_err(missing)?.listing())
}

pub(super) async fn schema(State(app): App) -> Response {
    Json(messages::schema(&app.hub.venue.catalogue)).into_response()
}

pub(super) async fn games(State(app): App) -> Response {
    Json(app.hub.venue.catalogue.entries().map(|entry| entry.listing()).collect::<Vec<_>>()).into_response()
}

pub(super) async fn own_games(State(app): App, Code(code): Code) -> Answer<Vec<Listing>> {
    app.hub.with_room(&code, |room, _| Ok(room.own_games().to_vec())).await.map(Json)
}

pub(super) async fn rules(State(app): App, Path(id): Path<String>) -> Answer<Rules> {
    Ok(Json(page(listing(&app, &id)?.rules())))
}

pub(super) async fn own_rules(
    State(app): App,
    Code(code): Code,
    Path((_, id)): Path<(String, String)>,
) -> Answer<Rules> {
    let markdown = app.hub.with_room(&code, move |room, _| Ok(room.game(&id).map(Listing::rules))).await?;
    Ok(Json(page(markdown.ok_or_else(|| missing("This room has no such game."))?)))
}

/// Hosts write rule pages too, so HTML stays text, and links and pictures leave only their words.
fn page(markdown: String) -> Rules {
    let inert = Parser::new_ext(&markdown, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Link { .. } | Tag::Image { .. }) | Event::End(TagEnd::Link | TagEnd::Image) => None,
        Event::SoftBreak => Some(Event::HardBreak),
        event => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, inert);
    Rules { markdown, html }
}

pub(super) async fn demonstration(State(app): App, Path(id): Path<String>) -> Answer<Arc<Vec<Frame>>> {
    let (game, catalogue) = (listing(&app, &id)?.clone(), app.hub.venue.catalogue.clone());
    if game.stakes == Stakes::Season {
        return Err(missing("A season has no demonstration, but each of its games has."));
    }
    let (mut played, id) = (app.demonstrations.lock().await, game.id.clone());
    if !played.contains_key(&id) {
        let frames = aside(move || Ok(garnet_room::demonstration(&catalogue, &game)?)).await?;
        played.insert(id.clone(), Arc::new(frames));
    }
    Ok(Json(played[&id].clone()))
}

pub(super) async fn plan(State(app): App, Path(id): Path<String>) -> Answer<Review> {
    let file =
        garnet_season::shipped(&id).ok_or_else(|| missing("No season with a fixed schedule has that id."))?;
    reviewed(app, file.to_owned()).await
}

pub(super) async fn review(State(app): App, file: Upload) -> Answer<Review> {
    reviewed(app, text(file)?).await
}

pub(super) async fn reviewed(app: Arc<Shared>, file: String) -> Answer<Review> {
    let review = move || {
        Ok(Review::of(&file, &app.hub.venue.catalogue).map_err(|why| Refusal::from(why.to_string()))?)
    };
    aside(review).await.map(Json)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hosts_rules_cannot_link_load_or_run_anything() {
        let html = super::page("[a](javascript:x) ![b](//example.org/b) <img src=c>".to_owned()).html;
        assert_eq!(html, "<p>a b &lt;img src=c&gt;</p>\n");
    }
}
