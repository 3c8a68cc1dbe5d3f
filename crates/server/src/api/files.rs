//! Exporting and importing a room.

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::Response;
use axum::{Extension, Json};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use futures_util::StreamExt;
use garnet_core::{Refusal, message};
use garnet_room::{Importer, Key, Room};
use tokio::runtime::Handle;

use super::access::require_host;
use super::extract::{App, Bearer, MayOpenRoom, RoomCode};
use super::responses::{JsonResult, download, spooled};
use crate::AppState;
use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::refusal::ServerRefusal;
use crate::rooms::RoomManager;
use crate::secrets::{fresh_seed, fresh_token};
use crate::spool::Spool;
use crate::store::{ImportPacker, ImportedRows};
use garnet_protocol::RoomAccess;

const LARGEST_FILE: u64 = 512 << 20;

pub(super) async fn export(
    State(app): App,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    RoomCode(code): RoomCode,
    bearer: Bearer,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let permit = app.limits.files.acquire(address).await?;
    let allow = move |room: &mut Room, _| {
        require_host(room, &key)?;
        room.allow_export(&key)?;
        Ok(key)
    };
    let key = app.rooms.with_room(&code, allow).await?;
    let rooms = app.rooms.clone();
    let name = format!("{code}.garnet");
    let file = app.file_runner.run(move || write_export(&rooms, &code, key)).await?;
    Ok(download(&name, "application/octet-stream", spooled(&file, permit)))
}

/// The file is read back as an import would read it, so no host is given one that cannot be opened.
fn write_export(rooms: &RoomManager, code: &str, key: Key) -> Result<Arc<Spool>, ApiError> {
    let mut out = BufWriter::new(GzEncoder::new(Spool::new(&rooms.store.folder), Compression::fast()));
    rooms.store.reader().write_export(code, &key, &mut out)?;
    let file = Arc::new(out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?);
    let read_back = check_size(file.size()).and_then(|()| read_export(rooms, &file, key));
    if let Err(ApiError { status, reason }) = read_back {
        return Err(ApiError::new(status, message!("export-would-not-import", reason)));
    }
    Ok(file)
}

pub(super) async fn import(
    State(app): App,
    Extension(client): Extension<ClientAddress>,
    _: MayOpenRoom,
    headers: HeaderMap,
    body: Body,
) -> JsonResult<RoomAccess> {
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    // A file that says it is too large is refused before it is sent. Any other is measured as it arrives.
    if let Some(declared) = declared {
        check_size(declared)?;
    }
    app.rooms.store.check_space_for(declared.unwrap_or(0)).await?;
    app.quotas.count_room(client)?;
    let _permit = app.limits.files.acquire(client.0).await?;
    let file = receive(&app, client, body).await?;
    let token = fresh_token();
    let key = Key::of(&token);
    let rooms = app.rooms.clone();
    let import = move || {
        let rows = read_export(&rooms, &Arc::new(file), key)?;
        Handle::current().block_on(rooms.add_imported(rows))
    };
    Ok(Json(RoomAccess { code: app.file_runner.run(import).await?, token }))
}

async fn receive(app: &AppState, client: ClientAddress, body: Body) -> Result<Spool, ApiError> {
    let mut file = Spool::new(&app.rooms.store.folder);
    let mut counted_mib = 0;
    let cut_off = |why: axum::Error| {
        ApiError::new(StatusCode::BAD_REQUEST, message!("file-cut-off", cause = why.to_string()))
    };
    let mut chunks = body.into_data_stream();
    while let Some(chunk) = chunks.next().await {
        file.write_all(&chunk.map_err(cut_off)?)?;
        check_size(file.size())?;
        while counted_mib < file.size() >> 20 {
            counted_mib += 1;
            app.quotas.count_imported_mib(client)?;
            app.rooms.store.check_space_for(file.size()).await?;
        }
    }
    Ok(file)
}

fn check_size(bytes: u64) -> Result<(), ApiError> {
    if bytes > LARGEST_FILE {
        let reason = message!("file-too-large", mib = LARGEST_FILE >> 20);
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, reason));
    }
    Ok(())
}

/// Checks a file and packs it into rows. Nothing is stored yet.
fn read_export(rooms: &RoomManager, file: &Arc<Spool>, host: Key) -> Result<ImportedRows, ApiError> {
    let importer =
        Importer { services: rooms.services(), host, secret: fresh_seed(), now: rooms.store.now() };
    let mut packer = ImportPacker::new(&rooms.store.folder);
    let imported = importer.read(MultiGzDecoder::new(file.reader()), |part| {
        packer.add(part)?;
        check_stored_size(&packer, file.size()).map_err(ApiError::from)
    })?;
    packer.finish_row(imported.last_segment.as_ref())?;
    check_stored_size(&packer, file.size())?;
    Ok(packer.into_rows(&imported.config)?)
}

fn check_stored_size(packer: &ImportPacker, file_size: u64) -> Result<(), Refusal> {
    /// A row is written in one step, for which every other room's moves wait.
    const LARGEST_ROW: u64 = 8 << 20;
    /// Rows are gzipped one by one, so they can be far larger than a file that repeats itself.
    const GROWTH: u64 = 4;
    /// Even the smallest file may take this many bytes on disk.
    const ALLOWED_ANYWAY: u64 = 16 << 20;

    if packer.largest_row() > LARGEST_ROW {
        return Err(ServerRefusal::ImportedMatchTooLarge { mib: LARGEST_ROW >> 20 }.into());
    }
    if packer.size() > ALLOWED_ANYWAY + GROWTH * file_size {
        return Err(ServerRefusal::ImportedRoomTooLarge { mib: ALLOWED_ANYWAY >> 20, growth: GROWTH }.into());
    }
    Ok(())
}
