//! The routes. `docs/api.md` describes them.

mod answers;
mod cast;
mod coach;
mod files;
mod hosting;
mod library;
mod relay;
mod replays;

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::extract::{ConnectInfo, DefaultBodyLimit, FromRequestParts, Path, Query, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use garnet_core::{Refusal, words};
use garnet_room::protocol::{Action, AlertChange, LobbyChange, NewRoom, RoomView, Terms};
use garnet_room::{Key, Room};
use serde::Deserialize;
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

pub(crate) use self::answers::Cache;
use self::answers::json_from_room;
pub(crate) use self::coach::Coach;
use crate::error::ApiError;
use crate::messages::{Claim, Join, Ticket, Transfer};
use crate::secrets::{self, fresh_seed, fresh_token};
use crate::turns::Turns;
use crate::{Shared, guard, site, socket};

const LARGEST_BODY: usize = 4 << 10;
/// For a cast, a season's file, and terms, which can hold one or a word list.
const LARGEST_FILE: usize = 256 << 10;

const PLAIN: &str = "text/plain; charset=utf-8";

type App = State<Arc<Shared>>;
type Answer<T> = Result<Json<T>, ApiError>;
type Upload = Result<Bytes, BytesRejection>;
type Body<T> = Result<Json<T>, JsonRejection>;

/// What a request waits for. With these, a burst costs the memory of a few requests, and is still all answered.
pub(crate) struct Queues {
    /// For any request, by its visitor's address.
    requests: Turns<IpAddr>,
    /// For an export or an import, by the same.
    files: Turns<IpAddr>,
    /// For an answer that can be as large as its room, by the room's code.
    rooms: Turns<String>,
}

impl Queues {
    pub(crate) fn new() -> Self {
        Self {
            requests: Turns::new(
                32,
                "Too many requests from your address are under way. Try again in a moment.",
            ),
            files: Turns::new(2, "Other files from your address are under way. Try again in a moment."),
            rooms: Turns::new(1, "This room is busy. Try again in a moment."),
        }
    }
}

pub(crate) fn router(shared: Arc<Shared>) -> Router {
    let file = DefaultBodyLimit::max(LARGEST_FILE);
    let api = Router::new()
        .route("/schema", get(library::schema))
        .route("/games", get(library::games))
        .route("/games/{id}/rules", get(library::rules))
        .route("/games/{id}/demonstration", get(library::demonstration))
        .route("/games/{id}/plan", get(library::plan))
        .route("/push-key", get(push_key))
        .route("/address", get(address))
        .route("/plans", post(library::review).layer(file))
        .route("/import", post(files::import))
        .route("/rooms", post(create).layer(file))
        .route("/rooms/{code}", get(view))
        .route("/rooms/{code}/chat", get(chat))
        .route("/rooms/{code}/games", get(library::own_games))
        .route("/rooms/{code}/games/{id}/rules", get(library::own_rules))
        .route("/rooms/{code}/join", post(join))
        .route("/rooms/{code}/terms", post(set_terms).layer(file))
        .route("/rooms/{code}/plan", get(hosting::plan))
        .route("/rooms/{code}/cast", post(cast::add).layer(file))
        .route("/rooms/{code}/export", post(files::export))
        .route("/rooms/{code}/records/{name}", get(hosting::record))
        .route("/rooms/{code}/alerts", post(change_alerts))
        .route("/rooms/{code}/claim", post(claim))
        .route("/rooms/{code}/delete", post(hosting::delete))
        .route("/rooms/{code}/transfer", post(transfer))
        .route("/rooms/{code}/rematch", post(rematch))
        .route("/rooms/{code}/replay", get(replays::replay))
        .route("/rooms/{code}/coaching", get(coach::review))
        .route("/rooms/{code}/hint", post(coach::hint))
        .route("/rooms/{code}/script", get(replays::script));
    Router::new()
        .nest("/api/v1", api)
        .fallback_service(get(site::serve))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(RequestBodyTimeoutLayer::new(Duration::from_secs(10)))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn_with_state(shared.clone(), relay::layer))
        // These two wait in no queue, and stay on the rooms' threads.
        .route("/healthz", get("ok\n"))
        .nest("/api/v1", Router::new().route("/rooms/{code}/socket", get(connect)))
        .layer(middleware::from_fn_with_state(shared.clone(), guard::layer))
        .with_state(shared)
}

