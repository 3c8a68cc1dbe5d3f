//! The site and its JSON API.
//!
//! Each open room is a task that owns its [`garnet_room::Room`]. It stores every change through one writer
//! thread, then acknowledges, then tells its subscribers. HTTP requests are answered on threads of their own, at a
//! lower priority.

mod address;
mod alerts;
mod api;
mod credentials;
mod error;
mod guard;
mod keyed_semaphore;
mod language;
mod link_preview;
mod listen;
mod metrics;
mod model;
mod operator;
mod origin;
mod proxy;
mod rate_limit;
mod refusal;
mod rooms;
mod secrets;
#[cfg(test)]
mod simulator;
mod site;
mod socket;
mod spool;
mod store;
mod threads;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use garnet_core::Seed;
use garnet_match::Catalogue;
use garnet_room::{Key, Pace};
pub use ipnet::IpNet;
use thiserror::Error;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use self::address::SiteAddress;
use self::alerts::{AlertSender, AllowList, PushSigner};
use self::credentials::PlayerCookies;
use self::guard::RequestGuard;
use self::metrics::Metrics;
use self::model::LanguageModel;
pub use self::model::{ModelBudget, ModelConfig};
use self::operator::OperatorPort;
pub use self::operator::{OperatorError, SeatLink, delete_room, reissue_link};
use self::origin::Origin;
use self::rooms::{EvictionPolicy, RoomManager, RoomSettings};
pub use self::secrets::fresh_seed;
use self::store::Store;
pub use self::store::{ListedRoom, StoreError, back_up, list_rooms, restore};
use self::threads::{BotPool, SerialRunner};

garnet_core::catalogues!();

/// How long a stop waits for requests and clients.
const STOP_TIMEOUT: Duration = Duration::from_secs(5);
/// How many replays and scripts are cached.
const REPLAYS_KEPT: usize = 16;

/// JSON schemas for the API's requests and responses, and for each game's view and events. `cargo xtask generate`
/// writes it.
pub const SCHEMA: &str = include_str!("../schema.json");

/// How to run the server.
pub struct Config {
    pub listen: SocketAddr,
    /// The folder that holds the database.
    pub data: PathBuf,
    /// The addresses by which a proxy serves the site, such as `https://garnet.example`.
    pub origins: Vec<String>,
    /// The proxies on other machines whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// The most bytes that the database can hold. Without one, it depends on the disk.
    pub data_limit: Option<u64>,
    /// The length of pauses for show, in percent of the usual.
    pub pace: u32,
    /// What a client must give to open a room, if anything.
    pub room_key: Option<String>,
    /// Origins to which alerts can go, beside those of Discord and the browsers' push services.
    pub alert_origins: Vec<String>,
    /// Where to serve `/metrics`, if anywhere.
    pub metrics: Option<SocketAddr>,
    pub model: Option<ModelConfig>,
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
    #[error(
        "the site must be at the root of its own address, such as https://garnet.example, and {0:?} is not that"
    )]
    SiteOrigin(String),
    #[error("cannot start the bots' threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// A server that has its port and its data, and whose matches are resuming.
pub struct Server {
    site: BoundPort,
    metrics: Option<BoundPort>,
    operator: OperatorPort,
    app: Arc<AppState>,
}

/// What every request can reach.
struct AppState {
    rooms: Arc<RoomManager>,
    guard: RequestGuard,
    site_address: SiteAddress,
    room_key: Option<Key>,
    cookies: PlayerCookies,
    /// The source of the daily puzzles.
    puzzle_secret: Seed,
    /// Held by whoever is being paired.
    pairing: tokio::sync::Mutex<()>,
    quotas: api::DailyQuotas,
    limits: api::ConcurrencyLimits,
    /// Games' listings, demonstrations and practice rounds, and the schema.
    library_cache: api::ResponseCache,
    /// Finished matches' replays and scripts.
    replay_cache: api::ResponseCache,
    coach: api::CoachQueue,
    /// Exports and imports rooms.
    file_runner: SerialRunner,
    /// Checks seasons' files.
    review_runner: SerialRunner,
}

