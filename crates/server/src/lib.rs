//! The site and its JSON API.
//!
//! Each open room is a task that owns its [`garnet_room::Room`]. It stores every change through one writer
//! thread, then acknowledges, then tells its subscribers.

mod api;
mod courier;
mod error;
mod guard;
mod hub;
mod keeper;
mod messages;
mod secrets;
mod site;
mod socket;
mod store;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::serve::ListenerExt;
use garnet_core::Catalogue;
use garnet_room::{Key, Pace, Venue};
use thiserror::Error;
use tokio::net::TcpListener;

use self::courier::{Addresses, Courier, Pusher};
use self::guard::Guard;
use self::hub::Hub;
pub use self::messages::schema;
pub use self::secrets::fresh_seed;
use self::store::Store;
pub use self::store::{StoreError, back_up};

/// How to run the server.
pub struct Config {
    pub listen: SocketAddr,
    /// The folder that holds the database.
    pub data: PathBuf,
    /// The addresses by which a proxy serves the site, such as `https://garnet.example`.
    pub origins: Vec<String>,
    /// The length of pauses for show, in percent of the usual.
    pub pace: u32,
    /// What a client must give to open a room, if anything.
    pub room_key: Option<String>,
    /// Origins to which alerts can go, beside those of Discord and the browsers' push services.
    pub alert_origins: Vec<String>,
}

#[derive(Debug, Error)]
pub enum ServeError {
    #[error("cannot listen on {address}")]
    Listen { address: SocketAddr, source: std::io::Error },
    #[error("cannot open the data in {}", folder.display())]
    Data { folder: PathBuf, source: StoreError },
    #[error("{0:?} is not an origin. Write it like https://garnet.example")]
    Origin(String),
}

/// A server that has its port and its data, and whose matches have resumed.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    shared: Arc<Shared>,
}

/// What every request can reach.
struct Shared {
    hub: Arc<Hub>,
    guard: Guard,
    room_key: Option<Key>,
    demonstrations: api::Demonstrations,
    coach: api::Coach,
    /// Whole seasons are large, so one is packed or unpacked at a time.
    porter: tokio::sync::Mutex<()>,
}

impl Server {
    pub async fn bind(config: Config, catalogue: Catalogue) -> Result<Self, ServeError> {
        let no_port = |source| ServeError::Listen { address: config.listen, source };
        let no_data = |source| ServeError::Data { folder: config.data.clone(), source };
        let guard =
            Guard::new(config.listen.ip().is_loopback(), &config.origins).map_err(ServeError::Origin)?;
        let addresses = Addresses::new(&config.alert_origins).map_err(ServeError::Origin)?;
        let listener = TcpListener::bind(config.listen).await.map_err(no_port)?;
        let address = listener.local_addr().map_err(no_port)?;
        let store = Store::open(&config.data).map_err(no_data)?;
        let secret = store.secret("push", fresh_seed().to_string()).await.map_err(no_data)?;
        let courier = Courier::new(addresses, Pusher::new(secret.into(), config.origins.first().cloned()));
        let hub =
            Hub::open(Venue { catalogue, pace: Pace(config.pace), epoch: store.epoch() }, store, courier)
                .await
                .map_err(no_data)?;
        Ok(Self {
            listener,
            address,
            shared: Arc::new(Shared {
                hub,
                guard,
                room_key: config.room_key.as_deref().map(Key::of),
                demonstrations: Default::default(),
                coach: Default::default(),
                porter: Default::default(),
            }),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process ends. Stopping needs no care, since nothing is acknowledged before it is stored.
    pub async fn run(self) -> std::io::Result<()> {
        let listener = self.listener.tap_io(|stream| {
            if let Err(error) = stream.set_nodelay(true) {
                tracing::debug!(%error, "cannot turn off Nagle's delay");
            }
        });
        axum::serve(listener, api::router(self.shared).into_make_service_with_connect_info::<SocketAddr>())
            .await
    }
}