/// The room's code in the path.
struct Code(String);

impl<S: Send + Sync> FromRequestParts<S> for Code {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, state).await.ok();
        path.and_then(|path| secrets::read_code(path.get("code")?)).map(Self).ok_or_else(ApiError::no_room)
    }
}

/// The token in the `Authorization` header, if there is one.
struct Bearer(Option<String>);

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        let token = value.to_str().ok().and_then(|value| value.strip_prefix("Bearer "));
        Self(token.map(str::to_owned)).token().map(|token| Self(Some(token)))
    }
}

impl Bearer {
    fn token(self) -> Result<String, ApiError> {
        self.0.ok_or_else(|| {
            ApiError::unseated("Send your seat's token as \"Authorization: Bearer TOKEN\".".into())
        })
    }
}

/// Proof that the sender may open a room, which comes before their body is read.
struct Admitted;

impl FromRequestParts<Arc<Shared>> for Admitted {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<Shared>) -> Result<Self, ApiError> {
        let Bearer(key) = Bearer::from_request_parts(parts, app).await?;
        if app.room_key.is_some() && app.room_key != key.as_deref().map(Key::of) {
            return Err(ApiError::new(
                StatusCode::UNAUTHORIZED,
                "Opening a room on this server needs its key.",
            ));
        }
        Ok(Self)
    }
}

fn bytes(upload: Upload) -> Result<Bytes, ApiError> {
    upload.map_err(|why| ApiError::new(why.status(), why.body_text()))
}

/// A text file as it was saved: UTF-8, UTF-16 with a byte-order mark, or else refused.
fn text(upload: Upload) -> Result<String, ApiError> {
    let advice = |line| {
        Refusal::from(format!("Line {line} is not UTF-8 text. Save the file as UTF-8, or as \"CSV UTF-8\"."))
    };
    Ok(words::decode(&bytes(upload)?).map_err(advice)?)
}

fn download(name: &str, kind: &'static str, content: impl IntoResponse) -> Response {
    let attachment = format!("attachment; filename=\"garnet-{name}\"");
    ([(header::CONTENT_DISPOSITION, attachment.as_str()), (header::CONTENT_TYPE, kind)], content)
        .into_response()
}

async fn create(State(app): App, _: Admitted, request: Body<NewRoom>) -> Answer<Ticket> {
    let (hub, token) = (&app.hub, fresh_token());
    let room = Room::create(hub.venue(), request?.0, Key::of(&token), fresh_seed(), hub.store.now())?;
    Ok(Json(Ticket { code: hub.add(room).await?, token }))
}

async fn view(State(app): App, Code(code): Code, Bearer(token): Bearer) -> Result<Response, ApiError> {
    let key = token.as_deref().map(Key::of);
    json_from_room(&app, &code, move |room| room.view(key.as_ref()).map_err(ApiError::unseated)).await
}

#[derive(Deserialize)]
struct Page {
    before: usize,
}