impl Server {
    pub async fn bind(config: Config, catalogue: Catalogue) -> Result<Self, ServeError> {
        let site_origin =
            |text: &String| Origin::parse_whole(text).ok_or_else(|| ServeError::SiteOrigin(text.clone()));
        let origins: Vec<Origin> = config.origins.iter().map(site_origin).collect::<Result<_, _>>()?;
        let allow_list = AllowList::new(parse_origins(&config.alert_origins)?);
        let site = BoundPort::bind(config.listen).await?;
        let metrics_port = match config.metrics {
            Some(address) => Some(BoundPort::bind(address).await?),
            None => None,
        };

        let no_data = |source| ServeError::Data { folder: config.data.clone(), source };
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(&config.data, config.data_limit, metrics.clone()).map_err(no_data)?;
        let operator = OperatorPort::bind(&store.folder).await.map_err(no_data)?;
        let secret = store.secret("push", fresh_seed().to_string()).await.map_err(no_data)?;
        let signer = PushSigner::new(secret.into(), config.origins.first().cloned());
        let cookie_name = format!("garnet_{}", secrets::fresh_code());
        let cookie_name = store.secret("cookie name", cookie_name).await.map_err(no_data)?;
        let puzzle_secret = store.secret("puzzle", fresh_seed().to_string()).await.map_err(no_data)?;
        let alerts = AlertSender::new(allow_list, signer);
        let model = config.model.map(|model| Arc::new(LanguageModel::new(model, metrics.clone())));
        let settings =
            RoomSettings { catalogue, pace: Pace(config.pace), eviction: EvictionPolicy::USUAL, model };
        let rooms =
            RoomManager::start(settings, store, alerts, BotPool::new()?, metrics).await.map_err(no_data)?;

        let app = AppState {
            site_address: SiteAddress::new(site.address, origins.first().cloned()),
            guard: RequestGuard::new(config.listen.ip().is_loopback(), origins, config.trusted_proxies),
            room_key: config.room_key.as_deref().map(Key::of),
            cookies: PlayerCookies::new(cookie_name),
            puzzle_secret: Seed::from_text(&puzzle_secret),
            pairing: tokio::sync::Mutex::default(),
            quotas: api::DailyQuotas::new(),
            limits: api::ConcurrencyLimits::new(),
            library_cache: api::ResponseCache::new(&rooms.background, &rooms.store.folder, usize::MAX),
            replay_cache: api::ResponseCache::new(&rooms.background, &rooms.store.folder, REPLAYS_KEPT),
            coach: api::CoachQueue::new(),
            file_runner: rooms.background.serial_runner(),
            review_runner: rooms.background.serial_runner(),
            rooms,
        };
        Ok(Self { site, metrics: metrics_port, operator, app: Arc::new(app) })
    }

    pub fn address(&self) -> SocketAddr {
        self.site.address
    }

    /// The origins that other devices can open, the likeliest first.
    pub fn origins(&self) -> Vec<String> {
        self.app.site_address.origins()
    }

    /// The full path of the folder that holds the database.
    pub fn data(&self) -> &Path {
        &self.app.rooms.store.folder
    }

    /// Whether the data folder had no database before this start.
    pub fn is_data_new(&self) -> bool {
        self.app.rooms.store.is_new
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics.as_ref().map(|port| port.address)
    }

    /// Serves until `stop` is ready. It then answers what has come in, tells its clients, and leaves all of its data in
    /// one file. Being killed loses nothing either, since nothing is acknowledged before it is stored.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        tracing::info!(
            address = %self.address(),
            data = %self.data().display(),
            is_data_new = self.is_data_new(),
            data_limit_mb = self.app.rooms.store.limit() / 1_000_000,
            version = env!("CARGO_PKG_VERSION"),
            "serving"
        );
        let rooms = self.app.rooms.clone();
        let origin =
            self.origins().into_iter().next().unwrap_or_else(|| format!("http://{}", self.address()));
        api::forget_deleted_players(&self.app);
        let operators_file = self.operator.serve(self.app.clone(), origin);
        if let Some(port) = self.metrics {
            listen::spawn(port.listener, rooms.metrics.clone().router(), std::future::pending().boxed());
        }
        let (stop_listening, stopped) = oneshot::channel::<()>();
        let serving = listen::spawn(self.site.listener, api::router(self.app), stopped.map(drop).boxed());

        stop.await;
        drop(stop_listening);
        let all_answered = async { tokio::join!(rooms.stop(), serving) };
        let is_tidy = tokio::time::timeout(STOP_TIMEOUT, all_answered).await.is_ok();
        // If it stays, it leads to a port that is closed, and the next start replaces it.
        let _ = std::fs::remove_file(operators_file);
        rooms.store.close().await.map_err(ServeError::Close)?;
        tracing::info!(is_tidy, "stopped");
        Ok(())
    }
}

fn parse_origins(texts: &[String]) -> Result<Vec<Origin>, ServeError> {
    texts.iter().map(|text| Origin::parse(text).ok_or_else(|| ServeError::Origin(text.clone()))).collect()
}

struct BoundPort {
    listener: TcpListener,
    /// It has the port that the system chose, if port 0 was asked for.
    address: SocketAddr,
}

impl BoundPort {
    async fn bind(address: SocketAddr) -> Result<Self, ServeError> {
        let cannot_listen = |source| ServeError::Listen { address, source };
        let listener = TcpListener::bind(address).await.map_err(cannot_listen)?;
        Ok(Self { address: listener.local_addr().map_err(cannot_listen)?, listener })
    }
}
