//! Accepting connections. axum's own loop sets no time limit on a request's headers.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use futures_util::future::BoxFuture;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio_io_timeout::TimeoutStream;

use crate::threads;

/// How long a connection can wait for a whole set of headers, whether it is new or kept alive.
const HEADER_TIMEOUT: Duration = Duration::from_secs(75);
/// How long a client can go without reading any of what it is being sent.
const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
/// The most that is buffered for a connection in either direction, and so the most that a request's headers can have.
const BUFFER: usize = 64 << 10;

/// Starts a task that serves until `stop` is ready, and then until the requests under way are answered. `stop` is boxed
/// because each type of it would compile hyper's server again.
pub(crate) fn spawn(listener: TcpListener, router: Router, stop: BoxFuture<'static, ()>) -> JoinHandle<()> {
    threads::spawn(&Handle::current(), serve(listener, router, stop))
}

async fn serve(mut listener: TcpListener, router: Router, mut stop: BoxFuture<'static, ()>) {
    // Each connection holds a receiver, so this both tells them to close and learns when all have.
    let closing = watch::Sender::new(());
    loop {
        // This `accept` waits out an error, such as having no file to spare.
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        threads::spawn(
            &Handle::current(),
            serve_connection(stream, peer, router.clone(), closing.subscribe()),
        );
    }
    drop(listener);
    closing.send_replace(());
    closing.closed().await;
}

async fn serve_connection(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut closing: watch::Receiver<()>,
) {
    // Nagle's algorithm would delay each small message. If this fails, the connection is only slower.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(WRITE_TIMEOUT));

    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(BUFFER);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades());
    // An error means that the client has gone or has broken the protocol, so there is nobody to tell.
    tokio::select! {
        _ = &mut connection => return,
        _ = closing.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_request_whose_headers_never_end_is_dropped() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let began = Instant::now();
        spawn(listener, Router::new(), Box::pin(std::future::pending()));
        client.write_all(b"GET / HTTP/1.1\r\nhost: ").await.unwrap();
        let _ = client.read_to_end(&mut vec![]).await;
        assert_eq!(began.elapsed().as_secs(), 75);
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stops_reading_is_dropped() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nhost: a\r\n\r\n").await.unwrap();
        // The answer never ends, and holds a sender for as long as it is being sent.
        let (started, mut answers) = tokio::sync::mpsc::unbounded_channel();
        let endless = async move || {
            let (held, dropped) = tokio::sync::oneshot::channel::<()>();
            started.send(dropped).unwrap();
            axum::body::Body::from_stream(futures_util::stream::repeat_with(move || {
                let _held = &held;
                Ok::<_, std::io::Error>(vec![0; BUFFER])
            }))
        };
        spawn(listener, Router::new().fallback(endless), Box::pin(std::future::pending()));
        let dropped = answers.recv().await.unwrap();
        assert!(tokio::time::timeout(Duration::from_hours(1), dropped).await.is_ok());
    }
}
