//! The port on which a running server takes the operator's orders.
//!
//! It is apart from the site's, so no proxy leads to it. Its number and its password are in a file in the data folder.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::http::StatusCode;
use axum::routing::post;
use futures_util::FutureExt;
use garnet_room::{Key, Room};
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;
use tokio::net::TcpListener;

use super::{OperatorError, OrderKind, RoomOrder};
use crate::error::ApiError;
use crate::secrets::fresh_token;
use crate::store::StoreError;
use crate::{AppState, api, listen};

const FILE: &str = "operator.json";
/// Erasing a large room takes a while.
const TIMEOUT: Duration = Duration::from_mins(5);

#[derive(Serialize, Deserialize)]
struct Directions {
    address: SocketAddr,
    password: String,
}

#[derive(Serialize, Deserialize)]
struct SignedOrder<T> {
    password: String,
    order: T,
}

pub(crate) struct OperatorPort {
    listener: TcpListener,
    password: Key,
    file: PathBuf,
}

impl OperatorPort {
    pub(crate) async fn bind(data: &Path) -> Result<Self, StoreError> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let directions = Directions { address: listener.local_addr()?, password: fresh_token() };
        // Only its owner can read a temporary file, and it stays so under its new name.
        let mut written = NamedTempFile::new_in(data)?;
        std::io::Write::write_all(&mut written, &serde_json::to_vec(&directions)?)?;
        let file = data.join(FILE);
        written.persist(&file).map_err(|failure| failure.error)?;
        Ok(Self { listener, password: Key::of(&directions.password), file })
    }

    /// Starts to take orders, and gives the file to remove at a stop. `origin` is the site's own.
    pub(crate) fn serve(self, app: Arc<AppState>, origin: String) -> PathBuf {
        let Self { listener, password, file } = self;
        let take = move |body: Bytes| async move {
            let signed = serde_json::from_slice::<SignedOrder<RoomOrder>>(&body).ok();
            let Some(signed) = signed.filter(|signed| Key::of(&signed.password) == password) else {
                return (StatusCode::FORBIDDEN, String::new());
            };
            match carry_out(&app, signed.order).await {
                Ok(()) => (StatusCode::OK, origin),
                Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.to_string()),
            }
        };
        listen::spawn(listener, Router::new().route("/", post(take)), std::future::pending().boxed());
        file
    }
}

async fn carry_out(app: &AppState, RoomOrder { code, kind }: RoomOrder) -> Result<(), ApiError> {
    let is_deletion = matches!(kind, OrderKind::Delete);
    let done = app.rooms.with_room(&code, move |room: &mut Room, _| Ok(kind.carry_out(room)?)).await;
    if !is_deletion {
        return done;
    }
    // A room that is damaged or has been halted cannot be opened, and is erased without that.
    match done {
        Err(error) if error.status == StatusCode::INTERNAL_SERVER_ERROR => {
            app.rooms.store.delete(code.clone()).await?
        }
        done => done?,
    }
    api::remove_from_cache(app, &code);
    Ok(())
}

/// Has the server that is using `data` carry an order out, and gives its site's origin.
pub(super) fn send(data: &Path, order: &RoomOrder) -> Result<String, OperatorError> {
    let directions = fs::read(data.join(FILE)).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let Directions { address, password } = directions.ok_or(OperatorError::Unreachable)?;
    let body = serde_json::to_vec(&SignedOrder { password, order }).map_err(StoreError::from)?;
    let config =
        ureq::Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(TIMEOUT));
    let agent: ureq::Agent = config.build().into();
    let mut response =
        agent.post(format!("http://{address}/")).send(&body[..]).map_err(|_| OperatorError::Unreachable)?;
    let text = response.body_mut().read_to_string().map_err(|_| OperatorError::Unreachable)?;
    match response.status() {
        StatusCode::OK => Ok(text),
        StatusCode::UNPROCESSABLE_ENTITY => Err(OperatorError::Refused(text)),
        _ => Err(OperatorError::Unreachable),
    }
}
