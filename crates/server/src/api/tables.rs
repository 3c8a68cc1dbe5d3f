//! The listed tables, and pairing two people who want a duel.

use axum::extract::State;
use axum::{Extension, Json};
use garnet_protocol::{ListedTable, NewRoom, PairingRequest, RoomAccess, RoomTerms};
use garnet_room::{Key, Room};

use super::extract::{App, JsonBody, MayOpenRoom, SignedIn, Visitor};
use super::players::adopt_key;
use super::responses::JsonResult;
use crate::AppState;
use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::language::AcceptsLanguage;
use crate::rooms::OpenTable;
use crate::secrets::{fresh_token, players_token, room_seed};
use crate::store::players::{PlayerId, blocks, places};

const MOST_LISTED: usize = 50;
/// The duel for someone who will take any, when nobody is waiting.
const USUAL_DUEL: &str = "black-and-white";

pub(super) async fn list(State(app): App, visitor: Visitor) -> JsonResult<Vec<ListedTable>> {
    let mut tables = app.rooms.tables.all();
    // The newest are shown, so that a few tables which are left open cannot fill the list for good.
    tables.reverse();
    tables.truncate(MOST_LISTED);
    // Every open home page asks again and again, and usually there is nothing to look up.
    if let Some(player) = visitor.player()
        && !tables.is_empty()
    {
        tables = sort_for(&app, player, tables).await?.others;
    }
    Ok(Json(tables.into_iter().map(|table| table.listed).collect()))
}

#[derive(Default)]
struct SortedTables {
    own: Vec<OpenTable>,
    others: Vec<OpenTable>,
}

/// Leaves out any table whose owner has blocked the player, or been blocked by them.
async fn sort_for(
    app: &AppState,
    player: PlayerId,
    tables: Vec<OpenTable>,
) -> Result<SortedTables, ApiError> {
    let sort = move |db: &_| {
        let mut sorted = SortedTables::default();
        for table in tables {
            match places::holder(db, &table.listed.code, &table.owner)? {
                Some(owner) if owner == player => sorted.own.push(table),
                // A host's table is shown to everyone. If it were hidden, that would show who the host is.
                Some(owner) if !table.listed.is_hosted && blocks::is_between(db, player, owner)? => {}
                _ => sorted.others.push(table),
            }
        }
        Ok(sorted)
    };
    Ok(app.rooms.store.read(sort).await?)
}

pub(super) async fn pair(
    State(app): App,
    Extension(client): Extension<ClientAddress>,
    _: MayOpenRoom,
    SignedIn { device, .. }: SignedIn,
    AcceptsLanguage(language): AcceptsLanguage,
    request: JsonBody<PairingRequest>,
) -> JsonResult<RoomAccess> {
    let Json(request) = request?;
    // The token is thrown away, so only the player's own devices can use the seat.
    let key = Key::of(&fresh_token());
    let new_room = NewRoom {
        game: request.game.clone().unwrap_or_else(|| USUAL_DUEL.to_owned()),
        name: request.name.clone(),
        portrait: request.portrait.clone(),
        lang: Some(language.tag().to_owned()),
        draws_bots: true,
        terms: RoomTerms::default(),
        against: None,
        rung: None,
        hosting: false,
    };
    // Making the room first checks the request, whether or not the room is needed.
    let rooms = &app.rooms;
    let room = Room::seek_opponent(rooms.services(), new_room, key.clone(), room_seed(), rooms.store.now())?;

    // One at a time, or two who ask together would each find nobody, and wait.
    let _turn = app.pairing.lock().await;
    let mut waiting = rooms.tables.all();
    waiting.retain(|table| table.listed.seeks_opponent);
    if request.game.is_some() {
        waiting.retain(|table| table.listed.game == room.game_id());
    }
    waiting.truncate(MOST_LISTED);
    let SortedTables { own, others } = sort_for(&app, device.player, waiting).await?;
    for table in others {
        if join(&app, &table.listed.code, &request, key.clone()).await {
            return adopt_key(&app, device.player, table.listed.code, key).await.map(Json);
        }
    }
    if let Some(OpenTable { listed, owner, .. }) = own.into_iter().next() {
        return Ok(Json(RoomAccess { code: listed.code, token: players_token(&owner) }));
    }

    app.quotas.count_room(client)?;
    let (mut listed, _) = room.listed_table("").expect("a room that seeks an opponent is listed");
    listed.code = rooms.add(room).await?;
    let access = adopt_key(&app, device.player, listed.code.clone(), key.clone()).await?;
    rooms.tables.add_ahead_of_owner(listed, key);
    Ok(Json(access))
}

/// Says whether it took the seat. The table may have filled or closed since it was listed.
async fn join(app: &AppState, code: &str, request: &PairingRequest, key: Key) -> bool {
    let PairingRequest { name, portrait, .. } = request.clone();
    let join = move |room: &mut Room, now| Ok(room.join_as_opponent(&name, key, portrait.as_deref(), now)?);
    let has_joined = app.rooms.with_room(code, join).await.is_ok();
    if has_joined {
        app.rooms.tables.remove(code);
    }
    has_joined
}