async fn chat(
    State(app): App,
    Code(code): Code,
    Bearer(token): Bearer,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<Response, ApiError> {
    let (key, Query(Page { before })) = (token.as_deref().map(Key::of), page?);
    json_from_room(&app, &code, move |room| {
        room.earlier_chat(key.as_ref(), before).map_err(ApiError::unseated)
    })
    .await
}

async fn join(State(app): App, Code(code): Code, request: Body<Join>) -> Answer<Ticket> {
    let (Json(Join { name }), token) = (request?, fresh_token());
    let key = Key::of(&token);
    app.hub.with_room(&code, move |room, _| Ok(room.join(&name, key)?)).await?;
    Ok(Json(Ticket { code, token }))
}

async fn set_terms(
    State(app): App,
    Code(code): Code,
    bearer: Bearer,
    terms: Body<Terms>,
) -> Answer<RoomView> {
    let (key, change) = (Key::of(&bearer.token()?), LobbyChange::Terms { terms: terms?.0 });
    let set = move |room: &mut Room, now| {
        room.viewer(Some(&key)).map_err(ApiError::unseated)?;
        room.act(&key, "terms", Action::Lobby { change }, now)?;
        Ok(room.view(Some(&key))?)
    };
    let _turn = app.queues.rooms.wait(code.clone()).await?;
    app.hub.with_room(&code, set).await.map(Json)
}

async fn push_key(State(app): App) -> Json<String> {
    Json(app.hub.courier.pusher.public_key())
}

async fn address(
    State(app): App,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<Option<String>> {
    Json(app.reach.origin_for(peer.ip(), &headers))
}

async fn change_alerts(
    State(app): App,
    Code(code): Code,
    bearer: Bearer,
    change: Body<AlertChange>,
) -> Answer<()> {
    let (key, Json(change)) = (Key::of(&bearer.token()?), change?);
    app.hub.courier.admit(&change)?;
    let set = move |room: &mut Room, _| {
        room.viewer(Some(&key)).map_err(ApiError::unseated)?;
        Ok(room.change_alerts(&key, change)?)
    };
    app.hub.with_room(&code, set).await.map(Json)
}

async fn claim(State(app): App, Code(code): Code, request: Body<Claim>) -> Answer<Ticket> {
    let Json(Claim { invitation, token }) = request?;
    let key = drawn_key(&token)?;
    app.hub.with_room(&code, move |room, _| Ok(room.claim(&invitation, key)?)).await?;
    Ok(Json(Ticket { code, token }))
}

/// The key of a token that the client drew.
fn drawn_key(token: &str) -> Result<Key, Refusal> {
    let is_sound = token.len() == 64 && token.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_sound.then(|| Key::of(token)).ok_or_else(|| "A new token is 64 random hex digits.".into())
}

async fn transfer(
    State(app): App,
    Code(code): Code,
    bearer: Bearer,
    request: Body<Transfer>,
) -> Answer<Ticket> {
    let (old, Json(Transfer { token })) = (Key::of(&bearer.token()?), request?);
    let new = drawn_key(&token)?;
    let in_room = async |code: &str| {
        let (old, new) = (old.clone(), new.clone());
        let transfer = move |room: &mut Room, _| {
            room.transfer(&old, new).map_err(ApiError::unseated)?;
            Ok(room.rematch_code().map(str::to_owned))
        };
        app.hub.with_room(code, transfer).await
    };
    // A rematch seats the same tokens, so the move follows it for as long as the old token still has a seat.
    let mut next = in_room(&code).await?;
    while let Some(rematch) = next {
        next = match in_room(&rematch).await {
            Err(error) if [StatusCode::UNAUTHORIZED, StatusCode::NOT_FOUND].contains(&error.status) => None,
            moved => moved?,
        };
    }
    Ok(Json(Ticket { code, token }))
}

#[derive(Deserialize)]
struct Sequel {
    /// In place of the same one again.
    game: Option<String>,
}

async fn rematch(
    State(app): App,
    Code(code): Code,
    bearer: Bearer,
    sequel: Result<Query<Sequel>, QueryRejection>,
) -> Answer<Ticket> {
    let Query(Sequel { game }) = sequel?;
    let token = bearer.token()?;
    let key = Key::of(&token);
    let draft = move |room: &mut Room, _| {
        room.viewer(Some(&key)).map_err(ApiError::unseated)?;
        let mut next = room.rematch(&key, fresh_seed())?;
        if let Some(id) = game {
            room.is_hosted().then(|| hosting::require_host(room, &key)).transpose()?;
            next.change_game(&id)?;
        }
        Ok((room.rematch_code().map(str::to_owned), next))
    };
    let (linked, room) = app.hub.with_room(&code, draft).await?;
    if let Some(next) = linked.clone() {
        match app.hub.with_room(&next, |_, _| Ok(())).await {
            Err(error) if error.status == StatusCode::NOT_FOUND => {}
            found => return found.map(|()| Json(Ticket { code: next, token })),
        }
    }
    // If two ask at once, the first to be linked is the rematch for both.
    let next = app.hub.add(room).await?;
    let next = app.hub.with_room(&code, move |room, _| Ok(room.link_rematch(next, linked))).await?;
    Ok(Json(Ticket { code: next, token }))
}

async fn connect(State(app): App, Code(code): Code, upgrade: WebSocketUpgrade) -> Response {
    socket::upgrade(upgrade, app.hub.clone(), code)
}
