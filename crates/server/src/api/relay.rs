//! Has the background threads answer a request, and passes the answer on a chunk at a time.

use std::sync::Arc;

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::Response;
use futures_util::{StreamExt, stream};
use tokio::sync::{mpsc, oneshot};

use crate::Shared;
use crate::error::ApiError;
use crate::guard::Visitor;

/// A client that reads slowly holds a few of these, however large its answer.
pub(super) const CHUNK: usize = 32 << 10;

/// A visitor's turn begins before their body is read and ends when they have had their answer. So whatever they
/// send, and however slowly they read, only a few of their requests hold any memory.
pub(super) async fn layer(
    State(shared): State<Arc<Shared>>,
    Extension(Visitor(address)): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let turn = shared.queues.requests.wait(address).await?;
    let (mut reply, answer) = oneshot::channel();
    shared.hub.background.handle.spawn(async move {
        let _turn = turn;
        tokio::select! {
            response = next.run(request) => pass_on(response, reply).await,
            () = reply.closed() => {}
        }
    });
    answer.await.map_err(|_| ApiError::unavailable())
}

/// The body is made on this thread, since that is where it is compressed or read from a file.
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
            // A slice would keep the whole frame in memory after the turn has ended.
            if sender.send(Ok(Bytes::copy_from_slice(chunk))).await.is_err() {
                return;
            }
        }
    }
}
