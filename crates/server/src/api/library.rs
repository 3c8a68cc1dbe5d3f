//! Games, their rules, and seasons' files.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Listing, Refusal, Stakes};
use garnet_season::Review;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::answers::{TakesGzip, json_from_room, write_json};
use super::{Answer, App, Code, Upload, text};
use crate::Shared;
use crate::error::ApiError;
use crate::messages::{self, Rules};

fn missing(what: impl ToString) -> ApiError {
    ApiError::new(StatusCode::NOT_FOUND, what.to_string())
}

fn listing<'a>(app: &'a Shared, id: &str) -> Result<&'a Listing, ApiError> {
    Ok(app.hub.venue.catalogue.find(id).map_err(missing)?.listing())
}

pub(super) async fn schema(State(app): App, gzip: TakesGzip) -> Result<Response, ApiError> {
    let catalogue = app.hub.venue.catalogue.clone();
    app.library
        .answer("schema".to_owned(), gzip, move |out| Ok(write_json(&messages::schema(&catalogue), out)?))
        .await
}

pub(super) async fn games(State(app): App, gzip: TakesGzip) -> Result<Response, ApiError> {
    let catalogue = app.hub.venue.catalogue.clone();
    let games = app.library.answer("games".to_owned(), gzip, move |out| {
        Ok(write_json(&Vec::from_iter(catalogue.entries().map(|entry| entry.listing())), out)?)
    });
    games.await
}

pub(super) async fn own_games(State(app): App, Code(code): Code) -> Result<Response, ApiError> {
    json_from_room(&app, &code, |room| Ok(room.own_games().to_vec())).await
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

pub(super) async fn demonstration(
    State(app): App,
    Path(id): Path<String>,
    gzip: TakesGzip,
) -> Result<Response, ApiError> {
    let (game, catalogue) = (listing(&app, &id)?.clone(), app.hub.venue.catalogue.clone());
    if game.stakes == Stakes::Season {
        return Err(missing("A season has no demonstration, but each of its games has."));
    }
    let frames = app.library.answer(format!("{} demonstration", game.id), gzip, move |out| {
        Ok(write_json(&garnet_room::demonstration(&catalogue, &game)?, out)?)
    });
    frames.await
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
    let catalogue = app.hub.venue.catalogue.clone();
    let review = move || Ok(Review::of(&file, &catalogue).map_err(|why| Refusal::from(why.to_string()))?);
    app.reviews.run(review).await.map(Json)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hosts_rules_cannot_link_load_or_run_anything() {
        let html = super::page("[a](javascript:x) ![b](//example.org/b) <img src=c>".to_owned()).html;
        assert_eq!(html, "<p>a b &lt;img src=c&gt;</p>\n");
    }
}
