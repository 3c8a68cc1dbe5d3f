//! The operator's orders about a room. Whoever can read the data folder can give them.
//!
//! A running server carries them out itself, since it may have the room in memory. Otherwise they change the data.

mod port;

use std::path::Path;
use std::sync::Arc;

use garnet_core::Reason;
use garnet_match::Catalogue;
use garnet_room::{Key, Pace, Room, RoomError, RoomServices};
use serde::{Deserialize, Serialize};
use thiserror::Error;

pub(crate) use self::port::OperatorPort;
use crate::metrics::Metrics;
use crate::secrets::{fresh_token, read_code};
use crate::store::{FILE, Store, StoreError, UnsavedChanges};

#[derive(Debug, Error)]
pub enum OperatorError {
    #[error(transparent)]
    Data(#[from] StoreError),
    #[error("{0}")]
    Refused(String),
    #[error("a server is using the data, and cannot be reached. Run this on its machine, or stop it")]
    Unreachable,
}

#[derive(Serialize, Deserialize)]
struct RoomOrder {
    code: String,
    kind: OrderKind,
}

#[derive(Serialize, Deserialize)]
enum OrderKind {
    Delete,
    Reissue { name: String, token: String },
}

/// A link that gives a seat to the first browser that opens it.
pub struct SeatLink {
    /// Only a server that is running knows its own address.
    pub origin: Option<String>,
    pub path: String,
}

impl OrderKind {
    fn carry_out(&self, room: &mut Room) -> Result<(), RoomError> {
        match self {
            Self::Delete => room.delete_as_operator(),
            Self::Reissue { name, token } => room.reissue(name, Key::of(token))?,
        }
        Ok(())
    }
}

pub async fn delete_room(data: &Path, catalogue: Catalogue, code: &str) -> Result<(), OperatorError> {
    let code = read_code(code).ok_or(StoreError::NoRoom)?;
    give(data, catalogue, RoomOrder { code, kind: OrderKind::Delete }).await.map(drop)
}

/// Makes a new link for a person's seat or a host's place. Their old token stops working.
pub async fn reissue_link(
    data: &Path,
    catalogue: Catalogue,
    code: &str,
    name: &str,
) -> Result<SeatLink, OperatorError> {
    let code = read_code(code).ok_or(StoreError::NoRoom)?;
    let token = fresh_token();
    let path = format!("/r/{code}#seat={token}");
    let order = RoomOrder { code, kind: OrderKind::Reissue { name: name.to_owned(), token } };
    Ok(SeatLink { origin: give(data, catalogue, order).await?, path })
}

/// Gives the origin of the server that carried the order out, if one did.
async fn give(data: &Path, catalogue: Catalogue, order: RoomOrder) -> Result<Option<String>, OperatorError> {
    if !data.join(FILE).exists() {
        return Err(StoreError::Missing(data.join(FILE)).into());
    }
    let store = match Store::open(data, None, Arc::new(Metrics::new())) {
        Err(StoreError::Locked) => return port::send(data, &order).map(Some),
        opened => opened?,
    };
    let changed = change_data(&store, catalogue, order).await;
    store.close().await?;
    changed.map(|()| None)
}

async fn change_data(store: &Store, catalogue: Catalogue, order: RoomOrder) -> Result<(), OperatorError> {
    let RoomOrder { code, kind } = order;
    if let OrderKind::Delete = kind {
        return Ok(store.delete(code).await?);
    }
    let services = RoomServices { catalogue, pace: Pace(100), epoch: store.time().epoch };
    let mut room = Room::restore(services, store.reader().load(&code)?.stored, store.now())
        .map_err(|why| OperatorError::Refused(why.message().to_string()))?;
    kind.carry_out(&mut room).map_err(|why| OperatorError::Refused(why.message().to_string()))?;
    let unsaved = UnsavedChanges { changes: room.take_changes(), is_restless: room.is_restless() };
    Ok(store.save(code, unsaved).await?)
}
