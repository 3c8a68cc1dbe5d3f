//! The site and its JSON API.
//!
//! Each open room is a task that owns its [`garnet_room::Room`]. It stores every change through one writer
//! thread, then acknowledges, then tells its subscribers. HTTP requests are answered on threads of their own, at a
//! lower priority.

mod address;
mod api;
mod background;
mod budget;
mod courier;
mod error;
mod guard;
mod hub;
mod keeper;
mod listen;
mod messages;
mod metrics;
mod secrets;
#[cfg(test)]
mod simulator;
mod site;
mod socket;
mod spool;
mod store;
mod study;
mod turns;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use garnet_core::Catalogue;
use garnet_room::{Key, Pace, RoomServices};
use thiserror::Error;
use tokio::net::TcpListener;

use self::address::Reach;
use self::background::Lane;
use self::courier::{Addresses, Courier, Pusher};
use self::guard::Guard;
use self::hub::Hub;
use self::keeper::EvictionPolicy;
pub use self::messages::schema;
use self::metrics::Metrics;
pub use self::secrets::fresh_seed;
use self::store::Store;
pub use self::store::{StoreError, back_up, restore};
use self::study::BotPool;

/// How long a stop waits for requests and clients.
const LAST_ORDERS: Duration = Duration::from_secs(5);

const REPLAYS_KEPT: usize = 16;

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
    /// Where to serve `/metrics`, if anywhere.
    pub metrics: Option<SocketAddr>,
}

#[derive(Debug, Error)]
pub enum ServeError {
    #[error("cannot listen on {address}")]
    Listen { address: SocketAddr, source: std::io::Error },
    #[error("cannot open the data in {}", folder.display())]
    Data { folder: PathBuf, source: StoreError },
    #[error("the latest changes are still in garnet.sqlite-wal, so keep that file with garnet.sqlite")]
    Close(#[source] StoreError),
    #[error("{0:?} is not an origin. Write it like https://garnet.example")]
    Origin(String),
    #[error("cannot start the bots' threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// A server that has its port and its data, and whose matches are resuming.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    scraped: Option<(TcpListener, SocketAddr)>,
    shared: Arc<Shared>,
}

/// What every request can reach.
struct Shared {
    hub: Arc<Hub>,
    guard: Guard,
    reach: Reach,
    room_key: Option<Key>,
    queues: api::Queues,
    /// Games' listings and demonstrations, and the schema.
    library: api::Cache,
    /// Finished matches' replays and scripts.
    replays: api::Cache,
    coach: api::Coach,
    /// Where rooms are exported and imported.
    files: Lane,
    /// Where seasons' files are checked.
    reviews: Lane,
}

impl Server {
    pub async fn bind(config: Config, catalogue: Catalogue) -> Result<Self, ServeError> {
        let no_data = |source| ServeError::Data { folder: config.data.clone(), source };
        let guard =
            Guard::new(config.listen.ip().is_loopback(), &config.origins).map_err(ServeError::Origin)?;
        let addresses = Addresses::new(&config.alert_origins).map_err(ServeError::Origin)?;
        let (listener, address) = bind(config.listen).await?;
        let scraped = match config.metrics {
            Some(address) => Some(bind(address).await?),
            None => None,
        };
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(&config.data, metrics.clone()).map_err(no_data)?;
        let secret = store.secret("push", fresh_seed().to_string()).await.map_err(no_data)?;
        let courier = Courier::new(addresses, Pusher::new(secret.into(), config.origins.first().cloned()));
        let venue = RoomServices { catalogue, pace: Pace(config.pace), epoch: store.clocks()[1] };
        let hub = Hub::open(venue, store, courier, BotPool::new()?, metrics, EvictionPolicy::USUAL)
            .await
            .map_err(no_data)?;
        Ok(Self {
            listener,
            address,
            scraped,
            shared: Arc::new(Shared {
                guard,
                reach: Reach::new(address, &config.origins),
                room_key: config.room_key.as_deref().map(Key::of),
                queues: api::Queues::new(),
                library: api::Cache::new(&hub, usize::MAX),
                replays: api::Cache::new(&hub, REPLAYS_KEPT),
                coach: Default::default(),
                files: hub.background.lane(),
                reviews: hub.background.lane(),
                hub,
            }),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The origins that other devices can open, the likeliest first.
    pub fn origins(&self) -> Vec<String> {
        self.shared.reach.origins()
    }

    /// The full path of the folder that holds the database.
    pub fn data(&self) -> &Path {
        &self.shared.hub.store.folder
    }

    /// Whether that folder had no database before this start.
    pub fn is_data_new(&self) -> bool {
        self.shared.hub.store.is_new
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.scraped.as_ref().map(|&(_, address)| address)
    }

    /// Serves until `stop` is ready. It then answers what has come in, tells its clients, and leaves all of its data in
    /// one file. Being killed loses nothing either, since nothing is acknowledged before it is stored.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        let (hub, (close, closing)) = (self.shared.hub.clone(), tokio::sync::oneshot::channel::<()>());
        tracing::info!(address = %self.address, data = %self.data().display(), is_data_new = self.is_data_new(), version = env!("CARGO_PKG_VERSION"), "serving");
        if let Some((listener, _)) = self.scraped {
            tokio::spawn(listen::serve(listener, hub.metrics.clone().router(), std::future::pending::<()>()));
        }
        let serving = tokio::spawn(listen::serve(self.listener, api::router(self.shared), closing));
        stop.await;
        drop(close);
        let is_tidy =
            tokio::time::timeout(LAST_ORDERS, async { tokio::join!(hub.stop(), serving) }).await.is_ok();
        hub.store.close().await.map_err(ServeError::Close)?;
        tracing::info!(is_tidy, "stopped");
        Ok(())
    }
}

async fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), ServeError> {
    let bound = TcpListener::bind(address).await.and_then(|listener| Ok((listener.local_addr()?, listener)));
    bound
        .map(|(address, listener)| (listener, address))
        .map_err(|source| ServeError::Listen { address, source })
}
