//! The routes, and the handler that makes a new room. `docs/api.md` describes them all.

mod access;
mod alerts;
mod cache;
mod cast;
mod coach;
mod extract;
mod files;
mod library;
mod limits;
mod offload;
mod plans;
mod players;
mod puzzle;
mod quotas;
mod records;
mod rematch;
mod replays;
mod responses;
mod room;
mod seats;
mod tables;
mod talk;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, DefaultBodyLimit, State};
use axum::http::HeaderMap;
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use garnet_protocol::NewRoom;
use garnet_room::{Key, Room};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

pub(crate) use self::cache::ResponseCache;
pub(crate) use self::coach::CoachQueue;
use self::extract::{App, JsonBody, MayOpenRoom};
pub(crate) use self::limits::ConcurrencyLimits;
pub(crate) use self::players::forget_deleted_players;
pub(crate) use self::quotas::DailyQuotas;
pub(crate) use self::replays::remove_from_cache;
use self::responses::JsonResult;
use crate::guard::ClientAddress;
use crate::language::AcceptsLanguage;
use crate::secrets::{fresh_token, room_seed};
use crate::{AppState, guard, link_preview, site};
use garnet_protocol::RoomAccess;

const LARGEST_BODY: usize = 4 << 10;
/// The limit for a cast, a season's file, and terms, which can hold a season's file or a word list.
const LARGEST_FILE: usize = 256 << 10;
/// How long a client can pause while it sends a body.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) fn router(app: Arc<AppState>) -> Router {
    let file_limit = DefaultBodyLimit::max(LARGEST_FILE);
    let api = Router::new()
        .route("/schema", get(library::schema))
        .route("/characters", get(library::characters))
        .route("/games", get(library::games))
        .route("/games/{id}/rules", get(library::rules))
        .route("/games/{id}/demonstration", get(library::demonstration))
        .route("/games/{id}/practice-round", get(library::practice_round))
        .route("/games/{id}/plan", get(plans::shipped))
        .route("/games/{id}/ladder", get(library::ladder))
        .route("/puzzles/{day}", get(puzzle::seed))
        .route("/me", get(players::view).post(players::save_profile))
        .route("/me/places", get(players::finished_places).post(players::adopt))
        .route("/me/career", get(players::own_career))
        .route("/me/settings", get(players::settings).post(players::change))
        .route("/me/links", post(players::make_link))
        .route("/me/sign-in", post(players::sign_in))
        .route("/me/sign-in/preview", post(players::preview_sign_in))
        .route("/me/data", get(players::data))
        .route("/careers/{id}", get(players::shared_career))
        .route("/tables", get(tables::list))
        .route("/pairings", post(tables::pair))
        .route("/push-key", get(alerts::push_key))
        .route("/address", get(address))
        .route("/plans", post(plans::uploaded).layer(file_limit))
        .route("/import", post(files::import))
        .route("/rooms", post(create).layer(file_limit))
        .route("/rooms/{code}", get(room::view))
        .route("/rooms/{code}/chat", get(room::chat))
        .route("/rooms/{code}/talk", get(talk::options))
        .route("/rooms/{code}/understand", post(talk::understand))
        .route("/rooms/{code}/games", get(library::own_games))
        .route("/rooms/{code}/games/{id}/rules", get(library::own_rules))
        .route("/rooms/{code}/join", post(seats::join))
        .route("/rooms/{code}/terms", post(room::set_terms).layer(file_limit))
        .route("/rooms/{code}/plan", get(plans::of_room))
        .route("/rooms/{code}/cast", post(cast::add).layer(file_limit))
        .route("/rooms/{code}/export", post(files::export))
        .route("/rooms/{code}/records/{name}", get(records::record))
        .route("/rooms/{code}/alerts", post(alerts::change))
        .route("/rooms/{code}/claim", post(seats::claim))
        .route("/rooms/{code}/delete", post(room::delete))
        .route("/rooms/{code}/transfer", post(seats::transfer))
        .route("/rooms/{code}/rematch", post(rematch::open))
        .route("/rooms/{code}/replay", get(replays::replay))
        .route("/rooms/{code}/coaching", get(coach::review))
        .route("/rooms/{code}/hint", post(coach::hint))
        .route("/rooms/{code}/script", get(replays::script));
    // Outermost first. They are one layer, because axum compiles its routing again for each call of `layer`.
    let background_layers = (
        middleware::from_fn_with_state(app.clone(), offload::layer),
        CompressionLayer::new(),
        RequestBodyTimeoutLayer::new(BODY_TIMEOUT),
        DefaultBodyLimit::max(LARGEST_BODY),
    );
    Router::new()
        .nest("/api/v1", api)
        .route("/r/{*room}", get(link_preview::page))
        .fallback_service(get(site::serve))
        .layer(background_layers)
        // A layer covers only the routes before it. So these two wait in no queue, and stay on the rooms' threads.
        .route("/healthz", get("ok\n"))
        .nest("/api/v1", Router::new().route("/rooms/{code}/socket", get(room::connect)))
        .layer(middleware::from_fn_with_state(app.clone(), guard::layer))
        .with_state(app)
}

async fn address(
    State(app): App,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<Option<String>> {
    Json(app.site_address.origin_for(peer.ip(), &headers))
}

async fn create(
    State(app): App,
    Extension(client): Extension<ClientAddress>,
    _: MayOpenRoom,
    AcceptsLanguage(language): AcceptsLanguage,
    request: JsonBody<NewRoom>,
) -> JsonResult<RoomAccess> {
    let Json(mut request) = request?;
    request.lang.get_or_insert_with(|| language.tag().to_owned());
    let rooms = &app.rooms;
    let token = fresh_token();
    let room = Room::create(rooms.services(), request, Key::of(&token), room_seed(), rooms.store.now())?;
    app.quotas.count_room(client)?;
    Ok(Json(RoomAccess { code: rooms.add(room).await?, token }))
}
