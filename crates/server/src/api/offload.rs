//! Has the background threads answer a request, and passes the response on a chunk at a time.

use std::sync::Arc;

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use tokio::sync::{mpsc, oneshot};

use crate::AppState;
use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::threads;

/// A client that reads slowly holds a few chunks of this size, however large its response.
pub(super) const CHUNK: usize = 32 << 10;

/// A client's permit is taken before their body is read and kept until they have had their response. So whatever they
/// send, and however slowly they read, only a few of their requests hold any memory.
pub(super) async fn layer(
    State(app): State<Arc<AppState>>,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let permit = app.limits.requests.acquire(address).await?;
    let (mut reply, response) = oneshot::channel();
    threads::spawn(&app.rooms.background.handle, async move {
        let _permit = permit;
        tokio::select! {
            response = next.run(request) => pass_on(response, reply).await,
            () = reply.closed() => {}
        }
    });
    response.await.map_err(|_| ApiError::unavailable())
}

/// Sends a response back to the connection's thread. A large body is still compressed, or read from its file, on this
/// thread. A send fails only if the client has hung up.
async fn pass_on(response: Response, reply: oneshot::Sender<Response>) {
    let size = response.body().size_hint().exact();
    if size.is_some_and(|size| size <= CHUNK as u64) {
        let _ = reply.send(response);
        return;
    }
    let (mut head, body) = response.into_parts();
    if let Some(size) = size {
        head.headers.insert(header::CONTENT_LENGTH, size.into());
    }
    let (sender, mut receiver) = mpsc::channel(1);
    let relayed = Body::from_stream(stream::poll_fn(move |context| receiver.poll_recv(context)));
    let _ = reply.send(Response::from_parts(head, relayed));

    let mut frames = body.into_data_stream();
    while let Some(frame) = frames.next().await {
        let bytes = match frame {
            Ok(bytes) => bytes,
            Err(error) => {
                let _ = sender.send(Err(error)).await;
                return;
            }
        };
        for chunk in bytes.chunks(CHUNK) {
            // A slice would keep the whole frame in memory after the permit is given back.
            if sender.send(Ok(Bytes::copy_from_slice(chunk))).await.is_err() {
                return;
            }
        }
    }
}
